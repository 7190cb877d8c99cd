#include "app/widgets/mt-pips.h"

#include <adwaita.h>
#include <math.h>

#define MAX_PIPS (MT_MAX_POINTS + 1)
#define PITCH 1.3       /* from one pip to the next, in diameters */
#define UNSHRUNK_PIPS 5 /* so many always get their full size */
#define DRAIN_MS 450
#define EMPTY_ALPHA 0.45f

typedef enum
{
  FULL,
  EMPTY,
  LENT,
  LENT_EMPTY,
  DRAINED,
  OVERFLOWING,
  BOX
} Pip;

typedef struct
{
  int count;
  guint8 pips[MAX_PIPS];
} Row;

struct _MtPips
{
  GtkWidget parent_instance;

  int size;
  Row row;
  Row earlier;      /* what is draining away */
  double remaining; /* of that, from 1 to 0 */
  AdwAnimation *drain;
};

G_DEFINE_FINAL_TYPE (MtPips, mt_pips, GTK_TYPE_WIDGET)

static void
append (Row *row, Pip pip, int count)
{
  for (; count > 0 && row->count < MAX_PIPS; count--)
    row->pips[row->count++] = pip;
}

static gboolean
is_filled (Pip pip)
{
  return pip == FULL || pip == LENT || pip == OVERFLOWING;
}

static double
get_pitch (MtPips *self)
{
  return MIN (self->size * PITCH,
              (double) gtk_widget_get_width (GTK_WIDGET (self)) / MAX (self->row.count, 1));
}

static void
trace_points (cairo_t *cr, int corners, double radius, double inner_radius)
{
  for (int i = 0; i < corners; i++)
    {
      const double reach = i % 2 == 0 ? radius : inner_radius;

      cairo_line_to (cr, reach * sin (i * 2 * G_PI / corners),
                     -reach * cos (i * 2 * G_PI / corners));
    }
  cairo_close_path (cr);
}

static void
paint_pip (cairo_t *cr, Pip pip, double radius, const GdkRGBA *own, const GdkRGBA *gold)
{
  const double line = MAX (1, radius / 6);
  const double reach = is_filled (pip) ? radius : radius - line / 2;
  GdkRGBA color = pip == LENT || pip == LENT_EMPTY || pip == OVERFLOWING ? *gold : *own;

  if (pip == LENT || pip == LENT_EMPTY)
    trace_points (cr, 4, reach * 1.22, reach * 1.22);
  else if (pip == OVERFLOWING)
    trace_points (cr, 10, reach * 1.25, reach * 0.55);
  else if (pip == BOX)
    cairo_rectangle (cr, -reach, -reach, 2 * reach, 2 * reach);
  else
    cairo_arc (cr, 0, 0, reach, 0, 2 * G_PI);

  if (pip == DRAINED)
    {
      cairo_move_to (cr, -radius, radius);
      cairo_line_to (cr, radius, -radius);
    }
  if ((pip == EMPTY || pip == BOX)
      && !adw_style_manager_get_high_contrast (adw_style_manager_get_default ()))
    color.alpha *= EMPTY_ALPHA;

  gdk_cairo_set_source_rgba (cr, &color);
  cairo_set_line_width (cr, line);
  (is_filled (pip) ? cairo_fill : cairo_stroke) (cr);
}

static void
paint_row (MtPips *self, cairo_t *cr)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const int width = gtk_widget_get_width (widget);
  const int height = gtk_widget_get_height (widget);
  const gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  const double pitch = get_pitch (self);
  const double radius = pitch / PITCH / 2;
  GdkRGBA own;
  GdkRGBA gold = { 0 };

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &own);
  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), "boost_fill_color", &gold);

  for (int i = 0; i < self->row.count; i++)
    {
      const double x = (i + 0.5) * pitch;

      cairo_save (cr);
      cairo_translate (cr, mirrored ? width - x : x, height / 2.0);
      paint_pip (cr, self->row.pips[i], radius, &own, &gold);
      if (self->remaining > 0 && i < self->earlier.count && is_filled (self->earlier.pips[i])
          && !is_filled (self->row.pips[i]))
        {
          cairo_rectangle (cr, -pitch / 2, pitch * (0.5 - self->remaining), pitch, pitch);
          cairo_clip (cr);
          paint_pip (cr, self->earlier.pips[i], radius, &own, &gold);
        }
      cairo_restore (cr);
    }
}

/* Into a texture: a cairo node would be drawn anew whenever anything near it changes, and a sheet
 * has dozens of these. */
