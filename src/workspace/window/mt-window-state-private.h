#pragma once

#include "workspace/window/mt-window-state.h"

struct _MtWindowState
{
  GObject parent_instance;

  MtWorkspace *workspace;
  MtCampaign *campaign;      /* as the roster shows it */
  gboolean is_leaving_scope; /* from "scope-ending" until the widgets have followed */
  GListStore *roster;
  int selected;
  GArray *also_selected; /* ids, as int; some may have gone since */
  gboolean editing;
  gboolean players_view;
  gboolean rolls_in_secret;
  MtVisibility screen; /* of the players' screen */
  MtRollDraft *draft;
  GHashTable *combatant_drafts; /* a combatant's id → MtRollDraft */
  GHashTable *hidden_drafts;    /* the same, as they were before their opponent was hidden */
  int hidden_selected;          /* who would be selected if NPCs were in view, or MT_NOBODY */
  GHashTable *pending;          /* key → value, not yet stored */
  guint pending_source;
};

void mt_window_state_emit_changed (MtWindowState *self, const MtChange *change);
/* Brings back what is kept from the players' screen. */
void mt_window_state_recall_secrets (MtWindowState *self);
void mt_window_state_store_memories (gpointer window_state);
/* Brings back the combatants' drafts, as they were last stored. */
void mt_window_state_recall_drafts (MtWindowState *self);
