/* What the players' screen says of a campaign. Nothing in it is more than the visibility allows, so
 * the window that draws it cannot give anything away. */

#pragma once

#include "workspace/views/mt-visibility.h"

/* More could not be read across a room. */
#define MT_MAX_SCREEN_LINES 20

/* Its texts and its character are borrowed from the campaign. */
typedef struct
{
  const char *name;
  const MtCharacter *character; /* NULL unless all of the character may be shown */
  const char *health_word;      /* or NULL */
  gboolean is_in_fight;
  gboolean is_up;
} MtScreenLine;

typedef struct
{
  char *who; /* such as "Ann · Dexterity + Firearms · vs. Thug" */
  char *result;
  char *aside; /* who wins a contest, and what cancels; may be empty */
  gboolean is_triumph;
  gboolean is_fumble;
} MtScreenRoll;

/* The order of the fight and then the rest of the party, as MtScreenLine; for the caller. A list
 * that is too long starts with whoever is up, and @left_out says how many it lacks. */
GArray *mt_players_screen_list_lines (const MtCampaign *campaign, const MtVisibility *visibility,
                                      guint *left_out);

/* The words for @roll, or NULL if the players may not see it. */
MtScreenRoll *mt_screen_roll_new (const MtCampaign *campaign, const MtVisibility *visibility,
                                  const MtRoll *roll);
void mt_screen_roll_free (MtScreenRoll *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtScreenRoll, mt_screen_roll_free)
