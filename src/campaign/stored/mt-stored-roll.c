#include "campaign/stored/mt-stored-roll.h"

#include "dice/notation/mt-notation.h"

/* A roll's base is its total less its dice. */
#define MAX_WORTH (MT_NOTATION_MAX_TOTAL + MT_MAX_THROWN_DICE * MT_MAX_SIDES)
#define MAX_SYMBOLS 99

static const char *const contests[] = { "none", "opened", "answered", NULL };
static const char *const roles[] = { "plain", "save",          "defence", "damage",
                                     "soak",  "concentration", NULL };
static const char *const readings[] = { "count", "symbols", "sum", NULL };
static const char *const causes[] = { "thrown", "again", "reroll", "added", NULL };
static const char *const fates[] = { "kept", "dropped", "rerolled", NULL };
static const char *const verdicts[] = { "unknown", "failed", "succeeded", "fumbled", NULL };

/* clang-format off */
#define ROLL_COLUMNS \
  MT_STORED_INT ("stamp", MtStoredRoll, roll.stamp, MT_OPTIONAL_ID_BOUNDS), \
  MT_STORED_INT ("roller", MtStoredRoll, roll.roller, MT_OPTIONAL_ID_BOUNDS), \
  MT_STORED_INT ("opponent", MtStoredRoll, roll.opponent, MT_OPTIONAL_ID_BOUNDS), \
  MT_STORED_TEXT ("pool", MtStoredRoll, roll.pool, MT_TEXT_BOUNDS), \
  MT_STORED_INTERNED ("options", MtStoredRoll, options, MT_TEXT_BOUNDS), \
  MT_STORED_FLAG ("has_target", MtStoredRoll, roll.goal.has_target), \
  MT_STORED_INT ("target", MtStoredRoll, roll.goal.target, MT_NUMBER_BOUNDS), \
  MT_STORED_INT ("hit_from", MtStoredRoll, roll.goal.sure_hit.from, MT_NUMBER_BOUNDS), \
  MT_STORED_INT ("hit_to", MtStoredRoll, roll.goal.sure_hit.to, MT_NUMBER_BOUNDS), \
  MT_STORED_INT ("miss_from", MtStoredRoll, roll.goal.sure_miss.from, MT_NUMBER_BOUNDS), \
  MT_STORED_INT ("miss_to", MtStoredRoll, roll.goal.sure_miss.to, MT_NUMBER_BOUNDS), \
  MT_STORED_INT ("fumble_from", MtStoredRoll, roll.goal.fumble.from, MT_NUMBER_BOUNDS), \
  MT_STORED_INT ("fumble_to", MtStoredRoll, roll.goal.fumble.to, MT_NUMBER_BOUNDS), \
  MT_STORED_FLAG ("chance", MtStoredRoll, roll.chance), \
  MT_STORED_FLAG ("loose", MtStoredRoll, roll.free_form), \
  MT_STORED_FLAG ("at_table", MtStoredRoll, roll.at_table), \
  MT_STORED_FLAG ("open", MtStoredRoll, roll.open), \
  MT_STORED_FLAG ("worth_unknown", MtStoredRoll, roll.worth_unknown), \
  MT_STORED_ENUM ("told", MtStoredRoll, roll.told, verdicts), \
  MT_STORED_INT ("base", MtStoredRoll, throw.base.value, -MAX_WORTH, MAX_WORTH), \
  MT_STORED_INT ("base_boons", MtStoredRoll, throw.base.boons, MT_NUMBER_BOUNDS), \
  MT_STORED_INT ("base_banes", MtStoredRoll, throw.base.banes, MT_NUMBER_BOUNDS), \
  MT_STORED_INT ("task", MtStoredRoll, roll.extended_action, MT_OPTIONAL_ID_BOUNDS), \
  MT_STORED_ENUM ("contest", MtStoredRoll, roll.contest, contests), \
  MT_STORED_INT ("rival_worth", MtStoredRoll, roll.rival_worth, -MAX_WORTH, MAX_WORTH), \
  MT_STORED_FLAG ("attack", MtStoredRoll, roll.attack), \
  MT_STORED_TEXT ("damage", MtStoredRoll, roll.damage, MT_TEXT_BOUNDS), \
  MT_STORED_KEY ("wound", MtStoredRoll, roll.wound), \
  MT_STORED_INT ("difficulty", MtStoredRoll, roll.difficulty, 0, MT_MAX_SIDES), \
  MT_STORED_INT ("granted", MtStoredRoll, throw.granted, MT_COUNT_BOUNDS), \
  MT_STORED_FLAG ("floored", MtStoredRoll, throw.floored), \
  MT_STORED_FLAG ("fumbles_on_cancel", MtStoredRoll, roll.goal.fumbles_on_cancel), \
  MT_STORED_KEY ("rival_if_won", MtStoredRoll, roll.rival_if_won), \
  MT_STORED_KEY ("rival_if_lost", MtStoredRoll, roll.rival_if_lost), \
  MT_STORED_TEXT ("rival_damage", MtStoredRoll, roll.rival_damage, MT_TEXT_BOUNDS), \
  MT_STORED_KEY ("rival_wound", MtStoredRoll, roll.rival_wound), \
  MT_STORED_TEXT ("name", MtStoredRoll, roll.name, MT_NAME_BOUNDS), \
  MT_STORED_INT ("group_row", MtStoredRoll, roll.row, 0, MT_MAX_GROUP_SIZE), \
  MT_STORED_INT ("leader", MtStoredRoll, roll.leader, MT_OPTIONAL_ID_BOUNDS), \
  MT_STORED_ENUM ("role", MtStoredRoll, roll.role, roles), \
  MT_STORED_INT ("carried", MtStoredRoll, roll.blow.carried, MT_NUMBER_BOUNDS), \
  MT_STORED_FLAG ("dodged", MtStoredRoll, roll.blow.dodged), \
  MT_STORED_INT ("dodge_dice", MtStoredRoll, roll.blow.dodge_dice, MT_COUNT_BOUNDS), \
  MT_STORED_FLAG ("shot", MtStoredRoll, roll.blow.is_shot), \
  MT_STORED_INT ("pierces", MtStoredRoll, roll.blow.pierces, MT_COUNT_BOUNDS), \
  MT_STORED_FLAG ("halves", MtStoredRoll, roll.blow.halves), \
  MT_STORED_FLAG ("secret", MtStoredRoll, roll.secret)

