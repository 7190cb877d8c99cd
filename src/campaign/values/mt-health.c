#include "campaign/values/mt-health.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "campaign/values/mt-traits.h"

static const char *
wound_at (const MtGame *game, guint place)
{
  return ((const MtWound *) g_ptr_array_index (game->health.wounds, place))->id;
}

static int
count_wounds (const MtGame *game, const MtCharacter *character)
{
  int count = 0;

  MT_EACH (const MtWound, wound, game->health.wounds)
    count += CLAMP (mt_int_map_get (character->wounds, wound->id, 0), 0, MT_MAX_TRAIT_VALUE);
  return count;
}

int
mt_health_get_box (const MtGame *game, const MtCharacter *character, int box)
{
  for (guint place = game->health.wounds->len; place-- > 0;)
    {
      box -= CLAMP (mt_int_map_get (character->wounds, wound_at (game, place), 0), 0,
                    MT_MAX_TRAIT_VALUE);
      if (box < 0)
        return (int) place;
    }
  return -1;
}

gboolean
mt_health_is_points (const MtGame *game)
{
  return game->health.max != NULL && game->health.wounds->len == 0;
}

MtHealth
mt_health_get (const MtCampaign *campaign, const MtCharacter *character)
{
  const MtHealthRules *rules = &campaign->game->health;
  MtHealth health = { 0 };
  int last = 0;

  if (rules->max == NULL)
    return health;

  health.max = mt_trait_get_value (campaign, character, rules->max);
  if (rules->wounds->len == 0)
    {
      health.current = health.max - CLAMP (character->damage, 0, health.max);
      health.temporary = CLAMP (character->temporary_health, 0, MT_MAX_TRAIT_VALUE);
      health.out = health.current == 0;
      return health;
    }

  health.current = MAX (0, health.max - count_wounds (campaign->game, character));
  if (health.current < health.max && health.current < MT_MAX_PENALTIES)
    health.penalty = rules->penalties[health.current];
  last = health.max > 0 ? mt_health_get_box (campaign->game, character, health.max - 1) : -1;
  health.out = last >= 0 && ((const MtWound *) g_ptr_array_index (rules->wounds, last))->puts_out;
  return health;
}

char *
mt_health_describe (const MtCampaign *campaign, const MtCharacter *character)
{
  const MtHealth health = mt_health_get (campaign, character);
  GString *text = g_string_new (NULL);

  /* Translators: as in “Willpower 3 of 5”. */
  g_string_printf (text, _ ("%s %d of %d"), campaign->game->health.max->label, health.current,
                   health.max);
  MT_EACH (const MtWound, wound, campaign->game->health.wounds)
    if (mt_int_map_has (character->wounds, wound->id))
      g_string_append_printf (text, ", %s %d", wound->label,
                              mt_int_map_get (character->wounds, wound->id, 0));
  if (health.temporary > 0)
    {
      g_string_append (text, ", ");
      g_string_append_printf (text, ngettext ("%d temporary", "%d temporary", health.temporary),
                              health.temporary);
    }
  return g_string_free (text, FALSE);
}

const MtWound *
mt_health_look_up_wound (MtChange *change, const char *typed)
{
  return mt_change_look_up (change, change->campaign->game->health.wounds, typed,
                            _ ("This game has no wound “{typed}”. It has: {known}."));
}

/* The place of the character's lightest wound; past the last if there is none. */
static guint
find_lightest (const MtGame *game, const MtCharacter *character)
{
  guint place = 0;

  while (place < game->health.wounds->len
         && !mt_int_map_has (character->wounds, wound_at (game, place)))
    place++;
  return place;
}

/* With no box free, the lightest wound grows one step worse, or as bad as the new one. */
static void
take_wound (const MtGame *game, MtCharacter *character, int boxes, guint place)
{
  const guint lightest = find_lightest (game, character);

  if (count_wounds (game, character) < boxes)
    mt_int_map_add (character->wounds, wound_at (game, place), 1);
  else if (lightest + 1 < game->health.wounds->len)
    {
      mt_int_map_add (character->wounds, wound_at (game, lightest), -1);
      mt_int_map_add (character->wounds, wound_at (game, MAX (lightest + 1, place)), 1);
    }
}

void
mt_health_fit (MtChange *change, MtCharacter *character)
{
  const MtGame *game = change->campaign->game;
  const int boxes =
      character->wounds->len > 0 ? mt_health_get (change->campaign, character).max : 0;
  g_autoptr (GArray) homeless = g_array_new (FALSE, FALSE, sizeof (guint));

  while (count_wounds (game, character) > boxes)
    {
      const guint lightest = find_lightest (game, character);

      mt_int_map_add (character->wounds, wound_at (game, lightest), -1);
      g_array_append_val (homeless, lightest);
    }
  MT_EACH_IN_ARRAY (const guint, place, homeless)
    take_wound (game, character, boxes, *place);
  if (homeless->len > 0)
    mt_change_record (change, MT_EVENT_WOUNDS_MOVED, character,
                      MT_NUMBER ("n", (int) homeless->len));
}

/* The character, if the game has health and @amount is possible; NULL fails the change. */
static MtCharacter *
admit (MtChange *change, int id, int amount)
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
record (MtChange *change, MtEventKind kind, const MtCharacter *character, MtHealth was, int amount)
{
  const MtHealth now = mt_health_get (change->campaign, character);
  MtEvent *event = mt_change_record (
      change, kind, character, MT_TEXT ("trait", change->campaign->game->health.max->id),
      MT_NUMBER ("n", amount), MT_NUMBER ("before", was.current), MT_NUMBER ("after", now.current));

  if (now.out && !was.out)
    mt_change_record_args (change, MT_EVENT_OUT, character, NULL);
  return event;
}

gboolean
mt_command_damage (MtChange *change, int id, int amount, const char *wound)
{
  const MtGame *game = change->campaign->game;
  MtCharacter *character = admit (change, id, amount);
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
      const int absorbed = MIN (amount, was.temporary);

      character->temporary_health = was.temporary - absorbed;
      character->damage += MIN (amount - absorbed, was.current);
      record (change, MT_EVENT_DAMAGED, character, was, amount);
      return TRUE;
    }

  g_ptr_array_find (game->health.wounds, kind, &place);
  for (int i = 0; i < amount; i++)
    take_wound (game, character, was.max, place);
  mt_event_add (record (change, MT_EVENT_WOUNDED, character, was, amount),
                MT_TEXT ("wound", wound_at (game, place)));
  return TRUE;
}

gboolean
mt_command_heal (MtChange *change, int id, int amount)
{
  const MtGame *game = change->campaign->game;
  MtCharacter *character = admit (change, id, amount);
  MtHealth was;

  if (character == NULL)
    return FALSE;

  was = mt_health_get (change->campaign, character);
  amount = MIN (amount, was.max - was.current);
  if (amount == 0)
    return TRUE;

  if (game->health.wounds->len == 0)
    character->damage = was.max - was.current - amount;
  else
    for (int i = 0; i < amount; i++)
      mt_int_map_add (character->wounds, wound_at (game, find_lightest (game, character)), -1);
  record (change, MT_EVENT_HEALED, character, was, amount);
  return TRUE;
}

static MtCharacter *
admit_points (MtChange *change, int id, int amount)
{
  const MtGame *game = change->campaign->game;

  if (game->health.wounds->len == 0)
    return admit (change, id, amount);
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
      record (change, MT_EVENT_TRAIT_SET, character, was, damage);
    }
  return mt_command_set_temporary_health (change, id, temporary);
}
