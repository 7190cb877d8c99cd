#include "app/rules/mt-rule-setting-field.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-spin.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "campaign/values/mt-formula-text.h"

#define FORMULA_CHARS 30

struct _MtRuleSettingField
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  MtRuleSetting setting;
  MtRuleSettingState state; /* as it is shown */
  gboolean is_busy;         /* following the campaign, or changing it */

  GtkLabel *label;
  GtkWidget *reset_button;
  GtkWidget *control; /* NULL for a group */
  GtkLabel *error_label;
};

G_DEFINE_FINAL_TYPE (MtRuleSettingField, mt_rule_setting_field, GTK_TYPE_BOX)

static MtGameCatalog *
get_catalog (MtWindowState *window_state)
{
  return mt_workspace_get_games (mt_window_state_get_workspace (window_state));
}

static gboolean
commit_or_show_error (MtWindowState *window_state, MtChange *change, GtkLabel *error_label)
{
  /* The commit may change the game, which destroys the card that holds the label. */
  g_autoptr (GtkLabel) held = g_object_ref (error_label);
  g_autoptr (GError) error = NULL;

  mt_window_state_commit (window_state, change, &error);
  mt_widget_show_error (held, NULL, error);
  return error == NULL;
}

gboolean
mt_rule_setting_change (MtWindowState *window_state, const MtRuleSetting *setting, int value,
                        const char *text, GtkLabel *error_label)
{
  MtChange *change = mt_window_state_begin (window_state);

  mt_command_change_rule_setting (change, get_catalog (window_state), setting, value, text);
  return commit_or_show_error (window_state, change, error_label);
}

static void
mark_fault (MtRuleSettingField *self, gboolean is_faulty)
{
  mt_widget_set_class (self->control, "error", is_faulty);
  mt_widget_describe (self->control, is_faulty ? gtk_label_get_text (self->error_label) : "");
}

static void
show_value (MtRuleSettingField *self)
{
  const MtRuleSettingState *state = &self->state;

  if (GTK_IS_SWITCH (self->control))
    g_object_set (self->control, "active", state->value, "sensitive", state->min < state->max,
                  NULL);
  else if (GTK_IS_SPIN_BUTTON (self->control))
    {
      gtk_spin_button_set_range (GTK_SPIN_BUTTON (self->control), state->min, state->max);
      gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->control), state->value);
    }
  else if (GTK_IS_MENU_BUTTON (self->control))
    {
      g_autofree char *choice =
          mt_rule_setting_format (mt_window_state_get_campaign (self->window_state)->game,
                                  &self->setting, state->value, NULL);

      mt_label_set_text (GTK_LABEL (gtk_menu_button_get_child (GTK_MENU_BUTTON (self->control))),
                         choice);
      mt_widget_describe (self->control, choice);
    }
  else if (self->control != NULL)
    {
      g_autofree char *text =
          mt_formula_translate (mt_window_state_get_campaign (self->window_state), NULL,
                                state->text != NULL ? state->text : "");

      gtk_editable_set_text (GTK_EDITABLE (self->control), text);
      mark_fault (self, FALSE);
    }
}

static void
refresh (MtRuleSettingField *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const gboolean was_busy = self->is_busy;
  const MtRuleSettingState earlier = self->state;
  g_autofree char *name = NULL;
  g_autofree char *reset_name = NULL;

  self->state = mt_rule_setting_read (campaign, &self->setting);
  gtk_widget_set_visible (GTK_WIDGET (self), self->state.applies);
  if (!self->state.applies)
    return;

  name = mt_rule_setting_get_name (campaign, &self->setting);
  /* Translators: %s names a house rule, such as “Resist: Cost”. */
  reset_name = g_strdup_printf (_ ("Reset %s"), name);
  mt_label_set_text (self->label, self->state.label);
  mt_widget_set_class (self, "changed", self->state.changed);
  mt_widget_name (self->reset_button, reset_name);
  gtk_widget_set_visible (self->reset_button, self->state.changed);
  if (self->control != NULL)
    mt_widget_name (self->control, name);

  /* A formula that is being typed, or was refused, stays until the stored formula changes. */
  self->is_busy = TRUE;
  if (self->state.text == NULL || self->state.text != earlier.text)
    show_value (self);
  self->is_busy = was_busy;
}

static void
change_setting (MtRuleSettingField *self, int value, const char *text)
{
  g_autoptr (MtRuleSettingField) held = g_object_ref (self);
  g_autofree char *typed = g_strdup (text);
  gboolean turned = FALSE;

  if (self->is_busy || !self->state.applies
      || (value == self->state.value && g_strcmp0 (text, self->state.text) == 0))
    return;

  self->is_busy = TRUE;
  turned =
      mt_rule_setting_change (self->window_state, &self->setting, value, typed, self->error_label);
  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL && self->state.applies)
    {
      if (turned || typed == NULL)
        show_value (self);
      else
        mark_fault (self, TRUE);
    }
  self->is_busy = FALSE;
}

static void
take_switch (MtRuleSettingField *self)
{
  change_setting (self, gtk_switch_get_active (GTK_SWITCH (self->control)), NULL);
}

