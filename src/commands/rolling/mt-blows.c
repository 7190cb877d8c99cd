#include "commands/rolling/mt-blows.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/mt-roll-group.h"
#include "campaign/values/mt-armor.h"
#include "campaign/values/mt-dice-pool.h"
#include "campaign/values/mt-health.h"
#include "campaign/values/mt-traits.h"
#include "commands/rolling/mt-open-roll.h"
#include "commands/rolling/mt-rolling.h"
#include "commands/sheet/mt-health-commands.h"

static const char *
choose_wound (const MtGame *game, const MtBlow *blow, const char *wound)
{
  if (wound == NULL)
    wound = blow->wound;
  return wound == NULL && game->health.wounds->len > 0 ? mt_health_get_wound_id (game, 0) : wound;
}

static int
count_soak_dice (const MtCampaign *campaign, const char *wound)
{
  const MtBlow blow = mt_attack_get_blow (campaign->roll);
  const MtCharacter *target = mt_campaign_get_character (campaign, blow.target);

  for (const MtNamedFormula *dice = campaign->game->combat.soak.dice;
       target != NULL && dice != NULL && dice->id != NULL; dice++)
    if (dice->id == choose_wound (campaign->game, &blow, wound))
      return MIN (mt_traits_evaluate (campaign, target, dice->formula), MT_MAX_DICE);
  return 0;
}

MtBlowStep
mt_blow_get_step (const MtCampaign *campaign, const char *wound)
{
  const MtRoll *roll = campaign->roll;

  if (roll->role == MT_ROLE_PLAIN && roll->blow.dodged && !roll->worth_unknown)
    return MT_STEP_DEFENCE;
  if (roll->role == MT_ROLE_SOAK || roll->role == MT_ROLE_SAVE)
    return MT_STEP_WOUND;
  if (roll->role != MT_ROLE_DAMAGE && campaign->game->combat.damage_dice.option != NULL)
    return MT_STEP_DAMAGE_DICE;
  return count_soak_dice (campaign, wound) > 0 ? MT_STEP_SOAK : MT_STEP_WOUND;
}

gboolean
mt_blow_allows_defence (const MtCampaign *campaign)
{
  return campaign->game->combat.damage_dice.defence != NULL
         && mt_roll_is_hit_or_miss (campaign->roll) && !campaign->roll->worth_unknown;
}

static char *
format_defence (const MtCampaign *campaign)
{
  g_autofree char *ids = NULL;

  if (campaign->roll->blow.dodged)
    return g_strdup_printf ("%d", campaign->roll->blow.dodge_dice);
  if (!mt_blow_allows_defence (campaign))
    return NULL;
  ids = g_strjoinv (" + ", (char **) campaign->game->combat.damage_dice.defence);
  return mt_dice_pool_reformat (
      campaign, mt_campaign_get_character (campaign, campaign->roll->opponent), ids);
}

char *
mt_blow_format_amount (const MtCampaign *campaign, MtBlowStep step, const char *wound)
{
  if (step == MT_STEP_DEFENCE)
    return format_defence (campaign);
  if (step == MT_STEP_SOAK)
    return g_strdup_printf ("%d", count_soak_dice (campaign, wound));
  return mt_attack_format_damage (campaign, wound);
}

static const MtRoll *
require_pending (MtChange *change)
{
  const MtRoll *pending = mt_attack_get_pending (change->campaign);

  if (pending == NULL)
    mt_change_fail (change, MT_ERROR_TIMING, _ ("No hit is waiting for its damage."));
  return pending;
}

/* Sets *@id to that of the wound that @typed names, or with NULL leaves it be. */
static gboolean
read_wound (MtChange *change, const char *typed, const char **id)
{
  const MtWound *kind = typed != NULL ? mt_health_look_up_wound (change, typed) : NULL;

  if (kind != NULL)
    *id = kind->id;
  return typed == NULL || kind != NULL;
}

static gboolean
check_step (MtChange *change, MtBlowStep step, const char *wound)
{
  if (step == mt_blow_get_step (change->campaign, wound)
      || (step == MT_STEP_DEFENCE && mt_blow_allows_defence (change->campaign)))
    return TRUE;
  return mt_change_fail (change, MT_ERROR_NOT_APPLICABLE,
                         step == MT_STEP_DEFENCE ? _ ("The target has no roll against this hit.")
                                                 : _ ("This hit is at another step."));
}

