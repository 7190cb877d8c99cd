#include "app/roll/mt-roll-pane.h"

#include <glib/gi18n.h>

#include "app/roll/mt-odds-button.h"
#include "app/roll/mt-opponent-picker.h"
#include "app/roll/mt-real-dice-bar.h"
#include "app/roll/mt-result-card.h"
#include "app/roll/mt-roll-log.h"
#include "app/roll/mt-roll-options.h"
#include "app/roll/mt-spend-row.h"
#include "app/roll/mt-standard-roll-menu.h"
#include "app/widgets/mt-growing-bin.h"
#include "app/widgets/mt-shrink.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "commands/sheet/mt-campaign-commands.h"
#include "history/mt-event-text.h"
#include "workspace/views/mt-history-search.h"

struct _MtRollPane
{
  AdwBin parent_instance;

  MtWindowState *window_state;
  gboolean is_following;
  guint updates;
  MtOpponentPicker *opponent_picker;
  MtRollOptions *options;
  GtkMenuButton *standard_roll_menu;
  MtResultCard *result_card;
  MtOddsButton *odds_button;
  MtRealDiceBar *real_dice_bar;
  MtRollLog *log;

  GtkWidget *content;
  AdwBin *column_slot;
  GtkBox *column;
  GtkBox *foot; /* does not scroll, so that Roll stays where it is */
  GtkEntry *pool_entry;
  GtkLabel *working_label;
  GtkWidget *overrule_button;
  GtkBox *spend_box;
  GtkBox *others_box;
  GtkWidget *placeholder_box;
  GtkBox *roll_box;
  GtkWidget *roll_button;
  GtkLabel *recent_label;
  GtkSwitch *real_dice_switch;
};

G_DEFINE_FINAL_TYPE (MtRollPane, mt_roll_pane, ADW_TYPE_BIN)

static const MtGrowth log_growth = { GTK_ORIENTATION_VERTICAL, 800, 0.6, 260 };

static gboolean
is_filled (const MtRollPane *self)
{
  return self->odds_button != NULL;
}

static gboolean
has_real_dice (MtRollPane *self)
{
  return mt_campaign_get_option (mt_window_state_get_campaign (self->window_state),
                                 MT_CAMPAIGN_OPTION_REAL_DICE);
}

static gboolean
is_about_target (MtRollPane *self, const GError *error)
{
  g_autoptr (GError) of_target = NULL;

  return error != NULL
         && !mt_roll_draft_check_target (mt_window_state_get_draft (self->window_state),
                                         mt_window_state_get_campaign (self->window_state),
                                         &of_target)
         && g_str_equal (error->message, of_target->message);
}

static void
show_fault (MtRollPane *self, const GError *error, MtSpan spot)
{
  const gboolean is_input = g_error_matches (error, MT_ERROR, MT_ERROR_INPUT);
  g_autoptr (PangoAttrList) marks = spot.end > spot.start ? pango_attr_list_new () : NULL;

  if (marks != NULL)
    {
      PangoAttribute *underline = pango_attr_underline_new (PANGO_UNDERLINE_ERROR);

      underline->start_index = spot.start;
      underline->end_index = spot.end;
      pango_attr_list_insert (marks, underline);
    }
  if (marks != NULL || gtk_entry_get_attributes (self->pool_entry) != NULL)
    gtk_entry_set_attributes (self->pool_entry, marks);

  if (error != NULL)
    mt_label_set_text (self->working_label, error->message);
  mt_widget_set_class (self->pool_entry, "error", is_input && !is_about_target (self, error));
  mt_widget_set_class (self->working_label, "error", is_input);
  mt_widget_set_class (self->working_label, "warning", error != NULL && !is_input);
  mt_widget_describe (self->pool_entry, gtk_label_get_text (self->working_label));
  mt_widget_describe (self->roll_button, error != NULL ? error->message : "");
}

