#include "app/roll/mt-roll-options.h"

#include <glib/gi18n.h>

#include "app/fight/mt-stance-button.h"
#include "app/widgets/mt-spin.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "app/widgets/mt-wrap-box.h"
#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-dice-pool.h"
#include "campaign/values/mt-traits.h"

typedef struct _Control Control;

struct _Control
{
  GtkWidget *widget;
  gconstpointer definition;
  void (*follow) (MtRollOptions *self, const Control *control, const GArray *terms);
};

struct _MtRollOptions
{
  AdwBin parent_instance;

  MtWindowState *window_state;
  const MtGame *game;
  GArray *controls;
  GPtrArray *entry_options; /* while the controls follow: those that entries switch on */
  gboolean is_following;
};

G_DEFINE_FINAL_TYPE (MtRollOptions, mt_roll_options, ADW_TYPE_BIN)

static MtRollDraft *
get_draft (MtRollOptions *self)
{
  return mt_window_state_get_draft (self->window_state);
}

static void
add_control (MtRollOptions *self, Control control, GtkWidget *outer)
{
  gtk_widget_set_parent (outer, adw_bin_get_child (ADW_BIN (self)));
  g_array_append_val (self->controls, control);
}

static gconstpointer
get_definition (MtRollOptions *self, gconstpointer widget)
{
  MT_EACH_IN_ARRAY (const Control, control, self->controls)
    if (control->widget == widget)
      return control->definition;
  return NULL;
}

static GtkWidget *
labelled (const char *label, GtkWidget *field)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), mt_label_new (label, "caption"));
  gtk_box_append (GTK_BOX (box), field);
  return box;
}

/* Steppers */

static int
count_dice (MtRollOptions *self, const MtDieKind *kind)
{
  return mt_roll_draft_count_dice (get_draft (self),
                                   mt_window_state_get_campaign (self->window_state),
                                   mt_window_state_get_character (self->window_state), kind);
}

static void
follow_stepper (MtRollOptions *self, const Control *control, const GArray *terms)
{
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (control->widget),
                             count_dice (self, control->definition));
}

static void
take_step (MtRollOptions *self, GtkSpinButton *spin)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const MtCharacter *character = mt_window_state_get_character (self->window_state);
  const MtDieKind *kind = get_definition (self, spin);
  if (self->is_following)
    return;
  mt_roll_draft_step (get_draft (self), campaign, character, kind,
                      gtk_spin_button_get_value_as_int (spin) - count_dice (self, kind));
  mt_window_state_touch_draft (self->window_state);
}

static void
add_stepper (MtRollOptions *self, const MtDieKind *kind)
{
  g_autofree char *name = g_strdup_printf (_ ("%s dice"), kind->label);
  GtkWidget *spin = mt_spin_new (name, 0, MT_MAX_DICE, 0);

  g_object_set (spin, "width-chars", 2, "max-width-chars", 2, "xalign", 0.5, NULL);
  mt_spin_tie (GTK_SPIN_BUTTON (spin), self->window_state);
  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (take_step), self);
  add_control (self, (Control){ spin, kind, follow_stepper }, labelled (kind->label, spin));
}

/* Options */

static void
choose_option (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MtRollOptions *self = MT_ROLL_OPTIONS (widget);
  const char *set = NULL;
  const char *chosen = NULL;

  g_variant_get (parameter, "(&s&s)", &set, &chosen);
  MT_EACH (const MtRollOption, option, self->game->dice.options)
    if (option->set != NULL && g_str_equal (option->set->id, set))
      mt_roll_draft_set_option (get_draft (self), self->game, option,
                                g_str_equal (option->id, chosen));
  mt_window_state_touch_draft (self->window_state);
}

static void
show_choice (GtkWidget *button, const char *label, gboolean is_unusual)
{
  if (g_strcmp0 (gtk_menu_button_get_label (GTK_MENU_BUTTON (button)), label) != 0)
    gtk_menu_button_set_label (GTK_MENU_BUTTON (button), label);
  mt_widget_name (button, label);
  mt_widget_set_class (button, "chosen", is_unusual);
}

