#include "import/mt-imported-characters.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "base/mt-text.h"

#define QUOTE_BYTES 80
#define MAX_ID_LENGTH 64

static void
note_clear (gpointer note)
{
  g_free (((MtImportedNote *) note)->text);
}

static void
draft_free (gpointer data)
{
  MtImportedCharacter *imported = data;

  g_free (imported->name);
  g_free (imported->source);
  g_array_unref (imported->traits);
  g_array_unref (imported->points);
  g_hash_table_unref (imported->details);
  g_free (imported->summary);
  g_array_unref (imported->notes);
  g_array_unref (imported->ratings);
  g_hash_table_unref (imported->specialties);
  g_array_unref (imported->items);
  g_array_unref (imported->affinities);
  g_array_unref (imported->wounds);
  g_array_unref (imported->heavy_marks);
  g_ptr_array_unref (imported->left_behind);
  g_free (imported);
}

MtImportedCharacters *
mt_imported_characters_new (void)
{
  MtImportedCharacters *all_imported = g_new0 (MtImportedCharacters, 1);

  all_imported->characters = g_ptr_array_new_with_free_func (draft_free);
  all_imported->new_traits = g_array_new (FALSE, FALSE, sizeof (MtTrait));
  all_imported->warnings = g_ptr_array_new_with_free_func (g_free);
  all_imported->left_behind = g_ptr_array_new_with_free_func (g_free);
  all_imported->texts = g_string_chunk_new (MT_MAX_LINE_LENGTH);
  return all_imported;
}

void
mt_imported_characters_free (MtImportedCharacters *all_imported)
{
  g_ptr_array_unref (all_imported->characters);
  g_array_unref (all_imported->new_traits);
  g_ptr_array_unref (all_imported->warnings);
  g_ptr_array_unref (all_imported->left_behind);
  g_string_chunk_free (all_imported->texts);
  g_free (all_imported);
}

MtImportedCharacter *
mt_imported_characters_add (MtImportedCharacters *all_imported, const char *name, GError **error)
{
  g_autofree char *clean = mt_text_clean_name (name, error);
  MtImportedCharacter *imported = NULL;

  if (clean == NULL)
    return NULL;
  if (g_str_equal (clean, MT_NAMELESS))
    {
      g_set_error (error, MT_ERROR, MT_ERROR_INPUT, _ ("“%s” is not a name."), clean);
      return NULL;
    }

  imported = g_new (MtImportedCharacter, 1);
  *imported = (MtImportedCharacter){
    .name = g_steal_pointer (&clean),
    .npc = MT_UNSAID,
    .archived = MT_UNSAID,
    .traits = mt_int_map_new (),
    .points = mt_int_map_new (),
    .details = mt_texts_new (),
    .notes = g_array_new (FALSE, FALSE, sizeof (MtImportedNote)),
    .health_left = MT_UNSAID,
    .damage = MT_UNSAID,
    .temporary_health = MT_UNSAID,
    .ratings = g_array_new (FALSE, FALSE, sizeof (MtImportedRating)),
    .specialties = mt_texts_new (),
    .items = g_array_new (FALSE, FALSE, sizeof (MtImportedItem)),
    .affinities = mt_int_map_new (),
    .wounds = mt_int_map_new (),
    .heavy_marks = mt_int_map_new (),
    .left_behind = g_ptr_array_new_with_free_func (g_free),
  };
  g_array_set_clear_func (imported->notes, note_clear);
  g_ptr_array_add (all_imported->characters, imported);
  return imported;
}

MtImportedCharacter *
mt_imported_characters_start (MtImportedCharacters *all_imported, const char *name,
                              const char *program, const char *id, GError **error)
{
  MtImportedCharacter *imported = NULL;

  if (*name == '\0')
    {
      g_set_error (error, MT_ERROR, MT_ERROR_INPUT, _ ("The character in this file has no name."));
      return NULL;
    }
  imported = mt_imported_characters_add (all_imported, name, error);
  if (imported != NULL && strlen (id) <= MAX_ID_LENGTH
      && g_regex_match_simple ("^[!-~]+$", id, G_REGEX_DOLLAR_ENDONLY, 0))
    imported->source = g_strconcat (program, ":", id, NULL);
  return imported;
}

static const char *
keep (MtImportedCharacters *all_imported, const char *text)
{
  return text != NULL ? g_string_chunk_insert_const (all_imported->texts, text) : NULL;
}

void
mt_imported_character_add_rating (MtImportedCharacters *all_imported, MtImportedCharacter *imported,
                                  MtImportedRating rating)
{
  rating.label = keep (all_imported, rating.label);
  g_array_append_val (imported->ratings, rating);
}

void
mt_imported_character_add_item (MtImportedCharacters *all_imported, MtImportedCharacter *imported,
                                MtImportedItem item)
{
  MtEntryDefinition *added = &item.definition;

  if (imported->items->len >= MT_MAX_ENTRIES)
    {
      mt_imported_character_leave_behind (imported, added->label);
      return;
    }
  added->label = keep (all_imported, added->label);
  added->pool = keep (all_imported, added->pool);
  added->damage = keep (all_imported, added->damage);
  added->wound = keep (all_imported, added->wound);
  MT_EACH_IN_ARRAY (MtImportedItem, earlier, imported->items)
    if (earlier->definition.label == added->label && earlier->definition.pool == added->pool
        && earlier->definition.damage == added->damage)
      {
        earlier->is_off &= item.is_off;
        return;
      }
  g_array_append_val (imported->items, item);
}

void
mt_imported_character_add_specialty (MtImportedCharacter *imported, const char *trait,
                                     const char *name)
{
  g_autoptr (GString) all = g_string_new (mt_texts_get (imported->specialties, trait));

  if (*name == '\0')
    return;
  mt_text_append_item (all, ", ", name);
  mt_texts_set (imported->specialties, trait, all->str);
}

void
mt_imported_character_leave_behind (MtImportedCharacter *imported, const char *name)
{
  g_autofree char *quoted = mt_import_quote (name);

  if (*quoted != '\0' && imported->left_behind->len < MT_IMPORT_MAX_WARNINGS
      && !g_ptr_array_find_with_equal_func (imported->left_behind, quoted, g_str_equal, NULL))
    g_ptr_array_add (imported->left_behind, g_steal_pointer (&quoted));
}

void
mt_imported_characters_warn (MtImportedCharacters *all_imported, const char *format, ...)
{
  va_list arguments;

  if (all_imported->warnings->len >= MT_IMPORT_MAX_WARNINGS)
    {
      all_imported->untold++;
      return;
    }

  va_start (arguments, format);
  g_ptr_array_add (all_imported->warnings, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

char *
mt_import_quote (const char *text)
{
  g_autofree char *start = g_strndup (text, QUOTE_BYTES);
  g_autofree char *line = NULL;
  const char *end = NULL;

  g_utf8_validate (start, -1, &end);
  start[end - start] = '\0';
  line = mt_text_clean_line (start, G_MAXINT, NULL);
  return g_strconcat (line, text[end - start] != '\0' ? "…" : "", NULL);
}
