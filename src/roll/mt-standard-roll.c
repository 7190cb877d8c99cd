#include "roll/mt-standard-roll.h"

#include "campaign/mt-refusal.h"
#include "campaign/values/mt-points.h"

typedef struct
{
  const MtCampaign *campaign;
  const MtCharacter *character;
  int level; /* 0 if the roll takes none */
} Sheet;

static int
get_value (const char *name, gconstpointer data)
{
  const Sheet *sheet = data;

  if (sheet->level > 0 && g_str_equal (name, MT_NAME_LEVEL))
    return sheet->level;
  return mt_points_get_named (sheet->campaign, sheet->character, name);
}

int
mt_standard_roll_get_pool (const MtStandardRoll *roll, int level, const MtCampaign *campaign,
                           const MtCharacter *character)
{
  const int pool =
      mt_formula_evaluate (roll->dice, get_value, &(Sheet){ campaign, character, level });

  return CLAMP (pool, -MT_MAX_TRAIT_VALUE, MT_MAX_TRAIT_VALUE);
}

void
mt_standard_roll_check (const MtStandardRoll *roll, int level, MtChange *change,
                        const MtCharacter *character)
{
  const Sheet sheet = { change->campaign, character, level };

  if (roll->applies != NULL && mt_formula_evaluate (roll->applies, get_value, &sheet) == 0)
    mt_change_fail (change, MT_ERROR_NOT_APPLICABLE, "%s", roll->reason);
  else if (roll->needs != NULL && mt_formula_evaluate (roll->needs, get_value, &sheet) == 0)
    mt_refuse_unless_overruled (change, character, MT_ERROR_LIMIT, MT_BECAUSE_OF_NEED (roll));
}
