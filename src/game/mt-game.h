/* A game as its file describes it; docs/game-file-reference.md explains each field. A game never
 * changes once it is read. Its strings are interned, and its lists of strings end in NULL. */

#pragma once

#include "dice/mt-goal.h"
#include "game/mt-formula.h"

#define MT_MAX_TRAIT_VALUE 9999
#define MT_MAX_POINTS 99
#define MT_MAX_PENALTIES 20
#define MT_MAX_GAME_BYTES 200000
#define MT_MAX_DIE_KINDS 12
#define MT_MAX_EFFECT 20 /* the dice, successes or dots that a spend can give */
#define MT_MAX_SYMBOLS_ON_FACE 6
#define MT_MAX_RATING 99
#define MT_MAX_ENTRY_TEXT_LENGTH 2000

/* Stands in place of the trait where a boost to all rolls is typed: "rolls-1". */
#define MT_ALL_ROLLS "rolls"

/* The names that formulas about a roll have besides those of the sheet. */
#define MT_NAME_POOL "pool"
#define MT_NAME_LEVEL "level"
#define MT_NAME_RATING "rating"
#define MT_NAME_RESULT "result"
#define MT_NAME_MARGIN "margin"
#define MT_NAME_VALUE "value"

/* The details that every game has. */
#define MT_DETAIL_CONCEPT "concept"
#define MT_DETAIL_TAGS "tags"
#define MT_DETAIL_NOTES "notes"

/* A character's id in the program that it was imported from, by which a second import finds it. */
#define MT_DETAIL_SOURCE "import-source"

/* Every definition starts with these three fields, so that one function finds any of them. */
typedef struct
{
  const char *id;
  const char *label;
  const char *file_label; /* that before it was translated */
} MtNamed;

/* Words that a number chooses among. */
typedef struct
{
  const char *one; /* as in the file, like the next */
  const char *many;
  const char *context; /* of their translation, or NULL */
} MtCounted;

typedef struct _MtUnit MtUnit;

/* A unit of the clock. */
struct _MtUnit
{
  const char *id;
  const char *label;
  const char *file_label;
  const char *next;        /* the label of the button that ends it */
  const char *until;       /* how long a boost lasts that ends with it */
  const MtCounted *left;   /* if boosts are counted in it */
  const char *const *ends; /* the units that end with it */
  const char *within;      /* the unit whose end starts its count anew */
  gboolean shown;
  int rank; /* 0 for the shortest, which is called the turn */
};

typedef enum
{
  MT_STYLE_DOTS,
  MT_STYLE_SCORE, /* a number, and what it adds to a roll */
  MT_STYLE_RANK,  /* a few dots, and what the trait comes to in a roll */
  MT_STYLE_NUMBER,
  MT_STYLE_TILE,
} MtTraitStyle;

typedef struct
{
  const char *id;
  const char *label;
  const char *file_label;
  const char *heading;
  const char *section;
  MtTraitStyle style;
  int fallback; /* the value of a new character */
  int ceiling;
  int untrained;            /* dice that a trait at 0 costs */
  int untrained_difficulty; /* what it adds to the difficulty */
  gboolean untrained_refused;
  MtFormula *adds;   /* to a pool, where that is not simply `value` */
  const char *gives; /* the kind of die that its traits give; NULL for the usual one */
  gboolean open;     /* to extra traits */
  gboolean specialties;
  const MtFormula *price; /* in experience, of the dot after `value`; or NULL */
} MtTraitGroup;

