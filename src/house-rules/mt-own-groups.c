#include "house-rules/mt-own-groups.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-traits.h"
#include "house-rules/mt-house-rules.h"

/* One section for all of them, so that they stand side by side. */
#define SECTION "own-groups"

#define MAX_OWN_GROUPS 20

static void
put_text (MtRulePatch *patch, const char *id, const char *key, const char *text)
{
  g_autofree char *path = g_strconcat ("groups.", id, ".", key, NULL);

  mt_rule_patch_put_text (patch, path, text);
}

/* @label, cleaned, if no group but @own goes by it. NULL fails the change. */
static char *
read_label (MtChange *change, const char *label, const MtTraitGroup *own)
{
  g_autofree char *name = mt_change_clean_name (change, label);
  g_autofree char *key = name != NULL ? mt_text_to_key (name) : NULL;

  if (name == NULL)
    return NULL;
  MT_EACH (const MtTraitGroup, group, change->campaign->game->groups)
    {
      g_autofree char *shown = mt_text_to_key (group->label);
      g_autofree char *written = mt_text_to_key (group->file_label);

      if (group != own && (g_str_equal (key, shown) || g_str_equal (key, written)))
        {
          mt_change_fail (change, MT_ERROR_INPUT, _ ("“%s” already names something on the sheet."),
                          name);
          return NULL;
        }
    }
  return g_steal_pointer (&name);
}

static char *
make_id (const MtGame *game, const char *label)
{
  g_autofree char *words = mt_text_to_id (label);
  const char *stem = *words != '\0' && strlen (words) < MT_MAX_NAME_LENGTH / 2 ? words : "group";
  char *id = g_strdup (stem);

  for (int number = 2; mt_named_find (game->groups, id) != NULL
                       || mt_named_find (mt_game_get_book (game)->groups, id) != NULL;
       number++)
    {
      g_free (id);
      id = g_strdup_printf ("%s-%d", stem, number);
    }
  return id;
}

gboolean
mt_command_add_group (MtChange *change, MtGameCatalog *catalog, const char *label)
{
  const MtGame *game = change->campaign->game;
  g_autofree char *name = read_label (change, label, NULL);
  g_autofree char *id = name != NULL ? make_id (game, name) : NULL;
  g_autofree char *path = g_strconcat ("groups.", id, NULL);
  g_autoptr (MtRulePatch) patch = mt_rule_patch_new (game);
  int count = 0;

  if (name == NULL)
    return FALSE;
  MT_EACH (const MtTraitGroup, group, game->groups)
    count += mt_trait_group_is_own (group, game);
  if (count >= MAX_OWN_GROUPS)
    return mt_change_fail (change, MT_ERROR_INPUT,
                           _ ("A campaign can have at most %d groups of its own."), MAX_OWN_GROUPS);

  mt_rule_patch_put (patch, path, "{\"open\":true,\"section\":\"" SECTION "\"}");
  put_text (patch, id, "label", name);
  mt_change_record (change, MT_EVENT_GROUP_ADDED, NULL, MT_TEXT ("name", name));
  return mt_command_adopt_rules (change, catalog, patch);
}

/* NULL fails the change. */
static const MtTraitGroup *
look_up_own (MtChange *change, const char *typed)
{
  const MtGame *game = change->campaign->game;
  const MtTraitGroup *group = mt_change_look_up (
      change, game->groups, typed, _ ("This game has no group “{typed}”. It has: {known}."));

  if (group == NULL || mt_trait_group_is_own (group, game))
    return group;
  mt_change_fail (change, MT_ERROR_INPUT, _ ("“%s” belongs to the game and cannot be changed."),
                  group->label);
  return NULL;
}

gboolean
mt_command_rename_group (MtChange *change, MtGameCatalog *catalog, const char *group,
                         const char *label)
{
  const MtTraitGroup *own = look_up_own (change, group);
  g_autofree char *name = own != NULL ? read_label (change, label, own) : NULL;
  g_autoptr (MtRulePatch) patch = mt_rule_patch_new (change->campaign->game);

  if (name == NULL)
    return FALSE;
  if (g_str_equal (name, own->label))
    return TRUE;

  put_text (patch, own->id, "label", name);
  mt_change_record (change, MT_EVENT_GROUP_RENAMED, NULL, MT_TEXT ("before", own->label),
                    MT_TEXT ("after", name));
  return mt_command_adopt_rules (change, catalog, patch);
}

static gboolean
holds_any (const GArray *traits, const MtTraitGroup *group)
{
  MT_EACH_IN_ARRAY (const MtTrait, trait, traits)
    if (trait->group == group)
      return TRUE;
  return FALSE;
}

gboolean
mt_command_remove_group (MtChange *change, MtGameCatalog *catalog, const char *group)
{
  const MtCampaign *campaign = change->campaign;
  const MtTraitGroup *own = look_up_own (change, group);
  g_autofree char *path = own != NULL ? g_strconcat ("groups.", own->id, NULL) : NULL;
  g_autoptr (MtRulePatch) patch = mt_rule_patch_new (campaign->game);
  gboolean has_traits = holds_any (campaign->extra_traits, own);
  const MtTraitGroup *heir = NULL;

  if (own == NULL)
    return FALSE;
  MT_EACH (const MtTrait, trait, campaign->game->traits)
    if (trait->group == own)
      return mt_change_fail (change, MT_ERROR_INPUT,
                             _ ("A house rule needs “%s”, so its group must stay."), trait->label);
  MT_EACH (const MtCharacter, character, campaign->characters)
    has_traits |= holds_any (character->extra_traits, own);

  mt_rule_patch_put (patch, path, NULL);
  if (!mt_command_adopt_rules (change, catalog, patch))
    return FALSE;
  heir = mt_trait_make_extra (campaign->game, "", "", own->id).group;
  if (has_traits && heir != NULL)
    mt_change_record (change, MT_EVENT_GROUP_MERGED, NULL, MT_TEXT ("before", own->label),
                      MT_TEXT ("after", heir->label));
  else
    mt_change_record (change, MT_EVENT_GROUP_REMOVED, NULL, MT_TEXT ("name", own->label));
  return TRUE;
}
