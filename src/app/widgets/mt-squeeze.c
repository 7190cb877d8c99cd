#include "app/widgets/mt-squeeze.h"

#include <adwaita.h>

#define NARROWEST 0.75

static void
measure (GtkWidget *bin, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (bin), orientation, -1, minimum, natural,
                      minimum_baseline, natural_baseline);
}

static void
allocate (GtkWidget *bin, int width, int height, int baseline)
{
  GtkWidget *label = gtk_widget_get_first_child (bin);
  int room = 0;

  gtk_widget_measure (label, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &room, NULL, NULL);
  room = CLAMP (room, width, (int) (width / NARROWEST));
  gtk_widget_allocate (label, room, height, baseline,
                       room > width ? gsk_transform_scale (NULL, (float) width / (float) room, 1)
                                    : NULL);
}

GtkWidget *
mt_squeeze_new (GtkWidget *label)
{
  GtkWidget *bin = g_object_new (ADW_TYPE_BIN, "child", label, NULL);

  gtk_widget_set_layout_manager (bin, gtk_custom_layout_new (NULL, measure, allocate));
  return bin;
}
