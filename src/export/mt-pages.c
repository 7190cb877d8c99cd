#include "export/mt-pages.h"

#include <glib/gi18n.h>

#include "base/mt-wrap-mode.h"

#define MARGIN 40.0
#define FOOTER_HEIGHT 18.0
#define PAGE_NUMBER_WIDTH 110.0
#define FRAME_RADIUS 5.0
#define POINTS_PER_INCH 72
#define FAMILIES "Cantarell, Adwaita Sans, Sans"

/* Dark enough to hold up on a printer without colour. */
static const double inks[][3] = {
  [MT_INK_TEXT] = { 0.12, 0.11, 0.14 }, [MT_INK_FAINT] = { 0.40, 0.39, 0.43 },
  [MT_INK_RULE] = { 0.76, 0.75, 0.78 }, [MT_INK_ACCENT] = { 0.10, 0.30, 0.58 },
  [MT_INK_TINT] = { 0.70, 0.80, 0.93 },
};

static const char *const fonts[] = {
  [MT_FONT_BODY] = FAMILIES " 9.5",        [MT_FONT_TITLE] = FAMILIES " Ultra-Bold 24",
  [MT_FONT_HEADING] = FAMILIES " Bold 10", [MT_FONT_FIGURE] = FAMILIES " Bold 15",
  [MT_FONT_CAPTION] = FAMILIES " 8",
};

MtPaper
mt_paper_get_usual (void)
{
  const char *locale = g_get_language_names_with_category ("LC_PAPER")[0];

  if (g_regex_match_simple ("_(US|CA|MX|PR|PH|CL|CO|CR|GT|NI|PA|SV|VE)\\b", locale, 0, 0))
    return (MtPaper){ 612, 792 };
  return (MtPaper){ 595.276, 841.89 };
}

static void
turn_page (MtPages *pages)
{
  const cairo_rectangle_t extents = { 0, 0, pages->width + 2 * MARGIN,
                                      pages->height + FOOTER_HEIGHT + 2 * MARGIN };
  cairo_surface_t *recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &extents);

  g_ptr_array_add (pages->recordings, recording);
  g_clear_pointer (&pages->cr, cairo_destroy);
  pages->cr = cairo_create (recording);
  pages->y = 0;
  cairo_translate (pages->cr, MARGIN, MARGIN);
}

/* Hinting is off, since paper has no pixel grid. */
static PangoContext *
context_new (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  pango_cairo_context_set_font_options (context, options);
  pango_cairo_context_set_resolution (context, POINTS_PER_INCH);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);
  return context;
}

MtPages *
mt_pages_new (MtPaper paper, const char *footer)
{
  MtPages *pages = g_new0 (MtPages, 1);

  pages->width = paper.width - 2 * MARGIN;
  pages->height = paper.height - 2 * MARGIN - FOOTER_HEIGHT;
  pages->recordings = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
  pages->context = context_new ();
  pages->footer = g_strdup (footer);
  turn_page (pages);
  return pages;
}

void
mt_pages_free (MtPages *pages)
{
  cairo_destroy (pages->cr);
  g_ptr_array_unref (pages->recordings);
  g_object_unref (pages->context);
  g_free (pages->footer);
  g_free (pages);
}

void
mt_pages_make_room (MtPages *pages, double height)
{
  if (pages->y > 0 && pages->y + height > pages->height)
    turn_page (pages);
}

PangoLayout *
mt_pages_typeset (MtPages *pages, MtFont font, double width, const char *format, ...)
{
  PangoLayout *layout = pango_layout_new (pages->context);
  PangoFontDescription *description = pango_font_description_from_string (fonts[font]);
  g_autofree char *markup = NULL;
  va_list arguments;

  va_start (arguments, format);
  markup = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);

  pango_layout_set_font_description (layout, description);
  pango_layout_set_width (layout, pango_units_from_double (MAX (width, 1)));
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_markup (layout, markup, -1);
  pango_layout_set_wrap (layout, mt_wrap_mode_for_text (pango_layout_get_text (layout)));
  pango_font_description_free (description);
  return layout;
}

