/* Painting with cairo into a texture. Unlike a cairo node, which is recorded and then replayed
 * whenever anything near it changes, a texture is painted once. */

#pragma once

#include <gtk/gtk.h>

typedef void (*MtPaintFunc) (cairo_t *cr, gconstpointer data);

/* A texture of what @paint draws within @bounds, which must lie on whole pixels. @scale is the
 * number of device pixels per pixel. */
GdkTexture *mt_texture_paint (const graphene_rect_t *bounds, int scale, MtPaintFunc paint,
                              gconstpointer data);
