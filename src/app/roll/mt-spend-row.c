#include "app/roll/mt-spend-row.h"

#include <glib/gi18n.h>

#include "app/roll/mt-feat-dialog.h"
#include "app/widgets/mt-gate-note.h"
#include "app/widgets/mt-pips.h"
#include "app/widgets/mt-popover.h"
#include "app/widgets/mt-spin.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "base/mt-text.h"

#define BUTTON_WIDTH 122
#define PIP_SIZE 8
#define MAX_PIPS 3

struct _MtSpendRow
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  MtSpendOption option; /* only its plain fields */
  char *refusal;        /* or NULL */
  MtSpendRow *speaker;  /* the row that gives that reason, which may be this one; or NULL */
  gboolean is_following;

  GtkWidget *controls; /* the button, with any spin button below it */
  GtkWidget *button;   /* a toggle or not, as the option is */
  GtkLabel *label;
  GtkWidget *tie; /* a line beside the rows that share a reason */
  MtGateNote *note;
  GtkWidget *cost_box;
  GtkLabel *cost_label;
  MtPips *cost_pips;
  GtkSpinButton *spin; /* made for the first spend of any cost */
};

G_DEFINE_FINAL_TYPE (MtSpendRow, mt_spend_row, GTK_TYPE_BOX)

static void
pay (MtSpendRow *self, const char *trait, gboolean overrule)
{
  MtWindowState *window_state = self->window_state;
  MtChange *change = mt_window_state_begin (window_state);
  const MtRollDraft *draft = mt_window_state_get_draft (window_state);
  const MtRollRequest roll = mt_roll_draft_get_request (
      draft, change->campaign, mt_window_state_get_character (window_state));
  MtSpendRequest request =
      mt_spend_option_get_request (&self->option, change->campaign, draft, &roll);

  if (trait != NULL)
    request.trait = trait;
  change->overrule = overrule;
  mt_command_spend (change, &request);
  mt_window_state_commit (window_state, change, NULL);
}

static void
raise_trait (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const char *trait = NULL;
  gboolean overrule = FALSE;

  g_variant_get (parameter, "(&sb)", &trait, &overrule);
  pay (MT_SPEND_ROW (widget), trait, overrule);
}

static void
ask_for_trait (MtSpendRow *self, gboolean overrule)
{
  const MtGame *game = mt_window_state_get_campaign (self->window_state)->game;
  g_autoptr (GMenu) menu = g_menu_new ();

  for (const char *const *id = self->option.spend->effect.traits; *id != NULL; id++)
    mt_menu_append (menu, mt_named_get_label (game->traits, *id), "spend.raise",
                    g_variant_new ("(sb)", *id, overrule));
  /* A popover of the button would be as grey as that is. */
  mt_popover_open (self->controls, gtk_popover_menu_new_from_model (G_MENU_MODEL (menu)));
}

static void
press (MtSpendRow *self, gboolean overrule)
{
  const MtSpendOption *option = &self->option;
  MtRollDraft *draft = mt_window_state_get_draft (self->window_state);

  if (option->is_toggle)
    {
      mt_roll_draft_set_spend (draft, option->spend, overrule || !option->is_on,
                               option->spend->any_cost ? option->cost : 0);
      draft->overrule |= overrule;
      mt_window_state_touch_draft (self->window_state);
    }
  else if (option->spend->effect.traits != NULL && option->trait == NULL)
    ask_for_trait (self, overrule);
  else if (option->spend->confirms)
    {
      GtkWidget *popover = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_POPOVER);

      if (popover != NULL)
        gtk_popover_popdown (GTK_POPOVER (popover));
      mt_feat_dialog_present (self, self->window_state, option, overrule);
    }
  else
    pay (self, NULL, overrule);
}

static void
press_allowed (MtSpendRow *self)
{
  press (self, FALSE);
}

/* The row @distance below @self, or NULL. @self may be NULL too. */
static MtSpendRow *
get_row_below (MtSpendRow *self, int distance)
{
  GtkWidget *row = GTK_WIDGET (self);

  for (; row != NULL && distance > 0; distance--)
    row = gtk_widget_get_next_sibling (row);
  return row != NULL && gtk_widget_get_visible (row) ? MT_SPEND_ROW (row) : NULL;
}

static gboolean
is_overruled_from (const MtSpendRow *row, const MtSpendRow *speaker)
{
  return row->speaker == speaker && row->option.can_overrule;
}

static void
overrule_row_below (GtkWidget *widget, const char *action, GVariant *distance)
{
  MtSpendRow *row = get_row_below (MT_SPEND_ROW (widget), g_variant_get_int32 (distance));

  if (row != NULL && is_overruled_from (row, MT_SPEND_ROW (widget)))
    press (row, TRUE);
}

