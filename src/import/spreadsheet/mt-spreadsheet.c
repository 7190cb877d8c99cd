#include "import/spreadsheet/mt-spreadsheet.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "base/mt-text.h"
#include "campaign/values/mt-traits.h"
#include "import/spreadsheet/mt-cell.h"
#include "import/spreadsheet/mt-stat-columns.h"

typedef struct
{
  const MtCampaign *campaign;
  MtImportedCharacters *all_imported;
  const MtColumns *columns;
  MtImportedCharacter *imported;
  const MtGridRow *row;
  const MtColumn *column;
  const char *text;
} Cell;

/* In @complaint, {text} is the cell and {most} the highest value. */
static gboolean
complain (const Cell *cell, const char *complaint, int most)
{
  g_autofree char *text = mt_import_quote (cell->text);
  g_autofree char *limit = g_strdup_printf ("%d", most);
  g_autofree char *cause = mt_text_fill (complaint, "text", text, "most", limit, NULL);

  mt_imported_characters_warn (
      cell->all_imported, _ ("Row %u, column %s (%s): %s"), cell->row->number, cell->column->letter,
      *cell->column->heading != '\0' ? cell->column->heading : cell->column->field.label, cause);
  return FALSE;
}

static gboolean
read_number (const Cell *cell, int most, MtCellNumber *number)
{
  return (mt_cell_read_number (cell->text, number) && number->value <= most)
         || complain (cell, _ ("“{text}” is not a whole number from 0 to {most}, and is left out."),
                      most);
}

static void
read_amount (const Cell *cell, int *amount)
{
  MtCellNumber number;

  if (read_number (cell, MT_MAX_TRAIT_VALUE, &number))
    *amount = number.value;
}

static void
read_flag (const Cell *cell, int *flag)
{
  if (!mt_cell_read_flag (cell->text, flag))
    complain (cell, _ ("“{text}” is neither yes nor no, and is left out."), 0);
}

/* An armor class may go on after its number, as in "14 (hide), 11 while prone". */
static gboolean
read_despite_tail (const Cell *cell, const MtTrait *trait, MtCellNumber *number)
{
  if (trait->group == NULL || trait->group->style != MT_STYLE_NUMBER
      || mt_cell_read_number (cell->text, number)
      || !mt_cell_read_leading_number (cell->text, &number->value)
      || number->value > trait->ceiling)
    return FALSE;
  complain (cell, _ ("“{text}” is taken as {most}."), number->value);
  return TRUE;
}

static void
read_specialty (const Cell *cell, const MtTrait *trait)
{
  g_autofree char *aside = mt_cell_get_aside (cell->text);

  if (aside != NULL && trait->group != NULL && trait->group->specialties)
    mt_imported_character_add_specialty (cell->imported, g_intern_string (trait->id), aside);
}

static void
read_trait (const Cell *cell, const MtTrait *trait)
{
  /* A score or a rank is not the bonus that it gives. */
  const gboolean gives_bonus = trait->group != NULL && trait->group->adds != NULL;
  const gboolean is_rank = gives_bonus && trait->group->style == MT_STYLE_RANK;
  const MtTrait *health = cell->campaign->game->health.max;
  MtCellNumber number;

  /* A tick is the first rank. */
  if (is_rank && !mt_cell_read_number (cell->text, &number)
      && mt_cell_read_flag (cell->text, &number.value))
    number.is_signed = FALSE;
  else if (!read_despite_tail (cell, trait, &number)
           && !read_number (cell, trait->ceiling, &number))
    return;

  read_specialty (cell, trait);
  if (gives_bonus && number.is_signed)
    complain (cell, _ ("“{text}” looks like a bonus rather than a rating, and is left out."), 0);
  else if (health != NULL && trait->id == health->id && number.out_of >= 0)
    {
      cell->imported->health_left = number.value;
      mt_int_map_set (cell->imported->traits, trait->id, MIN (number.out_of, trait->ceiling));
    }
  else
    mt_int_map_set (cell->imported->traits, trait->id, number.value);
}

static int
count_as_one (const char *name, gconstpointer data)
{
  return 1;
}

