#include "campaign/values/mt-entry-text.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-dice-pool.h"
#include "campaign/values/mt-traits.h"

static const char *
get_trait_label (const MtCampaign *campaign, const MtCharacter *character, const char *id)
{
  const MtTrait *trait = mt_traits_find (campaign, character, id);

  return trait != NULL ? trait->label : id;
}

const char *
mt_topic_get_label (const MtCampaign *campaign, const MtCharacter *character, const char *topic)
{
  const MtGame *game = campaign->game;
  const GPtrArray *const lists[] = { game->dice.options, game->groups, game->standard_rolls };
  const MtOptionSet *set =
      g_str_has_prefix (topic, MT_TOPIC_WITHOUT)
          ? mt_named_find (game->dice.option_sets, topic + strlen (MT_TOPIC_WITHOUT))
          : NULL;

  if (mt_traits_find (campaign, character, topic) != NULL)
    return get_trait_label (campaign, character, topic);
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    if (mt_named_find (lists[i], topic) != NULL)
      return mt_named_get_label (lists[i], topic);
  return set != NULL ? set->none : g_intern_string (topic);
}

static const char *
get_name_label (const char *id, gconstpointer data, GError **error)
{
  const MtSheetOwner *sheet = data;

  return g_str_equal (id, MT_NAME_RATING) ? _ ("Rating")
                                          : get_trait_label (sheet->campaign, sheet->character, id);
}

/* @count, followed by the dice that the effect adds, if any. */
static char *
append_dice (const MtGame *game, const MtEntryEffect *effect, const char *count)
{
  const MtDieKind *kind = mt_named_find (game->dice.kinds, effect->subject);

  if (effect->kind != MT_ENTRY_EFFECT_ROLLS || mt_text_is_empty (effect->subject))
    return g_strdup (count);
  if (kind != NULL || mt_entry_effect_get_sides (effect) == 0)
    return g_strconcat (count, " ", kind != NULL ? kind->label : effect->subject, NULL);
  /* Translators: how many dice, and their sides, as in “2d6”. */
  return g_strdup_printf (_ ("%sd%d"), count, mt_entry_effect_get_sides (effect));
}

char *
mt_entry_effect_format_amount (const MtCampaign *campaign, const MtCharacter *character,
                               const MtEntryEffect *effect)
{
  g_autofree char *count = mt_formula_replace_names (effect->amount, get_name_label,
                                                     &(MtSheetOwner){ campaign, character });

  return append_dice (campaign->game, effect, count);
}

char *
mt_entry_effect_format (const MtGame *game, const char *subject, const MtEntryEffect *effect,
                        const char *amount)
{
  g_autofree char *with_dice = append_dice (game, effect, amount);
  GString *text = g_string_new (with_dice);

  if (effect->kind == MT_ENTRY_EFFECT_SET)
    g_string_prepend (text, "= ");
  else if (*amount != '-')
    g_string_prepend_c (text, '+');
  else
    g_string_replace (text, "-", "−", 1);
  g_string_replace (text, " - ", " − ", 0);
  g_string_replace (text, "*", "×", 0);
  g_string_prepend_c (text, ' ');
  g_string_prepend (text, subject != NULL ? subject : _ ("All rolls"));
  return g_string_free (text, FALSE);
}

static char *
describe_change (const MtCampaign *campaign, const MtCharacter *character, const MtEntry *entry,
                 const MtEntryEffect *effect)
{
  const MtGame *game = campaign->game;
  g_autofree char *amount = NULL;
  const char *subject = NULL;

  if (effect->kind == MT_ENTRY_EFFECT_OPTION || effect->kind == MT_ENTRY_EFFECT_FAIL)
    {
      subject = effect->kind == MT_ENTRY_EFFECT_FAIL
                    ? _ ("Fails")
                    : mt_named_get_label (game->dice.options, effect->subject);
      /* Translators: %s is what happens to rolls against a character, such as “Advantage”. */
      return effect->against ? g_strdup_printf (_ ("Rolls against: %s"), subject)
                             : g_strdup (subject);
    }
  amount = character != NULL && entry != NULL
               ? g_strdup_printf ("%d", mt_entry_get_amount (campaign, character, entry, effect))
               : mt_formula_replace_names (effect->amount, get_name_label,
                                           &(MtSheetOwner){ campaign, character });
  if (mt_entry_effect_changes_trait (effect))
    subject = get_trait_label (campaign, character, effect->subject);
  else if (effect->against)
    /* Translators: rolls against a character; a number follows. */
    subject = _ ("Rolls against");
  else if (*effect->topics != '\0')
    subject = _ ("Rolls");
  return mt_entry_effect_format (game, subject, effect, amount);
}

