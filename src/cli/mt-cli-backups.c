#include "cli/mt-cli.h"

const MtCliCommand mt_cli_backup_commands[] = { { NULL } };
