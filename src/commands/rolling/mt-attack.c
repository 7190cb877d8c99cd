#include "commands/rolling/mt-attack.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "campaign/values/mt-dice-pool.h"
#include "campaign/values/mt-health.h"
#include "campaign/values/mt-traits.h"
#include "commands/rolling/mt-free-form-rolls.h"
#include "commands/rolling/mt-open-roll.h"
#include "commands/sheet/mt-health-commands.h"
#include "roll/mt-contest.h"

int
mt_attack_get_net (const MtRoll *roll)
{
  const int worth = MAX (mt_throw_get_worth (roll->throw).value, 0);

  return roll->role == MT_ROLE_DEFENCE || roll->role == MT_ROLE_SOAK
             ? MAX (roll->blow.carried - worth, 0)
             : worth;
}

const MtRoll *
mt_attack_get_pending (const MtCampaign *campaign)
{
  const MtRoll *roll = campaign->roll;

  if (roll == NULL || !roll->attack || campaign->game->health.max == NULL
      || mt_roll_get_pending (roll) != NULL)
    return NULL;
  if (roll->role != MT_ROLE_PLAIN)
    return roll->role == MT_ROLE_SAVE || mt_attack_get_net (roll) > 0 ? roll : NULL;
  if (roll->contest != MT_CONTEST_NONE)
    return roll->contest == MT_CONTEST_ANSWERED && mt_contest_get_winner (roll) != MT_NOBODY ? roll
                                                                                             : NULL;
  switch (mt_roll_get_verdict (roll))
    {
    case MT_VERDICT_UNKNOWN:
    case MT_VERDICT_SUCCEEDED:
      return roll;
    case MT_VERDICT_FAILED:
    case MT_VERDICT_FUMBLED:
      break;
    }
  return NULL;
}

MtBlow
mt_attack_get_blow (const MtRoll *attack)
{
  if (attack->contest == MT_CONTEST_ANSWERED && mt_contest_get_winner (attack) != attack->roller)
    return (MtBlow){ attack->opponent, attack->roller, attack->rival_damage, attack->rival_wound };
  if (attack->role != MT_ROLE_PLAIN && attack->role != MT_ROLE_DAMAGE)
    return (MtBlow){ attack->opponent, attack->roller, attack->damage, attack->wound };
  return (MtBlow){ attack->roller, attack->opponent, attack->damage, attack->wound };
}

/* Folds the traits among @terms into their plain number. */
static void
work_out (const MtCampaign *campaign, const MtCharacter *roller, GArray *terms)
{
  int number = mt_dice_pool_get_number (terms, NULL);

  for (guint i = terms->len; i-- > 0;)
    {
      const MtPoolTerm *term = &g_array_index (terms, MtPoolTerm, i);

      if (term->kind == MT_POOL_TERM_TRAIT)
        number += (term->negative ? -1 : 1) * mt_trait_get_addend (campaign, roller, term->trait);
      if (term->kind == MT_POOL_TERM_RATING)
        number += term->negative ? -term->number : term->number;
      if (term->kind != MT_POOL_TERM_DICE)
        g_array_remove_index (terms, i);
    }
  mt_dice_pool_set_number (terms, NULL, number);
}

gboolean
mt_attack_is_critical (const MtGame *game, const MtRoll *roll)
{
  g_autoptr (GPtrArray) options = mt_roll_list_options (roll, game);

  MT_EACH (const MtRollOption, option, options)
    if (option->doubles_damage
        && mt_face_range_has (option->sure_hit, mt_throw_get_lead_face (roll->throw)))
      return TRUE;
  return FALSE;
}

static gboolean
has_rolled_damage (const MtRoll *roll)
{
  return roll->role == MT_ROLE_DAMAGE || roll->role == MT_ROLE_SOAK;
}

/* What the roll itself adds to its weapon's damage. */
static int
get_damage_from_roll (const MtGame *game, const MtRoll *roll)
{
  const int worth = mt_throw_get_worth (roll->throw).value;

  if (roll->role == MT_ROLE_SAVE)
    return 0;
  if (game->health.successes_hurt || has_rolled_damage (roll))
    return mt_attack_get_net (roll);
  if (game->combat.damage_dice.option != NULL && roll->contest == MT_CONTEST_NONE)
    return MAX (mt_attack_get_net (roll) - 1, 0);
  if (!game->health.margin_hurts)
    return 0;
  return roll->contest == MT_CONTEST_ANSWERED ? ABS (worth - roll->rival_worth)
                                              : MAX (worth - roll->goal.target, 0);
}