typedef struct
{
  const char *id;
  const char *label;
  const char *file_label;
  const MtTraitGroup *group; /* NULL for a maximum, which is shown with its pool or track */
  const char
      *home; /* of an extra trait: the id of the group it was made in, which this game may lack */
  const char *const *short_forms;
  const char *const *local_labels; /* the ways to type a translated label, as ids; or NULL */
  const char *const *local_short_forms;
  int fallback;
  int minimum; /* of its base value */
  int ceiling;
  MtFormula *formula;     /* of a derived value */
  const MtFormula *price; /* in place of the group's */
  const char *brings;     /* a trait that joins it in a pool, unless one of that group is named */
  const char *implies;    /* a roll option that naming it switches on */
  const char *gives;      /* a kind of die, in place of the group's */
  gboolean attacks;       /* a pool of such traits meets the opponent's usual trait */
  gboolean is_bonus;      /* shown with its sign */
  gboolean is_rare;       /* outside Edit it is shown only while it differs from its default */
  gboolean gives_way;     /* to an extra trait of its name, since a later release added it */
} MtTrait;

/* A kind of mark in the boxes of a track. */
typedef struct
{
  const char *id;
  const char *label;
  const char *file_label;
  gboolean puts_out; /* in the last box, it leaves the character out */
  gboolean halved;   /* an attack deals half as much of it, rounded up */
} MtWound;

/* What a track with no free box costs the pools that name a trait of some groups. */
typedef struct
{
  const char *const *groups; /* NULL if it costs nothing */
  int dice;
} MtImpairment;

/* A formula under the id of what it belongs to. Arrays of them end in one without an id. */
typedef struct
{
  const char *id;
  const MtFormula *formula;
} MtNamedFormula;

typedef struct
{
  const char *id;
  const char *label;
  const char *file_label;
  const MtTrait *max;
  const char *formula; /* of that, as it is written */
  gboolean starts_empty;
  gboolean overflows;
  const char *const *refills;       /* units */
  const char *const *lenders;       /* traits whose boosts give free points */
  const char *untrained_trait;      /* while this is 0 … */
  const char *untrained_label;      /* … the pool is called this */
  const MtNamedFormula *recoveries; /* by unit: the points that its end gives back */

  /* Where the pool is a track, its points are the free boxes. Both are NULL elsewhere. */
  const MtWound *light_mark;
  const MtWound *heavy_mark;
  MtImpairment impairment;
} MtPointPool;

typedef struct
{
  const char *id;
  const char *label; /* the reason that a refusal gives */
  const char *file_label;
  int count;
  const MtUnit *per; /* NULL for each roll */
} MtLimit;

typedef enum
{
  MT_WHEN_ANY_TIME,
  MT_WHEN_BEFORE_OWN_ROLL,
  MT_WHEN_BEFORE_OPPOSING_ROLL,
  MT_WHEN_AFTER_ROLL,
} MtWhen;

/* See effects/mt-effect.h. */
typedef struct _MtEffectType MtEffectType;

/* What a spend does. Its type says which of the other fields it uses. */
typedef struct
{
  const MtEffectType *type;
  int count;                  /* its strength: dice, successes, or how far a trait rises */
  const MtFormula *formula;   /* of the spender's traits, in place of the count; or NULL */
  int dice[MT_MAX_DIE_KINDS]; /* that a pool gains or loses, by the place of their kind */
  int sides;
  gboolean subtracts;
  gboolean keeps_better;
  const MtDieKind *from;
  const MtDieKind *to;
  const char *const *traits;
  const char *const *spared_kinds;
  const char *const *spared_tallies;
} MtEffect;

/* What one outcome of a standard roll does to the sheet. */
typedef struct
{
  const char *id; /* the outcome's */
  const MtNamedFormula *consequences;
} MtOutcomeConsequences;

typedef struct _MtOutcome MtOutcome;
typedef struct _MtStandardRoll MtStandardRoll;

/* A roll that stands ready on every sheet. Each of its consequences gives a new value to a trait,
 * to a pool, or to the rolled trait of a group. */
