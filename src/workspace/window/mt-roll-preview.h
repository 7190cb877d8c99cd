/* All that is known of a draft before it is rolled: its breakdown, its odds, and each spend on
 * offer with its gate. It borrows the game's definitions and nothing else. */

#pragma once

#include "dice/notation/mt-notation.h"
#include "workspace/window/mt-roll-draft.h"
#include "roll/mt-forecast.h"
#include "commands/rolling/mt-spends.h"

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
  const MtUnit *way_out;    /* the unit whose end lifts the refusal, or NULL */
  gboolean offers_new_roll; /* paid spends are waiting, and without them it would stand alone */
  int points_paid;          /* for this spend and the roll to come */
  gboolean buys_no_dice;    /* the roll would be a chance die even so */

  GArray *chances;     /* MtChance of success: without it, then with it, or with each point */
  gboolean are_foes;   /* those are the chances of a roll against the character */
  MtForecast *without; /* both NULL if there is nothing to compare */
  MtForecast *with;
} MtOffer;

typedef struct
{
  gboolean is_notation;
  GError *error; /* why it cannot be rolled; NULL too if the pool is blank */
  MtSpan fault;  /* where, if that is known */
  char *working; /* NULL if there is nothing to roll */
  char *summary;
  MtForecast *forecast;     /* or NULL */
  GPtrArray *offers;        /* of MtOffer: the selected character's */
  GPtrArray *others_offers; /* those of others whose affair this roll is, or the open one */
} MtOutlook;

MtOutlook *mt_outlook_new (const MtCampaign *campaign, const MtCharacter *selected,
                           const MtRollDraft *draft);
void mt_outlook_free (MtOutlook *outlook);

/* What pressing the offer's button asks for. It borrows @roll, the draft's request. */
MtSpendRequest mt_offer_get_request (const MtOffer *offer, const MtCampaign *campaign,
                                     const MtRollRequest *roll);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtOutlook, mt_outlook_free)
