/* An MtChange is the only way to alter a campaign. It holds a copy of the campaign, on which
 * commands (the mt_command_… functions) work, and gathers their events. A command that fails leaves
 * its error in the change, and the caller then throws the whole change away. A change that is never
 * stored is a trial: it tells whether a command would be allowed. */

#pragma once

#include "base/mt-error.h"
#include "campaign/mt-campaign.h"
#include "campaign/mt-event.h"

#define MT_NO_NEW_DICE (-1)

typedef struct
{
  MtCampaign *before;
  MtCampaign *campaign;
  GRand *rand;       /* borrowed; NULL in a trial, whose dice mean nothing */
  gboolean overrule; /* the game master allows it anyway */
  gboolean secret;   /* the rolls that it starts are kept from the players */

  GError *error;
  GPtrArray *events; /* of MtEvent */
  int first_new_die; /* of the campaign's roll, or MT_NO_NEW_DICE */
  GBytes *portrait;  /* to be stored under its hash */

  int stamp;
} MtChange;

MtChange *mt_change_new (const MtCampaign *campaign, GRand *rand);
void mt_change_free (MtChange *change);

/* Records why the change cannot be made, unless it has an error whose code comes earlier. Returns
 * FALSE. Commands go on to check their other gates, so that the earliest code is the one
 * reported. */
gboolean mt_change_fail (MtChange *change, MtError code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* The same from a GError, which it clears. */
gboolean mt_change_take_error (MtChange *change, GError **error);

/* As mt_named_look_up(), mt_traits_look_up() and their like; NULL fails the change. */
const MtTrait *mt_change_look_up_trait (MtChange *change, const MtCharacter *character,
                                        const char *typed);
gconstpointer mt_change_look_up (MtChange *change, const GPtrArray *list, const char *typed,
                                 const char *complaint);
char *mt_change_clean_line (MtChange *change, const char *text, int max_length);
char *mt_change_clean_name (MtChange *change, const char *text);

/* The character, safe to write to. Pointers to it from before are stale. NULL fails the change. */
MtCharacter *mt_change_edit (MtChange *change, int id);

/* The latest roll, which must exist, safe to write to. */
MtRoll *mt_change_edit_roll (MtChange *change);

int mt_change_take_id (MtChange *change);

/* A number that is the same throughout this change and higher in each later one. */
int mt_change_get_stamp (MtChange *change);

/* Where the faces come from: @faces, or chance if that is NULL. */
MtDiceSource *mt_change_open_dice (MtChange *change, const char *faces);
gboolean mt_change_close_dice (MtChange *change, MtDiceSource *source);

/* Records an event about @character, which may be NULL, with arguments made by MT_TEXT() and
 * MT_NUMBER(). More can be added to the event that it returns. */
#define mt_change_record(change, kind, character, ...)                                             \
  mt_change_record_args ((change), (kind), (character),                                            \
                         (const MtEventArg[]){ __VA_ARGS__, { NULL } })

/* @args ends in one without a key, or is NULL. */
MtEvent *mt_change_record_args (MtChange *change, MtEventKind kind, const MtCharacter *character,
                                const MtEventArg *args);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtChange, mt_change_free)

/* The unit that @typed names; NULL fails the change. */
const MtUnit *mt_change_look_up_unit (MtChange *change, const char *typed);
