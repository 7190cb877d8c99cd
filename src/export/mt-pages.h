/* MtPages lays out sheets of paper from top to bottom, in points. The pages are recorded, and then
 * played back into a PDF or to a printer. */

#pragma once

#include <pango/pangocairo.h>

typedef struct
{
  double width;
  double height;
} MtPaper;

typedef enum
{
  MT_INK_TEXT,
  MT_INK_FAINT,
  MT_INK_RULE,
  MT_INK_ACCENT,
  MT_INK_TINT,
} MtInk;

typedef enum
{
  MT_FONT_BODY,
  MT_FONT_TITLE,
  MT_FONT_HEADING,
  MT_FONT_FIGURE,
  MT_FONT_CAPTION,
} MtFont;

typedef struct
{
  cairo_t *cr;  /* on the last page, with its origin at the corner of the margins */
  double y;     /* how far down that page is filled */
  double width; /* within the margins */
  double height;
  GPtrArray *recordings; /* of cairo_surface_t */
  PangoContext *context;
  char *footer;
} MtPages;

/* Letter where the locale's country uses it, else A4. */
MtPaper mt_paper_get_usual (void);

/* One empty page. @footer is the text at the foot of each. */
MtPages *mt_pages_new (MtPaper paper, const char *footer);
void mt_pages_free (MtPages *pages);

/* Turns to a new page unless @height still fits on this one. */
void mt_pages_make_room (MtPages *pages, double height);

/* Sets text from markup, in which the arguments are escaped. It wraps at @width. */
PangoLayout *mt_pages_typeset (MtPages *pages, MtFont font, double width, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* Wraps a user's text in a format string with Unicode isolates, so that right-to-left text does not
 * reorder its surroundings. */
#define MT_ISOLATE(text) "\xe2\x81\xa8" text "\xe2\x81\xa9"

double mt_layout_get_width (PangoLayout *layout);
double mt_layout_get_height (PangoLayout *layout);

void mt_pages_set_ink (MtPages *pages, MtInk ink);

/* Each takes ownership of @layout. The first draws it at a position; the second appends it, over as
 * many pages as it needs. */
void mt_pages_put (MtPages *pages, PangoLayout *layout, MtInk ink, double x, double y);
void mt_pages_flow (MtPages *pages, PangoLayout *layout, MtInk ink);

/* A hairline. */
void mt_pages_rule (MtPages *pages, double x, double y, double length);

/* Draws a rounded frame that starts at the current position on the page. */
void mt_pages_frame (MtPages *pages, double x, double width, double height);

/* Adds a rounded rectangle to the path. */
void mt_pages_outline (MtPages *pages, double x, double y, double width, double height,
                       double radius);

/* Draws the page at @index, with its footer, from the corner of the paper. */
void mt_pages_play (MtPages *pages, guint index, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtPages, mt_pages_free)
