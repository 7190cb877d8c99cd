/* Turns a draft into the request for its roll, and rolls it. */

#include "workspace/window/mt-roll-draft.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-dice-pool.h"
#include "commands/rolling/mt-free-form-rolls.h"
#include "commands/rolling/mt-rolling.h"

/* Whether the pool has just plain numbers, or traits that attack and no other of the game's own. */
static gboolean
is_attack_pool (const GArray *terms, const MtGame *game)
{
  gboolean names_trait = FALSE;
  gboolean attacks = FALSE;

  MT_EACH_IN_ARRAY (const MtPoolTerm, term, terms)
    {
      if (term->kind != MT_POOL_TERM_TRAIT)
        continue;
      if (!term->trait->attacks && g_hash_table_contains (game->traits_by_id, term->trait->id))
        return FALSE;
      names_trait = TRUE;
      attacks |= term->trait->attacks;
    }
  return attacks || !names_trait;
}

static gboolean
is_attack (const MtRollDraft *draft, const MtCampaign *campaign, const MtCharacter *selected,
           const MtSavedRoll *saved)
{
  g_autoptr (GArray) terms = mt_roll_draft_parse (draft, campaign, selected);
  gboolean game_marks_attacks = FALSE;

  if (saved != NULL && (!mt_text_is_empty (saved->damage) || saved->wound != NULL))
    return TRUE;
  MT_EACH (const MtRollOption, option, campaign->game->dice.options)
    if ((option->needs_opponent || option->is_attack) && mt_roll_draft_has_option (draft, option))
      return TRUE;
  MT_EACH (const MtTrait, trait, campaign->game->traits)
    game_marks_attacks |= trait->attacks;
  return !game_marks_attacks || is_attack_pool (terms, campaign->game);
}

/* The id of the opponent's trait that is taken from the pool, or MT_NO_TRAIT. NULL where the game
 * takes none. */
static const char *
get_opposing_trait (const MtRollDraft *draft, const MtCampaign *campaign,
                    const MtCharacter *selected, const MtSavedRoll *saved)
{
  const char *usual = campaign->game->dice.against;

  if (draft->opposing_trait != NULL || usual == NULL || draft->opponent == MT_NOBODY)
    return draft->opposing_trait;
  return is_attack (draft, campaign, selected, saved) ? usual : MT_NO_TRAIT;
}

MtRollRequest
mt_roll_draft_get_request (const MtRollDraft *draft, const MtCampaign *campaign,
                           const MtCharacter *selected)
{
  const MtCharacter *roller = mt_roll_draft_get_roller (draft, selected);
  const MtSavedRoll *saved =
      roller != NULL ? mt_items_find (roller->saved_rolls, draft->saved_roll) : NULL;
  const char *trait = get_opposing_trait (draft, campaign, selected, saved);
  const gboolean meets_no_trait = g_strcmp0 (trait, MT_NO_TRAIT) == 0;

  return (MtRollRequest){
    .roller = roller != NULL ? roller->id : MT_NOBODY,
    .pool = draft->pool,
    .options = (const char *const *) draft->options->pdata,
    .has_target = draft->has_target,
    .target = draft->target,
    .opponent = draft->opponent,
    .opposing_trait = meets_no_trait ? NULL : trait,
    .meets_no_trait = meets_no_trait,
    .harmless =
        campaign->game->health.margin_hurts && !is_attack (draft, campaign, selected, saved),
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
