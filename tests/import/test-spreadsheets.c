/* Spreadsheets as people save and fill them. */

#include "mt-test-import.h"
#include "workspace/mt-workspace-import.h"

typedef struct
{
  const char *name;
  const char *game;
  const char *text;
  const char *values; /* Ann's */
  const char *warning;
} Case;

static const Case cases[] = {
  { "only-a-name", "wod", "name\nAnn", "strength=1 willpower=2" },
  { "semicolons", "wod", "Name;Str;Dex\r\nAnn;3,0;2\r\n", "strength=3 dexterity=2" },
  { "tabs", "wod", "Name\tStr\rAnn\t3.0\r", "strength=3" },
  { "named-delimiter", "wod", "sep=|\nName|Str\nAnn|3", "strength=3" },
  { "title-rows", "wod", "Monster\nA list, made, with, care\n\n;;\n;NAME ;sTr\n;;\n;Ann;4",
    "strength=4" },
  { "fenced", "wod", "```csv\r\nName,Str\r\nAnn,2\r\n```\r\n", "strength=2" },
  { "dots", "wod", "Name,Str,Brawl,Drive\nAnn,●●●○○,○○○○○,••", "strength=3 brawl=0 drive=2" },
  { "headings", "wod", "Character,animal_ken,Max Willpower\nAnn,2,2", "animal-ken=2" },
  { "repeated-headings", "wod", "Name,Str\nName,Str\nAnn,2", "strength=2" },
  { "short-row", "wod", "Name,Str,Dex\nAnn, \"2\" ", "strength=2 dexterity=1" },
  { "void", "wod", "Name,Str,Dex\nAnn,-,N/A", "strength=1 dexterity=1" },
  { "points", "wod", "Name,Res,Composure,Willpower,NPC\nAnn,3,2,2/5,x", "willpower=2 npc=1" },
  { "too-many-points", "wod", "Name,Willpower\nAnn,5", "willpower=2",
    "*5 in the file*maximum is 2." },
  { "derived", "wod", "Name,Defense,Dex,Wits\nAnn,4,3,2", "defense=4",
    "*fixed at 4*rules give 2." },
  { "prefix", "wod", "Name,Athl,Comp\nAnn,2,3", "athletics=2 computer=0 composure=1",
    "Column B, “Athl”, is taken to mean Athletics." },
  { "twice", "wod", "Name,Str,Strength\nAnn,2,3", "strength=2", "Columns B and C both*" },
  { "unheaded-names", "wod", ",Str\nAnn,2", "strength=2", "*taken from column A." },
  { "name-in-a-heading", "wod", "Player Name,Name of Character (full)\nBea,Ann", "strength=1",
    "*taken from column B." },
  { "willpower-rating", "classic-wod", "Name,Willpower\nAnn,6", "willpower-rating=6 willpower=6" },
  { "willpower-left", "classic-wod", "Name,Willpower\nAnn,4/6", "willpower-rating=6 willpower=4" },
  { "willpower-beside-rating", "classic-wod", "Name,Willpower,Willpower Rating\nAnn,2,5",
    "willpower-rating=5 willpower=2" },
  { "total-without-a-rank", "destiny", "Name,Skills\nAnn,Stealth +3", "stealth=2",
    "*No rank gives*+3*" },
  { "stray-cell", "wod", "Name,Str\nAnn,2,3,", "strength=2", "Column C has no heading*" },
  { "no-name", "wod", "Name,Str\n\nAnn,2\n,3", "strength=2", "Row 4 has no name*" },
  { "totals", "wod", "Name,Str\nAnn,2\nTotal,2", "strength=2", "Row 3 holds totals*" },
  { "bad-cell", "wod", "Name,Notes,Str\nAnn,\"a\nb\",lots", "strength=1",
    "Row 2, column C (Str): “lots” *" },
  { "fraction", "wod", "Name,Str\nAnn,2.5", "strength=1", "*“2.5”*" },
  { "negative", "wod", "Name,Str\nAnn,-2", "strength=1", "*“-2”*" },
  { "too-high", "destiny", "Name,Str\nAnn,31", "strength=10", "*“31”*0 to 30*" },
  { "one-or-a-thousand", "destiny", "Name,HP\nAnn,1.000", "hit-points=10", "*“1.000”*" },
  { "stat-block", "destiny", "Name,AC,HP,STR,Con Save\nAnn,15 (hide),22 (4d8+4),16 (+3),yes",
    "armor-class=15 hit-points=22 strength=16 constitution-save=1" },
  { "hurt", "destiny", "Name,HP,Temp HP\nAnn,7 / 12,3", "hit-points=12 left=7 temporary=3" },
  { "current", "destiny", "Name,Current HP,Max HP\nAnn,7,12", "hit-points=12 left=7" },
  { "beside-the-maximum", "destiny", "Name,HP,Max HP\nAnn,7,12", "hit-points=12 left=7" },
  { "brackets", "destiny", "Name,Strength (STR),Dex (mod)\nAnn,14,2", "strength=14 dexterity=10",
    "*“Strength (STR)”, is taken to mean Strength." },
  { "range", "wod", "Name,Dex [1-5]\nAnn,4", "dexterity=4", "*is taken to mean Dexterity." },
  { "long-heading", "destiny", "Name,Wis Saving Throw\nAnn,x", "wisdom-save=1",
    "*is taken to mean Wisdom Save." },
  { "traits-as-cells", "wod", "Name,Best,Second,Third\nAnn,Brawl,Drive,Stealth", "brawl=0" },
  { "title-in-brackets", "wod", "<Heroes>\nName,Str\nAnn,2", "strength=2" },
  { "bonus", "destiny", "Name,Stealth\nAnn,+2", "stealth=0", "*“+2” looks like a bonus*" },
};

