#include "app/sheet/mt-pool-card.h"

#include <glib/gi18n.h>

#include "app/sheet/mt-boost-popover.h"
#include "app/sheet/mt-chips.h"
#include "app/sheet/mt-gain-popover.h"
#include "app/sheet/mt-trait-editor.h"
#include "app/sheet/mt-working-markup.h"
#include "app/widgets/mt-pips.h"
#include "app/widgets/mt-popover.h"
#include "app/widgets/mt-spin.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "app/widgets/mt-wrap-box.h"
#include "base/mt-each.h"
#include "commands/sheet/mt-point-commands.h"

#define PIP_SIZE 22

struct _MtPoolCard
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  const MtPointPool *pool;
  int shown; /* the id of the character shown */
  MtPips *pips;

  GtkLabel *name_label;
  GtkWidget *wrap;
  GtkButton *count_button;
  GtkLabel *count_label;
  GtkButton *gain_button;
  GtkLabel *gain_label;
  GtkLabel *working_label;
  GtkWidget *condition_button;
  GtkButton *boost_button;
  AdwBin *editor_slot;
};

G_DEFINE_FINAL_TYPE (MtPoolCard, mt_pool_card, GTK_TYPE_BOX)

static MtPoints
get_points (MtPoolCard *self)
{
  return mt_points_get (mt_window_state_get_campaign (self->window_state),
                        mt_window_state_get_character (self->window_state), self->pool);
}

static gboolean
correct_points (MtPoolCard *self, int points)
{
  MtChange *change = mt_window_state_begin (self->window_state);

  mt_command_correct_points (change, mt_window_state_get_selected (self->window_state), self->pool,
                             points);
  return mt_window_state_commit (self->window_state, change, NULL);
}

/* Clicking a pip fills the pool up to that pip. Clicking the last full pip empties it. */
static void
click_pip (MtPoolCard *self, int presses, double x)
{
  const MtPoints points = get_points (self);
  const int wanted = mt_pips_get_place_at (self->pips, x) + 1;

  if (wanted <= points.max - points.heavy_marks)
    correct_points (self, wanted == points.current ? wanted - 1 : wanted);
}

static void
correct_from_spin (MtPoolCard *self, GtkSpinButton *spin)
{
  if (!correct_points (self, gtk_spin_button_get_value_as_int (spin)))
    gtk_popover_popdown (
        GTK_POPOVER (gtk_widget_get_ancestor (GTK_WIDGET (spin), GTK_TYPE_POPOVER)));
}

/* The boxes that are left for points follow the heavy marks. */
static void
correct_marks_from_spin (MtPoolCard *self, GtkSpinButton *spin)
{
  GtkSpinButton *points_spin = g_object_get_data (G_OBJECT (spin), "mt-points-spin");
  MtChange *change = mt_window_state_begin (self->window_state);
  MtPoints points;

  mt_command_correct_heavy_marks (change, mt_window_state_get_selected (self->window_state),
                                  self->pool, gtk_spin_button_get_value_as_int (spin));
  if (!mt_window_state_commit (self->window_state, change, NULL))
    return;
  points = get_points (self);
  gtk_adjustment_configure (gtk_spin_button_get_adjustment (points_spin), points.current, 0,
                            points.max - points.heavy_marks, 1, 1, 0);
}

static void
append_marks_spin (MtPoolCard *self, GtkWidget *box, GtkWidget *points_spin)
{
  const MtPoints points = get_points (self);
  GtkWidget *spin = mt_spin_new (self->pool->heavy_mark->label, 0, points.max, points.heavy_marks);

  mt_spin_tie (GTK_SPIN_BUTTON (spin), self->window_state);
  g_object_set_data (G_OBJECT (spin), "mt-points-spin", points_spin);
  gtk_box_append (GTK_BOX (box), mt_label_new (self->pool->heavy_mark->label, "overline"));
  gtk_box_append (GTK_BOX (box), spin);
  g_signal_connect_object (spin, "value-changed", G_CALLBACK (correct_marks_from_spin), self,
                           G_CONNECT_SWAPPED);
}

static void
ask_for_correction (MtPoolCard *self)
{
  const MtPoints points = get_points (self);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *spin =
      mt_spin_new (_ ("Correct by hand"), 0, points.max - points.heavy_marks, points.current);

  mt_spin_tie (GTK_SPIN_BUTTON (spin), self->window_state);
  gtk_widget_add_css_class (box, "popover-form");
  gtk_box_append (
      GTK_BOX (box),
      mt_label_new (points.is_track ? _ ("Free boxes") : _ ("Correct by hand"), "overline"));
  gtk_box_append (GTK_BOX (box), spin);
  if (points.is_track)
    append_marks_spin (self, box, spin);
  g_signal_connect_object (spin, "value-changed", G_CALLBACK (correct_from_spin), self,
                           G_CONNECT_SWAPPED);
  mt_popover_open (self->count_button, g_object_new (GTK_TYPE_POPOVER, "child", box, NULL));
}

