/* What a throw must come to. */

#pragma once

#include "dice/mt-throw.h"

typedef enum
{
  MT_VERDICT_UNKNOWN,
  MT_VERDICT_FAILED,
  MT_VERDICT_SUCCEEDED,
  MT_VERDICT_FUMBLED,
} MtVerdict;

typedef struct
{
  gboolean has_target;
  int target;                 /* the least worth that succeeds */
  MtFaceRange sure_hit;       /* faces of the lead die that succeed whatever the worth */
  MtFaceRange sure_miss;      /* and those that fail */
  MtFaceRange fumble;         /* faces of the very first die that fumble */
  gboolean fumbles_on_cancel; /* if a die takes a success away, and none shows one */
} MtGoal;

/* As a goal's sure miss, it fails the roll even where no face is known. */
#define MT_EVERY_FACE ((MtFaceRange){ 1, MT_MAX_SIDES })

/* What the faces decide by themselves, or MT_VERDICT_UNKNOWN if they leave it to the worth. */
MtVerdict mt_goal_judge_faces (const MtGoal *goal, int first_face, int lead_face);

MtVerdict mt_goal_judge (const MtGoal *goal, const MtThrow *throw);
