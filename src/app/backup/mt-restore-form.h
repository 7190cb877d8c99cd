/* Lists a database's backups and restores the chosen one, or makes another. For a damaged database
 * it offers the latest good backup, or a fresh start. Its signal:
 *
 *   restored (notice)   the database is to be opened anew; the notice, which may be NULL, says why
 */

#pragma once

#include <adwaita.h>

#define MT_TYPE_RESTORE_FORM (mt_restore_form_get_type ())
G_DECLARE_FINAL_TYPE (MtRestoreForm, mt_restore_form, MT, RESTORE_FORM, GtkBox)

GtkWidget *mt_restore_form_new (const char *database, gboolean is_damaged);
