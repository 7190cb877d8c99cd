/* Reads a game's kinds of dice. The key `reading` only chooses which keys describe them. */

#include "game/reader/mt-game-reader-private.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "game/mt-game-translation.h"

int
mt_read_again (MtJsonObject *object, int sides)
{
  const int from = mt_json_get_int (object, "again-from", 0, sides, 0);

  if (from == 1)
    mt_json_fault (object, "again-from",
                   _ ("If every face added a die, the explosion would be endless."));
  else if (from > 0 && 10 * (from - 1) < sides)
    mt_json_fault (
        object, "again-from",
        _ ("At most nine faces in ten may add a die, or the explosion is nearly endless."));
  return from;
}

static MtFaceRange
from_face_up (int face, int sides)
{
  return face > 0 ? (MtFaceRange){ face, sides } : (MtFaceRange){ 0 };
}

/* In mettle-cli's replies a symbol's ids are keys, beside those in @taken, which they then join. */
static const char *
read_symbol_id (MtJsonObject *object, const char *key, GPtrArray *taken)
{
  const char *id = g_intern_string (mt_json_require_text (object, key));

  mt_read_check_id (object, key, id);
  mt_read_refuse_reserved (object, key, id, (const char *const *) taken->pdata);
  g_ptr_array_add (taken, (gpointer) id);
  return id;
}

static GPtrArray *
list_keys (const char *const *keys)
{
  GPtrArray *list = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (; *keys != NULL; keys++)
    g_ptr_array_add (list, (gpointer) *keys);
  return list;
}

static void
read_symbols (MtDiceRules *dice, MtJsonObject *parent)
{
  static const char *const roles[] = { "success", "boon", "bane" };
  MtSymbol *const symbols[] = { &dice->success, &dice->boon, &dice->bane };
  g_autoptr (GPtrArray) ids = list_keys ((const char *[]){ "mean", NULL });
  g_autoptr (GPtrArray) plurals =
      list_keys ((const char *[]){ "outcome", "open", "winner", "faces", "pool", "total", NULL });

  for (gsize i = 0; i < G_N_ELEMENTS (roles); i++)
    {
      MtJsonObject *object = mt_json_get_object (parent, roles[i]);
      const char *label = NULL;

      symbols[i]->id = read_symbol_id (object, "id", ids);
      label = mt_read_required_file_text (object, "label");
      symbols[i]->label = mt_translate_words (object, "label", label);
      symbols[i]->plural_id = read_symbol_id (object, "plural-id", plurals);
      symbols[i]->name = mt_translate_counted (object, "label", label,
                                               mt_read_required_file_text (object, "plural"));
      g_ptr_array_add (ids, (gpointer) "success");
    }
}

static void
read_symbol_faces (const MtDiceRules *dice, MtJsonObject *object, MtDieRules *rules)
{
  MtJsonObject *faces = mt_json_get_object (object, "faces");

  rules->dice.sides = mt_json_require_int (object, "sides", 2, MT_MAX_SYMBOL_SIDES);
  for (int face = 1; face <= rules->dice.sides; face++)
    {
      g_autofree char *key = g_strdup_printf ("%d", face);
      const char *const *symbols = mt_json_get_texts (faces, key);
      MtWorth *worth = &rules->kind.faces[face - 1];

      for (gsize i = 0; symbols != NULL && symbols[i] != NULL; i++)
        {
          if (g_str_equal (symbols[i], dice->success.id))
            worth->value++;
          else if (g_str_equal (symbols[i], dice->boon.id))
            worth->boons++;
          else if (g_str_equal (symbols[i], dice->bane.id))
            worth->banes++;
          else
            mt_json_fault (faces, key, _ ("“%s” is unknown: the game does not define it."),
                           symbols[i]);
        }
      if (MAX (worth->value, MAX (worth->boons, worth->banes)) > MT_MAX_SYMBOLS_ON_FACE)
        mt_json_fault (faces, key, _ ("A face shows each symbol at most %d times."),
                       MT_MAX_SYMBOLS_ON_FACE);
    }
}

static void
read_counted_faces (MtJsonObject *object, MtDiceGroup *dice)
{
  const int sides = mt_json_require_int (object, "sides", 2, MT_MAX_SIDES);
  int cancels_to = 0;

  dice->sides = sides;
  dice->success = from_face_up (mt_json_require_int (object, "success-from", 2, sides), sides);
  dice->again = from_face_up (mt_read_again (object, sides), sides);
  dice->twice = from_face_up (mt_json_get_int (object, "double-from", 2, sides, 0), sides);
  cancels_to = mt_json_get_int (object, "cancels-up-to", 0, dice->success.from - 1, 0);
  if (cancels_to > 0)
    dice->failure = (MtFaceRange){ 1, cancels_to };
}

static void
read_summed_faces (MtGame *game, MtJsonObject *object, MtDieRules *rules)
{
  static const char *const keeps[] = {
    [MT_KEEP_ALL] = "all", [MT_KEEP_HIGHEST] = "highest", [MT_KEEP_LOWEST] = "lowest", NULL
  };
  MtDiceGroup *dice = &rules->dice;

  dice->fudge = mt_json_get_flag (object, "fudge");
  if (dice->fudge)
    dice->sides = MT_FUDGE_SIDES;
  else if (mt_json_is_text (object, "sides"))
    rules->sides = mt_read_formula (game, object, "sides", MT_NAMES_TRAITS | MT_NAMES_RATING);
  else
    dice->sides = mt_json_require_int (object, "sides", 2, MT_MAX_SIDES);

  dice->keep = (MtKeep) mt_json_get_choice (object, "keep", keeps);
  dice->keep_count = dice->keep != MT_KEEP_ALL ? 1 : 0;
  rules->explodes =
      !dice->fudge && dice->keep == MT_KEEP_ALL && mt_json_get_flag (object, "explodes");
}

