#include "app/widgets/mt-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-focus.h"
#include "app/widgets/mt-input-guard.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-bidi.h"

#define WIDTH 580
#define MAX_LIST_HEIGHT 420

GtkWindow *
mt_dialog_new (gpointer parent, MtScope scope, const char *title, GtkWidget *content)
{
  g_autofree char *shown = mt_bidi_isolate (title);
  GtkWindow *dialog =
      g_object_new (GTK_TYPE_WINDOW, "title", shown, "transient-for", gtk_widget_get_root (parent),
                    "modal", TRUE, "destroy-with-parent", TRUE, "default-width", WIDTH, "titlebar",
                    adw_header_bar_new (), "child", content, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (dialog), keys);
  mt_input_guard_add (GTK_WIDGET (dialog));
  mt_focus_guard (dialog);
  mt_scope_assign (dialog, scope);
  return dialog;
}

GtkWidget *
mt_dialog_add_confirm (GtkWindow *dialog, const char *label)
{
  AdwHeaderBar *header = ADW_HEADER_BAR (gtk_window_get_titlebar (dialog));
  GtkWidget *confirm = gtk_button_new_with_label (label);

  g_object_set (header, "show-start-title-buttons", FALSE, "show-end-title-buttons", FALSE, NULL);
  adw_header_bar_pack_start (header, g_object_new (GTK_TYPE_BUTTON, "label", _ ("Cancel"),
                                                   "action-name", "window.close", NULL));
  adw_header_bar_pack_end (header, confirm);
  gtk_widget_add_css_class (confirm, "suggested-action");
  gtk_window_set_default_widget (dialog, confirm);
  return confirm;
}

void
mt_dialog_offer_undo (GtkWindow *dialog)
{
  GtkWidget *button = mt_icon_button_new ("edit-undo-symbolic", _ ("Undo"));

  gtk_widget_insert_action_group (GTK_WIDGET (dialog), "win",
                                  G_ACTION_GROUP (gtk_window_get_transient_for (dialog)));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.undo");
  adw_header_bar_pack_end (ADW_HEADER_BAR (gtk_window_get_titlebar (dialog)), button);
  mt_widget_pass_on_undo (dialog);
}

GtkWidget *
mt_dialog_new_page (void)
{
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);

  gtk_widget_add_css_class (page, "dialog-page");
  return page;
}

GtkWidget *
mt_dialog_new_list (void)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  return list;
}

GtkWidget *
mt_dialog_scroll (GtkWidget *list)
{
  /* Room for the list's shadow. */
  g_object_set (list, "margin-start", 3, "margin-end", 3, "margin-top", 3, "margin-bottom", 3,
                "valign", GTK_ALIGN_START, NULL);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                       "propagate-natural-height", TRUE, "max-content-height", MAX_LIST_HEIGHT,
                       "vexpand", TRUE, "child", list, NULL);
}

void
mt_dialog_refit (gpointer widget)
{
  GtkRoot *dialog = gtk_widget_get_root (widget);

  if (dialog != NULL)
    g_object_set (dialog, "default-height", -1, NULL);
}
