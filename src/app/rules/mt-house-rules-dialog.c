#include "app/rules/mt-house-rules-dialog.h"

#include <glib/gi18n.h>

#include "app/rules/mt-face-grid.h"
#include "app/rules/mt-rule-setting-field.h"
#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "app/widgets/mt-wrap-box.h"
#include "base/mt-each.h"

#define WIDTH 620
#define HEIGHT 640

struct _MtHouseRulesDialog
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  GArray *settings; /* that the cards were made for */
  const MtGame *book;
  GtkWidget *reset_button;
};

G_DEFINE_FINAL_TYPE (MtHouseRulesDialog, mt_house_rules_dialog, GTK_TYPE_BOX)

/* The card of one subject. */
typedef struct
{
  MtWindowState *window_state;
  MtRuleSetting first;
  GtkWidget *box;
  GtkWidget *fields;
  GtkLabel *hint_label;
  GtkLabel *error_label;
} Card;

static const char *
get_hint (const MtGame *game, const MtRuleSetting *setting)
{
  const MtSpend *spend = mt_named_find (game->all_spends, setting->id);
  const MtGain *gain = mt_named_find (game->all_gains, setting->id);

  if (setting->subject == MT_SUBJECT_DICE && mt_game_get_book (game)->dice.placeholder)
    return _ (
        "The game comes with placeholder faces. Click them until they match your dice, or confirm them.");
  if (setting->subject == MT_SUBJECT_SPEND && spend != NULL)
    return spend->hint;
  return setting->subject == MT_SUBJECT_GAIN && gain != NULL ? gain->hint : NULL;
}

static void
refresh_card (GObject *box)
{
  const Card *card = g_object_get_data (box, "mt-card");
  const MtCampaign *campaign = mt_window_state_get_campaign (card->window_state);
  gboolean has_fields = FALSE;

  for (GtkWidget *field = gtk_widget_get_first_child (card->fields); field != NULL;
       field = gtk_widget_get_next_sibling (field))
    has_fields |= gtk_widget_get_visible (field);
  gtk_widget_set_visible (card->box, has_fields);
  mt_label_show (card->hint_label, get_hint (campaign->game, &card->first));
}

static gboolean
is_about (const MtRuleSetting *setting, const MtRuleSetting *other)
{
  return setting->subject == other->subject && setting->id == other->id;
}

static GtkWidget *
card_new (MtHouseRulesDialog *self, const MtGame *game, const MtRuleSetting *first)
{
  GtkWidget *title = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  const Card card = { self->window_state,
                      *first,
                      mt_card_new (),
                      mt_wrap_box_new (),
                      GTK_LABEL (mt_wrapped_label_new (NULL, "dim-label")),
                      GTK_LABEL (mt_error_label_new ()) };

  gtk_box_append (GTK_BOX (title),
                  mt_label_new (mt_rule_setting_get_subject_label (game, first), "heading"));
  gtk_box_append (GTK_BOX (title), GTK_WIDGET (card.hint_label));
  gtk_widget_set_valign (gtk_widget_get_first_child (title), GTK_ALIGN_START);
  gtk_box_append (GTK_BOX (card.box), title);
  gtk_box_append (GTK_BOX (card.box), card.fields);

  MT_EACH_IN_ARRAY (const MtRuleSetting, setting, self->settings)
    {
      GtkWidget *field = NULL;

      if (!is_about (setting, first) || setting->kind == MT_RULE_SETTING_SYMBOL)
        continue;
      field = mt_rule_setting_field_new (self->window_state, setting, card.error_label);
      gtk_widget_set_parent (field, card.fields);
      if (setting->kind == MT_RULE_SETTING_FACES)
        gtk_box_append (GTK_BOX (field),
                        mt_face_grid_new (self->window_state, setting->id, card.error_label));
    }
  gtk_box_append (GTK_BOX (card.box), GTK_WIDGET (card.error_label));

  /* Watch after the card's fields do, because the card reads their state. */
  g_object_set_data_full (G_OBJECT (card.box), "mt-card", g_memdup2 (&card, sizeof card), g_free);
  mt_window_state_watch (self->window_state, card.box, G_CALLBACK (refresh_card));
  return card.box;
}

