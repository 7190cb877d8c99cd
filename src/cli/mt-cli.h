/* MtCli is one run of mettle-cli: its arguments, its workspace and its reply. */

#pragma once

#include "cli/mt-reply.h"
#include "roll/mt-roll-plan.h"
#include "workspace/mt-workspace.h"

typedef struct
{
  GPtrArray *words; /* the command's name and arguments, without flags */
  GPtrArray *flags; /* pairs of a flag's name and its value, which is "" for a switch */
  MtWorkspace *workspace;
  GRand *rand;
  MtReply *reply;

  MtChange *change; /* for a command that changes the campaign */
  int character;    /* the one to show afterwards, or MT_NOBODY */
  gboolean shows_roll;
  GError *error;
  GError *backup_error; /* which does not fail the command */
} MtCli;

typedef enum
{
  MT_NEEDS_NOTHING,
  MT_NEEDS_TABLE,
  MT_NEEDS_CAMPAIGN,
  MT_NEEDS_CHANGE,
} MtNeeds;

typedef struct
{
  const char *name;
  const char *usage; /* what follows the name; the flags in it are the ones the command takes */
  guint min_words;
  guint max_words;
  MtNeeds needs;
  void (*run) (MtCli *cli);
} MtCliCommand;

#define MT_ANY_NUMBER G_MAXUINT

/* Each list ends in a command without a name. */
extern const MtCliCommand mt_cli_campaign_commands[];
extern const MtCliCommand mt_cli_character_commands[];
extern const MtCliCommand mt_cli_play_commands[];
extern const MtCliCommand mt_cli_entry_commands[];
extern const MtCliCommand mt_cli_experience_commands[];
extern const MtCliCommand mt_cli_dice_commands[];
extern const MtCliCommand mt_cli_fight_commands[];
extern const MtCliCommand mt_cli_health_commands[];
extern const MtCliCommand mt_cli_item_commands[];
extern const MtCliCommand mt_cli_game_commands[];
extern const MtCliCommand mt_cli_import_commands[];
extern const MtCliCommand mt_cli_export_commands[];
extern const MtCliCommand mt_cli_backup_commands[];

/* The argument at @index after the command's name, or NULL. */
const char *mt_cli_get_word (const MtCli *cli, guint index);

/* The flag's last value, or NULL. */
const char *mt_cli_get_flag (const MtCli *cli, const char *name);

/* The database's path, which the caller owns. */
char *mt_cli_get_path (const MtCli *cli);

/* Before a command, makes the day's backup; FALSE if that finds the database damaged. */
gboolean mt_cli_start_backups (MtCli *cli);

/* After a command, backs up a game session that has ended, or offers a backup for a damaged
 * database. */
void mt_cli_finish_backups (MtCli *cli);

/* All values of the flag, split at commas. */
GStrv mt_cli_list_flag (const MtCli *cli, const char *name);
/* The same for values that may hold commas, such as names. */
GStrv mt_cli_list_whole_flag (const MtCli *cli, const char *name);

/* Records an input error, unless there is an error already. Returns FALSE. */
gboolean mt_cli_fail (MtCli *cli, const char *format, ...) G_GNUC_PRINTF (2, 3);

gboolean mt_cli_read_int (MtCli *cli, const char *text, int min, int max, int *number);

/* Returns whether the flag was given with a valid number. */
gboolean mt_cli_read_int_flag (MtCli *cli, const char *name, int min, int max, int *number);
/* Splits "KEY=VALUE" at its first @separator. Returns the key; @rest is NULL without one. */
char *mt_cli_split (const char *word, char separator, const char **rest);

/* Reads "ID" or "ID:POINTS". */
MtSpendChoice mt_cli_read_choice (MtCli *cli, const char *word);

const MtCampaign *mt_cli_get_campaign (const MtCli *cli);

/* The character's id. On failure, records an error and returns MT_NOBODY. */
int mt_cli_find_character (MtCli *cli, const char *name);

/* The same for the first argument, whose character the reply then shows. */
int mt_cli_take_character (MtCli *cli);
/* That character and those of “--also”, as int; for the caller. */
GArray *mt_cli_take_receivers (MtCli *cli);
/* The item in @items with this name. On failure, records an error and returns NULL. */
gconstpointer mt_cli_find_item (MtCli *cli, const GArray *items, const char *name);

void mt_cli_show_character (MtCli *cli, const char *key, const MtCharacter *character);
void mt_cli_say_character (MtCli *cli, const MtCharacter *character, gboolean in_full);
void mt_cli_show_roll (MtCli *cli, const MtRoll *roll);
void mt_cli_show_events (MtCli *cli, const GPtrArray *events);
