#include "commands/sheet/mt-health-commands.h"

#include <glib/gi18n.h>

#include "campaign/values/mt-health.h"
#include "commands/entries/mt-concentration.h"
#include "commands/sheet/mt-dying.h"

/* Returns the character if the game has health and @amount is valid. Otherwise fails the change and
 * returns NULL. */
static MtCharacter *
edit_for_health_change (MtChange *change, int id, int amount)
{
  const MtGame *game = change->campaign->game;

  if (game->health.max == NULL)
    mt_change_fail (change, MT_ERROR_INPUT, _ ("“%s” keeps no health."), game->label);
  else if (amount < 0 || amount > MT_MAX_TRAIT_VALUE)
    mt_change_fail (change, MT_ERROR_INPUT, _ ("An amount must be from 0 to %d, not “%d”."),
                    MT_MAX_TRAIT_VALUE, amount);
  else
    return mt_change_edit (change, id);
  return NULL;
}

static MtEvent *
record_health_event (MtChange *change, MtEventKind kind, const MtCharacter *character, MtHealth was,
                     int amount)
{
  const MtHealth now = mt_health_get (change->campaign, character);
  MtEvent *event = mt_change_record (
      change, kind, character, MT_TEXT ("trait", change->campaign->game->health.max->id),
      MT_NUMBER ("n", amount), MT_NUMBER ("before", was.current), MT_NUMBER ("after", now.current));

  if (now.out && !was.out)
    mt_change_record_args (change, MT_EVENT_OUT, character, NULL);
  return event;
}

static void
lose_points (MtChange *change, MtCharacter *character, const MtWound *type, const MtHurt *hurt)
{
  const MtHealth was = mt_health_get (change->campaign, character);
  const char *type_id = type != NULL ? type->id : NULL;
  const int amount = mt_affinities_apply (character, type_id, hurt->amount);
  const int absorbed = MIN (amount, was.temporary);

  if (amount != hurt->amount)
    mt_change_record (change, MT_EVENT_DAMAGE_ADJUSTED, character, MT_TEXT ("wound", type_id),
                      MT_NUMBER ("before", hurt->amount), MT_NUMBER ("after", amount));
  if (amount == 0)
    return;
  character->temporary_health = was.temporary - absorbed;
  character->damage += MIN (amount - absorbed, was.current);
  mt_event_add (record_health_event (change, type != NULL ? MT_EVENT_WOUNDED : MT_EVENT_DAMAGED,
                                     character, was, amount),
                MT_TEXT ("wound", type_id));
  mt_dying_follow_damage (change, character, &was, amount - absorbed, hurt->critical);
  mt_concentration_follow_damage (change, character->id, amount);
}

gboolean
mt_command_damage (MtChange *change, int id, int amount, const char *wound)
{
  return mt_command_hurt (change, id, &(MtHurt){ amount, wound });
}

gboolean
mt_command_hurt (MtChange *change, int id, const MtHurt *hurt)
{
  const int amount = hurt->amount;
  const char *wound = hurt->wound;
  const MtGame *game = change->campaign->game;
  MtCharacter *character = edit_for_health_change (change, id, amount);
  const MtWound *kind = wound != NULL ? mt_health_look_up_wound (change, wound) : NULL;
  guint place = 0;
  MtHealth was;

  if (character == NULL || (wound != NULL && kind == NULL))
    return FALSE;
  if (amount == 0)
    return TRUE;

  was = mt_health_get (change->campaign, character);
  if (game->health.wounds->len == 0)
    {
      lose_points (change, character, kind, hurt);
      return TRUE;
    }

  g_ptr_array_find (game->health.wounds, kind, &place);
  for (int i = 0; i < amount; i++)
    mt_health_take_wound (game, character, was.max, place);
  mt_event_add (record_health_event (change, MT_EVENT_WOUNDED, character, was, amount),
                MT_TEXT ("wound", mt_health_get_wound_id (game, place)));
  return TRUE;
}

