/* Ties a text field to the campaign, so that there is no Save button: what is typed is stored as
 * it is typed, as one step of undo, and the field follows when the campaign changes. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

/* Identifies a text in the campaign. */
typedef struct
{
  int character;
  int feature;
  const char *key; /* interned or static */
} MtTextPlace;

typedef struct
{
  /* The text as it is stored; NULL if its owner is gone. */
  const char *(*get) (const MtCampaign *campaign, const MtTextPlace *place);
  void (*set) (MtChange *change, const MtTextPlace *place, const char *text);
  /* For names: when a name is refused, the partial names stored while typing it are undone. */
  gboolean is_name;
} MtTextAccess;

/* @field is a GtkEditable or a GtkTextView, and stays tied for its lifetime. Refused text stays in
 * the field, with the cause in @error_label. */
void mt_live_text_tie (gpointer field, GtkLabel *error_label, MtWindowState *window_state,
                       const MtTextAccess *access, MtTextPlace place);
