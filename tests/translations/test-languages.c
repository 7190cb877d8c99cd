/* What changes with the language, and what must not. It runs under tests/translations/in-german. */

#include <glib/gi18n.h>
#include <locale.h>

#include "base/mt-text.h"
#include "campaign/values/mt-dice-pool.h"
#include "campaign/values/mt-formula-text.h"
#include "campaign/values/mt-traits.h"
#include "cli/mt-cli-answer.h"
#include "game/mt-game-files.h"
#include "house-rules/mt-rule-settings.h"
#include "support/mt-test-commands.h"
#include "support/mt-test-files.h"
#include "support/mt-test-workspace.h"

static const char *const languages[] = { "de", "es", NULL };

/* With "en" in the C locale, and else with decimal commas. Tables opened before keep their words.
 */
static void
speak (const char *language)
{
  g_setenv ("LANGUAGE", language, TRUE);
  g_assert_nonnull (setlocale (LC_ALL, "C.UTF-8"));
  if (!g_str_equal (language, "en"))
    g_assert_nonnull (setlocale (LC_ALL, "de_DE.UTF-8"));
}

static char *
answer (const char *line)
{
  g_auto (GStrv) argv = mt_test_split_command ("mettle-cli", line);

  return mt_cli_answer (argv).text;
}

static void
assert_says (const char *line, const char *part)
{
  g_autofree char *text = answer (line);

  if (strstr (text, part) == NULL)
    g_error ("Expected “%s” from %s, but got: %s", part, line, text);
}

static char *
blank_out (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);

  return g_regex_replace_literal (regex, text, -1, 0, "", 0, NULL);
}