static void
take_number (MtRuleSettingField *self)
{
  change_setting (self, gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->control)), NULL);
}

static void
take_text (MtRuleSettingField *self)
{
  change_setting (self, 0, gtk_editable_get_text (GTK_EDITABLE (self->control)));
}

static void
take_choice (GtkWidget *widget, const char *action, GVariant *value)
{
  change_setting (MT_RULE_SETTING_FIELD (widget), g_variant_get_int32 (value), NULL);
}

static void
reset (MtRuleSettingField *self)
{
  MtChange *change = mt_window_state_begin (self->window_state);

  mt_command_reset_rule_setting (change, get_catalog (self->window_state), &self->setting);
  commit_or_show_error (self->window_state, change, self->error_label);
}

static void
fill_menu (GtkMenuButton *button, gpointer data)
{
  MtRuleSettingField *self = data;
  g_autoptr (GMenu) menu = g_menu_new ();

  for (int value = self->state.min; value <= self->state.max; value++)
    {
      g_autofree char *label = mt_rule_setting_format (
          mt_window_state_get_campaign (self->window_state)->game, &self->setting, value, NULL);

      mt_menu_append (menu, label, "setting.choose", g_variant_new_int32 (value));
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static GtkWidget *
switch_new (MtRuleSettingField *self)
{
  GtkWidget *control =
      g_object_new (GTK_TYPE_SWITCH, "halign", GTK_ALIGN_START, "margin-top", 4, NULL);

  g_signal_connect_swapped (control, "notify::active", G_CALLBACK (take_switch), self);
  return control;
}

static GtkWidget *
spin_new (MtRuleSettingField *self)
{
  GtkWidget *control = mt_spin_new ("", 0, 1, 0);

  g_object_set (control, "width-chars", 2, "max-width-chars", 2, "xalign", 0.5, "halign",
                GTK_ALIGN_START, NULL);
  mt_spin_ignore_wheel (control);
  mt_spin_tie (GTK_SPIN_BUTTON (control), self->window_state);
  g_signal_connect_swapped (control, "value-changed", G_CALLBACK (take_number), self);
  return control;
}

static GtkWidget *
menu_button_new (MtRuleSettingField *self)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 16, NULL);
  GtkWidget *control = g_object_new (GTK_TYPE_MENU_BUTTON, "child", label, "always-show-arrow",
                                     TRUE, "halign", GTK_ALIGN_START, NULL);

  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (control), fill_menu, self, NULL);
  return control;
}

static GtkWidget *
entry_new (MtRuleSettingField *self)
{
  GtkWidget *control = g_object_new (GTK_TYPE_ENTRY, "max-width-chars", FORMULA_CHARS, "max-length",
                                     MT_MAX_FORMULA_LENGTH, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (control, "activate", G_CALLBACK (take_text), self);
  g_signal_connect_object (focus, "leave", G_CALLBACK (take_text), self, G_CONNECT_SWAPPED);
  mt_window_state_on_flush (self->window_state, self, G_CALLBACK (take_text));
  gtk_widget_add_controller (control, focus);
  return control;
}

static void
mt_rule_setting_field_class_init (MtRuleSettingFieldClass *klass)
{
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "setting.choose", "i", take_choice);
}

static void
mt_rule_setting_field_init (MtRuleSettingField *self)
{
  GtkWidget *caption = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);

  self->label = GTK_LABEL (mt_label_new (NULL, "caption"));
  self->reset_button = mt_icon_button_new ("edit-undo-symbolic", _ ("Reset"));
  g_signal_connect_swapped (self->reset_button, "clicked", G_CALLBACK (reset), self);
  gtk_widget_add_css_class (caption, "rule-setting-caption");
  gtk_widget_add_css_class (GTK_WIDGET (self), "rule-setting");
  gtk_box_append (GTK_BOX (caption), GTK_WIDGET (self->label));
  gtk_box_append (GTK_BOX (caption), self->reset_button);
  gtk_box_append (GTK_BOX (self), caption);
}

GtkWidget *
mt_rule_setting_field_new (MtWindowState *window_state, const MtRuleSetting *setting,
                           GtkLabel *error_label)
{
  static GtkWidget *(*const makers[MT_RULE_SETTING_AS_GROUP + 1]) (MtRuleSettingField *) = {
    [MT_RULE_SETTING_AS_SWITCH] = switch_new,
    [MT_RULE_SETTING_AS_NUMBER] = spin_new,
    [MT_RULE_SETTING_AS_CHOICE] = menu_button_new,
    [MT_RULE_SETTING_AS_TEXT] = entry_new,
  };
  MtRuleSettingField *self =
      g_object_new (MT_TYPE_RULE_SETTING_FIELD, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->window_state = window_state;
  self->setting = *setting;
  self->error_label = error_label;
  if (makers[mt_rule_setting_get_form (setting)] != NULL)
    {
      self->control = makers[mt_rule_setting_get_form (setting)](self);

      gtk_box_append (GTK_BOX (self), self->control);
    }

  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}
