#include "support/mt-test-commands.h"

#include "support/mt-test-fights.h"
#include "support/mt-test-portrait.h"

#include "base/mt-each.h"
#include "campaign/values/mt-traits.h"
#include "commands/entries/mt-boosts.h"
#include "commands/entries/mt-entry-commands.h"
#include "commands/entries/mt-library-commands.h"
#include "commands/rolling/mt-blows.h"
#include "commands/rolling/mt-free-form-rolls.h"
#include "commands/rolling/mt-open-roll.h"
#include "commands/rolling/mt-refund.h"
#include "commands/rolling/mt-rolling.h"
#include "commands/rolling/mt-stances.h"
#include "commands/sheet/mt-awards.h"
#include "commands/sheet/mt-campaign-commands.h"
#include "commands/sheet/mt-counters.h"
#include "commands/sheet/mt-extra-traits.h"
#include "commands/sheet/mt-gain-command.h"
#include "commands/sheet/mt-health-commands.h"
#include "commands/sheet/mt-item-commands.h"
#include "commands/sheet/mt-point-commands.h"
#include "commands/sheet/mt-purchases.h"
#include "commands/sheet/mt-roll-templates.h"
#include "commands/sheet/mt-roster-commands.h"
#include "commands/sheet/mt-sheet-commands.h"
#include "commands/time/mt-clock.h"
#include "commands/time/mt-end-unit-command.h"
#include "commands/time/mt-fight.h"

#define PICK(rand, array) ((array)[g_rand_int_range ((rand), 0, G_N_ELEMENTS (array))])

static const char *const words[] = {
  "Ida", "Smith & <Sons>", "O'Hara \"Red\"", "Zoë", "Flying", ""
};

static gboolean
one_in (GRand *rand, int count)
{
  return g_rand_int_range (rand, 0, count) == 0;
}

static gconstpointer
pick_from (GRand *rand, const GPtrArray *list)
{
  return list->len > 0 ? g_ptr_array_index (list, g_rand_int_range (rand, 0, (int) list->len))
                       : NULL;
}

static const char *
pick_id (GRand *rand, const GPtrArray *list)
{
  const MtNamed *named = pick_from (rand, list);

  return named != NULL ? named->id : "missing";
}

/* Half the time the latest roller, since most follow-ups are theirs alone. */
static const MtCharacter *
pick_character (const MtCampaign *campaign, GRand *rand)
{
  const MtCharacter *roller =
      campaign->roll != NULL ? mt_campaign_get_character (campaign, campaign->roll->roller) : NULL;

  return roller != NULL && g_rand_boolean (rand) ? roller : pick_from (rand, campaign->characters);
}

static int
who (const MtChange *change, GRand *rand)
{
  return pick_character (change->campaign, rand)->id;
}

/* Mostly one that moves a maximum. */
static const char *
pick_trait (const MtCampaign *campaign, GRand *rand)
{
  const MtPointPool *pool = pick_from (rand, campaign->game->pools);
  g_autoptr (GPtrArray) inputs = mt_formula_list_names (pool->max->formula);
  g_autoptr (GPtrArray) traits = mt_traits_list (campaign, pick_character (campaign, rand));

  if (one_in (rand, 10))
    return pool->max->id;
  return one_in (rand, 3) || inputs->len == 0 ? pick_id (rand, traits) : pick_from (rand, inputs);
}

MtSpendRequest
mt_test_pick_spend (const MtCampaign *campaign, GRand *rand)
{
  const MtCharacter *character = pick_character (campaign, rand);
  static const MtSpend missing = { .id = "missing" };
  const MtSpend *spend =
      campaign->game->spends->len > 0 ? pick_from (rand, campaign->game->spends) : &missing;
  MtSpendRequest request = { .character = character->id,
                             .choice = { spend->id },
                             .real_dice = one_in (rand, 4) };

  if (spend->any_cost)
    request.choice.points = g_rand_int_range (rand, 1, 4);
  if (spend->effect.traits != NULL)
    request.trait = spend->effect.traits[g_rand_int_range (
        rand, 0, (int) g_strv_length ((char **) spend->effect.traits))];
  if (character->features->len > 0)
    request.feature = g_array_index (character->features, MtFeature, 0).id;
  return request;
}

