#include "campaign/mt-items.h"

#include <glib/gi18n.h>

#include "base/mt-text.h"

const char *const mt_forcing_ids[] = { "no", "nothing", "half", NULL };

/* clang-format off */
#define ROLL_TEMPLATE_COLUMNS(Type) \
  MT_STORED_INT ("id", Type, roll_template.id, MT_ID_BOUNDS), \
  MT_STORED_TEXT ("name", Type, roll_template.name, MT_NAME_BOUNDS), \
  MT_STORED_TEXT ("pool", Type, roll_template.pool, MT_TEXT_BOUNDS), \
  MT_STORED_INTERNED ("options", Type, roll_template.options, MT_TEXT_BOUNDS), \
  MT_STORED_FLAG ("has_target", Type, roll_template.has_target), \
  MT_STORED_INT ("target", Type, roll_template.target, MT_NUMBER_BOUNDS)

MT_DEFINE_RECORD (mt_counter_record_type, MtCounter,
  MT_STORED_INT ("id", MtCounter, id, MT_ID_BOUNDS),
  MT_STORED_TEXT ("name", MtCounter, name, MT_NAME_BOUNDS),
  MT_STORED_TEXT ("maximum", MtCounter, max, MT_TEXT_BOUNDS),
  MT_STORED_INT ("used", MtCounter, used, 0, MT_MAX_COUNTER_VALUE),
  MT_STORED_KEY ("refill_unit", MtCounter, unit),
  MT_STORED_FLAG ("refills_with_rest", MtCounter, rests),
  MT_STORED_FLAG ("starts_empty", MtCounter, starts_empty),
  MT_STORED_FLAG ("in_party", MtCounter, in_party))

MT_DEFINE_RECORD (mt_saved_roll_record_type, MtSavedRoll,
  ROLL_TEMPLATE_COLUMNS (MtSavedRoll),
  MT_STORED_TEXT ("damage", MtSavedRoll, damage, MT_TEXT_BOUNDS),
  MT_STORED_KEY ("wound", MtSavedRoll, wound),
  MT_STORED_INT ("gear", MtSavedRoll, gear, MT_OPTIONAL_ID_BOUNDS),
  MT_STORED_INT ("counter", MtSavedRoll, counter, MT_OPTIONAL_ID_BOUNDS),
  MT_STORED_INT ("cost", MtSavedRoll, cost, 0, MT_MAX_TRAIT_VALUE),
  MT_STORED_ENUM ("forces", MtSavedRoll, forcing, mt_forcing_ids))

MT_DEFINE_RECORD (mt_extended_action_record_type, MtExtendedAction,
  ROLL_TEMPLATE_COLUMNS (MtExtendedAction),
  MT_STORED_INT ("needed", MtExtendedAction, needed, 1, MT_MAX_EXTENDED_ACTION_SIZE),
  MT_STORED_INT ("cap", MtExtendedAction, cap, 0, MT_MAX_EXTENDED_ACTION_SIZE),
  MT_STORED_INT ("progress", MtExtendedAction, progress, MT_COUNT_BOUNDS),
  MT_STORED_INT ("rolls", MtExtendedAction, rolls, MT_COUNT_BOUNDS))
/* clang-format on */

gboolean
mt_counter_has_max (const MtCounter *counter)
{
  return !mt_text_is_empty (counter->max);
}

gpointer
mt_items_get (const GArray *items, guint place)
{
  return items->data + (gsize) place * g_array_get_element_size ((GArray *) items);
}

/* The array's length if there is no such item. */
static guint
locate (const GArray *items, int id)
{
  guint place = 0;

  while (place < items->len && ((const MtItem *) mt_items_get (items, place))->id != id)
    place++;
  return place;
}

gpointer
mt_items_find (const GArray *items, int id)
{
  const guint place = locate (items, id);

  return place < items->len ? mt_items_get (items, place) : NULL;
}

gpointer
mt_items_find_named (const GArray *items, const char *name)
{
  g_autofree char *wanted = mt_text_fold (name);

  for (guint i = 0; i < items->len; i++)
    {
      MtItem *item = mt_items_get (items, i);
      g_autofree char *folded = mt_text_fold (item->name);

      if (g_str_equal (folded, wanted))
        return item;
    }
  return NULL;
}

void
mt_items_remove (GArray *items, int id)
{
  const guint place = locate (items, id);

  if (place < items->len)
    g_array_remove_index (items, place);
}

static void
put_item (const MtRecordType *type, GArray *items, int id, gconstpointer item)
{
  const guint place = locate (items, id);

  /* @item may borrow texts from the item that it replaces, so that one goes last. */
  mt_records_insert (type, items, place, item);
  if (place + 1 < items->len)
    g_array_remove_index (items, place + 1);
}

void
mt_counters_put (GArray *counters, const MtCounter *counter)
{
  put_item (&mt_counter_record_type, counters, counter->id, counter);
}

void
mt_saved_rolls_put (GArray *rolls, const MtSavedRoll *roll)
{
  put_item (&mt_saved_roll_record_type, rolls, roll->roll_template.id, roll);
}

void
mt_extended_actions_put (GArray *actions, const MtExtendedAction *action)
{
  put_item (&mt_extended_action_record_type, actions, action->roll_template.id, action);
}

const char *
mt_forcing_get_label (MtForcing forcing)
{
  if (forcing == MT_FORCES_NO_SAVE)
    return _ ("The character");
  return forcing == MT_FORCES_SAVE_FOR_HALF ? _ ("The targets: a save takes half")
                                            : _ ("The targets: a save takes nothing");
}
