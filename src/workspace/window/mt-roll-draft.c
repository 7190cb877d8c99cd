#include "workspace/window/mt-roll-draft.h"

#include "base/mt-each.h"
#include "campaign/values/mt-dice-pool.h"
#include "campaign/values/mt-traits.h"
#include "commands/rolling/mt-extended-actions.h"
#include "commands/rolling/mt-rolling.h"
#include "dice/notation/mt-notation.h"
#include "roll/mt-contest.h"

MtRollDraft *
mt_roll_draft_new (void)
{
  MtRollDraft *draft = g_new0 (MtRollDraft, 1);

  draft->pool = g_strdup ("");
  draft->points = 1;
  draft->options = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  draft->implied_options = g_ptr_array_new ();
  draft->fresh_options = g_ptr_array_new ();
  draft->spends = g_array_new (FALSE, FALSE, sizeof (MtSpendChoice));
  draft->picked_dice = g_array_new (FALSE, FALSE, sizeof (guint));
  return draft;
}

MtRollDraft *
mt_roll_draft_copy (const MtRollDraft *draft)
{
  MtRollDraft *copy = g_memdup2 (draft, sizeof *draft);

  copy->pool = g_strdup (draft->pool);
  copy->options = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  MT_EACH (char, option, draft->options)
    g_ptr_array_add (copy->options, option);
  copy->implied_options = g_ptr_array_copy (draft->implied_options, NULL, NULL);
  copy->fresh_options = g_ptr_array_copy (draft->fresh_options, NULL, NULL);
  copy->spends = g_array_copy (draft->spends);
  copy->picked_dice = g_array_copy (draft->picked_dice);
  return copy;
}

MtRollDraft *
mt_roll_draft_copy_attack (const MtRollDraft *draft, const MtGame *game)
{
  MtRollDraft *copy = mt_roll_draft_copy (draft);

  mt_roll_draft_change_roller (copy);
  MT_EACH (const MtRollOption, option, game->dice.options)
    if ((option->is_attack || option->needs_opponent)
        && g_ptr_array_find (draft->options, option->id, NULL))
      g_ptr_array_add (copy->options, (gpointer) option->id);
  copy->opposing_trait = draft->opposing_trait;
  /* With the hash cleared, mt_roll_draft_tidy() loads the new roller's own version of the saved
   * roll. */
  copy->saved_roll = draft->saved_roll;
  copy->origin_hash = 0;
  return copy;
}

void
mt_roll_draft_free (MtRollDraft *draft)
{
  g_free (draft->pool);
  g_ptr_array_unref (draft->options);
  g_ptr_array_unref (draft->implied_options);
  g_ptr_array_unref (draft->fresh_options);
  g_array_unref (draft->spends);
  g_array_unref (draft->picked_dice);
  g_free (draft);
}

static void
drop_old_settings (MtRollDraft *draft)
{
  g_ptr_array_set_size (draft->options, 0);
  MT_EACH (char, option, draft->fresh_options)
    g_ptr_array_add (draft->options, option);
  draft->has_target &= draft->has_fresh_target;
  if (!draft->has_fresh_opposition)
    {
      draft->opposing_trait = NULL;
      draft->contested = FALSE;
    }
  draft->extended_action = 0;
  draft->saved_roll = 0;
}

/* Takes @pool as the same pool in other words or numbers. */
static void
reword_pool (MtRollDraft *draft, const char *pool)
{
  g_free (draft->pool);
  draft->pool = g_strdup (pool);
  draft->rolled = FALSE;
  if (draft->spends->len == 0)
    draft->overrule = FALSE;
}

void
mt_roll_draft_set_pool (MtRollDraft *draft, const char *pool)
{
  /* Of "Strength + Brawl + 2", the first part is "Strength + Brawl". */
  g_auto (GStrv) parts =
      g_regex_split_simple ("(?<=\\S)\\s*([-+−]\\s*([0-9]|$)|$)", draft->pool, 0, 0);

  if (parts[0] == NULL || !g_str_has_prefix (pool, parts[0]))
    drop_old_settings (draft);
  reword_pool (draft, pool);
}

