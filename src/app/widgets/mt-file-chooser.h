/* Asks for a file with the desktop's own chooser. */

#pragma once

#include <gtk/gtk.h>

/* Called with the chosen file, which is borrowed. Not called if the user cancels. */
typedef void (*MtFileFunc) (GFile *file, gpointer data);

/* The chooser closes when the widget @parent leaves its window; @data must live until then. Takes
 * ownership of @filter, which may be NULL. */
void mt_file_chooser_open (gpointer parent, const char *title, GtkFileFilter *filter,
                           MtFileFunc func, gpointer data);

/* The same for any number of files, as a GListModel of GFile. */
typedef void (*MtFilesFunc) (GListModel *files, gpointer data);
void mt_file_chooser_open_many (gpointer parent, const char *title, MtFilesFunc func,
                                gpointer data);

/* Suggests the file name @name. The chooser asks before it returns an existing file. */
void mt_file_chooser_save (gpointer parent, const char *title, const char *name,
                           GtkFileFilter *filter, MtFileFunc func, gpointer data);
