#include "commands/sheet/mt-extra-traits.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-dice-pool.h"
#include "campaign/values/mt-traits.h"
#include "commands/entries/mt-boosts.h"

static gboolean
remove_definition (GArray *traits, const char *id)
{
  for (guint i = 0; i < traits->len; i++)
    if (g_str_equal (g_array_index (traits, MtTrait, i).id, id))
      {
        g_array_remove_index (traits, i);
        return TRUE;
      }
  return FALSE;
}

/* A trait is of no use unless typing its name into a pool gives that trait. */
static gboolean
can_be_rolled (const MtCampaign *campaign, const MtCharacter *character, const MtTrait *trait)
{
  g_autoptr (MtCharacter) anyone =
      character != NULL ? mt_character_ref (character) : mt_character_new (MT_NOBODY, "");
  g_autoptr (GArray) terms = mt_dice_pool_parse (campaign, anyone, trait->label, NULL);

  return terms != NULL && terms->len == 1 && mt_dice_pool_has_trait (terms, trait->id)
         && !g_array_index (terms, MtPoolTerm, 0).negative;
}

static gboolean
is_taken (const MtCampaign *campaign, const MtCharacter *character, const char *id,
          gboolean replaces)
{
  g_autoptr (GPtrArray) traits = mt_traits_list (campaign, character);

  MT_EACH (const MtTrait, trait, traits)
    {
      g_autofree char *label = mt_text_to_id (trait->file_label);

      if (replaces && trait->gives_way)
        continue;
      if (g_str_equal (trait->id, id) || g_str_equal (label, id)
          || mt_text_list_has (trait->short_forms, id)
          || mt_text_list_has (trait->local_labels, id))
        return TRUE;
    }
  return mt_named_find (campaign->game->pools, id) != NULL;
}

static gboolean
add_trait (MtChange *change, int id, const char *label, const char *group_id, gboolean replaces)
{
  MtCampaign *campaign = change->campaign;
  MtCharacter *owner = id != MT_NOBODY ? mt_change_edit (change, id) : NULL;
  const MtTraitGroup *group =
      mt_change_look_up (change, campaign->game->groups, group_id,
                         _ ("This game has no group “{typed}”. It has: {known}."));
  g_autofree char *name = mt_change_clean_name (change, label);
  g_autofree char *trait_id = name != NULL ? mt_text_to_id (name) : NULL;
  GArray *traits = owner != NULL ? owner->extra_traits : campaign->extra_traits;
  MtTrait trait;

  if (change->error != NULL || group == NULL || trait_id == NULL)
    return FALSE;
  if (!group->open)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("“%s” takes no extra traits."), group->label);
  if (is_taken (campaign, owner, trait_id, replaces))
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("“%s” already names something on the sheet."),
                           name);
  if (traits->len >= MT_MAX_EXTRA_TRAITS)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("There can be at most %d extra traits."),
                           MT_MAX_EXTRA_TRAITS);

  trait = mt_trait_make_extra (campaign->game, trait_id, name, group->id);
  g_array_append_val (traits, trait);
  if (*trait_id == '\0' || !can_be_rolled (campaign, owner, &trait))
    return mt_change_fail (
        change, MT_ERROR_INPUT,
        _ ("In a pool, “%s” would be read as dice or a sum; choose another name."), name);

  /* A character's own trait of this name is replaced by the campaign's, and keeps its value. */
  MT_EACH (const MtCharacter, character, campaign->characters)
    if (owner == NULL && character->extra_traits->len > 0)
      remove_definition (mt_change_edit (change, character->id)->extra_traits, trait_id);

  mt_trait_add_to_event (
      &trait, campaign->game,
      mt_change_record_args (change,
                             owner != NULL ? MT_EVENT_TRAIT_ADDED : MT_EVENT_CAMPAIGN_TRAIT_ADDED,
                             owner, NULL));
  return TRUE;
}

gboolean
mt_command_add_trait (MtChange *change, int id, const char *label, const char *group_id)
{
  return add_trait (change, id, label, group_id, FALSE);
}

gboolean
mt_command_claim_trait (MtChange *change, int id, const char *label, const char *group_id)
{
  return add_trait (change, id, label, group_id, TRUE);
}

/* Other entries keep their effects on the trait, which then do nothing. */
static void
forget_trait (MtCharacter *character, const char *id)
{
  mt_int_map_remove (character->base, id);
  mt_texts_set (character->specialties, id, NULL);
  for (guint i = character->entries->len; i-- > 0;)
    {
      const MtEntry *entry = mt_items_get (character->entries, i);
      const MtEntryEffect *effect =
          entry->kind == MT_ENTRY_BOOST ? mt_boost_get_effect (entry) : NULL;

      if (effect != NULL && effect->subject == id && mt_entry_effect_changes_trait (effect))
        g_array_remove_index (character->entries, i);
    }
}

gboolean
mt_command_remove_trait (MtChange *change, int id, const char *trait_id)
{
  MtCampaign *campaign = change->campaign;
  MtCharacter *owner = id != MT_NOBODY ? mt_change_edit (change, id) : NULL;
  const MtTrait *found = mt_change_look_up_trait (change, owner, trait_id);
  MtTrait trait;

  if (change->error != NULL || found == NULL)
    return FALSE;

  trait = *found;
  if (trait.home == NULL)
    return mt_change_fail (change, MT_ERROR_INPUT,
                           _ ("“%s” belongs to the game and cannot be removed."), trait.label);
  if (owner != NULL && remove_definition (owner->extra_traits, trait.id))
    forget_trait (owner, trait.id);
  else
    {
      remove_definition (campaign->extra_traits, trait.id);
      owner = NULL;
      MT_EACH (const MtCharacter, character, campaign->characters)
        forget_trait (mt_change_edit (change, character->id), trait.id);
    }

  mt_trait_add_to_event (&trait, campaign->game,
                         mt_change_record_args (change,
                                                owner != NULL ? MT_EVENT_TRAIT_REMOVED
                                                              : MT_EVENT_CAMPAIGN_TRAIT_REMOVED,
                                                owner, NULL));
  return TRUE;
}
