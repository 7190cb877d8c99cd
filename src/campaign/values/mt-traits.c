#include "campaign/values/mt-traits.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "base/mt-text.h"

static const MtTrait *
find_in (const GArray *traits, const char *id)
{
  MT_EACH_IN_ARRAY (const MtTrait, trait, traits)
    if (trait->group != NULL && g_str_equal (trait->id, id))
      return trait;
  return NULL;
}

static const MtTrait *
find_extra (const MtCampaign *campaign, const MtCharacter *character, const char *id)
{
  const MtTrait *trait = find_in (campaign->extra_traits, id);

  return trait == NULL && character != NULL ? find_in (character->extra_traits, id) : trait;
}

const MtTrait *
mt_traits_find (const MtCampaign *campaign, const MtCharacter *character, const char *id)
{
  const MtTrait *trait = NULL;
  const MtTrait *extra = NULL;

  if (id == NULL)
    return NULL;

  trait = g_hash_table_lookup (campaign->game->traits_by_id, id);

  if (trait == NULL || trait->gives_way)
    extra = find_extra (campaign, character, id);
  return extra != NULL ? extra : trait;
}

/* Whether an extra trait has the id or the label of the game's @trait, and takes its place. */
static gboolean
is_replaced (const MtCampaign *campaign, const MtCharacter *character, const MtTrait *trait)
{
  g_autofree char *label = trait->gives_way ? mt_text_to_id (trait->file_label) : NULL;

  return trait->gives_way
         && (find_extra (campaign, character, trait->id) != NULL
             || find_extra (campaign, character, label) != NULL);
}

/* An extra trait is kept but hidden while the game has no group for it, or defines the same
 * trait. */
static void
add_extras (GPtrArray *traits, const MtGame *game, const GArray *extras)
{
  MT_EACH_IN_ARRAY (MtTrait, trait, extras)
    {
      const MtTrait *namesake = g_hash_table_lookup (game->traits_by_id, trait->id);

      if (trait->group != NULL && (namesake == NULL || namesake->gives_way))
        g_ptr_array_add (traits, trait);
    }
}

GPtrArray *
mt_traits_list (const MtCampaign *campaign, const MtCharacter *character)
{
  GPtrArray *traits = g_ptr_array_sized_new (campaign->game->traits->len);

  MT_EACH (MtTrait, trait, campaign->game->traits)
    if (!is_replaced (campaign, character, trait))
      g_ptr_array_add (traits, trait);
  add_extras (traits, campaign->game, campaign->extra_traits);
  if (character != NULL)
    add_extras (traits, campaign->game, character->extra_traits);
  return traits;
}

gboolean
mt_traits_have_group (const GPtrArray *traits, const MtTraitGroup *group)
{
  MT_EACH (const MtTrait, trait, traits)
    if (trait->group == group)
      return TRUE;
  return FALSE;
}

static gboolean
is_pool_maximum (const MtGame *game, const MtTrait *trait)
{
  MT_EACH (const MtPointPool, pool, game->pools)
    if (pool->max == trait)
      return TRUE;
  return FALSE;
}

gboolean
mt_trait_has_local_start (const MtTrait *trait, const char *id)
{
  for (const char *const *label = trait->local_labels; label != NULL && *label != NULL; label++)
    if (g_str_has_prefix (*label, id))
      return TRUE;
  return FALSE;
}

/* How well a typed word names a trait. The game file's own words rank above their translations, so
 * that they mean the same in every language. The exception is a whole translated label, which a
 * click on the sheet types: it ranks above the start of another trait's name. */
typedef enum
{
  MATCH_NONE,
  MATCH_LATER_START, /* of a trait that a later release added, which must not cloud older ones */
  MATCH_LOCAL_START,
  MATCH_LOCAL_SHORT_FORM,
  MATCH_START,
  MATCH_LOCAL_LABEL,
  MATCH_WHOLE,
} Match;

