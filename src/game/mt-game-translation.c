#include "config.h"

#include "game/mt-game-translation.h"

#include <glib/gi18n.h>

#include "base/mt-text.h"

#define MAX_GAMES 10

/* The context in which @text has a translation, or NULL. */
static const char *
find_context (MtJsonObject *object, const char *key, const char *text)
{
  const char *const *games = mt_json_get_texts (mt_json_get_top (object), MT_WORDS_FROM);
  g_autofree char *path = mt_json_make_path (object, key);

  for (gsize i = 0; text != NULL && games != NULL && games[i] != NULL && i < MAX_GAMES; i++)
    {
      g_autofree char *context = g_strconcat (games[i], ": ", path, NULL);

      if (g_dpgettext2 (NULL, context, text) != text)
        return g_intern_string (context);
    }
  return NULL;
}

const char *
mt_translate_words (MtJsonObject *object, const char *key, const char *text)
{
  const char *context = find_context (object, key, text);

  return g_intern_string (context != NULL ? g_dpgettext2 (NULL, context, text) : text);
}

MtCounted
mt_translate_counted (MtJsonObject *object, const char *key, const char *one, const char *many)
{
  return (MtCounted){ g_intern_string (one), g_intern_string (many),
                      find_context (object, key, one) };
}

/* @words as ids, in a list that the game owns. */
static const char *const *
list_ids (MtGame *game, const char *const *words)
{
  const char **ids = g_new0 (const char *, g_strv_length ((char **) words) + 1);

  for (gsize i = 0; words[i] != NULL; i++)
    {
      g_autofree char *id = mt_text_to_id (words[i]);

      ids[i] = g_intern_string (id);
    }
  g_ptr_array_add (game->memory, ids);
  return ids;
}

void
mt_translate_trait_names (MtGame *game, MtJsonObject *object, MtTrait *trait)
{
  g_autofree char *written =
      trait->short_forms != NULL ? g_strjoinv (", ", (char **) trait->short_forms) : NULL;

  if (trait->label != trait->file_label)
    {
      /* "Stärke" is also typed as "Starke" and "Staerke". */
      g_autofree char *bare = g_str_to_ascii (trait->label, "C");
      g_autofree char *spelled_out = g_str_to_ascii (trait->label, "de");
      const gboolean is_latin = strchr (bare, '?') == NULL;

      trait->local_labels = list_ids (
          game, (const char *[]){ trait->label, is_latin ? bare : NULL, spelled_out, NULL });
    }
  if (find_context (object, "short", written) != NULL)
    {
      g_auto (GStrv) forms = g_strsplit (mt_translate_words (object, "short", written), ",", -1);

      trait->local_short_forms = list_ids (game, (const char *const *) forms);
    }
}
