#include "workspace/views/mt-visibility.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"

const MtVisibility mt_visibility_game_master = { MT_NPCS_IN_FULL, .hides_secrets = FALSE };
const MtVisibility mt_visibility_players = { MT_NPCS_HIDDEN, .hides_secrets = TRUE };

static gboolean
hides_npcs (const MtVisibility *self)
{
  return self->npcs != MT_NPCS_IN_FULL;
}

gboolean
mt_visibility_equal (const MtVisibility *self, const MtVisibility *other)
{
  return !mt_visibility_hides_more (self, other) && !mt_visibility_hides_more (other, self);
}

gboolean
mt_visibility_hides_more (const MtVisibility *self, const MtVisibility *other)
{
  return self->npcs < other->npcs || (self->hides_secrets && !other->hides_secrets);
}

gboolean
mt_visibility_shows_character (const MtVisibility *self, const MtCharacter *character)
{
  return !hides_npcs (self) || !character->npc;
}

gboolean
mt_visibility_shows_character_id (const MtVisibility *self, const MtCampaign *campaign, int id)
{
  const MtCharacter *character = NULL;

  if (!hides_npcs (self) || id == MT_NOBODY)
    return TRUE;
  character = mt_campaign_get_character (campaign, id);
  return character != NULL && mt_visibility_shows_character (self, character);
}

gboolean
mt_visibility_shows_name (const MtVisibility *self, const MtCharacter *character)
{
  if (character != NULL && mt_visibility_shows_character (self, character))
    return TRUE;
  return self->npcs >= MT_NPCS_BY_NAME && (character == NULL || !character->concealed);
}

gboolean
mt_visibility_shows_health_word (const MtVisibility *self, const MtCharacter *character)
{
  return self->npcs >= MT_NPCS_WITH_HEALTH_WORD && mt_visibility_shows_name (self, character);
}

gboolean
mt_visibility_shows_notes (const MtVisibility *self)
{
  return !self->hides_secrets;
}

gboolean
mt_visibility_shows_roll (const MtVisibility *self, const MtCampaign *campaign, const MtRoll *roll)
{
  return !(roll->secret && self->hides_secrets)
         && mt_visibility_shows_character_id (self, campaign, roll->roller)
         && mt_visibility_shows_character_id (self, campaign, roll->opponent);
}

gboolean
mt_visibility_shows_dice (const MtVisibility *self, const MtCampaign *campaign, const MtRoll *roll)
{
  const MtCharacter *roller = mt_campaign_get_character (campaign, roll->roller);

  /* A deleted roller may have been concealed. */
  return !(roll->secret && self->hides_secrets) && (roller != NULL || roll->roller == MT_NOBODY)
         && mt_visibility_shows_name (self, roller);
}

gboolean
mt_visibility_hides_as_secret (const MtVisibility *self, const MtEvent *event)
{
  return self->hides_secrets
         && (event->kind == MT_EVENT_DETAIL_EDITED || event->kind == MT_EVENT_ENCOUNTER_PREPARED
             || event->kind == MT_EVENT_ENCOUNTER_REMOVED || mt_event_get_number (event, "secret"));
}

gboolean
mt_visibility_shows_event (const MtVisibility *self, const MtCampaign *campaign,
                           const MtEvent *event)
{
  return mt_visibility_shows_character_id (self, campaign, event->character)
         && mt_visibility_shows_character_id (self, campaign, mt_event_get_number (event, "other"))
         && !mt_visibility_hides_as_secret (self, event);
}

gboolean
mt_visibility_shows_event_in_recap (const MtVisibility *self, const MtCampaign *campaign,
                                    const MtEvent *event)
{
  return mt_visibility_shows_event (self, campaign, event)
         && (!hides_npcs (self) || event->character != MT_NOBODY);
}

const char *
mt_visibility_get_name (const MtVisibility *self, const MtCharacter *character)
{
  return mt_visibility_shows_character (self, character) ? character->name : _ ("NPC");
}

GPtrArray *
mt_visibility_list_characters (const MtVisibility *self, const MtCampaign *campaign)
{
  GPtrArray *characters = g_ptr_array_new ();

  MT_EACH (MtCharacter, character, campaign->characters)
    if (mt_visibility_shows_character (self, character))
      g_ptr_array_add (characters, character);
  return characters;
}

GPtrArray *
mt_visibility_list_combatants (const MtVisibility *self, const MtCampaign *campaign)
{
  GPtrArray *combatants = g_ptr_array_new ();

  MT_EACH_IN_ARRAY (MtCombatant, combatant, campaign->combatants)
    {
      const MtCharacter *character = mt_campaign_get_character (campaign, combatant->character);

      if (character != NULL && mt_visibility_shows_character (self, character))
        g_ptr_array_add (combatants, combatant);
    }
  return combatants;
}
