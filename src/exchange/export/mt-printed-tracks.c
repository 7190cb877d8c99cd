#include "exchange/export/mt-printed-tracks.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "play/mt-points.h"
#include "play/mt-traits.h"

#define ACROSS 2
#define GAP 8.0
#define PADDING 8.0
#define BOX_SIDE 12.0
#define BOX_PITCH 15.0

/* Beyond this a line to write on is of more use. */
#define MAX_BOXES 45

typedef struct
{
  const char *label;
  int current;
  int max;
  gboolean has_boxes;
  int filled; /* how many boxes are tinted */
} Track;

static double
get_card_width (const MtPages *pages)
{
  return (pages->width + GAP) / ACROSS - GAP;
}

static int
count_boxes_across (const MtPages *pages)
{
  return MAX (1, (int) ((get_card_width (pages) - 2 * PADDING + BOX_PITCH - BOX_SIDE) / BOX_PITCH));
}

static int
count_boxes (const Track *track)
{
  return track->has_boxes && track->max <= MAX_BOXES ? track->max : 0;
}

static PangoLayout *
typeset_caption (MtPages *pages, const Track *track)
{
  g_autofree char *amount = g_strdup_printf (_ ("%d of %d"), track->current, track->max);

  return mt_pages_typeset (pages, MT_FONT_HEADING, get_card_width (pages) - 2 * PADDING,
                           MT_ISOLATE ("%s") "  <span weight='normal'>%s</span>", track->label,
                           amount);
}

static double
measure_card (MtPages *pages, const Track *track)
{
  g_autoptr (PangoLayout) caption = typeset_caption (pages, track);
  const int across = count_boxes_across (pages);
  const int lines = MAX (1, (count_boxes (track) + across - 1) / across);

  return mt_layout_get_height (caption) + lines * BOX_PITCH + 2 * PADDING;
}

static void
draw_box (MtPages *pages, const Track *track, int place, double x, double y)
{
  mt_pages_outline (pages, x, y, BOX_SIDE, BOX_SIDE, 2);
  if (place < track->filled)
    {
      mt_pages_set_ink (pages, MT_INK_TINT);
      cairo_fill_preserve (pages->cr);
    }
  mt_pages_set_ink (pages, MT_INK_TEXT);
  cairo_set_line_width (pages->cr, 0.7);
  cairo_stroke (pages->cr);
}

static void
draw_card (MtPages *pages, const Track *track, double x, double height)
{
  const double width = get_card_width (pages);
  const int across = count_boxes_across (pages);
  PangoLayout *caption = typeset_caption (pages, track);
  const double top = pages->y + PADDING + mt_layout_get_height (caption) + BOX_PITCH - BOX_SIDE;

  mt_pages_frame (pages, x, width, height);
  mt_pages_put (pages, caption, MT_INK_ACCENT, x + PADDING, pages->y + PADDING - 1);
  for (int i = 0; i < count_boxes (track); i++)
    {
      const int line = i / across;

      draw_box (pages, track, i, x + PADDING + (i % across) * BOX_PITCH, top + line * BOX_PITCH);
    }
  if (count_boxes (track) == 0)
    mt_pages_rule (pages, x + PADDING, top + BOX_SIDE, width - 2 * PADDING);
}

static GArray *
list_tracks (const MtCampaign *campaign, const MtCharacter *character)
{
  const MtGame *game = campaign->game;
  GArray *tracks = g_array_new (FALSE, FALSE, sizeof (Track));

  MT_EACH (const MtPool, pool, game->pools)
    {
      const MtPoints points = mt_points_get (campaign, character, pool);
      const Track track = { points.label, points.current, points.max, TRUE, points.current };

      g_array_append_val (tracks, track);
    }

  return tracks;
}

void
mt_print_tracks (MtPages *pages, const MtCampaign *campaign, const MtCharacter *character)
{
  g_autoptr (GArray) tracks = list_tracks (campaign, character);

  for (guint first = 0; first < tracks->len; first += ACROSS)
    {
      const Track *row = &g_array_index (tracks, Track, first);
      const guint count = MIN (tracks->len - first, ACROSS);
      double height = 0;

      for (guint i = 0; i < count; i++)
        height = MAX (height, measure_card (pages, &row[i]));
      pages->y += GAP;
      mt_pages_make_room (pages, height);
      for (guint i = 0; i < count; i++)
        draw_card (pages, &row[i], i * (get_card_width (pages) + GAP), height);
      pages->y += height;
    }
}
