#include "import/mt-import-command.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "commands/sheet/mt-extra-traits.h"
#include "commands/sheet/mt-roster-commands.h"
#include "import/mt-imported-additions.h"
#include "import/mt-imported-sheet.h"

/* Stands for the id of a character who is not added. */
#define LEFT_OUT (-1)

/* An index of names: the campaign's own search looks at every character, which is too slow for a
 * long file. */
typedef struct
{
  MtChange *change;
  MtImportedCharacters *all_imported;
  GHashTable *by_name;   /* folded name → id */
  GHashTable *by_source; /* source → id */
  GHashTable *numbers;   /* each folded name in the file → the last number given to a namesake */
  GHashTable *done;      /* ids */
} Import;

/* MT_DETAIL_SOURCE holds the source, a space, and the name that the file last gave. */
static char *
get_source (const MtCharacter *character, const char **name)
{
  const char *detail = mt_texts_get (character->details, MT_DETAIL_SOURCE);
  const gsize length = strcspn (detail, " ");

  if (name != NULL)
    *name = detail + length + (detail[length] == ' ');
  return g_strndup (detail, length);
}

static int
look_up (GHashTable *table, const char *key)
{
  return key != NULL ? GPOINTER_TO_INT (g_hash_table_lookup (table, key)) : MT_NOBODY;
}

static void
enter (GHashTable *table, char *key, int number)
{
  g_hash_table_insert (table, key, GINT_TO_POINTER (number));
}

static int
find_by_name (const Import *import, const char *name)
{
  g_autofree char *folded = mt_text_fold (name);

  return look_up (import->by_name, folded);
}

static gboolean
is_done (const Import *import, int id)
{
  return g_hash_table_contains (import->done, GINT_TO_POINTER (id));
}

/* The name for a second "Thug". It depends on the file alone, so that the next import finds it. */
static char *
number_namesake (Import *import, const char *name)
{
  g_autofree char *stem = mt_text_make_stem (name);
  g_autofree char *folded_stem = mt_text_fold (stem);

  for (int number = MAX (look_up (import->numbers, folded_stem), 1) + 1;; number++)
    {
      g_autofree char *candidate = g_strdup_printf ("%s %d", stem, number);
      g_autofree char *key = mt_text_fold (candidate);

      if (g_hash_table_contains (import->numbers, key)
          || is_done (import, look_up (import->by_name, key)))
        continue;
      enter (import->numbers, g_steal_pointer (&folded_stem), number);
      mt_imported_characters_warn (import->all_imported,
                                   _ ("“%s” is in the file more than once; one becomes “%s”."),
                                   name, candidate);
      return g_steal_pointer (&candidate);
    }
}

/* A name that changed in the file changes here too; one that was changed here stays. */
static void
follow_name (Import *import, MtCharacter *character, const MtImportedCharacter *imported)
{
  const char *earlier_name = NULL;
  g_autofree char *source = get_source (character, &earlier_name);
  const int holder = find_by_name (import, imported->name);

  if (imported->source == NULL || *source == '\0')
    return;

  if (!g_str_equal (source, imported->source))
    mt_imported_characters_warn (
        import->all_imported,
        _ ("%s came from another source, and is updated because the name is the same."),
        character->name);
  else if (g_str_equal (earlier_name, imported->name))
    return;
  else if (holder != MT_NOBODY && holder != character->id)
    mt_imported_characters_warn (import->all_imported,
                                 _ ("%s is not renamed “%s”, as that name is taken."),
                                 character->name, imported->name);
  else
    {
      if (!g_str_equal (character->name, imported->name))
        mt_imported_characters_warn (import->all_imported,
                                     _ ("%s is now called “%s”, as in the file."), character->name,
                                     imported->name);
      g_hash_table_remove (import->by_name, character->folded_name);
      mt_character_set_name (character, imported->name);
    }
}

/* The character to update, or MT_NOBODY. The name for a new one goes to @name, for the caller. */
static int
find (Import *import, const MtImportedCharacter *imported, char **name)
{
  int id = look_up (import->by_source, imported->source);

  if (id == MT_NOBODY || is_done (import, id))
    id = find_by_name (import, imported->name);
  if (!is_done (import, id))
    {
      *name = g_strdup (imported->name);
      return id;
    }
  *name = number_namesake (import, imported->name);
  return find_by_name (import, *name);
}

