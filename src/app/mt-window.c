#include "app/mt-window-private.h"

#include <glib/gi18n.h>

#include "app/campaign/mt-banner.h"
#include "app/campaign/mt-campaign-menu.h"
#include "app/campaign/mt-clock-bar.h"
#include "app/campaign/mt-new-campaign.h"
#include "app/fight/mt-order-strip.h"
#include "app/mt-shortcuts.h"
#include "app/widgets/mt-focus.h"
#include "app/widgets/mt-growing-bin.h"
#include "app/widgets/mt-input-guard.h"
#include "app/widgets/mt-scope.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-text.h"

#define ALL_CAMPAIGNS 0
#define WATCH_EVERY_SECONDS 1
#define MAX_SIZE 16000

G_DEFINE_FINAL_TYPE (MtWindow, mt_window, ADW_TYPE_APPLICATION_WINDOW)

static const char *const size_properties[] = { "default-width", "default-height", "maximized" };

/* The sheet gains little from more width, so the side panes take most of it. */
static const MtGrowth sidebar_growth = { GTK_ORIENTATION_HORIZONTAL, 1366, 0.2, 200,
                                         .is_minimum = TRUE };
static const MtGrowth roll_pane_growth = { GTK_ORIENTATION_HORIZONTAL, 1280, 0.46, 600 };

static void
refresh (MtWindow *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);

  gtk_widget_set_visible (GTK_WIDGET (self->flap), campaign != NULL);
  gtk_widget_set_visible (self->campaign_box, campaign != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->clock_slot), campaign != NULL);
  gtk_widget_set_visible (self->step_box, campaign != NULL);
  gtk_widget_set_visible (self->view_box, campaign != NULL && !adw_flap_get_folded (self->flap));
  gtk_widget_set_visible (GTK_WIDGET (self->welcome_slot), campaign == NULL);

  if (campaign == NULL)
    {
      adw_bin_set_child (self->welcome_slot, mt_welcome_page_new (self->window_state));
      gtk_window_set_title (GTK_WINDOW (self), "Mettle");
      return;
    }

  adw_bin_set_child (self->welcome_slot, NULL);
  mt_label_set_text (self->game_label, campaign->game->label);
  mt_label_set_text (self->campaign_label, campaign->name);
  if (!g_str_equal (gtk_window_get_title (GTK_WINDOW (self)), campaign->name))
    gtk_window_set_title (GTK_WINDOW (self), campaign->name);
}

static void
fill_campaign_menu (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GMenuModel) menu = mt_campaign_menu_new (MT_WINDOW (data)->window_state);

  gtk_menu_button_set_menu_model (button, menu);
}

static void
fold_roster_away (MtWindow *self)
{
  if (adw_flap_get_folded (self->flap))
    adw_flap_set_reveal_flap (self->flap, FALSE);
}

static gboolean
leave_field_or_dismiss_toast (GtkWidget *flap, GVariant *arguments, gpointer data)
{
  MtWindow *self = data;

  if (gtk_widget_is_focus (GTK_WIDGET (self->center_pane)))
    mt_toast_dismiss (self->toast);
  return gtk_widget_activate_action (flap, "win.leave-field", NULL);
}

/* What a toast tells of is often followed by a click in the roll pane, so the toast keeps off it.
 */
static gboolean
place_toast (MtWindow *self, GtkWidget *toast, GdkRectangle *room, GtkWidget *overlay)
{
  GtkWidget *roll_pane = GTK_WIDGET (self->roll_pane);
  const int taken = gtk_widget_get_mapped (roll_pane) ? gtk_widget_get_width (roll_pane) : 0;
  int least = 0;

  gtk_widget_measure (toast, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  *room = (GdkRectangle){ .width = MAX (gtk_widget_get_width (overlay) - taken, least),
                          .height = gtk_widget_get_height (overlay) };
  if (gtk_widget_get_direction (overlay) == GTK_TEXT_DIR_RTL)
    room->x = gtk_widget_get_width (overlay) - room->width;
  return TRUE;
}

static void
end_scope (MtWindow *self, MtScope scope)
{
  mt_scope_end (GTK_WINDOW (self), scope);
  /* A field stores its text when it loses the focus, which must happen before the game changes. */
  if (scope > MT_SCOPE_CHARACTER && gtk_widget_get_focus_child (GTK_WIDGET (self->flap)) != NULL)
    gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->center_pane));
}

