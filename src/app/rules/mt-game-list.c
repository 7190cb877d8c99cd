#include "app/rules/mt-game-list.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-file-chooser.h"
#include "app/widgets/mt-widgets.h"
#include "app/widgets/mt-wrap-box.h"
#include "base/mt-each.h"
#include "game/mt-game-files.h"
#include "game/mt-shipped-ids.h"
#include "house-rules/mt-game-change.h"
#include "import/mt-example.h"

#define HEIGHT 350

struct _MtGameList
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  const char *example_action; /* NULL if it is for the open campaign */
  const char *chosen;         /* interned */
  GFileMonitor *monitor;

  GtkListBox *list;
  GtkLabel *error_label;
};

G_DEFINE_FINAL_TYPE (MtGameList, mt_game_list, GTK_TYPE_BOX)

static MtGameCatalog *
get_catalog (MtGameList *self)
{
  return mt_workspace_get_games (mt_window_state_get_workspace (self->window_state));
}

static void
choose_game (MtGameList *self, GtkCheckButton *check)
{
  if (gtk_check_button_get_active (check))
    self->chosen = g_intern_string (gtk_widget_get_name (GTK_WIDGET (check)));
}

static void
offer_example (MtGameList *self, AdwActionRow *row, const MtGame *game)
{
  g_autofree char *example = mt_example_get_name (game, TRUE);
  g_autofree char *description = NULL;
  GtkWidget *button = NULL;

  if (example == NULL)
    return;
  description = g_strdup_printf (_ ("Open “%s”, a ready campaign for %s"), example, game->label);
  button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Open Example"), "tooltip-text", description,
                    "valign", GTK_ALIGN_CENTER, "action-target", g_variant_new_string (game->id),
                    "action-name", self->example_action, NULL);
  mt_widget_describe (button, description);
  adw_action_row_add_suffix (row, button);
}

static GtkCheckButton *
add_game (MtGameList *self, const MtGame *game, GtkCheckButton *group)
{
  AdwActionRow *row = ADW_ACTION_ROW (mt_action_row_new (game->label, game->summary));
  GtkWidget *check =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "name", game->id, "group", group, "valign",
                    GTK_ALIGN_CENTER, "active", game->id == self->chosen, NULL);

  mt_widget_name (check, game->label);
  g_signal_connect_swapped (check, "toggled", G_CALLBACK (choose_game), self);
  adw_action_row_add_prefix (row, check);
  adw_action_row_set_activatable_widget (row, check);
  if (self->example_action != NULL)
    offer_example (self, row, game);
  gtk_list_box_append (self->list, GTK_WIDGET (row));
  return GTK_CHECK_BUTTON (check);
}

static void
add_fault (MtGameList *self, const MtGameFault *fault)
{
  GtkWidget *row = mt_action_row_new (fault->file, fault->message);
  GtkWidget *icon = g_object_new (GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic", NULL);

  mt_widget_name (icon, _ ("Faulty game file"));
  gtk_widget_add_css_class (icon, "warning");
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), icon);
  gtk_list_box_append (self->list, row);
}

static void
lead_with_first_games (GPtrArray *games)
{
  int led = 0;
  guint place = 0;

  for (const char *const *id = mt_first_games; *id != NULL; id++)
    if (g_ptr_array_find (games, mt_named_find (games, *id), &place))
      g_ptr_array_insert (games, led++, g_ptr_array_steal_index (games, place));
}

static void
list_games (MtGameList *self)
{
  const MtCampaign *campaign =
      self->example_action == NULL ? mt_window_state_get_campaign (self->window_state) : NULL;
  g_autoptr (GPtrArray) games = campaign != NULL
                                    ? mt_game_change_list_choices (campaign, get_catalog (self))
                                    : mt_game_catalog_list (get_catalog (self));
  g_autoptr (GPtrArray) faults = mt_game_catalog_list_faults (get_catalog (self));
  GtkCheckButton *group = NULL;

  while (gtk_list_box_get_row_at_index (self->list, 0) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, 0)));
  lead_with_first_games (games);
  if (mt_named_find (games, self->chosen) == NULL)
    self->chosen = (campaign != NULL ? campaign->game : (const MtGame *) games->pdata[0])->id;

  MT_EACH (const MtGame, game, games)
    group = add_game (self, game, group);
  MT_EACH (const MtGameFault, fault, faults)
    add_fault (self, fault);
}

