#include "campaign/mt-roll.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/mt-character.h"

MtRoll *
mt_roll_new (void)
{
  MtRoll *roll = g_rc_box_new0 (MtRoll);

  roll->options = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  roll->throw = mt_throw_new ();
  roll->uses = g_array_new (FALSE, FALSE, sizeof (MtRollUse));
  return roll;
}

MtRoll *
mt_roll_copy (const MtRoll *roll)
{
  MtRoll *copy = g_rc_box_new (MtRoll);

  *copy = *roll;

  copy->pool = g_strdup (roll->pool);
  copy->name = g_strdup (roll->name);
  copy->damage = g_strdup (roll->damage);
  copy->rival_damage = g_strdup (roll->rival_damage);
  copy->options = g_ptr_array_ref (roll->options);
  copy->throw = mt_throw_copy (roll->throw);
  copy->uses = g_array_copy (roll->uses);
  return copy;
}

MtRoll *
mt_roll_ref (const MtRoll *roll)
{
  return g_rc_box_acquire ((MtRoll *) roll);
}

static void
roll_clear (gpointer data)
{
  MtRoll *roll = data;

  g_free (roll->pool);
  g_free (roll->name);
  g_free (roll->damage);
  g_free (roll->rival_damage);
  g_ptr_array_unref (roll->options);
  mt_throw_free (roll->throw);
  g_array_unref (roll->uses);
}

void
mt_roll_unref (MtRoll *roll)
{
  g_rc_box_release_full (roll, roll_clear);
}

gboolean
mt_roll_has_options (const MtRoll *roll, const char *const *options)
{
  for (gsize i = 0; options != NULL && options[i] != NULL; i++)
    if (!g_ptr_array_find (roll->options, options[i], NULL))
      return FALSE;
  return TRUE;
}

GPtrArray *
mt_roll_list_options (const MtRoll *roll, const MtGame *game)
{
  GPtrArray *options = g_ptr_array_new ();

  MT_EACH (MtRollOption, option, game->dice.options)
    if (g_ptr_array_find (roll->options, option->id, NULL))
      g_ptr_array_add (options, option);
  return options;
}

const MtStandardRoll *
mt_standard_roll_from_word (const char *word, const MtGame *game, int *level)
{
  g_auto (GStrv) parts = g_strsplit (word, ":", 2);

  if (!g_str_has_prefix (word, MT_STANDARD_ROLL_SIGN))
    return NULL;
  if (level != NULL && parts[1] != NULL)
    mt_text_parse_int (parts[1], 0, MT_MAX_TRAIT_VALUE, level, NULL);
  return mt_named_find (game->standard_rolls, parts[0] + 1);
}

const MtStandardRoll *
mt_roll_get_standard (const MtRoll *roll, const MtGame *game)
{
  g_auto (GStrv) words = NULL;

  if (roll->pool == NULL || roll->free_form || game->standard_rolls->len == 0)
    return NULL;
  words = g_strsplit (roll->pool, " ", -1);
  for (char **word = words; *word != NULL; word++)
    if (g_str_has_prefix (*word, MT_STANDARD_ROLL_SIGN))
      {
        const MtStandardRoll *standard = mt_standard_roll_from_word (*word, game, NULL);

        /* Its rules may have changed since. */
        return standard != NULL && standard->traits == NULL ? standard : NULL;
      }
  return NULL;
}

const MtStandardRoll *
mt_roll_get_offered (const MtRoll *roll, const MtGame *game)
{
  const MtStandardRoll *standard = mt_roll_get_standard (roll, game);
  const MtVerdict verdict = mt_roll_get_verdict (roll);

  return standard != NULL && !roll->open
                 && (verdict == MT_VERDICT_FAILED || verdict == MT_VERDICT_FUMBLED)
             ? standard->offered_if_failed
             : NULL;
}

gboolean
mt_roll_has_faces (const MtRoll *roll)
{
  return roll->throw->dice->len > 0;
}

const MtRollUse *
mt_roll_get_pending (const MtRoll *roll)
{
  MT_EACH_IN_ARRAY (const MtRollUse, use, roll->uses)
    if (use->pending)
      return use;
  return NULL;
}

static gboolean
has_worth (const MtRoll *roll)
{
  return !roll->worth_unknown && mt_roll_get_pending (roll) == NULL;
}

MtVerdict
mt_roll_get_verdict (const MtRoll *roll)
{
  if (roll->told != MT_VERDICT_UNKNOWN || !has_worth (roll))
    return roll->told;
  return mt_goal_judge (&roll->goal, roll->throw);
}

gboolean
mt_roll_awaits_verdict (const MtRoll *roll)
{
  return mt_roll_get_verdict (roll) == MT_VERDICT_UNKNOWN
         && (roll->contest == MT_CONTEST_NONE || !has_worth (roll));
}

MtRollFacts
mt_roll_get_facts (const MtRoll *roll, const MtGame *game)
{
  return (MtRollFacts){ game, mt_throw_get_standing (roll->throw, game->dice.tallies), roll->goal };
}

