#include "workspace/views/mt-status.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "commands/time/mt-boosts.h"

char *
mt_status_describe (const MtCampaign *campaign, const MtCharacter *character)
{
  GString *text = g_string_new (character->spent_this_turn > 0 ? _ ("Spent this turn") : NULL);

  if (character->overflow->len > 0)
    mt_text_append_item (text, " · ", _ ("Overflow point"));
  MT_EACH (const MtStance, stance, campaign->game->dice.stances)
    if (mt_int_map_has (character->stances, stance->id))
      mt_text_append_item (text, " · ", stance->label);
  MT_EACH_IN_ARRAY (const MtPaidSpend, paid_spend, character->paid_spends)
    mt_text_append_item (text, " · ",
                         mt_named_get_label (campaign->game->spends, paid_spend->spend));
  MT_EACH_IN_ARRAY (const MtBoost, boost, character->boosts)
    {
      const MtUnit *unit = mt_named_find (campaign->game->units, boost->unit);
      g_autofree char *name = *boost->label != '\0'
                                  ? g_strdup (boost->label)
                                  : mt_boost_describe_effect (campaign, character, boost);
      g_autofree char *length = mt_boost_describe_length (unit, boost->left);
      g_autofree char *item = unit != NULL && unit->left != NULL
                                  ? g_strdup_printf (_ ("%s (%s)"), name, length)
                                  : g_strdup (name);

      mt_text_append_item (text, " · ", item);
    }
  return g_string_free (text, FALSE);
}
