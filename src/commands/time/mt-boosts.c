#include "commands/time/mt-boosts.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-health.h"
#include "campaign/values/mt-points.h"
#include "campaign/values/mt-traits.h"

char *
mt_boost_format_effect (const char *trait_label, MtBoostKind kind, int amount)
{
  g_autofree char *change =
      kind == MT_BOOST_SET ? g_strdup_printf ("= %d", amount) : mt_text_signed (amount);

  if (kind == MT_BOOST_LABEL)
    return g_strdup ("");
  return g_strconcat (kind == MT_BOOST_ROLLS ? _ ("All rolls") : trait_label, " ", change, NULL);
}

char *
mt_boost_describe_effect (const MtCampaign *campaign, const MtCharacter *character,
                          const MtBoost *boost)
{
  const MtTrait *trait = mt_traits_find (campaign, character, boost->trait);

  return mt_boost_format_effect (trait != NULL ? trait->label : boost->trait, boost->kind,
                                 boost->amount);
}

char *
mt_boost_describe_length (const MtUnit *unit, int left)
{
  g_autofree char *number = g_strdup_printf ("%d", left);

  if (unit == NULL)
    return g_strdup (_ ("Until removed"));
  if (unit->left == NULL)
    return g_strdup (unit->until);
  return mt_text_fill (mt_counted_get (unit->left, left), "n", number, NULL);
}

char *
mt_boost_describe (const MtCampaign *campaign, const MtCharacter *character, const MtBoost *boost)
{
  g_autofree char *effect = mt_boost_describe_effect (campaign, character, boost);
  g_autofree char *length =
      mt_boost_describe_length (mt_named_find (campaign->game->units, boost->unit), boost->left);
  GString *text = g_string_new (boost->label);

  if (*effect != '\0')
    mt_text_append_item (text, " · ", effect);
  mt_text_append_item (text, " · ", length);
  return g_string_free (text, FALSE);
}

/* A boost that changes no trait is recorded with differently worded events. */
typedef struct
{
  MtEventKind with_trait;
  MtEventKind without;
} Happening;

static const Happening began = { MT_EVENT_BOOSTED, MT_EVENT_CONDITION_BEGAN };
static const Happening removed = { MT_EVENT_BOOST_REMOVED, MT_EVENT_CONDITION_REMOVED };
static const Happening expired = { MT_EVENT_BOOST_EXPIRED, MT_EVENT_CONDITION_EXPIRED };

static void
record_boost_event (MtChange *change, Happening happening, const MtBoost *boost,
                    const MtCharacter *earlier, const MtCharacter *character)
{
  const MtCampaign *campaign = change->campaign;
  const MtTrait *trait = mt_traits_find (campaign, earlier, boost->trait);
  MtEvent *event = mt_change_record (
      change, trait != NULL ? happening.with_trait : happening.without, character,
      MT_TEXT ("label", boost->label), MT_NUMBER ("sets", boost->kind == MT_BOOST_SET),
      MT_NUMBER ("amount", boost->amount));

  if (trait == NULL)
    {
      mt_event_add (event, MT_TEXT ("trait", boost->trait));
      return;
    }
  mt_event_add (event, MT_NUMBER ("before", mt_trait_get_value (campaign, earlier, trait)));
  mt_event_add (event, MT_NUMBER ("after", mt_trait_get_value (campaign, character, trait)));
  mt_trait_add_to_event (trait, campaign->game, event);
}

/* Fits points and wounds to their maximums, and records everything lost since @earlier. */
static void
follow_maximums (MtChange *change, MtCharacter *character, const MtCharacter *earlier)
{
  MT_EACH (const MtPointPool, pool, change->campaign->game->pools)
    {
      const MtPoints was = mt_points_get (change->campaign, earlier, pool);
      const int before = was.current;
      const int max = mt_trait_get_value (change->campaign, character, pool->max);

      /* A track keeps its marks, and another pool its points. */
      mt_points_set (change->campaign, character, pool,
                     pool->heavy_mark != NULL ? before + max - was.max
                                              : mt_int_map_get (character->points, pool->id, 0));
      if (mt_int_map_get (character->points, pool->id, 0) < before)
        mt_points_record (change, MT_EVENT_POINTS_LOST, character, pool, before);
    }
  mt_health_fit (change, character);
}

static void
lend_points (MtChange *change, MtCharacter *character, const MtCharacter *earlier, MtBoost *boost)
{
  MT_EACH (const MtPointPool, pool, change->campaign->game->pools)
    {
      const MtPoints was = mt_points_get (change->campaign, earlier, pool);
      const int rise = mt_trait_get_value (change->campaign, character, pool->max) - was.max;

      if (rise <= 0 || boost->trait == NULL || !mt_text_list_has (pool->lenders, boost->trait))
        continue;
      mt_points_set (change->campaign, character, pool, was.current + rise);
      boost->pool = pool->id;
      boost->free = rise;
      mt_points_record (change, MT_EVENT_POINTS_LENT, character, pool, was.current);
      return;
    }
}

