/* The visible characters of a campaign as a GListModel of MtRosterItem, in the order of their ids.
 */

#pragma once

#include <gio/gio.h>

#include "campaign/mt-campaign.h"
#include "workspace/views/mt-visibility.h"

/* An item lasts as long as its character, and emits "changed" when that does. */
#define MT_TYPE_ROSTER_ITEM (mt_roster_item_get_type ())
G_DECLARE_FINAL_TYPE (MtRosterItem, mt_roster_item, MT, ROSTER_ITEM, GObject)

const MtCharacter *mt_roster_item_get_character (MtRosterItem *self);

/* The tag under which it is grouped, or an empty text; for the caller. */
char *mt_roster_item_get_first_tag (MtRosterItem *self);
/* Sorts names as a reader would: "Thug 2" before "Thug 10". */
int mt_roster_item_compare_names (MtRosterItem *self, MtRosterItem *other);

/* Brings @store, of MtRosterItem, from @earlier to @campaign; either may be NULL. An item is also
 * announced to the list when something changed that a list may sort or filter by. */
void mt_roster_update (GListStore *store, const MtVisibility *visibility, const MtCampaign *earlier,
                       const MtCampaign *campaign);

/* Fills @store again after @visibility has changed. Characters who stay keep their items. */
void mt_roster_refilter (GListStore *store, const MtVisibility *visibility,
                         const MtCampaign *campaign);
