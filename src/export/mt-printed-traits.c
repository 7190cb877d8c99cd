#include "export/mt-printed-traits.h"

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-traits.h"

#define COLUMNS 3
#define GUTTER 20.0
#define SECTION_GAP 12.0
#define ROW_PADDING 1.4
#define DOT_RADIUS 3.2
#define DOT_PITCH 8.8
#define USUAL_DOTS 5
#define MAX_DOTS 10
#define BONUS_WIDTH 24.0
#define TILES_ACROSS 7
#define TILE_GAP 6.0
#define TILE_PADDING 5.0

typedef struct
{
  MtPages *pages;
  const MtCampaign *campaign;
  const MtCharacter *character;
  GPtrArray *traits; /* all of the character's */
} Printing;

/* Some traits of one group, which stand one below the other. */
typedef struct
{
  const char *heading;
  GPtrArray *traits;
} Column;

static void
column_clear (gpointer column)
{
  g_ptr_array_unref (((Column *) column)->traits);
}

static double
get_column_width (const MtPages *pages)
{
  return (pages->width - (COLUMNS - 1) * GUTTER) / COLUMNS;
}

/* The value, followed by what it is without boosts if that differs. */
static PangoLayout *
typeset_value (const Printing *printing, const MtTrait *trait, MtFont font, double width)
{
  const int base = mt_trait_get_base (printing->campaign, printing->character, trait);
  const int value = mt_trait_get_value (printing->campaign, printing->character, trait);
  const char *sign = trait->is_bonus ? "+" : "";

  if (value == base)
    return mt_pages_typeset (printing->pages, font, width, "<b>%s%d</b>", sign, value);
  return mt_pages_typeset (printing->pages, font, width, "<b>%s%d</b> <small>(%s%d)</small>", sign,
                           value, sign, base);
}

/* A dot that a boost gives is a diamond, and one that a drain takes is struck through. */
static void
draw_dot (MtPages *pages, double x, double y, gboolean in_base, gboolean in_value)
{
  cairo_t *cr = pages->cr;

  mt_pages_set_ink (pages, in_base || in_value ? MT_INK_TEXT : MT_INK_FAINT);
  cairo_set_line_width (cr, 0.6);
  if (in_value && !in_base)
    {
      mt_pages_set_ink (pages, MT_INK_ACCENT);
      cairo_move_to (cr, x, y - DOT_RADIUS);
      cairo_line_to (cr, x + DOT_RADIUS, y);
      cairo_line_to (cr, x, y + DOT_RADIUS);
      cairo_line_to (cr, x - DOT_RADIUS, y);
      cairo_close_path (cr);
    }
  else
    cairo_arc (cr, x, y, DOT_RADIUS, 0, 2 * G_PI);

  if (in_value)
    cairo_fill_preserve (cr);
  else if (in_base)
    {
      cairo_move_to (cr, x - DOT_RADIUS, y + DOT_RADIUS);
      cairo_line_to (cr, x + DOT_RADIUS, y - DOT_RADIUS);
    }
  cairo_stroke (cr);
}

/* How many dots show the trait; 0 if a number does. */
static int
count_dots (const Printing *printing, const MtTrait *trait)
{
  const int most = MAX (mt_trait_get_base (printing->campaign, printing->character, trait),
                        mt_trait_get_value (printing->campaign, printing->character, trait));
  const MtTraitStyle style = trait->group->style;

  if ((style != MT_STYLE_DOTS && style != MT_STYLE_RANK) || most > MAX_DOTS)
    return 0;
  return MAX (most, MIN (trait->ceiling, USUAL_DOTS));
}

static double
get_bonus_width (const MtTrait *trait)
{
  const MtTraitStyle style = trait->group->style;

  return style == MT_STYLE_SCORE || style == MT_STYLE_RANK ? BONUS_WIDTH : 0;
}

