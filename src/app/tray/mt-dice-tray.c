#include "app/tray/mt-dice-tray.h"

#include <adwaita.h>
#include <math.h>

#include "app/preferences/mt-preferences.h"
#include "app/tray/mt-accents.h"
#include "app/tray/mt-die-words.h"
#include "app/widgets/mt-texture.h"
#include "base/mt-each.h"

#define MIN_WIDTH 200
#define MIN_HEIGHT 80
#define NATURAL_WIDTH 330
#define NATURAL_HEIGHT 130

/* How far, in pixels, the curves of a tumbling die may stray. Cairo's default is 0.1. */
#define DRAFT_TOLERANCE 0.3

/* Among so many, those that have settled keep the rough edges until all have. */
#define BUSY_FROM_DICE 16

struct _MtDiceTray
{
  GtkWidget parent_instance;

  MtGame *game;         /* or NULL */
  MtNumerals *numerals; /* NULL until needed */
  MtTimeline *timeline; /* NULL while empty */
  AdwAnimation *animation;
  double time;
};

typedef struct
{
  MtDiceTray *tray;
  MtScheme scheme;
  const MtPose *poses;
} Frame;

enum
{
  SIGNAL_LANDED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MtDiceTray, mt_dice_tray, GTK_TYPE_WIDGET)

