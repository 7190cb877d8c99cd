#include "app/tray/mt-raster.h"

#include <glib.h>
#include <math.h>
#include <string.h>

/* The most, in pixels, that the lines which stand for a curve stray from it. */
#define TOLERANCE 0.25f

/* The sheen changes this much faster downward than to the right. */
#define SHEEN_SLOPE 1.6

#define WORD_BITS 64
#define OPAQUE 256 /* as a weight; a power of two, so that scaling is a shift */
#define EVEN_BYTES 0x00ff00ffu

/* Four premultiplied pixels, and the same as halves, which the compiler handles at once. */
typedef guint32 Quad __attribute__ ((vector_size (16)));
typedef guint16 QuadHalves __attribute__ ((vector_size (16)));
#define QUAD_PIXELS 4

typedef struct
{
  float x;
  float y;
} Point;

/* An edge adds the area that it cuts off to the pixels that it crosses. Summed from the left, those
 * changes give how much of each pixel is covered, and between them nothing needs working out. */
typedef struct
{
  cairo_surface_t *surface;
  int width;
  int height;
  int row_words;
  float *changes;   /* a row has one for each bit of its words */
  guint64 *changed; /* a bit for each of those */
  int top;          /* the rows that have changes */
  int bottom;
} Raster;

typedef struct
{
  guint32 color;
  const guint32 *ramp; /* or NULL; one row of colours, along which each further row is shifted */
} Source;

static const cairo_user_data_key_t raster_key;

static void
raster_free (void *data)
{
  Raster *raster = data;

  g_free (raster->changes);
  g_free (raster->changed);
  g_free (raster);
}

void
mt_raster_attach (cairo_t *cr)
{
  Raster *raster = g_new0 (Raster, 1);

  raster->surface = cairo_get_target (cr);
  raster->width = cairo_image_surface_get_width (raster->surface);
  raster->height = cairo_image_surface_get_height (raster->surface);
  /* An edge at the far right changes the two places after the last pixel. */
  raster->row_words = (raster->width + 1) / WORD_BITS + 1;
  raster->changed = g_new0 (guint64, (gsize) raster->row_words * raster->height);
  raster->changes = g_new0 (float, (gsize) raster->row_words * raster->height * WORD_BITS);
  if (cairo_set_user_data (cr, &raster_key, raster, raster_free) != CAIRO_STATUS_SUCCESS)
    raster_free (raster);
}

/* A piece of an edge, @height high, that lies within the pixel at @place, @across from its left. */
static inline void
add_piece (Raster *raster, gsize place, float across, float height)
{
  raster->changes[place] += height * (1 - across);
  raster->changes[place + 1] += height * across;
  raster->changed[place / WORD_BITS] |= (guint64) 1 << (place % WORD_BITS);
  raster->changed[(place + 1) / WORD_BITS] |= (guint64) 1 << ((place + 1) % WORD_BITS);
}

static inline void
add_within_row (Raster *raster, int row, float left, float right, float height)
{
  const gsize start = (gsize) row * raster->row_words * WORD_BITS;
  int column = (int) left;

  for (; (float) (column + 1) < right; column++)
    {
      const float border = (float) (column + 1);
      const float piece = height * (border - left) / (right - left);

      add_piece (raster, start + column, (left + border) / 2 - (float) column, piece);
      height -= piece;
      left = border;
    }
  add_piece (raster, start + column, (left + right) / 2 - (float) column, height);
}

static void
add_line (Raster *raster, Point from, Point to)
{
  const float sign = from.y < to.y ? 1 : -1;
  const Point upper = from.y < to.y ? from : to;
  const Point lower = from.y < to.y ? to : from;
  const float end = MIN (lower.y, (float) raster->height);
  Point at = { 0, MAX (upper.y, 0) };
  float slope = 0;

  if (at.y >= end)
    return;
  slope = (lower.x - upper.x) / (lower.y - upper.y);
  at.x = CLAMP (upper.x + slope * (at.y - upper.y), 0, (float) raster->width);
  raster->top = MIN (raster->top, (int) at.y);
  raster->bottom = MAX (raster->bottom, MIN ((int) end + 1, raster->height));

  for (int row = (int) at.y; at.y < end; row++)
    {
      const float y = MIN ((float) (row + 1), end);
      const float x = CLAMP (upper.x + slope * (y - upper.y), 0, (float) raster->width);

      add_within_row (raster, row, MIN (at.x, x), MAX (at.x, x), sign * (y - at.y));
      at = (Point){ x, y };
    }
}

