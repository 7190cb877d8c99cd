/* Mettle, but it quits after the first frame in which its roster holds every character. */

#include "app/mt-application.h"
#include "app/mt-window.h"
#include "mt-bench-widgets.h"

static void
await_roster (GtkApplication *application)
{
  MtWindow *window = MT_WINDOW (gtk_application_get_active_window (application));
  GListModel *shown =
      G_LIST_MODEL (gtk_list_view_get_model (mt_bench_find (window, GTK_TYPE_LIST_VIEW, NULL)));

  while (g_list_model_get_n_items (shown) < g_list_model_get_n_items (
             mt_window_state_get_roster (mt_window_get_window_state (window))))
    g_main_context_iteration (NULL, TRUE);
  mt_bench_await_frame (window);
  g_application_quit (G_APPLICATION (application));
}

int
main (int argc, char **argv)
{
  g_autoptr (MtApplication) application = mt_application_new ();

  g_signal_connect_after (application, "activate", G_CALLBACK (await_roster), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
