/* How long the real window takes to answer, beside one frame at 60 Hz. */

#include "config.h"

#include "app/group/mt-group-dialog.h"
#include "app/mt-window.h"
#include "app/tray/mt-dice-tray.h"
#include "campaign/values/mt-points.h"
#include "commands/sheet/mt-point-commands.h"
#include "commands/sheet/mt-roll-templates.h"
#include "commands/time/mt-end-unit-command.h"
#include "mt-bench-widgets.h"
#include "mt-bench.h"

#define FRAME_MS (1000.0 / 60)
#define PRESSES 21
#define THROWS 8
#define TARGETS 10
#define VISIBLE_ROWS 10
#define STILL_MS 100
#define IDLE_MS 3000

typedef struct
{
  char *path; /* of the database */
  MtWindow *window;
  MtWindowState *window_state;
  MtDiceTray *tray;
  int frames;
  double frame_start;
  GArray *frame_times; /* of the frames in which dice tumbled */
} Bench;

static void
start_frame (Bench *bench)
{
  bench->frame_start = mt_bench_now ();
}

static void
end_frame (Bench *bench)
{
  bench->frames++;
  if (!mt_dice_tray_is_playing (bench->tray))
    return;
  gdk_display_sync (gdk_display_get_default ());
  g_array_append_vals (bench->frame_times, &(double){ mt_bench_now () - bench->frame_start }, 1);
}

static void
wait_for (guint milliseconds)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);

  g_timeout_add_once (milliseconds, (GSourceOnceFunc) g_main_loop_quit, loop);
  g_main_loop_run (loop);
}

static void
await_stillness (Bench *bench)
{
  for (int seen = -1; seen != bench->frames;)
    {
      seen = bench->frames;
      wait_for (STILL_MS);
    }
}

static void
press (gpointer window, const char *label)
{
  GtkWidget *button = mt_bench_find (window, GTK_TYPE_BUTTON, label);

  g_assert_true (gtk_widget_is_sensitive (button));
  g_signal_emit_by_name (button, "clicked");
}

static void
set_pool (Bench *bench, const char *pool)
{
  mt_roll_draft_set_pool (mt_window_state_get_draft (bench->window_state), pool);
  mt_window_state_touch_draft (bench->window_state);
}

/* A new turn and full points, so that the next spend is allowed. */
static void
refresh_character (Bench *bench)
{
  MtChange *change = mt_window_state_begin (bench->window_state);
  const MtPointPool *pool = g_ptr_array_index (change->campaign->game->pools, 0);

  mt_command_end_unit (change, "turn");
  mt_command_correct_points (
      change, mt_window_state_get_selected (bench->window_state), pool,
      mt_points_get (change->campaign, mt_window_state_get_character (bench->window_state), pool)
          .max);
  g_assert_true (
      mt_workspace_commit (mt_window_state_get_workspace (bench->window_state), change, NULL));
  mt_change_free (change);
}

/* From the press of a button in @holder until it is stored and the window is painted. */
static void
time_press (Bench *bench, gpointer holder, const char *label, GArray *times)
{
  MtWorkspace *workspace = mt_window_state_get_workspace (bench->window_state);
  gint64 step = 0;
  double start = 0;

  await_stillness (bench);
  step = mt_workspace_find_step (workspace, MT_UNDO);
  start = mt_bench_now ();
  press (holder, label);
  mt_bench_await_frame (bench->window);
  g_array_append_vals (times, &(double){ mt_bench_now () - start }, 1);
  g_assert_cmpint (mt_workspace_find_step (workspace, MT_UNDO), >, step);
}

static double
time_presses (Bench *bench, const char *toggle, const char *label)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (int i = 0; i < PRESSES; i++)
    {
      refresh_character (bench);
      if (toggle != NULL)
        press (bench->window, toggle);
      time_press (bench, bench->window, label, times);
    }
  await_stillness (bench);
  return mt_bench_get_quantile (times, 0.5);
}

static GtkWindow *
find_dialog (const Bench *bench)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *window = windows; window != NULL; window = window->next)
    if (gtk_window_get_transient_for (window->data) == GTK_WINDOW (bench->window))
      return window->data;
  g_assert_not_reached ();
}

/* The press is that of Roll in the dialog that asks for the targets. */
static double
time_forced_saves (Bench *bench)
{
  MtWindowState *window_state = bench->window_state;
  const int caster = mt_window_state_get_selected (window_state);
  const MtSavedRoll fireball = {
    { .name = (char *) "Fireball", .pool = (char *) "dexterity", .has_target = TRUE, .target = 15 },
    .damage = (char *) "8d6",
    .forcing = MT_FORCES_SAVE_FOR_HALF
  };
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  MtChange *change = mt_window_state_begin (window_state);
  const int saved = mt_command_save_roll (change, caster, &fireball);
  int targets[TARGETS];

  g_assert_true (mt_window_state_commit (window_state, change, NULL));
  for (int i = 0; i < TARGETS; i++)
    targets[i] = caster + 1 + i;

  for (int i = 0; i < PRESSES; i++)
    {
      mt_window_state_select_also (window_state, targets, TARGETS);
      mt_group_dialog_present_for_saves (
          bench->window, window_state,
          mt_items_find (mt_window_state_get_character (window_state)->saved_rolls, saved));
      mt_bench_await_frame (find_dialog (bench));
      time_press (bench, find_dialog (bench), "Roll", times);
      g_assert_cmpuint (mt_window_state_get_campaign (window_state)->group_rows->len, ==, TARGETS);
      await_stillness (bench);
      mt_window_state_take_step (window_state, MT_UNDO);
    }
  return mt_bench_get_quantile (times, 0.5);
}

