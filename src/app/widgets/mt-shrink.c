#include "app/widgets/mt-shrink.h"

#include <math.h>

#define SMALLEST 0.85F
#define STEP 0.03F

static GtkSizeRequestMode
get_request_mode (GtkWidget *bin)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static int
measure_height (GtkWidget *child, int width, float scale)
{
  int height = 0;

  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, (int) ((float) width / scale), &height, NULL,
                      NULL, NULL);
  return height;
}

static void
measure (GtkWidget *bin, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  const gboolean is_vertical = orientation == GTK_ORIENTATION_VERTICAL;

  gtk_widget_measure (gtk_widget_get_first_child (bin), orientation, is_vertical ? for_size : -1,
                      minimum, natural, NULL, NULL);
  if (is_vertical)
    *minimum = (int) ceilf ((float) *minimum * SMALLEST);
}

static void
allocate (GtkWidget *bin, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (bin);
  float scale = 1;

  while (scale > SMALLEST && (float) measure_height (child, width, scale) * scale > (float) height)
    scale = MAX (scale - STEP, SMALLEST);
  gtk_widget_allocate (child, (int) ((float) width / scale),
                       MAX ((int) ((float) height / scale), measure_height (child, width, scale)),
                       -1, scale < 1 ? gsk_transform_scale (NULL, scale, scale) : NULL);
}

void
mt_shrink_to_fit (AdwBin *bin)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (bin),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}
