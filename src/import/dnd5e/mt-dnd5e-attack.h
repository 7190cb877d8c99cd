/* An attack as the fifth edition's programs describe it, and the saved roll that it becomes. */

#pragma once

#include "import/dnd5e/mt-dnd5e.h"

/* In place of an ability, where the bonus is the whole modifier. */
#define MT_NO_ABILITY MT_N_ABILITIES

typedef struct
{
  const char *name;
  gboolean is_natural; /* and so no gear */
  MtAbility ability;
  gboolean is_proficient;
  double bonus;
  GString *damage; /* a pool */
  const char *type;

  /* Of one that its targets save against, with the ability. */
  MtForcing forcing;
  double save_dc;
} MtDnd5eAttack;

/* Adds @dice, a pool, or a number. A roll has one type of damage, so a part of another @type is a
 * warning. An empty @type goes with any. */
void mt_dnd5e_attack_add_damage (MtDnd5e *dnd5e, MtDnd5eAttack *attack, const char *dice,
                                 const char *type);
void mt_dnd5e_attack_add_to_damage (MtDnd5e *dnd5e, MtDnd5eAttack *attack, double amount);

void mt_dnd5e_add_attack (MtDnd5e *dnd5e, const MtDnd5eAttack *attack);
