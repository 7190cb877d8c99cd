#include "app/fight/mt-fight-dialog.h"

#include <glib/gi18n.h>

#include "app/roster/mt-character-picker.h"
#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-form.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "workspace/window/mt-lineup.h"

#define LIST_HEIGHT 280
#define MOST_AT_ONCE 30

struct _MtFightDialog
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  MtCharacterPicker *picker;
  MtCampaign *campaign; /* whose combatants were last ticked */

  GtkEditable *name_entry;
  GtkEditable *initiative_entry;
  GtkWidget *health_box;
  GtkLabel *health_label;
  GtkEditable *health_entry;
  GtkEditable *count_entry;
  GtkEditable *guard_entry; /* each of these three may be NULL */
  GtkEditable *attack_entry;
  GtkEditable *damage_entry;
  GtkLabel *error_label;
};

G_DEFINE_FINAL_TYPE (MtFightDialog, mt_fight_dialog, GTK_TYPE_BOX)

static gboolean
try_to_confirm (MtFightDialog *self, GError **error)
{
  g_autoptr (GArray) ticked = mt_character_picker_list (self->picker);
  MtLineup lineup = { .characters = ticked,
                      .throwaway.name = gtk_editable_get_text (self->name_entry) };
  MtThrowaway *throwaway = &lineup.throwaway;
  MtChange *change = NULL;

  if (!mt_entry_read_number (self->initiative_entry, -MT_MAX_INITIATIVE, MT_MAX_INITIATIVE,
                             &throwaway->initiative, &throwaway->has_initiative, error)
      || !mt_entry_read_number (self->health_entry, 1, MT_MAX_TRAIT_VALUE, &throwaway->health, NULL,
                                error)
      || !mt_entry_read_number (self->count_entry, 1, MOST_AT_ONCE, &lineup.throwaway_count, NULL,
                                error))
    return FALSE;
  if (self->guard_entry != NULL
      && !mt_entry_read_number (self->guard_entry, 0, MT_MAX_TRAIT_VALUE, &throwaway->guard,
                                &throwaway->has_guard, error))
    return FALSE;
  if (self->attack_entry != NULL)
    {
      throwaway->attack = gtk_editable_get_text (self->attack_entry);
      throwaway->damage = gtk_editable_get_text (self->damage_entry);
    }

  change = mt_window_state_begin (self->window_state);
  mt_command_set_lineup (change, &lineup, mt_window_state_get_visibility (self->window_state));
  return mt_window_state_commit (self->window_state, change, error);
}

static void
confirm (MtFightDialog *self)
{
  g_autoptr (GError) error = NULL;

  if (try_to_confirm (self, &error))
    gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
  else
    mt_widget_show_error (self->error_label, NULL, error);
}

/* Confirming must not take back what another process has done to the fight meanwhile. */
static void
follow_combatants (MtFightDialog *self)
{
  g_autoptr (MtCampaign) earlier = g_steal_pointer (&self->campaign);

  self->campaign = mt_campaign_ref (mt_window_state_get_campaign (self->window_state));
  MT_EACH_IN_ARRAY (const MtCombatant, combatant, earlier->combatants)
    if (!mt_campaign_find_combatant (self->campaign, combatant->character, NULL))
      mt_character_picker_untick (self->picker, combatant->character);
  MT_EACH_IN_ARRAY (const MtCombatant, combatant, self->campaign->combatants)
    if (!mt_campaign_find_combatant (earlier, combatant->character, NULL))
      mt_character_picker_tick (self->picker, combatant->character);
}

static void
mt_fight_dialog_finalize (GObject *object)
{
  g_clear_pointer (&MT_FIGHT_DIALOG (object)->campaign, mt_campaign_unref);
  G_OBJECT_CLASS (mt_fight_dialog_parent_class)->finalize (object);
}

