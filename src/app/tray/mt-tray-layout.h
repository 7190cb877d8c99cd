/* Where dice come to rest: in centred rows of square cells, as large as will fit. */

#pragma once

#include <graphene.h>

#include "dice/mt-throw.h"

typedef struct
{
  double width;
  double height;
  guint n_dice;
  guint n_rows;
  double cell; /* the side of the square that each die has to itself */
} MtTrayLayout;

MtTrayLayout mt_tray_layout_fit (guint n_dice, double width, double height);

/* The cell of each die of @throw, as guint, for the caller. Dice lie in the order in which they
 * fell, but those in sets of @tallies come first, so that each set lies together. @tallies may be
 * NULL. */
GArray *mt_tray_layout_assign_cells (const MtThrow *throw, const GPtrArray *tallies);

guint mt_tray_layout_get_row (const MtTrayLayout *layout, guint index);

/* The middle of the cell at @index, in reading order. */
graphene_point_t mt_tray_layout_get_center (const MtTrayLayout *layout, guint index);
