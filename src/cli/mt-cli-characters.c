/* Commands for the roster and the sheet. */

#include "cli/mt-cli.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "commands/sheet/mt-extra-traits.h"
#include "commands/sheet/mt-point-commands.h"
#include "commands/sheet/mt-roster-commands.h"
#include "commands/sheet/mt-sheet-commands.h"
#include "house-rules/mt-addition-commands.h"

/* The track whose heavy marks a key such as "willpower.aggravated" names, or NULL. */
static const MtPointPool *
find_marked_pool (const GPtrArray *pools, const char *key)
{
  MT_EACH (const MtPointPool, pool, pools)
    {
      g_autofree char *name =
          pool->heavy_mark != NULL ? g_strconcat (pool->id, ".", pool->heavy_mark->id, NULL) : NULL;

      if (name != NULL && g_ascii_strcasecmp (name, key) == 0)
        return pool;
    }
  return NULL;
}

/* Applies the TRAIT=N after the name: the traits all at once, then any heavy marks, and then any
 * pool's points. */
static void
apply_assignments (MtCli *cli, int id)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) traits = g_array_new (FALSE, FALSE, sizeof (MtAssignment));
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (MtAssignment));
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (MtAssignment));
  const GPtrArray *pools = cli->change->campaign->game->pools;

  for (guint i = 1; mt_cli_get_word (cli, i) != NULL; i++)
    {
      const char *value = NULL;
      char *key = mt_cli_split (mt_cli_get_word (cli, i), '=', &value);
      const MtPointPool *marked = find_marked_pool (pools, key);
      const MtPointPool *pool = marked != NULL ? marked : mt_named_look_up (pools, key, "", NULL);
      MtAssignment assignment = { pool != NULL ? pool->id : key, MT_DERIVED };

      g_ptr_array_add (keys, key);
      if (value == NULL)
        mt_cli_fail (cli, _ ("“%s” needs the form TRAIT=N."), key);
      else if (pool != NULL || g_ascii_strcasecmp (value, "derived") != 0)
        mt_cli_read_int (cli, value, 0, MT_MAX_TRAIT_VALUE, &assignment.value);
      if (marked != NULL)
        g_array_append_val (marks, assignment);
      else
        g_array_append_val (pool != NULL ? points : traits, assignment);
    }

  if (cli->error != NULL
      || !mt_command_set_traits (cli->change, id, (const MtAssignment *) (void *) traits->data,
                                 traits->len))
    return;
  MT_EACH_IN_ARRAY (const MtAssignment, assignment, marks)
    mt_command_correct_heavy_marks (cli->change, id, mt_named_find (pools, assignment->trait),
                                    assignment->value);
  MT_EACH_IN_ARRAY (const MtAssignment, assignment, points)
    mt_command_correct_points (cli->change, id, mt_named_find (pools, assignment->trait),
                               assignment->value);
}

static void
run_add (MtCli *cli)
{
  cli->character = mt_command_add_character (cli->change, mt_cli_get_word (cli, 0),
                                             mt_cli_get_flag (cli, "npc") != NULL);
  if (cli->character != MT_NOBODY)
    apply_assignments (cli, cli->character);
}

static void
run_set (MtCli *cli)
{
  apply_assignments (cli, mt_cli_take_character (cli));
}

static void
run_list (MtCli *cli)
{
  g_autoptr (GPtrArray) characters = g_ptr_array_new ();

  g_ptr_array_extend (characters, mt_cli_get_campaign (cli)->characters, NULL, NULL);
  mt_characters_sort (characters);
  mt_reply_open_list (cli->reply, "characters");
  MT_EACH (const MtCharacter, character, characters)
    {
      mt_cli_show_character (cli, NULL, character);
      mt_cli_say_character (cli, character, FALSE);
    }
  mt_reply_close (cli->reply);
}

static void
run_show (MtCli *cli)
{
  if (mt_cli_take_character (cli) != MT_NOBODY)
    mt_cli_say_character (
        cli, mt_campaign_get_character (mt_cli_get_campaign (cli), cli->character), TRUE);
}

static void
run_rename (MtCli *cli)
{
  mt_command_rename (cli->change, mt_cli_take_character (cli), mt_cli_get_word (cli, 1));
}

static void
run_duplicate (MtCli *cli)
{
  cli->character = mt_command_duplicate (cli->change, mt_cli_take_character (cli));
}

static void
run_archive (MtCli *cli)
{
  mt_command_set_archived (cli->change, mt_cli_take_character (cli), TRUE);
}

static void
run_unarchive (MtCli *cli)
{
  mt_command_set_archived (cli->change, mt_cli_take_character (cli), FALSE);
}

static void
run_delete (MtCli *cli)
{
  mt_command_delete (cli->change, mt_cli_find_character (cli, mt_cli_get_word (cli, 0)));
}

static void
run_write (MtCli *cli)
{
  const char *typed = mt_cli_get_word (cli, 1);
  const MtDetail *named = mt_named_look_up (cli->change->campaign->game->details, typed, "", NULL);
  g_autofree char *id = mt_text_to_id (typed);
  const gboolean is_general =
      g_str_equal (id, MT_DETAIL_CONCEPT) || g_str_equal (id, MT_DETAIL_NOTES);

  mt_command_set_detail (cli->change, mt_cli_take_character (cli),
                         named != NULL && !is_general ? named->id : id, mt_cli_get_word (cli, 2));
}

static void
run_specialty (MtCli *cli)
{
  mt_command_set_specialties (cli->change, mt_cli_take_character (cli), mt_cli_get_word (cli, 1),
                              mt_cli_get_word (cli, 2));
}