/* The trait that is the maximum of the column's pool, as in the classic game. NULL also if another
 * column gives the maximum, or the heading says that these are the points left. */
static const MtTrait *
find_pool_rating (const Cell *cell)
{
  const MtPointPool *pool =
      mt_named_find (cell->campaign->game->pools, cell->column->field.subject);
  g_autoptr (GPtrArray) names =
      pool->max->formula != NULL ? mt_formula_list_names (pool->max->formula) : NULL;
  const MtTrait *rating = names != NULL && names->len == 1
                              ? mt_traits_find (cell->campaign, NULL, names->pdata[0])
                              : NULL;

  if (rating == NULL || mt_formula_evaluate (pool->max->formula, count_as_one, NULL) != 1
      || strstr (cell->column->id, "current") != NULL)
    return NULL;
  MT_EACH (const MtColumn, column, cell->columns->list)
    if (column->field.subject == rating->id || column->field.subject == pool->max->id)
      return NULL;
  return rating;
}

static void
read_points (const Cell *cell)
{
  const MtTrait *rating = find_pool_rating (cell);
  MtCellNumber number;

  if (!read_number (cell, rating != NULL ? rating->ceiling : MT_MAX_POINTS, &number))
    return;
  if (rating != NULL)
    mt_int_map_set (cell->imported->traits, rating->id,
                    CLAMP (MAX (number.value, number.out_of), rating->minimum, rating->ceiling));
  if (rating == NULL || number.out_of >= 0 || number.value < rating->minimum)
    mt_int_map_set (cell->imported->points, cell->column->field.subject, number.value);
}

static void
read_detail (const Cell *cell)
{
  g_autofree char *line = mt_text_clean_line (cell->text, MT_MAX_LINE_LENGTH, NULL);

  if (line != NULL)
    mt_texts_set (cell->imported->details, cell->column->field.subject, line);
  else
    complain (cell, _ ("“{text}” is longer than {most} characters, and is left out."),
              MT_MAX_LINE_LENGTH);
}

static void
read_note (const Cell *cell)
{
  const MtColumn *column = cell->column;
  g_autofree char *text = g_strdup (cell->text);
  MtCellNumber number = { 0 };
  const gboolean is_rating = mt_cell_read_number (text, &number);
  const MtImportedNote note = {
    column->shows_title && *column->heading != '\0'
        ? g_strconcat (column->heading, ": ", g_strstrip (text), NULL)
        : g_steal_pointer (&text),
    is_rating ? column->id : NULL,
    number.value,
  };

  g_array_append_val (cell->imported->notes, note);
}

static void
read_stat (const Cell *cell)
{
  if (mt_stat_columns_read (cell->campaign->game, cell->all_imported, cell->imported,
                            cell->column->field.kind, cell->text))
    return;
  complain (cell, _ ("“{text}” is not wholly understood, and goes to the notes."), 0);
  read_note (cell);
}

static void
read_cell (const Cell *cell, const MtTrait *trait)
{
  const MtFieldKind kind = cell->column->field.kind;

  if (kind == MT_FIELD_NOTES)
    read_note (cell);
  else if (kind == MT_FIELD_DETAIL)
    read_detail (cell);
  else if (mt_cell_is_void (cell->text))
    return;
  else if (trait != NULL)
    read_trait (cell, trait);
  else if (mt_stat_columns_hold (kind))
    read_stat (cell);
  else if (kind == MT_FIELD_POINTS)
    read_points (cell);
  else if (kind == MT_FIELD_NPC)
    read_flag (cell, &cell->imported->npc);
  else if (kind == MT_FIELD_ARCHIVED)
    read_flag (cell, &cell->imported->archived);
  else if (kind == MT_FIELD_HEALTH_LEFT)
    read_amount (cell, &cell->imported->health_left);
  else if (kind == MT_FIELD_DAMAGE)
    read_amount (cell, &cell->imported->damage);
  else if (kind == MT_FIELD_TEMPORARY_HEALTH)
    read_amount (cell, &cell->imported->temporary_health);
}

/* Totals need the scores and the level, which a challenge rating may give. */
static int
get_pass (const MtColumn *column)
{
  return column->field.kind == MT_FIELD_TOTALS ? 2 : column->field.kind == MT_FIELD_CHALLENGE;
}

