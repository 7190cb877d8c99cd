#include "app/tray/mt-tray-layout.h"

#include "base/mt-each.h"

#define MARGIN 4.0

/* However few the dice, a cell is no larger than this, or in a large tray than this share of it. */
#define MAX_CELL 160.0
#define MAX_CELL_SHARE 0.48

/* A further row must make the dice this much larger, as one line is easier to read than two. */
#define ROW_PENALTY 1.08

MtTrayLayout
mt_tray_layout_fit (guint n_dice, double width, double height)
{
  const double max_cell = MAX (MAX_CELL, MAX_CELL_SHARE * MIN (width, height));
  MtTrayLayout layout = { .width = width, .height = height, .n_dice = n_dice, .n_rows = 1 };

  for (guint n_rows = 1; n_rows <= n_dice; n_rows++)
    {
      const guint n_columns = (n_dice + n_rows - 1) / n_rows;
      const double room = MIN ((width - 2 * MARGIN) / n_columns, (height - 2 * MARGIN) / n_rows);
      const double cell = MIN (room, max_cell);

      if (cell > layout.cell * ROW_PENALTY)
        {
          layout.cell = cell;
          layout.n_rows = n_rows;
        }
    }
  return layout;
}

GArray *
mt_tray_layout_assign_cells (const MtThrow *throw, const GPtrArray *tallies)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (guint));
  const guint unassigned = G_MAXUINT;
  guint next = 0;

  for (guint i = 0; i < throw->dice->len; i++)
    g_array_append_val (cells, unassigned);
  for (guint i = 0; tallies != NULL && i < tallies->len; i++)
    {
      g_autoptr (GArray) sets = mt_throw_list_sets (throw, tallies->pdata[i]);

      MT_EACH_IN_ARRAY (const guint, place, sets)
        if (g_array_index (cells, guint, *place) == unassigned)
          g_array_index (cells, guint, *place) = next++;
    }
  MT_EACH_IN_ARRAY (guint, cell, cells)
    if (*cell == unassigned)
      *cell = next++;
  return cells;
}

/* Rows differ by one die at most, and the longer ones are spread among the shorter. */
static guint
first_in_row (const MtTrayLayout *layout, guint row)
{
  return (row * layout->n_dice + layout->n_rows - 1) / layout->n_rows;
}

guint
mt_tray_layout_get_row (const MtTrayLayout *layout, guint index)
{
  return index * layout->n_rows / layout->n_dice;
}

graphene_point_t
mt_tray_layout_get_center (const MtTrayLayout *layout, guint index)
{
  const guint row = mt_tray_layout_get_row (layout, index);
  const guint first = first_in_row (layout, row);
  const guint last = first_in_row (layout, row + 1) - 1;

  return (graphene_point_t){
    .x = (float) (layout->width / 2 + (index - (first + last) / 2.0) * layout->cell),
    .y = (float) (layout->height / 2 + (row - (layout->n_rows - 1) / 2.0) * layout->cell),
  };
}
