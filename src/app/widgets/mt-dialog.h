/* A small window over the main one, which Escape closes. */

#pragma once

#include <adwaita.h>

#include "app/widgets/mt-scope.h"

/* A modal dialog as tall as its @content needs, which closes when @scope ends. It is not yet shown.
 */
GtkWindow *mt_dialog_new (gpointer parent, MtScope scope, const char *title, GtkWidget *content);

/* Gives the dialog Cancel, and a default button that is returned. */
GtkWidget *mt_dialog_add_confirm (GtkWindow *dialog, const char *label);

/* For a dialog whose changes apply at once: it gets an Undo button, and the undo keys act on the
 * campaign. */
void mt_dialog_offer_undo (GtkWindow *dialog);

/* A vertical box with a dialog's margins. */
GtkWidget *mt_dialog_new_page (void);

/* A list in the boxed style, in which nothing is selected. */
GtkWidget *mt_dialog_new_list (void);

/* Puts a @list that may be long, of rows that do not wrap, into a scroller. */
GtkWidget *mt_dialog_scroll (GtkWidget *list);

/* Has the dialog around @widget take the height that its content now needs. */
void mt_dialog_refit (gpointer widget);
