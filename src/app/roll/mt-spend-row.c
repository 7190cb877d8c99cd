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
#include "campaign/values/mt-traits.h"

#define BUTTON_WIDTH 122
#define PIP_SIZE 8
#define MAX_PIPS 3

struct _MtSpendRow
{
  GtkBox parent_instance;

  MtDesk *desk;
  MtOffer offer; /* only its plain fields */
  char *refusal; /* or NULL */
  gboolean is_following;

  GtkWidget *button; /* a toggle or not, as the offer is */
  GtkLabel *label;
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
  MtDesk *desk = self->desk;
  MtChange *change = mt_desk_begin (desk);
  const MtRollRequest roll = mt_roll_draft_get_request (mt_desk_get_draft (desk), change->campaign,
                                                        mt_desk_get_character (desk));
  MtSpendRequest request = mt_offer_get_request (&self->offer, change->campaign, &roll);

  if (trait != NULL)
    request.trait = trait;
  change->overrule = overrule;
  mt_command_spend (change, &request);
  mt_desk_commit (desk, change, NULL);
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
  const MtGame *game = mt_desk_get_campaign (self->desk)->game;
  g_autoptr (GMenu) menu = g_menu_new ();

  for (const char *const *id = self->offer.spend->effect.traits; *id != NULL; id++)
    mt_menu_append (menu, mt_named_get_label (game->traits, *id), "spend.raise",
                    g_variant_new ("(sb)", *id, overrule));
  mt_popover_open (self->button, gtk_popover_menu_new_from_model (G_MENU_MODEL (menu)));
}

static void
press (MtSpendRow *self, gboolean overrule)
{
  const MtOffer *offer = &self->offer;
  MtRollDraft *draft = mt_desk_get_draft (self->desk);

  if (offer->is_toggle)
    {
      mt_roll_draft_set_spend (draft, offer->spend, overrule || !offer->is_on,
                               offer->spend->any_cost ? offer->cost : 0);
      draft->overrule |= overrule;
      mt_desk_touch_draft (self->desk);
    }
  else if (offer->spend->effect.traits != NULL && offer->trait == NULL)
    ask_for_trait (self, overrule);
  else if (offer->spend->confirms)
    {
      GtkWidget *popover = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_POPOVER);

      if (popover != NULL)
        gtk_popover_popdown (GTK_POPOVER (popover));
      mt_feat_dialog_present (self, self->desk, offer, overrule);
    }
  else
    pay (self, NULL, overrule);
}

static void
press_allowed (MtSpendRow *self)
{
  press (self, FALSE);
}

static void
press_anyway (MtSpendRow *self)
{
  press (self, TRUE);
}

static void
start_new_roll (MtSpendRow *self)
{
  mt_desk_run_for (self->desk, mt_command_start_new_roll, self->offer.character);
}

static void
take_points (MtSpendRow *self)
{
  MtRollDraft *draft = mt_desk_get_draft (self->desk);

  if (self->is_following)
    return;

  draft->points = gtk_spin_button_get_value_as_int (self->spin);
  if (self->offer.is_toggle && (self->offer.is_on || gtk_widget_get_sensitive (self->button)))
    mt_roll_draft_set_spend (draft, self->offer.spend, TRUE, draft->points);
  mt_desk_touch_draft (self->desk);
}

static void
make_button (MtSpendRow *self, gboolean is_toggle)
{
  if (self->button != NULL && GTK_IS_TOGGLE_BUTTON (self->button) == is_toggle)
    return;
  if (self->button != NULL)
    gtk_box_remove (GTK_BOX (self), self->button);

  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 1, "ellipsize",
                              PANGO_ELLIPSIZE_START, "lines", 2, NULL);
  self->button =
      g_object_new (is_toggle ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON, "child", self->label,
                    "width-request", BUTTON_WIDTH, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (self->button, "spend");
  g_signal_connect_swapped (self->button, "clicked", G_CALLBACK (press_allowed), self);
  gtk_box_prepend (GTK_BOX (self), self->button);
}

static void
show_cost (MtSpendRow *self, const MtOffer *offer)
{
  g_autofree char *number = offer->cost > MAX_PIPS ? g_strdup_printf ("%d", offer->cost) : NULL;
  const int pips = offer->cost > MAX_PIPS ? 1 : offer->cost;

  gtk_widget_set_visible (self->cost_box, !offer->spend->any_cost);
  mt_label_show (self->cost_label, offer->cost == 0 ? _ ("free") : number);
  mt_pips_show_rating (self->cost_pips, pips, pips, 0);

  if (offer->spend->any_cost && self->spin == NULL)
    {
      self->spin = GTK_SPIN_BUTTON (mt_spin_new (_ ("Points"), 1, 1, 1));
      g_object_set (self->spin, "width-chars", 2, "max-width-chars", 2, "xalign", 0.5,
                    "tooltip-text", _ ("Points"), NULL);
      mt_spin_tie (self->spin, self->desk);
      g_signal_connect_swapped (self->spin, "value-changed", G_CALLBACK (take_points), self);
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->spin));
    }
  if (self->spin == NULL)
    return;

  self->is_following = TRUE;
  gtk_widget_set_visible (GTK_WIDGET (self->spin), offer->spend->any_cost);
  gtk_spin_button_set_range (self->spin, 1, MAX (offer->most_points, offer->cost));
  gtk_spin_button_set_value (self->spin, offer->cost);
  self->is_following = FALSE;
}

static char *
format_chance (const MtOffer *offer, guint place)
{
  return mt_chance_format (g_array_index (offer->chances, MtChance, place));
}

