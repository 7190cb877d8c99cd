/* What is painted around dice to show what the rules made of them. */

#pragma once

#include "app/tray/mt-die-painter.h"

/* How far a die, its shadow and its accents reach from its centre along either axis, in pixels. */
double mt_accents_get_reach (const MtPose *pose);

/* The same for a link, a spark or a pairing, from the line between its dice. */
double mt_accents_get_reach_between (const MtPose *from, const MtPose *to);

/* The ring of a success and any ripple. Takes the same coordinates as mt_die_paint(). */
void mt_accents_paint_under (cairo_t *cr, const MtDieScene *scene);

/* The stroke through a ghost, the die's sign, and badges for a boon or bane that is left over
 * and for each success of a die that counts twice. */
void mt_accents_paint_over (cairo_t *cr, const MtDieScene *scene);

/* An arch that joins two dice of a set once both have settled. Paints in the tray's own pixels. */
void mt_accents_paint_link (cairo_t *cr, MtScheme scheme, const MtPose *from, const MtPose *to);

/* The spark by which one die throws another, over those between. Paints in the tray's own pixels.
 */
void mt_accents_paint_spark (cairo_t *cr, MtScheme scheme, const MtPose *from, const MtPose *to,
                             double progress);

/* A boon and a bane that leave their dice, meet and burst. Paints in the tray's own pixels. */
void mt_accents_paint_pairing (cairo_t *cr, MtScheme scheme, const MtPairing *pairing,
                               const MtPose *poses, double progress);
