/* The part of MtWindowState that runs commands and reports their results in notices. */

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "commands/rolling/mt-attack.h"
#include "history/mt-event-text.h"
#include "workspace/window/mt-window-state-players.h"
#include "workspace/window/mt-window-state-private.h"

#define MAX_NOTICE_LINES 3

MtChange *
mt_window_state_begin_again (MtWindowState *self, gint64 step)
{
  g_autoptr (MtChange) change =
      self->is_leaving_scope ? NULL : mt_workspace_begin_again (self->workspace, step);
  MtChange *refused = NULL;

  if (change != NULL && change->campaign->id == self->campaign->id
      && change->campaign->game == self->campaign->game)
    {
      change->secret = mt_window_state_rolls_in_secret (self);
      return g_steal_pointer (&change);
    }

  /* The caller's command still runs on the failed change, so give it the game that the caller
   * expects. */
  refused = mt_change_new (self->campaign, NULL);
  mt_change_fail (refused, MT_ERROR_INPUT,
                  _ ("Another program has just changed the campaign, so this was not stored."));
  return refused;
}

MtChange *
mt_window_state_begin (MtWindowState *self)
{
  mt_window_state_flush (self);
  return mt_window_state_begin_again (self, 0);
}

void
mt_window_state_tell_error (MtWindowState *self, GError **error)
{
  if (*error != NULL)
    mt_window_state_tell (self, (*error)->message, NULL, NULL);
  g_clear_error (error);
}

/* Keeps a notice short. Events of a kind that is already told go first, and then those before the
 * last, which says how it all ended. */
static void
thin_out (GPtrArray *events)
{
  int counts[MT_N_EVENT_KINDS] = { 0 };

  MT_EACH (const MtEvent, event, events)
    counts[event->kind]++;
  for (guint i = events->len; i-- > 0 && events->len > MAX_NOTICE_LINES;)
    if (--counts[((const MtEvent *) g_ptr_array_index (events, i))->kind] > 0)
      g_ptr_array_remove_index (events, i);
  if (events->len > MAX_NOTICE_LINES)
    g_ptr_array_remove_range (events, MAX_NOTICE_LINES - 1, events->len - MAX_NOTICE_LINES);
}

static char *
summarize (MtWindowState *self, const GPtrArray *events, gboolean only_news)
{
  g_autoptr (GPtrArray) told = g_ptr_array_new ();
  GString *text = g_string_new (NULL);
  guint untold = 0;

  MT_EACH (MtEvent, event, events)
    if ((!only_news || mt_event_is_news (event))
        && mt_visibility_shows_event (mt_window_state_get_visibility (self), self->campaign, event))
      g_ptr_array_add (told, event);
  untold = told->len;
  thin_out (told);
  untold -= told->len;

  MT_EACH (const MtEvent, event, told)
    {
      g_autofree char *line = mt_event_describe (event, self->campaign->game);

      mt_text_append_item (text, "\n", line);
    }
  if (untold > 0)
    {
      g_string_append (text, " · ");
      g_string_append_printf (text,
                              ngettext ("%d more in the history", "%d more in the history", untold),
                              (int) untold);
    }
  return g_string_free (text, FALSE);
}

/* The target of pending damage that @change discards by making another roll, or NULL. */
static const MtCharacter *
find_spared_target (MtWindowState *self, const MtChange *change)
{
  const MtRoll *attack = mt_attack_get_pending (change->before);
  const MtRoll *roll = change->campaign->roll;

  if (attack == NULL || roll == NULL || roll->stamp == attack->stamp
      || !mt_visibility_shows_roll (mt_window_state_get_visibility (self), change->before, attack))
    return NULL;
  if (roll->role == MT_ROLE_DEFENCE || roll->role == MT_ROLE_DAMAGE || roll->role == MT_ROLE_SOAK)
    return NULL;
  /* Damage dice are another roll too. */
  MT_EACH (const MtEvent, event, change->events)
    if (event->kind == MT_EVENT_DAMAGE_DEALT
        || (event->character == mt_attack_get_blow (attack).target
            && (event->kind == MT_EVENT_DAMAGED || event->kind == MT_EVENT_WOUNDED)))
      return NULL;
  return mt_campaign_get_character (change->campaign, mt_attack_get_blow (attack).target);
}