gboolean
mt_command_heal (MtChange *change, int id, int amount)
{
  const MtGame *game = change->campaign->game;
  MtCharacter *character = edit_for_health_change (change, id, amount);
  MtHealth was;

  if (character == NULL)
    return FALSE;

  was = mt_health_get (change->campaign, character);
  amount = MIN (amount, was.max - was.current);
  if (amount == 0)
    return TRUE;

  character->death_successes = character->death_failures = 0;
  if (game->health.wounds->len == 0)
    character->damage = was.max - was.current - amount;
  else
    for (int i = 0; i < amount; i++)
      mt_int_map_add (character->wounds,
                      mt_health_get_wound_id (game, mt_health_find_lightest (game, character)), -1);
  record_health_event (change, MT_EVENT_HEALED, character, was, amount);
  return TRUE;
}

gboolean
mt_command_clear_health_box (MtChange *change, int id, int box)
{
  const MtGame *game = change->campaign->game;
  MtCharacter *character = edit_for_health_change (change, id, box);
  const int wound = character != NULL ? mt_health_get_box (game, character, box) : -1;
  MtHealth was;

  if (wound < 0)
    return character != NULL;
  was = mt_health_get (change->campaign, character);
  mt_int_map_add (character->wounds, mt_health_get_wound_id (game, wound), -1);
  record_health_event (change, MT_EVENT_HEALED, character, was, 1);
  return TRUE;
}

gboolean
mt_command_mark_health_box (MtChange *change, int id, int box)
{
  const MtGame *game = change->campaign->game;
  MtCharacter *character = edit_for_health_change (change, id, box);
  MtHealth was;
  int wound = 0;

  if (character == NULL)
    return FALSE;
  was = mt_health_get (change->campaign, character);
  wound = mt_health_get_box (game, character, box);
  if (wound < 0)
    return box >= was.max
           || mt_command_damage (change, id, MAX (box + 1 - (was.max - was.current), 0), NULL);
  if ((guint) wound + 1 == game->health.wounds->len)
    return mt_command_clear_health_box (change, id, box);

  mt_int_map_add (character->wounds, mt_health_get_wound_id (game, wound), -1);
  mt_int_map_add (character->wounds, mt_health_get_wound_id (game, wound + 1), 1);
  mt_event_add (record_health_event (change, MT_EVENT_WOUND_WORSENED, character, was, 1),
                MT_TEXT ("wound", mt_health_get_wound_id (game, wound + 1)));
  return TRUE;
}

static MtCharacter *
admit_points (MtChange *change, int id, int amount)
{
  const MtGame *game = change->campaign->game;

  if (game->health.wounds->len == 0)
    return edit_for_health_change (change, id, amount);
  mt_change_fail (change, MT_ERROR_INPUT, _ ("“%s” keeps health in boxes, not in points."),
                  game->label);
  return NULL;
}

gboolean
mt_command_set_temporary_health (MtChange *change, int id, int temporary)
{
  MtCharacter *character = admit_points (change, id, temporary);

  if (character != NULL && character->temporary_health != temporary)
    {
      mt_change_record (change, MT_EVENT_TEMPORARY_HEALTH, character,
                        MT_TEXT ("trait", change->campaign->game->health.max->id),
                        MT_NUMBER ("before", character->temporary_health),
                        MT_NUMBER ("after", temporary));
      character->temporary_health = temporary;
    }
  return character != NULL;
}

gboolean
mt_command_set_health (MtChange *change, int id, int damage, int temporary)
{
  MtCharacter *character = admit_points (change, id, damage);
  MtHealth was;

  if (character == NULL)
    return FALSE;

  was = mt_health_get (change->campaign, character);
  damage = MIN (damage, was.max);
  if (damage != character->damage)
    {
      character->damage = damage;
      record_health_event (change, MT_EVENT_TRAIT_SET, character, was, damage);
    }
  return mt_command_set_temporary_health (change, id, temporary);
}

gboolean
mt_command_set_affinities (MtChange *change, int id, const char *type, int flags)
{
  MtCharacter *character = mt_change_edit (change, id);
  const MtWound *kind =
      mt_change_look_up (change, change->campaign->game->health.types, type,
                         _ ("This game has no type of damage “{typed}”. It has: {known}."));

  if (character == NULL || kind == NULL)
    return FALSE;
  if (flags == mt_int_map_get (character->affinities, kind->id, 0))
    return TRUE;
  if (flags != 0)
    mt_int_map_set (character->affinities, kind->id, flags);
  else
    mt_int_map_remove (character->affinities, kind->id);
  mt_change_record (change, MT_EVENT_AFFINITY_SET, character, MT_TEXT ("wound", kind->id));
  return TRUE;
}
