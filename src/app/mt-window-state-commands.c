/* Making changes at the desk, and telling what came of them. */

#include <glib/gi18n.h>

#include "app/mt-window-state-private.h"
#include "base/mt-each.h"
#include "base/mt-text.h"

#define MAX_NOTICE_LINES 5

MtChange *
mt_desk_begin_again (MtDesk *self, gint64 step)
{
  g_autoptr (MtChange) change =
      self->is_leaving_scope ? NULL : mt_table_begin_again (self->table, step);
  MtChange *refused = NULL;

  if (change != NULL && change->campaign->id == self->campaign->id
      && change->campaign->game == self->campaign->game)
    return g_steal_pointer (&change);

  /* The caller's command still runs, so it gets the game that the caller was made for. */
  refused = mt_change_new (self->campaign, NULL);
  mt_change_fail (refused, MT_ERROR_INPUT,
                  _ ("Another program has just changed the campaign, so this was not stored."));
  return refused;
}

MtChange *
mt_desk_begin (MtDesk *self)
{
  mt_desk_flush (self);
  return mt_desk_begin_again (self, 0);
}

void
mt_desk_tell_error (MtDesk *self, GError **error)
{
  if (*error != NULL)
    mt_desk_tell (self, (*error)->message, NULL, NULL);
  g_clear_error (error);
}

static char *
summarize (MtDesk *self, const GPtrArray *events, gboolean only_news)
{
  GString *text = g_string_new (NULL);
  int lines = 0;

  MT_EACH (const MtEvent, event, events)
    {
      g_autofree char *line = NULL;

      if ((only_news && !mt_event_is_news (event)) || mt_desk_hides_event (self, event)
          || ++lines > MAX_NOTICE_LINES)
        continue;
      line = mt_event_describe (event, self->campaign->game);
      mt_text_append_item (text, "\n", line);
    }

  if (lines > MAX_NOTICE_LINES)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (text,
                              ngettext ("%d more line is in the history",
                                        "%d more lines are in the history",
                                        lines - MAX_NOTICE_LINES),
                              lines - MAX_NOTICE_LINES);
    }
  return g_string_free (text, FALSE);
}

gboolean
mt_desk_commit (MtDesk *self, MtChange *change, GError **error)
{
  g_autoptr (MtChange) taken = change;
  g_autofree char *news = NULL;
  GError *failure = NULL;

  if (!mt_table_commit (self->table, change, error != NULL ? error : &failure))
    {
      mt_desk_tell_error (self, &failure);
      return FALSE;
    }

  news = summarize (self, change->events, TRUE);
  if (*news != '\0')
    mt_desk_tell (self, news, "win.undo", _ ("Undo"));
  return TRUE;
}

gboolean
mt_desk_run (MtDesk *self, gboolean (*command) (MtChange *change))
{
  MtChange *change = mt_desk_begin (self);

  command (change);
  return mt_desk_commit (self, change, NULL);
}

gboolean
mt_desk_run_for (MtDesk *self, gboolean (*command) (MtChange *change, int id), int id)
{
  MtChange *change = mt_desk_begin (self);

  command (change, id);
  return mt_desk_commit (self, change, NULL);
}

gboolean
mt_desk_roll (MtDesk *self, const char *faces, const char *result, GError **error)
{
  MtChange *change = mt_desk_begin (self);
  g_autoptr (MtRollDraft) unrolled = mt_roll_draft_copy (self->draft);

  mt_command_roll_draft (change, self->draft, mt_desk_get_character (self), faces, result);
  /* Before the commit, so that the widgets follow the roll and the draft in one go. */
  mt_roll_draft_mark_rolled (self->draft);
  if (!mt_desk_commit (self, change, error))
    {
      mt_roll_draft_free (self->draft);
      self->draft = g_steal_pointer (&unrolled);
      return FALSE;
    }

  if (self->campaign->roll->contest == MT_CONTEST_OPENED)
    mt_desk_select (self, self->campaign->roll->opponent);
  return TRUE;
}

void
mt_desk_take_step (MtDesk *self, MtDirection direction)
{
  g_autoptr (GPtrArray) events = NULL;
  g_autofree char *summary = NULL;
  g_autofree char *text = NULL;
  GError *error = NULL;

  mt_desk_flush (self);
  events = mt_table_take_step (self->table, direction, &error);
  mt_desk_tell_error (self, &error);
  if (events == NULL)
    return;

  summary = summarize (self, events, FALSE);
  if (*summary == '\0')
    text = g_strdup (direction == MT_UNDO ? _ ("Undone") : _ ("Redone"));
  else
    text = g_strdup_printf (direction == MT_UNDO ? _ ("Undone: %s") : _ ("Redone: %s"), summary);
  mt_desk_tell (self, text, direction == MT_UNDO ? "win.redo" : "win.undo",
                direction == MT_UNDO ? _ ("Redo") : _ ("Undo"));
}
