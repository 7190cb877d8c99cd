/* Asks for a file with the desktop's own chooser. */

#pragma once

#include <gtk/gtk.h>

/* Gets a file that was chosen, which it borrows. Nothing is called if the user cancels. */
typedef void (*MtFileFunc) (GFile *file, gpointer data);

/* The chooser closes when the widget @parent leaves its window, which @data must outlive. @filter
 * is taken, and may be NULL. */
void mt_file_chooser_open (gpointer parent, const char *title, GtkFileFilter *filter,
                           MtFileFunc func, gpointer data);

/* The same for any number of files, as a GListModel of GFile. */
typedef void (*MtFilesFunc) (GListModel *files, gpointer data);
void mt_file_chooser_open_many (gpointer parent, const char *title, MtFilesFunc func,
                                gpointer data);

/* Offers the file name @name. The chooser asks before it gives a file that exists. */
void mt_file_chooser_save (gpointer parent, const char *title, const char *name,
                           GtkFileFilter *filter, MtFileFunc func, gpointer data);
