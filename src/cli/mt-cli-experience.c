/* Commands for experience. */

#include "cli/mt-cli.h"

#include "base/mt-each.h"
#include "commands/sheet/mt-awards.h"
#include "commands/sheet/mt-purchases.h"

static void
run_award (MtCli *cli)
{
  MtAward award = { .beats = mt_cli_get_flag (cli, "beats") != NULL,
                    .note = mt_cli_get_flag (cli, "note") };
  g_autoptr (GHashTable) awarded = g_hash_table_new (NULL, NULL);

  if (!mt_cli_read_int (cli, mt_cli_get_word (cli, 0), -MT_MAX_AWARD, MT_MAX_AWARD, &award.amount))
    return;
  if (mt_cli_get_word (cli, 1) == NULL)
    mt_command_award_players (cli->change, &award);
  for (guint i = 1; mt_cli_get_word (cli, i) != NULL; i++)
    {
      const int id = mt_cli_find_character (cli, mt_cli_get_word (cli, i));

      if (i == 1)
        cli->character = id;
      if (id != MT_NOBODY && g_hash_table_add (awarded, GINT_TO_POINTER (id)))
        mt_command_award (cli->change, id, &award);
    }
}

static void
run_buy (MtCli *cli)
{
  const int id = mt_cli_take_character (cli);
  MtPurchase purchase = { mt_cli_get_word (cli, 1), mt_cli_get_flag (cli, "specialty"),
                          MT_NO_PRICE };

  mt_cli_read_int_flag (cli, "price", 0, MT_MAX_AWARD, &purchase.price);
  if (cli->error == NULL)
    mt_command_buy (cli->change, id, &purchase);
}

static void
run_fulfil (MtCli *cli)
{
  mt_command_fulfil (cli->change, mt_cli_take_character (cli), mt_cli_get_word (cli, 1));
}

static void
run_ledger (MtCli *cli)
{
  const MtCampaign *campaign = mt_cli_get_campaign (cli);
  const MtCharacter *character = mt_campaign_get_character (campaign, mt_cli_take_character (cli));
  g_autofree char *sum = NULL;

  if (character == NULL)
    return;
  mt_reply_open_list (cli->reply, "ledger");
  MT_EACH_IN_ARRAY (const MtLedgerLine, line, character->ledger)
    {
      g_autofree char *text = mt_ledger_line_describe (line, campaign->game);
      g_autofree char *whole = mt_ledger_line_describe_whole (line, campaign->game);

      mt_reply_open_object (cli->reply, NULL);
      mt_reply_add_number (cli->reply, "session", line->session);
      mt_reply_add_number (cli->reply, "experience", line->experience);
      mt_reply_add_number (cli->reply, "beats", line->beats);
      mt_reply_add_text (cli->reply, "text", text);
      mt_reply_close (cli->reply);
      mt_reply_say (cli->reply, "%s", whole);
    }
  mt_reply_close (cli->reply);
  sum = mt_experience_describe (mt_ledger_add_up (character->ledger), campaign->game);
  mt_reply_say (cli->reply, "%s", sum);
}

const MtCliCommand mt_cli_experience_commands[] = {
  { "award", "N [NAME ...] [--beats] [--note TEXT]", 1, MT_ANY_NUMBER, MT_NEEDS_CHANGE, run_award },
  { "buy", "NAME TRAIT|MERIT [--specialty TEXT] [--price N]", 2, 2, MT_NEEDS_CHANGE, run_buy },
  { "fulfil", "NAME DETAIL", 2, 2, MT_NEEDS_CHANGE, run_fulfil },
  { "ledger", "NAME", 1, 1, MT_NEEDS_CAMPAIGN, run_ledger },
  { NULL },
};
