/* Importing ten times the rows, in mettle-cli and in the window. The two sizes take turns. */

#include "config.h"

#include "app/mt-window.h"
#include "base/mt-each.h"
#include "import/spreadsheet/mt-grid.h"
#include "mt-bench-widgets.h"
#include "mt-bench.h"
#include "mt-test-zip.h"

#define RUNS 5
#define FEW 1000
#define MANY 10000
#define GOAL 12

typedef double (*Importer) (gconstpointer program, const char *database, const char *file,
                            int rows);

static char *
write_spreadsheet (const char *database, int rows)
{
  g_autoptr (GString) text =
      g_string_new ("Name,NPC,Str,Dex,Wits,Resolve,Composure,Brawl,Stealth,Haunt\n");
  char *path = g_strconcat (database, ".csv", NULL);

  /* Not in the roster's order, which would spare it the sorting. */
  for (int i = 0; i < rows; i++)
    g_string_append_printf (text, "Extra %d,yes,2,3,2,●●●○○,%d,2,1,\"Pier %d, north\"\n",
                            i * 7919 % rows, 2 + i % 3, i);
  g_assert_true (g_file_set_contents (path, text->str, -1, NULL));
  return path;
}

/* The same rows, each cell with its text. */
static char *
write_workbook (const char *database, int rows)
{
  char *path = write_spreadsheet (database, rows);
  g_autofree char *text = NULL;
  g_autoptr (GString) tables = g_string_new ("<table:table>");
  g_autoptr (MtGrid) grid = NULL;
  g_autoptr (GBytes) bytes = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  grid = mt_grid_parse (text, ',', 0, NULL);
  MT_EACH_IN_ARRAY (const MtGridRow, row, grid->rows)
    {
      g_string_append (tables, "<table:table-row>");
      for (guint column = 0; column < row->width; column++)
        g_string_append_printf (tables, "<table:table-cell><text:p>%s</text:p></table:table-cell>",
                                mt_grid_get (grid, row, column));
      g_string_append (tables, "</table:table-row>");
    }
  bytes = mt_test_make_ods (g_string_append (tables, "</table:table>")->str);
  g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
  return path;
}

static double
import_by_command (gconstpointer cli, const char *database, const char *file, int rows)
{
  return mt_bench_run ((const char *[]){ cli, "--db", database, "import", file, NULL })
      .milliseconds;
}

/* From opening the file, through its preview, until the roster is painted. */
static double
import_in_window (gconstpointer application, const char *database, const char *file, int rows)
{
  g_autoptr (MtWorkspace) workspace = mt_workspace_new (database, NULL);
  g_autofree char *uri = g_filename_to_uri (file, NULL, NULL);
  GListModel *windows = gtk_window_get_toplevels ();
  GtkWidget *window = NULL;
  GtkWidget *confirm = NULL;
  double time = 0;

  g_assert_true (mt_workspace_load_campaign (workspace, NULL, NULL));
  window = mt_window_new ((GtkApplication *) application, workspace);
  gtk_window_present (GTK_WINDOW (window));
  mt_bench_await_frame (window);

  time = mt_bench_now ();
  gtk_widget_activate_action (window, "win.import-files", "^as", (const char *[]){ uri, NULL });
  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) each = g_list_model_get_item (windows, i);

      if (gtk_window_get_transient_for (each) == GTK_WINDOW (window))
        confirm = gtk_window_get_default_widget (each);
    }
  while (!gtk_widget_is_sensitive (confirm))
    g_main_context_iteration (NULL, TRUE);
  g_signal_emit_by_name (confirm, "clicked");
  while (mt_workspace_get_campaign (workspace)->characters->len < (guint) rows)
    g_main_context_iteration (NULL, TRUE);
  mt_bench_await_frame (window);
  time = mt_bench_now () - time;

  gtk_window_destroy (GTK_WINDOW (window));
  return time;
}

static void
compare (const char *name, char *(*write) (const char *database, int rows), Importer import,
         gconstpointer program)
{
  g_autoptr (GArray) few = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) many = g_array_new (FALSE, FALSE, sizeof (double));

  for (int run = 0; run < 2 * RUNS; run++)
    {
      const int rows = run % 2 == 0 ? FEW : MANY;
      g_autofree char *database = mt_bench_make_database (1);
      g_autofree char *file = write (database, rows);
      const double time = import (program, database, file, rows);

      g_array_append_val (rows == FEW ? few : many, time);
      mt_bench_remove_database (database);
    }
  mt_bench_report (name, mt_bench_get_quantile (many, 0.5), mt_bench_get_quantile (few, 0.5), "ms",
                   GOAL);
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application =
      adw_application_new (MT_APP_ID, G_APPLICATION_NON_UNIQUE);

  g_assert_cmpint (argc, ==, 2);
  compare ("10,000 rows beside 1,000, mettle-cli", write_spreadsheet, import_by_command, argv[1]);
  compare ("The same of a workbook, mettle-cli", write_workbook, import_by_command, argv[1]);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  compare ("10,000 rows beside 1,000, window", write_spreadsheet, import_in_window, application);
  return 0;
}
