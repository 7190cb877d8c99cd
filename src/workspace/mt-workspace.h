/* What both front ends hold: the database, and the campaign that is open on it.
 *
 *   g_autoptr (MtChange) change = mt_table_begin (table);
 *   mt_command_gain (change, id, gain);
 *   if (!mt_table_commit (table, change, &error)) …
 *
 * The campaign is swapped only once a change is stored. Then "changed" is emitted, with that
 * MtChange, or with NULL when the cause was something else. */

#pragma once

#include <gio/gio.h>

#include "campaign/mt-change.h"
#include "game/mt-game-catalog.h"
#include "store/rows/mt-history.h"
#include "store/rows/mt-campaign-list.h"
#include "store/rows/mt-undo.h"

#define MT_TYPE_TABLE (mt_table_get_type ())
G_DECLARE_FINAL_TYPE (MtTable, mt_table, MT, TABLE, GObject)

char *mt_table_get_default_path (void);

/* No campaign is open yet. */
MtTable *mt_table_new (const char *path, GError **error);

const char *mt_table_get_path (MtTable *self);

/* Makes the dice repeatable. */
void mt_table_set_seed (MtTable *self, guint32 seed);

MtGameCatalog *mt_table_get_games (MtTable *self);

/* NULL if none is open. It is valid until the next "changed". */
const MtCampaign *mt_table_get_campaign (MtTable *self);

/* Starts a change to the open campaign, holding the database's lock until it is committed. If the
 * campaign is no longer in the file at the table's path, the commit fails. */
MtChange *mt_table_begin (MtTable *self);

/* The same, but if @step is still the latest, the change takes its place. This keeps a text that
 * is stored as it is typed to one step of undo and one line of history. */
MtChange *mt_table_begin_again (MtTable *self, gint64 step);

/* Stores the change whole, or reports its error and changes nothing. */
gboolean mt_table_commit (MtTable *self, MtChange *change, GError **error);

/* The step that would be taken in @direction, or 0. */
gint64 mt_table_find_step (MtTable *self, MtDirection direction);

/* Undoes or redoes one command. Returns its events, as MtEvent. */
GPtrArray *mt_table_take_step (MtTable *self, MtDirection direction, GError **error);

/* Follows what another process has stored, or a file that has taken the database's place. Where the
 * file is locked, it fails after a moment instead of waiting. */
gboolean mt_table_refresh (MtTable *self, GError **error);

/* The same after a restore or a fresh start: it waits, and creates the file if there is none. */
gboolean mt_table_reopen (MtTable *self, GError **error);

/* As mt_history_read(). */
GPtrArray *mt_table_read_history (MtTable *self, gint64 before, int limit, GError **error);

/* The PNG with this hash, or NULL. */
GBytes *mt_table_read_portrait (MtTable *self, const char *hash);

/* As mt_shelf_list(). */
GPtrArray *mt_table_list_campaigns (MtTable *self, GError **error);

/* Creates a campaign and opens it. With a @name of NULL it is the game's example. */
gboolean mt_table_create_campaign (MtTable *self, const char *name, const char *game_id,
                                   GError **error);

/* The example untranslated, so that a script can count on its names. */
gboolean mt_table_create_english_example (MtTable *self, const char *game_id, GError **error);

/* Opens the campaign with this name, or with NULL the one opened last, if there is any. It does
 * not become the last opened by this. */
gboolean mt_table_load_campaign (MtTable *self, const char *name, GError **error);

/* Opens a campaign as the last opened, taking it out of the bin if it is there. */
gboolean mt_table_open_campaign (MtTable *self, int id, GError **error);

/* Moves the open campaign to the bin, and opens the one before it. */
gboolean mt_table_delete_campaign (MtTable *self, GError **error);

gboolean mt_table_erase_campaign (MtTable *self, int id, GError **error);

/* As mt_shelf_recall() and mt_shelf_remember(). Failing to is not worth a message. */
char *mt_table_recall (MtTable *self, int campaign, const char *key);
void mt_table_remember (MtTable *self, int campaign, const char *key, const char *value);
