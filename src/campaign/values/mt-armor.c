#include "campaign/values/mt-armor.h"

#include "campaign/values/mt-traits.h"

static int
get_rating (const MtCampaign *campaign, const MtCharacter *wearer, const MtTrait *trait)
{
  return trait != NULL ? mt_traits_get_value (campaign, wearer, trait->id) : 0;
}

/* Takes as much as it can of *@wanted from *@stock. */
static void
use_up (int *stock, int *wanted)
{
  const int taken = MIN (*stock, *wanted);

  *stock -= taken;
  *wanted -= taken;
}

MtArmorResult
mt_armor_meet (const MtCampaign *campaign, const MtCharacter *wearer, const MtBlowState *blow,
               const char *wound, int amount)
{
  const MtArmorRules *rules = &campaign->game->combat.armor;
  const gboolean softens = rules->softens != NULL && rules->softens->id == wound;
  int general = get_rating (campaign, wearer, rules->general);
  int ballistic = blow->is_shot ? get_rating (campaign, wearer, rules->ballistic) : 0;
  int pierces = blow->pierces;
  MtArmorResult result = { amount, 0 };

  use_up (&ballistic, &pierces);
  use_up (&general, &pierces);
  if (blow->is_shot && get_rating (campaign, wearer, rules->bulletproof) > 0)
    ballistic = amount;
  result.softened = softens ? MIN (amount, ballistic) : 0;
  result.kept -= result.softened;

  use_up (&result.kept, &general);
  use_up (&result.softened, &general);
  if (softens && amount > 0 && result.kept + result.softened == 0)
    result.softened = 1;
  return result;
}
