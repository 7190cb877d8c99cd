/* The tray's quick fills, beside cairo's own. */

#include <glib.h>

#include "app/tray/mt-marks.h"
#include "app/tray/mt-raster.h"

#define WIDTH 127 /* its right edge falls on the border between two words of bits */
#define HEIGHT 90
#define N_SEEDS 300

/* Of 255. Cairo samples an edge 15 times in a pixel, and each cuts curves into other lines. */
#define MAX_DIFFERENCE 56
#define MAX_MEAN_DIFFERENCE 1.0

static cairo_t *
begin (gboolean is_quick)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  if (is_quick)
    mt_raster_attach (cr);
  return cr;
}

static const guchar *
get_bytes (cairo_t *cr)
{
  cairo_surface_flush (cairo_get_target (cr));
  return cairo_image_surface_get_data (cairo_get_target (cr));
}

static void
assert_alike (cairo_t *quick, cairo_t *plain)
{
  const int n_bytes = 4 * WIDTH * HEIGHT;
  const guchar *quick_bytes = get_bytes (quick);
  const guchar *plain_bytes = get_bytes (plain);
  double sum = 0;

  for (int i = 0; i < n_bytes; i++)
    {
      const int difference = ABS (quick_bytes[i] - plain_bytes[i]);

      g_assert_cmpint (difference, <=, MAX_DIFFERENCE);
      sum += difference;
    }
  g_assert_cmpfloat (sum / n_bytes, <=, MAX_MEAN_DIFFERENCE);
}

/* Translucent marks over each other, some with holes and some partly above or below the image. */
static void
paint_marks (cairo_t *cr, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

  for (MtMark mark = MT_MARK_SUCCESS; mark <= MT_MARK_BANE; mark++)
    {
      const double size = g_rand_double_range (rand, 12, 50);
      const double x = g_rand_double_range (rand, 1.15 * size, WIDTH - 1.15 * size);
      const double red = g_rand_double (rand);

      cairo_identity_matrix (cr);
      cairo_translate (cr, x, g_rand_double_range (rand, 0, HEIGHT));
      cairo_rotate (cr, g_rand_double_range (rand, 0, 2 * G_PI));
      cairo_scale (cr, size, size);
      cairo_set_source_rgba (cr, red, 1 - red, 1, g_rand_double_range (rand, 0.2, 1.3));
      mt_mark_paint (cr, mark);
    }
}

static void
test_fills_look_like_cairos (void)
{
  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      cairo_t *quick = begin (TRUE);
      cairo_t *plain = begin (FALSE);

      paint_marks (quick, seed);
      paint_marks (plain, seed);
      assert_alike (quick, plain);
      cairo_destroy (quick);
      cairo_destroy (plain);
    }
}

static void
test_a_shape_may_exceed_the_image (void)
{
  cairo_t *cr = begin (TRUE);
  const guchar *bytes = NULL;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_arc (cr, 0, 0, 5 * WIDTH, 0, 2 * G_PI);
  mt_raster_fill (cr);
  g_assert_false (cairo_has_current_point (cr));
  bytes = get_bytes (cr);
  for (int i = 0; i < 4 * WIDTH * HEIGHT; i++)
    g_assert_cmpint (bytes[i], ==, 255);
  cairo_destroy (cr);
}

static void
trace_lit_square (cairo_t *cr)
{
  cairo_set_source_rgb (cr, 0.2, 0.5, 0.9);
  cairo_paint (cr);
  cairo_translate (cr, 60, 45);
  cairo_scale (cr, 40, 40);
  cairo_rectangle (cr, -1, -1, 2, 2);
}

static void
test_the_sheen_is_a_gradient (void)
{
  cairo_t *quick = begin (TRUE);
  cairo_t *plain = begin (FALSE);
  cairo_pattern_t *sheen = cairo_pattern_create_linear (-0.53, -0.85, 0.53, 0.85);

  trace_lit_square (quick);
  mt_raster_fill_sheen (quick, 0.4, 0.3);

  cairo_pattern_add_color_stop_rgba (sheen, 0, 1, 1, 1, 0.4);
  cairo_pattern_add_color_stop_rgba (sheen, 0.5, 1, 1, 1, 0);
  cairo_pattern_add_color_stop_rgba (sheen, 0.5, 0, 0, 0, 0);
  cairo_pattern_add_color_stop_rgba (sheen, 1, 0, 0, 0, 0.3);
  trace_lit_square (plain);
  cairo_set_source (plain, sheen);
  cairo_fill (plain);

  assert_alike (quick, plain);
  cairo_pattern_destroy (sheen);
  cairo_destroy (quick);
  cairo_destroy (plain);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/raster/fills-look-like-cairos", test_fills_look_like_cairos);
  g_test_add_func ("/raster/a-shape-may-exceed-the-image", test_a_shape_may_exceed_the_image);
  g_test_add_func ("/raster/the-sheen-is-a-gradient", test_the_sheen_is_a_gradient);

  return g_test_run ();
}