gboolean
mt_window_state_commit (MtWindowState *self, MtChange *change, GError **error)
{
  g_autoptr (MtChange) taken = change;
  g_autofree char *news = NULL;
  const MtCharacter *spared = NULL;
  GError *failure = NULL;

  if (!mt_workspace_commit (self->workspace, change, error != NULL ? error : &failure))
    {
      mt_window_state_tell_error (self, &failure);
      return FALSE;
    }

  news = summarize (self, change->events, TRUE);
  spared = find_spared_target (self, change);
  if (spared != NULL)
    {
      g_autofree char *others = g_steal_pointer (&news);
      g_autofree char *warning =
          g_strdup_printf (_ ("The damage to %s was not dealt"), spared->name);

      news = g_strjoin ("\n", warning, *others != '\0' ? others : NULL, NULL);
    }
  if (*news != '\0')
    mt_window_state_tell (self, news, "win.undo", _ ("Undo"));
  return TRUE;
}

gboolean
mt_window_state_run (MtWindowState *self, gboolean (*command) (MtChange *change))
{
  MtChange *change = mt_window_state_begin (self);

  command (change);
  return mt_window_state_commit (self, change, NULL);
}

gboolean
mt_window_state_run_for (MtWindowState *self, gboolean (*command) (MtChange *change, int id),
                         int id)
{
  MtChange *change = mt_window_state_begin (self);

  command (change, id);
  return mt_window_state_commit (self, change, NULL);
}

gboolean
mt_window_state_roll (MtWindowState *self, const char *faces, const char *result, GError **error)
{
  MtChange *change = mt_window_state_begin (self);
  g_autoptr (MtRollDraft) unrolled = mt_roll_draft_copy (self->draft);

  mt_command_roll_draft (change, self->draft, mt_window_state_get_character (self), faces, result);
  /* Before the commit, so that the widgets follow the roll and the draft in one go. */
  mt_roll_draft_mark_rolled (self->draft);
  if (!mt_window_state_commit (self, change, error))
    {
      mt_roll_draft_free (self->draft);
      self->draft = g_steal_pointer (&unrolled);
      return FALSE;
    }

  if (self->campaign->roll->contest == MT_CONTEST_OPENED)
    mt_window_state_select (self, self->campaign->roll->opponent);
  return TRUE;
}

void
mt_window_state_take_step (MtWindowState *self, MtDirection direction)
{
  g_autoptr (GPtrArray) events = NULL;
  g_autofree char *summary = NULL;
  g_autofree char *text = NULL;
  GError *error = NULL;

  mt_window_state_flush (self);
  events = mt_workspace_take_step (self->workspace, direction, &error);
  mt_window_state_tell_error (self, &error);
  if (events == NULL)
    return;

  summary = summarize (self, events, FALSE);
  if (*summary == '\0')
    text = g_strdup (direction == MT_UNDO ? _ ("Undone") : _ ("Redone"));
  else
    text = g_strdup_printf (direction == MT_UNDO ? _ ("Undone: %s") : _ ("Redone: %s"), summary);
  mt_window_state_tell (self, text, direction == MT_UNDO ? "win.redo" : "win.undo",
                        direction == MT_UNDO ? _ ("Redo") : _ ("Undo"));
}

static const MtRollTemplate *
find_roll_template (const MtCharacter *character, int id)
{
  const MtRollTemplate *extended_action = mt_items_find (character->extended_actions, id);

  return extended_action != NULL ? extended_action : mt_items_find (character->saved_rolls, id);
}

gboolean
mt_window_state_load_roll_template (MtWindowState *window_state, int id, gboolean afresh)
{
  const MtCharacter *character = mt_window_state_get_character (window_state);
  const MtRollTemplate *roll_template =
      character != NULL ? find_roll_template (character, id) : NULL;

  if (roll_template == NULL)
    return FALSE;
  if (afresh)
    mt_roll_draft_forget_origin (mt_window_state_get_draft (window_state));
  mt_roll_draft_load (mt_window_state_get_draft (window_state),
                      mt_window_state_get_campaign (window_state), character, roll_template);
  mt_window_state_touch_draft (window_state);
  return TRUE;
}