static void
forget_fresh_settings (MtRollDraft *draft)
{
  g_ptr_array_set_size (draft->fresh_options, 0);
  draft->has_fresh_target = FALSE;
  draft->has_fresh_opposition = FALSE;
}

void
mt_roll_draft_mark_rolled (MtRollDraft *draft)
{
  forget_fresh_settings (draft);
  mt_roll_draft_clear_spends (draft);
  draft->rolled = TRUE;
}

void
mt_roll_draft_change_roller (MtRollDraft *draft)
{
  forget_fresh_settings (draft);
  drop_old_settings (draft);
  mt_roll_draft_clear_spends (draft);
  if (draft->nameless || draft->challenge != 0)
    draft->opponent = MT_NOBODY;
  draft->nameless = FALSE;
  draft->challenge = 0;
}

void
mt_roll_draft_set_target (MtRollDraft *draft, gboolean has_target, int target)
{
  draft->has_target = has_target;
  draft->target = target;
  draft->has_fresh_target = has_target;
}

gboolean
mt_roll_draft_check_target (const MtRollDraft *draft, const MtCampaign *campaign, GError **error)
{
  const MtRollRequest request = { .roller = MT_NOBODY,
                                  .opponent = MT_NOBODY,
                                  .pool = "1",
                                  .has_target = TRUE,
                                  .target = draft->target };
  g_autoptr (MtCampaign) narrow = NULL;
  g_autoptr (MtRollPlan) plan = NULL;
  g_autoptr (GError) failure = NULL;

  if (!draft->has_target || mt_roll_draft_is_notation (draft, campaign->game))
    return TRUE;
  narrow = mt_roll_draft_narrow (draft, campaign, NULL);
  plan = mt_roll_plan_try (narrow, &request, FALSE, &failure);
  if (plan == NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return plan != NULL;
}

void
mt_roll_draft_set_contested (MtRollDraft *draft, gboolean contested)
{
  draft->contested = contested;
  draft->has_fresh_opposition = TRUE;
}

void
mt_roll_draft_set_opposing_trait (MtRollDraft *draft, const char *id)
{
  draft->opposing_trait = g_intern_string (id);
  draft->has_fresh_opposition = TRUE;
}

void
mt_roll_draft_answer (MtRollDraft *draft, const MtRoll *challenge)
{
  mt_roll_draft_set_contested (draft, TRUE);
  draft->opponent = challenge->roller;
  draft->challenge = challenge->stamp;
}

/* Whether the draft has @option, or another of its set. */
static gboolean
has_option_like (const MtRollDraft *draft, const MtGame *game, const MtRollOption *option)
{
  MT_EACH (const MtRollOption, other, game->dice.options)
    if ((other == option || (option->set != NULL && other->set == option->set))
        && g_ptr_array_find (draft->options, other->id, NULL))
      return TRUE;
  return FALSE;
}

static guint
hash_roll_template (const MtRollTemplate *roll_template)
{
  g_autofree char *text = g_strdup_printf ("%s|%s|%d", roll_template->pool, roll_template->options,
                                           roll_template->has_target ? roll_template->target : -1);

  return g_str_hash (text);
}

void
mt_roll_draft_load (MtRollDraft *draft, const MtCampaign *campaign, const MtCharacter *selected,
                    const MtRollTemplate *roll_template)
{
  g_autofree char *pool = mt_dice_pool_reformat (campaign, selected, roll_template->pool);
  g_auto (GStrv) options = g_strsplit (roll_template->options, ",", -1);
  const gboolean is_extended_action =
      mt_items_find (selected->extended_actions, roll_template->id) != NULL;

  /* Rolling the same saved roll again keeps the user's changes to it. */
  if (mt_roll_draft_get_origin (draft, selected) == roll_template
      && draft->origin_hash == hash_roll_template (roll_template))
    return;

  drop_old_settings (draft);
  reword_pool (draft, pool);
  for (char **id = options; *id != NULL; id++)
    {
      const MtRollOption *option = mt_named_find (campaign->game->dice.options, *id);

      if (option != NULL && !has_option_like (draft, campaign->game, option))
        g_ptr_array_add (draft->options, (gpointer) option->id);
    }
  draft->nameless = FALSE;
  if (!draft->has_fresh_target)
    {
      draft->has_target = roll_template->has_target;
      draft->target = roll_template->target;
    }
  draft->extended_action = is_extended_action ? roll_template->id : 0;
  draft->saved_roll = is_extended_action ? 0 : roll_template->id;
  draft->origin_hash = hash_roll_template (roll_template);
  if (is_extended_action)
    draft->opponent = MT_NOBODY;
}

MtRollTemplate
mt_roll_draft_get_roll_template (const MtRollDraft *draft)
{
  g_autofree char *options = g_strjoinv (",", (char **) draft->options->pdata);

  return (MtRollTemplate){ .pool = draft->pool,
                           .options = g_intern_string (options),
                           .has_target = draft->has_target,
                           .target = draft->target };
}

const MtRollTemplate *
mt_roll_draft_get_origin (const MtRollDraft *draft, const MtCharacter *selected)
{
  if (selected == NULL || draft->nameless)
    return NULL;
  return draft->extended_action != 0
             ? mt_items_find (selected->extended_actions, draft->extended_action)
             : mt_items_find (selected->saved_rolls, draft->saved_roll);
}

void
mt_roll_draft_forget_origin (MtRollDraft *draft)
{
  if (draft->extended_action != 0 || draft->saved_roll != 0)
    drop_old_settings (draft);
}

gboolean
mt_roll_draft_is_notation (const MtRollDraft *draft, const MtGame *game)
{
  /* Where dice are summed, "7 + 1d4" is a modifier from a stat block, and "1d4 + 7" is not. */
  if (!game->dice.pool_is_dice
      && g_regex_match_simple ("^\\s*[-+−]?\\s*[0-9]+\\s*[-+−]", draft->pool, 0, 0))
    return FALSE;
  return mt_notation_looks_like (draft->pool);
}

const MtCharacter *
mt_roll_draft_get_roller (const MtRollDraft *draft, const MtCharacter *selected)
{
  return draft->nameless ? NULL : selected;
}

GArray *
mt_roll_draft_parse (const MtRollDraft *draft, const MtCampaign *campaign,
                     const MtCharacter *selected)
{
  GArray *terms = mt_roll_draft_is_notation (draft, campaign->game)
                      ? NULL
                      : mt_dice_pool_parse (campaign, mt_roll_draft_get_roller (draft, selected),
                                            draft->pool, NULL);

  return terms != NULL ? terms : g_array_new (FALSE, FALSE, sizeof (MtPoolTerm));
}

static char *
format_terms (const MtCampaign *campaign, const MtCharacter *selected, const GArray *terms)
{
  g_autofree char *ids = mt_dice_pool_format_ids (terms);

  return mt_dice_pool_reformat (campaign, selected, ids);
}

static void
remove_option (MtRollDraft *draft, const char *id)
{
  g_ptr_array_remove (draft->options, (gpointer) id);
  g_ptr_array_remove (draft->fresh_options, (gpointer) id);
}

static void
remove_options_of_set (MtRollDraft *draft, const MtGame *game, const MtOptionSet *set)
{
  MT_EACH (const MtRollOption, option, game->dice.options)
    if (set != NULL && option->set == set)
      remove_option (draft, option->id);
}

/* The terms that a pick on the sheet adds to. */
static GArray *
begin_pick (MtRollDraft *draft, const MtCampaign *campaign, const MtCharacter *selected)
{
  GArray *terms = NULL;

  if (draft->rolled || draft->nameless)
    mt_roll_draft_set_pool (draft, "");
  draft->nameless = FALSE;
  terms = mt_roll_draft_parse (draft, campaign, selected);
  if (mt_dice_pool_get_standard (terms) != NULL)
    g_array_set_size (terms, 0);
  return terms;
}

void
mt_roll_draft_pick_entry (MtRollDraft *draft, const MtCampaign *campaign,
                          const MtCharacter *selected, const MtEntry *entry)
{
  g_autoptr (GArray) terms = begin_pick (draft, campaign, selected);
  const MtPoolTerm added = { .kind = MT_POOL_TERM_RATING,
                             .number = entry->rating,
                             .entry = entry,
                             .entry_label = mt_entry_get_label (entry, campaign->game) };
  const guint count = terms->len;
  g_autofree char *pool = NULL;

  for (guint i = count; i-- > 0;)
    if (g_array_index (terms, MtPoolTerm, i).entry == entry)
      g_array_remove_index (terms, i);
  if (terms->len == count)
    g_array_append_val (terms, added);
  pool = format_terms (campaign, selected, terms);
  mt_roll_draft_set_pool (draft, pool);
}

void
mt_roll_draft_pick_trait (MtRollDraft *draft, const MtCampaign *campaign,
                          const MtCharacter *selected, const MtTrait *trait)
{
  const MtRollOption *implied = mt_named_find (campaign->game->dice.options, trait->implies);
  g_autoptr (GArray) terms = begin_pick (draft, campaign, selected);
  g_autofree char *pool = NULL;

  mt_dice_pool_toggle_trait (terms, trait, campaign->game);
  if (implied != NULL)
    remove_options_of_set (draft, campaign->game, implied->set);
  pool = format_terms (campaign, selected, terms);
  mt_roll_draft_set_pool (draft, pool);
}

void
mt_roll_draft_pick_standard_roll (MtRollDraft *draft, const MtCampaign *campaign,
                                  const MtCharacter *selected, const MtStandardRoll *roll,
                                  int level)
{
  g_autofree char *id = mt_dice_pool_format_standard (roll, level);
  g_autofree char *pool = mt_dice_pool_reformat (campaign, selected, id);

  mt_roll_draft_change_roller (draft);
  reword_pool (draft, pool);
  draft->opponent = MT_NOBODY;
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
  request.takes_paid = FALSE;
  request.has_target = FALSE;
  plan = mt_roll_plan_try (narrow, &request, FALSE, NULL);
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
  const int number = mt_dice_pool_get_number (terms, kind) + step;
  g_autofree char *pool = NULL;

  if (terms->len == 0 && draft->pool[strspn (draft->pool, " ")] != '\0')
    return;
  mt_dice_pool_set_number (terms, kind,
                           kind != NULL && kind != &mt_game_get_main_dice (campaign->game)->kind
                               ? MAX (number, 0)
                               : number);
  pool = format_terms (campaign, selected, terms);
  reword_pool (draft, pool);
}

gboolean
mt_roll_draft_has_option (const MtRollDraft *draft, const MtRollOption *option)
{
  return g_ptr_array_find (draft->options, option->id, NULL)
         || g_ptr_array_find (draft->implied_options, option->id, NULL);
}

static gboolean
has_entries (const MtCharacter *character)
{
  return character != NULL && character->entries->len > 0;
}

GPtrArray *
mt_roll_draft_list_entry_options (const MtRollDraft *draft, const MtCampaign *campaign,
                                  const MtCharacter *selected)
{
  GPtrArray *options = g_ptr_array_new ();
  g_autoptr (MtCampaign) narrow = NULL;
  g_autoptr (MtRollPlan) plan = NULL;
  MtRollRequest request;

  if ((!has_entries (selected)
       && !has_entries (mt_campaign_get_character (campaign, draft->opponent)))
      || mt_roll_draft_is_notation (draft, campaign->game))
    return options;

  request = mt_roll_draft_get_request (draft, campaign, selected);
  narrow = mt_roll_draft_narrow (draft, campaign, selected);
  plan = mt_roll_plan_try (narrow, &request, draft->overrule, NULL);
  if (plan != NULL)
    MT_EACH (const MtRollOption, option, plan->options)
      if (!g_ptr_array_find (plan->chosen_options, option, NULL))
        g_ptr_array_add (options, (gpointer) option);
  return options;
}

void
mt_roll_draft_set_option (MtRollDraft *draft, const MtGame *game, const MtRollOption *option,
                          gboolean on)
{
  remove_option (draft, option->id);
  if (!on)
    return;
  remove_options_of_set (draft, game, option->set);
  g_ptr_array_add (draft->options, (gpointer) option->id);
  g_ptr_array_add (draft->fresh_options, (gpointer) option->id);
}

gboolean
mt_roll_draft_offers_option (const MtRollDraft *draft, const MtRollOption *option)
{
  return (!option->needs_opponent || draft->saved_roll != 0
          || (draft->opponent != MT_NOBODY && !draft->contested))
         && (option->shown_with == NULL
             || g_ptr_array_find (draft->options, option->shown_with, NULL)
             || g_ptr_array_find (draft->implied_options, option->shown_with, NULL));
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
      remove_option (draft, draft->options->pdata[i]);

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

static void
note_implied_options (MtRollDraft *draft, const MtCampaign *campaign, const MtCharacter *selected)
{
  g_autoptr (GArray) terms = mt_roll_draft_parse (draft, campaign, selected);

  g_ptr_array_set_size (draft->implied_options, 0);
  MT_EACH_IN_ARRAY (const MtPoolTerm, term, terms)
    if (term->kind == MT_POOL_TERM_TRAIT && term->trait->implies != NULL)
      g_ptr_array_add (draft->implied_options, (gpointer) term->trait->implies);
}

static void
drop_ended_challenge (MtRollDraft *draft, const MtCampaign *campaign, const MtCharacter *selected)
{
  const MtRoll *challenge =
      selected != NULL ? mt_contest_get_challenge (campaign, selected->id) : NULL;

  if (draft->challenge == 0 || (challenge != NULL && challenge->stamp == draft->challenge))
    return;
  if (draft->contested)
    draft->opponent = MT_NOBODY;
  draft->challenge = 0;
}

static void
drop_stale_picks (MtRollDraft *draft, const MtRoll *open)
{
  if (open == NULL || open->stamp != draft->picked_stamp
      || open->throw->dice->len != draft->picked_among || mt_roll_get_pending (open) != NULL)
    g_array_set_size (draft->picked_dice, 0);
}

void
mt_roll_draft_tidy (MtRollDraft *draft, const MtCampaign *campaign, const MtCharacter *selected)
{
  const MtCharacter *roller = mt_roll_draft_get_roller (draft, selected);
  const MtCharacter *opponent = mt_campaign_get_character (campaign, draft->opponent);
  const MtRollTemplate *origin = mt_roll_draft_get_origin (draft, selected);

  fit_game (draft, campaign->game);
  if (origin == NULL
      || (draft->extended_action != 0
          && mt_extended_action_is_over ((const MtExtendedAction *) origin))
      || mt_roll_draft_is_notation (draft, campaign->game))
    mt_roll_draft_forget_origin (draft);
  else if (draft->origin_hash != hash_roll_template (origin))
    mt_roll_draft_load (draft, campaign, selected, origin);
  note_implied_options (draft, campaign, selected);
  drop_ended_challenge (draft, campaign, selected);
  drop_stale_picks (draft, mt_campaign_get_open_roll (campaign));
  if (opponent == NULL || opponent == roller || opponent->archived)
    draft->opponent = MT_NOBODY;
  if (draft->opponent == MT_NOBODY || roller == NULL)
    draft->contested = FALSE;
  if (draft->opposing_trait != NULL
      && (draft->opponent == MT_NOBODY
          || (*draft->opposing_trait != '\0'
              && mt_traits_find (campaign, opponent, draft->opposing_trait) == NULL)))
    draft->opposing_trait = NULL;

  MT_EACH (const MtRollOption, option, campaign->game->dice.options)
    if (!mt_roll_draft_offers_option (draft, option))
      remove_option (draft, option->id);

  if (draft->spends->len > 0
      && (roller == NULL || mt_campaign_get_option (campaign, MT_CAMPAIGN_OPTION_REAL_DICE)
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
