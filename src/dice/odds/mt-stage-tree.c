#include "dice/odds/mt-stage-tree.h"

#include "base/mt-each.h"
#include "dice/odds/mt-amendment-odds.h"
#include "dice/odds/mt-group-odds.h"
#include "dice/odds/mt-lead-odds.h"
#include "dice/odds/mt-odds.h"
#include "dice/odds/mt-reroll-odds.h"

/* About what mt_odds_new(), which has a budget of its own, takes for each die. */
#define STEPS_PER_DIE 3000.0

/* A throw, split by what a reroll would replace. It has no padding, as its bytes are a key. */
typedef struct
{
  MtStanding own;
  MtVerdict by_faces;
  int rest;
  guint8 uses[MT_MAX_OFFERS];
} Situation;

/* One way in which some dice can fall. */
typedef struct
{
  MtStanding standing;
  MtVerdict by_faces;
  double weight;
} Fall;

typedef struct
{
  const MtStage *stage;
  MtBudget *budget;
  MtDecisionTree *tree;
  gboolean follows_lead;        /* as mt-amendment-odds.h does, and not standings */
  GArray *falls[MT_MAX_OFFERS]; /* of Fall: the dice that each offer throws */
  GHashTable *known;            /* GBytes of what a node was made from → the node, plus 1 */
  GArray *root;                 /* of MtBranch */
} Builder;

static GArray *
branches_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (MtBranch));
}

static void
add_branch (GArray *branches, gsize node, double weight)
{
  g_array_append_vals (branches, &(MtBranch){ node, weight }, 1);
}

static gboolean
recall (Builder *self, GBytes *key, gsize *node)
{
  const gsize known = GPOINTER_TO_SIZE (g_hash_table_lookup (self->known, key));

  mt_budget_spend (self->budget, (double) g_bytes_get_size (key));
  *node = known - 1;
  return known > 0;
}

static gsize
remember (Builder *self, GBytes *key, gsize node)
{
  g_hash_table_insert (self->known, g_bytes_ref (key), GSIZE_TO_POINTER (node + 1));
  return node;
}

static void
append_values (GArray *falls, const MtDistribution *values, MtVerdict by_faces, MtBudget *budget)
{
  const double weight = mt_distribution_weigh (values);
  int from = 0;
  int to = 0;

  mt_distribution_get_likely_range (values, 0, &from, &to);
  for (int value = from; value <= to && mt_budget_spend (budget, to - from); value++)
    {
      const MtChance chance = mt_distribution_get_exactly (values, value);

      if (chance.possible)
        g_array_append_vals (falls, &(Fall){ { value }, by_faces, weight * chance.p }, 1);
    }
}

/* Takes @standings. */
static GArray *
list_standings (MtStandings *standings)
{
  GArray *falls = g_array_new (FALSE, FALSE, sizeof (Fall));

  MT_EACH (const MtWeightedStanding, entry, standings->list)
    g_array_append_vals (falls, &(Fall){ entry->standing, .weight = entry->weight }, 1);
  mt_standings_free (standings);
  return falls;
}

/* Takes @values. */
static GArray *
list_values (MtDistribution *values, MtBudget *budget)
{
  GArray *falls = g_array_new (FALSE, FALSE, sizeof (Fall));

  append_values (falls, values, MT_VERDICT_UNKNOWN, budget);
  mt_distribution_free (values);
  return falls;
}

static GArray *
list_lead (const MtDicePlan *plan, const MtGoal *goal, MtBudget *budget)
{
  const MtDiceGroup lead = mt_dice_plan_get_lead (plan);
  g_autoptr (MtLeadOdds) odds = mt_lead_odds_new (&lead, goal, budget);
  GArray *falls = g_array_new (FALSE, FALSE, sizeof (Fall));

  for (MtVerdict by_faces = 0; by_faces < MT_N_VERDICTS; by_faces++)
    append_values (falls, odds->parts[by_faces], by_faces, budget);
  return falls;
}

