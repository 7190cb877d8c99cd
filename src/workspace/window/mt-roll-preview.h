/* All that is known of a draft before it is rolled: its breakdown, its odds, and each spend option
 * with its gate. It borrows the game's definitions and nothing else. */

#pragma once

#include "commands/rolling/mt-spends.h"
#include "dice/notation/mt-notation.h"
#include "roll/mt-forecast.h"
#include "workspace/window/mt-roll-draft.h"

typedef struct
{
  int character;
  const MtSpend *spend;
  int feature;
  const char *trait; /* to raise; NULL if it is yet to be chosen */
  char *label;
  char *hint;
  int cost;

  gboolean is_toggle; /* paid when the roll is made */
  gboolean is_on;
  int most_points; /* of a spend of any cost */

  GError *refusal; /* NULL if it is allowed */
  gboolean can_overrule;
  const MtUnit *way_out;      /* the unit whose end lifts the refusal, or NULL */
  gboolean offers_new_roll;   /* paid spends are waiting, and without them it would stand alone */
  int points_paid;            /* for this spend and the roll to come */
  gboolean takes_picked_dice; /* those of the draft, and not the advised ones */
  const char
      *heavy_mark;       /* the label of the mark that paying would make on a full track, or NULL */
  gboolean buys_no_dice; /* the roll would be a chance die even so */

  GArray *chances;     /* MtChance of success: without it, then with it, or with each point */
  gboolean are_foes;   /* those are the chances of a roll against the character */
  MtForecast *without; /* both NULL if there is nothing to compare */
  MtForecast *with;
} MtSpendOption;

typedef struct
{
  gboolean is_notation;
  GError *error; /* why it cannot be rolled; NULL too if the pool is blank */
  MtSpan fault;  /* where, if that is known */
  char *working; /* NULL if there is nothing to roll */
  char *summary;
  MtForecast *forecast;      /* or NULL */
  GPtrArray *options;        /* of MtSpendOption: the selected character's */
  GPtrArray *others_options; /* those of others whose affair this roll is, or the open one */
} MtRollPreview;

MtRollPreview *mt_roll_preview_new (const MtCampaign *campaign, const MtCharacter *selected,
                                    const MtRollDraft *draft);
void mt_roll_preview_free (MtRollPreview *preview);

/* What pressing the option's button asks for. It borrows @draft, and @roll, which is its request.
 */
MtSpendRequest mt_spend_option_get_request (const MtSpendOption *option, const MtCampaign *campaign,
                                            const MtRollDraft *draft, const MtRollRequest *roll);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtRollPreview, mt_roll_preview_free)
