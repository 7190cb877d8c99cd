#include "commands/sheet/mt-roll-templates.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-dice-pool.h"
#include "campaign/values/mt-health.h"
#include "commands/rolling/mt-rolling.h"
#include "commands/sheet/mt-item-commands.h"

/* The pool with trait ids in place of names. If it is invalid, fails the change and returns
 * NULL. */
static char *
read_pool (MtChange *change, const MtCharacter *character, const char *typed)
{
  GError *error = NULL;
  g_autoptr (GArray) terms =
      mt_dice_pool_parse (change->campaign, character, typed != NULL ? typed : "", &error);

  if (terms == NULL)
    mt_change_take_error (change, &error);
  return terms != NULL ? mt_dice_pool_format_ids (terms) : NULL;
}

/* Converts @roll_template to its stored form. Its strings then belong to @texts. */
static gboolean
clean_roll_template (MtChange *change, const MtCharacter *character, const GArray *items,
                     MtRollTemplate *roll_template, GPtrArray *texts)
{
  g_auto (GStrv) typed =
      g_strsplit (roll_template->options != NULL ? roll_template->options : "", ",", -1);
  const MtRollRequest request = { .roller = character->id,
                                  .pool = roll_template->pool,
                                  .options = (const char *const *) typed,
                                  .has_target = roll_template->has_target,
                                  .target = roll_template->target };
  g_autoptr (GError) error = NULL;
  g_autoptr (MtRollPlan) plan = mt_roll_plan_try (change->campaign, &request, FALSE, &error);
  g_autoptr (GString) options = g_string_new (NULL);

  if (plan == NULL)
    return mt_change_take_error (change, &error);

  MT_EACH (const MtRollOption, option, plan->chosen_options)
    mt_text_append_item (options, ",", option->id);
  roll_template->options = g_intern_string (options->str);
  roll_template->name = mt_item_claim (change, items, (MtItem *) roll_template);
  roll_template->pool = read_pool (change, character, roll_template->pool);
  g_ptr_array_add (texts, roll_template->name);
  g_ptr_array_add (texts, roll_template->pool);
  return roll_template->name != NULL && roll_template->pool != NULL;
}

int
mt_command_save_roll (MtChange *change, int id, const MtSavedRoll *roll)
{
  MtCharacter *character = mt_change_edit (change, id);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *damage = read_pool (change, character, roll->damage);
  const MtWound *wound = roll->wound != NULL ? mt_health_look_up_wound (change, roll->wound) : NULL;
  const MtSavedRoll *earlier =
      character != NULL ? mt_items_find (character->saved_rolls, roll->roll_template.id) : NULL;
  MtSavedRoll clean = { roll->roll_template,
                        damage,
                        wound != NULL ? wound->id : NULL,
                        earlier != NULL ? earlier->gear : roll->gear,
                        roll->counter,
                        roll->counter != 0 ? roll->cost : 0,
                        roll->forcing };

  if (roll->forcing != MT_FORCES_NO_SAVE
      && change->campaign->game->combat.forced_saves.options == NULL)
    mt_change_fail (change, MT_ERROR_INPUT, _ ("This game has no forced saves."));
  if (roll->counter != 0 && (roll->cost < 1 || roll->cost > MT_MAX_TRAIT_VALUE))
    mt_change_fail (change, MT_ERROR_INPUT, _ ("%s must be from %d to %d, not “%d”."), _ ("Cost"),
                    1, MT_MAX_TRAIT_VALUE, roll->cost);
  if (character == NULL || change->error != NULL
      || !clean_roll_template (change, character, character->saved_rolls, &clean.roll_template,
                               texts))
    return 0;

  mt_change_record (change,
                    roll->roll_template.id != 0 ? MT_EVENT_ITEM_EDITED : MT_EVENT_ROLL_SAVED,
                    character, MT_TEXT ("name", clean.roll_template.name));
  mt_saved_rolls_put (character->saved_rolls, &clean);
  return clean.roll_template.id;
}

int
mt_command_put_extended_action (MtChange *change, int id, const MtExtendedAction *extended_action)
{
  MtCharacter *character = mt_change_edit (change, id);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  MtExtendedAction clean = { extended_action->roll_template, extended_action->needed,
                             extended_action->cap };
  const MtExtendedAction *earlier = NULL;

  if (extended_action->needed < 1 || extended_action->needed > MT_MAX_EXTENDED_ACTION_SIZE)
    mt_change_fail (change, MT_ERROR_INPUT,
                    _ ("An extended action needs from 1 to %d successes, not “%d”."),
                    MT_MAX_EXTENDED_ACTION_SIZE, extended_action->needed);
  if (extended_action->cap < 0 || extended_action->cap > MT_MAX_EXTENDED_ACTION_SIZE)
    mt_change_fail (change, MT_ERROR_INPUT, _ ("A cap on rolls must be from 1 to %d, not “%d”."),
                    MT_MAX_EXTENDED_ACTION_SIZE, extended_action->cap);
  if (change->error != NULL
      || !clean_roll_template (change, character, character->extended_actions, &clean.roll_template,
                               texts))
    return 0;

  earlier = mt_items_find (character->extended_actions, clean.roll_template.id);
  if (earlier != NULL)
    {
      clean.progress = earlier->progress;
      clean.rolls = earlier->rolls;
    }
  mt_change_record (change, earlier != NULL ? MT_EVENT_ITEM_EDITED : MT_EVENT_EXTENDED_ACTION_BEGUN,
                    character, MT_TEXT ("name", clean.roll_template.name));
  mt_extended_actions_put (character->extended_actions, &clean);
  return clean.roll_template.id;
}

char *
mt_roll_template_describe (const MtCampaign *campaign, const MtCharacter *character,
                           const MtRollTemplate *roll_template)
{
  g_autofree char *pool = mt_dice_pool_reformat (campaign, character, roll_template->pool);
  g_auto (GStrv) options = g_strsplit (roll_template->options, ",", -1);
  g_autoptr (GString) aside = g_string_new (NULL);

  for (char **option = options; *option != NULL; option++)
    mt_text_append_item (aside, ", ", mt_named_get_label (campaign->game->dice.options, *option));
  return aside->len > 0 ? g_strdup_printf (_ ("%s (%s)"), pool, aside->str)
                        : g_steal_pointer (&pool);
}
