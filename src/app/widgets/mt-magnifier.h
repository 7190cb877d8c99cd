/* Enlarges a widget to fill whatever room it is given, for a screen that is read from afar. */

#pragma once

#include <gtk/gtk.h>

/* @child is laid out @width pixels wide and then magnified; less, if it would be too tall. */
GtkWidget *mt_magnifier_new (GtkWidget *child, int width);