double
mt_layout_get_width (PangoLayout *layout)
{
  int width = 0;

  pango_layout_get_size (layout, &width, NULL);
  return pango_units_to_double (width);
}

double
mt_layout_get_height (PangoLayout *layout)
{
  int height = 0;

  pango_layout_get_size (layout, NULL, &height);
  return pango_units_to_double (height);
}

static void
set_ink (cairo_t *cr, MtInk ink)
{
  cairo_set_source_rgb (cr, inks[ink][0], inks[ink][1], inks[ink][2]);
}

void
mt_pages_set_ink (MtPages *pages, MtInk ink)
{
  set_ink (pages->cr, ink);
}

static void
draw_layout (cairo_t *cr, PangoLayout *layout, MtInk ink, double x, double y)
{
  set_ink (cr, ink);
  cairo_move_to (cr, x, y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  g_object_unref (layout);
}

void
mt_pages_put (MtPages *pages, PangoLayout *layout, MtInk ink, double x, double y)
{
  draw_layout (pages->cr, layout, ink, x, y);
}

void
mt_pages_flow (MtPages *pages, PangoLayout *layout, MtInk ink)
{
  PangoLayoutIter *lines = pango_layout_get_iter (layout);

  do
    {
      PangoRectangle box;

      pango_layout_iter_get_line_extents (lines, NULL, &box);
      mt_pages_make_room (pages, pango_units_to_double (box.height));
      mt_pages_set_ink (pages, ink);
      cairo_move_to (pages->cr, pango_units_to_double (box.x),
                     pages->y
                         + pango_units_to_double (pango_layout_iter_get_baseline (lines) - box.y));
      pango_cairo_show_layout_line (pages->cr, pango_layout_iter_get_line_readonly (lines));
      cairo_new_path (pages->cr);
      pages->y += pango_units_to_double (box.height);
    }
  while (pango_layout_iter_next_line (lines));

  pango_layout_iter_free (lines);
  g_object_unref (layout);
}

void
mt_pages_rule (MtPages *pages, double x, double y, double length)
{
  mt_pages_set_ink (pages, MT_INK_RULE);
  cairo_set_line_width (pages->cr, 0.5);
  cairo_move_to (pages->cr, x, y);
  cairo_rel_line_to (pages->cr, length, 0);
  cairo_stroke (pages->cr);
}

void
mt_pages_outline (MtPages *pages, double x, double y, double width, double height, double radius)
{
  cairo_t *cr = pages->cr;

  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, G_PI + G_PI_2);
  cairo_close_path (cr);
}

void
mt_pages_frame (MtPages *pages, double x, double width, double height)
{
  mt_pages_set_ink (pages, MT_INK_RULE);
  mt_pages_outline (pages, x, pages->y, width, height, FRAME_RADIUS);
  cairo_set_line_width (pages->cr, 0.6);
  cairo_stroke (pages->cr);
}

void
mt_pages_play (MtPages *pages, guint index, cairo_t *cr)
{
  const double footer_width = pages->width - PAGE_NUMBER_WIDTH;
  const double y = MARGIN + pages->height + FOOTER_HEIGHT / 2;
  g_autofree char *place = g_strdup_printf (_ ("Page %u of %u"), index + 1, pages->recordings->len);
  PangoLayout *footer =
      mt_pages_typeset (pages, MT_FONT_CAPTION, footer_width, "%s", pages->footer);
  PangoLayout *number = mt_pages_typeset (pages, MT_FONT_CAPTION, PAGE_NUMBER_WIDTH, "%s", place);

  cairo_set_source_surface (cr, g_ptr_array_index (pages->recordings, index), 0, 0);
  cairo_paint (cr);

  pango_layout_set_ellipsize (footer, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (number, PANGO_ALIGN_RIGHT);
  draw_layout (cr, footer, MT_INK_FAINT, MARGIN, y);
  draw_layout (cr, number, MT_INK_FAINT, MARGIN + footer_width, y);
}
