/* The user's preferences, which hold for every campaign and are kept in GSettings. */

#pragma once

#include <adwaita.h>

#define MT_KEY_COLOR_SCHEME "color-scheme"
#define MT_KEY_ANIMATION_SPEED "animation-speed"

/* Loads the preferences, which @application then owns and applies. Call it after "startup". */
void mt_preferences_load (AdwApplication *application);

/* The running application's preferences. NULL if they are not loaded or their schema is missing. */
GSettings *mt_preferences_get (void);

/* Plays a timed @animation that takes @milliseconds at normal speed. If animations are off, it
 * finishes before this function returns. */
void mt_preferences_play (AdwAnimation *animation, guint milliseconds);
