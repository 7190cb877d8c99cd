/* For a spend that the game master must confirm: asks what it is for, and then pays. */

#pragma once

#include "app/mt-desk.h"
#include "model/mt-outlook.h"

void mt_feat_dialog_present (gpointer parent, MtDesk *desk, const MtOffer *offer,
                             gboolean overrule);
