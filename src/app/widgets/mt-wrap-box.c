#include "app/widgets/mt-wrap-box.h"

#include "app/widgets/mt-widgets.h"

#define GAP 6
#define USUAL_FONT_PIXELS 15

struct _MtWrapBox
{
  GtkWidget parent_instance;

  int columns; /* 0 if the children keep their own widths */
  int column_width;
};

G_DEFINE_FINAL_TYPE (MtWrapBox, mt_wrap_box, GTK_TYPE_WIDGET)

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
first_of (gpointer self)
{
  return skip_hidden (gtk_widget_get_first_child (self));
}

static GtkWidget *
next_of (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

static void
measure_widths (MtWrapBox *self, int *widest_minimum, int *natural_sum)
{
  *widest_minimum = 0;
  *natural_sum = -GAP;
  for (GtkWidget *child = first_of (self); child != NULL; child = next_of (child))
    {
      int minimum = 0;
      int natural = 0;

      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
      *widest_minimum = MAX (*widest_minimum, minimum);
      *natural_sum += GAP + natural;
    }
  *natural_sum = MAX (*natural_sum, *widest_minimum);
}

/* Columns hold text, so they grow with the desktop's large text. */
static int
get_column_width (MtWrapBox *self)
{
  const int size = pango_font_description_get_size (
      pango_context_get_font_description (gtk_widget_get_pango_context (GTK_WIDGET (self))));

  return self->column_width * MAX (size / PANGO_SCALE, USUAL_FONT_PIXELS) / USUAL_FONT_PIXELS;
}

static int
get_child_width (MtWrapBox *self, GtkWidget *child, int width)
{
  int minimum = 0;
  int natural = 0;
  int columns = 0;

  if (self->columns == 0)
    {
      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
      return MAX (minimum, MIN (natural, width));
    }

  measure_widths (self, &minimum, &natural);
  columns =
      CLAMP ((width + GAP) / (MAX (minimum, get_column_width (self)) + GAP), 1, self->columns);
  return MAX (minimum, (width + GAP) / columns - GAP);
}

/* Returns the height needed at @width. With @places, also allocates the children. */
static int
lay_out (MtWrapBox *self, int width, gboolean places)
{
  const gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  int y = 0;

  for (GtkWidget *first = first_of (self), *end = NULL; first != NULL; first = end)
    {
      int height = 0;
      int x = 0;

      for (end = first;
           end != NULL && (end == first || x + get_child_width (self, end, width) <= width);
           end = next_of (end))
        {
          int natural = 0;

          gtk_widget_measure (end, GTK_ORIENTATION_VERTICAL, get_child_width (self, end, width),
                              NULL, &natural, NULL, NULL);
          height = MAX (height, natural);
          x += get_child_width (self, end, width) + GAP;
        }

      x = 0;
      for (GtkWidget *child = first; places && child != end; child = next_of (child))
        {
          const gboolean takes_rest =
              self->columns == 0 && next_of (child) == end && gtk_widget_get_hexpand (child);
          const int child_width =
              MAX (get_child_width (self, child, width), takes_rest ? width - x : 0);

          gtk_widget_size_allocate (
              child,
              &(GtkAllocation){ mirrored ? width - x - child_width : x, y, child_width, height },
              -1);
          x += child_width + GAP;
        }
      y += height + GAP;
    }
  return MAX (y - GAP, 0);
}

static void
mt_wrap_box_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  MtWrapBox *self = MT_WRAP_BOX (widget);

  measure_widths (self, minimum, natural);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = lay_out (self, for_size >= 0 ? for_size : G_MAXINT / 2, FALSE);
}

static void
mt_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (MT_WRAP_BOX (widget), width, TRUE);
}

static GtkSizeRequestMode
mt_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mt_wrap_box_dispose (GObject *object)
{
  mt_widget_remove_children (object);
  G_OBJECT_CLASS (mt_wrap_box_parent_class)->dispose (object);
}

static void
mt_wrap_box_class_init (MtWrapBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mt_wrap_box_dispose;
  widget_class->measure = mt_wrap_box_measure;
  widget_class->size_allocate = mt_wrap_box_size_allocate;
  widget_class->get_request_mode = mt_wrap_box_get_request_mode;
  gtk_widget_class_set_css_name (widget_class, "wrapbox");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mt_wrap_box_init (MtWrapBox *self)
{
}

GtkWidget *
mt_wrap_box_new (void)
{
  return mt_wrap_box_new_columns (0, 0);
}

GtkWidget *
mt_wrap_box_new_columns (int columns, int column_width)
{
  MtWrapBox *self = g_object_new (MT_TYPE_WRAP_BOX, NULL);

  self->columns = columns;
  self->column_width = column_width;
  return GTK_WIDGET (self);
}
