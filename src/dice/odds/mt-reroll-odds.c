/* Faces that stand alike, such as 6 to 9 on a d10, form a class. A throw is then a count for each
 * class, and so is a choice of dice. That leaves few enough of both to try them all. */

#include "dice/odds/mt-reroll-odds.h"

#include <math.h>

#include "base/mt-each.h"
#include "dice/odds/mt-group-odds.h"

#define MAX_CLASSES 24

/* Chances and means that differ by less are equal but for rounding. */
#define EPSILON 1e-12

typedef struct
{
  const MtDiceGroup *group; /* the first of the plan's groups with such dice */
  MtStanding standing;
  double weight; /* that one die falls into the class */
  gboolean can_reroll;
} FaceClass;

typedef struct
{
  guint8 of[MAX_CLASSES];
} Counts;

typedef struct
{
  Counts counts;
  int n_dice;
  MtStandings *change; /* what the reroll adds to a standing */
} Choice;

typedef struct
{
  double success;
  double fumble;
  double mean;
} Merit;

typedef struct
{
  const MtJudge *judge;
  const MtAmendment *reroll;
  MtBudget *budget;
  FaceClass classes[MAX_CLASSES];
  int n_classes;
  GArray *choices;    /* of Choice */
  GHashTable *merits; /* MtStanding → a Merit for each choice */
} Chooser;

static void
choice_clear (gpointer data)
{
  mt_standings_free (((Choice *) data)->change);
}

static Chooser
chooser_init (const MtJudge *judge, const MtAmendment *reroll, MtBudget *budget)
{
  Chooser self = { .judge = judge, .reroll = reroll, .budget = budget };

  self.choices = g_array_new (FALSE, FALSE, sizeof (Choice));
  g_array_set_clear_func (self.choices, choice_clear);
  self.merits = g_hash_table_new_full (mt_standing_hash, mt_standing_equal, g_free, g_free);
  return self;
}

static void
chooser_clear (Chooser *self)
{
  g_array_unref (self->choices);
  g_hash_table_unref (self->merits);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Chooser, chooser_clear)

static MtStanding
read_face (const MtJudge *judge, const MtDiceGroup *group, int face)
{
  MtStanding standing = mt_tallies_count_die (judge->plan->tallies,
                                              group->kind != NULL ? group->kind->id : NULL, face);

  standing.value = mt_score_value (group, face);
  return standing;
}

static gboolean
are_alike (const MtDiceGroup *group, const MtDiceGroup *other)
{
  return group->kind == other->kind && group->sides == other->sides && group->extra == other->extra;
}

/* The place of the class of @face, which is made if it is new. */
static int
classify (Chooser *self, const MtDiceGroup *group, int face)
{
  const FaceClass wanted = { group, read_face (self->judge, group, face), 0,
                             mt_amendment_takes_face (self->reroll, self->judge->plan, group,
                                                      face) };

  for (int i = 0; i < self->n_classes; i++)
    if (are_alike (self->classes[i].group, group)
        && self->classes[i].can_reroll == wanted.can_reroll
        && mt_standing_equal (&self->classes[i].standing, &wanted.standing))
      return i;
  if (self->n_classes == MAX_CLASSES)
    {
      mt_budget_exhaust (self->budget);
      return 0;
    }
  self->classes[self->n_classes] = wanted;
  return self->n_classes++;
}

/* Takes @count dice that stand as @standing out of *@standings, and throws them again. */
static void
reroll_dice (MtStandings **standings, const MtJudge *judge, const MtDiceGroup *group, int count,
             const MtStanding *standing, MtBudget *budget)
{
  MtDiceGroup again = *group;
  g_autoptr (MtStandings) thrown = NULL;
  g_autoptr (MtStandings) change = mt_standings_new ();

  again.count = count;
  again.reroll = (MtFaceRange){ 0 };
  thrown = mt_standings_of_group (&again, judge->plan->tallies, budget);
  mt_standings_mix (change, thrown, mt_standing_add (&(MtStanding){ 0 }, standing, -count), 1);
  mt_standings_add (standings, change, budget);
}

