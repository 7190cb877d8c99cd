#include "app/widgets/mt-gate-note.h"

#include "app/widgets/mt-widgets.h"
#include "app/widgets/mt-wrap-box.h"

struct _MtGateNote
{
  GtkBox parent_instance;

  const MtUnit *way_out;

  GtkLabel *text_label;
  GtkLabel *odds_label;
  GtkWidget *links;
  GtkButton *clock_button;
  GtkWidget *new_roll_button;
  GtkWidget *overrule_button;
};

G_DEFINE_FINAL_TYPE (MtGateNote, mt_gate_note, GTK_TYPE_BOX)

static guint overrule_signal;
static guint new_roll_signal;

static void
move_clock (MtGateNote *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.end-unit", "s", self->way_out->id);
}

static void
start_new_roll (MtGateNote *self)
{
  g_signal_emit (self, new_roll_signal, 0);
}

static void
overrule (MtGateNote *self)
{
  g_signal_emit (self, overrule_signal, 0);
}

void
mt_gate_note_show (MtGateNote *self, const MtGateText *text)
{
  mt_label_show (self->text_label, text->text);
  mt_widget_set_class (self->text_label, "warning", text->warns);
  mt_widget_set_class (self->text_label, "dim-label", !text->warns);
  mt_label_set_markup (self->odds_label, text->odds != NULL ? text->odds : "");
  gtk_widget_set_visible (GTK_WIDGET (self->odds_label), text->odds != NULL);

  if (text->way_out != NULL && text->way_out != self->way_out)
    gtk_button_set_label (self->clock_button, text->way_out->next);
  self->way_out = text->way_out;
  gtk_widget_set_visible (GTK_WIDGET (self->clock_button), text->way_out != NULL);
  gtk_widget_set_visible (self->overrule_button, text->can_overrule);
  gtk_widget_set_visible (self->new_roll_button, text->offers_new_roll);
  gtk_widget_set_visible (self->links,
                          text->way_out != NULL || text->can_overrule || text->offers_new_roll);
}

static void
mt_gate_note_class_init (MtGateNoteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  overrule_signal = g_signal_new ("overrule", MT_TYPE_GATE_NOTE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  new_roll_signal = g_signal_new ("new-roll", MT_TYPE_GATE_NOTE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);

  g_type_ensure (MT_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/widgets/mt-gate-note.ui");
  gtk_widget_class_bind_template_child (widget_class, MtGateNote, text_label);
  gtk_widget_class_bind_template_child (widget_class, MtGateNote, odds_label);
  gtk_widget_class_bind_template_child (widget_class, MtGateNote, links);
  gtk_widget_class_bind_template_child (widget_class, MtGateNote, clock_button);
  gtk_widget_class_bind_template_child (widget_class, MtGateNote, overrule_button);
  gtk_widget_class_bind_template_child (widget_class, MtGateNote, new_roll_button);
  gtk_widget_class_bind_template_callback (widget_class, move_clock);
  gtk_widget_class_bind_template_callback (widget_class, start_new_roll);
  gtk_widget_class_bind_template_callback (widget_class, overrule);
}

static void
mt_gate_note_init (MtGateNote *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mt_label_keep_left_to_right (self->odds_label);
}

GtkWidget *
mt_gate_note_new (void)
{
  return g_object_new (MT_TYPE_GATE_NOTE, NULL);
}