/* Marks a control whose option is on without having been chosen. Otherwise it has @tooltip. */
static void
show_cause (GtkWidget *control, gboolean is_by_entry, const char *tooltip)
{
  const char *cause = is_by_entry ? _ ("Switched on by a condition, a merit or gear") : "";

  mt_widget_set_class (control, "by-entry", is_by_entry);
  mt_widget_set_tooltip (control, is_by_entry ? cause : tooltip);
  mt_widget_describe (control, is_by_entry ? cause : tooltip);
}

static void
follow_set (MtRollOptions *self, const Control *control, const GArray *terms)
{
  const MtOptionSet *set = control->definition;
  const char *label = set->none;
  const char *by_entry = NULL;
  gboolean is_offered = FALSE;

  MT_EACH (const MtRollOption, option, self->game->dice.options)
    is_offered |= option->set == set && mt_roll_draft_offers_option (get_draft (self), option);
  MT_EACH (const MtRollOption, option, self->game->dice.options)
    if (option->set == set && mt_roll_draft_has_option (get_draft (self), option))
      label = option->label;
  MT_EACH (const MtRollOption, option, self->entry_options)
    if (option->set == set)
      label = by_entry = option->label;
  gtk_widget_set_visible (control->widget, is_offered || by_entry != NULL);
  show_choice (control->widget, label, label != set->none);
  show_cause (control->widget, by_entry != NULL, set->label);
}

static void
fill_set_menu (GtkMenuButton *button, gpointer data)
{
  MtRollOptions *self = data;
  const MtOptionSet *set = get_definition (self, button);
  g_autoptr (GMenu) menu = g_menu_new ();

  mt_menu_append (menu, set->none, "options.choose", g_variant_new ("(ss)", set->id, ""));
  MT_EACH (const MtRollOption, option, self->game->dice.options)
    if (option->set == set)
      mt_menu_append (menu, option->label, "options.choose",
                      g_variant_new ("(ss)", set->id, option->id));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static GtkWidget *
menu_button_new (MtRollOptions *self, const char *tooltip, GtkMenuButtonCreatePopupFunc fill)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "tooltip-text", tooltip, NULL);

  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), fill, self, NULL);
  return button;
}

static void
toggle_option (MtRollOptions *self, GtkToggleButton *button)
{
  mt_roll_draft_set_option (get_draft (self), self->game, get_definition (self, button),
                            gtk_toggle_button_get_active (button));
  mt_window_state_touch_draft (self->window_state);
}

static void
follow_option (MtRollOptions *self, const Control *control, const GArray *terms)
{
  const MtRollOption *option = control->definition;
  const MtCharacter *character = mt_window_state_get_character (self->window_state);
  const MtStandardRoll *standard = mt_dice_pool_get_standard (terms);
  g_autoptr (GString) specialties = g_string_new (NULL);
  const gboolean is_by_entry = g_ptr_array_find (self->entry_options, option, NULL);

  MT_EACH_IN_ARRAY (const MtPoolTerm, term, terms)
    if (option->is_specialty && term->kind == MT_POOL_TERM_TRAIT
        && g_hash_table_contains (character->specialties, term->trait->id))
      mt_text_append_item (specialties, ", ",
                           mt_texts_get (character->specialties, term->trait->id));

  gtk_widget_set_visible (
      control->widget, is_by_entry
                           || (mt_roll_draft_offers_option (get_draft (self), option)
                               && !(option->is_specialty && standard != NULL && standard->fixed)));
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (control->widget),
                                is_by_entry || mt_roll_draft_has_option (get_draft (self), option));
  mt_label_underline (gtk_button_get_child (GTK_BUTTON (control->widget)), specialties->len > 0);
  show_cause (control->widget, is_by_entry, specialties->str);
}

