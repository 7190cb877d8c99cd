#include "campaign/mt-change.h"

#include <glib/gi18n.h>

#include "base/mt-text.h"
#include "campaign/values/mt-traits.h"

MtChange *
mt_change_new (const MtCampaign *campaign, GRand *rand)
{
  MtChange *change = g_new0 (MtChange, 1);

  change->before = mt_campaign_ref (campaign);
  change->campaign = mt_campaign_copy (campaign);
  change->rand = rand;
  change->events = g_ptr_array_new_with_free_func ((GDestroyNotify) mt_event_free);
  change->first_new_die = MT_NO_NEW_DICE;
  return change;
}

void
mt_change_free (MtChange *change)
{
  mt_campaign_unref (change->before);
  mt_campaign_unref (change->campaign);
  g_clear_error (&change->error);
  g_ptr_array_unref (change->events);
  g_clear_pointer (&change->portrait, g_bytes_unref);

  g_free (change);
}

gboolean
mt_change_fail (MtChange *change, MtError code, const char *format, ...)
{
  g_autofree char *message = NULL;
  g_autofree char *valid = NULL;
  va_list arguments;

  if (change->error != NULL && change->error->code <= (int) code)
    return FALSE;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  valid = g_utf8_make_valid (message, -1);
  g_clear_error (&change->error);
  change->error = g_error_new_literal (MT_ERROR, (int) code, valid);
  return FALSE;
}

gboolean
mt_change_take_error (MtChange *change, GError **error)
{
  mt_change_fail (change, (MtError) (*error)->code, "%s", (*error)->message);
  g_clear_error (error);
  return FALSE;
}

/* Returns a helper's result, and moves the helper's error into the change. */
static gpointer
or_fail (MtChange *change, gconstpointer result, GError **error)
{
  if (result == NULL)
    mt_change_take_error (change, error);
  return (gpointer) result;
}

gconstpointer
mt_change_look_up (MtChange *change, const GPtrArray *list, const char *typed,
                   const char *complaint)
{
  GError *error = NULL;

  return or_fail (change, mt_named_look_up (list, typed, complaint, &error), &error);
}

const MtTrait *
mt_change_look_up_trait (MtChange *change, const MtCharacter *character, const char *typed)
{
  GError *error = NULL;

  return or_fail (change, mt_traits_look_up (change->campaign, character, typed, &error), &error);
}

char *
mt_change_clean_line (MtChange *change, const char *text, int max_length)
{
  GError *error = NULL;

  return or_fail (change, mt_text_clean_line (text != NULL ? text : "", max_length, &error),
                  &error);
}

char *
mt_change_clean_name (MtChange *change, const char *text)
{
  GError *error = NULL;

  return or_fail (change, mt_text_clean_name (text, &error), &error);
}

MtCharacter *
mt_change_edit (MtChange *change, int id)
{
  MtCharacter *character = (MtCharacter *) mt_campaign_get_character (change->campaign, id);

  if (character == NULL)
    {
      mt_change_fail (change, MT_ERROR_INPUT, _ ("That character is no longer in the campaign."));
      return NULL;
    }
  if (character == mt_campaign_get_character (change->before, id))
    {
      character = mt_character_copy (character);
      mt_campaign_put_character (change->campaign, character);
    }
  return character;
}

MtRoll *
mt_change_edit_roll (MtChange *change)
{
  if (change->campaign->roll == change->before->roll)
    {
      mt_roll_unref (change->campaign->roll);
      change->campaign->roll = mt_roll_copy (change->before->roll);
    }
  return change->campaign->roll;
}

int
mt_change_take_id (MtChange *change)
{
  return ++change->campaign->last_id;
}

int
mt_change_get_stamp (MtChange *change)
{
  if (change->stamp == 0)
    change->stamp = mt_change_take_id (change);
  return change->stamp;
}

MtDiceSource *
mt_change_open_dice (MtChange *change, const char *faces)
{
  return faces != NULL ? mt_dice_source_new_typed (faces)
                       : mt_dice_source_new_random (change->rand);
}

gboolean
mt_change_close_dice (MtChange *change, MtDiceSource *source)
{
  GError *error = NULL;

  return mt_dice_source_finish (source, &error) || mt_change_take_error (change, &error);
}

MtEvent *
mt_change_record_args (MtChange *change, MtEventKind kind, const MtCharacter *character,
                       const MtEventArg *args)
{
  MtEvent *event = mt_event_new (kind, character != NULL ? character->id : MT_NOBODY);

  if (character != NULL)
    mt_event_add (event, MT_TEXT ("who", character->name));
  for (; args != NULL && args->key != NULL; args++)
    mt_event_add (event, *args);
  g_ptr_array_add (change->events, event);
  return event;
}

const MtUnit *
mt_change_look_up_unit (MtChange *change, const char *typed)
{
  return mt_change_look_up (change, change->campaign->game->units, typed,
                            _ ("This game’s clock has no “{typed}”. It has: {known}."));
}
