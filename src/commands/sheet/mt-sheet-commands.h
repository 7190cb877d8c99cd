/* Commands that edit what is written on a sheet. */

#pragma once

#include "campaign/mt-change.h"

/* A value that removes the override from a derived trait. */
#define MT_DERIVED (-1)

typedef struct
{
  const char *trait; /* as typed */
  int value;
} MtAssignment;

/* Sets base values, all at once, and moves the points with their maximums. */
gboolean mt_command_set_traits (MtChange *change, int id, const MtAssignment *assignments,
                                guint count);

/* @detail is MT_DETAIL_CONCEPT, MT_DETAIL_NOTES or one of the game's. */
gboolean mt_command_set_detail (MtChange *change, int id, const char *detail, const char *text);

gboolean mt_command_set_specialties (MtChange *change, int id, const char *trait, const char *text);
/* Adds one to those that the trait has. */
gboolean mt_command_add_specialty (MtChange *change, int id, const char *trait, const char *name);

/* @image is a PNG, or NULL for none. */
gboolean mt_command_set_portrait (MtChange *change, int id, GBytes *image);

/* Replaces the feature with the same id, or adds it if its id is 0. */
gboolean mt_command_put_feature (MtChange *change, int id, const MtFeature *feature);
gboolean mt_command_remove_feature (MtChange *change, int id, int feature_id);
