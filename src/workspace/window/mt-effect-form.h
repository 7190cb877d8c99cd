/* An effect of an entry as the editor's menus hold it, so that users need no syntax. "Take 2 from
 * rolls, for each dot" is the stored amount "-2*rating". */

#pragma once

#include "campaign/values/mt-traits.h"

typedef enum
{
  MT_EFFECT_ACTION_ADD,
  MT_EFFECT_ACTION_DRAIN,
  MT_EFFECT_ACTION_SET,
  MT_EFFECT_ACTION_ADD_TO_ROLLS,
  MT_EFFECT_ACTION_TAKE_FROM_ROLLS,
  MT_EFFECT_ACTION_OPTION,
  MT_EFFECT_ACTION_FAIL,
  MT_N_EFFECT_ACTIONS,
} MtEffectAction;

/* The texts are interned, and never NULL. */
typedef struct
{
  MtEffectAction action;
  const char *subject; /* as in MtEntryEffect */
  const char *amount;  /* as typed, without the sign that the action gives it */
  gboolean per_dot;
  const char *topics;
  gboolean against;
} MtEffectForm;

const char *mt_effect_action_get_label (MtEffectAction action);
MtEntryEffectKind mt_effect_action_get_kind (MtEffectAction action);
gboolean mt_effect_action_fits (MtEffectAction action, const MtGame *game);

/* @effect is a stored one, or NULL for a blank form. */
MtEffectForm mt_effect_form_make (const MtSheetOwner *sheet, const MtEntryEffect *effect);

/* Clears the subject unless the new action takes the same sort. */
void mt_effect_form_set_action (MtEffectForm *form, MtEffectAction action);

gboolean mt_effect_form_has_topic (const MtEffectForm *form, const char *topic);
void mt_effect_form_toggle_topic (MtEffectForm *form, const char *topic);

/* Fills @effect as it is stored, or says what is wrong. */
gboolean mt_effect_form_read (const MtEffectForm *form, const MtSheetOwner *sheet,
                              MtEntryEffect *effect, GError **error);
