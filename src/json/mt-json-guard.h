/* Parses JSON, and rejects input that json-glib would wrongly accept or crash on. */

#pragma once

#include <json-glib/json-glib.h>

#define MT_JSON_MAX_DEPTH 64
/* Each value takes some hundreds of bytes once it is parsed. */
#define MT_JSON_MAX_VALUES 5000000

/* @text must hold exactly one object. */
JsonNode *mt_json_parse_tree (const char *text, gsize length, GError **error);
/* Runs the checks of mt_json_parse_tree(), including its limits, without parsing. */
gboolean mt_json_check_shape (const char *text, gsize length, GError **error);
