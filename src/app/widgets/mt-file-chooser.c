#include "app/widgets/mt-file-chooser.h"

typedef struct
{
  MtFileFunc take_one;
  MtFilesFunc take_many;
  gpointer data;
} Asker;

static void
take_answer (GtkFileChooser *chooser, int response, const Asker *asker)
{
  g_autoptr (GListModel) files =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL;
  g_autoptr (GFile) first = files != NULL ? g_list_model_get_item (files, 0) : NULL;

  if (first != NULL && asker->take_many != NULL)
    asker->take_many (files, asker->data);
  else if (first != NULL)
    asker->take_one (first, asker->data);
}

/* With a @name, it asks where to save. */
static void
show_chooser (gpointer parent, const char *title, const char *name, GtkFileFilter *filter,
              Asker asker)
{
  GtkFileChooserNative *native = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (parent)),
      name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (native);
  Asker *kept = g_memdup2 (&asker, sizeof asker);

  if (name != NULL)
    gtk_file_chooser_set_current_name (chooser, name);
  if (filter != NULL)
    gtk_file_chooser_add_filter (chooser, filter);
  g_clear_object (&filter);
  gtk_file_chooser_set_select_multiple (chooser, asker.take_many != NULL);

  g_object_set_data_full (G_OBJECT (native), "mt-asker", kept, g_free);
  g_signal_connect (native, "response", G_CALLBACK (take_answer), kept);
  g_object_set_data_full (parent, "mt-file-chooser", native, g_object_unref);
  g_signal_connect_object (parent, "unrealize", G_CALLBACK (gtk_native_dialog_hide), native,
                           G_CONNECT_SWAPPED);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (native), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (native));
}

void
mt_file_chooser_open (gpointer parent, const char *title, GtkFileFilter *filter, MtFileFunc func,
                      gpointer data)
{
  show_chooser (parent, title, NULL, filter, (Asker){ .take_one = func, .data = data });
}

void
mt_file_chooser_open_many (gpointer parent, const char *title, MtFilesFunc func, gpointer data)
{
  show_chooser (parent, title, NULL, NULL, (Asker){ .take_many = func, .data = data });
}

void
mt_file_chooser_save (gpointer parent, const char *title, const char *name, GtkFileFilter *filter,
                      MtFileFunc func, gpointer data)
{
  show_chooser (parent, title, name, filter, (Asker){ .take_one = func, .data = data });
}
