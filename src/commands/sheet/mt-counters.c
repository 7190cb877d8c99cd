#include "commands/sheet/mt-counters.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-formula-text.h"
#include "campaign/values/mt-traits.h"
#include "commands/sheet/mt-gains.h"
#include "commands/sheet/mt-item-commands.h"

typedef struct
{
  const MtCampaign *campaign;
  const MtCharacter *character;
} Scope;

static int
value_of (const char *name, gconstpointer data)
{
  const Scope *scope = data;
  const MtTrait *trait = mt_traits_look_up (scope->campaign, scope->character, name, NULL);

  return trait != NULL ? mt_trait_get_value (scope->campaign, scope->character, trait) : 0;
}

int
mt_counter_get_max (const MtCampaign *campaign, const MtCharacter *character,
                    const MtCounter *counter)
{
  g_autoptr (MtFormula) formula = mt_formula_parse (counter->max, NULL);
  const int max = formula != NULL
                      ? mt_formula_evaluate (formula, value_of, &(Scope){ campaign, character })
                      : 0;

  return mt_counter_has_max (counter) ? CLAMP (max, 0, MT_MAX_TRAIT_VALUE) : MT_MAX_COUNTER_VALUE;
}

int
mt_counter_get_value (const MtCampaign *campaign, const MtCharacter *character,
                      const MtCounter *counter)
{
  const int max = mt_counter_get_max (campaign, character, counter);
  const int used = CLAMP (counter->used, 0, max);

  return counter->starts_empty ? used : max - used;
}

char *
mt_counter_describe (const MtCampaign *campaign, const MtCharacter *character,
                     const MtCounter *counter)
{
  const int value = mt_counter_get_value (campaign, character, counter);

  return mt_counter_has_max (counter)
             ? g_strdup_printf (_ ("%s %d of %d"), counter->name, value,
                                mt_counter_get_max (campaign, character, counter))
             : g_strdup_printf ("%s %d", counter->name, value);
}

/* What `used` must be for @counter to come as near to @value as it can. */
static int
get_used (const MtCampaign *campaign, const MtCharacter *character, const MtCounter *counter,
          int value)
{
  const int max = mt_counter_get_max (campaign, character, counter);

  return counter->starts_empty ? MIN (value, max) : MAX (max - value, 0);
}

static char *
read_max (MtChange *change, const MtCharacter *character, const char *typed)
{
  return typed == NULL || typed[strspn (typed, " ")] == '\0'
             ? g_strdup ("")
             : mt_change_read_formula (change, character, typed);
}

gboolean
mt_command_put_counter (MtChange *change, int id, const MtCounter *counter)
{
  MtCharacter *character = mt_change_edit (change, id);
  MtCounter clean = *counter;
  g_autofree char *name =
      character != NULL ? mt_item_claim (change, character->counters, (MtItem *) &clean) : NULL;
  g_autofree char *max = name != NULL ? read_max (change, character, counter->max) : NULL;
  const MtUnit *unit =
      counter->unit != NULL ? mt_change_look_up_unit (change, counter->unit) : NULL;
  const MtCounter *earlier = NULL;

  if (max == NULL || change->error != NULL)
    return FALSE;

  earlier = mt_items_find (character->counters, clean.id);
  clean.name = name;
  clean.max = max;
  clean.starts_empty = counter->starts_empty || !mt_counter_has_max (&clean);
  clean.used = earlier != NULL ? earlier->used : 0;
  if (earlier != NULL && earlier->starts_empty != clean.starts_empty)
    clean.used = get_used (change->campaign, character, &clean,
                           mt_counter_get_value (change->campaign, character, earlier));
  clean.unit = unit != NULL ? unit->id : NULL;
  mt_change_record (change, earlier != NULL ? MT_EVENT_ITEM_EDITED : MT_EVENT_COUNTER_ADDED,
                    character, MT_TEXT ("name", name));
  mt_counters_put (character->counters, &clean);
  return TRUE;
}

static void
set_used (MtChange *change, const MtCharacter *character, MtCounter *counter, int used)
{
  const int before = mt_counter_get_value (change->campaign, character, counter);

  counter->used = used;
  mt_change_record (
      change, MT_EVENT_COUNTER_MOVED, character, MT_TEXT ("name", counter->name),
      MT_NUMBER ("before", before),
      MT_NUMBER ("after", mt_counter_get_value (change->campaign, character, counter)));
}

gboolean
mt_command_set_counter (MtChange *change, int id, int counter_id, int value)
{
  MtCharacter *character = mt_change_edit (change, id);
  MtCounter *counter =
      character != NULL ? mt_item_look_up (change, character->counters, counter_id) : NULL;
  int max = 0;

  if (counter == NULL)
    return FALSE;

  max = mt_counter_get_max (change->campaign, character, counter);
  if (value < 0 || value > max)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("%s must be from 0 to %d, not “%d”."),
                           counter->name, max, value);
  if (value != mt_counter_get_value (change->campaign, character, counter))
    set_used (change, character, counter, get_used (change->campaign, character, counter, value));
  return TRUE;
}

gboolean
mt_command_type_counter (MtChange *change, int id, int counter_id, const char *typed)
{
  const MtCharacter *character = mt_change_edit (change, id);
  const MtCounter *counter =
      character != NULL ? mt_item_look_up (change, character->counters, counter_id) : NULL;
  GError *error = NULL;
  int value = 0;

  if (counter == NULL)
    return FALSE;
  if (!mt_text_parse_int (typed, -MT_MAX_COUNTER_VALUE, MT_MAX_COUNTER_VALUE, &value, &error))
    return mt_change_take_error (change, &error);
  if (!g_ascii_isdigit (typed[strspn (typed, " ")]))
    value += mt_counter_get_value (change->campaign, character, counter);
  return mt_command_set_counter (change, id, counter_id, value);
}

gboolean
mt_counter_pay (MtChange *change, int id, int counter_id, int cost)
{
  const MtCharacter *character = mt_change_edit (change, id);
  const MtCounter *counter =
      character != NULL ? mt_item_look_up (change, character->counters, counter_id) : NULL;
  int value = 0;

  if (counter == NULL)
    return FALSE;
  value = mt_counter_get_value (change->campaign, character, counter);
  if (value < cost)
    return mt_change_fail (change, MT_ERROR_POINTS, _ ("Needs %d %s; has %d."), cost, counter->name,
                           value);
  return mt_command_set_counter (change, id, counter_id, value - cost);
}

/* A @unit of NULL stands for a rest. */
void
mt_counters_refill (MtChange *change, int id, const MtUnit *unit)
{
  for (guint i = 0; i < mt_campaign_get_character (change->campaign, id)->counters->len; i++)
    {
      const MtCounter *seen =
          mt_items_get (mt_campaign_get_character (change->campaign, id)->counters, i);
      MtCharacter *character = NULL;

      if (seen->used == 0 || (unit != NULL ? seen->unit != unit->id : !seen->rests))
        continue;
      character = mt_change_edit (change, id);
      set_used (change, character, mt_items_get (character->counters, i), 0);
    }
}

gboolean
mt_command_rest (MtChange *change)
{
  mt_change_record_args (change, MT_EVENT_RESTED, NULL, NULL);
  MT_EACH (const MtCharacter, character, change->campaign->characters)
    {
      if (character->archived)
        continue;
      mt_counters_refill (change, character->id, NULL);
      if (!character->npc)
        mt_gains_give_for_rest (change, character->id);
    }
  return TRUE;
}