static void
build_cards (MtHouseRulesDialog *self, const MtGame *game)
{
  static const char *const headings[] = { [MT_SUBJECT_GROUP] = N_ ("Traits"),
                                          [MT_SUBJECT_POOL] = N_ ("Pools"),
                                          [MT_SUBJECT_SPEND] = N_ ("Spends"),
                                          [MT_SUBJECT_GAIN] = N_ ("Gains") };
  const MtRuleSetting *previous = NULL;

  mt_widget_remove_children (self);
  MT_EACH_IN_ARRAY (const MtRuleSetting, setting, self->settings)
    {
      if (headings[setting->subject] != NULL
          && (previous == NULL || previous->subject != setting->subject))
        gtk_box_append (GTK_BOX (self), mt_label_new (_ (headings[setting->subject]), "overline"));
      if (previous == NULL || !is_about (setting, previous))
        gtk_box_append (GTK_BOX (self), card_new (self, game, setting));
      previous = setting;
    }
}

static gboolean
are_same_settings (const GArray *settings, const GArray *others)
{
  for (guint i = 0; settings->len == others->len && i < settings->len; i++)
    if (!is_about (&g_array_index (settings, MtRuleSetting, i),
                   &g_array_index (others, MtRuleSetting, i)))
      return FALSE;
  return settings->len == others->len;
}

static void
refresh (MtHouseRulesDialog *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  g_autoptr (GArray) settings = mt_rule_settings_list (campaign->game);

  gtk_widget_set_sensitive (self->reset_button, mt_rule_settings_are_changed (campaign));
  if (mt_game_get_book (campaign->game) == self->book
      && are_same_settings (settings, self->settings))
    return;
  self->book = mt_game_get_book (campaign->game);
  g_clear_pointer (&self->settings, g_array_unref);
  self->settings = g_steal_pointer (&settings);
  build_cards (self, campaign->game);
}

static void
reset_all (MtHouseRulesDialog *self)
{
  MtChange *change = mt_window_state_begin (self->window_state);

  mt_command_reset_rule_settings (
      change, mt_workspace_get_games (mt_window_state_get_workspace (self->window_state)));
  mt_window_state_commit (self->window_state, change, NULL);
}

static void
mt_house_rules_dialog_finalize (GObject *object)
{
  MtHouseRulesDialog *self = MT_HOUSE_RULES_DIALOG (object);

  g_clear_pointer (&self->settings, g_array_unref);
  g_object_unref (self->reset_button);

  G_OBJECT_CLASS (mt_house_rules_dialog_parent_class)->finalize (object);
}

static void
mt_house_rules_dialog_class_init (MtHouseRulesDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mt_house_rules_dialog_finalize;
}

static void
mt_house_rules_dialog_init (MtHouseRulesDialog *self)
{
  self->reset_button = g_object_ref_sink (gtk_button_new_with_label (_ ("Reset All")));
  g_signal_connect_object (self->reset_button, "clicked", G_CALLBACK (reset_all), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_css_class (GTK_WIDGET (self), "dialog-page");
}

static GtkWidget *
step_button_new (const char *icon, const char *name, const char *action)
{
  GtkWidget *button = mt_icon_button_new (icon, name);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

void
mt_house_rules_dialog_present (GtkApplicationWindow *window, MtWindowState *window_state)
{
  MtHouseRulesDialog *self = g_object_new (MT_TYPE_HOUSE_RULES_DIALOG, "orientation",
                                           GTK_ORIENTATION_VERTICAL, "spacing", 10, NULL);
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", self, NULL);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "child", viewport, NULL);
  GtkWindow *dialog = mt_dialog_new (window, MT_SCOPE_CAMPAIGN, _ ("House Rules"), scroller);
  AdwHeaderBar *header = ADW_HEADER_BAR (gtk_window_get_titlebar (dialog));

  self->window_state = window_state;
  gtk_window_set_default_size (dialog, WIDTH, HEIGHT);
  gtk_widget_insert_action_group (GTK_WIDGET (dialog), "win", G_ACTION_GROUP (window));
  mt_widget_pass_on_undo (dialog);
  adw_header_bar_pack_start (header,
                             step_button_new ("edit-undo-symbolic", _ ("Undo"), "win.undo"));
  adw_header_bar_pack_start (header,
                             step_button_new ("edit-redo-symbolic", _ ("Redo"), "win.redo"));
  adw_header_bar_pack_end (header, self->reset_button);
  mt_window_state_flush_on_close (window_state, dialog);

  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  gtk_window_present (dialog);
}
