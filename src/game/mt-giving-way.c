#include "game/mt-giving-way.h"

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "game/mt-shipped-games.h"
#include "game/mt-shipped-ids.h"
#include "game/reader/mt-game-reader.h"
#include "json/mt-json-patch.h"

static GList *
list_ids (JsonNode *tree, const char *section)
{
  JsonNode *node = mt_json_descend (tree, (const char *[]){ section, NULL });

  return node != NULL && JSON_NODE_HOLDS_OBJECT (node)
             ? json_object_get_members (json_node_get_object (node))
             : NULL;
}

static JsonNode *
get_trait (JsonNode *tree, const char *id)
{
  return mt_json_descend (tree, (const char *[]){ "traits", id, NULL });
}

GPtrArray *
mt_game_tree_list_later_traits (JsonNode *tree)
{
  const char *origin = mt_game_tree_get_origin (tree);
  g_autoptr (GList) ids = list_ids (tree, "traits");
  g_autoptr (JsonNode) shipped = NULL;
  GPtrArray *later = g_ptr_array_new ();

  for (const GList *id = ids; id != NULL; id = id->next)
    {
      if (!mt_game_first_lacked_trait (origin, id->data))
        continue;
      if (shipped == NULL)
        shipped = mt_game_files_read_shipped (origin, NULL);
      if (get_trait (shipped, id->data) != NULL
          && json_node_equal (get_trait (shipped, id->data), get_trait (tree, id->data)))
        g_ptr_array_add (later, (gpointer) g_intern_string (id->data));
    }
  return later;
}

/* The label that @tree gives a definition, as an id; for the caller. */
static char *
get_label_id (JsonNode *tree, const char *section, const char *id)
{
  const char *label =
      mt_json_peek_text (mt_json_descend (tree, (const char *[]){ section, id, NULL }), "label");

  return mt_text_to_id (label != NULL ? label : id);
}

/* Whether @patch has a definition other than @id in @section with @name as its id or label. */
static gboolean
takes_name (JsonNode *patch, const char *section, const char *id, const char *name)
{
  g_autoptr (GList) others = list_ids (patch, section);

  for (const GList *other = others; other != NULL; other = other->next)
    {
      g_autofree char *label = get_label_id (patch, section, other->data);

      if (!g_str_equal (other->data, id)
          && (g_str_equal (other->data, name) || g_str_equal (label, name)))
        return TRUE;
    }
  return FALSE;
}

/* Leaves the trait @id in *@book only the @keys, or with NULL takes it out. */
static void
strip_trait (JsonNode **book, const char *id, const char *const *keys)
{
  g_autoptr (JsonNode) earlier = *book;
  g_autoptr (JsonNode) trait = NULL;

  for (const char *const *key = keys; key != NULL && *key != NULL; key++)
    {
      const char *path[] = { *key, NULL };
      g_autoptr (JsonNode) so_far = trait;

      trait = mt_json_put (so_far, path, mt_json_descend (get_trait (earlier, id), path));
    }
  *book = mt_json_put (earlier, (const char *[]){ "traits", id, NULL }, trait);
}

static gboolean
fit_together (JsonNode *book, JsonNode *patch)
{
  g_autoptr (JsonNode) tree = mt_json_merge (book, patch);
  g_autoptr (MtGame) game = mt_game_read_tree (tree, NULL);

  return game != NULL;
}

/* Removes from *@book those of the @later traits that @patch clearly replaces with traits of its
 * own. */
static void
strip_trait_namesakes (JsonNode **book, const GPtrArray *later, JsonNode *patch)
{
  MT_EACH (const char, id, later)
    {
      g_autofree char *label = get_label_id (*book, "traits", id);

      if (takes_name (patch, "traits", id, id)
          || mt_json_descend (patch, (const char *[]){ "pools", id, NULL }) != NULL)
        strip_trait (book, id, NULL);
      else if (takes_name (patch, "traits", id, label))
        /* The trait leaves the sheet but stays defined, since the game's formulas may name it. */
        strip_trait (book, id, (const char *[]){ "default", "ceiling", "formula", NULL });
      else if (mt_json_peek_text (get_trait (patch, id), "group") != NULL)
        strip_trait (book, id, (const char *[]){ "label", NULL });
    }
}

/* Takes a definition out of *@tree. Adds it to @parts, unless that is NULL, as a patch that would
 * put it back. */
static void
take_part (JsonNode **tree, const char *section, const char *id, GPtrArray *parts)
{
  const char *const path[] = { section, id, NULL };
  g_autoptr (JsonNode) earlier = *tree;
  JsonNode *part = mt_json_descend (earlier, path);

  if (parts != NULL && part != NULL)
    g_ptr_array_add (parts, mt_json_put (NULL, path, part));
  *tree = mt_json_put (earlier, path, NULL);
}

