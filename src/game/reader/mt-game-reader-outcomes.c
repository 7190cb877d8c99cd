/* Reads what a roll can come to: tallies and outcomes. */

#include "game/reader/mt-game-reader-private.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "game/mt-outcomes.h"

#define MAX_SET_SIZE 10

static void
read_tally (MtGame *game, MtJsonObject *object)
{
  static const char *const badges[] = {
    [MT_BADGE_NONE] = "none", [MT_BADGE_STAR] = "star", [MT_BADGE_SKULL] = "skull", NULL
  };
  MtTally *tally = mt_read_definition (object, game->dice.tallies, sizeof (MtTally));
  MtJsonObject *sets = mt_json_get_object (object, "sets");

  mt_read_refuse_reserved (object, NULL, tally->id,
                           (const char *[]){ MT_NAME_RESULT, MT_NAME_MARGIN, MT_NAME_VALUE, NULL });
  tally->faces.from = mt_json_require_int (object, "face", 1, MT_MAX_SIDES);
  tally->faces.to =
      mt_json_get_int (object, "up-to", tally->faces.from, MT_MAX_SIDES, tally->faces.from);
  tally->kinds = mt_read_ids (game, object, "kinds", game->dice.all_kinds);
  tally->badge = (MtBadge) mt_json_get_choice (object, "badge", badges);
  if (!mt_json_has (object, "sets"))
    return;

  tally->set_size = mt_json_require_int (sets, "of", 2, MAX_SET_SIZE);
  tally->set_bonus = mt_json_require_int (sets, "each-adds", 1, MT_MAX_EFFECT);
  if (!game->dice.counts_successes)
    mt_json_fault (object, "sets",
                   _ ("Sets add successes, so they do not fit dice that are summed."));
}

static void
read_outcome (MtGame *game, MtJsonObject *object, const char *const *verdicts)
{
  MtOutcome *outcome = mt_read_definition (object, game->dice.outcomes, sizeof (MtOutcome));

  outcome->verdict =
      (MtVerdict) (MT_VERDICT_FAILED + mt_json_get_choice (object, "when", verdicts));
  outcome->condition = mt_read_formula (game, object, "if", MT_NAMES_RESULT);
  if (outcome->condition == NULL)
    outcome->at_least = mt_json_get_int (object, "at-least", 1, MT_MAX_TRAIT_VALUE, 0);
  outcome->consequences = mt_read_consequences (game, object, "then");
  game->dice.needs_standings |= outcome->condition != NULL;

  /* The odds of these have keys of their own in mettle-cli's replies. */
  if (mt_outcome_is_special (outcome))
    mt_read_refuse_reserved (
        object, NULL, outcome->id,
        (const char *[]){ "success", "mean", game->dice.boon.id, game->dice.bane.id, NULL });
}

static gboolean
can_fumble_by_face (const MtDiceRules *dice)
{
  return dice->chance_fumble.from > 0 || dice->fumbles_on_cancel;
}

static gboolean
has_deciding_faces (const MtDiceRules *dice)
{
  MT_EACH (const MtRollOption, option, dice->options)
    if (option->sure_hit.from > 0 || option->sure_miss.from > 0)
      return TRUE;
  return can_fumble_by_face (dice);
}

void
mt_read_outcomes (MtGame *game, MtJsonObject *object)
{
  static const char *const verdicts[] = { "failed", "succeeded", "fumbled", NULL };
  MtDiceRules *dice = &game->dice;
  const GPtrArray *tallies = mt_read_definitions (object, "tallies", MT_MAX_TALLIES);
  const GPtrArray *outcomes = mt_read_definitions (object, "outcomes", MT_MAX_DEFINITIONS);
  const MtVerdict last = can_fumble_by_face (dice) ? MT_VERDICT_FUMBLED : MT_VERDICT_SUCCEEDED;

  MT_EACH (MtJsonObject, tally, tallies)
    read_tally (game, tally);
  dice->needs_standings |= tallies->len > 0;
  MT_EACH (MtJsonObject, outcome, outcomes)
    read_outcome (game, outcome, verdicts);

  for (MtVerdict verdict = MT_VERDICT_FAILED; verdict <= last; verdict++)
    if (mt_outcomes_find_plain (game, verdict, 0) == NULL)
      mt_json_fault (object, "outcomes", _ ("There is no outcome for “%s”."),
                     verdicts[verdict - MT_VERDICT_FAILED]);
  if (dice->needs_standings && has_deciding_faces (dice))
    mt_json_fault (object, "outcomes",
                   _ ("Tallies, conditions and competing kinds do not go with faces that decide a "
                      "roll by themselves. Use a tally and a condition for those faces too."));
}
