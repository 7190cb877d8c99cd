#include "store/rows/mt-history.h"

#include "base/mt-each.h"
#include "history/mt-event-text.h"
#include "json/mt-json.h"

/* An event's arguments are stored as one JSON object. */
static char *
encode (const MtEvent *event)
{
  GString *json = g_string_new ("{");

  MT_EACH_IN_ARRAY (const MtEventArg, arg, event->args)
    {
      if (json->len > 1)
        g_string_append_c (json, ',');
      mt_json_append_text (json, arg->key);
      g_string_append_c (json, ':');
      if (arg->is_number)
        g_string_append_printf (json, "%d", arg->number);
      else
        mt_json_append_text (json, arg->text);
    }
  g_string_append_c (json, '}');
  return g_string_free (json, FALSE);
}

/* From the row's first three columns: kind, character and arguments. */
static MtEvent *
decode (sqlite3_stmt *row)
{
  g_autofree char *kind = mt_database_dup_text (row, 0);
  g_autofree char *arguments = mt_database_dup_text (row, 2);
  g_autoptr (MtJson) json = mt_json_parse (arguments, strlen (arguments), NULL);
  MtEvent *event = mt_event_new (json != NULL ? mt_event_kind_from_name (kind) : MT_EVENT_UNKNOWN,
                                 sqlite3_column_int (row, 1));
  MtJsonObject *object = NULL;

  if (json == NULL)
    return event;

  object = mt_json_get_root (json);
  for (const char *const *key = mt_json_get_keys (object); *key != NULL; key++)
    mt_event_add (event,
                  mt_json_is_text (object, *key)
                      ? MT_TEXT (*key, mt_json_require_text (object, *key))
                      : MT_NUMBER (*key, mt_json_get_int (object, *key, -G_MAXINT, G_MAXINT, 0)));
  return event;
}

gint64
mt_history_append (MtDatabase *database, const MtChange *change)
{
  const int campaign = change->campaign->id;
  const gint64 step =
      mt_database_run (database, "INSERT INTO steps (campaign, time) VALUES (?, ?) RETURNING id",
                       MT_SQL_INT (campaign), MT_SQL_INT (g_get_real_time () / G_USEC_PER_SEC));

  MT_EACH (const MtEvent, event, change->events)
    {
      g_autofree char *arguments = encode (event);

      mt_database_run (
          database,
          "INSERT INTO events (campaign, step, kind, character, arguments) VALUES (?, ?, ?, ?, ?)",
          MT_SQL_INT (campaign), MT_SQL_INT (step),
          MT_SQL_TEXT (mt_event_kind_to_name (event->kind)), MT_SQL_INT (event->character),
          MT_SQL_TEXT (arguments));
    }
  return step;
}

static void
entry_free (gpointer data)
{
  MtHistoryEntry *entry = data;

  mt_event_free (entry->event);
  g_free (entry);
}

GPtrArray *
mt_history_read (MtDatabase *database, int campaign, gint64 before, int limit)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func (entry_free);
  sqlite3_stmt *row = mt_database_query (
      database,
      "SELECT kind, character, arguments, events.id, step, time, undone"
      " FROM events JOIN steps ON steps.id = step"
      " WHERE events.campaign = ? AND events.id < ? ORDER BY events.id DESC LIMIT ?",
      MT_SQL_INT (campaign), MT_SQL_INT (before), MT_SQL_INT (limit));

  while (mt_database_step (database, row))
    {
      MtHistoryEntry *entry = g_new (MtHistoryEntry, 1);

      *entry = (MtHistoryEntry){ sqlite3_column_int64 (row, 3), sqlite3_column_int64 (row, 4),
                                 sqlite3_column_int64 (row, 5), sqlite3_column_int (row, 6),
                                 decode (row) };
      g_ptr_array_add (entries, entry);
    }
  return entries;
}

gint64
mt_history_find_latest (MtDatabase *database, int campaign, const MtEventKind *kinds, gsize count,
                        gint64 *time)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *sql = NULL;
  sqlite3_stmt *row = NULL;
  gint64 step = 0;

  for (gsize i = 0; i < count; i++)
    g_string_append_printf (names, "%s'%s'", i > 0 ? ", " : "", mt_event_kind_to_name (kinds[i]));
  sql = g_strdup_printf ("SELECT step, time FROM events CROSS JOIN steps ON steps.id = step"
                         " WHERE events.campaign = ? AND kind IN (%s) AND NOT undone"
                         " ORDER BY events.id DESC LIMIT 1",
                         names->str);
  row = mt_database_query (database, sql, MT_SQL_INT (campaign));
  while (mt_database_step (database, row))
    {
      step = sqlite3_column_int64 (row, 0);
      *time = sqlite3_column_int64 (row, 1);
    }
  return step;
}

char *
mt_history_read_origin (MtDatabase *database, int campaign)
{
  sqlite3_stmt *row =
      mt_database_query (database,
                         "SELECT time || arguments FROM events CROSS JOIN steps ON steps.id = step"
                         " WHERE events.campaign = ? ORDER BY events.id LIMIT 1",
                         MT_SQL_INT (campaign));

  return mt_database_step (database, row) ? mt_database_dup_text (row, 0) : NULL;
}

GPtrArray *
mt_history_read_step (MtDatabase *database, gint64 step)
{
  GPtrArray *events = g_ptr_array_new_with_free_func ((GDestroyNotify) mt_event_free);
  sqlite3_stmt *row = mt_database_query (
      database, "SELECT kind, character, arguments FROM events WHERE step = ? ORDER BY id",
      MT_SQL_INT (step));

  while (mt_database_step (database, row))
    g_ptr_array_add (events, decode (row));
  return events;
}

void
mt_history_withdraw (MtDatabase *database, gint64 step)
{
  mt_database_run (database, "DELETE FROM steps WHERE id = ?", MT_SQL_INT (step));
}