/* How far @b is from lying midway between its neighbours, doubled. */
static float
measure_bend (Point a, Point b, Point c)
{
  return fabsf (a.x - 2 * b.x + c.x) + fabsf (a.y - 2 * b.y + c.y);
}

static void
add_curve (Raster *raster, Point a, Point b, Point c, Point d)
{
  const float bend = MAX (measure_bend (a, b, c), measure_bend (b, c, d));
  const int n_lines = 1 + (int) sqrtf (0.75f * bend / TOLERANCE);
  Point from = a;

  for (int i = 1; i < n_lines; i++)
    {
      const float t = (float) i / (float) n_lines;
      const float u = 1 - t;
      const Point to = { u * u * (u * a.x + 3 * t * b.x) + t * t * (3 * u * c.x + t * d.x),
                         u * u * (u * a.y + 3 * t * b.y) + t * t * (3 * u * c.y + t * d.y) };

      add_line (raster, from, to);
      from = to;
    }
  add_line (raster, from, d);
}

static Point
get_point (const cairo_path_data_t *data)
{
  return (Point){ (float) data->point.x, (float) data->point.y };
}

/* Moves the path of @cr into @raster. */
static void
take_path (Raster *raster, cairo_t *cr)
{
  cairo_matrix_t matrix;
  cairo_path_t *path = NULL;
  Point start = { 0, 0 };
  Point at = start;

  cairo_get_matrix (cr, &matrix);
  cairo_identity_matrix (cr);
  path = cairo_copy_path (cr);
  cairo_new_path (cr);
  cairo_set_matrix (cr, &matrix);

  raster->top = raster->height;
  raster->bottom = 0;
  for (int i = 0; i < path->num_data; i += path->data[i].header.length)
    {
      const cairo_path_data_t *data = &path->data[i];
      const cairo_path_data_type_t type = data->header.type;
      const Point to =
          type == CAIRO_PATH_CLOSE_PATH ? start : get_point (&data[data->header.length - 1]);

      if (type == CAIRO_PATH_CURVE_TO)
        add_curve (raster, at, get_point (&data[1]), get_point (&data[2]), to);
      else
        add_line (raster, at, type == CAIRO_PATH_MOVE_TO ? start : to);
      start = type == CAIRO_PATH_MOVE_TO ? to : start;
      at = to;
    }
  add_line (raster, at, start);
  cairo_path_destroy (path);
}

static inline guint32
weigh (guint32 pixel, guint32 weight)
{
  return ((pixel & EVEN_BYTES) * weight >> 8 & EVEN_BYTES)
         | ((pixel >> 8 & EVEN_BYTES) * weight & ~EVEN_BYTES);
}

static inline guint32
lay_over (guint32 upper, guint32 lower)
{
  return upper + weigh (lower, OPAQUE - (upper >> 24));
}

/* The same for the four pixels at @pixels. */
static inline void
lay_quad_over (Quad upper, guint32 *pixels)
{
  const Quad weight = OPAQUE - (upper >> 24);
  const QuadHalves weights = (QuadHalves) (weight | weight << 16);
  QuadHalves lower;

  memcpy (&lower, pixels, sizeof lower);
  upper += (Quad) ((lower & 0xff) * weights >> 8 | ((lower >> 8) * weights & 0xff00));
  memcpy (pixels, &upper, sizeof upper);
}

static inline void
paint_run (guint32 *pixels, int x, int end, guint32 color)
{
  for (; x + QUAD_PIXELS <= end; x += QUAD_PIXELS)
    lay_quad_over ((Quad){ color, color, color, color }, &pixels[x]);
  for (; x < end; x++)
    pixels[x] = lay_over (color, pixels[x]);
}