/* The name with its specialties, in the room that the rating leaves. */
static PangoLayout *
typeset_label (const Printing *printing, const MtTrait *trait)
{
  const char *specialties = mt_texts_get (printing->character->specialties, trait->id);
  const int dots = count_dots (printing, trait);
  const double width = get_column_width (printing->pages) - get_bonus_width (trait)
                       - (dots > 0 ? dots : USUAL_DOTS) * DOT_PITCH - DOT_RADIUS;

  return mt_pages_typeset (printing->pages, MT_FONT_BODY, width,
                           MT_ISOLATE ("%s") " <small><i>" MT_ISOLATE ("%s") "</i></small>",
                           trait->label, specialties);
}

static void
put_at_right (MtPages *pages, PangoLayout *layout, MtInk ink, double right, double y)
{
  mt_pages_put (pages, layout, ink, right - mt_layout_get_width (layout), y);
}

static void
draw_rating (const Printing *printing, const MtTrait *trait, double right, double y)
{
  MtPages *pages = printing->pages;
  const int base = mt_trait_get_base (printing->campaign, printing->character, trait);
  const int value = mt_trait_get_value (printing->campaign, printing->character, trait);
  const int dots = count_dots (printing, trait);

  if (get_bonus_width (trait) > 0)
    {
      g_autofree char *bonus =
          mt_text_signed (mt_trait_get_bonus (printing->campaign, printing->character, trait));

      put_at_right (pages, mt_pages_typeset (pages, MT_FONT_BODY, right, "%s", bonus),
                    MT_INK_ACCENT, right, y);
      right -= BONUS_WIDTH;
    }

  if (dots == 0)
    put_at_right (pages, typeset_value (printing, trait, MT_FONT_BODY, right), MT_INK_TEXT, right,
                  y);
  for (int i = 0; i < dots; i++)
    draw_dot (pages, right - DOT_RADIUS - (dots - 1 - i) * DOT_PITCH, y + 2 * DOT_RADIUS, i < base,
              i < value);
}

/* Prints the traits at @place in each of the columns. Returns whether there were any. */
static gboolean
print_row (const Printing *printing, const Column *columns, guint count, guint place)
{
  MtPages *pages = printing->pages;
  const double width = get_column_width (pages);
  PangoLayout *labels[COLUMNS] = { NULL };
  double height = 0;

  for (guint i = 0; i < count; i++)
    if (place < columns[i].traits->len)
      {
        labels[i] = typeset_label (printing, columns[i].traits->pdata[place]);
        height = MAX (height, mt_layout_get_height (labels[i]) + 2 * ROW_PADDING);
      }

  mt_pages_make_room (pages, height);
  for (guint i = 0; i < count; i++)
    if (labels[i] != NULL)
      {
        const double x = i * (width + GUTTER);

        mt_pages_put (pages, labels[i], MT_INK_TEXT, x, pages->y + ROW_PADDING);
        draw_rating (printing, columns[i].traits->pdata[place], x + width, pages->y + ROW_PADDING);
      }
  pages->y += height;
  return height > 0;
}

static void
print_side_by_side (const Printing *printing, const Column *columns, guint count)
{
  MtPages *pages = printing->pages;
  const double width = get_column_width (pages);
  PangoLayout *headings[COLUMNS] = { NULL };
  double height = 0;
  guint place = 0;

  for (guint i = 0; i < count; i++)
    {
      headings[i] = mt_pages_typeset (pages, MT_FONT_HEADING, width, "%s", columns[i].heading);
      height = MAX (height, mt_layout_get_height (headings[i]) + ROW_PADDING);
    }

  /* A heading does not end a page. */
  pages->y += SECTION_GAP;
  mt_pages_make_room (pages, 3 * height);
  for (guint i = 0; i < count; i++)
    {
      mt_pages_put (pages, headings[i], MT_INK_ACCENT, i * (width + GUTTER), pages->y);
      mt_pages_rule (pages, i * (width + GUTTER), pages->y + height, width);
    }
  pages->y += height + 2 * ROW_PADDING;

  while (print_row (printing, columns, count, place))
    place++;
}

