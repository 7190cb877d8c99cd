#include "app/entries/mt-effect-row.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-popover.h"
#include "app/widgets/mt-trait-menu.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-entry-text.h"
#include "workspace/window/mt-effect-form.h"

#define TOPIC_KEY "mt-topic"

struct _MtEffectRow
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  gboolean on_sheet;
  MtEffectForm form; /* the amount and the two checks are in their widgets until it is read */
  GSimpleActionGroup *actions;
  guint topic_actions; /* how many have been made */

  GtkWidget *action_button;
  GtkLabel *action_label;
  GtkWidget *subject_button;
  GtkLabel *subject_label;
  GtkEditable *amount_entry;
  GtkWidget *topic_button;
  GtkLabel *topic_label;
  GtkCheckButton *per_dot_check;
  GtkCheckButton *against_check;
  GtkLabel *error_label;
};

G_DEFINE_FINAL_TYPE (MtEffectRow, mt_effect_row, GTK_TYPE_BOX)

static MtSheetOwner
get_sheet (const MtEffectRow *self)
{
  return (MtSheetOwner){ mt_window_state_get_campaign (self->window_state),
                         self->on_sheet ? mt_window_state_get_character (self->window_state)
                                        : NULL };
}

static const char *
get_subject_label (const MtSheetOwner *sheet, MtEntryEffectKind kind, const char *subject)
{
  const MtDiceRules *dice = &sheet->campaign->game->dice;
  const int sides = mt_entry_effect_get_sides (&(MtEntryEffect){ kind, subject });
  g_autofree char *die = NULL;

  if (kind == MT_ENTRY_EFFECT_OPTION)
    return *subject != '\0' ? mt_named_get_label (dice->options, subject) : _ ("Choose an Option");
  if (kind != MT_ENTRY_EFFECT_ROLLS)
    return *subject != '\0' ? mt_topic_get_label (sheet->campaign, sheet->character, subject)
                            : _ ("Choose a Trait");
  if (*subject == '\0')
    return dice->pool_is_dice ? _ ("Dice") : _ ("A Number");
  if (sides == 0)
    return mt_named_get_label (dice->kinds, subject);
  die = g_strdup_printf (_ ("%sd%d"), "", sides);
  return g_intern_string (die);
}

static char *
describe_topics (const MtSheetOwner *sheet, const char *topics)
{
  g_auto (GStrv) ids = g_strsplit (topics, ",", -1);
  g_autoptr (GString) labels = g_string_new (NULL);

  for (char **id = ids; *id != NULL; id++)
    mt_text_append_item (
        labels, ", ",
        mt_topic_get_label (sheet->campaign, sheet->character, g_intern_string (*id)));
  /* Translators: followed by the traits, groups or options that a roll needs for an effect. */
  return labels->len > 0 ? g_strdup_printf (_ ("Only %s"), labels->str)
                         : g_strdup (_ ("All Rolls"));
}

static void
refresh (MtEffectRow *self)
{
  const MtSheetOwner sheet = get_sheet (self);
  const MtEntryEffectKind kind = mt_effect_action_get_kind (self->form.action);
  const gboolean is_on_trait = mt_entry_effect_changes_trait (&(MtEntryEffect){ kind });
  const gboolean has_amount = is_on_trait || kind == MT_ENTRY_EFFECT_ROLLS;
  g_autofree char *topics = describe_topics (&sheet, self->form.topics);

  mt_label_set_text (self->action_label, mt_effect_action_get_label (self->form.action));
  mt_label_set_text (self->subject_label, get_subject_label (&sheet, kind, self->form.subject));
  mt_label_set_text (self->topic_label, topics);
  mt_widget_name (self->action_button, gtk_label_get_text (self->action_label));
  mt_widget_name (self->subject_button, gtk_label_get_text (self->subject_label));
  mt_widget_name (self->topic_button, topics);

  gtk_widget_set_visible (self->subject_button, kind != MT_ENTRY_EFFECT_FAIL);
  gtk_widget_set_visible (GTK_WIDGET (self->amount_entry), has_amount);
  gtk_widget_set_visible (GTK_WIDGET (self->per_dot_check), has_amount);
  gtk_widget_set_visible (self->topic_button, !is_on_trait);
  gtk_widget_set_visible (GTK_WIDGET (self->against_check), !is_on_trait);
  mt_widget_show_error (self->error_label, NULL, NULL);
  mt_dialog_refit (self);
}