static void
add_choice (Chooser *self, const Counts *counts)
{
  Choice choice = { *counts, 0, mt_standings_new_constant ((MtStanding){ 0 }) };

  for (int i = 0; i < self->n_classes; i++)
    if (counts->of[i] > 0)
      {
        choice.n_dice += counts->of[i];
        reroll_dice (&choice.change, self->judge, self->classes[i].group, counts->of[i],
                     &self->classes[i].standing, self->budget);
      }
  g_array_append_val (self->choices, choice);
}

/* Adds each choice of up to @left more dice from the classes from @place on. */
static void
add_choices (Chooser *self, const Counts *available, Counts counts, int place, int left)
{
  if (self->budget->exhausted)
    return;
  if (place == self->n_classes)
    {
      if (left < self->reroll->most_chosen)
        add_choice (self, &counts);
      return;
    }
  for (int n = 0; n <= (self->classes[place].can_reroll ? MIN (left, available->of[place]) : 0);
       n++)
    {
      counts.of[place] = (guint8) n;
      add_choices (self, available, counts, place + 1, left - n);
    }
}

/* Drops the tallies that cannot affect the verdict, so that many standings share one result. */
static MtStanding
simplify (const Chooser *self, MtStanding standing)
{
  const GPtrArray *tallies = self->judge->plan->tallies;

  for (guint i = 0; tallies != NULL && self->judge->fumbles == NULL && i < tallies->len; i++)
    if (((const MtTally *) tallies->pdata[i])->set_size == 0)
      standing.tallies[i] = 0;
  return standing;
}

static Merit
assess (const Chooser *self, const MtStanding *standing, const Choice *choice)
{
  Merit merit = { 0 };

  MT_EACH (const MtWeightedStanding, change, choice->change->list)
    {
      const MtStanding after = mt_standing_add (standing, &change->standing, 1);
      const MtStanding result = mt_judge_get_result (self->judge, &after);
      const MtVerdict verdict = mt_judge_rate_result (self->judge, &result);

      if (verdict == MT_VERDICT_SUCCEEDED)
        merit.success += change->weight;
      else if (verdict == MT_VERDICT_FUMBLED)
        merit.fumble += change->weight;
      merit.mean += change->weight * result.value;
    }
  return merit;
}

static const Merit *
get_merits (Chooser *self, MtStanding standing)
{
  Merit *merits = NULL;

  standing = simplify (self, standing);
  merits = g_hash_table_lookup (self->merits, &standing);
  if (merits != NULL)
    return merits;

  merits = g_new0 (Merit, self->choices->len + 1);
  for (guint i = 0; i < self->choices->len; i++)
    {
      const Choice *choice = &g_array_index (self->choices, Choice, i);

      if (mt_budget_spend (self->budget, MT_STEPS_PER_STANDING / 2 * choice->change->list->len))
        merits[i] = assess (self, &standing, choice);
    }
  g_hash_table_insert (self->merits, g_memdup2 (&standing, sizeof standing), merits);
  return merits;
}

static gboolean
is_available (const Chooser *self, const Choice *choice, const Counts *available)
{
  for (int i = 0; i < self->n_classes; i++)
    if (choice->counts.of[i] > available->of[i])
      return FALSE;
  return TRUE;
}

static gboolean
is_better (Merit merit, int n_dice, Merit other, int other_n_dice)
{
  if (fabs (merit.success - other.success) > EPSILON)
    return merit.success > other.success;
  if (fabs (merit.fumble - other.fumble) > EPSILON)
    return merit.fumble < other.fumble;
  if (fabs (merit.mean - other.mean) > EPSILON)
    return merit.mean > other.mean;
  return n_dice < other_n_dice;
}

/* NULL if no die can be rerolled. */
static const Choice *
find_best (Chooser *self, const MtStanding *standing, const Counts *available)
{
  const Choice *choices = (const Choice *) (void *) self->choices->data;
  const Merit *merits = get_merits (self, *standing);
  int best = -1;

  for (int i = 0; i < (int) self->choices->len; i++)
    if (is_available (self, &choices[i], available)
        && (best < 0
            || is_better (merits[i], choices[i].n_dice, merits[best], choices[best].n_dice)))
      best = i;
  return best >= 0 ? &choices[best] : NULL;
}

