#include "game/effects/mt-effects.h"

#define POINT_TO(name) &(name),

const MtEffectType *const mt_effect_types[] = { MT_EFFECT_TYPES (POINT_TO) NULL };
