/* Runs a mettle-cli command line and returns its output, so that tests need not start a process. */

#pragma once

#include <glib.h>

typedef struct
{
  int status;
  gboolean is_json;
  char *text; /* the caller's */
} MtCliAnswer;

/* Runs the command line in @argv, which starts with the program's name and ends in NULL. */
MtCliAnswer mt_cli_answer (char **argv);
