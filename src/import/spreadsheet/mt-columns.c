#include "import/spreadsheet/mt-columns.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "base/mt-text.h"
#include "campaign/values/mt-health.h"
#include "import/spreadsheet/mt-cell.h"

/* The headings must be among this many rows, and among fewer if only one of them is known. */
#define SAMPLE_ROWS 50
#define TITLE_ROWS 8

#define MAX_HEADING_BYTES 60

#define DELIMITERS ",;\t"

/* A row that may hold the headings. */
typedef struct
{
  gboolean has_name;
  guint known;
  guint filled;
  guint row;
  char delimiter;
} Header;

/* Whether a heading such as "Name (and title)" holds the word. A sentence is no heading. */
static gboolean
speaks_of_names (const char *heading)
{
  return strlen (heading) <= MAX_HEADING_BYTES && strpbrk (heading, DELIMITERS) == NULL
         && g_regex_match_simple (
             "(?<![a-z])names?(?![a-z])|(?<=[a-z])Names?\\b|(?<![a-z])(Name|NAME)", heading, 0, 0);
}

static Header
weigh_row (const MtFields *fields, const MtGrid *grid, guint place, char delimiter)
{
  const MtGridRow *row = &g_array_index (grid->rows, MtGridRow, place);
  Header header = { .row = place, .delimiter = delimiter };

  for (guint column = 0; column < row->width; column++)
    {
      const char *text = mt_grid_get (grid, row, column);
      const MtField *field = mt_fields_find (fields, text);
      const gboolean is_name =
          field != NULL ? field->kind == MT_FIELD_NAME : speaks_of_names (text);

      header.has_name |= is_name;
      header.known += field != NULL || is_name;
      header.filled += text[strspn (text, DELIMITERS)] != '\0';
    }
  return header;
}

static gboolean
is_better (const Header *header, const Header *other)
{
  /* A heading for names earns a bonus of only one known heading, because a title row may
   * well read "Monster". */
  const guint worth = header->known + header->has_name;
  const guint other_worth = other->known + other->has_name;

  return worth != other_worth ? worth > other_worth : header->filled > other->filled;
}

/* Once good headings are found, a later row does not replace them: a wider one has only a stray
 * cell, and one as wide may list traits as someone's best skills. */
static gboolean
is_data_below (const Header *row, const Header *above)
{
  return above->delimiter == row->delimiter && above->has_name && above->filled > 1
         && (row->known <= above->known || (!row->has_name && row->filled <= above->filled));
}

/* Whether a row without "Name" is still surely headings, and not a line of prose. */
static gboolean
is_convincing (const Header *header)
{
  return header->known >= 3 || (header->has_name && header->filled > 1)
         || (header->known > 0 && header->row == 0);
}

/* Also moves @text past the line "sep=;", with which a file may tell Excel its delimiter. */
static Header
find_header (const char **text, const MtFields *fields)
{
  char delimiters[] = DELIMITERS;
  const char *at = *text + (**text == '"');
  Header best = { .delimiter = ',' };

  if (g_ascii_strncasecmp (at, "sep=", 4) == 0 && (g_ascii_ispunct (at[4]) || at[4] == '\t'))
    {
      delimiters[0] = at[4];
      delimiters[1] = '\0';
      at += strcspn (at, "\r\n");
      at += *at == '\r';
      *text = at + (*at == '\n');
    }

  for (const char *delimiter = delimiters; *delimiter != '\0'; delimiter++)
    {
      g_autoptr (MtGrid) sample = mt_grid_parse (*text, *delimiter, SAMPLE_ROWS, NULL);

      for (guint place = 0; place < sample->rows->len; place++)
        {
          const Header header = weigh_row (fields, sample, place, *delimiter);

          if (is_data_below (&header, &best))
            continue;
          if ((place < TITLE_ROWS || header.known > 1) && is_better (&header, &best))
            best = header;
        }
    }
  return best;
}

guint
mt_columns_count_known (const char *text, const MtCampaign *campaign)
{
  g_autoptr (MtFields) fields = mt_fields_new (campaign);

  return find_header (&text, fields).known;
}

static void
column_free (gpointer data)
{
  MtColumn *column = data;

  g_free (column->letter);
  g_free (column->heading);
  g_free (column->sample);
  g_free (column);
}

