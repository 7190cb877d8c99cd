/* Parses a long document a piece at a time, since a tree takes ten times the memory of its text.
 *
 * The outline is the document's tree, except that each list two levels down, as in
 * {"campaign": {"steps": […]}}, holds only numbers that say where its pieces are. */

#pragma once

#include "json/mt-json-guard.h"

/* Runs the checks of mt_json_parse_tree() on all of @text. Only a mistake of syntax inside a piece
 * is found later. */
JsonNode *mt_json_parse_outline (const char *text, gsize length, GError **error);

/* @list is a list two levels down in the outline. */
guint mt_json_count_pieces (JsonArray *list);

/* Some of the elements that @list has in @text; the pieces together have all, in order. */
JsonArray *mt_json_parse_piece (const char *text, gsize length, JsonArray *list, guint piece,
                                GError **error);
