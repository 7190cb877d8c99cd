#include "game/mt-game.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "base/mt-text.h"

static const gsize list_offsets[] = {
  offsetof (MtGame, units),          offsetof (MtGame, groups),
  offsetof (MtGame, traits),         offsetof (MtGame, details),
  offsetof (MtGame, dice.all_kinds), offsetof (MtGame, dice.tallies),
  offsetof (MtGame, standard_rolls), offsetof (MtGame, dice.option_sets),
  offsetof (MtGame, dice.options),   offsetof (MtGame, dice.guards),
  offsetof (MtGame, dice.stances),   offsetof (MtGame, health.wounds),
  offsetof (MtGame, dice.outcomes),  offsetof (MtGame, pools),
  offsetof (MtGame, limits),         offsetof (MtGame, all_spends),
  offsetof (MtGame, all_gains),      offsetof (MtGame, memory),
  offsetof (MtGame, library),        offsetof (MtGame, health.types),
};

const char *const mt_entry_kind_ids[] = { "boost", "condition", "merit", "gear", NULL };

MtGame *
mt_game_new (void)
{
  MtGame *game = g_rc_box_new0 (MtGame);

  for (gsize i = 0; i < G_N_ELEMENTS (list_offsets); i++)
    G_STRUCT_MEMBER (GPtrArray *, game, list_offsets[i]) = g_ptr_array_new_with_free_func (g_free);
  game->dice.kinds = g_ptr_array_new ();
  game->spends = g_ptr_array_new ();
  game->gains = g_ptr_array_new ();
  game->formulas = g_ptr_array_new_with_free_func ((GDestroyNotify) mt_formula_free);
  game->traits_by_id = g_hash_table_new (g_str_hash, g_str_equal);
  return game;
}

MtGame *
mt_game_ref (MtGame *game)
{
  return g_rc_box_acquire (game);
}

static void
game_clear (gpointer data)
{
  MtGame *game = data;

  for (gsize i = 0; i < G_N_ELEMENTS (list_offsets); i++)
    g_ptr_array_unref (G_STRUCT_MEMBER (GPtrArray *, game, list_offsets[i]));
  g_ptr_array_unref (game->dice.kinds);
  g_ptr_array_unref (game->spends);
  g_ptr_array_unref (game->gains);
  g_clear_pointer (&game->book, mt_game_unref);
  g_ptr_array_unref (game->formulas);
  g_hash_table_unref (game->traits_by_id);
}

void
mt_game_unref (MtGame *game)
{
  g_rc_box_release_full (game, game_clear);
}

gconstpointer
mt_named_find (const GPtrArray *list, const char *id)
{
  MT_EACH (const MtNamed, named, list)
    if (g_strcmp0 (named->id, id) == 0)
      return named;
  return NULL;
}

gconstpointer
mt_named_look_up (const GPtrArray *list, const char *typed, const char *complaint, GError **error)
{
  gconstpointer found = mt_named_find (list, typed);
  g_autoptr (GString) ids = NULL;
  g_autofree char *wanted = NULL;
  g_autofree char *shown = NULL;

  if (found != NULL)
    return found;

  ids = g_string_new (NULL);
  wanted = mt_text_to_id (typed);
  MT_EACH (const MtNamed, named, list)
    {
      g_autofree char *label = mt_text_to_id (named->label);
      g_autofree char *file_label = mt_text_to_id (named->file_label);

      if (g_str_equal (named->id, wanted) || g_str_equal (file_label, wanted))
        return named;
      if (found == NULL && g_str_equal (label, wanted))
        found = named;
      mt_text_append_item (ids, ", ", named->id);
    }

  if (found != NULL)
    return found;

  shown =
      mt_text_fill (complaint, "typed", typed, "known", ids->len > 0 ? ids->str : _ ("none"), NULL);
  g_set_error_literal (error, MT_ERROR, MT_ERROR_INPUT, shown);
  return NULL;
}

const char *
mt_named_get_label (const GPtrArray *list, const char *id)
{
  const MtNamed *named = mt_named_find (list, id);

  return named != NULL ? named->label : id;
}

