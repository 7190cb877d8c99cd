#pragma once

#include "import/dnd5e/mt-dnd5e.h"

/* The kinds of hand edit in `characterValues`. */
typedef enum
{
  MT_EDIT_ARMOR_CLASS = 1,
  MT_EDIT_ARMOR_MAGIC_BONUS = 2,
  MT_EDIT_ARMOR_OTHER_BONUS = 3,
  MT_EDIT_ARMOR_BASE = 4,
  MT_EDIT_NAME = 8,
  MT_EDIT_DAMAGE_BONUS = 10,
  MT_EDIT_ATTACK_BONUS = 12,
  MT_EDIT_ATTACK = 13,
  MT_EDIT_DUAL_WIELD = 18,
  MT_EDIT_SKILL = 23, /* its total; two kinds of bonus follow, and then the rank */
  MT_EDIT_SAVE = 38,  /* likewise */
} MtBeyondEdit;

/* One thing that a people, class, background, feat or item does. */
typedef struct
{
  const char *type;
  const char *subject;
  const char *restriction; /* in words; may be empty */
  const char *giver;       /* a name to show */
  double component;        /* the id of the feature or item */
  double value;            /* or 0 */
  int ability;             /* an MtAbility whose modifier adds to it, or -1 */
  JsonNode *class;         /* whose feature it is, or NULL */
  JsonNode *item;          /* or NULL */
  gboolean is_racial;
  gboolean adds_proficiency;
} MtBeyondModifier;

typedef struct
{
  MtDnd5e dnd5e;
  JsonNode *character;
  GPtrArray *inventory; /* of JsonNode */
  GPtrArray *edits;     /* of JsonNode */
  GArray *modifiers;    /* MtBeyondModifier: those in force */
} MtBeyond;

/* The array is the caller's. */
GArray *mt_beyond_list_modifiers (const MtBeyond *beyond);

gboolean mt_beyond_modifier_is (const MtBeyondModifier *modifier, const char *type,
                                const char *subject);

/* Its value, with the ability's modifier or the proficiency bonus that it adds. */
double mt_beyond_get_amount (const MtBeyond *beyond, const MtBeyondModifier *modifier);

/* Whether it always holds. One that holds only at times is a warning about @trait. */
gboolean mt_beyond_always_holds (MtBeyond *beyond, const MtBeyondModifier *modifier,
                                 const char *trait);

/* The hand edit of this kind to the skill or save with @id, or with 0 to anything; or NAN. */
double mt_beyond_get_edit (const MtBeyond *beyond, int kind, int id);

gboolean mt_beyond_is_worn_armor (JsonNode *item);
double mt_beyond_derive_armor_class (MtBeyond *beyond);

/* Reads initiative, Save DC, the hit die, resistances and weapons. Names what is left behind. */
void mt_beyond_read_combat (MtBeyond *beyond);
