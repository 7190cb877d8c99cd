/* The list of campaigns with its bin, and what the window remembers of how it was left. */

#pragma once

#include "store/database/mt-database.h"

typedef struct
{
  int id;
  char *name;
  char *game;
  gboolean deleted;
} MtCampaignListEntry;

/* All campaigns, the last opened first, as MtCampaignListEntry. */
GPtrArray *mt_campaign_list_read (MtDatabase *database);

/* The id of the campaign outside the bin that has this name in any letter case, or 0. */
int mt_campaign_list_find (MtDatabase *database, const char *name);

/* The id of the campaign outside the bin that was opened last, or 0. */
int mt_campaign_list_find_latest (MtDatabase *database);

/* Whether the campaign exists outside the bin. */
gboolean mt_campaign_list_holds (MtDatabase *database, int id);

/* Fails the database if a campaign other than @id has @name. */
void mt_campaign_list_claim_name (MtDatabase *database, const char *name, int id);

/* @name, with a number added if it is taken. */
char *mt_campaign_list_free_name (MtDatabase *database, const char *name);

int mt_campaign_list_add (MtDatabase *database, const char *name, const char *game);
void mt_campaign_list_mark_opened (MtDatabase *database, int id);
void mt_campaign_list_delete (MtDatabase *database, int id);
void mt_campaign_list_restore (MtDatabase *database, int id);

/* Erases a campaign that is in the bin, for good. */
void mt_campaign_list_erase (MtDatabase *database, int id);

/* @campaign is 0 for what concerns them all. NULL if nothing is remembered. */
char *mt_campaign_list_recall (MtDatabase *database, int campaign, const char *key);
void mt_campaign_list_remember (MtDatabase *database, int campaign, const char *key,
                                const char *value);
