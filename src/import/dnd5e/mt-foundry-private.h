#pragma once

#include "import/dnd5e/mt-dnd5e.h"
#include "import/mt-foundry-document.h"

/* What an active effect does to one value. */
typedef struct
{
  const char *path; /* inside the actor's body */
  const char *effect;
  JsonNode *node;
  int mode;
  double priority;
} MtFoundryChange;

typedef struct
{
  MtDnd5e dnd5e;
  JsonNode *actor;
  JsonNode *body;
  GPtrArray *items;   /* of JsonNode */
  GPtrArray *classes; /* those of the items that give levels */
  GArray *changes;    /* MtFoundryChange: those in force, in the order in which they apply */
  double armor;       /* what formulas know as the armor's base, and the Dexterity that it allows */
  double armored_dexterity;
  double custom_base; /* what the actor's own formula comes to in that armor */
} MtFoundry;

/* Whether the item's magic works: it is attuned if it needs to be. */
gboolean mt_foundry_is_attuned (JsonNode *item);

/* 0 unless the item is a class. */
double mt_foundry_get_class_levels (JsonNode *item);

/* The array is the caller's. */
GArray *mt_foundry_list_changes (const MtFoundry *foundry);

/* A number or a formula. Nothing is 0; dice and unknown references are NAN. */
double mt_foundry_evaluate (const MtFoundry *foundry, JsonNode *formula);

/* @value after the effects on @path. One that cannot be worked out is a warning about @trait. */
double mt_foundry_apply (MtFoundry *foundry, const char *path, double value, const char *trait);

/* The same, starting from the number or formula at @path, which adds to @trait. */
double mt_foundry_get_bonus (MtFoundry *foundry, const char *path, const char *trait);

/* The value at @path, or what the last effect puts in its place. */
JsonNode *mt_foundry_get_overridden (const MtFoundry *foundry, const char *path);

/* The number or formula at @path in the item's body, or else @fallback, with the enchantments that
 * have been put on the item. */
double mt_foundry_get_enchanted (MtFoundry *foundry, JsonNode *item, const char *path,
                                 double fallback, const char *trait);

gboolean mt_foundry_is_worn_armor (JsonNode *item);
double mt_foundry_derive_armor_class (MtFoundry *foundry);

/* Reads the attacks of weapons and features, and names the other items as left behind. */
void mt_foundry_read_attacks (MtFoundry *foundry);

/* Reads initiative, Save DC, the hit die and resistances. */
void mt_foundry_read_combat (MtFoundry *foundry);

/* Whether a tick among the actor's special traits is set, perhaps by an effect. */
gboolean mt_foundry_has_feature (const MtFoundry *foundry, const char *name);

/* The sides of a class's hit die, or NAN. */
double mt_foundry_get_hit_die (JsonNode *item);
