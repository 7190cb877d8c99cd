/* Parses JSON, with guards against what json-glib lets through or dies on. */

#pragma once

#include <json-glib/json-glib.h>

#define MT_JSON_MAX_DEPTH 64
/* Each takes some hundreds of bytes once it is parsed. */
#define MT_JSON_MAX_VALUES 5000000

/* @text must hold exactly one object. */
JsonNode *mt_json_parse_tree (const char *text, gsize length, GError **error);
/* Only the guards, the limits among them. */
gboolean mt_json_check_shape (const char *text, gsize length, GError **error);