static gboolean
is_halved (const MtGame *game, const char *wound)
{
  const MtWound *kind = mt_named_find (game->health.wounds, wound);

  if (kind == NULL && game->health.wounds->len > 0)
    kind = game->health.wounds->pdata[0];
  return kind != NULL && kind->halved;
}

char *
mt_attack_format_damage (const MtCampaign *campaign, const char *wound)
{
  const MtGame *game = campaign->game;
  const MtRoll *roll = mt_attack_get_pending (campaign);
  const gboolean roll_hurts = game->health.successes_hurt || game->health.margin_hurts;
  const MtBlow blow = roll != NULL ? mt_attack_get_blow (roll) : (MtBlow){ MT_NOBODY };
  const MtCharacter *attacker = mt_campaign_get_character (campaign, blow.attacker);
  g_autoptr (GArray) terms = NULL;
  int number = 0;

  if (roll == NULL
      || (roll_hurts ? roll->worth_unknown && roll->role == MT_ROLE_PLAIN : blow.damage == NULL))
    return NULL;
  terms = mt_dice_pool_parse (campaign, attacker,
                              blow.damage != NULL && !has_rolled_damage (roll) ? blow.damage : "",
                              NULL);
  if (terms == NULL)
    return NULL;

  work_out (campaign, attacker, terms);
  number = mt_dice_pool_get_number (terms, NULL) + get_damage_from_roll (game, roll);
  if (is_halved (game, wound != NULL ? wound : blow.wound))
    number = (number + 1) / 2;
  mt_dice_pool_set_number (terms, NULL, number);
  MT_EACH_IN_ARRAY (MtPoolTerm, term, terms)
    if (term->kind == MT_POOL_TERM_DICE && mt_attack_is_critical (game, roll))
      term->number *= 2;
  return terms->len > 0 ? mt_dice_pool_format (terms) : g_strdup ("0");
}

int
mt_damage_throw (MtChange *change, int roller, const char *amount, const char *faces)
{
  const MtCharacter *character = mt_campaign_get_character (change->campaign, roller);
  GError *error = NULL;
  g_autoptr (GArray) terms = mt_dice_pool_parse (change->campaign, character, amount, &error);
  g_autofree char *dice = NULL;

  if (terms == NULL)
    {
      mt_change_take_error (change, &error);
      return -1;
    }
  if (terms->len == 0)
    {
      mt_change_fail (change, MT_ERROR_INPUT, _ ("Give an amount."));
      return -1;
    }

  work_out (change->campaign, character, terms);
  if (terms->len == 0 || g_array_index (terms, MtPoolTerm, 0).kind != MT_POOL_TERM_DICE)
    return MAX (0, mt_dice_pool_get_number (terms, NULL));

  dice = mt_dice_pool_format (terms);
  if (!mt_command_throw (change, roller, dice, faces))
    return -1;
  return MAX (0, mt_throw_get_worth (change->campaign->roll->throw).value);
}

gboolean
mt_damage_needs_real_dice (const MtCampaign *campaign, int roller, const char *amount)
{
  g_autoptr (GArray) terms =
      mt_dice_pool_parse (campaign, mt_campaign_get_character (campaign, roller), amount, NULL);

  if (terms == NULL || !mt_campaign_get_option (campaign, MT_CAMPAIGN_OPTION_REAL_DICE))
    return FALSE;
  MT_EACH_IN_ARRAY (const MtPoolTerm, term, terms)
    if (term->kind == MT_POOL_TERM_DICE)
      return TRUE;
  return FALSE;
}

void
mt_damage_refuse_real_dice (MtChange *change, int roller, const char *amount)
{
  if (mt_damage_needs_real_dice (change->campaign, roller, amount))
    mt_change_fail (change, MT_ERROR_INPUT, _ ("With real dice, roll %s and type the total."),
                    amount);
}