/* A walk through all throws of a plan. */
typedef struct
{
  Chooser *chooser;
  Counts n_dice;      /* that can fall into each class */
  MtStandings *fixed; /* of the dice that no reroll takes */
  MtStandings *after;
  MtRerollFunc visit; /* in place of the best choice; or NULL */
  gpointer data;
} Walk;

/* The one choice of a reroll that takes all the dice that it may. */
static const Choice *
choose_all (Chooser *self, Counts counts)
{
  for (int i = 0; i < self->n_classes; i++)
    if (!self->classes[i].can_reroll)
      counts.of[i] = 0;
  MT_EACH_IN_ARRAY (const Choice, choice, self->choices)
    if (memcmp (&choice->counts, &counts, sizeof counts) == 0)
      return choice;
  add_choice (self, &counts);
  return &g_array_index (self->choices, Choice, self->choices->len - 1);
}

/* The reroll that a throw gets, or NULL. Without a target, it gets one only for a higher mean. */
static const Choice *
choose_for_throw (Chooser *self, const MtStanding *standing, const Counts *counts)
{
  const MtVerdict verdict = mt_judge_get_verdict (self->judge, standing);
  const Choice *choice = NULL;

  if (verdict != MT_VERDICT_FAILED && verdict != MT_VERDICT_UNKNOWN)
    return NULL;
  if (self->reroll->most_chosen == 0)
    return choose_all (self, *counts);
  choice = find_best (self, standing, counts);
  if (choice != NULL && verdict == MT_VERDICT_UNKNOWN)
    {
      const Choice *first = &g_array_index (self->choices, Choice, 0);
      const double mean = get_merits (self, *standing)[choice - first].mean;

      if (mean <= mt_judge_get_result (self->judge, standing).value + EPSILON)
        return NULL;
    }
  return choice;
}

/* The changes of the choices that a throw with @counts allows. */
static GPtrArray *
list_changes (Chooser *self, const Counts *counts)
{
  GPtrArray *changes = g_ptr_array_new ();

  if (self->reroll->most_chosen == 0)
    g_ptr_array_add (changes, choose_all (self, *counts)->change);
  else
    MT_EACH_IN_ARRAY (const Choice, choice, self->choices)
      if (is_available (self, choice, counts))
        g_ptr_array_add (changes, choice->change);
  return changes;
}

static void
visit_throw (Walk *walk, const Counts *counts, const MtStanding *classed, double weight)
{
  g_autoptr (GPtrArray) changes = list_changes (walk->chooser, counts);

  MT_EACH (const MtWeightedStanding, fixed, walk->fixed->list)
    {
      const MtStanding standing =
          simplify (walk->chooser, mt_standing_add (classed, &fixed->standing, 1));

      if (mt_budget_spend (walk->chooser->budget, 0))
        walk->visit (&standing, changes, weight * fixed->weight, walk->data);
    }
}

static void
finish_throw (Walk *walk, const Counts *counts, const MtStanding *classed, double weight)
{
  Chooser *chooser = walk->chooser;
  guint n_put = 0;

  MT_EACH (const MtWeightedStanding, fixed, walk->fixed->list)
    {
      const MtStanding standing = mt_standing_add (classed, &fixed->standing, 1);
      const Choice *choice = choose_for_throw (chooser, &standing, counts);

      if (choice != NULL)
        mt_standings_mix (walk->after, choice->change, standing, weight * fixed->weight);
      else
        mt_standings_put (walk->after, standing, weight * fixed->weight);
      n_put += choice != NULL ? choice->change->list->len : 1;
    }
  mt_budget_spend (chooser->budget, MT_STEPS_PER_STANDING * n_put);
}