static void
test_typed_pools (void)
{
  static const char *const cases[][4] = {
    { "de", "wod", "STÄRKE + handgem", "Stärke + Handgemenge" },
    { "de", "wod", "staerke+Geistesscharfe-1", "Stärke + Geistesschärfe − 1" },
    { "de", "wod", "ges + aus", "Geschick + Ausdauer" },
    { "de", "wod", "dex + Animal Ken", "Geschick + Tierkunde" },
    { "de", "cofd", "Willenskraft", "Maximale Willenskraft" },
    { "de", "destiny", "rw-ges + 1W4", "RW Geschick + 1d4" },
    { "de", "destiny", "Extra-Willenskraft-1", "Extra-Willenskraft − 1" },
    { "de", "focus", "Wille + 2 kon", "Wille + 2 Können" },
    { "es", "classic-wod", "percepcion + armas de f", "Percepción + Armas de fuego" },
    { "es", "wod", "res + resi", "Aplomo + Resistencia" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *create = g_strdup_printf ("new-campaign %zu --game %s", i, cases[i][1]);
      g_autofree char *roll = g_strdup_printf ("roll Ida '%s'", cases[i][2]);

      speak (cases[i][0]);
      assert_says (create, "·");
      assert_says ("add Ida", "Ida");
      assert_says (roll, cases[i][3]);
    }
}

static const char *
look_up (const MtCampaign *campaign, const char *typed)
{
  const MtTrait *trait = mt_traits_look_up (campaign, NULL, typed, NULL);

  return trait != NULL ? trait->id : NULL;
}

static void
assert_names_hold (const MtCampaign *english, const MtCampaign *local)
{
  g_autoptr (MtCharacter) anyone = mt_character_new (1, "Ida");

  MT_EACH (const MtTrait, trait, local->game->traits)
    {
      g_autofree char *pool = mt_dice_pool_reformat_ids (local, anyone, trait->label);

      g_assert_cmpstr (pool, ==, trait->id);
      for (const char *const *form = trait->local_short_forms; form != NULL && *form != NULL;
           form++)
        g_assert_cmpstr (look_up (local, *form), ==, trait->id);

      /* A trait that a later release added leaves each start its earlier meaning. */
      for (gsize length = 1; !trait->gives_way && length <= strlen (trait->file_label); length++)
        {
          g_autofree char *start = g_strndup (trait->file_label, length);

          if (look_up (english, start) != NULL)
            g_assert_cmpstr (look_up (local, start), ==, look_up (english, start));
        }
    }
}

static void
test_names_do_not_clash (void)
{
  g_auto (GStrv) ids = mt_game_files_list_shipped ();

  for (const char *const *language = languages; *language != NULL; language++)
    for (char **id = ids; *id != NULL; id++)
      {
        g_autoptr (MtGameCatalog) english_games = mt_game_catalog_new ();
        g_autoptr (MtGameCatalog) local_games = mt_game_catalog_new ();
        g_autoptr (MtCampaign) english = NULL;
        g_autoptr (MtCampaign) local = NULL;

        speak ("en");
        english = mt_campaign_new (1, "", mt_game_catalog_get (english_games, *id, NULL));
        speak (*language);
        local = mt_campaign_new (1, "", mt_game_catalog_get (local_games, *id, NULL));
        g_assert_cmpstr (local->game->summary, !=, english->game->summary);
        assert_names_hold (english, local);
      }
}

static void
test_examples (void)
{
  g_auto (GStrv) ids = mt_game_files_list_shipped ();

  for (const char *const *language = languages; *language != NULL; language++)
    for (char **id = ids; *id != NULL; id++)
      {
        g_autofree char *line = g_strconcat ("--json example --translated --game ", *id, NULL);

        speak (*language);
        assert_says (line, "\"ok\": true");
      }

  speak ("de");
  assert_says ("--campaign 'Die Salzstraße' show 'Ashet von den Brunnen'",
               "Bitterer Tee · Gespür +1");
  assert_says ("--campaign Nachtschicht show 'Ines Okafor'", "noch 3 Züge");
  assert_says ("example --game wod", "Night Shift");
}

static void
test_own_words_stay (void)
{
  static const char heir[] =
      "{\"format\": 1, \"id\": \"mine\", \"extends\": \"cofd\", \"traits\": {\"wits\": {\"label\": \"Cunning\"}, \"hope\": {\"label\": \"Hope\"}, \"might\": {\"label\": \"Stärke\"}}}";
  g_autofree char *database = mt_test_get_path ();
  g_autofree char *path = g_strconcat (database, ".json", NULL);
  g_autoptr (MtGameCatalog) games = mt_game_catalog_new ();
  g_autoptr (MtCharacter) anyone = mt_character_new (1, "Ida");
  g_autoptr (MtCampaign) campaign = NULL;
  g_autofree char *words = NULL;
  g_autofree char *clashing = NULL;
  g_autofree char *formula = NULL;

  speak ("de");
  g_assert_true (g_file_set_contents (path, heir, -1, NULL));
  campaign = mt_campaign_new (1, "", mt_game_catalog_check (games, path, NULL));
  words = mt_dice_pool_reformat (campaign, anyone, "wits + hope + brawl");
  clashing = mt_dice_pool_reformat (campaign, anyone, "strength");

  g_assert_cmpstr (words, ==, "Cunning + Hope + Handgemenge");
  g_assert_cmpstr (clashing, ==, "strength");
  formula = mt_formula_translate (campaign, NULL, "min(stamina, 3) - lost-willpower");
  g_assert_cmpstr (formula, ==, "min(Ausdauer, 3) - Verlorene WK");
  g_assert_cmpstr (mt_named_get_label (campaign->game->limits, "virtue"), ==,
                   "Die Tugend hat an diesem Spielabend schon zweimal gewirkt.");
}

static const char *const evening[] = {
  "new-campaign Symbols --game focus",
  "add Fay will=3 focus=1",
  "add-trait Sailing skills",
  "roll Fay 'will + sailing + 1 risk + 1 skill' --spend press --spend brace --overrule",
  "new-campaign Counts --game wod",
  "add Ann Strength=3 'Animal Ken=2'",
  "roll Ann 'str + Animal Ken - 1' --spend 'Go for Broke'",
  "roll Ann wits --spend go-for-broke --overrule",
  "odds Ann wits",
  "boost Ann willpower+1",
  "unboost Ann 'Maximum Willpower +1'",
  "counter Ann Vitae 'Stamina * 2'",
  "save-roll Ann Punch 'str + bra' --damage Strength",
  "next 'Game Session'",
  NULL,
};

/* Adds all that the open campaign stores, but for when it was stored. */
static void
append_stored (GString *all, MtWorkspace *workspace)
{
  g_autofree char *database = mt_test_get_path ();

  for (const char *const *ending = (const char *[]){ ".json", ".csv", NULL }; *ending != NULL;
       ending++)
    {
      g_autofree char *path = g_strconcat (database, *ending, NULL);
      g_autofree char *line = g_strconcat ("export ", path, NULL);
      g_autofree char *text = NULL;
      g_autofree char *timeless = NULL;

      mt_test_run (workspace, line);
      g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
      timeless = blank_out ("\"time\": [0-9]+", text);
      g_string_append (all, timeless);
    }
}

static void
start_afresh (const char *language)
{
  g_autofree char *database = mt_test_get_path ();
  g_autofree char *folder = g_path_get_dirname (database);

  mt_test_empty_folder (folder);
  speak (language);
}

/* Returns the replies, without their sentences, and what was stored. */
static char *
play_evening (const char *language)
{
  g_autoptr (MtWorkspace) workspace = NULL;
  GString *all = g_string_new (NULL);

  start_afresh (language);
  workspace = mt_test_open_workspace ();
  for (const char *const *command = evening; *command != NULL; command++)
    {
      g_autofree char *line = g_strconcat ("--json --seed 1 ", *command, NULL);
      g_autofree char *reply = answer (line);
      g_autofree char *bare =
          blank_out ("\"(label|reason)\": \"[^\"]*\"|\"events\": \\[[^]]*\\]", reply);

      g_assert_true (g_str_has_prefix (reply, "{\"ok\": true"));
      g_string_append (all, bare);
      if (g_str_has_prefix (*command, "roll") || command[1] == NULL)
        append_stored (all, workspace);
    }
  return g_string_free (all, FALSE);
}

static void
test_scripts_do_the_same (void)
{
  g_autofree char *english = play_evening ("en");

  for (const char *const *language = languages; *language != NULL; language++)
    {
      g_autofree char *local = play_evening (*language);

      g_assert_cmpstr (local, ==, english);
    }
}

static void
test_history_follows_the_reader (void)
{
  g_autofree char *stored = play_evening ("de");

  assert_says ("history", "Ann würfelte Stärke + Tierkunde − 1");
  assert_says ("history", "Diesen Zug schon genutzt.");
  assert_says ("odds Ann 3", "Mittelwert: 1,00");
  speak ("en");
  assert_says ("history", "Ann rolled Strength + Animal Ken − 1");
  assert_says ("history", "allowed it anyway. Already spent this turn.");
  assert_says ("--campaign Symbols history", "Will + Sailing + 1 Risk + 1 Skill");
  assert_says ("--campaign Symbols history", "The roll already has Press.");
  assert_says ("--campaign Symbols history", "can put Skill and Risk dice in one pool.");
}

static char *
play_by_chance (const char *language, const char *game)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (MtWorkspace) workspace = NULL;
  g_autoptr (GArray) settings = NULL;
  GString *all = g_string_new (NULL);

  start_afresh (language);
  workspace = mt_test_open_workspace ();
  mt_workspace_set_seed (workspace, 1);
  g_assert_true (mt_workspace_create_english_example (workspace, game, NULL));
  for (int i = 0; i < 400; i++)
    {
      g_autoptr (MtChange) change = mt_workspace_begin (workspace);

      mt_test_pick_command (rand)->run (change, rand);
      mt_workspace_commit (workspace, change, NULL);
    }

  settings = mt_rule_settings_list (mt_workspace_get_campaign (workspace)->game);
  MT_EACH_IN_ARRAY (const MtRuleSetting, setting, settings)
    if (setting->kind == MT_RULE_SETTING_PERIOD)
      {
        MtChange *change = mt_workspace_begin (workspace);

        mt_command_change_rule_setting (change, mt_workspace_get_games (workspace), setting, 2,
                                        NULL);
        mt_test_commit (workspace, change);
      }
  append_stored (all, workspace);
  return g_string_free (all, FALSE);
}

static void
test_any_command_stores_the_same (gconstpointer game)
{
  g_autofree char *english = play_by_chance ("en", game);
  g_autofree char *german = play_by_chance ("de", game);

  g_assert_cmpstr (german, ==, english);
  assert_says ("history", ": Begrenzt je: ");
  speak ("en");
  assert_says ("history", ": Limited per: ");
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  mt_text_init_locale ();
  g_test_add_func ("/languages/typed-pools", test_typed_pools);
  g_test_add_func ("/languages/names-do-not-clash", test_names_do_not_clash);
  g_test_add_func ("/languages/examples", test_examples);
  g_test_add_func ("/languages/own-words-stay", test_own_words_stay);
  g_test_add_func ("/languages/scripts-do-the-same", test_scripts_do_the_same);
  g_test_add_func ("/languages/history-follows-the-reader", test_history_follows_the_reader);
  g_test_add_data_func ("/languages/stores-the-same/wod", "wod", test_any_command_stores_the_same);
  g_test_add_data_func ("/languages/stores-the-same/focus", "focus",
                        test_any_command_stores_the_same);
  g_test_add_data_func ("/languages/stores-the-same/destiny", "destiny",
                        test_any_command_stores_the_same);
  return g_test_run ();
}
