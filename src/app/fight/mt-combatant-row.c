#include "app/fight/mt-combatant-row.h"

#include <glib/gi18n.h>

#include "app/roster/mt-multi-select.h"
#include "app/widgets/mt-form.h"
#include "app/widgets/mt-health-meter.h"
#include "app/widgets/mt-popover.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "campaign/values/mt-health.h"
#include "campaign/values/mt-points.h"
#include "commands/time/mt-fight.h"
#include "commands/time/mt-initiative.h"
#include "roll/mt-opposition.h"
#include "workspace/views/mt-status.h"

#define BOX_SIZE 9

struct _MtCombatantRow
{
  GtkListBoxRow parent_instance;

  MtWindowState *window_state;
  int character;
  gboolean is_typed_in; /* an initiative is typed but not yet stored */
  char *stored;         /* the initiative as the campaign has it */
  MtHealthMeter *meter;

  GtkEditable *initiative_entry;
  GtkBox *lines;
  GtkLabel *name_label;
  GtkWidget *concealed_icon;
  GtkLabel *guard_label;
  GtkLabel *points_label;
  GtkLabel *status_label;
  GtkWidget *menu_button;
};

G_DEFINE_FINAL_TYPE (MtCombatantRow, mt_combatant_row, GTK_TYPE_LIST_BOX_ROW)

static void
note_typing (MtCombatantRow *self)
{
  self->is_typed_in = TRUE;
}

static void
store_initiative (MtCombatantRow *self)
{
  GError *error = NULL;
  MtChange *change = NULL;
  gboolean given = FALSE;
  int initiative = 0;

  if (!self->is_typed_in)
    return;
  self->is_typed_in = FALSE;
  if (!mt_entry_read_number (self->initiative_entry, -MT_MAX_INITIATIVE, MT_MAX_INITIATIVE,
                             &initiative, &given, &error)
      || !given)
    {
      /* Text that is not a number stays in the field, to be corrected. */
      if (error == NULL)
        {
          gtk_editable_set_text (self->initiative_entry, self->stored);
          self->is_typed_in = FALSE;
        }
      mt_window_state_tell_error (self->window_state, &error);
      return;
    }

  change = mt_window_state_begin (self->window_state);
  mt_command_set_initiative (change, self->character, initiative);
  mt_window_state_commit (self->window_state, change, NULL);
}

gboolean
mt_combatant_row_start_typing (MtCombatantRow *self, gboolean only_if_empty)
{
  return gtk_widget_get_visible (GTK_WIDGET (self))
         && (!only_if_empty || *gtk_editable_get_text (self->initiative_entry) == '\0')
         && gtk_widget_grab_focus (GTK_WIDGET (self->initiative_entry));
}

