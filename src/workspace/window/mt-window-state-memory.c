/* The part of MtWindowState that stores the selection, drafts and view settings of each
 * campaign. */

#include "base/mt-each.h"
#include "workspace/window/mt-window-state-private.h"

#define REMEMBER_AFTER_MS 400
/* A combatant, the pool, its options, the opponent, the saved roll and its hash, and any target. */
#define DRAFTS_TYPE "a(isasiiumi)"

static void
write_draft (gpointer id, gpointer value, gpointer builder)
{
  const MtRollDraft *draft = value;

  g_variant_builder_add (builder, "(is^asiiumi)", GPOINTER_TO_INT (id), draft->pool,
                         draft->options->pdata, draft->contested ? MT_NOBODY : draft->opponent,
                         draft->saved_roll, draft->origin_hash, draft->has_target, draft->target);
}

static char *
write_drafts (MtWindowState *self)
{
  g_autoptr (GVariantBuilder) builder = g_variant_builder_new (G_VARIANT_TYPE (DRAFTS_TYPE));
  g_autoptr (GVariant) drafts = NULL;

  g_hash_table_foreach (self->combatant_drafts, write_draft, builder);
  write_draft (GINT_TO_POINTER (self->selected), self->draft, builder);
  drafts = g_variant_ref_sink (g_variant_builder_end (builder));
  return g_variant_print (drafts, FALSE);
}

static void
read_draft (MtWindowState *self, GVariant *stored)
{
  const MtGame *game = self->campaign->game;
  MtRollDraft *draft = mt_roll_draft_new ();
  g_autofree const char **options = NULL;
  int id = MT_NOBODY;

  g_clear_pointer (&draft->pool, g_free);
  g_variant_get (stored, "(is^a&siiumi)", &id, &draft->pool, &options, &draft->opponent,
                 &draft->saved_roll, &draft->origin_hash, &draft->has_target, &draft->target);
  MT_EACH (const MtRollOption, option, game->dice.options)
    if (g_strv_contains (options, option->id))
      mt_roll_draft_set_option (draft, game, option, TRUE);
  mt_roll_draft_mark_rolled (draft);

  if (id == self->selected)
    {
      mt_roll_draft_free (self->draft);
      self->draft = draft;
    }
  else
    g_hash_table_insert (self->combatant_drafts, GINT_TO_POINTER (id), draft);
}

void
mt_window_state_recall_drafts (MtWindowState *self)
{
  g_autofree char *text = mt_window_state_recall (self, "drafts");
  g_autoptr (GVariant) drafts =
      text != NULL ? g_variant_parse (G_VARIANT_TYPE (DRAFTS_TYPE), text, NULL, NULL, NULL) : NULL;

  for (gsize i = 0; drafts != NULL && i < g_variant_n_children (drafts); i++)
    {
      g_autoptr (GVariant) stored = g_variant_get_child_value (drafts, i);

      read_draft (self, stored);
    }
}

static gboolean
store_entry (gpointer key, gpointer value, gpointer data)
{
  MtWindowState *self = data;

  mt_workspace_remember (self->workspace, self->campaign->id, key, value);
  return TRUE;
}

void
mt_window_state_store_memories (gpointer window_state)
{
  MtWindowState *self = window_state;

  g_clear_handle_id (&self->pending_source, g_source_remove);
  /* Whatever changes a draft or the selection leaves something pending. */
  if (g_hash_table_size (self->pending) > 0 && mt_campaign_is_fighting (self->campaign))
    g_hash_table_insert (self->pending, g_strdup ("drafts"), write_drafts (self));
  g_hash_table_foreach_remove (self->pending, store_entry, self);
}

char *
mt_window_state_recall (MtWindowState *self, const char *key)
{
  const char *pending = g_hash_table_lookup (self->pending, key);

  if (pending != NULL || self->campaign == NULL)
    return g_strdup (pending);
  return mt_workspace_recall (self->workspace, self->campaign->id, key);
}

void
mt_window_state_remember (MtWindowState *self, const char *key, const char *value)
{
  if (self->campaign == NULL)
    return;

  g_hash_table_insert (self->pending, g_strdup (key), g_strdup (value));
  g_clear_handle_id (&self->pending_source, g_source_remove);
  self->pending_source =
      g_timeout_add_once (REMEMBER_AFTER_MS, mt_window_state_store_memories, self);
}

void
mt_window_state_store_pending (MtWindowState *self)
{
  mt_window_state_flush (self);
  mt_window_state_store_memories (self);
}
