#include "config.h"

#include "house-rules/mt-rule-setting-events.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"

static const char *const subjects[] = {
  [MT_SUBJECT_DICE] = "dice", [MT_SUBJECT_DIE] = "die",     [MT_SUBJECT_GROUP] = "group",
  [MT_SUBJECT_POOL] = "pool", [MT_SUBJECT_SPEND] = "spend", [MT_SUBJECT_GAIN] = "gain"
};

static const char *const kinds[MT_N_RULE_SETTING_KINDS] = {
  [MT_RULE_SETTING_CONFIRMED] = "confirmed", [MT_RULE_SETTING_REFUND] = "refund",
  [MT_RULE_SETTING_SIDES] = "sides",         [MT_RULE_SETTING_FACES] = "faces",
  [MT_RULE_SETTING_SYMBOL] = "symbol",       [MT_RULE_SETTING_GIVES] = "gives",
  [MT_RULE_SETTING_FORMULA] = "formula",     [MT_RULE_SETTING_LENDS] = "lends",
  [MT_RULE_SETTING_IN_PLAY] = "in-play",     [MT_RULE_SETTING_COST] = "cost",
  [MT_RULE_SETTING_STRENGTH] = "strength",   [MT_RULE_SETTING_ADDED_SIDES] = "added-sides",
  [MT_RULE_SETTING_DICE] = "dice",           [MT_RULE_SETTING_AMOUNT] = "amount",
  [MT_RULE_SETTING_REFILLS] = "refills",     [MT_RULE_SETTING_PERIOD] = "period",
  [MT_RULE_SETTING_USES] = "uses",           [MT_RULE_SETTING_SHARED] = "shared",
};

void
mt_rule_setting_add_to_event (const MtRuleSetting *setting, MtEvent *event)
{
  mt_event_add (event, MT_TEXT ("subject", subjects[setting->subject]));
  mt_event_add (event, MT_TEXT ("name", setting->id));
  mt_event_add (event, MT_TEXT ("knob", kinds[setting->kind]));
  mt_event_add (event, MT_NUMBER ("place", setting->place));
}

/* Only a setting that @game has is safe to read, and an event may come from another game. */
static gboolean
find_setting (const MtEvent *event, const MtGame *game, MtRuleSetting *found)
{
  g_autoptr (GArray) settings = mt_rule_settings_list (game);

  MT_EACH_IN_ARRAY (const MtRuleSetting, setting, settings)
    if (setting->kind != MT_RULE_SETTING_REFUND
        && setting->place == mt_event_get_number (event, "place")
        && g_str_equal (subjects[setting->subject], mt_event_get_text (event, "subject"))
        && g_str_equal (setting->id != NULL ? setting->id : "", mt_event_get_text (event, "name"))
        && g_strcmp0 (kinds[setting->kind], mt_event_get_text (event, "knob")) == 0)
      {
        *found = *setting;
        return TRUE;
      }
  return FALSE;
}

char *
mt_rule_setting_describe_event (const MtEvent *event, const MtGame *game, const char *key)
{
  const MtEventArg *value = mt_event_find (event, key != NULL ? key : "name");
  g_autoptr (GString) name = NULL;
  MtRuleSetting setting;
  const gboolean is_known = find_setting (event, game, &setting);

  if (key != NULL && value != NULL && value->is_number)
    return is_known && value->number >= 0
               ? mt_rule_setting_format (game, &setting, value->number, NULL)
               : g_strdup_printf ("%d", value->number);
  if (key != NULL)
    return g_strdup (mt_event_get_text (event, key));
  if (is_known)
    return mt_rule_setting_get_name_in (game, &setting);

  name = g_string_new (mt_event_get_text (event, "name"));
  if (mt_event_find (event, "knob") != NULL)
    mt_text_append_item (name, ": ", mt_event_get_text (event, "knob"));
  return g_strdup (name->str);
}
