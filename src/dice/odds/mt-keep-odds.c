/* The faces are dealt out from the best to the worst, asking each time how many dice show this
 * one. A state is the number of dice that have a face so far, with the distribution of their
 * score. It is finished as soon as it holds all the dice that are kept.
 *
 * That needs dice which are alike. Once it is given how many of the first throw add a die, they
 * fall into four hands of such dice, and a state counts the dice of each. */

#include "dice/odds/mt-keep-odds.h"

#include <math.h>

/* The steps that it takes to look at a state, and to work out one probability. */
#define STEPS_PER_STATE 4.0
#define STEPS_PER_SHARE 60.0

typedef enum
{
  HAND_FIRST_ENDING, /* dice of the first throw that add none */
  HAND_FIRST_ADDING, /* those that add one */
  HAND_LATER_ENDING, /* the last die of each run that these start */
  HAND_LATER_ADDING, /* the dice in between, of which there may be any number */
  N_HANDS,
} Hand;

typedef struct
{
  const MtDiceGroup *group;
  const double *weights;
  MtScoreFunc score;
  MtBudget *budget;
  MtDistribution *finished;

  int runs;                /* dice of the first throw that add a die */
  int stride[N_HANDS + 1]; /* a state's index has a digit for each hand; the last is their number */
  MtDistribution **states; /* NULL where none can be */
} Deal;

/* The chance of @hits in @trials, each with the chance @p, which is neither 0 nor 1. In
 * logarithms, since the factors alone can leave the range of a double. */
static double
binomial (int trials, int hits, double p)
{
  const double ways = lgamma (trials + 1) - lgamma (hits + 1) - lgamma (trials - hits + 1);

  return exp (ways + hits * log (p) + (trials - hits) * log1p (-p));
}

static int
face_at_rank (const MtDiceGroup *group, int rank)
{
  return group->keep == MT_KEEP_HIGHEST ? group->sides - rank : rank + 1;
}

static double
weigh_face (const Deal *deal, Hand hand, int face)
{
  const gboolean adding = hand == HAND_FIRST_ADDING || hand == HAND_LATER_ADDING;
  const gboolean first = hand == HAND_FIRST_ENDING || hand == HAND_FIRST_ADDING;

  if (mt_face_range_has (deal->group->again, face) != adding)
    return 0;
  return first ? deal->weights[face - 1] : 1.0 / deal->group->sides;
}

static double
weigh_ranks (const Deal *deal, Hand hand, int start, int end)
{
  double weight = 0;

  for (int rank = start; rank < end; rank++)
    weight += weigh_face (deal, hand, face_at_rank (deal->group, rank));
  return weight;
}

static int
get_hand_size (const Deal *deal, Hand hand)
{
  if (hand == HAND_FIRST_ENDING)
    return deal->group->count - deal->runs;
  return hand == HAND_LATER_ADDING && deal->runs > 0 ? G_MAXINT : deal->runs;
}

static int
count_dealt (const Deal *deal, int state, Hand hand)
{
  return state % deal->stride[hand + 1] / deal->stride[hand];
}

/* The chance of the face at @rank among those that compete with it. In a hand of known size, these
 * are the faces still to come. In the open hand they are the faces before it and those that end a
 * run: the ones still to come only make a run longer. */
static double
get_face_chance (const Deal *deal, Hand hand, int rank)
{
  const int sides = deal->group->sides;
  const double weight = weigh_ranks (deal, hand, rank, rank + 1);

  if (hand == HAND_LATER_ADDING)
    return weight
           / (weigh_ranks (deal, hand, 0, rank + 1)
              + weigh_ranks (deal, HAND_LATER_ENDING, 0, sides));
  return weight / weigh_ranks (deal, hand, rank, sides);
}

/* The chance that a face goes to exactly @shown more dice of a hand in which @dealt have one. */
static double
get_share (const Deal *deal, Hand hand, int dealt, int shown, double p)
{
  if (hand == HAND_LATER_ADDING)
    return binomial (deal->runs + dealt + shown - 1, shown, p) * (1 - p);
  return p < 1 ? binomial (get_hand_size (deal, hand) - dealt, shown, p) : 1;
}

static MtDistribution *
ensure_state (Deal *deal, int state)
{
  if (deal->states[state] == NULL)
    deal->states[state] = mt_distribution_new ();
  return deal->states[state];
}

