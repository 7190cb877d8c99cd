#include "import/mt-example.h"

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-library.h"
#include "commands/entries/mt-boosts.h"
#include "commands/entries/mt-entry-commands.h"
#include "commands/sheet/mt-awards.h"
#include "commands/sheet/mt-counters.h"
#include "commands/sheet/mt-extra-traits.h"
#include "commands/sheet/mt-point-commands.h"
#include "commands/sheet/mt-roll-templates.h"
#include "commands/sheet/mt-roster-commands.h"
#include "commands/sheet/mt-sheet-commands.h"
#include "house-rules/mt-addition-commands.h"
#include "json/mt-json.h"

typedef struct
{
  MtChange *change;
  gboolean translates;
  GHashTable *labels; /* of the extra traits and details, by their ids in the file */
} Loading;

typedef gboolean (*SetText) (MtChange *change, int id, const char *key, const char *text);

/* po/extract-words.py lists for translators what is passed here. */
static char *
translate (const MtGame *game, gboolean translates, const char *text)
{
  g_autofree char *context = g_strconcat (game->id, ": example", NULL);

  return (char *) (translates ? g_dpgettext2 (NULL, context, text) : text);
}

static char *
words (const Loading *loading, const char *text)
{
  return translate (loading->change->campaign->game, loading->translates, text);
}

/* The id of an extra trait or detail follows its label into the user's language. */
static const char *
find_label (const Loading *loading, const char *id)
{
  const char *label = g_hash_table_lookup (loading->labels, id);

  return label != NULL ? label : id;
}

static MtJson *
open_example (const MtGame *game, GError **error)
{
  g_autofree char *path = g_strdup_printf ("/org/mettle/Mettle/examples/%s.json", game->id);

  return mt_json_parse_resource (path, error);
}

char *
mt_example_get_name (const MtGame *game, gboolean translates)
{
  /* A user's game may have the id of a shipped one. */
  g_autoptr (MtJson) json = game->source.file == NULL ? open_example (game, NULL) : NULL;

  return json != NULL ? g_strdup (
             translate (game, translates, mt_json_require_text (mt_json_get_root (json), "name")))
                      : NULL;
}

static void
load_texts (const Loading *loading, int id, MtJsonObject *texts, SetText set)
{
  for (const char *const *key = mt_json_get_keys (texts); *key != NULL; key++)
    set (loading->change, id, find_label (loading, *key),
         words (loading, mt_json_require_text (texts, *key)));
}

static void
load_extra_traits (const Loading *loading, int id, MtJsonObject *owner)
{
  MtJsonObject *traits = mt_json_get_object (owner, "extra-traits");

  for (const char *const *key = mt_json_get_keys (traits); *key != NULL; key++)
    {
      mt_command_add_trait (loading->change, id, words (loading, *key),
                            mt_json_require_text (traits, *key));
      g_hash_table_insert (loading->labels, mt_text_to_id (*key), words (loading, *key));
    }
}

static void
load_own_details (const Loading *loading, MtGameCatalog *catalog, MtJsonObject *root)
{
  const GPtrArray *details = mt_json_get_children (root, "own-details");

  MT_EACH (MtJsonObject, detail, details)
    g_hash_table_insert (
        loading->labels, mt_text_to_id (mt_json_get_name (detail)),
        (gpointer) mt_command_make_addition (loading->change, catalog, MT_ADDITION_DETAIL,
                                             words (loading, mt_json_get_name (detail))));
}

/* Each key is an id in the game's library, and its value a rating or 0. */
static void
load_entries (const Loading *loading, int id, MtJsonObject *entries)
{
  for (const char *const *key = mt_json_get_keys (entries); *key != NULL; key++)
    {
      const int rating = mt_json_require_int (entries, *key, 0, MT_MAX_RATING);
      GError *error = NULL;
      const MtEntryDefinition *definition =
          mt_library_look_up (loading->change->campaign, *key, &error);

      if (definition != NULL)
        mt_command_give_entry (loading->change, id, definition, rating, (MtEntryLength){ NULL });
      else
        mt_change_take_error (loading->change, &error);
    }
}

static void
load_award (const Loading *loading, int id, MtJsonObject *character, const char *key,
            gboolean beats)
{
  const int amount = mt_json_get_int (character, key, 0, MT_MAX_AWARD, 0);

  if (amount > 0)
    mt_command_award (loading->change, id, &(MtAward){ amount, beats });
}

static void
load_feature (const Loading *loading, int id, MtJsonObject *object)
{
  const MtFeature feature = {
    .origin = words (loading, mt_json_get_name (object)),
    .source = words (loading, mt_json_require_text (object, "source")),
    .name = words (loading, mt_json_require_text (object, "name")),
    .text = words (loading, mt_json_require_text (object, "text")),
    .cost = mt_json_get_int (object, "cost", 0, MT_MAX_POINTS, 1),
    .takes_action = mt_json_get_flag (object, "takes-action"),
  };

  mt_command_put_feature (loading->change, id, &feature);
}

