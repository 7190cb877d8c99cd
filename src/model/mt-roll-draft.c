#include "model/mt-roll-draft.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "dice/mt-notation.h"
#include "play/mt-pool-text.h"
#include "play/mt-recipes.h"
#include "play/mt-rolling.h"
#include "play/mt-traits.h"

MtRollDraft *
mt_roll_draft_new (void)
{
  MtRollDraft *draft = g_new0 (MtRollDraft, 1);

  draft->pool = g_strdup ("");
  draft->points = 1;
  draft->options = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  draft->spends = g_array_new (FALSE, FALSE, sizeof (MtSpendChoice));
  return draft;
}

MtRollDraft *
mt_roll_draft_copy (const MtRollDraft *draft)
{
  MtRollDraft *copy = g_memdup2 (draft, sizeof *draft);

  copy->pool = g_strdup (draft->pool);
  copy->options = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  copy->spends = g_array_new (FALSE, FALSE, sizeof (MtSpendChoice));
  MT_EACH (char, option, draft->options)
    g_ptr_array_add (copy->options, option);
  return copy;
}

void
mt_roll_draft_free (MtRollDraft *draft)
{
  g_free (draft->pool);
  g_ptr_array_unref (draft->options);
  g_array_unref (draft->spends);
  g_free (draft);
}

void
mt_roll_draft_set_pool (MtRollDraft *draft, const char *pool)
{
  if (strncmp (pool, draft->pool, strcspn (draft->pool, " ")) != 0)
    mt_roll_draft_forget_origin (draft);
  g_free (draft->pool);
  draft->pool = g_strdup (pool);
  draft->rolled = FALSE;
  if (draft->spends->len == 0)
    draft->overrule = FALSE;
}

static guint
hash_recipe (const MtRecipe *recipe)
{
  g_autofree char *text = g_strdup_printf ("%s|%s|%d", recipe->pool, recipe->options,
                                           recipe->has_target ? recipe->target : -1);

  return g_str_hash (text);
}

void
mt_roll_draft_load (MtRollDraft *draft, const MtCampaign *campaign, const MtCharacter *selected,
                    const MtRecipe *recipe)
{
  g_autofree char *pool = mt_pool_respell (campaign, selected, recipe->pool);
  g_auto (GStrv) options = g_strsplit (recipe->options, ",", -1);
  const gboolean is_task = mt_items_find (selected->tasks, recipe->id) != NULL;

  /* Rolling it again keeps what was changed for the occasion. */
  if (mt_roll_draft_get_origin (draft, selected) == recipe
      && draft->origin_hash == hash_recipe (recipe))
    return;

  mt_roll_draft_set_pool (draft, pool);
  g_ptr_array_set_size (draft->options, 0);
  for (char **id = options; *id != NULL; id++)
    g_ptr_array_add (draft->options, (gpointer) g_intern_string (*id));
  draft->nameless = FALSE;
  draft->has_target = recipe->has_target;
  draft->target = recipe->target;
  draft->task = is_task ? recipe->id : 0;
  draft->saved_roll = is_task ? 0 : recipe->id;
  draft->origin_hash = hash_recipe (recipe);
  if (is_task)
    draft->opponent = MT_NOBODY;
}

MtRecipe
mt_roll_draft_get_recipe (const MtRollDraft *draft)
{
  g_autofree char *options = g_strjoinv (",", (char **) draft->options->pdata);

  return (MtRecipe){ .pool = draft->pool,
                     .options = g_intern_string (options),
                     .has_target = draft->has_target,
                     .target = draft->target };
}

const MtRecipe *
mt_roll_draft_get_origin (const MtRollDraft *draft, const MtCharacter *selected)
{
  if (selected == NULL || draft->nameless)
    return NULL;
  return draft->task != 0 ? mt_items_find (selected->tasks, draft->task)
                          : mt_items_find (selected->saved_rolls, draft->saved_roll);
}

void
mt_roll_draft_forget_origin (MtRollDraft *draft)
{
  if (draft->task == 0 && draft->saved_roll == 0)
    return;

  g_ptr_array_set_size (draft->options, 0);
  draft->has_target = FALSE;
  draft->task = 0;
  draft->saved_roll = 0;
}

gboolean
mt_roll_draft_is_notation (const MtRollDraft *draft, const MtGame *game)
{
  /* Where dice are summed, "7 + 1d4" is a modifier from a stat block, and "1d4 + 7" is not. */
  if (game->dice.reading == MT_READING_SUM
      && g_regex_match_simple ("^\\s*[-+−]?\\s*[0-9]+\\s*[-+−]", draft->pool, 0, 0))
    return FALSE;
  return mt_notation_looks_like (draft->pool);
}

static const MtCharacter *
get_roller (const MtRollDraft *draft, const MtCharacter *selected)
{
  return draft->nameless ? NULL : selected;
}