/* The opponent's trait */

static void
choose_trait (GtkWidget *widget, const char *action, GVariant *id)
{
  MtRollOptions *self = MT_ROLL_OPTIONS (widget);

  mt_roll_draft_set_opposing_trait (get_draft (self), g_variant_get_string (id, NULL));
  mt_window_state_touch_draft (self->window_state);
}

static void
follow_trait (MtRollOptions *self, const Control *control, const GArray *terms)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const MtRollRequest roll = mt_roll_draft_get_request (
      get_draft (self), campaign, mt_window_state_get_character (self->window_state));
  const MtTrait *trait =
      roll.opposing_trait != NULL ? mt_traits_find (
          campaign, mt_campaign_get_character (campaign, roll.opponent), roll.opposing_trait)
                                  : NULL;

  gtk_widget_set_visible (control->widget, roll.opponent != MT_NOBODY && !roll.contested);
  show_choice (control->widget, trait != NULL ? trait->label : _ ("Not Resisted"), trait != NULL);
}

static void
fill_trait_menu (GtkMenuButton *button, gpointer data)
{
  MtRollOptions *self = data;
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  g_autoptr (GPtrArray) traits =
      mt_traits_list (campaign, mt_campaign_get_character (campaign, get_draft (self)->opponent));
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) others = g_menu_new ();

  mt_menu_append (menu, _ ("Not Resisted"), "options.against", g_variant_new_string (MT_NO_TRAIT));
  /* The traits that a spend can raise are the ones that rolls usually meet. */
  MT_EACH (const MtSpend, spend, self->game->spends)
    for (const char *const *id = spend->effect.traits; id != NULL && *id != NULL; id++)
      mt_menu_append (menu, mt_named_get_label (traits, *id), "options.against",
                      g_variant_new_string (*id));

  MT_EACH (const MtTraitGroup, group, self->game->groups)
    {
      g_autoptr (GMenu) submenu = g_menu_new ();

      MT_EACH (const MtTrait, trait, traits)
        if (trait->group == group)
          mt_menu_append (submenu, trait->label, "options.against",
                          g_variant_new_string (trait->id));
      if (g_menu_model_get_n_items (G_MENU_MODEL (submenu)) > 0)
        g_menu_append_submenu (others, group->label, G_MENU_MODEL (submenu));
    }
  g_menu_append_section (menu, NULL, G_MENU_MODEL (others));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

/* What the roll is part of */

static void
toggle_contest (MtRollOptions *self, GtkToggleButton *button)
{
  mt_roll_draft_set_contested (get_draft (self), gtk_toggle_button_get_active (button));
  mt_window_state_touch_draft (self->window_state);
}

static void
follow_contest (MtRollOptions *self, const Control *control, const GArray *terms)
{
  gtk_widget_set_visible (control->widget,
                          get_draft (self)->opponent != MT_NOBODY && !get_draft (self)->nameless);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (control->widget), get_draft (self)->contested);
}

static void
drop_origin (MtRollOptions *self)
{
  mt_roll_draft_forget_origin (get_draft (self));
  mt_window_state_touch_draft (self->window_state);
}

static void
follow_origin (MtRollOptions *self, const Control *control, const GArray *terms)
{
  const MtRollTemplate *origin = mt_roll_draft_get_origin (
      get_draft (self), mt_window_state_get_character (self->window_state));
  g_autofree char *name =
      origin != NULL ? g_strdup_printf (_ ("Counts as %s"), origin->name) : NULL;

  gtk_widget_set_visible (control->widget, origin != NULL);
  if (origin == NULL)
    return;
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (control->widget), TRUE);
  mt_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (control->widget))), origin->name);
  mt_widget_name (control->widget, name);
  mt_widget_set_tooltip (control->widget, name);
}

