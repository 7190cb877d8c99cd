/* An MtStoredList describes a member of a campaign, character or roll that has a table of its own,
 * such as a character's entries. Each owner has an array of descriptions, from which its lists are
 * created, copied, freed, read, written and checked on import. For example:
 *
 *   MT_LIST_OF_RECORDS ("scars", MtCharacter, scars, MT_PART_SHEET, mt_scar_record_type, 20),
 *   MT_LIST_OF_INTS ("oaths", MtCharacter, oaths, MT_PART_PLAY, "lord", "years", 0, 99),
 *
 * The table's key is `campaign`, then `character` if a character owns the list, and then `position`
 * if the list has an order, or else its first column. */

#pragma once

#include "base/mt-int-map.h"
#include "campaign/stored/mt-record.h"
#include "campaign/stored/mt-texts.h"

#define MT_DEFAULT_MAX_ROWS 10000

typedef enum
{
  MT_LIST_RECORDS,      /* a GArray of records, in order */
  MT_LIST_EXTRA_TRAITS, /* the same, of MtTrait, whose unstored members come from the game */
  MT_LIST_INT_MAP,      /* see mt-int-map.h */
  MT_LIST_TEXTS,        /* see mt-texts.h */
  MT_LIST_OWN_ROW,      /* no member: the row that holds the owner's own numbers and texts */
} MtListForm;

/* Decides what happens to a character's list when the character is duplicated or imported again. */
typedef enum
{
  MT_PART_SHEET,    /* a duplicate gets it, and an import replaces it */
  MT_PART_PROGRESS, /* a duplicate starts without it, and an import replaces it */
  MT_PART_PLAY,     /* a duplicate starts without it, and an import leaves it as it is */
} MtListPart;

typedef struct
{
  const char *table; /* NULL ends an array of descriptions */
  MtListForm form;
  int max_rows; /* for one owner */
  const MtRecordType *record;
  gsize offset; /* of the member in its owner */
  MtListPart part;
} MtStoredList;

extern const MtRecordType mt_extra_trait_record_type;

/* clang-format off */

#define MT_LIST_OF_RECORDS(table, Owner, member, part, record, max_rows) \
  { table, MT_LIST_RECORDS, max_rows, &(record), offsetof (Owner, member), part }

#define MT_LIST_OF_EXTRA_TRAITS(table, Owner, member, part, max_rows) \
  { table, MT_LIST_EXTRA_TRAITS, max_rows, &mt_extra_trait_record_type, \
    offsetof (Owner, member), part }

/* The last arguments of these two are the bounds of the values. */
#define MT_LIST_OF_INTS(table, Owner, member, part, key_column, value_column, ...) \
  { table, MT_LIST_INT_MAP, MT_DEFAULT_MAX_ROWS, \
    &(const MtRecordType) { sizeof (MtIntMapEntry), MT_STORED_COLUMNS ( \
        MT_STORED_KEY (key_column, MtIntMapEntry, id), \
        MT_STORED_INT (value_column, MtIntMapEntry, value, __VA_ARGS__)), NULL }, \
    offsetof (Owner, member), part }

#define MT_LIST_OF_TEXTS(table, Owner, member, part, key_column, text_column, ...) \
  { table, MT_LIST_TEXTS, MT_DEFAULT_MAX_ROWS, \
    &(const MtRecordType) { sizeof (MtTextEntry), MT_STORED_COLUMNS ( \
        MT_STORED_KEY (key_column, MtTextEntry, id), \
        MT_STORED_TEXT (text_column, MtTextEntry, text, __VA_ARGS__)), NULL }, \
    offsetof (Owner, member), part }

/* clang-format on */

#define MT_EACH_LIST(list, lists)                                                                  \
  for (const MtStoredList *(list) = (lists); (list)->table != NULL; (list)++)

/* The description of @table among @lists, or NULL. */
const MtStoredList *mt_stored_lists_find (const MtStoredList *lists, const char *table);

/* Gives @owner empty lists. */
void mt_stored_lists_init (const MtStoredList *lists, gpointer owner);
/* Gives @owner deep copies of the lists of @model. Whatever the members held is not freed. */
void mt_stored_lists_copy (const MtStoredList *lists, gpointer owner, gconstpointer model);
/* Replaces the lists of one @part with deep copies of those of @model. */
void mt_stored_lists_replace (const MtStoredList *lists, MtListPart part, gpointer owner,
                              gconstpointer model);
void mt_stored_lists_clear (const MtStoredList *lists, gpointer owner);

gboolean mt_stored_list_has_order (const MtStoredList *list);

/* The list as an array of records that borrow from @owner. Unref the array. */
GArray *mt_stored_list_get_records (const MtStoredList *list, gconstpointer owner);
/* Appends @record to the list, which takes over the record's texts. */
void mt_stored_list_take_record (const MtStoredList *list, gpointer owner, gconstpointer record);
