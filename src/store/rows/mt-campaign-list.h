/* The list of campaigns with its bin, and what the window remembers of how it was left. */

#pragma once

#include "store/database/mt-database.h"

typedef struct
{
  int id;
  char *name;
  char *game;
  gboolean deleted;
} MtShelfEntry;

/* All campaigns, the last opened first, as MtShelfEntry. */
GPtrArray *mt_shelf_list (MtDatabase *database);

/* The id of the campaign outside the bin that has this name in any letter case, or 0. */
int mt_shelf_find (MtDatabase *database, const char *name);

/* The id of the campaign outside the bin that was opened last, or 0. */
int mt_shelf_find_latest (MtDatabase *database);

/* Whether the campaign exists outside the bin. */
gboolean mt_shelf_holds (MtDatabase *database, int id);

/* Fails the database if a campaign other than @id has @name. */
void mt_shelf_claim_name (MtDatabase *database, const char *name, int id);

/* @name, with a number added if it is taken. */
char *mt_shelf_free_name (MtDatabase *database, const char *name);

int mt_shelf_add (MtDatabase *database, const char *name, const char *game);
void mt_shelf_mark_opened (MtDatabase *database, int id);
void mt_shelf_delete (MtDatabase *database, int id);
void mt_shelf_restore (MtDatabase *database, int id);

/* Erases a campaign that is in the bin, for good. */
void mt_shelf_erase (MtDatabase *database, int id);

/* @campaign is 0 for what concerns them all. NULL if nothing is remembered. */
char *mt_shelf_recall (MtDatabase *database, int campaign, const char *key);
void mt_shelf_remember (MtDatabase *database, int campaign, const char *key, const char *value);
