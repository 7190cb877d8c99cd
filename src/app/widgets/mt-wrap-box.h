/* Lays its children out in rows, starting a new one when the width runs out. Add a child with
 * gtk_widget_set_parent(). */

#pragma once

#include <gtk/gtk.h>

#define MT_TYPE_WRAP_BOX (mt_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (MtWrapBox, mt_wrap_box, MT, WRAP_BOX, GtkWidget)

/* Each child gets its natural width; one that expands and ends a row gets the rest of it. */
GtkWidget *mt_wrap_box_new (void);

/* The children are columns of equal width: up to @columns in a row, none below @column_width. */
GtkWidget *mt_wrap_box_new_columns (int columns, int column_width);