/* "66% → 88%" as markup, or for each point "75% → 1: 83%, 2: 89%". What is bought is in bold. */
static char *
spell_chances (const MtOffer *offer)
{
  g_autoptr (GString) with = g_string_new (NULL);
  g_autofree char *without = offer->chances->len > 0 ? format_chance (offer, 0) : NULL;
  g_autofree char *escaped = NULL;

  if (without == NULL)
    return NULL;

  for (guint i = 1; i < offer->chances->len; i++)
    {
      const gboolean is_bought = !offer->spend->any_cost || i == (guint) offer->cost;
      g_autofree char *earlier = format_chance (offer, i - 1);
      g_autofree char *percent = format_chance (offer, i);
      g_autofree char *text =
          offer->spend->any_cost ? g_strdup_printf ("%u:\u00a0%s", i, percent) : g_strdup (percent);
      g_autofree char *item = g_markup_printf_escaped (is_bought ? "<b>%s</b>" : "%s", text);

      /* A further point that shows no further gain is left out. */
      if (is_bought || !g_str_equal (percent, earlier))
        mt_text_append_item (with, ", ", item);
    }
  escaped = g_markup_escape_text (without, -1);
  return g_strdup_printf (offer->are_foes ? _ ("Foe: %s → %s") : _ ("%s → %s"), escaped, with->str);
}

static void
show_offer (MtSpendRow *self, const MtOffer *offer)
{
  g_autofree char *odds = spell_chances (offer);
  g_autofree char *paid = g_strdup_printf (
      ngettext ("Adds to the %d point paid.", "Adds to the %d points paid.", offer->points_paid),
      offer->points_paid);
  g_autofree char *description = NULL;
  const GError *refusal = offer->refusal;
  MtGateText text = { offer->hint,           FALSE, odds, offer->way_out, offer->can_overrule,
                      offer->offers_new_roll };

  if (refusal != NULL)
    {
      /* The wrong moment is the usual state of some spends, and no cause for alarm. */
      text.text = refusal->message;
      text.warns = refusal->code != MT_ERROR_TIMING;
      if (text.warns)
        text.odds = NULL;
    }
  else if (offer->buys_no_dice)
    {
      text.text = _ ("Still only a chance die.");
      text.warns = TRUE;
    }
  else if (offer->points_paid > 0)
    text.text = paid;
  else if (offer->spend->any_cost && odds != NULL)
    text.text = NULL;

  self->offer = (MtOffer){ .character = offer->character,
                           .spend = offer->spend,
                           .feature = offer->feature,
                           .trait = offer->trait,
                           .cost = offer->cost,
                           .is_toggle = offer->is_toggle,
                           .is_on = offer->is_on };
  g_free (self->refusal);
  self->refusal = refusal != NULL ? g_strdup (refusal->message) : NULL;
  make_button (self, offer->is_toggle);
  if (offer->is_toggle)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->button), offer->is_on);
  gtk_label_set_text (self->label, offer->label);
  /* Not on to the next button, where a second Space would do something. */
  if (refusal != NULL && !offer->is_on && gtk_widget_is_focus (self->button))
    gtk_widget_activate_action (self->button, "win.leave-field", NULL);
  gtk_widget_set_sensitive (self->button, refusal == NULL || offer->is_on);
  mt_gate_note_show (self->note, &text);
  show_cost (self, offer);

  description =
      refusal != NULL
          ? g_strdup (refusal->message)
          : g_strdup_printf (ngettext ("Costs %d point. %s", "Costs %d points. %s", offer->cost),
                             offer->cost, text.warns ? text.text : offer->hint);
  mt_widget_name (self->button, offer->label);
  mt_widget_describe (self->button, description);
  mt_widget_set_tooltip (self->button, description);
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
}

static void
mt_spend_row_init (MtSpendRow *self)
{
  self->note = MT_GATE_NOTE (mt_gate_note_new ());
  self->cost_box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 1);
  self->cost_label = GTK_LABEL (gtk_label_new (NULL));
  self->cost_pips = MT_PIPS (mt_pips_new_decorative (PIP_SIZE));
  gtk_widget_add_css_class (self->cost_box, "cost");
  g_signal_connect_swapped (self->note, "overrule", G_CALLBACK (press_anyway), self);
  g_signal_connect_swapped (self->note, "new-roll", G_CALLBACK (start_new_roll), self);

  gtk_box_append (GTK_BOX (self->cost_box), GTK_WIDGET (self->cost_label));
  gtk_box_append (GTK_BOX (self->cost_box), GTK_WIDGET (self->cost_pips));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->note));
  gtk_box_append (GTK_BOX (self), self->cost_box);
}

/* Rows are kept and hidden, as making one costs more than a frame can spare. */
void
mt_spend_rows_show (GtkBox *box, MtDesk *desk, const GPtrArray *offers)
{
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (box));
  gboolean has_any = FALSE;

  MT_EACH (const MtOffer, offer, offers)
    {
      if (mt_desk_hides (desk, offer->character))
        continue;
      if (row == NULL)
        {
          row = g_object_new (MT_TYPE_SPEND_ROW, "spacing", 8, NULL);
          MT_SPEND_ROW (row)->desk = desk;
          gtk_box_append (box, row);
        }
      gtk_widget_set_visible (row, TRUE);
      show_offer (MT_SPEND_ROW (row), offer);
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
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (box));

  for (; row != NULL && place > 0; place--)
    row = gtk_widget_get_next_sibling (row);
  if (row == NULL || !gtk_widget_get_visible (row))
    return;

  if (gtk_widget_get_sensitive (MT_SPEND_ROW (row)->button))
    press_allowed (MT_SPEND_ROW (row));
  else
    mt_desk_tell (MT_SPEND_ROW (row)->desk, MT_SPEND_ROW (row)->refusal, NULL, NULL);
}
