#include "workspace/views/mt-recap.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "commands/time/mt-clock.h"
#include "history/mt-event-text.h"
#include "workspace/mt-workspace-private.h"
#include "workspace/views/mt-history-search.h"

#define SECONDS_A_DAY (G_TIME_SPAN_DAY / G_USEC_PER_SEC)

typedef struct
{
  gint64 step;
  int character;
  int earned;
  int spent;
  int wasted;
  int turned;
  char *name;
} Booking;

/* A contest that was won, while its two rolls are still to be read. */
typedef struct
{
  int winner;
  int beaten; /* what the loser's roll was worth */
  int rolls_left;
} Contest;

typedef struct
{
  const MtCampaign *campaign;
  MtRecap *recap;
  const MtVisibility *visibility;
  gboolean seeks_end; /* the entries so far are of a later game session */
  int number;
  GArray *bookings;
  MtEvent *final; /* the last word on the roll whose start is still to be read, or NULL */
  Contest contest;
} Reading;

static void
booking_clear (gpointer booking)
{
  g_free (((Booking *) booking)->name);
}

static void
line_clear (gpointer line)
{
  g_free (((MtRecapLine *) line)->name);
}

static void
book_points (Reading *reading, const MtHistoryEntry *entry)
{
  const MtEvent *event = entry->event;
  const int moved = CLAMP (mt_event_get_number (event, "n"), 0, MT_MAX_POINTS);
  Booking booking = { entry->step, event->character };

  if (event->kind == MT_EVENT_GAINED)
    booking.earned = moved;
  else if (event->kind == MT_EVENT_GAINED_OVERFLOW)
    booking.earned = 1;
  else if (event->kind == MT_EVENT_SPENT || event->kind == MT_EVENT_SPENT_OVERFLOW)
    booking.spent = CLAMP (mt_event_get_number (event, "cost"), 0, MT_MAX_POINTS);
  else if (event->kind == MT_EVENT_REFUNDED)
    booking.spent = -moved;
  else if (event->kind == MT_EVENT_OVERFLOW_WASTED)
    booking.wasted = 1;
  else if (event->kind == MT_EVENT_POINTS_LOST)
    booking.wasted = moved;
  else
    return;
  booking.name = g_strdup (mt_event_get_text (event, "who"));
  g_array_append_val (reading->bookings, booking);
}

static void
book_turned (Reading *reading, gint64 step, int character, const char *name, int count)
{
  Booking booking = { step, character, .turned = MIN (count, MT_MAX_POINTS) };

  if (count <= 0 || character == MT_NOBODY
      || !mt_visibility_shows_character_id (reading->visibility, reading->campaign, character))
    return;
  booking.name = g_strdup (name);
  g_array_append_val (reading->bookings, booking);
}

/* Whether the spends behind @event took the contest's winner past the loser. */
static gboolean
wins_contest (const Contest *contest, const MtEvent *event)
{
  return contest->rolls_left > 0 && event->character == contest->winner
         && mt_event_find (event, "aided") != NULL
         && mt_event_get_number (event, "unaided") <= contest->beaten
         && mt_event_get_number (event, "aided") > contest->beaten;
}

/* A spend counts for whoever made it, also where the other side of the roll is hidden. */
static void
book_turns (Reading *reading, const MtHistoryEntry *entry)
{
  const MtEvent *event = entry->event;
  Contest *contest = &reading->contest;

  book_turned (reading, entry->step, event->character, mt_event_get_text (event, "who"),
               wins_contest (contest, event) ? 1 : mt_event_get_number (event, "turned"));
  book_turned (reading, entry->step, mt_event_get_number (event, "foiler"),
               mt_event_get_text (event, "foiler-name"), mt_event_get_number (event, "foiled"));

  if (event->kind == MT_EVENT_CONTEST_WON)
    *contest = (Contest){ event->character, mt_event_get_number (event, "low"), 2 };
  else if (event->kind == MT_EVENT_ROLLED || event->kind == MT_EVENT_ROLLED_AGAINST)
    contest->rolls_left = MAX (contest->rolls_left - 1, 0);
}

/* Events that follow the end of a game session in the same step still belong to that game
 * session. */
static void
keep_bookings (GArray *bookings, gint64 step, gboolean of_that_step)
{
  for (guint i = bookings->len; i-- > 0;)
    if ((g_array_index (bookings, Booking, i).step == step) != of_that_step)
      g_array_remove_index (bookings, i);
}

/* A roll is listed by its start, with the result that it ended at. */
static void
note_roll (Reading *reading, const MtEvent *event)
{
  static const char *const start_keys[] = { "dice", "options", "name", NULL };
  const gboolean is_start =
      event->kind == MT_EVENT_ROLLED || event->kind == MT_EVENT_ROLLED_AGAINST;
  g_autoptr (MtEvent) final = is_start ? g_steal_pointer (&reading->final) : NULL;

  if (mt_event_get_number (event, "final"))
    {
      if (reading->final != NULL)
        return;
      reading->final = mt_event_new (event->kind, event->character);
      MT_EACH_IN_ARRAY (const MtEventArg, arg, event->args)
        if (!g_str_equal (arg->key, "faces"))
          mt_event_add (reading->final, *arg);
      return;
    }
  if (final != NULL && final->character == event->character)
    {
      final->kind = event->kind;
      MT_EACH_IN_ARRAY (const MtEventArg, arg, event->args)
        if (mt_text_list_has (start_keys, arg->key))
          mt_event_add (final, *arg);
      event = final;
    }
  if (!reading->seeks_end && mt_event_get_number (event, "notable"))
    g_ptr_array_insert (reading->recap->rolls, 0,
                        mt_event_describe (event, reading->campaign->game));
}

