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

/* The trait other than @own that @id names on the sheet, or NULL. */
static const MtTrait *
find_namesake (const MtCampaign *campaign, const MtCharacter *character, const char *id,
               const char *own, gboolean replaces)
{
  g_autoptr (GPtrArray) traits = mt_traits_list (campaign, character);
  const MtPointPool *pool = mt_named_find (campaign->game->pools, id);

  MT_EACH (const MtTrait, trait, traits)
    {
      g_autofree char *label = mt_text_to_id (trait->file_label);

      if (trait->id == own || (replaces && trait->gives_way))
        continue;
      if (g_str_equal (trait->id, id) || g_str_equal (label, id)
          || mt_text_list_has (trait->short_forms, id)
          || mt_text_list_has (trait->local_labels, id))
        return trait;
    }
  return pool != NULL ? pool->max : NULL;
}

static gboolean
is_renamed (const MtTrait *trait)
{
  g_autofree char *label = mt_text_to_id (trait->label);

  return trait->home != NULL && !g_str_equal (label, trait->id);
}

static gboolean
refuse_name (MtChange *change, const char *name, const MtTrait *namesake)
{
  g_autofree char *id = mt_text_to_id (name);

  if (is_renamed (namesake) && g_str_equal (namesake->id, id))
    return mt_change_fail (change, MT_ERROR_INPUT,
                           _ ("“%s” was the first name of “%s”, and still stands for it."), name,
                           namesake->label);
  return mt_change_fail (change, MT_ERROR_INPUT, _ ("“%s” already names something on the sheet."),
                         name);
}

static gboolean
refuse_as_dice (MtChange *change, const char *name)
{
  return mt_change_fail (change, MT_ERROR_INPUT,
                         _ ("In a pool, “%s” would be read as dice or a sum; choose another name."),
                         name);
}

/* The trait of one character's that a trait of the campaign's with the name @id would clash with.
 * With @merges, one that has never had another name gives way instead. */
static const MtTrait *
find_private_namesake (const MtCampaign *campaign, const char *id, gboolean merges)
{
  MT_EACH (const MtCharacter, character, campaign->characters)
    MT_EACH_IN_ARRAY (const MtTrait, trait, character->extra_traits)
      {
        g_autofree char *label = mt_text_to_id (trait->label);

        if ((g_str_equal (trait->id, id) || g_str_equal (label, id))
            && (!merges || is_renamed (trait)))
          return trait;
      }
  return NULL;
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
  const MtTrait *namesake = NULL;
  MtTrait trait;

  if (change->error != NULL || group == NULL || trait_id == NULL)
    return FALSE;
  if (!group->open)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("“%s” takes no extra traits."), group->label);
  namesake = find_namesake (campaign, owner, trait_id, NULL, replaces);
  if (namesake == NULL && owner == NULL)
    namesake = find_private_namesake (campaign, trait_id, TRUE);
  if (namesake != NULL)
    return refuse_name (change, name, namesake);
  if (traits->len >= MT_MAX_EXTRA_TRAITS)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("There can be at most %d extra traits."),
                           MT_MAX_EXTRA_TRAITS);

  trait = mt_trait_make_extra (campaign->game, trait_id, name, group->id);
  g_array_append_val (traits, trait);
  if (*trait_id == '\0' || !can_be_rolled (campaign, owner, &trait))
    return refuse_as_dice (change, name);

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

/* Where an extra trait is defined. */
typedef struct
{
  MtCharacter *owner; /* NULL if the trait is the campaign's */
  GArray *traits;
  MtTrait *trait; /* among those; NULL if the change has failed */
} Definition;

static Definition
edit_definition (MtChange *change, int id, const char *typed)
{
  MtCharacter *character = id != MT_NOBODY ? mt_change_edit (change, id) : NULL;
  const MtTrait *found = mt_change_look_up_trait (change, character, typed);

  if (change->error != NULL || found == NULL)
    return (Definition){ NULL };
  MT_EACH_IN_ARRAY (MtTrait, trait, change->campaign->extra_traits)
    if (trait == found)
      return (Definition){ NULL, change->campaign->extra_traits, trait };
  if (found->home != NULL && character != NULL)
    return (Definition){ character, character->extra_traits, (MtTrait *) found };
  mt_change_fail (change, MT_ERROR_INPUT, _ ("“%s” belongs to the game and cannot be changed."),
                  found->label);
  return (Definition){ NULL };
}

gboolean
mt_command_rename_trait (MtChange *change, int id, const char *trait_id, const char *label)
{
  const MtCampaign *campaign = change->campaign;
  const Definition at = edit_definition (change, id, trait_id);
  g_autofree char *name = mt_change_clean_name (change, label);
  g_autofree char *as_id = name != NULL ? mt_text_to_id (name) : NULL;
  const MtTrait *namesake = NULL;
  const char *before = NULL;

  if (at.trait == NULL || name == NULL)
    return FALSE;
  before = at.trait->label;
  if (g_str_equal (name, before))
    return TRUE;
  namesake = find_namesake (campaign, at.owner, as_id, at.trait->id, FALSE);
  if (namesake == NULL && at.owner == NULL)
    namesake = find_private_namesake (campaign, as_id, FALSE);
  if (namesake != NULL)
    return refuse_name (change, name, namesake);

  *at.trait = mt_trait_make_extra (campaign->game, at.trait->id, name, at.trait->home);
  if (*as_id == '\0' || !can_be_rolled (campaign, at.owner, at.trait))
    return refuse_as_dice (change, name);
  mt_trait_add_to_event (
      at.trait, campaign->game,
      mt_change_record (change, MT_EVENT_TRAIT_RENAMED, at.owner, MT_TEXT ("before", before)));
  return TRUE;
}

gboolean
mt_command_move_trait (MtChange *change, int id, const char *trait_id, gboolean up)
{
  const Definition at = edit_definition (change, id, trait_id);
  MtTrait *neighbour = NULL;
  MtTrait moved;

  if (at.trait == NULL)
    return FALSE;
  MT_EACH_IN_ARRAY (MtTrait, other, at.traits)
    if (other->group == at.trait->group
        && (up ? other < at.trait : other > at.trait && neighbour == NULL))
      neighbour = other;
  if (neighbour == NULL)
    return mt_change_fail (
        change, MT_ERROR_INPUT,
        _ ("“%s” can go no further. The game’s traits come first, then the campaign’s, then the character’s."),
        at.trait->label);

  moved = *at.trait;
  *at.trait = *neighbour;
  *neighbour = moved;
  mt_trait_add_to_event (
      &moved, change->campaign->game,
      mt_change_record (change, MT_EVENT_TRAIT_MOVED, at.owner, MT_TEXT ("name", at.trait->label)));
  return TRUE;
}
