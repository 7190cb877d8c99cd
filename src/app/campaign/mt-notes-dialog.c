#include "app/campaign/mt-notes-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-live-text.h"
#include "app/widgets/mt-prose-view.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "commands/sheet/mt-campaign-commands.h"

#define HEIGHT 400

static const char *
get_notes (const MtCampaign *campaign, const MtTextPlace *place)
{
  return mt_texts_get (campaign->texts, MT_CAMPAIGN_NOTES);
}

static void
set_notes (MtChange *change, const MtTextPlace *place, const char *text)
{
  mt_command_set_campaign_notes (change, text);
}

void
mt_notes_dialog_present (gpointer parent, MtWindowState *window_state)
{
  static const MtTextAccess access = { get_notes, set_notes };
  GtkWidget *page = mt_dialog_new_page ();
  GtkWidget *view = g_object_new (MT_TYPE_PROSE_VIEW, NULL);
  GtkWidget *error_label = mt_error_label_new ();
  GtkWindow *dialog = mt_dialog_new (parent, MT_SCOPE_CAMPAIGN, _ ("Campaign Notes"), page);

  mt_widget_name (view, _ ("Campaign Notes"));
  mt_live_text_tie (view, GTK_LABEL (error_label), window_state, &access,
                    (MtTextPlace){ MT_NOBODY });
  gtk_box_append (GTK_BOX (page), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "min-content-height",
                                                HEIGHT, "vexpand", TRUE, "child", view, NULL));
  gtk_box_append (GTK_BOX (page), error_label);

  mt_window_state_flush_on_close (window_state, dialog);
  gtk_window_set_focus (dialog, view);
  gtk_window_present (dialog);
}
