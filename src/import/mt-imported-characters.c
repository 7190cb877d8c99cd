#include "import/mt-imported-characters.h"

#include <glib/gi18n.h>

#include "base/mt-error.h"
#include "base/mt-text.h"

#define QUOTE_BYTES 80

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
  g_free (imported);
}

MtImportedCharacters *
mt_imported_characters_new (void)
{
  MtImportedCharacters *all_imported = g_new0 (MtImportedCharacters, 1);

  all_imported->characters = g_ptr_array_new_with_free_func (draft_free);
  all_imported->new_traits = g_array_new (FALSE, FALSE, sizeof (MtTrait));
  all_imported->warnings = g_ptr_array_new_with_free_func (g_free);
  return all_imported;
}

void
mt_imported_characters_free (MtImportedCharacters *all_imported)
{
  g_ptr_array_unref (all_imported->characters);
  g_array_unref (all_imported->new_traits);
  g_ptr_array_unref (all_imported->warnings);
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
  };
  g_array_set_clear_func (imported->notes, note_clear);
  g_ptr_array_add (all_imported->characters, imported);
  return imported;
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
