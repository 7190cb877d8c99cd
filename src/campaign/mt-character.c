#include "campaign/mt-character.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"

GHashTable *
mt_texts_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
}

const char *
mt_texts_get (GHashTable *texts, const char *id)
{
  const char *text = g_hash_table_lookup (texts, id);

  return text != NULL ? text : "";
}

void
mt_texts_set (GHashTable *texts, const char *id, const char *text)
{
  if (mt_text_is_empty (text))
    g_hash_table_remove (texts, id);
  else
    g_hash_table_insert (texts, (gpointer) g_intern_string (id), g_strdup (text));
}

static void
copy_text (gpointer id, gpointer text, gpointer texts)
{
  mt_texts_set (texts, id, text);
}

void
mt_texts_copy_into (GHashTable *texts, GHashTable *from)
{
  g_hash_table_foreach (from, copy_text, texts);
}

static void
boost_clear (gpointer boost)
{
  g_free (((MtBoost *) boost)->label);
}

static void
feature_clear (gpointer data)
{
  MtFeature *feature = data;

  g_free (feature->origin);
  g_free (feature->source);
  g_free (feature->name);
  g_free (feature->text);
}

MtCharacter *
mt_character_new (int id, const char *name)
{
  MtCharacter *character = g_rc_box_new0 (MtCharacter);

  character->id = id;
  mt_character_set_name (character, name);
  character->base = mt_int_map_new ();
  character->extra_traits = g_array_new (FALSE, FALSE, sizeof (MtTrait));
  character->details = mt_texts_new ();
  character->specialties = mt_texts_new ();
  character->features = g_array_new (FALSE, FALSE, sizeof (MtFeature));
  character->points = mt_int_map_new ();
  character->overflow = mt_int_map_new ();
  character->boosts = g_array_new (FALSE, FALSE, sizeof (MtBoost));
  character->limits = mt_int_map_new ();
  character->wear = mt_int_map_new ();
  character->stances = mt_int_map_new ();
  character->wounds = mt_int_map_new ();
  character->counters = mt_counters_new ();
  character->saved_rolls = mt_saved_rolls_new ();
  character->extended_actions = mt_extended_actions_new ();
  character->paid_spends = g_array_new (FALSE, FALSE, sizeof (MtPaidSpend));
  g_array_set_clear_func (character->features, feature_clear);
  g_array_set_clear_func (character->boosts, boost_clear);
  return character;
}

MtCharacter *
mt_character_ref (const MtCharacter *character)
{
  return g_rc_box_acquire ((MtCharacter *) character);
}

static void
character_clear (gpointer data)
{
  MtCharacter *character = data;

  g_free (character->name);
  g_free (character->folded_name);
  g_free (character->portrait);
  g_array_unref (character->base);
  g_array_unref (character->extra_traits);
  g_hash_table_unref (character->details);
  g_hash_table_unref (character->specialties);
  g_array_unref (character->features);
  g_array_unref (character->points);
  g_array_unref (character->overflow);
  g_array_unref (character->boosts);
  g_array_unref (character->limits);
  g_array_unref (character->wear);
  g_array_unref (character->stances);
  g_array_unref (character->wounds);
  g_array_unref (character->counters);
  g_array_unref (character->saved_rolls);
  g_array_unref (character->extended_actions);
  g_array_unref (character->paid_spends);
}

void
mt_character_unref (MtCharacter *character)
{
  g_rc_box_release_full (character, character_clear);
}

static void
append_all (GArray *array, const GArray *from)
{
  g_array_append_vals (array, from->data, from->len);
}

