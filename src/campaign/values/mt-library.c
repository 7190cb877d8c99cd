#include "campaign/values/mt-library.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "base/mt-spelling.h"
#include "base/mt-text.h"
#include "campaign/values/mt-traits.h"

gboolean
mt_entry_definition_is_own (const MtEntryDefinition *definition)
{
  return definition->file_label == NULL;
}

static const MtEntryDefinition *
find_own (const MtCampaign *campaign, const char *typed)
{
  g_autofree char *key = mt_text_to_key (typed);

  MT_EACH_IN_ARRAY (const MtEntryDefinition, definition, campaign->library)
    if (g_str_equal (definition->id, key))
      return definition;
  return NULL;
}

static const MtEntryDefinition *
find_replacement (const MtCampaign *campaign, const MtEntryDefinition *shipped)
{
  const MtEntryDefinition *own = find_own (campaign, shipped->file_label);

  return own != NULL ? own : find_own (campaign, shipped->label);
}

const MtEntryDefinition *
mt_library_find (const MtCampaign *campaign, const char *typed)
{
  const MtEntryDefinition *own = find_own (campaign, typed);
  const MtEntryDefinition *shipped = mt_named_look_up (campaign->game->library, typed, "", NULL);

  if (own == NULL && shipped != NULL)
    own = find_replacement (campaign, shipped);
  return own != NULL ? own : shipped;
}

static int
compare_labels (gconstpointer one, gconstpointer other)
{
  return g_utf8_collate ((*(const MtEntryDefinition *const *) one)->label,
                         (*(const MtEntryDefinition *const *) other)->label);
}

GPtrArray *
mt_library_list (const MtCampaign *campaign)
{
  GPtrArray *list = g_ptr_array_new ();

  MT_EACH_IN_ARRAY (MtEntryDefinition, definition, campaign->library)
    g_ptr_array_add (list, definition);
  MT_EACH (MtEntryDefinition, definition, campaign->game->library)
    if (find_replacement (campaign, definition) == NULL)
      g_ptr_array_add (list, definition);
  g_ptr_array_sort (list, compare_labels);
  return list;
}

GPtrArray *
mt_library_search (const MtCampaign *campaign, const char *typed)
{
  g_autoptr (GPtrArray) all = mt_library_list (campaign);
  g_autofree char *wanted = mt_text_to_key (typed);
  const MtEntryDefinition *exact = mt_library_find (campaign, typed);
  GPtrArray *found = g_ptr_array_new ();
  int starting = 0;

  if (exact != NULL)
    g_ptr_array_insert (found, starting++, (gpointer) exact);
  MT_EACH (MtEntryDefinition, definition, all)
    {
      g_autofree char *key = mt_text_to_key (definition->label);

      if (definition == exact)
        continue;
      if (g_str_has_prefix (key, wanted))
        g_ptr_array_insert (found, starting++, definition);
      else if (g_str_match_string (typed, definition->label, TRUE))
        g_ptr_array_add (found, definition);
    }
  return found;
}

const MtEntryDefinition *
mt_library_look_up (const MtCampaign *campaign, const char *typed, GError **error)
{
  g_autofree char *name = mt_text_clean_name (typed, error);
  const MtEntryDefinition *found = name != NULL ? mt_library_find (campaign, name) : NULL;
  g_autoptr (GPtrArray) all = NULL;
  g_autoptr (GPtrArray) labels = NULL;
  const char *nearest = NULL;

  if (found != NULL || name == NULL)
    return found;
  all = mt_library_list (campaign);
  labels = g_ptr_array_new ();
  MT_EACH (const MtEntryDefinition, definition, all)
    g_ptr_array_add (labels, (gpointer) definition->label);
  nearest = mt_spelling_find_nearest (name, labels);
  if (nearest != NULL)
    g_set_error (error, MT_ERROR, MT_ERROR_INPUT, _ ("The library has no “%s”. Did you mean “%s”?"),
                 name, nearest);
  else
    g_set_error (error, MT_ERROR, MT_ERROR_INPUT, _ ("The library has no “%s”."), name);
  return NULL;
}

MtEntryDefinition
mt_entry_get_definition (const MtCampaign *campaign, const MtCharacter *character,
                         const MtEntry *entry)
{
  const MtSavedRoll *roll = mt_character_find_gear_roll (character, entry->id);
  const MtEntryDefinition *source =
      entry->source != NULL ? mt_library_find (campaign, entry->source) : NULL;
  const int most = source != NULL && source->max_rating > 0 ? source->max_rating : MT_MAX_RATING;

  return (MtEntryDefinition){
    .id = entry->source,
    .label = mt_entry_get_label (entry, campaign->game),
    .kind = entry->kind,
    .text = entry->text,
    .effects = entry->effects,
    .max_rating = entry->rating > 0 ? MAX (most, entry->rating) : 0,
    .pool = roll != NULL ? roll->roll_template.pool : "",
    .options = roll != NULL ? roll->roll_template.options : "",
    .damage = roll != NULL ? roll->damage : "",
    .wound = roll != NULL ? roll->wound : NULL,
  };
}

gboolean
mt_entry_definition_check_effects (const MtCampaign *campaign, const MtEntryDefinition *definition,
                                   GError **error)
{
  g_autoptr (MtCharacter) anyone = mt_character_new (MT_NOBODY, "");
  const MtEntry entry = { .label = (char *) definition->label,
                          .effects = definition->effects,
                          .on = TRUE };

  mt_records_insert (&mt_entry_record_type, anyone->entries, 0, &entry);
  return mt_traits_check_effects (campaign, anyone, error);
}

gboolean
mt_library_check_game (MtGame *game, GError **error)
{
  g_autoptr (MtCampaign) campaign = mt_campaign_new (0, "", game);

  MT_EACH (const MtEntryDefinition, definition, game->library)
    if (!mt_entry_definition_check_effects (campaign, definition, error))
      {
        g_prefix_error (error, "library.%s.effects: ", definition->id);
        return FALSE;
      }
  return TRUE;
}
