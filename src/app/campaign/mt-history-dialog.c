#include "app/campaign/mt-history-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-scope.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "history/mt-event-text.h"
#include "roll/mt-working.h"
#include "workspace/views/mt-history-search.h"

#define PAGE_LENGTH 100
#define MAX_NAME_CHARS 30

struct _MtHistoryDialog
{
  AdwWindow parent_instance;

  MtWindowState *window_state;
  GtkStringList *lines; /* a time, a tab and markup */
  GtkEditable *search_entry;
  GtkDropDown *character_choice;
  GtkStringList *names;
  GtkWidget *empty_label;
  GArray *ids;             /* of the characters in names */
  gboolean is_listing;     /* while names is being refilled */
  MtVisibility visibility; /* with which the lines were read */
  gint64 oldest;           /* the id of the last entry read */
};

G_DEFINE_FINAL_TYPE (MtHistoryDialog, mt_history_dialog, ADW_TYPE_WINDOW)

static char *
format_time (gint64 seconds)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (seconds);

  if (time == NULL)
    return g_strdup ("");
  if (g_date_time_get_year (time) != g_date_time_get_year (now))
    return g_date_time_format (time, "%x");
  /* Translators: a date and time as for strftime(). */
  return g_date_time_format (
      time, g_date_time_get_day_of_year (time) == g_date_time_get_day_of_year (now)
                ? "%R"
                /* Translators: a day and a time, as a format for g_date_time_format(). */
                : _ ("%b %-d, %R"));
}

static char *
format_entry (const MtHistoryEntry *entry, const MtGame *game)
{
  g_autofree char *time = format_time (entry->time);
  g_autofree char *text = mt_event_describe (entry->event, game);
  g_autofree char *working =
      mt_working_describe (mt_event_get_text (entry->event, "working"), game);

  if (entry->undone)
    return g_markup_printf_escaped ("%s\t<span alpha='60%%'><s>%s</s> %s</span>", time, text,
                                    _ ("(undone)"));
  if (*working != '\0')
    return g_markup_printf_escaped ("%s\t%s\n<small><span alpha='60%%'>%s</span></small>", time,
                                    text, working);
  return g_markup_printf_escaped ("%s\t%s", time, text);
}

typedef struct
{
  MtHistoryDialog *dialog;
  GStrvBuilder *lines;
  int count;
} Page;

static gboolean
take_entry (const MtHistoryEntry *entry, gpointer data)
{
  Page *page = data;
  const MtCampaign *campaign = mt_window_state_get_campaign (page->dialog->window_state);
  g_autofree char *line = format_entry (entry, campaign->game);

  page->dialog->oldest = entry->id;
  if (!mt_visibility_shows_event (&page->dialog->visibility, campaign, entry->event))
    return TRUE;
  g_strv_builder_add (page->lines, line);
  return ++page->count < PAGE_LENGTH;
}

static int
get_character (MtHistoryDialog *self)
{
  const guint place = gtk_drop_down_get_selected (self->character_choice);

  return place < self->ids->len ? g_array_index (self->ids, int, place) : MT_NOBODY;
}

/* Reads a page of history, which replaces the first @replaced lines. With 0 the page is
 * appended. */
static void
read_page (MtHistoryDialog *self, guint replaced)
{
  const MtHistoryFilter filter = { gtk_editable_get_text (self->search_entry),
                                   get_character (self) };
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) lines = NULL;
  GError *error = NULL;

  if (mt_window_state_get_campaign (self->window_state) != NULL)
    mt_history_walk (mt_window_state_get_workspace (self->window_state), &filter, self->oldest,
                     take_entry, &(Page){ self, builder }, &error);
  mt_window_state_tell_error (self->window_state, &error);

  lines = g_strv_builder_end (builder);
  gtk_string_list_splice (self->lines,
                          g_list_model_get_n_items (G_LIST_MODEL (self->lines)) - replaced,
                          replaced, (const char *const *) lines);
  gtk_widget_set_visible (self->empty_label,
                          g_list_model_get_n_items (G_LIST_MODEL (self->lines)) == 0);
}

static void
start_over (MtHistoryDialog *self)
{
  if (self->is_listing || self->window_state == NULL)
    return;
  self->oldest = G_MAXINT64;
  read_page (self, g_list_model_get_n_items (G_LIST_MODEL (self->lines)));
}