static void
read_row (Cell *cell, const GArray *traits)
{
  const MtColumns *columns = cell->columns;

  for (int pass = 0; pass <= 2; pass++)
    for (guint i = 0; i < columns->list->len; i++)
      {
        const MtTrait *trait = &g_array_index (traits, MtTrait, i);

        cell->column = columns->list->pdata[i];
        cell->text = mt_cell_unguard (mt_grid_get (columns->grid, cell->row, cell->column->place));
        if (*cell->text != '\0' && get_pass (cell->column) == pass)
          read_cell (cell, trait->id != NULL ? trait : NULL);
      }
}

/* An MtTrait for each column, without an id where it holds none. */
static GArray *
list_traits (const MtColumns *columns, const MtCampaign *campaign,
             MtImportedCharacters *all_imported)
{
  GArray *traits = g_array_new (FALSE, FALSE, sizeof (MtTrait));

  MT_EACH (const MtColumn, column, columns->list)
    {
      MtTrait trait = { NULL };

      if (column->field.kind == MT_FIELD_TRAIT)
        trait = *mt_traits_find (campaign, NULL, column->field.subject);
      if (column->field.kind == MT_FIELD_NEW_TRAIT)
        {
          g_autofree char *label = mt_column_get_title (column);
          g_autofree char *id = mt_text_to_id (label);

          trait = mt_trait_make_extra (campaign->game, id, label, column->field.subject);
          g_array_append_val (all_imported->new_traits, trait);
        }
      g_array_append_val (traits, trait);
    }
  return traits;
}

static gboolean
repeats_row (const MtGrid *grid, const MtGridRow *row, const MtGridRow *other)
{
  for (guint place = 0; place < MAX (row->width, other->width); place++)
    if (!g_str_equal (mt_grid_get (grid, row, place), mt_grid_get (grid, other, place)))
      return FALSE;
  return TRUE;
}

/* Whether it is "Total" and nothing but figures. With any other text it is someone's name. */
static gboolean
holds_totals (const MtGrid *grid, const MtGridRow *row, guint names)
{
  for (guint place = 0; place < row->width; place++)
    {
      const char *text = mt_grid_get (grid, row, place);

      if (place == names ? g_ascii_strcasecmp (text, "total") != 0
                         : text[strspn (text, "0123456789.,+- ")] != '\0')
        return FALSE;
    }
  return row->width > names + 1;
}

static MtImportedCharacter *
start_imported_character (MtImportedCharacters *all_imported, const char *name,
                          const MtGridRow *row, gboolean is_totals)
{
  g_autoptr (GError) error = NULL;
  MtImportedCharacter *imported = NULL;

  if (*name == '\0')
    mt_imported_characters_warn (all_imported, _ ("Row %u has no name, and is skipped."),
                                 row->number);
  else if (is_totals && all_imported->characters->len > 0)
    mt_imported_characters_warn (all_imported, _ ("Row %u holds totals, and is skipped."),
                                 row->number);
  else if ((imported = mt_imported_characters_add (all_imported, name, &error)) == NULL)
    mt_imported_characters_warn (all_imported, _ ("Row %u is skipped: %s"), row->number,
                                 error->message);
  return imported;
}

/* Whether the sheet lies on its side, so that the would-be names are mostly traits. */
static gboolean
is_transposed (const MtColumns *columns, const MtCampaign *campaign,
               const MtImportedCharacters *all_imported)
{
  g_autoptr (MtFields) fields = NULL;
  guint traits = 0;

  if (mt_columns_find (columns, MT_FIELD_TRAIT) != NULL)
    return FALSE;

  fields = mt_fields_new (campaign);
  MT_EACH (const MtImportedCharacter, imported, all_imported->characters)
    traits += mt_fields_find (fields, imported->name) != NULL;
  return traits > 1 && traits * 2 >= all_imported->characters->len;
}

