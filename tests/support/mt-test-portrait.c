#include "support/mt-test-portrait.h"

#include <cairo.h>

static cairo_status_t
append (void *png, const unsigned char *data, unsigned int length)
{
  g_string_append_len (png, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
mt_test_paint_portrait (int side, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, side, side);
  unsigned char *pixels = cairo_image_surface_get_data (image);
  GString *png = g_string_new (NULL);

  for (int i = 0; i < side * cairo_image_surface_get_stride (image); i++)
    pixels[i] = (unsigned char) g_rand_int (rand);
  cairo_surface_mark_dirty (image);
  g_assert_cmpint (cairo_surface_write_to_png_stream (image, append, png), ==,
                   CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (image);
  return g_string_free_to_bytes (png);
}
