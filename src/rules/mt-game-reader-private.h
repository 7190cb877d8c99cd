/* What the parts of the game reader share. Faults are recorded in the document, and reading goes
 * on: whatever a faulty key should have pointed to is NULL. */

#pragma once

#include "rules/mt-game-reader.h"

/* Appends a zeroed definition of @size to @list, with the object's name as id, and its label. */
gpointer mt_read_definition (MtJsonObject *object, GPtrArray *list, gsize size);

/* Interned; NULL if the key is missing. */
const char *mt_read_text (MtJsonObject *object, const char *key);
const char *mt_read_required_text (MtJsonObject *object, const char *key);
const char *const *mt_read_texts (MtGame *game, MtJsonObject *object, const char *key);

/* The definition in @list that the key names; NULL if the key is missing. */
gconstpointer mt_read_reference (MtJsonObject *object, const char *key, const GPtrArray *list);
gconstpointer mt_read_required_reference (MtJsonObject *object, const char *key,
                                          const GPtrArray *list);

/* The same, as an id or a list of ids. */
const char *mt_read_id (MtJsonObject *object, const char *key, const GPtrArray *list);
const char *const *mt_read_ids (MtGame *game, MtJsonObject *object, const char *key,
                                const GPtrArray *list);

/* A formula whose names are all traits, or else @extra_name, which may be NULL. */
MtFormula *mt_read_formula (MtGame *game, MtJsonObject *object, const char *key,
                            const char *extra_name);

/* In the order in which they depend on each other. */
void mt_read_traits (MtGame *game, MtJsonObject *root);
void mt_read_dice (MtGame *game, MtJsonObject *root);
void mt_read_combat (MtGame *game, MtJsonObject *root);
void mt_read_actions (MtGame *game, MtJsonObject *root);