static Match
match (const MtGame *game, const MtTrait *trait, const char *wanted)
{
  g_autofree char *label = mt_text_to_id (trait->file_label);

  if (g_str_equal (label, wanted) || mt_text_list_has (trait->short_forms, wanted))
    return MATCH_WHOLE;
  if (mt_text_list_has (trait->local_labels, wanted))
    return MATCH_LOCAL_LABEL;
  /* The start of a pool's name could as well mean its points, so it names nothing. */
  if (*wanted == '\0' || is_pool_maximum (game, trait))
    return MATCH_NONE;
  if (g_str_has_prefix (trait->id, wanted)
      || (trait->group != NULL && g_str_has_prefix (label, wanted)))
    return trait->gives_way ? MATCH_LATER_START : MATCH_START;
  if (mt_text_list_has (trait->local_short_forms, wanted))
    return MATCH_LOCAL_SHORT_FORM;
  if (!mt_trait_has_local_start (trait, wanted))
    return MATCH_NONE;
  return trait->gives_way ? MATCH_LATER_START : MATCH_LOCAL_START;
}

const MtTrait *
mt_traits_look_up (const MtCampaign *campaign, const MtCharacter *character, const char *typed,
                   GError **error)
{
  g_autofree char *wanted = mt_text_to_id (typed);
  g_autofree char *shown = g_strstrip (g_utf8_make_valid (typed, -1));
  g_autoptr (GPtrArray) traits = NULL;
  g_autoptr (GString) candidates = NULL;
  const MtTrait *found = mt_traits_find (campaign, character, wanted);
  const MtPointPool *pool = mt_named_find (campaign->game->pools, wanted);
  Match best = MATCH_NONE;
  int matches = 0;

  if (found != NULL)
    return found;
  if (pool != NULL)
    return pool->max;

  traits = mt_traits_list (campaign, character);
  candidates = g_string_new (NULL);
  MT_EACH (const MtTrait, trait, traits)
    {
      const Match quality = match (campaign->game, trait, wanted);

      if (quality == MATCH_WHOLE)
        return trait;
      if (quality == MATCH_NONE)
        continue;

      mt_text_append_item (candidates, ", ", trait->label);
      if (quality > best)
        {
          best = quality;
          found = trait;
          matches = 0;
        }
      matches += quality == best;
    }

  if (matches == 1)
    return found;
  MT_EACH (const MtPointPool, named, campaign->game->pools)
    {
      g_autofree char *label = mt_text_to_id (named->label);

      if (best < MATCH_START && g_str_equal (label, wanted))
        return named->max;
    }

  if (matches == 0)
    g_set_error (error, MT_ERROR, MT_ERROR_INPUT, _ ("There is no trait “%s”."), shown);
  else
    g_set_error (error, MT_ERROR, MT_ERROR_INPUT, _ ("“%s” could be any of: %s."), shown,
                 candidates->str);
  return NULL;
}

const MtTrait *
mt_sheet_look_up_trait (const char *typed, gconstpointer owner, GError **error)
{
  const MtSheetOwner *sheet = owner;

  return mt_traits_look_up (sheet->campaign, sheet->character, typed, error);
}

/* The group @home, or else the game's last that takes extra traits, which tends to be the least
 * special. */
static const MtTraitGroup *
find_group (const MtGame *game, const char *home)
{
  const MtTraitGroup *found = NULL;

  MT_EACH (const MtTraitGroup, group, game->groups)
    {
      if (g_str_equal (group->id, home))
        return group;
      if (group->open && (found == NULL || !mt_trait_group_is_own (group, game)))
        found = group;
    }
  return found;
}

MtTrait
mt_trait_make_extra (const MtGame *game, const char *id, const char *label, const char *home)
{
  const MtTraitGroup *group = find_group (game, home);

  return (MtTrait){ .id = g_intern_string (id),
                    .label = g_intern_string (label),
                    .file_label = g_intern_string (label),
                    .group = group,
                    .home = g_intern_string (home),
                    .fallback = group != NULL ? group->fallback : 0,
                    .ceiling = group != NULL ? group->ceiling : MT_MAX_TRAIT_VALUE };
}

void
mt_trait_add_to_event (const MtTrait *trait, const MtGame *game, MtEvent *event)
{
  mt_event_add (event, MT_TEXT ("trait", trait->id));
  if (trait->home != NULL || !g_hash_table_contains (game->traits_by_id, trait->id))
    mt_event_add (event, MT_TEXT ("trait-label", trait->label));
}
