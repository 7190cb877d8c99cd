#include "app/widgets/mt-scope.h"

#define KEY "mt-scope"

void
mt_scope_assign (GtkWindow *dialog, MtScope scope)
{
  g_object_set_data_full (G_OBJECT (dialog), KEY, g_memdup2 (&scope, sizeof scope), g_free);
}

static GtkWidget *
find_open_popover (GtkWidget *widget)
{
  GtkWidget *popover = GTK_IS_POPOVER (widget) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && popover == NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      popover = find_open_popover (child);
  return popover;
}

/* An open popover keeps its grab, and is kept alive by it. */
static void
close_popover (GtkWindow *window)
{
  GtkWidget *popover = find_open_popover (GTK_WIDGET (window));

  if (popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (popover));
}

static gboolean
ends_with (GtkWindow *dialog, GtkWindow *window, MtScope ended)
{
  const MtScope *scope = g_object_get_data (G_OBJECT (dialog), KEY);
  GtkWindow *parent = gtk_window_get_transient_for (dialog);

  while (parent != NULL && parent != window)
    parent = gtk_window_get_transient_for (parent);
  return parent != NULL && scope != NULL && *scope <= ended;
}

void
mt_scope_end (GtkWindow *window, MtScope scope)
{
  g_autoptr (GList) toplevels = gtk_window_list_toplevels ();
  g_autoptr (GList) ended = NULL;

  close_popover (window);
  for (const GList *each = toplevels; each != NULL; each = each->next)
    if (ends_with (each->data, window, scope))
      ended = g_list_prepend (ended, g_object_ref (each->data));
  for (const GList *each = ended; each != NULL; each = each->next)
    {
      close_popover (each->data);
      /* Its parent may be freed first. */
      gtk_window_set_transient_for (each->data, NULL);
      gtk_window_destroy (each->data);
      g_idle_add_once (g_object_unref, each->data);
    }
}

gboolean
mt_scope_is_character_in_use (GtkWindow *window)
{
  g_autoptr (GList) toplevels = gtk_window_list_toplevels ();

  for (const GList *each = toplevels; each != NULL; each = each->next)
    if (ends_with (each->data, window, MT_SCOPE_CHARACTER))
      return TRUE;
  return find_open_popover (GTK_WIDGET (window)) != NULL;
}
