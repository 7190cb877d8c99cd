/* Runs the tests inside the application's own main loop, each in a new window. */

#include "mt-ui.h"

#include "app/mt-application.h"
#include "app/mt-window.h"
#include "cli/mt-cli-answer.h"
#include "support/mt-test-files.h"
#include "support/mt-test-workspace.h"

#include <glib/gstdio.h>
#include <locale.h>

#define DATABASE "table.db"
#define SEED 7
#define REPORT_LEAKS_AFTER_MS 15000

typedef struct
{
  GTestFunc test;
  GTestDataFunc data_test;
  gconstpointer data;
} Case;

static GPtrArray *cases;
static GtkApplication *application;
static GtkWidget *window;
static char *folder;
static GHashTable *living; /* what has to be finalized once the window is closed */
static gboolean allows_leaks;
static int status = EXIT_FAILURE;

static void
forget (gpointer unused, GObject *object)
{
  g_hash_table_remove (living, object);
}

static void
track (gpointer object)
{
  if (g_hash_table_add (living, object))
    g_object_weak_ref (object, forget, NULL);
}

/* LeakSanitizer misses a leaked widget, which GTK can still reach. */
static gboolean
track_mapped (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GObject *widget = g_value_get_object (&values[0]);

  if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Mt") || GTK_IS_WINDOW (widget)
      || GTK_IS_POPOVER (widget))
    track (widget);
  return TRUE;
}

static gboolean
is_laid_out (gpointer unused)
{
  return gtk_widget_get_mapped (window) && gtk_widget_get_width (window) > 0;
}

static void
take_window (void)
{
  window = GTK_WIDGET (gtk_application_get_active_window (application));
  track (window);
  if (MT_IS_WINDOW (window))
    {
      track (mt_ui_get_window_state ());
      track (mt_window_state_get_workspace (mt_ui_get_window_state ()));
      mt_workspace_set_seed (mt_window_state_get_workspace (mt_ui_get_window_state ()), SEED);
    }
  mt_ui_wait (is_laid_out, NULL, "the window");
  mt_ui_settle ();
}

static void
open_window (void)
{
  g_application_activate (G_APPLICATION (application));
  take_window ();
  g_assert_true (MT_IS_WINDOW (window));
}

static gboolean
is_all_finalized (gpointer unused)
{
  return g_hash_table_size (living) == 0;
}

/* A leaked widget keeps its descendants, so only the outermost ones are named. */
static void
print_leaks (gpointer unused)
{
  g_autoptr (GList) objects = g_hash_table_get_keys (living);

  for (const GList *each = objects; each != NULL; each = each->next)
    {
      gpointer object = each->data;

      if (!GTK_IS_WIDGET (object) || gtk_widget_get_parent (object) == NULL)
        g_printerr ("Still alive: %s\n", G_OBJECT_TYPE_NAME (object));
    }
}

static void
close_window (void)
{
  const guint report = g_timeout_add_once (REPORT_LEAKS_AFTER_MS, print_leaks, NULL);
  g_autoptr (GObject) held = allows_leaks ? g_object_ref (G_OBJECT (window)) : NULL;

  gtk_window_close (GTK_WINDOW (g_steal_pointer (&window)));
  if (held != NULL)
    {
      g_object_run_dispose (held);
      g_hash_table_remove_all (living);
    }
  mt_ui_wait (is_all_finalized, NULL, "the window's objects to be finalized");
  if (g_main_context_find_source_by_id (NULL, report) != NULL)
    g_source_remove (report);
}

static void
run_case (gconstpointer data)
{
  const Case *each = data;

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  allows_leaks = FALSE;
  open_window ();
  if (each->test != NULL)
    each->test ();
  else
    each->data_test (each->data);
  close_window ();
  mt_test_empty_folder (folder);
}

static void
run_cases (gpointer unused)
{
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, track_mapped, NULL,
                              NULL);

  /* The one that starting the application has opened. */
  window = GTK_WIDGET (gtk_application_get_active_window (application));
  track (mt_ui_get_window_state ());
  close_window ();
  mt_test_empty_folder (folder);

  status = g_test_run ();
  g_application_release (G_APPLICATION (application));
}

static void
start (void)
{
  g_application_hold (G_APPLICATION (application));
  g_idle_add_once (run_cases, NULL);
}

