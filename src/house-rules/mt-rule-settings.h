/* The house rules that players are likely to want, each as a setting that can be shown and changed.
 * A setting names its subject by id, so it stays valid for as long as the game has that subject. */

#pragma once

#include "campaign/mt-change.h"
#include "game/mt-game-catalog.h"

typedef enum
{
  MT_SUBJECT_DICE, /* as a whole; its id is NULL */
  MT_SUBJECT_DIE,
  MT_SUBJECT_GROUP,
  MT_SUBJECT_POOL,
  MT_SUBJECT_SPEND,
  MT_SUBJECT_GAIN,
} MtSubject;

typedef enum
{
  MT_RULE_SETTING_CONFIRMED,
  MT_RULE_SETTING_REFUND,
  MT_RULE_SETTING_SIDES,
  MT_RULE_SETTING_FACES,
  MT_RULE_SETTING_SYMBOL, /* its place is MT_N_SYMBOLS for each face before its own, plus its
                             symbol's */
  MT_RULE_SETTING_GIVES,
  MT_RULE_SETTING_FORMULA,
  MT_RULE_SETTING_LENDS,
  MT_RULE_SETTING_IN_PLAY,
  MT_RULE_SETTING_COST,
  MT_RULE_SETTING_STRENGTH,
  MT_RULE_SETTING_ADDED_SIDES,
  MT_RULE_SETTING_DICE, /* its place is that of a kind of die */
  MT_RULE_SETTING_AMOUNT,
  MT_RULE_SETTING_REFILLS,
  MT_RULE_SETTING_PERIOD,
  MT_RULE_SETTING_USES,
  MT_RULE_SETTING_SHARED,
  MT_N_RULE_SETTING_KINDS,
} MtRuleSettingKind;

/* The success, the boon and the bane. */
#define MT_N_SYMBOLS 3

const MtSymbol *mt_game_get_symbol (const MtGame *game, int place);

typedef struct
{
  MtSubject subject;
  const char *id; /* interned */
  MtRuleSettingKind kind;
  int place;
} MtRuleSetting;

typedef enum
{
  MT_RULE_SETTING_AS_SWITCH,
  MT_RULE_SETTING_AS_NUMBER,
  MT_RULE_SETTING_AS_CHOICE,
  MT_RULE_SETTING_AS_TEXT,
  MT_RULE_SETTING_AS_GROUP, /* stands for other settings, and can only be reset */
} MtRuleSettingForm;

/* Its texts are interned or static. */
typedef struct
{
  gboolean applies; /* as the other settings stand */
  gboolean changed; /* from the book */
  const char *label;
  int value;
  int min;
  int max;
  const char *text;
} MtRuleSettingState;

/* As MtRuleSetting, with those of one subject together. Changing one never changes this list. */
GArray *mt_rule_settings_list (const MtGame *game);

MtRuleSettingForm mt_rule_setting_get_form (const MtRuleSetting *setting);
MtRuleSettingState mt_rule_setting_read (const MtCampaign *campaign, const MtRuleSetting *setting);

const char *mt_rule_setting_get_subject_label (const MtGame *game, const MtRuleSetting *setting);

/* Such as "Resist: Cost"; for the caller. */
char *mt_rule_setting_get_name (const MtCampaign *campaign, const MtRuleSetting *setting);
char *mt_rule_setting_get_name_in (const MtGame *game, const MtRuleSetting *setting);

/* A choice's label, or "On", "3" or a formula; for the caller. */
char *mt_rule_setting_format (const MtGame *game, const MtRuleSetting *setting, int value,
                              const char *text);

/* @text is for a setting of that form, as typed, and @value for any other. */
gboolean mt_command_change_rule_setting (MtChange *change, MtGameCatalog *catalog,
                                         const MtRuleSetting *setting, int value, const char *text);
gboolean mt_command_reset_rule_setting (MtChange *change, MtGameCatalog *catalog,
                                        const MtRuleSetting *setting);

/* Whether there is anything to reset. Resetting also drops the house rules that no setting shows.
 */
gboolean mt_rule_settings_are_changed (const MtCampaign *campaign);
gboolean mt_command_reset_rule_settings (MtChange *change, MtGameCatalog *catalog);
