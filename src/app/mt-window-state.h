/* What the parts of one window share: the table, the selected character and the roll being put
 * together. It outlives the widgets, which borrow it. Its signals:
 *
 *   scope-ending (MtScope)         the character, game or campaign in view is about to be another
 *   changed (MtChange *or NULL)    the campaign, the selection or a mode changed
 *   draft-changed                  the draft did; it also follows every "changed"
 *   flush                          store what is still being typed, as something else is next
 *   notice (text, action, label)   tell the user, with a button if there is an action */

#pragma once

#include <gtk/gtk.h>

#include "app/widgets/mt-scope.h"
#include "workspace/window/mt-roll-draft.h"
#include "workspace/mt-workspace.h"

#define MT_TYPE_DESK (mt_desk_get_type ())
G_DECLARE_FINAL_TYPE (MtDesk, mt_desk, MT, DESK, GObject)

MtDesk *mt_desk_new (MtTable *table);

MtTable *mt_desk_get_table (MtDesk *self);

/* Of MtRosterItem. */
GListModel *mt_desk_get_roster (MtDesk *self);

/* Each may be NULL, and is valid until the next "changed". */
const MtCampaign *mt_desk_get_campaign (MtDesk *self);
const MtCharacter *mt_desk_get_character (MtDesk *self);

/* The selected character's id, or MT_NOBODY. */
int mt_desk_get_selected (MtDesk *self);
void mt_desk_select (MtDesk *self, int id);

gboolean mt_desk_is_editing (MtDesk *self);
void mt_desk_set_editing (MtDesk *self, gboolean editing);

/* While the screen is turned to the players, NPCs and notes are kept out of sight. */
gboolean mt_desk_is_discreet (MtDesk *self);
void mt_desk_set_discreet (MtDesk *self, gboolean discreet);
gboolean mt_desk_hides (MtDesk *self, int id);
gboolean mt_desk_hides_event (MtDesk *self, const MtEvent *event);

/* In a fight each combatant has a draft of their own, and whoever is up becomes the selected one.
 * Whoever writes to the draft then calls mt_desk_touch_draft(). */
MtRollDraft *mt_desk_get_draft (MtDesk *self);
void mt_desk_touch_draft (MtDesk *self);

void mt_desk_flush (MtDesk *self);

void mt_desk_flush_on_close (MtDesk *self, GtkWindow *dialog);
/* Calls @store with @widget at each "flush". */
void mt_desk_on_flush (MtDesk *self, gpointer widget, GCallback store);

/* Starts a change to the campaign that the window shows. If that campaign's game has changed
 * unseen, or the change comes from a widget whose scope is ending, it has failed already. */
MtChange *mt_desk_begin (MtDesk *self);
/* The same for mt_table_begin_again(), and without a "flush". */
MtChange *mt_desk_begin_again (MtDesk *self, gint64 step);

/* Stores and frees the change, and tells its news. A failure goes to @error, to be shown beside
 * its cause; without one it is told in a notice. */
gboolean mt_desk_commit (MtDesk *self, MtChange *change, GError **error);

/* The same in one go, for a command that takes nothing else, or just a character. */
gboolean mt_desk_run (MtDesk *self, gboolean (*command) (MtChange *change));
gboolean mt_desk_run_for (MtDesk *self, gboolean (*command) (MtChange *change, int id), int id);
/* Rolls the draft. With real dice, one of @faces and @result says how they fell. */
gboolean mt_desk_roll (MtDesk *self, const char *faces, const char *result, GError **error);

void mt_desk_take_step (MtDesk *self, MtDirection direction);

void mt_desk_tell (MtDesk *self, const char *text, const char *action, const char *label);

/* Tells @error, if there is one, and clears it. */
void mt_desk_tell_error (MtDesk *self, GError **error);

/* What the window remembers for the open campaign; NULL if nothing. It is stored a little later,
 * so that no click waits for the disk. */
char *mt_desk_recall (MtDesk *self, const char *key);
void mt_desk_remember (MtDesk *self, const char *key, const char *value);

/* Stores all that is pending. */
void mt_desk_store_pending (MtDesk *self);

/* The character's portrait, or NULL. It belongs to the desk. */
GdkPaintable *mt_desk_get_portrait (MtDesk *self, const MtCharacter *character);

/* Calls @refresh with @widget now, and after each "changed" while @widget is in an open window. */
void mt_desk_watch (MtDesk *self, gpointer widget, GCallback refresh);

/* The same for "draft-changed". */
void mt_desk_watch_draft (MtDesk *self, gpointer widget, GCallback refresh);
