#include "app/sheet/mt-boost-popover.h"

#include <glib/gi18n.h>

#include "app/entries/mt-giving-terms.h"
#include "app/widgets/mt-spin.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "campaign/values/mt-traits.h"
#include "commands/entries/mt-boosts.h"
#include "game/mt-entry-effect-syntax.h"

/* Choices that are no trait's id. */
#define ALL_ROLLS " rolls"
#define ONLY_LABEL " label"
#define TYPED_TRAIT " typed"

struct _MtBoostPopover
{
  GtkPopover parent_instance;

  MtWindowState *window_state;
  GSimpleAction *trait_action; /* its state is the chosen id */
  gboolean asks_for_trait;
  MtGivingTerms *terms;

  GtkLabel *title_label;
  GtkBox *trait_box;
  GtkBox *other_box;
  GtkEditable *trait_entry;
  GtkWidget *drain_button;
  GtkWidget *set_button;
  GtkSpinButton *amount_spin;
  GtkEditable *label_entry;
  AdwBin *terms_slot;
  GtkLabel *error_label;
};

G_DEFINE_FINAL_TYPE (MtBoostPopover, mt_boost_popover, GTK_TYPE_POPOVER)

static const char *
get_state (GSimpleAction *action)
{
  g_autoptr (GVariant) state = g_action_get_state (G_ACTION (action));

  return g_intern_string (g_variant_get_string (state, NULL));
}

/* The trait as it was chosen or typed; NULL if the boost changes no trait. */
static const char *
get_trait (MtBoostPopover *self)
{
  const char *choice = get_state (self->trait_action);

  if (g_str_equal (choice, TYPED_TRAIT))
    return gtk_editable_get_text (self->trait_entry);
  return *choice != ' ' ? choice : NULL;
}

static gboolean
is_only_label (MtBoostPopover *self)
{
  return g_str_equal (get_state (self->trait_action), ONLY_LABEL);
}

/* What is added to all rolls may also be dice, as in "1d4". */
static gboolean
read_amount (MtBoostPopover *self, int sign, MtEntryEffect *effect, GError **error)
{
  g_autofree char *dice = g_strconcat (
      sign < 0 ? "-" : "", gtk_editable_get_text (GTK_EDITABLE (self->amount_spin)), NULL);
  g_autofree char *amount = NULL;
  int number = 1;

  if (effect->kind == MT_ENTRY_EFFECT_ROLLS)
    {
      mt_entry_effect_set_addend (effect, dice,
                                  mt_window_state_get_campaign (self->window_state)->game);
      if (*effect->subject != '\0')
        return TRUE;
    }
  if (!mt_spin_read (self->amount_spin, &number, error))
    return FALSE;
  amount = g_strdup_printf ("%d", sign * number);
  effect->amount = g_intern_string (amount);
  return TRUE;
}

static void
remember_length (MtWindowState *window_state, MtEntryLength length)
{
  g_autofree char *count = g_strdup_printf ("%d", length.count);

  mt_window_state_remember (window_state, "boost-unit", length.unit != NULL ? length.unit : "");
  mt_window_state_remember (window_state, "boost-length", count);
}

static gboolean
give_boost (MtBoostPopover *self, const MtEntryEffect *effect, GError **error)
{
  g_autoptr (GArray) recipients = mt_giving_terms_list_recipients (self->terms);
  MtBoostRequest request = { .effect = effect, .label = gtk_editable_get_text (self->label_entry) };
  MtChange *change = NULL;

  if (!mt_giving_terms_read_length (self->terms, &request.length, error))
    return FALSE;
  change = mt_window_state_begin (self->window_state);
  MT_EACH_IN_ARRAY (const int, id, recipients)
    mt_command_boost (change, *id, &request);
  if (!mt_window_state_commit (self->window_state, change, error))
    return FALSE;
  remember_length (self->window_state, request.length);
  return TRUE;
}

static void
apply_boost (MtBoostPopover *self, MtEntryEffectKind kind, int sign)
{
  MtEntryEffect effect = { get_trait (self) != NULL ? kind : MT_ENTRY_EFFECT_ROLLS,
                           get_trait (self) };
  g_autoptr (GError) error = NULL;

  if (!is_only_label (self))
    read_amount (self, sign, &effect, &error);
  mt_widget_show_error (self->error_label, self->amount_spin, error);
  if (error != NULL)
    return;

  if (give_boost (self, is_only_label (self) ? NULL : &effect, &error))
    gtk_popover_popdown (GTK_POPOVER (self));
  else
    mt_widget_show_error (self->error_label, NULL, error);
}

static void
apply_addition (MtBoostPopover *self)
{
  apply_boost (self, MT_ENTRY_EFFECT_ADD, 1);
}

static void
apply_drain (MtBoostPopover *self)
{
  apply_boost (self, MT_ENTRY_EFFECT_ADD, -1);
}

static void
apply_fixed_value (MtBoostPopover *self)
{
  apply_boost (self, MT_ENTRY_EFFECT_SET, 1);
}

static char *
make_title (MtBoostPopover *self, const MtCharacter *character)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const MtTrait *trait = get_trait (self) != NULL
                             ? mt_traits_look_up (campaign, character, get_trait (self), NULL)
                             : NULL;

  if (g_str_equal (get_state (self->trait_action), ALL_ROLLS) && !campaign->game->dice.pool_is_dice)
    return g_strdup (_ ("A number, or dice such as 1d4"));
  if (trait == NULL)
    return g_strdup (character->name);
  if (self->asks_for_trait)
    /* Translators: a character, one of their traits, and its value. */
    return g_strdup_printf (_ ("%s: %s, now %d"), character->name, trait->label,
                            mt_trait_get_value (campaign, character, trait));
  return g_strdup_printf (_ ("%s, now %d"), trait->label,
                          mt_trait_get_value (campaign, character, trait));
}

