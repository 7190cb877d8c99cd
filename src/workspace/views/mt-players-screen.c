#include "workspace/views/mt-players-screen.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-dice-pool.h"
#include "campaign/values/mt-health.h"
#include "history/mt-throw-text.h"
#include "roll/mt-contest.h"

static const char *
get_health_word (const MtCampaign *campaign, const MtCharacter *character)
{
  const MtHealth health = mt_health_get (campaign, character);

  if (campaign->game->health.max == NULL)
    return NULL;
  if (health.out)
    return _ ("Out");
  if (health.current >= health.max)
    return _ ("Unhurt");
  return 2 * health.current > health.max ? C_ ("health", "Hurt") : _ ("Badly hurt");
}

static void
append_line (GArray *lines, const MtCampaign *campaign, const MtVisibility *visibility,
             const MtCharacter *character, gboolean is_in_fight)
{
  MtScreenLine line = { character->name, .is_in_fight = is_in_fight,
                        .is_up = character == mt_campaign_get_acting (campaign) };

  if (!mt_visibility_shows_name (visibility, character))
    return;
  if (mt_visibility_shows_character (visibility, character))
    line.character = character;
  else if (mt_visibility_shows_health_word (visibility, character))
    line.health_word = get_health_word (campaign, character);
  g_array_append_val (lines, line);
}

/* Moves those who have acted in this round to the end of the order. */
static void
start_with_acting (GArray *lines, guint combatants)
{
  guint acted = 0;

  while (acted < combatants && !g_array_index (lines, MtScreenLine, acted).is_up)
    acted++;
  for (; acted < combatants && acted > 0; acted--)
    {
      const MtScreenLine first = g_array_index (lines, MtScreenLine, 0);

      g_array_remove_index (lines, 0);
      g_array_insert_vals (lines, combatants - 1, &first, 1);
    }
}

GArray *
mt_players_screen_list_lines (const MtCampaign *campaign, const MtVisibility *visibility,
                              guint *left_out)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (MtScreenLine));
  guint combatants = 0;

  MT_EACH_IN_ARRAY (const MtCombatant, combatant, campaign->combatants)
    append_line (lines, campaign, visibility,
                 mt_campaign_get_character (campaign, combatant->character), TRUE);
  combatants = lines->len;
  if (combatants > MT_MAX_SCREEN_LINES)
    start_with_acting (lines, combatants);
  MT_EACH (const MtCharacter, character, campaign->characters)
    if (!character->npc && !character->archived
        && !mt_campaign_find_combatant (campaign, character->id, NULL))
      append_line (lines, campaign, visibility, character, FALSE);

  *left_out = lines->len - MIN (lines->len, MT_MAX_SCREEN_LINES);
  return g_array_set_size (lines, lines->len - *left_out);
}

/* What a roll that follows an attack is for, or NULL. */
static const char *
get_role_word (const MtRoll *roll)
{
  if (roll->role == MT_ROLE_DAMAGE)
    return C_ ("roll", "damage");
  if (roll->role == MT_ROLE_SOAK)
    return C_ ("roll", "soak");
  return roll->role == MT_ROLE_DEFENCE ? C_ ("roll", "defense") : NULL;
}

/* A save or a defence carries the name of the opponent's attack, so it goes by its pool. */
static char *
describe_purpose (const MtGame *game, const MtRoll *roll)
{
  return roll->name != NULL && (roll->role == MT_ROLE_PLAIN || roll->role == MT_ROLE_DAMAGE)
             ? g_strdup (roll->name)
             : mt_dice_pool_describe_record (roll->pool, game);
}

static char *
describe_roller (const MtCampaign *campaign, const MtVisibility *visibility, const MtRoll *roll,
                 gboolean in_full)
{
  const MtCharacter *roller = mt_campaign_get_character (campaign, roll->roller);
  const MtCharacter *opponent = mt_campaign_get_character (campaign, roll->opponent);
  g_autofree char *purpose = in_full ? describe_purpose (campaign->game, roll) : NULL;
  GString *text = g_string_new (roller != NULL ? roller->name : _ ("An opponent"));

  if (!mt_text_is_empty (purpose))
    mt_text_append_item (text, " · ", purpose);
  if (get_role_word (roll) != NULL)
    mt_text_append_item (text, " · ", get_role_word (roll));
  if (opponent != NULL && mt_visibility_shows_name (visibility, opponent))
    {
      g_autofree char *against = g_strdup_printf (_ ("vs. %s"), opponent->name);

      mt_text_append_item (text, " · ", against);
    }
  return g_string_free (text, FALSE);
}

/* A total that is more than the dice would tell an NPC's bonus. */
static char *
describe_result (const MtGame *game, const MtRoll *roll, gboolean in_full)
{
  MtResult result = mt_roll_get_result (roll, game);

  if (!in_full && (result.free_form || !game->dice.counts_successes))
    result = (MtResult){ .outcome = result.outcome };
  return result.has_worth || result.outcome != NULL ? mt_result_describe (&result, game)
                                                    : g_strdup ("");
}

/* A contest goes without its figures, since one of them may be an NPC's total. */
static char *
describe_aside (const MtCampaign *campaign, const MtVisibility *visibility, const MtRoll *roll)
{
  const MtCharacter *rival = mt_campaign_get_character (campaign, roll->opponent);
  GString *text = g_string_new (NULL);

  if (roll->contest == MT_CONTEST_ANSWERED && rival != NULL
      && mt_visibility_shows_name (visibility, rival))
    {
      const MtCharacter *winner =
          mt_campaign_get_character (campaign, mt_contest_get_winner (roll));

      if (winner != NULL)
        g_string_printf (text, _ ("%s wins"), winner->name);
      else
        g_string_assign (text, _ ("A tie"));
    }
  mt_throw_append_cancelled (text, " · ", roll->throw, campaign->game);
  return g_string_free (text, FALSE);
}

MtScreenRoll *
mt_screen_roll_new (const MtCampaign *campaign, const MtVisibility *visibility, const MtRoll *roll)
{
  const MtCharacter *roller = mt_campaign_get_character (campaign, roll->roller);
  const gboolean in_full = roller != NULL && mt_visibility_shows_character (visibility, roller);
  MtScreenRoll *self = NULL;

  if (!mt_visibility_shows_dice (visibility, campaign, roll))
    return NULL;

  self = g_new0 (MtScreenRoll, 1);
  self->who = describe_roller (campaign, visibility, roll, in_full);
  self->result = describe_result (campaign->game, roll, in_full);
  self->aside = describe_aside (campaign, visibility, roll);
  self->is_triumph = mt_roll_is_triumph (roll, campaign->game);
  self->is_fumble = mt_roll_get_verdict (roll) == MT_VERDICT_FUMBLED;
  return self;
}

void
mt_screen_roll_free (MtScreenRoll *self)
{
  g_free (self->who);
  g_free (self->result);
  g_free (self->aside);
  g_free (self);
}
