#include "commands/sheet/mt-awards.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"

gboolean
mt_ledger_append (MtChange *change, MtCharacter *character, MtLedgerLine line)
{
  const MtUnit *session = change->campaign->game->session;

  if (character->ledger->len >= MT_MAX_LEDGER_LINES)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("A sheet holds at most %d of these."),
                           MT_MAX_LEDGER_LINES);
  if (line.session == 0 && session != NULL)
    line.session = mt_campaign_get_clock (change->campaign, session);
  line.label = line.label != NULL ? line.label : (char *) "";
  line.note = line.note != NULL ? line.note : (char *) "";
  mt_records_insert (&mt_ledger_line_record_type, character->ledger, character->ledger->len, &line);
  return TRUE;
}

static gboolean
convert_beats (MtChange *change, MtCharacter *character, int session)
{
  const int per_point = change->campaign->game->experience.beats;
  const MtExperience experience = mt_ledger_add_up (character->ledger);
  const int points =
      per_point > 0 ? (int) MIN (experience.beats / per_point, (gint64) MT_MAX_AWARD * 2) : 0;

  if (points <= 0)
    return TRUE;
  mt_change_record (change, MT_EVENT_BEATS_CONVERTED, character, MT_NUMBER ("n", points));
  return mt_ledger_append (change, character,
                           (MtLedgerLine){ MT_LEDGER_CONVERSION, session, .experience = points,
                                           .beats = -points * per_point });
}

static gboolean
append_award (MtChange *change, MtCharacter *character, MtLedgerLine line)
{
  const MtExperience had = mt_ledger_add_up (character->ledger);

  if ((line.experience < 0 && had.unspent + line.experience < 0)
      || (line.beats < 0 && had.beats + line.beats < 0))
    return mt_change_fail (change, MT_ERROR_POINTS, _ ("%s has too little left to take that back."),
                           character->name);
  mt_change_record (change, line.beats != 0 ? MT_EVENT_BEATS_AWARDED : MT_EVENT_EXPERIENCE_AWARDED,
                    character, MT_NUMBER ("n", line.experience + line.beats));
  return mt_ledger_append (change, character, line)
         && convert_beats (change, character, line.session);
}

gboolean
mt_command_award (MtChange *change, int id, const MtAward *award)
{
  MtCharacter *character = mt_change_edit (change, id);
  g_autofree char *note = mt_change_clean_line (change, award->note, MT_MAX_LINE_LENGTH);

  if (character == NULL || note == NULL)
    return FALSE;
  if (award->amount == 0 || ABS (award->amount) > MT_MAX_AWARD)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("%s must be from %d to %d, not “%d”."),
                           C_ ("experience", "Award"), 1, MT_MAX_AWARD, award->amount);
  if (award->beats && change->campaign->game->experience.beats == 0)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("This game has no Beats."));
  return append_award (change, character,
                       (MtLedgerLine){ .session = award->session,
                                       .experience = award->beats ? 0 : award->amount,
                                       .beats = award->beats ? award->amount : 0,
                                       .note = note });
}

gboolean
mt_command_award_players (MtChange *change, const MtAward *award)
{
  gboolean found = FALSE;

  MT_EACH (const MtCharacter, character, change->campaign->characters)
    if (!character->npc && !character->archived)
      {
        found = TRUE;
        mt_command_award (change, character->id, award);
      }
  if (!found)
    mt_change_fail (change, MT_ERROR_NOT_APPLICABLE, _ ("The campaign has no player characters."));
  return change->error == NULL;
}

gboolean
mt_award_beat (MtChange *change, int id, const MtNamed *reason, const char *note)
{
  MtCharacter *character = NULL;

  if (change->campaign->game->experience.beats == 0)
    return TRUE;
  character = mt_change_edit (change, id);
  return character != NULL
         && append_award (change, character,
                          (MtLedgerLine){ .beats = 1,
                                          .subject = reason->id,
                                          .label = (char *) reason->file_label,
                                          .note = (char *) note });
}

gboolean
mt_command_fulfil (MtChange *change, int id, const char *detail)
{
  MtCharacter *character = mt_change_edit (change, id);
  const MtDetail *found =
      mt_change_look_up (change, change->campaign->game->details, detail,
                         _ ("This game has no detail “{typed}”. It has: {known}."));
  g_autofree char *text = NULL;

  if (character == NULL || found == NULL)
    return FALSE;
  if (!found->earns_beat)
    return mt_change_fail (change, MT_ERROR_NOT_APPLICABLE, _ ("“%s” cannot be fulfilled."),
                           found->label);
  text = mt_change_clean_line (change, mt_texts_get (character->details, found->id),
                               MT_MAX_LINE_LENGTH);
  if (text == NULL)
    return FALSE;
  if (*text == '\0')
    return mt_change_fail (change, MT_ERROR_NOT_APPLICABLE, _ ("“%s” is empty."), found->label);
  mt_texts_set (character->details, found->id, NULL);
  mt_change_record (change, MT_EVENT_FULFILLED, character, MT_TEXT ("name", text));
  return mt_award_beat (change, id, (const MtNamed *) found, text);
}