static void
update_label (MtDiceTray *self, const MtThrow *throw)
{
  g_autofree char *label =
      mt_die_describe_all (throw, self->game != NULL ? self->game->dice.all_kinds : NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static void
skip_to_end (MtDiceTray *self)
{
  if (mt_dice_tray_is_playing (self))
    adw_animation_skip (self->animation);
}

/* Takes @timeline, which may be NULL. */
static void
set_timeline (MtDiceTray *self, MtTimeline *timeline)
{
  skip_to_end (self);
  g_clear_pointer (&self->timeline, mt_timeline_free);
  self->timeline = timeline;
  self->time = 0;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static const MtDieKind *
find_kind (MtDiceTray *self, const char *id)
{
  return self->game != NULL && id != NULL ? mt_named_find (self->game->dice.all_kinds, id) : NULL;
}

/* Returns @color, or NULL without a @kind. */
static const GdkRGBA *
get_color (const MtDieKind *kind, GdkRGBA *color)
{
  return kind != NULL && gdk_rgba_parse (color, kind->color) ? color : NULL;
}

static MtBadge
find_badge (MtDiceTray *self, const MtDie *die)
{
  if (self->game != NULL)
    MT_EACH (const MtTally, tally, self->game->dice.tallies)
      if (tally->badge != MT_BADGE_NONE && mt_die_is_tallied (die, tally))
        return tally->badge;
  return MT_BADGE_NONE;
}

static MtDieScene
get_scene (MtDiceTray *self, MtScheme scheme, const MtPose *pose)
{
  const MtDie *die = pose->die;
  const MtDieKind *kind = find_kind (self, die->kind);
  const MtDieKind *former_kind = find_kind (self, die->former_kind);
  const MtDieKind *faced = pose->upgraded < 0.5 ? former_kind : kind;
  GdkRGBA color;
  GdkRGBA former_color;

  return (MtDieScene){
    .die = die,
    .pose = pose,
    /* A stored throw can outlive a change to its kinds. */
    .faces = faced != NULL && faced->sides == die->sides ? faced->faces : NULL,
    .badge = find_badge (self, die),
    .scheme = scheme,
    .colors = mt_palette_get_die_colors (scheme, die, pose, get_color (kind, &color),
                                         get_color (former_kind, &former_color)),
    .numerals = self->numerals,
  };
}

/* On whole pixels, or the texture would be blurred by resampling. */
static graphene_rect_t
get_bounds (const MtPose *pose)
{
  const double reach = mt_accents_get_reach (pose);
  const float size = (float) ceil (2 * reach) + 1;

  return GRAPHENE_RECT_INIT ((float) floor (pose->center.x - reach),
                             (float) floor (pose->center.y - reach), size, size);
}

static gboolean
is_in_sight (const MtPose *pose)
{
  return pose->opacity > 0 && pose->radius >= 1;
}

static void
paint_die (cairo_t *cr, const MtDieScene *scene, gboolean is_busy)
{
  const MtPose *pose = scene->pose;
  const graphene_rect_t bounds = get_bounds (pose);

  cairo_save (cr);
  cairo_rectangle (cr, bounds.origin.x, bounds.origin.y, bounds.size.width, bounds.size.height);
  cairo_clip (cr);
  if (pose->opacity < 1)
    cairo_push_group (cr);

  /* Motion hides rough edges, which are much quicker to paint. */
  if (pose->settled <= 0 || is_busy)
    {
      cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
      cairo_set_tolerance (cr, DRAFT_TOLERANCE);
    }
  cairo_translate (cr, pose->center.x, pose->center.y);
  cairo_scale (cr, pose->radius, pose->radius);
  mt_accents_paint_under (cr, scene);
  mt_die_paint (cr, scene);
  mt_accents_paint_over (cr, scene);

  if (pose->opacity < 1)
    {
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, pose->opacity);
    }
  cairo_restore (cr);
}

static void
paint_sets (cairo_t *cr, const Frame *frame)
{
  if (frame->tray->game == NULL)
    return;
  MT_EACH (const MtTally, tally, frame->tray->game->dice.tallies)
    {
      g_autoptr (GArray) sets = mt_throw_list_sets (frame->tray->timeline->throw, tally);
      const guint *places = (const guint *) (void *) sets->data;

      for (guint i = 1; i < sets->len; i++)
        if (i % tally->set_size != 0)
          mt_accents_paint_link (cr, frame->scheme, &frame->poses[places[i - 1]],
                                 &frame->poses[places[i]]);
    }
}

static void
paint_sparks (cairo_t *cr, const Frame *frame)
{
  const MtTimeline *timeline = frame->tray->timeline;

  for (guint i = timeline->first_new; i < timeline->throw->dice->len; i++)
    {
      const MtPose *pose = &frame->poses[i];
      const double progress =
          mt_interval_get_progress (mt_timeline_get_cues (timeline, i)->spark, frame->tray->time);

      if (progress > 0 && progress < 1)
        mt_accents_paint_spark (cr, get_scene (frame->tray, frame->scheme, pose).colors.ring,
                                &frame->poses[pose->die->parent], pose, progress);
    }
}

static void
paint_frame (cairo_t *cr, gconstpointer data)
{
  const Frame *frame = data;
  const MtTimeline *timeline = frame->tray->timeline;
  const MtPose *poses = frame->poses;
  const gboolean is_busy =
      timeline->throw->dice->len >= BUSY_FROM_DICE && mt_dice_tray_is_playing (frame->tray);

  for (guint i = 0; i < timeline->throw->dice->len; i++)
    {
      const MtDieScene scene = get_scene (frame->tray, frame->scheme, &poses[i]);

      if (is_in_sight (&poses[i]))
        paint_die (cr, &scene, is_busy);
    }

  paint_sets (cr, frame);
  paint_sparks (cr, frame);
  MT_EACH_IN_ARRAY (const MtPairing, pairing, timeline->pairings)
    {
      const double progress = mt_interval_get_progress (pairing->span, frame->tray->time);

      cairo_save (cr);
      if (progress > 0 && progress < 1)
        mt_accents_paint_pairing (cr, frame->scheme, pairing, poses, progress);
      cairo_restore (cr);
    }
}

/* Returns FALSE if no die is in sight. */
static gboolean
get_frame_bounds (const Frame *frame, graphene_rect_t *bounds)
{
  gboolean found = FALSE;

  for (guint i = 0; i < frame->tray->timeline->throw->dice->len; i++)
    {
      const graphene_rect_t own = get_bounds (&frame->poses[i]);

      if (!is_in_sight (&frame->poses[i]))
        continue;
      graphene_rect_union (&own, found ? bounds : &own, bounds);
      found = TRUE;
    }
  return found;
}

static void
on_animation_value (double time, gpointer user_data)
{
  MtDiceTray *self = user_data;

  self->time = time;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_animation_done (MtDiceTray *self)
{
  g_signal_emit (self, signals[SIGNAL_LANDED], 0);
}

static void
mt_dice_tray_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  const gboolean horizontal = orientation == GTK_ORIENTATION_HORIZONTAL;

  *minimum = horizontal ? MIN_WIDTH : MIN_HEIGHT;
  *natural = horizontal ? NATURAL_WIDTH : NATURAL_HEIGHT;
}

static void
mt_dice_tray_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MtDiceTray *self = MT_DICE_TRAY (widget);
  AdwStyleManager *style = adw_style_manager_get_default ();
  const MtScheme scheme = {
    .dark = adw_style_manager_get_dark (style),
    .high_contrast = adw_style_manager_get_high_contrast (style),
  };
  g_autofree MtPose *poses = NULL;
  g_autoptr (GdkTexture) texture = NULL;
  graphene_rect_t bounds;
  Frame frame;

  if (self->timeline == NULL)
    return;

  if (self->numerals == NULL)
    self->numerals = mt_numerals_new (
        pango_context_get_font_description (gtk_widget_get_pango_context (widget)));

  poses = mt_pose_dice (self->timeline, self->time, gtk_widget_get_width (widget),
                        gtk_widget_get_height (widget));
  frame = (Frame){ self, scheme, poses };
  if (!get_frame_bounds (&frame, &bounds))
    return;

  texture = mt_texture_paint (&bounds, gtk_widget_get_scale_factor (widget), paint_frame, &frame);
  gtk_snapshot_append_texture (snapshot, texture, &bounds);
}

static void
mt_dice_tray_system_setting_changed (GtkWidget *widget, GtkSystemSetting setting)
{
  MtDiceTray *self = MT_DICE_TRAY (widget);

  if (setting == GTK_SYSTEM_SETTING_FONT_NAME)
    {
      g_clear_pointer (&self->numerals, mt_numerals_free);
      gtk_widget_queue_draw (widget);
    }

  GTK_WIDGET_CLASS (mt_dice_tray_parent_class)->system_setting_changed (widget, setting);
}

static void
mt_dice_tray_dispose (GObject *object)
{
  MtDiceTray *self = MT_DICE_TRAY (object);

  g_clear_object (&self->animation);

  G_OBJECT_CLASS (mt_dice_tray_parent_class)->dispose (object);
}

static void
mt_dice_tray_finalize (GObject *object)
{
  MtDiceTray *self = MT_DICE_TRAY (object);

  g_clear_pointer (&self->game, mt_game_unref);
  g_clear_pointer (&self->numerals, mt_numerals_free);
  g_clear_pointer (&self->timeline, mt_timeline_free);

  G_OBJECT_CLASS (mt_dice_tray_parent_class)->finalize (object);
}

static void
mt_dice_tray_class_init (MtDiceTrayClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = mt_dice_tray_dispose;
  object_class->finalize = mt_dice_tray_finalize;

  widget_class->measure = mt_dice_tray_measure;
  widget_class->snapshot = mt_dice_tray_snapshot;
  widget_class->system_setting_changed = mt_dice_tray_system_setting_changed;

  signals[SIGNAL_LANDED] = g_signal_new ("landed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "dicetray");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
mt_dice_tray_init (MtDiceTray *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  AdwStyleManager *style = adw_style_manager_get_default ();
  GtkGesture *click = gtk_gesture_click_new ();

  self->animation = adw_timed_animation_new (
      widget, 0, 0, 0, adw_callback_animation_target_new (on_animation_value, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  g_signal_connect_object (self->animation, "done", G_CALLBACK (on_animation_done), self,
                           G_CONNECT_SWAPPED);

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (skip_to_end), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));

  g_signal_connect_object (style, "notify::dark", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);

  update_label (self, NULL);
}

void
mt_dice_tray_set_game (MtDiceTray *self, const MtGame *game)
{
  g_autoptr (MtGame) earlier = NULL;

  g_return_if_fail (MT_IS_DICE_TRAY (self));

  earlier = self->game;
  self->game = game != NULL ? mt_game_ref ((MtGame *) game) : NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static const MtDiceRules *
get_rules (MtDiceTray *self)
{
  return self->game != NULL ? &self->game->dice : NULL;
}

void
mt_dice_tray_show (MtDiceTray *self, const MtThrow *throw)
{
  g_return_if_fail (MT_IS_DICE_TRAY (self));

  set_timeline (self, throw != NULL
                          ? mt_timeline_new (throw, throw->dice->len, NULL, get_rules (self))
                          : NULL);
  update_label (self, throw);
}

void
mt_dice_tray_play (MtDiceTray *self, const MtThrow *throw, guint first_new)
{
  g_return_if_fail (MT_IS_DICE_TRAY (self));
  g_return_if_fail (throw != NULL);

  set_timeline (self, mt_timeline_new (throw, first_new,
                                       self->timeline != NULL ? self->timeline->throw : NULL,
                                       get_rules (self)));

  update_label (self, throw);
  adw_timed_animation_set_value_to (ADW_TIMED_ANIMATION (self->animation),
                                    self->timeline->duration);
  mt_preferences_play (self->animation, (guint) (self->timeline->duration * 1000));
}

gboolean
mt_dice_tray_is_playing (MtDiceTray *self)
{
  g_return_val_if_fail (MT_IS_DICE_TRAY (self), FALSE);

  return adw_animation_get_state (self->animation) == ADW_ANIMATION_PLAYING;
}
