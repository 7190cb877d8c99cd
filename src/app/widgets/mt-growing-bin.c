#include "app/widgets/mt-growing-bin.h"

#include "app/widgets/mt-widgets.h"

struct _MtGrowingBin
{
  GtkWidget parent_instance;

  MtGrowth growth;
  int extra;
};

G_DEFINE_FINAL_TYPE (MtGrowingBin, mt_growing_bin, GTK_TYPE_WIDGET)

static GdkSurface *
get_surface (GtkWidget *widget)
{
  return gtk_native_get_surface (gtk_widget_get_native (widget));
}

static void
follow_surface (MtGrowingBin *self)
{
  GdkSurface *surface = get_surface (GTK_WIDGET (self));
  const int size = self->growth.orientation == GTK_ORIENTATION_HORIZONTAL
                       ? gdk_surface_get_width (surface)
                       : gdk_surface_get_height (surface);
  const int extra = (int) ((size - self->growth.from) * self->growth.share);

  if (CLAMP (extra, 0, self->growth.most) == self->extra)
    return;
  self->extra = CLAMP (extra, 0, self->growth.most);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
mt_growing_bin_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mt_growing_bin_parent_class)->realize (widget);
  g_signal_connect_swapped (get_surface (widget), "notify", G_CALLBACK (follow_surface), widget);
  follow_surface (MT_GROWING_BIN (widget));
}

static void
mt_growing_bin_unrealize (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (get_surface (widget), follow_surface, widget);
  GTK_WIDGET_CLASS (mt_growing_bin_parent_class)->unrealize (widget);
}

static GtkSizeRequestMode
mt_growing_bin_get_request_mode (GtkWidget *widget)
{
  return gtk_widget_get_request_mode (gtk_widget_get_first_child (widget));
}

static void
mt_growing_bin_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  const MtGrowingBin *self = MT_GROWING_BIN (widget);

  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, for_size, minimum, natural,
                      NULL, NULL);
  if (orientation != self->growth.orientation)
    return;
  *natural = *minimum + self->extra;
  if (self->growth.is_minimum)
    *minimum = *natural;
}

static void
mt_growing_bin_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (widget), width, height, baseline, NULL);
}

static void
mt_growing_bin_dispose (GObject *object)
{
  mt_widget_remove_children (object);
  G_OBJECT_CLASS (mt_growing_bin_parent_class)->dispose (object);
}

static void
mt_growing_bin_class_init (MtGrowingBinClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mt_growing_bin_dispose;
  widget_class->realize = mt_growing_bin_realize;
  widget_class->unrealize = mt_growing_bin_unrealize;
  widget_class->get_request_mode = mt_growing_bin_get_request_mode;
  widget_class->measure = mt_growing_bin_measure;
  widget_class->size_allocate = mt_growing_bin_size_allocate;
}

static void
mt_growing_bin_init (MtGrowingBin *self)
{
}

GtkWidget *
mt_growing_bin_new (GtkWidget *child, MtGrowth growth)
{
  MtGrowingBin *self = g_object_new (MT_TYPE_GROWING_BIN, NULL);

  self->growth = growth;
  gtk_widget_set_parent (child, GTK_WIDGET (self));
  return GTK_WIDGET (self);
}