static void
list_characters (MtHistoryDialog *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const int chosen = get_character (self);
  g_autoptr (GPtrArray) characters =
      campaign != NULL ? mt_visibility_list_characters (&self->visibility, campaign)
                       : g_ptr_array_new ();
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) names = NULL;
  guint place = 0;

  mt_characters_sort (characters);
  g_array_set_size (self->ids, 1);
  g_strv_builder_add (builder, _ ("Everyone"));
  MT_EACH (const MtCharacter, character, characters)
    {
      g_autofree char *name = g_utf8_substring (
          character->name, 0, MIN (g_utf8_strlen (character->name, -1), MAX_NAME_CHARS));

      if (character->id == chosen)
        place = self->ids->len;
      g_array_append_val (self->ids, character->id);
      g_strv_builder_add (builder, name);
    }

  names = g_strv_builder_end (builder);
  self->is_listing = TRUE;
  gtk_string_list_splice (self->names, 0, g_list_model_get_n_items (G_LIST_MODEL (self->names)),
                          (const char *const *) names);
  gtk_drop_down_set_selected (self->character_choice, place);
  self->is_listing = FALSE;
}

static void
refresh (MtHistoryDialog *self)
{
  self->visibility = *mt_window_state_get_visibility (self->window_state);
  list_characters (self);
  start_over (self);
}

static void
follow_visibility (MtHistoryDialog *self)
{
  if (!mt_visibility_equal (&self->visibility, mt_window_state_get_visibility (self->window_state)))
    refresh (self);
}

static void
read_on (MtHistoryDialog *self, GtkPositionType edge)
{
  if (edge == GTK_POS_BOTTOM)
    read_page (self, 0);
}

static void
set_up_row (MtHistoryDialog *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *text = mt_wrapped_label_new (NULL, NULL);
  GtkWidget *time = g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_START, "css-classes",
                                  (const char *[]){ "dim-label", "numeric", NULL }, NULL);

  gtk_widget_set_hexpand (text, TRUE);
  gtk_box_append (GTK_BOX (box), time);
  gtk_box_append (GTK_BOX (box), text);
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, box);
}

static void
bind_row (MtHistoryDialog *self, GtkListItem *item)
{
  g_auto (GStrv) parts =
      g_strsplit (gtk_string_object_get_string (gtk_list_item_get_item (item)), "\t", 2);
  GtkWidget *box = gtk_list_item_get_child (item);

  mt_label_set_markup (GTK_LABEL (gtk_widget_get_first_child (box)), parts[0]);
  mt_label_set_markup (GTK_LABEL (gtk_widget_get_last_child (box)), parts[1]);
  if (gtk_widget_get_parent (box) != NULL)
    mt_widget_name (gtk_widget_get_parent (box),
                    gtk_label_get_text (GTK_LABEL (gtk_widget_get_last_child (box))));
}

static gboolean
take_step (GtkWidget *widget, GVariant *direction, gpointer data)
{
  MtWindowState *window_state = MT_HISTORY_DIALOG (widget)->window_state;

  if (mt_window_state_get_campaign (window_state) != NULL)
    mt_window_state_take_step (window_state, (MtDirection) g_variant_get_int32 (direction));
  return TRUE;
}

static void
mt_history_dialog_finalize (GObject *object)
{
  g_array_unref (MT_HISTORY_DIALOG (object)->ids);
  G_OBJECT_CLASS (mt_history_dialog_parent_class)->finalize (object);
}

static void
mt_history_dialog_class_init (MtHistoryDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mt_history_dialog_finalize;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_h, GDK_CONTROL_MASK, "window.close",
                                       NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, take_step, "i", MT_UNDO);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                take_step, "i", MT_REDO);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/campaign/mt-history-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MtHistoryDialog, lines);
  gtk_widget_class_bind_template_child (widget_class, MtHistoryDialog, search_entry);
  gtk_widget_class_bind_template_child (widget_class, MtHistoryDialog, character_choice);
  gtk_widget_class_bind_template_child (widget_class, MtHistoryDialog, names);
  gtk_widget_class_bind_template_child (widget_class, MtHistoryDialog, empty_label);
  gtk_widget_class_bind_template_callback (widget_class, start_over);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
  gtk_widget_class_bind_template_callback (widget_class, read_on);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
}

static void
mt_history_dialog_init (MtHistoryDialog *self)
{
  self->ids = g_array_new (FALSE, TRUE, sizeof (int));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_editable_set_enable_undo (self->search_entry, FALSE);
}

void
mt_history_dialog_present (GtkWindow *parent, MtWindowState *window_state)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  MtHistoryDialog *self = NULL;

  for (const GList *window = windows; window != NULL; window = window->next)
    if (MT_IS_HISTORY_DIALOG (window->data)
        && gtk_window_get_transient_for (window->data) == parent)
      self = window->data;

  if (self == NULL)
    {
      self = g_object_new (MT_TYPE_HISTORY_DIALOG, "transient-for", parent, NULL);
      self->window_state = window_state;
      mt_scope_assign (GTK_WINDOW (self), MT_SCOPE_WINDOW);
      mt_widget_connect (self, mt_window_state_get_workspace (window_state), "changed",
                         G_CALLBACK (refresh));
      refresh (self);
      mt_window_state_watch (window_state, self, G_CALLBACK (follow_visibility));
    }
  gtk_window_present (GTK_WINDOW (self));
}