/* Up to four places of dice, which the roll may lack or spare, and which may repeat. */
static GArray *
pick_dice (GRand *rand)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (guint));

  for (int left = one_in (rand, 4) ? g_rand_int_range (rand, 0, 5) : 1; left > 0; left--)
    g_array_append_vals (places, &(guint){ g_rand_int_range (rand, 0, one_in (rand, 4) ? 9 : 3) },
                         1);
  return places;
}

static void
spend (MtChange *change, GRand *rand)
{
  MtSpendRequest request = mt_test_pick_spend (change->campaign, rand);
  const MtCharacter *character = mt_campaign_get_character (change->campaign, request.character);
  g_autoptr (MtRollAmendment) choice = mt_open_roll_find_choice (change->campaign, character, NULL);
  g_autoptr (GArray) dice = one_in (rand, choice != NULL ? 2 : 30) ? pick_dice (rand) : NULL;

  request.dice = dice;
  mt_command_spend (change, &request);
}

static void
roll (MtChange *change, GRand *rand)
{
  static const char *const pools[] = { "-5", "-4", "-3", "3", "5", "2 + 1 risk", "2 + 1d4" };
  const MtGame *game = change->campaign->game;
  const MtSpendRequest paid = mt_test_pick_spend (change->campaign, rand);
  const MtSpend *chosen = mt_named_find (game->spends, paid.choice.id);
  const MtCharacter *roller = mt_campaign_get_character (change->campaign, paid.character);
  const MtRoll *latest = change->campaign->roll;
  const MtRollOption *option = pick_from (rand, game->dice.options);
  const char *const options[] = { option != NULL ? option->id : NULL, NULL };
  const MtStandardRoll *standard = one_in (rand, 4) ? pick_from (rand, game->standard_rolls) : NULL;
  g_autofree char *standard_pool =
      standard != NULL ? g_strconcat (MT_STANDARD_ROLL_SIGN, standard->id, NULL) : NULL;
  g_autofree char *trait_pool = g_strconcat (pick_id (rand, game->traits), " + 1", NULL);
  MtRollRequest request = { .options = options,
                            .spends = &paid.choice,
                            .real_dice = paid.real_dice };

  request.roller = one_in (rand, 6) ? MT_NOBODY : paid.character;
  request.opponent = one_in (rand, 3) ? who (change, rand) : MT_NOBODY;
  request.pool = one_in (rand, 5) ? trait_pool : PICK (rand, pools);
  request.n_spends = chosen != NULL && chosen->when == MT_WHEN_BEFORE_OWN_ROLL;
  request.has_target = mt_game_takes_target (game) && !one_in (rand, 4);
  request.target =
      game->dice.pool_is_dice ? 2 : MAX (mt_game_get_main_dice (game)->dice.sides - 4, 2);
  if (standard != NULL)
    {
      request.pool = standard_pool;
      request.n_spends = request.n_spends > 0 && one_in (rand, 4);
      request.has_target &= standard->target == 0;
    }
  if (request.real_dice && g_rand_boolean (rand))
    request.result = g_rand_boolean (rand) ? "3" : "failure";
  request.contested = request.opponent != MT_NOBODY && one_in (rand, 3);
  if (latest != NULL && latest->contest == MT_CONTEST_OPENED)
    request = (MtRollRequest){
      .roller = latest->opponent, .opponent = latest->roller, .pool = "3", .contested = TRUE
    };
  request.damage = one_in (rand, 4) ? "2" : NULL;
  if (game->health.wounds->len > 0 && one_in (rand, 4))
    request.wound = pick_id (rand, game->health.wounds);
  if (roller != NULL && roller->extended_actions->len > 0 && g_rand_boolean (rand))
    request.extended_action =
        g_array_index (roller->extended_actions, MtExtendedAction, 0).roll_template.id;
  mt_command_roll (change, &request);
}

