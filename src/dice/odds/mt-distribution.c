#include "dice/odds/mt-distribution.h"

#include <math.h>
#include <string.h>

/* The least weight of a possible value: too small to matter, yet its square is a normal double. */
#define TRACE 1e-150

/* Far enough from the ends of an int that the distance between two values is one too. */
#define MAX_VALUE (G_MAXINT / 2)

/* The steps that it takes to allocate, clear and tidy the place of one value. */
#define STEPS_PER_PLACE 12.0

struct _MtDistribution
{
  double *weights; /* of each value from first on; neither end is zero */
  int first;
  int length;
  gboolean endless_below;
  gboolean endless_above;
};

MtDistribution *
mt_distribution_new (void)
{
  return g_new0 (MtDistribution, 1);
}

MtDistribution *
mt_distribution_new_constant (int value)
{
  MtDistribution *self = mt_distribution_new ();

  mt_distribution_put (self, value, 1);
  return self;
}

MtDistribution *
mt_distribution_copy (const MtDistribution *self)
{
  MtDistribution *copy = g_memdup2 (self, sizeof *self);

  copy->weights = g_memdup2 (self->weights, self->length * sizeof (double));
  return copy;
}

void
mt_distribution_free (MtDistribution *self)
{
  g_free (self->weights);
  g_free (self);
}

static int
get_last (const MtDistribution *self)
{
  return self->first + (self->length - 1);
}

static int
count_places_below (const MtDistribution *self, gint64 limit)
{
  return (int) CLAMP (limit - self->first, 0, self->length);
}

static double
weigh_places (const MtDistribution *self, int start, int end)
{
  double weight = 0;

  for (int i = start; i < end; i++)
    weight += self->weights[i];
  return weight;
}

double
mt_distribution_weigh (const MtDistribution *self)
{
  return weigh_places (self, 0, self->length);
}

double
mt_distribution_weigh_from (const MtDistribution *self, gint64 limit)
{
  return weigh_places (self, count_places_below (self, limit), self->length)
         + (self->endless_above ? TRACE : 0);
}

double
mt_distribution_weigh_below (const MtDistribution *self, gint64 limit)
{
  return weigh_places (self, 0, count_places_below (self, limit))
         + (self->endless_below ? TRACE : 0);
}

double
mt_distribution_get_mean (const MtDistribution *self)
{
  double moment = 0;

  for (int i = 0; i < self->length; i++)
    moment += self->weights[i] * i;
  return self->first + moment / mt_distribution_weigh (self);
}

gboolean
mt_distribution_get_min (const MtDistribution *self, int *min)
{
  if (!self->endless_below)
    *min = self->first;
  return !self->endless_below;
}

gboolean
mt_distribution_get_max (const MtDistribution *self, int *max)
{
  if (!self->endless_above)
    *max = get_last (self);
  return !self->endless_above;
}

void
mt_distribution_get_likely_range (const MtDistribution *self, double tail, int *from, int *to)
{
  int low = 0;
  int high = self->length - 1;

  for (double left = tail; low < high && self->weights[low] <= left; low++)
    left -= self->weights[low];
  for (double left = tail; high > low && self->weights[high] <= left; high--)
    left -= self->weights[high];
  *from = self->first + low;
  *to = self->first + high;
}

MtChance
mt_distribution_get_exactly (const MtDistribution *self, int value)
{
  double weight = 0;

  if (value >= self->first && value <= get_last (self))
    weight = self->weights[value - self->first];
  else if (value < self->first ? self->endless_below : self->endless_above)
    weight = TRACE;
  return mt_chance_from_weights (weight,
                                 mt_distribution_weigh_below (self, value)
                                     + mt_distribution_weigh_from (self, (gint64) value + 1));
}

MtChance
mt_distribution_get_at_least (const MtDistribution *self, int value)
{
  return mt_chance_from_weights (mt_distribution_weigh_from (self, value),
                                 mt_distribution_weigh_below (self, value));
}

