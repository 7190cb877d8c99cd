/* JSON Merge Patch (RFC 7396) on trees from mt_json_parse_tree(). No tree is ever altered: each
 * function returns a new one for the caller, which shares what it can. Keys keep their order. */

#pragma once

#include <json-glib/json-glib.h>

/* @tree may be NULL. */
JsonNode *mt_json_merge (JsonNode *tree, JsonNode *patch);

/* The smallest patch that turns the object @from into @to, except that added empty objects are left
 * out. */
JsonNode *mt_json_diff (JsonNode *from, JsonNode *to);

/* The value at @path, a list of keys. It is borrowed, and NULL if there is none. */
JsonNode *mt_json_descend (JsonNode *tree, const char *const *path);

/* The text under @key, borrowed; NULL if there is none. */
const char *mt_json_peek_text (JsonNode *tree, const char *key);

/* A copy of @tree with @value at @path. A @value of NULL removes the member. */
JsonNode *mt_json_put (JsonNode *tree, const char *const *path, JsonNode *value);

/* The tree as text on one line. */
char *mt_json_format (JsonNode *tree);