struct _MtStandardRoll
{
  const char *id;
  const char *label;
  const char *file_label;
  const char *const *traits; /* if it is only a name for their pool; then nothing else is set */
  const MtFormula *dice;
  gboolean fixed;             /* only effects that name the roll change its dice */
  int levels;                 /* it takes a level from 1 to this; or 0 */
  const char *level_label;    /* such as "Sin" */
  int target;                 /* 0 if the table sets it */
  const char *const *options; /* that it always has; or NULL */
  gboolean takes_spends;
  const MtFormula *needs;   /* a limit: it is refused unless this holds; or NULL */
  const MtFormula *applies; /* the same for a refusal that cannot be overruled */
  const char *reason;       /* for either refusal */
  const MtNamedFormula *consequences;
  const MtNamedFormula *if_failed;
  const MtNamedFormula *if_succeeded;
  const MtOutcomeConsequences *if_outcome; /* ends in one without an id */
  const char *const *earns_beat;           /* outcomes */
  const MtStandardRoll *offered_if_failed; /* or NULL */
  const MtOutcome *outcomes;               /* those that it renames; ends in one without an id */
};

typedef struct
{
  const char *id;
  const char *label;
  const char *file_label;
  const char *hint;
  const MtPointPool *pool;
  int cost;
  gboolean any_cost;
  const MtLimit *limit;
  MtWhen when;
  const char *exclusive; /* a roll takes one spend with this tag */
  MtEffect effect;
  const MtStandardRoll *check;        /* made along with the roll that it is for; or NULL */
  const MtNamedFormula *consequences; /* once it has changed a roll */

  /* The options that an open roll needs for this to change it; NULL if no such roll will do. */
  const char *const *own_roll;
  const char *const *opposing_roll;
  gboolean works_alone; /* with no such roll, its dice are thrown for the table */
  const char *timing_reason;

  gboolean confirms;
  const char *const *suggestions;
} MtSpend;

/* When a settled roll gives a gain by itself. */
typedef struct
{
  MtVerdict verdict; /* MT_VERDICT_UNKNOWN if it never does */
  const char *const *options;
  gboolean to_opponent;
} MtTrigger;

typedef struct
{
  const char *id;
  const char *label;
  const char *file_label;
  const char *hint;
  const MtPointPool *pool;
  int amount;
  gboolean refills;
  gboolean clears_heavy; /* marks of a track, and not light ones */
  const MtLimit *limit;
  MtTrigger trigger;
  const MtUnit *offered_at;
  const char *detail;       /* shown beside it */
  gboolean comes_with_rest; /* the party's rest gives it to every player character */
} MtGain;

/* Roll options of which at most one is on. */
typedef struct
{
  const char *id;
  const char *label;
  const char *file_label;
  const char *none; /* the label for none of them */
} MtOptionSet;

typedef struct
{
  const char *id;
  const char *label;
  const char *file_label;
  const MtOptionSet *set;
  const char *shown_with; /* another option, without which it means nothing */
  gboolean needs_opponent;
  gboolean is_specialty;

  MtFormula *adds;
  const char *adds_group; /* the trait of this group that brings the pool's trait joins it */
  gboolean changes_again;
  int again_from;  /* 0 for never */
  int double_from; /* 0 to leave it be */
  gboolean rerolls_failures;
  MtKeep keep;
  MtFaceRange sure_hit;
  MtFaceRange sure_miss;
  const char *against; /* the opponent's trait that is the target */
  gboolean is_attack;
  int pierces;             /* armor that it ignores */
  gboolean is_plain;       /* the dice ignore the roller's state, and neither cancel nor fumble */
  gboolean doubles_damage; /* a sure hit throws the damage dice twice */
} MtRollOption;

/* An opposing trait with rules beyond being subtracted from the pool, such as wear and armor. */
typedef struct
{
  const char *id; /* the trait's */
  const char *label;
  const char *file_label;
  const char *const *ignored_with; /* options */
  int wear;                        /* lost for the turn with each roll that it meets */
  const char *armor;               /* a trait that is taken from the roll as well … */
  const char *other_armor;         /* … or this one instead … */
  const char *other_armor_with;    /* … under this option */
} MtGuard;