/* Counted dice have the faces of the main kind, unless they have sides of their own. */
static void
read_faces (MtGame *game, MtJsonObject *object, MtDieRules *rules, MtReading reading)
{
  const MtDieRules *main_dice = mt_game_get_main_dice (game);

  rules->dice.reading = reading;
  if (reading == MT_READING_SYMBOLS)
    read_symbol_faces (&game->dice, object, rules);
  else if (reading == MT_READING_SUM)
    read_summed_faces (game, object, rules);
  else if (rules == main_dice || mt_json_has (object, "sides"))
    read_counted_faces (object, &rules->dice);
  else
    rules->dice = main_dice->dice;
  rules->kind.sides = rules->dice.sides;
}

static void
read_kind (MtGame *game, MtJsonObject *object, MtReading reading)
{
  MtDiceRules *dice = &game->dice;
  MtDieRules *rules = mt_read_definition (object, dice->all_kinds, sizeof (MtDieRules));

  rules->kind.color = mt_read_required_text (object, "color");
  if (!g_regex_match_simple ("^#([0-9a-f]{3}){1,2}$", rules->kind.color, G_REGEX_CASELESS, 0))
    mt_json_fault (object, "color", _ ("A colour is written like “#3584e4”."));
  read_faces (game, object, rules, reading);
  rules->dice.kind = &rules->kind;

  if (rules != mt_game_get_main_dice (game))
    rules->count = mt_read_formula (game, object, "count", MT_NAMES_TRAITS | MT_NAMES_POOL);
  if (rules->count != NULL)
    rules->replaces = mt_json_get_flag (object, "replaces");
  else
    g_ptr_array_add (dice->kinds, &rules->kind);
}

/* The plain dice, which the object `dice` itself describes. */
static void
read_plain_dice (MtGame *game, MtJsonObject *object, MtReading reading)
{
  MtDieRules *rules = g_new0 (MtDieRules, 1);

  g_ptr_array_add (game->dice.all_kinds, rules);
  read_faces (game, object, rules, reading);
  if (reading == MT_READING_SUM)
    rules->count = mt_read_formula (game, object, "count", MT_NAMES_TRAITS | MT_NAMES_POOL);
}

static void
read_chance_die (MtDiceRules *dice, MtJsonObject *object, int sides)
{
  const int fumble = mt_json_get_int (object, "fumble", 1, 1, 0);

  dice->has_chance_die = TRUE;
  dice->chance_die = (MtDiceGroup){
    .reading = MT_READING_COUNT,
    .sides = sides,
    .success = from_face_up (mt_json_require_int (object, "success-from", 2, sides), sides),
    .again = from_face_up (mt_read_again (object, sides), sides),
  };
  dice->chance_fumble = (MtFaceRange){ fumble, fumble };
}

static void
read_counting (MtGame *game, MtJsonObject *object)
{
  MtDiceRules *dice = &game->dice;
  const MtDiceGroup *plain = &mt_game_get_main_dice (game)->dice;
  MtJsonObject *difficulty = mt_json_get_object (object, "difficulty");

  dice->fumbles_on_cancel =
      plain->failure.to > 0 && mt_json_get_flag (object, "fumbles-without-success");
  if (mt_json_has (object, "difficulty"))
    {
      dice->difficulties.from = mt_json_require_int (
          difficulty, "lowest", MAX (2, plain->failure.to + 1), plain->success.from);
      dice->difficulties.to =
          mt_json_require_int (difficulty, "highest", plain->success.from, plain->sides);
    }
  if (mt_json_has (object, "chance-die"))
    read_chance_die (dice, mt_json_get_object (object, "chance-die"), plain->sides);
  dice->chance_die.twice = plain->twice;
}

void
mt_read_die_kinds (MtGame *game, MtJsonObject *object, MtReading reading)
{
  MtDiceRules *dice = &game->dice;
  const GPtrArray *kinds = mt_read_definitions (object, "kinds", MT_MAX_DIE_KINDS);

  dice->has_symbols = reading == MT_READING_SYMBOLS;
  if (dice->has_symbols)
    {
      read_symbols (dice, mt_json_get_object (object, "symbols"));
      dice->placeholder = mt_json_get_flag (object, "placeholder");
    }
  else
    read_plain_dice (game, object, reading);

  MT_EACH (MtJsonObject, kind, kinds)
    read_kind (game, kind, reading);
  if (dice->all_kinds->len == 0)
    {
      mt_json_fault (object, "kinds", _ ("A game needs at least one of these."));
      g_ptr_array_add (dice->all_kinds, g_new0 (MtDieRules, 1));
    }
  dice->never_together = mt_read_ids (game, object, "never-together", dice->kinds);

  if (reading == MT_READING_COUNT)
    read_counting (game, object);
  if (reading == MT_READING_SUM && mt_json_get_flag (object, "kinds-compete"))
    MT_EACH (MtDieRules, rules, dice->all_kinds)
      rules->dice.competes = dice->needs_standings = TRUE;
}
