/* MtGroupMember is one character's line before a group rolls: the chance, the spends to make on the
 * roll, and with real dice what it came to. It emits "changed" when a spend is toggled. */

#pragma once

#include <gtk/gtk.h>

#include "roll/mt-roll-plan.h"
#include "workspace/window/mt-window-state.h"

#define MT_TYPE_GROUP_MEMBER (mt_group_member_get_type ())
G_DECLARE_FINAL_TYPE (MtGroupMember, mt_group_member, MT, GROUP_MEMBER, GtkBox)

MtGroupMember *mt_group_member_new (MtWindowState *window_state, int id);
int mt_group_member_get_character (MtGroupMember *self);

/* @shared with this member's roller, spends and result. It borrows from both. */
MtRollRequest mt_group_member_make_request (MtGroupMember *self, const MtRollRequest *shared);
void mt_group_member_show (MtGroupMember *self, const MtRollRequest *shared);

/* If a result is still to be typed, puts the focus there and returns TRUE. */
gboolean mt_group_member_ask_for_result (MtGroupMember *self);
