#include "config.h"

#include "campaign/mt-refusal.h"

#include <glib/gi18n.h>

void
mt_refuse_unless_overruled_args (MtChange *change, const MtCharacter *character, MtError code,
                                 const MtEventArg *cause)
{
  MtEvent *event = mt_change_record_args (change, MT_EVENT_OVERRULED, character, cause);
  g_autofree char *reason = mt_refusal_describe (event, change->campaign->game);
  g_autoptr (GError) refusal = g_error_new_literal (MT_ERROR, (int) code, reason);

  mt_event_add (event, MT_TEXT ("code", mt_error_get_code_name (refusal)));
  if (!change->overrule)
    mt_change_take_error (change, &refusal);
}

static const char *
get_label (const MtEvent *event, const char *key, const GPtrArray *list)
{
  return mt_named_get_label (list, mt_event_get_text (event, key));
}

char *
mt_refusal_describe (const MtEvent *event, const MtGame *game)
{
  const MtLimit *limit = mt_named_find (game->limits, mt_event_get_text (event, "limit"));
  const MtStandardRoll *standard =
      mt_named_find (game->standard_rolls, mt_event_get_text (event, "standard-roll"));

  if (mt_event_find (event, "limit") != NULL)
    return g_strdup (limit != NULL ? limit->label : _ ("A limit was used up."));
  if (standard != NULL && standard->reason != NULL)
    return g_strdup (standard->reason);
  if (mt_event_find (event, "standard-roll") != NULL)
    return g_strdup (_ ("The sheet did not allow the roll."));
  if (mt_event_find (event, "untrained-group") != NULL)
    /* Translators: %s is a group of traits, such as “Knowledges”. */
    return g_strdup_printf (_ ("%s cannot be rolled untrained."),
                            get_label (event, "untrained-group", game->groups));
  if (mt_event_find (event, "other-option") != NULL)
    return g_strdup_printf (_ ("A roll cannot have both “%s” and “%s”."),
                            get_label (event, "option", game->dice.options),
                            get_label (event, "other-option", game->dice.options));
  if (mt_event_find (event, "rival") != NULL)
    /* Translators: %s is a spend, such as “Upgrade”. */
    return g_strdup_printf (_ ("The roll already has %s."),
                            get_label (event, "rival", game->spends));
  if (mt_event_find (event, "die") != NULL)
    /* Translators: each %s is a kind of die, such as “Risk”. */
    return g_strdup_printf (_ ("Only an upgrade can put %s and %s dice in one pool."),
                            get_label (event, "die", game->dice.kinds),
                            get_label (event, "other-die", game->dice.kinds));
  return NULL;
}
