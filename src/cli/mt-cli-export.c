/* The command that exports a campaign. */

#include <glib/gi18n.h>

#include "cli/mt-cli.h"
#include "workspace/mt-export.h"

static void
run_export (MtCli *cli)
{
  const char *path = mt_cli_get_word (cli, 0);
  const char *name = mt_cli_get_flag (cli, "character");
  const int character = name != NULL ? mt_cli_find_character (cli, name) : MT_NOBODY;
  g_autofree char *shown = g_filename_display_name (path);
  g_autoptr (MtExport) export = NULL;
  MtExportFormat format = MT_EXPORT_JSON;

  if (cli->error != NULL || !mt_export_format_from_path (path, &format, &cli->error))
    return;
  export = mt_export_new (cli->workspace, format, character, &cli->error);
  if (export == NULL || !mt_export_save (export, path, &cli->error))
    return;

  mt_reply_add_text (cli->reply, "file", shown);
  mt_reply_add_text (cli->reply, "format", mt_export_format_get_ending (format));
  mt_reply_say (cli->reply, _ ("Exported to “%s”"), shown);
}

const MtCliCommand mt_cli_export_commands[] = {
  { "export", "FILE [--character NAME]", 1, 1, MT_NEEDS_CAMPAIGN, run_export },
  { NULL },
};
