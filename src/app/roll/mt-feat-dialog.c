#include "app/roll/mt-feat-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-widgets.h"
#include "campaign/values/mt-points.h"

typedef struct
{
  MtWindowState *window_state;
  MtSpendRequest request;
  gboolean overrule;
  const char *const *suggestions;
  GtkWindow *dialog;
  GtkWidget *entry;
  GtkWidget *error_label;
} Feat;

static void
confirm (Feat *feat)
{
  g_autoptr (GError) error = NULL;
  MtChange *change = mt_window_state_begin (feat->window_state);

  feat->request.note = gtk_editable_get_text (GTK_EDITABLE (feat->entry));
  change->overrule = feat->overrule;
  mt_command_spend (change, &feat->request);
  if (mt_window_state_commit (feat->window_state, change, &error))
    gtk_window_destroy (feat->dialog);
  else
    mt_widget_show_error (GTK_LABEL (feat->error_label), feat->entry, error);
}

static void
take_suggestion (const Feat *feat, GtkListBoxRow *row)
{
  gtk_editable_set_text (GTK_EDITABLE (feat->entry),
                         feat->suggestions[gtk_list_box_row_get_index (row)]);
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (feat->entry));
  gtk_editable_set_position (GTK_EDITABLE (feat->entry), -1);
}

static GtkWidget *
suggestions_new (Feat *feat)
{
  GtkWidget *list = mt_dialog_new_list ();

  for (const char *const *text = feat->suggestions; *text != NULL; text++)
    {
      gtk_list_box_append (GTK_LIST_BOX (list), mt_wrapped_label_new (*text, "suggestion"));
      mt_widget_name (gtk_widget_get_last_child (list), *text);
    }
  mt_widget_name (list, _ ("Suggestions"));
  g_signal_connect_swapped (list, "row-activated", G_CALLBACK (take_suggestion), feat);
  return list;
}

void
mt_feat_dialog_present (gpointer parent, MtWindowState *window_state, const MtSpendOption *option,
                        gboolean overrule)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (window_state);
  const MtCharacter *character = mt_campaign_get_character (campaign, option->character);
  const MtSpend *spend = option->spend;
  g_autofree char *question =
      /* Translators: as in “It costs Ann 5 Willpower.” */
      g_strdup_printf (_ ("Does the game master allow it? It costs %s %d %s."), character->name,
                       option->cost, mt_points_get (campaign, character, spend->pool).label);
  GtkWidget *page = mt_dialog_new_page ();
  Feat *feat = g_new (Feat, 1);

  *feat = (Feat){
    .window_state = window_state,
    .request = { .character = option->character,
                 .choice = { spend->id, spend->any_cost ? option->cost : 0 },
                 .feature = option->feature,
                 .trait = option->trait,
                 .joins_paid = TRUE },
    .overrule = overrule,
    .suggestions = spend->suggestions,
    .dialog = mt_dialog_new (parent, MT_SCOPE_CHARACTER, spend->label, page),
    .entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("What happens?"),
                           "activates-default", TRUE, NULL),
    .error_label = mt_error_label_new (),
  };
  g_object_set_data_full (G_OBJECT (feat->dialog), "mt-feat", feat, g_free);
  g_signal_connect_swapped (mt_dialog_add_confirm (feat->dialog, _ ("Confirm")), "clicked",
                            G_CALLBACK (confirm), feat);
  mt_widget_name (feat->entry, _ ("What happens?"));

  gtk_box_append (GTK_BOX (page), mt_wrapped_label_new (question, "heading"));
  gtk_box_append (GTK_BOX (page), feat->entry);
  gtk_box_append (GTK_BOX (page), feat->error_label);
  if (feat->suggestions != NULL)
    gtk_box_append (GTK_BOX (page), suggestions_new (feat));
  gtk_window_set_focus (feat->dialog, feat->entry);
  gtk_window_present (feat->dialog);
}