static void
list_columns (MtColumns *columns)
{
  const MtGrid *grid = columns->grid;
  const MtGridRow *rows = &g_array_index (grid->rows, MtGridRow, 0);

  for (guint place = 0; place < grid->width; place++)
    {
      const char *heading = mt_cell_unguard (mt_grid_get (grid, &rows[columns->header], place));
      const char *sample = "";
      g_autofree char *id = NULL;
      MtColumn *column = NULL;

      for (guint row = columns->header + 1; row < grid->rows->len && *sample == '\0'; row++)
        sample = mt_grid_get (grid, &rows[row], place);
      if (*heading == '\0' && *sample == '\0')
        continue;

      column = g_new0 (MtColumn, 1);
      column->place = place;
      column->letter = mt_grid_name_column (place);
      column->heading = mt_text_clean_name (heading, NULL);
      if (column->heading == NULL)
        column->heading = mt_import_quote (heading);
      id = mt_text_to_id (column->heading);
      column->id = g_intern_string (id);
      column->sample = mt_import_quote (mt_cell_unguard (sample));
      g_ptr_array_add (columns->list, column);
    }
}

static MtColumn *
find_chosen (const MtColumns *columns, const char *typed)
{
  g_autofree char *wanted = g_strstrip (mt_text_fold (typed));
  int number = 0;

  mt_text_parse_int (typed, 1, MT_GRID_MAX_COLUMNS, &number, NULL);
  MT_EACH (MtColumn, column, columns->list)
    {
      g_autofree char *heading = mt_text_fold (column->heading);

      if (number > 0 ? column->place + 1 == (guint) number : g_str_equal (heading, wanted))
        return column;
    }
  return NULL;
}

static gboolean
follow_choice (MtColumns *columns, const MtFields *fields, const MtColumnChoice *choice,
               GError **error)
{
  MtColumn *column = find_chosen (columns, choice->column);
  const MtField *field = mt_fields_find (fields, choice->field);
  g_autofree char *shown = mt_import_quote (column == NULL ? choice->column : choice->field);

  if (column == NULL)
    return mt_fail (error, MT_ERROR_INPUT, _ ("The spreadsheet has no column “%s”."), shown);
  if (field == NULL)
    return mt_fail (error, MT_ERROR_INPUT, _ ("A sheet in this game has no “%s”."), shown);
  column->field = *field;
  return TRUE;
}

/* Another column that fills @field, if only one may. */
static const MtColumn *
find_rival (const MtColumns *columns, const MtColumn *column, const MtField *field)
{
  if (field->kind == MT_FIELD_NOTES || field->kind == MT_FIELD_IGNORED
      || field->kind == MT_FIELD_NEW_TRAIT)
    return NULL;

  MT_EACH (const MtColumn, other, columns->list)
    if (other != column && other->field.id == field->id)
      return other;
  return NULL;
}

static void
offer (MtColumns *columns, MtColumn *column, const MtField *field,
       MtImportedCharacters *all_imported)
{
  const MtColumn *rival = find_rival (columns, column, field);

  column->field = rival == NULL ? *field : (MtField){ NULL };
  if (rival != NULL)
    mt_imported_characters_warn (all_imported,
                                 _ ("Columns %s and %s both hold %s. Column %s goes to the notes."),
                                 rival->letter, column->letter, field->label, column->letter);
}

/* Whether most of the column's cells are texts that no other of them repeats. */
static gboolean
holds_distinct_texts (const MtColumns *columns, const MtColumn *column)
{
  const MtGrid *grid = columns->grid;
  g_autoptr (GHashTable) texts = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint row = columns->header + 1; row < grid->rows->len; row++)
    g_hash_table_add (texts, (gpointer) mt_grid_get (
                                 grid, &g_array_index (grid->rows, MtGridRow, row), column->place));
  g_hash_table_remove (texts, "");
  return g_hash_table_size (texts) * 4 >= (grid->rows->len - columns->header - 1) * 3;
}

/* How likely a column is to hold the characters' names; 0 if it cannot. */
static int
rate_as_names (const MtColumns *columns, const MtColumn *column)
{
  int flag = FALSE;

  if (column->field.id != NULL
      && (column->field.kind != MT_FIELD_NPC || mt_cell_read_flag (column->sample, &flag)))
    return 0;
  if (speaks_of_names (column->heading)
      && !g_regex_match_simple ("player|user|discord", column->id, 0, 0))
    return strstr (column->id, "char") != NULL ? 4 : 3;
  if (mt_cell_read_number (column->sample, &(MtCellNumber){ 0 }))
    return 0;
  return holds_distinct_texts (columns, column) ? 2 : 1;
}

static void
guess_names (MtColumns *columns, const MtFields *fields, MtImportedCharacters *all_imported)
{
  MtColumn *best = NULL;
  int most = 0;

  MT_EACH (MtColumn, column, columns->list)
    {
      const int rating = rate_as_names (columns, column);

      best = rating > most ? column : best;
      most = MAX (most, rating);
    }
  if (best == NULL)
    return;
  best->field = *mt_fields_find (fields, "name");
  mt_imported_characters_warn (
      all_imported, _ ("No column is headed “Name”. The names are taken from column %s."),
      best->letter);
}

