#include "app/widgets/mt-magnifier.h"

#include <adwaita.h>

#define WIDTH_KEY "mt-magnified-width"
#define SHRINK_STEP 0.95F
#define LEAST_SCALE 0.05F

static void
measure (GtkWidget *bin, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = 0;
}

static void
allocate (GtkWidget *bin, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (bin);
  int inner_width = 0;
  int inner_height = 0;
  float scale = 0;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &inner_width, NULL, NULL, NULL);
  inner_width = MAX (inner_width, GPOINTER_TO_INT (g_object_get_data (G_OBJECT (bin), WIDTH_KEY)));
  scale = MAX ((float) width / (float) inner_width, LEAST_SCALE);
  for (;;)
    {
      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, inner_width, NULL, &inner_height, NULL,
                          NULL);
      if ((float) inner_height * scale <= (float) height || scale <= LEAST_SCALE)
        break;
      scale *= SHRINK_STEP;
      inner_width = MAX (inner_width, (int) ((float) width / scale));
    }
  gtk_widget_allocate (child, inner_width, MAX (inner_height, (int) ((float) height / scale)), -1,
                       gsk_transform_scale (NULL, scale, scale));
}

GtkWidget *
mt_magnifier_new (GtkWidget *child, int width)
{
  GtkWidget *bin =
      g_object_new (ADW_TYPE_BIN, "child", child, "hexpand", TRUE, "vexpand", TRUE, NULL);

  g_object_set_data (G_OBJECT (bin), WIDTH_KEY, GINT_TO_POINTER (width));
  gtk_widget_set_layout_manager (bin, gtk_custom_layout_new (NULL, measure, allocate));
  return bin;
}