static void
mt_pips_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MtPips *self = MT_PIPS (widget);
  const int scale = gtk_widget_get_scale_factor (widget);
  const int width = gtk_widget_get_width (widget);
  const int height = gtk_widget_get_height (widget);
  g_autoptr (GdkTexture) texture = NULL;
  g_autoptr (GBytes) pixels = NULL;
  cairo_surface_t *surface = NULL;
  cairo_t *cr = NULL;
  gsize stride = 0;

  if (self->row.count == 0 || width <= 0 || height <= 0)
    return;

  surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * scale, height * scale);
  cr = cairo_create (surface);
  cairo_scale (cr, scale, scale);
  paint_row (self, cr);
  cairo_destroy (cr);

  cairo_surface_flush (surface);
  stride = cairo_image_surface_get_stride (surface);
  pixels =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height * scale,
                                  (GDestroyNotify) cairo_surface_destroy, surface);
  texture =
      gdk_memory_texture_new (width * scale, height * scale, GDK_MEMORY_DEFAULT, pixels, stride);
  gtk_snapshot_append_texture (snapshot, texture,
                               &GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height));
}

static void
mt_pips_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                 int *natural, int *minimum_baseline, int *natural_baseline)
{
  const MtPips *self = MT_PIPS (widget);
  const gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;

  *minimum = (int) ceil (self->size * PITCH * (across ? MIN (self->row.count, UNSHRUNK_PIPS) : 1));
  *natural = across ? (int) ceil (self->size * PITCH * self->row.count) : *minimum;
}

static void
set_remaining (double value, gpointer self)
{
  MT_PIPS (self)->remaining = value;
  gtk_widget_queue_draw (self);
}

static void
show_row (MtPips *self, const Row *row, gboolean animate)
{
  if (memcmp (row, &self->row, sizeof *row) == 0)
    return;

  if (row->count != self->row.count)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->earlier = self->row;
  self->row = *row;
  gtk_widget_queue_draw (GTK_WIDGET (self));

  if (animate && self->drain == NULL)
    self->drain =
        adw_timed_animation_new (GTK_WIDGET (self), 1, 0, DRAIN_MS,
                                 adw_callback_animation_target_new (set_remaining, self, NULL));
  if (animate)
    adw_animation_play (self->drain);
  else if (self->drain != NULL)
    adw_animation_skip (self->drain);
}

static void
mt_pips_dispose (GObject *object)
{
  g_clear_object (&MT_PIPS (object)->drain);
  G_OBJECT_CLASS (mt_pips_parent_class)->dispose (object);
}

static void
mt_pips_class_init (MtPipsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mt_pips_dispose;
  widget_class->snapshot = mt_pips_snapshot;
  widget_class->measure = mt_pips_measure;
  gtk_widget_class_set_css_name (widget_class, "pips");
}

static void
mt_pips_init (MtPips *self)
{
}

static GtkWidget *
pips_new (int size, GtkAccessibleRole role)
{
  MtPips *self =
      g_object_new (MT_TYPE_PIPS, "valign", GTK_ALIGN_CENTER, "accessible-role", role, NULL);

  self->size = size;
  return GTK_WIDGET (self);
}

GtkWidget *
mt_pips_new (int size)
{
  return pips_new (size, GTK_ACCESSIBLE_ROLE_IMG);
}

GtkWidget *
mt_pips_new_decorative (int size)
{
  return pips_new (size, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

void
mt_pips_show_rating (MtPips *self, int base, int value, int slots)
{
  Row row = { 0 };

  append (&row, FULL, MIN (base, value));
  append (&row, LENT, value - base);
  append (&row, DRAINED, base - value);
  append (&row, EMPTY, slots - row.count);
  show_row (self, &row, FALSE);
}

void
mt_pips_show_boxes (MtPips *self, int base, int value)
{
  Row row = { 0 };

  append (&row, BOX, MIN (base, value));
  append (&row, LENT_EMPTY, value - base);
  show_row (self, &row, FALSE);
}

void
mt_pips_show_points (MtPips *self, const MtPoints *points, gboolean animate)
{
  const int spent = points->max - points->current;
  const int spent_lent = CLAMP (points->boosted - points->free, 0, spent);
  Row row = { 0 };

  append (&row, FULL, points->current - points->free);
  append (&row, LENT, points->free);
  append (&row, EMPTY, spent - spent_lent);
  append (&row, LENT_EMPTY, spent_lent);
  append (&row, OVERFLOWING, points->overflow ? 1 : 0);
  show_row (self, &row, animate);
}

int
mt_pips_get_place_at (MtPips *self, double x)
{
  GtkWidget *widget = GTK_WIDGET (self);

  return (int) ((gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL
                     ? gtk_widget_get_width (widget) - x
                     : x)
                / get_pitch (self));
}
