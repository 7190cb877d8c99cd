/* The button that adds an extra trait to a group, for the selected character or for all. */

#pragma once

#include <adwaita.h>

#include "app/mt-desk.h"

#define MT_TYPE_TRAIT_ADDER (mt_trait_adder_get_type ())
G_DECLARE_FINAL_TYPE (MtTraitAdder, mt_trait_adder, MT, TRAIT_ADDER, AdwBin)

GtkWidget *mt_trait_adder_new (MtDesk *desk, const MtTraitGroup *group);
