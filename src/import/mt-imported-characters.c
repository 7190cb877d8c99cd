#include "import/mt-imported-characters.h"

#include <glib/gi18n.h>

#include "base/mt-error.h"
#include "base/mt-text.h"
#include "commands/sheet/mt-roster-commands.h"

#define QUOTE_BYTES 80

static void
note_clear (gpointer note)
{
  g_free (((MtDraftNote *) note)->text);
}

static void
draft_free (gpointer data)
{
  MtDraft *draft = data;

  g_free (draft->name);
  g_free (draft->source);
  g_array_unref (draft->traits);
  g_array_unref (draft->points);
  g_hash_table_unref (draft->details);
  g_free (draft->summary);
  g_array_unref (draft->notes);
  g_free (draft);
}

MtDrafts *
mt_drafts_new (void)
{
  MtDrafts *drafts = g_new0 (MtDrafts, 1);

  drafts->characters = g_ptr_array_new_with_free_func (draft_free);
  drafts->new_traits = g_array_new (FALSE, FALSE, sizeof (MtTrait));
  drafts->warnings = g_ptr_array_new_with_free_func (g_free);
  return drafts;
}

void
mt_drafts_free (MtDrafts *drafts)
{
  g_ptr_array_unref (drafts->characters);
  g_array_unref (drafts->new_traits);
  g_ptr_array_unref (drafts->warnings);
  g_free (drafts);
}

MtDraft *
mt_drafts_add (MtDrafts *drafts, const char *name, GError **error)
{
  g_autofree char *clean = mt_text_clean_name (name, error);
  MtDraft *draft = NULL;

  if (clean == NULL)
    return NULL;
  if (g_str_equal (clean, MT_NAMELESS))
    {
      g_set_error (error, MT_ERROR, MT_ERROR_INPUT, _ ("“%s” is not a name."), clean);
      return NULL;
    }

  draft = g_new (MtDraft, 1);
  *draft = (MtDraft){
    .name = g_steal_pointer (&clean),
    .npc = MT_UNSAID,
    .archived = MT_UNSAID,
    .traits = mt_tallies_new (),
    .points = mt_tallies_new (),
    .details = mt_texts_new (),
    .notes = g_array_new (FALSE, FALSE, sizeof (MtDraftNote)),
    .health_left = MT_UNSAID,
    .damage = MT_UNSAID,
    .temporary_health = MT_UNSAID,
  };
  g_array_set_clear_func (draft->notes, note_clear);
  g_ptr_array_add (drafts->characters, draft);
  return draft;
}

void
mt_drafts_warn (MtDrafts *drafts, const char *format, ...)
{
  va_list arguments;

  if (drafts->warnings->len >= MT_IMPORT_MAX_WARNINGS)
    {
      drafts->untold++;
      return;
    }

  va_start (arguments, format);
  g_ptr_array_add (drafts->warnings, g_strdup_vprintf (format, arguments));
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
