/* For sigaction(). */
#define _POSIX_C_SOURCE 200809L

#include "config.h"

#include "app/mt-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "app/backup/mt-failure-window.h"
#include "app/mt-shortcuts.h"
#include "app/mt-window.h"
#include "app/preferences/mt-about.h"
#include "app/preferences/mt-preferences-dialog.h"
#include "app/preferences/mt-preferences.h"
#include "app/preferences/mt-style.h"

#define QUIT_AGAIN_AFTER_MS 100

static const int quit_signals[] = { SIGTERM, SIGINT, SIGHUP };

struct _MtApplication
{
  AdwApplication parent_instance;

  char *path; /* of the database */
  gboolean exits_after_startup;
  GThread *opener;
  GError *error;   /* from the thread that opens the database */
  GPtrArray *uris; /* of files that wait for a window to import them */
  guint signal_sources[G_N_ELEMENTS (quit_signals)];
  guint quit_source;
};

G_DEFINE_FINAL_TYPE (MtApplication, mt_application, ADW_TYPE_APPLICATION)

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (self));

  /* Closing, unlike g_application_quit(), lets a window store what is still being typed. */
  for (const GList *window = windows; window != NULL; window = window->next)
    gtk_window_close (window->data);
}

/* A window that is restoring a backup refuses to close until that is done. */
static void
quit_until_closed (gpointer data)
{
  MtApplication *self = data;

  g_clear_handle_id (&self->quit_source, g_source_remove);
  quit (NULL, NULL, self);
  if (gtk_application_get_windows (GTK_APPLICATION (self)) != NULL)
    self->quit_source = g_timeout_add_once (QUIT_AGAIN_AFTER_MS, quit_until_closed, self);
}

static gboolean
quit_on_signal (gpointer self)
{
  quit_until_closed (self);
  return G_SOURCE_CONTINUE;
}

static void
watch_quit_signals (MtApplication *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    {
      struct sigaction inherited;

      /* Leave an ignored signal ignored, for example under nohup. */
      if (sigaction (quit_signals[i], NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
        self->signal_sources[i] = g_unix_signal_add (quit_signals[i], quit_on_signal, self);
    }
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mt_about_present (gtk_application_get_active_window (self));
}

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWindow *window = gtk_application_get_active_window (self);

  if (window != NULL)
    mt_preferences_dialog_present (window, mt_preferences_get ());
}

/* Runs while GTK starts, which takes longer than reading a large campaign. */
static gpointer
open_workspace (gpointer data)
{
  MtApplication *self = data;
  g_autoptr (MtWorkspace) workspace = mt_workspace_new (self->path, &self->error);

  return workspace != NULL && mt_workspace_load_campaign (workspace, NULL, &self->error)
             ? g_steal_pointer (&workspace)
             : NULL;
}

static MtWorkspace *
take_workspace (MtApplication *self)
{
  return self->opener != NULL ? g_thread_join (g_steal_pointer (&self->opener))
                              : open_workspace (self);
}

static void retry (GtkApplication *application, const char *notice);

static GtkWidget *
new_window (MtApplication *self)
{
  g_autoptr (MtWorkspace) workspace = take_workspace (self);
  g_autoptr (GError) error = g_steal_pointer (&self->error);

  if (workspace != NULL)
    return mt_window_new (GTK_APPLICATION (self), workspace);
  g_printerr ("%s\n", error->message);
  return mt_failure_window_new (GTK_APPLICATION (self), self->path, error, retry);
}

static void
present (MtApplication *self, GtkWidget *window)
{
  GVariant *uris = NULL;

  gtk_window_present (GTK_WINDOW (window));
  if (!MT_IS_WINDOW (window) || self->uris->len == 0)
    return;
  uris = g_variant_new_strv ((const char *const *) self->uris->pdata, self->uris->len);
  g_ptr_array_set_size (self->uris, 0);
  gtk_widget_activate_action_variant (window, "win.import-files", uris);
}

static void
retry (GtkApplication *application, const char *notice)
{
  GtkWindow *failed = gtk_application_get_active_window (application);
  GtkWidget *window = new_window (MT_APPLICATION (application));

  gtk_window_destroy (failed);
  present (MT_APPLICATION (application), window);
  if (MT_IS_WINDOW (window) && notice != NULL)
    mt_window_state_tell (mt_window_get_window_state (MT_WINDOW (window)), notice, NULL, NULL);
}

static void
mt_application_activate (GApplication *application)
{
  MtApplication *self = MT_APPLICATION (application);
  GtkWidget *window = GTK_WIDGET (gtk_application_get_active_window (GTK_APPLICATION (self)));

  if (window == NULL)
    window = new_window (self);
  present (self, window);
  if (self->exits_after_startup)
    g_signal_connect_object (gtk_widget_get_frame_clock (window), "after-paint",
                             G_CALLBACK (g_application_quit), self, G_CONNECT_SWAPPED);
}

static void
mt_application_open (GApplication *application, GFile **files, int count, const char *hint)
{
  for (int i = 0; i < count; i++)
    g_ptr_array_add (MT_APPLICATION (application)->uris, g_file_get_uri (files[i]));
  g_application_activate (application);
}

/* Has the theme read its folders and load its SVG renderer while the window is being built. GTK
 * does its own look-ups from threads too, under the theme's lock. */
static void
warm_icons (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_autoptr (GdkPixbuf) any_svg = NULL;

  gtk_icon_theme_has_icon (theme, MT_APP_ID);
  any_svg = gdk_pixbuf_new_from_resource (
      "/org/mettle/Mettle/icons/scalable/apps/mettle-chart-symbolic.svg", NULL);
  g_task_return_boolean (task, TRUE);
}

static void
mt_application_startup (GApplication *application)
{
  g_autoptr (GTask) icons = NULL;

  watch_quit_signals (MT_APPLICATION (application));
  MT_APPLICATION (application)->opener = g_thread_new ("opener", open_workspace, application);
  /* Starts loading fontconfig in one of Pango's threads. */
  pango_cairo_font_map_get_default ();
  G_APPLICATION_CLASS (mt_application_parent_class)->startup (application);

  icons =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);
  g_task_run_in_thread (icons, warm_icons);
  gtk_window_set_default_icon_name (MT_APP_ID);
  mt_style_follow (adw_style_manager_get_default ());
  mt_preferences_load (ADW_APPLICATION (application));
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (application), "preferences")),
      mt_preferences_get () != NULL);
  mt_shortcuts_set_accels (GTK_APPLICATION (application));
}

