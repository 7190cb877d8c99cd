/* A dialog of labelled fields, and one button that confirms. It stays open if that fails. It is
 * about the selected character, unless it is given another scope. */

#pragma once

#include <gtk/gtk.h>

#include "app/widgets/mt-scope.h"

typedef struct _MtForm MtForm;
typedef gboolean (*MtFormFunc) (gpointer data, GError **error);

/* The form is freed with its dialog, and frees @data then. */
MtForm *mt_form_new (gpointer parent, const char *title, const char *confirm, MtFormFunc submit,
                     gpointer data);
/* Each returns the field. @text and @placeholder may be NULL. */
GtkWidget *mt_form_add (MtForm *form, const char *label, GtkWidget *field);
/* Takes the whole width, and shows no label. */
GtkWidget *mt_form_add_wide (MtForm *form, GtkWidget *field);
GtkEditable *mt_form_add_entry (MtForm *form, const char *label, const char *text,
                                const char *placeholder);
/* The field is empty unless @has_number. */
GtkEditable *mt_form_add_number (MtForm *form, const char *label, gboolean has_number, int number,
                                 const char *placeholder);
GtkCheckButton *mt_form_add_check (MtForm *form, const char *label, gboolean active);
/* A drop-down with @none and the MtNamed items of @list. */
GtkDropDown *mt_form_add_choice (MtForm *form, const char *label, const char *none,
                                 const GPtrArray *list, const char *chosen);
/* The same outside a form. */
GtkDropDown *mt_choice_new (const char *none, const GPtrArray *list, const char *chosen);
/* The id chosen from @list, or NULL. @choice may be NULL. */
const char *mt_choice_read (GtkDropDown *choice, const GPtrArray *list);

void mt_form_set_scope (MtForm *form, MtScope scope);
void mt_form_present (MtForm *form);
/* Shows or hides @field, which may be NULL, with its label. */
void mt_form_show_field (gpointer field, gboolean visible);
void mt_form_relabel (gpointer field, const char *label);

/* Reads @entry into @number. An empty entry leaves @number unchanged. @given may be NULL. */
gboolean mt_entry_read_number (GtkEditable *entry, int min, int max, int *number, gboolean *given,
                               GError **error);
