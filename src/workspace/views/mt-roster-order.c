#include "workspace/views/mt-roster-order.h"

#include <glib/gi18n.h>

#include "base/mt-text.h"

static gboolean
matches_search (const char *text, const char *wanted)
{
  g_autofree char *folded = mt_text_fold (text);
  g_autofree char *folded_wanted = g_strstrip (mt_text_fold (wanted));

  /* g_str_match_string() finds "Jürgen" from "jurgen". */
  return strstr (folded, folded_wanted) != NULL
         || (g_unichar_isalnum (g_utf8_get_char (folded_wanted))
             && g_str_match_string (wanted, text, TRUE));
}

gboolean
mt_roster_item_is_shown (MtRosterItem *self, const char *showing, const char *wanted)
{
  const MtCharacter *character = mt_roster_item_get_character (self);

  if (character->archived != g_str_equal (showing, "archive")
      || g_str_equal (showing, character->npc ? "players" : "npcs"))
    return FALSE;
  return *wanted == '\0' || matches_search (character->name, wanted)
         || matches_search (mt_texts_get (character->details, MT_DETAIL_CONCEPT), wanted)
         || matches_search (mt_texts_get (character->details, MT_DETAIL_TAGS), wanted);
}

static int
get_rank (MtRosterItem *item, const char *order, const MtGame *game)
{
  const MtCharacter *character = mt_roster_item_get_character (item);
  const MtPointPool *pool = g_ptr_array_index (game->pools, 0);

  if (g_str_equal (order, "points"))
    return -mt_int_map_get (character->points, pool->id, 0);
  if (g_str_equal (order, "added"))
    return character->id;
  return g_str_equal (order, "players") && character->npc ? 1 : 0;
}

/* Those without a tag come last. */
static int
compare_tags (MtRosterItem *one, MtRosterItem *other)
{
  g_autofree char *tag = mt_roster_item_get_first_tag (one);
  g_autofree char *other_tag = mt_roster_item_get_first_tag (other);
  g_autofree char *folded = mt_text_fold (tag);
  g_autofree char *other_folded = mt_text_fold (other_tag);

  if (*tag == '\0' || *other_tag == '\0')
    return (*tag == '\0') - (*other_tag == '\0');
  return g_utf8_collate (folded, other_folded);
}

int
mt_roster_item_compare (MtRosterItem *self, MtRosterItem *other, const char *order,
                        const MtGame *game)
{
  const int difference = g_str_equal (order, "tag")
                             ? compare_tags (self, other)
                             : get_rank (self, order, game) - get_rank (other, order, game);

  return difference != 0 ? difference : mt_roster_item_compare_names (self, other);
}

char *
mt_roster_item_get_heading (MtRosterItem *self, MtRosterItem *above, const char *order)
{
  g_autofree char *tag = NULL;

  if (!g_str_equal (order, "tag") || (above != NULL && compare_tags (above, self) == 0))
    return NULL;
  tag = mt_roster_item_get_first_tag (self);
  return *tag != '\0' ? g_steal_pointer (&tag) : g_strdup (_ ("No Tag"));
}
