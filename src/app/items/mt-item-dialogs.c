#include "app/items/mt-item-dialogs.h"

#include <glib/gi18n.h>

#include "app/items/mt-roll-fields.h"
#include "app/widgets/mt-form.h"
#include "app/widgets/mt-widgets.h"
#include "campaign/values/mt-formula-text.h"
#include "commands/sheet/mt-counters.h"
#include "commands/sheet/mt-roll-templates.h"

/* The fields of all three dialogs. Fields that a dialog does not have are NULL. */
typedef struct
{
  MtWindowState *window_state;
  const MtGame *game;
  int character;
  int id;
  GtkEditable *name;
  GtkEditable *pool;
  GtkWidget *options;
  GtkEditable *target;
  GtkEditable *damage;
  GtkEditable *max; /* of a counter, or an extended action's successes */
  GtkEditable *cap;
  GtkDropDown *choice; /* a wound, or the unit that refills */
  GtkCheckButton *rests;
  GtkCheckButton *starts_empty;
  GtkCheckButton *in_party;
  GtkEditable *cost;
  GtkDropDown *payer;
  GtkDropDown *forcing;
  int counters[MT_MAX_ITEMS + 1]; /* the ids of the payer's choices */
} Fields;

static Fields *
fields_new (MtWindowState *window_state, int id)
{
  return g_memdup2 (&(Fields){ window_state, mt_window_state_get_campaign (window_state)->game,
                               mt_window_state_get_selected (window_state), id },
                    sizeof (Fields));
}

static char *
read_text (GtkEditable *entry)
{
  return entry != NULL ? (char *) gtk_editable_get_text (entry) : NULL;
}

static gboolean
put_counter (gpointer data, GError **error)
{
  const Fields *fields = data;
  MtChange *change = mt_window_state_begin (fields->window_state);

  mt_command_put_counter (change, fields->character,
                          &(MtCounter){ fields->id, read_text (fields->name),
                                        read_text (fields->max), 0,
                                        mt_choice_read (fields->choice, fields->game->units),
                                        gtk_check_button_get_active (fields->rests),
                                        gtk_check_button_get_active (fields->starts_empty),
                                        gtk_check_button_get_active (fields->in_party) });
  return mt_window_state_commit (fields->window_state, change, error);
}

/* A counter goes back to its start, so one that starts empty is not refilled. */
static void
word_counter_fields (const Fields *fields)
{
  const gboolean has_max = *read_text (fields->max) != '\0';
  const gboolean empties = !has_max || gtk_check_button_get_active (fields->starts_empty);

  gtk_widget_set_sensitive (GTK_WIDGET (fields->starts_empty), has_max);
  /* Translators: followed by a unit of the clock, as “Refills each” is. */
  mt_form_relabel (fields->choice, empties ? _ ("Empties each") : _ ("Refills each"));
  mt_form_relabel (fields->rests, empties ? _ ("Empties with a rest") : _ ("Refills with a rest"));
}

void
mt_counter_dialog_present (gpointer parent, MtWindowState *window_state, const MtCounter *counter)
{
  Fields *fields = fields_new (window_state, counter->id);
  MtForm *form = mt_form_new (parent, _ ("Counter"), counter->id == 0 ? _ ("Add") : _ ("Change"),
                              put_counter, fields);
  g_autofree char *max = mt_formula_translate (mt_window_state_get_campaign (window_state),
                                               mt_window_state_get_character (window_state),
                                               counter->max != NULL ? counter->max : "");

  fields->name = mt_form_add_entry (form, _ ("Name"), counter->name, _ ("Such as Ammunition"));
  fields->max =
      mt_form_add_entry (form, _ ("Maximum"), max, _ ("A number, a formula with traits, or none"));
  fields->starts_empty = mt_form_add_check (form, _ ("Starts empty"), counter->starts_empty);
  fields->choice = mt_form_add_choice (form, _ ("Refills each"), _ ("Never"), fields->game->units,
                                       counter->unit);
  fields->rests = mt_form_add_check (form, _ ("Refills with a rest"), counter->rests);
  fields->in_party = mt_form_add_check (form, _ ("Shown in the party view"), counter->in_party);
  g_signal_connect_swapped (fields->max, "changed", G_CALLBACK (word_counter_fields), fields);
  g_signal_connect_swapped (fields->starts_empty, "toggled", G_CALLBACK (word_counter_fields),
                            fields);
  word_counter_fields (fields);
  mt_form_present (form);
}

static void
add_roll_template (MtForm *form, Fields *fields, const MtRollTemplate *roll_template,
                   const char *example)
{
  const MtDiceRules *dice = &fields->game->dice;

  fields->name = mt_form_add_entry (form, _ ("Name"), roll_template->name, example);
  fields->pool = mt_form_add_pool (form, fields->window_state, roll_template->pool);
  fields->options = mt_form_add_options (form, fields->game, roll_template->options);
  if (mt_game_takes_target (fields->game))
    fields->target =
        mt_form_add_number (form, dice->difficulties.from > 0 ? _ ("Difficulty") : _ ("Target"),
                            roll_template->has_target, roll_template->target, _ ("Optional"));
}

static gboolean
read_roll_template (const Fields *fields, MtRollTemplate *roll_template, GError **error)
{
  *roll_template = (MtRollTemplate){ fields->id, read_text (fields->name), read_text (fields->pool),
                                     mt_options_field_read (fields->options) };
  return fields->target == NULL
         || mt_entry_read_number (fields->target, 0, MT_MAX_TARGET, &roll_template->target,
                                  &roll_template->has_target, error);
}

