#include "dice/odds/mt-standings.h"

#include "base/mt-each.h"
#include "dice/odds/mt-group-odds.h"

/* The least weight of a possible standing, so that no product of two is rounded to zero. */
#define TRACE 1e-150

MtStandings *
mt_standings_new (void)
{
  MtStandings *self = g_new (MtStandings, 1);

  self->list = g_ptr_array_new_with_free_func (g_free);
  self->index = g_hash_table_new (mt_standing_hash, mt_standing_equal);
  return self;
}

MtStandings *
mt_standings_new_constant (MtStanding standing)
{
  MtStandings *self = mt_standings_new ();

  mt_standings_put (self, standing, 1);
  return self;
}

void
mt_standings_free (MtStandings *self)
{
  g_hash_table_unref (self->index);
  g_ptr_array_unref (self->list);
  g_free (self);
}

void
mt_standings_put (MtStandings *self, MtStanding standing, double weight)
{
  MtWeightedStanding *entry = g_hash_table_lookup (self->index, &standing);

  if (entry == NULL)
    {
      entry = g_new (MtWeightedStanding, 1);
      *entry = (MtWeightedStanding){ standing, 0 };
      g_ptr_array_add (self->list, entry);
      g_hash_table_add (self->index, entry);
    }
  entry->weight += MAX (weight, TRACE);
}

void
mt_standings_mix (MtStandings *self, const MtStandings *part, MtStanding shift, double weight)
{
  MT_EACH (const MtWeightedStanding, entry, part->list)
    mt_standings_put (self, mt_standing_add (&entry->standing, &shift, 1), weight * entry->weight);
}

/* The tallies always add up. Of the values, @keep says whether both count or which one. */
static void
combine (MtStandings **self, const MtStandings *other, MtKeep keep, MtBudget *budget)
{
  g_autoptr (MtStandings) before = *self;

  *self = mt_standings_new ();
  if (!mt_budget_spend (budget, MT_STEPS_PER_STANDING * before->list->len * other->list->len))
    return;
  MT_EACH (const MtWeightedStanding, one, before->list)
    MT_EACH (const MtWeightedStanding, two, other->list)
      {
        MtStanding both = mt_standing_add (&one->standing, &two->standing, 1);

        if (keep == MT_KEEP_HIGHEST)
          both.value = MAX (one->standing.value, two->standing.value);
        else if (keep == MT_KEEP_LOWEST)
          both.value = MIN (one->standing.value, two->standing.value);
        mt_standings_put (*self, both, one->weight * two->weight);
      }
}

void
mt_standings_add (MtStandings **self, const MtStandings *other, MtBudget *budget)
{
  combine (self, other, MT_KEEP_ALL, budget);
}

/* Puts in a die that shows @face and adds another, with all that follow it. */
static void
put_adding_face (MtStandings *die, const MtDiceGroup *group, int face, MtStanding standing,
                 MtBudget *budget)
{
  g_autofree double *weights = g_new0 (double, group->sides);
  g_autoptr (MtDistribution) values = NULL;
  int from = 0;
  int to = 0;

  weights[face - 1] = 1;
  values = mt_group_odds_of_die (group, weights, mt_score_value, budget);
  mt_distribution_get_likely_range (values, 0, &from, &to);
  if (!mt_budget_spend (budget, (double) (to - from) * (to - from)))
    return;
  for (standing.value = from; standing.value <= to; standing.value++)
    {
      const MtChance chance = mt_distribution_get_exactly (values, standing.value);

      if (chance.possible)
        mt_standings_put (die, standing, chance.p * mt_group_odds_weigh_face (group, face));
    }
}

static MtStandings *
throw_die (const MtDiceGroup *group, const GPtrArray *tallies, MtBudget *budget)
{
  MtStandings *die = mt_standings_new ();

  for (int face = 1; face <= group->sides; face++)
    {
      const double weight = mt_group_odds_weigh_face (group, face);
      MtStanding standing = mt_tallies_count_die (
          group->extra ? NULL : tallies, group->kind != NULL ? group->kind->id : NULL, face);

      standing.value = mt_score_value (group, face);
      if (mt_face_range_has (group->again, face))
        put_adding_face (die, group, face, standing, budget);
      else if (weight > 0)
        mt_standings_put (die, standing, weight);
    }
  return die;
}

MtStandings *
mt_standings_of_group (const MtDiceGroup *group, const GPtrArray *tallies, MtBudget *budget)
{
  const gboolean drops = mt_group_odds_can_drop (group);
  MtStandings *total = mt_standings_new_constant ((MtStanding){ 0 });
  g_autoptr (MtStandings) die = group->count > 0 ? throw_die (group, tallies, budget) : NULL;

  if (drops && (group->keep_count != 1 || mt_face_range_count (group->again, group->sides) > 0))
    mt_budget_exhaust (budget);
  for (int i = 0; i < group->count; i++)
    combine (&total, die, drops && i > 0 ? group->keep : MT_KEEP_ALL, budget);
  return total;
}

MtStandings *
mt_standings_of_own_dice (const MtDicePlan *plan, MtBudget *budget)
{
  MtStandings *total = mt_standings_new_constant ((MtStanding){ 0 });
  MtKeep keep = MT_KEEP_ALL;

  /* Either all of a game's own groups compete, or none. */
  MT_EACH_IN_ARRAY (const MtDiceGroup, group, plan->groups)
    if (!group->extra)
      {
        g_autoptr (MtStandings) part = mt_standings_of_group (group, plan->tallies, budget);

        combine (&total, part, keep, budget);
        keep = group->competes ? MT_KEEP_HIGHEST : MT_KEEP_ALL;
      }
  return total;
}

MtStandings *
mt_standings_of_rest (const MtDicePlan *plan, MtBudget *budget)
{
  MtStandings *total = mt_standings_new_constant ((MtStanding){ .value = plan->base });

  MT_EACH_IN_ARRAY (const MtDiceGroup, group, plan->groups)
    if (group->extra)
      {
        g_autoptr (MtStandings) part = mt_standings_of_group (group, NULL, budget);

        mt_standings_add (&total, part, budget);
      }
  return total;
}
