/* Reads a JSON document with getters that check type and range. They never fail outright: the
 * first fault is kept, with its path, until mt_json_finish(). All that they return belongs to the
 * document. */

#pragma once

#include "json/mt-json-guard.h"

typedef struct _MtJson MtJson;
typedef struct _MtJsonObject MtJsonObject;

/* @text must hold exactly one object. */
MtJson *mt_json_parse (const char *text, gsize length, GError **error);
MtJson *mt_json_parse_resource (const char *path, GError **error);

/* For a long document, whose lists two levels down stay text until mt_json_visit_list() reads them.
 * No other getter may, and the raw tree lacks them. @text must outlive the result. */
MtJson *mt_json_parse_lazily (const char *text, gsize length, GError **error);

void mt_json_free (MtJson *json);

/* From a tree of mt_json_parse_tree(), which mt-json-patch.h may have reworked. */
MtJson *mt_json_new (JsonNode *tree);

MtJsonObject *mt_json_get_root (MtJson *json);
/* The raw tree, for other programs' files, whose keys are not checked. */
JsonNode *mt_json_get_root_node (MtJson *json);

/* Reports the first fault, or else the first key that no getter asked for. A key that looks like a
 * misspelling of a missing one comes before both, as it is their likely cause. */
gboolean mt_json_finish (MtJson *json, GError **error);

/* Records a fault at @key of @object, unless there is one already. */
void mt_json_fault (MtJsonObject *object, const char *key, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Whether the document has had no fault so far. */
gboolean mt_json_is_valid (const MtJsonObject *object);

/* The key under which @object stands in its parent. */
const char *mt_json_get_name (const MtJsonObject *object);

/* The root of the document that @object is in. */
MtJsonObject *mt_json_get_top (const MtJsonObject *object);

/* Such as "traits.wits.label"; for the caller. */
char *mt_json_make_path (const MtJsonObject *object, const char *key);

/* In the order of the file. */
const char *const *mt_json_get_keys (MtJsonObject *object);

gboolean mt_json_has (const MtJsonObject *object, const char *key);
gboolean mt_json_is_text (const MtJsonObject *object, const char *key);

const char *mt_json_get_text (MtJsonObject *object, const char *key, const char *fallback);
const char *mt_json_require_text (MtJsonObject *object, const char *key);
int mt_json_get_int (MtJsonObject *object, const char *key, int min, int max, int fallback);
int mt_json_require_int (MtJsonObject *object, const char *key, int min, int max);
gint64 mt_json_require_int64 (MtJsonObject *object, const char *key, gint64 min, gint64 max);
/* A whole number from −@max to @max comes as its digits. NULL if the key is missing. */
const char *mt_json_get_text_or_int (MtJsonObject *object, const char *key, int max);
gboolean mt_json_get_flag (MtJsonObject *object, const char *key);

/* Allows @key to hold anything. */
void mt_json_skip (MtJsonObject *object, const char *key);
/* The place of the value among @choices; the first if the key is missing. */
int mt_json_get_choice (MtJsonObject *object, const char *key, const char *const *choices);

/* NULL if the key is missing. */
const char *const *mt_json_get_texts (MtJsonObject *object, const char *key);

/* An empty object if the key is missing. */
MtJsonObject *mt_json_get_object (MtJsonObject *object, const char *key);

/* The objects inside the object at @key, as an array of MtJsonObject. */
GPtrArray *mt_json_get_children (MtJsonObject *object, const char *key);

/* The objects in the list at @key, likewise. */
GPtrArray *mt_json_get_list (MtJsonObject *object, const char *key);

/* Returns whether to go on. @object, and what its getters return, last only for the call. */
typedef gboolean (*MtJsonVisitFunc) (MtJsonObject *object, guint position, gpointer data);

/* Like mt_json_get_list(), but holds only a few of the objects at a time. */
void mt_json_visit_list (MtJsonObject *object, const char *key, MtJsonVisitFunc visit,
                         gpointer data);

/* Writes @text as a JSON string. Unlike json-glib's generator, it escapes U+001F too. */
void mt_json_append_text (GString *json, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtJson, mt_json_free)
