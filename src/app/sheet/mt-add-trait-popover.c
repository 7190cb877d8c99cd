#include "app/sheet/mt-add-trait-popover.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-widgets.h"
#include "commands/sheet/mt-trait-list.h"

#define FOR_ALL_KEY "traits-for-all"

struct _MtAddTraitPopover
{
  GtkPopover parent_instance;

  MtWindowState *window_state;
  const MtTraitGroup *group;

  GtkEditable *name_entry;
  GtkCheckButton *everyone_check;
  GtkLabel *error_label;
};

G_DEFINE_FINAL_TYPE (MtAddTraitPopover, mt_add_trait_popover, GTK_TYPE_POPOVER)

static void
add_trait (MtAddTraitPopover *self)
{
  g_autoptr (GError) error = NULL;
  const gboolean for_all = gtk_check_button_get_active (self->everyone_check);
  MtChange *change = mt_window_state_begin (self->window_state);

  mt_window_state_remember (self->window_state, FOR_ALL_KEY, for_all ? "yes" : "no");
  mt_command_add_trait_list (change, mt_window_state_get_selected (self->window_state),
                             gtk_editable_get_text (self->name_entry), self->group->id, for_all);
  if (mt_window_state_commit (self->window_state, change, &error))
    gtk_editable_set_text (self->name_entry, "");
  mt_widget_show_error (self->error_label, self->name_entry, error);
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->name_entry));
}

static void
clear_error (MtAddTraitPopover *self)
{
  mt_widget_show_error (self->error_label, self->name_entry, NULL);
}

static void
mt_add_trait_popover_class_init (MtAddTraitPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/sheet/mt-add-trait-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, MtAddTraitPopover, name_entry);
  gtk_widget_class_bind_template_child (widget_class, MtAddTraitPopover, everyone_check);
  gtk_widget_class_bind_template_child (widget_class, MtAddTraitPopover, error_label);
  gtk_widget_class_bind_template_callback (widget_class, add_trait);
  gtk_widget_class_bind_template_callback (widget_class, clear_error);
}

static void
mt_add_trait_popover_init (MtAddTraitPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkPopover *
mt_add_trait_popover_new (MtWindowState *window_state, const MtTraitGroup *group)
{
  MtAddTraitPopover *self = g_object_new (MT_TYPE_ADD_TRAIT_POPOVER, NULL);
  g_autofree char *for_all = mt_window_state_recall (window_state, FOR_ALL_KEY);

  self->window_state = window_state;
  self->group = group;
  gtk_check_button_set_active (self->everyone_check, g_strcmp0 (for_all, "yes") == 0);
  return GTK_POPOVER (self);
}
