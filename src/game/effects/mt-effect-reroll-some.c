/* Some dice are thrown again: up to a count that the player chooses, or all that are not spared. */

#include <glib/gi18n.h>

#include "game/effects/mt-effects.h"

static gboolean
fits (const MtGame *game, MtWhen when)
{
  return when == MT_WHEN_AFTER_ROLL && mt_game_get_main_dice (game)->dice.keep == MT_KEEP_ALL
         && !mt_game_get_main_dice (game)->dice.competes;
}

static void
read_keys (MtGame *game, MtJsonObject *object, MtEffect *effect)
{
  effect->count = mt_json_get_int (object, "choose", 1, MT_MAX_EFFECT, 0);
  effect->spared_kinds = mt_read_ids (game, object, "spares-kinds", game->dice.all_kinds);
  effect->spared_tallies = mt_read_ids (game, object, "spares-tallies", game->dice.tallies);
}

static char *
make_hint (const MtGame *game, const MtEffect *effect)
{
  const int count = effect->count;

  if (count == 0)
    return g_strdup (_ ("Roll some dice again"));
  return g_strdup_printf (ngettext ("Reroll %d die", "Reroll up to %d dice", count), count);
}

static MtAmendment
amend (const MtEffect *effect, int strength, const MtDicePlan *plan)
{
  return (MtAmendment){ .kind = MT_AMENDMENT_REROLL_SOME,
                        .most_chosen = strength,
                        .spared_kinds = effect->spared_kinds,
                        .spared_tallies = effect->spared_tallies };
}

const MtEffectType mt_effect_reroll_some = {
  .id = "reroll-some",
  .count_key = "choose",
  .count_label = N_ ("Dice"),
  .fits = fits,
  .read = read_keys,
  .make_hint = make_hint,
  .amend = amend,
};
