#include "commands/rolling/mt-group-rolls.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "campaign/mt-roll-group.h"
#include "campaign/stored/mt-stored-roll.h"
#include "commands/rolling/mt-rolling.h"
#include "commands/sheet/mt-counters.h"

static gboolean
check_rollers (MtChange *change, const GArray *requests)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  if (requests->len == 0 || requests->len > MT_MAX_GROUP_SIZE)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("Choose from 1 to %d characters."),
                           MT_MAX_GROUP_SIZE);
  MT_EACH_IN_ARRAY (const MtRollRequest, request, requests)
    {
      const MtCharacter *roller = mt_change_edit (change, request->roller);

      if (roller == NULL)
        return FALSE;
      if (request->contested)
        return mt_change_fail (change, MT_ERROR_INPUT, _ ("A contest is between two characters."));
      if (!g_hash_table_add (seen, GINT_TO_POINTER (roller->id)))
        return mt_change_fail (change, MT_ERROR_INPUT, _ ("%s is named twice."), roller->name);
    }
  return TRUE;
}

gboolean
mt_command_roll_group (MtChange *change, const GArray *requests, const char *faces)
{
  MtCampaign *campaign = change->campaign;
  g_autoptr (MtDiceSource) source = mt_change_open_dice (change, faces);
  g_autoptr (GPtrArray) rolls = g_ptr_array_new_with_free_func ((GDestroyNotify) mt_roll_unref);

  if (!check_rollers (change, requests))
    return FALSE;
  MT_EACH_IN_ARRAY (const MtRollRequest, request, requests)
    {
      MtRollRequest row = *request;
      MtRoll *roll = NULL;

      row.source = source;
      row.faces = NULL;
      if (!mt_command_roll (change, &row))
        {
          g_prefix_error (&change->error,
                          "%s: ", mt_campaign_get_character (campaign, row.roller)->name);
          return FALSE;
        }
      /* The roll is set aside, or the next one would settle it. Only saves share their damage. */
      roll = mt_roll_copy (campaign->roll);
      roll->attack &= roll->role == MT_ROLE_SAVE;
      g_ptr_array_add (rolls, roll);
      mt_campaign_drop_rolls (campaign);
    }
  mt_roll_group_set (campaign, rolls, 1);
  change->first_new_die = MT_NO_NEW_DICE;
  return mt_change_close_dice (change, source);
}

GStrv
mt_forced_save_list_options (const MtGame *game, const MtSavedRoll *saved)
{
  g_autoptr (GStrvBuilder) options = g_strv_builder_new ();
  g_auto (GStrv) own = g_strsplit (saved->roll_template.options, ",", -1);

  g_strv_builder_addv (options, (const char **) own);
  if (game->combat.forced_saves.options != NULL)
    g_strv_builder_addv (options, (const char **) game->combat.forced_saves.options);
  if (saved->forcing == MT_FORCES_SAVE_FOR_NOTHING && game->combat.forced_saves.if_nothing != NULL)
    g_strv_builder_add (options, game->combat.forced_saves.if_nothing);
  return g_strv_builder_end (options);
}

void
mt_forced_save_prepare (MtRollRequest *request, int caster, const MtSavedRoll *saved)
{
  request->pool = saved->roll_template.pool;
  request->name = saved->roll_template.name;
  request->opponent = caster;
  request->role = MT_ROLE_SAVE;
  request->blow.halves = saved->forcing == MT_FORCES_SAVE_FOR_HALF;
  request->damage = saved->damage;
  request->wound = saved->wound;
  if (!request->has_target)
    {
      request->has_target = saved->roll_template.has_target;
      request->target = saved->roll_template.target;
    }
}

gboolean
mt_command_force_saves (MtChange *change, int caster, const MtSavedRoll *saved,
                        const GArray *requests, const char *faces)
{
  const MtCharacter *owner = mt_change_edit (change, caster);

  if (owner == NULL)
    return FALSE;
  if (change->campaign->game->combat.forced_saves.options == NULL)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("This game has no forced saves."));
  if (!mt_saved_roll_is_ready (saved, owner))
    return mt_change_fail (change, MT_ERROR_NOT_APPLICABLE, _ ("“%s” is switched off."),
                           saved->roll_template.name);
  if (mt_items_find (owner->counters, saved->counter) != NULL)
    mt_counter_pay (change, caster, saved->counter, saved->cost);
  return change->error == NULL && mt_command_roll_group (change, requests, faces);
}