static gboolean
read_length (MtChange *change, const MtBoostRequest *request, MtBoost *boost)
{
  const MtUnit *unit = NULL;

  if (request->unit == NULL)
    return TRUE;

  unit = mt_change_look_up_unit (change, request->unit);
  if (unit == NULL)
    return FALSE;
  if (request->length < 1 || request->length > MT_MAX_BOOST_LENGTH)
    return mt_change_fail (change, MT_ERROR_INPUT,
                           _ ("A boost’s length must be from 1 to %d, not “%d”."),
                           MT_MAX_BOOST_LENGTH, request->length);
  if (unit->left == NULL && request->length != 1)
    return mt_change_fail (change, MT_ERROR_INPUT,
                           _ ("Boosts are not counted in “%s”: they end with the current one."),
                           unit->id);
  boost->unit = unit->id;
  boost->left = request->length;
  if (unit == change->campaign->game->fight.pass
      && unit != mt_game_get_turn (change->campaign->game)
      && mt_campaign_get_acting (change->campaign) != NULL)
    boost->anchor = mt_campaign_get_acting (change->campaign)->id;
  return TRUE;
}

static gboolean
read_effect (MtChange *change, const MtCharacter *character, const char *typed, MtBoost *boost)
{
  const MtTrait *trait = NULL;

  if (boost->kind == MT_BOOST_LABEL)
    {
      boost->amount = 0;
      return *boost->label != '\0'
             || mt_change_fail (change, MT_ERROR_INPUT,
                                _ ("A boost that changes nothing needs a label."));
    }
  if (boost->kind != MT_BOOST_ROLLS)
    {
      trait = mt_change_look_up_trait (change, character, typed);
      if (trait == NULL)
        return FALSE;
      boost->trait = trait->id;
    }
  if (boost->amount > MT_MAX_TRAIT_VALUE
      || boost->amount < (boost->kind == MT_BOOST_SET ? 0 : -MT_MAX_TRAIT_VALUE)
      || (boost->kind != MT_BOOST_SET && boost->amount == 0))
    return mt_change_fail (change, MT_ERROR_INPUT,
                           _ ("A boost’s amount must be from 1 to %d, not “%d”."),
                           MT_MAX_TRAIT_VALUE, boost->amount);
  return TRUE;
}

gboolean
mt_command_boost (MtChange *change, int id, const MtBoostRequest *request)
{
  MtCharacter *character = mt_change_edit (change, id);
  g_autofree char *label = mt_change_clean_line (change, request->label, MT_MAX_NAME_LENGTH);
  g_autoptr (MtCharacter) earlier = NULL;

  MtBoost boost = { .label = label, .kind = request->kind, .amount = request->amount };

  if (character == NULL || label == NULL || !read_length (change, request, &boost)
      || !read_effect (change, character, request->trait, &boost))
    return FALSE;
  if (character->boosts->len >= MT_MAX_BOOSTS)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("A character can have at most %d boosts."),
                           MT_MAX_BOOSTS);

  earlier = mt_character_copy (character);
  boost.id = mt_change_take_id (change);

  mt_character_add_boost (character, &boost);
  record_boost_event (change, began, &boost, earlier, character);
  lend_points (change, character, earlier,
               &g_array_index (character->boosts, MtBoost, character->boosts->len - 1));
  follow_maximums (change, character, earlier);
  return TRUE;
}

typedef gboolean (*Ending) (const MtBoost *boost, const MtCharacter *character, gconstpointer data);

/* Ends the boosts that @is_ending picks, all together. Returns whether there were any. */
static gboolean
end_boosts (MtChange *change, MtCharacter *character, Happening happening, Ending is_ending,
            gconstpointer data)
{
  g_autoptr (MtCharacter) earlier = mt_character_copy (character);

  for (guint i = character->boosts->len; i-- > 0;)
    {
      const MtBoost *boost = &g_array_index (earlier->boosts, MtBoost, i);

      if (!is_ending (boost, earlier, data))
        continue;
      if (boost->pool != NULL)
        mt_int_map_set (character->points, boost->pool,
                        mt_int_map_get (character->points, boost->pool, 0) - boost->free);
      g_array_remove_index (character->boosts, i);
    }

  MT_EACH_IN_ARRAY (const MtBoost, boost, earlier->boosts)
    if (is_ending (boost, earlier, data))
      record_boost_event (change, happening, boost, earlier, character);
  follow_maximums (change, character, earlier);
  return character->boosts->len < earlier->boosts->len;
}

