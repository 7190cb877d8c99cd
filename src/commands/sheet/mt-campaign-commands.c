#include "commands/sheet/mt-campaign-commands.h"

#include <glib/gi18n.h>

#include "base/mt-text.h"

gboolean
mt_command_rename_campaign (MtChange *change, const char *name)
{
  g_autofree char *clean = mt_change_clean_name (change, name);
  MtCampaign *campaign = change->campaign;

  if (clean == NULL)
    return FALSE;
  if (g_str_equal (clean, campaign->name))
    return TRUE;

  mt_change_record (change, MT_EVENT_CAMPAIGN_RENAMED, NULL, MT_TEXT ("before", campaign->name),
                    MT_TEXT ("after", clean));
  g_free (campaign->name);
  campaign->name = g_steal_pointer (&clean);
  return TRUE;
}

static gboolean
set_option (MtChange *change, MtCampaignOption setting, const char *value)
{
  const MtCampaignOptionInfo *info = mt_campaign_option_get_info (setting);
  const char *before = info->values[mt_campaign_get_option (change->campaign, setting)];
  g_autofree char *wanted = mt_text_to_id (value);
  g_autofree char *known = g_strjoinv (", ", (char **) info->values);

  if (!mt_text_list_has (info->values, wanted))
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("“%s” is not one of: %s."), value, known);
  if (g_str_equal (before, wanted))
    return TRUE;

  mt_texts_set (change->campaign->settings, info->id, wanted);
  mt_change_record (change, MT_EVENT_SETTING_CHANGED, NULL, MT_TEXT ("setting", info->id),
                    MT_TEXT ("before", before), MT_TEXT ("after", wanted));
  return TRUE;
}

gboolean
mt_command_set_campaign_option (MtChange *change, const char *key, const char *value)
{
  g_autofree char *wanted = mt_text_to_id (key);
  g_autoptr (GString) known = g_string_new (NULL);

  for (MtCampaignOption setting = 0; setting < MT_N_CAMPAIGN_OPTIONS; setting++)
    {
      if (g_str_equal (mt_campaign_option_get_info (setting)->id, wanted))
        return set_option (change, setting, value);
      mt_text_append_item (known, ", ", mt_campaign_option_get_info (setting)->id);
    }
  return mt_change_fail (change, MT_ERROR_INPUT,
                         _ ("There is no campaign option “%s”. The options are: %s."), key,
                         known->str);
}

gboolean
mt_command_set_campaign_notes (MtChange *change, const char *notes)
{
  GError *error = NULL;

  if (!mt_text_check_prose (notes, &error))
    return mt_change_take_error (change, &error);
  if (!g_str_equal (mt_texts_get (change->campaign->texts, MT_CAMPAIGN_NOTES), notes))
    mt_change_record_args (change, MT_EVENT_CAMPAIGN_NOTES_EDITED, NULL, NULL);
  mt_texts_set (change->campaign->texts, MT_CAMPAIGN_NOTES, notes);
  return TRUE;
}
