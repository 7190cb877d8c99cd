#include <stdio.h>

#include "base/mt-text.h"
#include "cli/mt-cli-answer.h"

int
main (int argc, char **argv)
{
  MtCliAnswer answer;

  mt_text_init_locale ();
  answer = mt_cli_answer (argv);

  /* JSON is UTF-8 in every locale, so it bypasses g_print(), which would convert it. */
  if (answer.is_json)
    printf ("%s", answer.text);
  else if (answer.status == 0)
    g_print ("%s", answer.text);
  else
    g_printerr ("%s", answer.text);

  g_free (answer.text);
  return answer.status;
}
