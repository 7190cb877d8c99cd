#include "app/entries/mt-giving-terms.h"

#include <glib/gi18n.h>

#include "app/roster/mt-character-picker.h"
#include "app/widgets/mt-spin.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "campaign/values/mt-entry-text.h"

#define UNTIL_REMOVED ""
#define OTHERS_HEIGHT 140

struct _MtGivingTerms
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  GSimpleAction *unit_action; /* its state is the chosen id */
  MtCharacterPicker *others;  /* made when it is asked for */

  GtkBox *unit_box;
  GtkSpinButton *length_spin;
  GtkLabel *length_label;
  GtkToggleButton *others_button;
};

G_DEFINE_FINAL_TYPE (MtGivingTerms, mt_giving_terms, GTK_TYPE_BOX)

static const MtUnit *
get_unit (MtGivingTerms *self)
{
  g_autoptr (GVariant) id = g_action_get_state (G_ACTION (self->unit_action));

  return mt_named_find (mt_window_state_get_campaign (self->window_state)->game->units,
                        g_intern_string (g_variant_get_string (id, NULL)));
}

static void
refresh (MtGivingTerms *self)
{
  const MtUnit *unit = get_unit (self);
  g_autofree char *length =
      mt_entry_describe_length (unit, gtk_spin_button_get_value_as_int (self->length_spin));

  mt_label_set_text (self->length_label, length);
  gtk_widget_set_visible (GTK_WIDGET (self->length_spin), unit != NULL && unit->left != NULL);
}

static void
offer_others (MtGivingTerms *self)
{
  if (self->others == NULL)
    {
      self->others = mt_character_picker_new (
          self->window_state, mt_window_state_get_selected (self->window_state), OTHERS_HEIGHT);
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->others));
    }
  gtk_widget_set_visible (GTK_WIDGET (self->others),
                          gtk_toggle_button_get_active (self->others_button));
}

gboolean
mt_giving_terms_read_length (MtGivingTerms *self, MtEntryLength *length, GError **error)
{
  const MtUnit *unit = get_unit (self);
  gboolean is_valid = TRUE;

  *length = (MtEntryLength){ unit != NULL ? unit->id : NULL, 1 };
  if (gtk_widget_get_visible (GTK_WIDGET (self->length_spin)))
    is_valid = mt_spin_read (self->length_spin, &length->count, error);
  mt_widget_set_class (self->length_spin, "error", !is_valid);
  return is_valid;
}

GArray *
mt_giving_terms_list_recipients (MtGivingTerms *self)
{
  const int selected = mt_window_state_get_selected (self->window_state);
  GArray *ids = gtk_toggle_button_get_active (self->others_button)
                    ? mt_character_picker_list (self->others)
                    : g_array_new (FALSE, FALSE, sizeof (int));

  return g_array_prepend_val (ids, selected);
}

/* The first of @ids is the selected character. */
static void
tick_others (MtGivingTerms *self, const GArray *ids)
{
  gtk_toggle_button_set_active (self->others_button, FALSE);
  if (self->others != NULL)
    gtk_box_remove (GTK_BOX (self), GTK_WIDGET (g_steal_pointer (&self->others)));
  if (ids->len <= 1)
    return;

  self->others =
      mt_character_picker_new (self->window_state, g_array_index (ids, int, 0), OTHERS_HEIGHT);
  for (guint i = 1; i < ids->len; i++)
    mt_character_picker_tick (self->others, g_array_index (ids, int, i));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->others));
  gtk_toggle_button_set_active (self->others_button, TRUE);
}

void
mt_giving_terms_copy (MtGivingTerms *self, MtGivingTerms *other)
{
  g_autoptr (GVariant) unit = g_action_get_state (G_ACTION (other->unit_action));
  g_autoptr (GArray) ids = mt_giving_terms_list_recipients (other);

  g_simple_action_set_state (self->unit_action, unit);
  gtk_spin_button_set_value (self->length_spin, gtk_spin_button_get_value (other->length_spin));
  tick_others (self, ids);
}

void
mt_giving_terms_hide_others (MtGivingTerms *self)
{
  gtk_toggle_button_set_active (self->others_button, FALSE);
  gtk_widget_hide (GTK_WIDGET (self->others_button));
}

static void
mt_giving_terms_class_init (MtGivingTermsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/entries/mt-giving-terms.ui");
  gtk_widget_class_bind_template_child (widget_class, MtGivingTerms, unit_box);
  gtk_widget_class_bind_template_child (widget_class, MtGivingTerms, length_spin);
  gtk_widget_class_bind_template_child (widget_class, MtGivingTerms, length_label);
  gtk_widget_class_bind_template_child (widget_class, MtGivingTerms, others_button);
  gtk_widget_class_bind_template_callback (widget_class, offer_others);
}

static void
mt_giving_terms_init (MtGivingTerms *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mt_widget_name (self->length_spin, _ ("Length"));
  mt_spin_keep_text (self->length_spin);
}

MtGivingTerms *
mt_giving_terms_new (MtWindowState *window_state, MtEntryLength length)
{
  MtGivingTerms *self = g_object_new (MT_TYPE_GIVING_TERMS, NULL);
  g_autoptr (GArray) selection = mt_window_state_list_selection (window_state);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) unit_action = g_simple_action_new_stateful (
      "unit", G_VARIANT_TYPE_STRING,
      g_variant_new_string (length.unit != NULL ? length.unit : UNTIL_REMOVED));

  self->window_state = window_state;
  self->unit_action = unit_action;
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (unit_action));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "terms", G_ACTION_GROUP (actions));
  MT_EACH (const MtUnit, unit, mt_window_state_get_campaign (window_state)->game->units)
    mt_box_append_choice (self->unit_box, unit->label, "terms.unit", unit->id);
  mt_box_append_choice (self->unit_box, _ ("No End"), "terms.unit", UNTIL_REMOVED);

  gtk_spin_button_set_value (self->length_spin, length.count);
  g_signal_connect_object (unit_action, "notify::state", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->length_spin, "value-changed", G_CALLBACK (refresh), self);
  tick_others (self, selection);
  refresh (self);
  return self;
}
