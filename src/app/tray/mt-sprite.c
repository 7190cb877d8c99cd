#include "app/tray/mt-sprite.h"

#include "app/tray/mt-raster.h"

typedef struct
{
  MtPaintFunc paint;
  gconstpointer data;
} Painter;

static void
paint_with_raster (cairo_t *cr, gconstpointer data)
{
  const Painter *painter = data;

  mt_raster_attach (cr);
  painter->paint (cr, painter->data);
}

static GskRenderNode *
make_texture_node (const graphene_rect_t *bounds, int scale, const Painter *painter)
{
  g_autoptr (GdkTexture) texture = mt_texture_paint (bounds, scale, paint_with_raster, painter);

  return gsk_texture_node_new (texture, bounds);
}

static GskRenderNode *
make_cairo_node (const graphene_rect_t *bounds, int scale, const Painter *painter)
{
  GskRenderNode *node = gsk_cairo_node_new (bounds);
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) bounds->size.width * scale, (int) bounds->size.height * scale);
  cairo_t *cr = cairo_create (image);

  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -bounds->origin.x, -bounds->origin.y);
  paint_with_raster (cr, painter);
  cairo_destroy (cr);

  cr = gsk_cairo_node_get_draw_context (node);
  cairo_translate (cr, bounds->origin.x, bounds->origin.y);
  cairo_scale (cr, 1.0 / scale, 1.0 / scale);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return node;
}

GskRenderNode *
mt_sprite_new (GtkWidget *widget, const graphene_rect_t *bounds, MtPaintFunc paint,
               gconstpointer data)
{
  const int scale = gtk_widget_get_scale_factor (widget);
  const Painter painter = { paint, data };

  /* In GTK 4.8 that renderer converts each pixel of a texture whenever it draws one. */
  if (GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget))))
    return make_cairo_node (bounds, scale, &painter);
  return make_texture_node (bounds, scale, &painter);
}
