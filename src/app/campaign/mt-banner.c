#include "app/campaign/mt-banner.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "workspace/views/mt-recap.h"

typedef enum
{
  NOTHING,
  PLAYERS_VIEW,
  OPEN_SESSION,
} Subject;

struct _MtBanner
{
  AdwBin parent_instance;

  MtWindowState *window_state;
  Subject subject;
  int campaign; /* that the days were counted for */
  int idle_days;
  gboolean is_dismissed; /* until someone plays again */
};

G_DEFINE_FINAL_TYPE (MtBanner, mt_banner, ADW_TYPE_BIN)

static void refresh (MtBanner *self);

static void
show_everything (MtBanner *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.players-view", NULL);
}

static void
end_session (MtBanner *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.end-unit", "s",
                              mt_window_state_get_campaign (self->window_state)->game->session->id);
}

static void
play_on (MtBanner *self)
{
  self->is_dismissed = TRUE;
  refresh (self);
}

static GtkWidget *
bar_new (MtBanner *self)
{
  GtkWidget *bar = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  g_autofree char *idle =
      g_strdup_printf (ngettext ("The game session is still open after %d day.",
                                 "The game session is still open after %d days.", self->idle_days),
                       self->idle_days);
  GtkWidget *label = mt_wrapped_label_new (
      self->subject == PLAYERS_VIEW ? _ ("NPCs and notes are hidden.") : idle, "heading");

  gtk_widget_add_css_class (bar, "notice-bar");
  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (bar), label);
  if (self->subject == PLAYERS_VIEW)
    gtk_box_append (GTK_BOX (bar),
                    mt_compact_button_new (_ ("Show Them"), G_CALLBACK (show_everything), self));
  else
    {
      gtk_box_append (GTK_BOX (bar),
                      mt_compact_button_new (
                          mt_window_state_get_campaign (self->window_state)->game->session->next,
                          G_CALLBACK (end_session), self));
      gtk_box_append (GTK_BOX (bar),
                      mt_compact_button_new (_ ("Play On"), G_CALLBACK (play_on), self));
    }
  return bar;
}

static void
count_days (MtBanner *self)
{
  self->idle_days =
      mt_window_state_get_campaign (self->window_state) != NULL ? mt_recap_count_idle_days (
          mt_window_state_get_workspace (self->window_state), g_get_real_time () / G_USEC_PER_SEC)
                                                                : 0;
}

static void
refresh (MtBanner *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const int id = campaign != NULL ? campaign->id : 0;
  Subject subject = NOTHING;

  /* Searching a long history takes a moment, so the search waits until after the first frame. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && (id != self->campaign || self->idle_days > 0))
    count_days (self);
  if (id != self->campaign || self->idle_days == 0)
    self->is_dismissed = FALSE;

  if (mt_window_state_is_players_view (self->window_state))
    subject = PLAYERS_VIEW;
  else if (self->idle_days > 0 && !self->is_dismissed)
    subject = OPEN_SESSION;

  if (subject != self->subject || id != self->campaign)
    {
      if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
        gtk_widget_activate_action (GTK_WIDGET (self), "win.leave-field", NULL);
      self->subject = subject;
      adw_bin_set_child (ADW_BIN (self), subject != NOTHING ? bar_new (self) : NULL);
    }
  self->campaign = id;
}

static void
look_again (gpointer self)
{
  if (!gtk_widget_get_mapped (self))
    return;
  count_days (self);
  refresh (self);
}

static void
welcome_back (MtBanner *self)
{
  mt_widget_after_paint (self, look_again);
}

/* The window may stay open for days, for example on a sleeping laptop. */
static void
mt_banner_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mt_banner_parent_class)->root (widget);
  g_signal_connect_object (gtk_widget_get_root (widget), "notify::is-active",
                           G_CALLBACK (welcome_back), widget, G_CONNECT_SWAPPED);
  welcome_back (MT_BANNER (widget));
}

static void
mt_banner_class_init (MtBannerClass *klass)
{
  GTK_WIDGET_CLASS (klass)->root = mt_banner_root;
}

static void
mt_banner_init (MtBanner *self)
{
}

GtkWidget *
mt_banner_new (MtWindowState *window_state)
{
  MtBanner *self = g_object_new (MT_TYPE_BANNER, NULL);

  self->window_state = window_state;
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}
