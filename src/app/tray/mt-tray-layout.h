/* Where dice come to rest: in centred rows of square cells, as large as will fit. */

#pragma once

#include <glib.h>
#include <graphene.h>

typedef struct
{
  double width;
  double height;
  guint n_dice;
  guint n_rows;
  double cell; /* the side of the square that each die has to itself */
} MtTrayLayout;

MtTrayLayout mt_tray_layout_fit (guint n_dice, double width, double height);

/* The middle of the cell of the die at @index, in reading order. */
graphene_point_t mt_tray_layout_get_center (const MtTrayLayout *layout, guint index);
