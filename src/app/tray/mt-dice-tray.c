#include "app/tray/mt-dice-tray.h"

#include <adwaita.h>
#include <math.h>

#include "app/preferences/mt-preferences.h"
#include "app/tray/mt-accents.h"
#include "app/tray/mt-die-words.h"
#include "app/tray/mt-sprite.h"
#include "base/mt-each.h"

#define MIN_WIDTH 200
#define MIN_HEIGHT 48
#define NATURAL_WIDTH 330
#define NATURAL_HEIGHT 130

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
  g_autofree char *label = mt_die_describe_all (throw, self->game);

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

/* On whole pixels, or the sprite would be blurred by resampling. */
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
paint_die (cairo_t *cr, gconstpointer data)
{
  const MtDieScene *scene = data;
  const MtPose *pose = scene->pose;

  cairo_translate (cr, pose->center.x, pose->center.y);
  cairo_scale (cr, pose->radius, pose->radius);
  mt_accents_paint_under (cr, scene);
  mt_die_paint (cr, scene);
  mt_accents_paint_over (cr, scene);
  if (pose->opacity < 1)
    {
      cairo_set_operator (cr, CAIRO_OPERATOR_DEST_IN);
      cairo_set_source_rgba (cr, 0, 0, 0, pose->opacity);
      cairo_paint (cr);
    }
}

static void
snapshot_die (GtkSnapshot *snapshot, const Frame *frame, guint index)
{
  const MtDieScene scene = get_scene (frame->tray, frame->scheme, &frame->poses[index]);
  const graphene_rect_t bounds = get_bounds (scene.pose);
  g_autoptr (GskRenderNode) sprite =
      mt_sprite_new (GTK_WIDGET (frame->tray), &bounds, paint_die, &scene);

  gtk_snapshot_append_node (snapshot, sprite);
}

/* A context for what passes between the dice at @from and @to. The caller destroys it. */
static cairo_t *
begin_between (GtkSnapshot *snapshot, const MtPose *from, const MtPose *to)
{
  const float reach = (float) mt_accents_get_reach_between (from, to);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (
      from->center.x, from->center.y, to->center.x - from->center.x, to->center.y - from->center.y);

  graphene_rect_inset (graphene_rect_normalize (&bounds), -reach, -reach);
  graphene_rect_round_extents (&bounds, &bounds);
  return gtk_snapshot_append_cairo (snapshot, &bounds);
}

static void
snapshot_links (GtkSnapshot *snapshot, const Frame *frame, const MtTally *tally)
{
  g_autoptr (GArray) sets = mt_throw_list_sets (frame->tray->timeline->throw, tally);

  for (guint i = 1; i < sets->len; i++)
    if (i % tally->set_size != 0)
      {
        const MtPose *from = &frame->poses[g_array_index (sets, guint, i - 1)];
        const MtPose *to = &frame->poses[g_array_index (sets, guint, i)];
        cairo_t *cr = begin_between (snapshot, from, to);

        mt_accents_paint_link (cr, frame->scheme, from, to);
        cairo_destroy (cr);
      }
}

static void
snapshot_spark (GtkSnapshot *snapshot, const Frame *frame, guint index)
{
  const MtInterval span = mt_timeline_get_cues (frame->tray->timeline, index)->spark;
  const double progress = mt_interval_get_progress (span, frame->tray->time);
  const MtPose *to = &frame->poses[index];

  if (progress > 0 && progress < 1)
    {
      const MtPose *from = &frame->poses[to->die->parent];
      cairo_t *cr = begin_between (snapshot, from, to);

      mt_accents_paint_spark (cr, frame->scheme, from, to, progress);
      cairo_destroy (cr);
    }
}

static void
snapshot_pairing (GtkSnapshot *snapshot, const Frame *frame, const MtPairing *pairing)
{
  const double progress = mt_interval_get_progress (pairing->span, frame->tray->time);

  if (progress > 0 && progress < 1)
    {
      cairo_t *cr =
          begin_between (snapshot, &frame->poses[pairing->boon], &frame->poses[pairing->bane]);

      mt_accents_paint_pairing (cr, frame->scheme, pairing, frame->poses, progress);
      cairo_destroy (cr);
    }
}

static void
snapshot_frame (GtkSnapshot *snapshot, const Frame *frame)
{
  const MtTimeline *timeline = frame->tray->timeline;

  for (guint i = 0; i < timeline->throw->dice->len; i++)
    if (is_in_sight (&frame->poses[i]))
      snapshot_die (snapshot, frame, i);
  if (frame->tray->game != NULL)
    MT_EACH (const MtTally, tally, frame->tray->game->dice.tallies)
      snapshot_links (snapshot, frame, tally);
  for (guint i = timeline->first_new; i < timeline->throw->dice->len; i++)
    snapshot_spark (snapshot, frame, i);
  MT_EACH_IN_ARRAY (const MtPairing, pairing, timeline->pairings)
    snapshot_pairing (snapshot, frame, pairing);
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

  if (self->timeline == NULL)
    return;

  if (self->numerals == NULL)
    self->numerals = mt_numerals_new (
        pango_context_get_font_description (gtk_widget_get_pango_context (widget)));

  poses = mt_pose_dice (self->timeline, self->time, gtk_widget_get_width (widget),
                        gtk_widget_get_height (widget));
  snapshot_frame (snapshot, &(Frame){ self, scheme, poses });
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
