#include "import/mt-imported-sheet.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-health.h"
#include "campaign/values/mt-points.h"
#include "campaign/values/mt-sheet-summary.h"
#include "campaign/values/mt-traits.h"
#include "commands/sheet/mt-health-commands.h"

typedef struct
{
  const MtImportedCharacter *imported;
  const MtCampaign *campaign;
  MtCharacter *character;
  const MtCharacter *earlier; /* NULL if it is new */
  MtImportedCharacters *all_imported;
} Filling;

/* A derived value stays derived unless the file really disagrees with the rules. */
static void
fill_derived (const Filling *filling, const MtTrait *trait, int value)
{
  MtCharacter *character = filling->character;
  const gboolean is_as_before =
      filling->earlier != NULL
      && mt_trait_get_base (filling->campaign, filling->earlier, trait) == value;
  int derived = 0;

  if (is_as_before)
    return;

  mt_int_map_remove (character->base, trait->id);
  derived = mt_trait_get_base (filling->campaign, character, trait);
  if (derived == value)
    return;
  mt_int_map_set (character->base, trait->id, value);
  mt_imported_characters_warn (filling->all_imported,
                               _ ("%s: %s is fixed at %d, as in the file; the rules give %d."),
                               character->name, trait->label, value, derived);
}

static void
fill_traits (const Filling *filling)
{
  const GArray *values = filling->imported->traits;

  MT_EACH_IN_ARRAY (const MtIntMapEntry, tally, values)
    {
      const MtTrait *trait = mt_traits_find (filling->campaign, NULL, tally->id);

      if (trait->formula == NULL
          && tally->value != mt_trait_get_base (filling->campaign, filling->character, trait))
        mt_int_map_set (filling->character->base, trait->id, tally->value);
    }

  MT_EACH (const MtTrait, trait, filling->campaign->game->traits)
    if (trait->formula != NULL && mt_int_map_has (values, trait->id))
      fill_derived (filling, trait, mt_int_map_get (values, trait->id, 0));
}

static void
fill_points (const Filling *filling, const MtPointPool *pool)
{
  MtCharacter *character = filling->character;
  const MtPoints now = mt_points_get (filling->campaign, character, pool);
  const int said = mt_int_map_get (filling->imported->points, pool->id, MT_UNSAID);

  if (said != MT_UNSAID && filling->earlier != NULL && said != now.current - now.free)
    mt_imported_characters_warn (filling->all_imported, _ ("%s keeps %s %d; the file says %d."),
                                 character->name, now.label, MIN (now.current, now.max), said);
  else if (said > now.max && filling->earlier == NULL)
    mt_imported_characters_warn (filling->all_imported,
                                 _ ("%s: %s is %d in the file, but the maximum is %d."),
                                 character->name, now.label, said, now.max);

  if (filling->earlier == NULL && now.is_track)
    mt_points_set_heavy_marks (
        filling->campaign, character, pool,
        MIN (mt_int_map_get (filling->imported->heavy_marks, pool->id, 0), now.max));
  mt_points_set (filling->campaign, character, pool,
                 said != MT_UNSAID && filling->earlier == NULL ? said : now.current);
}

/* The lines of @notes, without the spaces around them, as a set. */
static GHashTable *
index_lines (const char *notes)
{
  g_auto (GStrv) lines = g_strsplit_set (notes, "\r\n", -1);
  GHashTable *index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (char **line = lines; *line != NULL; line++)
    g_hash_table_add (index, g_strdup (g_strstrip (*line)));
  return index;
}

static void
append_new_lines (GString *notes, const char *text, GHashTable *known)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    if (*g_strstrip (*line) != '\0' && !g_hash_table_contains (known, *line))
      mt_text_append_item (notes, "\n", *line);
}

