#include "rules/mt-game-reader-private.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"

#define FORMAT 1

gpointer
mt_read_definition (MtJsonObject *object, GPtrArray *list, gsize size)
{
  g_autofree char *proper_id = mt_text_to_id (mt_json_get_name (object));
  MtNamed *named = g_malloc0 (size);

  named->id = g_intern_string (mt_json_get_name (object));
  named->label = g_intern_string (mt_json_get_text (object, "label", named->id));
  if (*proper_id == '\0' || !g_str_equal (proper_id, named->id))
    mt_json_fault (object, NULL, _ ("An id is made of lower-case words joined by hyphens."));
  g_ptr_array_add (list, named);
  return named;
}

const char *
mt_read_text (MtJsonObject *object, const char *key)
{
  return g_intern_string (mt_json_get_text (object, key, NULL));
}

const char *
mt_read_required_text (MtJsonObject *object, const char *key)
{
  return g_intern_string (mt_json_require_text (object, key));
}

const char *const *
mt_read_texts (MtGame *game, MtJsonObject *object, const char *key)
{
  const char *const *texts = mt_json_get_texts (object, key);
  const char **copy = NULL;

  if (texts == NULL)
    return NULL;

  copy = g_new0 (const char *, g_strv_length ((char **) texts) + 1);
  for (gsize i = 0; texts[i] != NULL; i++)
    copy[i] = g_intern_string (texts[i]);
  g_ptr_array_add (game->memory, copy);
  return copy;
}

static gconstpointer
resolve (MtJsonObject *object, const char *key, const GPtrArray *list, const char *id)
{
  gconstpointer found = mt_named_find (list, id);

  if (found == NULL && id != NULL)
    mt_json_fault (object, key, _ ("“%s” is not defined."), id);
  return found;
}

gconstpointer
mt_read_reference (MtJsonObject *object, const char *key, const GPtrArray *list)
{
  return resolve (object, key, list, mt_json_get_text (object, key, NULL));
}

gconstpointer
mt_read_required_reference (MtJsonObject *object, const char *key, const GPtrArray *list)
{
  return resolve (object, key, list, mt_json_require_text (object, key));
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
    resolve (object, key, list, ids[i]);
  return ids;
}

MtFormula *
mt_read_formula (MtGame *game, MtJsonObject *object, const char *key, const char *extra_name)
{
  const char *text = mt_json_get_text (object, key, NULL);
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
      resolve (object, key, game->traits, name);
  return formula;
}

static void
read_clock (MtGame *game, MtJsonObject *root)
{
  static const char *const clearings[] = { "by-clock", "by-roll", NULL };
  const GPtrArray *objects = mt_json_get_children (root, "clock");

  MT_EACH (MtJsonObject, object, objects)
    mt_read_definition (object, game->units, sizeof (MtUnit));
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
      unit->left = mt_read_texts (game, object, "left");
      unit->ends = mt_read_ids (game, object, "ends", game->units);
      unit->within = mt_read_id (object, "within", game->units);
      unit->shown = mt_json_get_flag (object, "shown");
      if (unit->left != NULL && g_strv_length ((char **) unit->left) != 2)
        mt_json_fault (object, "left", _ ("This must be a singular and a plural."));
    }
  game->session = mt_read_reference (root, "session", game->units);
  game->limits_by_roll = mt_json_get_choice (root, "turn-limits", clearings) == 1;
}

static void
read_texts_of_sheet (MtGame *game, MtJsonObject *root)
{
  const GPtrArray *details = mt_json_get_children (root, "details");
  MtJsonObject *features = mt_json_get_object (root, "features");

  MT_EACH (MtJsonObject, object, details)
    {
      MtDetail *detail = mt_read_definition (object, game->details, sizeof (MtDetail));

      detail->suggestions = mt_read_texts (game, object, "suggestions");
    }

  if (!mt_json_has (root, "features"))
    return;
  game->features.label = mt_read_required_text (features, "label");
  game->features.plural = mt_read_required_text (features, "plural");
  game->features.add = mt_read_required_text (features, "add");
  game->features.source = mt_read_required_text (features, "source");
  game->features.missing = mt_read_required_text (features, "missing");
}

MtGame *
mt_game_read (MtJson *json, GError **error)
{
  g_autoptr (MtGame) game = mt_game_new ();
  MtJsonObject *root = mt_json_get_root (json);

  mt_json_require_int (root, "format", FORMAT, FORMAT);
  game->id = mt_read_required_text (root, "id");
  game->label = mt_read_required_text (root, "label");
  game->summary = g_intern_string (mt_json_get_text (root, "summary", ""));

  read_clock (game, root);
  read_texts_of_sheet (game, root);
  mt_read_traits (game, root);
  mt_read_dice (game, root);
  mt_read_combat (game, root);
  mt_read_actions (game, root);

  return mt_json_finish (json, error) ? g_steal_pointer (&game) : NULL;
}
