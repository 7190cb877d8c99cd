/* The roll that is being put together in the window. */

#pragma once

#include "play/mt-roll-plan.h"

typedef struct
{
  gboolean nameless; /* a nameless opponent rolls, and not the selected character */
  char *pool;
  GPtrArray *options; /* interned ids, ending in NULL */
  gboolean has_target;
  int target;
  int opponent;
  const char *opposing_trait; /* interned; NULL for the usual one */
  gboolean contested;
  int task;          /* the id of the extended action that the roll is a stage of, or 0 */
  int saved_roll;    /* the id of the one that it came from, whose damage it deals, or 0 */
  guint origin_hash; /* of that roll or action as it was taken over */
  GArray *spends;    /* MtSpendChoice with interned ids: the toggles that are on */
  int points;        /* for a spend of any cost whose toggle is off */
  gboolean overrule; /* the game master has allowed the roll anyway */
  gboolean rolled;   /* so the next trait that is picked starts a new pool */
} MtRollDraft;

MtRollDraft *mt_roll_draft_new (void);
/* Without the spends. */
MtRollDraft *mt_roll_draft_copy (const MtRollDraft *draft);
void mt_roll_draft_free (MtRollDraft *draft);

/* A pool that starts otherwise is no longer the saved roll or extended action that it was. */
void mt_roll_draft_set_pool (MtRollDraft *draft, const char *pool);

/* Takes over a saved roll or an extended action of @selected. The opponent and the spends stay. */
void mt_roll_draft_load (MtRollDraft *draft, const MtCampaign *campaign,
                         const MtCharacter *selected, const MtRecipe *recipe);
/* The draft as a recipe without a name. It borrows the pool. */
MtRecipe mt_roll_draft_get_recipe (const MtRollDraft *draft);
/* The saved roll or extended action that the draft came from, or NULL. */
const MtRecipe *mt_roll_draft_get_origin (const MtRollDraft *draft, const MtCharacter *selected);
/* Its options and target go with it. */
void mt_roll_draft_forget_origin (MtRollDraft *draft);
/* Whether the pool is dice notation rather than a pool of the game's. */
gboolean mt_roll_draft_is_notation (const MtRollDraft *draft, const MtGame *game);

/* The pool as MtTerm; empty if it cannot be read. */
GArray *mt_roll_draft_parse (const MtRollDraft *draft, const MtCampaign *campaign,
                             const MtCharacter *selected);

void mt_roll_draft_pick_trait (MtRollDraft *draft, const MtCampaign *campaign,
                               const MtCharacter *selected, const MtTrait *trait);

/* The dice of @kind in the pool, before any upgrade. Traits and numbers are of the first kind. */
int mt_roll_draft_count_dice (const MtRollDraft *draft, const MtCampaign *campaign,
                              const MtCharacter *selected, const MtDieKind *kind);

/* Changes the pool's plain number, or its dice of @kind. A pool that cannot be read is left be. */
void mt_roll_draft_step (MtRollDraft *draft, const MtCampaign *campaign,
                         const MtCharacter *selected, const MtDieKind *kind, int step);

gboolean mt_roll_draft_has_option (const MtRollDraft *draft, const MtRollOption *option);

/* Switching one on switches off the others of its set. */
void mt_roll_draft_set_option (MtRollDraft *draft, const MtGame *game, const MtRollOption *option,
                               gboolean on);

/* Whether the option means anything for the roll as it stands. */
gboolean mt_roll_draft_offers_option (const MtRollDraft *draft, const MtRollOption *option);

/* NULL if the spend's toggle is off. */
const MtSpendChoice *mt_roll_draft_find_spend (const MtRollDraft *draft, const MtSpend *spend);
void mt_roll_draft_set_spend (MtRollDraft *draft, const MtSpend *spend, gboolean on, int points);
void mt_roll_draft_clear_spends (MtRollDraft *draft);

/* Drops whatever no longer makes sense in @campaign. */
void mt_roll_draft_tidy (MtRollDraft *draft, const MtCampaign *campaign,
                         const MtCharacter *selected);

/* The campaign with only those whom the draft concerns, to try it on. */
MtCampaign *mt_roll_draft_narrow (const MtRollDraft *draft, const MtCampaign *campaign,
                                  const MtCharacter *selected);

/* The request borrows from the draft. */
MtRollRequest mt_roll_draft_get_request (const MtRollDraft *draft, const MtCampaign *campaign,
                                         const MtCharacter *selected);

/* Rolls the draft, as a pool or as notation. @faces and @result are as in MtRollRequest. */
gboolean mt_command_roll_draft (MtChange *change, const MtRollDraft *draft,
                                const MtCharacter *selected, const char *faces, const char *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtRollDraft, mt_roll_draft_free)
