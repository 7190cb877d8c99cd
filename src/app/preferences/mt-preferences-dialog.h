#pragma once

#include <gtk/gtk.h>

void mt_preferences_dialog_present (gpointer parent, GSettings *settings);
