/* Damage and healing. */

#pragma once

#include "campaign/mt-change.h"

/* @wound is as typed, or NULL for the lightest. */
gboolean mt_command_damage (MtChange *change, int id, int amount, const char *wound);

/* The lightest wounds heal first. */
gboolean mt_command_heal (MtChange *change, int id, int amount);

/* What a pencil does to the @box of a track, counted from 0. A free box takes the lightest wound,
 * as do those before it. A wound grows one step worse, and after the worst the box is free. */
gboolean mt_command_mark_health_box (MtChange *change, int id, int box);
gboolean mt_command_clear_health_box (MtChange *change, int id, int box);

/* For games where health is points. The first function sets the temporary points; the second also
 * sets the damage taken. */
gboolean mt_command_set_temporary_health (MtChange *change, int id, int temporary);

gboolean mt_command_set_health (MtChange *change, int id, int damage, int temporary);

typedef struct
{
  int amount;
  const char *wound; /* or type, as typed; may be NULL */
  gboolean critical;
} MtHurt;

/* As mt_command_damage(), for a hit that may be critical. */
gboolean mt_command_hurt (MtChange *change, int id, const MtHurt *hurt);

/* @flags are of MtAffinity, and @type is as typed. */
gboolean mt_command_set_affinities (MtChange *change, int id, const char *type, int flags);