/* How many of the next @shown dice score, when there is @room for that many more. */
static int
count_scoring (const MtDiceGroup *group, int room, int shown)
{
  const int skipped = MAX (group->skip_count - (group->keep_count - room), 0);

  return MAX (shown - skipped, 0);
}

/* Shares out @state by how many dice of @hand show a face that has the chance @p and @score. */
static void
advance_state (Deal *deal, int state, Hand hand, double p, int score)
{
  g_autoptr (MtDistribution) before = g_steal_pointer (&deal->states[state]);
  const int dealt = count_dealt (deal, state, hand);
  const int waiting = get_hand_size (deal, hand) - dealt;
  const int fewest = p < 1 ? 0 : waiting;
  int room = deal->group->keep_count;
  double rest = 1;

  for (Hand each = 0; each < N_HANDS; each++)
    room -= count_dealt (deal, state, each);

  for (int shown = fewest; shown <= waiting && shown < room; shown++)
    {
      double share = 0;

      if (!mt_budget_spend (deal->budget, STEPS_PER_SHARE))
        return;
      share = get_share (deal, hand, dealt, shown, p);
      mt_distribution_mix (ensure_state (deal, state + shown * deal->stride[hand]), before, share,
                           count_scoring (deal->group, room, shown) * score, deal->budget);
      rest -= share;
    }
  if (waiting >= room)
    mt_distribution_mix (deal->finished, before, rest,
                         count_scoring (deal->group, room, room) * score, deal->budget);
}

static void
deal_face (Deal *deal, Hand hand, int rank)
{
  const int face = face_at_rank (deal->group, rank);
  const double steps = STEPS_PER_STATE * (deal->stride[N_HANDS] + deal->group->sides);
  double p = 0;

  if (get_hand_size (deal, hand) == 0 || weigh_face (deal, hand, face) <= 0
      || !mt_budget_spend (deal->budget, steps))
    return;

  /* States only move up, so from the top down none is advanced twice. */
  p = get_face_chance (deal, hand, rank);
  for (int state = deal->stride[N_HANDS] - 1; state >= 0; state--)
    if (deal->states[state] != NULL)
      advance_state (deal, state, hand, p, deal->score (deal->group, face));
}

/* Finishes every way in which @runs dice of the first throw add a die, which has @weight. */
static void
deal_all_faces (Deal *deal, int runs, double weight)
{
  deal->runs = runs;
  deal->stride[0] = 1;
  for (Hand hand = 0; hand < N_HANDS; hand++)
    {
      const int most = MIN (get_hand_size (deal, hand), deal->group->keep_count - 1);

      if (!mt_budget_spend (deal->budget, STEPS_PER_STATE * deal->stride[hand] * (most + 1)))
        return;
      deal->stride[hand + 1] = deal->stride[hand] * (most + 1);
    }

  deal->states = g_new0 (MtDistribution *, deal->stride[N_HANDS]);
  mt_distribution_put (ensure_state (deal, 0), 0, weight);
  for (int rank = 0; rank < deal->group->sides; rank++)
    for (Hand hand = 0; hand < N_HANDS; hand++)
      deal_face (deal, hand, rank);

  /* What is left had fewer dice than may be kept. */
  for (int state = 0; state < deal->stride[N_HANDS]; state++)
    if (deal->states[state] != NULL)
      {
        mt_distribution_mix (deal->finished, deal->states[state], 1, 0, deal->budget);
        mt_distribution_free (deal->states[state]);
      }
  g_clear_pointer (&deal->states, g_free);
}

MtDistribution *
mt_keep_odds (const MtDiceGroup *group, const double *weights, MtScoreFunc score, MtBudget *budget)
{
  Deal deal = { .group = group, .weights = weights, .score = score, .budget = budget };
  const double adding = weigh_ranks (&deal, HAND_FIRST_ADDING, 0, group->sides);
  const double ending = weigh_ranks (&deal, HAND_FIRST_ENDING, 0, group->sides);

  if (group->keep_count <= 0)
    return mt_distribution_new_constant (0);

  deal.finished = mt_distribution_new ();
  if (adding <= 0 || ending <= 0)
    deal_all_faces (&deal, adding > 0 ? group->count : 0, 1);
  else
    for (int runs = 0; runs <= group->count; runs++)
      deal_all_faces (&deal, runs, binomial (group->count, runs, adding));
  return deal.finished;
}
