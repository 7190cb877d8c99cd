#include "app/items/mt-item-actions.h"

#include "app/items/mt-item-dialogs.h"
#include "app/mt-window.h"
#include "commands/sheet/mt-counters.h"
#include "commands/sheet/mt-item-commands.h"

#define USUAL_SUCCESSES 10

static MtDesk *
desk_of (gpointer window)
{
  return mt_window_get_desk (window);
}

static const MtRecipe *
find_recipe (const MtCharacter *character, int id)
{
  const MtRecipe *task = mt_items_find (character->tasks, id);

  return task != NULL ? task : mt_items_find (character->saved_rolls, id);
}

gboolean
mt_item_load (MtDesk *desk, int id, gboolean afresh)
{
  const MtCharacter *character = mt_desk_get_character (desk);
  const MtRecipe *recipe = character != NULL ? find_recipe (character, id) : NULL;

  if (recipe == NULL)
    return FALSE;
  if (afresh)
    mt_roll_draft_forget_origin (mt_desk_get_draft (desk));
  mt_roll_draft_load (mt_desk_get_draft (desk), mt_desk_get_campaign (desk), character, recipe);
  mt_desk_touch_draft (desk);
  return TRUE;
}

static void
load (GSimpleAction *action, GVariant *id, gpointer window)
{
  mt_item_load (desk_of (window), g_variant_get_int32 (id), TRUE);
}

static void
load_and_roll (gpointer window, int id)
{
  if (mt_item_load (desk_of (window), id, FALSE))
    g_action_group_activate_action (window, "roll", NULL);
}

static void
roll (GSimpleAction *action, GVariant *id, gpointer window)
{
  load_and_roll (window, g_variant_get_int32 (id));
}

static void
roll_by_place (GSimpleAction *action, GVariant *place, gpointer window)
{
  const GArray *rolls = mt_desk_get_character (desk_of (window))->saved_rolls;

  if ((guint) g_variant_get_int32 (place) < rolls->len)
    load_and_roll (window,
                   ((const MtItem *) mt_items_get (rolls, g_variant_get_int32 (place)))->id);
}

static void
edit (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  MtDesk *desk = desk_of (window);
  const MtCharacter *character = mt_desk_get_character (desk);
  const int id = g_variant_get_int32 (parameter);

  if (mt_items_find (character->counters, id) != NULL)
    mt_counter_dialog_present (window, desk, mt_items_find (character->counters, id));
  else if (mt_items_find (character->tasks, id) != NULL)
    mt_task_dialog_present (window, desk, mt_items_find (character->tasks, id));
  else if (mt_items_find (character->saved_rolls, id) != NULL)
    mt_saved_roll_dialog_present (window, desk, mt_items_find (character->saved_rolls, id));
}

static void
remove_item (GSimpleAction *action, GVariant *id, gpointer window)
{
  MtChange *change = mt_desk_begin (desk_of (window));

  mt_command_remove_item (change, mt_desk_get_selected (desk_of (window)),
                          g_variant_get_int32 (id));
  mt_desk_commit (desk_of (window), change, NULL);
}

static void
count (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  MtDesk *desk = desk_of (window);
  MtChange *change = mt_desk_begin (desk);
  const MtCharacter *character = mt_change_edit (change, mt_desk_get_selected (desk));
  const MtCounter *counter = NULL;
  int id = 0;
  int step = 0;

  g_variant_get (parameter, "(ii)", &id, &step);
  counter = character != NULL ? mt_item_look_up (change, character->counters, id) : NULL;
  if (counter != NULL)
    mt_command_set_counter (
        change, character->id, id,
        (int) CLAMP ((gint64) mt_counter_get_value (change->campaign, character, counter) + step, 0,
                     mt_counter_get_max (change->campaign, character, counter)));
  mt_desk_commit (desk, change, NULL);
}

static void
add_counter (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mt_counter_dialog_present (window, desk_of (window), &(MtCounter){ 0 });
}

static void
save_roll (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mt_saved_roll_dialog_present (
      window, desk_of (window),
      &(MtSavedRoll){ mt_roll_draft_get_recipe (mt_desk_get_draft (desk_of (window))) });
}

static void
begin_task (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mt_task_dialog_present (
      window, desk_of (window),
      &(MtTask){ mt_roll_draft_get_recipe (mt_desk_get_draft (desk_of (window))),
                 USUAL_SUCCESSES });
}

static const GActionEntry actions[] = {
  { "load-item", load, "i" },           { "roll-item", roll, "i" },
  { "roll-saved", roll_by_place, "i" }, { "edit-item", edit, "i" },
  { "remove-item", remove_item, "i" },  { "count", count, "(ii)" },
  { "add-counter", add_counter },       { "save-roll", save_roll },
  { "begin-extended", begin_task },
};

static void
update_actions (gpointer window)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    mt_window_enable_action (window, actions[i].name,
                             mt_desk_get_character (desk_of (window)) != NULL);
}

void
mt_item_add_actions (GtkApplicationWindow *window, MtDesk *desk)
{
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  mt_desk_watch (desk, window, G_CALLBACK (update_actions));
}
