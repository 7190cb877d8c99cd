#include "app/import/mt-column-list.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"

#define NUMBER_KEY "mt-column-number"

struct _MtColumnList
{
  AdwBin parent_instance;

  char *shape;        /* the columns and fields that the rows were made for */
  GPtrArray *menu;    /* of MtField */
  GPtrArray *buttons; /* one for each column */
};

G_DEFINE_FINAL_TYPE (MtColumnList, mt_column_list, ADW_TYPE_BIN)

static guint chosen_signal;

static void
choose_field (GtkWidget *self, const char *action, GVariant *choice)
{
  const char *number = NULL;
  const char *field = NULL;

  g_variant_get (choice, "(&s&s)", &number, &field);
  g_signal_emit (self, chosen_signal, 0, g_intern_string (number), g_intern_string (field));
}

/* The menu is filled when it opens, as there can be hundreds of columns and dozens of traits. */
static void
fill_menu (GtkMenuButton *button, gpointer data)
{
  const MtColumnList *self = data;
  g_autoptr (GMenu) menu = NULL;
  g_autoptr (GMenu) traits = NULL;
  g_autoptr (GMenu) new_traits = NULL;

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;

  menu = g_menu_new ();
  traits = g_menu_new ();
  new_traits = g_menu_new ();
  MT_EACH (const MtField, field, self->menu)
    mt_menu_append (
        field->kind == MT_FIELD_TRAIT       ? traits
        : field->kind == MT_FIELD_NEW_TRAIT ? new_traits
                                            : menu,
        field->label, "columns.choose",
        g_variant_new ("(ss)", g_object_get_data (G_OBJECT (button), NUMBER_KEY), field->id));
  g_menu_prepend_submenu (menu, _ ("New Trait"), G_MENU_MODEL (new_traits));
  g_menu_prepend_submenu (menu, _ ("Trait"), G_MENU_MODEL (traits));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static GtkWidget *
row_new (MtColumnList *self, const MtColumn *column)
{
  g_autofree char *title = mt_column_get_title (column);
  g_autofree char *name = g_strdup_printf (_ ("What “%s” Holds"), title);
  GtkWidget *row = mt_action_row_new (title, column->sample);
  GtkWidget *button = g_object_new (
      GTK_TYPE_MENU_BUTTON, "valign", GTK_ALIGN_CENTER, "always-show-arrow", TRUE, "child",
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", 14,
                    "max-width-chars", 26, "xalign", 0.0, NULL),
      NULL);

  mt_widget_name (button, name);
  g_object_set_data_full (G_OBJECT (button), NUMBER_KEY, g_strdup_printf ("%u", column->place + 1),
                          g_free);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), fill_menu, self, NULL);
  gtk_widget_set_focusable (row, FALSE);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  g_ptr_array_add (self->buttons, button);
  return row;
}

static void
make_rows (MtColumnList *self, const MtColumns *columns)
{
  GtkWidget *list = mt_dialog_new_list ();

  g_clear_pointer (&self->menu, g_ptr_array_unref);
  self->menu = g_ptr_array_ref (columns->menu);
  g_ptr_array_set_size (self->buttons, 0);
  MT_EACH (const MtColumn, column, columns->list)
    gtk_list_box_append (GTK_LIST_BOX (list), row_new (self, column));
  mt_widget_name (list, _ ("Columns"));
  gtk_widget_set_valign (list, GTK_ALIGN_START);
  adw_bin_set_child (ADW_BIN (self), list);
}

void
mt_column_list_show (MtColumnList *self, const MtColumns *columns)
{
  g_autoptr (GString) shape = g_string_new (NULL);

  MT_EACH (const MtColumn, column, columns->list)
    g_string_append_printf (shape, "%u %s\n", column->place, column->heading);
  MT_EACH (const MtField, field, columns->menu)
    g_string_append_printf (shape, "%s\n", field->id);
  if (g_strcmp0 (shape->str, self->shape) != 0)
    make_rows (self, columns);
  g_free (self->shape);
  self->shape = g_strdup (shape->str);

  for (guint i = 0; i < columns->list->len; i++)
    {
      const char *label = ((const MtColumn *) columns->list->pdata[i])->field.label;

      mt_label_set_text (GTK_LABEL (gtk_menu_button_get_child (self->buttons->pdata[i])), label);
      mt_widget_describe (self->buttons->pdata[i], label);
    }
}

static void
mt_column_list_finalize (GObject *object)
{
  MtColumnList *self = MT_COLUMN_LIST (object);

  g_free (self->shape);
  g_clear_pointer (&self->menu, g_ptr_array_unref);
  g_ptr_array_unref (self->buttons);
  G_OBJECT_CLASS (mt_column_list_parent_class)->finalize (object);
}

static void
mt_column_list_class_init (MtColumnListClass *klass)
{
  const GType text = G_TYPE_STRING | G_SIGNAL_TYPE_STATIC_SCOPE;

  G_OBJECT_CLASS (klass)->finalize = mt_column_list_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "columns.choose", "(ss)",
                                   choose_field);
  chosen_signal = g_signal_new ("chosen", MT_TYPE_COLUMN_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, text, text);
}

static void
mt_column_list_init (MtColumnList *self)
{
  self->buttons = g_ptr_array_new ();
}