/* Both sides' rolls and the winner's damage. */
static void
exchange_blows (MtChange *change, GRand *rand)
{
  const int first = who (change, rand);
  const int second = ((const MtCharacter *) pick_from (rand, change->campaign->characters))->id;
  MtRollRequest request = { .roller = first, .opponent = second, .pool = "4", .contested = TRUE };

  request.damage = g_rand_boolean (rand) ? "2" : NULL;
  if (!mt_command_roll (change, &request))
    return;
  request.roller = second;
  request.opponent = first;
  request.damage = g_rand_boolean (rand) ? "1" : NULL;
  if (mt_command_roll (change, &request) && mt_attack_get_pending (change->campaign) != NULL
      && g_rand_boolean (rand))
    mt_command_deal_damage (change, &(MtDealRequest){ 0 });
}

static void
follow_up (MtChange *change, GRand *rand)
{
  const MtRoll *open = mt_campaign_get_open_roll (change->campaign);
  int id = who (change, rand);

  MT_EACH (const MtCharacter, character, change->campaign->characters)
    if (character->receipt.offered)
      id = character->id;

  if (open != NULL && mt_roll_get_pending (open) != NULL)
    mt_command_complete_roll (change, g_rand_boolean (rand) ? "2" : NULL, "12");
  else if (open != NULL)
    mt_command_settle (change, g_rand_boolean (rand) ? "failure" : NULL);
  else if (g_rand_boolean (rand))
    mt_command_decline_refund (change, id);
  else
    mt_command_refund (change, id);
}

static void
let_go (MtChange *change, GRand *rand)
{
  const int id = who (change, rand);

  if (g_rand_boolean (rand))
    mt_command_dismiss_overflow (change, id);
  else
    mt_command_drop_paid_spend (change, id, 0);
}

static void
throw_notation (MtChange *change, GRand *rand)
{
  mt_command_throw (change, who (change, rand), "4d6kh3 - 2dF + 1", NULL);
}

static void
gain (MtChange *change, GRand *rand)
{
  const int id = who (change, rand);
  const char *gain_id = pick_id (rand, change->campaign->game->gains);

  /* Twice in one change, too, or limits would seldom be reached. */
  if (mt_command_gain (change, id, gain_id) && g_rand_boolean (rand))
    mt_command_gain (change, id, gain_id);
}

static void
correct (MtChange *change, GRand *rand)
{
  const int id = who (change, rand);
  const MtPointPool *pool = pick_from (rand, change->campaign->game->pools);

  if (pool->heavy_mark != NULL && one_in (rand, 3))
    mt_command_correct_heavy_marks (change, id, pool, g_rand_int_range (rand, -1, 8));
  else
    mt_command_correct_points (change, id, pool, g_rand_int_range (rand, -1, 8));
}

static void
boost (MtChange *change, GRand *rand)
{
  const MtUnit *unit = pick_from (rand, change->campaign->game->units);
  g_autofree char *amount = g_strdup_printf ("%d", g_rand_int_range (rand, -3, 6));
  MtEntryEffect effect = { MT_ENTRY_EFFECT_ADD, pick_trait (change->campaign, rand), amount };
  MtBoostRequest request = { one_in (rand, 9) ? NULL : &effect };

  if (one_in (rand, 8))
    effect = (MtEntryEffect){ MT_ENTRY_EFFECT_ROLLS, .amount = amount };
  else if (one_in (rand, 7))
    effect.kind = MT_ENTRY_EFFECT_SET;
  request.length.unit = one_in (rand, 6) ? NULL : unit->id;
  request.length.count = unit->left != NULL ? g_rand_int_range (rand, 1, 4) : 1;
  request.label = PICK (rand, words);
  mt_command_boost (change, who (change, rand), &request);
}

static void
unboost (MtChange *change, GRand *rand)
{
  const MtCharacter *character = pick_character (change->campaign, rand);

  if (character->entries->len > 0 && g_rand_boolean (rand))
    mt_command_remove_entry (change, character->id,
                             g_array_index (character->entries, MtEntry, 0).id);
  else
    mt_command_remove_boosts_named (change, character->id, PICK (rand, words));
}

static void
end_unit (MtChange *change, GRand *rand)
{
  const MtGame *game = change->campaign->game;

  mt_command_end_unit (change, one_in (rand, 3) ? pick_id (rand, game->units)
                                                : mt_game_get_turn (game)->id);
}

static void
set_trait (MtChange *change, GRand *rand)
{
  MtAssignment assignment = { pick_trait (change->campaign, rand) };

  assignment.value = one_in (rand, 3) ? MT_DERIVED : g_rand_int_range (rand, 0, 5);
  mt_command_set_traits (change, who (change, rand), &assignment, 1);
}

