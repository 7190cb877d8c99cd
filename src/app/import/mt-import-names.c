#include "app/import/mt-import-names.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"

#define ROWS_AT_ONCE 50
#define PLACE_KEY "mt-import-place"

struct _MtImportNames
{
  GtkBox parent_instance;

  GPtrArray *names;
  GHashTable *sheets;
  GHashTable *places;
  GHashTable *left_out;
  GPtrArray *ticks;
  guint shown;

  GtkWidget *list;
  GtkWidget *more_button;
};

G_DEFINE_FINAL_TYPE (MtImportNames, mt_import_names, GTK_TYPE_BOX)

static void
set_wanted (MtImportNames *self, gpointer place, gboolean is_wanted)
{
  if (is_wanted)
    g_hash_table_remove (self->left_out, place);
  else
    g_hash_table_add (self->left_out, place);
}

static void
follow_tick (MtImportNames *self, GtkCheckButton *tick)
{
  set_wanted (self, g_object_get_data (G_OBJECT (tick), PLACE_KEY),
              gtk_check_button_get_active (tick));
  gtk_widget_activate_action (GTK_WIDGET (self), "import.follow-ticks", NULL);
}

static void
tick_each (MtImportNames *self, gboolean is_wanted)
{
  MT_EACH (const char, name, self->names)
    set_wanted (self, g_hash_table_lookup (self->places, name), is_wanted);
  MT_EACH (GtkCheckButton, tick, self->ticks)
    gtk_check_button_set_active (tick, is_wanted);
  gtk_widget_activate_action (GTK_WIDGET (self), "import.follow-ticks", NULL);
}

static void
tick_all (MtImportNames *self)
{
  tick_each (self, TRUE);
}

static void
tick_none (MtImportNames *self)
{
  tick_each (self, FALSE);
}

static void
add_row (MtImportNames *self, const char *name)
{
  gpointer place = g_hash_table_lookup (self->places, name);
  GtkWidget *row = mt_action_row_new (name, g_hash_table_lookup (self->sheets, name));
  GtkWidget *tick = NULL;

  g_object_set (row, "subtitle-lines", 0, "focusable", FALSE, NULL);
  gtk_list_box_append (GTK_LIST_BOX (self->list), row);
  if (place == NULL)
    return;

  tick =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "active", !g_hash_table_contains (self->left_out, place),
                    "valign", GTK_ALIGN_CENTER, NULL);
  mt_widget_name (tick, name);
  g_object_set_data (G_OBJECT (tick), PLACE_KEY, place);
  g_signal_connect_swapped (tick, "toggled", G_CALLBACK (follow_tick), self);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), tick);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), tick);
  g_ptr_array_add (self->ticks, tick);
}

static void
show_more (MtImportNames *self)
{
  const guint end = MIN (self->shown + ROWS_AT_ONCE, self->names->len);
  const guint rest = self->names->len - end;
  g_autofree char *label = g_strdup_printf (ngettext ("%u more", "%u more", rest), rest);

  while (self->shown < end)
    add_row (self, self->names->pdata[self->shown++]);
  gtk_button_set_label (GTK_BUTTON (self->more_button), label);
  mt_widget_name (self->more_button, label);
  gtk_widget_set_visible (self->more_button, rest > 0);
}

static void
mt_import_names_finalize (GObject *object)
{
  MtImportNames *self = MT_IMPORT_NAMES (object);

  g_ptr_array_unref (self->names);
  g_hash_table_unref (self->sheets);
  g_hash_table_unref (self->places);
  g_hash_table_unref (self->left_out);
  g_ptr_array_unref (self->ticks);
  G_OBJECT_CLASS (mt_import_names_parent_class)->finalize (object);
}

static void
mt_import_names_class_init (MtImportNamesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mt_import_names_finalize;
}

static void
mt_import_names_init (MtImportNames *self)
{
  self->ticks = g_ptr_array_new ();
}

GtkWidget *
mt_import_names_new (const char *heading, const GPtrArray *names, const MtImportReport *report,
                     GHashTable *left_out)
{
  MtImportNames *self = g_object_new (MT_TYPE_IMPORT_NAMES, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "spacing", 6, NULL);
  GtkBox *head = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *label = mt_label_new (heading, "heading");

  self->names = g_ptr_array_ref ((GPtrArray *) names);
  self->sheets = g_hash_table_ref (report->sheets);
  self->places = g_hash_table_ref (report->places);
  self->left_out = g_hash_table_ref (left_out);
  self->list = mt_dialog_new_list ();
  self->more_button = mt_compact_button_new ("", G_CALLBACK (show_more), self);

  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (head, label);
  if (names->len > 1 && g_hash_table_size (self->places) > 0)
    {
      gtk_box_append (head, mt_compact_button_new (_ ("All"), G_CALLBACK (tick_all), self));
      gtk_box_append (head, mt_compact_button_new (_ ("Nobody"), G_CALLBACK (tick_none), self));
    }
  mt_widget_name (self->list, heading);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (head));
  gtk_box_append (GTK_BOX (self), self->list);
  gtk_box_append (GTK_BOX (self), self->more_button);
  show_more (self);
  return GTK_WIDGET (self);
}
