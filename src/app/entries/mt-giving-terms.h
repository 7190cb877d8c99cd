/* MtGivingTerms asks for how long a boost or an entry is given, and who else gets it. */

#pragma once

#include <gtk/gtk.h>

#include "commands/entries/mt-entry-lengths.h"
#include "workspace/window/mt-window-state.h"

#define MT_TYPE_GIVING_TERMS (mt_giving_terms_get_type ())
G_DECLARE_FINAL_TYPE (MtGivingTerms, mt_giving_terms, MT, GIVING_TERMS, GtkBox)

MtGivingTerms *mt_giving_terms_new (MtWindowState *window_state, MtEntryLength length);
/* For an entry that the character holds already. */
void mt_giving_terms_hide_others (MtGivingTerms *self);

gboolean mt_giving_terms_read_length (MtGivingTerms *self, MtEntryLength *length, GError **error);
/* The ids of the selected character and of the others, as int. The caller owns the array. */
GArray *mt_giving_terms_list_recipients (MtGivingTerms *self);
/* Takes over all that was chosen in @other. */
void mt_giving_terms_copy (MtGivingTerms *self, MtGivingTerms *other);
