#include "app/widgets/mt-form.h"

#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "base/mt-text.h"

#define MAX_HEIGHT 560

struct _MtForm
{
  GtkWindow *dialog;
  GtkGrid *grid;
  GtkLabel *error_label;
  int rows;
  MtFormFunc submit;
  gpointer data;
};

static void
form_free (gpointer form)
{
  g_free (((MtForm *) form)->data);
  g_free (form);
}

static void
try_to_submit (const MtForm *form)
{
  g_autoptr (GError) error = NULL;

  if (form->submit (form->data, &error))
    {
      /* Freeing a large form can wait until the window has shown its result. */
      g_idle_add_once (g_object_unref, g_object_ref (form->dialog));
      gtk_window_destroy (form->dialog);
      gtk_window_set_transient_for (form->dialog, NULL);
    }
  else
    mt_widget_show_error (form->error_label, NULL, error);
}

MtForm *
mt_form_new (gpointer parent, const char *title, const char *confirm, MtFormFunc submit,
             gpointer data)
{
  GtkWidget *page = mt_dialog_new_page ();
  MtForm *form = g_new (MtForm, 1);
  GtkWidget *scroller = NULL;

  *form = (MtForm){
    .dialog = mt_dialog_new (parent, MT_SCOPE_CHARACTER, title, page),
    .grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 12, NULL),
    .error_label = GTK_LABEL (mt_error_label_new ()),
    .submit = submit,
    .data = data,
  };
  scroller = mt_dialog_scroll (GTK_WIDGET (form->grid));
  gtk_scrolled_window_set_max_content_height (GTK_SCROLLED_WINDOW (scroller), MAX_HEIGHT);
  gtk_box_append (GTK_BOX (page), scroller);
  gtk_box_append (GTK_BOX (page), GTK_WIDGET (form->error_label));
  g_object_set_data_full (G_OBJECT (form->dialog), "mt-form", form, form_free);
  g_signal_connect_swapped (mt_dialog_add_confirm (form->dialog, confirm), "clicked",
                            G_CALLBACK (try_to_submit), form);
  return form;
}

GtkWidget *
mt_form_add (MtForm *form, const char *label, GtkWidget *field)
{
  gtk_widget_set_hexpand (field, TRUE);
  mt_widget_name (field, label);
  gtk_grid_attach (form->grid, g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 1.0, NULL),
                   0, form->rows, 1, 1);
  gtk_grid_attach (form->grid, field, 1, form->rows++, 1, 1);
  return field;
}

GtkWidget *
mt_form_add_wide (MtForm *form, GtkWidget *field)
{
  gtk_grid_attach (form->grid, field, 0, form->rows++, 2, 1);
  return field;
}

GtkEditable *
mt_form_add_entry (MtForm *form, const char *label, const char *text, const char *placeholder)
{
  return GTK_EDITABLE (mt_form_add (form, label,
                                    g_object_new (GTK_TYPE_ENTRY, "text", text != NULL ? text : "",
                                                  "placeholder-text", placeholder,
                                                  "activates-default", TRUE, NULL)));
}

GtkEditable *
mt_form_add_number (MtForm *form, const char *label, gboolean has_number, int number,
                    const char *placeholder)
{
  g_autofree char *text = has_number ? g_strdup_printf ("%d", number) : NULL;

  return mt_form_add_entry (form, label, text, placeholder);
}

GtkCheckButton *
mt_form_add_check (MtForm *form, const char *label, gboolean active)
{
  return GTK_CHECK_BUTTON (
      mt_form_add (form, label, g_object_new (GTK_TYPE_CHECK_BUTTON, "active", active, NULL)));
}

GtkDropDown *
mt_choice_new (const char *none, const GPtrArray *list, const char *chosen)
{
  GtkStringList *labels = gtk_string_list_new ((const char *[]){ none, NULL });
  GtkDropDown *choice = GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (labels), NULL));

  MT_EACH (const MtNamed, named, list)
    {
      gtk_string_list_append (labels, named->label);
      if (named->id == chosen)
        gtk_drop_down_set_selected (choice, g_list_model_get_n_items (G_LIST_MODEL (labels)) - 1);
    }
  return choice;
}

GtkDropDown *
mt_form_add_choice (MtForm *form, const char *label, const char *none, const GPtrArray *list,
                    const char *chosen)
{
  return GTK_DROP_DOWN (mt_form_add (form, label, GTK_WIDGET (mt_choice_new (none, list, chosen))));
}

const char *
mt_choice_read (GtkDropDown *choice, const GPtrArray *list)
{
  const guint place = choice != NULL ? gtk_drop_down_get_selected (choice) : 0;

  return place > 0 ? ((const MtNamed *) g_ptr_array_index (list, place - 1))->id : NULL;
}

void
mt_form_set_scope (MtForm *form, MtScope scope)
{
  mt_scope_assign (form->dialog, scope);
}

void
mt_form_show_field (gpointer field, gboolean visible)
{
  if (field == NULL)
    return;
  gtk_widget_set_visible (field, visible);
  gtk_widget_set_visible (gtk_widget_get_prev_sibling (field), visible);
  mt_dialog_refit (field);
}

void
mt_form_relabel (gpointer field, const char *label)
{
  mt_label_set_text (GTK_LABEL (gtk_widget_get_prev_sibling (field)), label);
  mt_widget_name (field, label);
}

void
mt_form_present (MtForm *form)
{
  if (gtk_widget_get_first_child (GTK_WIDGET (form->grid))
      != gtk_grid_get_child_at (form->grid, 1, 0))
    gtk_window_set_focus (form->dialog, gtk_grid_get_child_at (form->grid, 1, 0));
  gtk_window_present (form->dialog);
}

gboolean
mt_entry_read_number (GtkEditable *entry, int min, int max, int *number, gboolean *given,
                      GError **error)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (entry)));
  const gboolean is_valid = *text == '\0' || mt_text_parse_int (text, min, max, number, error);

  if (given != NULL)
    *given = *text != '\0';
  mt_widget_set_class (entry, "error", !is_valid);
  return is_valid;
}
