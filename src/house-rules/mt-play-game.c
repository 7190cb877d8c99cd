#include "house-rules/mt-play-game.h"

#include "base/mt-each.h"
#include "campaign/mt-roll-group.h"
#include "campaign/values/mt-health.h"
#include "campaign/values/mt-points.h"
#include "campaign/values/mt-traits.h"
#include "commands/rolling/mt-open-roll.h"
#include "commands/rolling/mt-refund.h"
#include "commands/rolling/mt-spends.h"

static void
rehome (const MtGame *game, GArray *traits)
{
  MT_EACH_IN_ARRAY (MtTrait, trait, traits)
    *trait = mt_trait_make_extra (game, trait->id, trait->label, trait->home);
}

/* Games share ids such as "willpower", so a pool that is out of play goes by "wod/willpower". */
static const char *
get_kept_id (const MtGame *game, const MtPointPool *pool)
{
  g_autofree char *id = g_strconcat (game->id, "/", pool->id, NULL);

  return g_intern_string (id);
}

static void
move_pool (MtCharacter *character, const char *from, const char *to)
{
  mt_int_map_set (character->points, to, mt_int_map_get (character->points, from, 0));
  mt_int_map_remove (character->points, from);
  mt_int_map_remove (character->debts, from);
  MT_EACH_IN_ARRAY (MtEntry, entry, character->entries)
    if (entry->pool == from)
      entry->pool = to;
}

/* What @pool holds for a character who was @earlier in the campaign @before. As when a trait is
 * edited, a pool that starts full keeps the points spent, and another the points held. */
static int
carry_points (const MtCampaign *before, const MtCharacter *earlier, const MtPointPool *pool,
              int max)
{
  const MtPointPool *old_pool = mt_named_find (before->game->pools, pool->id);
  MtPoints was;

  if (old_pool == NULL || old_pool->starts_empty != pool->starts_empty)
    return pool->starts_empty ? 0 : max;
  was = mt_points_get (before, earlier, old_pool);
  return pool->starts_empty ? was.current : max - (was.max - was.current);
}

static void
follow_points (MtChange *change, const MtCampaign *before, MtCharacter *character)
{
  const MtCampaign *campaign = change->campaign;
  const gboolean is_another = campaign->game->id != before->game->id;
  const MtCharacter *earlier = mt_campaign_get_character (before, character->id);

  MT_EACH (const MtPointPool, pool, before->game->pools)
    if (is_another)
      move_pool (character, pool->id, get_kept_id (before->game, pool));

  MT_EACH (const MtPointPool, pool, campaign->game->pools)
    {
      const char *kept = get_kept_id (campaign->game, pool);
      const int held = mt_int_map_get (character->points, pool->id, 0);
      int points =
          carry_points (before, earlier, pool, mt_trait_get_value (campaign, character, pool->max));

      if (mt_int_map_has (character->points, kept))
        {
          move_pool (character, kept, pool->id);
          points = mt_int_map_get (character->points, pool->id, 0);
        }
      mt_points_set (campaign, character, pool, points);
      if (!is_another && mt_int_map_get (character->points, pool->id, 0) != held)
        mt_points_record (change, MT_EVENT_POINTS_MOVED, character, pool, held);
    }
}

/* Drops a paid spend that is waiting for its roll, if the new rules no longer let that spend
 * wait. */
static void
drop_stale_spends (MtChange *change, MtCharacter *character)
{
  const MtGame *game = change->campaign->game;

  for (guint i = character->paid_spends->len; i-- > 0;)
    {
      const MtPaidSpend *paid_spend = &g_array_index (character->paid_spends, MtPaidSpend, i);
      const MtSpend *spend = mt_named_find (game->spends, paid_spend->spend);

      if (spend == NULL
          || spend->when
                 != (paid_spend->trait != NULL ? MT_WHEN_BEFORE_OPPOSING_ROLL
                                               : MT_WHEN_BEFORE_OWN_ROLL))
        mt_command_drop_paid_spend (change, character->id, i);
    }
  if (mt_named_find (game->spends, character->receipt.spend) == NULL)
    mt_refund_forget (change, character->id);
}

/* Whether @roll, which was made in @earlier, can still be read and changed in @game. */
static gboolean
outlives (const MtRoll *roll, const MtGame *earlier, const MtGame *game)
{
  MT_EACH_IN_ARRAY (const MtRollUse, use, roll->uses)
    {
      const MtSpend *spend = mt_named_find (game->all_spends, use->spend);

      if (use->pending && (spend == NULL || spend->when != MT_WHEN_AFTER_ROLL))
        return FALSE;
    }
  return game->id == earlier->id && mt_game_reads_dice_alike (game, earlier);
}

void
mt_command_play_game (MtChange *change, MtGame *game)
{
  MtCampaign *campaign = change->campaign;
  const gboolean is_another = game->id != campaign->game->id;
  g_autoptr (MtCampaign) before = NULL;

  if (game == campaign->game)
    return;
  if (campaign->roll != NULL
      && (mt_roll_group_exists (campaign) || !outlives (campaign->roll, campaign->game, game)))
    {
      mt_settle_roll (change);
      mt_campaign_drop_rolls (campaign);
    }
  MT_EACH (const MtCharacter, character, campaign->characters)
    if (is_another)
      mt_points_waste_overflow (change, character->id, G_MAXINT);

  before = mt_campaign_narrow (campaign, NULL, 0);
  mt_campaign_set_game (campaign, game);
  rehome (game, campaign->extra_traits);

  /* Every character is marked as edited, even if nothing stored changes, since derived values
   * may. */
  MT_EACH (const MtCharacter, seen, campaign->characters)
    {
      MtCharacter *character = NULL;

      mt_campaign_put_character (before, mt_character_copy (seen));
      character = mt_change_edit (change, seen->id);
      rehome (game, character->extra_traits);
      follow_points (change, before, character);
      drop_stale_spends (change, character);
      if (!is_another)
        mt_health_fit (change, character);
    }
  mt_settle_roll_if_final (change);
}
