#include "app/roll/mt-roll-log.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "workspace/views/mt-history-search.h"

#define MAX_LINES 12

struct _MtRollLog
{
  GtkWidget parent_instance;

  MtWindowState *window_state;
  guint room; /* in lines */

  GtkWidget *heading;
};

G_DEFINE_FINAL_TYPE (MtRollLog, mt_roll_log, GTK_TYPE_WIDGET)

static void
refresh (gpointer data)
{
  MtRollLog *self = data;
  g_auto (GStrv) lines = self->room > 0 ? mt_history_describe_recent_rolls (
                             mt_window_state_get_workspace (self->window_state),
                             mt_window_state_get_visibility (self->window_state), self->room)
                                        : g_new0 (char *, 1);
  GtkWidget *label = self->heading;

  gtk_widget_set_visible (self->heading, *lines != NULL);
  for (char **line = lines; *line != NULL; line++)
    {
      if (gtk_widget_get_next_sibling (label) == NULL)
        gtk_widget_set_parent (mt_label_new (NULL, NULL), GTK_WIDGET (self));
      label = gtk_widget_get_next_sibling (label);
      /* The result is at the end, and must outlast a long name. */
      gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_MIDDLE);
      mt_label_set_text (GTK_LABEL (label), *line);
      mt_widget_set_tooltip (label, *line);
    }
  while (gtk_widget_get_next_sibling (label) != NULL)
    gtk_widget_unparent (gtk_widget_get_next_sibling (label));
}

static int
get_line_height (GtkWidget *widget)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, "");
  int height = 0;

  pango_layout_get_pixel_size (layout, NULL, &height);
  return height + height / 5;
}

static void
mt_roll_log_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MtRollLog *self = MT_ROLL_LOG (widget);
  const int line_height = get_line_height (widget);
  const int lines = height / line_height - 1;
  const guint room = CLAMP (lines, 0, MAX_LINES);
  int y = 0;

  for (GtkWidget *child = self->heading; child != NULL; child = gtk_widget_get_next_sibling (child))
    {
      int least = 0;

      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, -1, &least, NULL, NULL, NULL);
      gtk_widget_size_allocate (child, &(GtkAllocation){ 0, y, width, MAX (least, line_height) },
                                -1);
      y += line_height;
    }
  if (room != self->room)
    mt_widget_when_idle (self, refresh);
  self->room = room;
}

static void
mt_roll_log_dispose (GObject *object)
{
  mt_widget_remove_children (object);
  G_OBJECT_CLASS (mt_roll_log_parent_class)->dispose (object);
}

static void
mt_roll_log_class_init (MtRollLogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mt_roll_log_dispose;
  widget_class->size_allocate = mt_roll_log_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "rolllog");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mt_roll_log_init (MtRollLog *self)
{
  self->heading = mt_label_new (_ ("Recent Rolls"), "overline");
  gtk_widget_set_parent (self->heading, GTK_WIDGET (self));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  mt_widget_name (self, _ ("Recent Rolls"));
}

gboolean
mt_roll_log_has_room (MtRollLog *self)
{
  return self->room > 0;
}

MtRollLog *
mt_roll_log_new (MtWindowState *window_state)
{
  MtRollLog *self = g_object_new (MT_TYPE_ROLL_LOG, NULL);

  self->window_state = window_state;
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return self;
}