static void
change_traits (MtChange *change, GRand *rand)
{
  const int id = g_rand_boolean (rand) ? who (change, rand) : MT_NOBODY;
  const char *name = g_rand_boolean (rand) ? "Flying" : "Zoë";

  if (g_rand_boolean (rand))
    mt_command_add_trait (change, id, name, pick_id (rand, change->campaign->game->groups));
  else
    mt_command_remove_trait (change, id, name);
}

static void
write_text (MtChange *change, GRand *rand)
{
  const int id = who (change, rand);
  const char *text = PICK (rand, words);
  g_autoptr (GBytes) image = mt_test_paint_portrait (2, g_str_hash (text));

  if (one_in (rand, 3))
    mt_command_set_portrait (change, id, *text != '\0' ? image : NULL);
  else if (g_rand_boolean (rand))
    mt_command_set_specialties (change, id, "athletics", text);
  else
    mt_command_set_detail (change, id, g_rand_boolean (rand) ? MT_DETAIL_NOTES : MT_DETAIL_CONCEPT,
                           text);
}

static void
change_features (MtChange *change, GRand *rand)
{
  const MtCharacter *character = pick_character (change->campaign, rand);
  MtFeature feature = { .origin = (char *) PICK (rand, words), .takes_action = TRUE };

  feature.cost = g_rand_int_range (rand, 0, 4);
  if (character->features->len > 0 && g_rand_boolean (rand))
    feature.id = g_array_index (character->features, MtFeature, 0).id;
  if (feature.id != 0 && g_rand_boolean (rand))
    mt_command_remove_feature (change, character->id, feature.id);
  else
    mt_command_put_feature (change, character->id, &feature);
}

static void
change_roster (MtChange *change, GRand *rand)
{
  const int id = who (change, rand);

  if (change->campaign->characters->len > 3)
    mt_command_delete (change, id);
  else if (g_rand_boolean (rand))
    mt_command_duplicate (change, id);
  else
    mt_command_add_character (change, PICK (rand, words), FALSE);
}

static void
change_standing (MtChange *change, GRand *rand)
{
  const MtCharacter *character = pick_character (change->campaign, rand);

  if (one_in (rand, 3))
    mt_command_rename (change, character->id, PICK (rand, words));
  else if (g_rand_boolean (rand))
    mt_command_set_npc (change, character->id, !character->npc);
  else if (character->npc && character->id % 2 == 0)
    mt_command_set_concealed (change, character->id, !character->concealed);
  else
    mt_command_set_archived (change, character->id, !character->archived);
}

static void
change_campaign (MtChange *change, GRand *rand)
{
  const MtCampaignOptionInfo *info = mt_campaign_option_get_info (
      (MtCampaignOption) g_rand_int_range (rand, 0, MT_N_CAMPAIGN_OPTIONS));

  if (one_in (rand, 4))
    mt_command_rename_campaign (change, PICK (rand, words));
  else if (one_in (rand, 4))
    mt_command_set_campaign_notes (change, PICK (rand, words));
  else
    mt_command_set_campaign_option (
        change, info->id,
        info->values[g_rand_int_range (rand, 0, (int) g_strv_length ((char **) info->values))]);
}

static void
change_order (MtChange *change, GRand *rand)
{
  const int id = who (change, rand);

  if (!mt_campaign_find_combatant (change->campaign, id, NULL))
    mt_command_join_fight (change, &id, 1);
  else if (one_in (rand, 4))
    mt_command_roll_initiative (change, NULL);
  else if (one_in (rand, 3))
    mt_command_set_initiative (change, id, g_rand_int_range (rand, -2, 20));
  else if (g_rand_boolean (rand))
    mt_command_move_combatant (change, id, g_rand_int_range (rand, 0, 4));
  else if (change->campaign->characters->len < 4)
    mt_command_add_throwaway (change, &(MtThrowaway){ "Thug", g_rand_boolean (rand), 7, 3 });
  else
    mt_command_leave_fight (change, id);
}

