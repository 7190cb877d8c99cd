/* The window's actions for what a table adds to the sheet: groups, details and extra traits. */

#pragma once

#include "app/mt-window.h"
#include "house-rules/mt-addition-commands.h"

void mt_addition_add_actions (MtWindow *window);

/* Each is a small button whose menu renames and removes; a trait's also moves it. */
GtkWidget *mt_addition_menu_button_new (MtAdditionKind kind, const MtNamed *addition);
GtkWidget *mt_extra_trait_menu_button_new (const MtTrait *trait);
