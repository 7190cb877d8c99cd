/* A snapshot of a campaign. A command never alters one: it works on a copy (see mt-change.h). */

#pragma once

#include "campaign/mt-character.h"
#include "campaign/mt-roll.h"

#define MT_MAX_COMBATANTS 100
#define MT_MAX_ENCOUNTER_LINES 1000
#define MT_MAX_INITIATIVE 999
#define MT_MAX_EXTRA_TRAITS 200
#define MT_N_BUNDLES 64

/* Among a campaign's texts. */
#define MT_CAMPAIGN_NOTES "notes"

typedef enum
{
  MT_CAMPAIGN_OPTION_TURN_LIMITS,
  MT_CAMPAIGN_OPTION_CHANCE_REFUND,
  MT_CAMPAIGN_OPTION_REAL_DICE,
  MT_N_CAMPAIGN_OPTIONS,
} MtCampaignOption;

/* The places of each setting's values. */
typedef enum
{
  MT_LIMITS_BY_CLOCK,
  MT_LIMITS_BY_ROLL
} MtTurnLimits;
typedef enum
{
  MT_REFUND_ASK,
  MT_REFUND_ALWAYS,
  MT_REFUND_NEVER
} MtChanceRefund;

/* A campaign option. Labels are not yet translated. */
typedef struct
{
  const char *id;
  const char *label;
  const char *hint;
  const char *values[4];
  const char *value_labels[4];
} MtCampaignOptionInfo;

/* A place in the order of a fight. */
typedef struct
{
  int character;
  gboolean has_initiative;
  int initiative;
  gboolean acting;    /* until the first has acted nobody has this, and whoever is first is up */
  int face;           /* of its initiative die, while spends can still change that; else 0 */
  const char *spends; /* interned: the ids of those that have, with commas between them; or NULL */
} MtCombatant;

/* So many copies of a character belong to the prepared encounter of this name. */
typedef struct
{
  char *name;
  int pattern;
  int count;
} MtEncounterLine;

extern const MtRecordType mt_encounter_line_record_type;

typedef struct
{
  int id;
  char *name;
  MtGame *game;
  GArray
      *games; /* MtGameSource: of this game and earlier ones, if there is more to it than an id */
  GHashTable *settings;  /* id → value */
  GHashTable *texts;     /* subject → text */
  GArray *combatants;    /* MtCombatant, in order; none outside a fight */
  GArray *clock;         /* MtIntMapEntry by unit: how many have ended since its count began */
  GArray *extra_traits;  /* MtTrait */
  GArray *library;       /* MtEntryDefinition: its own, besides the game's */
  GPtrArray *characters; /* MtCharacter, by id; borrowed from the bundles */
  MtRoll *roll;          /* the latest, or NULL */
  GArray *encounters;    /* MtEncounterLine */
  GArray *group_rows;    /* these three hold the rolls of its group; see mt-roll-group.h */
  GArray *group_dice;
  GArray *group_uses;
  int last_id; /* ids and stamps count up from here, and are never used twice */
  /* Snapshots share whole bundles of characters, so that a copy of a long roster need not touch
   * each one. A bundle is copied when it is first written to. */
  GPtrArray *bundles[MT_N_BUNDLES];
  gboolean owns_bundle[MT_N_BUNDLES];
} MtCampaign;

/* How the lists of a campaign are stored, apart from its characters and its roll. */
extern const MtStoredList mt_campaign_lists[];

MtCampaign *mt_campaign_new (int id, const char *name, MtGame *game);
MtCampaign *mt_campaign_ref (const MtCampaign *campaign);
void mt_campaign_unref (MtCampaign *campaign);

/* The copy shares its characters and its roll, so @campaign must not change from here on. */
MtCampaign *mt_campaign_copy (const MtCampaign *campaign);

/* A copy with only the @count characters in @ids and those of the latest roll. A trial that
 * concerns nobody else has the same result on it, and is fast however long the roster is. */
MtCampaign *mt_campaign_narrow (const MtCampaign *campaign, const int *ids, gsize count);

/* Called for each character that differs between two snapshots. The place is the character's index
 * in the roster once the earlier differences are applied. One of the two characters is NULL if the
 * character was added or removed. */
typedef void (*MtDifferenceFunc) (const MtCharacter *earlier, const MtCharacter *now, guint place,
                                  gpointer data);

void mt_campaign_compare (const MtCampaign *earlier, const MtCampaign *campaign,
                          MtDifferenceFunc tell, gpointer data);

/* Makes @game the campaign's and keeps its source. Commands use mt_command_play_game(). */
void mt_campaign_set_game (MtCampaign *campaign, MtGame *game);

/* What the campaign keeps of the game with this id, or NULL. */
const MtGameSource *mt_campaign_find_game (const MtCampaign *campaign, const char *id);

/* NULL if there is none. */
const MtCharacter *mt_campaign_get_character (const MtCampaign *campaign, int id);
const MtCharacter *mt_campaign_find_character (const MtCampaign *campaign, const char *name);

/* Takes @character, in place of any with the same id. */
void mt_campaign_put_character (MtCampaign *campaign, MtCharacter *character);
void mt_campaign_remove_character (MtCampaign *campaign, int id);

gboolean mt_campaign_is_fighting (const MtCampaign *campaign);
/* Whether the character is in the fight. @place may be NULL. */
gboolean mt_campaign_find_combatant (const MtCampaign *campaign, int id, guint *place);
/* The place in the order of whoever is up. */
guint mt_campaign_get_acting_place (const MtCampaign *campaign);
/* NULL outside a fight. */
const MtCharacter *mt_campaign_get_acting (const MtCampaign *campaign);

/* NULL unless the latest roll is open. */
const MtRoll *mt_campaign_get_open_roll (const MtCampaign *campaign);

/* Such as 3 during the third turn. */
int mt_campaign_get_clock (const MtCampaign *campaign, const MtUnit *unit);

const MtCampaignOptionInfo *mt_campaign_option_get_info (MtCampaignOption setting);

/* Whether the setting changes anything in @game. */
gboolean mt_campaign_option_applies (MtCampaignOption setting, const MtGame *game);

/* The place of its value. */
int mt_campaign_get_option (const MtCampaign *campaign, MtCampaignOption setting);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtCampaign, mt_campaign_unref)