static void
show_working (MtRollPane *self, const MtRollPreview *preview)
{
  const MtRollDraft *draft = mt_window_state_get_draft (self->window_state);
  g_autofree char *markup = NULL;

  if (preview->working == NULL)
    markup = g_markup_escape_text (_ ("Click traits on the sheet, or type a pool or dice."), -1);
  else if (preview->is_notation
           && (draft->options->len > 0 || draft->has_target || draft->opponent != MT_NOBODY))
    markup = g_markup_printf_escaped (
        _ ("Dice notation, read as <b>%s</b>. It takes no options, target or opponent."),
        preview->working);
  else if (preview->is_notation)
    markup = g_markup_printf_escaped (_ ("Dice notation, read as <b>%s</b>"), preview->working);
  else if (g_str_equal (preview->working, preview->summary))
    markup = g_markup_printf_escaped ("<b>%s</b>", preview->summary);
  /* What was taken off the last roll stands under its dice, and may differ from this. */
  else if (draft->rolled && mt_window_state_get_campaign (self->window_state)->roll != NULL)
    markup = g_markup_printf_escaped (_ ("Next roll: %s  =  <b>%s</b>"), preview->working,
                                      preview->summary);
  else
    markup = g_markup_printf_escaped ("%s  =  <b>%s</b>", preview->working, preview->summary);

  if (preview->error == NULL)
    mt_label_set_markup (self->working_label, markup);
  mt_widget_set_class (self->working_label, "dim-label",
                       preview->working == NULL && preview->error == NULL);
  show_fault (self, preview->error, preview->fault);
  gtk_widget_set_visible (self->overrule_button, mt_error_can_be_overruled (preview->error));
  gtk_widget_set_sensitive (self->roll_button, preview->error == NULL);
}

static void
follow_draft (MtRollPane *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const MtRollDraft *draft = mt_window_state_get_draft (self->window_state);
  MtRollPreview *preview = NULL;

  if (campaign == NULL)
    return;

  self->is_following = TRUE;
  if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (self->pool_entry)), draft->pool))
    {
      gtk_editable_set_text (GTK_EDITABLE (self->pool_entry), draft->pool);
      gtk_editable_set_position (GTK_EDITABLE (self->pool_entry), -1);
    }
  gtk_switch_set_active (self->real_dice_switch, has_real_dice (self));
  self->is_following = FALSE;

  preview =
      mt_roll_preview_new (campaign, mt_window_state_get_character (self->window_state), draft);
  self->updates++;
  show_working (self, preview);
  mt_spend_rows_show (self->spend_box, self->window_state, preview->options);
  mt_spend_rows_show (self->others_box, self->window_state, preview->others_options);
  gtk_widget_set_visible (self->roll_button, !has_real_dice (self));
  gtk_widget_set_visible (self->placeholder_box, preview->forecast != NULL && !preview->is_notation
                                                     && campaign->game->dice.placeholder);
  mt_odds_button_take_preview (self->odds_button, preview);
}

static void
show_recent (MtRollPane *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  g_autoptr (GPtrArray) entries =
      campaign != NULL ? mt_workspace_read_history (
          mt_window_state_get_workspace (self->window_state), G_MAXINT64, 1, NULL)
                       : NULL;
  const MtHistoryEntry *entry =
      entries != NULL && entries->len > 0 ? g_ptr_array_index (entries, 0) : NULL;
  const gboolean is_in_log = entry != NULL && !entry->undone && mt_event_throws_dice (entry->event)
                             && mt_roll_log_has_room (self->log);
  g_autofree char *text =
      entry != NULL && !is_in_log
              && mt_visibility_shows_event (mt_window_state_get_visibility (self->window_state),
                                            campaign, entry->event)
          ? mt_event_describe (entry->event, campaign->game)
          : g_strdup ("");

  mt_label_set_text (self->recent_label, text);
  mt_widget_set_tooltip (self->recent_label, text);
  mt_label_strike (self->recent_label, entry != NULL && entry->undone);
}

static void
take_pool (MtRollPane *self)
{
  if (self->is_following)
    return;
  mt_roll_draft_set_pool (mt_window_state_get_draft (self->window_state),
                          gtk_editable_get_text (GTK_EDITABLE (self->pool_entry)));
  mt_window_state_touch_draft (self->window_state);
}

void
mt_roll_pane_step (MtRollPane *self, int by)
{
  mt_roll_draft_step (mt_window_state_get_draft (self->window_state),
                      mt_window_state_get_campaign (self->window_state),
                      mt_window_state_get_character (self->window_state), NULL, by);
  mt_window_state_touch_draft (self->window_state);
}

