#include "dice/notation/mt-notation-private.h"

#include <math.h>

#include "base/mt-each.h"
#include "dice/odds/mt-group-odds.h"

void
mt_notation_free (MtNotation *self)
{
  mt_dice_plan_free (self->plan);
  g_ptr_array_unref (self->nodes);
  g_string_free (self->spelling, TRUE);
  g_free (self);
}

const char *
mt_notation_get_text (const MtNotation *self)
{
  return self->spelling->str;
}

static const MtDiceGroup *
get_group (const MtNotation *self, const MtNode *node)
{
  return &g_array_index (self->plan->groups, MtDiceGroup, node->number);
}

static gint64
evaluate (const MtNotation *self, const MtNode *node, const MtThrow *throw)
{
  gint64 value = 0;

  switch (node->kind)
    {
    case MT_NODE_NUMBER:
      value = node->number;
      break;
    case MT_NODE_DICE:
      MT_EACH_IN_ARRAY (const MtDie, die, throw->dice)
        if (die->group == node->number && die->fate == MT_FATE_KEPT)
          value += get_group (self, node)->subtracted ? -die->worth.value : die->worth.value;
      break;
    case MT_NODE_SUM:
      value = evaluate (self, node->left, throw) + evaluate (self, node->right, throw);
      break;
    case MT_NODE_PRODUCT:
      value = evaluate (self, node->left, throw) * evaluate (self, node->right, throw);
      break;
    case MT_NODE_QUOTIENT:
      value = (gint64) floor ((double) evaluate (self, node->left, throw) / node->number);
      break;
    }

  /* Random dice never come near this limit, but typed faces can explode any number of times. */
  return CLAMP (value, -MT_NOTATION_MAX_TOTAL, MT_NOTATION_MAX_TOTAL);
}

MtThrow *
mt_notation_throw (const MtNotation *self, MtDiceSource *source)
{
  MtThrow *throw = mt_throw_plan (self->plan, source);

  throw->base.value = (int) evaluate (self, self->root, throw) - mt_throw_get_worth (throw).value;
  return throw;
}

static MtDistribution *
compute_odds (const MtNotation *self, const MtNode *node, MtBudget *budget)
{
  g_autoptr (MtDistribution) right = NULL;
  MtDistribution *result = NULL;

  if (budget->exhausted)
    return mt_distribution_new ();
  if (node->kind == MT_NODE_NUMBER)
    return mt_distribution_new_constant (node->number);
  if (node->kind == MT_NODE_DICE)
    {
      MtDiceGroup group = *get_group (self, node);

      group.subtracted = FALSE;
      return mt_group_odds (&group, mt_score_value, budget);
    }

  result = compute_odds (self, node->left, budget);
  if (node->kind == MT_NODE_QUOTIENT)
    {
      mt_distribution_divide (result, node->number);
      return result;
    }
  right = compute_odds (self, node->right, budget);
  if (node->kind == MT_NODE_SUM)
    mt_distribution_add (result, right, budget);
  else
    mt_distribution_multiply (result, right, budget);
  return result;
}

MtDistribution *
mt_notation_get_odds (const MtNotation *self)
{
  MtBudget budget = { 0 };
  g_autoptr (MtDistribution) total = compute_odds (self, self->root, &budget);

  return budget.exhausted ? NULL : g_steal_pointer (&total);
}
