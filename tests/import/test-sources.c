/* Each source's characters arrive ready to play, and importing them again adds nothing. */

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "mt-test-import.h"

typedef struct
{
  const char *game;
  const char *sample;
  const char *name;
  const char *values;
  const char *rest; /* a pattern for describe() */
  const char *left_behind;
  guint warnings;
} Case;

static const Case cases[] = {
  { "destiny", "actors.db", "Bones", "armor-class=12 initiative-bonus=4 save-dc=10",
    "Rapier=dexterity + 1/1d8 + dexterity/piercing/0;gear Rapier 0;bludgeoning 4;", "Bones: Rope",
    1 },
  { "destiny", "actors.db", "Priest", "armor-class=13 hit-points=27 save-dc=14 hit-die=10",
    "Mace=strength ? 2/1d6 + strength + 1/bludgeoning/0;*", "Bones: Rope", 1 },
  { "destiny", "beyond-armed.json", "Wren", "hit-points=34 initiative-bonus=3 save-dc=13",
    "Longbow +1=dexterity + 3/1d8 + dexterity + 1/piercing/0;gear Longbow +1 0;poison 1;",
    "Wren: Tent" },
  { "destiny", "stat-blocks.json", "Ash Drake",
    "npc=1 level=9 constitution-save=1 stealth=2 save-dc=14 armor-class=18",
    "Bite=9/2d10 + 5/piercing/0;Breath=dexterity/8d6/fire/0 half;fire 2;",
    "Ash Drake: Multiattack" },
  { "destiny", "stat-blocks.json", "Mudling", "level=1 dexterity-save=1 stealth=2 armor-class=11",
    "", "*" },
  { "destiny", "monsters.csv", "Ash Drake",
    "npc=1 level=9 constitution-save=1 stealth=2 perception=1 armor-class=18 hit-points=150",
    "cold 1;fire 1;", NULL, 2 },
  { "classic-wod", "foundry-classic.json", "Ilse",
    "strength=3 dexterity=3 crafts=2 technology=1 martial-arts=2 occult=4 celerity=2 allies=3 armor=2 willpower-rating=6 willpower=4 humanity=5 self-control=3 soaks-lethal=1 generation=11 left=4 rage=-1 enigmas=-1",
    "Pistol=dexterity + firearms/4/lethal/7;gear Pistol 0;gear Coat 0;dexterity Quick;",
    "Ilse: Blood Pool · Quintessence · Awe" },
  { "v5", "foundry-vampire.json", "Noor",
    "animal-ken=2 blood-sorcery=2 auspex=-1 haven=2 hunger=3 stains=1 generation=12 left=3 willpower=3",
    "Knife=dexterity + melee/2/-/0;gear Knife 0;animal-ken Dogs;" },
  { "v5", "progeny.json", "Teo",
    "animal-ken=3 protean=2 blood-potency=2 hunger=2 left=5 willpower=3",
    "merit Iron Stomach 3;survival Woods, Hunting;", "Teo: Night Eyes · Claws" },
};

static char *
describe (const MtCharacter *character)
{
  g_autoptr (GList) traits = g_hash_table_get_keys (character->specialties);
  GString *text = g_string_new (NULL);

  MT_EACH_IN_ARRAY (const MtSavedRoll, roll, character->saved_rolls)
    g_string_append_printf (text, "%s=%s/%s/%s/%d%s;", roll->roll_template.name,
                            roll->roll_template.pool, roll->damage,
                            roll->wound != NULL ? roll->wound : "-", roll->roll_template.target,
                            roll->forcing == MT_FORCES_SAVE_FOR_HALF ? " half" : "");
  MT_EACH_IN_ARRAY (const MtEntry, entry, character->entries)
    g_string_append_printf (text, "%s %s %d;", mt_entry_kind_ids[entry->kind], entry->label,
                            entry->rating);
  MT_EACH_IN_ARRAY (const MtIntMapEntry, type, character->affinities)
    g_string_append_printf (text, "%s %d;", type->id, type->value);
  for (const GList *trait = traits; trait != NULL; trait = trait->next)
    g_string_append_printf (text, "%s %s;", (const char *) trait->data,
                            mt_texts_get (character->specialties, trait->data));
  return g_string_free (text, FALSE);
}

static void
test_case (gconstpointer data)
{
  const Case *each = data;
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace (each->game);
  g_autoptr (GString) text = mt_test_read_sample (each->sample);

  for (int round = 0; round < 2; round++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (MtImportReport) report =
          mt_test_try_import (workspace, text->str, -1, NULL, &error);
      g_autofree char *rest = NULL;

      g_assert_no_error (error);
      MT_EACH (const char, warning, report->warnings)
        g_test_message ("%s", warning);
      g_assert_cmpuint (report->warnings->len, ==, each->warnings);
      g_assert_cmpuint (round == 0 ? report->updated->len : report->imported->len, ==, 0);
      mt_test_assert_values (workspace, each->name, each->values);
      rest = describe (mt_test_find (workspace, each->name));
      if (!g_pattern_match_simple (each->rest, rest))
        g_error ("“%s” is not “%s”", rest, each->rest);
      g_assert_cmpint (report->left_behind->len > 0, ==, each->left_behind != NULL);
      g_assert_true (each->left_behind == NULL
                     || g_pattern_match_simple (each->left_behind, report->left_behind->pdata[0]));
    }
}

static void
test_another_game_is_named (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  g_autoptr (GString) text = mt_test_read_sample ("progeny.json");

  mt_test_refuse_import (workspace, text->str, -1, "needs a campaign of Vampire");
}

static void
test_those_left_out_keep_their_numbers (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  g_autoptr (GHashTable) left_out = g_hash_table_new (NULL, NULL);
  g_autoptr (MtImportReport) report = NULL;

  g_hash_table_add (left_out, GUINT_TO_POINTER (1));
  report = mt_test_try_import (workspace, "Name,Str\nThug,2\nThug,3", -1,
                               &(MtImportRequest){ .left_out = left_out }, NULL);
  g_assert_cmpuint (report->imported->len, ==, 1);
  mt_test_assert_values (workspace, "Thug 2", "strength=3");
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = mt_text_to_id (cases[i].name);
      g_autofree char *path = g_strjoin ("/", "/sources", cases[i].sample, name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/sources/another-game-is-named", test_another_game_is_named);
  g_test_add_func ("/sources/those-left-out-keep-their-numbers",
                   test_those_left_out_keep_their_numbers);
  return g_test_run ();
}