/* What a character can do for a turn to be harder to hit. */
typedef struct
{
  const char *id;
  const char *label;
  const char *file_label;
  const char *hint;
  const MtTrait *trait;
  int times; /* what the trait is multiplied by */
} MtStance;

struct _MtOutcome
{
  const char *id;
  const char *label;
  const char *file_label;
  MtVerdict verdict;
  int at_least;               /* successes */
  const MtFormula *condition; /* over the result, the margin and the tallies; or NULL */
  const MtNamedFormula *consequences;
};

/* A boon or a bane on symbol dice. */
typedef struct
{
  const char *id;
  const char *label;
  const char *plural_id;
  MtCounted name;
} MtSymbol;

/* A kind of die, and how many of it a roll has. */
typedef struct
{
  MtDieKind kind;         /* without an id for the plain dice of a game that has no symbols */
  MtDiceGroup dice;       /* how they are read */
  const MtFormula *count; /* NULL if the pool says how many */
  const MtFormula *sides; /* NULL if they never vary */
  gboolean explodes;      /* their highest face adds another die, whatever their sides */
  gboolean replaces;      /* they take the places of as many dice of the main kind */
} MtDieRules;

/* What the trait of an opponent does to a roll. */
typedef enum
{
  MT_OPPOSITION_NONE,
  MT_OPPOSITION_SUBTRACTS,
  MT_OPPOSITION_SETS_TARGET,
} MtOpposition;

typedef struct
{
  GPtrArray *all_kinds;              /* of MtDieRules; the first is the main kind */
  GPtrArray *kinds;                  /* of MtDieKind: those of them that a pool can name */
  const char *const *never_together; /* kinds that only an upgrade may mix */
  GPtrArray *tallies;                /* of MtTally */

  gboolean pool_is_dice;     /* the pool says how many dice to throw, not what to add to them */
  int least_dice;            /* that such a pool has */
  gboolean counts_successes; /* the result is a number of successes, not a total */
  gboolean needs_standings;  /* the result alone does not tell the outcome; see mt-tally.h */
  gboolean fumbles_on_cancel;

  gboolean takes_target;    /* a result to reach */
  int usual_target;         /* for a roll without one; 0 if the table then judges it */
  MtFaceRange difficulties; /* what a roll's target may make the least face that succeeds */
  MtOpposition opposition;
  const char *against; /* the opponent's trait where none is named */

  gboolean has_chance_die;
  MtDiceGroup chance_die;
  MtFaceRange chance_fumble;

  gboolean has_symbols;
  MtSymbol success;
  MtSymbol boon;
  MtSymbol bane;
  gboolean placeholder; /* the faces are a guess */

  GPtrArray *option_sets; /* of MtOptionSet */
  GPtrArray *options;     /* of MtRollOption */
  GPtrArray *guards;      /* of MtGuard */
  GPtrArray *stances;     /* of MtStance */
  GPtrArray *outcomes;    /* of MtOutcome */
} MtDiceRules;

/* A line of text on the sheet. */
typedef struct
{
  const char *id;
  const char *label;
  const char *file_label;
  const char *const *suggestions;
  gboolean earns_beat; /* when it is fulfilled */
} MtDetail;

typedef enum
{
  MT_ENTRY_BOOST, /* the quick form of a condition; no library holds one */
  MT_ENTRY_CONDITION,
  MT_ENTRY_MERIT,
  MT_ENTRY_GEAR,
} MtEntryKind;

/* Their ids, ending in NULL. */
extern const char *const mt_entry_kind_ids[];

/* A condition, merit or piece of gear, as a library holds it. */
typedef struct
{
  const char *id;
  const char *label;
  const char *file_label; /* NULL in a campaign's own */
  MtEntryKind kind;
  const char *text;
  const char *effects; /* see mt-entry-effect.h */
  int max_rating;      /* 0 if it has no rating */

  /* The roll that a weapon carries; see MtSavedRoll. The pool is empty if there is none. */
  const char *pool;
  const char *options;
  const char *damage;
  const char *wound;
} MtEntryDefinition;