GArray *
mt_roll_draft_parse (const MtRollDraft *draft, const MtCampaign *campaign,
                     const MtCharacter *selected)
{
  GArray *terms = mt_roll_draft_is_notation (draft, campaign->game)
                      ? NULL
                      : mt_pool_parse (campaign, get_roller (draft, selected), draft->pool, NULL);

  return terms != NULL ? terms : g_array_new (FALSE, FALSE, sizeof (MtTerm));
}

static void
set_terms (MtRollDraft *draft, const MtCampaign *campaign, const MtCharacter *selected,
           const GArray *terms)
{
  g_autofree char *ids = mt_pool_spell_ids (terms);
  g_autofree char *pool = mt_pool_respell (campaign, selected, ids);

  mt_roll_draft_set_pool (draft, pool);
}

void
mt_roll_draft_pick_trait (MtRollDraft *draft, const MtCampaign *campaign,
                          const MtCharacter *selected, const MtTrait *trait)
{
  const MtRollOption *implied = mt_named_find (campaign->game->dice.options, trait->implies);
  g_autoptr (GArray) terms = NULL;

  if (draft->rolled || draft->nameless)
    mt_roll_draft_set_pool (draft, "");
  draft->nameless = FALSE;
  terms = mt_roll_draft_parse (draft, campaign, selected);

  /* A trait that implies an option takes that along, both as it comes and as it goes. */
  MT_EACH_IN_ARRAY (const MtTerm, term, terms)
    if (term->kind == MT_TERM_TRAIT && term->trait->implies != NULL)
      g_ptr_array_remove (draft->options, (gpointer) term->trait->implies);
  mt_pool_toggle_trait (terms, trait, campaign->game);
  if (implied != NULL)
    mt_roll_draft_set_option (draft, campaign->game, implied, mt_pool_has_trait (terms, trait->id));
  set_terms (draft, campaign, selected, terms);
}

int
mt_roll_draft_count_dice (const MtRollDraft *draft, const MtCampaign *campaign,
                          const MtCharacter *selected, const MtDieKind *kind)
{
  MtRollRequest request = mt_roll_draft_get_request (draft, campaign, selected);
  g_autoptr (MtCampaign) narrow = mt_roll_draft_narrow (draft, campaign, selected);
  g_autoptr (MtRollPlan) plan = NULL;
  int count = 0;

  request.n_spends = 0;
  request.real_dice = FALSE;
  request.has_target = FALSE;
  plan = mt_roll_preview (narrow, &request, FALSE, NULL);
  if (plan != NULL)
    MT_EACH_IN_ARRAY (const MtDiceGroup, group, plan->dice->groups)
      count += group->kind == kind ? group->count : 0;
  return count;
}

void
mt_roll_draft_step (MtRollDraft *draft, const MtCampaign *campaign, const MtCharacter *selected,
                    const MtDieKind *kind, int step)
{
  g_autoptr (GArray) terms = mt_roll_draft_parse (draft, campaign, selected);
  const int number = mt_pool_get_number (terms, kind) + step;

  if (terms->len == 0 && draft->pool[strspn (draft->pool, " ")] != '\0')
    return;
  mt_pool_set_number (terms, kind,
                      kind != NULL && kind != campaign->game->dice.kinds->pdata[0] ? MAX (number, 0)
                                                                                   : number);
  set_terms (draft, campaign, selected, terms);
}

gboolean
mt_roll_draft_has_option (const MtRollDraft *draft, const MtRollOption *option)
{
  return g_ptr_array_find (draft->options, option->id, NULL);
}

void
mt_roll_draft_set_option (MtRollDraft *draft, const MtGame *game, const MtRollOption *option,
                          gboolean on)
{
  MT_EACH (const MtRollOption, other, game->dice.options)
    if (other == option || (on && option->set != NULL && other->set == option->set))
      g_ptr_array_remove (draft->options, (gpointer) other->id);
  if (on)
    g_ptr_array_add (draft->options, (gpointer) option->id);
}

gboolean
mt_roll_draft_offers_option (const MtRollDraft *draft, const MtRollOption *option)
{
  return (!option->needs_opponent || draft->saved_roll != 0
          || (draft->opponent != MT_NOBODY && !draft->contested))
         && (option->shown_with == NULL
             || g_ptr_array_find (draft->options, option->shown_with, NULL));
}

const MtSpendChoice *
mt_roll_draft_find_spend (const MtRollDraft *draft, const MtSpend *spend)
{
  MT_EACH_IN_ARRAY (const MtSpendChoice, choice, draft->spends)
    if (choice->id == spend->id)
      return choice;
  return NULL;
}

void
mt_roll_draft_set_spend (MtRollDraft *draft, const MtSpend *spend, gboolean on, int points)
{
  for (guint i = draft->spends->len; i-- > 0;)
    if (g_array_index (draft->spends, MtSpendChoice, i).id == spend->id)
      g_array_remove_index (draft->spends, i);
  if (on)
    g_array_append_vals (draft->spends, &(MtSpendChoice){ spend->id, points }, 1);
  else if (draft->spends->len == 0)
    draft->overrule = FALSE;
}

