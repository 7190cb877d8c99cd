#include "model/mt-roster.h"

#include "base/mt-each.h"

struct _MtRosterItem
{
  GObject parent_instance;

  MtCharacter *character;
  char *sort_key; /* made when first needed */
};

G_DEFINE_FINAL_TYPE (MtRosterItem, mt_roster_item, G_TYPE_OBJECT)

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

static const char *
get_sort_key (MtRosterItem *self)
{
  if (self->sort_key == NULL)
    self->sort_key = g_utf8_collate_key_for_filename (self->character->folded_name, -1);
  return self->sort_key;
}

int
mt_roster_item_compare_names (MtRosterItem *self, MtRosterItem *other)
{
  return strcmp (get_sort_key (self), get_sort_key (other));
}

static void
update_item (GListStore *store, guint place, const MtCharacter *character)
{
  g_autoptr (MtRosterItem) item = g_list_model_get_item (G_LIST_MODEL (store), place);
  g_autoptr (MtCharacter) earlier = item->character;

  item->character = mt_character_ref (character);
  g_clear_pointer (&item->sort_key, g_free);
  g_signal_emit (item, changed_signal, 0);

  if (!g_str_equal (earlier->name, character->name) || earlier->npc != character->npc
      || earlier->archived != character->archived
      || !g_str_equal (mt_texts_get (earlier->details, MT_DETAIL_CONCEPT),
                       mt_texts_get (character->details, MT_DETAIL_CONCEPT)))
    g_list_model_items_changed (G_LIST_MODEL (store), place, 1, 1);
}

static void
replace_all (GListStore *store, const MtCampaign *campaign)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  if (campaign != NULL)
    MT_EACH (const MtCharacter, character, campaign->characters)
      g_ptr_array_add (items, item_new (character));
  g_list_store_splice (store, 0, g_list_model_get_n_items (G_LIST_MODEL (store)), items->pdata,
                       items->len);
}

static void
follow_difference (const MtCharacter *earlier, const MtCharacter *now, guint place, gpointer store)
{
  g_autoptr (MtRosterItem) item = earlier == NULL ? item_new (now) : NULL;

  if (item != NULL)
    g_list_store_insert (store, place, item);
  else if (now == NULL)
    g_list_store_remove (store, place);
  else
    update_item (store, place, now);
}

void
mt_roster_update (GListStore *store, const MtCampaign *earlier, const MtCampaign *campaign)
{
  if (earlier == NULL || campaign == NULL || earlier->id != campaign->id)
    replace_all (store, campaign);
  else
    mt_campaign_compare (earlier, campaign, follow_difference, store);
}
