#include "app/widgets/mt-health-meter.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/widgets/mt-pips.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-text.h"
#include "campaign/values/mt-health.h"

#define BAR_LENGTH_IN_BOXES 5
#define BAR_SHRINKAGE 3
/* A meter with boxes of this size has room for words. */
#define ROOMY_FROM 16

struct _MtHealthMeter
{
  GtkBox parent_instance;

  int size;
  GtkWidget *gauge; /* pips or a bar, as the game has it */
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (MtHealthMeter, mt_health_meter, GTK_TYPE_BOX)

static void
measure_bar (GtkWidget *bin, GtkOrientation orientation, int for_size, int *minimum, int *natural,
             int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (bin), orientation, -1, minimum, natural, NULL,
                      NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *natural = *minimum * BAR_SHRINKAGE;
}

static void
allocate_bar (GtkWidget *bin, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (bin), width, height, -1, NULL);
}

/* A bar that shrinks to make room for long text beside it. */
static GtkWidget *
bar_new (int length)
{
  GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, "width-request",
                                 length / BAR_SHRINKAGE, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *bin = g_object_new (ADW_TYPE_BIN, "child", bar, NULL);

  gtk_widget_set_layout_manager (bin, gtk_custom_layout_new (NULL, measure_bar, allocate_bar));
  return bin;
}

static void
make_gauge (MtHealthMeter *self, gboolean is_track)
{
  if (self->gauge != NULL && MT_IS_PIPS (self->gauge) == is_track)
    return;
  if (self->gauge != NULL)
    gtk_box_remove (GTK_BOX (self), self->gauge);

  self->gauge =
      is_track ? mt_pips_new_decorative (self->size) : bar_new (self->size * BAR_LENGTH_IN_BOXES);
  gtk_box_prepend (GTK_BOX (self), self->gauge);
}

static char *
format_health (const MtGame *game, MtHealth health, gboolean is_track, gboolean in_full)
{
  g_autofree char *dying = in_full ? mt_health_describe_dying (game, health) : NULL;
  GString *text = g_string_new (NULL);

  if (!is_track)
    g_string_printf (text, "%d/%d", health.current, health.max);
  if (health.temporary > 0)
    g_string_append_printf (text, " +%d", health.temporary);
  if (health.penalty > 0 && !health.out)
    g_string_append_printf (text, "−%d", health.penalty);
  if (health.level != NULL && in_full)
    mt_text_append_item (text, " · ", health.level);
  if (dying != NULL)
    mt_text_append_item (text, " · ", dying);
  else if (health.out)
    /* Translators: a character who is too badly hurt to act. */
    mt_text_append_item (text, " · ", _ ("Out"));
  return g_string_free (text, FALSE);
}

void
mt_health_meter_show (MtHealthMeter *self, const MtCampaign *campaign, const MtCharacter *character)
{
  const gboolean is_track = campaign->game->health.wounds->len > 0;
  const MtHealth health = mt_health_get (campaign, character);
  g_autofree char *text =
      format_health (campaign->game, health, is_track, self->size >= ROOMY_FROM);
  g_autofree char *spoken = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), campaign->game->health.max != NULL);
  if (campaign->game->health.max == NULL)
    return;

  make_gauge (self, is_track);
  if (is_track)
    mt_pips_show_track (MT_PIPS (self->gauge), campaign, character);
  else
    gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (gtk_widget_get_first_child (self->gauge)),
                                   (double) health.current / MAX (health.max, 1));

  spoken = mt_health_describe (campaign, character);
  mt_label_show (self->label, text);
  mt_widget_set_class (self->label, "error", health.out || health.penalty > 0);
  mt_widget_set_class (self, "low", 2 * health.current <= health.max);
  mt_widget_name (self, spoken);
  mt_widget_set_tooltip (self, spoken);
}

int
mt_health_meter_get_box_at (MtHealthMeter *self, double x, double y)
{
  if (!MT_IS_PIPS (self->gauge)
      || !gtk_widget_translate_coordinates (GTK_WIDGET (self), self->gauge, x, y, &x, &y) || x < 0
      || x >= gtk_widget_get_width (self->gauge))
    return -1;
  return mt_pips_get_place_at (MT_PIPS (self->gauge), x);
}

static void
mt_health_meter_class_init (MtHealthMeterClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
mt_health_meter_init (MtHealthMeter *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "health");
  gtk_widget_add_css_class (GTK_WIDGET (self->label), "numeric");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->label));
}

MtHealthMeter *
mt_health_meter_new (int size)
{
  MtHealthMeter *self =
      g_object_new (MT_TYPE_HEALTH_METER, "spacing", 6, "valign", GTK_ALIGN_CENTER, NULL);

  self->size = size;
  return self;
}
