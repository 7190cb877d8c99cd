/* The table of effect types. */

#pragma once

#include "game/effects/mt-effect.h"

/* The first row is the default, for a spend without an effect. */
/* clang-format off */
#define MT_EFFECT_TYPES(ROW) \
  ROW (mt_effect_none) \
  ROW (mt_effect_add_dice) \
  ROW (mt_effect_add_successes) \
  ROW (mt_effect_add_to_total) \
  ROW (mt_effect_change_pool) \
  ROW (mt_effect_upgrade_dice) \
  ROW (mt_effect_raise_trait) \
  ROW (mt_effect_reroll) \
  ROW (mt_effect_reroll_some) \
  ROW (mt_effect_ignore_wounds) \
  ROW (mt_effect_use_feature)
/* clang-format on */

#define MT_DECLARE_EFFECT_TYPE(name) extern const MtEffectType name;
MT_EFFECT_TYPES (MT_DECLARE_EFFECT_TYPE)

/* All of them, and then NULL. */
extern const MtEffectType *const mt_effect_types[];
