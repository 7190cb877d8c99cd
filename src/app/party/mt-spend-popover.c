#include "app/party/mt-spend-popover.h"

#include "app/roll/mt-spend-row.h"

#define WIDTH 330

GtkWidget *
mt_spend_popover_new (MtDesk *desk)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 4, "width-request", WIDTH, NULL);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", box, NULL);
  g_autoptr (MtOutlook) outlook = mt_outlook_new (
      mt_desk_get_campaign (desk), mt_desk_get_character (desk), mt_desk_get_draft (desk));

  gtk_widget_add_css_class (box, "popover-form");
  mt_spend_rows_show (GTK_BOX (box), desk, outlook->offers);
  /* A toggle changes only the draft, which the roll pane goes on to show. */
  g_signal_connect_object (desk, "draft-changed", G_CALLBACK (gtk_popover_popdown), popover,
                           G_CONNECT_SWAPPED);
  return popover;
}