static void
fit_header (gpointer data)
{
  MtWindow *self = data;
  const gboolean is_narrow = self->flap != NULL && adw_flap_get_folded (self->flap);

  if (self->flap == NULL)
    return;
  gtk_widget_set_visible (self->roster_button, is_narrow);
  gtk_widget_set_visible (self->wide_box, !is_narrow);
  if (is_narrow != (adw_bin_get_child (self->order_slot) != NULL))
    adw_bin_set_child (self->order_slot,
                       is_narrow ? mt_order_strip_new (self->window_state) : NULL);
  mt_clock_bar_set_narrow (MT_CLOCK_BAR (adw_bin_get_child (self->clock_slot)), is_narrow);
  gtk_widget_set_visible (self->view_box,
                          !is_narrow && mt_window_state_get_campaign (self->window_state) != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->game_label), !is_narrow);
}

/* The flap folds while the window is being laid out, which is too late to change the header. */
static void
fit_header_soon (MtWindow *self)
{
  mt_widget_when_idle (self, fit_header);
}

/* Refreshes the workspace when mettle-cli or another window writes to the database. */
static gboolean
watch_database (gpointer data)
{
  MtWindowState *window_state = MT_WINDOW (data)->window_state;
  const gboolean was_in_field = mt_input_guard_is_in_field ();

  mt_workspace_refresh (mt_window_state_get_workspace (window_state), NULL);
  if (was_in_field && !mt_input_guard_is_in_field ())
    {
      mt_input_guard_drop_typing ();
      mt_window_state_tell (
          window_state,
          _ ("Another program’s change has closed the field that you were typing in. Press Escape to go on."),
          NULL, NULL);
    }
  return G_SOURCE_CONTINUE;
}

static void
restore_size (MtWindow *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (size_properties); i++)
    {
      g_autofree char *text = mt_workspace_recall (
          mt_window_state_get_workspace (self->window_state), ALL_CAMPAIGNS, size_properties[i]);
      int value = 0;

      if (text != NULL && mt_text_parse_int (text, 1, MAX_SIZE, &value, NULL))
        g_object_set (self, size_properties[i], value, NULL);
    }
}

static gboolean
mt_window_close_request (GtkWindow *window)
{
  MtWindow *self = MT_WINDOW (window);

  mt_window_state_store_pending (self->window_state);
  for (gsize i = 0; i < G_N_ELEMENTS (size_properties); i++)
    {
      g_autofree char *text = NULL;
      int value = 0;

      g_object_get (self, size_properties[i], &value, NULL);
      text = g_strdup_printf ("%d", value);
      mt_workspace_remember (mt_window_state_get_workspace (self->window_state), ALL_CAMPAIGNS,
                             size_properties[i], text);
    }
  mt_scope_end (window, MT_SCOPE_WINDOW);
  return GTK_WINDOW_CLASS (mt_window_parent_class)->close_request (window);
}

static void
mt_window_dispose (GObject *object)
{
  MtWindow *self = MT_WINDOW (object);

  g_clear_handle_id (&self->watch_source, g_source_remove);
  /* Breaks a reference cycle: the action holds the flap, whose widgets may hold the window's
   * actions. */
  g_action_map_remove_action (G_ACTION_MAP (self), "show-roster");
  gtk_widget_dispose_template (GTK_WIDGET (self), MT_TYPE_WINDOW);
  G_OBJECT_CLASS (mt_window_parent_class)->dispose (object);
}

static void
mt_window_finalize (GObject *object)
{
  g_clear_object (&MT_WINDOW (object)->window_state);
  g_slist_free (MT_WINDOW (object)->character_actions);
  G_OBJECT_CLASS (mt_window_parent_class)->finalize (object);
}