static void
refresh (MtBoostPopover *self)
{
  const MtCharacter *character = mt_window_state_get_character (self->window_state);
  g_autofree char *title = make_title (self, character);

  mt_label_set_text (self->title_label, title);
  gtk_widget_set_sensitive (GTK_WIDGET (self->amount_spin), !is_only_label (self));
  gtk_widget_set_sensitive (self->drain_button, !is_only_label (self));
  gtk_widget_set_sensitive (self->set_button, get_trait (self) != NULL);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->label_entry), is_only_label (self)
                                                                     ? _ ("Such as Poisoned")
                                                                     : _ ("Name (optional)"));
}

static void
follow_choice (MtBoostPopover *self)
{
  refresh (self);
  if (is_only_label (self))
    gtk_widget_grab_focus (GTK_WIDGET (self->label_entry));
}

static void
take_typed_trait (MtBoostPopover *self)
{
  g_simple_action_set_state (self->trait_action, g_variant_new_string (TYPED_TRAIT));
  refresh (self);
}

/* The default unit until the user picks one: the shortest unit in which boosts are not counted. */
static const char *
get_usual_unit (const MtGame *game)
{
  MT_EACH (const MtUnit, unit, game->units)
    if (unit->left == NULL)
      return unit->id;
  return NULL;
}

static MtEntryLength
recall_length (MtWindowState *window_state)
{
  g_autofree char *unit = mt_window_state_recall (window_state, "boost-unit");
  g_autofree char *count = mt_window_state_recall (window_state, "boost-length");

  return (MtEntryLength){
    unit != NULL ? g_intern_string (unit)
                 : get_usual_unit (mt_window_state_get_campaign (window_state)->game),
    count != NULL ? (int) g_ascii_strtoll (count, NULL, 10) : 1,
  };
}

static void
mt_boost_popover_show (GtkWidget *widget)
{
  MtBoostPopover *self = MT_BOOST_POPOVER (widget);

  GTK_WIDGET_CLASS (mt_boost_popover_parent_class)->show (widget);
  gtk_widget_grab_focus (self->asks_for_trait ? GTK_WIDGET (self->trait_entry)
                                              : GTK_WIDGET (self->amount_spin));
}

static void
mt_boost_popover_class_init (MtBoostPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->show = mt_boost_popover_show;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/sheet/mt-boost-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, MtBoostPopover, title_label);
  gtk_widget_class_bind_template_child (widget_class, MtBoostPopover, trait_box);
  gtk_widget_class_bind_template_child (widget_class, MtBoostPopover, other_box);
  gtk_widget_class_bind_template_child (widget_class, MtBoostPopover, trait_entry);
  gtk_widget_class_bind_template_child (widget_class, MtBoostPopover, amount_spin);
  gtk_widget_class_bind_template_child (widget_class, MtBoostPopover, drain_button);
  gtk_widget_class_bind_template_child (widget_class, MtBoostPopover, set_button);
  gtk_widget_class_bind_template_child (widget_class, MtBoostPopover, label_entry);
  gtk_widget_class_bind_template_child (widget_class, MtBoostPopover, terms_slot);
  gtk_widget_class_bind_template_child (widget_class, MtBoostPopover, error_label);
  gtk_widget_class_bind_template_callback (widget_class, apply_addition);
  gtk_widget_class_bind_template_callback (widget_class, apply_drain);
  gtk_widget_class_bind_template_callback (widget_class, apply_fixed_value);
  gtk_widget_class_bind_template_callback (widget_class, take_typed_trait);
}

static void
mt_boost_popover_init (MtBoostPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mt_widget_name (self->amount_spin, _ ("Amount"));
  mt_spin_keep_text (self->amount_spin);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->amount_spin)),
                            "activate", G_CALLBACK (apply_addition), self);
}

GtkWidget *
mt_boost_popover_new (MtWindowState *window_state, const GPtrArray *traits)
{
  MtBoostPopover *self = g_object_new (MT_TYPE_BOOST_POPOVER, NULL);
  const MtCampaign *campaign = mt_window_state_get_campaign (window_state);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) trait_action = g_simple_action_new_stateful (
      "trait", G_VARIANT_TYPE_STRING, g_variant_new_string (g_ptr_array_index (traits, 0)));

  self->window_state = window_state;
  self->trait_action = trait_action;
  self->terms = mt_giving_terms_new (window_state, recall_length (window_state));
  adw_bin_set_child (self->terms_slot, GTK_WIDGET (self->terms));
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (trait_action));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "boost", G_ACTION_GROUP (actions));

  MT_EACH (const char, id, traits)
    mt_box_append_choice (
        self->trait_box,
        mt_traits_find (campaign, mt_window_state_get_character (window_state), id)->label,
        "boost.trait", id);
  mt_box_append_choice (self->other_box, _ ("All Rolls"), "boost.trait", ALL_ROLLS);
  mt_box_append_choice (self->other_box, _ ("Only a Label"), "boost.trait", ONLY_LABEL);
  g_signal_connect_swapped (self->trait_action, "notify::state", G_CALLBACK (follow_choice), self);
  refresh (self);
  return GTK_WIDGET (self);
}

GtkWidget *
mt_boost_popover_new_for_pool (MtWindowState *window_state, const MtPointPool *pool)
{
  g_autoptr (GPtrArray) names = mt_formula_list_names (pool->max->formula);

  g_ptr_array_add (names, (gpointer) pool->max->id);
  return mt_boost_popover_new (window_state, names);
}

void
mt_boost_popover_ask_for_trait (MtBoostPopover *self)
{
  self->asks_for_trait = TRUE;
  refresh (self);
}
