/* The window that replaces the main window when the database cannot be opened. */

#pragma once

#include <adwaita.h>

/* Called to open the database again. @notice, which may be NULL, is shown in the next window. */
typedef void (*MtRetryFunc) (GtkApplication *application, const char *notice);

GtkWidget *mt_failure_window_new (GtkApplication *application, const char *database,
                                  const GError *error, MtRetryFunc retry);