char *
mt_entry_effect_describe (const MtCampaign *campaign, const MtCharacter *character,
                          const MtEntry *entry, const MtEntryEffect *effect)
{
  g_autofree char *change = describe_change (campaign, character, entry, effect);
  g_auto (GStrv) topics = g_strsplit (effect->topics, ",", -1);
  g_autoptr (GString) labels = g_string_new (NULL);

  for (char **topic = topics; *topic != NULL; topic++)
    mt_text_append_item (labels, ", ", mt_topic_get_label (campaign, character, *topic));
  return labels->len > 0 ? g_strdup_printf (_ ("%s (%s)"), change, labels->str)
                         : g_steal_pointer (&change);
}

char *
mt_entry_effects_describe (const MtCampaign *campaign, const MtCharacter *character,
                           const MtEntry *entry, const char *effects)
{
  const GArray *list = mt_entry_effects_get (effects);
  GString *text = g_string_new (NULL);

  MT_EACH_IN_ARRAY (const MtEntryEffect, effect, list)
    {
      g_autofree char *item = mt_entry_effect_describe (campaign, character, entry, effect);

      mt_text_append_item (text, " · ", item);
    }
  return g_string_free (text, FALSE);
}

char *
mt_entry_get_title (const MtCampaign *campaign, const MtCharacter *character, const MtEntry *entry)
{
  const char *label = mt_entry_get_label (entry, campaign->game);

  if (*label == '\0')
    return mt_entry_effects_describe (campaign, character, entry, entry->effects);
  return entry->rating > 0 ? g_strdup_printf ("%s %d", label, entry->rating) : g_strdup (label);
}

char *
mt_entry_describe_length (const MtUnit *unit, int left)
{
  g_autofree char *number = g_strdup_printf ("%d", left);

  if (unit == NULL)
    return g_strdup (_ ("Until removed"));
  if (unit->left == NULL)
    return g_strdup (unit->until);
  return mt_text_fill (mt_counted_get (unit->left, left), "n", number, NULL);
}

char *
mt_entry_describe_details (const MtCampaign *campaign, const MtCharacter *character,
                           const MtEntry *entry)
{
  const MtUnit *unit = mt_named_find (campaign->game->units, entry->unit);
  g_autofree char *effects = mt_entry_effects_describe (campaign, character, entry, entry->effects);
  g_autofree char *length = mt_entry_describe_length (unit, entry->left);
  GString *text = g_string_new (*entry->label != '\0' ? effects : NULL);

  if (unit != NULL || entry->kind == MT_ENTRY_BOOST)
    mt_text_append_item (text, " · ", length);
  if (!entry->on)
    mt_text_append_item (text, " · ", _ ("Off"));
  return g_string_free (text, FALSE);
}

char *
mt_entry_describe (const MtCampaign *campaign, const MtCharacter *character, const MtEntry *entry)
{
  g_autofree char *title = mt_entry_get_title (campaign, character, entry);
  g_autofree char *details = mt_entry_describe_details (campaign, character, entry);

  return g_strjoin (" · ", title, *details != '\0' ? details : NULL, NULL);
}

char *
mt_entry_definition_describe (const MtCampaign *campaign, const MtEntryDefinition *definition)
{
  g_autoptr (MtCharacter) anyone = mt_character_new (MT_NOBODY, "");
  g_autofree char *pool = mt_dice_pool_reformat (campaign, anyone, definition->pool);
  g_autofree char *effects = mt_entry_effects_describe (campaign, NULL, NULL, definition->effects);
  g_autofree char *damage = mt_dice_pool_reformat (campaign, anyone, definition->damage);
  GString *text = g_string_new (pool);

  if (*damage != '\0')
    /* Translators: after a weapon's pool. */
    g_string_append_printf (text, _ (", damage %s"), damage);
  if (*effects != '\0')
    mt_text_append_item (text, " · ", effects);
  return g_string_free (text, FALSE);
}

char *
mt_entry_definition_summarize (const MtCampaign *campaign, const MtEntryDefinition *definition)
{
  g_autofree char *details = mt_entry_definition_describe (campaign, definition);
  GString *text = g_string_new (mt_entry_kind_get_label (definition->kind));

  if (*details != '\0')
    mt_text_append_item (text, " · ", details);
  return g_string_free (text, FALSE);
}
