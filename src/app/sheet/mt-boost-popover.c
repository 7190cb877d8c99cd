#include "app/sheet/mt-boost-popover.h"

#include <glib/gi18n.h>

#include "app/roster/mt-character-picker.h"
#include "app/widgets/mt-spin.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "campaign/values/mt-entry-text.h"
#include "campaign/values/mt-traits.h"
#include "commands/entries/mt-boosts.h"

#define UNTIL_REMOVED ""
/* Choices that are no trait's id. */
#define ALL_ROLLS " rolls"
#define ONLY_LABEL " label"
#define TYPED_TRAIT " typed"
#define OTHERS_HEIGHT 110

struct _MtBoostPopover
{
  GtkPopover parent_instance;

  MtWindowState *window_state;
  GSimpleAction *trait_action; /* their states are the chosen ids */
  GSimpleAction *unit_action;

  gboolean asks_for_trait;
  MtCharacterPicker *others; /* made when it is asked for */

  GtkLabel *title_label;
  GtkBox *trait_box;
  GtkBox *other_box;
  GtkEditable *trait_entry;
  GtkWidget *drain_button;
  GtkWidget *set_button;
  GtkToggleButton *others_button;
  AdwBin *others_slot;
  GtkSpinButton *amount_spin;
  GtkEditable *label_entry;
  GtkBox *unit_box;
  GtkSpinButton *length_spin;
  GtkLabel *length_label;
  GtkLabel *error_label;
};

G_DEFINE_FINAL_TYPE (MtBoostPopover, mt_boost_popover, GTK_TYPE_POPOVER)

static const char *
get_state (GSimpleAction *action)
{
  g_autoptr (GVariant) state = g_action_get_state (G_ACTION (action));

  return g_intern_string (g_variant_get_string (state, NULL));
}

static const MtUnit *
get_unit (MtBoostPopover *self)
{
  return mt_named_find (mt_window_state_get_campaign (self->window_state)->game->units,
                        get_state (self->unit_action));
}

/* An insensitive or hidden spin button leaves @number unchanged. */
static gboolean
read_spin (MtBoostPopover *self, GtkSpinButton *spin, int *number)
{
  g_autoptr (GError) error = NULL;

  if (gtk_widget_get_visible (GTK_WIDGET (spin)) && gtk_widget_get_sensitive (GTK_WIDGET (spin)))
    mt_spin_read (spin, number, &error);
  mt_widget_show_error (self->error_label, spin, error);
  return error == NULL;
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

static void
apply_boost (MtBoostPopover *self, MtEntryEffectKind kind, int sign)
{
  MtEntryEffect effect = { get_trait (self) != NULL ? kind : MT_ENTRY_EFFECT_ROLLS,
                           get_trait (self) };
  g_autoptr (GArray) others = gtk_toggle_button_get_active (self->others_button)
                                  ? mt_character_picker_list (self->others)
                                  : NULL;
  const MtUnit *unit = get_unit (self);
  MtBoostRequest request = {
    .effect = is_only_label (self) ? NULL : &effect,
    .length = { unit != NULL ? unit->id : NULL, 1 },
    .label = gtk_editable_get_text (self->label_entry),
  };
  g_autoptr (GError) error = NULL;
  g_autofree char *amount = NULL;
  MtChange *change = NULL;
  int number = 1;

  if (!read_spin (self, self->amount_spin, &number)
      || !read_spin (self, self->length_spin, &request.length.count))
    return;
  effect.amount = amount = g_strdup_printf ("%d", sign * number);

  change = mt_window_state_begin (self->window_state);
  mt_command_boost (change, mt_window_state_get_selected (self->window_state), &request);
  if (others != NULL)
    MT_EACH_IN_ARRAY (const int, id, others)
      mt_command_boost (change, *id, &request);
  if (!mt_window_state_commit (self->window_state, change, &error))
    {
      mt_widget_show_error (self->error_label, NULL, error);
      return;
    }
  mt_window_state_remember (self->window_state, "boost-unit", get_state (self->unit_action));
  mt_window_state_remember (self->window_state, "boost-length",
                            gtk_editable_get_text (GTK_EDITABLE (self->length_spin)));
  gtk_popover_popdown (GTK_POPOVER (self));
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
  const MtUnit *unit = get_unit (self);
  g_autofree char *title = make_title (self, character);
  g_autofree char *length =
      mt_entry_describe_length (unit, gtk_spin_button_get_value_as_int (self->length_spin));

  gtk_label_set_text (self->title_label, title);
  gtk_label_set_text (self->length_label, length);
  gtk_widget_set_visible (GTK_WIDGET (self->length_spin), unit != NULL && unit->left != NULL);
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
  if (is_only_label (self))
    gtk_widget_grab_focus (GTK_WIDGET (self->label_entry));
}

static void
take_typed_trait (MtBoostPopover *self)
{
  g_simple_action_set_state (self->trait_action, g_variant_new_string (TYPED_TRAIT));
  refresh (self);
}

static void
offer_others (MtBoostPopover *self)
{
  if (self->others == NULL)
    {
      self->others = mt_character_picker_new (
          self->window_state, mt_window_state_get_selected (self->window_state), OTHERS_HEIGHT);
      adw_bin_set_child (self->others_slot, GTK_WIDGET (self->others));
    }
  gtk_widget_set_visible (GTK_WIDGET (self->others_slot),
                          gtk_toggle_button_get_active (self->others_button));
}

static void
add_choice (GtkBox *box, const char *label, const char *action, const char *id)
{
  gtk_box_append (box, g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "hexpand", TRUE,
                                     "action-target", g_variant_new_string (id), "action-name",
                                     action, NULL));
}

