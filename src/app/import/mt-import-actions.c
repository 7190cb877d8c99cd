#include "app/import/mt-import-actions.h"

#include <glib/gi18n.h>

#include "app/import/mt-import-dialog.h"
#include "app/widgets/mt-file-chooser.h"

/* Files that cannot share a preview wait, so that each preview includes the imports before it. */
typedef struct
{
  GtkWidget *window;
  MtWindowState *window_state;
  GQueue files;
  gboolean is_showing;
} Queue;

static void
queue_free (gpointer queue)
{
  g_queue_clear_full (&((Queue *) queue)->files, g_object_unref);
  g_free (queue);
}

static void show_next (Queue *queue);

static void
go_on (Queue *queue, const GPtrArray *postponed)
{
  queue->is_showing = FALSE;
  if (postponed == NULL)
    g_queue_clear_full (&queue->files, g_object_unref);
  for (guint i = postponed != NULL ? postponed->len : 0; i-- > 0;)
    g_queue_push_head (&queue->files, g_object_ref (postponed->pdata[i]));
  show_next (queue);
}

static void
show_next (Queue *queue)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  while (!queue->is_showing && !g_queue_is_empty (&queue->files))
    g_ptr_array_add (files, g_queue_pop_head (&queue->files));
  if (files->len == 0)
    return;
  queue->is_showing = TRUE;
  g_signal_connect_swapped (mt_import_dialog_present (queue->window, queue->window_state, files),
                            "finished", G_CALLBACK (go_on), queue);
}

static void
take_chosen (GListModel *files, gpointer data)
{
  Queue *queue = data;

  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    g_queue_push_tail (&queue->files, g_list_model_get_item (files, i));
  show_next (queue);
}

static void
choose_files (GSimpleAction *action, GVariant *parameter, gpointer queue)
{
  /* No filter: the format is recognised by content and not by extension. */
  mt_file_chooser_open_many (((Queue *) queue)->window, _ ("Import"), take_chosen, queue);
}

static void
import_files (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autofree const char **uris = g_variant_get_strv (parameter, NULL);
  Queue *queue = data;

  for (const char **uri = uris; *uri != NULL; uri++)
    g_queue_push_tail (&queue->files, g_file_new_for_uri (*uri));
  show_next (queue);
}

static gboolean
take_dropped (Queue *queue, const GValue *value)
{
  g_autoptr (GSList) files = gdk_file_list_get_files (g_value_get_boxed (value));

  for (const GSList *file = files; file != NULL; file = file->next)
    g_queue_push_tail (&queue->files, g_object_ref (file->data));
  show_next (queue);
  return TRUE;
}

void
mt_import_add_actions (GtkApplicationWindow *window, MtWindowState *window_state)
{
  static const GActionEntry actions[] = { { "import", choose_files },
                                          { "import-files", import_files, "as" } };
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  Queue *queue = g_new0 (Queue, 1);

  queue->window = GTK_WIDGET (window);
  queue->window_state = window_state;
  g_object_set_data_full (G_OBJECT (window), "mt-import-queue", queue, queue_free);
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), queue);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (take_dropped), queue);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}