static GArray *
list_own (const Builder *self, const MtDicePlan *plan, const MtGoal *goal)
{
  return self->follows_lead ? list_lead (plan, goal, self->budget)
                            : list_standings (mt_standings_of_own_dice (plan, self->budget));
}

/* A second throw has none of the rerolls that the first gets for free, and no face of it fumbles.
 */
static GArray *
list_second_throw (const Builder *self)
{
  MtDicePlan plan = *self->stage->judge.plan;
  g_autoptr (GArray) groups = g_array_copy (plan.groups);
  MtGoal goal = self->stage->judge.goal;

  MT_EACH_IN_ARRAY (MtDiceGroup, group, groups)
    group->reroll = (MtFaceRange){ 0 };
  plan.groups = groups;
  goal.fumble = (MtFaceRange){ 0 };
  return list_own (self, &plan, &goal);
}

static GArray *
list_addition (const MtAmendment *amendment, MtBudget *budget)
{
  MtDistribution *added = mt_distribution_new_constant (amendment->value);

  mt_group_odds_add_to (added, &amendment->group, mt_score_value, budget);
  return list_values (added, budget);
}

static MtStanding
get_result (const Builder *self, const Situation *situation)
{
  MtStanding standing = situation->own;

  standing.value += situation->rest;
  return mt_judge_get_result (&self->stage->judge, &standing);
}

static MtVerdict
get_verdict (const Builder *self, const Situation *situation)
{
  const MtStanding result = get_result (self, situation);

  return situation->by_faces != MT_VERDICT_UNKNOWN
             ? situation->by_faces
             : mt_judge_rate_result (&self->stage->judge, &result);
}

static int
get_gain (const Builder *self, const Situation *situation)
{
  const int value = get_result (self, situation).value;

  return self->stage->counts_successes ? CLAMP (value, 0, self->stage->most_gain)
                                       : get_verdict (self, situation) == MT_VERDICT_SUCCEEDED;
}

static gboolean
can_improve (const Builder *self, const Situation *situation)
{
  return get_verdict (self, situation) != MT_VERDICT_FUMBLED
         && get_gain (self, situation)
                < (self->stage->counts_successes ? self->stage->most_gain : 1);
}

static gsize
add_end (Builder *self, const Situation *situation)
{
  MtEnd end = { get_gain (self, situation) };

  for (int i = 0; i < MT_MAX_OFFERS; i++)
    end.uses[i] = situation->uses[i];
  return mt_decision_tree_add_end (self->tree, end);
}

static Situation
amend (const Builder *self, const Situation *before, int offer, const Fall *fall)
{
  const MtAmendment *amendment = &self->stage->offers[offer].amendment;
  Situation after = *before;

  if (amendment->kind == MT_AMENDMENT_ADD)
    after.rest += fall->standing.value;
  else
    {
      after.own = fall->standing;
      after.by_faces = fall->by_faces;
    }
  if (amendment->keeps_better && get_result (self, &after).value <= get_result (self, before).value)
    after = *before;
  after.uses[offer]++;
  return after;
}

/* The choice between stopping at @situation and each amendment that is left. */
static gsize
add_situation (Builder *self, Situation situation)
{
  g_autoptr (GBytes) key = g_bytes_new (&situation, sizeof situation);
  g_autoptr (GArray) options = NULL;
  gsize node = 0;

  if (recall (self, key, &node))
    return node;
  node = add_end (self, &situation);
  if (self->budget->exhausted || self->stage->n_offers == 0 || !can_improve (self, &situation))
    return remember (self, key, node);

  options = branches_new ();
  add_branch (options, node, 0);
  for (int offer = 0; offer < self->stage->n_offers; offer++)
    {
      g_autoptr (GArray) falls = branches_new ();

      if (situation.uses[offer] == self->stage->offers[offer].most_uses)
        continue;
      MT_EACH_IN_ARRAY (const Fall, fall, self->falls[offer])
        if (!self->budget->exhausted)
          add_branch (falls, add_situation (self, amend (self, &situation, offer, fall)),
                      fall->weight);
      add_branch (options, mt_decision_tree_add_chance (self->tree, falls), 0);
    }
  return remember (self, key, mt_decision_tree_add_choice (self->tree, options));
}

