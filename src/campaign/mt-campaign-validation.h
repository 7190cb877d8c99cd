/* Validates an imported campaign. */

#pragma once

#include "campaign/mt-campaign.h"

#define MT_MAX_PORTRAIT_SIDE 1024

gboolean mt_campaign_validate (const MtCampaign *campaign, GError **error);

/* Whether @png is a PNG of a size that is safe to unpack. */
gboolean mt_portrait_is_valid (GBytes *png);
