#include "commands/time/mt-encounters.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "commands/sheet/mt-roster-commands.h"
#include "commands/time/mt-fight.h"

static gboolean
is_named (const MtEncounterLine *line, const char *name)
{
  g_autofree char *own = mt_text_fold (line->name);
  g_autofree char *wanted = mt_text_fold (name);

  return g_str_equal (own, wanted);
}

GPtrArray *
mt_encounters_list (const MtCampaign *campaign)
{
  GPtrArray *names = g_ptr_array_new ();

  MT_EACH_IN_ARRAY (const MtEncounterLine, line, campaign->encounters)
    if (!g_ptr_array_find_with_equal_func (names, line->name, g_str_equal, NULL))
      g_ptr_array_add (names, line->name);
  return names;
}

GArray *
mt_encounter_list_lines (const MtCampaign *campaign, const char *name)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (MtEncounterLine));

  MT_EACH_IN_ARRAY (const MtEncounterLine, line, campaign->encounters)
    if (is_named (line, name) && mt_campaign_get_character (campaign, line->pattern) != NULL)
      g_array_append_val (lines, *line);
  return lines;
}

char *
mt_encounter_describe (const MtCampaign *campaign, const GArray *lines)
{
  GString *text = g_string_new (NULL);

  MT_EACH_IN_ARRAY (const MtEncounterLine, line, lines)
    {
      g_autofree char *part = g_strdup_printf (
          "%d × %s", line->count, mt_campaign_get_character (campaign, line->pattern)->name);

      mt_text_append_item (text, ", ", part);
    }
  return g_string_free (text, FALSE);
}

static gboolean
check_lines (MtChange *change, const GArray *lines)
{
  gint64 count = 0;

  MT_EACH_IN_ARRAY (const MtEncounterLine, line, lines)
    {
      if (mt_campaign_get_character (change->campaign, line->pattern) == NULL)
        return mt_change_fail (change, MT_ERROR_INPUT,
                               _ ("That character is no longer in the campaign."));
      count += line->count > 0 ? line->count : G_MAXINT;
    }
  return (count > 0 && count <= MT_MAX_COMBATANTS)
         || mt_change_fail (change, MT_ERROR_INPUT, _ ("Choose from 1 to %d characters."),
                            MT_MAX_COMBATANTS);
}

gboolean
mt_command_add_copies (MtChange *change, const GArray *lines)
{
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (int));

  if (!check_lines (change, lines))
    return FALSE;
  MT_EACH_IN_ARRAY (const MtEncounterLine, line, lines)
    for (int i = 0; i < line->count; i++)
      {
        const int id = mt_roster_add_throwaway_copy (
            change, mt_campaign_get_character (change->campaign, line->pattern));

        g_array_append_val (ids, id);
      }
  return mt_command_join_fight (change, (const int *) (void *) ids->data, ids->len);
}

/* Returns whether there was such an encounter. */
static gboolean
drop_lines (GArray *encounters, const char *name)
{
  const guint count = encounters->len;

  for (guint i = count; i-- > 0;)
    if (is_named (&g_array_index (encounters, MtEncounterLine, i), name))
      g_array_remove_index (encounters, i);
  return encounters->len < count;
}

gboolean
mt_command_prepare_encounter (MtChange *change, const char *name, const GArray *lines)
{
  GArray *encounters = change->campaign->encounters;
  g_autofree char *clean = mt_change_clean_name (change, name);

  if (clean == NULL || !check_lines (change, lines))
    return FALSE;
  drop_lines (encounters, clean);
  if (encounters->len + lines->len > MT_MAX_ENCOUNTER_LINES)
    return mt_change_fail (change, MT_ERROR_INPUT,
                           _ ("A campaign’s encounters hold at most %d lines."),
                           MT_MAX_ENCOUNTER_LINES);
  MT_EACH_IN_ARRAY (const MtEncounterLine, line, lines)
    {
      if (mt_campaign_get_character (change->campaign, line->pattern)->throwaway)
        return mt_change_fail (change, MT_ERROR_NOT_APPLICABLE,
                               _ ("%s goes when the fight ends, so it cannot be prepared."),
                               mt_campaign_get_character (change->campaign, line->pattern)->name);
      mt_records_insert (&mt_encounter_line_record_type, encounters, encounters->len,
                         &(MtEncounterLine){ clean, line->pattern, line->count });
    }
  mt_change_record (change, MT_EVENT_ENCOUNTER_PREPARED, NULL, MT_TEXT ("name", clean));
  return TRUE;
}

static gboolean
fail_for_unknown (MtChange *change, const char *name)
{
  return mt_change_fail (change, MT_ERROR_INPUT, _ ("No encounter is called “%s”."), name);
}

gboolean
mt_command_remove_encounter (MtChange *change, const char *name)
{
  if (!drop_lines (change->campaign->encounters, name))
    return fail_for_unknown (change, name);
  mt_change_record (change, MT_EVENT_ENCOUNTER_REMOVED, NULL, MT_TEXT ("name", name));
  return TRUE;
}

gboolean
mt_command_start_encounter (MtChange *change, const char *name)
{
  g_autoptr (GArray) lines = mt_encounter_list_lines (change->campaign, name);

  return lines->len > 0 ? mt_command_add_copies (change, lines) : fail_for_unknown (change, name);
}
