/* Reads the standard rolls, which stand ready on every sheet. */

#include "base/mt-each.h"
#include "game/reader/mt-game-reader-private.h"

#define MAX_LEVELS 20

static const MtOutcomeConsequences *
read_outcome_consequences (MtGame *game, MtJsonObject *object)
{
  const char *const *ids = mt_json_get_keys (object);
  const guint count = g_strv_length ((char **) ids);
  MtOutcomeConsequences *list = g_new0 (MtOutcomeConsequences, count + 1);

  g_ptr_array_add (game->memory, list);
  for (guint i = 0;
       i < count && mt_read_resolve (object, ids[i], game->dice.outcomes, ids[i]) != NULL; i++)
    list[i] = (MtOutcomeConsequences){ g_intern_string (ids[i]),
                                       mt_read_consequences (game, object, ids[i]) };
  return list;
}

/* A roll's own words for a success or a failure stand for each outcome of that verdict, which is
 * then no special one. */
static const MtOutcome *
read_renamed_outcomes (MtGame *game, MtJsonObject *object)
{
  const char *succeeded = mt_read_text (mt_json_get_object (object, "succeeded"), "label");
  const char *failed = mt_read_text (mt_json_get_object (object, "failed"), "label");
  MtOutcome *list = g_new0 (MtOutcome, game->dice.outcomes->len + 1);
  MtOutcome *next = list;

  g_ptr_array_add (game->memory, list);
  MT_EACH (const MtOutcome, outcome, game->dice.outcomes)
    {
      const char *label = outcome->verdict == MT_VERDICT_SUCCEEDED ? succeeded : failed;

      if (label != NULL && outcome->verdict != MT_VERDICT_FUMBLED)
        *next++ = (MtOutcome){ outcome->id, label, outcome->file_label, outcome->verdict,
                               .consequences = outcome->consequences };
    }
  return list;
}

static void
read_pool (MtGame *game, MtJsonObject *object, MtStandardRoll *roll)
{
  MtJsonObject *level = mt_json_get_object (object, "level");
  MtFormulaNames names = MT_NAMES_TRAITS | MT_NAMES_POINTS;

  if (mt_json_has (object, "level"))
    {
      roll->level_label = mt_read_required_text (level, "label");
      roll->levels = mt_json_require_int (level, "highest", 1, MAX_LEVELS);
      names |= MT_NAMES_LEVEL;
    }
  roll->dice = mt_read_formula (game, object, "pool", names);
  if (roll->dice == NULL)
    mt_json_require_text (object, "pool");
  roll->fixed = mt_json_get_flag (object, "fixed");
  roll->needs = mt_read_formula (game, object, "needs", names);
  roll->applies = mt_read_formula (game, object, "applies", names);
  if (roll->needs != NULL || roll->applies != NULL)
    roll->reason = mt_read_required_text (object, "reason");
}

static void
read_roll (MtGame *game, MtJsonObject *object, MtStandardRoll *roll)
{
  const MtFaceRange difficulties = game->dice.difficulties;

  if (mt_json_has (object, "traits"))
    {
      roll->traits = mt_read_required_ids (game, object, "traits", game->traits);
      return;
    }
  read_pool (game, object, roll);
  roll->target = difficulties.from > 0
                     ? mt_json_get_int (object, "target", difficulties.from, difficulties.to, 0)
                     : mt_json_get_int (object, "target", 1, MT_MAX_DICE, 0);
  roll->options = mt_read_ids (game, object, "with", game->dice.options);
  roll->takes_spends = mt_json_get_flag (object, "takes-spends");
  roll->consequences = mt_read_consequences (game, object, "then");
  roll->if_failed = mt_read_consequences (game, object, "if-failed");
  roll->if_succeeded = mt_read_consequences (game, object, "if-succeeded");
  roll->if_outcome = read_outcome_consequences (game, mt_json_get_object (object, "if-outcome"));
  roll->outcomes = read_renamed_outcomes (game, object);
  roll->earns_beat = mt_read_ids (game, object, "earns-beat", game->dice.outcomes);
  roll->offered_if_failed = mt_read_reference (object, "offered-if-failed", game->standard_rolls);
}

void
mt_read_standard_rolls (MtGame *game, MtJsonObject *root)
{
  const GPtrArray *rolls = mt_read_definitions (root, "rolls", MT_MAX_DEFINITIONS);

  /* All are declared first, since one may offer another. */
  MT_EACH (MtJsonObject, object, rolls)
    mt_read_definition (object, game->standard_rolls, sizeof (MtStandardRoll));
  for (guint i = 0; i < rolls->len; i++)
    read_roll (game, rolls->pdata[i], game->standard_rolls->pdata[i]);
}
