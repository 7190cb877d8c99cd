#include "app/entries/mt-library-dialog.h"

#include <glib/gi18n.h>

#include "app/entries/mt-entry-dialog.h"
#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "campaign/values/mt-entry-text.h"
#include "campaign/values/mt-library.h"
#include "commands/entries/mt-library-commands.h"

#define HEIGHT 560

#define MT_TYPE_LIBRARY_PAGE (mt_library_page_get_type ())
G_DECLARE_FINAL_TYPE (MtLibraryPage, mt_library_page, MT, LIBRARY_PAGE, GtkBox)

struct _MtLibraryPage
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  GtkEditable *search_entry;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (MtLibraryPage, mt_library_page, GTK_TYPE_BOX)

static void
edit (GtkWidget *widget, const char *action, GVariant *label)
{
  MtWindowState *window_state = MT_LIBRARY_PAGE (widget)->window_state;
  const MtEntryDefinition *definition = mt_library_find (
      mt_window_state_get_campaign (window_state), g_variant_get_string (label, NULL));

  if (definition != NULL)
    mt_entry_dialog_present_for_library (widget, window_state, definition);
}

static void
undefine (GtkWidget *widget, const char *action, GVariant *label)
{
  MtWindowState *window_state = MT_LIBRARY_PAGE (widget)->window_state;
  g_autofree char *name = g_variant_dup_string (label, NULL);
  MtChange *change = mt_window_state_begin (window_state);

  mt_command_undefine_entry (change, name);
  mt_window_state_commit (window_state, change, NULL);
}

static void
add (MtLibraryPage *self)
{
  mt_entry_dialog_present_for_library (
      self, self->window_state,
      &(MtEntryDefinition){ .label = gtk_editable_get_text (self->search_entry),
                            .kind = MT_ENTRY_CONDITION });
}

/* Takes ownership of @name. */
static void
add_button (GtkWidget *row, const char *icon, char *name, const char *action, const char *label)
{
  GtkWidget *button = mt_icon_button_new (icon, name);

  g_free (name);
  g_object_set (button, "action-target", g_variant_new_string (label), "action-name", action, NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
}

static void
append_row (MtLibraryPage *self, const MtCampaign *campaign, const MtEntryDefinition *definition)
{
  g_autofree char *details = mt_entry_definition_summarize (campaign, definition);
  GtkWidget *row = mt_action_row_new (definition->label, details);

  g_object_set (row, "title-lines", 1, "subtitle-lines", 1, NULL);
  mt_widget_set_tooltip (row, details);
  if (mt_entry_definition_is_own (definition))
    add_button (row, "user-trash-symbolic", g_strdup_printf (_ ("Remove %s"), definition->label),
                "library.remove", definition->label);
  add_button (row, "document-edit-symbolic", g_strdup_printf (_ ("Edit %s"), definition->label),
              "library.edit", definition->label);
  gtk_list_box_append (self->list, row);
}

static void
refresh (MtLibraryPage *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const char *typed = gtk_editable_get_text (self->search_entry);
  g_autoptr (GPtrArray) definitions =
      *typed != '\0' ? mt_library_search (campaign, typed) : mt_library_list (campaign);
  GtkListBoxRow *row = NULL;

  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  MT_EACH (const MtEntryDefinition, definition, definitions)
    if (mt_entry_definition_is_own (definition))
      append_row (self, campaign, definition);
  MT_EACH (const MtEntryDefinition, definition, definitions)
    if (!mt_entry_definition_is_own (definition))
      append_row (self, campaign, definition);
}

static void
mt_library_page_class_init (MtLibraryPageClass *klass)
{
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "library.edit", "s", edit);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "library.remove", "s", undefine);
}

static void
mt_library_page_init (MtLibraryPage *self)
{
  GtkWidget *placeholder =
      g_object_new (GTK_TYPE_LABEL, "label", _ ("Nothing here. Add one with New."), "margin-top",
                    12, "margin-bottom", 12, NULL);

  self->search_entry = g_object_new (GTK_TYPE_ENTRY, "primary-icon-name", "system-search-symbolic",
                                     "placeholder-text", _ ("Search the library"), NULL);
  self->list = GTK_LIST_BOX (mt_dialog_new_list ());
  mt_widget_name (self->search_entry, _ ("Search the library"));
  gtk_list_box_set_placeholder (self->list, placeholder);
  g_signal_connect_swapped (self->search_entry, "changed", G_CALLBACK (refresh), self);

  gtk_widget_add_css_class (GTK_WIDGET (self), "dialog-page");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->search_entry));
  gtk_box_append (GTK_BOX (self), mt_dialog_scroll (GTK_WIDGET (self->list)));
  gtk_box_append (
      GTK_BOX (self),
      mt_wrapped_label_new (_ ("Characters hold copies, so a change here changes no sheet."),
                            "dim-label"));
}

void
mt_library_dialog_present (gpointer parent, MtWindowState *window_state)
{
  MtLibraryPage *self = g_object_new (MT_TYPE_LIBRARY_PAGE, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "spacing", 12, NULL);
  GtkWindow *dialog = mt_dialog_new (parent, MT_SCOPE_GAME, _ ("Library"), GTK_WIDGET (self));
  GtkWidget *button = gtk_button_new_with_label (_ ("New…"));

  self->window_state = window_state;
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (add), self);
  adw_header_bar_pack_start (ADW_HEADER_BAR (gtk_window_get_titlebar (dialog)), button);
  g_object_set (dialog, "default-height", HEIGHT, "focus-widget", self->search_entry, NULL);
  mt_dialog_offer_undo (dialog);
  gtk_window_present (dialog);
}
