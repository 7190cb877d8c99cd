/* What the desk keeps so as not to go to the database each time: how the window was left, and
 * portraits. */

#include "app/mt-desk-private.h"

#define REMEMBER_AFTER_MS 400

static gboolean
store_entry (gpointer key, gpointer value, gpointer data)
{
  MtDesk *self = data;

  mt_table_remember (self->table, self->campaign->id, key, value);
  return TRUE;
}

void
mt_desk_store_memories (gpointer desk)
{
  MtDesk *self = desk;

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
  self->pending_source = g_timeout_add_once (REMEMBER_AFTER_MS, mt_desk_store_memories, self);
}

void
mt_desk_store_pending (MtDesk *self)
{
  mt_desk_flush (self);
  mt_desk_store_memories (self);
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
