#include "app/export/mt-export-actions.h"

void
mt_export_add_actions (GtkApplicationWindow *window, MtDesk *desk)
{
}