/* What the roll of @step has to overcome. */
static int
get_carried (const MtCampaign *campaign, MtBlowStep step, const char *wound)
{
  g_autofree char *damage = step == MT_STEP_SOAK ? mt_attack_format_damage (campaign, wound) : NULL;

  return damage != NULL ? (int) g_ascii_strtoll (damage, NULL, 10)
                        : mt_attack_get_net (campaign->roll);
}

gboolean
mt_command_roll_step (MtChange *change, MtBlowStep step, const MtRollRequest *request)
{
  const gboolean is_damage = step == MT_STEP_DAMAGE_DICE;
  const MtCombatRules *combat = &change->campaign->game->combat;
  const char *const options[] = { is_damage ? combat->damage_dice.option : combat->soak.option,
                                  NULL };
  const MtRoll *pending = require_pending (change);
  g_autoptr (MtRoll) attack = pending != NULL ? mt_roll_copy (pending) : NULL;
  g_autofree char *own = NULL;
  MtRollRequest roll = *request;
  MtBlow blow;

  if (attack == NULL)
    return FALSE;
  blow = mt_attack_get_blow (attack);
  if (!read_wound (change, request->wound, &blow.wound) || !check_step (change, step, blow.wound))
    return FALSE;

  own = mt_blow_format_amount (change->campaign, step, blow.wound);
  roll.pool = request->pool != NULL ? request->pool : own;
  if (roll.pool == NULL)
    return mt_change_fail (change, MT_ERROR_INPUT,
                           _ ("This attack has no damage of its own: give an amount."));
  roll.roller = is_damage ? blow.attacker : blow.target;
  roll.opponent = is_damage ? blow.target : blow.attacker;
  roll.options = step != MT_STEP_DEFENCE ? options : request->options;
  roll.role = is_damage ? MT_ROLE_DAMAGE : step == MT_STEP_SOAK ? MT_ROLE_SOAK : MT_ROLE_DEFENCE;
  roll.name = attack->name;
  roll.damage = blow.damage;
  roll.wound = blow.wound;
  roll.blow = attack->blow;
  roll.blow.carried = get_carried (change->campaign, step, blow.wound);
  return mt_command_roll (change, &roll);
}

/* Rolls each step before the last. The blow may end on the way. */
static gboolean
roll_remaining_steps (MtChange *change, const MtDealRequest *request, const char *wound,
                      const char **faces)
{
  const MtCampaign *campaign = change->campaign;
  const char *soak_faces = request->soak_faces;

  while (mt_attack_get_pending (campaign) != NULL
         && mt_blow_get_step (campaign, wound) != MT_STEP_WOUND)
    {
      const MtBlowStep step = mt_blow_get_step (campaign, wound);
      g_autofree char *amount = mt_blow_format_amount (campaign, step, wound);
      const char **own_faces = step == MT_STEP_SOAK ? &soak_faces : faces;

      if (step == MT_STEP_DAMAGE_DICE && g_strcmp0 (amount, "0") == 0)
        break;
      if (!mt_command_roll_step (
              change, step,
              &(MtRollRequest){ .wound = wound, .faces = g_steal_pointer (own_faces) }))
        return FALSE;
    }
  return soak_faces == NULL || mt_attack_get_pending (campaign) == NULL
         || mt_change_fail (change, MT_ERROR_INPUT, _ ("No dice of a soak are left to show “%s”."),
                            soak_faces);
}

static gboolean
hurt_through_armor (MtChange *change, const MtCharacter *target, const MtRoll *attack, MtHurt hurt)
{
  const MtGame *game = change->campaign->game;
  const MtArmorResult left =
      mt_armor_meet (change->campaign, target, &attack->blow, hurt.wound, hurt.amount);
  const int id = target->id;

  if (left.kept + left.softened < hurt.amount)
    mt_change_record (change, MT_EVENT_ARMOR_STOPPED, target,
                      MT_NUMBER ("n", hurt.amount - left.kept - left.softened));
  if (left.softened > 0)
    mt_change_record (change, MT_EVENT_ARMOR_SOFTENED, target, MT_NUMBER ("n", left.softened),
                      MT_TEXT ("wound", mt_health_get_wound_id (game, 0)));
  hurt.amount = left.kept;
  return mt_command_hurt (change, id, &hurt) && mt_command_damage (change, id, left.softened, NULL);
}

static int
get_share (const MtRoll *save, int damage)
{
  if (mt_roll_get_verdict (save) != MT_VERDICT_SUCCEEDED)
    return damage;
  return save->blow.halves ? damage / 2 : 0;
}

