/* Short ways to write and import archives. */

#pragma once

#include "support/mt-test-games.h"
#include "support/mt-test-workspace.h"
#include "workspace/mt-workspace-archive.h"

/* A table with the example of @game. */
MtWorkspace *mt_test_open_example (const char *game);

/* Tries @count random commands. */
void mt_test_play (MtWorkspace *workspace, GRand *rand, int count);

void mt_test_give_portrait (MtWorkspace *workspace, const char *name, int side);

/* The archive of the open campaign, or of the character with @name; for the caller. */
char *mt_test_export (MtWorkspace *workspace, const char *name);

MtArchive *mt_test_read_archive (const char *text, GError **error);
MtArchiveOutcome *mt_test_try_import (MtWorkspace *workspace, const char *text, GError **error);

/* It must succeed. */
MtArchiveOutcome *mt_test_import (MtWorkspace *workspace, const char *text);

/* Exports the campaign, imports it and compares the two. The table goes on with the copy. */
void mt_test_assert_comes_back (MtWorkspace *workspace);

/* @text with the first match of @pattern, which must have one, replaced; for the caller. */
char *mt_test_replace (const char *text, const char *pattern, const char *replacement);

/* @text with a few values or lines changed by chance; for the caller. */
char *mt_test_mutate_archive (const char *text, GRand *rand);