static void
fight_on (MtChange *change, GRand *rand)
{
  if (one_in (rand, 8))
    mt_command_end_fight (change);
  else if (one_in (rand, 4))
    mt_command_keep (change, who (change, rand));
  else
    mt_command_next_combatant (change);
}

static void
hurt (MtChange *change, GRand *rand)
{
  const MtGame *game = change->campaign->game;
  const MtWound *wound = pick_from (rand, game->health.wounds);
  const int id = who (change, rand);
  const int amount = g_rand_int_range (rand, 0, 5);

  if (mt_attack_get_pending (change->campaign) != NULL)
    mt_command_deal_damage (change, &(MtDealRequest){ g_rand_boolean (rand) ? "3" : NULL });
  else if (one_in (rand, 3))
    mt_command_heal (change, id, amount);
  else if (wound != NULL && one_in (rand, 4))
    (one_in (rand, 3) ? mt_command_clear_health_box : mt_command_mark_health_box) (change, id,
                                                                                   amount);
  else if (wound != NULL && one_in (rand, 4))
    mt_command_boost (
        change, id,
        &(MtBoostRequest){ &(MtEntryEffect){ MT_ENTRY_EFFECT_ADD, game->health.max->id, "-2" } });
  else if (g_rand_boolean (rand))
    mt_command_damage (change, id, 2 * amount, wound != NULL ? wound->id : NULL);
  else if (game->dice.stances->len > 0)
    {
      const char *stance = pick_id (rand, game->dice.stances);

      if (mt_command_set_stance (change, id, stance, TRUE) && one_in (rand, 4))
        mt_command_set_stance (change, id, stance, FALSE);
    }
  else
    mt_command_set_temporary_health (change, id, amount);
}

static void
change_items (MtChange *change, GRand *rand)
{
  const MtCharacter *character = pick_character (change->campaign, rand);
  const MtRollTemplate roll_template = { .name = (char *) PICK (rand, words),
                                         .pool = (char *) "4" };
  const int counter =
      character->counters->len > 0 ? g_array_index (character->counters, MtCounter, 0).id : 0;

  if (one_in (rand, 5))
    mt_command_save_roll (change, character->id, &(MtSavedRoll){ roll_template, (char *) "2" });
  else if (one_in (rand, 4))
    mt_command_put_extended_action (change, character->id,
                                    &(MtExtendedAction){ roll_template, 3, 4 });
  else if (counter == 0 || one_in (rand, 4))
    mt_command_put_counter (change, character->id,
                            &(MtCounter){ counter, roll_template.name, (char *) "2 * 3", 0,
                                          pick_id (rand, change->campaign->game->units), TRUE });
  else if (one_in (rand, 4))
    mt_command_remove_item (change, character->id, counter);
  else if (one_in (rand, 4))
    mt_command_rest (change);
  else
    mt_command_set_counter (change, character->id, counter, g_rand_int_range (rand, 0, 8));
}

MtEntryDefinition
mt_test_pick_entry (const MtCampaign *campaign, GRand *rand)
{
  static const char *const labels[] = { "Smith & <Sons>", "Zoë’s Gift", "Cursed", "Amulet",
                                        "Lucky" };
  static const char *const amounts[] = { "-3", "-1", "1", "2", "4", "rating", "-rating" };
  const GPtrArray *library = campaign->game->library;
  MtEntryDefinition definition = {
    .label = PICK (rand, labels),
    .kind = g_rand_int_range (rand, MT_ENTRY_CONDITION, MT_ENTRY_GEAR + 1),
    .text = g_intern_static_string (""),
    .max_rating = 3,
  };

  if (library->len > 0 && one_in (rand, 3))
    {
      definition = *(const MtEntryDefinition *) pick_from (rand, library);
      /* As if typed, the same in any language. */
      definition.label = definition.file_label;
      return definition;
    }
  do
    definition.effects = mt_entry_effects_append (
        definition.effects,
        one_in (rand, 6) ? &(MtEntryEffect){ MT_ENTRY_EFFECT_SET, pick_trait (campaign, rand), "4" }
                         : &(MtEntryEffect){ MT_ENTRY_EFFECT_ADD, pick_trait (campaign, rand),
                                             PICK (rand, amounts) });
  while (one_in (rand, 3));
  return definition;
}

