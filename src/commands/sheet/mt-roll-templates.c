#include "commands/sheet/mt-roll-templates.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-health.h"
#include "commands/sheet/mt-item-commands.h"
#include "campaign/values/mt-limits.h"
#include "campaign/values/mt-dice-pool.h"
#include "commands/rolling/mt-rolling.h"

/* The pool with its traits by id; NULL fails the change. */
static char *
read_pool (MtChange *change, const MtCharacter *character, const char *typed)
{
  GError *error = NULL;
  g_autoptr (GArray) terms =
      mt_pool_parse (change->campaign, character, typed != NULL ? typed : "", &error);

  if (terms == NULL)
    mt_change_take_error (change, &error);
  return terms != NULL ? mt_pool_spell_ids (terms) : NULL;
}

/* Puts @recipe as it is stored. Its texts then belong to @texts. */
static gboolean
clean_recipe (MtChange *change, const MtCharacter *character, const GArray *items, MtRecipe *recipe,
              GPtrArray *texts)
{
  g_auto (GStrv) typed = g_strsplit (recipe->options != NULL ? recipe->options : "", ",", -1);
  const MtRollRequest request = { .roller = character->id,
                                  .pool = recipe->pool,
                                  .options = (const char *const *) typed,
                                  .has_target = recipe->has_target,
                                  .target = recipe->target };
  g_autoptr (GError) error = NULL;
  g_autoptr (MtRollPlan) plan = mt_roll_preview (change->campaign, &request, FALSE, &error);
  g_autoptr (GString) options = g_string_new (NULL);

  if (plan == NULL)
    return mt_change_take_error (change, &error);

  MT_EACH (const MtRollOption, option, plan->options)
    mt_text_append_item (options, ",", option->id);
  recipe->options = g_intern_string (options->str);
  recipe->name = mt_item_claim (change, items, (MtItem *) recipe);
  recipe->pool = read_pool (change, character, recipe->pool);
  g_ptr_array_add (texts, recipe->name);
  g_ptr_array_add (texts, recipe->pool);
  return recipe->name != NULL && recipe->pool != NULL;
}

int
mt_command_save_roll (MtChange *change, int id, const MtSavedRoll *roll)
{
  MtCharacter *character = mt_change_edit (change, id);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *damage = read_pool (change, character, roll->damage);
  const MtWound *wound = roll->wound != NULL ? mt_health_look_up_wound (change, roll->wound) : NULL;
  MtSavedRoll clean = { roll->recipe, damage, wound != NULL ? wound->id : NULL };

  if (change->error != NULL
      || !clean_recipe (change, character, character->saved_rolls, &clean.recipe, texts))
    return 0;

  mt_change_record (change, roll->recipe.id != 0 ? MT_EVENT_ITEM_EDITED : MT_EVENT_ROLL_SAVED,
                    character, MT_TEXT ("name", clean.recipe.name));
  mt_saved_rolls_put (character->saved_rolls, &clean);
  return clean.recipe.id;
}

int
mt_command_put_task (MtChange *change, int id, const MtTask *task)
{
  MtCharacter *character = mt_change_edit (change, id);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  MtTask clean = { task->recipe, task->needed, task->cap };
  const MtTask *earlier = NULL;

  if (task->needed < 1 || task->needed > MT_MAX_TASK_SIZE)
    mt_change_fail (change, MT_ERROR_INPUT,
                    _ ("An extended action needs from 1 to %d successes, not “%d”."),
                    MT_MAX_TASK_SIZE, task->needed);
  if (task->cap < 0 || task->cap > MT_MAX_TASK_SIZE)
    mt_change_fail (change, MT_ERROR_INPUT, _ ("A cap on rolls must be from 1 to %d, not “%d”."),
                    MT_MAX_TASK_SIZE, task->cap);
  if (change->error != NULL
      || !clean_recipe (change, character, character->tasks, &clean.recipe, texts))
    return 0;

  earlier = mt_items_find (character->tasks, clean.recipe.id);
  if (earlier != NULL)
    {
      clean.progress = earlier->progress;
      clean.rolls = earlier->rolls;
    }
  mt_change_record (change, earlier != NULL ? MT_EVENT_ITEM_EDITED : MT_EVENT_TASK_BEGUN, character,
                    MT_TEXT ("name", clean.recipe.name));
  mt_tasks_put (character->tasks, &clean);
  return clean.recipe.id;
}

