#pragma once

#include "app/mt-desk.h"

/* Adds win.export and win.print. */
void mt_export_add_actions (GtkApplicationWindow *window, MtDesk *desk);
