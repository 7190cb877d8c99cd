/* Reads the game's library of conditions, merits and gear. */

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "game/mt-entry-effect-syntax.h"
#include "game/reader/mt-game-reader-private.h"

#define MAX_ENTRIES 500

static const MtTrait *
find_trait (const char *id, gconstpointer data, GError **error)
{
  const MtGame *game = data;
  g_autofree char *bare = g_strstrip (g_strdup (id));
  const MtTrait *trait = g_hash_table_lookup (game->traits_by_id, bare);

  if (trait == NULL)
    g_set_error (error, MT_ERROR, MT_ERROR_INPUT,
                 _ ("“%s” is unknown: the game does not define it."), bare);
  return trait;
}

static const char *
read_effects (const MtGame *game, MtJsonObject *object)
{
  const char *const *texts = mt_json_get_texts (object, "effects");
  const MtEffectVocabulary vocabulary = { game, find_trait, game };
  const char *effects = g_intern_string ("");

  for (gsize i = 0; texts != NULL && texts[i] != NULL && mt_json_is_valid (object); i++)
    {
      g_autoptr (GError) error = NULL;
      MtEntryEffect effect;

      if (i == MT_MAX_ENTRY_EFFECTS)
        mt_json_fault (object, "effects", _ ("A game can have at most %u of these."),
                       MT_MAX_ENTRY_EFFECTS);
      else if (mt_entry_effect_read (&effect, texts[i], &vocabulary, &error))
        effects = mt_entry_effects_append (effects, &effect);
      else
        mt_json_fault (object, "effects", "%s", error->message);
    }
  return effects;
}

/* A weapon's pools are sums of traits, numbers and dice. Their dice are checked when it is given.
 */
static const char *
read_sum (const MtGame *game, MtJsonObject *object, const char *key)
{
  const char *text = mt_json_get_text_or_int (object, key, MT_MAX_TRAIT_VALUE);
  g_auto (GStrv) terms = g_regex_split_simple (" [+-] ", text != NULL ? text : "", 0, 0);

  for (char **term = terms; *term != NULL; term++)
    if (g_unichar_isalpha (g_utf8_get_char (*term)))
      mt_read_resolve (object, key, game->traits, *term);
  return g_intern_string (text != NULL ? text : "");
}

static void
read_weapon (MtGame *game, MtJsonObject *object, MtEntryDefinition *entry)
{
  const char *const *options = mt_read_ids (game, object, "with", game->dice.options);
  g_autofree char *joined = options != NULL ? g_strjoinv (",", (char **) options) : g_strdup ("");

  entry->pool = read_sum (game, object, "pool");
  entry->options = g_intern_string (joined);
  entry->damage = read_sum (game, object, "damage");
  entry->wound = mt_read_id (object, "wound", mt_game_get_damage_kinds (game));
}

static void
read_entry (MtGame *game, MtJsonObject *object)
{
  MtEntryDefinition *entry = mt_read_definition (object, game->library, sizeof *entry);

  mt_json_require_text (object, "kind");
  entry->kind =
      (MtEntryKind) (MT_ENTRY_CONDITION
                     + mt_json_get_choice (object, "kind", mt_entry_kind_ids + MT_ENTRY_CONDITION));
  entry->text = mt_read_text_or (object, "text", "");
  entry->effects = read_effects (game, object);
  entry->max_rating =
      mt_json_get_int (object, "max-rating", 1, MT_MAX_RATING,
                       mt_entry_effects_use_rating (entry->effects) ? MT_MAX_RATING : 0);
  read_weapon (game, mt_json_get_object (object, "roll"), entry);
  if (mt_json_has (object, "roll") && *entry->pool == '\0')
    mt_json_fault (object, "roll.pool", _ ("This key is missing."));
}

void
mt_read_library (MtGame *game, MtJsonObject *root)
{
  const GPtrArray *entries = mt_read_definitions (root, "library", MAX_ENTRIES);

  MT_EACH (MtJsonObject, object, entries)
    read_entry (game, object);
}
