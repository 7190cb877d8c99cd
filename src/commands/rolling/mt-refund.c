#include "commands/rolling/mt-refund.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "campaign/values/mt-limits.h"
#include "campaign/values/mt-points.h"
#include "game/effects/mt-effects.h"

void
mt_refund_note_payment (const MtCampaign *campaign, MtCharacter *character,
                        const MtCharacter *earlier, const MtSpend *spend)
{
  MtReceipt *receipt = &character->receipt;

  if (!campaign->game->dice.has_chance_die || spend->effect.type != &mt_effect_add_dice
      || (receipt->spend != NULL && receipt->spend != spend->id))
    return;

  receipt->spend = spend->id;
  receipt->uses++;
  receipt->held += mt_points_get_available (campaign, earlier, spend->pool)
                   - mt_points_get_available (campaign, character, spend->pool);
  for (guint i = 0; i < character->entries->len; i++)
    {
      MtEntry *entry = &g_array_index (character->entries, MtEntry, i);
      const int taken = g_array_index (earlier->entries, MtEntry, i).free - entry->free;

      entry->refundable += taken;
      receipt->held -= taken;
    }
}

void
mt_refund_forget (MtChange *change, int id)
{
  MtCharacter *character = NULL;

  if (mt_campaign_get_character (change->campaign, id)->receipt.spend == NULL)
    return;

  character = mt_change_edit (change, id);
  character->receipt = (MtReceipt){ NULL };
  MT_EACH_IN_ARRAY (MtEntry, entry, character->entries)
    entry->refundable = 0;
}

static void
give_back (MtChange *change, MtCharacter *character, const MtSpend *spend)
{
  const MtPoints was = mt_points_get (change->campaign, character, spend->pool);
  int points = MIN (was.current + character->receipt.held, was.max);

  /* A free point is not refunded if its boost has ended, since the point would have been lost
   * then. */
  MT_EACH_IN_ARRAY (MtEntry, entry, character->entries)
    {
      const int returned = MIN (entry->refundable, was.max - points);

      entry->free += returned;
      points += returned;
    }
  mt_points_set (change->campaign, character, spend->pool, points);
  mt_limit_use (spend->limit, character, -character->receipt.uses);
  character->spent_this_turn = MAX (0, character->spent_this_turn - (points - was.current));
  mt_event_add (mt_points_record (change, MT_EVENT_REFUNDED, character, spend->pool, was.current),
                MT_TEXT ("spend", spend->id));
  mt_refund_forget (change, character->id);
}

void
mt_refund_consider (MtChange *change, MtCharacter *character)
{
  const MtSpend *spend = mt_named_find (change->campaign->game->spends, character->receipt.spend);
  const MtChanceRefund policy =
      mt_campaign_get_option (change->campaign, MT_CAMPAIGN_OPTION_CHANCE_REFUND);

  if (spend != NULL && policy == MT_REFUND_ALWAYS)
    give_back (change, character, spend);
  else if (spend != NULL && policy == MT_REFUND_ASK)
    character->receipt.offered = TRUE;
}

/* The spend for which a refund is on offer; NULL fails the change. */
static const MtSpend *
get_offer (MtChange *change, const MtCharacter *character)
{
  const MtSpend *spend = NULL;

  if (character != NULL && character->receipt.offered)
    spend = mt_named_find (change->campaign->game->spends, character->receipt.spend);
  if (spend == NULL)
    mt_change_fail (change, MT_ERROR_NOT_APPLICABLE,
                    _ ("There is no point to give back: none has just bought only a chance die."));
  return spend;
}

gboolean
mt_command_refund (MtChange *change, int id)
{
  MtCharacter *character = mt_change_edit (change, id);
  const MtSpend *spend = get_offer (change, character);

  if (spend != NULL)
    give_back (change, character, spend);
  return spend != NULL;
}

gboolean
mt_command_decline_refund (MtChange *change, int id)
{
  const MtCharacter *character = mt_change_edit (change, id);
  const MtSpend *spend = get_offer (change, character);

  if (spend == NULL)
    return FALSE;
  mt_change_record (change, MT_EVENT_REFUND_DECLINED, character, MT_TEXT ("spend", spend->id));
  mt_refund_forget (change, id);
  return TRUE;
}
