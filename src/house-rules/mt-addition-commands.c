#include "house-rules/mt-addition-commands.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-traits.h"
#include "house-rules/mt-house-rules.h"

#define MAX_OF_A_KIND 20

static const struct
{
  const char *section; /* of a game file */
  const char *json;
  const char *complaint;
  MtEventKind added;
  MtEventKind renamed;
  MtEventKind removed;
} kinds[] = {
  /* All own groups share a section, so that they stand side by side. */
  [MT_ADDITION_GROUP] = { "groups", "{\"open\":true,\"section\":\"own-groups\"}",
                          N_ ("This game has no group “{typed}”. It has: {known}."),
                          MT_EVENT_GROUP_ADDED, MT_EVENT_GROUP_RENAMED, MT_EVENT_GROUP_REMOVED },
  [MT_ADDITION_DETAIL] = { "details", "{}",
                           N_ ("This game has no detail “{typed}”. It has: {known}."),
                           MT_EVENT_DETAIL_ADDED, MT_EVENT_DETAIL_RENAMED,
                           MT_EVENT_DETAIL_REMOVED },
};

static const GPtrArray *
get_list (MtAdditionKind kind, const MtGame *game)
{
  return kind == MT_ADDITION_GROUP ? game->groups : game->details;
}

gboolean
mt_addition_is_own (MtAdditionKind kind, const MtGame *game, gconstpointer named)
{
  if (kind == MT_ADDITION_GROUP)
    return mt_trait_group_is_own (named, game);
  return mt_named_find (mt_game_get_book (game)->details, ((const MtNamed *) named)->id) == NULL;
}

static gboolean
is_called (const char *label, const char *name)
{
  g_autofree char *key = mt_text_to_key (label);
  g_autofree char *other = mt_text_to_key (name);

  return g_str_equal (key, other);
}

static gboolean
has_namesake (const GPtrArray *list, const char *name, const MtNamed *own)
{
  MT_EACH (const MtNamed, named, list)
    if (named != own && (is_called (named->label, name) || is_called (named->file_label, name)))
      return TRUE;
  return FALSE;
}

/* A detail is a column of the exported spreadsheet, beside these. */
static gboolean
is_other_column (const MtCampaign *campaign, const char *name)
{
  const char *const fixed[] = { N_ ("Name"), N_ ("NPC"), N_ ("Concept"), N_ ("Notes"),
                                MT_DETAIL_SOURCE };
  g_autoptr (GPtrArray) traits = mt_traits_list (campaign, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (fixed); i++)
    if (is_called (fixed[i], name) || is_called (_ (fixed[i]), name))
      return TRUE;
  return has_namesake (traits, name, NULL) || has_namesake (campaign->game->pools, name, NULL);
}

/* @label, cleaned, if nothing but @own goes by it. NULL fails the change. */
static char *
read_label (MtChange *change, MtAdditionKind kind, const char *label, const MtNamed *own)
{
  g_autofree char *name = mt_change_clean_name (change, label);

  if (name == NULL
      || !(has_namesake (get_list (kind, change->campaign->game), name, own)
           || (kind == MT_ADDITION_DETAIL && is_other_column (change->campaign, name))))
    return g_steal_pointer (&name);
  mt_change_fail (change, MT_ERROR_INPUT, _ ("“%s” already names something on the sheet."), name);
  return NULL;
}

static const char *
make_id (MtAdditionKind kind, const MtGame *game, const char *label)
{
  g_autofree char *words = mt_text_to_id (label);
  const char *stem = *words != '\0' && strlen (words) < MT_MAX_NAME_LENGTH / 2 ? words : "own";
  g_autoptr (GString) id = g_string_new (stem);

  for (int number = 2; mt_named_find (get_list (kind, game), id->str) != NULL
                       || mt_named_find (get_list (kind, mt_game_get_book (game)), id->str) != NULL;
       number++)
    g_string_printf (id, "%s-%d", stem, number);
  return g_intern_string (id->str);
}

static void
put_definition (MtRulePatch *patch, MtAdditionKind kind, const char *id, const char *json)
{
  g_autofree char *path = g_strconcat (kinds[kind].section, ".", id, NULL);

  mt_rule_patch_put (patch, path, json);
}

