#include "workspace/window/mt-dice-choice.h"

#include "commands/rolling/mt-open-roll.h"
#include "commands/rolling/mt-spends.h"

static MtDiceChoice *
find_choice (const MtCampaign *campaign, int id)
{
  const MtSpend *spend = NULL;
  g_autoptr (MtRollAmendment) reroll =
      mt_open_roll_find_choice (campaign, mt_campaign_get_character (campaign, id), &spend);
  g_autoptr (MtCampaign) narrow = reroll != NULL ? mt_campaign_narrow (campaign, &id, 1) : NULL;
  g_autoptr (GError) refusal = NULL;
  MtDiceChoice *choice = NULL;

  if (reroll == NULL
      || !mt_spend_check (narrow, &(MtSpendRequest){ .character = id, .choice = { spend->id } },
                          TRUE, &refusal))
    return NULL;
  choice = g_new (MtDiceChoice, 1);
  *choice = (MtDiceChoice){ mt_roll_amendment_list_dice (reroll), mt_roll_amendment_advise (reroll),
                            reroll->amendment.most_chosen };
  if (!mt_roll_amendment_is_worthwhile (reroll, choice->advised))
    g_array_set_size (choice->advised, 0);
  return choice;
}

MtDiceChoice *
mt_dice_choice_new (const MtCampaign *campaign)
{
  const MtRoll *open = mt_campaign_get_open_roll (campaign);
  MtDiceChoice *choice = open != NULL ? find_choice (campaign, open->roller) : NULL;

  return choice == NULL && open != NULL ? find_choice (campaign, open->opponent) : choice;
}

void
mt_dice_choice_free (MtDiceChoice *choice)
{
  g_array_unref (choice->allowed);
  g_array_unref (choice->advised);
  g_free (choice);
}

void
mt_dice_choice_toggle (const MtDiceChoice *choice, MtRollDraft *draft, const MtRoll *open,
                       guint place)
{
  GArray *picked = draft->picked_dice;

  draft->picked_stamp = open->stamp;
  draft->picked_among = open->throw->dice->len;
  for (guint i = 0; i < picked->len; i++)
    if (g_array_index (picked, guint, i) == place)
      {
        g_array_remove_index (picked, i);
        return;
      }
  if (mt_places_have (choice->allowed, place))
    g_array_append_val (picked, place);
  if (picked->len > (guint) choice->most)
    g_array_remove_index (picked, 0);
}
