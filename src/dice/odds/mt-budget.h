/* The work that one question about odds may take. It is counted, not timed, so that the same dice
 * have odds on every machine.
 *
 * Each step pays before it starts. Once one cannot, all later steps do nothing, and whoever made
 * the budget must discard the result; the code in between need not check. */

#pragma once

#include <glib.h>

/* Starts at zero. */
typedef struct
{
  double spent;
  gboolean exhausted;
} MtBudget;

/* Whether the work may go ahead. One step is about a multiplication and an addition. */
gboolean mt_budget_spend (MtBudget *budget, double steps);

/* For work that no budget would cover. */
void mt_budget_exhaust (MtBudget *budget);
