#include "app/widgets/mt-trait-menu.h"

#include "base/mt-each.h"

GMenu *
mt_trait_menu_new (const MtSheetOwner *sheet, MtTraitItemFunc append_item, gpointer data)
{
  g_autoptr (GPtrArray) traits = mt_traits_list (sheet->campaign, sheet->character);
  GMenu *menu = g_menu_new ();

  MT_EACH (const MtTraitGroup, group, sheet->campaign->game->groups)
    {
      g_autoptr (GMenu) submenu = g_menu_new ();
      g_autoptr (GString) label = g_string_new (group->label);

      MT_EACH (const MtTrait, trait, traits)
        if (trait->group == group)
          append_item (submenu, trait, data);
      /* An underscore in a campaign's own name is no mnemonic. */
      g_string_replace (label, "_", "__", 0);
      if (g_menu_model_get_n_items (G_MENU_MODEL (submenu)) > 0)
        g_menu_append_submenu (menu, label->str, G_MENU_MODEL (submenu));
    }
  MT_EACH (const MtTrait, trait, traits)
    if (trait->group == NULL)
      append_item (menu, trait, data);
  return menu;
}
