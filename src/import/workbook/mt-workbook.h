/* Turns the sheets of an .xlsx or .ods workbook into delimited text. */

#pragma once

#include <glib.h>

/* Of all that is unpacked, and of the sheets' text. */
#define MT_WORKBOOK_MAX_MEGABYTES 128

typedef struct
{
  char *name;
  GString *text;
} MtSheetText;

/* Whether @bytes are a ZIP file, as both kinds are. */
gboolean mt_workbook_recognise (GBytes *bytes);

/* The sheets that are neither hidden nor empty, as MtSheetText; at least one. For the caller. */
GPtrArray *mt_workbook_read (GBytes *bytes, GError **error);
