/* How the structs of a campaign lie in the tables of data/schema. Only mt-campaign-rows.c
 * includes this. */

#pragma once

#include "campaign/mt-campaign.h"
#include "store/rows/mt-rows.h"

typedef struct
{
  const char *id;
  const char *text;
} TextRow;

typedef struct
{
  const char *id;
  const char *label;
  const char *group;
} TraitRow;

/* The roll, with what it keeps behind pointers laid flat. */
typedef struct
{
  MtRoll roll;
  MtThrow throw;
  const char *options;
} RollRow;

#define INT(name, Type, field)                                                                     \
  {                                                                                                \
    name, MT_COLUMN_INT, offsetof (Type, field)                                                    \
  }
#define ID(name, Type, field)                                                                      \
  {                                                                                                \
    name, MT_COLUMN_ID, offsetof (Type, field)                                                     \
  }
#define TEXT(name, Type, field)                                                                    \
  {                                                                                                \
    name, MT_COLUMN_TEXT, offsetof (Type, field)                                                   \
  }
#define ENUM(name, Type, field, names)                                                             \
  {                                                                                                \
    name, MT_COLUMN_ENUM, offsetof (Type, field), names                                            \
  }

#define OF_CAMPAIGN FALSE
#define OF_CHARACTER TRUE
#define BY_ID FALSE
#define IN_ORDER TRUE

#define TALLIES(table, owner, id_name, value_name)                                                 \
  {                                                                                                \
    table, owner, BY_ID, sizeof (MtIntMapEntry),                                                   \
    {                                                                                              \
      ID (id_name, MtIntMapEntry, id), INT (value_name, MtIntMapEntry, value)                      \
    }                                                                                              \
  }
#define TEXTS(table, owner, id_name, text_name)                                                    \
  {                                                                                                \
    table, owner, BY_ID, sizeof (TextRow),                                                         \
    {                                                                                              \
      ID (id_name, TextRow, id), TEXT (text_name, TextRow, text)                                   \
    }                                                                                              \
  }
#define TRAITS(table, owner)                                                                       \
  {                                                                                                \
    table, owner, IN_ORDER, sizeof (TraitRow),                                                     \
    {                                                                                              \
      ID ("trait", TraitRow, id), ID ("label", TraitRow, label),                                   \
          ID ("trait_group", TraitRow, group)                                                      \
    }                                                                                              \
  }

#define RECIPE(Type)                                                                               \
  INT ("id", Type, roll_template.id), TEXT ("name", Type, roll_template.name),                     \
      TEXT ("pool", Type, roll_template.pool), ID ("options", Type, roll_template.options),        \
      INT ("has_target", Type, roll_template.has_target),                                          \
      INT ("target", Type, roll_template.target)

static const char *const boost_kinds[] = { "add", "set", "rolls", "label", NULL };
static const char *const contests[] = { "none", "opened", "answered", NULL };
static const char *const readings[] = { "count", "symbols", "sum", NULL };
static const char *const causes[] = { "thrown", "again", "reroll", "added", NULL };
static const char *const fates[] = { "kept", "dropped", "rerolled", NULL };
static const char *const verdicts[] = { "unknown", "failed", "succeeded", "fumbled", NULL };

typedef enum
{
  HELD_AS_ROWS,   /* a GArray of the layout's own struct */
  HELD_AS_TEXTS,  /* a table from ids to texts */
  HELD_AS_TRAITS, /* a GArray of MtTrait */
} Holding;

/* A field of MtCampaign or MtCharacter that has a table of its own. */
typedef struct
{
  gsize offset;
  Holding holding;
  MtLayout layout;
} Part;

#define PART_OF_GAMES 0

static const Part campaign_parts[] = {
  [PART_OF_GAMES] = { offsetof (MtCampaign, games),
                      HELD_AS_ROWS,
                      { "campaign_games",
                        OF_CAMPAIGN,
                        IN_ORDER,
                        sizeof (MtGameSource),
                        {
                            ID ("game", MtGameSource, id),
                            ID ("file", MtGameSource, file),
                            ID ("house_rules", MtGameSource, house_rules),
                        } } },
  { offsetof (MtCampaign, settings), HELD_AS_TEXTS,
    TEXTS ("settings", OF_CAMPAIGN, "setting", "value") },
  { offsetof (MtCampaign, clock), HELD_AS_ROWS, TALLIES ("clock", OF_CAMPAIGN, "unit", "ended") },
  { offsetof (MtCampaign, extra_traits), HELD_AS_TRAITS, TRAITS ("campaign_traits", OF_CAMPAIGN) },
  { offsetof (MtCampaign, texts), HELD_AS_TEXTS,
    TEXTS ("campaign_texts", OF_CAMPAIGN, "subject", "text") },
  { offsetof (MtCampaign, combatants),
    HELD_AS_ROWS,
    { "combatants",
      OF_CAMPAIGN,
      IN_ORDER,
      sizeof (MtCombatant),
      {
          INT ("combatant", MtCombatant, character),
          INT ("has_initiative", MtCombatant, has_initiative),
          INT ("initiative", MtCombatant, initiative),
          INT ("acting", MtCombatant, acting),
      } } },
};