/* Whether @note is a column of Mettle's own export that says what the sheet already holds. */
static gboolean
repeats_sheet (const char *note, const MtCharacter *character)
{
  for (MtSummaryPart part = 0; part < MT_N_SUMMARY_PARTS; part++)
    {
      g_autofree char *text = mt_summary_part_describe (part, character);
      g_autofree char *line = g_strconcat (mt_summary_part_get_heading (part), ": ", text, NULL);

      if (g_str_equal (line, note))
        return TRUE;
    }
  return FALSE;
}

/* Notes are only ever added to. */
static void
fill_notes (const Filling *filling)
{
  MtCharacter *character = filling->character;
  const char *kept = mt_texts_get (character->details, MT_DETAIL_NOTES);
  g_autoptr (GString) notes = g_string_new (kept);
  g_autoptr (GHashTable) known = index_lines (kept);

  MT_EACH_IN_ARRAY (const MtImportedNote, note, filling->imported->notes)
    {
      gboolean is_trait = FALSE;

      if (repeats_sheet (note->text, character))
        continue;

      MT_EACH_IN_ARRAY (const MtTrait, trait, character->extra_traits)
        is_trait |= trait->id == note->trait && note->rating <= trait->ceiling;
      if (is_trait)
        mt_int_map_set (character->base, note->trait, note->rating);
      else if (g_str_has_prefix (note->text, kept) && notes->len == strlen (kept))
        g_string_assign (notes, note->text);
      else if (*kept == '\0')
        mt_text_append_item (notes, "\n", note->text);
      else
        append_new_lines (notes, note->text, known);
    }

  if (mt_text_check_prose (notes->str, NULL))
    mt_texts_set (character->details, MT_DETAIL_NOTES, notes->str);
  else
    mt_imported_characters_warn (
        filling->all_imported,
        _ ("%s: the file’s notes are left out, as notes hold at most %d characters."),
        character->name, MT_MAX_PROSE_LENGTH);
}

static void
fill_health (const Filling *filling, MtChange *change)
{
  const MtImportedCharacter *imported = filling->imported;
  const MtGame *game = filling->campaign->game;
  MtCharacter *character = filling->character;
  int most = 0;
  int damage = imported->damage != MT_UNSAID ? imported->damage : character->damage;

  MT_EACH_IN_ARRAY (const MtIntMapEntry, wound, imported->wounds)
    {
      mt_int_map_remove (character->wounds, wound->id);
      mt_int_map_add (character->wounds, wound->id, wound->value);
    }
  MT_EACH_IN_ARRAY (const MtIntMapEntry, type, imported->affinities)
    mt_int_map_set (character->affinities, type->id, type->value);
  mt_health_fit (change, character);
  if (!mt_health_is_points (game))
    return;

  most = mt_trait_get_base (filling->campaign, character, game->health.max);
  if (imported->health_left > most)
    mt_imported_characters_warn (
        filling->all_imported, _ ("%s: %s is %d in the file, but the maximum is %d."),
        character->name, game->health.max->label, imported->health_left, most);
  if (imported->health_left != MT_UNSAID)
    damage = MAX (0, most - imported->health_left);
  mt_command_set_health (change, character->id, damage,
                         imported->temporary_health != MT_UNSAID ? imported->temporary_health
                                                                 : character->temporary_health);
}

void
mt_imported_character_fill_sheet (const MtImportedCharacter *imported, MtChange *change,
                                  MtCharacter *character, MtImportedCharacters *all_imported)
{
  const Filling filling = { imported, change->campaign, character,
                            mt_campaign_get_character (change->before, character->id),
                            all_imported };

  fill_traits (&filling);
  if (filling.earlier == NULL)
    mt_points_start (change->campaign, character);
  MT_EACH (const MtPointPool, pool, change->campaign->game->pools)
    fill_points (&filling, pool);
  fill_health (&filling, change);

  if (*mt_texts_get (character->details, MT_DETAIL_CONCEPT) == '\0')
    mt_texts_set (character->details, MT_DETAIL_CONCEPT, imported->summary);
  mt_texts_copy_into (character->details, imported->details);
  fill_notes (&filling);
}
