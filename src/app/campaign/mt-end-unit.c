#include "app/campaign/mt-end-unit.h"

#include <glib/gi18n.h>

#include "app/campaign/mt-recap-dialog.h"
#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "commands/sheet/mt-gain-command.h"
#include "commands/sheet/mt-gains.h"
#include "commands/time/mt-clock.h"
#include "commands/time/mt-end-unit-command.h"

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
finish (const Ending *ending)
{
  MtChange *change = mt_window_state_begin (ending->window_state);
  const MtGame *game = change->campaign->game;

  MT_EACH_IN_ARRAY (const Candidate, candidate, ending->candidates)
    if (ending->gain != NULL && gtk_check_button_get_active (candidate->check))
      mt_command_gain (change, candidate->character, ending->gain->id);
  mt_command_end_unit (change, ending->unit->id);
  if (mt_window_state_commit (ending->window_state, change, NULL)
      && mt_clock_ends_session (game, ending->unit))
    mt_recap_dialog_present (ending->parent, ending->window_state, TRUE);
  if (ending->dialog != NULL)
    gtk_window_destroy (ending->dialog);
}

/* Why the character cannot get the point, or would not keep it; else NULL. */
static const char *
get_warning (const Ending *ending, const MtChange *trial)
{
  if (trial->error != NULL)
    return trial->error->message;
  MT_EACH (const MtEvent, event, trial->events)
    if (event->kind == MT_EVENT_GAINED_OVERFLOW
        && mt_clock_ends_session (trial->campaign->game, ending->unit))
      return _ ("Already at the maximum, so the point would be wasted.");
  return NULL;
}

static GtkWidget *
add_candidate (Ending *ending, const MtCampaign *campaign, const MtCharacter *character)
{
  g_autoptr (MtChange) trial = mt_change_new (campaign, NULL);
  const gboolean allowed = mt_command_gain (trial, character->id, ending->gain->id);
  GtkWidget *row = mt_action_row_new (character->name, get_warning (ending, trial));
  GtkWidget *check =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "sensitive", allowed, NULL);

  g_object_set (row, "title-lines", 1, "subtitle-lines", 1, NULL);
  mt_widget_name (check, character->name);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), check);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), check);
  g_array_append_vals (ending->candidates, &(Candidate){ character->id, GTK_CHECK_BUTTON (check) },
                       1);
  return row;
}

static void
ask (Ending *ending, GtkWidget *list)
{
  g_autofree char *question =
      g_strdup_printf (_ ("%s: who gets the point? Tick any, or none."), ending->gain->label);
  GtkWidget *page = mt_dialog_new_page ();

  gtk_box_append (GTK_BOX (page), mt_wrapped_label_new (question, "heading"));
  gtk_box_append (GTK_BOX (page), mt_wrapped_label_new (ending->gain->hint, "dim-label"));
  gtk_box_append (GTK_BOX (page), mt_dialog_scroll (list));

  ending->dialog = mt_dialog_new (ending->parent, MT_SCOPE_GAME, ending->gain->label, page);
  g_object_set_data_full (G_OBJECT (ending->dialog), "mt-ending", ending, ending_free);
  g_signal_connect_swapped (mt_dialog_add_confirm (ending->dialog, ending->unit->next), "clicked",
                            G_CALLBACK (finish), ending);
  gtk_window_present (ending->dialog);
}

void
mt_end_unit (gpointer parent, MtWindowState *window_state, const MtUnit *unit)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (window_state);
  g_autoptr (GtkWidget) list = g_object_ref_sink (mt_dialog_new_list ());
  Ending *ending = g_new (Ending, 1);

  *ending = (Ending){ parent, window_state,
                      unit,   mt_gains_find_offered (campaign->game, unit),
                      NULL,   g_array_new (FALSE, FALSE, sizeof (Candidate)) };
  MT_EACH (const MtCharacter, character, campaign->characters)
    if (ending->gain != NULL && !character->npc && !character->archived)
      gtk_list_box_append (GTK_LIST_BOX (list), add_candidate (ending, campaign, character));

  if (ending->gain != NULL && ending->candidates->len > 0)
    ask (ending, list);
  else
    {
      finish (ending);
      ending_free (ending);
    }
}