static void
offer_gains (MtPoolCard *self)
{
  mt_popover_open (self->gain_button, mt_gain_popover_new (self->window_state, self->pool));
}

static void
offer_boost (MtPoolCard *self)
{
  mt_popover_open (self->boost_button,
                   mt_boost_popover_new_for_pool (self->window_state, self->pool));
}

static void
refresh (MtPoolCard *self)
{
  const MtCharacter *character = mt_window_state_get_character (self->window_state);
  const gboolean editing = mt_window_state_is_editing (self->window_state);
  g_autofree char *count = NULL;
  g_autofree char *spoken = NULL;
  g_autofree char *working = NULL;
  MtPoints points;

  if (character == NULL)
    return;

  points = get_points (self);
  count = g_strdup_printf (_ ("%d of %d"), points.current, points.max);
  spoken = mt_points_describe (points, self->pool);
  working = mt_working_markup_format (mt_window_state_get_campaign (self->window_state), character,
                                      self->pool->max, mt_get_boost_attributes ());

  mt_label_set_text (self->name_label, points.label);
  mt_label_set_text (self->count_label, count);
  mt_label_set_markup (self->working_label, working);
  mt_pips_show_points (self->pips, &points, character->id == self->shown);
  mt_widget_name (self->pips, spoken);
  self->shown = character->id;

  if (editing != gtk_widget_get_visible (GTK_WIDGET (self->editor_slot)))
    {
      adw_bin_set_child (self->editor_slot,
                         editing ? mt_trait_editor_new (self->window_state, self->pool->max)
                                 : NULL);
      gtk_widget_set_visible (GTK_WIDGET (self->editor_slot), editing);
    }
}

static void
mt_pool_card_class_init (MtPoolCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MT_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/sheet/mt-pool-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MtPoolCard, name_label);
  gtk_widget_class_bind_template_child (widget_class, MtPoolCard, wrap);
  gtk_widget_class_bind_template_child (widget_class, MtPoolCard, count_button);
  gtk_widget_class_bind_template_child (widget_class, MtPoolCard, count_label);
  gtk_widget_class_bind_template_child (widget_class, MtPoolCard, gain_button);
  gtk_widget_class_bind_template_child (widget_class, MtPoolCard, gain_label);
  gtk_widget_class_bind_template_child (widget_class, MtPoolCard, working_label);
  gtk_widget_class_bind_template_child (widget_class, MtPoolCard, condition_button);
  gtk_widget_class_bind_template_child (widget_class, MtPoolCard, boost_button);
  gtk_widget_class_bind_template_child (widget_class, MtPoolCard, editor_slot);
  gtk_widget_class_bind_template_callback (widget_class, ask_for_correction);
  gtk_widget_class_bind_template_callback (widget_class, offer_gains);
  gtk_widget_class_bind_template_callback (widget_class, offer_boost);
}

static void
mt_pool_card_init (MtPoolCard *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->pips = MT_PIPS (mt_pips_new (PIP_SIZE));
  gtk_widget_add_css_class (GTK_WIDGET (self->pips), "points");
  gtk_widget_insert_after (GTK_WIDGET (self->pips), self->wrap, GTK_WIDGET (self->name_label));
  g_signal_connect_swapped (click, "released", G_CALLBACK (click_pip), self);
  gtk_widget_add_controller (GTK_WIDGET (self->pips), GTK_EVENT_CONTROLLER (click));
}

GtkWidget *
mt_pool_card_new (MtWindowState *window_state, const MtPointPool *pool)
{
  MtPoolCard *self = g_object_new (MT_TYPE_POOL_CARD, NULL);
  const MtGame *game = mt_window_state_get_campaign (window_state)->game;
  const char *gain = pool->starts_empty ? _ ("Gain") : _ ("Regain");

  self->window_state = window_state;
  self->pool = pool;
  mt_label_set_text (self->gain_label, gain);
  mt_widget_name (self->gain_button, gain);
  MT_EACH (const MtGain, each, game->gains)
    if (each->pool == pool)
      gtk_widget_set_visible (GTK_WIDGET (self->gain_button), TRUE);
  if (pool == game->pools->pdata[0])
    {
      gtk_widget_show (self->condition_button);
      gtk_box_append (GTK_BOX (self), mt_chips_new (window_state));
    }

  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  mt_widget_connect (self, adw_style_manager_get_default (), "notify::dark", G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}