static int
find_owner (MtCli *cli)
{
  const char *name = mt_cli_get_flag (cli, "only");

  if (name != NULL)
    cli->character = mt_cli_find_character (cli, name);
  return cli->character;
}

static void
run_add_trait (MtCli *cli)
{
  mt_command_claim_trait (cli->change, find_owner (cli), mt_cli_get_word (cli, 0),
                          mt_cli_get_word (cli, 1));
}

static void
run_remove_trait (MtCli *cli)
{
  mt_command_remove_trait (cli->change, find_owner (cli), mt_cli_get_word (cli, 0));
}

static void
run_rename_trait (MtCli *cli)
{
  mt_command_rename_trait (cli->change, find_owner (cli), mt_cli_get_word (cli, 0),
                           mt_cli_get_word (cli, 1));
}

static void
run_move_trait (MtCli *cli)
{
  const char *way = mt_cli_get_word (cli, 1);

  if (g_str_equal (way, "up") || g_str_equal (way, "down"))
    mt_command_move_trait (cli->change, find_owner (cli), mt_cli_get_word (cli, 0),
                           g_str_equal (way, "up"));
  else
    /* Translators: “up” and “down” are typed, and stay as they are. */
    mt_cli_fail (cli, _ ("A trait moves “up” or “down”, not “%s”."), way);
}

static MtAdditionKind
get_addition_kind (const MtCli *cli)
{
  return g_str_has_suffix (g_ptr_array_index (cli->words, 0), "-group") ? MT_ADDITION_GROUP
                                                                        : MT_ADDITION_DETAIL;
}

static void
run_make_addition (MtCli *cli)
{
  mt_command_make_addition (cli->change, mt_workspace_get_games (cli->workspace),
                            get_addition_kind (cli), mt_cli_get_word (cli, 0));
}

static void
run_rename_addition (MtCli *cli)
{
  mt_command_rename_addition (cli->change, mt_workspace_get_games (cli->workspace),
                              get_addition_kind (cli), mt_cli_get_word (cli, 0),
                              mt_cli_get_word (cli, 1));
}

static void
run_remove_addition (MtCli *cli)
{
  mt_command_remove_addition (cli->change, mt_workspace_get_games (cli->workspace),
                              get_addition_kind (cli), mt_cli_get_word (cli, 0));
}

static void
run_add_feature (MtCli *cli)
{
  const char *cost = mt_cli_get_flag (cli, "cost");
  MtFeature feature = {
    .origin = (char *) mt_cli_get_word (cli, 1),
    .source = (char *) mt_cli_get_flag (cli, "source"),
    .name = (char *) mt_cli_get_word (cli, 2),
    .text = (char *) mt_cli_get_flag (cli, "text"),
    .cost = 1,
    .takes_action = mt_cli_get_flag (cli, "action") != NULL,
  };

  if (cost == NULL || mt_cli_read_int (cli, cost, 0, MT_MAX_POINTS, &feature.cost))
    mt_command_put_feature (cli->change, mt_cli_take_character (cli), &feature);
}

const MtCliCommand mt_cli_character_commands[] = {
  { "add", "NAME [TRAIT=N ...] [--npc]", 1, MT_ANY_NUMBER, MT_NEEDS_CHANGE, run_add },
  { "set", "NAME TRAIT=N ...", 2, MT_ANY_NUMBER, MT_NEEDS_CHANGE, run_set },
  { "list", "", 0, 0, MT_NEEDS_CAMPAIGN, run_list },
  { "show", "NAME", 1, 1, MT_NEEDS_CAMPAIGN, run_show },
  { "rename", "NAME NEW-NAME", 2, 2, MT_NEEDS_CHANGE, run_rename },
  { "duplicate", "NAME", 1, 1, MT_NEEDS_CHANGE, run_duplicate },
  { "archive", "NAME", 1, 1, MT_NEEDS_CHANGE, run_archive },
  { "unarchive", "NAME", 1, 1, MT_NEEDS_CHANGE, run_unarchive },
  { "delete", "NAME", 1, 1, MT_NEEDS_CHANGE, run_delete },
  { "write", "NAME DETAIL TEXT", 3, 3, MT_NEEDS_CHANGE, run_write },
  { "specialty", "NAME TRAIT TEXT", 3, 3, MT_NEEDS_CHANGE, run_specialty },
  { "add-trait", "LABEL GROUP [--only NAME]", 2, 2, MT_NEEDS_CHANGE, run_add_trait },
  { "remove-trait", "TRAIT [--only NAME]", 1, 1, MT_NEEDS_CHANGE, run_remove_trait },
  { "rename-trait", "TRAIT LABEL [--only NAME]", 2, 2, MT_NEEDS_CHANGE, run_rename_trait },
  { "move-trait", "TRAIT up|down [--only NAME]", 2, 2, MT_NEEDS_CHANGE, run_move_trait },
  { "add-group", "LABEL", 1, 1, MT_NEEDS_CHANGE, run_make_addition },
  { "rename-group", "GROUP LABEL", 2, 2, MT_NEEDS_CHANGE, run_rename_addition },
  { "remove-group", "GROUP", 1, 1, MT_NEEDS_CHANGE, run_remove_addition },
  { "add-detail", "LABEL", 1, 1, MT_NEEDS_CHANGE, run_make_addition },
  { "rename-detail", "DETAIL LABEL", 2, 2, MT_NEEDS_CHANGE, run_rename_addition },
  { "remove-detail", "DETAIL", 1, 1, MT_NEEDS_CHANGE, run_remove_addition },
  { "add-feature", "NAME ORIGIN [FEATURE] [--source TEXT] [--text TEXT] [--cost N] [--action]", 2,
    3, MT_NEEDS_CHANGE, run_add_feature },
  { NULL },
};