/* Settles the attack, and marks its damage as dealt. Returns the rolls of those who had to save. */
static GPtrArray *
finish_attack (MtChange *change)
{
  MtRoll *attack = mt_change_edit_roll (change);
  GPtrArray *saves = NULL;

  /* Dealing damage settles an unknown outcome as a hit. */
  if (mt_roll_get_verdict (attack) == MT_VERDICT_UNKNOWN && attack->contest == MT_CONTEST_NONE
      && attack->role == MT_ROLE_PLAIN)
    attack->told = MT_VERDICT_SUCCEEDED;
  mt_settle_roll (change);
  mt_change_edit_roll (change)->attack = FALSE;
  saves = mt_roll_group_list (change->campaign);
  MT_EACH (MtRoll, save, saves)
    save->attack = FALSE;
  if (saves->len > 0)
    mt_roll_group_set (change->campaign, saves, 1);
  return saves;
}

static gboolean
wound_targets (MtChange *change, const MtDealRequest *request, const char *wound, const char *faces)
{
  const MtGame *game = change->campaign->game;
  g_autoptr (MtRoll) attack = mt_roll_copy (change->campaign->roll);
  const MtBlow blow = mt_attack_get_blow (attack);
  g_autofree char *own = mt_attack_format_damage (change->campaign, wound);
  MtHurt hurt = { 0, choose_wound (game, &blow, wound), mt_attack_is_critical (game, attack) };
  g_autoptr (GPtrArray) saves = NULL;
  const MtCharacter *target = NULL;

  if (request->amount == NULL && own == NULL)
    return mt_change_fail (change, MT_ERROR_INPUT,
                           _ ("This attack has no damage of its own: give an amount."));
  saves = finish_attack (change);
  hurt.amount = mt_damage_throw (change, blow.attacker,
                                 request->amount != NULL ? request->amount : own, faces);
  if (hurt.amount < 0)
    return FALSE;

  target = mt_campaign_get_character (change->campaign, blow.target);
  if (saves->len > 0 || target == NULL || hurt.amount == 0)
    mt_change_record (change, MT_EVENT_DAMAGE_DEALT,
                      mt_campaign_get_character (change->campaign, blow.attacker),
                      MT_NUMBER ("n", hurt.amount));
  else if (request->ignores_armor)
    mt_command_hurt (change, blow.target, &hurt);
  else
    hurt_through_armor (change, target, attack, hurt);
  MT_EACH (const MtRoll, save, saves)
    mt_command_damage (change, save->roller, get_share (save, hurt.amount), hurt.wound);
  return change->error == NULL;
}

gboolean
mt_command_deal_damage (MtChange *change, const MtDealRequest *request)
{
  const char *faces = request->faces;
  const char *wound = NULL;

  if (!read_wound (change, request->wound, &wound) || require_pending (change) == NULL)
    return FALSE;
  if (request->amount != NULL && request->soak_faces != NULL)
    return mt_change_fail (change, MT_ERROR_INPUT,
                           _ ("An amount is dealt as it is, with no soak."));
  if (request->amount == NULL && !roll_remaining_steps (change, request, wound, &faces))
    return FALSE;
  return mt_attack_get_pending (change->campaign) == NULL
         || wound_targets (change, request, wound, faces);
}

static void
append_damage (GString *text, const MtGame *game, int amount, const char *wound)
{
  g_autofree char *part =
      g_strdup_printf ("%d %s", amount, mt_named_get_label (game->health.wounds, wound));

  if (amount > 0)
    mt_text_append_item (text, " + ", part);
}

char *
mt_blow_describe_armor (const MtCampaign *campaign, int amount, const char *wound)
{
  const MtGame *game = campaign->game;
  const MtBlow blow = mt_attack_get_blow (campaign->roll);
  const MtCharacter *target = mt_campaign_get_character (campaign, blow.target);
  const char *kind = choose_wound (game, &blow, wound);
  g_autoptr (GString) left = g_string_new (NULL);
  MtArmorResult result;

  if (target == NULL || game->health.wounds->len == 0)
    return g_strdup ("");
  result = mt_armor_meet (campaign, target, &campaign->roll->blow, kind, amount);
  if (result.kept == amount)
    return g_strdup ("");
  append_damage (left, game, result.kept, kind);
  append_damage (left, game, result.softened, mt_health_get_wound_id (game, 0));
  /* Translators: %s is damage, such as “1 Lethal + 2 Bashing”. */
  return left->len > 0 ? g_strdup_printf (_ ("Armor leaves %s"), left->str)
                       : g_strdup (_ ("Armor stops all of it"));
}
