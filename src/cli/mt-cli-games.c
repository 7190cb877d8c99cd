/* Commands for game files, a campaign's game, and its house rules. */

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "campaign/values/mt-library.h"
#include "cli/mt-cli.h"
#include "house-rules/mt-game-change.h"
#include "house-rules/mt-house-rules.h"

static void
show_game (MtCli *cli, const char *key, const MtGame *game)
{
  mt_reply_open_object (cli->reply, key);
  mt_reply_add_text (cli->reply, "id", game->id);
  mt_reply_add_text (cli->reply, "label", game->label);
  mt_reply_add_flag (cli->reply, "shipped", game->source.file == NULL);
  mt_reply_close (cli->reply);
}

static void
run_list (MtCli *cli)
{
  g_autoptr (MtGameCatalog) catalog = mt_game_catalog_new ();
  g_autoptr (GPtrArray) games = mt_game_catalog_list (catalog);
  g_autoptr (GPtrArray) faults = mt_game_catalog_list_faults (catalog);

  mt_reply_open_list (cli->reply, "games");
  MT_EACH (const MtGame, game, games)
    {
      show_game (cli, NULL, game);
      mt_reply_say (cli->reply, "%s · %s", game->id, game->label);
    }
  mt_reply_close (cli->reply);

  mt_reply_open_list (cli->reply, "faults");
  MT_EACH (const MtGameFault, fault, faults)
    {
      mt_reply_open_object (cli->reply, NULL);
      mt_reply_add_text (cli->reply, "file", fault->file);
      mt_reply_add_text (cli->reply, "message", fault->message);
      mt_reply_close (cli->reply);
      mt_reply_say (cli->reply, "%s: %s", fault->file, fault->message);
    }
  mt_reply_close (cli->reply);
}

static void
run_check (MtCli *cli)
{
  g_autoptr (MtGameCatalog) catalog = mt_game_catalog_new ();
  g_autofree char *name = g_filename_display_basename (mt_cli_get_word (cli, 0));
  MtGame *game = mt_game_catalog_check (catalog, mt_cli_get_word (cli, 0), &cli->error);

  if (game == NULL)
    return;
  if (!mt_library_check_game (game, &cli->error))
    {
      g_prefix_error (&cli->error, "%s: ", name);
      return;
    }
  show_game (cli, "game", game);
  mt_reply_say (cli->reply, _ ("%s has no faults."), game->label);
}

static void
run_install (MtCli *cli)
{
  g_autoptr (MtGameCatalog) catalog = mt_game_catalog_new ();
  const MtGame *game = mt_game_catalog_install (catalog, mt_cli_get_word (cli, 0), &cli->error);

  if (game == NULL)
    return;
  show_game (cli, "game", game);
  mt_reply_say (cli->reply, _ ("%s was installed."), game->label);
}

static void
say_file (MtCli *cli, const MtGame *game)
{
  g_autoptr (JsonNode) tree =
      game != NULL ? mt_game_source_read (&game->source, &cli->error) : NULL;
  g_autofree char *text = tree != NULL ? json_to_string (tree, TRUE) : NULL;

  if (text == NULL)
    return;
  mt_reply_add_text (cli->reply, "file", text);
  mt_reply_say (cli->reply, "%s", text);
}

static void
run_print (MtCli *cli)
{
  const char *id = mt_cli_get_word (cli, 0);
  g_autoptr (MtGameCatalog) catalog = mt_game_catalog_new ();

  say_file (cli, mt_game_catalog_get (catalog, id, &cli->error));
}

static void
run_print_kept (MtCli *cli)
{
  say_file (cli, mt_cli_get_campaign (cli)->game);
}

static void
run_change (MtCli *cli)
{
  if (mt_command_change_game (cli->change, mt_workspace_get_games (cli->workspace),
                              mt_cli_get_word (cli, 0)))
    show_game (cli, "game", cli->change->campaign->game);
}

static void
run_list_rules (MtCli *cli)
{
  g_auto (GStrv) rules = mt_house_rules_list (mt_cli_get_campaign (cli)->game);

  mt_reply_open_list (cli->reply, "house-rules");
  for (char **rule = rules; *rule != NULL; rule += 2)
    {
      mt_reply_open_object (cli->reply, NULL);
      mt_reply_add_text (cli->reply, "path", rule[0]);
      mt_reply_add_text (cli->reply, "json", rule[1]);
      mt_reply_close (cli->reply);
      mt_reply_say (cli->reply, "%s=%s", rule[0], rule[1]);
    }
  mt_reply_close (cli->reply);
}

static void
edit_rules (MtCli *cli, gboolean resets)
{
  g_autoptr (MtRulePatch) patch = mt_rule_patch_new (cli->change->campaign->game);

  for (guint i = 0; !resets && mt_cli_get_word (cli, i) != NULL; i++)
    {
      const char *value = NULL;
      g_autofree char *path = mt_cli_split (mt_cli_get_word (cli, i), '=', &value);

      if (value != NULL)
        mt_rule_patch_make_way (patch, path, value);
    }
  for (guint i = 0; mt_cli_get_word (cli, i) != NULL; i++)
    {
      const char *value = NULL;
      g_autofree char *path = mt_cli_split (mt_cli_get_word (cli, i), '=', &value);

      if (value == NULL && !resets)
        mt_cli_fail (cli, _ ("“%s” needs the form KEY=VALUE."), path);
      mt_rule_patch_put_and_record (patch, cli->change, path, resets ? NULL : value);
    }
  mt_command_adopt_rules (cli->change, mt_workspace_get_games (cli->workspace), patch);
}

static void
run_set_rules (MtCli *cli)
{
  edit_rules (cli, FALSE);
}

static void
run_reset_rules (MtCli *cli)
{
  if (mt_cli_get_word (cli, 0) != NULL)
    edit_rules (cli, TRUE);
  else
    mt_command_clear_house_rules (cli->change, mt_workspace_get_games (cli->workspace));
}

const MtCliCommand mt_cli_game_commands[] = {
  { "games", "", 0, 0, MT_NEEDS_NOTHING, run_list },
  { "check-game", "FILE", 1, 1, MT_NEEDS_NOTHING, run_check },
  { "install-game", "FILE", 1, 1, MT_NEEDS_NOTHING, run_install },
  { "print-game", "ID", 1, 1, MT_NEEDS_NOTHING, run_print },
  { "campaign-game", "", 0, 0, MT_NEEDS_CAMPAIGN, run_print_kept },
  { "change-game", "ID", 1, 1, MT_NEEDS_CHANGE, run_change },
  { "house-rules", "", 0, 0, MT_NEEDS_CAMPAIGN, run_list_rules },
  { "house-rule", "PATH=VALUE ...", 1, MT_ANY_NUMBER, MT_NEEDS_CHANGE, run_set_rules },
  { "reset-house-rules", "[PATH ...]", 0, MT_ANY_NUMBER, MT_NEEDS_CHANGE, run_reset_rules },
  { NULL },
};
