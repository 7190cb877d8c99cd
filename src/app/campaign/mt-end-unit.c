#include "app/campaign/mt-end-unit.h"

#include <glib/gi18n.h>

#include "app/campaign/mt-recap-dialog.h"
#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "commands/sheet/mt-gains.h"
#include "commands/time/mt-clock.h"
#include "commands/time/mt-end-unit-command.h"
#include "workspace/views/mt-gain-option.h"

typedef struct
{
  int character;
  GtkCheckButton *check;
} Candidate;

typedef struct
{
  gpointer parent;
  MtWindowState *window_state;
  const MtUnit *unit;
  const MtGain *gain;
  GtkWindow *dialog;
  GArray *candidates;
} Ending;

static void
ending_free (gpointer data)
{
  Ending *ending = data;

  g_array_unref (ending->candidates);
  g_free (ending);
}

static void
end_unit_and_show_recap (gpointer parent, MtWindowState *window_state, const MtUnit *unit,
                         const GArray *recipients)
{
  MtChange *change = mt_window_state_begin (window_state);
  const MtGame *game = change->campaign->game;

  mt_command_end_unit_with_gain (change, unit, recipients);
  if (mt_window_state_commit (window_state, change, NULL) && mt_clock_ends_session (game, unit))
    mt_recap_dialog_present (parent, window_state, TRUE);
}

static void
confirm_recipients (const Ending *ending)
{
  g_autoptr (GArray) recipients = g_array_new (FALSE, FALSE, sizeof (int));

  MT_EACH_IN_ARRAY (const Candidate, candidate, ending->candidates)
    if (gtk_check_button_get_active (candidate->check))
      g_array_append_val (recipients, candidate->character);
  end_unit_and_show_recap (ending->parent, ending->window_state, ending->unit, recipients);
  gtk_window_destroy (ending->dialog);
}

static GtkWidget *
add_candidate (Ending *ending, const MtGainOption *option)
{
  const MtCharacter *character = option->character;
  GtkWidget *row = mt_action_row_new (character->name, option->note);
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "sensitive",
                                   option->is_allowed, NULL);

  g_object_set (row, "title-lines", 1, "subtitle-lines", 1, NULL);
  mt_widget_name (check, character->name);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), check);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), check);
  g_array_append_vals (ending->candidates, &(Candidate){ character->id, GTK_CHECK_BUTTON (check) },
                       1);
  return row;
}

static void
ask_for_recipients (Ending *ending, const GPtrArray *options)
{
  g_autofree char *question =
      g_strdup_printf (_ ("%s: who gets the point? Tick any, or none."), ending->gain->label);
  GtkWidget *page = mt_dialog_new_page ();
  GtkWidget *list = mt_dialog_new_list ();

  MT_EACH (const MtGainOption, option, options)
    gtk_list_box_append (GTK_LIST_BOX (list), add_candidate (ending, option));

  gtk_box_append (GTK_BOX (page), mt_wrapped_label_new (question, "heading"));
  gtk_box_append (GTK_BOX (page), mt_wrapped_label_new (ending->gain->hint, "dim-label"));
  gtk_box_append (GTK_BOX (page), mt_dialog_scroll (list));

  ending->dialog = mt_dialog_new (ending->parent, MT_SCOPE_GAME, ending->gain->label, page);
  g_object_set_data_full (G_OBJECT (ending->dialog), "mt-ending", ending, ending_free);
  g_signal_connect_swapped (mt_dialog_add_confirm (ending->dialog, ending->unit->next), "clicked",
                            G_CALLBACK (confirm_recipients), ending);
  gtk_window_present (ending->dialog);
}

void
mt_end_unit (gpointer parent, MtWindowState *window_state, const MtUnit *unit)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (window_state);
  g_autoptr (GPtrArray) options = mt_gain_options_list_for_unit_end (campaign, unit);
  Ending *ending = NULL;

  if (options->len == 0)
    {
      end_unit_and_show_recap (parent, window_state, unit, NULL);
      return;
    }

  ending = g_new (Ending, 1);
  *ending = (Ending){ .parent = parent,
                      .window_state = window_state,
                      .unit = unit,
                      .gain = mt_gains_find_offered (campaign->game, unit),
                      .candidates = g_array_new (FALSE, FALSE, sizeof (Candidate)) };
  ask_for_recipients (ending, options);
}
