#pragma once

#include <adwaita.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_WINDOW (mt_window_get_type ())
G_DECLARE_FINAL_TYPE (MtWindow, mt_window, MT, WINDOW, AdwApplicationWindow)

GtkWidget *mt_window_new (GtkApplication *application, MtWorkspace *workspace);

MtWindowState *mt_window_get_window_state (MtWindow *self);
/* Adds @actions, which are enabled while a character is selected. They get the window as their
 * data, and must outlive it. */
void mt_window_add_character_actions (MtWindow *self, const GActionEntry *actions, guint count);

/* @name is one of its actions, without "win.". */
void mt_window_enable_action (MtWindow *self, const char *name, gboolean enabled);