static void
mt_fight_dialog_class_init (MtFightDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mt_fight_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/fight/mt-fight-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MtFightDialog, name_entry);
  gtk_widget_class_bind_template_child (widget_class, MtFightDialog, initiative_entry);
  gtk_widget_class_bind_template_child (widget_class, MtFightDialog, health_box);
  gtk_widget_class_bind_template_child (widget_class, MtFightDialog, health_label);
  gtk_widget_class_bind_template_child (widget_class, MtFightDialog, health_entry);
  gtk_widget_class_bind_template_child (widget_class, MtFightDialog, count_entry);
  gtk_widget_class_bind_template_child (widget_class, MtFightDialog, error_label);
}

static void
mt_fight_dialog_init (MtFightDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkEditable *
append_field (GtkWidget *line, const char *label, const char *example)
{
  GtkWidget *field = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   2, "hexpand", TRUE, NULL);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", example, "width-chars", 7,
                                   "activates-default", TRUE, NULL);

  mt_widget_name (entry, label);
  gtk_box_append (GTK_BOX (field), mt_label_new (label, "overline"));
  gtk_box_append (GTK_BOX (field), entry);
  gtk_box_append (GTK_BOX (line), field);
  return GTK_EDITABLE (entry);
}

static void
add_arms (MtFightDialog *self, const MtGame *game)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  if (mt_game_get_guard (game) != NULL)
    self->guard_entry = append_field (line, mt_game_get_guard (game)->label, NULL);
  if (game->health.max != NULL)
    {
      self->attack_entry =
          append_field (line, _ ("Attack"), game->dice.pool_is_dice ? _ ("Dice") : _ ("Its bonus"));
      self->damage_entry = append_field (
          line, _ ("Damage"), game->dice.pool_is_dice ? _ ("A number") : _ ("Such as 1d8 + 3"));
    }
  gtk_box_insert_child_after (GTK_BOX (self), line, gtk_widget_get_parent (self->health_box));
}

static void
open_encounters (MtFightDialog *self)
{
  GtkWindow *dialog = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWidget *window = GTK_WIDGET (gtk_window_get_transient_for (dialog));

  gtk_window_destroy (dialog);
  gtk_widget_activate_action (window, "win.encounters", NULL);
}

void
mt_fight_dialog_present (gpointer parent, MtWindowState *window_state)
{
  MtFightDialog *self = g_object_new (MT_TYPE_FIGHT_DIALOG, NULL);
  const MtCampaign *campaign = mt_window_state_get_campaign (window_state);
  const MtTrait *health = campaign->game->health.max;
  const gboolean is_fighting = mt_campaign_is_fighting (campaign);
  GtkWindow *dialog = NULL;

  self->window_state = window_state;
  self->campaign = mt_campaign_ref (campaign);
  mt_widget_connect (self, window_state, "changed", G_CALLBACK (follow_combatants));
  self->picker = mt_character_picker_new (window_state, MT_NOBODY, LIST_HEIGHT);
  mt_character_picker_offer_newcomers (self->picker);
  if (!is_fighting)
    mt_character_picker_tick_players (self->picker);
  MT_EACH_IN_ARRAY (const MtCombatant, combatant, campaign->combatants)
    mt_character_picker_tick (self->picker, combatant->character);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->picker));

  if (mt_visibility_shows_notes (mt_window_state_get_visibility (window_state)))
    gtk_box_append (GTK_BOX (self), mt_compact_button_new (_ ("Copies of NPCs, and Encounters…"),
                                                           G_CALLBACK (open_encounters), self));
  add_arms (self, campaign->game);
  gtk_widget_set_visible (self->health_box, health != NULL);
  if (health != NULL)
    {
      mt_label_set_text (self->health_label, health->label);
      mt_widget_name (self->health_entry, health->label);
    }

  dialog = mt_dialog_new (parent, MT_SCOPE_GAME, _ ("Combatants"), GTK_WIDGET (self));
  g_signal_connect_swapped (
      mt_dialog_add_confirm (dialog, is_fighting ? _ ("Change") : _ ("Start Fight")), "clicked",
      G_CALLBACK (confirm), self);
  gtk_window_set_focus (dialog, GTK_WIDGET (self->name_entry));
  gtk_window_present (dialog);
}
