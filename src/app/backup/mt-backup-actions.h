#pragma once

#include "app/mt-desk.h"

void mt_backup_add_actions (GtkApplicationWindow *window, MtDesk *desk);
