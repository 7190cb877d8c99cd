#pragma once

#include "app/mt-desk.h"

void mt_export_add_actions (GtkApplicationWindow *window, MtDesk *desk);
