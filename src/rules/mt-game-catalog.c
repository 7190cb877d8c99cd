#include "rules/mt-game-catalog.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "base/mt-error.h"
#include "base/mt-text.h"
#include "rules/mt-game-reader.h"

#define FOLDER "/org/mettle/Mettle/games/"
#define ENDING ".json"

struct _MtGameCatalog
{
  GStrv ids;
  GPtrArray *read; /* of MtGame */
};

MtGameCatalog *
mt_game_catalog_new (void)
{
  MtGameCatalog *catalog = g_new0 (MtGameCatalog, 1);

  catalog->ids = g_resources_enumerate_children (FOLDER, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  for (char **file = catalog->ids; *file != NULL; file++)
    (*file)[strlen (*file) - strlen (ENDING)] = '\0';
  catalog->read = g_ptr_array_new_with_free_func ((GDestroyNotify) mt_game_unref);
  return catalog;
}

void
mt_game_catalog_free (MtGameCatalog *catalog)
{
  g_strfreev (catalog->ids);
  g_ptr_array_unref (catalog->read);
  g_free (catalog);
}

MtGame *
mt_game_catalog_get (MtGameCatalog *catalog, const char *id, GError **error)
{
  g_autofree char *wanted = mt_text_to_id (id);
  g_autofree char *path = g_strconcat (FOLDER, wanted, ENDING, NULL);
  g_autoptr (MtJson) json = NULL;
  MtGame *game = (MtGame *) mt_named_find (catalog->read, wanted);

  if (game != NULL)
    return game;

  if (!g_strv_contains ((const char *const *) catalog->ids, wanted))
    {
      g_autofree char *known = g_strjoinv (", ", catalog->ids);

      g_set_error (error, MT_ERROR, MT_ERROR_INPUT, _ ("There is no game “%s”. The games are: %s."),
                   id, known);
      return NULL;
    }

  json = mt_json_parse_resource (path, error);
  game = json != NULL ? mt_game_read (json, error) : NULL;
  if (game != NULL)
    g_ptr_array_add (catalog->read, game);
  return game;
}

static int
compare_labels (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate ((*(const MtGame *const *) a)->label, (*(const MtGame *const *) b)->label);
}

GPtrArray *
mt_game_catalog_list (MtGameCatalog *catalog)
{
  GPtrArray *games = g_ptr_array_new ();

  for (char **id = catalog->ids; *id != NULL; id++)
    {
      MtGame *game = mt_game_catalog_get (catalog, *id, NULL);

      if (game != NULL)
        g_ptr_array_add (games, game);
    }
  g_ptr_array_sort (games, compare_labels);
  return games;
}
