#include "dice/odds/mt-budget.h"

/* About ten milliseconds, so that odds can follow the typing. */
#define MAX_STEPS 1e7

/* What it takes to set up any piece of work, however small. */
#define OVERHEAD_STEPS 100

gboolean
mt_budget_spend (MtBudget *budget, double steps)
{
  budget->spent += steps + OVERHEAD_STEPS;
  if (budget->spent > MAX_STEPS)
    mt_budget_exhaust (budget);
  return !budget->exhausted;
}

void
mt_budget_exhaust (MtBudget *budget)
{
  budget->exhausted = TRUE;
}
