/* Commands for campaigns, their history and undo. */

#include "cli/mt-cli.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "commands/sheet/mt-campaign-commands.h"
#include "history/mt-event-text.h"
#include "workspace/views/mt-history-search.h"
#include "workspace/views/mt-recap.h"

static void
show_open_campaign (MtCli *cli)
{
  const MtCampaign *campaign = mt_workspace_get_campaign (cli->workspace);

  mt_reply_add_text (cli->reply, "campaign", campaign->name);
  mt_reply_say (cli->reply, "%s · %s", campaign->name, campaign->game->label);
}

static void
create (MtCli *cli, const char *name)
{
  const char *game = mt_cli_get_flag (cli, "game");

  if (game == NULL)
    mt_cli_fail (cli, _ ("A new campaign needs “--game”."));
  else if (name != NULL || mt_cli_get_flag (cli, "translated") != NULL
               ? mt_workspace_create_campaign (cli->workspace, name, game, &cli->error)
               : mt_workspace_create_english_example (cli->workspace, game, &cli->error))
    show_open_campaign (cli);
}

static void
run_new (MtCli *cli)
{
  create (cli, mt_cli_get_word (cli, 0));
}

static void
run_example (MtCli *cli)
{
  create (cli, NULL);
}

static void
run_list (MtCli *cli)
{
  g_autoptr (GPtrArray) entries = mt_workspace_list_campaigns (cli->workspace, &cli->error);

  if (entries == NULL)
    return;

  mt_reply_open_list (cli->reply, "campaigns");
  MT_EACH (const MtCampaignListEntry, entry, entries)
    {
      mt_reply_open_object (cli->reply, NULL);
      mt_reply_add_text (cli->reply, "name", entry->name);
      mt_reply_add_text (cli->reply, "game", entry->game);
      mt_reply_add_flag (cli->reply, "deleted", entry->deleted);
      mt_reply_close (cli->reply);
      mt_reply_say (cli->reply, entry->deleted ? _ ("%s · %s (in the bin)") : "%s · %s",
                    entry->name, entry->game);
    }
  mt_reply_close (cli->reply);
}

static void
open_named (MtCli *cli, gboolean deleted)
{
  g_autoptr (GPtrArray) entries = mt_workspace_list_campaigns (cli->workspace, &cli->error);
  g_autofree char *wanted = mt_text_fold (mt_cli_get_word (cli, 0));

  if (entries == NULL)
    return;

  MT_EACH (const MtCampaignListEntry, entry, entries)
    {
      g_autofree char *name = mt_text_fold (entry->name);

      if (entry->deleted != deleted || !g_str_equal (name, wanted))
        continue;
      if (mt_workspace_open_campaign (cli->workspace, entry->id, &cli->error))
        show_open_campaign (cli);
      return;
    }
  mt_cli_fail (cli,
               deleted ? _ ("The bin holds no campaign called “%s”.")
                       : _ ("There is no campaign called “%s”."),
               mt_cli_get_word (cli, 0));
}

static void
run_open (MtCli *cli)
{
  open_named (cli, FALSE);
}

static void
run_restore (MtCli *cli)
{
  open_named (cli, TRUE);
}

static void
run_delete (MtCli *cli)
{
  if (mt_workspace_load_campaign (cli->workspace, mt_cli_get_word (cli, 0), &cli->error))
    mt_workspace_delete_campaign (cli->workspace, &cli->error);
}

static void
run_rename (MtCli *cli)
{
  mt_command_rename_campaign (cli->change, mt_cli_get_word (cli, 0));
}

static void
run_option (MtCli *cli)
{
  for (guint i = 0; mt_cli_get_word (cli, i) != NULL; i++)
    {
      const char *value = NULL;
      g_autofree char *key = mt_cli_split (mt_cli_get_word (cli, i), '=', &value);

      if (value == NULL)
        mt_cli_fail (cli, _ ("“%s” needs the form KEY=VALUE."), key);
      else
        mt_command_set_campaign_option (cli->change, key, value);
    }
}

static void
show_entry (MtCli *cli, const MtHistoryEntry *entry)
{
  g_autofree char *text = mt_event_describe (entry->event, mt_cli_get_campaign (cli)->game);
  g_autofree char *marked =
      entry->undone ? g_strdup_printf (_ ("%s (undone)"), text) : g_strdup (text);

  mt_reply_open_object (cli->reply, NULL);
  mt_reply_add_text (cli->reply, "text", marked);
  mt_reply_add_text (cli->reply, "kind", mt_event_kind_to_name (entry->event->kind));
  mt_reply_add_number (cli->reply, "time", entry->time);
  mt_reply_add_flag (cli->reply, "undone", entry->undone);
  mt_reply_close (cli->reply);
  mt_reply_say (cli->reply, "%s", marked);
}

