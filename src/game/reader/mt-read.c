#include "game/reader/mt-read.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-spelling.h"
#include "base/mt-text.h"
#include "game/mt-game-translation.h"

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

const char *
mt_read_label (MtJsonObject *object, const char *fallback)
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
  named->file_label = mt_read_label (object, named->id);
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
mt_read_words (MtGame *game, MtJsonObject *object, const char *key)
{
  const char **texts = (const char **) mt_read_texts (game, object, key);

  for (gsize i = 0; texts != NULL && texts[i] != NULL; i++)
    texts[i] = mt_translate_words (object, key, texts[i]);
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
    if (named->id != NULL)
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

const char *const *
mt_read_required_ids (MtGame *game, MtJsonObject *object, const char *key, const GPtrArray *list)
{
  const char *const *ids = mt_read_ids (game, object, key, list);

  if (ids == NULL || ids[0] == NULL)
    mt_json_fault (object, key, _ ("This key is missing."));
  return ids;
}

/* Traits are left to mt_read_resolve(), which suggests one for a misspelt name. */
static gboolean
is_known_name (const MtGame *game, const char *name, MtFormulaNames allowed)
{
  return (allowed & MT_NAMES_VALUE && g_str_equal (name, MT_NAME_VALUE))
         || (allowed & MT_NAMES_POINTS && mt_named_find (game->pools, name) != NULL)
         || (allowed & MT_NAMES_POOL && g_str_equal (name, MT_NAME_POOL))
         || (allowed & MT_NAMES_LEVEL && g_str_equal (name, MT_NAME_LEVEL))
         || (allowed & MT_NAMES_RATING && g_str_equal (name, MT_NAME_RATING))
         || (allowed & MT_NAMES_RESULT
             && (g_str_equal (name, MT_NAME_RESULT) || g_str_equal (name, MT_NAME_MARGIN)
                 || mt_named_find (game->dice.tallies, name) != NULL));
}

MtFormula *
mt_read_formula (MtGame *game, MtJsonObject *object, const char *key, MtFormulaNames allowed)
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
    if (!is_known_name (game, name, allowed))
      mt_read_resolve (object, key, allowed & MT_NAMES_TRAITS ? game->traits : game->dice.tallies,
                       name);
  return formula;
}

const MtNamedFormula *
mt_read_named_formulas (MtGame *game, MtJsonObject *parent, const char *key, const GPtrArray *list,
                        MtFormulaNames allowed)
{
  MtJsonObject *object = mt_json_get_object (parent, key);
  const char *const *ids = mt_json_get_keys (object);
  const guint count = g_strv_length ((char **) ids);
  MtNamedFormula *formulas = g_new0 (MtNamedFormula, count + 1);

  g_ptr_array_add (game->memory, formulas);
  for (guint i = 0; i < count && mt_read_resolve (object, ids[i], list, ids[i]) != NULL; i++)
    formulas[i] = (MtNamedFormula){ g_intern_string (ids[i]),
                                    mt_read_formula (game, object, ids[i], allowed) };
  return formulas;
}

const MtNamedFormula *
mt_read_consequences (MtGame *game, MtJsonObject *parent, const char *key)
{
  g_autoptr (GPtrArray) subjects = g_ptr_array_new ();

  g_ptr_array_extend (subjects, game->traits, NULL, NULL);
  g_ptr_array_extend (subjects, game->pools, NULL, NULL);
  g_ptr_array_extend (subjects, game->groups, NULL, NULL);
  return mt_read_named_formulas (game, parent, key, subjects,
                                 MT_NAMES_TRAITS | MT_NAMES_POINTS | MT_NAMES_VALUE
                                     | MT_NAMES_RESULT);
}

MtImpairment
mt_read_impairment (MtGame *game, MtJsonObject *parent)
{
  MtJsonObject *object = mt_json_get_object (parent, "impairs");

  if (!mt_json_has (parent, "impairs"))
    return (MtImpairment){ NULL };
  return (MtImpairment){ .groups = mt_read_required_ids (game, object, "groups", game->groups),
                         .dice = mt_json_require_int (object, "by", 1, MT_MAX_DICE) };
}
