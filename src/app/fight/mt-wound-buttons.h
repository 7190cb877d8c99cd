/* The buttons that deal damage: one for each kind of wound, or a single one where health is points.
 */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

/* Fills @box with buttons that activate @action with a wound's id, or with "" for points. The
 * button for the wound @usual, which may be NULL, is suggested. Returns the suggested wound's
 * id. */
const char *mt_wound_buttons_fill (GtkBox *box, const MtGame *game, const char *action,
                                   const char *usual, const char *points_label);

/* Makes @wound the usual one of @attacker, unless it is the worst, which is never dealt by habit.
 * Damage that comes from no attack is MT_NOBODY's. */
void mt_wound_buttons_remember (MtWindowState *window_state, int attacker, const char *wound);

/* That wound, or NULL; for the caller. */
char *mt_wound_buttons_recall (MtWindowState *window_state, int attacker);
