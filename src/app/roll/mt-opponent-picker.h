/* Who rolls, and against whom. */

#pragma once

#include "app/mt-window-state.h"

#define MT_TYPE_PARTIES (mt_parties_get_type ())
G_DECLARE_FINAL_TYPE (MtParties, mt_parties, MT, PARTIES, GtkBox)

GtkWidget *mt_parties_new (MtDesk *desk);
/* Opens the list of opponents. */
void mt_parties_choose_opponent (MtParties *self);