static void
run_case (gconstpointer data)
{
  const Case *each = data;
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace (each->game);

  mt_test_import (workspace, each->text, each->warning);
  mt_test_assert_values (workspace, "Ann", each->values);
  g_assert_cmpuint (mt_workspace_get_campaign (workspace)->characters->len, ==, 1);
}

static void
test_encodings_and_line_ends_agree (void)
{
  static const char *const forms[][3] = {
    { "UTF-8", "", "\n" },      { "UTF-8", "\uFEFF", "\r\n" },  { "WINDOWS-1252", "", "\r" },
    { "UTF-16LE", "", "\r\n" }, { "UTF-16LE", "\uFEFF", "\n" }, { "UTF-16BE", "\uFEFF", "\n" },
    { "UTF-16BE", "", "\n" },
  };
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autoptr (GString) text = g_string_prepend (mt_test_read_sample ("roster.csv"), forms[i][1]);
      g_autoptr (MtImportReport) report = NULL;
      g_autofree char *encoded = NULL;
      gsize length = 0;

      g_string_replace (text, "\n", forms[i][2], 0);
      encoded = g_convert (text->str, -1, forms[i][0], "UTF-8", NULL, &length, NULL);
      report = mt_test_try_import (workspace, encoded, (gssize) length, NULL, NULL);
      g_assert_cmpuint (report->imported->len, ==, 3);
      g_assert_cmpuint (report->warnings->len, ==, 0);
      mt_test_assert_values (workspace, "Zoë Marsh", "dexterity=3 willpower=4 npc=0");
      mt_test_assert_values (workspace, "=1+1", "animal-ken=3");
      g_assert_cmpstr (mt_test_get_detail (workspace, "Zoë Marsh", "notes"), ==,
                       "Haunt: Docks, pier 9");
      g_assert_cmpstr (mt_test_get_detail (workspace, "Björn", "notes"), ==,
                       "Haunt: Gym\nOwes money.\nHides it.");
      mt_test_take_step (workspace, MT_UNDO);
    }
}

static void
test_utf_16_needs_no_mark_in_any_script (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  g_autoptr (MtImportReport) report = NULL;
  gsize length = 0;
  g_autofree char *text = g_convert ("Name\nКонстантин-Константинопольский-Преображенский", -1,
                                     "UTF-16LE", "UTF-8", NULL, &length, NULL);

  report = mt_test_try_import (workspace, text, (gssize) length, NULL, NULL);
  g_assert_cmpstr (report->imported->pdata[0], ==, "Константин-Константинопольский-Преображенский");
}

static void
test_total_may_be_a_name (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");

  mt_test_import (workspace, "Name,NPC,Str\nAnn,no,2\nTotal,yes,3", NULL);
  mt_test_assert_values (workspace, "Total", "strength=3");
}

static void
test_notes_gain_only_new_lines (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");

  mt_test_add (workspace, "Ann");
  mt_test_run (workspace, "write Ann notes 'Tall\r\nMine\r\nShy'");
  mt_test_import (workspace, "Name,Notes\nAnn,\"Tall\n\nShy\nRich\"", NULL);
  g_assert_cmpstr (mt_test_get_detail (workspace, "Ann", "notes"), ==, "Tall\r\nMine\r\nShy\nRich");
}