const char *
mt_counted_get (const MtCounted *words, int count)
{
  /* This is how gettext joins a context to a message; GLib has no such function for plurals. */
  g_autofree char *key =
      words->context != NULL ? g_strconcat (words->context, "\004", words->one, NULL) : NULL;

  if (key == NULL)
    return count == 1 ? words->one : words->many;
  return g_intern_string (ngettext (key, words->many, count));
}

const MtGame *
mt_game_get_book (const MtGame *game)
{
  return game->book != NULL ? game->book : game;
}

gboolean
mt_trait_group_is_own (const MtTraitGroup *group, const MtGame *game)
{
  return group->open && mt_named_find (mt_game_get_book (game)->groups, group->id) == NULL;
}

const MtUnit *
mt_game_get_turn (const MtGame *game)
{
  return g_ptr_array_index (game->units, 0);
}

gboolean
mt_game_takes_target (const MtGame *game)
{
  return game->dice.takes_target || game->dice.difficulties.from > 0;
}

const MtDieRules *
mt_game_get_main_dice (const MtGame *game)
{
  return g_ptr_array_index (game->dice.all_kinds, 0);
}

const MtDieRules *
mt_die_kind_get_rules (const MtDieKind *kind)
{
  G_STATIC_ASSERT (offsetof (MtDieRules, kind) == 0);

  return (const MtDieRules *) kind;
}

static gboolean
are_same_faces (MtFaceRange faces, MtFaceRange other)
{
  return faces.from == other.from && faces.to == other.to;
}

static gboolean
are_same_tallies (const MtTally *tally, const MtTally *other)
{
  if (tally->kinds != NULL && other->kinds != NULL ? !g_strv_equal (tally->kinds, other->kinds)
                                                   : tally->kinds != other->kinds)
    return FALSE;
  return are_same_faces (tally->faces, other->faces) && tally->set_size == other->set_size
         && tally->set_bonus == other->set_bonus;
}

static gboolean
are_counted_alike (const MtDieRules *kind, const MtDieRules *other)
{
  return are_same_faces (kind->dice.success, other->dice.success)
         && are_same_faces (kind->dice.twice, other->dice.twice)
         && are_same_faces (kind->dice.failure, other->dice.failure);
}

/* A reroll and its odds work out tallied dice anew, and must come to the worth that was stored. */
static gboolean
are_tallied_alike (const MtDiceRules *rules, const MtDiceRules *other)
{
  if (rules->tallies->len == 0 && other->tallies->len == 0)
    return TRUE;
  if (rules->tallies->len != other->tallies->len || rules->all_kinds->len != other->all_kinds->len)
    return FALSE;
  for (guint i = 0; i < rules->tallies->len; i++)
    if (!are_same_tallies (rules->tallies->pdata[i], other->tallies->pdata[i]))
      return FALSE;
  for (guint i = 0; i < rules->all_kinds->len; i++)
    if (!are_counted_alike (rules->all_kinds->pdata[i], other->all_kinds->pdata[i]))
      return FALSE;
  return TRUE;
}

gboolean
mt_game_reads_dice_alike (const MtGame *game, const MtGame *other)
{
  const MtDiceGroup *dice = &mt_game_get_main_dice (game)->dice;
  const MtDiceGroup *other_dice = &mt_game_get_main_dice (other)->dice;

  /* A symbol die that lies there keeps its symbols, whatever becomes of its kind. */
  return dice->reading == other_dice->reading
         && (game->dice.has_symbols || dice->sides == other_dice->sides)
         && are_tallied_alike (&game->dice, &other->dice);
}

const GPtrArray *
mt_game_get_damage_kinds (const MtGame *game)
{
  return game->health.wounds->len > 0 ? game->health.wounds : game->health.types;
}

const MtTrait *
mt_game_get_guard (const MtGame *game)
{
  MT_EACH (const MtRollOption, option, game->dice.options)
    if (option->is_attack && option->against != NULL)
      return mt_named_find (game->traits, option->against);
  return mt_named_find (game->traits, game->dice.against);
}

const char *
mt_game_get_attack_option (const MtGame *game)
{
  MT_EACH (const MtRollOption, option, game->dice.options)
    if (option->is_attack && !game->dice.pool_is_dice)
      return option->id;
  return g_intern_static_string ("");
}
