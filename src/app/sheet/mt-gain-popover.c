#include "app/sheet/mt-gain-popover.h"

#include "app/widgets/mt-gate-note.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "commands/sheet/mt-gain-command.h"
#include "workspace/views/mt-gain-option.h"

typedef struct
{
  MtWindowState *window_state;
  const MtGain *gain;
} Choice;

static void
give_gain (const Choice *choice, gboolean overrule)
{
  MtChange *change = mt_window_state_begin (choice->window_state);

  change->overrule = overrule;
  mt_command_gain (change, mt_window_state_get_selected (choice->window_state), choice->gain->id);
  mt_window_state_commit (choice->window_state, change, NULL);
}

static void
give_gain_if_allowed (const Choice *choice)
{
  give_gain (choice, FALSE);
}

static void
give_gain_anyway (const Choice *choice)
{
  give_gain (choice, TRUE);
}

static void
add_gain (GtkGrid *grid, int row, MtWindowState *window_state, const MtGain *gain)
{
  g_autoptr (MtGainOption) option =
      mt_gain_option_new (mt_window_state_get_campaign (window_state),
                          mt_window_state_get_character (window_state), gain);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", gain->label, "sensitive",
                                    option->is_allowed, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *note = mt_gate_note_new ();
  const MtGateText text = { .text = option->note,
                            .warns = !option->is_allowed,
                            .way_out = option->way_out,
                            .can_overrule = option->can_overrule };
  Choice *choice = g_memdup2 (&(Choice){ window_state, gain }, sizeof (Choice));

  mt_gate_note_show (MT_GATE_NOTE (note), &text);
  mt_widget_describe (button, text.text);

  g_object_set_data_full (G_OBJECT (button), "mt-choice", choice, g_free);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (give_gain_if_allowed), choice);
  g_signal_connect_swapped (note, "overrule", G_CALLBACK (give_gain_anyway), choice);
  gtk_grid_attach (grid, button, 0, row, 1, 1);
  gtk_grid_attach (grid, note, 1, row, 1, 1);
}

GtkWidget *
mt_gain_popover_new (MtWindowState *window_state, const MtPointPool *pool)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", grid, NULL);
  int row = 0;

  gtk_widget_add_css_class (grid, "popover-form");
  /* When opened by a shortcut and not from a pool's card, the popover has to name the character. */
  if (pool == NULL)
    gtk_grid_attach (GTK_GRID (grid),
                     g_object_new (GTK_TYPE_LABEL, "label",
                                   mt_window_state_get_character (window_state)->name, "xalign",
                                   0.0, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 30,
                                   "css-classes", (const char *[]){ "heading", NULL }, NULL),
                     0, row++, 2, 1);
  MT_EACH (const MtGain, gain, mt_window_state_get_campaign (window_state)->game->gains)
    if (pool == NULL || gain->pool == pool)
      add_gain (GTK_GRID (grid), row++, window_state, gain);
  g_signal_connect_object (window_state, "changed", G_CALLBACK (gtk_popover_popdown), popover,
                           G_CONNECT_SWAPPED);
  return popover;
}