static Situation
read_throw (const Builder *self)
{
  const MtJudge *judge = &self->stage->judge;
  const MtThrow *throw = self->stage->throw;
  const int lead = mt_throw_get_lead_face (throw);
  Situation situation = { mt_judge_get_standing (judge, throw), .rest = throw->base.value };

  MT_EACH_IN_ARRAY (const MtDie, die, throw->dice)
    if (die->fate == MT_FATE_KEPT
        && (die->group < 0 || g_array_index (judge->plan->groups, MtDiceGroup, die->group).extra))
      situation.rest += die->worth.value;
  situation.own.value -= situation.rest;
  if (lead > 0)
    situation.by_faces =
        mt_goal_judge_faces (&judge->goal, g_array_index (throw->dice, MtDie, 0).face, lead);
  return situation;
}

static void
branch_on_situations (Builder *self)
{
  const MtStage *stage = self->stage;
  const MtDicePlan *plan = stage->judge.plan;
  g_autoptr (GArray) owns = NULL;
  g_autoptr (GArray) rests = NULL;

  for (int i = 0; i < stage->n_offers; i++)
    self->falls[i] = stage->offers[i].amendment.kind == MT_AMENDMENT_ADD
                         ? list_addition (&stage->offers[i].amendment, self->budget)
                         : list_second_throw (self);
  if (stage->throw != NULL)
    {
      add_branch (self->root, add_situation (self, read_throw (self)), 1);
      return;
    }

  owns = list_own (self, plan, &stage->judge.goal);
  rests = self->follows_lead
              ? list_values (mt_group_odds_after_lead (plan, self->budget), self->budget)
              : list_standings (mt_standings_of_rest (plan, self->budget));
  MT_EACH_IN_ARRAY (const Fall, own, owns)
    for (guint i = 0; i < rests->len && !self->budget->exhausted; i++)
      {
        const Fall *rest = &g_array_index (rests, Fall, i);
        const Situation situation = { own->standing, own->by_faces, rest->standing.value };

        add_branch (self->root, add_situation (self, situation), own->weight * rest->weight);
      }
}

/* A key of @standing and of the addresses of @count changes. */
static GBytes *
make_reroll_key (const MtStanding *standing, const gpointer *changes, guint count)
{
  GByteArray *key = g_byte_array_new ();

  g_byte_array_append (key, (const guint8 *) &count, sizeof count);
  g_byte_array_append (key, (const guint8 *) standing, sizeof *standing);
  g_byte_array_append (key, (const guint8 *) changes, count * sizeof (gpointer));
  return g_byte_array_free_to_bytes (key);
}

static gsize
add_reroll (Builder *self, const MtStanding *standing, const MtStandings *change)
{
  g_autoptr (GArray) falls = branches_new ();

  MT_EACH (const MtWeightedStanding, entry, change->list)
    {
      const Situation after = { mt_standing_add (standing, &entry->standing, 1), .uses = { 1 } };

      add_branch (falls, add_end (self, &after), entry->weight);
    }
  return mt_decision_tree_add_chance (self->tree, falls);
}

static gsize
add_choice_of_dice (Builder *self, const MtStanding *standing, const GPtrArray *changes)
{
  const Situation now = { *standing };
  g_autoptr (GArray) options = branches_new ();

  for (guint i = 0; i < changes->len && can_improve (self, &now); i++)
    {
      /* The repeated address keeps this key apart from that of a throw with one choice. */
      g_autoptr (GBytes) key =
          make_reroll_key (standing, (gpointer[]){ changes->pdata[i], changes->pdata[i] }, 2);
      gsize node = 0;

      if (!recall (self, key, &node))
        node = remember (self, key, add_reroll (self, standing, changes->pdata[i]));
      add_branch (options, node, 0);
    }
  mt_decision_tree_drop_dominated (self->tree, options);
  add_branch (options, add_end (self, &now), 0);
  return mt_decision_tree_add_choice (self->tree, options);
}

