/* Edits who the selected character is: name, concept, the game's details and portrait. */

#pragma once

#include <adwaita.h>

#include "app/widgets/mt-live-text.h"

#define MT_TYPE_IDENTITY_EDITOR (mt_identity_editor_get_type ())
G_DECLARE_FINAL_TYPE (MtIdentityEditor, mt_identity_editor, MT, IDENTITY_EDITOR, AdwBin)

/* For the detail that a place's key names. */
extern const MtTextAccess mt_detail_access;

GtkWidget *mt_identity_editor_new (MtWindowState *window_state);
