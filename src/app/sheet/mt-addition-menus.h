/* Small buttons whose menus rename and remove what a table has added to the sheet. */

#pragma once

#include <gtk/gtk.h>

#include "house-rules/mt-addition-commands.h"

GtkWidget *mt_addition_menu_button_new (MtAdditionKind kind, const MtNamed *addition);
/* Its menu also moves the trait. */
GtkWidget *mt_extra_trait_menu_button_new (const MtTrait *trait);
