#include "app/fight/mt-order-strip.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "campaign/values/mt-health.h"

#define MAX_NAME_CHARS 16

struct _MtOrderStrip
{
  AdwBin parent_instance;

  MtWindowState *window_state;

  GtkScrolledWindow *scroller;
  GtkWidget *buttons;
};

G_DEFINE_FINAL_TYPE (MtOrderStrip, mt_order_strip, ADW_TYPE_BIN)

static void
select_combatant (GtkWidget *widget, const char *action, GVariant *id)
{
  mt_window_state_select (MT_ORDER_STRIP (widget)->window_state, g_variant_get_int32 (id));
}

/* Shows the selected combatant, and some of those on either side. */
static void
scroll_to_selection (gpointer data)
{
  const MtOrderStrip *self = data;
  GtkAdjustment *adjustment = gtk_scrolled_window_get_hadjustment (self->scroller);
  const double margin = gtk_adjustment_get_page_size (adjustment) / 5;
  graphene_rect_t bounds;

  for (GtkWidget *button = gtk_widget_get_first_child (self->buttons); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    if (gtk_widget_has_css_class (button, "chosen")
        && gtk_widget_compute_bounds (button, self->buttons, &bounds))
      gtk_adjustment_clamp_page (adjustment, bounds.origin.x - margin,
                                 bounds.origin.x + bounds.size.width + margin);
}

static GtkWidget *
append_button (MtOrderStrip *self)
{
  GtkWidget *button = g_object_new (
      GTK_TYPE_BUTTON, "child", gtk_label_new (NULL), "has-frame", FALSE, "focus-on-click", FALSE,
      "action-target", g_variant_new_int32 (MT_NOBODY), "action-name", "order.select", NULL);

  gtk_box_append (GTK_BOX (self->buttons), button);
  return button;
}

static void
show_combatant (MtOrderStrip *self, GtkWidget *button, const MtCharacter *character)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const gboolean is_up = character == mt_campaign_get_acting (campaign);
  const int length = (int) g_utf8_strlen (character->name, -1);
  g_autofree char *health =
      campaign->game->health.max != NULL ? mt_health_describe (campaign, character) : NULL;
  GtkWidget *label = gtk_button_get_child (GTK_BUTTON (button));

  /* The scroller would squeeze a label that can be ellipsized to nothing. */
  g_object_set (label, "label", character->name, "width-chars",
                length > MAX_NAME_CHARS ? MAX_NAME_CHARS : -1, "max-width-chars", MAX_NAME_CHARS,
                "ellipsize",
                length > MAX_NAME_CHARS ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_NONE, NULL);
  mt_label_strike (label, mt_health_get (campaign, character).out);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", character->id);
  mt_widget_set_class (button, "acting", is_up);
  mt_widget_set_class (button, "chosen",
                       character->id == mt_window_state_get_selected (self->window_state));
  mt_widget_set_tooltip (button, health);
  mt_widget_name (button, character->name);
  mt_widget_describe (button, is_up ? _ ("Is up") : "");
  gtk_widget_set_visible (button, TRUE);
}

static void
refresh (MtOrderStrip *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  g_autoptr (GPtrArray) combatants =
      campaign != NULL ? mt_visibility_list_combatants (
          mt_window_state_get_visibility (self->window_state), campaign)
                       : g_ptr_array_new ();
  GtkWidget *button = gtk_widget_get_first_child (self->buttons);

  gtk_widget_set_visible (GTK_WIDGET (self), combatants->len > 0);
  MT_EACH (const MtCombatant, combatant, combatants)
    {
      if (button == NULL)
        button = append_button (self);
      show_combatant (self, button, mt_campaign_get_character (campaign, combatant->character));
      button = gtk_widget_get_next_sibling (button);
    }
  for (; button != NULL; button = gtk_widget_get_next_sibling (button))
    gtk_widget_set_visible (button, FALSE);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    mt_widget_after_paint (self, scroll_to_selection);
}

static void
mt_order_strip_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mt_order_strip_parent_class)->map (widget);
  mt_widget_after_paint (widget, scroll_to_selection);
}

static void
mt_order_strip_class_init (MtOrderStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = mt_order_strip_map;
  gtk_widget_class_install_action (widget_class, "order.select", "i", select_combatant);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mt_order_strip_init (MtOrderStrip *self)
{
  self->buttons = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "vscrollbar-policy", GTK_POLICY_NEVER,
                                 "child", self->buttons, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->scroller));
  gtk_widget_add_css_class (GTK_WIDGET (self), "order-strip");
  mt_widget_name (self, _ ("Order of the Fight"));
}

GtkWidget *
mt_order_strip_new (MtWindowState *window_state)
{
  MtOrderStrip *self = g_object_new (MT_TYPE_ORDER_STRIP, NULL);

  self->window_state = window_state;
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}
