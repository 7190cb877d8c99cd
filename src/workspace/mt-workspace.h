/* MtWorkspace holds the database and the open campaign, for the window and for mettle-cli.
 *
 *   g_autoptr (MtChange) change = mt_workspace_begin (workspace);
 *   mt_command_gain (change, id, gain);
 *   if (!mt_workspace_commit (workspace, change, &error)) …
 *
 * The campaign is swapped only once a change is stored. Then "changed" is emitted, with that
 * MtChange, or with NULL when the cause was something else. */

#pragma once

#include <gio/gio.h>

#include "campaign/mt-change.h"
#include "game/mt-game-catalog.h"
#include "store/rows/mt-campaign-list.h"
#include "store/rows/mt-history.h"
#include "store/rows/mt-undo.h"

#define MT_TYPE_WORKSPACE (mt_workspace_get_type ())
G_DECLARE_FINAL_TYPE (MtWorkspace, mt_workspace, MT, WORKSPACE, GObject)

char *mt_workspace_get_default_path (void);

/* No campaign is open yet. */
MtWorkspace *mt_workspace_new (const char *path, GError **error);

const char *mt_workspace_get_path (MtWorkspace *self);

/* Makes the dice repeatable. */
void mt_workspace_set_seed (MtWorkspace *self, guint32 seed);

MtGameCatalog *mt_workspace_get_games (MtWorkspace *self);

/* NULL if none is open. It is valid until the next "changed". */
const MtCampaign *mt_workspace_get_campaign (MtWorkspace *self);

/* Starts a change to the open campaign, holding the database's lock until it is committed. If the
 * campaign is no longer in the file at the workspace's path, the commit fails. */
MtChange *mt_workspace_begin (MtWorkspace *self);

/* The same, but if @step is still the latest, the change takes its place. This keeps a text that
 * is stored as it is typed to one step of undo and one line of history. */
MtChange *mt_workspace_begin_again (MtWorkspace *self, gint64 step);

/* Stores the change whole, or reports its error and changes nothing. */
gboolean mt_workspace_commit (MtWorkspace *self, MtChange *change, GError **error);

/* The step that would be taken in @direction, or 0. */
gint64 mt_workspace_find_step (MtWorkspace *self, MtDirection direction);

/* Undoes or redoes one command. Returns its events, as MtEvent. */
GPtrArray *mt_workspace_take_step (MtWorkspace *self, MtDirection direction, GError **error);

/* Follows what another process has stored, or a file that has taken the database's place. Where the
 * file is locked, it fails after a moment instead of waiting. */
gboolean mt_workspace_refresh (MtWorkspace *self, GError **error);

/* The same after a restore or a fresh start: it waits, and creates the file if there is none. */
gboolean mt_workspace_reopen (MtWorkspace *self, GError **error);

/* As mt_history_read(). */
GPtrArray *mt_workspace_read_history (MtWorkspace *self, gint64 before, int limit, GError **error);

/* The PNG with this hash, or NULL. */
GBytes *mt_workspace_read_portrait (MtWorkspace *self, const char *hash);

/* As mt_campaign_list_read(). */
GPtrArray *mt_workspace_list_campaigns (MtWorkspace *self, GError **error);

/* Creates a campaign and opens it. With a @name of NULL it is the game's example. */
gboolean mt_workspace_create_campaign (MtWorkspace *self, const char *name, const char *game_id,
                                       GError **error);

/* The example untranslated, so that a script can count on its names. */
gboolean mt_workspace_create_english_example (MtWorkspace *self, const char *game_id,
                                              GError **error);

/* Opens the campaign with this name, or with NULL the one opened last, if any. This does not change
 * which campaign counts as opened last. */
gboolean mt_workspace_load_campaign (MtWorkspace *self, const char *name, GError **error);

/* Opens a campaign as the last opened, taking it out of the bin if it is there. */
gboolean mt_workspace_open_campaign (MtWorkspace *self, int id, GError **error);

/* Moves the open campaign to the bin, and opens the one before it. */
gboolean mt_workspace_delete_campaign (MtWorkspace *self, GError **error);

gboolean mt_workspace_erase_campaign (MtWorkspace *self, int id, GError **error);

/* As mt_campaign_list_recall() and mt_campaign_list_remember(). Errors are ignored. */
char *mt_workspace_recall (MtWorkspace *self, int campaign, const char *key);
void mt_workspace_remember (MtWorkspace *self, int campaign, const char *key, const char *value);
