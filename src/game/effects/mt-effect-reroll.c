/* All of the game's own dice are thrown again. Dice that were added beside them stay. */

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "game/effects/mt-effects.h"

static gboolean
fits (const MtGame *game, MtWhen when)
{
  return when == MT_WHEN_AFTER_ROLL;
}

static void
read_keys (MtGame *game, MtJsonObject *object, MtEffect *effect)
{
  effect->keeps_better = mt_json_get_flag (object, "keeps-better");
}

static char *
make_hint (const MtGame *game, const MtEffect *effect)
{
  return g_strdup (effect->keeps_better ? _ ("Roll again and keep the better") : _ ("Roll again"));
}

/* Whether the game's own dice are one group that is summed, and that adds no dice. */
static gboolean
has_lone_lead (const MtDicePlan *plan)
{
  const MtDiceGroup lead = mt_dice_plan_get_lead (plan);
  int own_groups = 0;

  MT_EACH_IN_ARRAY (const MtDiceGroup, group, plan->groups)
    own_groups += group->extra ? 0 : 1;
  return own_groups == 1 && !lead.extra && lead.reading == MT_READING_SUM && lead.again.to == 0;
}

static MtAmendment
amend (const MtEffect *effect, int strength, const MtDicePlan *plan)
{
  MtAmendment amendment = { .kind = MT_AMENDMENT_REROLL_ALL, .keeps_better = effect->keeps_better };

  /* Only the odds of a lone lead can follow faces that decide a roll, such as a natural 20. */
  if (!effect->keeps_better && has_lone_lead (plan))
    {
      amendment.kind = MT_AMENDMENT_REPLACE_LEAD;
      amendment.group = mt_dice_plan_get_lead (plan);
      amendment.group.bought = TRUE;
    }
  return amendment;
}

const MtEffectType mt_effect_reroll = {
  .id = "reroll",
  .fits = fits,
  .read = read_keys,
  .make_hint = make_hint,
  .amend = amend,
};