/* Makes places for the values from @from to @to. */
static void
widen (MtDistribution *self, int from, int to)
{
  const int first = self->length > 0 ? MIN (from, self->first) : from;
  const int last = self->length > 0 ? MAX (to, get_last (self)) : to;
  const int length = last - first + 1;
  double *weights = NULL;

  if (length == self->length)
    return;

  weights = g_new0 (double, length);
  if (self->length > 0)
    memcpy (weights + (self->first - first), self->weights, self->length * sizeof (double));
  g_free (self->weights);
  self->weights = weights;
  self->first = first;
  self->length = length;
}

/* The same, if the budget covers those places and @steps of work to fill them. */
static gboolean
afford (MtDistribution *self, gint64 from, gint64 to, double steps, MtBudget *budget)
{
  if (from < -MAX_VALUE || to > MAX_VALUE)
    mt_budget_exhaust (budget);
  if (!mt_budget_spend (budget, steps + STEPS_PER_PLACE * (double) (to - from + 1)))
    return FALSE;
  widen (self, (int) from, (int) to);
  return TRUE;
}

void
mt_distribution_put (MtDistribution *self, int value, double weight)
{
  widen (self, value, value);
  self->weights[value - self->first] += MAX (weight, TRACE);
}

void
mt_distribution_mix (MtDistribution *self, const MtDistribution *part, double weight, int shift,
                     MtBudget *budget)
{
  const gint64 from = (gint64) part->first + shift;
  const double factor = MAX (weight, TRACE);
  double *target = NULL;

  if (part->length == 0 || !afford (self, from, from + part->length - 1, self->length, budget))
    return;

  target = self->weights + (from - self->first);
  for (int i = 0; i < part->length; i++)
    if (part->weights[i] > 0)
      target[i] += MAX (part->weights[i] * factor, TRACE);
  self->endless_below |= part->endless_below;
  self->endless_above |= part->endless_above;
}

void
mt_distribution_mark_endless (MtDistribution *self, int direction)
{
  self->endless_below |= direction < 0;
  self->endless_above |= direction > 0;
}

void
mt_distribution_keep_below (MtDistribution *self, gint64 limit)
{
  const int old_first = self->first;

  self->length = count_places_below (self, limit);
  while (self->length > 0 && self->weights[self->length - 1] <= 0)
    self->length--;
  self->endless_above = FALSE;

  /* Only the part that was cut from the endless tail is left, so a single value represents it. */
  if (self->length == 0 && self->endless_below)
    mt_distribution_put (self, (int) CLAMP (limit - 1, -MAX_VALUE, old_first), TRACE);
}

double
mt_distribution_take_below (MtDistribution *self, gint64 limit)
{
  const double weight = mt_distribution_weigh_below (self, limit);
  int taken = count_places_below (self, limit);

  while (taken < self->length && self->weights[taken] <= 0)
    taken++;
  self->first += taken;
  self->length -= taken;
  self->endless_below = FALSE;
  if (taken > 0)
    memmove (self->weights, self->weights + taken, self->length * sizeof (double));
  return weight;
}

static void
cut_endless_tails (MtDistribution *self)
{
  int from = 0;
  int to = 0;

  mt_distribution_get_likely_range (self, MT_NEGLIGIBLE * mt_distribution_weigh (self), &from, &to);
  if (self->endless_above)
    self->length = to - self->first + 1;
  if (self->endless_below)
    {
      self->length -= from - self->first;
      memmove (self->weights, self->weights + (from - self->first), self->length * sizeof (double));
      self->first = from;
    }
}

/* Takes over the weights of @result, in which products may have sunk below a trace. */
static void
become (MtDistribution *self, const MtDistribution *result)
{
  g_free (self->weights);
  *self = *result;
  for (int i = 0; i < self->length; i++)
    if (self->weights[i] > 0 && self->weights[i] < TRACE)
      self->weights[i] = TRACE;
  if (self->endless_below || self->endless_above)
    cut_endless_tails (self);
}

/* The work of pairing each value of @outer with each place of @inner. */
static double
count_pairs (const MtDistribution *outer, const MtDistribution *inner)
{
  int values = 0;

  for (int i = 0; i < outer->length; i++)
    values += outer->weights[i] > 0;
  return (double) values * inner->length;
}

