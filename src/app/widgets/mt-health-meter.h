/* A character's health at a glance: the track with its wounds, or a bar with the points. */

#pragma once

#include <gtk/gtk.h>

#include "campaign/mt-campaign.h"

#define MT_TYPE_HEALTH_METER (mt_health_meter_get_type ())
G_DECLARE_FINAL_TYPE (MtHealthMeter, mt_health_meter, MT, HEALTH_METER, GtkBox)

/* @size is that of a box, in pixels. */
MtHealthMeter *mt_health_meter_new (int size);
/* The meter hides itself in a game without health. */
void mt_health_meter_show (MtHealthMeter *self, const MtCampaign *campaign,
                           const MtCharacter *character);

/* The box of the track at this point, from 0; or -1 if there is none. */
int mt_health_meter_get_box_at (MtHealthMeter *self, double x, double y);
