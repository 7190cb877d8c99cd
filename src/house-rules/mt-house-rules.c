#include "house-rules/mt-house-rules.h"

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "game/mt-game-files.h"
#include "house-rules/mt-additions.h"
#include "house-rules/mt-play-game.h"
#include "json/mt-json-guard.h"
#include "json/mt-json-patch.h"

/* No key of a game lies deeper. */
#define MAX_PATH_KEYS 8

/* A section and an id: how deep a definition lies. */
#define DEFINITION_DEPTH 2

/* Each try reads the whole game. */
#define MAX_TRIED 200

struct _MtRulePatch
{
  MtGameSource source;
  JsonNode *book;
  JsonNode *rules;
};

static JsonNode *
parse_patch (const char *house_rules)
{
  return house_rules != NULL ? mt_json_parse_tree (house_rules, strlen (house_rules), NULL) : NULL;
}

MtRulePatch *
mt_rule_patch_new (const MtGame *game)
{
  MtRulePatch *patch = g_new (MtRulePatch, 1);
  g_autoptr (JsonNode) json = parse_patch (game->source.house_rules);
  g_autoptr (JsonNode) book = mt_game_source_read (&game->source, NULL);

  patch->source = game->source;
  patch->book = mt_game_tree_make_way (book, json);
  patch->rules = mt_json_merge (patch->book, json);
  return patch;
}

void
mt_rule_patch_free (MtRulePatch *patch)
{
  json_node_unref (patch->book);
  json_node_unref (patch->rules);
  g_free (patch);
}

static GStrv
split_path (const char *path)
{
  return g_strsplit (*path != '\0' ? path : " ", ".", MAX_PATH_KEYS);
}

static JsonNode *
descend (JsonNode *tree, const char *path)
{
  g_auto (GStrv) keys = split_path (path);

  return mt_json_descend (tree, (const char *const *) keys);
}

static void
put_node (MtRulePatch *patch, const char *path, JsonNode *value)
{
  g_auto (GStrv) keys = split_path (path);
  g_autoptr (JsonNode) earlier = patch->rules;

  patch->rules = mt_json_put (earlier, (const char *const *) keys, value);
}

void
mt_rule_patch_put_text (MtRulePatch *patch, const char *path, const char *text)
{
  g_autoptr (JsonNode) value = json_node_init_string (json_node_alloc (), text);

  put_node (patch, path, value);
}

void
mt_rule_patch_put (MtRulePatch *patch, const char *path, const char *json)
{
  g_autofree char *wrapped = json != NULL ? g_strconcat ("{\"value\":", json, "}", NULL) : NULL;
  g_autoptr (JsonNode) wrapper = parse_patch (wrapped);
  g_autoptr (JsonNode) value =
      wrapper != NULL ? mt_json_merge (NULL, descend (wrapper, "value")) : NULL;

  if (json == NULL)
    put_node (patch, path, descend (patch->book, path));
  else if (wrapper == NULL)
    mt_rule_patch_put_text (patch, path, json);
  else
    put_node (patch, path, value);
}

void
mt_rule_patch_make_way (MtRulePatch *patch, const char *path, const char *json)
{
  g_autoptr (JsonNode) book = patch->book;
  g_autoptr (JsonNode) rules = patch->rules;
  g_autoptr (JsonNode) so_far = mt_json_diff (book, rules);
  MtRulePatch alone = { patch->source, book, NULL };

  mt_rule_patch_put (&alone, path, json);
  patch->book = mt_game_tree_make_way (book, alone.rules);
  patch->rules = patch->book != book ? mt_json_merge (patch->book, so_far) : json_node_ref (rules);
  g_clear_pointer (&alone.rules, json_node_unref);
}

static char *
format_value (const MtRulePatch *patch, const char *path)
{
  JsonNode *value = descend (patch->rules, path);

  return value != NULL ? mt_json_format (value) : g_strdup ("null");
}

void
mt_rule_patch_put_and_record (MtRulePatch *patch, MtChange *change, const char *path,
                              const char *json)
{
  g_autofree char *name = mt_change_clean_line (change, path, MT_MAX_LINE_LENGTH);
  g_autofree char *before = format_value (patch, path);
  g_autofree char *after = NULL;

  mt_rule_patch_put (patch, path, json);
  after = format_value (patch, path);
  if (g_str_equal (before, after))
    return;
  /* An event must fit into an archive, and whole sections are not worth reading there. */
  if (json == NULL)
    mt_change_record (change, MT_EVENT_HOUSE_RULE_RESET, NULL, MT_TEXT ("name", name));
  else
    mt_change_record (change, MT_EVENT_HOUSE_RULE_SET, NULL, MT_TEXT ("name", name),
                      MT_TEXT ("before", strlen (before) <= MT_MAX_NAME_LENGTH ? before : "…"),
                      MT_TEXT ("after", strlen (after) <= MT_MAX_NAME_LENGTH ? after : "…"));
}

static MtGame *
build (MtGameCatalog *catalog, const MtRulePatch *patch, GError **error)
{
  g_autoptr (JsonNode) json = mt_json_diff (patch->book, patch->rules);
  g_autofree char *text =
      json_object_get_size (json_node_get_object (json)) > 0 ? mt_json_format (json) : NULL;

  return mt_game_catalog_build (
      catalog, &(MtGameSource){ patch->source.id, patch->source.file, g_intern_string (text) },
      error);
}

gboolean
mt_command_adopt_rules (MtChange *change, MtGameCatalog *catalog, const MtRulePatch *patch)
{
  GError *error = NULL;
  MtGame *game = build (catalog, patch, &error);

  if (game == NULL)
    return mt_change_take_error (change, &error);
  mt_command_play_game (change, game);
  return TRUE;
}