static void
add_scaled (double *restrict target, const double *restrict source, int length, double factor)
{
  for (int i = 0; i < length; i++)
    target[i] += source[i] * factor;
}

void
mt_distribution_add (MtDistribution *self, const MtDistribution *other, MtBudget *budget)
{
  const gboolean self_is_sparser = count_pairs (self, other) <= count_pairs (other, self);
  const MtDistribution *outer = self_is_sparser ? self : other;
  const MtDistribution *inner = self_is_sparser ? other : self;
  MtDistribution sum = { 0 };

  if (self->length > 0 && other->length > 0)
    {
      if (!afford (&sum, (gint64) self->first + other->first,
                   (gint64) get_last (self) + get_last (other), count_pairs (outer, inner), budget))
        return;
      for (int i = 0; i < outer->length; i++)
        if (outer->weights[i] > 0)
          add_scaled (sum.weights + i, inner->weights, inner->length, outer->weights[i]);
      sum.endless_below = self->endless_below || other->endless_below;
      sum.endless_above = self->endless_above || other->endless_above;
    }
  become (self, &sum);
}

/* An endless tail of @factor stays one, and turns round where @other is negative. */
static void
inherit_tails (MtDistribution *product, const MtDistribution *factor, const MtDistribution *other)
{
  const gboolean positive = other->endless_above || get_last (other) > 0;
  const gboolean negative = other->endless_below || other->first < 0;

  product->endless_above |=
      (factor->endless_above && positive) || (factor->endless_below && negative);
  product->endless_below |=
      (factor->endless_above && negative) || (factor->endless_below && positive);
}

void
mt_distribution_multiply (MtDistribution *self, const MtDistribution *other, MtBudget *budget)
{
  const gint64 corners[] = {
    (gint64) self->first * other->first,
    (gint64) self->first * get_last (other),
    (gint64) get_last (self) * other->first,
    (gint64) get_last (self) * get_last (other),
  };
  gint64 from = G_MAXINT64;
  gint64 to = G_MININT64;
  MtDistribution product = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      from = MIN (from, corners[i]);
      to = MAX (to, corners[i]);
    }

  if (self->length > 0 && other->length > 0)
    {
      /* Products lie scattered in memory, which makes each pair dearer than in a sum. */
      if (!afford (&product, from, to, 4 * count_pairs (self, other), budget))
        return;
      for (int i = 0; i < self->length; i++)
        for (int j = 0; j < other->length && self->weights[i] > 0; j++)
          product.weights[(self->first + i) * (other->first + j) - product.first] +=
              self->weights[i] * other->weights[j];
      inherit_tails (&product, self, other);
      inherit_tails (&product, other, self);
    }
  become (self, &product);
}

void
mt_distribution_divide (MtDistribution *self, int divisor)
{
  MtDistribution quotient = { .endless_below = self->endless_below,
                              .endless_above = self->endless_above };

  if (self->length > 0)
    widen (&quotient, (int) floor ((double) self->first / divisor),
           (int) floor ((double) get_last (self) / divisor));
  for (int i = 0; i < self->length; i++)
    quotient.weights[(int) floor ((double) (self->first + i) / divisor) - quotient.first] +=
        self->weights[i];
  become (self, &quotient);
}

double *
mt_distribution_list_weights (const MtDistribution *self, int *count)
{
  double *weights = g_new0 (double, get_last (self));

  *count = get_last (self);
  memcpy (weights + self->first - 1, self->weights, self->length * sizeof (double));
  return weights;
}

void
mt_distribution_repeat (MtDistribution *self, int count, MtBudget *budget)
{
  MtDistribution one = *self;

  *self = (MtDistribution){ 0 };
  mt_distribution_put (self, 0, 1);

  /* By doubling, along the binary digits of @count from the highest down. */
  for (int bit = g_bit_nth_msf (count, -1); bit >= 0; bit--)
    {
      mt_distribution_add (self, self, budget);
      if ((count >> bit) & 1)
        mt_distribution_add (self, &one, budget);
    }
  g_free (one.weights);
}
