#include "app/entries/mt-entry-menu.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-widgets.h"
#include "campaign/values/mt-library.h"

GMenu *
mt_entry_menu_new (MtWindowState *window_state, const MtEntry *entry)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (window_state);
  const int max_rating =
      mt_entry_get_definition (campaign, mt_window_state_get_character (window_state), entry)
          .max_rating;
  g_autoptr (GVariant) id = g_variant_ref_sink (g_variant_new_int32 (entry->id));
  GMenu *menu = g_menu_new ();

  if (entry->kind == MT_ENTRY_CONDITION && campaign->game->experience.beats > 0)
    mt_menu_append (menu, _ ("Resolve for a Beat"), "win.resolve-entry", id);
  if (entry->rating > 0 && entry->on && entry->kind != MT_ENTRY_CONDITION)
    mt_menu_append (menu, _ ("Add to the Pool"), "win.pick-entry", id);
  mt_menu_append (menu, entry->on ? _ ("Switch Off") : _ ("Switch On"), "win.switch-entry",
                  g_variant_new ("(ii)", entry->id, !entry->on));
  if (entry->rating > 0 && entry->rating < max_rating)
    mt_menu_append (menu, _ ("Raise the Rating"), "win.rate-entry",
                    g_variant_new ("(ii)", entry->id, entry->rating + 1));
  if (entry->rating > 1)
    mt_menu_append (menu, _ ("Lower the Rating"), "win.rate-entry",
                    g_variant_new ("(ii)", entry->id, entry->rating - 1));
  if (entry->kind != MT_ENTRY_BOOST)
    mt_menu_append (menu, _ ("Edit…"), "win.edit-entry", id);
  mt_menu_append (menu, _ ("Remove"), "win.remove-entry", id);
  return menu;
}