/* Leaves @patch nothing but its additions. Returns whether it had more. */
static gboolean
keep_only_additions (MtRulePatch *patch)
{
  g_autoptr (JsonNode) rules = patch->rules;
  g_autoptr (JsonNode) additions = mt_additions_extract (rules, patch->book, NULL);
  g_autoptr (JsonNode) all = mt_json_diff (patch->book, rules);

  json_node_unref (patch->book);
  patch->book = mt_game_source_read (&patch->source, NULL);
  patch->rules = mt_json_merge (patch->book, additions);
  return !json_node_equal (all, additions);
}

gboolean
mt_house_rules_can_be_cleared (const MtGame *game)
{
  g_autoptr (MtRulePatch) patch = game->book != NULL ? mt_rule_patch_new (game) : NULL;

  return patch != NULL && keep_only_additions (patch);
}

gboolean
mt_command_clear_house_rules (MtChange *change, MtGameCatalog *catalog)
{
  g_autoptr (MtRulePatch) patch = mt_rule_patch_new (change->campaign->game);

  if (!keep_only_additions (patch))
    return TRUE;
  mt_change_record_args (change, MT_EVENT_HOUSE_RULES_CLEARED, NULL, NULL);
  return mt_command_adopt_rules (change, catalog, patch);
}

/* Adds the paths of what @node, at @path, holds @depth keys further down. */
static void
collect_paths (JsonNode *node, const char *path, int depth, GPtrArray *paths)
{
  g_autoptr (GList) keys = NULL;

  if (depth == 0 || !JSON_NODE_HOLDS_OBJECT (node))
    {
      g_ptr_array_add (paths, g_strdup (path));
      return;
    }
  keys = json_object_get_members (json_node_get_object (node));
  for (const GList *key = keys; key != NULL; key = key->next)
    {
      g_autofree char *further =
          path != NULL ? g_strconcat (path, ".", key->data, NULL) : g_strdup (key->data);

      collect_paths (json_object_get_member (json_node_get_object (node), key->data), further,
                     depth - 1, paths);
    }
}

static GPtrArray *
list_paths (JsonNode *patch, int depth)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  if (patch != NULL)
    collect_paths (patch, NULL, depth, paths);
  return paths;
}

/* Adds to @patch the parts of @wanted that leave the game valid, and removes those from @paths. */
static void
take_what_fits (MtGameCatalog *catalog, MtRulePatch *patch, JsonNode *wanted, GPtrArray *paths)
{
  for (guint i = MIN (paths->len, MAX_TRIED); i-- > 0;)
    {
      put_node (patch, paths->pdata[i], descend (wanted, paths->pdata[i]));
      if (build (catalog, patch, NULL) != NULL)
        g_ptr_array_remove_index (paths, i);
      else
        mt_rule_patch_put (patch, paths->pdata[i], NULL);
    }
}

MtGame *
mt_house_rules_carry_over (MtChange *change, MtGameCatalog *catalog, MtGame *book,
                           const char *house_rules)
{
  MtGame *whole = mt_game_catalog_build (
      catalog, &(MtGameSource){ book->id, book->source.file, house_rules }, NULL);
  g_autoptr (JsonNode) json = parse_patch (house_rules);
  g_autoptr (GPtrArray) paths = list_paths (json, DEFINITION_DEPTH);
  g_autoptr (MtRulePatch) patch = mt_rule_patch_new (book);
  g_autoptr (JsonNode) wanted = mt_json_merge (patch->book, json);

  if (whole != NULL)
    return whole;

  /* Twice, as a spend may need a limit that comes after it. */
  take_what_fits (catalog, patch, wanted, paths);
  take_what_fits (catalog, patch, wanted, paths);
  MT_EACH (const char, path, paths)
    mt_change_record (change, MT_EVENT_HOUSE_RULE_DROPPED, NULL, MT_TEXT ("name", path));
  return build (catalog, patch, NULL);
}

MtGame *
mt_house_rules_bring_additions (MtChange *change, MtGameCatalog *catalog, MtGame *game,
                                const MtGame *earlier)
{
  g_autoptr (MtRulePatch) from = mt_rule_patch_new (earlier);
  g_autoptr (MtRulePatch) patch = mt_rule_patch_new (game);
  g_autoptr (JsonNode) additions = mt_additions_extract (from->rules, from->book, patch->book);
  g_autoptr (JsonNode) wanted = mt_json_merge (patch->rules, additions);
  g_autoptr (GPtrArray) paths = list_paths (additions, DEFINITION_DEPTH);

  if (paths->len == 0)
    return game;
  /* One at a time and in their order, as the game may have no room for them all. */
  MT_EACH (const char, path, paths)
    {
      g_autoptr (JsonNode) so_far = json_node_ref (patch->rules);

      put_node (patch, path, descend (wanted, path));
      if (build (catalog, patch, NULL) != NULL)
        continue;
      put_node (patch, path, descend (so_far, path));
      mt_change_record (change, MT_EVENT_HOUSE_RULE_DROPPED, NULL, MT_TEXT ("name", path));
    }
  return build (catalog, patch, NULL);
}

GStrv
mt_house_rules_list (const MtGame *game)
{
  g_autoptr (JsonNode) json = parse_patch (game->source.house_rules);
  g_autoptr (GPtrArray) paths = list_paths (json, MAX_PATH_KEYS);
  g_autoptr (GStrvBuilder) list = g_strv_builder_new ();

  MT_EACH (const char, path, paths)
    {
      JsonNode *value = descend (json, path);
      g_autofree char *text = value != NULL ? mt_json_format (value) : NULL;

      if (text != NULL)
        g_strv_builder_add_many (list, path, text, NULL);
    }
  return g_strv_builder_end (list);
}
