#include "commands/sheet/mt-item-commands.h"

#include <glib/gi18n.h>

gpointer
mt_item_look_up (MtChange *change, const GArray *items, int id)
{
  gpointer item = mt_items_find (items, id);

  if (item == NULL)
    mt_change_fail (change, MT_ERROR_INPUT, _ ("That is no longer on the sheet."));
  return item;
}

char *
mt_item_claim (MtChange *change, const GArray *items, MtItem *item)
{
  g_autofree char *name = mt_change_clean_name (change, item->name);
  const MtItem *holder = name != NULL ? mt_items_find_named (items, name) : NULL;

  if (name == NULL || (item->id != 0 && mt_item_look_up (change, items, item->id) == NULL))
    return NULL;

  if (holder != NULL && holder->id != item->id)
    mt_change_fail (change, MT_ERROR_INPUT, _ ("“%s” already names something on the sheet."), name);
  else if (item->id == 0 && items->len >= MT_MAX_ITEMS)
    mt_change_fail (change, MT_ERROR_INPUT, _ ("A sheet holds at most %d of these."), MT_MAX_ITEMS);
  else
    {
      if (item->id == 0)
        item->id = mt_change_take_id (change);
      return g_steal_pointer (&name);
    }
  return NULL;
}

gboolean
mt_command_remove_item (MtChange *change, int id, int item_id)
{
  MtCharacter *character = mt_change_edit (change, id);
  const MtItem *item = NULL;
  GArray *items = NULL;

  if (character == NULL)
    return FALSE;

  if (mt_items_find (character->counters, item_id) != NULL)
    items = character->counters;
  else
    items = mt_items_find (character->extended_actions, item_id) != NULL
                ? character->extended_actions
                : character->saved_rolls;
  item = mt_item_look_up (change, items, item_id);
  if (item == NULL)
    return FALSE;

  mt_change_record (change, MT_EVENT_ITEM_REMOVED, character, MT_TEXT ("name", item->name));
  mt_items_remove (items, item_id);
  return TRUE;
}
