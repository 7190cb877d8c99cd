#include "app/sheet/mt-addition-menus.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-popover.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-text.h"

static GtkWidget *
menu_button_new (const char *label, GMenu *menu)
{
  g_autofree char *name = mt_text_fill (_ ("More for {name}"), "name", label, NULL);
  GtkWidget *button = mt_icon_button_new ("view-more-symbolic", name);

  gtk_widget_add_css_class (button, "more");
  mt_button_set_menu (button, menu);
  return button;
}

GtkWidget *
mt_addition_menu_button_new (MtAdditionKind kind, const MtNamed *addition)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  mt_menu_append (menu, _ ("Rename…"), "win.rename-addition",
                  g_variant_new ("(is)", kind, addition->id));
  mt_menu_append (menu, _ ("Remove from Every Sheet"), "win.remove-addition",
                  g_variant_new ("(is)", kind, addition->id));
  return menu_button_new (addition->label, menu);
}

GtkWidget *
mt_extra_trait_menu_button_new (const MtTrait *trait)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  mt_menu_append (menu, _ ("Rename…"), "win.rename-trait", g_variant_new_string (trait->id));
  mt_menu_append (menu, _ ("Move Up"), "win.move-trait", g_variant_new ("(sb)", trait->id, TRUE));
  mt_menu_append (menu, _ ("Move Down"), "win.move-trait",
                  g_variant_new ("(sb)", trait->id, FALSE));
  mt_menu_append (menu, _ ("Remove"), "win.remove-trait", g_variant_new_string (trait->id));
  return menu_button_new (trait->label, menu);
}
