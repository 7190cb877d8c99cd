/* The menu that switches between campaigns. */

#pragma once

#include "app/mt-desk.h"

GMenuModel *mt_campaign_menu_new (MtDesk *desk);
