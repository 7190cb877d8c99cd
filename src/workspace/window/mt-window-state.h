/* MtWindowState is what the widgets of one window share: the workspace, the selected character and
 * the roll draft. It outlives the widgets, which borrow it. Its signals:
 *
 *   scope-ending (MtScope)         the character, game or campaign in view is about to change
 *   is-selection-in-use            return TRUE to keep it through another process's next turn
 *   changed (MtChange *or NULL)    the campaign, the selection or a mode changed
 *   draft-changed                  the draft changed; it also follows every "changed"
 *   flush                          store what is still being typed, before another action
 *   notice (text, action, label)   tell the user, with a button if there is an action */

#pragma once

#include "workspace/mt-workspace.h"
#include "workspace/views/mt-visibility.h"
#include "workspace/window/mt-roll-draft.h"

/* Ending a scope also ends the narrower scopes listed before it. */
typedef enum
{
  MT_SCOPE_CHARACTER, /* the selected one */
  MT_SCOPE_GAME,      /* the campaign's, with its house rules */
  MT_SCOPE_CAMPAIGN,
  MT_SCOPE_WINDOW,
} MtScope;

#define MT_TYPE_WINDOW_STATE (mt_window_state_get_type ())
G_DECLARE_FINAL_TYPE (MtWindowState, mt_window_state, MT, WINDOW_STATE, GObject)

MtWindowState *mt_window_state_new (MtWorkspace *workspace);

MtWorkspace *mt_window_state_get_workspace (MtWindowState *self);

/* The visible characters, as MtRosterItem. */
GListModel *mt_window_state_get_roster (MtWindowState *self);

/* Each may be NULL, and is valid until the next "changed". */
const MtCampaign *mt_window_state_get_campaign (MtWindowState *self);
const MtCharacter *mt_window_state_get_character (MtWindowState *self);

/* The selected character's id, or MT_NOBODY. */
int mt_window_state_get_selected (MtWindowState *self);
void mt_window_state_select (MtWindowState *self, int id);

/* The ids of the selected character and of those selected along with it, as int; for the caller.
 * The others are dropped when another character is selected. */
GArray *mt_window_state_list_selection (MtWindowState *self);
void mt_window_state_select_also (MtWindowState *self, const int *ids, guint count);

gboolean mt_window_state_is_editing (MtWindowState *self);
void mt_window_state_set_editing (MtWindowState *self, gboolean editing);

/* The players' view is a mode of the window. To learn what may be shown, ask the visibility. */
gboolean mt_window_state_is_players_view (MtWindowState *self);
void mt_window_state_set_players_view (MtWindowState *self, gboolean players_view);
const MtVisibility *mt_window_state_get_visibility (MtWindowState *self);

/* The campaign's latest roll, or NULL if there is none or the roll is hidden. */
const MtRoll *mt_window_state_get_visible_roll (MtWindowState *self);

/* In a fight each combatant has a separate draft, and the acting combatant is selected. After
 * changing the draft, call mt_window_state_touch_draft(). */
MtRollDraft *mt_window_state_get_draft (MtWindowState *self);
void mt_window_state_touch_draft (MtWindowState *self);

void mt_window_state_flush (MtWindowState *self);

/* Starts a change to the campaign that the window shows. The change has already failed if another
 * process has changed the campaign's game, or if the calling widget's scope is ending. */
MtChange *mt_window_state_begin (MtWindowState *self);
/* The same for mt_workspace_begin_again(), and without a "flush". */
MtChange *mt_window_state_begin_again (MtWindowState *self, gint64 step);

/* Stores and frees the change, and shows its news in a notice. A failure goes to @error, to be
 * shown beside its cause, or to a notice if @error is NULL. */
gboolean mt_window_state_commit (MtWindowState *self, MtChange *change, GError **error);

/* Begins, runs and commits a command that takes no argument, or only a character. */
gboolean mt_window_state_run (MtWindowState *self, gboolean (*command) (MtChange *change));
gboolean mt_window_state_run_for (MtWindowState *self,
                                  gboolean (*command) (MtChange *change, int id), int id);
/* Rolls the draft. With real dice, one of @faces and @result says how they fell. */
gboolean mt_window_state_roll (MtWindowState *self, const char *faces, const char *result,
                               GError **error);

void mt_window_state_take_step (MtWindowState *self, MtDirection direction);

void mt_window_state_tell (MtWindowState *self, const char *text, const char *action,
                           const char *label);

/* Shows @error in a notice, if it is set, and clears it. */
void mt_window_state_tell_error (MtWindowState *self, GError **error);

/* What the window remembers for the open campaign; NULL if nothing. It is stored a little later,
 * so that no click waits for the disk. */
char *mt_window_state_recall (MtWindowState *self, const char *key);
void mt_window_state_remember (MtWindowState *self, const char *key, const char *value);

/* Stores all that is pending. */
void mt_window_state_store_pending (MtWindowState *self);

/* Loads the saved roll or extended action into the draft. If it is loaded already, the user's
 * changes to the draft are kept unless @afresh. Returns whether the item exists. */
gboolean mt_window_state_load_roll_template (MtWindowState *window_state, int id, gboolean afresh);
