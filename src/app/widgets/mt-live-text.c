#include "app/widgets/mt-live-text.h"

#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"

#define STORE_AFTER_MS 250
#define KEY "mt-live-text"

#define MT_TYPE_LIVE_TEXT (mt_live_text_get_type ())
G_DECLARE_FINAL_TYPE (MtLiveText, mt_live_text, MT, LIVE_TEXT, GObject)

struct _MtLiveText
{
  GObject parent_instance;

  GtkWidget *field;
  GObject *holder; /* of the "text" property: the field or its buffer */
  GtkLabel *error_label;
  MtWindowState *window_state;
  const MtTextAccess *access;
  MtTextPlace place;

  char *stored; /* as last seen in the campaign */
  gboolean is_quiet;
  gint64 step; /* the undo step that holds the current typing */
  guint source;
};

G_DEFINE_FINAL_TYPE (MtLiveText, mt_live_text, G_TYPE_OBJECT)

static const char *
get_stored (const MtLiveText *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);

  return campaign != NULL ? self->access->get (campaign, &self->place) : NULL;
}

static void
show_stored_text (GObject *field)
{
  MtLiveText *self = g_object_get_data (field, KEY);
  const char *stored = get_stored (self);

  if (stored == NULL || g_strcmp0 (stored, self->stored) == 0)
    return;

  g_free (self->stored);
  self->stored = g_strdup (stored);
  /* The command may have trimmed the text that this field stored, but the field must keep what is
   * being typed. */
  if (self->is_quiet)
    return;

  self->is_quiet = TRUE;
  g_object_set (self->holder, "text", stored, NULL);
  self->is_quiet = FALSE;
  self->step = 0;
  if (gtk_widget_has_css_class (self->field, "error"))
    mt_widget_show_error (self->error_label, self->field, NULL);
}

static void
take_back (MtLiveText *self, MtWorkspace *workspace)
{
  g_autoptr (MtChange) nothing = mt_window_state_begin_again (self->window_state, self->step);

  if (mt_workspace_commit (workspace, nothing, NULL))
    self->step = 0;
}

static void
store_typed_text (gpointer data)
{
  g_autoptr (GtkWidget) field = g_object_ref (data);
  MtLiveText *self = g_object_get_data (data, KEY);
  g_autoptr (GtkLabel) error_label = g_object_ref (self->error_label);
  MtWorkspace *workspace = NULL;
  g_autoptr (MtChange) change = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  if (self->source == 0)
    return;
  g_clear_handle_id (&self->source, g_source_remove);
  if (!mt_widget_is_attached (field))
    return;

  workspace = mt_window_state_get_workspace (self->window_state);
  g_object_get (self->holder, "text", &text, NULL);
  change = mt_window_state_begin_again (self->window_state, self->step);
  self->access->set (change, &self->place, text);
  self->is_quiet = TRUE;
  if (mt_workspace_commit (workspace, change, &error))
    self->step = change->events->len > 0 ? mt_workspace_find_step (workspace, MT_UNDO) : 0;
  else if (self->access->is_name && self->step != 0)
    take_back (self, workspace);
  self->is_quiet = FALSE;
  mt_widget_show_error (error_label, field, error);
}

static void
store_soon (MtLiveText *self)
{
  if (!self->is_quiet && self->source == 0)
    self->source = g_timeout_add_once (STORE_AFTER_MS, store_typed_text, self->field);
}

static void
mt_live_text_finalize (GObject *object)
{
  MtLiveText *self = MT_LIVE_TEXT (object);

  g_clear_handle_id (&self->source, g_source_remove);
  g_free (self->stored);
  G_OBJECT_CLASS (mt_live_text_parent_class)->finalize (object);
}

static void
mt_live_text_class_init (MtLiveTextClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mt_live_text_finalize;
}

static void
mt_live_text_init (MtLiveText *self)
{
}

void
mt_live_text_tie (gpointer field, GtkLabel *error_label, MtWindowState *window_state,
                  const MtTextAccess *access, MtTextPlace place)
{
  MtLiveText *self = g_object_new (MT_TYPE_LIVE_TEXT, NULL);

  self->field = field;
  self->holder = GTK_IS_TEXT_VIEW (field) ? G_OBJECT (gtk_text_view_get_buffer (field)) : field;
  self->error_label = error_label;
  self->window_state = window_state;
  self->access = access;
  self->place = place;
  g_object_set_data_full (field, KEY, self, g_object_unref);

  /* In a single line, undoing the typing and undoing the campaign's last step are the same. */
  if (GTK_IS_EDITABLE (field))
    mt_entry_pass_on_undo (field);
  mt_window_state_watch (window_state, field, G_CALLBACK (show_stored_text));
  mt_window_state_on_flush (window_state, field, G_CALLBACK (store_typed_text));
  g_signal_connect_object (self->holder, "changed", G_CALLBACK (store_soon), self,
                           G_CONNECT_SWAPPED);
}
