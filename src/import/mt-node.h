/* Looks into other programs' JSON, where any value may be missing, null or of another type than
 * last year. A @path is keys joined by dots; an empty one is the node itself. Any node may be NULL,
 * and what is returned belongs to the document. */

#pragma once

#include <json-glib/json-glib.h>
#include <math.h>

/* Pasted prose may hold a null character, or half of an emoji, for which the JSON reader would
 * refuse the whole file. Makes each such escape in @json a replacement character. */
void mt_node_mend_escapes (char *json);

/* NULL if it is missing or null. */
JsonNode *mt_node_get (JsonNode *node, const char *path);

/* Empty unless it is valid text. */
const char *mt_node_get_text (JsonNode *node, const char *path);

/* Both disregard letter case and punctuation, so that a keyword in a file that someone has edited
 * still counts. The first gives it interned, in the form "armor-class". */
const char *mt_node_get_keyword (JsonNode *node, const char *path);
gboolean mt_node_is (JsonNode *node, const char *path, const char *text);

/* A number, also one in a string; true is 1. */
double mt_node_get_number (JsonNode *node, const char *path, double fallback);
gboolean mt_node_get_flag (JsonNode *node, const char *path);

/* The keys of an object; the list is the caller's. */
GList *mt_node_list_keys (JsonNode *node, const char *path);

/* Whether a list holds @text, or an object has it as a key that is true. */
gboolean mt_node_has (JsonNode *node, const char *path, const char *text);

/* The elements of a list or the values of an object, as JsonNode; the array is the caller's. */
GPtrArray *mt_node_list (JsonNode *node, const char *path);
