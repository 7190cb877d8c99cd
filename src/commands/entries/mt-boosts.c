#include "commands/entries/mt-boosts.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-entry-text.h"
#include "campaign/values/mt-traits.h"
#include "commands/entries/mt-entry-changes.h"
#include "game/mt-entry-effect-syntax.h"

const MtEntryEffect *
mt_boost_get_effect (const MtEntry *boost)
{
  const GArray *effects = mt_entry_effects_get (boost->effects);

  return effects->len > 0 ? &g_array_index (effects, MtEntryEffect, 0) : NULL;
}

static gboolean
read_effect (MtChange *change, const MtCharacter *character, const MtEntryEffect *typed,
             MtEntry *boost)
{
  const MtEffectVocabulary vocabulary = { change->campaign->game, mt_sheet_look_up_trait,
                                          &(MtSheetOwner){ change->campaign, character } };
  MtEntryEffect effect;
  GError *error = NULL;

  if (typed == NULL)
    return *boost->label != '\0'
           || mt_change_fail (change, MT_ERROR_INPUT,
                              _ ("A boost that changes nothing needs a label."));
  effect = *typed;
  if (!mt_entry_effect_resolve (&effect, &vocabulary, &error))
    return mt_change_take_error (change, &error);
  boost->effects = mt_entry_effects_append (NULL, &effect);
  if (mt_entry_effects_use_rating (boost->effects))
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("A boost has no rating."));
  /* The history knows a boost without a label only by what it adds. */
  return *boost->label != '\0'
         || (*effect.amount != '\0' && *effect.topics == '\0' && !effect.against)
         || mt_change_fail (change, MT_ERROR_INPUT, _ ("A boost with this effect needs a label."));
}

gboolean
mt_command_boost (MtChange *change, int id, const MtBoostRequest *request)
{
  MtCharacter *character = mt_change_edit (change, id);
  g_autofree char *label = mt_change_clean_line (change, request->label, MT_MAX_NAME_LENGTH);
  const char *nothing = g_intern_static_string ("");
  MtEntry boost = { .label = label, .text = nothing, .effects = nothing, .on = TRUE };
  int count = 0;

  if (character == NULL || label == NULL || !mt_entry_set_length (change, &boost, request->length)
      || !read_effect (change, character, request->effect, &boost))
    return FALSE;
  MT_EACH_IN_ARRAY (const MtEntry, entry, character->entries)
    count += entry->kind == MT_ENTRY_BOOST;
  if (count >= MT_MAX_BOOSTS)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("A character can have at most %d boosts."),
                           MT_MAX_BOOSTS);
  boost.id = mt_change_take_id (change);
  return mt_entry_put (change, character, &boost, MT_ENTRY_GIVEN);
}

typedef struct
{
  const MtCampaign *campaign;
  const char *name;
} Naming;

static char *
fold_label (const char *label)
{
  g_autofree char *folded = mt_text_fold (label);
  GString *tight = g_string_new (folded);

  g_string_replace (tight, "−", "-", 0);
  g_string_replace (tight, " ", "", 0);
  return g_string_free (tight, FALSE);
}

static gboolean
is_called (const Naming *naming, const char *name)
{
  g_autofree char *folded = fold_label (name);
  g_autofree char *wanted = fold_label (naming->name);

  return g_str_equal (folded, wanted);
}

/* An effect can be named as it is shown, by its id, or in the words of the game's file. */
static gboolean
has_name (const MtEntry *entry, const MtCharacter *character, gconstpointer data)
{
  const Naming *naming = data;
  const MtEntryEffect *effect = mt_boost_get_effect (entry);
  g_autofree char *title = mt_entry_get_title (naming->campaign, character, entry);
  const char *subjects[] = { MT_ALL_ROLLS, "All rolls" };
  gboolean found = is_called (naming, title);

  if (entry->kind != MT_ENTRY_BOOST)
    return FALSE;
  if (*entry->label != '\0' || effect == NULL)
    return found;
  if (mt_entry_effect_changes_trait (effect))
    {
      const MtTrait *trait = mt_traits_find (naming->campaign, character, effect->subject);

      subjects[0] = effect->subject;
      subjects[1] = trait != NULL ? trait->file_label : effect->subject;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (subjects); i++)
    {
      g_autofree char *name =
          mt_entry_effect_format (naming->campaign->game, subjects[i], effect, effect->amount);

      found |= is_called (naming, name);
    }
  return found;
}

gboolean
mt_command_remove_boosts_named (MtChange *change, int id, const char *label)
{
  MtCharacter *character = mt_change_edit (change, id);

  return character != NULL
         && (mt_entries_remove (change, character, MT_ENTRY_REMOVED, has_name,
                                &(Naming){ change->campaign, label })
             || mt_change_fail (change, MT_ERROR_INPUT, _ ("%s has no boost “%s”."),
                                character->name, label));
}