static void
store_and_move_on (MtCombatantRow *self)
{
  GtkWidget *row = GTK_WIDGET (self);

  store_initiative (self);
  if (gtk_widget_has_css_class (GTK_WIDGET (self->initiative_entry), "error"))
    return;
  do
    row = gtk_widget_get_next_sibling (row);
  while (row != NULL && !mt_combatant_row_start_typing (MT_COMBATANT_ROW (row), TRUE));
  if (row == NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.leave-field", NULL);
}

static void
append_initiative_spends (GMenu *menu, const MtCampaign *campaign, int id)
{
  MT_EACH (const MtSpend, spend, campaign->game->spends)
    {
      g_autoptr (MtRoll) roll = mt_initiative_get_open_roll (campaign, id, spend);
      /* Translators: %s is a spend, such as “Force”. */
      g_autofree char *label = g_strdup_printf (_ ("%s on Initiative"), spend->label);

      if (roll != NULL)
        mt_menu_append (menu, label, "win.spend-on-initiative", g_variant_new_string (spend->id));
    }
}

static void
show_menu (MtCombatantRow *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  mt_window_state_select (self->window_state, self->character);
  append_initiative_spends (menu, mt_window_state_get_campaign (self->window_state),
                            self->character);
  mt_menu_append (menu, _ ("Damage…"), "win.damage", NULL);
  mt_menu_append (menu, _ ("Move Up"), "win.move-combatant", g_variant_new_int32 (-1));
  mt_menu_append (menu, _ ("Move Down"), "win.move-combatant", g_variant_new_int32 (1));
  mt_menu_append (menu, _ ("Duplicate"), "win.duplicate", NULL);
  if (mt_window_state_get_character (self->window_state)->throwaway)
    mt_menu_append (menu, _ ("Keep After the Fight"), "win.keep", NULL);
  if (mt_window_state_get_character (self->window_state)->npc)
    mt_menu_append (menu, _ ("Keep Off the Players’ Screen"), "win.conceal", NULL);
  mt_menu_append (menu, _ ("Leave the Fight"), "win.leave-fight", NULL);
  mt_popover_open (self->menu_button, gtk_popover_menu_new_from_model (G_MENU_MODEL (menu)));
}

static GdkContentProvider *
prepare_drag (MtCombatantRow *self)
{
  return gdk_content_provider_new_typed (G_TYPE_INT, self->character);
}

/* The drag icon is not a picture of the row: the row is transparent, which shows as black without a
 * compositor. */
static void
begin_drag (MtCombatantRow *self, GdkDrag *drag)
{
  GtkWidget *label = gtk_label_new (gtk_label_get_text (self->name_label));

  gtk_widget_add_css_class (label, "dragged");
  gtk_drag_icon_set_child (GTK_DRAG_ICON (gtk_drag_icon_get_for_drag (drag)), label);
}

static gboolean
take_drop (MtCombatantRow *self, const GValue *dragged)
{
  MtChange *change = mt_window_state_begin (self->window_state);
  guint place = 0;

  if (mt_campaign_find_combatant (change->campaign, self->character, &place))
    mt_command_move_combatant (change, g_value_get_int (dragged), (int) place);
  return mt_window_state_commit (self->window_state, change, NULL);
}

/* What the next attack would meet. */
static void
show_guard (MtCombatantRow *self, const MtCampaign *campaign, const MtCharacter *character)
{
  const MtTrait *guard = mt_game_get_guard (campaign->game);
  g_autofree char *value =
      guard != NULL
          ? g_strdup_printf ("%d", mt_opposition_get_strength (campaign, character, guard))
          : NULL;
  g_autofree char *spoken = guard != NULL ? g_strconcat (guard->label, " ", value, NULL) : NULL;

  mt_label_show (self->guard_label, value);
  mt_widget_set_tooltip (self->guard_label, spoken);
  mt_widget_describe (self->guard_label, spoken != NULL ? spoken : "");
}

void
mt_combatant_row_show (MtCombatantRow *self, const MtCombatant *combatant)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const MtCharacter *character = mt_campaign_get_character (campaign, combatant->character);
  const MtPoints points =
      mt_points_get (campaign, character, g_ptr_array_index (campaign->game->pools, 0));
  const gboolean is_up = character == mt_campaign_get_acting (campaign);
  g_autofree char *initiative =
      combatant->has_initiative ? g_strdup_printf ("%d", combatant->initiative) : g_strdup ("");
  g_autofree char *entry_name = g_strdup_printf (_ ("Initiative of %s"), character->name);
  g_autofree char *count = g_strdup_printf ("%d/%d", points.current, points.max);
  g_autofree char *status = mt_status_describe (campaign, character);
  g_autoptr (GArray) selection = mt_window_state_list_selection (self->window_state);

  if (!g_str_equal (gtk_editable_get_text (self->initiative_entry), initiative)
      && !(self->is_typed_in && self->character == character->id))
    {
      gtk_editable_set_text (self->initiative_entry, initiative);
      mt_widget_set_class (self->initiative_entry, "error", FALSE);
      self->is_typed_in = FALSE;
    }
  self->character = character->id;
  g_free (self->stored);
  self->stored = g_steal_pointer (&initiative);

  mt_label_set_text (self->name_label, character->name);
  mt_label_set_text (self->points_label, count);
  gtk_widget_set_visible (self->concealed_icon, character->npc && character->concealed);
  show_guard (self, campaign, character);
  mt_multi_select_show (GTK_WIDGET (self), character->id, selection);
  mt_label_show (self->status_label, status);
  mt_health_meter_show (self->meter, campaign, character);
  mt_widget_set_class (self, "acting", is_up);
  mt_label_strike (self->name_label, mt_health_get (campaign, character).out);
  mt_widget_set_tooltip (self->points_label, points.label);
  mt_widget_set_tooltip (self->status_label, status);
  mt_widget_name (self->initiative_entry, entry_name);
  mt_widget_name (self, character->name);
  mt_widget_describe (self, is_up ? _ ("Is up") : "");
}

int
mt_combatant_row_get_character (MtCombatantRow *self)
{
  return self->character;
}

static void
mt_combatant_row_finalize (GObject *object)
{
  g_free (MT_COMBATANT_ROW (object)->stored);
  G_OBJECT_CLASS (mt_combatant_row_parent_class)->finalize (object);
}

static void
mt_combatant_row_class_init (MtCombatantRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mt_combatant_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/fight/mt-combatant-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MtCombatantRow, initiative_entry);
  gtk_widget_class_bind_template_child (widget_class, MtCombatantRow, lines);
  gtk_widget_class_bind_template_child (widget_class, MtCombatantRow, name_label);
  gtk_widget_class_bind_template_child (widget_class, MtCombatantRow, guard_label);
  gtk_widget_class_bind_template_child (widget_class, MtCombatantRow, concealed_icon);
  gtk_widget_class_bind_template_child (widget_class, MtCombatantRow, points_label);
  gtk_widget_class_bind_template_child (widget_class, MtCombatantRow, status_label);
  gtk_widget_class_bind_template_child (widget_class, MtCombatantRow, menu_button);
  gtk_widget_class_bind_template_callback (widget_class, note_typing);
  gtk_widget_class_bind_template_callback (widget_class, store_initiative);
  gtk_widget_class_bind_template_callback (widget_class, store_and_move_on);
  gtk_widget_class_bind_template_callback (widget_class, show_menu);
  gtk_widget_class_bind_template_callback (widget_class, prepare_drag);
  gtk_widget_class_bind_template_callback (widget_class, begin_drag);
}

static void
mt_combatant_row_init (MtCombatantRow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INT, GDK_ACTION_MOVE);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->meter = mt_health_meter_new (BOX_SIZE);
  gtk_box_insert_child_after (self->lines, GTK_WIDGET (self->meter),
                              gtk_widget_get_first_child (GTK_WIDGET (self->lines)));
  mt_entry_pass_on_undo (self->initiative_entry);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (take_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

GtkWidget *
mt_combatant_row_new (MtWindowState *window_state)
{
  MtCombatantRow *self = g_object_new (MT_TYPE_COMBATANT_ROW, NULL);

  self->window_state = window_state;
  mt_window_state_on_flush (window_state, self, G_CALLBACK (store_initiative));
  return GTK_WIDGET (self);
}
