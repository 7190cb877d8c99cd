#pragma once

#include "app/mt-desk.h"

struct _MtDesk
{
  GObject parent_instance;

  MtTable *table;
  MtCampaign *campaign; /* as the roster shows it */
  GListStore *roster;
  int selected;
  gboolean editing;
  gboolean discreet;
  MtRollDraft *draft;
  GHashTable *shelved_drafts; /* a combatant's id → MtRollDraft */
  GHashTable *portraits;      /* hash → GdkTexture */
  GHashTable *pending;        /* key → value, not yet stored */
  guint pending_source;
};

void mt_desk_store_memories (gpointer desk);
