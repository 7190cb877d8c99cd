/* Lets a label of one line give up a little width, by narrowing its letters, before it is cut
 * short. Translations need that where columns are made for English. */

#pragma once

#include <gtk/gtk.h>

GtkWidget *mt_squeeze_new (GtkWidget *label);