static double
time_selections (Bench *bench)
{
  GtkSelectionModel *roster =
      gtk_list_view_get_model (mt_bench_find (bench->window, GTK_TYPE_LIST_VIEW, NULL));
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 1; i <= PRESSES; i++)
    {
      const int earlier = mt_window_state_get_selected (bench->window_state);
      const double start = mt_bench_now ();

      gtk_selection_model_select_item (roster, i % VISIBLE_ROWS, TRUE);
      mt_bench_await_frame (bench->window);
      g_array_append_vals (times, &(double){ mt_bench_now () - start }, 1);
      g_assert_cmpint (mt_window_state_get_selected (bench->window_state), !=, earlier);
      await_stillness (bench);
    }
  return mt_bench_get_quantile (times, 0.5);
}

static void
measure_tumbling (Bench *bench)
{
  set_pool (bench, "30");
  g_array_set_size (bench->frame_times, 0);
  for (int i = 0; i < THROWS; i++)
    {
      press (bench->window, "Roll");
      await_stillness (bench);
    }
  mt_bench_report ("30 dice tumbling, 95th percentile",
                   mt_bench_get_quantile (bench->frame_times, 0.95), FRAME_MS, "ms", 0.4);

  bench->frames = 0;
  wait_for (IDLE_MS);
  g_print ("frames while idle for %d ms: %d; goal 0, %s\n", IDLE_MS, bench->frames,
           bench->frames == 0 ? "met" : "MISSED");
}

static void
report (const char *what, int characters, double milliseconds)
{
  g_autofree char *name = g_strdup_printf ("%s, %d characters", what, characters);

  mt_bench_report (name, milliseconds, FRAME_MS, "ms", 0.6);
}

/* Takes @path. */
static void
open_window (Bench *bench, GtkApplication *application, char *path)
{
  g_autoptr (MtWorkspace) workspace = mt_workspace_new (path, NULL);
  GdkFrameClock *clock = NULL;

  g_assert_true (mt_workspace_load_campaign (workspace, NULL, NULL));
  mt_workspace_set_seed (workspace, 1);
  *bench = (Bench){ .path = path, .frame_times = g_array_new (FALSE, FALSE, sizeof (double)) };
  bench->window = MT_WINDOW (mt_window_new (application, workspace));
  bench->window_state = mt_window_get_window_state (bench->window);
  gtk_window_present (GTK_WINDOW (bench->window));
  wait_for (IDLE_MS);
  bench->tray = mt_bench_find (bench->window, MT_TYPE_DICE_TRAY, NULL);
  clock = gtk_widget_get_frame_clock (GTK_WIDGET (bench->window));
  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (start_frame), bench);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (end_frame), bench);
}

static void
close_window (Bench *bench)
{
  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (GTK_WIDGET (bench->window)),
                                        bench);
  gtk_window_destroy (GTK_WINDOW (bench->window));
  mt_bench_remove_database (bench->path);
  g_free (bench->path);
  g_array_unref (bench->frame_times);
}

static void
measure (GtkApplication *application, int characters)
{
  Bench bench;

  open_window (&bench, application, mt_bench_make_database (characters));
  set_pool (&bench, "Wits + Composure + 2");
  await_stillness (&bench);

  report ("selecting another character", characters, time_selections (&bench));
  report ("Roll", characters, time_presses (&bench, NULL, "Roll"));
  if (characters == MT_BENCH_CHARACTERS)
    measure_tumbling (&bench);
  set_pool (&bench, "Wits + Composure + 2");
  report ("a spend", characters, time_presses (&bench, NULL, "Power"));
  report ("Roll with a spend", characters, time_presses (&bench, "Go for Broke", "Roll"));
  close_window (&bench);
}

static void
measure_forced_save (GtkApplication *application)
{
  Bench bench;

  open_window (&bench, application,
               mt_bench_make_database_for ("destiny", "Wisdom", MT_BENCH_CHARACTERS));
  mt_bench_report ("a forced save on ten targets", time_forced_saves (&bench), FRAME_MS, "ms", 1);
  close_window (&bench);
}

int
main (void)
{
  /* Not MtApplication, which would open the user's own database. */
  g_autoptr (AdwApplication) application =
      adw_application_new (MT_APP_ID, G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  /* A blinking cursor is the desktop's affair, and would count as frames. */
  g_object_set (gtk_settings_get_default (), "gtk-cursor-blink", FALSE, "gtk-font-name",
                "Cantarell 11", NULL);
  measure (GTK_APPLICATION (application), MT_BENCH_CHARACTERS);
  measure (GTK_APPLICATION (application), 10 * MT_BENCH_CHARACTERS);
  measure_forced_save (GTK_APPLICATION (application));
  return 0;
}
