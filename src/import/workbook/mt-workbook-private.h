#pragma once

#include "import/workbook/mt-workbook.h"

/* Beyond any limit, and far from overflowing. */
#define MT_FAR_AWAY 100000000

/* Gathers cells, which must come in reading order. Rows and columns count from 0. */
typedef struct
{
  GPtrArray *sheets; /* of MtSheetText */
  gsize size;
  gint64 row; /* where the last sheet's text ends */
  gint64 column;
} MtSheetWriter;

void mt_sheet_text_free (gpointer sheet);
void mt_sheet_writer_start (MtSheetWriter *writer, const char *name);
gboolean mt_sheet_writer_put (MtSheetWriter *writer, gint64 row, gint64 column, const char *text,
                              GError **error);

/* A number as a file stores it, such as "2.9999999999999996", as a spreadsheet shows it. */
void mt_workbook_append_number (GString *cell, const char *stored);

/* Parses the part of @parts, which maps paths to GBytes, at @path. */
gboolean mt_workbook_parse (GHashTable *parts, const char *path, const GMarkupParser *parser,
                            gpointer data, GError **error);

/* These compare names without their namespace prefix. A missing attribute is empty. */
gboolean mt_xml_is (const char *element, const char *name);
const char *mt_xml_get (const char **names, const char **values, const char *name);

gboolean mt_xlsx_read (GHashTable *parts, MtSheetWriter *writer, GError **error);
gboolean mt_ods_read (GHashTable *parts, MtSheetWriter *writer, GError **error);
