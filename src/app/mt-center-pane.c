#include "app/mt-center-pane.h"

#include <glib/gi18n.h>

#include "app/party/mt-party-view.h"
#include "app/sheet/mt-sheet.h"
#include "app/widgets/mt-popover.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"

/* With less room than this the roster folds away, whatever is shown. */
#define NATURAL_WIDTH 440
#define POPOVER_TOP 48

struct _MtCenterPane
{
  GtkWidget parent_instance;

  MtWindowState *window_state;
  int campaign; /* whose remembered view is shown */
  GtkWidget *sheet;
  GtkWidget *party; /* NULL unless it is showing */
};

G_DEFINE_FINAL_TYPE (MtCenterPane, mt_center_pane, GTK_TYPE_WIDGET)

static GtkWidget *
get_front (gpointer self)
{
  return MT_CENTER_PANE (self)->party != NULL ? MT_CENTER_PANE (self)->party
                                              : MT_CENTER_PANE (self)->sheet;
}

gboolean
mt_center_pane_shows_party (MtCenterPane *self)
{
  return self->party != NULL;
}

void
mt_center_pane_show_party (MtCenterPane *self, gboolean party)
{
  if (party == mt_center_pane_shows_party (self))
    return;

  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  g_clear_pointer (&self->party, gtk_widget_unparent);
  if (party)
    {
      self->party = mt_party_view_new (self->window_state);
      gtk_widget_set_parent (self->party, GTK_WIDGET (self));
    }
  gtk_widget_set_visible (self->sheet, !party);
  mt_window_state_remember (self->window_state, "view", party ? "party" : "sheet");
}

void
mt_center_pane_pop_up (MtCenterPane *self, GtkWidget *popover)
{
  gtk_popover_set_has_arrow (GTK_POPOVER (popover), FALSE);
  gtk_popover_set_pointing_to (
      GTK_POPOVER (popover),
      &(GdkRectangle){ gtk_widget_get_width (GTK_WIDGET (self)) / 2, POPOVER_TOP, 1, 1 });
  mt_popover_open (self, popover);
}

static void
refresh (MtCenterPane *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const int id = campaign != NULL ? campaign->id : 0;
  g_autofree char *view =
      id != self->campaign ? mt_window_state_recall (self->window_state, "view") : NULL;

  if (id != self->campaign || mt_window_state_is_editing (self->window_state))
    mt_center_pane_show_party (self, g_strcmp0 (view, "party") == 0);
  self->campaign = id;
}

/* While editing, a letter typed outside a field is probably meant for one, so it must not run a
 * shortcut. */
static gboolean
swallow_letter_while_editing (MtCenterPane *self, guint keyval, guint keycode,
                              GdkModifierType state)
{
  return mt_window_state_is_editing (self->window_state) && !gtk_widget_is_focus (GTK_WIDGET (self))
         && (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) == 0
         && g_unichar_isalnum (gdk_keyval_to_unicode (keyval));
}

void
mt_center_pane_guard_keys (MtCenterPane *self, GtkWidget *area)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (swallow_letter_while_editing), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (area, keys);
}

static void
mt_center_pane_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (get_front (widget), orientation,
                      orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, minimum, natural,
                      NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *natural = MAX (*minimum, NATURAL_WIDTH);
}

static void
mt_center_pane_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (get_front (widget), width, height, baseline, NULL);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_POPOVER (child))
      gtk_popover_present (GTK_POPOVER (child));
}

static GtkSizeRequestMode
mt_center_pane_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mt_center_pane_dispose (GObject *object)
{
  mt_widget_remove_children (object);
  G_OBJECT_CLASS (mt_center_pane_parent_class)->dispose (object);
}

static void
mt_center_pane_class_init (MtCenterPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mt_center_pane_dispose;
  widget_class->get_request_mode = mt_center_pane_get_request_mode;
  widget_class->measure = mt_center_pane_measure;
  widget_class->size_allocate = mt_center_pane_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mt_center_pane_init (MtCenterPane *self)
{
  g_object_set (self, "focusable", TRUE, "hexpand", TRUE, NULL);
  mt_widget_name (self, _ ("Table"));
}

MtCenterPane *
mt_center_pane_new (MtWindowState *window_state)
{
  MtCenterPane *self = g_object_new (MT_TYPE_CENTER_PANE, NULL);

  self->window_state = window_state;
  self->sheet = mt_sheet_new (window_state);
  gtk_widget_set_parent (self->sheet, GTK_WIDGET (self));
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return self;
}
