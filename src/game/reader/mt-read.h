/* Reads the values that a game file is made of: definitions, texts, references and formulas. A
 * fault is recorded in the document, and reading goes on with NULL for whatever the key should
 * give. */

#pragma once

#include "game/mt-game.h"
#include "json/mt-json.h"

#define MT_MAX_DEFINITIONS 100

/* The object's label as the file has it, or else @fallback. */
const char *mt_read_label (MtJsonObject *object, const char *fallback);

/* Appends a zeroed definition of @size to @list, with the object's name as id, and its label. */
gpointer mt_read_definition (MtJsonObject *object, GPtrArray *list, gsize size);

/* The definitions under @key, as MtJsonObject. Of more than a game may have, only the first. */
const GPtrArray *mt_read_definitions (MtJsonObject *object, const char *key, guint most);

/* Records a fault at @key, or at the object if @key is NULL, if @id is one of the @reserved. */
void mt_read_refuse_reserved (MtJsonObject *object, const char *key, const char *id,
                              const char *const *reserved);

/* Records such a fault unless @id is a well-formed id. */
void mt_read_check_id (MtJsonObject *object, const char *key, const char *id);

/* The definition in @list with @id. If there is none, it faults likewise. */
gconstpointer mt_read_resolve (MtJsonObject *object, const char *key, const GPtrArray *list,
                               const char *id);

/* Interned, and in the user's language; NULL if the key is missing. */
const char *mt_read_text (MtJsonObject *object, const char *key);
const char *mt_read_text_or (MtJsonObject *object, const char *key, const char *fallback);
const char *mt_read_required_text (MtJsonObject *object, const char *key);
const char *const *mt_read_words (MtGame *game, MtJsonObject *object, const char *key);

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
/* The list must be there, and not be empty. */
const char *const *mt_read_required_ids (MtGame *game, MtJsonObject *object, const char *key,
                                         const GPtrArray *list);

/* The names that a formula may use. */
typedef enum
{
  MT_NAMES_TRAITS = 1 << 0,
  MT_NAMES_POINTS = 1 << 1, /* pools, for the points in them */
  MT_NAMES_VALUE = 1 << 2,
  MT_NAMES_POOL = 1 << 3,
  MT_NAMES_RATING = 1 << 4,
  MT_NAMES_RESULT = 1 << 5, /* with the margin and the tallies */
  MT_NAMES_LEVEL = 1 << 6,
} MtFormulaNames;

/* NULL if the key is missing. */
MtFormula *mt_read_formula (MtGame *game, MtJsonObject *object, const char *key,
                            MtFormulaNames allowed);

/* An object of formulas, whose keys are ids of definitions in @list. Never NULL. */
const MtNamedFormula *mt_read_named_formulas (MtGame *game, MtJsonObject *parent, const char *key,
                                              const GPtrArray *list, MtFormulaNames allowed);

/* The new values that a roll gives to traits, pools and groups. Never NULL. */
const MtNamedFormula *mt_read_consequences (MtGame *game, MtJsonObject *parent, const char *key);

/* The key `impairs` of a track. */
MtImpairment mt_read_impairment (MtGame *game, MtJsonObject *parent);
