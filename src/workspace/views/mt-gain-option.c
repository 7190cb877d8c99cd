#include "workspace/views/mt-gain-option.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "commands/sheet/mt-gain-command.h"
#include "commands/sheet/mt-gains.h"
#include "commands/time/mt-clock.h"
#include "workspace/views/mt-way-out.h"

/* Runs the gain's command on @trial. The option has a note only if the gain is refused. */
static MtGainOption *
try_gain (MtChange *trial, const MtCharacter *character, const MtGain *gain)
{
  MtGainOption *option = g_new0 (MtGainOption, 1);

  option->character = character;
  option->is_allowed = mt_command_gain (trial, character->id, gain->id);
  option->note = trial->error != NULL ? g_strdup (trial->error->message) : NULL;
  option->can_overrule = mt_error_can_be_overruled (trial->error);
  option->way_out = mt_way_out_find (trial->error, gain->limit);
  return option;
}

static char *
format_hint (const MtCharacter *character, const MtGain *gain)
{
  GString *hint =
      g_string_new (gain->detail != NULL ? mt_texts_get (character->details, gain->detail) : NULL);

  mt_text_append_item (hint, " · ", gain->hint);
  return g_string_free (hint, FALSE);
}

MtGainOption *
mt_gain_option_new (const MtCampaign *campaign, const MtCharacter *character, const MtGain *gain)
{
  g_autoptr (MtChange) trial = mt_change_new (campaign, NULL);
  MtGainOption *option = try_gain (trial, character, gain);

  if (option->is_allowed)
    option->note = format_hint (character, gain);
  return option;
}

void
mt_gain_option_free (MtGainOption *option)
{
  g_free (option->note);
  g_free (option);
}

static gboolean
has_gained_overflow (const MtChange *trial)
{
  MT_EACH (const MtEvent, event, trial->events)
    if (event->kind == MT_EVENT_GAINED_OVERFLOW)
      return TRUE;
  return FALSE;
}

static MtGainOption *
try_gain_at_unit_end (const MtCampaign *campaign, const MtCharacter *character, const MtGain *gain,
                      const MtUnit *unit)
{
  g_autoptr (MtChange) trial = mt_change_new (campaign, NULL);
  MtGainOption *option = try_gain (trial, character, gain);

  /* An overflow point does not outlast the game session. */
  if (option->is_allowed && has_gained_overflow (trial)
      && mt_clock_ends_session (campaign->game, unit))
    option->note = g_strdup (_ ("Already at the maximum, so the point would be wasted."));
  return option;
}

GPtrArray *
mt_gain_options_list_for_unit_end (const MtCampaign *campaign, const MtUnit *unit)
{
  const MtGain *gain = mt_gains_find_offered (campaign->game, unit);
  GPtrArray *options = g_ptr_array_new_with_free_func ((GDestroyNotify) mt_gain_option_free);

  if (gain != NULL)
    MT_EACH (const MtCharacter, character, campaign->characters)
      if (!character->npc && !character->archived)
        g_ptr_array_add (options, try_gain_at_unit_end (campaign, character, gain, unit));
  return options;
}