static void
load_boost (const Loading *loading, int id, MtJsonObject *object)
{
  const MtEntryEffect effect = {
    MT_ENTRY_EFFECT_ADD,
    find_label (loading, mt_json_require_text (object, "trait")),
    mt_json_get_text_or_int (object, "add", MT_MAX_TRAIT_VALUE),
  };
  const MtEntryLength length = { mt_json_get_text (object, "unit", NULL),
                                 mt_json_get_int (object, "length", 1, MT_MAX_ENTRY_LENGTH, 1) };

  mt_command_boost (
      loading->change, id,
      &(MtBoostRequest){ &effect, length, words (loading, mt_json_get_name (object)) });
}

static void
load_saved_roll (const Loading *loading, int id, MtJsonObject *object)
{
  const MtSavedRoll roll = {
    .roll_template = { .name = words (loading, mt_json_get_name (object)),
                       .pool = (char *) mt_json_require_text (object, "pool"),
                       .options = mt_json_get_text (object, "with", "") },
    .damage = (char *) mt_json_get_text (object, "damage", ""),
    .wound = mt_json_get_text (object, "wound", NULL),
    .forcing = mt_json_get_choice (object, "forces", mt_forcing_ids),
  };

  mt_command_save_roll (loading->change, id, &roll);
}

static void
load_counter (const Loading *loading, int id, MtJsonObject *object)
{
  const MtCounter counter = { .name = words (loading, mt_json_get_name (object)),
                              .max = (char *) mt_json_require_text (object, "max"),
                              .rests = TRUE };

  mt_command_put_counter (loading->change, id, &counter);
}

static void
load_character (const Loading *loading, MtJsonObject *object)
{
  const int id =
      mt_command_add_character (loading->change, words (loading, mt_json_get_name (object)),
                                mt_json_get_flag (object, "npc"));
  MtJsonObject *traits = mt_json_get_object (object, "traits");
  MtJsonObject *points = mt_json_get_object (object, "points");
  const GPtrArray *features = mt_json_get_children (object, "features");
  const GPtrArray *boosts = mt_json_get_children (object, "boosts");
  const GPtrArray *rolls = mt_json_get_children (object, "saved-rolls");
  const GPtrArray *counters = mt_json_get_children (object, "counters");

  load_extra_traits (loading, id, object);
  for (const char *const *key = mt_json_get_keys (traits); *key != NULL; key++)
    mt_command_set_traits (
        loading->change, id,
        &(MtAssignment){ find_label (loading, *key),
                         mt_json_require_int (traits, *key, 0, MT_MAX_TRAIT_VALUE) },
        1);
  load_texts (loading, id, mt_json_get_object (object, "details"), mt_command_set_detail);
  load_texts (loading, id, mt_json_get_object (object, "specialties"), mt_command_set_specialties);
  MT_EACH (MtJsonObject, feature, features)
    load_feature (loading, id, feature);
  MT_EACH (MtJsonObject, roll, rolls)
    load_saved_roll (loading, id, roll);
  MT_EACH (MtJsonObject, counter, counters)
    load_counter (loading, id, counter);
  MT_EACH (MtJsonObject, boost, boosts)
    load_boost (loading, id, boost);
  load_entries (loading, id, mt_json_get_object (object, "entries"));
  load_award (loading, id, object, "experience", FALSE);
  load_award (loading, id, object, "beats", TRUE);

  MT_EACH (const MtPointPool, pool, loading->change->campaign->game->pools)
    if (mt_json_has (points, pool->id))
      mt_command_correct_points (loading->change, id, pool,
                                 mt_json_require_int (points, pool->id, 0, MT_MAX_POINTS));
}

/* Of the commands that set the example up, only the boosts are worth a line in the history. */
static void
trim_events (MtChange *change, guint first)
{
  for (guint i = change->events->len; i-- > first;)
    {
      const MtEventKind kind = ((const MtEvent *) g_ptr_array_index (change->events, i))->kind;

      if (kind != MT_EVENT_BOOSTED && kind != MT_EVENT_POINTS_LENT)
        g_ptr_array_remove_index (change->events, i);
    }
}

gboolean
mt_command_load_example (MtChange *change, MtGameCatalog *catalog, gboolean translates)
{
  g_autoptr (GHashTable) labels = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const Loading loading = { change, translates, labels };
  GError *error = NULL;
  g_autoptr (MtJson) json = open_example (change->campaign->game, &error);
  const guint first_event = change->events->len;
  const GPtrArray *characters = NULL;
  MtJsonObject *root = NULL;

  if (json == NULL)
    return mt_change_take_error (change, &error);

  root = mt_json_get_root (json);
  mt_json_require_text (root, "name");
  load_own_details (&loading, catalog, root);
  load_extra_traits (&loading, MT_NOBODY, root);
  characters = mt_json_get_children (root, "characters");
  MT_EACH (MtJsonObject, character, characters)
    load_character (&loading, character);
  trim_events (change, first_event);

  return mt_json_finish (json, &error) ? change->error == NULL
                                       : mt_change_take_error (change, &error);
}
