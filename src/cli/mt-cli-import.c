/* The command that imports a file. */

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "cli/mt-cli.h"
#include "workspace/mt-workspace-import.h"

static void
choice_clear (gpointer choice)
{
  g_free ((char *) ((MtColumnChoice *) choice)->column);
}

/* Not mt_cli_list_flag(), as a heading may hold a comma. */
static GArray *
read_choices (MtCli *cli)
{
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (MtColumnChoice));

  g_array_set_clear_func (choices, choice_clear);
  for (guint i = 0; i < cli->flags->len; i += 2)
    {
      const char *value = cli->flags->pdata[i + 1];
      const char *sign = strrchr (value, '=');

      if (!g_str_equal (cli->flags->pdata[i], "column"))
        continue;
      if (sign == NULL)
        mt_cli_fail (cli, _ ("“%s” needs the form HEADING=FIELD."), value);
      else
        g_array_append_vals (choices,
                             &(MtColumnChoice){ g_strndup (value, sign - value), sign + 1 }, 1);
    }
  return choices;
}

static void
show_list (MtCli *cli, const char *key, const char *heading, const GPtrArray *texts)
{
  if (texts->len > 0)
    mt_reply_say (cli->reply, "%s", heading);

  mt_reply_open_list (cli->reply, key);
  MT_EACH (const char, text, texts)
    {
      mt_reply_add_text (cli->reply, NULL, text);
      mt_reply_say (cli->reply, "  %s", text);
    }
  mt_reply_close (cli->reply);
}

static void
show_report (MtCli *cli, const MtImportFile *file, const MtImportReport *report,
             gboolean is_preview)
{
  mt_reply_add_text (cli->reply, "campaign",
                     report->new_campaign != NULL ? report->new_campaign
                                                  : mt_cli_get_campaign (cli)->name);
  if (report->new_campaign != NULL)
    mt_reply_say (cli->reply, _ ("New campaign: %s"), report->new_campaign);
  show_list (cli, "imported", is_preview ? _ ("To add:") : _ ("Added:"), report->imported);
  show_list (cli, "updated", is_preview ? _ ("To update:") : _ ("Updated:"), report->updated);
  show_list (cli, "warnings", _ ("Warnings:"), report->warnings);
  show_list (cli, "left-behind", _ ("Left behind:"), report->left_behind);
  mt_reply_add_text (cli->reply, "encoding", file->content.encoding);
  if (mt_import_file_has_doubtful_encoding (file))
    mt_reply_say (cli->reply, _ ("Encoding: %s"), file->content.encoding);
}

static void
run_import (MtCli *cli)
{
  g_autoptr (GFile) source = g_file_new_for_path (mt_cli_get_word (cli, 0));
  g_autoptr (GArray) choices = read_choices (cli);
  const MtImportRequest request = { .is_preview = mt_cli_get_flag (cli, "dry-run") != NULL,
                                    .choices = choices };
  g_autoptr (MtImportReport) report = mt_import_report_new ();
  g_autoptr (MtImportFile) file = NULL;

  if (cli->error != NULL
      || !mt_workspace_load_campaign (cli->workspace, mt_cli_get_flag (cli, "campaign"),
                                      &cli->error))
    return;

  file = mt_import_file_read (source, mt_cli_get_flag (cli, "encoding"), NULL, &cli->error);
  if (file != NULL && choices->len > 0 && !mt_import_file_has_columns (file))
    mt_cli_fail (cli, _ ("“--column” is for spreadsheets only."));
  else if (file != NULL
           && mt_workspace_import (cli->workspace, file, &request, report, &cli->error))
    show_report (cli, file, report, request.is_preview);
}

const MtCliCommand mt_cli_import_commands[] = {
  { "import", "FILE [--column HEADING=FIELD] [--encoding NAME] [--dry-run]", 1, 1, MT_NEEDS_TABLE,
    run_import },
  { NULL },
};
