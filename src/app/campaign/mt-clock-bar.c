#include "app/campaign/mt-clock-bar.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "base/mt-text.h"

#define TIME_WIDTH 240

struct _MtClockBar
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  const MtGame *game;   /* for which the menu was built */
  gboolean is_fighting; /* when the menu was built */
  gboolean is_narrow;

  GtkWidget *time_slot;
  GtkLabel *time_label;
  GtkButton *next_button;
  GtkMenuButton *more_button;
};

G_DEFINE_FINAL_TYPE (MtClockBar, mt_clock_bar, GTK_TYPE_BOX)

/* Where a turn is a whole pass through the order, the button moves to the next combatant. */
static gboolean
moves_within_turn (const MtGame *game, gboolean is_fighting)
{
  return is_fighting && game->fight.pass == mt_game_get_turn (game);
}

static const char *
get_next_label (const MtClockBar *self, gboolean is_fighting)
{
  if (!moves_within_turn (self->game, is_fighting))
    return mt_game_get_turn (self->game)->next;
  /* Translators: short for “Next Combatant”. */
  return self->is_narrow ? _ ("Next") : _ ("Next Combatant");
}

static int
measure_next_label (MtClockBar *self, gboolean is_fighting)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (
      GTK_WIDGET (self->next_button), self->game != NULL ? get_next_label (self, is_fighting) : "");
  int width = 0;

  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

/* Neither the time nor the button is as wide as its text happens to be, so that the button stays
 * under the pointer through turns, scenes and fights. */
static void
measure_slot (GtkWidget *slot, GtkOrientation orientation, int for_size, int *minimum, int *natural,
              int *minimum_baseline, int *natural_baseline)
{
  MtClockBar *self = MT_CLOCK_BAR (gtk_widget_get_ancestor (slot, MT_TYPE_CLOCK_BAR));
  int width = TIME_WIDTH;

  gtk_widget_measure (gtk_widget_get_first_child (slot), orientation, for_size, minimum, natural,
                      NULL, NULL);
  if (orientation != GTK_ORIENTATION_HORIZONTAL)
    return;
  if (slot != self->time_slot)
    width = MAX (measure_next_label (self, FALSE), measure_next_label (self, TRUE));
  *natural = MAX (*minimum, width);
}

static void
allocate_slot (GtkWidget *slot, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (slot), width, height, baseline, NULL);
}

static void
make_menu (MtClockBar *self)
{
  const MtGame *game = self->game;
  const MtUnit *turn = mt_game_get_turn (game);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) others = g_menu_new ();

  MT_EACH (const MtUnit, unit, game->units)
    if (unit != turn || moves_within_turn (game, self->is_fighting))
      mt_menu_append (menu, unit->next, "win.end-unit", g_variant_new_string (unit->id));
  if (self->is_fighting)
    mt_menu_append (others, _ ("End Fight"), "win.end-fight", NULL);
  mt_menu_append (others, _ ("Encounters…"), "win.encounters", NULL);
  mt_menu_append (others, _ ("Roll for Several…"), "win.group-roll", NULL);
  mt_menu_append (others, _ ("Rest"), "win.rest", NULL);
  if (mt_window_state_get_campaign (self->window_state)->game->combat.long_rest.exists)
    mt_menu_append (others, _ ("Long Rest"), "win.long-rest", NULL);
  mt_menu_append (others, _ ("Recap So Far"), "win.recap", NULL);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (others));

  gtk_button_set_label (self->next_button, get_next_label (self, self->is_fighting));
  /* Without ellipsizing, the header would keep the window too wide to fold. */
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (self->next_button)),
                           PANGO_ELLIPSIZE_END);
  mt_menu_button_set_lazy_model (self->more_button, G_MENU_MODEL (menu));
}

static void
append_count (GString *markup, const MtCampaign *campaign, const MtUnit *unit, gboolean is_bold)
{
  g_autofree char *count = g_markup_printf_escaped (is_bold ? "<b>%s %d</b>" : "%s %d", unit->label,
                                                    mt_campaign_get_clock (campaign, unit));

  mt_text_append_item (markup, " · ", count);
}

static void
refresh (MtClockBar *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  g_autoptr (GString) markup = g_string_new (NULL);
  const MtCharacter *acting = NULL;
  const GPtrArray *units = NULL;

  if (campaign == NULL)
    return;

  units = campaign->game->units;
  acting = mt_campaign_get_acting (campaign);
  if (campaign->game != self->game || (acting != NULL) != self->is_fighting)
    {
      self->game = campaign->game;
      self->is_fighting = acting != NULL;
      gtk_label_set_ellipsize (self->time_label,
                               self->is_fighting ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_START);
      make_menu (self);
    }

  for (guint i = units->len; acting == NULL && i-- > 0;)
    {
      const MtUnit *unit = g_ptr_array_index (units, i);

      if (unit->shown)
        append_count (markup, campaign, unit, i == 0);
    }
  if (acting != NULL)
    {
      g_autofree char *name = g_markup_printf_escaped (
          "<b>%s</b>",
          mt_visibility_get_name (mt_window_state_get_visibility (self->window_state), acting));

      append_count (markup, campaign, self->game->fight.pass, FALSE);
      mt_text_append_item (markup, " · ", name);
    }
  mt_label_set_markup (self->time_label, markup->str);
}

void
mt_clock_bar_set_narrow (MtClockBar *self, gboolean narrow)
{
  self->is_narrow = narrow;
  if (mt_window_state_get_campaign (self->window_state) != NULL)
    make_menu (self);
}

static void
mt_clock_bar_class_init (MtClockBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/campaign/mt-clock-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MtClockBar, time_slot);
  gtk_widget_class_bind_template_child (widget_class, MtClockBar, time_label);
  gtk_widget_class_bind_template_child (widget_class, MtClockBar, next_button);
  gtk_widget_class_bind_template_child (widget_class, MtClockBar, more_button);
}

static void
mt_clock_bar_init (MtClockBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->time_slot,
                                 gtk_custom_layout_new (NULL, measure_slot, allocate_slot));
  gtk_button_set_label (self->next_button, "");
  gtk_widget_set_layout_manager (GTK_WIDGET (self->next_button),
                                 gtk_custom_layout_new (NULL, measure_slot, allocate_slot));
}

GtkWidget *
mt_clock_bar_new (MtWindowState *window_state)
{
  MtClockBar *self = g_object_new (MT_TYPE_CLOCK_BAR, NULL);

  self->window_state = window_state;
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}
