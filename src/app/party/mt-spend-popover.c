#include "app/party/mt-spend-popover.h"

#include "app/roll/mt-spend-row.h"
#include "app/widgets/mt-popover.h"
#include "app/widgets/mt-widgets.h"

#define WIDTH 330

typedef struct
{
  MtWindowState *window_state;
  guint toggles_on; /* when the popover opened */
} Opening;

static void
show_spends (GtkPopover *popover)
{
  const Opening *opening = g_object_get_data (G_OBJECT (popover), "mt-opening");
  MtWindowState *window_state = opening->window_state;
  g_autoptr (MtRollPreview) preview = mt_roll_preview_new (
      mt_window_state_get_campaign (window_state), mt_window_state_get_character (window_state),
      mt_window_state_get_draft (window_state));

  mt_spend_rows_show (GTK_BOX (gtk_popover_get_child (popover)), window_state, preview->options);
}

/* A toggle changes only the draft, which the roll pane goes on to show. */
static void
follow_draft (GtkPopover *popover)
{
  const Opening *opening = g_object_get_data (G_OBJECT (popover), "mt-opening");

  if (mt_window_state_get_draft (opening->window_state)->spends->len != opening->toggles_on)
    gtk_popover_popdown (popover);
  else if (gtk_widget_get_visible (GTK_WIDGET (popover)))
    show_spends (popover);
}

GtkWidget *
mt_spend_popover_new (MtWindowState *window_state)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 4, "width-request", WIDTH, NULL);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", box, NULL);
  const Opening opening = { window_state, mt_window_state_get_draft (window_state)->spends->len };

  gtk_widget_add_css_class (box, "popover-form");
  g_object_set_data_full (G_OBJECT (popover), "mt-opening", g_memdup2 (&opening, sizeof opening),
                          g_free);
  mt_popover_follow (GTK_POPOVER (popover), window_state, show_spends);
  mt_widget_connect (popover, window_state, "draft-changed", G_CALLBACK (follow_draft));
  return popover;
}
