#include "app/widgets/mt-pips.h"

#include <adwaita.h>
#include <math.h>

#include "app/preferences/mt-preferences.h"
#include "app/widgets/mt-texture.h"
#include "campaign/values/mt-health.h"
#include "campaign/values/mt-traits.h"

#define MAX_PIPS (MT_MAX_POINTS + 1)
#define PITCH 1.3       /* from one pip to the next, in diameters */
#define UNSHRUNK_PIPS 5 /* this many pips never shrink */
#define DRAIN_MS 450
#define EMPTY_ALPHA 0.45f
#define MAX_TEXTURES 256

typedef enum
{
  FULL,
  EMPTY,
  LENT,
  LENT_EMPTY,
  DRAINED,
  OVERFLOWING,
  FULL_BOX, /* a free box of a pool that is a track */
  BOX,
  SLASHED, /* a box with a wound, each worse than the last */
  CROSSED,
  STARRED,
} Pip;

typedef struct
{
  int count;
  guint8 pips[MAX_PIPS];
} Row;

/* Everything that affects the drawing. The struct has no padding, so it can be compared as
 * bytes. */
typedef struct
{
  Row row;
  Row earlier;
  float remaining;
  int size;
  int width;
  int height;
  int scale;
  gboolean mirrored;
  gboolean high_contrast;
  GdkRGBA own;
  GdkRGBA gold;
} Look;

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
append_pips (Row *row, Pip pip, int count)
{
  for (; count > 0 && row->count < MAX_PIPS; count--)
    row->pips[row->count++] = pip;
}

static gboolean
is_filled (Pip pip)
{
  return pip == FULL || pip == FULL_BOX || pip == LENT || pip == OVERFLOWING;
}

static double
get_pitch (int size, int width, const Row *row)
{
  return MIN (size * PITCH, (double) width / MAX (row->count, 1));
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
trace_box (cairo_t *cr, Pip pip, double reach)
{
  static const double strokes[][2] = { { 1, -1 }, { 1, 1 }, { 1, 0 }, { 0, 1 } };
  const int count = pip == STARRED ? 4 : (int) pip - BOX;

  cairo_rectangle (cr, -reach, -reach, 2 * reach, 2 * reach);
  for (int i = 0; i < count; i++)
    {
      cairo_move_to (cr, -reach * strokes[i][0], -reach * strokes[i][1]);
      cairo_line_to (cr, reach * strokes[i][0], reach * strokes[i][1]);
    }
}

static void
paint_pip (cairo_t *cr, Pip pip, double radius, const Look *look)
{
  const double line = MAX (1, radius / 6);
  const double reach = is_filled (pip) ? radius : radius - line / 2;
  GdkRGBA color = pip == LENT || pip == LENT_EMPTY || pip == OVERFLOWING ? look->gold : look->own;

  if (pip == LENT || pip == LENT_EMPTY)
    trace_points (cr, 4, reach * 1.22, reach * 1.22);
  else if (pip == OVERFLOWING)
    trace_points (cr, 10, reach * 1.25, reach * 0.55);
  else if (pip >= FULL_BOX)
    trace_box (cr, pip, reach);
  else
    cairo_arc (cr, 0, 0, reach, 0, 2 * G_PI);

  if (pip == DRAINED)
    {
      cairo_move_to (cr, -radius, radius);
      cairo_line_to (cr, radius, -radius);
    }
  if ((pip == EMPTY || pip == BOX) && !look->high_contrast)
    color.alpha *= EMPTY_ALPHA;

  gdk_cairo_set_source_rgba (cr, &color);
  cairo_set_line_width (cr, line);
  (is_filled (pip) ? cairo_fill : cairo_stroke) (cr);
}

static void
paint_row (cairo_t *cr, gconstpointer data)
{
  const Look *look = data;
  const double pitch = get_pitch (look->size, look->width, &look->row);
  const double radius = pitch / PITCH / 2;

  for (int i = 0; i < look->row.count; i++)
    {
      const double x = (i + 0.5) * pitch;

      cairo_save (cr);
      cairo_translate (cr, look->mirrored ? look->width - x : x, look->height / 2.0);
      paint_pip (cr, look->row.pips[i], radius, look);
      if (i < look->earlier.count && is_filled (look->earlier.pips[i])
          && !is_filled (look->row.pips[i]))
        {
          cairo_rectangle (cr, -pitch / 2, pitch * (0.5 - look->remaining), pitch, pitch);
          cairo_clip (cr);
          paint_pip (cr, look->earlier.pips[i], radius, look);
        }
      cairo_restore (cr);
    }
}

/* A sheet has dozens of rows of pips but few distinct ones, so each is painted once and cached. */
static GdkTexture *
get_texture (const Look *look, const graphene_rect_t *bounds)
{
  static GHashTable *textures;
  g_autoptr (GBytes) key = g_bytes_new (look, sizeof *look);

  if (textures == NULL)
    textures = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                      g_object_unref);
  if (g_hash_table_size (textures) >= MAX_TEXTURES)
    g_hash_table_remove_all (textures);
  if (!g_hash_table_contains (textures, key))
    g_hash_table_insert (textures, g_bytes_ref (key),
                         mt_texture_paint (bounds, look->scale, paint_row, look));
  return g_hash_table_lookup (textures, key);
}