/* Prices are formulas over the present `value`, or NULL where the table names them. */
typedef struct
{
  int beats; /* that make a point of experience; 0 if the game has none */
  const MtFormula *specialty;
  const MtFormula *merit;
} MtExperienceRules;

/* What the game calls the things that give characters features. */
typedef struct
{
  const char *label; /* NULL if it has none */
  const char *plural;
  const char *add;
  const char *source;
  const char *missing; /* the reason when a character has none */
} MtFeatureWords;

typedef struct
{
  const MtTrait *max; /* NULL if the game has no health */
  GPtrArray *wounds;  /* of MtWound, the lightest first; none where health is counted in points */
  GPtrArray *types;   /* of MtWound: the types of damage, where health is counted in points */
  int penalties[MT_MAX_PENALTIES]; /* for a wound in the last box, the one before, and so on */
  const char *const *spares;       /* traits whose pools lose nothing to wounds */
  MtImpairment impairment;
  gboolean successes_hurt; /* each success of an attack is a point of damage */
  gboolean margin_hurts;   /* each by which it beats its target or its rival is */
} MtHealthRules;

/* Armor that meets the damage of a hit. Each trait may be NULL. */
typedef struct
{
  const MtTrait *general;     /* each point takes off one damage */
  const MtTrait *ballistic;   /* each point makes one damage the lightest wound … */
  const MtTrait *bulletproof; /* … and any of this makes all of it so … */
  const char *with;           /* … under this option … */
  const MtWound *softens;     /* … if it is of this kind, of which a hit always leaves a trace */
} MtArmorRules;

/* The rules of a fight that only some games have. A part that a game lacks is all zero. */
typedef struct
{
  struct
  {
    gboolean exists;
    int per_fumble; /* dice that a helper's fumble takes from the leader */
  } teamwork;
  struct
  {
    const char *option;
    const char *costs;    /* the roller's trait, for the turn */
    const char *not_with; /* an option, or NULL */
  } all_out;
  MtArmorRules armor;
  const MtStance *dodge; /* its trait is rolled against an attack, and not taken from it */
  struct
  {
    const char *option;         /* of the roll that the weapon's damage is the pool for */
    const char *const *defence; /* the usual traits of the target's answer; or NULL */
    const char *const *attacks; /* traits that make a roll against someone an attack; or NULL */
    const char *const *unarmed; /* the traits of such an attack's damage; or NULL */
  } damage_dice;
  struct
  {
    const char *option;
    const MtNamedFormula *dice; /* by wound */
  } soak;
  struct
  {
    const char *const *options;
    const char *if_nothing; /* one more, where a success leaves no effect; or NULL */
  } forced_saves;
  struct
  {
    const MtStandardRoll *roll;
    int count; /* of successes to be stable, and of failures to die */
  } dying;
  struct
  {
    const MtTrait *save;
    int least; /* target */
  } concentration;
  struct
  {
    const MtTrait *count;
    const MtTrait *sides;
    const MtFormula *adds; /* or NULL */
  } hit_dice;
  struct
  {
    gboolean exists;
    const char *const *eases; /* entries of the library, whose rating falls by 1; or NULL */
  } long_rest;
  struct
  {
    gboolean loses_to_wounds;
    gboolean takes_spends;
    const MtFormula *adds; /* or NULL */
  } initiative;
  const MtWound *spill_limit; /* the worst that the lightest wound makes of others */
  const char *const *levels;  /* the names of the health boxes */
} MtCombatRules;