/* Shares the @left dice of a group among its classes from @place on, and goes on to the next. */
static void
share_dice (Walk *walk, Counts counts, MtStanding standing, double weight, int place, int left)
{
  const Chooser *chooser = walk->chooser;
  const FaceClass *class = &chooser->classes[place];
  const gboolean is_last_of_all = place + 1 == chooser->n_classes;
  const gboolean is_last = is_last_of_all || !are_alike (class[1].group, class->group);
  double share = weight;

  for (int n = 0; n <= left && !chooser->budget->exhausted; n++)
    {
      const MtStanding with = mt_standing_add (&standing, &class->standing, n);

      counts.of[place] = (guint8) n;
      if (!is_last)
        share_dice (walk, counts, with, share, place + 1, left - n);
      else if (n == left && is_last_of_all)
        (walk->visit != NULL ? visit_throw : finish_throw) (walk, &counts, &with, share);
      else if (n == left)
        share_dice (walk, counts, with, share, place + 1, walk->n_dice.of[place + 1]);
      share *= class->weight * (left - n) / (n + 1);
    }
}

static gboolean
takes_any_face (const Chooser *self, const MtDiceGroup *group)
{
  for (int face = 1; face <= group->sides; face++)
    if (mt_amendment_takes_face (self->reroll, self->judge->plan, group, face))
      return TRUE;
  return FALSE;
}

static void
add_classes (Walk *walk, const MtDiceGroup *group)
{
  Chooser *chooser = walk->chooser;
  const int known = chooser->n_classes;

  if (mt_face_range_count (group->again, group->sides) > 0)
    mt_budget_exhaust (chooser->budget);
  for (int face = 1; face <= group->sides; face++)
    {
      const int place = classify (chooser, group, face);

      if (place >= known)
        chooser->classes[place].weight += mt_group_odds_weigh_face (group, face);
    }
  for (int i = 0; i < chooser->n_classes; i++)
    if (are_alike (chooser->classes[i].group, group))
      walk->n_dice.of[i] += group->count;
}

static void
walk_plan (Walk *walk)
{
  Chooser *chooser = walk->chooser;
  const MtDicePlan *plan = chooser->judge->plan;
  g_autoptr (MtDicePlan) spared = mt_dice_plan_new ();
  g_autoptr (MtStandings) spared_dice = NULL;

  walk->fixed = mt_standings_of_rest (plan, chooser->budget);
  spared->tallies = plan->tallies;
  MT_EACH_IN_ARRAY (const MtDiceGroup, group, plan->groups)
    {
      if (takes_any_face (chooser, group))
        add_classes (walk, group);
      else
        mt_dice_plan_add (spared, group);
    }
  spared_dice = mt_standings_of_own_dice (spared, chooser->budget);
  mt_standings_add (&walk->fixed, spared_dice, chooser->budget);

  add_choices (chooser, &walk->n_dice, (Counts){ 0 }, 0, chooser->reroll->most_chosen);
  if (chooser->n_classes > 0)
    share_dice (walk, (Counts){ 0 }, (MtStanding){ 0 }, 1, 0, walk->n_dice.of[0]);
  else if (walk->visit != NULL)
    visit_throw (walk, &(Counts){ 0 }, &(MtStanding){ 0 }, 1);
  else
    mt_standings_mix (walk->after, walk->fixed, (MtStanding){ 0 }, 1);
  g_clear_pointer (&walk->fixed, mt_standings_free);
}

MtStandings *
mt_reroll_odds_of_plan (const MtJudge *judge, const MtAmendment *reroll, MtBudget *budget)
{
  g_auto (Chooser) chooser = chooser_init (judge, reroll, budget);
  Walk walk = { .chooser = &chooser, .after = mt_standings_new () };

  walk_plan (&walk);
  return walk.after;
}

static const MtDiceGroup *
get_group (const MtJudge *judge, const MtDie *die)
{
  return &g_array_index (judge->plan->groups, MtDiceGroup, die->group);
}