static void
mt_pips_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const MtPips *self = MT_PIPS (widget);
  Look look = {
    .row = self->row,
    .earlier = self->remaining > 0 ? self->earlier : (Row){ 0 },
    .remaining = (float) self->remaining,
    .size = self->size,
    .width = gtk_widget_get_width (widget),
    .height = gtk_widget_get_height (widget),
    .scale = gtk_widget_get_scale_factor (widget),
    .mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL,
    .high_contrast = adw_style_manager_get_high_contrast (adw_style_manager_get_default ()),
  };
  /* The texture covers only the pips, as software rendering converts all of it for every frame. */
  const int used = MIN (look.width, (int) ceil (look.size * PITCH * look.row.count));
  const graphene_rect_t bounds = GRAPHENE_RECT_INIT (
      (float) (look.mirrored ? look.width - used : 0), 0, (float) used, (float) look.height);

  if (look.row.count == 0 || look.width <= 0 || look.height <= 0)
    return;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &look.own);
  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), "boost_fill_color",
                                  &look.gold);
  gtk_snapshot_append_texture (snapshot, get_texture (&look, &bounds), &bounds);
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
    mt_preferences_play (self->drain, DRAIN_MS);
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

  append_pips (&row, FULL, MIN (base, value));
  append_pips (&row, LENT, value - base);
  append_pips (&row, DRAINED, base - value);
  append_pips (&row, EMPTY, slots - row.count);
  show_row (self, &row, FALSE);
}

void
mt_pips_show_track (MtPips *self, const MtCampaign *campaign, const MtCharacter *character)
{
  const MtTrait *max = campaign->game->health.max;
  const int base = mt_trait_get_base (campaign, character, max);
  const int boxes = mt_trait_get_value (campaign, character, max);
  Row row = { 0 };

  for (int box = 0; box < boxes; box++)
    {
      const int wound = mt_health_get_box (campaign->game, character, box);

      if (wound >= 0)
        append_pips (&row, MIN (SLASHED + wound, STARRED), 1);
      else
        append_pips (&row, box < base ? BOX : LENT_EMPTY, 1);
    }
  show_row (self, &row, FALSE);
}

void
mt_pips_show_points (MtPips *self, const MtPoints *points, gboolean animate)
{
  const int spent = points->max - points->current;
  const int spent_lent = CLAMP (points->boosted - points->free, 0, spent);
  Row row = { 0 };

  if (points->is_track)
    {
      append_pips (&row, FULL_BOX, points->current);
      append_pips (&row, SLASHED, points->light_marks);
      append_pips (&row, CROSSED, points->heavy_marks);
      show_row (self, &row, animate);
      return;
    }
  append_pips (&row, FULL, points->current - points->free);
  append_pips (&row, LENT, points->free);
  append_pips (&row, EMPTY, spent - spent_lent);
  append_pips (&row, LENT_EMPTY, spent_lent);
  append_pips (&row, OVERFLOWING, points->overflow ? 1 : 0);
  show_row (self, &row, animate);
}

int
mt_pips_get_place_at (MtPips *self, double x)
{
  GtkWidget *widget = GTK_WIDGET (self);

  return (int) ((gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL
                     ? gtk_widget_get_width (widget) - x
                     : x)
                / get_pitch (self->size, gtk_widget_get_width (widget), &self->row));
}
