#include "game/reader/mt-game-reader-private.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-spelling.h"
#include "base/mt-text.h"
#include "game/mt-game-translation.h"

#define FORMAT 1

/* Interns what a user will read. */
static const char *
take_words (MtJsonObject *object, const char *key, const char *text, int max_length)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *line = text != NULL ? mt_text_clean_line (text, max_length, &error) : NULL;

  if (error != NULL)
    mt_json_fault (object, key, "%s", error->message);
  return error != NULL ? "" : g_intern_string (line);
}

static const char *
read_label (MtJsonObject *object, const char *fallback)
{
  const char *label = take_words (object, "label", mt_json_get_text (object, "label", fallback),
                                  MT_MAX_NAME_LENGTH);

  if (*label == '\0')
    mt_json_fault (object, "label", _ ("A name cannot be empty."));
  return label;
}

void
mt_read_check_id (MtJsonObject *object, const char *key, const char *id)
{
  g_autofree char *proper_id = mt_text_to_id (id);

  if (*proper_id == '\0' || !g_str_equal (proper_id, id) || strlen (id) > MT_MAX_NAME_LENGTH)
    mt_json_fault (object, key, _ ("An id is made of a few lower-case words joined by hyphens."));
}

void
mt_read_refuse_reserved (MtJsonObject *object, const char *key, const char *id,
                         const char *const *reserved)
{
  if (mt_text_list_has (reserved, id))
    mt_json_fault (object, key, _ ("“%s” already means something else here. Choose another id."),
                   id);
}

const GPtrArray *
mt_read_definitions (MtJsonObject *object, const char *key, guint most)
{
  GPtrArray *children = mt_json_get_children (object, key);

  if (children->len > most)
    {
      mt_json_fault (object, key, _ ("A game can have at most %u of these."), most);
      g_ptr_array_set_size (children, (int) most);
    }
  return children;
}

gpointer
mt_read_definition (MtJsonObject *object, GPtrArray *list, gsize size)
{
  MtNamed *named = g_malloc0 (size);

  named->id = g_intern_string (mt_json_get_name (object));
  mt_read_check_id (object, NULL, named->id);
  named->file_label = read_label (object, named->id);
  named->label = mt_translate_words (object, "label", named->file_label);
  g_ptr_array_add (list, named);
  return named;
}

const char *
mt_read_text (MtJsonObject *object, const char *key)
{
  return mt_translate_words (
      object, key,
      take_words (object, key, mt_json_get_text (object, key, NULL), MT_MAX_LINE_LENGTH));
}

const char *
mt_read_text_or (MtJsonObject *object, const char *key, const char *fallback)
{
  const char *text = mt_read_text (object, key);

  return text != NULL ? text : fallback;
}

const char *
mt_read_required_file_text (MtJsonObject *object, const char *key)
{
  return take_words (object, key, mt_json_require_text (object, key), MT_MAX_LINE_LENGTH);
}

const char *
mt_read_required_text (MtJsonObject *object, const char *key)
{
  return mt_translate_words (object, key, mt_read_required_file_text (object, key));
}

const char *const *
mt_read_texts (MtGame *game, MtJsonObject *object, const char *key)
{
  const char *const *texts = mt_json_get_texts (object, key);
  const char **copy = NULL;

  if (texts == NULL)
    return NULL;
  if (g_strv_length ((char **) texts) > MT_MAX_DEFINITIONS)
    mt_json_fault (object, key, _ ("A game can have at most %u of these."), MT_MAX_DEFINITIONS);

  copy = g_new0 (const char *, g_strv_length ((char **) texts) + 1);
  for (gsize i = 0; texts[i] != NULL; i++)
    copy[i] = take_words (object, key, texts[i], MT_MAX_LINE_LENGTH);
  g_ptr_array_add (game->memory, copy);
  return copy;
}

const char *const *
mt_read_suggestions (MtGame *game, MtJsonObject *object)
{
  const char **texts = (const char **) mt_read_texts (game, object, "suggestions");

  for (gsize i = 0; texts != NULL && texts[i] != NULL; i++)
    texts[i] = mt_translate_words (object, "suggestions", texts[i]);
  return texts;
}

gconstpointer
mt_read_resolve (MtJsonObject *object, const char *key, const GPtrArray *list, const char *id)
{
  gconstpointer found = mt_named_find (list, id);
  g_autoptr (GPtrArray) ids = NULL;
  const char *nearest = NULL;

  if (found != NULL || id == NULL || !mt_json_is_valid (object))
    return found;

  ids = g_ptr_array_new ();
  MT_EACH (const MtNamed, named, list)
    g_ptr_array_add (ids, (gpointer) named->id);
  nearest = mt_spelling_find_nearest (id, ids);
  if (nearest != NULL)
    mt_json_fault (object, key, _ ("“%s” is unknown. Did you mean “%s”?"), id, nearest);
  else
    mt_json_fault (object, key, _ ("“%s” is unknown: the game does not define it."), id);
  return NULL;
}

gconstpointer
mt_read_reference (MtJsonObject *object, const char *key, const GPtrArray *list)
{
  return mt_read_resolve (object, key, list, mt_json_get_text (object, key, NULL));
}

gconstpointer
mt_read_required_reference (MtJsonObject *object, const char *key, const GPtrArray *list)
{
  return mt_read_resolve (object, key, list, mt_json_require_text (object, key));
}

const char *
mt_read_id (MtJsonObject *object, const char *key, const GPtrArray *list)
{
  const MtNamed *named = mt_read_reference (object, key, list);

  return named != NULL ? named->id : NULL;
}

