#include "campaign/stored/mt-texts.h"

#include "base/mt-text.h"

GHashTable *
mt_texts_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
}

const char *
mt_texts_get (GHashTable *texts, const char *id)
{
  const char *text = g_hash_table_lookup (texts, id);

  return text != NULL ? text : "";
}

void
mt_texts_set (GHashTable *texts, const char *id, const char *text)
{
  if (mt_text_is_empty (text))
    g_hash_table_remove (texts, id);
  else
    g_hash_table_insert (texts, (gpointer) g_intern_string (id), g_strdup (text));
}

static void
copy_text (gpointer id, gpointer text, gpointer copy)
{
  if (!mt_text_is_empty (text))
    g_hash_table_insert (copy, id, g_strdup (text));
}

void
mt_texts_copy_into (GHashTable *texts, GHashTable *from)
{
  g_hash_table_foreach (from, copy_text, texts);
}

GHashTable *
mt_texts_copy (GHashTable *texts)
{
  GHashTable *copy = mt_texts_new ();

  mt_texts_copy_into (copy, texts);
  return copy;
}

static void
append_entry (gpointer id, gpointer text, gpointer entries)
{
  g_array_append_vals (entries, &(MtTextEntry){ id, text }, 1);
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  return strcmp (((const MtTextEntry *) a)->id, ((const MtTextEntry *) b)->id);
}

GArray *
mt_texts_list (GHashTable *texts)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (MtTextEntry));

  g_hash_table_foreach (texts, append_entry, entries);
  g_array_sort (entries, compare_entries);
  return entries;
}
