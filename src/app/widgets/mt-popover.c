#include "app/widgets/mt-popover.h"

#include "app/widgets/mt-focus.h"
#include "app/widgets/mt-input-guard.h"
#include "app/widgets/mt-widgets.h"

/* The window's bounds in the coordinates of @widget. */
static graphene_rect_t
get_window_bounds (GtkWidget *widget)
{
  graphene_rect_t bounds;

  if (!gtk_widget_compute_bounds (GTK_WIDGET (gtk_widget_get_root (widget)), widget, &bounds))
    return *graphene_rect_zero ();
  return bounds;
}

gboolean
mt_widget_is_within_window (GtkWidget *widget)
{
  const graphene_rect_t window = get_window_bounds (widget);

  return gtk_widget_get_mapped (widget)
         && graphene_rect_intersection (
             &window,
             &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                  (float) gtk_widget_get_height (widget)),
             NULL);
}

/* A key can open a popover whose anchor has scrolled away, and GDK cannot place one off the screen.
 */
static void
point_into_window (GtkPopover *popover, GtkWidget *anchor)
{
  const graphene_rect_t window = get_window_bounds (anchor);
  graphene_point_t center;

  if (mt_widget_is_within_window (anchor))
    return;
  graphene_rect_get_center (&window, &center);
  gtk_popover_set_has_arrow (popover, FALSE);
  gtk_popover_set_pointing_to (popover, &(GdkRectangle){ (int) center.x, (int) center.y, 1, 1 });
}

static GtkWidget *
find_first_control (GtkWidget *widget)
{
  GtkWidget *control = gtk_widget_get_focusable (widget) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && control == NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child))
      control = find_first_control (child);
  return control;
}

/* Enter should activate a popover's first control. If that is insensitive, Enter must not activate
 * the second. */
static void
keep_focus_off_second_control (GtkPopover *popover)
{
  GtkWidget *content = gtk_popover_get_child (popover);
  GtkWidget *first = GTK_IS_POPOVER_MENU (popover) ? NULL : find_first_control (content);

  if (first != NULL && !gtk_widget_is_sensitive (first))
    mt_focus_park (content);
}

static void
unparent (gpointer widget)
{
  if (gtk_widget_get_parent (widget) == NULL)
    return;
  /* An open popover would keep its grab, which keeps it alive. */
  gtk_popover_popdown (widget);
  gtk_widget_unparent (widget);
}

static void
finish_popover (GtkWidget *popover)
{
  GtkWidget *anchor = gtk_widget_get_parent (popover);

  if (anchor != NULL && gtk_widget_get_mapped (anchor)
      && (gtk_widget_get_focus_child (anchor) == NULL
          || gtk_widget_get_focus_child (anchor) == popover))
    mt_focus_within (anchor);
  /* Not at once: a menu closes before it activates its item, which needs the parent's actions. */
  mt_widget_when_idle (popover, unparent);
}

void
mt_popover_open (gpointer anchor, gpointer popover)
{
  gtk_widget_set_parent (popover, anchor);
  g_signal_connect (popover, "closed", G_CALLBACK (finish_popover), NULL);
  g_signal_connect_object (anchor, "unrealize", G_CALLBACK (unparent), popover, G_CONNECT_SWAPPED);
  mt_input_guard_add (popover);
  point_into_window (popover, anchor);
  gtk_popover_popup (popover);
  keep_focus_off_second_control (popover);
}

static void
pop_up_menu (GtkWidget *button)
{
  mt_popover_open (
      button, gtk_popover_menu_new_from_model (g_object_get_data (G_OBJECT (button), "mt-menu")));
}

void
mt_button_set_menu (gpointer button, GMenu *menu)
{
  if (g_object_get_data (button, "mt-menu") == NULL)
    g_signal_connect (button, "clicked", G_CALLBACK (pop_up_menu), NULL);
  g_object_set_data_full (button, "mt-menu", g_object_ref (menu), g_object_unref);
  gtk_accessible_update_property (button, GTK_ACCESSIBLE_PROPERTY_HAS_POPUP, TRUE, -1);
}

typedef struct
{
  void (*refresh) (GtkPopover *popover);
} Follower;

static void
close_or_refresh (GtkPopover *popover, const MtChange *change)
{
  const Follower *follower = g_object_get_data (G_OBJECT (popover), "mt-follower");

  if (change != NULL)
    gtk_popover_popdown (popover);
  /* One that has closed with its scope may have no character any more. */
  else if (gtk_widget_get_visible (GTK_WIDGET (popover)))
    follower->refresh (popover);
}

void
mt_popover_follow (GtkPopover *popover, MtWindowState *window_state,
                   void (*refresh) (GtkPopover *popover))
{
  g_object_set_data_full (G_OBJECT (popover), "mt-follower",
                          g_memdup2 (&(Follower){ refresh }, sizeof (Follower)), g_free);
  mt_widget_connect (popover, window_state, "changed", G_CALLBACK (close_or_refresh));
  refresh (popover);
}
