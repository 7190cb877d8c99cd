/* The pool gains dice of some kinds, and gives up dice of others. */

#include "base/mt-text.h"
#include "game/effects/mt-effects.h"

static gboolean
fits (const MtGame *game, MtWhen when)
{
  return when == MT_WHEN_BEFORE_OWN_ROLL && game->dice.kinds->len > 0;
}

static const MtDieKind *
get_kind (const MtGame *game, guint place)
{
  return g_ptr_array_index (game->dice.kinds, place);
}

static void
read_keys (MtGame *game, MtJsonObject *object, MtEffect *effect)
{
  MtJsonObject *dice = mt_json_get_object (object, "dice");

  effect->count = 1;
  for (guint i = 0; i < game->dice.kinds->len; i++)
    effect->dice[i] =
        mt_json_get_int (dice, get_kind (game, i)->id, -MT_MAX_EFFECT, MT_MAX_EFFECT, 0);
}

static char *
make_hint (const MtGame *game, const MtEffect *effect)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < game->dice.kinds->len; i++)
    {
      g_autofree char *number = mt_text_signed (effect->dice[i]);
      g_autofree char *item = g_strconcat (number, "\u00a0", get_kind (game, i)->label, NULL);

      if (effect->dice[i] != 0)
        mt_text_append_item (text, ", ", item);
    }
  return g_string_free (text, FALSE);
}

static MtPoolChange
change_pool (const MtGame *game, const MtEffect *effect, int strength)
{
  MtPoolChange change = { 0 };

  for (int i = 0; i < MT_MAX_DIE_KINDS; i++)
    change.dice[i] = effect->dice[i] * strength;
  return change;
}

const MtEffectType mt_effect_change_pool = {
  .id = "change-pool",
  .fits = fits,
  .read = read_keys,
  .make_hint = make_hint,
  .change_pool = change_pool,
};
