#include "commands/entries/mt-entry-commands.h"

#include <glib/gi18n.h>

#include "base/mt-text.h"
#include "campaign/values/mt-library.h"
#include "commands/entries/mt-entry-changes.h"
#include "commands/entries/mt-library-commands.h"
#include "commands/sheet/mt-awards.h"
#include "commands/sheet/mt-item-commands.h"
#include "commands/sheet/mt-roll-templates.h"

/* Finds an entry on a sheet that is safe to write to. NULL fails the change. */
static const MtEntry *
look_up (MtChange *change, int id, int entry_id, MtCharacter **character)
{
  *character = mt_change_edit (change, id);
  return *character != NULL ? mt_item_look_up (change, (*character)->entries, entry_id) : NULL;
}

static gboolean
check_rating (MtChange *change, const MtEntryDefinition *definition, int rating)
{
  const int least = definition->max_rating > 0 && mt_entry_effects_use_rating (definition->effects);
  const int most = definition->max_rating > 0 ? definition->max_rating : MT_MAX_RATING;

  /* A merit of the game may still note its dots. */
  if (rating > 0 && definition->max_rating == 0 && definition->kind == MT_ENTRY_CONDITION
      && !mt_entry_definition_is_own (definition))
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("“%s” has no rating."), definition->label);
  return (rating >= least && rating <= most)
         || mt_change_fail (change, MT_ERROR_INPUT, _ ("%s must be from %d to %d, not “%d”."),
                            definition->label, least, most, rating);
}

/* Has the saved roll of the entry with @entry_id match @definition. The history speaks only of the
 * entry. */
static gboolean
put_roll (MtChange *change, MtCharacter *character, int entry_id,
          const MtEntryDefinition *definition)
{
  const MtSavedRoll *earlier = mt_character_find_gear_roll (character, entry_id);
  const guint events = change->events->len;
  MtSavedRoll roll = earlier != NULL ? *earlier : (MtSavedRoll){ .gear = entry_id };

  if (mt_text_is_empty (definition->pool))
    {
      mt_items_remove (character->saved_rolls, roll.roll_template.id);
      return TRUE;
    }
  roll.roll_template.name = (char *) definition->label;
  roll.roll_template.pool = (char *) definition->pool;
  roll.roll_template.options = definition->options;
  roll.damage = (char *) definition->damage;
  roll.wound = definition->wound;
  if (mt_command_save_roll (change, character->id, &roll) == 0)
    return FALSE;
  g_ptr_array_set_size (change->events, (int) events);
  return TRUE;
}

int
mt_command_give_entry (MtChange *change, int id, const MtEntryDefinition *definition, int rating,
                       MtEntryLength length)
{
  MtCharacter *character = mt_change_edit (change, id);
  const MtEntry *held = NULL;
  MtEntry entry = {
    .label = (char *) (definition->file_label != NULL ? definition->file_label : definition->label),
    .kind = definition->kind,
    .source = definition->id,
    .text = definition->text,
    .effects = definition->effects,
    .rating = definition->max_rating > 0,
  };

  if (character == NULL)
    return 0;
  held = mt_entries_find_named (character->entries, definition->label, change->campaign->game);
  if (held != NULL)
    entry = *held;
  else
    entry.id = mt_change_take_id (change);
  entry.on = TRUE;
  if (rating != 0)
    entry.rating = rating;
  if ((rating != 0 && !check_rating (change, definition, rating))
      || !mt_entry_set_length (change, &entry, length)
      || !mt_entry_put (change, character, &entry, MT_ENTRY_GIVEN)
      || (held == NULL && !put_roll (change, character, entry.id, definition)))
    return 0;
  return entry.id;
}

gboolean
mt_command_edit_entry (MtChange *change, int id, int entry_id, const MtEntryDefinition *definition,
                       const MtEntryLength *length)
{
  const MtGame *game = change->campaign->game;
  MtCharacter *character = NULL;
  const MtEntry *held = look_up (change, id, entry_id, &character);
  MtEntryDefinition clean = *definition;
  const MtEntry *namesake = NULL;
  MtEntry entry;

  if (held == NULL || !mt_entry_definition_clean (change, character, &clean))
    return FALSE;
  namesake = mt_entries_find_named (character->entries, clean.label, game);
  if (namesake != NULL && namesake != held)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("“%s” already names something on the sheet."),
                           clean.label);

  entry = *held;
  if (!g_str_equal (clean.label, mt_entry_get_label (held, game)))
    entry.label = (char *) clean.label;
  entry.kind = clean.kind;
  entry.text = clean.text;
  entry.effects = clean.effects;
  entry.rating = clean.max_rating > 0 ? CLAMP (entry.rating, 1, clean.max_rating) : 0;
  return (length == NULL || mt_entry_set_length (change, &entry, *length))
         && mt_entry_put (change, character, &entry, MT_ENTRY_EDITED)
         && put_roll (change, character, entry_id, &clean);
}

gboolean
mt_command_rate_entry (MtChange *change, int id, int entry_id, int rating)
{
  MtCharacter *character = NULL;
  const MtEntry *held = look_up (change, id, entry_id, &character);
  MtEntryDefinition definition;
  MtEntry entry;

  if (held == NULL || held->rating == rating)
    return held != NULL;
  if (held->kind == MT_ENTRY_BOOST)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("A boost has no rating."));
  definition = mt_entry_get_definition (change->campaign, character, held);
  entry = *held;
  entry.rating = rating;
  return check_rating (change, &definition, rating)
         && mt_entry_put (change, character, &entry, MT_ENTRY_EDITED);
}

gboolean
mt_command_switch_entry (MtChange *change, int id, int entry_id, gboolean on)
{
  MtCharacter *character = NULL;
  const MtEntry *held = look_up (change, id, entry_id, &character);
  MtEntry entry;

  if (held == NULL || held->on == on)
    return held != NULL;
  entry = *held;
  entry.on = on;
  return mt_entry_put (change, character, &entry, MT_ENTRY_SWITCHED);
}

static gboolean
has_id (const MtEntry *entry, const MtCharacter *character, gconstpointer id)
{
  return entry->id == GPOINTER_TO_INT (id);
}

gboolean
mt_command_remove_entry (MtChange *change, int id, int entry_id)
{
  MtCharacter *character = NULL;

  return look_up (change, id, entry_id, &character) != NULL
         && mt_entries_remove (change, character, MT_ENTRY_REMOVED, has_id,
                               GINT_TO_POINTER (entry_id));
}

gboolean
mt_command_resolve_entry (MtChange *change, int id, int entry_id)
{
  MtCharacter *character = NULL;
  const MtEntry *entry = look_up (change, id, entry_id, &character);
  MtNamed reason;

  if (entry == NULL)
    return FALSE;
  if (entry->kind != MT_ENTRY_CONDITION)
    return mt_change_fail (change, MT_ERROR_NOT_APPLICABLE,
                           _ ("Only a condition can be resolved, and “%s” is none."),
                           mt_entry_get_label (entry, change->campaign->game));
  reason = (MtNamed){ entry->source, .file_label = g_intern_string (entry->label) };
  mt_entries_remove (change, character, MT_ENTRY_RESOLVED, has_id, GINT_TO_POINTER (entry_id));
  return mt_award_beat (change, id, &reason, NULL);
}
