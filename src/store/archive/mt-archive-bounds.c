#include "store/archive/mt-archive-bounds.h"

#include "campaign/mt-campaign.h"
#include "campaign/stored/mt-stored-roll.h"

/* Commands set no limit here, so only the file's size does. */
#define UNLIMITED G_MAXINT
#define MAX_BASE64_LENGTH 8000000
#define START_OF_YEAR_1 G_GINT64_CONSTANT (-62135596800)
#define END_OF_YEAR_9999 G_GINT64_CONSTANT (253402300799)

/* The tables that no struct holds in memory, and that can have any number of rows. */
static const char *const unlimited_tables[] = { "portraits", "steps", "events", NULL };

static const char *const boost_kinds[] = { "add", "set", "rolls", "label", NULL };

/* The columns that no record describes. Only version 1 has the table `boosts`. */
static const struct
{
  const char *table;
  MtStoredColumn column;
} other_columns[] = {
  { "boosts", { "id", .bounds = { MT_ID_BOUNDS } } },
  { "boosts", { "kind", .bounds = { MT_TEXT_BOUNDS }, .choices = boost_kinds } },
  { "boosts", { "amount", .bounds = { -MT_MAX_TRAIT_VALUE, MT_MAX_TRAIT_VALUE } } },
  { "boosts", { "units_left", .bounds = { 0, MT_MAX_ENTRY_LENGTH } } },
  { "boosts", { "free", .bounds = { 0, MT_MAX_POINTS } } },
  { "boosts", { "refundable", .bounds = { 0, MT_MAX_TRAIT_VALUE } } },
  { "boosts", { "anchor", .bounds = { MT_OPTIONAL_ID_BOUNDS } } },
  { "campaigns", { "name", .bounds = { MT_NAME_BOUNDS } } },
  { "campaigns", { "last_id", .bounds = { MT_OPTIONAL_ID_BOUNDS } } },
  { "characters", { "id", .bounds = { MT_ID_BOUNDS } } },
  { "portraits", { "png", .bounds = { 1, MAX_BASE64_LENGTH } } },
  { "steps", { "time", .bounds = { START_OF_YEAR_1, END_OF_YEAR_9999 } } },
  { "steps", { "undone", .bounds = { 0, 1 } } },
  { "events", { "character", .bounds = { MT_OPTIONAL_ID_BOUNDS } } },
  { "events", { "arguments", .bounds = { 0, UNLIMITED } } },
};

static const MtStoredList *
find_list (const char *table)
{
  static const MtStoredList *const own_rows[] = { &mt_character_row, &mt_roll_row };
  static const MtStoredList *const owners[] = { mt_character_lists, mt_campaign_lists,
                                                mt_roll_lists };
  const MtStoredList *list = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (own_rows); i++)
    if (g_str_equal (own_rows[i]->table, table))
      return own_rows[i];
  for (gsize i = 0; i < G_N_ELEMENTS (owners) && list == NULL; i++)
    list = mt_stored_lists_find (owners[i], table);
  return list;
}

int
mt_archive_get_max_rows (const MtArchiveTable *table)
{
  const MtStoredList *list = find_list (table->name);

  if (list != NULL)
    return list->max_rows;
  if (g_str_equal (table->name, "boosts"))
    return MT_MAX_BOOSTS;
  return mt_text_list_has (unlimited_tables, table->name) ? UNLIMITED : MT_DEFAULT_MAX_ROWS;
}

const MtStoredColumn *
mt_archive_describe_column (const MtArchiveTable *table, const MtArchiveColumn *column)
{
  static const MtStoredColumn any_number = { .bounds = { MT_NUMBER_BOUNDS } };
  static const MtStoredColumn any_text = { .bounds = { MT_TEXT_BOUNDS } };
  const MtStoredList *list = find_list (table->name);
  const MtStoredColumn *described =
      list != NULL ? mt_record_find_column (list->record, column->name) : NULL;

  if (described != NULL)
    return described;
  for (gsize i = 0; i < G_N_ELEMENTS (other_columns); i++)
    if (g_str_equal (other_columns[i].table, table->name)
        && g_str_equal (other_columns[i].column.name, column->name))
      return &other_columns[i].column;
  return column->type == SQLITE_INTEGER ? &any_number : &any_text;
}
