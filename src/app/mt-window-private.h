#pragma once

#include "app/mt-center-pane.h"
#include "app/mt-toast.h"
#include "app/mt-window.h"
#include "app/roll/mt-roll-pane.h"
#include "app/roster/mt-roster-pane.h"
#include "app/roster/mt-sidebar.h"

struct _MtWindow
{
  AdwApplicationWindow parent_instance;

  MtWindowState *window_state;
  MtSidebar *sidebar;
  MtCenterPane *center_pane;
  MtRollPane *roll_pane;
  MtToast *toast;
  GtkWindow *players_window; /* NULL unless it is open */
  GSList *character_actions; /* their names */
  guint watch_source;

  GtkOverlay *overlay;
  AdwBin *welcome_slot;
  GtkWidget *roster_button;
  GtkWidget *wide_box;
  GtkWidget *campaign_box;
  GtkMenuButton *campaign_button;
  GtkLabel *campaign_label;
  GtkLabel *game_label;
  AdwBin *clock_slot;
  GtkWidget *step_box;
  GtkWidget *view_box;
  AdwBin *banner_slot;
  AdwBin *order_slot;
  GtkMenuButton *main_button;
  GMenuModel *main_menu;
  GtkMenuButton *players_button;
  GMenuModel *players_menu;
  AdwFlap *flap;
  GtkBox *content_box;
};

/* Adds the "win." actions, and keeps their states up to date. */
void mt_window_add_actions (MtWindow *self);
void mt_window_add_play_actions (MtWindow *self);
