#include "app/campaign/mt-clock-bar.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "base/mt-text.h"

struct _MtClockBar
{
  GtkBox parent_instance;

  MtDesk *desk;
  const MtGame *game; /* that the menu was made for */

  GtkLabel *time_label;
  GtkButton *next_button;
  GtkMenuButton *more_button;
};

G_DEFINE_FINAL_TYPE (MtClockBar, mt_clock_bar, GTK_TYPE_BOX)

static void
take_up_game (MtClockBar *self, const MtGame *game)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  self->game = game;
  MT_EACH (const MtUnit, unit, game->units)
    if (unit != mt_game_get_turn (game))
      mt_menu_append (menu, unit->next, "win.end-unit", g_variant_new_string (unit->id));
  gtk_button_set_label (self->next_button, mt_game_get_turn (game)->next);
  mt_menu_button_set_lazy_model (self->more_button, G_MENU_MODEL (menu));
}

static void
refresh (MtClockBar *self)
{
  const MtCampaign *campaign = mt_desk_get_campaign (self->desk);
  g_autoptr (GString) markup = g_string_new (NULL);

  if (campaign == NULL)
    return;
  if (campaign->game != self->game)
    take_up_game (self, campaign->game);

  for (guint i = self->game->units->len; i-- > 0;)
    {
      const MtUnit *unit = g_ptr_array_index (self->game->units, i);
      g_autofree char *count = g_markup_printf_escaped (
          i == 0 ? "<b>%s %d</b>" : "%s %d", unit->label, mt_campaign_get_clock (campaign, unit));

      if (unit->shown)
        mt_text_append_item (markup, " · ", count);
    }
  gtk_label_set_markup (self->time_label, markup->str);
}

static void
mt_clock_bar_class_init (MtClockBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/org/mettle/Mettle/mt-clock-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MtClockBar, time_label);
  gtk_widget_class_bind_template_child (widget_class, MtClockBar, next_button);
  gtk_widget_class_bind_template_child (widget_class, MtClockBar, more_button);
}

static void
mt_clock_bar_init (MtClockBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mt_clock_bar_new (MtDesk *desk)
{
  MtClockBar *self = g_object_new (MT_TYPE_CLOCK_BAR, NULL);

  self->desk = desk;
  mt_desk_watch (desk, self, G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}
