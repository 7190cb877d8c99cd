#include "game/reader/mt-game-reader-private.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "game/mt-game-translation.h"

#define FORMAT 1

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
      detail->suggestions = mt_read_words (game, object, "suggestions");
      detail->earns_beat = mt_json_get_flag (object, "earns-beat");
    }

  if (!mt_json_has (root, "features"))
    return;
  game->features.label = mt_read_required_text (features, "label");
  game->features.plural = mt_read_required_text (features, "plural");
  game->features.add = mt_read_required_text (features, "add");
  game->features.source = mt_read_required_text (features, "source");
  game->features.missing = mt_read_required_text (features, "missing");
}

static void
read_experience (MtGame *game, MtJsonObject *object)
{
  game->experience.beats = mt_json_get_int (object, "beats", 1, MT_MAX_POINTS, 0);
  game->experience.specialty = mt_read_formula (game, object, "specialty", MT_NAMES_VALUE);
  game->experience.merit = mt_read_formula (game, object, "merit", MT_NAMES_VALUE);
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
  game->label = game->file_label = mt_read_label (root, game->id);
  game->summary = mt_read_text_or (root, "summary", "");
  /* It is gone once a file is merged, but may be what an unknown key was meant to be. */
  mt_json_has (root, "extends");

  read_clock (game, root);
  read_texts_of_sheet (game, root);
  mt_read_traits (game, root);
  mt_read_dice (game, root);
  mt_read_standard_rolls (game, root);

  mt_read_combat (game, root);
  mt_read_blows (game, root);
  mt_read_actions (game, root);
  read_experience (game, mt_json_get_object (root, "experience"));
  mt_read_library (game, root);

  return mt_json_finish (json, error) ? g_steal_pointer (&game) : NULL;
}
