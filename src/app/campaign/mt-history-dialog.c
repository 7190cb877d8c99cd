#include "app/campaign/mt-history-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"

#define PAGE_LENGTH 100

struct _MtHistoryDialog
{
  AdwWindow parent_instance;

  MtDesk *desk;
  GtkStringList *lines; /* a time, a tab and markup */
  gint64 oldest;        /* the id of the last entry read */
};

G_DEFINE_FINAL_TYPE (MtHistoryDialog, mt_history_dialog, ADW_TYPE_WINDOW)

static char *
format_time (gint64 seconds)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (seconds);

  if (time == NULL)
    return g_strdup ("");
  if (g_date_time_get_year (time) != g_date_time_get_year (now))
    return g_date_time_format (time, "%x");
  /* Translators: a date and time as for strftime(). */
  return g_date_time_format (time,
                             g_date_time_get_day_of_year (time) == g_date_time_get_day_of_year (now)
                                 ? "%R"
                                 : _ ("%b %-d, %R"));
}

static char *
format_entry (const MtHistoryEntry *entry, const MtGame *game)
{
  g_autofree char *time = format_time (entry->time);
  g_autofree char *text = mt_event_describe (entry->event, game);

  if (entry->undone)
    return g_markup_printf_escaped ("%s\t<span alpha='60%%'><s>%s</s> %s</span>", time, text,
                                    _ ("(undone)"));
  return g_markup_printf_escaped ("%s\t%s", time, text);
}

/* Reads a page, which takes the place of the first @replaced lines or else follows them all. */
static void
read_page (MtHistoryDialog *self, guint replaced)
{
  const MtCampaign *campaign = mt_desk_get_campaign (self->desk);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GPtrArray) entries = NULL;
  g_auto (GStrv) lines = NULL;
  GError *error = NULL;

  if (campaign != NULL)
    entries =
        mt_table_read_history (mt_desk_get_table (self->desk), self->oldest, PAGE_LENGTH, &error);
  mt_desk_tell_error (self->desk, &error);

  if (entries != NULL)
    MT_EACH (const MtHistoryEntry, entry, entries)
      {
        g_autofree char *line = format_entry (entry, campaign->game);

        g_strv_builder_add (builder, line);
        self->oldest = entry->id;
      }
  lines = g_strv_builder_end (builder);
  gtk_string_list_splice (self->lines,
                          g_list_model_get_n_items (G_LIST_MODEL (self->lines)) - replaced,
                          replaced, (const char *const *) lines);
}

static void
start_over (MtHistoryDialog *self)
{
  self->oldest = G_MAXINT64;
  read_page (self, g_list_model_get_n_items (G_LIST_MODEL (self->lines)));
}

static void
read_on (MtHistoryDialog *self, GtkPositionType edge)
{
  if (edge == GTK_POS_BOTTOM)
    read_page (self, 0);
}

static void
set_up_row (MtHistoryDialog *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *text = mt_wrapped_label_new (NULL, NULL);
  GtkWidget *time = g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_START, "css-classes",
                                  (const char *[]){ "dim-label", "numeric", NULL }, NULL);

  gtk_widget_set_hexpand (text, TRUE);
  gtk_box_append (GTK_BOX (box), time);
  gtk_box_append (GTK_BOX (box), text);
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, box);
}

static void
bind_row (MtHistoryDialog *self, GtkListItem *item)
{
  g_auto (GStrv) parts =
      g_strsplit (gtk_string_object_get_string (gtk_list_item_get_item (item)), "\t", 2);
  GtkWidget *box = gtk_list_item_get_child (item);

  gtk_label_set_markup (GTK_LABEL (gtk_widget_get_first_child (box)), parts[0]);
  gtk_label_set_markup (GTK_LABEL (gtk_widget_get_last_child (box)), parts[1]);
  if (gtk_widget_get_parent (box) != NULL)
    mt_widget_name (gtk_widget_get_parent (box),
                    gtk_label_get_text (GTK_LABEL (gtk_widget_get_last_child (box))));
}

static gboolean
take_step (GtkWidget *widget, GVariant *direction, gpointer data)
{
  MtDesk *desk = MT_HISTORY_DIALOG (widget)->desk;

  if (mt_desk_get_campaign (desk) != NULL)
    mt_desk_take_step (desk, (MtDirection) g_variant_get_int32 (direction));
  return TRUE;
}

static void
mt_history_dialog_class_init (MtHistoryDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_h, GDK_CONTROL_MASK, "window.close",
                                       NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, take_step, "i", MT_UNDO);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                take_step, "i", MT_REDO);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/mt-history-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MtHistoryDialog, lines);
  gtk_widget_class_bind_template_callback (widget_class, read_on);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
}

static void
mt_history_dialog_init (MtHistoryDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mt_history_dialog_present (GtkWindow *parent, MtDesk *desk)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  MtHistoryDialog *self = NULL;

  for (const GList *window = windows; window != NULL; window = window->next)
    if (MT_IS_HISTORY_DIALOG (window->data)
        && gtk_window_get_transient_for (window->data) == parent)
      self = window->data;

  if (self == NULL)
    {
      self = g_object_new (MT_TYPE_HISTORY_DIALOG, "transient-for", parent, NULL);
      self->desk = desk;
      g_signal_connect_object (mt_desk_get_table (desk), "changed", G_CALLBACK (start_over), self,
                               G_CONNECT_SWAPPED);
      start_over (self);
    }
  gtk_window_present (GTK_WINDOW (self));
}
