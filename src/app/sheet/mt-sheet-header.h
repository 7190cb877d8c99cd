/* Who the character is: portrait, name, concept and the game's details, to read or to edit. */

#pragma once

#include "app/widgets/mt-live-text.h"

#define MT_TYPE_SHEET_HEADER (mt_sheet_header_get_type ())
G_DECLARE_FINAL_TYPE (MtSheetHeader, mt_sheet_header, MT, SHEET_HEADER, GtkBox)

/* For the detail that a place's key names. */
extern const MtTextAccess mt_detail_access;

GtkWidget *mt_sheet_header_new (MtDesk *desk);