static void
run_history (MtCli *cli)
{
  g_autoptr (GPtrArray) entries =
      mt_workspace_read_history (cli->workspace, G_MAXINT64, G_MAXINT, &cli->error);

  const char *name = mt_cli_get_flag (cli, "character");
  const MtHistoryFilter filter = { mt_cli_get_flag (cli, "search"),
                                   name != NULL ? mt_cli_find_character (cli, name) : MT_NOBODY };

  if (entries == NULL)
    return;

  mt_reply_open_list (cli->reply, "entries");
  for (guint i = entries->len; i-- > 0;)
    {
      const MtHistoryEntry *entry = g_ptr_array_index (entries, i);

      if (mt_history_filter_passes (&filter, entry->event, mt_cli_get_campaign (cli)->game))
        show_entry (cli, entry);
    }
  mt_reply_close (cli->reply);
}

static void
run_recap (MtCli *cli)
{
  static const char *const keys[MT_N_RECAP_FIGURES] = {
    "earned", "spent", "wasted", "turned", "experience-earned", "experience-spent", "beats-earned"
  };
  const MtVisibility *visibility = mt_cli_get_flag (cli, "players") != NULL
                                       ? &mt_visibility_players
                                       : &mt_visibility_game_master;
  g_autoptr (MtRecap) recap = mt_recap_new (cli->workspace, mt_cli_get_flag (cli, "ended") != NULL,
                                            visibility, &cli->error);
  g_autofree char *markdown = recap != NULL ? mt_recap_to_markdown (recap) : NULL;

  if (recap == NULL)
    return;

  mt_reply_add_text (cli->reply, "markdown", markdown);
  mt_reply_say (cli->reply, "%s", g_strchomp (markdown));
  mt_reply_open_list (cli->reply, "points");
  MT_EACH_IN_ARRAY (const MtRecapLine, line, recap->lines)
    {
      mt_reply_open_object (cli->reply, NULL);
      mt_reply_add_text (cli->reply, "name", line->name);
      for (int i = 0; i < recap->n_figures; i++)
        mt_reply_add_number (cli->reply, keys[i], line->figures[i]);
      mt_reply_close (cli->reply);
    }
  mt_reply_close (cli->reply);
}

static void
run_notes (MtCli *cli)
{
  const char *notes = mt_texts_get (mt_cli_get_campaign (cli)->texts, MT_CAMPAIGN_NOTES);

  mt_reply_add_text (cli->reply, "notes", notes);
  mt_reply_say (cli->reply, "%s", notes);
}

static void
run_write_notes (MtCli *cli)
{
  mt_command_set_campaign_notes (cli->change, mt_cli_get_word (cli, 0));
}

static void
take_step (MtCli *cli, MtDirection direction, const char *heading)
{
  g_autoptr (GPtrArray) events = mt_workspace_take_step (cli->workspace, direction, &cli->error);

  mt_reply_say (cli->reply, "%s", heading);
  if (events != NULL)
    mt_cli_show_events (cli, events);
}

static void
run_undo (MtCli *cli)
{
  take_step (cli, MT_UNDO, _ ("Undone:"));
}

static void
run_redo (MtCli *cli)
{
  take_step (cli, MT_REDO, _ ("Redone:"));
}

const MtCliCommand mt_cli_campaign_commands[] = {
  { "new-campaign", "NAME --game ID", 1, 1, MT_NEEDS_TABLE, run_new },
  { "example", "--game ID [--translated]", 0, 0, MT_NEEDS_TABLE, run_example },
  { "campaigns", "", 0, 0, MT_NEEDS_TABLE, run_list },
  { "open-campaign", "NAME", 1, 1, MT_NEEDS_TABLE, run_open },
  { "rename-campaign", "NEW-NAME", 1, 1, MT_NEEDS_CHANGE, run_rename },
  { "delete-campaign", "NAME", 1, 1, MT_NEEDS_TABLE, run_delete },
  { "restore-campaign", "NAME", 1, 1, MT_NEEDS_TABLE, run_restore },
  { "option", "KEY=VALUE ...", 1, MT_ANY_NUMBER, MT_NEEDS_CHANGE, run_option },
  { "notes", "", 0, 0, MT_NEEDS_CAMPAIGN, run_notes },
  { "write-notes", "TEXT", 1, 1, MT_NEEDS_CHANGE, run_write_notes },
  { "history", "[--search WORDS] [--character NAME]", 0, 0, MT_NEEDS_CAMPAIGN, run_history },
  { "recap", "[--ended] [--players]", 0, 0, MT_NEEDS_CAMPAIGN, run_recap },
  { "undo", "", 0, 0, MT_NEEDS_CAMPAIGN, run_undo },
  { "redo", "", 0, 0, MT_NEEDS_CAMPAIGN, run_redo },
  { NULL },
};
