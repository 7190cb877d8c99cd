/* MtRecap summarises a game session: each character's points and experience, and the notable rolls.
 * Undone steps do not count. */

#pragma once

#include "workspace/mt-workspace.h"
#include "workspace/views/mt-visibility.h"

typedef enum
{
  MT_RECAP_EARNED,
  MT_RECAP_SPENT,
  MT_RECAP_WASTED, /* overflow points, and those lost with a boost */
  MT_RECAP_TURNED, /* spends that turned a roll; see roll/mt-turning.h */
  MT_RECAP_EXPERIENCE_EARNED,
  MT_RECAP_EXPERIENCE_SPENT,
  MT_RECAP_BEATS_EARNED,
  MT_N_RECAP_FIGURES,
} MtRecapFigure;

typedef struct
{
  int character;
  char *name;
  gint64 figures[MT_N_RECAP_FIGURES];
} MtRecapLine;

/* Such as "Willpower" and "Spent". */
typedef struct
{
  const char *subject;
  const char *label;
} MtRecapHeading;

typedef struct
{
  char *title;
  int session; /* its number; 0 in a game without game sessions */
  MtRecapHeading headings[MT_N_RECAP_FIGURES];
  int n_figures;    /* those that the game has */
  GArray *lines;    /* MtRecapLine, by name */
  GPtrArray *rolls; /* the notable ones in words, the oldest first */
} MtRecap;

/* The recap of the running game session, or with @ended of the one that ended last. */
MtRecap *mt_recap_new (MtWorkspace *workspace, gboolean ended, const MtVisibility *visibility,
                       GError **error);
void mt_recap_free (MtRecap *recap);

/* The sentence that explains MT_RECAP_TURNED. */
const char *mt_recap_get_legend (void);
char *mt_recap_to_markdown (const MtRecap *recap);

/* For how many days nobody has played in the running game session; 0 if that is less than a day
 * and a half, or if nobody has played in it at all. @now is in seconds since 1970. */
int mt_recap_count_idle_days (MtWorkspace *workspace, gint64 now);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtRecap, mt_recap_free)
