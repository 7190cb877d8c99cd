/* What a sheet holds beyond traits and details, as a line of text for each column of a spreadsheet.
 * The texts are the same in any language. */

#pragma once

#include "campaign/mt-campaign.h"

typedef enum
{
  MT_SUMMARY_CONDITIONS,
  MT_SUMMARY_MERITS,
  MT_SUMMARY_GEAR,
  MT_SUMMARY_UNSPENT_EXPERIENCE,
  MT_SUMMARY_TOTAL_EXPERIENCE,
  MT_SUMMARY_BEATS,
  MT_N_SUMMARY_PARTS,
} MtSummaryPart;

const char *mt_summary_part_get_heading (MtSummaryPart part);

/* Such as "Giant, Fast Reflexes 2"; empty if the character has nothing of it. For the caller. */
char *mt_summary_part_describe (MtSummaryPart part, const MtCharacter *character);
