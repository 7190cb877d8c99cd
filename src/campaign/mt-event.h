/* One line of the history: a kind and its arguments. It is put into words only when it is read. */

#pragma once

#include "game/mt-game.h"

typedef enum
{
  MT_EVENT_UNKNOWN,
  MT_EVENT_CAMPAIGN_CREATED,
  MT_EVENT_CAMPAIGN_RENAMED,
  MT_EVENT_SETTING_CHANGED,
  MT_EVENT_CAMPAIGN_TRAIT_ADDED,
  MT_EVENT_CAMPAIGN_TRAIT_REMOVED,
  MT_EVENT_ADDED,
  MT_EVENT_IMPORTED,
  MT_EVENT_REIMPORTED,
  MT_EVENT_DUPLICATED,
  MT_EVENT_RENAMED,
  MT_EVENT_MADE_NPC,
  MT_EVENT_MADE_PLAYER,
  MT_EVENT_ARCHIVED,
  MT_EVENT_UNARCHIVED,
  MT_EVENT_DELETED,
  MT_EVENT_DETAIL_EDITED,
  MT_EVENT_SPECIALTY_EDITED,
  MT_EVENT_PORTRAIT_CHANGED,
  MT_EVENT_TRAIT_ADDED,
  MT_EVENT_TRAIT_REMOVED,
  MT_EVENT_TRAIT_SET,
  MT_EVENT_TRAIT_OVERRIDDEN,
  MT_EVENT_TRAIT_DERIVED,
  MT_EVENT_FEATURE_ADDED,
  MT_EVENT_FEATURE_EDITED,
  MT_EVENT_FEATURE_REMOVED,
  MT_EVENT_POINTS_MOVED,
  MT_EVENT_POINTS_CORRECTED,
  MT_EVENT_POINTS_LOST,
  MT_EVENT_SPENT,
  MT_EVENT_SPENT_OVERFLOW,
  MT_EVENT_SPENT_NOTHING,
  MT_EVENT_READIED_DROPPED,
  MT_EVENT_REFUNDED,
  MT_EVENT_REFUND_DECLINED,
  MT_EVENT_OVERRULED,
  MT_EVENT_GAINED,
  MT_EVENT_GAINED_OVERFLOW,
  MT_EVENT_GAIN_REFUSED,
  MT_EVENT_OVERFLOW_WASTED,
  MT_EVENT_REFILLED,
  MT_EVENT_BOOSTED,
  MT_EVENT_POINTS_LENT,
  MT_EVENT_BOOST_REMOVED,
  MT_EVENT_BOOST_EXPIRED,
  MT_EVENT_ROLLED,
  MT_EVENT_ROLLED_AGAINST,
  MT_EVENT_ROLL_CHANGED,
  MT_EVENT_ROLL_SETTLED,
  MT_EVENT_UNIT_ENDED,
  MT_EVENT_CAMPAIGN_NOTES_EDITED,
  MT_EVENT_CONDITION_BEGAN,
  MT_EVENT_CONDITION_REMOVED,
  MT_EVENT_CONDITION_EXPIRED,
  MT_EVENT_DAMAGED,
  MT_EVENT_WOUNDED,
  MT_EVENT_HEALED,
  MT_EVENT_TEMPORARY_HEALTH,
  MT_EVENT_WOUNDS_MOVED,
  MT_EVENT_OUT,
  MT_EVENT_DAMAGE_DEALT,
  MT_EVENT_STANCE_TAKEN,
  MT_EVENT_STANCE_DROPPED,
  MT_EVENT_FIGHT_BEGAN,
  MT_EVENT_FIGHT_ENDED,
  MT_EVENT_FIGHT_JOINED,
  MT_EVENT_FIGHT_LEFT,
  MT_EVENT_KEPT,
  MT_EVENT_INITIATIVE_ROLLED,
  MT_EVENT_INITIATIVE_SET,
  MT_EVENT_ORDER_CHANGED,
  MT_EVENT_ACTING,
  MT_EVENT_COUNTER_ADDED,
  MT_EVENT_COUNTER_MOVED,
  MT_EVENT_RESTED,
  MT_EVENT_ROLL_SAVED,
  MT_EVENT_ITEM_EDITED,
  MT_EVENT_ITEM_REMOVED,
  MT_EVENT_EXTENDED_ACTION_BEGUN,
  MT_EVENT_EXTENDED_ACTION_ADVANCED,
  MT_EVENT_EXTENDED_ACTION_DONE,
  MT_EVENT_EXTENDED_ACTION_FAILED,
  MT_EVENT_CONTEST_WON,
  MT_EVENT_CONTEST_TIED,
  MT_EVENT_CONTEST_LAPSED,
  MT_EVENT_GAME_CHANGED,
  MT_EVENT_GAME_UPDATED,
  MT_EVENT_HOUSE_RULE_SET,
  MT_EVENT_HOUSE_RULE_RESET,
  MT_EVENT_HOUSE_RULE_DROPPED,
  MT_EVENT_HOUSE_RULES_CLEARED,
  MT_N_EVENT_KINDS,
} MtEventKind;

typedef struct
{
  const char *key;
  const char *text; /* NULL for a number */
  int number;
  gboolean is_number;
} MtEventArg;

/* A text that is NULL is left out of the event. */
#define MT_TEXT(key, text) ((MtEventArg){ (key), (text), 0, FALSE })
#define MT_NUMBER(key, number) ((MtEventArg){ (key), NULL, (number), TRUE })

typedef struct
{
  MtEventKind kind;
  int character; /* or MT_NOBODY */
  GArray *args;  /* of MtEventArg, with interned keys and texts of their own */
} MtEvent;

MtEvent *mt_event_new (MtEventKind kind, int character);
void mt_event_free (MtEvent *event);

void mt_event_add (MtEvent *event, MtEventArg arg);

/* NULL if there is no such argument. */
const MtEventArg *mt_event_find (const MtEvent *event, const char *key);
/* Empty, or 0, if there is none. */
const char *mt_event_get_text (const MtEvent *event, const char *key);
int mt_event_get_number (const MtEvent *event, const char *key);

/* The name under which a kind is stored. */
const char *mt_event_kind_to_name (MtEventKind kind);
MtEventKind mt_event_kind_from_name (const char *name);

/* Whether the event is news, rather than an echo of what the user can see or has just typed. */
gboolean mt_event_is_news (const MtEvent *event);

char *mt_event_describe (const MtEvent *event, const MtGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtEvent, mt_event_free)