const char *const *
mt_read_ids (MtGame *game, MtJsonObject *object, const char *key, const GPtrArray *list)
{
  const char *const *ids = mt_read_texts (game, object, key);

  for (gsize i = 0; ids != NULL && ids[i] != NULL; i++)
    mt_read_resolve (object, key, list, ids[i]);
  return ids;
}

MtFormula *
mt_read_formula (MtGame *game, MtJsonObject *object, const char *key, const char *extra_name)
{
  const char *text = mt_json_get_text_or_int (object, key, MT_MAX_TRAIT_VALUE);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) names = NULL;
  MtFormula *formula = NULL;

  if (text == NULL)
    return NULL;

  formula = mt_formula_parse (text, &error);
  if (formula == NULL)
    {
      mt_json_fault (object, key, "%s", error->message);
      return NULL;
    }
  g_ptr_array_add (game->formulas, formula);

  names = mt_formula_list_names (formula);
  MT_EACH (const char, name, names)
    if (g_strcmp0 (name, extra_name) != 0)
      mt_read_resolve (object, key, game->traits, name);
  return formula;
}

/* NULL if the key is missing. */
static const MtCounted *
read_counted (MtGame *game, MtJsonObject *object, const char *key)
{
  const char *const *forms = mt_read_texts (game, object, key);
  MtCounted *counted = NULL;

  if (forms != NULL && g_strv_length ((char **) forms) != 2)
    mt_json_fault (object, key, _ ("This must be a singular and a plural."));
  else if (forms != NULL)
    {
      counted = g_new (MtCounted, 1);
      *counted = mt_translate_counted (object, key, forms[0], forms[1]);
      g_ptr_array_add (game->memory, counted);
    }
  return counted;
}

static void
read_clock (MtGame *game, MtJsonObject *root)
{
  static const char *const clearings[] = { "by-clock", "by-roll", NULL };
  const GPtrArray *objects = mt_read_definitions (root, "clock", MT_MAX_DEFINITIONS);

  MT_EACH (MtJsonObject, object, objects)
    {
      const MtUnit *unit = mt_read_definition (object, game->units, sizeof (MtUnit));

      /* A limit is for a unit or for a roll. */
      mt_read_refuse_reserved (object, NULL, unit->id, (const char *[]){ "roll", NULL });
    }
  if (objects->len == 0)
    mt_json_fault (root, "clock", _ ("A game needs at least one of these."));

  MT_EACH (MtJsonObject, object, objects)
    {
      MtUnit *unit = (MtUnit *) mt_named_find (game->units, mt_json_get_name (object));
      guint rank = 0;

      g_ptr_array_find (game->units, unit, &rank);
      unit->rank = (int) rank;
      unit->next = mt_read_required_text (object, "next");
      unit->until = mt_read_required_text (object, "until");
      unit->left = read_counted (game, object, "left");
      unit->ends = mt_read_ids (game, object, "ends", game->units);
      unit->within = mt_read_id (object, "within", game->units);
      unit->shown = mt_json_get_flag (object, "shown");
    }
  game->session = mt_read_reference (root, "session", game->units);
  game->limits_by_roll = mt_json_get_choice (root, "turn-limits", clearings) == 1;
}

static void
read_texts_of_sheet (MtGame *game, MtJsonObject *root)
{
  const GPtrArray *details = mt_read_definitions (root, "details", MT_MAX_DEFINITIONS);
  MtJsonObject *features = mt_json_get_object (root, "features");

  MT_EACH (MtJsonObject, object, details)
    {
      MtDetail *detail = mt_read_definition (object, game->details, sizeof (MtDetail));

      mt_read_refuse_reserved (
          object, NULL, detail->id,
          (const char *[]){ MT_DETAIL_CONCEPT, MT_DETAIL_NOTES, MT_DETAIL_SOURCE, NULL });
      detail->suggestions = mt_read_suggestions (game, object);
    }

  if (!mt_json_has (root, "features"))
    return;
  game->features.label = mt_read_required_text (features, "label");
  game->features.plural = mt_read_required_text (features, "plural");
  game->features.add = mt_read_required_text (features, "add");
  game->features.source = mt_read_required_text (features, "source");
  game->features.missing = mt_read_required_text (features, "missing");
}

const char *
mt_read_game_id (MtJsonObject *root)
{
  const char *id = g_intern_string (mt_json_require_text (root, "id"));

  mt_read_check_id (root, "id", id);
  return id;
}

MtGame *
mt_game_read_tree (JsonNode *tree, GError **error)
{
  g_autoptr (MtJson) json = mt_json_new (tree);

  return mt_game_read (json, error);
}

MtGame *
mt_game_read (MtJson *json, GError **error)
{
  g_autoptr (MtGame) game = mt_game_new ();
  MtJsonObject *root = mt_json_get_root (json);

  mt_json_require_int (root, "format", FORMAT, FORMAT);
  game->id = mt_read_game_id (root);
  game->source.id = game->id;
  /* Not translated, as it is the publisher's title. */
  game->label = game->file_label = read_label (root, game->id);
  game->summary = mt_read_text_or (root, "summary", "");
  /* It is gone once a file is merged, but may be what an unknown key was meant to be. */
  mt_json_has (root, "extends");

  read_clock (game, root);
  read_texts_of_sheet (game, root);
  mt_read_traits (game, root);
  mt_read_dice (game, root);
  mt_read_combat (game, root);
  mt_read_actions (game, root);

  return mt_json_finish (json, error) ? g_steal_pointer (&game) : NULL;
}
