/* What the tests of storage share. All of it concerns the running test's database. */

#pragma once

#include "store/backup/mt-restore.h"
#include "support/mt-test-files.h"
#include "support/mt-test-workspace.h"

/* Runs a command line of mettle-cli. Returns the exit status, and in @reply, which may be NULL,
 * what it said. */
int mt_test_try (const char *line, char **reply);

/* The same, where it must end with @status and say @part. */
void mt_test_expect (const char *line, int status, const char *part);

/* As another program would. Unless it @closes well, its log or journal stays as after a crash. */
void mt_test_run_sql (const char *sql, gboolean closes);

/* Tries to add a character, which must fail with @code and say @part. */
void mt_test_assert_adding_fails (MtWorkspace *workspace, MtError code, const char *part);

/* A refresh must not emit "changed", on which the window takes a refusal off the screen. */
void mt_test_assert_refresh_is_quiet (MtWorkspace *workspace);

/* Whether the running test is to go on here. If not, it has passed in a process of its own, as a
 * user to whom files can be read-only. */
gboolean mt_test_run_as_plain_user (void);

/* The database's path with @ending added; for the caller. */
char *mt_test_get_side_path (const char *ending);
gboolean mt_test_has_side_file (const char *ending);

/* Every row of a sound database, but for the times in them; for the caller. */
char *mt_test_dump_rows (const char *path);
void mt_test_assert_rows (const char *path, const char *expected);

/* The bytes of a database and of its log and journal, to compare; for the caller. */
char *mt_test_hash_files (const char *path);
void mt_test_assert_files (const char *path, const char *expected);

/* Those for @reason, the newest first, as MtBackup. */
GPtrArray *mt_test_list_backups (MtBackupReason reason);
guint mt_test_count_backups (MtBackupReason reason);

/* Empties the test's folder, and unless @bytes is NULL makes them its database. */
void mt_test_reset (GBytes *bytes);

/* Makes this program a Mettle of the next format version, or no longer. */
void mt_test_be_newer (gboolean is_newer);
