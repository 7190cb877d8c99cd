/* Tables in the test's own folder, and short ways to change them. */

#pragma once

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "workspace/mt-workspace.h"

/* g_test_init(), in a locale that knows Unicode and on a disk whose syncs take no time. */
void mt_test_init (int *argc, char ***argv);

/* The running test's database, in a folder that goes when the test ends; for the caller. */
char *mt_test_get_path (void);

/* The arguments that run @line, quoted as in a shell, on that file; for the caller. */
GStrv mt_test_split_command (const char *program, const char *line);

/* A table on that file, with the campaign that was opened last, if there is one. */
MtWorkspace *mt_test_open_workspace (void);

/* The same with a new campaign of @game, called "First". */
MtWorkspace *mt_test_start_workspace (const char *game);

/* Runs a command line of mettle-cli on that file, which must succeed, and has @workspace follow. */
void mt_test_run (MtWorkspace *workspace, const char *line);
/* The same for a table on another file. */
void mt_test_run_on (MtWorkspace *workspace, const char *path, const char *line);

/* Each must succeed. Committing frees the change. */
void mt_test_commit (MtWorkspace *workspace, MtChange *change);
void mt_test_take_step (MtWorkspace *workspace, MtDirection direction);
int mt_test_add (MtWorkspace *workspace, const char *name);

/* The character must exist. */
const MtCharacter *mt_test_find (MtWorkspace *workspace, const char *name);

guint mt_test_count_history (MtWorkspace *workspace);

/* Checks the code of *@error and that its message holds @part, and clears it. */
void mt_test_take_error (GError **error, MtError code, const char *part);

/* Every field of the open campaign but last_id, which undo leaves be; for the caller. */
char *mt_test_dump (MtWorkspace *workspace);
void mt_test_assert_dump (MtWorkspace *workspace, const char *expected);
