/* Turns a draft into the request for its roll, and rolls it. */

#include "workspace/window/mt-roll-draft.h"

#include <glib/gi18n.h>

#include "commands/rolling/mt-free-form-rolls.h"
#include "commands/rolling/mt-rolling.h"
#include "roll/mt-attack-pool.h"

/* The id of the opponent's trait that is taken from the pool, or MT_NO_TRAIT. NULL where the game
 * takes none. */
static const char *
get_opposing_trait (const MtRollDraft *draft, const MtCampaign *campaign,
                    const MtRollRequest *request)
{
  const char *usual = campaign->game->dice.against;

  if (draft->opposing_trait != NULL || usual == NULL || draft->opponent == MT_NOBODY)
    return draft->opposing_trait;
  return mt_roll_request_is_attack (request, campaign) ? usual : MT_NO_TRAIT;
}

MtRollRequest
mt_roll_draft_get_request (const MtRollDraft *draft, const MtCampaign *campaign,
                           const MtCharacter *selected)
{
  const MtCharacter *roller = mt_roll_draft_get_roller (draft, selected);
  const MtSavedRoll *saved =
      roller != NULL ? mt_items_find (roller->saved_rolls, draft->saved_roll) : NULL;
  MtRollRequest request = {
    .roller = roller != NULL ? roller->id : MT_NOBODY,
    .pool = draft->pool,
    .options = (const char *const *) draft->options->pdata,
    .has_target = draft->has_target,
    .target = draft->target,
    .opponent = draft->opponent,
    .contested = draft->contested,
    .extended_action = draft->extended_action,
    .saved_roll = draft->saved_roll,
    .damage = saved != NULL ? saved->damage : NULL,
    .wound = saved != NULL ? saved->wound : NULL,
    .spends = (const MtSpendChoice *) (void *) draft->spends->data,
    .n_spends = draft->spends->len,
    .takes_paid = TRUE,
    .real_dice = mt_campaign_get_option (campaign, MT_CAMPAIGN_OPTION_REAL_DICE),
  };
  const char *trait = get_opposing_trait (draft, campaign, &request);

  request.meets_no_trait = g_strcmp0 (trait, MT_NO_TRAIT) == 0;
  request.opposing_trait = request.meets_no_trait ? NULL : trait;
  /* The window offers damage unasked, so it leaves out arguments. A script asks for it. */
  request.harmless =
      campaign->game->health.margin_hurts && !mt_roll_request_is_attack (&request, campaign);
  return request;
}

gboolean
mt_command_roll_draft (MtChange *change, const MtRollDraft *draft, const MtCharacter *selected,
                       const char *faces, const char *result)
{
  MtRollRequest request = mt_roll_draft_get_request (draft, change->campaign, selected);

  request.faces = faces;
  request.result = result;
  change->overrule = draft->overrule;
  if (!mt_roll_draft_is_notation (draft, change->campaign->game))
    return mt_command_roll (change, &request);
  if (result != NULL)
    return mt_change_fail (change, MT_ERROR_INPUT,
                           _ ("For dice notation, give the faces, not “%s”."), result);
  return mt_command_throw (change, request.roller, draft->pool, faces);
}
