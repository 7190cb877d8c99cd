/* What the parts of the game reader share. Faults are recorded in the document, and reading goes
 * on: whatever a faulty key should have pointed to is NULL. */

#pragma once

#include "game/reader/mt-game-reader.h"

#define MT_MAX_DEFINITIONS 100

/* Appends a zeroed definition of @size to @list, with the object's name as id, and its label. */
gpointer mt_read_definition (MtJsonObject *object, GPtrArray *list, gsize size);

/* The definitions under @key, as MtJsonObject. Of more than a game may have, only the first. */
const GPtrArray *mt_read_definitions (MtJsonObject *object, const char *key, guint most);

/* Faults @key, or with NULL the object, if its @id is one of the @reserved. */
void mt_read_refuse_reserved (MtJsonObject *object, const char *key, const char *id,
                              const char *const *reserved);

/* Faults likewise unless @id is a proper one. */
void mt_read_check_id (MtJsonObject *object, const char *key, const char *id);

/* The definition in @list with @id. If there is none, it faults likewise. */
gconstpointer mt_read_resolve (MtJsonObject *object, const char *key, const GPtrArray *list,
                               const char *id);

/* Interned, and in the user's language; NULL if the key is missing. */
const char *mt_read_text (MtJsonObject *object, const char *key);
const char *mt_read_text_or (MtJsonObject *object, const char *key, const char *fallback);
const char *mt_read_required_text (MtJsonObject *object, const char *key);
const char *const *mt_read_suggestions (MtGame *game, MtJsonObject *object);

/* The same as they stand in the file. */
const char *mt_read_required_file_text (MtJsonObject *object, const char *key);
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

/* Once all traits are read: faults a @formula, which may be NULL, that divides by zero for a new
 * character. In a @group's, `value` is that of its traits. */
void mt_read_check_divisions (const MtGame *game, MtJsonObject *object, const char *key,
                              const MtFormula *formula, const MtTraitGroup *group);

/* Faults derived values that cannot be worked out. @objects leads from an MtTrait to the object
 * that defines it, a trait's or a pool's. */
void mt_read_check_derived (const MtGame *game, GHashTable *objects);

/* In the order in which they depend on each other. */
void mt_read_traits (MtGame *game, MtJsonObject *root);
void mt_read_dice (MtGame *game, MtJsonObject *root);
void mt_read_combat (MtGame *game, MtJsonObject *root);
void mt_read_actions (MtGame *game, MtJsonObject *root);
