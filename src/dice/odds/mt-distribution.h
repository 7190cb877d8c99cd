/* Whole numbers, each with its probability, here called its weight. While one is being built, or
 * if it covers only some of the ways in which dice can fall, the weights add up to less than 1.
 *
 * No weight of a possible value is ever rounded to zero. An endless tail is cut where less than
 * MT_NEGLIGIBLE is left of it, and is remembered as endless. */

#pragma once

#include "dice/odds/mt-budget.h"
#include "dice/odds/mt-chance.h"

#define MT_NEGLIGIBLE 1e-18

typedef struct _MtDistribution MtDistribution;

/* Without any value. */
MtDistribution *mt_distribution_new (void);
MtDistribution *mt_distribution_new_constant (int value);
MtDistribution *mt_distribution_copy (const MtDistribution *self);
void mt_distribution_free (MtDistribution *self);

/* Reading */

double mt_distribution_get_mean (const MtDistribution *self);

/* The true bounds. They return FALSE, and set nothing, if there is no end on that side. */
gboolean mt_distribution_get_min (const MtDistribution *self, int *min);
gboolean mt_distribution_get_max (const MtDistribution *self, int *max);

/* The values that are worth drawing: at most @tail of the probability lies beyond each end. */
void mt_distribution_get_likely_range (const MtDistribution *self, double tail, int *from, int *to);

/* Past the cut of an endless tail, every value is taken to be possible. */
MtChance mt_distribution_get_exactly (const MtDistribution *self, int value);
MtChance mt_distribution_get_at_least (const MtDistribution *self, int value);

/* The weight of all values, of those from @limit up, and of those below it. Each is zero only if
 * there is no such value. */
double mt_distribution_weigh (const MtDistribution *self);
double mt_distribution_weigh_from (const MtDistribution *self, gint64 limit);
double mt_distribution_weigh_below (const MtDistribution *self, gint64 limit);

/* The weights of the values from 1 to the last, which goes to @count; for the caller. There must be
 * such values, and no lower ones. */
double *mt_distribution_list_weights (const MtDistribution *self, int *count);

/* Building. Each of these changes @self, and borrows its other arguments. */

/* Adds @weight to that of @value, which is possible from now on. */
void mt_distribution_put (MtDistribution *self, int value, double weight);

/* Puts in each value of @part plus @shift, with its weight times @weight. */
void mt_distribution_mix (MtDistribution *self, const MtDistribution *part, double weight,
                          int shift, MtBudget *budget);

/* Says that the values go on without end, upward if @direction is positive, downward if negative.
 */
void mt_distribution_mark_endless (MtDistribution *self, int direction);

/* Takes out the values from @limit up. */
void mt_distribution_keep_below (MtDistribution *self, gint64 limit);

/* Takes out the values below @limit, and returns their weight. */
double mt_distribution_take_below (MtDistribution *self, gint64 limit);

/* Become the sum or the product with an independent number; @other may be @self. */
void mt_distribution_add (MtDistribution *self, const MtDistribution *other, MtBudget *budget);
void mt_distribution_multiply (MtDistribution *self, const MtDistribution *other, MtBudget *budget);

/* Divides by @divisor, which is above 0, and rounds down. */
void mt_distribution_divide (MtDistribution *self, int divisor);

/* Becomes the sum of @count independent numbers like itself. */
void mt_distribution_repeat (MtDistribution *self, int count, MtBudget *budget);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtDistribution, mt_distribution_free)
