#include "house-rules/mt-game-change.h"

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "house-rules/mt-house-rules.h"
#include "house-rules/mt-play-game.h"

/* A shipped @game must not replace the campaign's copy of a user's game with the same id. */
static gboolean
yields_to_copy (const MtCampaign *campaign, const MtGame *game)
{
  const MtGameSource *kept = mt_campaign_find_game (campaign, game->id);

  return game->source.file == NULL && kept != NULL && kept->file != NULL;
}

static MtGame *
find_book (const MtCampaign *campaign, MtGameCatalog *catalog, const char *typed, GError **error)
{
  g_autofree char *id = mt_text_to_id (typed);
  const MtGameSource *kept = mt_campaign_find_game (campaign, id);
  MtGame *game = mt_game_catalog_get (catalog, typed, error);

  if (game != NULL && yields_to_copy (campaign, game))
    kept = mt_campaign_find_game (campaign, game->id);
  /* If @id is the campaign's present game, report why its file cannot be used. */
  else if (game != NULL || kept == NULL || kept->id == campaign->game->id)
    return game;
  g_clear_error (error);
  return mt_game_catalog_build (catalog, &(MtGameSource){ kept->id, kept->file }, error);
}

gboolean
mt_command_change_game (MtChange *change, MtGameCatalog *catalog, const char *id)
{
  const MtGame *earlier = change->campaign->game;
  GError *error = NULL;
  MtGame *book = find_book (change->campaign, catalog, id, &error);
  const MtGameSource *kept = NULL;
  MtGame *game = NULL;

  if (book == NULL)
    return mt_change_take_error (change, &error);
  if (book == mt_game_get_book (earlier))
    return TRUE;

  if (book->id == earlier->id)
    mt_change_record (change, MT_EVENT_GAME_UPDATED, NULL, MT_TEXT ("name", book->label));
  else
    mt_change_record (change, MT_EVENT_GAME_CHANGED, NULL, MT_TEXT ("before", earlier->label),
                      MT_TEXT ("after", book->label));
  kept = mt_campaign_find_game (change->campaign, book->id);
  game = mt_house_rules_carry_over (change, catalog, book, kept != NULL ? kept->house_rules : NULL);
  mt_command_play_game (change, mt_house_rules_bring_additions (change, catalog, game, earlier));
  return TRUE;
}

GPtrArray *
mt_game_change_list_choices (const MtCampaign *campaign, MtGameCatalog *catalog)
{
  GPtrArray *games = mt_game_catalog_list (catalog);

  for (guint i = games->len; i-- > 0;)
    if (yields_to_copy (campaign, games->pdata[i]))
      g_ptr_array_remove_index (games, i);
  MT_EACH_IN_ARRAY (const MtGameSource, kept, campaign->games)
    {
      MtGame *game =
          mt_named_find (games, kept->id) == NULL
              ? mt_game_catalog_build (catalog, &(MtGameSource){ kept->id, kept->file }, NULL)
              : NULL;

      if (game != NULL)
        g_ptr_array_add (games, game);
    }
  return games;
}
