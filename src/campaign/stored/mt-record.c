#include "campaign/stored/mt-record.h"

const MtStoredColumn *
mt_record_find_column (const MtRecordType *type, const char *name)
{
  for (const MtStoredColumn *column = type->columns; column->name != NULL; column++)
    if (g_str_equal (column->name, name))
      return column;
  return NULL;
}

void
mt_record_duplicate_texts (const MtRecordType *type, gpointer record)
{
  for (const MtStoredColumn *column = type->columns; column->name != NULL; column++)
    if (column->type == MT_COLUMN_TEXT)
      {
        char **text = G_STRUCT_MEMBER_P (record, column->offset);

        *text = g_strdup (*text);
      }
}

void
mt_record_clear (const MtRecordType *type, gpointer record)
{
  for (const MtStoredColumn *column = type->columns; column->name != NULL; column++)
    if (column->type == MT_COLUMN_TEXT)
      g_free (G_STRUCT_MEMBER (char *, record, column->offset));
}

GArray *
mt_records_new (const MtRecordType *type)
{
  GArray *records = g_array_new (FALSE, FALSE, type->size);

  g_array_set_clear_func (records, type->clear);
  return records;
}

GArray *
mt_records_copy (const MtRecordType *type, const GArray *records)
{
  GArray *copy = g_array_append_vals (mt_records_new (type), records->data, records->len);

  if (type->clear != NULL)
    for (guint i = 0; i < copy->len; i++)
      mt_record_duplicate_texts (type, mt_records_get (type, copy, i));
  return copy;
}

gpointer
mt_records_get (const MtRecordType *type, const GArray *records, guint index)
{
  return records->data + index * type->size;
}

void
mt_records_insert (const MtRecordType *type, GArray *records, guint index, gconstpointer record)
{
  /* @record may lie in the array, which moves as it grows. */
  g_autofree gpointer copy = g_memdup2 (record, type->size);

  mt_record_duplicate_texts (type, copy);
  g_array_insert_vals (records, index, copy, 1);
}

static gboolean
values_equal (const MtStoredColumn *column, gconstpointer record, gconstpointer other)
{
  const gsize offset = column->offset;

  if (column->type == MT_COLUMN_INT || column->type == MT_COLUMN_ENUM)
    return G_STRUCT_MEMBER (int, record, offset) == G_STRUCT_MEMBER (int, other, offset);
  return g_strcmp0 (G_STRUCT_MEMBER (const char *, record, offset),
                    G_STRUCT_MEMBER (const char *, other, offset))
         == 0;
}

gboolean
mt_records_equal (const MtRecordType *type, const GArray *records, const GArray *others)
{
  if (records->len != others->len)
    return FALSE;

  for (guint i = 0; i < records->len; i++)
    for (const MtStoredColumn *column = type->columns; column->name != NULL; column++)
      if (!values_equal (column, mt_records_get (type, records, i),
                         mt_records_get (type, others, i)))
        return FALSE;
  return TRUE;
}
