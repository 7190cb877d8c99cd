#include "app/preferences/mt-style.h"

/* @property is the name of a boolean property of @manager, and of the style sheet that it
 * enables. */
static void
update_sheet (AdwStyleManager *manager, const char *property)
{
  g_autofree char *path = g_strdup_printf ("/org/mettle/Mettle/%s.css", property);
  GtkCssProvider *sheet = g_object_get_data (G_OBJECT (manager), path);
  gboolean is_wanted = FALSE;

  g_object_get (manager, property, &is_wanted, NULL);
  if (is_wanted && sheet == NULL)
    {
      sheet = gtk_css_provider_new ();
      gtk_css_provider_load_from_resource (sheet, path);
      gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                                  GTK_STYLE_PROVIDER (sheet),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
      g_object_set_data_full (G_OBJECT (manager), path, sheet, g_object_unref);
    }
  else if (!is_wanted && sheet != NULL)
    {
      gtk_style_context_remove_provider_for_display (gdk_display_get_default (),
                                                     GTK_STYLE_PROVIDER (sheet));
      g_object_set_data (G_OBJECT (manager), path, NULL);
    }
}

static void
update_sheets (AdwStyleManager *manager)
{
  update_sheet (manager, "dark");
  update_sheet (manager, "high-contrast");
}

void
mt_style_follow (AdwStyleManager *manager)
{
  g_signal_connect (manager, "notify", G_CALLBACK (update_sheets), NULL);
  update_sheets (manager);
}
