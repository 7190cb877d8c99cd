#include "cli/mt-cli.h"

const MtCliCommand mt_cli_export_commands[] = { { NULL } };