char *
mt_recipe_describe (const MtCampaign *campaign, const MtCharacter *character,
                    const MtRecipe *recipe)
{
  g_autofree char *pool = mt_pool_respell (campaign, character, recipe->pool);
  g_auto (GStrv) options = g_strsplit (recipe->options, ",", -1);
  g_autoptr (GString) aside = g_string_new (NULL);

  for (char **option = options; *option != NULL; option++)
    mt_text_append_item (aside, ", ", mt_named_get_label (campaign->game->dice.options, *option));
  return aside->len > 0 ? g_strdup_printf (_ ("%s (%s)"), pool, aside->str)
                        : g_steal_pointer (&pool);
}

gboolean
mt_task_is_done (const MtTask *task)
{
  return task->progress >= task->needed;
}

gboolean
mt_task_is_over (const MtTask *task)
{
  return mt_task_is_done (task) || (task->cap > 0 && task->rolls >= task->cap);
}

char *
mt_task_describe (const MtTask *task)
{
  g_autofree char *progress =
      g_strdup_printf (ngettext ("%d of %d success", "%d of %d successes", task->needed),
                       task->progress, task->needed);
  g_autofree char *rolls =
      task->cap > 0 ? g_strdup_printf (ngettext ("%d of %d roll", "%d of %d rolls", task->cap),
                                       task->rolls, task->cap)
                    : g_strdup_printf (ngettext ("%d roll", "%d rolls", task->rolls), task->rolls);

  return g_strconcat (progress, " · ", rolls, NULL);
}

void
mt_task_start_stage (MtChange *change, int id, int task_id, gboolean keeps_limits)
{
  const MtCharacter *character = mt_change_edit (change, id);
  const MtTask *task =
      character != NULL ? mt_item_look_up (change, character->tasks, task_id) : NULL;

  if (task == NULL)
    return;

  if (mt_task_is_over (task))
    mt_change_fail (change, MT_ERROR_NOT_APPLICABLE,
                    mt_task_is_done (task) ? _ ("“%s” is already done.")
                                           : _ ("“%s” has used up its rolls."),
                    task->recipe.name);
  else if (!keeps_limits && !mt_campaign_is_fighting (change->campaign))
    mt_limits_clear (change, id, mt_game_get_turn (change->campaign->game));
}

/* A sum has no successes to count, so a roll that succeeds is one. */
static int
count_successes (const MtGame *game, const MtRoll *roll)
{
  const MtResult result = mt_roll_get_result (roll, game);

  if (game->dice.reading != MT_READING_SUM && result.has_worth)
    return MAX (result.worth.value, 0);
  return mt_roll_get_verdict (roll) == MT_VERDICT_SUCCEEDED ? 1 : 0;
}

void
mt_task_advance (MtChange *change, const MtRoll *roll)
{
  MtEventKind kind = MT_EVENT_TASK_ADVANCED;
  MtCharacter *character = NULL;
  MtTask *task = NULL;

  if (roll->task == 0 || mt_campaign_get_character (change->campaign, roll->roller) == NULL)
    return;
  character = mt_change_edit (change, roll->roller);
  task = mt_items_find (character->tasks, roll->task);
  if (task == NULL)
    return;

  task->progress += count_successes (change->campaign->game, roll);
  task->rolls++;
  if (mt_task_is_over (task))
    kind = mt_task_is_done (task) ? MT_EVENT_TASK_DONE : MT_EVENT_TASK_FAILED;
  mt_change_record (change, kind, character, MT_TEXT ("name", task->recipe.name),
                    MT_NUMBER ("progress", task->progress), MT_NUMBER ("needed", task->needed));
}
