#pragma once

#include <gtk/gtk.h>

/* @parent may be NULL. */
void mt_about_present (GtkWindow *parent);
