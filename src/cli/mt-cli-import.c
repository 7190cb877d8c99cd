#include "cli/mt-cli.h"

const MtCliCommand mt_cli_import_commands[] = { { NULL } };
