#include "game/mt-shipped-ids.h"

/* The games of the first release, which refused these ids in users' files. It took any other, and
 * those files must go on working, so this list never grows. */
static const char *const reserved[] = { "classic-wod", "cofd", "destiny", "focus", "wod", NULL };

/* The traits that each game had in the release that first shipped it. A new game adds a row, and no
 * row ever changes. */
static const struct
{
  const char *game;
  const char *traits;
} first_traits[] = {
  { "classic-wod",
    "strength dexterity stamina charisma manipulation appearance perception intelligence wits "
    "alertness athletics awareness brawl empathy expression intimidation leadership streetwise "
    "subterfuge animal-ken crafts drive etiquette firearms larceny melee performance stealth "
    "survival academics computer finance investigation law medicine occult politics science "
    "technology willpower-rating initiative health" },
  { "cofd",
    "intelligence wits resolve strength dexterity stamina presence manipulation composure "
    "academics computer crafts investigation medicine occult politics science athletics brawl "
    "drive firearms larceny stealth survival weaponry animal-ken empathy expression "
    "intimidation persuasion socialize streetwise subterfuge defense initiative speed size "
    "armor ballistic-armor lost-willpower health" },
  { "destiny",
    "strength dexterity constitution intelligence wisdom charisma strength-save dexterity-save "
    "constitution-save intelligence-save wisdom-save charisma-save acrobatics animal-handling "
    "arcana athletics deception history insight intimidation investigation medicine nature "
    "perception performance persuasion religion sleight-of-hand stealth survival level "
    "proficiency armor-class save-dc extra-willpower hit-points" },
  { "focus", "will focus" },
  { "v5",
    "strength dexterity stamina charisma manipulation composure intelligence wits resolve "
    "athletics brawl craft drive firearms larceny melee stealth survival animal-ken etiquette "
    "insight intimidation leadership performance persuasion streetwise subterfuge academics "
    "awareness finance investigation medicine occult politics science technology hunger "
    "humanity stains blood-potency generation health" },
  { "wod",
    "intelligence wits resolve strength dexterity stamina presence manipulation composure "
    "academics computer crafts investigation medicine occult politics science athletics brawl "
    "drive firearms larceny stealth survival weaponry animal-ken empathy expression "
    "intimidation persuasion socialize streetwise subterfuge defense initiative speed size "
    "armor ballistic-armor lost-willpower health" },
};

const char *const mt_first_games[] = { "wod", "focus", "destiny", NULL };

const MtLaterPart mt_later_parts[] = {
  { "details", "aspiration-1", "cofd" },
  { "details", "aspiration-2", "cofd" },
  { "details", "aspiration-3", "cofd" },
  { "groups", "backgrounds", "classic-wod" },
  { "groups", "disciplines", "classic-wod" },
  { "groups", "virtues", "classic-wod" },
  { "gains", "nature", "classic-wod", .names_others = TRUE },
  { "stances", "dodge", "cofd", .names_others = TRUE },
  { "spends", "ignore-wounds", "classic-wod", .names_others = TRUE },
  { "combat", .names_others = TRUE },
  { "rolls", .names_others = TRUE },
  { "library", .names_others = TRUE },
  { NULL },
};

gboolean
mt_game_id_is_reserved (const char *id)
{
  return g_strv_contains (reserved, id);
}

static const char *
find_first_traits (const char *game_id)
{
  for (gsize i = 0; i < G_N_ELEMENTS (first_traits); i++)
    if (g_strcmp0 (first_traits[i].game, game_id) == 0)
      return first_traits[i].traits;
  return NULL;
}

gboolean
mt_game_has_first_traits (const char *game_id)
{
  return find_first_traits (game_id) != NULL;
}

gboolean
mt_game_first_lacked_trait (const char *game_id, const char *trait_id)
{
  const char *traits = find_first_traits (game_id);
  g_auto (GStrv) ids = traits != NULL ? g_strsplit (traits, " ", -1) : NULL;

  return ids != NULL && !g_strv_contains ((const char *const *) ids, trait_id);
}
