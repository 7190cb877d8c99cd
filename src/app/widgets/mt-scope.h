/* A dialog's scope is what the dialog is about. When the window switches to another character, game
 * or campaign, by a click or because another process changed the database, every dialog about the
 * old one closes, and so does every popover. No dialog needs to check whether its subject still
 * exists. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

void mt_scope_assign (GtkWindow *dialog, MtScope scope);

/* Closes @window's popovers, and its dialogs of @scope or a narrower one. A closed dialog is freed
 * later, so its own command may be what ends the scope. */
void mt_scope_end (GtkWindow *window, MtScope scope);

/* Whether mt_scope_end() would close anything for MT_SCOPE_CHARACTER. */
gboolean mt_scope_is_character_in_use (GtkWindow *window);
