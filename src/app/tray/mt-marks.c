#include "app/tray/mt-marks.h"

#include <math.h>

#include "app/tray/mt-raster.h"

/* Large enough that hinting and rounding leave the outlines alone. */
#define TRACING_SIZE 200

/* The box that a number must fit, and the diagonal that keeps a long one off the face's edges. */
#define NUMERAL_HEIGHT 1.34
#define NUMERAL_DIAGONAL 2.16

struct _MtNumerals
{
  PangoFontDescription *font;
  GHashTable *outlines; /* number → cairo_path_t */
};

static void
trace_check (cairo_t *cr)
{
  cairo_move_to (cr, -0.92, 0.12);
  cairo_line_to (cr, -0.58, -0.22);
  cairo_line_to (cr, -0.26, 0.1);
  cairo_line_to (cr, 0.58, -0.74);
  cairo_line_to (cr, 0.92, -0.4);
  cairo_line_to (cr, -0.26, 0.78);
  cairo_close_path (cr);
}

static void
trace_burst (cairo_t *cr)
{
  static const double reaches[] = { 1.12, 0.42, 0.84, 0.42 };
  const int n_points = 16;

  for (int i = 0; i < n_points; i++)
    {
      const double angle = 2 * G_PI * i / n_points;
      const double reach = reaches[i % G_N_ELEMENTS (reaches)];

      cairo_line_to (cr, reach * cos (angle), reach * sin (angle));
    }
  cairo_close_path (cr);
}

static void
trace_skull (cairo_t *cr)
{
  const double tooth = 0.24;
  const double gap = 0.11;

  cairo_arc (cr, 0, -0.14, 0.8, 0.72 * G_PI, 2.28 * G_PI);
  for (int i = 0; i < 3; i++)
    {
      const double x = 1.5 * tooth + gap - i * (tooth + gap);

      cairo_line_to (cr, x, 0.62);
      cairo_line_to (cr, x, 0.92);
      cairo_line_to (cr, x - tooth, 0.92);
      cairo_line_to (cr, x - tooth, 0.62);
    }
  cairo_close_path (cr);

  /* The eyes and the nose run the other way round, which makes them holes. */
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_new_sub_path (cr);
      cairo_arc_negative (cr, side * 0.33, -0.08, 0.23, 2 * G_PI, 0);
    }
  cairo_move_to (cr, 0, 0.18);
  cairo_line_to (cr, -0.12, 0.42);
  cairo_line_to (cr, 0.12, 0.42);
  cairo_close_path (cr);
}

void
mt_mark_paint (cairo_t *cr, MtMark mark)
{
  switch (mark)
    {
    case MT_MARK_SUCCESS:
      trace_check (cr);
      break;
    case MT_MARK_BOON:
      trace_burst (cr);
      break;
    case MT_MARK_BANE:
      trace_skull (cr);
      break;
    case MT_MARK_PLUS:
      cairo_rectangle (cr, -0.19, -0.8, 0.38, 1.6);
      G_GNUC_FALLTHROUGH;
    case MT_MARK_MINUS:
      cairo_rectangle (cr, -0.8, -0.19, 1.6, 0.38);
      break;
    }
  mt_raster_fill (cr);
}

void
mt_mark_paint_among (cairo_t *cr, MtMark mark, int place, int count)
{
  const double half_gap = sin (G_PI / count);
  const double size = count == 1 ? 0.72 : 1.04 * half_gap / (1 + half_gap);
  const double distance = count == 1 ? 0 : 1.04 - size;
  const double angle = 2 * G_PI * place / count - 0.75 * G_PI;

  cairo_save (cr);
  cairo_translate (cr, distance * cos (angle), distance * sin (angle));
  cairo_scale (cr, size, size);
  mt_mark_paint (cr, mark);
  cairo_restore (cr);
}

MtNumerals *
mt_numerals_new (const PangoFontDescription *font)
{
  MtNumerals *numerals = g_new0 (MtNumerals, 1);

  numerals->font = pango_font_description_copy (font);
  pango_font_description_set_weight (numerals->font, PANGO_WEIGHT_ULTRABOLD);
  pango_font_description_set_absolute_size (numerals->font, TRACING_SIZE * PANGO_SCALE);
  numerals->outlines =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_path_destroy);
  return numerals;
}

void
mt_numerals_free (MtNumerals *numerals)
{
  pango_font_description_free (numerals->font);
  g_hash_table_unref (numerals->outlines);
  g_free (numerals);
}

static cairo_path_t *
trace_number (const PangoFontDescription *font, int number)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autofree char *text = g_strdup_printf ("%d", number);
  cairo_path_t *outline = NULL;
  PangoRectangle ink;
  double unit = 0;

  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  pango_cairo_layout_path (cr, layout);

  /* Cairo copies a path in the current user space, so these transformations centre and size it. */
  unit = MAX (ink.height / NUMERAL_HEIGHT, hypot (ink.width, ink.height) / NUMERAL_DIAGONAL);
  cairo_translate (cr, ink.x + ink.width / 2.0, ink.y + ink.height / 2.0);
  cairo_scale (cr, MAX (unit, 1), MAX (unit, 1));
  outline = cairo_copy_path (cr);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return outline;
}

void
mt_numerals_paint (MtNumerals *numerals, cairo_t *cr, int number, gboolean underlined)
{
  cairo_path_t *outline = g_hash_table_lookup (numerals->outlines, GINT_TO_POINTER (number));

  if (outline == NULL)
    {
      outline = trace_number (numerals->font, number);
      g_hash_table_insert (numerals->outlines, GINT_TO_POINTER (number), outline);
    }

  cairo_save (cr);
  if (underlined)
    {
      cairo_rectangle (cr, -0.36, 0.64, 0.72, 0.16);
      cairo_translate (cr, 0, -0.14);
    }
  cairo_append_path (cr, outline);
  mt_raster_fill (cr);
  cairo_restore (cr);
}
