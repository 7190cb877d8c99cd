#include "workspace/views/mt-next-roll.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "campaign/values/mt-health.h"
#include "commands/entries/mt-concentration.h"
#include "history/mt-hit-text.h"

static gboolean
find_step (const MtCampaign *campaign, const MtRoll *attack, MtNextRoll *next)
{
  const MtBlow blow = mt_attack_get_blow (attack);

  next->step = mt_blow_get_step (campaign, NULL);
  next->roller = next->step == MT_STEP_DAMAGE_DICE ? blow.attacker : blow.target;
  return next->step != MT_STEP_WOUND;
}

gboolean
mt_next_roll_find (const MtCampaign *campaign, const MtVisibility *visibility, int selected,
                   MtNextRoll *next)
{
  const MtRoll *attack = mt_attack_get_pending (campaign);
  const MtCharacter *in_view = mt_campaign_get_character (campaign, selected);

  *next = (MtNextRoll){ 0 };
  if (attack != NULL && mt_visibility_shows_roll (visibility, campaign, attack)
      && find_step (campaign, attack, next))
    return TRUE;
  if (campaign->game->combat.concentration.save != NULL && attack == NULL)
    MT_EACH (const MtCharacter, character, campaign->characters)
      if (character->concentration_target > 0
          && mt_visibility_shows_character (visibility, character)
          && mt_due_roll_get (campaign, character) == MT_DUE_CONCENTRATION)
        {
          *next = (MtNextRoll){ MT_DUE_CONCENTRATION, .roller = character->id };
          return TRUE;
        }
  *next = (MtNextRoll){ MT_DUE_DEATH_SAVE, .roller = selected };
  return in_view != NULL && mt_due_roll_get (campaign, in_view) == MT_DUE_DEATH_SAVE
         && (!mt_campaign_find_combatant (campaign, selected, NULL)
             || mt_campaign_get_acting (campaign) == in_view);
}

static const char *
get_name (const MtCampaign *campaign, int id)
{
  const MtCharacter *character = mt_campaign_get_character (campaign, id);

  return character != NULL ? character->name : _ ("An opponent");
}

char *
mt_next_roll_describe (const MtCampaign *campaign, const MtNextRoll *next)
{
  const MtCharacter *roller = mt_campaign_get_character (campaign, next->roller);
  const char *name = get_name (campaign, next->roller);
  g_autofree char *state = NULL;

  if (next->due == MT_DUE_CONCENTRATION)
    return g_strdup_printf (_ ("%s must save against %d to keep %s."), name,
                            roller->concentration_target,
                            mt_concentration_get_label (campaign, roller->id));
  if (next->due == MT_DUE_DEATH_SAVE)
    {
      state = mt_health_describe_dying (campaign->game, mt_health_get (campaign, roller));
      return g_strdup_printf ("%s · %s", name, state);
    }
  if (next->step == MT_STEP_DAMAGE_DICE)
    return g_strdup_printf (_ ("%s rolls the damage dice."), name);
  return g_strdup_printf (next->step == MT_STEP_SOAK ? _ ("%s rolls to soak it.")
                                                     : _ ("%s rolls against the attack."),
                          name);
}

const char *
mt_next_roll_get_label (const MtCampaign *campaign, const MtNextRoll *next)
{
  if (next->due != MT_DUE_NOTHING)
    return next->due == MT_DUE_DEATH_SAVE ? _ ("Roll Death Save") : _ ("Roll the Save");
  if (next->step == MT_STEP_DEFENCE)
    return campaign->roll->blow.dodged ? _ ("Roll Dodge") : _ ("Roll Defense");
  return next->step == MT_STEP_SOAK ? _ ("Roll Soak") : _ ("Roll Damage");
}

static char *
describe_attack (const MtCampaign *campaign, const MtRoll *roll)
{
  const MtResult result = mt_roll_get_result (roll, campaign->game);
  g_autofree char *figures =
      result.has_worth && roll->goal.has_target && !campaign->game->dice.counts_successes
          ? mt_hit_describe_figures (result.worth.value, roll->goal.target)
          : mt_result_describe (&result, campaign->game);

  return mt_hit_describe (&(MtHitWords){ get_name (campaign, roll->roller), roll->name,
                                         get_name (campaign, roll->opponent), figures },
                          mt_roll_get_verdict (roll) == MT_VERDICT_SUCCEEDED);
}

char *
mt_blow_describe_roll (const MtCampaign *campaign, const MtRoll *roll)
{
  const char *name = get_name (campaign, roll->roller);
  const int net = mt_attack_get_net (roll);

  if (roll->role == MT_ROLE_DEFENCE)
    return g_strdup_printf (_ ("%s defends: the attack keeps %d of %d."), name, net,
                            roll->blow.carried);
  if (roll->role == MT_ROLE_SOAK)
    return g_strdup_printf (_ ("%s soaks: %d of %d damage gets through."), name, net,
                            roll->blow.carried);
  if (roll->role == MT_ROLE_DAMAGE)
    return g_strdup_printf (_ ("%s rolls %d damage."), name, net);
  return mt_roll_is_hit_or_miss (roll) ? describe_attack (campaign, roll) : NULL;
}
