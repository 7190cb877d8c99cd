/* Words how a derived value comes about. */

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-traits.h"

typedef struct
{
  const MtCampaign *campaign;
  const MtCharacter *character;
  MtWorkingPartFunc format_part; /* may be NULL */
  gconstpointer data;
} Working;

static int
get_working_input (const char *name, gconstpointer data)
{
  const Working *working = data;

  return mt_traits_get_value (working->campaign, working->character, name);
}

static char *
format_working_part (const Working *working, const char *text, gboolean is_change)
{
  return working->format_part != NULL ? working->format_part (text, is_change, working->data)
                                      : g_strdup (text);
}

static gboolean
changes (const MtEntry *entry, const MtTrait *trait)
{
  const GArray *effects = mt_entry_effects_get (entry->effects);

  MT_EACH_IN_ARRAY (const MtEntryEffect, effect, effects)
    if (effect->subject == trait->id && mt_entry_effect_changes_trait (effect))
      return entry->on;
  return FALSE;
}

/* @text, followed by the @change that entries make to @trait and by their names. A boost goes
 * unnamed, since its chip says what it does. */
static char *
append_change (const Working *working, const char *text, const MtTrait *trait, int change)
{
  g_autofree char *amount = mt_text_signed (change);
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *named = NULL;
  g_autofree char *part = NULL;

  if (change == 0)
    return g_strdup (text);
  MT_EACH_IN_ARRAY (const MtEntry, entry, working->character->entries)
    if (entry->kind != MT_ENTRY_BOOST && changes (entry, trait))
      mt_text_append_item (names, ", ", mt_entry_get_label (entry, working->campaign->game));
  named = names->len > 0 ? g_strdup_printf (_ ("%s (%s)"), amount, names->str) : g_strdup (amount);
  part = format_working_part (working, named, TRUE);
  return g_strconcat (text, " ", part, NULL);
}

static char *
format_input (const char *name, gconstpointer data)
{
  const Working *working = data;
  const MtTrait *trait = mt_traits_find (working->campaign, NULL, name);
  const int base = mt_trait_get_base (working->campaign, working->character, trait);
  g_autofree char *term = g_strdup_printf ("%s %d", trait->label, base);
  g_autofree char *text = format_working_part (working, term, FALSE);

  return append_change (working, text, trait, get_working_input (name, working) - base);
}

char *
mt_trait_format_working (const MtCampaign *campaign, const MtCharacter *character,
                         const MtTrait *trait, MtWorkingPartFunc format_part, gconstpointer data)
{
  const Working working = { campaign, character, format_part, data };
  int plain = 0;
  g_autofree char *text = NULL;

  if (trait->formula == NULL)
    return NULL;
  if (mt_trait_is_overridden (character, trait))
    {
      g_autofree char *fixed = NULL;

      plain = mt_trait_get_base (campaign, character, trait);
      fixed = g_strdup_printf (_ ("Fixed at %d"), plain);
      text = format_working_part (&working, fixed, FALSE);
    }
  else
    {
      plain = mt_traits_evaluate (campaign, character, trait->formula);
      plain = CLAMP (plain, trait->minimum, trait->ceiling);
      text = mt_formula_format (trait->formula, get_working_input, format_input, &working);
    }
  return append_change (&working, text, trait,
                        mt_trait_get_value (campaign, character, trait) - plain);
}
