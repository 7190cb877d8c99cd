/* The small print beside a button: what it does, or why it is refused and the ways out. It emits
 * "overrule" when the game master allows it anyway, and "new-roll" for New Roll. */

#pragma once

#include <gtk/gtk.h>

#include "game/mt-game.h"

#define MT_TYPE_GATE_NOTE (mt_gate_note_get_type ())
G_DECLARE_FINAL_TYPE (MtGateNote, mt_gate_note, MT, GATE_NOTE, GtkBox)

typedef struct
{
  const char *text; /* may be NULL */
  gboolean warns;
  const char *odds;      /* markup; may be NULL */
  const MtUnit *way_out; /* may be NULL */
  gboolean can_overrule;
  gboolean offers_new_roll;
} MtGateText;

GtkWidget *mt_gate_note_new (void);
void mt_gate_note_show (MtGateNote *self, const MtGateText *text);