static int
mt_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  MtApplication *self = MT_APPLICATION (application);
  const char *path = NULL;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("Mettle %s\n", MT_VERSION);
      return EXIT_SUCCESS;
    }

  self->exits_after_startup = g_variant_dict_contains (options, "exit-after-startup");
  if (g_variant_dict_lookup (options, "db", "^&ay", &path))
    {
      g_free (self->path);
      self->path = g_strdup (path);
    }
  /* A running Mettle would otherwise take over, show its own database, and not quit. */
  if (path != NULL || self->exits_after_startup)
    g_application_set_flags (application,
                             g_application_get_flags (application) | G_APPLICATION_NON_UNIQUE);
  return -1;
}

static void
mt_application_finalize (GObject *object)
{
  MtApplication *self = MT_APPLICATION (object);
  g_autoptr (MtWorkspace) unused = self->opener != NULL ? take_workspace (self) : NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    g_clear_handle_id (&self->signal_sources[i], g_source_remove);
  g_clear_handle_id (&self->quit_source, g_source_remove);
  g_clear_error (&self->error);
  g_free (self->path);
  g_ptr_array_unref (self->uris);
  G_OBJECT_CLASS (mt_application_parent_class)->finalize (object);
}

static void
mt_application_class_init (MtApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mt_application_finalize;
  application_class->handle_local_options = mt_application_handle_local_options;
  application_class->startup = mt_application_startup;
  application_class->activate = mt_application_activate;
  application_class->open = mt_application_open;
}

static void
mt_application_init (MtApplication *self)
{
  static const GActionEntry actions[] = {
    { "quit", quit },
    { "about", show_about },
    { "preferences", show_preferences },
  };
  static const GOptionEntry options[] = {
    { "db", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_ ("Use this database"), N_ ("FILE") },
    { "exit-after-startup", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Quit after the first frame") },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version") },
    { NULL },
  };

  self->path = mt_workspace_get_default_path ();
  self->uris = g_ptr_array_new_with_free_func (g_free);
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE TO IMPORT…]"));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_application_add_main_option_entries (G_APPLICATION (self), options);
}

MtApplication *
mt_application_new (void)
{
  return g_object_new (MT_TYPE_APPLICATION, "application-id", MT_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
