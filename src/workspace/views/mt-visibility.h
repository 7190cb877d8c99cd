/* MtVisibility decides which parts of a campaign a window or a recap may show.
 *
 * It is a plain value, so each window can hold its own. Callers ask the functions below and do not
 * read the fields:
 *
 *   if (mt_visibility_shows_event (visibility, campaign, event))
 *     append_line (event);
 */

#pragma once

#include "campaign/mt-campaign.h"
#include "campaign/mt-event.h"

/* How much is shown of an NPC, from least to most. */
typedef enum
{
  MT_NPCS_HIDDEN,
  MT_NPCS_BY_NAME,
  MT_NPCS_WITH_HEALTH_WORD,
  MT_NPCS_IN_FULL,
} MtNpcShowing;

typedef struct
{
  MtNpcShowing npcs;
  gboolean hides_secrets; /* notes, prepared encounters and secret rolls */
} MtVisibility;

/* Shows everything. */
extern const MtVisibility mt_visibility_game_master;
/* Hides notes, secret rolls, NPCs, and the rolls and events that involve an NPC. */
extern const MtVisibility mt_visibility_players;

gboolean mt_visibility_equal (const MtVisibility *self, const MtVisibility *other);
/* Whether @self hides something that @other shows. */
gboolean mt_visibility_hides_more (const MtVisibility *self, const MtVisibility *other);

/* Whether all of the character may be shown, with every number. */
gboolean mt_visibility_shows_character (const MtVisibility *self, const MtCharacter *character);
/* MT_NOBODY is always shown. A deleted character may have been an NPC, and is treated as one. */
gboolean mt_visibility_shows_character_id (const MtVisibility *self, const MtCampaign *campaign,
                                           int id);
/* Whether at least the name may be shown. A @character of NULL is a nameless opponent. */
gboolean mt_visibility_shows_name (const MtVisibility *self, const MtCharacter *character);
gboolean mt_visibility_shows_health_word (const MtVisibility *self, const MtCharacter *character);
gboolean mt_visibility_shows_notes (const MtVisibility *self);
/* Whether all of the roll may be shown, with its pool, its target and its opponent. */
gboolean mt_visibility_shows_roll (const MtVisibility *self, const MtCampaign *campaign,
                                   const MtRoll *roll);
/* Whether at least its dice and its outcome may be. */
gboolean mt_visibility_shows_dice (const MtVisibility *self, const MtCampaign *campaign,
                                   const MtRoll *roll);
/* Whether the event is hidden whoever it concerns. */
gboolean mt_visibility_hides_as_secret (const MtVisibility *self, const MtEvent *event);
gboolean mt_visibility_shows_event (const MtVisibility *self, const MtCampaign *campaign,
                                    const MtEvent *event);
/* Stricter than mt_visibility_shows_event(): a recap without NPCs also omits nameless opponents. */
gboolean mt_visibility_shows_event_in_recap (const MtVisibility *self, const MtCampaign *campaign,
                                             const MtEvent *event);

/* The character's name, or "NPC" if the character is hidden. */
const char *mt_visibility_get_name (const MtVisibility *self, const MtCharacter *character);

/* The visible characters, archived ones included, in the order of their ids. The caller owns the
 * array, which borrows the characters from @campaign. */
GPtrArray *mt_visibility_list_characters (const MtVisibility *self, const MtCampaign *campaign);
/* The same for the MtCombatant of visible characters, in the order of the fight. */
GPtrArray *mt_visibility_list_combatants (const MtVisibility *self, const MtCampaign *campaign);