MtCharacter *
mt_character_copy_sheet (const MtCharacter *model, int id, const char *name)
{
  MtCharacter *copy = mt_character_new (id, name);

  copy->npc = model->npc;
  copy->portrait = g_strdup (model->portrait);
  append_all (copy->base, model->base);
  append_all (copy->extra_traits, model->extra_traits);
  mt_texts_copy_into (copy->details, model->details);
  mt_texts_copy_into (copy->specialties, model->specialties);
  MT_EACH_IN_ARRAY (const MtFeature, feature, model->features)
    mt_character_insert_feature (copy, copy->features->len, feature);
  MT_EACH_IN_ARRAY (const MtSavedRoll, roll, model->saved_rolls)
    mt_saved_rolls_put (copy->saved_rolls, roll);
  MT_EACH_IN_ARRAY (const MtCounter, counter, model->counters)
    mt_counters_put (copy->counters, &(MtCounter){ counter->id, counter->name, counter->max, 0,
                                                   counter->unit, counter->rests });
  return copy;
}

MtCharacter *
mt_character_copy (const MtCharacter *character)
{
  MtCharacter *copy = mt_character_copy_sheet (character, character->id, character->name);

  copy->archived = character->archived;
  copy->receipt = character->receipt;
  copy->throwaway = character->throwaway;
  copy->spent_this_turn = character->spent_this_turn;
  copy->damage = character->damage;
  copy->temporary_health = character->temporary_health;
  append_all (copy->wounds, character->wounds);
  append_all (copy->stances, character->stances);
  append_all (copy->points, character->points);
  append_all (copy->overflow, character->overflow);
  append_all (copy->limits, character->limits);
  append_all (copy->wear, character->wear);
  append_all (copy->paid_spends, character->paid_spends);
  MT_EACH_IN_ARRAY (const MtBoost, boost, character->boosts)
    mt_character_add_boost (copy, boost);
  MT_EACH_IN_ARRAY (const MtCounter, counter, character->counters)
    mt_counters_put (copy->counters, counter);
  MT_EACH_IN_ARRAY (const MtExtendedAction, extended_action, character->extended_actions)
    mt_extended_actions_put (copy->extended_actions, extended_action);
  return copy;
}

void
mt_character_set_name (MtCharacter *character, const char *name)
{
  g_free (character->name);
  g_free (character->folded_name);
  character->name = g_strdup (name);
  character->folded_name = mt_text_fold (name);
}

static int
compare_keys (gconstpointer a, gconstpointer b, gpointer keys)
{
  return strcmp (g_hash_table_lookup (keys, *(const MtCharacter *const *) a),
                 g_hash_table_lookup (keys, *(const MtCharacter *const *) b));
}

char *
mt_character_make_sort_key (const MtCharacter *character)
{
  return g_utf8_collate_key_for_filename (character->folded_name, -1);
}

void
mt_characters_sort (GPtrArray *characters)
{
  g_autoptr (GHashTable) keys = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  MT_EACH (MtCharacter, character, characters)
    g_hash_table_insert (keys, character, mt_character_make_sort_key (character));
  g_ptr_array_sort_with_data (characters, compare_keys, keys);
}

void
mt_character_add_boost (MtCharacter *character, const MtBoost *boost)
{
  MtBoost copy = *boost;

  copy.label = g_strdup (boost->label);
  g_array_append_val (character->boosts, copy);
}

void
mt_character_insert_feature (MtCharacter *character, guint place, const MtFeature *feature)
{
  MtFeature copy = *feature;

  copy.origin = g_strdup (feature->origin);
  copy.source = g_strdup (feature->source);
  copy.name = g_strdup (feature->name);
  copy.text = g_strdup (feature->text);
  g_array_insert_val (character->features, place, copy);
}

const MtFeature *
mt_character_find_feature (const MtCharacter *character, int id)
{
  MT_EACH_IN_ARRAY (const MtFeature, feature, character->features)
    if (feature->id == id)
      return feature;
  return NULL;
}

const char *
mt_feature_get_label (const MtFeature *feature)
{
  return *feature->name != '\0' ? feature->name : feature->origin;
}

char *
mt_feature_describe_cost (const MtFeature *feature)
{
  return g_strdup_printf (feature->takes_action ? ngettext (
                              "%d point and an action", "%d points and an action", feature->cost)
                                                : ngettext ("%d point", "%d points", feature->cost),
                          feature->cost);
}
