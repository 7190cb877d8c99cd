/* Giving a character a portrait from a picture file. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

/* Asks for a file for the selected character, in a chooser over @parent. */
void mt_portrait_choose (gpointer parent, MtWindowState *window_state);

/* Stores the picture, cropped square and scaled down. A @file of NULL removes the portrait. */
void mt_portrait_set (MtWindowState *window_state, int character, GFile *file);

/* The character's portrait, or NULL. It lasts until another campaign is opened. */
GdkPaintable *mt_portrait_get (MtWindowState *window_state, const MtCharacter *character);