static const Part character_parts[] = {
  { offsetof (MtCharacter, base), HELD_AS_ROWS,
    TALLIES ("traits", OF_CHARACTER, "trait", "value") },
  { offsetof (MtCharacter, points), HELD_AS_ROWS,
    TALLIES ("pools", OF_CHARACTER, "pool", "points") },
  { offsetof (MtCharacter, overflow), HELD_AS_ROWS,
    TALLIES ("overflow", OF_CHARACTER, "pool", "stamp") },
  { offsetof (MtCharacter, limits), HELD_AS_ROWS,
    TALLIES ("limits", OF_CHARACTER, "limit_id", "uses") },
  { offsetof (MtCharacter, wear), HELD_AS_ROWS, TALLIES ("wear", OF_CHARACTER, "trait", "lost") },
  { offsetof (MtCharacter, details), HELD_AS_TEXTS,
    TEXTS ("details", OF_CHARACTER, "detail", "text") },
  { offsetof (MtCharacter, specialties), HELD_AS_TEXTS,
    TEXTS ("specialties", OF_CHARACTER, "trait", "text") },
  { offsetof (MtCharacter, extra_traits), HELD_AS_TRAITS, TRAITS ("extra_traits", OF_CHARACTER) },
  { offsetof (MtCharacter, features),
    HELD_AS_ROWS,
    { "features",
      OF_CHARACTER,
      IN_ORDER,
      sizeof (MtFeature),
      {
          INT ("id", MtFeature, id),
          TEXT ("origin", MtFeature, origin),
          TEXT ("source", MtFeature, source),
          TEXT ("name", MtFeature, name),
          TEXT ("text", MtFeature, text),
          INT ("cost", MtFeature, cost),
          INT ("takes_action", MtFeature, takes_action),
      } } },
  { offsetof (MtCharacter, boosts),
    HELD_AS_ROWS,
    { "boosts",
      OF_CHARACTER,
      IN_ORDER,
      sizeof (MtBoost),
      {
          INT ("id", MtBoost, id),
          TEXT ("label", MtBoost, label),
          ID ("trait", MtBoost, trait),
          ENUM ("kind", MtBoost, kind, boost_kinds),
          INT ("amount", MtBoost, amount),
          ID ("unit", MtBoost, unit),
          INT ("units_left", MtBoost, left),
          ID ("pool", MtBoost, pool),
          INT ("free", MtBoost, free),
          INT ("refundable", MtBoost, refundable),
          INT ("anchor", MtBoost, anchor),
      } } },
  { offsetof (MtCharacter, paid_spends),
    HELD_AS_ROWS,
    { "readied",
      OF_CHARACTER,
      IN_ORDER,
      sizeof (MtPaidSpend),
      {
          ID ("spend", MtPaidSpend, spend),
          INT ("points", MtPaidSpend, points),
          ID ("trait", MtPaidSpend, trait),
      } } },
  { offsetof (MtCharacter, wounds), HELD_AS_ROWS,
    TALLIES ("wounds", OF_CHARACTER, "wound", "boxes") },
  { offsetof (MtCharacter, stances), HELD_AS_ROWS,
    TALLIES ("stances", OF_CHARACTER, "stance", "taken") },
  { offsetof (MtCharacter, counters),
    HELD_AS_ROWS,
    { "counters",
      OF_CHARACTER,
      IN_ORDER,
      sizeof (MtCounter),
      {
          INT ("id", MtCounter, id),
          TEXT ("name", MtCounter, name),
          TEXT ("maximum", MtCounter, max),
          INT ("used", MtCounter, used),
          ID ("refill_unit", MtCounter, unit),
          INT ("refills_with_rest", MtCounter, rests),
      } } },
  { offsetof (MtCharacter, saved_rolls),
    HELD_AS_ROWS,
    { "saved_rolls",
      OF_CHARACTER,
      IN_ORDER,
      sizeof (MtSavedRoll),
      {
          RECIPE (MtSavedRoll),
          TEXT ("damage", MtSavedRoll, damage),
          ID ("wound", MtSavedRoll, wound),
      } } },
  { offsetof (MtCharacter, extended_actions),
    HELD_AS_ROWS,
    { "tasks",
      OF_CHARACTER,
      IN_ORDER,
      sizeof (MtExtendedAction),
      {
          RECIPE (MtExtendedAction),
          INT ("needed", MtExtendedAction, needed),
          INT ("cap", MtExtendedAction, cap),
          INT ("progress", MtExtendedAction, progress),
          INT ("rolls", MtExtendedAction, rolls),
      } } },
};