static void
change_entries (MtChange *change, GRand *rand)
{
  const MtCharacter *character = pick_character (change->campaign, rand);
  const MtEntryDefinition definition = mt_test_pick_entry (change->campaign, rand);
  const int held = character->entries->len > 0
                       ? g_array_index (character->entries, MtEntry,
                                        g_rand_int_range (rand, 0, (int) character->entries->len))
                             .id
                       : 0;

  if (one_in (rand, 6))
    mt_command_define_entry (change, &definition);
  else if (one_in (rand, 6))
    mt_command_undefine_entry (change, definition.label);
  else if (held == 0 || g_rand_boolean (rand))
    mt_command_give_entry (
        change, character->id, &definition, 0,
        (MtEntryLength){
            g_rand_boolean (rand) ? pick_id (rand, change->campaign->game->units) : NULL, 1 });
  else if (g_rand_boolean (rand))
    mt_command_switch_entry (change, character->id, held, g_rand_boolean (rand));
  else if (one_in (rand, 3))
    mt_command_rate_entry (change, character->id, held, g_rand_int_range (rand, 0, 4));
  else if (g_rand_boolean (rand))
    mt_command_edit_entry (change, character->id, held, &definition, NULL);
  else
    mt_command_resolve_entry (change, character->id, held);
}

static void
change_experience (MtChange *change, GRand *rand)
{
  const int id = who (change, rand);
  const MtAward award = { g_rand_int_range (rand, -2, 12), one_in (rand, 3), PICK (rand, words) };
  const char *detail = pick_id (rand, change->campaign->game->details);

  if (one_in (rand, 4))
    mt_command_award_players (change, &award);
  else if (one_in (rand, 3))
    mt_command_award (change, id, &award);
  else if (one_in (rand, 4) && mt_command_set_detail (change, id, detail, "To be done"))
    mt_command_fulfil (change, id, detail);
  else
    mt_command_buy (change, id,
                    &(MtPurchase){ pick_trait (change->campaign, rand),
                                   one_in (rand, 4) ? PICK (rand, words) : NULL,
                                   g_rand_boolean (rand) ? MT_NO_PRICE : 1 });
}

static void
rearrange_traits (MtChange *change, GRand *rand)
{
  const MtCharacter *character = pick_character (change->campaign, rand);
  g_autoptr (GPtrArray) traits = mt_traits_list (change->campaign, character);
  const MtTrait *last = g_ptr_array_index (traits, traits->len - 1);

  if (g_rand_boolean (rand))
    mt_command_rename_trait (change, character->id, last->id, PICK (rand, words));
  else
    mt_command_move_trait (change, character->id, last->id, TRUE);
}

const MtTestCommand *
mt_test_pick_command (GRand *rand)
{
  static const MtTestCommand commands[] = {
    { "roll", roll, 10 },
    { "spend", spend, 8 },
    { "exchange blows", exchange_blows, 1 },
    { "follow up", follow_up, 6 },
    { "gain", gain, 4 },
    { "boost", boost, 4 },
    { "end a unit", end_unit, 3 },
    { "correct", correct, 3 },
    { "let go", let_go, 3 },
    { "unboost", unboost, 1 },
    { "throw", throw_notation, 1 },
    { "set a trait", set_trait, 2, TRUE },
    { "extra traits", change_traits, 3, TRUE },
    { "write", write_text, 1 },
    { "features", change_features, 1 },
    { "roster", change_roster, 1 },
    { "standing", change_standing, 1 },
    { "campaign", change_campaign, 2 },
    { "order", change_order, 3 },
    { "fight on", fight_on, 2 },
    { "hurt", hurt, 3 },
    { "items", change_items, 2 },
    { "entries", change_entries, 6 },
    { "experience", change_experience, 3, TRUE },
    { "group", mt_test_roll_group, 2 },
    { "strike", mt_test_strike, 3 },
    { "fall", mt_test_fall, 3 },
    { "encounters", mt_test_change_encounters, 1 },
    { "rearrange", rearrange_traits, 1 },
  };
  const MtTestCommand *picked = NULL;
  int total = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      total += commands[i].weight;
      if (g_rand_int_range (rand, 0, total) < commands[i].weight)
        picked = &commands[i];
    }
  return picked;
}