static gboolean
read_rows (const MtColumns *columns, const MtCampaign *campaign, MtImportedCharacters *all_imported,
           GError **error)
{
  const MtGrid *grid = columns->grid;
  const MtGridRow *header = &g_array_index (grid->rows, MtGridRow, columns->header);
  const MtGridRow *last = &g_array_index (grid->rows, MtGridRow, grid->rows->len - 1);
  const MtColumn *names = mt_columns_find (columns, MT_FIELD_NAME);
  g_autoptr (GArray) traits = list_traits (columns, campaign, all_imported);
  Cell cell = { campaign, all_imported, columns };

  if (names == NULL)
    return mt_fail (error, MT_ERROR_INPUT,
                    _ ("No column is headed “Name”. Choose the one that holds the names."));

  for (cell.row = header + 1; cell.row <= last; cell.row++)
    {
      const char *name = mt_cell_unguard (mt_grid_get (grid, cell.row, names->place));

      const gboolean is_totals = cell.row == last && holds_totals (grid, last, names->place);

      cell.imported = repeats_row (grid, cell.row, header)
                          ? NULL
                          : start_imported_character (all_imported, name, cell.row, is_totals);
      if (cell.imported != NULL)
        read_row (&cell, traits);
    }

  if (is_transposed (columns, campaign, all_imported))
    return mt_fail (error, MT_ERROR_INPUT,
                    _ ("This spreadsheet has a row for each trait. Mettle needs a row for each "
                       "character, with the traits as columns."));
  return all_imported->characters->len > 0
         || mt_fail (error, MT_ERROR_INPUT, _ ("The spreadsheet has no row with a name."));
}

/* Read as Windows-1252, an accented letter in UTF-8 becomes "Ã" and a sign. */
static gboolean
mixes_encodings (const MtImportContent *content)
{
  return g_strcmp0 (content->encoding, "Windows-1252") == 0
         && g_regex_match_simple ("Ã[\\x{a0}-\\x{bf}]", content->text, 0, 0);
}

/* Of a workbook's sheets, the first with the most known headings. */
static const char *
choose_text (const MtImportContent *content, const MtCampaign *campaign, guint *most)
{
  const char *best = content->text;

  *most = mt_columns_count_known (best, campaign);
  for (guint i = 1; content->sheets != NULL && i < content->sheets->len; i++)
    {
      const MtSheetText *sheet = content->sheets->pdata[i];
      const guint known = mt_columns_count_known (sheet->text->str, campaign);

      best = known > *most ? sheet->text->str : best;
      *most = MAX (*most, known);
    }
  return best;
}

gboolean
mt_spreadsheet_read (const MtImportContent *content, const MtImportTarget *target, GError **error)
{
  guint known = 0;
  const char *text = choose_text (content, target->campaign, &known);

  for (guint i = 0; content->sheets != NULL && i < content->sheets->len; i++)
    {
      const MtSheetText *sheet = content->sheets->pdata[i];
      g_autofree char *name = mt_import_quote (sheet->name);

      if (sheet->text->str != text)
        g_ptr_array_add (target->batch->left_behind, g_strdup_printf (_ ("The sheet “%s”"), name));
    }
  if (mixes_encodings (content))
    mt_imported_characters_warn (
        target->batch, _ ("The file mixes UTF-8 and Windows-1252: check accented letters."));
  *target->columns =
      mt_columns_read (text, target->campaign, target->choices, target->batch, error);
  return *target->columns != NULL
         && read_rows (*target->columns, target->campaign, target->batch, error);
}

gboolean
mt_spreadsheet_recognise (const char *text)
{
  return !g_regex_match_simple ("^\\s*<([?!]|(html|head|table)\\b)", text, G_REGEX_CASELESS, 0);
}

const MtGame *
mt_spreadsheet_suggest_game (const MtImportContent *content, MtGameCatalog *games)
{
  g_autoptr (GPtrArray) list = mt_game_catalog_list (games);
  const MtGame *best = NULL;
  guint most = 0;

  MT_EACH (MtGame, game, list)
    {
      g_autoptr (MtCampaign) campaign = mt_campaign_new (0, "", game);
      guint known = 0;

      choose_text (content, campaign, &known);
      if (best == NULL || known > most)
        {
          best = game;
          most = known;
        }
    }
  return best;
}
