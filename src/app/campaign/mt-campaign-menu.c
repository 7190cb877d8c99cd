#include "app/campaign/mt-campaign-menu.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"

GMenuModel *
mt_campaign_menu_new (MtWindowState *window_state)
{
  g_autoptr (GPtrArray) entries =
      mt_workspace_list_campaigns (mt_window_state_get_workspace (window_state), NULL);
  g_autoptr (GMenu) campaigns = g_menu_new ();
  g_autoptr (GMenu) others = g_menu_new ();
  g_autoptr (GMenu) own = g_menu_new ();
  GMenu *menu = g_menu_new ();

  if (entries != NULL)
    MT_EACH (const MtCampaignListEntry, entry, entries)
      if (!entry->deleted)
        mt_menu_append (campaigns, entry->name, "win.open-campaign",
                        g_variant_new_int32 (entry->id));

  g_menu_append (own, _ ("_Rename and Options…"), "win.campaign-options");
  g_menu_append (own, _ ("_House Rules…"), "win.house-rules");
  g_menu_append (own, _ ("_Library…"), "win.library");
  g_menu_append (own, _ ("Change _Game…"), "win.change-game");
  g_menu_append (own, _ ("_Delete Campaign"), "win.delete-campaign");
  g_menu_append (others, _ ("_New Campaign…"), "win.new-campaign");
  g_menu_append (others, _ ("Restore from the _Bin…"), "win.bin");

  g_menu_append_section (menu, NULL, G_MENU_MODEL (campaigns));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (own));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (others));
  return G_MENU_MODEL (menu);
}
