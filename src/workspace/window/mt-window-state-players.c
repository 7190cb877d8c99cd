#include "workspace/window/mt-window-state-players.h"

#include "workspace/window/mt-window-state-private.h"

static const char *const npc_words[] = {
  [MT_NPCS_HIDDEN] = "hidden",
  [MT_NPCS_BY_NAME] = "name",
  [MT_NPCS_WITH_HEALTH_WORD] = "health",
};

static MtNpcShowing
parse_npc_word (const char *word)
{
  for (gsize i = 0; i < G_N_ELEMENTS (npc_words); i++)
    if (g_strcmp0 (npc_words[i], word) == 0)
      return (MtNpcShowing) i;
  return MT_NPCS_HIDDEN;
}

void
mt_window_state_recall_secrets (MtWindowState *self)
{
  g_autofree char *npcs = mt_window_state_recall (self, "screen-npcs");
  g_autofree char *secret = mt_window_state_recall (self, "secret");

  self->screen = (MtVisibility){ parse_npc_word (npcs), .hides_secrets = TRUE };
  self->rolls_in_secret = g_strcmp0 (secret, "on") == 0;
}

static void
set_memory (MtWindowState *self, const char *key, const char *value)
{
  mt_window_state_flush (self);
  mt_window_state_remember (self, key, value);
  mt_window_state_recall_secrets (self);
  mt_window_state_emit_changed (self, NULL);
}

const MtVisibility *
mt_window_state_get_screen_visibility (MtWindowState *self)
{
  return &self->screen;
}

const char *
mt_window_state_get_screen_npcs (MtWindowState *self)
{
  return npc_words[self->screen.npcs];
}

void
mt_window_state_set_screen_npcs (MtWindowState *self, const char *word)
{
  set_memory (self, "screen-npcs", npc_words[parse_npc_word (word)]);
}

gboolean
mt_window_state_rolls_in_secret (MtWindowState *self)
{
  return self->rolls_in_secret;
}

void
mt_window_state_set_rolls_in_secret (MtWindowState *self, gboolean secret)
{
  set_memory (self, "secret", secret ? "on" : "off");
}