static void
follow_folder (MtGameList *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT || event == G_FILE_MONITOR_EVENT_DELETED)
    list_games (self);
}

void
mt_game_list_install (MtGameList *self, GFile *file)
{
  g_autofree char *path = g_file_get_path (file);
  g_autoptr (GError) error = NULL;
  const MtGame *game =
      mt_game_catalog_install (get_catalog (self), path != NULL ? path : "", &error);

  mt_widget_show_error (self->error_label, NULL, error);
  if (game == NULL)
    return;
  self->chosen = game->id;
  list_games (self);
}

static void
take_file (GFile *file, gpointer self)
{
  mt_game_list_install (self, file);
}

static void
ask_for_file (MtGameList *self)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Game files"));
  gtk_file_filter_add_suffix (filter, "json");
  mt_file_chooser_open (self, _ ("Install a Game File"), filter, take_file, self);
}

static void
open_folder (MtGameList *self)
{
  g_autofree char *path = mt_game_files_get_folder ();
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  g_autofree char *shown = g_filename_display_name (path);
  g_autoptr (GError) error = NULL;

  if (g_mkdir_with_parents (path, 0700) != 0 || uri == NULL
      || !g_app_info_launch_default_for_uri (uri, NULL, NULL))
    g_set_error (&error, MT_ERROR, MT_ERROR_STORAGE, _ ("The folder %s cannot be shown."), shown);
  mt_widget_show_error (self->error_label, NULL, error);
}

static void
add_button (MtGameList *self, GtkWidget *box, const char *label, GCallback act)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_widget_add_css_class (button, "flat");
  g_signal_connect_swapped (button, "clicked", act, self);
  gtk_widget_set_parent (button, box);
}

static void
mt_game_list_dispose (GObject *object)
{
  g_clear_object (&MT_GAME_LIST (object)->monitor);

  G_OBJECT_CLASS (mt_game_list_parent_class)->dispose (object);
}

static void
mt_game_list_class_init (MtGameListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mt_game_list_dispose;
}

static void
mt_game_list_init (MtGameList *self)
{
  g_autofree char *path = mt_game_files_get_folder ();
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  GtkWidget *buttons = mt_wrap_box_new ();

  self->list = GTK_LIST_BOX (mt_dialog_new_list ());
  self->error_label = GTK_LABEL (mt_error_label_new ());
  mt_widget_name (self->list, _ ("Games"));
  add_button (self, buttons, _ ("Install a Game File…"), G_CALLBACK (ask_for_file));
  add_button (self, buttons, _ ("Open the Games Folder"), G_CALLBACK (open_folder));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->list));
  gtk_box_append (GTK_BOX (self), buttons);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->error_label));

  self->monitor = g_file_monitor_directory (folder, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    mt_widget_connect (self, self->monitor, "changed", G_CALLBACK (follow_folder));
}

MtGameList *
mt_game_list_new (MtWindowState *window_state, const char *example_action)
{
  MtGameList *self =
      g_object_new (MT_TYPE_GAME_LIST, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);

  self->window_state = window_state;
  self->example_action = g_intern_string (example_action);
  list_games (self);
  return self;
}

MtGameList *
mt_game_list_new_for_campaign (MtWindowState *window_state)
{
  return mt_game_list_new (window_state, NULL);
}

void
mt_game_list_limit_height (MtGameList *self)
{
  g_autoptr (GtkWidget) list = g_object_ref (GTK_WIDGET (self->list));
  GtkWidget *scroller = NULL;

  gtk_box_remove (GTK_BOX (self), list);
  scroller = mt_dialog_scroll (list);
  gtk_scrolled_window_set_max_content_height (GTK_SCROLLED_WINDOW (scroller), HEIGHT);
  gtk_scrolled_window_set_min_content_height (GTK_SCROLLED_WINDOW (scroller), HEIGHT);
  gtk_box_prepend (GTK_BOX (self), scroller);
}

const char *
mt_game_list_get_chosen (MtGameList *self)
{
  return self->chosen;
}