MtResult
mt_roll_get_result (const MtRoll *roll, const MtGame *game)
{
  MtResult result = { .has_worth = has_worth (roll), .free_form = roll->free_form };
  const MtRollFacts facts = mt_roll_get_facts (roll, game);
  const MtVerdict verdict = mt_roll_get_verdict (roll);

  if (result.has_worth)
    result.worth = mt_throw_get_worth (roll->throw);
  result.outcome = result.has_worth ? mt_outcomes_find (&facts, verdict)
                                    : mt_outcomes_find_plain (game, verdict, 0);
  result.outcome = mt_outcome_of_standard_roll (result.outcome, mt_roll_get_standard (roll, game));
  return result;
}

static void
append_symbols (GString *text, const MtSymbol *symbol, int count)
{
  g_autofree char *item = NULL;

  /* The history may hold symbols of an earlier game. */
  if (count == 0 || symbol->id == NULL)
    return;
  item = g_strdup_printf ("%d %s", count, mt_counted_get (&symbol->name, count));
  mt_text_append_item (text, " · ", item);
}

char *
mt_result_describe (const MtResult *result, const MtGame *game)
{
  const MtDiceRules *dice = &game->dice;
  const MtOutcome *outcome = result->outcome;
  const int value = result->worth.value;
  GString *text = g_string_new (NULL);

  if (result->has_worth && (result->free_form || !dice->counts_successes))
    g_string_printf (text, "%s%d", value < 0 ? "−" : "", ABS (value));
  else if (value > 0 || (result->has_worth && outcome == NULL))
    {
      g_string_printf (text, ngettext ("%d success", "%d successes", value), value);
      /* Where one success is enough, "3 successes · Success" would say nothing more. */
      if (dice->usual_target == 1 && outcome != NULL && outcome->verdict == MT_VERDICT_SUCCEEDED
          && !mt_outcome_is_special (outcome))
        outcome = NULL;
    }

  if (outcome != NULL)
    mt_text_append_item (text, " · ", outcome->label);
  append_symbols (text, &dice->boon, result->worth.boons);
  append_symbols (text, &dice->bane, result->worth.banes);
  if (text->len == 0)
    g_string_append (text, _ ("Result unknown"));
  return g_string_free (text, FALSE);
}

const MtOutcome *
mt_roll_get_outcome_if (const MtRoll *roll, const MtGame *game, MtVerdict verdict)
{
  const MtRollFacts facts = mt_roll_get_facts (roll, game);

  return mt_roll_get_verdict (roll) == MT_VERDICT_UNKNOWN && has_worth (roll) && !roll->free_form
             ? mt_outcomes_find_conditional (&facts, verdict)
             : NULL;
}

char *
mt_roll_describe_outcomes_if (const MtRoll *roll, const MtGame *game)
{
  const MtOutcome *win = mt_roll_get_outcome_if (roll, game, MT_VERDICT_SUCCEEDED);
  const MtOutcome *loss = mt_roll_get_outcome_if (roll, game, MT_VERDICT_FAILED);
  GString *text = g_string_new (NULL);

  /* Nothing is won without a success. */
  if (win != NULL && (!game->dice.counts_successes || mt_throw_get_worth (roll->throw).value > 0))
    /* Translators: %s is an outcome, such as “Messy critical”. */
    g_string_printf (text, _ ("If it wins: %s"), win->label);
  if (loss != NULL)
    {
      g_string_append (text, text->len > 0 ? "\n" : "");
      /* Translators: %s is an outcome, such as “Bestial failure”. */
      g_string_append_printf (text, _ ("If it loses: %s"), loss->label);
    }
  return g_string_free (text, FALSE);
}

char *
mt_roll_list_faces (const MtRoll *roll, guint first)
{
  GString *faces = g_string_new (NULL);

  for (guint i = first; i < roll->throw->dice->len; i++)
    g_string_append_printf (faces, "%s%d", i > first ? ", " : "",
                            g_array_index (roll->throw->dice, MtDie, i).face);
  return g_string_free (faces, FALSE);
}

gboolean
mt_roll_is_hit_or_miss (const MtRoll *roll)
{
  return roll->attack && roll->role == MT_ROLE_PLAIN && roll->opponent != MT_NOBODY
         && roll->contest == MT_CONTEST_NONE && !roll->blow.dodged
         && mt_roll_get_verdict (roll) != MT_VERDICT_UNKNOWN;
}

gboolean
mt_roll_is_triumph (const MtRoll *roll, const MtGame *game)
{
  const MtOutcome *outcome = mt_roll_get_result (roll, game).outcome;
  const int face = mt_throw_get_lead_face (roll->throw);

  return (face > 0 && mt_face_range_has (roll->goal.sure_hit, face))
         || (outcome != NULL && outcome->verdict == MT_VERDICT_SUCCEEDED
             && mt_outcome_is_special (outcome));
}

MtEvent *
mt_roll_share_secrecy (const MtRoll *roll, MtEvent *event)
{
  if (roll->secret)
    mt_event_add (event, MT_NUMBER ("secret", TRUE));
  return event;
}
