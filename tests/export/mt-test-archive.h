/* Short ways to write and import archives. */

#pragma once

#include "workspace/mt-workspace-archive.h"
#include "support/mt-test-table.h"

/* A table with the example of @game. */
MtTable *mt_test_open_example (const char *game);

/* Tries @count random commands. */
void mt_test_play (MtTable *table, GRand *rand, int count);

void mt_test_give_portrait (MtTable *table, const char *name, int side);

/* The archive of the open campaign, or of the character with @name; for the caller. */
char *mt_test_export (MtTable *table, const char *name);

MtArchive *mt_test_read_archive (const char *text, GError **error);
MtArchiveOutcome *mt_test_try_import (MtTable *table, const char *text, GError **error);

/* It must succeed. */
MtArchiveOutcome *mt_test_import (MtTable *table, const char *text);

/* Exports the campaign, imports it and compares the two. The table goes on with the copy. */
void mt_test_assert_comes_back (MtTable *table);

/* @text with the first match of @pattern, which must have one, replaced; for the caller. */
char *mt_test_replace (const char *text, const char *pattern, const char *replacement);

/* @text with a few values or lines changed by chance; for the caller. */
char *mt_test_mutate_archive (const char *text, GRand *rand);
