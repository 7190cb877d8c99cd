/* The working of a derived trait as Pango markup. */

#pragma once

#include "campaign/mt-campaign.h"

/* Each boost is in a span with @boost_attributes. Returns NULL unless the trait is derived. */
char *mt_working_markup_format (const MtCampaign *campaign, const MtCharacter *character,
                                const MtTrait *trait, const char *boost_attributes);