static void
branch_on_reroll (const MtStanding *standing, const GPtrArray *changes, double weight,
                  gpointer builder)
{
  Builder *self = builder;
  g_autoptr (GBytes) key = make_reroll_key (standing, changes->pdata, changes->len);
  gsize node = 0;

  if (!recall (self, key, &node))
    node = remember (self, key, add_choice_of_dice (self, standing, changes));
  add_branch (self->root, node, weight);
}

static void
add_gain (Builder *self, int gain, MtChance chance)
{
  if (chance.possible)
    add_branch (self->root, mt_decision_tree_add_end (self->tree, (MtEnd){ gain }), chance.p);
}

/* For a roll that nothing amends. Only this way knows dice that cancel and fumble. */
static void
branch_on_values (Builder *self)
{
  const MtStage *stage = self->stage;
  g_autoptr (MtOdds) odds =
      mt_budget_spend (self->budget, STEPS_PER_DIE * mt_dice_plan_count_dice (stage->judge.plan))
          ? mt_odds_new (stage->judge.plan, &stage->judge.goal)
          : NULL;
  const MtDistribution *worth = odds != NULL ? mt_odds_get_worth (odds) : NULL;
  int from = 0;
  int to = 0;

  if (odds == NULL)
    mt_budget_exhaust (self->budget);
  else if (!stage->counts_successes)
    for (MtVerdict verdict = 0; verdict < MT_N_VERDICTS; verdict++)
      add_gain (self, verdict == MT_VERDICT_SUCCEEDED, mt_odds_get_verdict (odds, verdict));
  else
    {
      mt_distribution_get_likely_range (worth, 0, &from, &to);
      to = MIN (to, stage->most_gain - 1);
      for (int value = from; value <= to; value++)
        add_gain (self, MAX (value, 0), mt_distribution_get_exactly (worth, value));
      add_gain (self, stage->most_gain, mt_distribution_get_at_least (worth, to + 1));
    }
}

static void
branch (Builder *self)
{
  const MtStage *stage = self->stage;
  gboolean chooses_dice = FALSE;

  self->follows_lead = !stage->needs_standings;
  for (int i = 0; i < stage->n_offers; i++)
    {
      self->follows_lead &= mt_amendments_are_simple (&stage->offers[i].amendment, 1);
      chooses_dice |= stage->offers[i].amendment.kind == MT_AMENDMENT_REROLL_SOME;
    }

  if ((!self->follows_lead && !mt_judge_is_able (&stage->judge))
      || (chooses_dice && (stage->n_offers > 1 || stage->offers[0].most_uses > 1)))
    mt_budget_exhaust (self->budget);
  else if (chooses_dice)
    mt_reroll_odds_visit (&stage->judge, &stage->offers[0].amendment, stage->throw,
                          branch_on_reroll, self, self->budget);
  else if (self->follows_lead && stage->n_offers == 0 && stage->throw == NULL)
    branch_on_values (self);
  else
    branch_on_situations (self);
}

MtDecisionTree *
mt_stage_tree_new (const MtStage *stage, MtBudget *budget)
{
  g_autoptr (GHashTable) known =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autoptr (GArray) root = branches_new ();
  Builder builder = { stage, budget, mt_decision_tree_new (budget), .known = known, .root = root };

  branch (&builder);
  mt_decision_tree_set_root (builder.tree, mt_decision_tree_add_chance (builder.tree, root));
  for (int i = 0; i < stage->n_offers; i++)
    g_clear_pointer (&builder.falls[i], g_array_unref);
  return builder.tree;
}
