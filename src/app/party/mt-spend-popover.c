#include "app/party/mt-spend-popover.h"

#include "app/roll/mt-spend-row.h"

#define WIDTH 330

GtkWidget *
mt_spend_popover_new (MtWindowState *window_state)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 4, "width-request", WIDTH, NULL);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", box, NULL);
  g_autoptr (MtRollPreview) preview = mt_roll_preview_new (
      mt_window_state_get_campaign (window_state), mt_window_state_get_character (window_state),
      mt_window_state_get_draft (window_state));

  gtk_widget_add_css_class (box, "popover-form");
  mt_spend_rows_show (GTK_BOX (box), window_state, preview->options);
  /* A toggle changes only the draft, which the roll pane goes on to show. */
  g_signal_connect_object (window_state, "draft-changed", G_CALLBACK (gtk_popover_popdown), popover,
                           G_CONNECT_SWAPPED);
  return popover;
}