static void
step_down (MtRollPane *self)
{
  mt_roll_pane_step (self, -1);
}

static void
step_up (MtRollPane *self)
{
  mt_roll_pane_step (self, 1);
}

void
mt_roll_pane_roll (MtRollPane *self)
{
  g_autoptr (GError) error = NULL;

  if (!is_filled (self))
    return;

  if (has_real_dice (self))
    mt_real_dice_bar_start_typing (self->real_dice_bar);
  else if (!mt_window_state_roll (self->window_state, NULL, NULL, &error))
    {
      show_fault (self, error, (MtSpan){ 0 });
      if (is_about_target (self, error))
        mt_roll_options_focus_target (self->options);
      /* In a fight, the next shortcuts would be typed over the attack. */
      else if (!mt_campaign_is_fighting (mt_window_state_get_campaign (self->window_state))
               || *mt_window_state_get_draft (self->window_state)->pool == '\0')
        mt_roll_pane_start_typing (self);
    }
  /* In a fight, a roll is usually followed by a shortcut and not by typing another pool. */
  else if (mt_campaign_is_fighting (mt_window_state_get_campaign (self->window_state))
           && gtk_widget_get_focus_child (GTK_WIDGET (self->pool_entry)) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.leave-field", NULL);
  else if (gtk_widget_get_focus_child (GTK_WIDGET (self->pool_entry)) != NULL)
    gtk_editable_select_region (GTK_EDITABLE (self->pool_entry), 0, -1);
}

void
mt_roll_pane_choose_opponent (MtRollPane *self)
{
  if (is_filled (self))
    mt_opponent_picker_choose_opponent (self->opponent_picker);
}

void
mt_roll_pane_spend (MtRollPane *self, gboolean others, int place)
{
  mt_spend_rows_press (others ? self->others_box : self->spend_box, place);
}

void
mt_roll_pane_accept (MtRollPane *self)
{
  if (is_filled (self))
    mt_result_card_accept (self->result_card);
}

void
mt_roll_pane_pick_dice (MtRollPane *self)
{
  if (is_filled (self))
    mt_result_card_start_picking (self->result_card);
}

void
mt_roll_pane_choose_standard_roll (MtRollPane *self)
{
  if (is_filled (self) && gtk_widget_get_mapped (GTK_WIDGET (self->standard_roll_menu)))
    gtk_menu_button_popup (self->standard_roll_menu);
}

static void
allow_anyway (MtRollPane *self)
{
  mt_window_state_get_draft (self->window_state)->overrule = TRUE;
  mt_window_state_touch_draft (self->window_state);
  gtk_widget_grab_focus (self->roll_button);
}

static void
switch_dice (MtRollPane *self)
{
  const MtCampaignOptionInfo *info = mt_campaign_option_get_info (MT_CAMPAIGN_OPTION_REAL_DICE);
  const gboolean on = gtk_switch_get_active (self->real_dice_switch);
  MtChange *change = NULL;

  if (self->is_following)
    return;

  change = mt_window_state_begin (self->window_state);
  mt_command_set_campaign_option (change, info->id, info->values[on]);
  if (!mt_window_state_commit (self->window_state, change, NULL))
    follow_draft (self);
}

void
mt_roll_pane_start_typing (MtRollPane *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->pool_entry));
}

/* An update changes so many regions here that GTK would stop tracking them, and repaint the sheet
 * as well. An invisible backdrop that changes with each update merges the regions into one. */
static void
mt_roll_pane_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const GdkRGBA invisible = { .red = (float) (MT_ROLL_PANE (widget)->updates % 256) / 256 };

  gtk_snapshot_append_color (snapshot, &invisible,
                             &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                                  (float) gtk_widget_get_height (widget)));
  GTK_WIDGET_CLASS (mt_roll_pane_parent_class)->snapshot (widget, snapshot);
}

