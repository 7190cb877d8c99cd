#include "roll/mt-standard-roll.h"

#include "campaign/mt-refusal.h"
#include "campaign/values/mt-points.h"

typedef struct
{
  const MtCampaign *campaign;
  const MtCharacter *character;
} Sheet;

static int
get_value (const char *name, gconstpointer data)
{
  const Sheet *sheet = data;

  return mt_points_get_named (sheet->campaign, sheet->character, name);
}

int
mt_standard_roll_get_pool (const MtStandardRoll *roll, const MtCampaign *campaign,
                           const MtCharacter *character)
{
  const int pool = mt_formula_evaluate (roll->dice, get_value, &(Sheet){ campaign, character });

  return CLAMP (pool, -MT_MAX_TRAIT_VALUE, MT_MAX_TRAIT_VALUE);
}

void
mt_standard_roll_check (const MtStandardRoll *roll, MtChange *change, const MtCharacter *character)
{
  if (roll->needs != NULL
      && mt_formula_evaluate (roll->needs, get_value, &(Sheet){ change->campaign, character }) == 0)
    mt_refuse_unless_overruled (change, character, MT_ERROR_LIMIT, MT_BECAUSE_OF_NEED (roll));
}
