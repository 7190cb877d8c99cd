/* A row of dots, for a trait, a pool or a cost. What a boost gives is a gold diamond, so that it
 * differs in shape as well as colour. The pips shrink when the width is short. */

#pragma once

#include <gtk/gtk.h>

#include "campaign/values/mt-points.h"

#define MT_TYPE_PIPS (mt_pips_get_type ())
G_DECLARE_FINAL_TYPE (MtPips, mt_pips, MT, PIPS, GtkWidget)

/* @size is a pip's diameter in pixels. */
GtkWidget *mt_pips_new (int size);

/* The same without an accessible role, for pips whose parent already states the number. */
GtkWidget *mt_pips_new_decorative (int size);

/* A trait that boosts took from @base to @value, on at least @slots dots. */
void mt_pips_show_rating (MtPips *self, int base, int value, int slots);

/* The character's track of boxes, with its wounds. */
void mt_pips_show_track (MtPips *self, const MtCampaign *campaign, const MtCharacter *character);

/* With @animate, the points that have gone since the last call drain away. */
void mt_pips_show_points (MtPips *self, const MtPoints *points, gboolean animate);

/* The place of the pip at @x, from 0. */
int mt_pips_get_place_at (MtPips *self, double x);
