#include "app/entries/mt-entry-card.h"

#include <glib/gi18n.h>

#include "app/entries/mt-entry-menu.h"
#include "app/widgets/mt-popover.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "app/widgets/mt-wrap-box.h"
#include "base/mt-each.h"
#include "campaign/values/mt-entry-text.h"
#include "campaign/values/mt-library.h"

#define COLUMNS 3
#define COLUMN_WIDTH 184

struct _MtEntryCard
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  GtkWidget *buttons; /* they are used again, so that the focus stays as entries change */
  GtkWidget *add_button;
};

G_DEFINE_FINAL_TYPE (MtEntryCard, mt_entry_card, GTK_TYPE_BOX)

static GtkWidget *
append_button (MtEntryCard *self)
{
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_START, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", lines, "has-frame", FALSE, NULL);

  gtk_box_append (GTK_BOX (lines), mt_label_new (NULL, "trait-name"));
  gtk_box_append (GTK_BOX (lines), mt_label_new (NULL, "trait-caption"));
  gtk_widget_set_parent (button, self->buttons);
  return button;
}

/* A weapon without effects is described by its roll. */
static char *
describe (const MtCampaign *campaign, const MtCharacter *character, const MtEntry *entry)
{
  const MtEntryDefinition definition = mt_entry_get_definition (campaign, character, entry);
  g_autofree char *details = mt_entry_describe_details (campaign, character, entry);

  return *details != '\0' ? g_steal_pointer (&details)
                          : mt_entry_definition_describe (campaign, &definition);
}

static void
show_entry (MtEntryCard *self, GtkWidget *button, const MtCharacter *character,
            const MtEntry *entry)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  GtkWidget *lines = gtk_button_get_child (GTK_BUTTON (button));
  g_autofree char *title = mt_entry_get_title (campaign, character, entry);
  g_autofree char *details = describe (campaign, character, entry);
  g_autoptr (GMenu) menu = mt_entry_menu_new (self->window_state, entry);

  mt_label_set_text (GTK_LABEL (gtk_widget_get_first_child (lines)), title);
  mt_label_strike (gtk_widget_get_first_child (lines), !entry->on);
  mt_label_show (GTK_LABEL (gtk_widget_get_last_child (lines)), details);
  mt_widget_name (button, title);
  mt_widget_describe (button, details);
  mt_widget_set_tooltip (button, *details != '\0' ? details : NULL);
  mt_button_set_menu (button, menu);
}

static void
refresh (MtEntryCard *self)
{
  const MtCharacter *character = mt_window_state_get_character (self->window_state);
  const gboolean editing = mt_window_state_is_editing (self->window_state);
  GtkWidget *unused = gtk_widget_get_first_child (self->buttons);

  if (character == NULL)
    return;

  for (MtEntryKind kind = MT_ENTRY_MERIT; kind <= MT_ENTRY_GEAR; kind++)
    MT_EACH_IN_ARRAY (const MtEntry, entry, character->entries)
      if (entry->kind == kind)
        {
          GtkWidget *button = unused != NULL ? unused : append_button (self);

          show_entry (self, button, character, entry);
          unused = gtk_widget_get_next_sibling (button);
        }
  while (unused != NULL)
    {
      GtkWidget *next = gtk_widget_get_next_sibling (unused);

      gtk_widget_unparent (unused);
      unused = next;
    }
  gtk_widget_set_visible (self->add_button, editing);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          editing || gtk_widget_get_first_child (self->buttons) != NULL);
}

static void
mt_entry_card_class_init (MtEntryCardClass *klass)
{
}

static void
mt_entry_card_init (MtEntryCard *self)
{
  self->buttons = mt_wrap_box_new_columns (COLUMNS, COLUMN_WIDTH);
  self->add_button = mt_add_button_new (_ ("Add Merit or Gear"), "win.give");
  gtk_widget_add_css_class (GTK_WIDGET (self), "panel");
  gtk_widget_add_css_class (GTK_WIDGET (self), "traits");
  gtk_widget_add_css_class (self->buttons, "entries");
  gtk_box_append (GTK_BOX (self), mt_label_new (_ ("Merits and Gear"), "overline"));
  gtk_box_append (GTK_BOX (self), self->buttons);
  gtk_box_append (GTK_BOX (self), self->add_button);
}

GtkWidget *
mt_entry_card_new (MtWindowState *window_state)
{
  MtEntryCard *self =
      g_object_new (MT_TYPE_ENTRY_CARD, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->window_state = window_state;
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}
