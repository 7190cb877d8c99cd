#include "workspace/views/mt-roster.h"

#include "base/mt-each.h"

/* A sorted list does work in proportion to its length for each "items-changed". With more changes
 * than this, one signal for the whole list is quicker. */
#define MAX_SINGLE_MOVES 20

struct _MtRosterItem
{
  GObject parent_instance;

  MtCharacter *character;
  char *sort_key; /* made when first needed */
};

G_DEFINE_FINAL_TYPE (MtRosterItem, mt_roster_item, G_TYPE_OBJECT)

typedef struct
{
  GListStore *store;
  const MtVisibility *visibility;
} Update;

static guint changed_signal;

static void
mt_roster_item_finalize (GObject *object)
{
  MtRosterItem *self = MT_ROSTER_ITEM (object);

  mt_character_unref (self->character);
  g_free (self->sort_key);
  G_OBJECT_CLASS (mt_roster_item_parent_class)->finalize (object);
}

static void
mt_roster_item_class_init (MtRosterItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mt_roster_item_finalize;
  changed_signal = g_signal_new ("changed", MT_TYPE_ROSTER_ITEM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mt_roster_item_init (MtRosterItem *self)
{
}

static MtRosterItem *
item_new (const MtCharacter *character)
{
  MtRosterItem *self = g_object_new (MT_TYPE_ROSTER_ITEM, NULL);

  self->character = mt_character_ref (character);
  return self;
}

const MtCharacter *
mt_roster_item_get_character (MtRosterItem *self)
{
  return self->character;
}

char *
mt_roster_item_get_first_tag (MtRosterItem *self)
{
  const char *tags = mt_texts_get (self->character->details, MT_DETAIL_TAGS);

  return g_strstrip (g_strndup (tags, strcspn (tags, ",")));
}

static const char *
get_sort_key (MtRosterItem *self)
{
  if (self->sort_key == NULL)
    self->sort_key = mt_character_make_sort_key (self->character);
  return self->sort_key;
}

int
mt_roster_item_compare_names (MtRosterItem *self, MtRosterItem *other)
{
  return strcmp (get_sort_key (self), get_sort_key (other));
}

/* Whether something changed that a list may sort or filter by. */
static gboolean
has_moved (const MtCharacter *earlier, const MtCharacter *now)
{
  return earlier == NULL || now == NULL || !g_str_equal (earlier->name, now->name)
         || earlier->npc != now->npc || earlier->archived != now->archived
         || !g_str_equal (mt_texts_get (earlier->details, MT_DETAIL_CONCEPT),
                          mt_texts_get (now->details, MT_DETAIL_CONCEPT))
         || !g_str_equal (mt_texts_get (earlier->details, MT_DETAIL_TAGS),
                          mt_texts_get (now->details, MT_DETAIL_TAGS));
}

static void
set_character (MtRosterItem *item, const MtCharacter *character)
{
  g_autoptr (MtCharacter) earlier = item->character;

  item->character = mt_character_ref (character);
  if (character == earlier)
    return;
  g_clear_pointer (&item->sort_key, g_free);
  g_signal_emit (item, changed_signal, 0);
}

static void
update_item (GListStore *store, guint place, const MtCharacter *earlier, const MtCharacter *now)
{
  g_autoptr (MtRosterItem) item = g_list_model_get_item (G_LIST_MODEL (store), place);

  set_character (item, now);
  if (has_moved (earlier, now))
    g_list_model_items_changed (G_LIST_MODEL (store), place, 1, 1);
}

/* With @keeps_items, characters who stay keep their MtRosterItem. */
static void
replace_all (GListStore *store, const MtVisibility *visibility, const MtCampaign *campaign,
             gboolean keeps_items)
{
  const guint count = g_list_model_get_n_items (G_LIST_MODEL (store));
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GHashTable) kept = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);

  for (guint place = 0; keeps_items && place < count; place++)
    {
      MtRosterItem *item = g_list_model_get_item (G_LIST_MODEL (store), place);

      g_hash_table_insert (kept, GINT_TO_POINTER (item->character->id), item);
    }

  if (campaign != NULL)
    MT_EACH (const MtCharacter, character, campaign->characters)
      {
        MtRosterItem *item = g_hash_table_lookup (kept, GINT_TO_POINTER (character->id));

        if (!mt_visibility_shows_character (visibility, character))
          continue;
        if (item != NULL)
          set_character (item, character);
        g_ptr_array_add (items, item != NULL ? g_object_ref (item) : item_new (character));
      }
  g_list_store_splice (store, 0, count, items->pdata, items->len);
}

static void
count_move (const MtCharacter *earlier, const MtCharacter *now, guint place, gpointer count)
{
  *(guint *) count += has_moved (earlier, now);
}

/* The position in @store where the character with @id is, or would be inserted. */
static guint
find_position (GListStore *store, int id)
{
  guint low = 0;
  guint high = g_list_model_get_n_items (G_LIST_MODEL (store));

  while (low < high)
    {
      const guint middle = low + (high - low) / 2;
      g_autoptr (MtRosterItem) item = g_list_model_get_item (G_LIST_MODEL (store), middle);

      if (item->character->id < id)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

static void
follow_difference (const MtCharacter *earlier, const MtCharacter *now, guint place, gpointer data)
{
  const Update *update = data;
  const gboolean was_listed =
      earlier != NULL && mt_visibility_shows_character (update->visibility, earlier);
  const gboolean is_listed = now != NULL && mt_visibility_shows_character (update->visibility, now);

  if (was_listed && is_listed)
    update_item (update->store, find_position (update->store, now->id), earlier, now);
  else if (was_listed)
    g_list_store_remove (update->store, find_position (update->store, earlier->id));
  else if (is_listed)
    {
      g_autoptr (MtRosterItem) item = item_new (now);

      g_list_store_insert (update->store, find_position (update->store, now->id), item);
    }
}

void
mt_roster_update (GListStore *store, const MtVisibility *visibility, const MtCampaign *earlier,
                  const MtCampaign *campaign)
{
  const gboolean is_same = earlier != NULL && campaign != NULL && earlier->id == campaign->id;
  guint moves = 0;

  if (is_same)
    mt_campaign_compare (earlier, campaign, count_move, &moves);

  if (!is_same || moves > MAX_SINGLE_MOVES)
    replace_all (store, visibility, campaign, is_same);
  else
    mt_campaign_compare (earlier, campaign, follow_difference, &(Update){ store, visibility });
}

void
mt_roster_refilter (GListStore *store, const MtVisibility *visibility, const MtCampaign *campaign)
{
  replace_all (store, visibility, campaign, TRUE);
}