static void
put_label (MtRulePatch *patch, MtAdditionKind kind, const char *id, const char *label)
{
  g_autofree char *path = g_strconcat (kinds[kind].section, ".", id, ".label", NULL);

  mt_rule_patch_put_text (patch, path, label);
}

const char *
mt_command_make_addition (MtChange *change, MtGameCatalog *catalog, MtAdditionKind kind,
                          const char *label)
{
  const MtGame *game = change->campaign->game;
  const GPtrArray *list = get_list (kind, game);
  g_autofree char *name = read_label (change, kind, label, NULL);
  g_autoptr (MtRulePatch) patch = mt_rule_patch_new (game);
  const char *id = NULL;
  int count = 0;

  MT_EACH (const MtNamed, named, list)
    count += mt_addition_is_own (kind, game, named);
  if (count >= MAX_OF_A_KIND)
    mt_change_fail (change, MT_ERROR_INPUT, _ ("A sheet holds at most %d of these."),
                    MAX_OF_A_KIND);
  if (name == NULL || count >= MAX_OF_A_KIND)
    return NULL;

  id = make_id (kind, game, name);
  put_definition (patch, kind, id, kinds[kind].json);
  put_label (patch, kind, id, name);
  mt_change_record (change, kinds[kind].added, NULL, MT_TEXT ("name", name));
  return mt_command_adopt_rules (change, catalog, patch) ? id : NULL;
}

/* NULL fails the change. */
static const MtNamed *
look_up_own (MtChange *change, MtAdditionKind kind, const char *typed)
{
  const MtGame *game = change->campaign->game;
  const MtNamed *named =
      mt_change_look_up (change, get_list (kind, game), typed, _ (kinds[kind].complaint));

  if (named == NULL || mt_addition_is_own (kind, game, named))
    return named;
  mt_change_fail (change, MT_ERROR_INPUT, _ ("“%s” belongs to the game and cannot be changed."),
                  named->label);
  return NULL;
}

gboolean
mt_command_rename_addition (MtChange *change, MtGameCatalog *catalog, MtAdditionKind kind,
                            const char *typed, const char *label)
{
  const MtNamed *own = look_up_own (change, kind, typed);
  g_autofree char *name = own != NULL ? read_label (change, kind, label, own) : NULL;
  g_autoptr (MtRulePatch) patch = mt_rule_patch_new (change->campaign->game);

  if (name == NULL)
    return FALSE;
  if (g_str_equal (name, own->label))
    return TRUE;

  put_label (patch, kind, own->id, name);
  mt_change_record (change, kinds[kind].renamed, NULL, MT_TEXT ("before", own->label),
                    MT_TEXT ("after", name));
  return mt_command_adopt_rules (change, catalog, patch);
}

static gboolean
holds_any (const GArray *traits, gconstpointer group)
{
  MT_EACH_IN_ARRAY (const MtTrait, trait, traits)
    if (trait->group == group)
      return TRUE;
  return FALSE;
}

gboolean
mt_command_remove_addition (MtChange *change, MtGameCatalog *catalog, MtAdditionKind kind,
                            const char *typed)
{
  const MtCampaign *campaign = change->campaign;
  const MtNamed *own = look_up_own (change, kind, typed);
  g_autoptr (MtRulePatch) patch = mt_rule_patch_new (campaign->game);
  gboolean has_traits = holds_any (campaign->extra_traits, own);
  const MtTraitGroup *heir = NULL;

  if (own == NULL)
    return FALSE;
  MT_EACH (const MtTrait, trait, campaign->game->traits)
    if ((gconstpointer) trait->group == own)
      return mt_change_fail (change, MT_ERROR_INPUT,
                             _ ("A house rule needs “%s”, so its group must stay."), trait->label);
  MT_EACH (const MtCharacter, character, campaign->characters)
    has_traits |= holds_any (character->extra_traits, own);

  put_definition (patch, kind, own->id, NULL);
  if (!mt_command_adopt_rules (change, catalog, patch))
    return FALSE;

  heir = mt_trait_make_extra (campaign->game, "", "", own->id).group;
  if (has_traits && heir != NULL)
    mt_change_record (change, MT_EVENT_GROUP_MERGED, NULL, MT_TEXT ("before", own->label),
                      MT_TEXT ("after", heir->label));
  else
    mt_change_record (change, kinds[kind].removed, NULL, MT_TEXT ("name", own->label));
  return TRUE;
}
