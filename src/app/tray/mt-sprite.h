/* A picture that is painted once and then shown as it is, in the way that a widget's renderer finds
 * quickest. */

#pragma once

#include "app/widgets/mt-texture.h"

/* A node of what @paint draws within @bounds, which must lie on whole pixels; for the caller.
 * @paint can use mt_raster_fill(). @widget must be realized. */
GskRenderNode *mt_sprite_new (GtkWidget *widget, const graphene_rect_t *bounds, MtPaintFunc paint,
                              gconstpointer data);
