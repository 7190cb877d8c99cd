/* MtGainOption says whether a character may get a gain now, and what to show beside its button. */

#pragma once

#include "campaign/mt-campaign.h"

typedef struct
{
  const MtCharacter *character; /* borrowed from the campaign */
  gboolean is_allowed;
  char *note; /* why the gain is refused, or else a hint or a warning; may be NULL */
  gboolean can_overrule;
  const MtUnit *way_out; /* the unit whose end lifts the refusal, or NULL */
} MtGainOption;

/* For a gain that is given by hand. The note of an allowed gain is the gain's hint. */
MtGainOption *mt_gain_option_new (const MtCampaign *campaign, const MtCharacter *character,
                                  const MtGain *gain);
void mt_gain_option_free (MtGainOption *option);

/* An MtGainOption for each player character outside the archive, or none if ending @unit offers no
 * gain. An allowed gain has a note only if the point would be wasted. The caller owns the array. */
GPtrArray *mt_gain_options_list_for_unit_end (const MtCampaign *campaign, const MtUnit *unit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtGainOption, mt_gain_option_free)