static void
build_deferred_widgets (gpointer data)
{
  MtRollPane *self = data;
  MtWindowState *window_state = self->window_state;
  GtkWidget *result_card = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || is_filled (self))
    return;

  result_card = mt_result_card_new (window_state);
  self->log = mt_roll_log_new (window_state);
  self->odds_button = mt_odds_button_new (window_state);
  self->real_dice_bar = mt_real_dice_bar_new (window_state);
  self->result_card = MT_RESULT_CARD (result_card);
  self->opponent_picker = MT_OPPONENT_PICKER (mt_opponent_picker_new (window_state));
  self->options = MT_ROLL_OPTIONS (mt_roll_options_new (window_state));
  self->standard_roll_menu = mt_standard_roll_menu_new (window_state);
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->pool_entry))),
                              GTK_WIDGET (self->standard_roll_menu), GTK_WIDGET (self->pool_entry));
  gtk_box_prepend (self->column, GTK_WIDGET (self->opponent_picker));
  gtk_box_insert_child_after (self->column, GTK_WIDGET (self->options),
                              gtk_widget_get_prev_sibling (GTK_WIDGET (self->spend_box)));
  gtk_box_prepend (self->roll_box, GTK_WIDGET (self->odds_button));
  gtk_box_append (self->roll_box, mt_real_dice_bar_get_verdict_buttons (self->real_dice_bar));
  gtk_box_insert_child_after (self->foot, GTK_WIDGET (self->real_dice_bar),
                              GTK_WIDGET (self->roll_box));
  gtk_box_insert_child_after (self->foot, mt_growing_bin_new (GTK_WIDGET (self->log), log_growth),
                              GTK_WIDGET (self->real_dice_bar));
  gtk_box_insert_child_after (self->column, result_card, GTK_WIDGET (self->others_box));
  mt_result_card_veil (self->result_card, GTK_WIDGET (self->recent_label));
  mt_result_card_veil (self->result_card, GTK_WIDGET (self->log));

  mt_window_state_watch_draft (window_state, self, G_CALLBACK (follow_draft));
  mt_window_state_watch (window_state, self, G_CALLBACK (show_recent));
  gtk_widget_set_visible (self->content, TRUE);
}

/* The window opens sooner if its first frame has only the roster and the sheet. */
static void
mt_roll_pane_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mt_roll_pane_parent_class)->map (widget);
  mt_widget_after_paint (widget, build_deferred_widgets);
}

static void
mt_roll_pane_class_init (MtRollPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = mt_roll_pane_map;
  widget_class->snapshot = mt_roll_pane_snapshot;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/roll/mt-roll-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, MtRollPane, content);
  gtk_widget_class_bind_template_child (widget_class, MtRollPane, column_slot);
  gtk_widget_class_bind_template_child (widget_class, MtRollPane, column);
  gtk_widget_class_bind_template_child (widget_class, MtRollPane, foot);
  gtk_widget_class_bind_template_child (widget_class, MtRollPane, pool_entry);
  gtk_widget_class_bind_template_child (widget_class, MtRollPane, working_label);
  gtk_widget_class_bind_template_child (widget_class, MtRollPane, overrule_button);
  gtk_widget_class_bind_template_child (widget_class, MtRollPane, spend_box);
  gtk_widget_class_bind_template_child (widget_class, MtRollPane, others_box);
  gtk_widget_class_bind_template_child (widget_class, MtRollPane, placeholder_box);
  gtk_widget_class_bind_template_child (widget_class, MtRollPane, roll_box);
  gtk_widget_class_bind_template_child (widget_class, MtRollPane, roll_button);
  gtk_widget_class_bind_template_child (widget_class, MtRollPane, recent_label);
  gtk_widget_class_bind_template_child (widget_class, MtRollPane, real_dice_switch);
  gtk_widget_class_bind_template_callback (widget_class, take_pool);
  gtk_widget_class_bind_template_callback (widget_class, step_down);
  gtk_widget_class_bind_template_callback (widget_class, step_up);
  gtk_widget_class_bind_template_callback (widget_class, mt_roll_pane_roll);
  gtk_widget_class_bind_template_callback (widget_class, allow_anyway);
  gtk_widget_class_bind_template_callback (widget_class, switch_dice);
}

static void
mt_roll_pane_init (MtRollPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mt_shrink_to_fit (self->column_slot);
  /* After a roll this field has the focus, and Ctrl+Z should undo the roll, not the text. */
  mt_entry_pass_on_undo (self->pool_entry);
}

MtRollPane *
mt_roll_pane_new (MtWindowState *window_state)
{
  MtRollPane *self = g_object_new (MT_TYPE_ROLL_PANE, NULL);

  self->window_state = window_state;
  return self;
}
