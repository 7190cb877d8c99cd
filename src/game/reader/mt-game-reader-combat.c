/* Reads what a fight needs: health, stances and the order. */

#include "base/mt-each.h"
#include "game/reader/mt-game-reader-private.h"

static void
read_wounds (MtGame *game, MtJsonObject *parent)
{
  const GPtrArray *wounds = mt_read_definitions (parent, "wounds", MT_MAX_DEFINITIONS);
  MtJsonObject *penalties = mt_json_get_object (parent, "penalties-from-last");

  MT_EACH (MtJsonObject, object, wounds)
    {
      MtWound *wound = mt_read_definition (object, game->health.wounds, sizeof (MtWound));

      /* In mettle-cli's replies the wounds stand beside these. */
      mt_read_refuse_reserved (object, NULL, wound->id,
                               (const char *[]){ "max", "penalty", "out", NULL });
      wound->puts_out = mt_json_get_flag (object, "puts-out");
      wound->halved = mt_json_get_flag (object, "halved");
    }
  for (int place = 0; place < MT_MAX_PENALTIES; place++)
    {
      g_autofree char *key = g_strdup_printf ("%d", place + 1);

      game->health.penalties[place] = mt_json_get_int (penalties, key, 0, MT_MAX_DICE, 0);
    }
  game->health.impairment = mt_read_impairment (game, parent);
  game->health.spares = mt_read_ids (game, parent, "spares", game->traits);
}

static void
read_health (MtGame *game, MtJsonObject *object)
{
  game->health.max = mt_read_required_reference (object, "max", game->traits);
  game->health.successes_hurt = mt_json_get_flag (object, "successes-hurt");
  game->health.margin_hurts =
      !game->health.successes_hurt && mt_json_get_flag (object, "margin-hurts");
  if (mt_json_has (object, "wounds"))
    read_wounds (game, object);
}

static void
read_stance (MtGame *game, MtJsonObject *object)
{
  MtStance *stance = mt_read_definition (object, game->dice.stances, sizeof (MtStance));

  stance->hint = mt_read_text_or (object, "hint", "");
  stance->trait = mt_read_required_reference (object, "trait", game->traits);
  stance->times = mt_json_require_int (object, "times", 0, MT_MAX_POINTS);
}

static void
read_order (MtGame *game, MtJsonObject *object)
{
  MtJsonObject *initiative = mt_json_get_object (object, "initiative");

  game->fight.pass = mt_read_reference (object, "pass", game->units);
  game->fight.throwaway =
      mt_read_named_formulas (game, object, "throwaway", game->traits, MT_NAMES_TRAITS);
  if (game->fight.pass == NULL && game->units->len > 0)
    game->fight.pass = mt_game_get_turn (game);
  if (!mt_json_has (object, "initiative"))
    return;
  game->fight.sides = mt_json_require_int (initiative, "sides", 2, MT_MAX_SIDES);
  game->fight.bonus = mt_read_formula (game, initiative, "adds", MT_NAMES_TRAITS);
  mt_read_check_divisions (game, initiative, "adds", game->fight.bonus, NULL);
}

void
mt_read_combat (MtGame *game, MtJsonObject *root)
{
  const GPtrArray *stances = mt_read_definitions (root, "stances", MT_MAX_DEFINITIONS);

  if (mt_json_has (root, "health"))
    read_health (game, mt_json_get_object (root, "health"));
  MT_EACH (MtJsonObject, stance, stances)
    read_stance (game, stance);
  read_order (game, mt_json_get_object (root, "fight"));
}