/* Asks which spend is meant, if the reason is that of several. */
static void
press_anyway (MtSpendRow *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  MtSpendRow *meant = NULL;
  int n_sharing = 0;

  for (int distance = 0; get_row_below (self, distance) != NULL; distance++)
    {
      MtSpendRow *row = get_row_below (self, distance);

      n_sharing += row->speaker == self ? 1 : 0;
      if (!is_overruled_from (row, self))
        continue;
      mt_menu_append (menu, gtk_label_get_text (row->label), "spend.overrule",
                      g_variant_new_int32 (distance));
      meant = row;
    }
  if (n_sharing > 1)
    mt_popover_open (self->note, gtk_popover_menu_new_from_model (G_MENU_MODEL (menu)));
  else if (meant != NULL)
    press (meant, TRUE);
}

static void
start_new_roll (MtSpendRow *self)
{
  mt_window_state_run_for (self->window_state, mt_command_start_new_roll, self->option.character);
}

static void
take_points (MtSpendRow *self)
{
  MtRollDraft *draft = mt_window_state_get_draft (self->window_state);

  if (self->is_following)
    return;

  draft->points = gtk_spin_button_get_value_as_int (self->spin);
  if (self->option.is_toggle && (self->option.is_on || gtk_widget_get_sensitive (self->button)))
    mt_roll_draft_set_spend (draft, self->option.spend, TRUE, draft->points);
  mt_window_state_touch_draft (self->window_state);
}

static void
make_button (MtSpendRow *self, gboolean is_toggle)
{
  if (self->button != NULL && GTK_IS_TOGGLE_BUTTON (self->button) == is_toggle)
    return;
  if (self->button != NULL)
    gtk_box_remove (GTK_BOX (self->controls), self->button);

  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 1, "ellipsize",
                              PANGO_ELLIPSIZE_START, "lines", 2, NULL);
  self->button = g_object_new (is_toggle ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON, "child",
                               self->label, "width-request", BUTTON_WIDTH, NULL);
  gtk_widget_add_css_class (self->button, "spend");
  g_signal_connect_swapped (self->button, "clicked", G_CALLBACK (press_allowed), self);
  gtk_box_prepend (GTK_BOX (self->controls), self->button);
}

static void
show_cost (MtSpendRow *self, const MtSpendOption *option)
{
  g_autofree char *number = option->cost > MAX_PIPS ? g_strdup_printf ("%d", option->cost) : NULL;
  const int pips = option->cost > MAX_PIPS ? 1 : option->cost;

  /* A spend that costs only a check is not free, and its hint says what it costs. */
  gtk_widget_set_visible (self->cost_box,
                          !option->spend->any_cost
                              && (option->cost > 0 || option->spend->check == NULL));
  mt_label_show (self->cost_label, option->cost == 0 ? _ ("free") : number);
  mt_pips_show_rating (self->cost_pips, pips, pips, 0);

  if (option->spend->any_cost && self->spin == NULL)
    {
      self->spin = GTK_SPIN_BUTTON (mt_spin_new (_ ("Points"), 1, 1, 1));
      g_object_set (self->spin, "width-chars", 2, "max-width-chars", 2, "xalign", 0.5,
                    "tooltip-text", _ ("Points"), NULL);
      mt_spin_tie (self->spin, self->window_state);
      g_signal_connect_swapped (self->spin, "value-changed", G_CALLBACK (take_points), self);
      gtk_box_append (GTK_BOX (self->controls), GTK_WIDGET (self->spin));
    }
  if (self->spin == NULL)
    return;

  self->is_following = TRUE;
  gtk_widget_set_visible (GTK_WIDGET (self->spin), option->spend->any_cost);
  gtk_spin_button_set_range (self->spin, 1, MAX (option->most_points, option->cost));
  gtk_spin_button_set_value (self->spin, option->cost);
  self->is_following = FALSE;
}

static char *
format_chance (const MtSpendOption *option, guint place)
{
  return mt_chance_format (g_array_index (option->chances, MtChance, place));
}

/* "66% → 88%" as markup, from the chance without the spend to that at @place. */
static char *
format_change (const MtSpendOption *option, guint place, gboolean is_bold)
{
  g_autofree char *before = format_chance (option, 0);
  g_autofree char *after = format_chance (option, place);
  g_autofree char *without = g_markup_escape_text (before, -1);
  g_autofree char *with = g_markup_printf_escaped (is_bold ? "<b>%s</b>" : "%s", after);

  return g_strdup_printf (option->are_foes ? _ ("Foe: %s → %s") : _ ("%s → %s"), without, with);
}

