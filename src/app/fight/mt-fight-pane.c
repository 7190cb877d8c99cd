#include "app/fight/mt-fight-pane.h"

#include "app/fight/mt-combatant-row.h"
#include "app/roster/mt-multi-select.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "commands/time/mt-fight.h"

struct _MtFightPane
{
  GtkBox parent_instance;

  MtWindowState *window_state;

  gboolean is_following;
  GtkWidget *initiative_button;
  GtkWidget *hint_label;
  GtkScrolledWindow *scroller;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (MtFightPane, mt_fight_pane, GTK_TYPE_BOX)

static guint picked_signal;

static void
select_row (MtFightPane *self, MtCombatantRow *row)
{
  if (row != NULL && !self->is_following)
    mt_window_state_select (self->window_state, mt_combatant_row_get_character (row));
}

static void
pick_row (MtFightPane *self, MtCombatantRow *row)
{
  select_row (self, row);
  g_signal_emit (self, picked_signal, 0);
}

static void
scroll_to_selection (gpointer data)
{
  const MtFightPane *self = data;
  GtkListBoxRow *row = self->list != NULL ? gtk_list_box_get_selected_row (self->list) : NULL;
  graphene_rect_t bounds;

  if (row != NULL && gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self->list), &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                               bounds.origin.y,
                               bounds.origin.y + bounds.size.height + 2 * bounds.size.height / 3);
}

/* A row belongs to a place and not to a combatant, so the focus stays put when a typed initiative
 * reorders the fight. */
static MtCombatantRow *
get_row (MtFightPane *self, int place)
{
  if (gtk_list_box_get_row_at_index (self->list, place) == NULL)
    gtk_list_box_append (self->list, mt_combatant_row_new (self->window_state));
  return MT_COMBATANT_ROW (gtk_list_box_get_row_at_index (self->list, place));
}

static void
refresh (MtFightPane *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  g_autoptr (GPtrArray) combatants = NULL;
  MtCombatantRow *selected = NULL;
  int place = 0;

  if (campaign == NULL)
    return;

  combatants =
      mt_visibility_list_combatants (mt_window_state_get_visibility (self->window_state), campaign);
  MT_EACH (const MtCombatant, combatant, combatants)
    {
      MtCombatantRow *row = get_row (self, place++);

      mt_combatant_row_show (row, combatant);
      gtk_widget_set_visible (GTK_WIDGET (row), TRUE);
      if (combatant->character == mt_window_state_get_selected (self->window_state))
        selected = row;
    }
  for (; gtk_list_box_get_row_at_index (self->list, place) != NULL; place++)
    gtk_widget_set_visible (GTK_WIDGET (get_row (self, place)), FALSE);

  self->is_following = TRUE;
  gtk_list_box_select_row (self->list, GTK_LIST_BOX_ROW (selected));
  self->is_following = FALSE;
  gtk_widget_set_visible (self->initiative_button, mt_fight_has_initiative_die (campaign->game));
  gtk_widget_set_visible (self->hint_label, !mt_fight_has_initiative_die (campaign->game));
  mt_widget_set_class (self->initiative_button, "suggested-action",
                       mt_fight_needs_initiative (campaign));
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    mt_widget_after_paint (self, scroll_to_selection);
}

void
mt_fight_pane_start_typing (MtFightPane *self)
{
  for (int place = 0; gtk_list_box_get_row_at_index (self->list, place) != NULL; place++)
    if (mt_combatant_row_start_typing (get_row (self, place), TRUE))
      return;
  if (gtk_list_box_get_row_at_index (self->list, 0) != NULL)
    mt_combatant_row_start_typing (get_row (self, 0), FALSE);
}

static void
mt_fight_pane_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mt_fight_pane_parent_class)->map (widget);
  mt_widget_after_paint (widget, scroll_to_selection);
}

static void
mt_fight_pane_class_init (MtFightPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = mt_fight_pane_map;
  picked_signal = g_signal_new ("picked", MT_TYPE_FIGHT_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/fight/mt-fight-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, MtFightPane, initiative_button);
  gtk_widget_class_bind_template_child (widget_class, MtFightPane, hint_label);
  gtk_widget_class_bind_template_child (widget_class, MtFightPane, scroller);
  gtk_widget_class_bind_template_child (widget_class, MtFightPane, list);
  gtk_widget_class_bind_template_callback (widget_class, select_row);
  gtk_widget_class_bind_template_callback (widget_class, pick_row);
}

static void
mt_fight_pane_init (MtFightPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GArray *
mt_fight_pane_list_ids (MtFightPane *self)
{
  g_autoptr (GPtrArray) combatants =
      mt_visibility_list_combatants (mt_window_state_get_visibility (self->window_state),
                                     mt_window_state_get_campaign (self->window_state));
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (int));

  MT_EACH (const MtCombatant, combatant, combatants)
    g_array_append_val (ids, combatant->character);
  return ids;
}

MtFightPane *
mt_fight_pane_new (MtWindowState *window_state)
{
  MtFightPane *self = g_object_new (MT_TYPE_FIGHT_PANE, NULL);

  self->window_state = window_state;
  mt_multi_select_add (GTK_WIDGET (self->list), window_state,
                       (MtListIdsFunc) mt_fight_pane_list_ids, self);
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return self;
}
