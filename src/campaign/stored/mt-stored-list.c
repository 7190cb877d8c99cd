#include "campaign/stored/mt-stored-list.h"

/* clang-format off */
MT_DEFINE_RECORD (mt_extra_trait_record_type, MtTrait,
  MT_STORED_KEY ("trait", MtTrait, id),
  MT_STORED_INTERNED ("label", MtTrait, label, MT_TEXT_BOUNDS),
  MT_STORED_KEY ("trait_group", MtTrait, home))
/* clang-format on */

/* A GHashTable for a list of texts, and otherwise a GArray. */
static gpointer
get_container (const MtStoredList *list, gconstpointer owner)
{
  return G_STRUCT_MEMBER (gpointer, owner, list->offset);
}

static void
set_container (const MtStoredList *list, gpointer owner, gpointer container)
{
  G_STRUCT_MEMBER (gpointer, owner, list->offset) = container;
}

static gpointer
copy_container (const MtStoredList *list, gconstpointer owner)
{
  if (list->form == MT_LIST_TEXTS)
    return mt_texts_copy (get_container (list, owner));
  return mt_records_copy (list->record, get_container (list, owner));
}

static void
free_container (const MtStoredList *list, gpointer owner)
{
  if (list->form == MT_LIST_TEXTS)
    g_hash_table_unref (get_container (list, owner));
  else
    g_array_unref (get_container (list, owner));
}

const MtStoredList *
mt_stored_lists_find (const MtStoredList *lists, const char *table)
{
  MT_EACH_LIST (list, lists)
    if (g_str_equal (list->table, table))
      return list;
  return NULL;
}

void
mt_stored_lists_init (const MtStoredList *lists, gpointer owner)
{
  MT_EACH_LIST (list, lists)
    if (list->form == MT_LIST_TEXTS)
      set_container (list, owner, mt_texts_new ());
    else
      set_container (list, owner, mt_records_new (list->record));
}

void
mt_stored_lists_copy (const MtStoredList *lists, gpointer owner, gconstpointer model)
{
  MT_EACH_LIST (list, lists)
    set_container (list, owner, copy_container (list, model));
}

void
mt_stored_lists_replace (const MtStoredList *lists, MtListPart part, gpointer owner,
                         gconstpointer model)
{
  MT_EACH_LIST (list, lists)
    if (list->part == part)
      {
        gpointer copy = copy_container (list, model);

        free_container (list, owner);
        set_container (list, owner, copy);
      }
}

void
mt_stored_lists_clear (const MtStoredList *lists, gpointer owner)
{
  MT_EACH_LIST (list, lists)
    free_container (list, owner);
}

gboolean
mt_stored_list_has_order (const MtStoredList *list)
{
  return list->form == MT_LIST_RECORDS || list->form == MT_LIST_EXTRA_TRAITS;
}

GArray *
mt_stored_list_get_records (const MtStoredList *list, gconstpointer owner)
{
  if (list->form == MT_LIST_TEXTS)
    return mt_texts_list (get_container (list, owner));
  return g_array_ref (get_container (list, owner));
}

void
mt_stored_list_take_record (const MtStoredList *list, gpointer owner, gconstpointer record)
{
  if (list->form == MT_LIST_TEXTS)
    {
      const MtTextEntry *entry = record;

      g_hash_table_insert (get_container (list, owner), (gpointer) entry->id, entry->text);
    }
  else
    g_array_append_vals (get_container (list, owner), record, 1);
}