static void
add_origin (MtRollOptions *self)
{
  GtkWidget *button = gtk_toggle_button_new_with_label ("");

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "ellipsize", PANGO_ELLIPSIZE_END,
                "max-width-chars", 12, NULL);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (drop_origin), self);
  add_control (self, (Control){ button, NULL, follow_origin }, button);
}

static void
add_opponents_controls (MtRollOptions *self)
{
  GtkWidget *button = gtk_toggle_button_new_with_label (_ ("Contested"));

  MT_EACH (const MtStance, stance, self->game->dice.stances)
    gtk_widget_set_parent (mt_stance_button_new (self->window_state, stance, MT_STANCE_OF_OPPONENT),
                           adw_bin_get_child (ADW_BIN (self)));
  mt_widget_set_tooltip (button, _ ("The opponent rolls too, and the better roll wins"));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (toggle_contest), self);
  add_control (self, (Control){ button, NULL, follow_contest }, button);
}

/* The target */

static void
take_target (MtRollOptions *self, GtkEditable *entry)
{
  MtRollDraft *draft = get_draft (self);
  const char *text = gtk_editable_get_text (entry);
  int target = -1;

  if (self->is_following)
    return;

  /* Text that is not a number becomes a target that the roll refuses, so that it is not silently
   * ignored. */
  mt_text_parse_int (text, 0, MT_MAX_TRAIT_VALUE, &target, NULL);
  mt_roll_draft_set_target (draft, *text != '\0', target);
  mt_window_state_touch_draft (self->window_state);
}

/* What the field shows while it is empty: the target that the roll then has. */
static char *
format_usual_target (const MtGame *game, const MtStandardRoll *standard)
{
  const int own = standard != NULL ? standard->target : 0;
  const int target = own > 0 ? own : game->dice.usual_target;

  if (game->dice.kinds->len > 0)
    return target > 0 ? g_strdup_printf ("%d", target) : NULL;
  if (game->dice.difficulties.from > 0)
    return g_strdup_printf (_ ("Difficulty %d"),
                            own > 0 ? own : mt_game_get_main_dice (game)->dice.success.from);
  return own > 0 ? g_strdup_printf ("%d", own) : g_strdup (_ ("Target"));
}

static void
follow_target (MtRollOptions *self, const Control *control, const GArray *terms)
{
  const MtRollDraft *draft = get_draft (self);
  GtkEditable *entry = GTK_EDITABLE (control->widget);
  g_autofree char *text = draft->has_target ? g_strdup_printf ("%d", draft->target) : g_strdup ("");
  const MtStandardRoll *standard = mt_dice_pool_get_standard (terms);
  g_autofree char *usual = format_usual_target (self->game, standard);
  g_autoptr (GError) error = NULL;

  gtk_entry_set_placeholder_text (GTK_ENTRY (entry), usual);
  /* A target that was typed must stay in reach, since the roll refuses any but its own. */
  gtk_widget_set_sensitive (control->widget,
                            standard == NULL || standard->target == 0 || draft->has_target);
  /* What is being typed stays as it is, even if it is no number. */
  if (!g_str_equal (gtk_editable_get_text (entry), text)
      && (!draft->has_target
          || (draft->target >= 0 && gtk_widget_get_focus_child (control->widget) == NULL)))
    gtk_editable_set_text (entry, text);
  mt_roll_draft_check_target (draft, mt_window_state_get_campaign (self->window_state), &error);
  mt_widget_set_class (entry, "error", error != NULL);
  mt_widget_describe (entry, error != NULL ? error->message : "");
}

void
mt_roll_options_focus_target (MtRollOptions *self)
{
  MT_EACH_IN_ARRAY (const Control, control, self->controls)
    if (control->follow == follow_target)
      gtk_widget_grab_focus (control->widget);
}

static void
roll (GtkWidget *entry)
{
  gtk_widget_activate_action (entry, "win.roll", NULL);
}