static gboolean
read_entry (const MtHistoryEntry *entry, gpointer data)
{
  Reading *reading = data;
  const MtGame *game = reading->campaign->game;

  if (entry->undone)
    return TRUE;
  if (mt_event_ends_session (entry->event, game))
    {
      keep_bookings (reading->bookings, entry->step, reading->seeks_end);
      if (!reading->seeks_end)
        return FALSE;
      reading->seeks_end = FALSE;
      reading->number--;
    }
  if (!mt_visibility_hides_as_secret (reading->visibility, entry->event))
    book_turns (reading, entry);
  if (!mt_visibility_shows_event_in_recap (reading->visibility, reading->campaign, entry->event))
    return TRUE;
  note_roll (reading, entry->event);
  book_points (reading, entry);
  return TRUE;
}

static MtRecapLine *
get_line (GArray *lines, int character, const char *name)
{
  MT_EACH_IN_ARRAY (MtRecapLine, line, lines)
    if (line->character == character)
      return line;
  g_array_append_vals (lines, &(MtRecapLine){ character, g_strdup (name) }, 1);
  return &g_array_index (lines, MtRecapLine, lines->len - 1);
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (((const MtRecapLine *) a)->name, ((const MtRecapLine *) b)->name);
}

/* The ledger is read instead of the history, since an award may follow its game session's end. */
static void
add_experience (MtRecap *recap, const MtCharacter *character)
{
  MT_EACH_IN_ARRAY (const MtLedgerLine, entry, character->ledger)
    {
      const gboolean is_purchase =
          entry->kind == MT_LEDGER_PURCHASE || entry->kind == MT_LEDGER_SPECIALTY;
      gint64 *figures = NULL;

      if (entry->session != recap->session)
        continue;
      figures = get_line (recap->lines, character->id, character->name)->figures;
      if (is_purchase)
        figures[MT_RECAP_EXPERIENCE_SPENT] -= entry->experience;
      else
        figures[MT_RECAP_EXPERIENCE_EARNED] += entry->experience;
      if (entry->kind == MT_LEDGER_AWARD)
        figures[MT_RECAP_BEATS_EARNED] += entry->beats;
    }
}

static void
name_figures (MtRecap *recap, const MtGame *game)
{
  const char *points =
      game->pools->len == 1 ? ((const MtPointPool *) game->pools->pdata[0])->label : _ ("Points");
  const MtRecapHeading headings[] = {
    [MT_RECAP_EARNED] = { points, _ ("Earned") },
    [MT_RECAP_SPENT] = { points, _ ("Spent") },
    [MT_RECAP_WASTED] = { points, _ ("Wasted") },
    /* Translators: the number of rolls that spends turned from a failure into a success. */
    [MT_RECAP_TURNED] = { _ ("Rolls"), _ ("Turned") },
    [MT_RECAP_EXPERIENCE_EARNED] = { _ ("Experience"), _ ("Earned") },
    [MT_RECAP_EXPERIENCE_SPENT] = { _ ("Experience"), _ ("Spent") },
    [MT_RECAP_BEATS_EARNED] = { _ ("Beats"), _ ("Earned") },
  };

  for (int i = 0; i < MT_N_RECAP_FIGURES; i++)
    recap->headings[i] = headings[i];
  recap->n_figures = game->experience.beats > 0 ? MT_N_RECAP_FIGURES : MT_RECAP_BEATS_EARNED;
}

static void
add_up (const Reading *reading)
{
  GArray *lines = reading->recap->lines;

  MT_EACH (const MtCharacter, character, reading->campaign->characters)
    if (!character->npc && !character->archived)
      g_array_append_vals (lines, &(MtRecapLine){ character->id, g_strdup (character->name) }, 1);
  MT_EACH_IN_ARRAY (const Booking, booking, reading->bookings)
    {
      MtRecapLine *line = get_line (lines, booking->character, booking->name);

      line->figures[MT_RECAP_EARNED] += booking->earned;
      line->figures[MT_RECAP_SPENT] += booking->spent;
      line->figures[MT_RECAP_WASTED] += booking->wasted;
      line->figures[MT_RECAP_TURNED] += booking->turned;
    }
  MT_EACH (const MtCharacter, character, reading->campaign->characters)
    if (mt_visibility_shows_character (reading->visibility, character))
      add_experience (reading->recap, character);
  g_array_sort (lines, compare_lines);
}

