/* Packs workbooks for the tests and the benchmarks. */

#pragma once

#include <glib.h>

/* A ZIP file of @parts: paths and contents in turn, ending in NULL. */
GBytes *mt_test_zip (const char *const *parts);

/* An OpenDocument spreadsheet of @tables, which is XML. */
GBytes *mt_test_make_ods (const char *tables);
