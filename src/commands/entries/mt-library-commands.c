#include "commands/entries/mt-library-commands.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-dice-pool.h"
#include "campaign/values/mt-health.h"
#include "campaign/values/mt-library.h"
#include "roll/mt-roll-plan.h"

static const char *
clean_pool (MtChange *change, const MtCharacter *character, const char *typed)
{
  GError *error = NULL;
  g_autoptr (GArray) terms =
      mt_dice_pool_parse (change->campaign, character, typed != NULL ? typed : "", &error);
  g_autofree char *ids = terms != NULL ? mt_dice_pool_format_ids (terms) : NULL;

  if (terms == NULL)
    mt_change_take_error (change, &error);
  return g_intern_string (ids);
}

static void
clean_weapon (MtChange *change, const MtCharacter *character, MtEntryDefinition *definition)
{
  g_auto (GStrv) typed =
      g_strsplit (definition->options != NULL ? definition->options : "", ",", -1);
  g_autoptr (GPtrArray) options = mt_roll_options_look_up (change, (const char *const *) typed);
  g_autoptr (GString) ids = g_string_new (NULL);
  const MtWound *wound =
      definition->wound != NULL ? mt_health_look_up_wound (change, definition->wound) : NULL;

  for (guint i = 0; options != NULL && i < options->len; i++)
    mt_text_append_item (ids, ",", ((const MtRollOption *) options->pdata[i])->id);
  definition->pool = clean_pool (change, character, definition->pool);
  definition->options = g_intern_string (ids->str);
  definition->damage = clean_pool (change, character, definition->damage);
  definition->wound = wound != NULL ? wound->id : NULL;
  if (change->error == NULL && *definition->pool == '\0'
      && (*definition->damage != '\0' || *definition->options != '\0'))
    mt_change_fail (change, MT_ERROR_INPUT, _ ("A weapon needs a pool to roll."));
}

static gboolean
check_effects (MtChange *change, const MtEntryDefinition *definition)
{
  GError *error = NULL;

  if (!mt_entry_effects_are_valid (definition->effects))
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("An entry can have at most %d effects."),
                           MT_MAX_ENTRY_EFFECTS);
  return mt_entry_definition_check_effects (change->campaign, definition, &error)
         || mt_change_take_error (change, &error);
}

gboolean
mt_entry_definition_clean (MtChange *change, const MtCharacter *character,
                           MtEntryDefinition *definition)
{
  g_autoptr (MtCharacter) anyone = mt_character_new (MT_NOBODY, "");
  g_autofree char *label = mt_change_clean_name (change, definition->label);
  const char *text = definition->text != NULL ? definition->text : "";
  GError *error = NULL;

  if (label == NULL)
    return FALSE;
  if (!mt_text_check_prose (text, &error))
    return mt_change_take_error (change, &error);
  if (g_utf8_strlen (text, -1) > MT_MAX_ENTRY_TEXT_LENGTH)
    return mt_change_fail (change, MT_ERROR_INPUT,
                           _ ("An entry’s text holds at most %d characters."),
                           MT_MAX_ENTRY_TEXT_LENGTH);
  if (definition->kind == MT_ENTRY_BOOST)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("“%s” must be a condition, a merit or gear."),
                           label);
  if (definition->max_rating < 0 || definition->max_rating > MT_MAX_RATING)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("%s must be from 0 to %d, not “%d”."),
                           _ ("Rating"), MT_MAX_RATING, definition->max_rating);

  definition->label = g_intern_string (label);
  definition->text = g_intern_string (text);
  definition->effects = g_intern_string (definition->effects != NULL ? definition->effects : "");
  if (definition->max_rating == 0 && mt_entry_effects_use_rating (definition->effects))
    definition->max_rating = MT_MAX_RATING;
  clean_weapon (change, character != NULL ? character : anyone, definition);
  return change->error == NULL && check_effects (change, definition);
}

static void
remove_definition (GArray *library, const char *id)
{
  for (guint i = library->len; i-- > 0;)
    if (g_strcmp0 (g_array_index (library, MtEntryDefinition, i).id, id) == 0)
      g_array_remove_index (library, i);
}

gboolean
mt_command_define_entry (MtChange *change, const MtEntryDefinition *definition)
{
  GArray *library = change->campaign->library;
  MtEntryDefinition clean = *definition;
  g_autofree char *id = NULL;

  if (!mt_entry_definition_clean (change, NULL, &clean))
    return FALSE;
  id = mt_text_to_key (clean.label);
  remove_definition (library, clean.id);
  clean.id = g_intern_string (id);
  clean.file_label = NULL;
  remove_definition (library, clean.id);
  if (library->len >= MT_MAX_LIBRARY_ENTRIES)
    return mt_change_fail (change, MT_ERROR_INPUT,
                           _ ("A campaign’s library holds at most %d entries."),
                           MT_MAX_LIBRARY_ENTRIES);
  g_array_append_val (library, clean);
  mt_change_record (change, MT_EVENT_ENTRY_DEFINED, NULL, MT_TEXT ("name", clean.label));
  return TRUE;
}

gboolean
mt_command_undefine_entry (MtChange *change, const char *label)
{
  GError *error = NULL;
  const MtEntryDefinition *definition = mt_library_look_up (change->campaign, label, &error);

  if (definition == NULL)
    return mt_change_take_error (change, &error);
  if (!mt_entry_definition_is_own (definition))
    return mt_change_fail (change, MT_ERROR_INPUT,
                           _ ("“%s” belongs to the game and cannot be removed."),
                           definition->label);
  mt_change_record (change, MT_EVENT_ENTRY_UNDEFINED, NULL, MT_TEXT ("name", definition->label));
  remove_definition (change->campaign->library, definition->id);
  return TRUE;
}
