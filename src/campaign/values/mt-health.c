#include "campaign/values/mt-health.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "campaign/values/mt-traits.h"

const char *
mt_health_get_wound_id (const MtGame *game, guint place)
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
      box -= CLAMP (mt_int_map_get (character->wounds, mt_health_get_wound_id (game, place), 0), 0,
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

guint
mt_health_find_lightest (const MtGame *game, const MtCharacter *character)
{
  guint place = 0;

  while (place < game->health.wounds->len
         && !mt_int_map_has (character->wounds, mt_health_get_wound_id (game, place)))
    place++;
  return place;
}

void
mt_health_take_wound (const MtGame *game, MtCharacter *character, int boxes, guint place)
{
  const guint lightest = mt_health_find_lightest (game, character);

  if (count_wounds (game, character) < boxes)
    mt_int_map_add (character->wounds, mt_health_get_wound_id (game, place), 1);
  else if (lightest + 1 < game->health.wounds->len)
    {
      mt_int_map_add (character->wounds, mt_health_get_wound_id (game, lightest), -1);
      mt_int_map_add (character->wounds, mt_health_get_wound_id (game, MAX (lightest + 1, place)),
                      1);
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
      const guint lightest = mt_health_find_lightest (game, character);

      mt_int_map_add (character->wounds, mt_health_get_wound_id (game, lightest), -1);
      g_array_append_val (homeless, lightest);
    }
  MT_EACH_IN_ARRAY (const guint, place, homeless)
    mt_health_take_wound (game, character, boxes, *place);
  if (homeless->len > 0)
    mt_change_record (change, MT_EVENT_WOUNDS_MOVED, character,
                      MT_NUMBER ("n", (int) homeless->len));
}
