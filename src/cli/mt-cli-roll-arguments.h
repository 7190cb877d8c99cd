/* The words and flags that the commands for rolls share. */

#pragma once

#include "cli/mt-cli.h"

#define MT_ROLL_OPTIONS                                                                            \
  "[--spend ID[:POINTS]] [--with A,B] [--target N] [--against NAME[:TRAIT]] [--contest NAME]"      \
  " [--overrule]"
#define MT_DICE_OPTIONS "[--faces 8,3,10] [--result R] [--real-dice] [--secret]"

/* A request, and the memory that it points into. */
typedef struct
{
  MtRollRequest request;
  GStrv options;
  GArray *spends;
} MtRollArguments;

/* Reads the flags, which are added to @roll_template. That may be NULL. */
MtRollArguments mt_cli_read_roll_flags (MtCli *cli, const MtRollTemplate *roll_template);
/* The same with the first word as the roller and, without a template, the second as the pool. */
MtRollArguments mt_cli_read_roll (MtCli *cli, const MtRollTemplate *roll_template);
/* Reads how the dice fell, if a flag says so. Returns whether the command has had no fault. */
gboolean mt_cli_read_dice (MtCli *cli, MtRollRequest *request);

void mt_roll_arguments_clear (MtRollArguments *arguments);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MtRollArguments, mt_roll_arguments_clear)