void
mt_roll_draft_clear_spends (MtRollDraft *draft)
{
  g_array_set_size (draft->spends, 0);
  draft->points = 1;
  draft->overrule = FALSE;
}

/* House rules, or another game, can take away what the draft has chosen. */
static void
fit_game (MtRollDraft *draft, const MtGame *game)
{
  for (guint i = draft->options->len; i-- > 0;)
    if (mt_named_find (game->dice.options, draft->options->pdata[i]) == NULL)
      g_ptr_array_remove_index (draft->options, i);

  for (guint i = draft->spends->len; i-- > 0;)
    {
      const MtSpendChoice *choice = &g_array_index (draft->spends, MtSpendChoice, i);
      const MtSpend *spend = mt_named_find (game->spends, choice->id);

      if (spend == NULL || spend->when != MT_WHEN_BEFORE_OWN_ROLL
          || spend->any_cost != (choice->points > 0))
        g_array_remove_index (draft->spends, i);
    }
  draft->has_target &= mt_game_takes_target (game);
}

void
mt_roll_draft_tidy (MtRollDraft *draft, const MtCampaign *campaign, const MtCharacter *selected)
{
  const MtCharacter *roller = get_roller (draft, selected);
  const MtCharacter *opponent = mt_campaign_get_character (campaign, draft->opponent);
  const MtRecipe *origin = mt_roll_draft_get_origin (draft, selected);

  fit_game (draft, campaign->game);
  if (origin == NULL || (draft->task != 0 && mt_task_is_over ((const MtTask *) origin))
      || mt_roll_draft_is_notation (draft, campaign->game))
    mt_roll_draft_forget_origin (draft);
  else if (draft->origin_hash != hash_recipe (origin))
    mt_roll_draft_load (draft, campaign, selected, origin);
  if (opponent == NULL || opponent == roller || opponent->archived)
    draft->opponent = MT_NOBODY;
  if (draft->opponent == MT_NOBODY || roller == NULL)
    draft->contested = FALSE;
  if (draft->opposing_trait != NULL
      && (draft->opponent == MT_NOBODY
          || mt_traits_find (campaign, opponent, draft->opposing_trait) == NULL))
    draft->opposing_trait = NULL;

  MT_EACH (const MtRollOption, option, campaign->game->dice.options)
    if (!mt_roll_draft_offers_option (draft, option))
      g_ptr_array_remove (draft->options, (gpointer) option->id);

  if (draft->spends->len > 0
      && (roller == NULL || mt_campaign_get_setting (campaign, MT_SETTING_REAL_DICE)
          || mt_roll_draft_is_notation (draft, campaign->game)))
    mt_roll_draft_clear_spends (draft);
}

MtCampaign *
mt_roll_draft_narrow (const MtRollDraft *draft, const MtCampaign *campaign,
                      const MtCharacter *selected)
{
  const int ids[] = { selected != NULL ? selected->id : MT_NOBODY, draft->opponent };

  return mt_campaign_narrow (campaign, ids, G_N_ELEMENTS (ids));
}

MtRollRequest
mt_roll_draft_get_request (const MtRollDraft *draft, const MtCampaign *campaign,
                           const MtCharacter *selected)
{
  const MtCharacter *roller = get_roller (draft, selected);
  const MtSavedRoll *saved =
      roller != NULL ? mt_items_find (roller->saved_rolls, draft->saved_roll) : NULL;

  return (MtRollRequest){
    .roller = roller != NULL ? roller->id : MT_NOBODY,
    .pool = draft->pool,
    .options = (const char *const *) draft->options->pdata,
    .has_target = draft->has_target,
    .target = draft->target,
    .opponent = draft->opponent,
    .opposing_trait = draft->opposing_trait,
    .contested = draft->contested,
    .task = draft->task,
    .damage = saved != NULL ? saved->damage : NULL,
    .wound = saved != NULL ? saved->wound : NULL,
    .spends = (const MtSpendChoice *) (void *) draft->spends->data,
    .n_spends = draft->spends->len,
    .real_dice = mt_campaign_get_setting (campaign, MT_SETTING_REAL_DICE),
  };
}

gboolean
mt_command_roll_draft (MtChange *change, const MtRollDraft *draft, const MtCharacter *selected,
                       const char *faces, const char *result)
{
  MtRollRequest request = mt_roll_draft_get_request (draft, change->campaign, selected);

  request.faces = faces;
  request.result = result;
  change->overrule = draft->overrule;
  if (!mt_roll_draft_is_notation (draft, change->campaign->game))
    return mt_command_roll (change, &request);
  if (result != NULL)
    return mt_change_fail (change, MT_ERROR_INPUT,
                           _ ("For dice notation, give the faces, not “%s”."), result);
  return mt_command_throw (change, request.roller, draft->pool, faces);
}