static void
set_action (GtkWidget *widget, const char *name, GVariant *action)
{
  MtEffectRow *self = MT_EFFECT_ROW (widget);

  mt_effect_form_set_action (&self->form, g_variant_get_int32 (action));
  refresh (self);
}

static void
set_subject (GtkWidget *widget, const char *name, GVariant *id)
{
  MtEffectRow *self = MT_EFFECT_ROW (widget);

  self->form.subject = g_intern_string (g_variant_get_string (id, NULL));
  refresh (self);
}

static void
pop_up (GtkWidget *button, GMenu *menu)
{
  mt_popover_open (button, gtk_popover_menu_new_from_model (G_MENU_MODEL (menu)));
}

static void
offer_actions (MtEffectRow *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (int action = 0; action < MT_N_EFFECT_ACTIONS; action++)
    if (mt_effect_action_fits (action, get_sheet (self).campaign->game))
      mt_menu_append (menu, mt_effect_action_get_label (action), "effect.action",
                      g_variant_new_int32 (action));
  pop_up (self->action_button, menu);
}

static void
append_subject (GMenu *menu, const MtEffectRow *self, const char *id)
{
  const MtSheetOwner sheet = get_sheet (self);

  mt_menu_append (menu,
                  get_subject_label (&sheet, mt_effect_action_get_kind (self->form.action),
                                     g_intern_string (id)),
                  "effect.subject", g_variant_new_string (id));
}

static void
append_trait_subject (GMenu *menu, const MtTrait *trait, gpointer self)
{
  append_subject (menu, self, trait->id);
}

static void
offer_subjects (MtEffectRow *self)
{
  static const char *const usual_dice[] = { "d4", "d6", "d8", "d10", "d12", "d20" };
  const MtSheetOwner sheet = get_sheet (self);
  const MtDiceRules *dice = &sheet.campaign->game->dice;
  const MtEntryEffectKind kind = mt_effect_action_get_kind (self->form.action);
  g_autoptr (GMenu) menu = mt_entry_effect_changes_trait (&(MtEntryEffect){ kind })
                               ? mt_trait_menu_new (&sheet, append_trait_subject, self)
                               : g_menu_new ();

  if (kind == MT_ENTRY_EFFECT_OPTION)
    MT_EACH (const MtRollOption, option, dice->options)
      append_subject (menu, self, option->id);
  if (kind == MT_ENTRY_EFFECT_ROLLS)
    {
      append_subject (menu, self, "");
      MT_EACH (const MtDieKind, die_kind, dice->kinds)
        append_subject (menu, self, die_kind->id);
      for (gsize i = 0; !dice->pool_is_dice && i < G_N_ELEMENTS (usual_dice); i++)
        append_subject (menu, self, usual_dice[i]);
    }
  pop_up (self->subject_button, menu);
}

static void
toggle_topic (MtEffectRow *self, GParamSpec *property, GObject *action)
{
  mt_effect_form_toggle_topic (&self->form, g_object_get_data (action, TOPIC_KEY));
  refresh (self);
}

/* An item shows a check mark only if it has an action to itself. */
static void
append_topic (GMenu *menu, MtEffectRow *self, const char *id)
{
  const MtSheetOwner sheet = get_sheet (self);
  const char *topic = g_intern_string (id);
  g_autofree char *name = g_strdup_printf ("topics.%u", self->topic_actions++);
  g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (
      strchr (name, '.') + 1, NULL,
      g_variant_new_boolean (mt_effect_form_has_topic (&self->form, topic)));

  g_object_set_data (G_OBJECT (action), TOPIC_KEY, (gpointer) topic);
  g_signal_connect_object (action, "notify::state", G_CALLBACK (toggle_topic), self,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
  mt_menu_append (menu, mt_topic_get_label (sheet.campaign, sheet.character, topic), name, NULL);
}

static void
append_trait_topic (GMenu *menu, const MtTrait *trait, gpointer self)
{
  if (trait->group != NULL && g_menu_model_get_n_items (G_MENU_MODEL (menu)) == 0)
    {
      g_autoptr (GMenu) whole_group = g_menu_new ();

      append_topic (whole_group, self, trait->group->id);
      g_menu_append_section (menu, NULL, G_MENU_MODEL (whole_group));
    }
  append_topic (menu, self, trait->id);
}

static void
offer_topics (MtEffectRow *self)
{
  const MtSheetOwner sheet = get_sheet (self);
  const MtGame *game = sheet.campaign->game;
  g_autoptr (GMenu) menu = NULL;
  g_autoptr (GMenu) kinds = g_menu_new ();

  self->topic_actions = 0;
  menu = mt_trait_menu_new (&sheet, append_trait_topic, self);
  MT_EACH (const MtStandardRoll, roll, game->standard_rolls)
    append_topic (kinds, self, roll->id);
  MT_EACH (const MtOptionSet, set, game->dice.option_sets)
    {
      g_autofree char *without = g_strconcat (MT_TOPIC_WITHOUT, set->id, NULL);

      append_topic (kinds, self, without);
    }
  MT_EACH (const MtRollOption, option, game->dice.options)
    append_topic (kinds, self, option->id);
  if (g_menu_model_get_n_items (G_MENU_MODEL (kinds)) > 0)
    g_menu_prepend_submenu (menu, _ ("Kinds of Roll"), G_MENU_MODEL (kinds));
  pop_up (self->topic_button, menu);
}

static void
remove_row (GtkWidget *self)
{
  mt_dialog_refit (self);
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (self)), self);
}