static inline void
paint_ramp_run (guint32 *pixels, int x, int end, const guint32 *ramp, guint32 weight)
{
  for (; weight == OPAQUE && x + QUAD_PIXELS <= end; x += QUAD_PIXELS)
    lay_quad_over ((Quad){ ramp[x], ramp[x + 1], ramp[x + 2], ramp[x + 3] }, &pixels[x]);
  for (; x < end; x++)
    pixels[x] = lay_over (weigh (ramp[x], weight), pixels[x]);
}

/* Leaves the row without changes. */
static void
paint_row (Raster *raster, int row, guint32 *pixels, Source source)
{
  guint64 *changed = &raster->changed[(gsize) row * raster->row_words];
  float *changes = &raster->changes[(gsize) row * raster->row_words * WORD_BITS];
  const int width = raster->width;
  float cover = 0;
  int from = 0;

  for (int word = 0; word < raster->row_words; word++)
    {
      for (guint64 bits = changed[word]; bits != 0; bits &= bits - 1)
        {
          const int x = word * WORD_BITS + __builtin_ctzll (bits);
          const guint32 weight = (guint32) (MIN (fabsf (cover), 1) * (OPAQUE + 0.5f));

          if (weight > 0 && source.ramp != NULL)
            paint_ramp_run (pixels, from, MIN (x, width), source.ramp, weight);
          else if (weight > 0)
            paint_run (pixels, from, MIN (x, width), weigh (source.color, weight));
          cover += changes[x];
          changes[x] = 0;
          from = x;
        }
      changed[word] = 0;
    }
}

static void
paint_rows (Raster *raster, Source source)
{
  guint32 *pixels = (void *) cairo_image_surface_get_data (raster->surface);
  const gsize stride = cairo_image_surface_get_stride (raster->surface) / sizeof *pixels;

  cairo_surface_flush (raster->surface);
  for (int row = raster->top; row < raster->bottom; row++)
    paint_row (raster, row, &pixels[row * stride],
               (Source){ source.color,
                         source.ramp != NULL ? &source.ramp[(int) (SHEEN_SLOPE * row)] : NULL });
  cairo_surface_mark_dirty (raster->surface);
}

static guint32
pack (double red, double green, double blue, double alpha)
{
  const double scale = 255.99 * alpha;

  return (guint32) scale << 24 | (guint32) (scale * red) << 16 | (guint32) (scale * green) << 8
         | (guint32) (scale * blue);
}

void
mt_raster_fill (cairo_t *cr)
{
  Raster *raster = cairo_get_user_data (cr, &raster_key);
  double red = 0;
  double green = 0;
  double blue = 0;
  double alpha = 0;

  if (raster == NULL)
    {
      cairo_fill (cr);
      return;
    }
  cairo_pattern_get_rgba (cairo_get_source (cr), &red, &green, &blue, &alpha);
  take_path (raster, cr);
  paint_rows (raster, (Source){ .color = pack (red, green, blue, alpha) });
}

void
mt_raster_fill_sheen (cairo_t *cr, double light, double shade)
{
  Raster *raster = cairo_get_user_data (cr, &raster_key);
  g_autofree guint32 *ramp = NULL;
  cairo_matrix_t matrix;
  double middle = 0;
  double reach = 0;
  int length = 0;

  if (raster == NULL)
    {
      cairo_new_path (cr);
      return;
    }
  cairo_get_matrix (cr, &matrix);
  middle = matrix.x0 + SHEEN_SLOPE * matrix.y0;
  reach = matrix.xx * hypot (1, SHEEN_SLOPE);
  length = raster->width + (int) (SHEEN_SLOPE * raster->height);
  ramp = g_new0 (guint32, length);
  for (int i = 0; i < length; i++)
    {
      const double along = CLAMP ((i - middle) / reach, -1, 1);

      ramp[i] = along < 0 ? pack (1, 1, 1, -along * light) : pack (0, 0, 0, along * shade);
    }
  take_path (raster, cr);
  paint_rows (raster, (Source){ .ramp = ramp });
}
