#include "export/mt-printed-tracks.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-health.h"
#include "campaign/values/mt-points.h"
#include "commands/sheet/mt-counters.h"

#define ACROSS 2
#define GAP 8.0
#define PADDING 8.0
#define BOX_SIDE 12.0
#define BOX_PITCH 15.0

/* A longer track is printed as a line to write on, and not as boxes. */
#define MAX_BOXES 45

typedef enum
{
  BOXES_NONE,
  BOXES_OF_POINTS,
  BOXES_OF_MARKS,
  BOXES_OF_WOUNDS,
} Boxes;

typedef struct
{
  const char *label;
  int current;
  int max; /* MT_MAX_COUNTER_VALUE if it has none */
  Boxes boxes;
  char *aside;        /* may be NULL */
  const MtGame *game; /* these two are for wounds */
  const MtCharacter *character;
  int heavy_marks;
} Track;

static void
track_clear (gpointer track)
{
  g_free (((Track *) track)->aside);
}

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
  return track->boxes != BOXES_NONE && track->max <= MAX_BOXES ? track->max : 0;
}

static PangoLayout *
typeset_caption (MtPages *pages, const Track *track)
{
  g_autofree char *amount = track->max == MT_MAX_COUNTER_VALUE
                                ? g_strdup_printf ("%d", track->current)
                                : g_strdup_printf (_ ("%d of %d"), track->current, track->max);

  return mt_pages_typeset (pages, MT_FONT_HEADING, get_card_width (pages) - 2 * PADDING,
                           MT_ISOLATE ("%s") "  <span weight='normal'>%s  <small>%s</small></span>",
                           track->label, amount, track->aside != NULL ? track->aside : "");
}

static double
measure_card (MtPages *pages, const Track *track)
{
  g_autoptr (PangoLayout) caption = typeset_caption (pages, track);
  const int across = count_boxes_across (pages);
  const int lines = MAX (1, (count_boxes (track) + across - 1) / across);

  return mt_layout_get_height (caption) + lines * BOX_PITCH + 2 * PADDING;
}

/* A wound has one stroke more than the next lighter: a slash, a cross, a star. */
static void
trace_wound (cairo_t *cr, int wound, double x, double y)
{
  static const double strokes[][2] = { { 1, -1 }, { 1, 1 }, { 0, 1 }, { 1, 0 } };
  const double reach = BOX_SIDE / 2 - 2;

  for (int i = 0; i <= wound && i < (int) G_N_ELEMENTS (strokes); i++)
    {
      cairo_move_to (cr, x - reach * strokes[i][0], y - reach * strokes[i][1]);
      cairo_line_to (cr, x + reach * strokes[i][0], y + reach * strokes[i][1]);
    }
}

/* An empty box shows the penalty for a wound in it. */
static void
draw_wound (MtPages *pages, const Track *track, int place, double x, double y)
{
  const int wound = mt_health_get_box (track->game, track->character, place);
  const int from_end = track->max - 1 - place;
  const int penalty = from_end < MT_MAX_PENALTIES ? track->game->health.penalties[from_end] : 0;
  g_autofree char *cost = mt_text_signed (-penalty);
  PangoLayout *layout = NULL;

  if (wound < 0 && penalty > 0)
    {
      layout = mt_pages_typeset (pages, MT_FONT_CAPTION, 2 * BOX_SIDE, "<small>%s</small>", cost);
      mt_pages_put (pages, layout, MT_INK_FAINT, x + (BOX_SIDE - mt_layout_get_width (layout)) / 2,
                    y + (BOX_SIDE - mt_layout_get_height (layout)) / 2);
    }
  trace_wound (pages->cr, wound, x + BOX_SIDE / 2, y + BOX_SIDE / 2);
}

static void
draw_box (MtPages *pages, const Track *track, int place, double x, double y)
{
  if (track->boxes == BOXES_OF_WOUNDS)
    draw_wound (pages, track, place, x, y);
  else if (track->boxes == BOXES_OF_MARKS && place < track->max - track->current)
    trace_wound (pages->cr, place < track->heavy_marks ? 1 : 0, x + BOX_SIDE / 2, y + BOX_SIDE / 2);
  mt_pages_outline (pages, x, y, BOX_SIDE, BOX_SIDE, 2);
  if (track->boxes == BOXES_OF_POINTS && place < track->current)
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

static Track
make_health_track (const MtCampaign *campaign, const MtCharacter *character)
{
  const MtHealthRules *rules = &campaign->game->health;
  const MtHealth health = mt_health_get (campaign, character);
  GString *aside = g_string_new (NULL);

  MT_EACH (const MtWound, wound, rules->wounds)
    if (mt_int_map_has (character->wounds, wound->id))
      g_string_append_printf (aside, "%s%s %d", aside->len > 0 ? " · " : "", wound->label,
                              mt_int_map_get (character->wounds, wound->id, 0));
  if (health.temporary > 0)
    g_string_printf (aside, ngettext ("%d temporary", "%d temporary", health.temporary),
                     health.temporary);

  return (Track){ rules->max->label,
                  health.current,
                  health.max,
                  rules->wounds->len > 0 ? BOXES_OF_WOUNDS : BOXES_NONE,
                  g_string_free (aside, FALSE),
                  campaign->game,
                  character };
}

static GArray *
list_tracks (const MtCampaign *campaign, const MtCharacter *character)
{
  GArray *tracks = g_array_new (FALSE, FALSE, sizeof (Track));
  Track track;

  g_array_set_clear_func (tracks, track_clear);
  MT_EACH (const MtPointPool, pool, campaign->game->pools)
    {
      const MtPoints points = mt_points_get (campaign, character, pool);

      track = (Track){ points.label, points.current, points.max,
                       points.is_track ? BOXES_OF_MARKS : BOXES_OF_POINTS,
                       .heavy_marks = points.heavy_marks };
      g_array_append_val (tracks, track);
    }
  if (campaign->game->health.max != NULL)
    {
      track = make_health_track (campaign, character);
      g_array_append_val (tracks, track);
    }
  MT_EACH_IN_ARRAY (const MtCounter, counter, character->counters)
    {
      track = (Track){ counter->name, mt_counter_get_value (campaign, character, counter),
                       mt_counter_get_max (campaign, character, counter), BOXES_OF_POINTS };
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
