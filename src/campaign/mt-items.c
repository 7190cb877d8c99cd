#include "campaign/mt-items.h"

#include "base/mt-text.h"

static GArray *
items_new (guint size, GDestroyNotify clear)
{
  GArray *items = g_array_new (FALSE, FALSE, size);

  g_array_set_clear_func (items, clear);
  return items;
}

static void
counter_clear (gpointer data)
{
  MtCounter *counter = data;

  g_free (counter->name);
  g_free (counter->max);
}

static void
roll_template_clear (gpointer data)
{
  MtRollTemplate *roll_template = data;

  g_free (roll_template->name);
  g_free (roll_template->pool);
}

static void
saved_roll_clear (gpointer roll)
{
  roll_template_clear (roll);
  g_free (((MtSavedRoll *) roll)->damage);
}

GArray *
mt_counters_new (void)
{
  return items_new (sizeof (MtCounter), counter_clear);
}

GArray *
mt_saved_rolls_new (void)
{
  return items_new (sizeof (MtSavedRoll), saved_roll_clear);
}

GArray *
mt_extended_actions_new (void)
{
  return items_new (sizeof (MtExtendedAction), roll_template_clear);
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
put (GArray *items, int id, gconstpointer item)
{
  const guint place = locate (items, id);

  mt_items_remove (items, id);
  g_array_insert_vals (items, place, item, 1);
}

void
mt_counters_put (GArray *counters, const MtCounter *counter)
{
  MtCounter copy = *counter;

  copy.name = g_strdup (counter->name);
  copy.max = g_strdup (counter->max);
  put (counters, copy.id, &copy);
}

static void
own_texts (MtRollTemplate *roll_template)
{
  roll_template->name = g_strdup (roll_template->name);
  roll_template->pool = g_strdup (roll_template->pool);
}

void
mt_saved_rolls_put (GArray *rolls, const MtSavedRoll *roll)
{
  MtSavedRoll copy = *roll;

  own_texts (&copy.roll_template);
  copy.damage = g_strdup (roll->damage);
  put (rolls, copy.roll_template.id, &copy);
}

void
mt_extended_actions_put (GArray *extended_actions, const MtExtendedAction *extended_action)
{
  MtExtendedAction copy = *extended_action;

  own_texts (&copy.roll_template);
  put (extended_actions, copy.roll_template.id, &copy);
}
