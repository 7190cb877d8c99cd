/* The backups of a database, in a folder beside it. These functions open the database by its path,
 * so they may run in any thread, and on a file that no workspace can open. */

#pragma once

#include <gio/gio.h>

typedef enum
{
  MT_BACKUP_DAILY,
  MT_BACKUP_SESSION,
  MT_BACKUP_MIGRATION,
  MT_BACKUP_RESTORE,
  MT_BACKUP_MANUAL,
  MT_N_BACKUP_REASONS,
} MtBackupReason;

typedef struct
{
  char *path;
  GDateTime *time; /* local */
  MtBackupReason reason;
  int number; /* higher for each new backup, whatever the clock says; 0 for one of Mettle 0.1 */
} MtBackup;

void mt_backup_free (MtBackup *backup);

/* The reason as file names and scripts have it, and as people read it. */
const char *mt_backup_get_reason_id (const MtBackup *backup);
const char *mt_backup_get_reason_label (const MtBackup *backup);

/* Its date and time for people; for the caller. */
char *mt_backup_format_time (const MtBackup *backup);

/* The present moment as a part of a file's name that sorts by time; for the caller. */
char *mt_backups_new_stamp (void);

/* For the caller. It need not exist. */
char *mt_backups_get_folder (const char *database);

/* The last made first, as MtBackup. */
GPtrArray *mt_backups_list (const char *database);

gboolean mt_backups_exist (const char *database);

/* Whether the last daily backup was made earlier today. */
gboolean mt_backups_have_todays (const char *database);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtBackup, mt_backup_free)

/* Deletes the backups that are no longer kept. */
void mt_backups_rotate (const char *database);

/* The backup that would be made now, in @folder. */
MtBackup *mt_backups_name_next (const char *database, const char *folder, MtBackupReason reason);
