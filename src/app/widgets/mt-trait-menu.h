/* A menu of the traits on a sheet, with a submenu for each group. */

#pragma once

#include <gtk/gtk.h>

#include "campaign/values/mt-traits.h"

/* Appends the item for @trait to @menu, or leaves it out. */
typedef void (*MtTraitItemFunc) (GMenu *menu, const MtTrait *trait, gpointer data);

GMenu *mt_trait_menu_new (const MtSheetOwner *sheet, MtTraitItemFunc append_item, gpointer data);