/* Its name stays taken, so that the others get those that the preview showed. */
static void
leave_out (Import *import, const MtImportedCharacter *imported)
{
  g_autofree char *name = NULL;
  int id = find (import, imported, &name);

  if (id == MT_NOBODY)
    {
      id = LEFT_OUT;
      enter (import->by_name, mt_text_fold (name), id);
    }
  g_hash_table_add (import->done, GINT_TO_POINTER (id));
}

static MtCharacter *
find_or_add (Import *import, const MtImportedCharacter *imported, gboolean *is_new)
{
  g_autofree char *name = NULL;
  const int id = find (import, imported, &name);
  MtCharacter *character = NULL;

  *is_new = id == MT_NOBODY;
  if (*is_new)
    {
      character = mt_character_new (mt_change_take_id (import->change), name);
      mt_campaign_put_character (import->change->campaign, character);
      return character;
    }

  character = mt_change_edit (import->change, id);
  follow_name (import, character, imported);
  return character;
}

static void
import_one (Import *import, MtImportedCharacter *imported)
{
  MtChange *change = import->change;
  const int earlier_events = (int) change->events->len;
  gboolean is_new = FALSE;
  MtCharacter *character = find_or_add (import, imported, &is_new);

  enter (import->by_name, g_strdup (character->folded_name), character->id);
  g_hash_table_add (import->done, GINT_TO_POINTER (character->id));
  if (imported->source != NULL)
    {
      g_autofree char *detail = g_strconcat (imported->source, " ", imported->name, NULL);

      mt_texts_set (character->details, MT_DETAIL_SOURCE, detail);
    }

  if (imported->npc != MT_UNSAID)
    character->npc = imported->npc;
  if (imported->archived != MT_UNSAID)
    mt_command_set_archived (change, character->id, imported->archived);
  else if (character->archived)
    mt_imported_characters_warn (import->all_imported, _ ("%s is in the archive, and stays there."),
                                 character->name);
  mt_imported_character_fill_sheet (imported, change, character, import->all_imported);
  imported->character = character->id;
  mt_imported_character_fill_additions (imported, change, import->all_imported);

  g_ptr_array_set_size (change->events, earlier_events);
  mt_change_record (change, is_new ? MT_EVENT_IMPORTED : MT_EVENT_REIMPORTED,
                    mt_campaign_get_character (change->campaign, imported->character),
                    MT_TEXT ("name", imported->file_name));
}

static GHashTable *
table_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

gboolean
mt_command_import (MtChange *change, MtImportedCharacters *all_imported, GCancellable *cancellable)
{
  g_autoptr (GHashTable) by_name = table_new ();
  g_autoptr (GHashTable) by_source = table_new ();
  g_autoptr (GHashTable) numbers = table_new ();
  g_autoptr (GHashTable) done = g_hash_table_new (NULL, NULL);
  Import import = { change, all_imported, by_name, by_source, numbers, done };

  MT_EACH_IN_ARRAY (const MtTrait, trait, all_imported->new_traits)
    mt_command_claim_trait (change, MT_NOBODY, trait->label, trait->group->id);

  MT_EACH (const MtCharacter, character, change->campaign->characters)
    {
      enter (by_name, g_strdup (character->folded_name), character->id);
      enter (by_source, get_source (character, NULL), character->id);
    }
  MT_EACH (const MtImportedCharacter, imported, all_imported->characters)
    enter (numbers, mt_text_fold (imported->name), 1);

  MT_EACH (MtImportedCharacter, imported, all_imported->characters)
    {
      if (g_cancellable_is_cancelled (cancellable))
        mt_change_fail (change, MT_ERROR_INPUT, _ ("The import was cancelled."));
      if (change->error != NULL)
        break;
      if (imported->is_left_out)
        leave_out (&import, imported);
      else
        import_one (&import, imported);
    }
  return change->error == NULL;
}
