#include "app/mt-desk.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "model/mt-roster.h"

#define REMEMBER_AFTER_MS 400
#define MAX_NOTICE_LINES 5

struct _MtDesk
{
  GObject parent_instance;

  MtTable *table;
  MtCampaign *campaign; /* as the roster shows it */
  GListStore *roster;
  int selected;
  gboolean editing;
  MtRollDraft *draft;
  GHashTable *portraits; /* hash → GdkTexture */
  GHashTable *pending;   /* key → value, not yet stored */
  guint pending_source;
};

G_DEFINE_FINAL_TYPE (MtDesk, mt_desk, G_TYPE_OBJECT)

enum
{
  CHANGED,
  DRAFT_CHANGED,
  FLUSH,
  NOTICE,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static gboolean
store_entry (gpointer key, gpointer value, gpointer data)
{
  MtDesk *self = data;

  mt_table_remember (self->table, self->campaign->id, key, value);
  return TRUE;
}

static void
store_memories (gpointer data)
{
  MtDesk *self = data;

  g_clear_handle_id (&self->pending_source, g_source_remove);
  g_hash_table_foreach_remove (self->pending, store_entry, self);
}

char *
mt_desk_recall (MtDesk *self, const char *key)
{
  const char *pending = g_hash_table_lookup (self->pending, key);

  if (pending != NULL || self->campaign == NULL)
    return g_strdup (pending);
  return mt_table_recall (self->table, self->campaign->id, key);
}

void
mt_desk_remember (MtDesk *self, const char *key, const char *value)
{
  if (self->campaign == NULL)
    return;

  g_hash_table_insert (self->pending, g_strdup (key), g_strdup (value));
  g_clear_handle_id (&self->pending_source, g_source_remove);
  self->pending_source = g_timeout_add_once (REMEMBER_AFTER_MS, store_memories, self);
}

void
mt_desk_store_pending (MtDesk *self)
{
  mt_desk_flush (self);
  store_memories (self);
}

void
mt_desk_touch_draft (MtDesk *self)
{
  mt_desk_remember (self, "pool", self->draft->pool);
  if (self->campaign != NULL)
    mt_roll_draft_tidy (self->draft, self->campaign, mt_desk_get_character (self));
  g_signal_emit (self, signals[DRAFT_CHANGED], 0);
}

static void
announce (MtDesk *self, const MtChange *change)
{
  if (self->campaign != NULL)
    mt_roll_draft_tidy (self->draft, self->campaign, mt_desk_get_character (self));
  g_signal_emit (self, signals[CHANGED], 0, change);
  g_signal_emit (self, signals[DRAFT_CHANGED], 0);
}

static void
set_selected (MtDesk *self, int id)
{
  g_autofree char *text = g_strdup_printf ("%d", id);

  if (id == self->selected)
    return;
  self->selected = id;
  if (self->draft->nameless)
    self->draft->opponent = MT_NOBODY;
  self->draft->nameless = FALSE;
  mt_roll_draft_clear_spends (self->draft);
  mt_desk_remember (self, "selected", text);
}

/* The character outside the archive who joined last before @id, or else the first. */
static int
find_neighbour (const MtCampaign *campaign, int id)
{
  int found = MT_NOBODY;

  MT_EACH (const MtCharacter, character, campaign->characters)
    if (!character->archived && (found == MT_NOBODY || character->id < id))
      found = character->id;
  return found;
}

static void
take_up_campaign (MtDesk *self)
{
  g_autofree char *selected = mt_desk_recall (self, "selected");
  g_autofree char *pool = mt_desk_recall (self, "pool");

  self->selected = selected != NULL ? (int) g_ascii_strtoll (selected, NULL, 10) : MT_NOBODY;
  self->editing = FALSE;
  g_hash_table_remove_all (self->portraits);
  mt_roll_draft_free (self->draft);
  self->draft = mt_roll_draft_new ();
  mt_roll_draft_set_pool (self->draft, pool != NULL ? pool : "");
  self->draft->rolled = TRUE;
}

static void
follow_table (MtDesk *self, const MtChange *change)
{
  const MtCampaign *campaign = mt_table_get_campaign (self->table);
  g_autoptr (MtCampaign) earlier = self->campaign;
  const gboolean is_another = earlier == NULL || campaign == NULL || earlier->id != campaign->id;

  if (is_another)
    store_memories (self);
  self->campaign = campaign != NULL ? mt_campaign_ref (campaign) : NULL;
  if (is_another)
    take_up_campaign (self);

  if (campaign != NULL && mt_desk_get_character (self) == NULL)
    {
      set_selected (self, find_neighbour (campaign, self->selected));
      self->editing = FALSE;
    }
  mt_roster_update (self->roster, earlier, campaign);
  announce (self, change);
}

static void
mt_desk_finalize (GObject *object)
{
  MtDesk *self = MT_DESK (object);

  store_memories (self);
  g_object_unref (self->table);
  g_clear_pointer (&self->campaign, mt_campaign_unref);
  g_object_unref (self->roster);
  mt_roll_draft_free (self->draft);
  g_hash_table_unref (self->portraits);
  g_hash_table_unref (self->pending);
  G_OBJECT_CLASS (mt_desk_parent_class)->finalize (object);
}

static void
mt_desk_class_init (MtDeskClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mt_desk_finalize;

  signals[CHANGED] = g_signal_new ("changed", MT_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[DRAFT_CHANGED] = g_signal_new ("draft-changed", MT_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 0);
  signals[FLUSH] =
      g_signal_new ("flush", MT_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[NOTICE] = g_signal_new ("notice", MT_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 3, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_STRING);
}

static void
mt_desk_init (MtDesk *self)
{
  self->roster = g_list_store_new (MT_TYPE_ROSTER_ITEM);
  self->draft = mt_roll_draft_new ();
  self->portraits = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  self->pending = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

MtDesk *
mt_desk_new (MtTable *table)
{
  MtDesk *self = g_object_new (MT_TYPE_DESK, NULL);

  self->table = g_object_ref (table);
  g_signal_connect_object (table, "changed", G_CALLBACK (follow_table), self, G_CONNECT_SWAPPED);
  follow_table (self, NULL);
  return self;
}

MtTable *
mt_desk_get_table (MtDesk *self)
{
  return self->table;
}

GListModel *
mt_desk_get_roster (MtDesk *self)
{
  return G_LIST_MODEL (self->roster);
}

const MtCampaign *
mt_desk_get_campaign (MtDesk *self)
{
  return self->campaign;
}

const MtCharacter *
mt_desk_get_character (MtDesk *self)
{
  return self->campaign != NULL ? mt_campaign_get_character (self->campaign, self->selected) : NULL;
}

int
mt_desk_get_selected (MtDesk *self)
{
  return self->selected;
}

void
mt_desk_select (MtDesk *self, int id)
{
  if (id == self->selected)
    return;

  mt_desk_flush (self);
  set_selected (self, id);
  announce (self, NULL);
}

gboolean
mt_desk_is_editing (MtDesk *self)
{
  return self->editing;
}

void
mt_desk_set_editing (MtDesk *self, gboolean editing)
{
  if (editing == self->editing)
    return;

  mt_desk_flush (self);
  self->editing = editing;
  announce (self, NULL);
}

MtRollDraft *
mt_desk_get_draft (MtDesk *self)
{
  return self->draft;
}

void
mt_desk_flush (MtDesk *self)
{
  g_signal_emit (self, signals[FLUSH], 0);
}

static void
take_typed_number (GtkSpinButton *spin)
{
  g_autofree char *value = g_strdup_printf ("%d", gtk_spin_button_get_value_as_int (spin));

  /* Not from within one of its own signals: storing its new value flushes too. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (spin)) != NULL
      && g_signal_get_invocation_hint (spin) == NULL
      && !g_str_equal (value, gtk_editable_get_text (GTK_EDITABLE (spin))))
    gtk_spin_button_update (spin);
}

void
mt_desk_flush_spin (MtDesk *self, GtkSpinButton *spin)
{
  g_signal_connect_object (self, "flush", G_CALLBACK (take_typed_number), spin, G_CONNECT_SWAPPED);
}

MtChange *
mt_desk_begin (MtDesk *self)
{
  mt_desk_flush (self);
  return mt_table_begin (self->table);
}

void
mt_desk_tell (MtDesk *self, const char *text, const char *action, const char *label)
{
  g_signal_emit (self, signals[NOTICE], 0, text, action, label);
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

      if ((only_news && !mt_event_is_news (event)) || ++lines > MAX_NOTICE_LINES)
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
mt_desk_roll (MtDesk *self, const char *faces, const char *result, GError **error)
{
  MtChange *change = mt_desk_begin (self);
  g_autoptr (GArray) spends = g_array_copy (self->draft->spends);

  /* A spend never stays on for the next roll, but one that was not paid stays on for this. */
  if (mt_command_roll_draft (change, self->draft, mt_desk_get_character (self), faces, result))
    mt_roll_draft_clear_spends (self->draft);
  if (!mt_desk_commit (self, change, error))
    {
      g_array_set_size (self->draft->spends, 0);
      g_array_append_vals (self->draft->spends, spends->data, spends->len);
      return FALSE;
    }

  self->draft->rolled = TRUE;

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
  text = g_strdup_printf (direction == MT_UNDO ? _ ("Undone: %s") : _ ("Redone: %s"), summary);
  mt_desk_tell (self, text, direction == MT_UNDO ? "win.redo" : "win.undo",
                direction == MT_UNDO ? _ ("Redo") : _ ("Undo"));
}

GdkPaintable *
mt_desk_get_portrait (MtDesk *self, const MtCharacter *character)
{
  GdkTexture *texture = character->portrait != NULL
                            ? g_hash_table_lookup (self->portraits, character->portrait)
                            : NULL;

  if (texture == NULL && character->portrait != NULL)
    {
      g_autoptr (GBytes) png = mt_table_read_portrait (self->table, character->portrait);

      texture = png != NULL ? gdk_texture_new_from_bytes (png, NULL) : NULL;
      if (texture != NULL)
        g_hash_table_insert (self->portraits, g_strdup (character->portrait), texture);
    }
  return GDK_PAINTABLE (texture);
}

static void
watch (MtDesk *self, const char *signal, gpointer widget, GCallback refresh)
{
  g_signal_connect_object (self, signal, refresh, widget, G_CONNECT_SWAPPED);
  ((void (*) (gpointer, const MtChange *)) refresh) (widget, NULL);
}

void
mt_desk_watch (MtDesk *self, gpointer widget, GCallback refresh)
{
  watch (self, "changed", widget, refresh);
}

void
mt_desk_watch_draft (MtDesk *self, gpointer widget, GCallback refresh)
{
  watch (self, "draft-changed", widget, refresh);
}
