/* The roll that is being put together in the window.
 *
 * A roll's settings (options, target, contest, the opponent's trait) stay for rolling it again. A
 * new pool or a saved roll keeps only those that were chosen since the last roll, and another
 * character keeps none. */

#pragma once

#include "roll/mt-roll-plan.h"

/* In place of the opponent's trait: nothing is taken off. */
#define MT_NO_TRAIT ""

typedef struct
{
  gboolean nameless; /* a nameless opponent rolls, and not the selected character */
  char *pool;
  GPtrArray *options;         /* interned ids, ending in NULL */
  GPtrArray *implied_options; /* the same, of those that the pool's traits switch on */
  gboolean has_target;
  int target;
  int opponent;
  const char *opposing_trait; /* interned, or MT_NO_TRAIT; NULL leaves it to the pool */
  gboolean contested;
  int challenge;       /* the stamp of the contest's first roll, which this answers; or 0 */
  int extended_action; /* the id of the extended action that the roll is a stage of, or 0 */
  int saved_roll;      /* the id of the one that it came from, whose damage it deals, or 0 */
  guint origin_hash;   /* of that roll or action as it was taken over */
  GArray *spends;      /* MtSpendChoice with interned ids: the toggles that are on */
  int points;          /* for a spend of any cost whose toggle is off */
  gboolean overrule;   /* the game master has allowed the roll anyway */
  gboolean rolled;     /* so the next trait that is picked starts a new pool */

  /* The guint places of the open roll's dice that are picked for a reroll, the latest last. */
  GArray *picked_dice;
  int picked_stamp;   /* of that roll */
  guint picked_among; /* how many dice it had */

  /* What was chosen since the last roll. */
  GPtrArray *fresh_options;
  gboolean has_fresh_target;
  gboolean has_fresh_opposition; /* the opponent's trait, or a contest */
} MtRollDraft;

MtRollDraft *mt_roll_draft_new (void);
MtRollDraft *mt_roll_draft_copy (const MtRollDraft *draft);
/* For a combatant who attacks alike: the pool, the saved roll, the opponent and the kind of attack.
 */
MtRollDraft *mt_roll_draft_copy_attack (const MtRollDraft *draft, const MtGame *game);
void mt_roll_draft_free (MtRollDraft *draft);

/* @pool is a new pool, unless it only adds to the one before or changes the numbers at its end. */
void mt_roll_draft_set_pool (MtRollDraft *draft, const char *pool);
void mt_roll_draft_mark_rolled (MtRollDraft *draft);
/* Drops every setting and spend, as another character is to roll. */
void mt_roll_draft_change_roller (MtRollDraft *draft);

void mt_roll_draft_set_target (MtRollDraft *draft, gboolean has_target, int target);
/* Fails if the game takes no such target or difficulty, whatever the pool. */
gboolean mt_roll_draft_check_target (const MtRollDraft *draft, const MtCampaign *campaign,
                                     GError **error);
void mt_roll_draft_set_contested (MtRollDraft *draft, gboolean contested);
void mt_roll_draft_set_opposing_trait (MtRollDraft *draft, const char *id);
/* Makes the draft the answer to @challenge, for as long as that contest is unanswered. */
void mt_roll_draft_answer (MtRollDraft *draft, const MtRoll *challenge);

/* Takes over a saved roll or an extended action of @selected. The opponent and the spends stay. */
void mt_roll_draft_load (MtRollDraft *draft, const MtCampaign *campaign,
                         const MtCharacter *selected, const MtRollTemplate *roll_template);
/* The draft as a roll template without a name. It borrows the pool. */
MtRollTemplate mt_roll_draft_get_roll_template (const MtRollDraft *draft);
/* The saved roll or extended action that the draft came from, or NULL. */
const MtRollTemplate *mt_roll_draft_get_origin (const MtRollDraft *draft,
                                                const MtCharacter *selected);
/* The settings that came with it go too. */
void mt_roll_draft_forget_origin (MtRollDraft *draft);
/* Whether the pool is dice notation rather than a pool of the game's. */
gboolean mt_roll_draft_is_notation (const MtRollDraft *draft, const MtGame *game);

/* The pool as MtPoolTerm; empty if it cannot be read. */
GArray *mt_roll_draft_parse (const MtRollDraft *draft, const MtCampaign *campaign,
                             const MtCharacter *selected);

void mt_roll_draft_pick_trait (MtRollDraft *draft, const MtCampaign *campaign,
                               const MtCharacter *selected, const MtTrait *trait);

/* Adds the rating of @entry to the pool, or takes it out again. */
void mt_roll_draft_pick_entry (MtRollDraft *draft, const MtCampaign *campaign,
                               const MtCharacter *selected, const MtEntry *entry);
/* Makes the draft that roll and nothing more: it has no settings, spends or opponent. @level is 0
 * for a roll that takes none. */
void mt_roll_draft_pick_standard_roll (MtRollDraft *draft, const MtCampaign *campaign,
                                       const MtCharacter *selected, const MtStandardRoll *roll,
                                       int level);

/* The dice of @kind in the pool, before any upgrade. Traits and numbers are of the first kind. */
int mt_roll_draft_count_dice (const MtRollDraft *draft, const MtCampaign *campaign,
                              const MtCharacter *selected, const MtDieKind *kind);

/* Changes the pool's plain number, or its dice of @kind. A pool that cannot be read is left be. */
void mt_roll_draft_step (MtRollDraft *draft, const MtCampaign *campaign,
                         const MtCharacter *selected, const MtDieKind *kind, int step);

/* Also TRUE if the pool implies the option, as of the last mt_roll_draft_tidy(). */
gboolean mt_roll_draft_has_option (const MtRollDraft *draft, const MtRollOption *option);

/* The MtRollOption that only conditions, merits and gear switch on. They are no part of the draft.
 */
GPtrArray *mt_roll_draft_list_entry_options (const MtRollDraft *draft, const MtCampaign *campaign,
                                             const MtCharacter *selected);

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

/* A copy of the campaign with only the characters that the draft concerns, for fast trials. */
MtCampaign *mt_roll_draft_narrow (const MtRollDraft *draft, const MtCampaign *campaign,
                                  const MtCharacter *selected);

/* @selected, or NULL if the roll is made for nobody on the roster. */
const MtCharacter *mt_roll_draft_get_roller (const MtRollDraft *draft, const MtCharacter *selected);

/* The request borrows from the draft. */
MtRollRequest mt_roll_draft_get_request (const MtRollDraft *draft, const MtCampaign *campaign,
                                         const MtCharacter *selected);

/* Rolls the draft, as a pool or as notation. @faces and @result are as in MtRollRequest. */
gboolean mt_command_roll_draft (MtChange *change, const MtRollDraft *draft,
                                const MtCharacter *selected, const char *faces, const char *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtRollDraft, mt_roll_draft_free)
