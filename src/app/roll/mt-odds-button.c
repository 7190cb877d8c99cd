#include "app/roll/mt-odds-button.h"

#include <glib/gi18n.h>

#include "app/roll/mt-odds-chart.h"
#include "app/widgets/mt-popover.h"
#include "app/widgets/mt-widgets.h"

struct _MtOddsButton
{
  AdwBin parent_instance;

  MtWindowState *window_state;
  MtRollPreview *preview;
  GtkWidget *popover; /* weak */

  GtkWidget *button;
  GtkLabel *main_label;
  GtkLabel *more_label;
};

G_DEFINE_FINAL_TYPE (MtOddsButton, mt_odds_button, ADW_TYPE_BIN)

static void
show_chart (MtOddsButton *self)
{
  g_set_weak_pointer (
      &self->popover,
      mt_odds_popover_new (self->preview, mt_window_state_get_campaign (self->window_state)->game));
  mt_popover_open (self->button, self->popover);
}

static char *
format_main (const MtForecast *forecast)
{
  g_autofree char *percent = NULL;

  if (forecast == NULL)
    return g_strdup ("");
  if (forecast->worth == NULL)
    return g_markup_escape_text (_ ("No exact odds"), -1);
  if (!forecast->goal.has_target)
    return g_markup_printf_escaped (_ ("<b>%.1f</b> on average"),
                                    mt_distribution_get_mean (forecast->worth));
  percent = mt_chance_format (forecast->success);
  return g_markup_printf_escaped (_ ("<b>%s</b> to succeed"), percent);
}

static char *
format_more (const MtForecast *forecast)
{
  if (forecast == NULL)
    return g_strdup ("");
  return forecast->worth != NULL ? mt_forecast_describe_outcome_chances (forecast)
                                 : g_strdup (_ ("They would take too long to work out."));
}

void
mt_odds_button_take_preview (MtOddsButton *self, MtRollPreview *preview)
{
  g_autofree char *main = format_main (preview->forecast);
  g_autofree char *more = format_more (preview->forecast);
  g_autofree char *description = NULL;

  if (self->popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (self->popover));
  g_clear_pointer (&self->preview, mt_roll_preview_free);
  self->preview = preview;

  mt_label_set_markup (self->main_label, main);
  gtk_widget_set_visible (GTK_WIDGET (self->main_label), *main != '\0');
  mt_label_show (self->more_label, more);
  description = g_strjoin (" ", gtk_label_get_text (self->main_label), more, NULL);
  mt_widget_describe (self->button, description);
  gtk_widget_set_visible (self->button, *main != '\0' || *more != '\0');
  gtk_widget_set_sensitive (self->button,
                            preview->forecast != NULL && preview->forecast->worth != NULL);
}

static void
mt_odds_button_finalize (GObject *object)
{
  MtOddsButton *self = MT_ODDS_BUTTON (object);

  g_clear_weak_pointer (&self->popover);
  g_clear_pointer (&self->preview, mt_roll_preview_free);
  G_OBJECT_CLASS (mt_odds_button_parent_class)->finalize (object);
}

static void
mt_odds_button_class_init (MtOddsButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mt_odds_button_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/roll/mt-odds-button.ui");
  gtk_widget_class_bind_template_child (widget_class, MtOddsButton, button);
  gtk_widget_class_bind_template_child (widget_class, MtOddsButton, main_label);
  gtk_widget_class_bind_template_child (widget_class, MtOddsButton, more_label);
  gtk_widget_class_bind_template_callback (widget_class, show_chart);
}

static void
mt_odds_button_init (MtOddsButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MtOddsButton *
mt_odds_button_new (MtWindowState *window_state)
{
  MtOddsButton *self = g_object_new (MT_TYPE_ODDS_BUTTON, NULL);

  self->window_state = window_state;
  return self;
}
