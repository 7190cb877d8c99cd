#include "commands/sheet/mt-sheet-commands.h"

#include <glib/gi18n.h>

#include "base/mt-text.h"
#include "campaign/values/mt-health.h"
#include "campaign/values/mt-points.h"
#include "campaign/values/mt-traits.h"

#define EXCERPT_LENGTH 60

static gboolean
assign (MtChange *change, MtCharacter *character, const MtAssignment *assignment)
{
  const MtTrait *trait = mt_change_look_up_trait (change, character, assignment->trait);
  MtEventKind kind = MT_EVENT_TRAIT_SET;
  MtEvent *event = NULL;
  int before = 0;

  if (trait == NULL)
    return FALSE;

  before = mt_trait_get_base (change->campaign, character, trait);
  if (assignment->value == MT_DERIVED && trait->formula != NULL)
    {
      if (!mt_trait_is_overridden (character, trait))
        return TRUE;
      mt_int_map_remove (character->base, trait->id);
      kind = MT_EVENT_TRAIT_DERIVED;
    }
  else if (assignment->value < trait->minimum || assignment->value > trait->ceiling)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("%s must be from %d to %d, not “%d”."),
                           trait->label, trait->minimum, trait->ceiling, assignment->value);
  else
    {
      if (assignment->value == before
          && (trait->formula == NULL || mt_trait_is_overridden (character, trait)))
        return TRUE;
      mt_int_map_set (character->base, trait->id, assignment->value);
      if (trait->formula != NULL)
        kind = MT_EVENT_TRAIT_OVERRIDDEN;
    }

  event = mt_change_record (
      change, kind, character, MT_NUMBER ("before", before),
      MT_NUMBER ("after", mt_trait_get_base (change->campaign, character, trait)));
  mt_trait_add_to_event (trait, change->campaign->game, event);
  return TRUE;
}

gboolean
mt_command_set_traits (MtChange *change, int id, const MtAssignment *assignments, guint count)
{
  MtCharacter *character = mt_change_edit (change, id);
  g_autoptr (MtCharacter) earlier = NULL;

  if (character == NULL)
    return FALSE;

  earlier = mt_character_copy (character);
  for (guint i = 0; i < count; i++)
    if (!assign (change, character, &assignments[i]))
      return FALSE;
  mt_points_follow_edit (change, character, earlier);
  mt_health_fit (change, character);
  return TRUE;
}

/* The start of a text, so that the history does not hold every draft of the notes. */
static char *
excerpt (const char *text)
{
  g_autofree char *line = mt_text_clean_line (text, G_MAXINT, NULL);
  g_autofree char *start = NULL;

  if (g_utf8_strlen (line, -1) <= EXCERPT_LENGTH)
    return g_steal_pointer (&line);
  start = g_utf8_substring (line, 0, EXCERPT_LENGTH);
  return g_strconcat (start, "…", NULL);
}

/* Sets a text in @texts. Returns the event, or NULL if the text is unchanged. */
static MtEvent *
edit_text (MtChange *change, MtEventKind kind, const MtCharacter *character, GHashTable *texts,
           const char *key, const char *text)
{
  g_autofree char *before = excerpt (mt_texts_get (texts, key));
  g_autofree char *after = excerpt (text);

  if (g_str_equal (mt_texts_get (texts, key), text))
    return NULL;

  mt_texts_set (texts, key, text);

  return mt_change_record (change, kind, character, MT_TEXT ("before", before),
                           MT_TEXT ("after", after));
}

gboolean
mt_command_set_detail (MtChange *change, int id, const char *detail, const char *text)
{
  MtCharacter *character = mt_change_edit (change, id);
  g_autofree char *clean = NULL;
  GError *error = NULL;
  MtEvent *event = NULL;

  if (!g_str_equal (detail, MT_DETAIL_NOTES))
    clean = mt_change_clean_line (change, text, MT_MAX_LINE_LENGTH);
  else if (mt_text_check_prose (text, &error))
    clean = g_strdup (text);
  else
    return mt_change_take_error (change, &error);

  if (!g_str_equal (detail, MT_DETAIL_NOTES) && !g_str_equal (detail, MT_DETAIL_CONCEPT)
      && !g_str_equal (detail, MT_DETAIL_TAGS)
      && mt_named_find (change->campaign->game->details, detail) == NULL)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("A sheet in this game has no “%s”."), detail);
  if (character == NULL || clean == NULL)
    return FALSE;

  event = edit_text (change, MT_EVENT_DETAIL_EDITED, character, character->details, detail, clean);
  if (event != NULL)
    mt_event_add (event, MT_TEXT ("detail", detail));
  return TRUE;
}

gboolean
mt_command_set_specialties (MtChange *change, int id, const char *trait, const char *text)
{
  MtCharacter *character = mt_change_edit (change, id);
  g_autofree char *clean = mt_change_clean_line (change, text, MT_MAX_LINE_LENGTH);
  const MtTrait *found = mt_change_look_up_trait (change, character, trait);
  MtEvent *event = NULL;

  if (character == NULL || clean == NULL || found == NULL)
    return FALSE;
  if (found->group == NULL || !found->group->specialties)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("“%s” takes no specialties."), found->label);

  event = edit_text (change, MT_EVENT_SPECIALTY_EDITED, character, character->specialties,
                     found->id, clean);
  if (event != NULL)
    mt_trait_add_to_event (found, change->campaign->game, event);
  return TRUE;
}

