/* The user's preferences, which hold for every campaign and are kept in GSettings. */

#pragma once

#include <adwaita.h>

#define MT_KEY_COLOR_SCHEME "color-scheme"
#define MT_KEY_ANIMATION_SPEED "animation-speed"

/* Reads the preferences, which @application then owns and follows. It must have started up. */
void mt_preferences_load (AdwApplication *application);

/* Those of the running application. NULL if it has loaded none, or their schema is missing. */
GSettings *mt_preferences_get (void);

/* Plays a timed @animation that takes @milliseconds at normal speed. If the user wants no
 * animations, it is done within the call. */
void mt_preferences_play (AdwAnimation *animation, guint milliseconds);