/* Commits the change that made the item with @id, and loads the item into the draft. */
static gboolean
commit_and_load (const Fields *fields, MtChange *change, int id, GError **error)
{
  if (!mt_window_state_commit (fields->window_state, change, error))
    return FALSE;
  if (fields->forcing == NULL || gtk_drop_down_get_selected (fields->forcing) == MT_FORCES_NO_SAVE)
    mt_window_state_load_roll_template (fields->window_state, id, TRUE);
  return TRUE;
}

static void
add_cost (MtForm *form, Fields *fields, const GArray *counters, const MtSavedRoll *roll)
{
  /* Translators: stands for no counter, after “Paid from”. */
  GtkStringList *names = gtk_string_list_new ((const char *[]){ _ ("Nothing"), NULL });

  fields->payer = GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (names), NULL));
  for (guint i = 0; i < counters->len; i++)
    {
      const MtCounter *counter = mt_items_get (counters, i);

      gtk_string_list_append (names, counter->name);
      fields->counters[i + 1] = counter->id;
      if (counter->id == roll->counter)
        gtk_drop_down_set_selected (fields->payer, i + 1);
    }
  mt_form_add (form, _ ("Paid from"), GTK_WIDGET (fields->payer));
  fields->cost = mt_form_add_number (form, _ ("Cost"), TRUE, MAX (roll->cost, 1), "1");
  g_object_bind_property (fields->payer, "selected", fields->cost, "sensitive",
                          G_BINDING_SYNC_CREATE);
}

static gboolean
read_cost (const Fields *fields, MtSavedRoll *roll, GError **error)
{
  roll->counter =
      fields->payer != NULL ? fields->counters[gtk_drop_down_get_selected (fields->payer)] : 0;
  roll->cost = 1;
  return roll->counter == 0
         || mt_entry_read_number (fields->cost, 1, MT_MAX_TRAIT_VALUE, &roll->cost, NULL, error);
}

static gboolean
save_roll (gpointer data, GError **error)
{
  const Fields *fields = data;
  MtSavedRoll roll = { .damage = read_text (fields->damage),
                       .wound = mt_choice_read (fields->choice,
                                                mt_game_get_damage_kinds (fields->game)) };
  MtChange *change = NULL;

  if (fields->forcing != NULL)
    roll.forcing = gtk_drop_down_get_selected (fields->forcing);
  if (!read_roll_template (fields, &roll.roll_template, error) || !read_cost (fields, &roll, error))
    return FALSE;
  change = mt_window_state_begin (fields->window_state);
  return commit_and_load (fields, change, mt_command_save_roll (change, fields->character, &roll),
                          error);
}

void
mt_saved_roll_dialog_present (gpointer parent, MtWindowState *window_state, const MtSavedRoll *roll)
{
  Fields *fields = fields_new (window_state, roll->roll_template.id);
  const GArray *counters = mt_window_state_get_character (window_state)->counters;
  MtForm *form = mt_form_new (parent, _ ("Saved Roll"), fields->id == 0 ? _ ("Save") : _ ("Change"),
                              save_roll, fields);

  add_roll_template (form, fields, &roll->roll_template, _ ("Such as Longsword"));
  fields->damage = mt_form_add_damage (form, window_state, roll->damage);
  fields->choice = mt_form_add_wound (form, fields->game, roll->wound);
  if (fields->game->combat.forced_saves.options != NULL)
    {
      const char *const choices[] = { mt_forcing_get_label (MT_FORCES_NO_SAVE),
                                      mt_forcing_get_label (MT_FORCES_SAVE_FOR_NOTHING),
                                      mt_forcing_get_label (MT_FORCES_SAVE_FOR_HALF), NULL };

      fields->forcing = GTK_DROP_DOWN (
          mt_form_add (form, _ ("Rolled by"), gtk_drop_down_new_from_strings (choices)));
      gtk_drop_down_set_selected (fields->forcing, roll->forcing);
    }
  if (counters->len > 0)
    add_cost (form, fields, counters, roll);
  mt_form_present (form);
}

static gboolean
put_extended_action (gpointer data, GError **error)
{
  const Fields *fields = data;
  MtChange *change = NULL;
  MtExtendedAction extended_action = { 0 };

  if (!read_roll_template (fields, &extended_action.roll_template, error)
      || !mt_entry_read_number (fields->max, 1, MT_MAX_EXTENDED_ACTION_SIZE,
                                &extended_action.needed, NULL, error)
      || !mt_entry_read_number (fields->cap, 1, MT_MAX_EXTENDED_ACTION_SIZE, &extended_action.cap,
                                NULL, error))
    return FALSE;
  change = mt_window_state_begin (fields->window_state);
  return commit_and_load (
      fields, change, mt_command_put_extended_action (change, fields->character, &extended_action),
      error);
}

void
mt_extended_action_dialog_present (gpointer parent, MtWindowState *window_state,
                                   const MtExtendedAction *extended_action)
{
  Fields *fields = fields_new (window_state, extended_action->roll_template.id);
  MtForm *form =
      mt_form_new (parent, _ ("Extended Action"), fields->id == 0 ? _ ("Begin") : _ ("Change"),
                   put_extended_action, fields);

  add_roll_template (form, fields, &extended_action->roll_template, _ ("Such as Pick the Lock"));
  fields->max =
      mt_form_add_number (form, _ ("Successes needed"), TRUE, extended_action->needed, NULL);
  fields->cap = mt_form_add_number (form, _ ("Most rolls"), extended_action->cap > 0,
                                    extended_action->cap, _ ("No cap"));
  mt_form_present (form);
}