/* Adds the choices among the dice of @throw at @places, and returns the counts of those dice. */
static Counts
add_choices_of_throw (Chooser *self, const MtThrow *throw, const GArray *places)
{
  const MtDie *dice = (const MtDie *) (void *) throw->dice->data;
  Counts counts = { 0 };

  MT_EACH_IN_ARRAY (const guint, place, places)
    counts.of[classify (self, get_group (self->judge, &dice[*place]), dice[*place].face)]++;
  add_choices (self, &counts, (Counts){ 0 }, 0, self->reroll->most_chosen);
  return counts;
}

void
mt_reroll_odds_visit (const MtJudge *judge, const MtAmendment *reroll, const MtThrow *throw,
                      MtRerollFunc visit, gpointer data, MtBudget *budget)
{
  g_auto (Chooser) chooser = chooser_init (judge, reroll, budget);

  if (throw != NULL)
    {
      const MtStanding standing = mt_judge_get_standing (judge, throw);
      g_autoptr (GArray) places = mt_amendment_list_dice (reroll, judge->plan, throw);
      const Counts counts = add_choices_of_throw (&chooser, throw, places);
      g_autoptr (GPtrArray) changes = list_changes (&chooser, &counts);

      visit (&standing, changes, 1, data);
    }
  else
    walk_plan (&(Walk){ .chooser = &chooser, .visit = visit, .data = data });
}

static int
compare_faces (gconstpointer one, gconstpointer other, gpointer throw)
{
  const MtDie *dice = (const MtDie *) (void *) ((const MtThrow *) throw)->dice->data;
  const MtDie *first = &dice[*(const guint *) one];
  const MtDie *second = &dice[*(const guint *) other];

  return first->worth.value != second->worth.value ? first->worth.value - second->worth.value
                                                   : first->face - second->face;
}

static int
compare_places (gconstpointer one, gconstpointer other)
{
  return (int) *(const guint *) one - (int) *(const guint *) other;
}

GArray *
mt_reroll_odds_advise (const MtJudge *judge, const MtAmendment *reroll, const MtThrow *throw)
{
  const MtStanding standing = mt_judge_get_standing (judge, throw);
  const MtDie *dice = (const MtDie *) (void *) throw->dice->data;
  g_autoptr (GArray) places = mt_amendment_list_dice (reroll, judge->plan, throw);
  MtBudget budget = { 0 };
  g_auto (Chooser) chooser = chooser_init (judge, reroll, &budget);
  GArray *advised = NULL;
  const Choice *best = NULL;
  Counts counts = { 0 };

  if (reroll->most_chosen == 0)
    return g_steal_pointer (&places);
  counts = add_choices_of_throw (&chooser, throw, places);
  best = find_best (&chooser, &standing, &counts);

  /* Among dice that are as good to reroll, players expect the lowest. */
  g_array_sort_with_data (places, compare_faces, (gpointer) throw);
  if (best == NULL || budget.exhausted)
    {
      g_array_set_size (places, MIN (places->len, (guint) reroll->most_chosen));
      g_array_sort (places, compare_places);
      return g_steal_pointer (&places);
    }
  advised = g_array_new (FALSE, FALSE, sizeof (guint));
  counts = best->counts;
  MT_EACH_IN_ARRAY (const guint, place, places)
    {
      const int class = classify (&chooser, get_group (judge, &dice[*place]), dice[*place].face);

      if (counts.of[class] == 0)
        continue;
      counts.of[class]--;
      g_array_append_vals (advised, place, 1);
    }
  g_array_sort (advised, compare_places);
  return advised;
}

MtStandings *
mt_reroll_odds_of_dice (const MtJudge *judge, const MtThrow *throw, const GArray *places,
                        MtBudget *budget)
{
  MtStandings *standings = mt_standings_new_constant (mt_judge_get_standing (judge, throw));

  MT_EACH_IN_ARRAY (const guint, place, places)
    {
      const MtDie *die = &g_array_index (throw->dice, MtDie, *place);
      const MtStanding standing = read_face (judge, get_group (judge, die), die->face);

      reroll_dice (&standings, judge, get_group (judge, die), 1, &standing, budget);
    }
  return standings;
}
