#include "roll/mt-attack-pool.h"

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-dice-pool.h"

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

gboolean
mt_roll_request_is_attack (const MtRollRequest *request, const MtCampaign *campaign)
{
  const MtGame *game = campaign->game;
  g_autoptr (GArray) terms = NULL;
  gboolean game_marks_attacks = FALSE;

  if (!mt_text_is_empty (request->damage) || request->wound != NULL)
    return TRUE;
  for (gsize i = 0; request->options != NULL && request->options[i] != NULL; i++)
    {
      const MtRollOption *option =
          mt_named_look_up (game->dice.options, request->options[i], "", NULL);

      if (option != NULL && (option->needs_opponent || option->is_attack))
        return TRUE;
    }
  MT_EACH (const MtTrait, trait, game->traits)
    game_marks_attacks |= trait->attacks;
  terms = mt_dice_pool_parse (campaign, mt_campaign_get_character (campaign, request->roller),
                              request->pool, NULL);
  return !game_marks_attacks || terms == NULL || is_attack_pool (terms, game);
}
