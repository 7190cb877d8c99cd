#include "app/players/mt-players-window.h"

#include "app/players/mt-players-dice.h"
#include "app/players/mt-players-list.h"
#include "app/widgets/mt-magnifier.h"

#define LIST_WIDTH 290
#define LIST_COLUMNS 2
#define DICE_COLUMNS 3

struct _MtPlayersWindow
{
  AdwWindow parent_instance;

  MtWindowState *window_state;

  GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE (MtPlayersWindow, mt_players_window, ADW_TYPE_WINDOW)

static void
toggle_on_double_click (GtkWidget *self, int presses)
{
  if (presses == 2)
    gtk_widget_activate_action (self, "players.fullscreen", NULL);
}

static gboolean
leave_fullscreen (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  gtk_window_unfullscreen (GTK_WINDOW (widget));
  return TRUE;
}

/* The window is not one of the application's, so that dialogs and files never come to it. */
static gboolean
quit (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "quit", NULL);
  return TRUE;
}

static void
mt_players_window_finalize (GObject *object)
{
  g_clear_object (&MT_PLAYERS_WINDOW (object)->window_state);
  G_OBJECT_CLASS (mt_players_window_parent_class)->finalize (object);
}

static void
mt_players_window_class_init (MtPlayersWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mt_players_window_finalize;
  gtk_widget_class_install_property_action (widget_class, "players.fullscreen", "fullscreened");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F11, 0, "players.fullscreen", NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, leave_fullscreen, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_q, GDK_CONTROL_MASK, quit, NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_SHIFT_MASK, "window.close",
                                       NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/players/mt-players-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MtPlayersWindow, grid);
  gtk_widget_class_bind_template_callback (widget_class, toggle_on_double_click);
}

static void
mt_players_window_init (MtPlayersWindow *self)
{
  /* In a group of its own, it is not blocked by the game master's dialogs. */
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_window_group_add_window (group, GTK_WINDOW (self));
}

GtkWindow *
mt_players_window_new (MtWindowState *window_state)
{
  MtPlayersWindow *self = g_object_new (MT_TYPE_PLAYERS_WINDOW, NULL);

  self->window_state = g_object_ref (window_state);
  gtk_grid_attach (self->grid, mt_magnifier_new (mt_players_list_new (window_state), LIST_WIDTH), 0,
                   0, LIST_COLUMNS, 1);
  gtk_grid_attach (self->grid, mt_players_dice_new (window_state), LIST_COLUMNS, 0, DICE_COLUMNS,
                   1);
  return GTK_WINDOW (self);
}