static void
mt_window_class_init (MtWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mt_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = mt_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = mt_window_close_request;

  gtk_widget_class_set_template_from_resource (widget_class, "/org/mettle/Mettle/mt-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MtWindow, overlay);
  gtk_widget_class_bind_template_child (widget_class, MtWindow, welcome_slot);
  gtk_widget_class_bind_template_child (widget_class, MtWindow, roster_button);
  gtk_widget_class_bind_template_child (widget_class, MtWindow, wide_box);
  gtk_widget_class_bind_template_child (widget_class, MtWindow, campaign_box);
  gtk_widget_class_bind_template_child (widget_class, MtWindow, campaign_button);
  gtk_widget_class_bind_template_child (widget_class, MtWindow, campaign_label);
  gtk_widget_class_bind_template_child (widget_class, MtWindow, game_label);
  gtk_widget_class_bind_template_child (widget_class, MtWindow, clock_slot);
  gtk_widget_class_bind_template_child (widget_class, MtWindow, step_box);
  gtk_widget_class_bind_template_child (widget_class, MtWindow, view_box);
  gtk_widget_class_bind_template_child (widget_class, MtWindow, banner_slot);
  gtk_widget_class_bind_template_child (widget_class, MtWindow, order_slot);
  gtk_widget_class_bind_template_child (widget_class, MtWindow, players_button);
  gtk_widget_class_bind_template_child (widget_class, MtWindow, players_menu);
  gtk_widget_class_bind_template_child (widget_class, MtWindow, main_button);
  gtk_widget_class_bind_template_child (widget_class, MtWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, MtWindow, flap);
  gtk_widget_class_bind_template_child (widget_class, MtWindow, content_box);
}

static void
mt_window_init (MtWindow *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_callback_action_new (leave_field_or_dismiss_toast, self, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self->flap), keys);
  mt_focus_guard (GTK_WINDOW (self));
  mt_menu_button_set_lazy_model (self->main_button, self->main_menu);
  mt_menu_button_set_lazy_model (self->players_button, self->players_menu);
  g_signal_connect_swapped (self->flap, "notify::folded", G_CALLBACK (fit_header_soon), self);
}

GtkWidget *
mt_window_new (GtkApplication *application, MtWorkspace *workspace)
{
  MtWindow *self = g_object_new (MT_TYPE_WINDOW, "application", application, NULL);

  self->window_state = mt_window_state_new (workspace);
  self->toast = mt_toast_new (self->window_state);
  self->sidebar = mt_sidebar_new (self->window_state);
  self->center_pane = mt_center_pane_new (self->window_state);
  self->roll_pane = mt_roll_pane_new (self->window_state);
  adw_bin_set_child (self->clock_slot, mt_clock_bar_new (self->window_state));
  gtk_overlay_add_overlay (self->overlay, GTK_WIDGET (self->toast));
  g_signal_connect_swapped (self->overlay, "get-child-position", G_CALLBACK (place_toast), self);
  adw_flap_set_flap (self->flap, mt_growing_bin_new (GTK_WIDGET (self->sidebar), sidebar_growth));
  adw_bin_set_child (self->banner_slot, mt_banner_new (self->window_state));
  gtk_box_prepend (self->content_box, GTK_WIDGET (self->center_pane));
  gtk_box_append (self->content_box,
                  mt_growing_bin_new (GTK_WIDGET (self->roll_pane), roll_pane_growth));
  gtk_menu_button_set_create_popup_func (self->campaign_button, fill_campaign_menu, self, NULL);

  mt_center_pane_guard_keys (self->center_pane,
                             adw_application_window_get_content (ADW_APPLICATION_WINDOW (self)));
  mt_window_add_actions (self);
  mt_shortcuts_install (GTK_APPLICATION_WINDOW (self));
  mt_input_guard_add (GTK_WIDGET (self));
  if (mt_window_state_get_campaign (self->window_state) != NULL)
    gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->center_pane));
  restore_size (self);
  mt_window_state_watch (self->window_state, self, G_CALLBACK (refresh));

  mt_widget_connect (self, self->window_state, "scope-ending", G_CALLBACK (end_scope));
  mt_widget_connect (self, self->window_state, "is-selection-in-use",
                     G_CALLBACK (mt_scope_is_character_in_use));
  g_signal_connect_object (self->sidebar, "picked", G_CALLBACK (fold_roster_away), self,
                           G_CONNECT_SWAPPED);
  self->watch_source = g_timeout_add_seconds (WATCH_EVERY_SECONDS, watch_database, self);
  return GTK_WIDGET (self);
}

MtWindowState *
mt_window_get_window_state (MtWindow *self)
{
  return self->window_state;
}
