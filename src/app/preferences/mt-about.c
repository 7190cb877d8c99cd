#include "config.h"

#include "app/preferences/mt-about.h"

#include <adwaita.h>
#include <glib/gi18n.h>

void
mt_about_present (GtkWindow *parent)
{
  const char *games =
      _ ("The games belong to their publishers, and Mettle holds none of their text.");
  g_autofree char *details = g_markup_printf_escaped (
      "%s\n\n%s", _ ("A character manager for tabletop games in which Willpower is spent."), games);
  g_autofree char *legal = g_markup_escape_text (games, -1);
  AdwAboutWindow *about = ADW_ABOUT_WINDOW (adw_about_window_new ());

  adw_about_window_set_application_name (about, "Mettle");
  adw_about_window_set_application_icon (about, MT_APP_ID);
  adw_about_window_set_version (about, MT_VERSION);
  adw_about_window_set_comments (about, details);
  /* Translators: Say who or what made this translation. */
  adw_about_window_set_translator_credits (about, _ ("translator-credits"));
  adw_about_window_set_license_type (about, GTK_LICENSE_GPL_3_0);
  adw_about_window_add_legal_section (about, _ ("Games"), NULL, GTK_LICENSE_CUSTOM, legal);

  gtk_window_set_transient_for (GTK_WINDOW (about), parent);
  gtk_window_present (GTK_WINDOW (about));
}
