#pragma once

#include "app/mt-desk.h"

void mt_import_add_actions (GtkApplicationWindow *window, MtDesk *desk);