/* Markup, or NULL. A spend of any cost has a line for each point, with what is bought in bold. */
static char *
format_chances (const MtSpendOption *option)
{
  GString *lines = NULL;

  if (option->chances->len < 2)
    return NULL;
  if (!option->spend->any_cost)
    return format_change (option, 1, TRUE);

  lines = g_string_new (NULL);
  for (int points = 1; points < (int) option->chances->len; points++)
    {
      const gboolean is_bought = points == option->cost;
      g_autofree char *change = format_change (option, points, is_bought);
      g_autofree char *cost = g_strdup_printf (ngettext ("%d point", "%d points", points), points);
      g_autofree char *label = g_markup_printf_escaped (is_bought ? "<b>%s</b>" : "%s", cost);

      mt_text_append_item (lines, "\n", label);
      g_string_append_printf (lines, "\u2002%s", change);
    }
  return g_string_free (lines, FALSE);
}

/* The wrong moment is the usual state of some spends, and no cause for alarm. */
static gboolean
is_alarming (const GError *refusal)
{
  return refusal != NULL && refusal->code != MT_ERROR_TIMING;
}

static gboolean
share_reason (const MtSpendOption *option, const MtSpendOption *other)
{
  return option->refusal != NULL && other->refusal != NULL && option->character == other->character
         && g_str_equal (option->refusal->message, other->refusal->message);
}

/* What to beware of in a spend that is allowed, for the caller; or NULL. */
static char *
describe_warning (const MtSpendOption *option)
{
  if (option->refusal != NULL)
    return NULL;
  if (option->heavy_mark != NULL)
    /* Translators: %s is a kind of mark on a track, such as “Aggravated”. */
    return g_strdup_printf (_ ("No box is free: the mark will be “%s”."), option->heavy_mark);
  return option->buys_no_dice ? g_strdup (_ ("Still only a chance die.")) : NULL;
}

/* Gives @text the reason of @option, and the ways out of all in @options that share it. */
static void
give_reason (MtGateText *text, const MtSpendOption *option, const GPtrArray *options)
{
  text->text = option->refusal->message;
  text->warns = is_alarming (option->refusal);
  MT_EACH (const MtSpendOption, other, options)
    if (share_reason (option, other))
      {
        text->way_out = text->way_out != NULL ? text->way_out : other->way_out;
        text->can_overrule |= other->can_overrule;
        text->offers_new_roll |= other->offers_new_roll;
      }
}

static void
show_note (MtSpendRow *self, const MtSpendOption *option, const GPtrArray *options)
{
  g_autofree char *odds = is_alarming (option->refusal) ? NULL : format_chances (option);
  g_autofree char *warning = describe_warning (option);
  g_autofree char *paid = g_strdup_printf (
      ngettext ("Adds to the %d point paid.", "Adds to the %d points paid.", option->points_paid),
      option->points_paid);
  MtGateText text = { .text = option->hint,
                      .warns = warning != NULL,
                      .odds = odds,
                      .offers_new_roll = option->refusal == NULL && option->offers_new_roll };
  gboolean is_shared = FALSE;

  if (option->refusal != NULL && self->speaker == self)
    give_reason (&text, option, options);
  else if (warning != NULL)
    text.text = warning;
  else if (option->refusal == NULL && option->points_paid > 0)
    text.text = paid;
  else if (option->spend->any_cost && odds != NULL)
    text.text = NULL;
  mt_gate_note_show (self->note, &text);

  MT_EACH (const MtSpendOption, other, options)
    is_shared |= other != option && share_reason (option, other);
  mt_widget_set_class (self->tie, "shared", is_shared);
  mt_widget_set_class (self->tie, "warning", is_shared && is_alarming (option->refusal));
}

static void
show_button (MtSpendRow *self, const MtSpendOption *option)
{
  const GError *refusal = option->refusal;
  g_autofree char *warning = describe_warning (option);
  g_autofree char *description =
      refusal != NULL
          ? g_strdup (refusal->message)
          : g_strdup_printf (ngettext ("Costs %d point. %s", "Costs %d points. %s", option->cost),
                             option->cost, warning != NULL ? warning : option->hint);

  make_button (self, option->is_toggle);
  if (option->is_toggle)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->button), option->is_on);
  mt_label_set_text (self->label, option->label);
  /* Keeps the focus from moving to the next button, where a second Space would press it. */
  if (refusal != NULL && !option->is_on && gtk_widget_is_focus (self->button))
    gtk_widget_activate_action (self->button, "win.leave-field", NULL);
  gtk_widget_set_sensitive (self->button, refusal == NULL || option->is_on);
  mt_widget_name (self->button, option->label);
  mt_widget_describe (self->button, description);
  mt_widget_set_tooltip (self->button, description);
}

