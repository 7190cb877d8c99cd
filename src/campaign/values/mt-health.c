#include "campaign/values/mt-health.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-traits.h"
#include "game/effects/mt-effects.h"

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

static void
read_death_saves (const MtGame *game, const MtCharacter *character, MtHealth *health)
{
  if (game->combat.dying.roll == NULL || character->npc || !health->out)
    return;
  health->successes = character->death_successes;
  health->failures = character->death_failures;
  health->dead = health->failures >= game->combat.dying.count;
  health->stable = !health->dead && health->successes >= game->combat.dying.count;
  health->dying = !health->dead && !health->stable;
}

/* A spend that lifts the penalty stands among the stances, since it lasts as they do. */
static gboolean
ignores_wounds (const MtGame *game, const MtCharacter *character)
{
  MT_EACH_IN_ARRAY (const MtIntMapEntry, stance, character->stances)
    {
      const MtSpend *spend = mt_named_find (game->spends, stance->id);

      if (spend != NULL && spend->effect.type == &mt_effect_ignore_wounds)
        return TRUE;
    }
  return FALSE;
}

/* The names count from the last box, so that a longer track repeats the first. */
static const char *
get_level (const MtGame *game, const MtHealth *health)
{
  const int count =
      game->combat.levels != NULL ? (int) g_strv_length ((char **) game->combat.levels) : 0;

  return count > 0 && health->current < health->max
             ? game->combat.levels[MAX (count - 1 - health->current, 0)]
             : NULL;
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
      read_death_saves (campaign->game, character, &health);
      return health;
    }

  health.current = MAX (0, health.max - count_wounds (campaign->game, character));
  if (health.current < health.max && health.current < MT_MAX_PENALTIES
      && !ignores_wounds (campaign->game, character))
    health.penalty = rules->penalties[health.current];
  health.level = get_level (campaign->game, &health);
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
  if (health.level != NULL)
    mt_text_append_item (text, ", ", health.level);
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
  return mt_change_look_up (change, mt_game_get_damage_kinds (change->campaign->game), typed,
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
  else if (lightest + 1 < game->health.wounds->len
           && (place > 0 || game->health.wounds->pdata[lightest] != game->combat.spill_limit))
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

char *
mt_health_describe_dying (const MtGame *game, MtHealth health)
{
  const int count = game->combat.dying.count;

  if (health.dying)
    return g_strdup_printf (_ ("Dying: saved %d of %d, failed %d of %d"), health.successes, count,
                            health.failures, count);
  if (health.stable)
    return g_strdup (_ ("Stable"));
  return health.dead ? g_strdup (_ ("Dead")) : NULL;
}

const char *
mt_affinity_get_label (MtAffinity affinity)
{
  if (affinity == MT_AFFINITY_RESISTANT)
    return _ ("Resistant");
  return affinity == MT_AFFINITY_IMMUNE ? _ ("Immune") : _ ("Vulnerable");
}

char *
mt_affinities_describe (const MtGame *game, const MtCharacter *character)
{
  GString *text = g_string_new (NULL);

  for (int affinity = 1; affinity <= MT_ALL_AFFINITIES; affinity *= 2)
    {
      g_autoptr (GString) types = g_string_new (NULL);

      MT_EACH (const MtWound, type, game->health.types)
        if ((mt_int_map_get (character->affinities, type->id, 0) & affinity) != 0)
          mt_text_append_item (types, ", ", type->label);
      if (types->len == 0)
        continue;
      mt_text_append_item (text, " · ", mt_affinity_get_label (affinity));
      g_string_append_printf (text, ": %s", types->str);
    }
  return g_string_free (text, FALSE);
}

int
mt_affinities_apply (const MtCharacter *character, const char *type, int amount)
{
  const int flags = type != NULL ? mt_int_map_get (character->affinities, type, 0) : 0;

  if ((flags & MT_AFFINITY_IMMUNE) != 0)
    return 0;
  if ((flags & MT_AFFINITY_RESISTANT) != 0)
    amount /= 2;
  return (flags & MT_AFFINITY_VULNERABLE) != 0 ? 2 * amount : amount;
}

int
mt_hit_dice_count (const MtCampaign *campaign, const MtCharacter *character)
{
  const MtTrait *count = campaign->game->combat.hit_dice.count;

  return count != NULL
             ? MAX (mt_trait_get_value (campaign, character, count) - character->hit_dice_used, 0)
             : 0;
}
