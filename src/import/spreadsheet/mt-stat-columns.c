#include "import/spreadsheet/mt-stat-columns.h"

#include "import/dnd5e/mt-stat-block.h"

gboolean
mt_stat_columns_hold (MtFieldKind kind)
{
  return kind >= MT_FIELD_CHALLENGE && kind <= MT_FIELD_VULNERABILITIES;
}

static int
get_value (const MtDnd5e *dnd5e, const char *id)
{
  const MtTrait *trait = g_hash_table_lookup (dnd5e->game->traits_by_id, id);

  return mt_int_map_get (dnd5e->imported->traits, trait->id, trait->fallback);
}

static gboolean
read_challenge (MtDnd5e *dnd5e, const char *text)
{
  const double level = mt_stat_block_read_challenge (text);

  if (dnd5e->imported->npc == MT_UNSAID)
    dnd5e->imported->npc = TRUE;
  if (!isnan (level)
      && !mt_int_map_has (dnd5e->imported->traits, g_intern_static_string (MT_DND5E_LEVEL)))
    mt_dnd5e_set (dnd5e, MT_DND5E_LEVEL, level);
  return !isnan (level);
}

gboolean
mt_stat_columns_read (const MtGame *game, MtImportedCharacters *all_imported,
                      MtImportedCharacter *imported, MtFieldKind kind, const char *text)
{
  MtDnd5e dnd5e = { game, all_imported, imported };

  dnd5e.level = get_value (&dnd5e, MT_DND5E_LEVEL);
  for (int i = 0; i < MT_N_ABILITIES; i++)
    dnd5e.scores[i] = get_value (&dnd5e, mt_abilities[i].id);

  if (kind == MT_FIELD_CHALLENGE)
    return read_challenge (&dnd5e, text);
  if (kind == MT_FIELD_TOTALS)
    return mt_stat_block_read_totals (&dnd5e, text);
  mt_dnd5e_add_affinities (&dnd5e, text,
                           kind == MT_FIELD_RESISTANCES  ? MT_AFFINITY_RESISTANT
                           : kind == MT_FIELD_IMMUNITIES ? MT_AFFINITY_IMMUNE
                                                         : MT_AFFINITY_VULNERABLE);
  return TRUE;
}