void
mt_ui_init (int *argc, char ***argv)
{
  setlocale (LC_ALL, "C.UTF-8");
  g_test_init (argc, argv, NULL);
  cases = g_ptr_array_new_with_free_func (g_free);
  /* Or each of GTK's debug messages becomes a line of the report. */
  g_log_set_default_handler (g_log_default_handler, NULL);
}

static void
add_case (const char *path, Case each)
{
  g_ptr_array_add (cases, g_memdup2 (&each, sizeof each));
  g_test_add_data_func (path, cases->pdata[cases->len - 1], run_case);
}

void
mt_ui_add (const char *path, GTestFunc test)
{
  add_case (path, (Case){ test });
}

void
mt_ui_add_with_data (const char *path, GTestDataFunc test, gconstpointer data)
{
  add_case (path, (Case){ NULL, test, data });
}

int
mt_ui_run (void)
{
  g_autofree char *path = NULL;

  folder = g_dir_make_tmp ("mettle-test-XXXXXX", NULL);
  g_assert_nonnull (folder);
  path = mt_ui_get_path (DATABASE);
  living = g_hash_table_new (NULL, NULL);
  application = GTK_APPLICATION (mt_application_new ());
  g_signal_connect_after (application, "startup", G_CALLBACK (start), NULL);
  g_assert_cmpint (g_application_run (G_APPLICATION (application), 3,
                                      (char *[]){ (char *) "mettle", (char *) "--db", path, NULL }),
                   ==, EXIT_SUCCESS);

  g_clear_object (&application);
  g_clear_pointer (&cases, g_ptr_array_unref);
  g_assert_no_errno (g_rmdir (folder));
  g_clear_pointer (&folder, g_free);
  return status;
}

void
mt_ui_restart (void)
{
  close_window ();
  open_window ();
}

void
mt_ui_restart_after (GTestFunc meanwhile)
{
  close_window ();
  meanwhile ();
  g_application_activate (G_APPLICATION (application));
  take_window ();
}

static gboolean
is_main_window_active (gpointer unused)
{
  return MT_IS_WINDOW (gtk_application_get_active_window (application));
}

void
mt_ui_expect_main_window (void)
{
  mt_ui_wait (is_main_window_active, NULL, "the main window");
  take_window ();
}

GtkWidget *
mt_ui_get_window (void)
{
  return window;
}

MtWindowState *
mt_ui_get_window_state (void)
{
  return mt_window_get_window_state (MT_WINDOW (window));
}

char *
mt_ui_get_path (const char *name)
{
  return g_build_filename (folder, name, NULL);
}

MtWorkspace *
mt_ui_read_database (void)
{
  g_autofree char *path = mt_ui_get_path (DATABASE);
  g_autoptr (GError) error = NULL;
  MtWorkspace *workspace = mt_workspace_new (path, &error);

  g_assert_no_error (error);
  mt_workspace_load_campaign (workspace, NULL, &error);
  g_assert_no_error (error);
  return workspace;
}

void
mt_ui_command (const char *format, ...)
{
  g_autofree char *path = mt_ui_get_path (DATABASE);
  g_autofree char *command = NULL;
  va_list arguments;

  va_start (arguments, format);
  command = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  mt_test_run_on (mt_window_state_get_workspace (mt_ui_get_window_state ()), path, command);
  mt_ui_settle ();
}

void
mt_ui_command_unseen (const char *command)
{
  g_autofree char *path = mt_ui_get_path (DATABASE);
  g_autofree char *quoted = g_shell_quote (path);
  g_autofree char *line = g_strdup_printf ("mettle-cli --db %s %s", quoted, command);
  g_auto (GStrv) argv = NULL;

  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));
  g_free (mt_cli_answer (argv).text);
}

void
mt_ui_animate (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
}

void
mt_ui_allow_leaks (void)
{
  allows_leaks = TRUE;
}

static gboolean
has_size (gpointer data)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  const int *size = data;

  return gdk_surface_get_width (surface) == size[0] && gdk_surface_get_height (surface) == size[1];
}

void
mt_ui_resize_to (int width, int height)
{
  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  mt_ui_wait (has_size, (int[]){ width, height }, "a size of %d by %d", width, height);
  mt_ui_settle ();
}

void
mt_ui_resize (int width)
{
  mt_ui_resize_to (width, gdk_surface_get_height (gtk_native_get_surface (GTK_NATIVE (window))));
}
