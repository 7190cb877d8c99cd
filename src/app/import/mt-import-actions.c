#include "app/import/mt-import-actions.h"

void
mt_import_add_actions (GtkApplicationWindow *window, MtDesk *desk)
{
}
