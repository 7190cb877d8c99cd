#include "app/sheet/mt-trait-adder.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-widgets.h"
#include "play/mt-extra-traits.h"

struct _MtTraitAdder
{
  AdwBin parent_instance;

  MtDesk *desk;
  const MtTraitGroup *group;

  GtkWidget *button;
  GtkEditable *name_entry;
  GtkCheckButton *everyone_check;
  GtkLabel *error_label;
};

G_DEFINE_FINAL_TYPE (MtTraitAdder, mt_trait_adder, ADW_TYPE_BIN)

static void
add_trait (MtTraitAdder *self)
{
  /* A new trait rebuilds the sheet, and this with it. */
  g_autoptr (MtTraitAdder) held = g_object_ref (self);
  g_autoptr (GError) error = NULL;
  const int owner = gtk_check_button_get_active (self->everyone_check)
                        ? MT_NOBODY
                        : mt_desk_get_selected (self->desk);
  MtChange *change = mt_desk_begin (self->desk);

  if (mt_command_add_trait (change, owner, gtk_editable_get_text (self->name_entry),
                            self->group->id))
    {
      gtk_menu_button_popdown (GTK_MENU_BUTTON (self->button));
      mt_desk_commit (self->desk, change, NULL);
    }
  else if (!mt_desk_commit (self->desk, change, &error))
    mt_widget_show_error (self->error_label, self->name_entry, error);
}

static void
clear_error (MtTraitAdder *self)
{
  mt_widget_show_error (self->error_label, self->name_entry, NULL);
}

static void
mt_trait_adder_class_init (MtTraitAdderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/mt-trait-adder.ui");
  gtk_widget_class_bind_template_child (widget_class, MtTraitAdder, button);
  gtk_widget_class_bind_template_child (widget_class, MtTraitAdder, name_entry);
  gtk_widget_class_bind_template_child (widget_class, MtTraitAdder, everyone_check);
  gtk_widget_class_bind_template_child (widget_class, MtTraitAdder, error_label);
  gtk_widget_class_bind_template_callback (widget_class, add_trait);
  gtk_widget_class_bind_template_callback (widget_class, clear_error);
}

static void
mt_trait_adder_init (MtTraitAdder *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mt_trait_adder_new (MtDesk *desk, const MtTraitGroup *group)
{
  MtTraitAdder *self = g_object_new (MT_TYPE_TRAIT_ADDER, NULL);
  g_autofree char *description = g_strdup_printf (_ ("Add a trait to %s"), group->label);

  self->desk = desk;
  self->group = group;
  mt_widget_describe (self->button, description);
  mt_widget_set_tooltip (self->button, description);
  return GTK_WIDGET (self);
}
