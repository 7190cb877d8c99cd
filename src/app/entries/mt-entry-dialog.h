/* The editor of a condition, merit or piece of gear. */

#pragma once

#include "app/entries/mt-giving-terms.h"

/* Makes a new entry called @name, and gives it. The length and the recipients start as in @terms.
 */
void mt_entry_dialog_present_for_giving (gpointer parent, MtWindowState *window_state,
                                         const char *name, int rating, MtGivingTerms *terms);

/* Changes the selected character's own copy. */
void mt_entry_dialog_present_for_sheet (gpointer parent, MtWindowState *window_state,
                                        const MtEntry *entry);

/* Changes the campaign's library. A @definition without an id is a new one. */
void mt_entry_dialog_present_for_library (gpointer parent, MtWindowState *window_state,
                                          const MtEntryDefinition *definition);