/* Adds the traits of @group to @columns, spread over at most @spread of them. */
static void
add_columns (const Printing *printing, GArray *columns, const MtTraitGroup *group, guint spread)
{
  g_autoptr (GPtrArray) own = g_ptr_array_new ();
  Column column = { NULL };

  MT_EACH (MtTrait, trait, printing->traits)
    if (trait->group == group)
      g_ptr_array_add (own, trait);

  for (guint i = 0; i < own->len; i++)
    {
      if (i % ((own->len + spread - 1) / spread) == 0)
        {
          column = (Column){ i == 0 ? group->heading : "", g_ptr_array_new () };
          g_array_append_val (columns, column);
        }
      g_ptr_array_add (column.traits, own->pdata[i]);
    }
}

static void
print_section (const Printing *printing, const char *section)
{
  g_autoptr (GPtrArray) groups = g_ptr_array_new ();
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (Column));

  g_array_set_clear_func (columns, column_clear);
  MT_EACH (MtTraitGroup, group, printing->campaign->game->groups)
    if (group->style != MT_STYLE_TILE && group->section == section)
      g_ptr_array_add (groups, group);
  MT_EACH (const MtTraitGroup, group, groups)
    add_columns (printing, columns, group, groups->len == 1 ? COLUMNS : 1);

  for (guint i = 0; i < columns->len; i += COLUMNS)
    print_side_by_side (printing, &g_array_index (columns, Column, i),
                        MIN (columns->len - i, COLUMNS));
}

static void
print_tile_row (const Printing *printing, const MtTrait *const *traits, guint count)
{
  MtPages *pages = printing->pages;
  const double width = (pages->width + TILE_GAP) / TILES_ACROSS - TILE_GAP;
  PangoLayout *values[TILES_ACROSS] = { NULL };
  PangoLayout *labels[TILES_ACROSS] = { NULL };
  double height = 0;

  for (guint i = 0; i < count; i++)
    {
      values[i] = typeset_value (printing, traits[i], MT_FONT_FIGURE, width);
      labels[i] = mt_pages_typeset (pages, MT_FONT_CAPTION, width, "%s", traits[i]->label);
      pango_layout_set_alignment (values[i], PANGO_ALIGN_CENTER);
      pango_layout_set_alignment (labels[i], PANGO_ALIGN_CENTER);
      height = MAX (height, mt_layout_get_height (values[i]) + mt_layout_get_height (labels[i])
                                + 2 * TILE_PADDING);
    }

  pages->y += TILE_GAP;
  mt_pages_make_room (pages, height);
  for (guint i = 0; i < count; i++)
    {
      const double x = i * (width + TILE_GAP);
      const double y = pages->y + TILE_PADDING;

      mt_pages_frame (pages, x, width, height);
      mt_pages_put (pages, labels[i], MT_INK_FAINT, x, y + mt_layout_get_height (values[i]));
      mt_pages_put (pages, values[i], MT_INK_TEXT, x, y);
    }
  pages->y += height;
}

static void
print_tiles (const Printing *printing)
{
  g_autoptr (GPtrArray) tiles = g_ptr_array_new ();

  MT_EACH (MtTrait, trait, printing->traits)
    if (trait->group != NULL && trait->group->style == MT_STYLE_TILE)
      g_ptr_array_add (tiles, trait);

  if (tiles->len > 0)
    printing->pages->y += TILE_GAP;
  for (guint i = 0; i < tiles->len; i += TILES_ACROSS)
    print_tile_row (printing, (const MtTrait *const *) &tiles->pdata[i],
                    MIN (tiles->len - i, TILES_ACROSS));
}

void
mt_print_traits (MtPages *pages, const MtCampaign *campaign, const MtCharacter *character)
{
  g_autoptr (GPtrArray) traits = mt_traits_list (campaign, character);
  g_autoptr (GHashTable) printed = g_hash_table_new (NULL, NULL);
  const Printing printing = { pages, campaign, character, traits };

  MT_EACH (const MtTraitGroup, group, campaign->game->groups)
    if (group->style != MT_STYLE_TILE && g_hash_table_add (printed, (gpointer) group->section))
      print_section (&printing, group->section);
  print_tiles (&printing);
}
