#include "app/sheet/mt-trait-editor.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/widgets/mt-spin.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "campaign/values/mt-traits.h"
#include "commands/sheet/mt-extra-traits.h"
#include "commands/sheet/mt-sheet-commands.h"

struct _MtTraitEditor
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  const char *id;
  int shown; /* the base value */
  GtkSpinButton *spin;
  GtkWidget *derive_button; /* or NULL */
};

G_DEFINE_FINAL_TYPE (MtTraitEditor, mt_trait_editor, GTK_TYPE_BOX)

static const MtTrait *
get_trait (MtTraitEditor *self)
{
  const MtCharacter *character = mt_window_state_get_character (self->window_state);

  return character != NULL ? mt_traits_find (mt_window_state_get_campaign (self->window_state),
                                             character, self->id)
                           : NULL;
}

static void
refresh (MtTraitEditor *self)
{
  const MtCharacter *character = mt_window_state_get_character (self->window_state);
  const MtTrait *trait = get_trait (self);

  if (trait == NULL)
    return;

  self->shown =
      mt_trait_get_base (mt_window_state_get_campaign (self->window_state), character, trait);
  if (gtk_spin_button_get_value_as_int (self->spin) != self->shown)
    gtk_spin_button_set_value (self->spin, self->shown);
  if (self->derive_button != NULL)
    gtk_widget_set_visible (self->derive_button, mt_trait_is_overridden (character, trait));
}

static void
assign (MtTraitEditor *self, int value)
{
  MtChange *change = mt_window_state_begin (self->window_state);

  mt_command_set_traits (change, mt_window_state_get_selected (self->window_state),
                         &(MtAssignment){ self->id, value }, 1);
  if (!mt_window_state_commit (self->window_state, change, NULL))
    refresh (self);
}

static void
take_value (MtTraitEditor *self)
{
  const int value = gtk_spin_button_get_value_as_int (self->spin);

  if (value != self->shown)
    {
      self->shown = value;
      assign (self, value);
    }
}

static void
derive (MtTraitEditor *self)
{
  assign (self, MT_DERIVED);
}

static void
remove_trait (MtTraitEditor *self)
{
  MtWindowState *window_state = self->window_state;
  MtChange *change = mt_window_state_begin (window_state);

  mt_command_remove_trait (change, mt_window_state_get_selected (window_state), self->id);
  mt_window_state_commit (window_state, change, NULL);
}

static GtkWidget *
append_button (MtTraitEditor *self, const char *icon, char *name, GCallback clicked)
{
  GtkWidget *button = mt_icon_button_new (icon, name);

  g_free (name);
  g_signal_connect_swapped (button, "clicked", clicked, self);
  gtk_box_append (GTK_BOX (self), button);
  return button;
}

static void
mt_trait_editor_class_init (MtTraitEditorClass *klass)
{
}

static void
mt_trait_editor_init (MtTraitEditor *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "trait-editor");
}

GtkWidget *
mt_trait_editor_new (MtWindowState *window_state, const MtTrait *trait)
{
  MtTraitEditor *self = g_object_new (MT_TYPE_TRAIT_EDITOR, "hexpand", FALSE, NULL);
  GtkWidget *name = mt_wrapped_label_new (trait->label, NULL);

  self->window_state = window_state;
  self->id = trait->id;
  gtk_widget_set_hexpand (name, TRUE);
  gtk_box_append (GTK_BOX (self), name);

  if (trait->formula != NULL)
    self->derive_button =
        append_button (self, "edit-undo-symbolic",
                       g_strdup_printf (_ ("Derive %s Again"), trait->label), G_CALLBACK (derive));
  else if (trait->home != NULL)
    append_button (self, "user-trash-symbolic", g_strdup_printf (_ ("Remove %s"), trait->label),
                   G_CALLBACK (remove_trait));

  self->spin =
      GTK_SPIN_BUTTON (mt_spin_new (trait->label, trait->minimum, trait->ceiling, trait->minimum));
  g_object_set (self->spin, "width-chars", (int) log10 (trait->ceiling) + 1, "max-width-chars", 1,
                "xalign", 0.5, NULL);
  mt_spin_ignore_wheel (GTK_WIDGET (self->spin));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->spin));

  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  mt_spin_tie (self->spin, window_state);
  g_signal_connect_swapped (self->spin, "value-changed", G_CALLBACK (take_value), self);
  return GTK_WIDGET (self);
}
