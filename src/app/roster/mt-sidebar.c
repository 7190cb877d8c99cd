#include "app/roster/mt-sidebar.h"

#include "app/widgets/mt-watch.h"

struct _MtSidebar
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  MtRosterPane *roster_pane;
  MtFightPane *fight_pane; /* made for the first fight */
  int acting;              /* the acting combatant at the last refresh */

  gboolean is_searching_roster; /* the roster replaces the fight only for a search */

  GtkWidget *switcher;
  GtkToggleButton *order_button;
  GtkToggleButton *roster_button;
};

G_DEFINE_FINAL_TYPE (MtSidebar, mt_sidebar, GTK_TYPE_BOX)

static guint picked_signal;

static void
pass_on_pick (MtSidebar *self)
{
  if (self->is_searching_roster
      && mt_campaign_find_combatant (mt_window_state_get_campaign (self->window_state),
                                     mt_window_state_get_selected (self->window_state), NULL))
    mt_sidebar_show_fight (self);
  g_signal_emit (self, picked_signal, 0);
}

static void
add_pane (MtSidebar *self, gpointer pane)
{
  gtk_box_append (GTK_BOX (self), pane);
  g_signal_connect_swapped (pane, "picked", G_CALLBACK (pass_on_pick), self);
}

static void
show_page (MtSidebar *self)
{
  const gboolean shows_order = gtk_toggle_button_get_active (self->order_button);

  self->is_searching_roster = FALSE;
  if (shows_order && self->fight_pane == NULL)
    {
      self->fight_pane = mt_fight_pane_new (self->window_state);
      add_pane (self, self->fight_pane);
    }
  /* The focus would otherwise move on to a field of the other pane, and swallow the next key. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL
      && gtk_widget_get_focus_child (GTK_WIDGET (self)) != self->switcher)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.leave-field", NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->roster_pane), !shows_order);
  if (self->fight_pane != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->fight_pane), shows_order);
}

MtRosterPane *
mt_sidebar_show_roster (MtSidebar *self)
{
  if (gtk_toggle_button_get_active (self->order_button))
    {
      gtk_toggle_button_set_active (self->roster_button, TRUE);
      self->is_searching_roster = TRUE;
    }
  return self->roster_pane;
}

MtFightPane *
mt_sidebar_show_fight (MtSidebar *self)
{
  gtk_toggle_button_set_active (self->order_button, TRUE);
  return self->fight_pane;
}

static void
refresh (MtSidebar *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const MtCharacter *acting = campaign != NULL ? mt_campaign_get_acting (campaign) : NULL;

  gtk_widget_set_visible (self->switcher, acting != NULL);
  if (acting == NULL)
    mt_sidebar_show_roster (self);
  else if (acting->id != self->acting)
    mt_sidebar_show_fight (self);
  self->acting = acting != NULL ? acting->id : MT_NOBODY;
}

static void
mt_sidebar_class_init (MtSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  picked_signal = g_signal_new ("picked", MT_TYPE_SIDEBAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/roster/mt-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, MtSidebar, switcher);
  gtk_widget_class_bind_template_child (widget_class, MtSidebar, order_button);
  gtk_widget_class_bind_template_child (widget_class, MtSidebar, roster_button);
  gtk_widget_class_bind_template_callback (widget_class, show_page);
}

static void
mt_sidebar_init (MtSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MtSidebar *
mt_sidebar_new (MtWindowState *window_state)
{
  MtSidebar *self = g_object_new (MT_TYPE_SIDEBAR, NULL);

  self->window_state = window_state;
  self->roster_pane = mt_roster_pane_new (window_state);
  add_pane (self, self->roster_pane);
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return self;
}

GArray *
mt_sidebar_list_ids (MtSidebar *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->roster_pane))
             ? mt_roster_pane_list_ids (self->roster_pane)
             : mt_fight_pane_list_ids (self->fight_pane);
}
