#include "store/archive/mt-archive-bounds.h"

#include "base/mt-text.h"
#include "commands/sheet/mt-extra-traits.h"
#include "commands/sheet/mt-roll-templates.h"
#include "commands/sheet/mt-sheet-commands.h"
#include "commands/time/mt-boosts.h"
#include "commands/time/mt-fight.h"
#include "dice/notation/mt-notation.h"

/* Low enough that no sum over a sheet overflows. */
#define MAX_NUMBER 1000000
#define MAX_ID 1000000000
#define MAX_ROWS 10000
/* An id may be as long as its game's file, and a saved pool is made of ids. */
#define MAX_TEXT_LENGTH MT_MAX_GAME_BYTES
/* Commands set no limit here, so only the file's size does. */
#define UNLIMITED G_MAXINT
/* Typed faces can explode for as long as a command line is. */
#define MAX_THROWN_DICE 100000
/* A roll's base is its total less its dice. */
#define MAX_WORTH (MT_NOTATION_MAX_TOTAL + MAX_THROWN_DICE * MT_MAX_SIDES)
#define MAX_SYMBOLS 99
#define MAX_BASE64_LENGTH 8000000
#define START_OF_YEAR_1 G_GINT64_CONSTANT (-62135596800)
#define END_OF_YEAR_9999 G_GINT64_CONSTANT (253402300799)

#define ROWS NULL
#define ANY NULL

/* The first that matches holds. */
static const struct
{
  const char *table;
  const char *column;
  MtBounds bounds;
} exceptions[] = {
  { "characters", ROWS, { 0, UNLIMITED } },
  { "portraits", ROWS, { 0, UNLIMITED } },
  { "steps", ROWS, { 0, UNLIMITED } },
  { "events", ROWS, { 0, UNLIMITED } },
  { "campaign_traits", ROWS, { 0, MT_MAX_EXTRA_TRAITS } },
  { "boosts", ROWS, { 0, MT_MAX_BOOSTS } },
  { "features", ROWS, { 0, MT_MAX_FEATURES } },
  { "counters", ROWS, { 0, MT_MAX_ITEMS } },
  { "saved_rolls", ROWS, { 0, MT_MAX_ITEMS } },
  { "tasks", ROWS, { 0, MT_MAX_ITEMS } },
  { "combatants", ROWS, { 0, MT_MAX_COMBATANTS } },
  { "roll_dice", ROWS, { 0, MAX_THROWN_DICE } },

  { "campaign_games", "file", { 2, MT_MAX_GAME_BYTES } },
  { "campaign_games", "house_rules", { 2, MT_MAX_GAME_BYTES } },
  { "rolls", "difficulty", { 0, MT_MAX_SIDES } },
  { "rolls", "granted", { 0, MAX_NUMBER } },
  { "rolls", "base", { -MAX_WORTH, MAX_WORTH } },
  { "rolls", "rival_worth", { -MAX_WORTH, MAX_WORTH } },
  { "campaigns", "last_id", { 0, MAX_ID } },
  { "campaign_texts", "text", { 0, MT_MAX_PROSE_LENGTH } },
  { "characters", "damage", { 0, MT_MAX_TRAIT_VALUE } },
  { "characters", "temporary_health", { 0, MT_MAX_TRAIT_VALUE } },
  { "traits", "value", { 0, MT_MAX_TRAIT_VALUE } },
  { "overflow", "stamp", { 0, MAX_ID } },
  { "boosts", "amount", { -MT_MAX_TRAIT_VALUE, MT_MAX_TRAIT_VALUE } },
  { "boosts", "units_left", { 0, MT_MAX_BOOST_LENGTH } },
  { "boosts", "free", { 0, MT_MAX_POINTS } },
  { "boosts", "refundable", { 0, MT_MAX_TRAIT_VALUE } },
  { "pools", "points", { 0, MT_MAX_POINTS } },
  { "features", "cost", { 0, MT_MAX_POINTS } },
  { "features", "name", { 0, MT_MAX_NAME_LENGTH } },
  { "features", "text", { 0, MT_MAX_PROSE_LENGTH } },
  { "details", "text", { 0, MT_MAX_PROSE_LENGTH } },
  { "wear", "lost", { 0, MT_MAX_TRAIT_VALUE } },
  { "wounds", "boxes", { 1, MT_MAX_TRAIT_VALUE } },
  { "counters", "used", { 0, MT_MAX_TRAIT_VALUE } },
  { "tasks", "needed", { 1, MT_MAX_EXTENDED_ACTION_SIZE } },
  { "tasks", "cap", { 0, MT_MAX_EXTENDED_ACTION_SIZE } },
  { "tasks", "progress", { 0, MAX_NUMBER } },
  { "tasks", "rolls", { 0, MAX_NUMBER } },
  { "combatants", "initiative", { -MT_MAX_INITIATIVE, MT_MAX_INITIATIVE } },
  { "roll_dice", "sides", { 1, MT_MAX_SIDES } },
  { "roll_dice", "face", { 1, MT_MAX_SIDES } },
  { "roll_dice", "worth", { -MT_MAX_SIDES, MT_MAX_SIDES } },
  { "roll_dice", "boons", { 0, MAX_SYMBOLS } },
  { "roll_dice", "banes", { 0, MAX_SYMBOLS } },
  { "portraits", "png", { 1, MAX_BASE64_LENGTH } },
  { "steps", "time", { START_OF_YEAR_1, END_OF_YEAR_9999 } },
  { "events", "arguments", { 0, UNLIMITED } },

  { ANY, "id", { 1, MAX_ID } },
  { ANY, "stamp", { 0, MAX_ID } },
  { ANY, "character", { 0, MAX_ID } },
  { ANY, "roller", { 0, MAX_ID } },
  { ANY, "opponent", { 0, MAX_ID } },
  { ANY, "spender", { 0, MAX_ID } },
  { ANY, "combatant", { 0, MAX_ID } },
  { ANY, "anchor", { 0, MAX_ID } },
  { ANY, "task", { 0, MAX_ID } },
  { ANY, "name", { 1, MT_MAX_NAME_LENGTH } },
  { ANY, "points", { 0, MT_MAX_TRAIT_VALUE } },
  { ANY, "uses", { 0, MAX_NUMBER } },
  { ANY, "ended", { 0, MAX_ID } },
};

/* Columns that hold 0 or 1. */
static const char *const flags[] = {
  "acting",
  "archived",
  "at_table",
  "attack",
  "bought",
  "chance",
  "floored",
  "fumbles_on_cancel",
  "has_initiative",
  "has_target",
  "loose",
  "npc",
  "open",
  "pending",
  "refills_with_rest",
  "refund_offered",
  "takes_action",
  "throwaway",
  "undone",
  "worth_unknown",
  NULL,
};

MtBounds
mt_archive_get_bounds (const MtArchiveTable *table, const MtArchiveColumn *column)
{
  for (gsize i = 0; i < G_N_ELEMENTS (exceptions); i++)
    if (g_strcmp0 (exceptions[i].column, column != NULL ? column->name : ROWS) == 0
        && (exceptions[i].table == ANY || g_str_equal (exceptions[i].table, table->name)))
      return exceptions[i].bounds;

  if (column == NULL)
    return (MtBounds){ 0, MAX_ROWS };
  if (column->type == SQLITE_INTEGER && mt_text_list_has (flags, column->name))
    return (MtBounds){ 0, 1 };
  if (column->type == SQLITE_INTEGER)
    return (MtBounds){ -MAX_NUMBER, MAX_NUMBER };
  return (MtBounds){ 0, MAX_TEXT_LENGTH };
}