static const MtLayout roll_layout = { "rolls",
                                      OF_CAMPAIGN,
                                      BY_ID,
                                      sizeof (RollRow),
                                      {
                                          INT ("stamp", RollRow, roll.stamp),
                                          INT ("roller", RollRow, roll.roller),
                                          INT ("opponent", RollRow, roll.opponent),
                                          TEXT ("pool", RollRow, roll.pool),
                                          ID ("options", RollRow, options),
                                          INT ("has_target", RollRow, roll.goal.has_target),
                                          INT ("target", RollRow, roll.goal.target),
                                          INT ("hit_from", RollRow, roll.goal.sure_hit.from),
                                          INT ("hit_to", RollRow, roll.goal.sure_hit.to),
                                          INT ("miss_from", RollRow, roll.goal.sure_miss.from),
                                          INT ("miss_to", RollRow, roll.goal.sure_miss.to),
                                          INT ("fumble_from", RollRow, roll.goal.fumble.from),
                                          INT ("fumble_to", RollRow, roll.goal.fumble.to),
                                          INT ("chance", RollRow, roll.chance),
                                          INT ("loose", RollRow, roll.free_form),
                                          INT ("at_table", RollRow, roll.at_table),
                                          INT ("open", RollRow, roll.open),
                                          INT ("worth_unknown", RollRow, roll.worth_unknown),
                                          ENUM ("told", RollRow, roll.told, verdicts),
                                          INT ("base", RollRow, throw.base.value),
                                          INT ("base_boons", RollRow, throw.base.boons),
                                          INT ("base_banes", RollRow, throw.base.banes),
                                          INT ("task", RollRow, roll.extended_action),
                                          ENUM ("contest", RollRow, roll.contest, contests),
                                          INT ("rival_worth", RollRow, roll.rival_worth),
                                          INT ("attack", RollRow, roll.attack),
                                          TEXT ("damage", RollRow, roll.damage),
                                          ID ("wound", RollRow, roll.wound),
                                          INT ("difficulty", RollRow, roll.difficulty),
                                          INT ("granted", RollRow, throw.granted),
                                          INT ("floored", RollRow, throw.floored),
                                          INT ("fumbles_on_cancel", RollRow,
                                               roll.goal.fumbles_on_cancel),
                                      } };

static const MtLayout die_layout = { "roll_dice",
                                     OF_CAMPAIGN,
                                     IN_ORDER,
                                     sizeof (MtDie),
                                     {
                                         ENUM ("reading", MtDie, reading, readings),
                                         INT ("dice_group", MtDie, group),
                                         INT ("sides", MtDie, sides),
                                         INT ("face", MtDie, face),
                                         INT ("worth", MtDie, worth.value),
                                         INT ("boons", MtDie, worth.boons),
                                         INT ("banes", MtDie, worth.banes),
                                         INT ("bought", MtDie, bought),
                                         ID ("kind", MtDie, kind),
                                         ID ("former_kind", MtDie, former_kind),
                                         ENUM ("cause", MtDie, cause, causes),
                                         INT ("parent", MtDie, parent),
                                         ENUM ("fate", MtDie, fate, fates),
                                     } };

static const MtLayout use_layout = { "roll_spends",
                                     OF_CAMPAIGN,
                                     IN_ORDER,
                                     sizeof (MtRollUse),
                                     {
                                         INT ("spender", MtRollUse, character),
                                         ID ("spend", MtRollUse, spend),
                                         INT ("points", MtRollUse, points),
                                         INT ("pending", MtRollUse, pending),
                                     } };
