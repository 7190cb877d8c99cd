/* The numbers and symbols on dice. Each is filled with the current source, in and about the
 * circle of radius 1 at the origin. */

#pragma once

#include <pango/pangocairo.h>

typedef enum
{
  MT_MARK_SUCCESS,
  MT_MARK_BOON,
  MT_MARK_BANE,
  MT_MARK_PLUS,
  MT_MARK_MINUS,
} MtMark;

/* The outlines of numbers in one font, each traced once, when it is first needed. */
typedef struct _MtNumerals MtNumerals;

void mt_mark_paint (cairo_t *cr, MtMark mark);

/* Paints one of @count marks that share the circle by standing in a ring. */
void mt_mark_paint_among (cairo_t *cr, MtMark mark, int place, int count);

/* Copies @font. */
MtNumerals *mt_numerals_new (const PangoFontDescription *font);
void mt_numerals_free (MtNumerals *numerals);

void mt_numerals_paint (MtNumerals *numerals, cairo_t *cr, int number, gboolean underlined);
