#include "workspace/window/mt-effect-form.h"

#include <glib/gi18n.h>

#include "base/mt-error.h"
#include "base/mt-text.h"
#include "campaign/values/mt-entry-text.h"
#include "game/mt-entry-effect-syntax.h"

/* A whole number, or a name of one word: neither needs brackets after a sign or before a factor. */
#define SINGLE_TERM "^\\s*[\\pL0-9]*\\s*$"

static const struct
{
  const char *label;
  MtEntryEffectKind kind;
  gboolean subtracts;
} actions[] = {
  [MT_EFFECT_ACTION_ADD] = { N_ ("Add to a Trait"), MT_ENTRY_EFFECT_ADD },
  [MT_EFFECT_ACTION_DRAIN] = { N_ ("Drain a Trait"), MT_ENTRY_EFFECT_ADD, TRUE },
  [MT_EFFECT_ACTION_SET] = { N_ ("Set a Trait"), MT_ENTRY_EFFECT_SET },
  [MT_EFFECT_ACTION_ADD_TO_ROLLS] = { N_ ("Add to Rolls"), MT_ENTRY_EFFECT_ROLLS },
  [MT_EFFECT_ACTION_TAKE_FROM_ROLLS] = { N_ ("Take from Rolls"), MT_ENTRY_EFFECT_ROLLS, TRUE },
  [MT_EFFECT_ACTION_OPTION] = { N_ ("Switch On an Option"), MT_ENTRY_EFFECT_OPTION },
  [MT_EFFECT_ACTION_FAIL] = { N_ ("Make Rolls Fail"), MT_ENTRY_EFFECT_FAIL },
};

const char *
mt_effect_action_get_label (MtEffectAction action)
{
  return _ (actions[action].label);
}

MtEntryEffectKind
mt_effect_action_get_kind (MtEffectAction action)
{
  return actions[action].kind;
}

gboolean
mt_effect_action_fits (MtEffectAction action, const MtGame *game)
{
  if (action == MT_EFFECT_ACTION_OPTION)
    return game->dice.options->len > 0;
  return action != MT_EFFECT_ACTION_FAIL || mt_entry_effect_can_fail_rolls (game);
}

MtEffectForm
mt_effect_form_make (const MtSheetOwner *sheet, const MtEntryEffect *effect)
{
  MtEffectForm form = { MT_EFFECT_ACTION_ADD, "", "1", .topics = "" };
  g_auto (GStrv) parts = NULL;
  g_autofree char *formula = NULL;
  gboolean subtracts = FALSE;

  if (effect == NULL)
    return form;

  /* The sign, the number and "rating" of an amount such as "-2*rating". */
  parts = g_regex_split_simple ("^(-?)([0-9]*)(?:(?<=[0-9])\\*(?=r))?(" MT_NAME_RATING "|)$",
                                effect->amount, 0, 0);
  form = (MtEffectForm){ 0, effect->subject, "1", FALSE, effect->topics, effect->against };
  if (g_strv_length (parts) > 3)
    {
      subtracts = *parts[1] != '\0' && effect->kind != MT_ENTRY_EFFECT_SET;
      form.amount = g_intern_string (*parts[2] != '\0' ? parts[2] : "1");
      form.per_dot = *parts[3] != '\0';
    }
  else if (*effect->amount != '\0')
    {
      formula = mt_entry_effect_format_amount (sheet->campaign, sheet->character,
                                               &(MtEntryEffect){ .amount = effect->amount });
      form.amount = g_intern_string (formula);
    }
  while (actions[form.action].kind != effect->kind || actions[form.action].subtracts != subtracts)
    form.action++;
  return form;
}

static gboolean
changes_trait (MtEffectAction action)
{
  return mt_entry_effect_changes_trait (&(MtEntryEffect){ actions[action].kind });
}

void
mt_effect_form_set_action (MtEffectForm *form, MtEffectAction action)
{
  if (actions[action].kind != actions[form->action].kind
      && !(changes_trait (action) && changes_trait (form->action)))
    form->subject = "";
  form->action = action;
}

gboolean
mt_effect_form_has_topic (const MtEffectForm *form, const char *topic)
{
  g_auto (GStrv) topics = g_strsplit (form->topics, ",", -1);

  return g_strv_contains ((const char *const *) topics, topic);
}

void
mt_effect_form_toggle_topic (MtEffectForm *form, const char *topic)
{
  g_auto (GStrv) topics = g_strsplit (form->topics, ",", -1);
  g_autoptr (GString) toggled = g_string_new (NULL);

  for (char **each = topics; *each != NULL; each++)
    if (!g_str_equal (*each, topic))
      mt_text_append_item (toggled, ",", *each);
  if (!mt_effect_form_has_topic (form, topic))
    mt_text_append_item (toggled, ",", topic);
  form->topics = g_intern_string (toggled->str);
}

static char *
join_amount (const MtEffectForm *form)
{
  const gboolean subtracts = actions[form->action].subtracts;
  g_autofree char *typed = g_strstrip (g_strdup (form->amount));
  GString *amount = g_string_new (typed);

  if (*typed == '\0')
    return g_string_free (amount, FALSE);
  if ((subtracts || form->per_dot) && !g_regex_match_simple (SINGLE_TERM, typed, 0, 0))
    g_string_printf (amount, "(%s)", typed);
  if (form->per_dot && g_str_equal (typed, "1"))
    g_string_assign (amount, MT_NAME_RATING);
  else if (form->per_dot)
    g_string_append (amount, "*" MT_NAME_RATING);
  if (subtracts)
    g_string_prepend_c (amount, '-');
  return g_string_free (amount, FALSE);
}

gboolean
mt_effect_form_read (const MtEffectForm *form, const MtSheetOwner *sheet, MtEntryEffect *effect,
                     GError **error)
{
  const MtEffectVocabulary vocabulary = { sheet->campaign->game, mt_sheet_look_up_trait, sheet };
  const gboolean is_on_trait = changes_trait (form->action);
  const gboolean takes_amount = is_on_trait || actions[form->action].kind == MT_ENTRY_EFFECT_ROLLS;
  g_autofree char *amount = join_amount (form);

  *effect = (MtEntryEffect){ actions[form->action].kind, form->subject, g_intern_string (amount),
                             is_on_trait ? "" : form->topics, !is_on_trait && form->against };
  if (*form->subject == '\0' && is_on_trait)
    return mt_fail (error, MT_ERROR_INPUT, _ ("Choose a trait."));
  if (*form->subject == '\0' && form->action == MT_EFFECT_ACTION_OPTION)
    return mt_fail (error, MT_ERROR_INPUT, _ ("Choose an option."));
  /* A second sign would silently turn a drain into a gain. */
  if (takes_amount && actions[form->action].subtracts
      && g_regex_match_simple ("^\\s*[-−]", form->amount, 0, 0))
    return mt_fail (error, MT_ERROR_INPUT, _ ("Give the amount without a minus."));
  if (takes_amount && !is_on_trait
      && g_regex_match_simple ("^\\s*[0-9]*[dw][0-9]+\\s*$", form->amount, G_REGEX_CASELESS, 0))
    return mt_fail (error, MT_ERROR_INPUT,
                    _ ("Give only the number here, and choose the dice beside it."));
  return mt_entry_effect_resolve (effect, &vocabulary, error);
}
