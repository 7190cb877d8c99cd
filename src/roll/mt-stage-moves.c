#include "roll/mt-stage-moves.h"

#include "base/mt-each.h"
#include "campaign/values/mt-health.h"
#include "campaign/values/mt-limits.h"
#include "campaign/values/mt-points.h"
#include "dice/odds/mt-stage-tree.h"
#include "game/effects/mt-effects.h"
#include "roll/mt-roll-amendment.h"
#include "roll/mt-roll-dice.h"
#include "roll/mt-roll-plan.h"

#define STEPS_PER_PLAN 6000.0
#define STEPS_PER_SHEET 1500.0

struct _MtMoveLister
{
  MtChange *trial;
  const MtGame *game;
  const MtExtendedAction *action;
  gboolean spends;
  MtBudget *budget;
  GStrv options;
  MtRollRequest request;
  const MtRoll *open; /* the stage whose dice have fallen, or NULL */
  MtStageSheet *start;
  GHashTable *sheets; /* by describe_sheet() */
  GHashTable *trees;  /* by all that tells the rolls of one action apart */
};

/* A character partway through a stage, and the spends that its roll has had. */
typedef struct
{
  MtCharacter *character;
  MtRoll *roll;
} Purse;

static Purse
purse_copy (const MtMoveLister *self, const Purse *purse)
{
  mt_budget_spend (self->budget, STEPS_PER_SHEET);
  return (Purse){ mt_character_copy (purse->character), mt_roll_copy (purse->roll) };
}