gboolean
mt_effect_row_read (MtEffectRow *self, MtEntryEffect *effect)
{
  const MtSheetOwner sheet = get_sheet (self);
  g_autoptr (GError) error = NULL;

  self->form.amount = g_intern_string (gtk_editable_get_text (self->amount_entry));
  self->form.per_dot = gtk_check_button_get_active (self->per_dot_check);
  self->form.against = gtk_check_button_get_active (self->against_check);
  mt_effect_form_read (&self->form, &sheet, effect, &error);
  mt_widget_show_error (self->error_label, NULL, error);
  mt_dialog_refit (self);
  return error == NULL;
}

static void
mt_effect_row_finalize (GObject *object)
{
  g_object_unref (MT_EFFECT_ROW (object)->actions);
  G_OBJECT_CLASS (mt_effect_row_parent_class)->finalize (object);
}

static void
mt_effect_row_class_init (MtEffectRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mt_effect_row_finalize;
  gtk_widget_class_install_action (widget_class, "effect.action", "i", set_action);
  gtk_widget_class_install_action (widget_class, "effect.subject", "s", set_subject);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/entries/mt-effect-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MtEffectRow, action_button);
  gtk_widget_class_bind_template_child (widget_class, MtEffectRow, action_label);
  gtk_widget_class_bind_template_child (widget_class, MtEffectRow, subject_button);
  gtk_widget_class_bind_template_child (widget_class, MtEffectRow, subject_label);
  gtk_widget_class_bind_template_child (widget_class, MtEffectRow, amount_entry);
  gtk_widget_class_bind_template_child (widget_class, MtEffectRow, topic_button);
  gtk_widget_class_bind_template_child (widget_class, MtEffectRow, topic_label);
  gtk_widget_class_bind_template_child (widget_class, MtEffectRow, per_dot_check);
  gtk_widget_class_bind_template_child (widget_class, MtEffectRow, against_check);
  gtk_widget_class_bind_template_child (widget_class, MtEffectRow, error_label);
  gtk_widget_class_bind_template_callback (widget_class, offer_actions);
  gtk_widget_class_bind_template_callback (widget_class, offer_subjects);
  gtk_widget_class_bind_template_callback (widget_class, offer_topics);
  gtk_widget_class_bind_template_callback (widget_class, remove_row);
}

static void
mt_effect_row_init (MtEffectRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = g_simple_action_group_new ();
  gtk_widget_insert_action_group (GTK_WIDGET (self), "topics", G_ACTION_GROUP (self->actions));
}

GtkWidget *
mt_effect_row_new (MtWindowState *window_state, gboolean on_sheet, const MtEntryEffect *effect)
{
  MtEffectRow *self = g_object_new (MT_TYPE_EFFECT_ROW, NULL);
  MtSheetOwner sheet;

  self->window_state = window_state;
  self->on_sheet = on_sheet;
  sheet = get_sheet (self);
  self->form = mt_effect_form_make (&sheet, effect);
  gtk_editable_set_text (self->amount_entry, self->form.amount);
  gtk_check_button_set_active (self->per_dot_check, self->form.per_dot);
  gtk_check_button_set_active (self->against_check, self->form.against);
  refresh (self);
  return GTK_WIDGET (self);
}