MT_DEFINE_RECORD (mt_roll_record_type, MtStoredRoll, ROLL_COLUMNS)

MT_DEFINE_RECORD (mt_group_row_record_type, MtGroupRow, ROLL_COLUMNS,
  MT_STORED_INT ("dice", MtGroupRow, dice, 0, MT_MAX_THROWN_DICE),
  MT_STORED_INT ("spends", MtGroupRow, uses, 0, MT_DEFAULT_MAX_ROWS))

MT_DEFINE_RECORD (mt_die_record_type, MtDie,
  MT_STORED_ENUM ("reading", MtDie, reading, readings),
  MT_STORED_INT ("dice_group", MtDie, group, MT_NUMBER_BOUNDS),
  MT_STORED_INT ("sides", MtDie, sides, 1, MT_MAX_SIDES),
  MT_STORED_INT ("face", MtDie, face, 1, MT_MAX_SIDES),
  MT_STORED_INT ("worth", MtDie, worth.value, -MT_MAX_SIDES, MT_MAX_SIDES),
  MT_STORED_INT ("boons", MtDie, worth.boons, 0, MAX_SYMBOLS),
  MT_STORED_INT ("banes", MtDie, worth.banes, 0, MAX_SYMBOLS),
  MT_STORED_FLAG ("bought", MtDie, bought),
  MT_STORED_KEY ("kind", MtDie, kind),
  MT_STORED_KEY ("former_kind", MtDie, former_kind),
  MT_STORED_ENUM ("cause", MtDie, cause, causes),
  MT_STORED_INT ("parent", MtDie, parent, MT_NUMBER_BOUNDS),
  MT_STORED_ENUM ("fate", MtDie, fate, fates))

MT_DEFINE_RECORD (mt_roll_use_record_type, MtRollUse,
  MT_STORED_INT ("spender", MtRollUse, character, MT_OPTIONAL_ID_BOUNDS),
  MT_STORED_KEY ("spend", MtRollUse, spend),
  MT_STORED_INT ("points", MtRollUse, points, 0, MT_MAX_TRAIT_VALUE),
  MT_STORED_FLAG ("pending", MtRollUse, pending))

const MtStoredList mt_roll_row = { "rolls", MT_LIST_OWN_ROW, 1, &mt_roll_record_type };

const MtStoredList mt_roll_lists[] = {
  MT_LIST_OF_RECORDS ("roll_dice", MtStoredRoll, throw.dice, MT_PART_PLAY,
                      mt_die_record_type, MT_MAX_THROWN_DICE),
  MT_LIST_OF_RECORDS ("roll_spends", MtStoredRoll, roll.uses, MT_PART_PLAY,
                      mt_roll_use_record_type, MT_DEFAULT_MAX_ROWS),
  { NULL },
};
/* clang-format on */

MtStoredRoll
mt_stored_roll_from_roll (const MtRoll *roll)
{
  g_autofree char *options = g_strjoinv (",", (char **) roll->options->pdata);

  return (MtStoredRoll){ *roll, *roll->throw, g_intern_string (options) };
}

MtRoll *
mt_stored_roll_to_roll (const MtStoredRoll *stored)
{
  MtRoll *roll = mt_roll_new ();
  MtStoredRoll filled = *stored;
  g_auto (GStrv) options = g_strsplit (stored->options, ",", -1);

  filled.roll.options = roll->options;
  filled.roll.throw = roll->throw;
  filled.roll.uses = roll->uses;
  filled.throw.dice = roll->throw->dice;
  *roll = filled.roll;
  *roll->throw = filled.throw;
  for (char **option = options; *option != NULL; option++)
    g_ptr_array_add (roll->options, (gpointer) g_intern_string (*option));
  return roll;
}
