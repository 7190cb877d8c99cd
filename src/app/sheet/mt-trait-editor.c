#include "app/sheet/mt-trait-editor.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/sheet/mt-addition-menus.h"
#include "app/widgets/mt-pips.h"
#include "app/widgets/mt-spin.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "campaign/values/mt-traits.h"
#include "commands/sheet/mt-sheet-commands.h"

#define DOT_SIZE 12
#define USUAL_DOTS 5
#define MOST_DOTS 10

struct _MtTraitEditor
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  const char *id;
  int shown; /* the base value */
  GtkSpinButton *spin;
  MtPips *pips; /* this and the next may be NULL */
  GtkWidget *derive_button;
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
  if (self->pips != NULL)
    mt_pips_show_rating (
        self->pips, self->shown, self->shown,
        MIN (trait->ceiling, trait->fallback > USUAL_DOTS ? MOST_DOTS : USUAL_DOTS));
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

/* As on paper, a click on the third dot fills three. A click on the last full one rubs it out. */
static void
click_dot (MtTraitEditor *self, int presses, double x)
{
  const int wanted = mt_pips_get_place_at (self->pips, x) + 1;

  gtk_spin_button_set_value (self->spin, wanted == self->shown ? wanted - 1 : wanted);
}

/* The dots take the place of the spin button's plus and minus. */
static void
add_dots (MtTraitEditor *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->pips = MT_PIPS (mt_pips_new_decorative (DOT_SIZE));
  g_object_set (self->pips, "valign", GTK_ALIGN_FILL, NULL);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->pips), "pointer");
  g_signal_connect_swapped (click, "released", G_CALLBACK (click_dot), self);
  gtk_widget_add_controller (GTK_WIDGET (self->pips), GTK_EVENT_CONTROLLER (click));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->pips));
  for (GtkWidget *part = gtk_widget_get_first_child (GTK_WIDGET (self->spin)); part != NULL;
       part = gtk_widget_get_next_sibling (part))
    gtk_widget_set_visible (part, !GTK_IS_BUTTON (part));
}

static void
add_derive_button (MtTraitEditor *self, const MtTrait *trait)
{
  g_autofree char *name = g_strdup_printf (_ ("Derive %s Again"), trait->label);

  self->derive_button = mt_icon_button_new ("edit-undo-symbolic", name);
  g_signal_connect_swapped (self->derive_button, "clicked", G_CALLBACK (derive), self);
  gtk_box_append (GTK_BOX (self), self->derive_button);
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
    add_derive_button (self, trait);
  else if (trait->home != NULL)
    gtk_box_append (GTK_BOX (self), mt_extra_trait_menu_button_new (trait));

  self->spin =
      GTK_SPIN_BUTTON (mt_spin_new (trait->label, trait->minimum, trait->ceiling, trait->minimum));
  g_object_set (self->spin, "width-chars", (int) log10 (trait->ceiling) + 1, "max-width-chars", 1,
                "xalign", 0.5, NULL);
  mt_spin_ignore_wheel (GTK_WIDGET (self->spin));
  if (trait->group != NULL && trait->formula == NULL
      && (trait->group->style == MT_STYLE_DOTS || trait->group->style == MT_STYLE_RANK))
    add_dots (self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->spin));

  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  mt_spin_tie (self->spin, window_state);
  g_signal_connect_swapped (self->spin, "value-changed", G_CALLBACK (take_value), self);
  return GTK_WIDGET (self);
}
