#include "workspace/views/mt-status.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-entry-text.h"
#include "campaign/values/mt-health.h"

static void
append_entry (GString *text, const MtCampaign *campaign, const MtCharacter *character,
              const MtEntry *entry)
{
  const MtUnit *unit = mt_named_find (campaign->game->units, entry->unit);
  g_autofree char *title = mt_entry_get_title (campaign, character, entry);
  g_autofree char *length = mt_entry_describe_length (unit, entry->left);
  g_autofree char *item = unit != NULL && unit->left != NULL
                              ? g_strdup_printf (_ ("%s (%s)"), title, length)
                              : g_strdup (title);

  mt_text_append_item (text, " · ", item);
}

char *
mt_status_describe (const MtCampaign *campaign, const MtCharacter *character)
{
  GString *text = g_string_new (character->spent_this_turn > 0 ? _ ("Spent this turn") : NULL);
  g_autofree char *dying =
      mt_health_describe_dying (campaign->game, mt_health_get (campaign, character));

  if (character->overflow->len > 0)
    mt_text_append_item (text, " · ", _ ("Overflow point"));
  MT_EACH (const MtStance, stance, campaign->game->dice.stances)
    if (mt_int_map_has (character->stances, stance->id))
      mt_text_append_item (text, " · ", stance->label);
  MT_EACH (const MtSpend, spend, campaign->game->spends)
    if (mt_int_map_has (character->stances, spend->id))
      mt_text_append_item (text, " · ", spend->label);
  if (character->help != 0)
    {
      g_autofree char *dice = mt_text_signed (character->help);
      /* Translators: the dice that helpers have given, with their sign. */
      g_autofree char *help = g_strdup_printf (_ ("Help %s"), dice);

      mt_text_append_item (text, " · ", help);
    }
  if (dying != NULL)
    mt_text_append_item (text, " · ", dying);
  MT_EACH_IN_ARRAY (const MtPaidSpend, paid_spend, character->paid_spends)
    mt_text_append_item (text, " · ",
                         mt_named_get_label (campaign->game->spends, paid_spend->spend));
  MT_EACH_IN_ARRAY (const MtEntry, entry, character->entries)
    if (entry->on && mt_entry_kind_is_temporary (entry->kind))
      append_entry (text, campaign, character, entry);
  return g_string_free (text, FALSE);
}

char *
mt_status_list_conditions (const MtCampaign *campaign, const MtCharacter *character)
{
  GString *text = g_string_new (NULL);

  MT_EACH_IN_ARRAY (const MtEntry, entry, character->entries)
    if (entry->on && mt_entry_kind_is_temporary (entry->kind) && *entry->label != '\0')
      {
        g_autofree char *title = mt_entry_get_title (campaign, character, entry);

        mt_text_append_item (text, " · ", title);
      }
  return g_string_free (text, FALSE);
}

char *
mt_status_describe_health (const MtCampaign *campaign, const MtCharacter *character)
{
  const MtHealth health = mt_health_get (campaign, character);
  char *dying = mt_health_describe_dying (campaign->game, health);

  if (dying != NULL)
    return dying;
  if (health.out)
    return g_strdup (_ ("Out"));
  return g_strdup_printf (_ ("%s %d of %d"), campaign->game->health.max->label, health.current,
                          health.max);
}
