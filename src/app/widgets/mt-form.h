/* A dialog about the selected character: labelled fields, and one button that confirms. It stays
 * open if that fails. */

#pragma once

#include <gtk/gtk.h>

typedef struct _MtForm MtForm;
typedef gboolean (*MtFormFunc) (gpointer data, GError **error);

/* The form is freed with its dialog, and frees @data then. */
MtForm *mt_form_new (gpointer parent, const char *title, const char *confirm, MtFormFunc submit,
                     gpointer data);
/* Each returns the field. @text and @placeholder may be NULL. */
GtkWidget *mt_form_add (MtForm *form, const char *label, GtkWidget *field);
GtkEditable *mt_form_add_entry (MtForm *form, const char *label, const char *text,
                                const char *placeholder);
/* The field is empty unless @has_number. */
GtkEditable *mt_form_add_number (MtForm *form, const char *label, gboolean has_number, int number,
                                 const char *placeholder);
void mt_form_present (MtForm *form);
void mt_form_relabel (gpointer field, const char *label);

/* Reads @entry into @number. An empty entry leaves @number unchanged. @given may be NULL. */
gboolean mt_entry_read_number (GtkEditable *entry, int min, int max, int *number, gboolean *given,
                               GError **error);
