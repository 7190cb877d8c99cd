/* Gives its child more room as the window grows. The size depends on the window alone, so nothing
 * moves as the child's content changes. */

#pragma once

#include <gtk/gtk.h>

#define MT_TYPE_GROWING_BIN (mt_growing_bin_get_type ())
G_DECLARE_FINAL_TYPE (MtGrowingBin, mt_growing_bin, MT, GROWING_BIN, GtkWidget)

/* Beyond the child's minimum it takes a @share of what the window has over @from, up to @most. */
typedef struct
{
  GtkOrientation orientation;
  int from;
  double share;
  int most;
  /* For a parent that ignores natural sizes. It must be able to fold the child away, or the window
   * could not shrink again. */
  gboolean is_minimum;
} MtGrowth;

GtkWidget *mt_growing_bin_new (GtkWidget *child, MtGrowth growth);