/* The first row, down to @self, with the reason of @self; NULL if that is not refused. */
static MtSpendRow *
find_speaker (MtSpendRow *self)
{
  MtSpendRow *speaker = NULL;

  for (GtkWidget *widget = GTK_WIDGET (self); self->refusal != NULL && widget != NULL;
       widget = gtk_widget_get_prev_sibling (widget))
    {
      MtSpendRow *row = MT_SPEND_ROW (widget);

      if (row->option.character == self->option.character
          && g_strcmp0 (row->refusal, self->refusal) == 0)
        speaker = row;
    }
  return speaker;
}

/* @option is one of @options. The rows above must be up to date. */
static void
show_option (MtSpendRow *self, const MtSpendOption *option, const GPtrArray *options)
{
  self->option = (MtSpendOption){ .character = option->character,
                                  .spend = option->spend,
                                  .feature = option->feature,
                                  .trait = option->trait,
                                  .cost = option->cost,
                                  .takes_picked_dice = option->takes_picked_dice,
                                  .is_toggle = option->is_toggle,
                                  .is_on = option->is_on,
                                  .can_overrule = option->can_overrule };
  g_free (self->refusal);
  self->refusal = option->refusal != NULL ? g_strdup (option->refusal->message) : NULL;
  self->speaker = find_speaker (self);
  show_button (self, option);
  show_note (self, option, options);
  show_cost (self, option);
}

static void
mt_spend_row_finalize (GObject *object)
{
  g_free (MT_SPEND_ROW (object)->refusal);
  G_OBJECT_CLASS (mt_spend_row_parent_class)->finalize (object);
}

static void
mt_spend_row_class_init (MtSpendRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mt_spend_row_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "spend.raise", "(sb)", raise_trait);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "spend.overrule", "i",
                                   overrule_row_below);
}

static void
mt_spend_row_init (MtSpendRow *self)
{
  self->controls = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 2, "valign", GTK_ALIGN_CENTER, "hexpand", FALSE, NULL);
  self->tie = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  self->note = MT_GATE_NOTE (mt_gate_note_new ());
  self->cost_box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 1);
  self->cost_label = GTK_LABEL (gtk_label_new (NULL));
  self->cost_pips = MT_PIPS (mt_pips_new_decorative (PIP_SIZE));
  gtk_widget_add_css_class (self->tie, "spend-tie");
  gtk_widget_add_css_class (self->cost_box, "cost");
  g_signal_connect_swapped (self->note, "overrule", G_CALLBACK (press_anyway), self);
  g_signal_connect_swapped (self->note, "new-roll", G_CALLBACK (start_new_roll), self);

  gtk_box_append (GTK_BOX (self->cost_box), GTK_WIDGET (self->cost_label));
  gtk_box_append (GTK_BOX (self->cost_box), GTK_WIDGET (self->cost_pips));
  gtk_box_append (GTK_BOX (self), self->controls);
  gtk_box_append (GTK_BOX (self), self->tie);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->note));
  gtk_box_append (GTK_BOX (self), self->cost_box);
}

/* Rows are kept and hidden, as making one costs more than a frame can spare. */
void
mt_spend_rows_show (GtkBox *box, MtWindowState *window_state, const GPtrArray *options)
{
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (box));
  gboolean has_any = FALSE;

  MT_EACH (const MtSpendOption, option, options)
    {
      if (!mt_visibility_shows_character_id (mt_window_state_get_visibility (window_state),
                                             mt_window_state_get_campaign (window_state),
                                             option->character))
        continue;
      if (row == NULL)
        {
          row = g_object_new (MT_TYPE_SPEND_ROW, "spacing", 4, NULL);
          MT_SPEND_ROW (row)->window_state = window_state;
          gtk_box_append (box, row);
        }
      gtk_widget_set_visible (row, TRUE);
      show_option (MT_SPEND_ROW (row), option, options);
      row = gtk_widget_get_next_sibling (row);
      has_any = TRUE;
    }
  for (; row != NULL; row = gtk_widget_get_next_sibling (row))
    gtk_widget_set_visible (row, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (box), has_any);
}

void
mt_spend_rows_press (GtkBox *box, int place)
{
  MtSpendRow *row =
      get_row_below (MT_SPEND_ROW (gtk_widget_get_first_child (GTK_WIDGET (box))), place);

  if (row == NULL)
    return;
  if (gtk_widget_get_sensitive (row->button))
    press_allowed (row);
  else
    mt_window_state_tell (row->window_state, row->refusal, NULL, NULL);
}
