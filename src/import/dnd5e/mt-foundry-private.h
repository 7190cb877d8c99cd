#pragma once

#include "import/dnd5e/mt-dnd5e.h"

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

/* The `system` or `data` of an actor or an item. */
JsonNode *mt_foundry_get_body (JsonNode *document);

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

double mt_foundry_derive_armor_class (MtFoundry *foundry);
