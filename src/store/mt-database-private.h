#pragma once

#include "store/mt-database.h"

struct _MtDatabase
{
  sqlite3 *handle;
  char *path;
  char *shown_path;
  GHashTable *statements; /* SQL → sqlite3_stmt */
  GError *failure;
  int failure_code; /* SQLite's */
  gint64 version;   /* at which it was adopted, or 0 */
  gboolean is_damaged;
};
