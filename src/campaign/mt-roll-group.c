#include "campaign/mt-roll-group.h"

#include "base/mt-each.h"
#include "campaign/stored/mt-stored-roll.h"

gboolean
mt_roll_group_exists (const MtCampaign *campaign)
{
  return campaign->roll != NULL && campaign->roll->row > 0
         && campaign->roll->row <= (int) campaign->group_rows->len;
}

/* Copies as many of the next @count records as there are, and moves *@next past them. */
static void
take_records (GArray *to, const GArray *from, guint *next, int count)
{
  const guint taken = MIN ((guint) count, from->len - *next);

  if (taken > 0)
    g_array_append_vals (to, from->data + (gsize) *next * g_array_get_element_size (to), taken);
  *next += taken;
}

GPtrArray *
mt_roll_group_list (const MtCampaign *campaign)
{
  GPtrArray *rolls = g_ptr_array_new_with_free_func ((GDestroyNotify) mt_roll_unref);
  guint next_die = 0;
  guint next_use = 0;

  for (guint i = 0; mt_roll_group_exists (campaign) && i < campaign->group_rows->len; i++)
    {
      MtGroupRow row = g_array_index (campaign->group_rows, MtGroupRow, i);
      MtRoll *roll = NULL;

      mt_record_duplicate_texts (&mt_group_row_record_type, &row);
      roll = mt_stored_roll_to_roll (&row.stored);
      roll->row = (int) i + 1;
      take_records (roll->throw->dice, campaign->group_dice, &next_die, row.dice);
      take_records (roll->uses, campaign->group_uses, &next_use, row.uses);
      if (roll->row == campaign->roll->row)
        {
          mt_roll_unref (roll);
          roll = mt_roll_ref (campaign->roll);
        }
      g_ptr_array_add (rolls, roll);
    }
  return rolls;
}

gboolean
mt_campaign_has_open_roll (const MtCampaign *campaign)
{
  g_autoptr (GPtrArray) rolls = mt_roll_group_list (campaign);

  MT_EACH (const MtRoll, roll, rolls)
    if (roll->open)
      return TRUE;
  return mt_campaign_get_open_roll (campaign) != NULL;
}

gboolean
mt_campaign_rolls_concern (const MtCampaign *campaign, int id)
{
  const MtRoll *roll = campaign->roll;

  MT_EACH_IN_ARRAY (const MtGroupRow, row, campaign->group_rows)
    if (row->stored.roll.roller == id)
      return TRUE;
  return roll != NULL && (roll->roller == id || roll->opponent == id || roll->leader == id);
}

void
mt_campaign_drop_rolls (MtCampaign *campaign)
{
  g_clear_pointer (&campaign->roll, mt_roll_unref);
  g_array_set_size (campaign->group_rows, 0);
  g_array_set_size (campaign->group_dice, 0);
  g_array_set_size (campaign->group_uses, 0);
}

void
mt_roll_group_set (MtCampaign *campaign, const GPtrArray *rolls, int row)
{
  mt_campaign_drop_rolls (campaign);
  MT_EACH (const MtRoll, roll, rolls)
    {
      MtGroupRow stored = { mt_stored_roll_from_roll (roll), (int) roll->throw->dice->len,
                            (int) roll->uses->len };

      stored.stored.roll.row = (int) campaign->group_rows->len + 1;
      stored.stored.roll.options = NULL;
      stored.stored.roll.throw = NULL;
      stored.stored.roll.uses = NULL;
      stored.stored.throw.dice = NULL;
      mt_records_insert (&mt_group_row_record_type, campaign->group_rows, campaign->group_rows->len,
                         &stored);
      g_array_append_vals (campaign->group_dice, roll->throw->dice->data, roll->throw->dice->len);
      g_array_append_vals (campaign->group_uses, roll->uses->data, roll->uses->len);
    }
  campaign->roll = mt_roll_copy (rolls->pdata[row - 1]);
  campaign->roll->row = row;
}

void
mt_roll_group_turn_to (MtCampaign *campaign, int row)
{
  g_autoptr (GPtrArray) rolls = mt_roll_group_list (campaign);

  if (row != campaign->roll->row)
    mt_roll_group_set (campaign, rolls, row);
}