static GSimpleAction *
add_action (MtBoostPopover *self, GSimpleActionGroup *group, const char *name, const char *state)
{
  g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful (name, G_VARIANT_TYPE_STRING, g_variant_new_string (state));

  g_signal_connect_object (action, "notify::state", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
  return action;
}

/* The default unit until the user picks one: the shortest unit in which boosts are not counted. */
static const char *
get_usual_unit (const MtGame *game)
{
  MT_EACH (const MtUnit, unit, game->units)
    if (unit->left == NULL)
      return unit->id;
  return UNTIL_REMOVED;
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
  gtk_widget_class_bind_template_child (widget_class, MtBoostPopover, unit_box);
  gtk_widget_class_bind_template_child (widget_class, MtBoostPopover, length_spin);
  gtk_widget_class_bind_template_child (widget_class, MtBoostPopover, length_label);
  gtk_widget_class_bind_template_child (widget_class, MtBoostPopover, others_button);
  gtk_widget_class_bind_template_child (widget_class, MtBoostPopover, others_slot);
  gtk_widget_class_bind_template_child (widget_class, MtBoostPopover, error_label);
  gtk_widget_class_bind_template_callback (widget_class, apply_addition);
  gtk_widget_class_bind_template_callback (widget_class, apply_drain);
  gtk_widget_class_bind_template_callback (widget_class, apply_fixed_value);
  gtk_widget_class_bind_template_callback (widget_class, take_typed_trait);
  gtk_widget_class_bind_template_callback (widget_class, offer_others);
}

static void
mt_boost_popover_init (MtBoostPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mt_widget_name (self->amount_spin, _ ("Amount"));
  mt_widget_name (self->length_spin, _ ("Length"));
  mt_spin_keep_text (self->amount_spin);
  mt_spin_keep_text (self->length_spin);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->amount_spin)),
                            "activate", G_CALLBACK (apply_addition), self);
}

GtkWidget *
mt_boost_popover_new (MtWindowState *window_state, const GPtrArray *traits)
{
  MtBoostPopover *self = g_object_new (MT_TYPE_BOOST_POPOVER, NULL);
  const MtCampaign *campaign = mt_window_state_get_campaign (window_state);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autofree char *unit = mt_window_state_recall (window_state, "boost-unit");
  g_autofree char *length = mt_window_state_recall (window_state, "boost-length");

  self->window_state = window_state;
  self->trait_action = add_action (self, actions, "trait", g_ptr_array_index (traits, 0));
  self->unit_action =
      add_action (self, actions, "unit", unit != NULL ? unit : get_usual_unit (campaign->game));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "boost", G_ACTION_GROUP (actions));

  MT_EACH (const char, id, traits)
    add_choice (self->trait_box,
                mt_traits_find (campaign, mt_window_state_get_character (window_state), id)->label,
                "boost.trait", id);
  add_choice (self->other_box, _ ("All Rolls"), "boost.trait", ALL_ROLLS);
  add_choice (self->other_box, _ ("Only a Label"), "boost.trait", ONLY_LABEL);
  g_signal_connect_swapped (self->trait_action, "notify::state", G_CALLBACK (follow_choice), self);
  MT_EACH (const MtUnit, each, campaign->game->units)
    add_choice (self->unit_box, each->label, "boost.unit", each->id);
  add_choice (self->unit_box, _ ("No End"), "boost.unit", UNTIL_REMOVED);

  if (length != NULL)
    gtk_spin_button_set_value (self->length_spin, g_ascii_strtod (length, NULL));
  g_signal_connect_swapped (self->length_spin, "value-changed", G_CALLBACK (refresh), self);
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
