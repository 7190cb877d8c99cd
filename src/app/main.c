#include "app/mt-application.h"
#include "base/mt-text.h"

int
main (int argc, char **argv)
{
  g_autoptr (MtApplication) application = NULL;

  mt_text_init_locale ();
  g_set_application_name ("Mettle");
  application = mt_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
