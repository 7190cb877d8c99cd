/* Asks what to take out, and then where to. */

#pragma once

#include "app/mt-desk.h"

void mt_export_dialog_present (gpointer parent, MtDesk *desk);
