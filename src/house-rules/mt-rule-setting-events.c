#include "config.h"

#include "house-rules/mt-rule-setting-events.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"

static const char *const subjects[] = { [MT_SUBJECT_DICE] = "dice",
                                        [MT_SUBJECT_DIE] = "die",
                                        [MT_SUBJECT_POOL] = "pool",
                                        [MT_SUBJECT_SPEND] = "spend",
                                        [MT_SUBJECT_GAIN] = "gain" };

static const char *const kinds[MT_N_KNOB_KINDS] = {
  [MT_KNOB_CONFIRMED] = "confirmed",
  [MT_KNOB_REFUND] = "refund",
  [MT_KNOB_SIDES] = "sides",
  [MT_KNOB_FACES] = "faces",
  [MT_KNOB_SYMBOL] = "symbol",
  [MT_KNOB_FORMULA] = "formula",
  [MT_KNOB_LENDS] = "lends",
  [MT_KNOB_IN_PLAY] = "in-play",
  [MT_KNOB_COST] = "cost",
  [MT_KNOB_STRENGTH] = "strength",
  [MT_KNOB_ADDED_SIDES] = "added-sides",
  [MT_KNOB_DICE] = "dice",
  [MT_KNOB_AMOUNT] = "amount",
  [MT_KNOB_REFILLS] = "refills",
  [MT_KNOB_PERIOD] = "period",
  [MT_KNOB_USES] = "uses",
  [MT_KNOB_SHARED] = "shared",
};

void
mt_knob_add_to_event (const MtKnob *knob, MtEvent *event)
{
  mt_event_add (event, MT_TEXT ("subject", subjects[knob->subject]));
  mt_event_add (event, MT_TEXT ("name", knob->id));
  mt_event_add (event, MT_TEXT ("knob", kinds[knob->kind]));
  mt_event_add (event, MT_NUMBER ("place", knob->place));
}

/* Only a knob that @game has is safe to read, and an event may come from another game. */
static gboolean
find_knob (const MtEvent *event, const MtGame *game, MtKnob *found)
{
  g_autoptr (GArray) knobs = mt_knobs_list (game);

  MT_EACH_IN_ARRAY (const MtKnob, knob, knobs)
    if (knob->kind != MT_KNOB_REFUND && knob->place == mt_event_get_number (event, "place")
        && g_str_equal (subjects[knob->subject], mt_event_get_text (event, "subject"))
        && g_str_equal (knob->id != NULL ? knob->id : "", mt_event_get_text (event, "name"))
        && g_strcmp0 (kinds[knob->kind], mt_event_get_text (event, "knob")) == 0)
      {
        *found = *knob;
        return TRUE;
      }
  return FALSE;
}

char *
mt_knob_describe_event (const MtEvent *event, const MtGame *game, const char *key)
{
  const MtEventArg *value = mt_event_find (event, key != NULL ? key : "name");
  g_autoptr (GString) name = NULL;
  MtKnob knob;
  const gboolean is_known = find_knob (event, game, &knob);

  if (key != NULL && value != NULL && value->is_number)
    return is_known && value->number >= 0 ? mt_knob_spell (game, &knob, value->number, NULL)
                                          : g_strdup_printf ("%d", value->number);
  if (key != NULL)
    return g_strdup (mt_event_get_text (event, key));
  if (is_known)
    return mt_knob_get_name_in (game, &knob);

  name = g_string_new (mt_event_get_text (event, "name"));
  if (mt_event_find (event, "knob") != NULL)
    mt_text_append_item (name, ": ", mt_event_get_text (event, "knob"));
  return g_strdup (name->str);
}