static void
purse_clear (Purse *purse)
{
  g_clear_pointer (&purse->character, mt_character_unref);
  g_clear_pointer (&purse->roll, mt_roll_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Purse, purse_clear)

static gboolean
has_rival (const MtGame *game, const MtRoll *roll, const MtSpend *spend)
{
  MT_EACH_IN_ARRAY (const MtRollUse, use, roll->uses)
    {
      const MtSpend *other = mt_named_find (game->spends, use->spend);

      if (spend->exclusive != NULL && other != NULL && other->exclusive == spend->exclusive)
        return TRUE;
    }
  return FALSE;
}

/* FALSE, with nothing changed, if the game does not allow it. */
static gboolean
pay (const MtMoveLister *self, Purse *purse, const MtSpend *spend, int points)
{
  const MtCampaign *campaign = self->trial->campaign;
  MtCharacter *character = purse->character;

  if (self->budget->exhausted
      || mt_limit_is_used_up (spend->limit, self->game, character, purse->roll)
      || mt_points_get_available (campaign, character, spend->pool) < points
      || (spend->when == MT_WHEN_BEFORE_OWN_ROLL && has_rival (self->game, purse->roll, spend)))
    return FALSE;
  /* Such a spend changes the sheet by its dice, which no move follows. */
  if (spend->check != NULL || (spend->consequences != NULL && spend->consequences->id != NULL))
    mt_budget_exhaust (self->budget);

  mt_points_pay (campaign, character, spend->pool, points);
  mt_limit_use (spend->limit, character, 1);
  g_array_append_vals (purse->roll->uses, &(MtRollUse){ character->id, spend->id, points }, 1);
  if (spend->effect.type == &mt_effect_ignore_wounds)
    mt_int_map_set (character->stances, spend->id, 1);
  return TRUE;
}

static void
clear_turn_limits (const MtGame *game, MtCharacter *character)
{
  MT_EACH (const MtLimit, limit, game->limits)
    if (limit->per == mt_game_get_turn (game))
      mt_int_map_remove (character->limits, limit->id);
}

/* All that can differ between the sheets that follow the start. */
static char *
describe_sheet (const MtMoveLister *self, const MtCharacter *character)
{
  GString *key = g_string_new (NULL);

  MT_EACH (const MtPointPool, pool, self->game->pools)
    g_string_append_printf (key, "%d ",
                            mt_points_get_available (self->trial->campaign, character, pool));
  MT_EACH_IN_ARRAY (const MtIntMapEntry, limit, character->limits)
    g_string_append_printf (key, "%s=%d ", limit->id, limit->value);
  MT_EACH_IN_ARRAY (const MtIntMapEntry, stance, character->stances)
    g_string_append_printf (key, "%s ", stance->id);
  return g_string_free (key, FALSE);
}

static void
move_clear (gpointer move)
{
  g_ptr_array_unref (((MtStageMove *) move)->sheets);
}

static void
sheet_free (gpointer data)
{
  MtStageSheet *sheet = data;

  mt_character_unref (sheet->character);
  g_clear_pointer (&sheet->moves, g_array_unref);
  g_free (sheet);
}

static MtStageSheet *
get_sheet (MtMoveLister *self, const char *key, const MtCharacter *character)
{
  MtStageSheet *sheet = g_hash_table_lookup (self->sheets, key);

  if (sheet != NULL)
    return sheet;
  sheet = g_new (MtStageSheet, 1);
  *sheet = (MtStageSheet){ g_hash_table_size (self->sheets), mt_character_ref (character) };
  g_hash_table_insert (self->sheets, g_strdup (key), sheet);
  return sheet;
}

/* The sheet of the next stage, once @offered have been paid as @end says; or NULL. */
static MtStageSheet *
find_next_sheet (MtMoveLister *self, const Purse *before, const MtSpend *const *offered,
                 const MtEnd *end)
{
  g_auto (Purse) purse = purse_copy (self, before);
  g_autofree char *key = NULL;

  for (int i = 0; i < MT_MAX_OFFERS && offered[i] != NULL; i++)
    for (int use = 0; use < end->uses[i]; use++)
      if (!pay (self, &purse, offered[i], offered[i]->cost))
        return NULL;

  purse.character->help = 0;
  g_array_set_size (purse.character->paid_spends, 0);
  clear_turn_limits (self->game, purse.character);
  if (mt_campaign_is_fighting (self->trial->campaign))
    g_array_set_size (purse.character->stances, 0);
  key = describe_sheet (self, purse.character);
  return get_sheet (self, key, purse.character);
}

static int
count_uses (const MtMoveLister *self, const Purse *before, const MtSpend *spend)
{
  g_auto (Purse) purse = purse_copy (self, before);
  int uses = 0;

  while (uses < G_MAXUINT8 && pay (self, &purse, spend, spend->cost))
    uses++;
  return uses;
}

/* Gives @stage the spends that can follow its roll, and lists them in @offered. */
static void
add_offers (const MtMoveLister *self, const Purse *purse, MtStage *stage, const MtSpend **offered)
{
  MT_EACH (const MtSpend, spend, self->game->spends)
    {
      const MtEffect *effect = &spend->effect;
      const gboolean fits = self->spends && spend->when == MT_WHEN_AFTER_ROLL && spend->cost > 0
                            && spend->own_roll != NULL
                            && mt_roll_has_options (purse->roll, spend->own_roll);
      const int uses = fits ? count_uses (self, purse, spend) : 0;

      if (uses == 0)
        continue;
      if (stage->n_offers == MT_MAX_OFFERS
          || (stage->throw != NULL && stage->throw->dice->len == 0))
        {
          mt_budget_exhaust (self->budget);
          return;
        }
      offered[stage->n_offers] = spend;
      stage->offers[stage->n_offers++] =
          (MtOffer){ effect->type->amend (effect, effect->count, stage->judge.plan), uses };
    }
}

static MtDecisionTree *
get_tree (MtMoveLister *self, const MtStage *stage, const char *working, const MtRoll *roll,
          const MtSpend *const *offered)
{
  g_autoptr (GString) key = g_string_new (working);
  MtDecisionTree *tree = NULL;

  MT_EACH_IN_ARRAY (const MtRollUse, use, roll->uses)
    g_string_append_printf (key, " %s:%d", use->spend, use->points);
  for (int i = 0; i < stage->n_offers; i++)
    g_string_append_printf (key, " %s*%d", offered[i]->id, stage->offers[i].most_uses);
  tree = g_hash_table_lookup (self->trees, key->str);
  if (tree != NULL)
    return tree;
  tree = mt_stage_tree_new (stage, self->budget);
  g_hash_table_insert (self->trees, g_strdup (key->str), tree);
  return tree;
}

/* Adds the move that rolls @dice. Without a @working it is the open roll. */
static void
add_move (MtMoveLister *self, GArray *moves, const Purse *purse, const MtDicePlan *dice,
          const char *working)
{
  const MtDiceRules *rules = &self->game->dice;
  MtStage stage = { .judge = mt_game_make_judge (self->game, dice, purse->roll->goal),
                    .throw = working == NULL ? purse->roll->throw : NULL,
                    .needs_standings = rules->needs_standings,
                    .counts_successes = rules->counts_successes,
                    .most_gain = self->action->needed - self->action->progress };
  const MtSpend *offered[MT_MAX_OFFERS] = { NULL };
  /* Ends that differ only in their gain lead to the same sheet. */
  g_autoptr (GHashTable) by_uses = g_hash_table_new (NULL, NULL);
  MtStageMove move = { NULL, g_ptr_array_new () };

  /* Without a target, the table says whether a sum succeeds. */
  if (!rules->counts_successes && !stage.judge.goal.has_target)
    mt_budget_exhaust (self->budget);
  add_offers (self, purse, &stage, offered);
  move.tree = get_tree (self, &stage, working, purse->roll, offered);
  MT_EACH_IN_ARRAY (const MtEnd, end, mt_decision_tree_get_ends (move.tree))
    {
      guint uses = 0;

      for (int i = 0; i < MT_MAX_OFFERS; i++)
        uses = uses << 8 | end->uses[i];
      if (!self->budget->exhausted && !g_hash_table_contains (by_uses, GUINT_TO_POINTER (uses)))
        g_hash_table_insert (by_uses, GUINT_TO_POINTER (uses),
                             find_next_sheet (self, purse, offered, end));
      g_ptr_array_add (move.sheets, g_hash_table_lookup (by_uses, GUINT_TO_POINTER (uses)));
    }
  g_array_append_val (moves, move);
}

/* Adds the move that rolls with what @paid has been spent on. FALSE if the game refuses that. */
static gboolean
add_planned_move (MtMoveLister *self, GArray *moves, const Purse *paid)
{
  g_auto (Purse) purse = purse_copy (self, paid);
  g_autoptr (MtRollPlan) plan = NULL;

  if (!mt_budget_spend (self->budget, STEPS_PER_PLAN))
    return FALSE;
  g_clear_error (&self->trial->error);
  mt_campaign_put_character (self->trial->campaign, mt_character_ref (purse.character));
  plan = mt_roll_plan_new (self->trial, &self->request, purse.roll->uses);
  /* A standard roll changes the sheet. */
  if (plan == NULL || plan->standard != NULL)
    mt_budget_exhaust (self->budget);
  if (plan == NULL || self->trial->error != NULL)
    return FALSE;

  purse.roll->goal = plan->goal;
  g_ptr_array_unref (purse.roll->options);
  purse.roll->options = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  MT_EACH (const MtRollOption, option, plan->options)
    g_ptr_array_add (purse.roll->options, (gpointer) option->id);
  add_move (self, moves, &purse, plan->dice, plan->working->str);
  return TRUE;
}

static gboolean
helps_before_roll (const MtMoveLister *self, const MtCharacter *character, const MtSpend *spend)
{
  const MtEffectType *type = spend->effect.type;

  if (!self->spends || spend->cost == 0)
    return FALSE;
  if (type == &mt_effect_ignore_wounds)
    return !mt_int_map_has (character->stances, spend->id)
           && mt_health_get (self->trial->campaign, character).penalty > 0;
  return spend->when == MT_WHEN_BEFORE_OWN_ROLL
         && (type->change_pool != NULL || type->change_plan != NULL);
}

/* Adds the move with the spends of @purse, and those with further ones from the place @first on.
 * Returns whether the game allows the first of them. */
static gboolean
add_moves (MtMoveLister *self, GArray *moves, const Purse *purse, guint first)
{
  const gboolean is_allowed = add_planned_move (self, moves, purse);

  for (guint place = first; place < self->game->spends->len; place++)
    {
      const MtSpend *spend = self->game->spends->pdata[place];
      gboolean takes_more = helps_before_roll (self, purse->character, spend);

      for (int points = spend->cost; takes_more; points++)
        {
          g_auto (Purse) further = purse_copy (self, purse);

          takes_more = pay (self, &further, spend, points)
                       && add_moves (self, moves, &further, place + (spend->any_cost ? 1 : 0))
                       && spend->any_cost;
        }
    }
  return is_allowed;
}

static void
add_open_move (MtMoveLister *self, GArray *moves, MtCharacter *character)
{
  g_autoptr (MtDicePlan) dice = mt_roll_dice_recall (self->open, self->game);
  g_auto (Purse) purse = { mt_character_ref (character), mt_roll_ref (self->open) };

  if (dice == NULL || self->open->worth_unknown || mt_roll_get_pending (self->open) != NULL)
    mt_budget_exhaust (self->budget);
  else
    add_move (self, moves, &purse, dice, NULL);
}

const GArray *
mt_move_lister_list (MtMoveLister *self, MtStageSheet *sheet)
{
  g_auto (Purse) purse = { NULL };

  if (sheet->moves != NULL)
    return sheet->moves;
  sheet->moves = g_array_new (FALSE, FALSE, sizeof (MtStageMove));
  g_array_set_clear_func (sheet->moves, move_clear);
  if (sheet == self->start && self->open != NULL)
    {
      add_open_move (self, sheet->moves, sheet->character);
      return sheet->moves;
    }

  purse = (Purse){ mt_character_ref (sheet->character), mt_roll_new () };
  g_array_unref (purse.roll->uses);
  purse.roll->uses = mt_character_list_paid (sheet->character);
  add_moves (self, sheet->moves, &purse, 0);
  return sheet->moves;
}

MtStageSheet *
mt_move_lister_get_start (const MtMoveLister *self)
{
  return self->start;
}

MtMoveLister *
mt_move_lister_new (const MtCampaign *campaign, const MtCharacter *character,
                    const MtExtendedAction *action, gboolean spends, MtBudget *budget)
{
  const MtRollTemplate *roll_template = &action->roll_template;
  const MtRoll *open = mt_campaign_get_open_roll (campaign);
  g_autoptr (MtCharacter) start = mt_character_copy (character);
  g_autoptr (GArray) paid = mt_character_list_paid (character);
  MtMoveLister *self = g_new (MtMoveLister, 1);

  *self = (MtMoveLister){ mt_change_new (campaign, NULL), campaign->game, action, spends, budget };
  /* The pool is taken as the table would allow it; pay() sees to the limits of spends. */
  self->trial->overrule = TRUE;
  self->options = g_strsplit (roll_template->options, ",", -1);
  self->request = (MtRollRequest){ .roller = character->id,
                                   .pool = roll_template->pool,
                                   .options = (const char *const *) self->options,
                                   .has_target = roll_template->has_target,
                                   .target = roll_template->target };
  self->sheets = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, sheet_free);
  self->trees = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                       (GDestroyNotify) mt_decision_tree_free);

  if (open != NULL && open->roller == character->id && open->extended_action == roll_template->id)
    self->open = open;
  else if (paid->len == 0 && !mt_campaign_is_fighting (campaign))
    clear_turn_limits (self->game, start);
  self->start = get_sheet (self, "start", start);

  MT_EACH (const MtOutcome, outcome, self->game->dice.outcomes)
    if (outcome->consequences->id != NULL)
      mt_budget_exhaust (budget);
  return self;
}

void
mt_move_lister_free (MtMoveLister *self)
{
  g_hash_table_unref (self->sheets);
  g_hash_table_unref (self->trees);
  g_strfreev (self->options);
  mt_change_free (self->trial);
  g_free (self);
}