MtRecap *
mt_recap_new (MtWorkspace *workspace, gboolean ended, const MtVisibility *visibility,
              GError **error)
{
  const MtCampaign *campaign = mt_workspace_get_campaign (workspace);
  const MtUnit *session = campaign->game->session;
  g_autoptr (MtRecap) recap = g_new0 (MtRecap, 1);
  g_autoptr (GArray) bookings = g_array_new (FALSE, FALSE, sizeof (Booking));
  Reading reading = { campaign,
                      recap,
                      visibility,
                      ended,
                      session != NULL ? mt_campaign_get_clock (campaign, session) : 0,
                      bookings };
  gboolean is_read = FALSE;

  recap->lines = g_array_new (FALSE, FALSE, sizeof (MtRecapLine));
  recap->rolls = g_ptr_array_new_with_free_func (g_free);
  g_array_set_clear_func (recap->lines, line_clear);
  g_array_set_clear_func (bookings, booking_clear);
  is_read = mt_history_walk (workspace, NULL, G_MAXINT64, read_entry, &reading, error);
  g_clear_pointer (&reading.final, mt_event_free);
  if (!is_read)
    return NULL;
  if (reading.seeks_end)
    {
      g_set_error (error, MT_ERROR, MT_ERROR_NOT_APPLICABLE, _ ("No game session has ended yet."));
      return NULL;
    }

  recap->session = session != NULL ? MAX (reading.number, 1) : 0;
  add_up (&reading);
  name_figures (recap, campaign->game);
  recap->title = session != NULL ? g_strdup_printf ("%s · %s %d", campaign->name, session->label,
                                                    recap->session)
                                 : g_strdup (campaign->name);
  return g_steal_pointer (&recap);
}

void
mt_recap_free (MtRecap *recap)
{
  g_free (recap->title);
  g_array_unref (recap->lines);
  g_ptr_array_unref (recap->rolls);
  g_free (recap);
}

const char *
mt_recap_get_legend (void)
{
  return _ (
      "Turned: spends that made a failure a success, or made a roll against the spender fail.");
}

static void
append_as_text (GString *markdown, const char *before, const char *text)
{
  g_string_append (markdown, before);
  for (const char *at = text; *at != '\0'; at++)
    {
      if (strchr ("\\`*_[]<>|#~&", *at) != NULL || (at == text && strchr ("+-", *at) != NULL))
        g_string_append_c (markdown, '\\');
      g_string_append_c (markdown, *at);
    }
}

char *
mt_recap_to_markdown (const MtRecap *recap)
{
  GString *markdown = g_string_new (NULL);

  append_as_text (markdown, "# ", recap->title);
  append_as_text (markdown, "\n\n| ", _ ("Character"));
  for (int i = 0; i < recap->n_figures; i++)
    {
      append_as_text (markdown, " | ", recap->headings[i].subject);
      append_as_text (markdown, ": ", recap->headings[i].label);
    }
  g_string_append (markdown, " |\n|---|");
  for (int i = 0; i < recap->n_figures; i++)
    g_string_append (markdown, "--:|");
  g_string_append_c (markdown, '\n');
  MT_EACH_IN_ARRAY (const MtRecapLine, line, recap->lines)
    {
      append_as_text (markdown, "| ", line->name);
      for (int i = 0; i < recap->n_figures; i++)
        g_string_append_printf (markdown, " | %" G_GINT64_FORMAT, line->figures[i]);
      g_string_append (markdown, " |\n");
    }
  g_string_append_printf (markdown, "\n%s\n", mt_recap_get_legend ());

  if (recap->rolls->len > 0)
    g_string_append_printf (markdown, "\n## %s\n\n", _ ("Notable Rolls"));
  MT_EACH (const char, roll, recap->rolls)
    {
      append_as_text (markdown, "- ", roll);
      g_string_append_c (markdown, '\n');
    }
  return g_string_free (markdown, FALSE);
}

int
mt_recap_count_idle_days (MtWorkspace *workspace, gint64 now)
{
  /* Editing sheets between two game sessions does not count as play. */
  static const MtEventKind play[] = { MT_EVENT_ROLLED, MT_EVENT_ROLLED_AGAINST, MT_EVENT_SPENT,
                                      MT_EVENT_GAINED, MT_EVENT_UNIT_ENDED,     MT_EVENT_ACTING };
  const MtGame *game = workspace->campaign->game;
  gint64 time = 0;
  gint64 step = 0;
  g_autoptr (GPtrArray) events = NULL;
  gint64 days = 0;

  mt_workspace_begin_reading (workspace);
  step = mt_history_find_latest (workspace->database, workspace->campaign->id, play,
                                 G_N_ELEMENTS (play), &time);
  events = mt_history_read_step (workspace->database, step);
  if (!mt_database_end (workspace->database, NULL) || game->session == NULL || time <= 0)
    return 0;
  MT_EACH (const MtEvent, event, events)
    if (mt_event_ends_session (event, game))
      return 0;

  days = (now - time + SECONDS_A_DAY / 2) / SECONDS_A_DAY;
  return days >= 2 ? (int) MIN (days, G_MAXINT) : 0;
}
