#include "app/experience/mt-award-field.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-form.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-error.h"
#include "commands/sheet/mt-awards.h"

struct _MtAwardField
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  gboolean for_players;
  int session;

  GtkEditable *amount_entry;
  GtkEditable *note_entry;
  GtkLabel *error_label;
};

G_DEFINE_FINAL_TYPE (MtAwardField, mt_award_field, GTK_TYPE_BOX)

static gboolean
try_to_award (MtAwardField *self, gboolean beats, GError **error)
{
  MtAward award = { 0, beats, gtk_editable_get_text (self->note_entry), self->session };
  gboolean is_given = FALSE;
  MtChange *change = NULL;

  if (!mt_entry_read_number (self->amount_entry, -MT_MAX_AWARD, MT_MAX_AWARD, &award.amount,
                             &is_given, error))
    return FALSE;
  if (!is_given)
    return mt_fail (error, MT_ERROR_INPUT, _ ("Type how many to award."));

  change = mt_window_state_begin (self->window_state);
  if (self->for_players)
    mt_command_award_players (change, &award);
  else
    mt_command_award (change, mt_window_state_get_selected (self->window_state), &award);
  return mt_window_state_commit (self->window_state, change, error);
}

/* The fields are emptied, so that a second Enter awards nothing. */
static void
award (MtAwardField *self, gboolean beats)
{
  g_autoptr (GError) error = NULL;

  if (try_to_award (self, beats, &error))
    {
      gtk_editable_set_text (self->amount_entry, "");
      gtk_editable_set_text (self->note_entry, "");
    }
  mt_widget_show_error (self->error_label, NULL, error);
  gtk_widget_grab_focus (GTK_WIDGET (self->amount_entry));
}

static void
award_experience (MtAwardField *self)
{
  award (self, FALSE);
}

static void
award_beats (MtAwardField *self)
{
  award (self, TRUE);
}

static void
mt_award_field_class_init (MtAwardFieldClass *klass)
{
}

static void
mt_award_field_init (MtAwardField *self)
{
  self->amount_entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 7, "max-width-chars", 7,
                                     "placeholder-text", _ ("Amount"), NULL);
  self->note_entry = g_object_new (GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars", 8,
                                   "placeholder-text", _ ("What for (optional)"), NULL);
  self->error_label = GTK_LABEL (mt_error_label_new ());
  mt_widget_name (self->amount_entry, _ ("Amount"));
  mt_widget_name (self->note_entry, _ ("What for (optional)"));
}

/* Enter in a field presses the first button. */
static void
append_button (MtAwardField *self, GtkBox *line, const char *label, GCallback clicked)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  g_signal_connect_swapped (button, "clicked", clicked, self);
  if (gtk_widget_get_last_child (GTK_WIDGET (line)) == GTK_WIDGET (self->note_entry))
    {
      gtk_widget_add_css_class (button, "suggested-action");
      g_signal_connect_swapped (self->amount_entry, "activate", clicked, self);
      g_signal_connect_swapped (self->note_entry, "activate", clicked, self);
    }
  gtk_box_append (line, button);
}

static GtkWidget *
field_new (MtWindowState *window_state, const char *heading, gboolean for_players, int session)
{
  MtAwardField *self = g_object_new (MT_TYPE_AWARD_FIELD, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", 6, NULL);
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

  self->window_state = window_state;
  self->for_players = for_players;
  self->session = session;
  gtk_box_append (line, GTK_WIDGET (self->amount_entry));
  gtk_box_append (line, GTK_WIDGET (self->note_entry));
  if (mt_window_state_get_campaign (window_state)->game->experience.beats > 0)
    append_button (self, line, _ ("Give Beats"), G_CALLBACK (award_beats));
  append_button (self, line, _ ("Give Experience"), G_CALLBACK (award_experience));

  gtk_box_append (GTK_BOX (self), mt_label_new (heading, "heading"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (line));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->error_label));
  return GTK_WIDGET (self);
}

GtkWidget *
mt_award_field_new_for_selected (MtWindowState *window_state)
{
  return field_new (window_state, _ ("Award"), FALSE, 0);
}

GtkWidget *
mt_award_field_new_for_players (MtWindowState *window_state, int session)
{
  return field_new (window_state, _ ("Award to Every Player Character"), TRUE, session);
}