/* Beside "Max HP", a plain "HP" is what is left of them. */
static void
tell_health_apart (MtColumns *columns, const MtFields *fields, const MtGame *game)
{
  const MtField *left = mt_fields_find (fields, "current-health");
  MtColumn *plain = NULL;
  gboolean has_maximum = FALSE;

  if (!mt_health_is_points (game))
    return;

  MT_EACH (MtColumn, column, columns->list)
    {
      const MtField *field = mt_fields_find (fields, column->heading);

      if (field == left)
        return;
      if (field == NULL || field->id != game->health.max->id || column->field.id != NULL)
        continue;
      if (strstr (column->id, "max") != NULL)
        has_maximum = TRUE;
      else
        plain = column;
    }
  if (has_maximum && plain != NULL)
    plain->field = *left;
}

static void
assign_fields (MtColumns *columns, const MtFields *fields, gboolean has_headings,
               MtImportedCharacters *all_imported)
{
  const MtField *notes = mt_fields_find (fields, MT_DETAIL_NOTES);

  /* A plain "Name" has the first claim, before "Character" or "Monster". */
  MT_EACH (MtColumn, column, columns->list)
    if (column->field.id == NULL && g_ascii_strcasecmp (column->heading, "name") == 0
        && mt_columns_find (columns, MT_FIELD_NAME) == NULL)
      column->field = *mt_fields_find (fields, "name");

  MT_EACH (MtColumn, column, columns->list)
    {
      const MtField *field =
          column->field.id != NULL ? &column->field : mt_fields_find (fields, column->heading);

      if (field != NULL)
        offer (columns, column, field, all_imported);
    }

  MT_EACH (MtColumn, column, columns->list)
    {
      const MtField *field =
          column->field.id == NULL ? mt_fields_guess (fields, column->heading) : NULL;

      if (field == NULL || find_rival (columns, column, field) != NULL)
        continue;
      column->field = *field;
      mt_imported_characters_warn (all_imported, _ ("Column %s, “%s”, is taken to mean %s."),
                                   column->letter, column->heading, field->label);
    }

  if (has_headings && mt_columns_find (columns, MT_FIELD_NAME) == NULL)
    guess_names (columns, fields, all_imported);

  MT_EACH (MtColumn, column, columns->list)
    {
      if (column->field.id == NULL && *column->heading == '\0')
        mt_imported_characters_warn (
            all_imported, _ ("Column %s has no heading, and goes to the notes."), column->letter);
      if (column->field.id == NULL)
        column->field = *notes;
      column->shows_title = mt_fields_find (fields, column->heading) != notes;
    }
}

MtColumns *
mt_columns_read (const char *text, const MtCampaign *campaign, const GArray *choices,
                 MtImportedCharacters *all_imported, GError **error)
{
  g_autoptr (MtFields) fields = mt_fields_new (campaign);
  const Header header = find_header (&text, fields);
  MtGrid *grid = mt_grid_parse (text, header.delimiter, 0, error);
  g_autoptr (MtColumns) columns = NULL;

  if (grid == NULL)
    return NULL;

  columns = g_new (MtColumns, 1);
  *columns = (MtColumns){ grid, header.row, g_ptr_array_new_with_free_func (column_free),
                          g_ptr_array_ref (fields->list) };
  if (grid->rows->len == 0)
    {
      g_set_error (error, MT_ERROR, MT_ERROR_INPUT, _ ("The file is empty."));
      return NULL;
    }

  list_columns (columns);
  if (choices != NULL)
    MT_EACH_IN_ARRAY (const MtColumnChoice, choice, choices)
      if (!follow_choice (columns, fields, choice, error))
        return NULL;
  tell_health_apart (columns, fields, campaign->game);
  assign_fields (columns, fields, is_convincing (&header), all_imported);
  /* The column of names was chosen by the user and not recognised, so the sheet may have no
   * headings at all. */
  if (header.known == 0 && mt_columns_find (columns, MT_FIELD_NAME) != NULL)
    mt_imported_characters_warn (all_imported,
                                 _ ("Row %u is taken for the headings, not for a character."),
                                 g_array_index (grid->rows, MtGridRow, header.row).number);
  return g_steal_pointer (&columns);
}

void
mt_columns_free (MtColumns *columns)
{
  mt_grid_free (columns->grid);
  g_ptr_array_unref (columns->list);
  g_ptr_array_unref (columns->menu);
  g_free (columns);
}

const MtColumn *
mt_columns_find (const MtColumns *columns, MtFieldKind kind)
{
  MT_EACH (const MtColumn, column, columns->list)
    if (column->field.id != NULL && column->field.kind == kind)
      return column;
  return NULL;
}

char *
mt_column_get_title (const MtColumn *column)
{
  return *column->heading != '\0' ? g_strdup (column->heading)
                                  : g_strdup_printf (_ ("Column %s"), column->letter);
}
