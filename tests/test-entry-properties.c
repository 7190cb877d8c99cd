/* What must hold for any entries, given and removed in any order. `-m thorough` tries many more. */

#include "campaign/values/mt-points.h"
#include "campaign/values/mt-traits.h"
#include "commands/entries/mt-entry-commands.h"
#include "commands/sheet/mt-point-commands.h"
#include "support/mt-test-commands.h"
#include "support/mt-test-games.h"
#include "support/mt-test-workspace.h"

#define STEPS 12

typedef struct
{
  MtChange *change; /* that is never stored */
  GRand *rand;
  int id;
  int given;
} Trial;

static const MtCharacter *
get_character (const Trial *trial)
{
  return mt_campaign_get_character (trial->change->campaign, trial->id);
}

static int
get_points (const Trial *trial, const MtPointPool *pool)
{
  return mt_points_get (trial->change->campaign, get_character (trial), pool).current;
}

static char *
describe_sheet (const Trial *trial)
{
  const MtCampaign *campaign = trial->change->campaign;
  const MtCharacter *character = get_character (trial);
  g_autoptr (GPtrArray) traits = mt_traits_list (campaign, character);
  GString *text = g_string_new (NULL);

  MT_EACH (const MtTrait, trait, traits)
    g_string_append_printf (text, "%s %d %d\n", trait->id,
                            mt_trait_get_base (campaign, character, trait),
                            mt_trait_get_value (campaign, character, trait));
  MT_EACH (const MtPointPool, pool, campaign->game->pools)
    g_string_append_printf (text, "%s %d\n", pool->id,
                            mt_points_get (campaign, character, pool).max);
  g_string_append_printf (text, "%u entries, %u rolls", character->entries->len,
                          character->saved_rolls->len);
  return g_string_free (text, FALSE);
}

static int
pick_held (const Trial *trial)
{
  const GArray *entries = get_character (trial)->entries;

  return g_array_index (entries, MtEntry, g_rand_int_range (trial->rand, 0, (int) entries->len)).id;
}

static void
take_step (Trial *trial)
{
  const MtEntryDefinition definition = mt_test_pick_entry (trial->change->campaign, trial->rand);
  const int choice =
      get_character (trial)->entries->len > 0 ? g_rand_int_range (trial->rand, 0, 6) : 0;
  MtChange *attempt = mt_change_new (trial->change->campaign, trial->rand);

  if (choice < 3)
    trial->given +=
        mt_command_give_entry (attempt, trial->id, &definition, 0, (MtEntryLength){ NULL }) != 0;
  else if (choice == 3)
    mt_command_switch_entry (attempt, trial->id, pick_held (trial), g_rand_boolean (trial->rand));
  else if (choice == 4)
    mt_command_rate_entry (attempt, trial->id, pick_held (trial),
                           g_rand_int_range (trial->rand, 1, 4));
  else
    mt_command_remove_entry (attempt, trial->id, pick_held (trial));

  if (attempt->error == NULL)
    {
      MtCampaign *earlier = trial->change->campaign;

      trial->change->campaign = attempt->campaign;
      attempt->campaign = earlier;
    }
  mt_change_free (attempt);
}

static void
remove_all (const Trial *trial)
{
  while (get_character (trial)->entries->len > 0)
    g_assert_true (mt_command_remove_entry (trial->change, trial->id, pick_held (trial)));
}

static void
run_trial (Trial *trial)
{
  const MtPointPool *pool = trial->change->campaign->game->pools->pdata[0];
  const MtPoints points = mt_points_get (trial->change->campaign, get_character (trial), pool);
  const int held = g_rand_int_range (trial->rand, 0, points.max + 1);
  g_autofree char *before = describe_sheet (trial);
  g_autofree char *after = NULL;

  g_assert_true (mt_command_correct_points (trial->change, trial->id, pool, held));
  for (int step = 0; step < STEPS; step++)
    take_step (trial);
  remove_all (trial);

  after = describe_sheet (trial);
  g_assert_cmpstr (after, ==, before);
  g_assert_cmpint (get_points (trial, pool), <=, held);
}

static void
test_giving_and_removing (gconstpointer game)
{
  g_autoptr (MtWorkspace) workspace = mt_test_open_workspace ();
  /* With many more, GLib outgrows its table of interned texts, which it never frees. */
  const guint32 seeds = g_test_thorough () ? 3000 : 30;
  guint32 given = 0;

  mt_test_create_example (workspace, game);
  for (guint32 seed = 1; seed <= seeds; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      const MtCampaign *campaign = mt_workspace_get_campaign (workspace);
      g_autoptr (MtChange) change = mt_change_new (campaign, rand);
      Trial trial = {
        change, rand,
        ((const MtCharacter *) campaign->characters->pdata[seed % campaign->characters->len])->id
      };

      g_test_message ("seed %u", seed);
      remove_all (&trial);
      run_trial (&trial);
      given += trial.given;
    }
  g_assert_cmpuint (given, >, seeds * STEPS / 3);
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  mt_test_add_for_each_game ("/entries/giving-and-removing-leaves-the-sheet-and-makes-no-points",
                             test_giving_and_removing);
  return mt_test_run_with_games ();
}