static gboolean
has_id (const MtBoost *boost, const MtCharacter *character, gconstpointer id)
{
  return boost->id == GPOINTER_TO_INT (id);
}

gboolean
mt_command_remove_boost (MtChange *change, int id, int boost_id)
{
  MtCharacter *character = mt_change_edit (change, id);

  return character != NULL
         && (end_boosts (change, character, removed, has_id, GINT_TO_POINTER (boost_id))
             || mt_change_fail (change, MT_ERROR_INPUT, _ ("That boost has already ended.")));
}

typedef struct
{
  const MtCampaign *campaign;
  const char *name;
} Naming;

static char *
fold_label (const char *label)
{
  g_autofree char *folded = mt_text_fold (label);
  GString *tight = g_string_new (folded);

  g_string_replace (tight, "−", "-", 0);
  g_string_replace (tight, " ", "", 0);
  return g_string_free (tight, FALSE);
}

static gboolean
has_name (const MtBoost *boost, const MtCharacter *character, gconstpointer data)
{
  const Naming *naming = data;
  g_autofree char *effect = mt_boost_describe_effect (naming->campaign, character, boost);
  g_autofree char *name = fold_label (*boost->label != '\0' ? boost->label : effect);
  g_autofree char *effect_by_id = mt_boost_format_effect (
      boost->trait != NULL ? boost->trait : MT_ALL_ROLLS,
      boost->kind == MT_BOOST_SET ? MT_BOOST_SET : MT_BOOST_ADD, boost->amount);
  g_autofree char *name_by_id = fold_label (*boost->label != '\0' ? boost->label : effect_by_id);
  const MtTrait *trait = mt_traits_find (naming->campaign, character, boost->trait);
  g_autofree char *effect_as_written = mt_boost_format_effect (
      trait != NULL ? trait->file_label : "All rolls",
      boost->kind == MT_BOOST_SET ? MT_BOOST_SET : MT_BOOST_ADD, boost->amount);
  g_autofree char *name_as_written =
      fold_label (*boost->label != '\0' ? boost->label : effect_as_written);
  g_autofree char *wanted = fold_label (naming->name);

  return g_str_equal (name, wanted) || g_str_equal (name_by_id, wanted)
         || g_str_equal (name_as_written, wanted);
}

gboolean
mt_command_remove_boosts_named (MtChange *change, int id, const char *label)
{
  MtCharacter *character = mt_change_edit (change, id);

  return character != NULL
         && (end_boosts (change, character, removed, has_name, &(Naming){ change->campaign, label })
             || mt_change_fail (change, MT_ERROR_INPUT, _ ("%s has no boost “%s”."),
                                character->name, label));
}

/* By how much the boost's remaining length drops when the units in @ended end. */
static int
count_lost (const MtGame *game, const MtBoost *boost, GPtrArray *ended, int reached)
{
  const MtUnit *unit = mt_named_find (game->units, boost->unit);

  if (unit == NULL)
    return 0;
  if (unit->left != NULL && mt_named_find (ended, unit->within) != NULL)
    return boost->left;
  if (boost->anchor != MT_NOBODY && reached != MT_NOBODY)
    return boost->anchor == reached ? 1 : 0;
  return g_ptr_array_find (ended, unit, NULL) ? 1 : 0;
}

static gboolean
has_run_out (const MtBoost *boost, const MtCharacter *character, gconstpointer data)
{
  return boost->unit != NULL && boost->left <= 0;
}

void
mt_boosts_tick (MtChange *change, int id, GPtrArray *ended, int reached)
{
  const MtGame *game = change->campaign->game;
  const MtCharacter *seen = mt_campaign_get_character (change->campaign, id);
  MtCharacter *character = NULL;
  int lost = 0;

  MT_EACH_IN_ARRAY (const MtBoost, boost, seen->boosts)
    lost += count_lost (game, boost, ended, reached);
  if (lost == 0)
    return;

  character = mt_change_edit (change, id);
  MT_EACH_IN_ARRAY (MtBoost, boost, character->boosts)
    boost->left -= count_lost (game, boost, ended, reached);
  end_boosts (change, character, expired, has_run_out, NULL);
}

void
mt_boosts_move_anchor (MtChange *change, int from, int to)
{
  MT_EACH (const MtCharacter, character, change->campaign->characters)
    for (guint i = 0; i < character->boosts->len; i++)
      if (g_array_index (character->boosts, MtBoost, i).anchor == from)
        g_array_index (mt_change_edit (change, character->id)->boosts, MtBoost, i).anchor = to;
}