static void
add_target (MtRollOptions *self)
{
  const gboolean beside_steppers = self->game->dice.kinds->len > 0;
  const gboolean is_difficulty = self->game->dice.difficulties.from > 0;
  const char *name = is_difficulty ? _ ("Difficulty") : _ ("Target");
  g_autofree char *usual = format_usual_target (self->game, NULL);
  const int width = beside_steppers ? 3 : (int) g_utf8_strlen (usual, -1);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", width, "max-width-chars", width,
                                   "max-length", 3, "xalign", 0.5, "input-purpose",
                                   GTK_INPUT_PURPOSE_DIGITS, "tooltip-text", name, NULL);

  mt_widget_name (entry, name);
  mt_entry_pass_on_undo (entry);
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (take_target), self);
  g_signal_connect (entry, "activate", G_CALLBACK (roll), NULL);
  add_control (self, (Control){ entry, NULL, follow_target },
               beside_steppers ? labelled (_ ("Target"), entry) : entry);
}

static void
build (MtRollOptions *self)
{
  const MtDiceRules *dice = &self->game->dice;
  GtkWidget *button = NULL;

  g_array_set_size (self->controls, 0);
  adw_bin_set_child (ADW_BIN (self), mt_wrap_box_new ());

  add_origin (self);
  MT_EACH (const MtDieKind, kind, dice->kinds)
    add_stepper (self, kind);
  MT_EACH (const MtOptionSet, set, dice->option_sets)
    {
      button = menu_button_new (self, NULL, fill_set_menu);
      add_control (self, (Control){ button, set, follow_set }, button);
    }
  if (mt_game_takes_target (self->game))
    add_target (self);

  MT_EACH (const MtRollOption, option, dice->options)
    {
      if (option->set != NULL)
        continue;
      button = gtk_toggle_button_new_with_label (option->label);
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (toggle_option), self);
      add_control (self, (Control){ button, option, follow_option }, button);
    }
  if (dice->against != NULL)
    {
      button = menu_button_new (self, _ ("The opponent’s trait"), fill_trait_menu);
      add_control (self, (Control){ button, NULL, follow_trait }, button);
    }
  add_opponents_controls (self);
}

static void
refresh (MtRollOptions *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  g_autoptr (GArray) terms = NULL;

  if (campaign == NULL)
    return;
  if (campaign->game != self->game)
    {
      self->game = campaign->game;
      build (self);
    }

  terms = mt_roll_draft_parse (get_draft (self), campaign,
                               mt_window_state_get_character (self->window_state));
  gtk_widget_set_sensitive (GTK_WIDGET (self),
                            !mt_roll_draft_is_notation (get_draft (self), self->game));
  self->entry_options = mt_roll_draft_list_entry_options (
      get_draft (self), campaign, mt_window_state_get_character (self->window_state));
  self->is_following = TRUE;
  MT_EACH_IN_ARRAY (const Control, control, self->controls)
    control->follow (self, control, terms);
  g_clear_pointer (&self->entry_options, g_ptr_array_unref);
  self->is_following = FALSE;
}

static void
mt_roll_options_finalize (GObject *object)
{
  g_array_unref (MT_ROLL_OPTIONS (object)->controls);
  G_OBJECT_CLASS (mt_roll_options_parent_class)->finalize (object);
}

static void
mt_roll_options_class_init (MtRollOptionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mt_roll_options_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "options.choose", "(ss)",
                                   choose_option);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "options.against", "s", choose_trait);
}

static void
mt_roll_options_init (MtRollOptions *self)
{
  self->controls = g_array_new (FALSE, FALSE, sizeof (Control));
  gtk_widget_add_css_class (GTK_WIDGET (self), "roll-options");
}

GtkWidget *
mt_roll_options_new (MtWindowState *window_state)
{
  MtRollOptions *self = g_object_new (MT_TYPE_ROLL_OPTIONS, NULL);

  self->window_state = window_state;
  mt_window_state_watch_draft (window_state, self, G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}
