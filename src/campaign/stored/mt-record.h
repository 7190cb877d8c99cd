/* An MtRecordType describes a struct that is stored as one row of a table: the column, type and
 * bounds of each member. Copying and freeing the struct's texts, its SQL and the checks on an
 * imported archive all follow from the description. For example:
 *
 *   MT_DEFINE_RECORD (mt_scar_record_type, MtScar,
 *                     MT_STORED_TEXT ("name", MtScar, name, MT_NAME_BOUNDS),
 *                     MT_STORED_INT ("depth", MtScar, depth, 1, 5))
 *
 * Bounds must admit everything that commands can store, or an export could not be imported. */

#pragma once

#include "base/mt-text.h"
#include "game/mt-game.h"

/* Low enough that no sum over a sheet overflows. */
#define MT_MAX_STORED_NUMBER 1000000
#define MT_MAX_STORED_ID 1000000000

/* Common bounds, each a minimum and a maximum. */
#define MT_NUMBER_BOUNDS -MT_MAX_STORED_NUMBER, MT_MAX_STORED_NUMBER
#define MT_COUNT_BOUNDS 0, MT_MAX_STORED_NUMBER
#define MT_ID_BOUNDS 1, MT_MAX_STORED_ID
#define MT_OPTIONAL_ID_BOUNDS 0, MT_MAX_STORED_ID
#define MT_NAME_BOUNDS 1, MT_MAX_NAME_LENGTH
#define MT_PROSE_BOUNDS 0, MT_MAX_PROSE_LENGTH
/* An id may be as long as its game's file, and a saved pool is made of ids. */
#define MT_TEXT_BOUNDS 0, MT_MAX_GAME_BYTES

/* The range of a number's value, or of a text's length in characters. */
typedef struct
{
  gint64 min;
  gint64 max;
} MtBounds;

typedef enum
{
  MT_COLUMN_INT = 1,  /* an int or a gboolean */
  MT_COLUMN_INTERNED, /* an interned string, or NULL */
  MT_COLUMN_TEXT,     /* a string that the struct owns, or NULL */
  MT_COLUMN_ENUM,     /* an enum, stored by name */
} MtColumnType;

typedef struct
{
  const char *name;
  MtColumnType type;
  gsize offset; /* of the member in its struct */
  MtBounds bounds;
  const char *const *choices; /* the names of an enum's values, ending in NULL; else NULL */
} MtStoredColumn;

typedef struct
{
  gsize size;
  const MtStoredColumn *columns; /* ends with a column that has no name */
  GDestroyNotify clear;          /* frees the texts of one record; may be NULL */
} MtRecordType;

/* clang-format off */

/* The last arguments of these three are the bounds. */
#define MT_STORED_INT(name, Type, member, ...) \
  { name, MT_COLUMN_INT, offsetof (Type, member), { __VA_ARGS__ }, NULL }
#define MT_STORED_TEXT(name, Type, member, ...) \
  { name, MT_COLUMN_TEXT, offsetof (Type, member), { __VA_ARGS__ }, NULL }
#define MT_STORED_INTERNED(name, Type, member, ...) \
  { name, MT_COLUMN_INTERNED, offsetof (Type, member), { __VA_ARGS__ }, NULL }

#define MT_STORED_FLAG(name, Type, member) MT_STORED_INT (name, Type, member, 0, 1)
/* The id of one of a game's definitions, such as a trait. */
#define MT_STORED_KEY(name, Type, member) MT_STORED_INTERNED (name, Type, member, MT_TEXT_BOUNDS)
#define MT_STORED_ENUM(name, Type, member, choices) \
  { name, MT_COLUMN_ENUM, offsetof (Type, member), { MT_TEXT_BOUNDS }, choices }

#define MT_STORED_COLUMNS(...) (const MtStoredColumn[]) { __VA_ARGS__, { NULL } }

/* Defines the MtRecordType @name. GArray passes no data to its clear function, so each type gets
 * a function of its own. */
#define MT_DEFINE_RECORD(name, Type, ...) \
  extern const MtRecordType name; \
  static void name##_clear (gpointer record) { mt_record_clear (&name, record); } \
  const MtRecordType name = { sizeof (Type), MT_STORED_COLUMNS (__VA_ARGS__), name##_clear };

/* clang-format on */

/* NULL if the type has no such column. */
const MtStoredColumn *mt_record_find_column (const MtRecordType *type, const char *name);

/* Turns a shallow copy of a record into a deep one, by duplicating its texts. */
void mt_record_duplicate_texts (const MtRecordType *type, gpointer record);
/* Frees the record's texts. */
void mt_record_clear (const MtRecordType *type, gpointer record);

/* An empty array that owns the texts of its records. */
GArray *mt_records_new (const MtRecordType *type);
/* A deep copy of the array. */
GArray *mt_records_copy (const MtRecordType *type, const GArray *records);
gpointer mt_records_get (const MtRecordType *type, const GArray *records, guint index);
/* Inserts a deep copy of @record. */
void mt_records_insert (const MtRecordType *type, GArray *records, guint index,
                        gconstpointer record);

/* Whether two arrays would be stored as the same rows. */
gboolean mt_records_equal (const MtRecordType *type, const GArray *records, const GArray *others);