static GPtrArray *
new_parts (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) json_node_unref);
}

/* Puts into *@book each of the @parts that still fits with @patch. One may need a part that comes
 * after it, so they are tried until none is taken. */
static void
put_back_parts (JsonNode **book, JsonNode *patch, GPtrArray *parts)
{
  const guint count = parts->len;

  for (guint i = 0; i < parts->len;)
    {
      g_autoptr (JsonNode) tried = mt_json_merge (*book, parts->pdata[i]);

      if (!fit_together (tried, patch))
        i++;
      else
        {
          json_node_unref (*book);
          *book = g_steal_pointer (&tried);
          g_ptr_array_remove_index (parts, i);
        }
    }
  if (parts->len < count)
    put_back_parts (book, patch, parts);
}

static JsonNode *
make_way_for_traits (JsonNode *book, JsonNode *patch)
{
  g_autoptr (GPtrArray) later = mt_game_tree_list_later_traits (patch != NULL ? book : NULL);
  g_autoptr (JsonNode) rest = json_node_ref (book);
  g_autoptr (JsonNode) bare = NULL;
  g_autoptr (GPtrArray) parts = new_parts ();

  strip_trait_namesakes (&rest, later, patch);
  if (later->len == 0 || fit_together (rest, patch))
    return g_steal_pointer (&rest);

  /* What looked like a change to a later trait may be a whole one without a group. */
  bare = json_node_ref (rest);
  MT_EACH (const char, id, later)
    if (get_trait (patch, id) != NULL)
      strip_trait (&bare, id, (const char *[]){ "label", "group", NULL });
  if (fit_together (bare, patch))
    return g_steal_pointer (&bare);

  /* Or the patch takes away something that some of them need, such as their group. */
  MT_EACH (const char, id, later)
    take_part (&bare, "traits", id, parts);
  if (!fit_together (bare, patch))
    return g_steal_pointer (&rest);
  put_back_parts (&bare, patch, parts);
  return g_steal_pointer (&bare);
}

static gboolean
is_of_game (const MtLaterPart *later, const char *origin)
{
  return origin != NULL && (later->game == NULL || g_str_equal (later->game, origin));
}

/* @book without those later parts whose label @patch has given to a definition of its own. */
static JsonNode *
strip_part_namesakes (JsonNode *book, JsonNode *patch)
{
  JsonNode *rest = json_node_ref (book);

  for (const MtLaterPart *later = mt_later_parts; later->section != NULL; later++)
    if (later->id != NULL && is_of_game (later, mt_game_tree_get_origin (book)))
      {
        g_autofree char *label = get_label_id (book, later->section, later->id);

        if (takes_name (patch, later->section, later->id, label))
          take_part (&rest, later->section, later->id, NULL);
      }
  return rest;
}

/* Takes those later parts out of *@tree that name other definitions. @parts is as for take_part().
 */
static void
take_dependent_parts (JsonNode **tree, const char *origin, GPtrArray *parts)
{
  for (const MtLaterPart *later = mt_later_parts; later->section != NULL; later++)
    {
      g_autoptr (JsonNode) whole = json_node_ref (*tree);
      g_autoptr (GList) ids = later->names_others && is_of_game (later, origin)
                                  ? list_ids (whole, later->section)
                                  : NULL;

      for (const GList *id = ids; id != NULL; id = id->next)
        if (later->id == NULL || g_str_equal (later->id, id->data))
          take_part (tree, later->section, id->data, parts);
    }
}

JsonNode *
mt_game_tree_make_way (JsonNode *book, JsonNode *patch)
{
  const char *origin = mt_game_tree_get_origin (book);
  g_autoptr (JsonNode) core = strip_part_namesakes (book, patch);
  g_autoptr (JsonNode) whole = make_way_for_traits (core, patch);
  g_autoptr (GPtrArray) parts = new_parts ();
  g_autoptr (JsonNode) older_patch = NULL;
  g_autoptr (JsonNode) rest = NULL;

  if (patch == NULL || origin == NULL || fit_together (whole, patch))
    return g_steal_pointer (&whole);

  /* The patch may take away something that a later part needs, such as a weapon's skill. */
  older_patch = json_node_ref (patch);
  take_dependent_parts (&older_patch, origin, NULL);
  take_dependent_parts (&core, origin, parts);
  rest = make_way_for_traits (core, older_patch);
  if (!fit_together (rest, older_patch))
    return g_steal_pointer (&whole);
  put_back_parts (&rest, older_patch, parts);
  return fit_together (rest, patch) ? g_steal_pointer (&rest) : g_steal_pointer (&whole);
}
