/* What shows in place of the main window when the database cannot be opened. */

#pragma once

#include <adwaita.h>

/* Asked to open the database again. The @notice, which may be NULL, is for the window that follows.
 */
typedef void (*MtRetryFunc) (GtkApplication *application, const char *notice);

GtkWidget *mt_failure_window_new (GtkApplication *application, const char *database,
                                  const GError *error, MtRetryFunc retry);
