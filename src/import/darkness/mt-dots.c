#include "import/darkness/mt-dots.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"

/* Keys from which the name cannot be told. */
static const char *const names[][2] = {
  { "bloodpool", "Blood Pool" },     { "craft", "Crafts" },
  { "sorcery", "Blood Sorcery" },    { "alchemy", "Thin-Blood Alchemy" },
  { "martialarts", "Martial Arts" }, { "primalurge", "Primal-Urge" },
};

static gboolean
has_traits (const MtGame *game, const char *const *ids)
{
  for (; *ids != NULL; ids++)
    if (!g_hash_table_contains (game->traits_by_id, *ids))
      return FALSE;
  return TRUE;
}

gboolean
mt_darkness_fits_classic (const MtGame *game)
{
  return has_traits (game,
                     (const char *const[]){ "appearance", "alertness", "willpower-rating", NULL });
}

gboolean
mt_darkness_fits_vampire (const MtGame *game)
{
  return has_traits (game, (const char *const[]){ "composure", "hunger", "blood-potency", NULL });
}

static char *
squeeze (const char *text)
{
  g_autofree char *id = mt_text_to_id (text);
  GString *key = g_string_new (id);

  g_string_replace (key, "-", "", 0);
  return g_string_free (key, FALSE);
}

static char *
make_label (const char *key)
{
  char *label = mt_import_quote (key);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_str_equal (key, names[i][0]))
      {
        g_free (label);
        return g_strdup (names[i][1]);
      }
  for (char *at = label; *at != '\0' && !g_ascii_isupper (*key); at++)
    if (at == label || at[-1] == ' ' || at[-1] == '-')
      *at = g_ascii_toupper (*at);
  return label;
}

static const MtTrait *
find_trait (const MtDots *dots, const char *key)
{
  g_autofree char *label = make_label (key);
  g_autofree char *wanted = squeeze (key);
  g_autofree char *also_wanted = squeeze (label);

  MT_EACH (const MtTrait, trait, dots->game->traits)
    {
      g_autofree char *id = squeeze (trait->id);

      if (g_str_equal (id, wanted) || g_str_equal (id, also_wanted))
        return trait;
    }
  return NULL;
}

char *
mt_dots_name_trait (const MtDots *dots, const char *key)
{
  const MtTrait *trait = find_trait (dots, key);
  g_autofree char *label = make_label (key);

  return trait != NULL ? g_strdup (trait->id) : mt_text_to_id (label);
}

void
mt_dots_set (const MtDots *dots, const char *key, const char *group, double value)
{
  const MtTrait *trait = find_trait (dots, key);
  g_autofree char *label = make_label (key);
  int kept = 0;

  if (isnan (value) || (trait == NULL && group == NULL))
    return;
  kept = (int) CLAMP (value, trait != NULL ? trait->minimum : 0,
                      trait != NULL ? trait->ceiling : MT_MAX_TRAIT_VALUE);
  if (kept != value)
    mt_imported_characters_warn (
        dots->all_imported, _ ("%s: %s is %g in the file, and becomes %d."), dots->imported->name,
        trait != NULL ? trait->label : label, value, kept);
  if (trait != NULL)
    mt_int_map_set (dots->imported->traits, trait->id, kept);
  else
    mt_imported_character_add_rating (dots->all_imported, dots->imported,
                                      (MtImportedRating){ label, group, kept });
}

double
mt_dots_read (const MtDots *dots, JsonNode *node, const char *path, const char *key)
{
  JsonNode *found = mt_node_get (node, path);
  const double value = mt_node_get_number (found, "", NAN);
  g_autofree char *label = make_label (key);
  g_autofree char *warning = NULL;

  if (found == NULL || !isnan (value))
    return value;
  warning = mt_text_fill (_ ("{who}: {trait} cannot be worked out from the file, and is left out."),
                          "who", dots->imported->name, "trait", label, NULL);
  mt_imported_characters_warn (dots->all_imported, "%s", warning);
  return NAN;
}

void
mt_dots_set_each (const MtDots *dots, JsonNode *node, const char *path, const char *group)
{
  g_autoptr (GList) keys = mt_node_list_keys (node, "");

  for (const GList *key = keys; key != NULL; key = key->next)
    mt_dots_set (dots, key->data, group,
                 mt_dots_read (dots, mt_node_get (node, key->data), path, key->data));
}

void
mt_dots_leave_behind (const MtDots *dots, const char *key)
{
  g_autofree char *label = make_label (key);

  mt_imported_character_leave_behind (dots->imported, label);
}

void
mt_dots_add_specialty (const MtDots *dots, const char *key, const char *name)
{
  g_autofree char *id = mt_dots_name_trait (dots, key);

  mt_imported_character_add_specialty (dots->imported, g_intern_string (id), name);
}

void
mt_dots_add_merit (const MtDots *dots, const char *name, double rating, gboolean is_flaw)
{
  g_autofree char *label = is_flaw ? g_strdup_printf (_ ("%s (Flaw)"), name) : g_strdup (name);

  mt_imported_character_add_item (
      dots->all_imported, dots->imported,
      (MtImportedItem){ .definition = { .label = label, .kind = MT_ENTRY_MERIT },
                        .rating = (int) fmin (fmax (fabs (rating), 0), MT_MAX_RATING) });
}

void
mt_dots_set_detail (const MtDots *dots, const char *id, const char *label, const char *text)
{
  g_autofree char *line = mt_text_clean_line (text, MT_MAX_LINE_LENGTH, NULL);

  if (line == NULL)
    mt_imported_character_leave_behind (dots->imported, label);
  else if (*line == '\0')
    return;
  else if (g_str_equal (id, MT_DETAIL_CONCEPT) || mt_named_find (dots->game->details, id) != NULL)
    mt_texts_set (dots->imported->details, id, line);
  else
    g_array_append_vals (dots->imported->notes,
                         &(MtImportedNote){ g_strconcat (label, ": ", line, NULL) }, 1);
}

static int
read_count (JsonNode *node, const char *path)
{
  return (int) CLAMP (mt_node_get_number (node, path, 0), 0, MT_MAX_POINTS);
}

void
mt_dots_read_wounds (const MtDots *dots, JsonNode *node)
{
  MT_EACH (const MtWound, wound, dots->game->health.wounds)
    if (mt_node_get (node, wound->id) != NULL)
      mt_int_map_set (dots->imported->wounds, wound->id, read_count (node, wound->id));
}

void
mt_dots_set_willpower_track (const MtDots *dots, double most, JsonNode *marks)
{
  const char *pool = g_intern_static_string ("willpower");
  const int heavy = read_count (marks, "aggravated");

  if (!(most > 0))
    return;
  mt_dots_set (dots, "willpower-max", NULL, most);
  mt_int_map_set (dots->imported->points, pool,
                  (int) CLAMP (most - heavy - read_count (marks, "superficial"), 0, MT_MAX_POINTS));
  mt_int_map_set (dots->imported->heavy_marks, pool, heavy);
}
