#include "app/sheet/mt-gain-popover.h"

#include "app/widgets/mt-focus.h"
#include "app/widgets/mt-gate-note.h"
#include "app/widgets/mt-popover.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "commands/sheet/mt-gain-command.h"
#include "workspace/views/mt-gain-option.h"

typedef struct
{
  MtWindowState *window_state;
  const MtGain *gain;
  GtkWidget *button;
  GtkWidget *note;
} Choice;

static gboolean
is_allowed_for (const Choice *choice, const MtCampaign *campaign, int id)
{
  const MtCharacter *character = mt_campaign_get_character (campaign, id);
  g_autoptr (MtGainOption) option =
      character != NULL ? mt_gain_option_new (campaign, character, choice->gain) : NULL;

  return option != NULL && option->is_allowed;
}

/* The first of the selected characters who can take the gain, or else the very first. */
static const MtCharacter *
find_taker (const Choice *choice)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (choice->window_state);
  g_autoptr (GArray) ids = mt_window_state_list_selection (choice->window_state);

  MT_EACH_IN_ARRAY (const int, id, ids)
    if (is_allowed_for (choice, campaign, *id))
      return mt_campaign_get_character (campaign, *id);
  return mt_window_state_get_character (choice->window_state);
}

static void
give_gain (const Choice *choice, gboolean overrule)
{
  MtChange *change = mt_window_state_begin (choice->window_state);
  g_autoptr (GArray) ids = mt_window_state_list_selection (choice->window_state);

  change->overrule = overrule;
  /* Among several, those who cannot take it are passed over. */
  MT_EACH_IN_ARRAY (const int, id, ids)
    if (ids->len == 1 || (overrule && id == &g_array_index (ids, int, 0))
        || is_allowed_for (choice, change->campaign, *id))
      mt_command_gain (change, *id, choice->gain->id);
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
show_choice (const Choice *choice)
{
  g_autoptr (MtGainOption) option = mt_gain_option_new (
      mt_window_state_get_campaign (choice->window_state), find_taker (choice), choice->gain);
  const MtGateText text = { .text = option->note,
                            .warns = !option->is_allowed,
                            .way_out = option->way_out,
                            .can_overrule = option->can_overrule };

  /* GTK would pass the focus on to the way out, which Enter would then take. */
  if (!option->is_allowed && gtk_widget_is_focus (choice->button))
    mt_focus_park (gtk_widget_get_parent (choice->button));
  gtk_widget_set_sensitive (choice->button, option->is_allowed);
  mt_gate_note_show (MT_GATE_NOTE (choice->note), &text);
  mt_widget_describe (choice->button, text.text);
}

static void
show_choices (GtkPopover *popover)
{
  const GPtrArray *choices = g_object_get_data (G_OBJECT (popover), "mt-choices");

  MT_EACH (const Choice, choice, choices)
    show_choice (choice);
}

static Choice *
add_choice (GtkGrid *grid, int row, MtWindowState *window_state, const MtGain *gain)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", gain->label, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *note = mt_gate_note_new ();
  Choice *choice = g_memdup2 (&(Choice){ window_state, gain, button, note }, sizeof (Choice));

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (give_gain_if_allowed), choice);
  g_signal_connect_swapped (note, "overrule", G_CALLBACK (give_gain_anyway), choice);
  gtk_grid_attach (grid, button, 0, row, 1, 1);
  gtk_grid_attach (grid, note, 1, row, 1, 1);
  return choice;
}

GtkWidget *
mt_gain_popover_new (MtWindowState *window_state, const MtPointPool *pool)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", grid, NULL);
  GPtrArray *choices = g_ptr_array_new_with_free_func (g_free);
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
      g_ptr_array_add (choices, add_choice (GTK_GRID (grid), row++, window_state, gain));
  g_object_set_data_full (G_OBJECT (popover), "mt-choices", choices,
                          (GDestroyNotify) g_ptr_array_unref);
  mt_popover_follow (GTK_POPOVER (popover), window_state, show_choices);
  return popover;
}
