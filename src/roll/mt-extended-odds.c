#include "roll/mt-extended-odds.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "campaign/values/mt-points.h"
#include "roll/mt-stage-moves.h"

#define STEPS_PER_END 8.0

/* The rolls that are left where there is no cap. */
#define ENDLESS (MT_MAX_EXTENDED_ACTION_SIZE + 1)

typedef struct
{
  MtMoveLister *lister;
  MtBudget *budget;
  int most_needed;
  GHashTable *rows; /* by sheet and rolls left: an MtProspect for each number of successes needed */
} Search;

/* Those that are not known yet are zero. */
static MtProspect *
get_row (Search *self, const MtStageSheet *sheet, int rolls)
{
  gpointer key = GUINT_TO_POINTER (sheet->place * (ENDLESS + 1) + rolls);
  MtProspect *row = g_hash_table_lookup (self->rows, key);

  if (row != NULL)
    return row;
  mt_budget_spend (self->budget, (double) sizeof (MtProspect) * self->most_needed);
  row = g_new0 (MtProspect, self->most_needed + 1);
  g_hash_table_insert (self->rows, key, row);
  return row;
}

static MtProspect find_best (Search *self, MtStageSheet *sheet, MtProspect *row, int rolls,
                             int needed);

static MtProspect
assess (Search *self, const MtStageSheet *sheet, const MtStageMove *move, int rolls, int needed)
{
  const GArray *ends = mt_decision_tree_get_ends (move->tree);
  const int rolls_after = rolls == ENDLESS ? ENDLESS : rolls - 1;
  g_autofree MtProspect *prospects = g_new0 (MtProspect, ends->len);
  const MtStageSheet *owner = NULL; /* of the row */
  MtProspect *row = NULL;
  gboolean can_wait = FALSE;

  mt_budget_spend (self->budget, STEPS_PER_END * ends->len);
  for (guint i = 0; i < ends->len && !self->budget->exhausted; i++)
    {
      const int gain = g_array_index (ends, MtEnd, i).gain;
      MtStageSheet *next = move->sheets->pdata[i];
      const gboolean repeats = rolls == ENDLESS && next == sheet && gain == 0;

      can_wait |= repeats;
      if (next == NULL)
        prospects[i] = MT_PROSPECT_BARRED;
      else if (gain >= needed)
        prospects[i] = MT_PROSPECT_SURE;
      else if (rolls_after == 0 || repeats)
        prospects[i] = MT_PROSPECT_LOST;
      else
        {
          row = next == owner ? row : get_row (self, next, rolls_after);
          owner = next;
          prospects[i] = find_best (self, next, row, rolls_after, needed - gain);
        }
    }
  return mt_decision_tree_evaluate (move->tree, prospects, can_wait);
}

/* @row is that of @sheet and @rolls. */
static MtProspect
find_best (Search *self, MtStageSheet *sheet, MtProspect *row, int rolls, int needed)
{
  MtProspect best = MT_PROSPECT_LOST;

  if (row[needed].reached > 0 || row[needed].missed > 0)
    return row[needed];
  MT_EACH_IN_ARRAY (const MtStageMove, move, mt_move_lister_list (self->lister, sheet))
    if (best.missed > 0)
      best = mt_prospect_get_better (best, assess (self, sheet, move, rolls, needed));
  row[needed] = best;
  return best;
}

gboolean
mt_extended_odds_get (const MtCampaign *campaign, const MtCharacter *character,
                      const MtExtendedAction *action, gboolean spends, MtChance *chance)
{
  const int needed = action->needed - action->progress;
  const int rolls = action->cap > 0 ? action->cap - action->rolls : ENDLESS;
  MtBudget budget = { 0 };
  g_autoptr (MtMoveLister) lister = NULL;
  g_autoptr (GHashTable) rows = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  Search search = { NULL, &budget, needed, rows };
  MtStageSheet *start = NULL;
  MtProspect best;

  if (needed <= 0 || rolls <= 0)
    {
      *chance = mt_chance_from_weights (needed <= 0, needed > 0);
      return TRUE;
    }
  /* Points cannot better what is certain, and the search without them is far shorter. */
  if (spends && mt_extended_odds_get (campaign, character, action, FALSE, chance)
      && chance->certain)
    return TRUE;

  search.lister = lister = mt_move_lister_new (campaign, character, action, spends, &budget);
  start = mt_move_lister_get_start (lister);
  best = find_best (&search, start, get_row (&search, start, rolls), rolls, needed);
  *chance = mt_chance_from_weights (best.reached, best.missed);
  return !budget.exhausted;
}

static char *
format_odds (const MtCampaign *campaign, const MtCharacter *character,
             const MtExtendedAction *action, gboolean spends)
{
  MtChance chance;

  return mt_extended_odds_get (campaign, character, action, spends, &chance)
             ? mt_chance_format (chance)
             : NULL;
}

char *
mt_extended_odds_describe (const MtCampaign *campaign, const MtCharacter *character,
                           const MtExtendedAction *action)
{
  const GPtrArray *pools = campaign->game->pools;
  g_autofree char *without = format_odds (campaign, character, action, FALSE);
  g_autofree char *with = without != NULL ? format_odds (campaign, character, action, TRUE) : NULL;

  if (without == NULL)
    return NULL;
  if (with == NULL || g_str_equal (with, without))
    /* Translators: %s is a chance, such as “42%”. */
    return g_strdup_printf (_ ("%s to finish"), without);
  /* Translators: as in “42% to finish, 71% with Willpower”. */
  return g_strdup_printf (
      _ ("%s to finish, %s with %s"), without, with,
      pools->len == 1 ? mt_points_get (campaign, character, pools->pdata[0]).label : _ ("Points"));
}
