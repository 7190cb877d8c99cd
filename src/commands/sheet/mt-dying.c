#include "commands/sheet/mt-dying.h"

static void
count (MtChange *change, MtCharacter *character, int successes, int failures)
{
  const int most = change->campaign->game->combat.dying.count;

  character->death_successes = MIN (character->death_successes + successes, most);
  character->death_failures = MIN (character->death_failures + failures, most);
  if (character->death_failures == most)
    mt_change_record_args (change, MT_EVENT_DIED, character, NULL);
  else if (character->death_successes == most)
    mt_change_record_args (change, MT_EVENT_STABLE, character, NULL);
  else
    mt_change_record (change, MT_EVENT_DEATH_SAVES, character,
                      MT_NUMBER ("high", character->death_successes),
                      MT_NUMBER ("low", character->death_failures));
}

void
mt_dying_follow_damage (MtChange *change, MtCharacter *character, const MtHealth *was, int amount,
                        gboolean critical)
{
  const MtGame *game = change->campaign->game;

  if (game->combat.dying.roll == NULL || character->npc || was->dead || amount == 0
      || amount < was->current)
    return;
  if (!was->dying)
    character->death_successes = character->death_failures = 0;
  if (amount - was->current >= was->max)
    count (change, character, 0, game->combat.dying.count);
  else if (was->out)
    count (change, character, 0, critical ? 2 : 1);
}

static void
revive (MtChange *change, MtCharacter *character, int max)
{
  character->damage = MAX (max - 1, 0);
  character->death_successes = character->death_failures = 0;
  mt_change_record (change, MT_EVENT_HEALED, character,
                    MT_TEXT ("trait", change->campaign->game->health.max->id), MT_NUMBER ("n", 1),
                    MT_NUMBER ("before", 0), MT_NUMBER ("after", 1));
}

void
mt_dying_follow_roll (MtChange *change, const MtRoll *roll)
{
  const MtGame *game = change->campaign->game;
  const MtCharacter *roller = mt_campaign_get_character (change->campaign, roll->roller);
  const int face = mt_throw_get_lead_face (roll->throw);
  MtCharacter *character = NULL;

  if (roller == NULL || game->combat.dying.roll == NULL
      || mt_roll_get_standard (roll, game) != game->combat.dying.roll
      || !mt_health_get (change->campaign, roller).dying)
    return;

  character = mt_change_edit (change, roll->roller);
  /* Like a stance, this mark lasts until the turn ends. */
  mt_int_map_set (character->stances, game->combat.dying.roll->id, 1);
  if (face == mt_game_get_main_dice (game)->dice.sides)
    revive (change, character, mt_health_get (change->campaign, character).max);
  else if (face == 1)
    count (change, character, 0, 2);
  else if (mt_roll_get_verdict (roll) == MT_VERDICT_SUCCEEDED)
    count (change, character, 1, 0);
  else
    count (change, character, 0, 1);
}