typedef struct
{
  const MtUnit *pass; /* one pass through the order; unless it is the turn, each has a turn alone */
  int sides;          /* of the die for initiative; 0 if the order is only typed */
  MtFormula *bonus;   /* added to that die, or NULL */
  const MtNamedFormula
      *throwaway; /* the traits in which a throwaway differs from a new character */
} MtFightRules;

/* All that a game is made from. The texts are interned. */
typedef struct
{
  const char *id;
  const char *file; /* a user's, as JSON with all that it extends; NULL if Mettle ships the game */
  const char *house_rules; /* a JSON Merge Patch, or NULL */
} MtGameSource;

typedef struct _MtGame MtGame;

struct _MtGame
{
  const char *id;
  const char *label;
  const char *file_label;
  const char *summary;
  MtGameSource source;
  MtGame *book; /* the game without its house rules; NULL if it has none */

  GPtrArray *units;      /* of MtUnit, the shortest first */
  const MtUnit *session; /* the unit that is one sitting of the table, or NULL */
  gboolean limits_by_roll;

  GPtrArray *groups; /* of MtTraitGroup */
  GPtrArray *traits; /* of MtTrait */
  GHashTable *traits_by_id;
  GPtrArray *details; /* of MtDetail */
  MtFeatureWords features;
  MtHealthRules health;
  MtFightRules fight;
  MtCombatRules combat;

  MtDiceRules dice;
  GPtrArray *standard_rolls; /* of MtStandardRoll */
  GPtrArray *library;        /* of MtEntryDefinition */
  MtExperienceRules experience;

  GPtrArray *pools;      /* of MtPointPool */
  GPtrArray *limits;     /* of MtLimit */
  GPtrArray *spends;     /* of MtSpend */
  GPtrArray *gains;      /* of MtGain */
  GPtrArray *all_spends; /* these two also hold those that are switched off */
  GPtrArray *all_gains;

  GPtrArray *formulas; /* these two own what the fields above point to */
  GPtrArray *memory;
};

MtGame *mt_game_new (void);
MtGame *mt_game_ref (MtGame *game);
void mt_game_unref (MtGame *game);

/* The definition in @list with exactly this id, or NULL. */
gconstpointer mt_named_find (const GPtrArray *list, const char *id);

/* The definition whose id or label a user typed. Else the error says that there is no such
 * thing, in the words of @complaint, which may hold {typed} and {known}. */
gconstpointer mt_named_look_up (const GPtrArray *list, const char *typed, const char *complaint,
                                GError **error);

/* The label for @id, or @id itself if it is gone from the game. */
const char *mt_named_get_label (const GPtrArray *list, const char *id);

/* The form for @count, in the user's language. */
const char *mt_counted_get (const MtCounted *words, int count);

/* The game without its house rules. */
const MtGame *mt_game_get_book (const MtGame *game);

/* Whether the campaign added @group, which is one of @game's; see house-rules/mt-additions.h. */
gboolean mt_trait_group_is_own (const MtTraitGroup *group, const MtGame *game);

/* The wounds, or in a game without them the types of damage; as MtWound. */
const GPtrArray *mt_game_get_damage_kinds (const MtGame *game);

/* The id of the option without which a roll is no attack, or "" if there is none. */
const char *mt_game_get_attack_option (const MtGame *game);

/* The trait that an attack usually meets, such as Defense; or NULL. */
const MtTrait *mt_game_get_guard (const MtGame *game);

const MtUnit *mt_game_get_turn (const MtGame *game);

/* Whether a roll can be given a target, be it a worth to reach or a difficulty. */
gboolean mt_game_takes_target (const MtGame *game);

/* The kind of die that traits and numbers give. */
const MtDieRules *mt_game_get_main_dice (const MtGame *game);

/* The rules of a kind in the game's lists. */
const MtDieRules *mt_die_kind_get_rules (const MtDieKind *kind);

/* Whether a throw of one game's dice can be read in the other. */
gboolean mt_game_reads_dice_alike (const MtGame *game, const MtGame *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtGame, mt_game_unref)
