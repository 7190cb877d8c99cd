#include "dice/odds/mt-score.h"

int
mt_score_value (const MtDiceGroup *group, int face)
{
  return mt_dice_group_get_worth (group, face).value;
}
