#include "app/backup/mt-backup-actions.h"

void
mt_backup_add_actions (GtkApplicationWindow *window, MtDesk *desk)
{
}