gboolean
mt_command_add_specialty (MtChange *change, int id, const char *trait, const char *name)
{
  const MtCharacter *character = mt_change_edit (change, id);
  GError *error = NULL;
  const MtTrait *found =
      character != NULL ? mt_traits_look_up (change->campaign, character, trait, &error) : NULL;
  g_autofree char *clean = found != NULL ? mt_change_clean_name (change, name) : NULL;
  g_autoptr (GString) all = NULL;

  if (error != NULL)
    return mt_change_take_error (change, &error);
  if (clean == NULL)
    return FALSE;
  all = g_string_new (mt_texts_get (character->specialties, found->id));
  mt_text_append_item (all, ", ", clean);
  return mt_command_set_specialties (change, id, found->id, all->str);
}

gboolean
mt_command_set_portrait (MtChange *change, int id, GBytes *image)
{
  MtCharacter *character = mt_change_edit (change, id);
  g_autofree char *hash =
      image != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, image) : NULL;

  if (character == NULL)
    return FALSE;
  if (g_strcmp0 (hash, character->portrait) == 0)
    return TRUE;

  g_free (character->portrait);
  character->portrait = g_steal_pointer (&hash);
  g_clear_pointer (&change->portrait, g_bytes_unref);
  change->portrait = image != NULL ? g_bytes_ref (image) : NULL;
  mt_change_record_args (change, MT_EVENT_PORTRAIT_CHANGED, character, NULL);
  return TRUE;
}

/* Finds the feature's position, or fails the change. */
static gboolean
locate_feature (MtChange *change, const MtCharacter *character, int id, guint *place)
{
  const MtFeature *feature = mt_character_find_feature (character, id);

  if (feature == NULL)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("That feature is no longer on the sheet."));
  *place = (guint) (feature - &g_array_index (character->features, MtFeature, 0));
  return TRUE;
}

static gboolean
features_equal (const MtFeature *a, const MtFeature *b)
{
  return g_str_equal (a->origin, b->origin) && g_str_equal (a->source, b->source)
         && g_str_equal (a->name, b->name) && g_str_equal (a->text, b->text) && a->cost == b->cost
         && a->takes_action == b->takes_action;
}

gboolean
mt_command_put_feature (MtChange *change, int id, const MtFeature *feature)
{
  MtCharacter *character = mt_change_edit (change, id);
  g_autofree char *origin = mt_change_clean_name (change, feature->origin);
  g_autofree char *source = mt_change_clean_line (change, feature->source, MT_MAX_LINE_LENGTH);
  g_autofree char *name = mt_change_clean_line (change, feature->name, MT_MAX_NAME_LENGTH);
  g_autofree char *text = g_strdup (feature->text != NULL ? feature->text : "");
  MtFeature clean = {
    feature->id, origin, source, name, text, feature->cost, feature->takes_action
  };
  GError *error = NULL;
  guint place = 0;

  if (character == NULL || origin == NULL || source == NULL || name == NULL)
    return FALSE;
  if (!mt_text_check_prose (text, &error))
    return mt_change_take_error (change, &error);
  if (change->campaign->game->features.label == NULL)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("A sheet in this game has no “%s”."), origin);
  if (clean.cost < 0 || clean.cost > MT_MAX_POINTS)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("A cost must be from 0 to %d, not “%d”."),
                           MT_MAX_POINTS, clean.cost);

  if (feature->id == 0)
    {
      place = character->features->len;
      if (place >= MT_MAX_FEATURES)
        return mt_change_fail (change, MT_ERROR_INPUT,
                               _ ("A character can have at most %d features."), MT_MAX_FEATURES);
      clean.id = mt_change_take_id (change);
    }
  else
    {
      if (!locate_feature (change, character, feature->id, &place))
        return FALSE;
      if (features_equal (&clean, &g_array_index (character->features, MtFeature, place)))
        return TRUE;
      g_array_remove_index (character->features, place);
    }

  mt_character_insert_feature (character, place, &clean);
  mt_change_record (change, feature->id == 0 ? MT_EVENT_FEATURE_ADDED : MT_EVENT_FEATURE_EDITED,
                    character, MT_TEXT ("name", origin));
  return TRUE;
}

gboolean
mt_command_remove_feature (MtChange *change, int id, int feature_id)
{
  MtCharacter *character = mt_change_edit (change, id);
  guint place = 0;

  if (character == NULL || !locate_feature (change, character, feature_id, &place))
    return FALSE;

  mt_change_record (change, MT_EVENT_FEATURE_REMOVED, character,
                    MT_TEXT ("name", g_array_index (character->features, MtFeature, place).origin));
  g_array_remove_index (character->features, place);
  return TRUE;
}