static void
test_unknown_headings_are_pointed_out (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (MtColumnChoice));
  g_autoptr (MtImportReport) report = NULL;

  g_array_append_vals (choices, &(MtColumnChoice){ "1", "name" }, 1);
  report = mt_test_try_import (workspace, "Ann,2\nBob,3", -1,
                               &(MtImportRequest){ .choices = choices }, NULL);
  g_assert_cmpuint (report->warnings->len, ==, 1);
  g_assert_true (g_str_has_prefix (report->warnings->pdata[0], "Row 1 is taken for the headings"));
}

static void
test_quotes_and_apostrophes (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");

  mt_test_import (workspace,
                  "Name\n\"Big\" Jim\n\"A \"\"B\"\", C\"\n'Tis\n''Twas\n'@home\n6\" Tall", NULL);
  for (const char **name = (const char *[]){ "\"Big\" Jim", "A \"B\", C", "'Tis", "'Twas", "@home",
                                             "6\" Tall", NULL };
       *name != NULL; name++)
    g_assert_cmpstr (mt_test_find (workspace, *name)->name, ==, *name);
}

static void
test_columns_are_remapped (void)
{
  static const MtColumnChoice chosen[] = {
    { "who", "name" }, { "2", "Wits" }, { "Str", "ignore" }, { "Vigor", "new-merits" }
  };
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (MtColumnChoice));
  g_autoptr (MtImportReport) report = NULL;

  g_array_append_vals (choices, chosen, G_N_ELEMENTS (chosen));
  report = mt_test_try_import (workspace, "Who,Dex,Str,Vigor\nAnn,3,4,●●", -1,
                               &(MtImportRequest){ .choices = choices }, NULL);
  g_assert_cmpuint (report->warnings->len, ==, 0);
  mt_test_assert_values (workspace, "Ann", "wits=3 dexterity=1 strength=1 vigor=2");
  g_assert_cmpstr (mt_test_get_detail (workspace, "Ann", "notes"), ==, "");
}

static void
test_what_is_no_roster_is_refused (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");

  mt_test_refuse_import (workspace, "Dear all,\nwe play on Friday, at eight.", -1, "“Name”");
  mt_test_refuse_import (workspace, "Name,Str\n", -1, "no row");
  mt_test_refuse_import (workspace, ",,\n \n", -1, "empty");
  mt_test_refuse_import (workspace, "Name,Notes\nAnn,a\nBob,\"b\nCy,c", -1, "Row 3");
  mt_test_refuse_import (workspace, "Name,Ann\nStrength,2\nWits,3", -1, "a row for each character");
}

static void
test_names_are_distinct (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");

  mt_test_import (workspace, "Side,Who,Str\nUs,Ann,2\nUs,Bob,1\nUs,Cy,1", "*taken from column B.");
  mt_test_assert_values (workspace, "Ann", "strength=2");
}

static void
test_a_quote_swallows_no_row (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");

  mt_test_import (workspace, "Name\tHaunt\tStr\nBob\t\"Pier\t2\nAnn\tthe 6\"\t3", NULL);
  mt_test_assert_values (workspace, "Bob", "strength=2");
  mt_test_assert_values (workspace, "Ann", "strength=3");
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/spreadsheets/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], run_case);
    }
  g_test_add_func ("/spreadsheets/encodings-and-line-ends-agree",
                   test_encodings_and_line_ends_agree);
  g_test_add_func ("/spreadsheets/utf-16-needs-no-mark-in-any-script",
                   test_utf_16_needs_no_mark_in_any_script);
  g_test_add_func ("/spreadsheets/total-may-be-a-name", test_total_may_be_a_name);
  g_test_add_func ("/spreadsheets/notes-gain-only-new-lines", test_notes_gain_only_new_lines);
  g_test_add_func ("/spreadsheets/unknown-headings-are-pointed-out",
                   test_unknown_headings_are_pointed_out);
  g_test_add_func ("/spreadsheets/quotes-and-apostrophes", test_quotes_and_apostrophes);
  g_test_add_func ("/spreadsheets/columns-are-remapped", test_columns_are_remapped);
  g_test_add_func ("/spreadsheets/what-is-no-roster-is-refused", test_what_is_no_roster_is_refused);
  g_test_add_func ("/spreadsheets/names-are-distinct", test_names_are_distinct);
  g_test_add_func ("/spreadsheets/a-quote-swallows-no-row", test_a_quote_swallows_no_row);
  return g_test_run ();
}
