/* Foundry VTT's actors. Each case changes a sample in one respect. */

#include "mt-test-import.h"
#include "workspace/mt-workspace.h"

#define NEW "foundry-new.json"
#define OLD "foundry-old.json"
#define CALC(name) "'calc': 'default'", "'calc': '" name "'"
#define WITH_SHIELD "'equipped': false", "'equipped': true"
#define EFFECT(key, mode, value)                                                                   \
  "'effects': []", "'effects': [{'name': 'Charm', 'changes': [{'key': 'system." key "', " mode     \
                   ", 'value': '" value "'}]}]"

#define CALCS(list) "'calc': 'default'", ("'calcs': ['unarmored', 'armored'" list "]")
#define UNARMORED "'equipped': true", "'equipped': false"
#define FLAG(name) "'effects': []", "'effects': [], 'flags': {'dnd5e': {'" name "': true}}"

static const MtImportCase cases[] = {
  /* Hit points: 10 + 6 + 4 and 5 + 1, with Constitution 2 five times. */
  { "new-layout",
    NEW,
    { NULL },
    "npc=0 level=5 proficiency=3 strength=15 charisma=9 strength-save=1 dexterity-save=0 "
    "athletics=1 perception=2 persuasion=0 armor-class=16 hit-points=36 left=20 temporary=4" },
  { "old-layout",
    OLD,
    { NULL },
    "npc=1 level=5 proficiency=3 constitution=16 wisdom-save=1 intimidation=1 armor-class=17 "
    "hit-points=68 left=60" },
  { "wrapped", OLD, { "{", "{'actor': {", "\n}", "}}" }, "armor-class=17" },
  { "in-a-list", OLD, { "{", "[{", "\n}", "}]" }, "armor-class=17" },
  { "fraction-of-a-challenge", OLD, { "'cr': 5", "'cr': 0.125" }, "level=1 proficiency=2" },
  { "no-level", OLD, { "'cr': 5", "'cr': null" }, "level=1", "Grub: Level cannot be worked out*" },
  { "stored-armor-class", OLD, { "'calc': 'default'", "'value': 13" }, "armor-class=13" },
  { "disabled-copy", OLD, { "'disabled': false", "'disabled': true" }, "armor-class=16" },
  { "copy-without-origin", OLD, { "Actor.grub000000000001.Item.g", "" }, "armor-class=17" },
  { "copy-of-unattuned", OLD, { "'attunement': 2", "'attunement': 1" }, "armor-class=16" },
  { "shield", NEW, { WITH_SHIELD }, "armor-class=18" },
  { "attuned", NEW, { "'attuned': false", "'attuned': true" }, "armor-class=17" },
  { "light-armor", NEW, { "medium", "light", "'dex': 2", "'dex': null" }, "armor-class=17" },
  { "magic-armor", NEW, { "'dex': 2", "'dex': 2, 'magicalBonus': 2" }, "armor-class=18" },
  { "keywords-as-typed",
    NEW,
    { "medium", " Medium.", "'equipment'", "'ＥＱＵＩＰＭＥＮＴ'" },
    "armor-class=16" },
  { "unknown-armor", NEW, { "medium", "power" }, "armor-class=13", "*check Armor Class*Scales*" },
  { "no-armor", NEW, { "'equipped': true", "'equipped': false" }, "armor-class=13" },
  { "two-armors",
    NEW,
    { "'shield'", "'light'", WITH_SHIELD },
    "armor-class=16",
    "*check Armor Class*Buckler*" },
  { "flat", NEW, { CALC ("flat"), WITH_SHIELD }, "armor-class=12" },
  { "natural", NEW, { CALC ("natural"), WITH_SHIELD }, "armor-class=14" },
  { "monk", NEW, { CALC ("unarmoredMonk") }, "armor-class=14" },
  { "barbarian", NEW, { CALC ("unarmoredBarb") }, "armor-class=15" },
  { "custom",
    NEW,
    { CALC ("custom"), "'formula': ''", "'formula': '12 + @abilities.int.mod + @prof'" },
    "armor-class=14" },
  { "unknown-formula",
    NEW,
    { CALC ("custom"), "'formula': ''", "'formula': '12 + @scale.x'" },
    "armor-class=10",
    "Orla: Armor Class cannot be worked out*" },
  { "unknown-calculation", NEW, { CALC ("shell") }, "armor-class=10", "*Armor Class cannot*" },
  { "effect-on-calculation",
    NEW,
    { EFFECT ("attributes.ac.calc", "'mode': 5", "mage") },
    "armor-class=16" },
  { "effect-with-dice",
    NEW,
    { EFFECT ("attributes.ac.bonus", "'mode': 2", "1d4") },
    "armor-class=16",
    "*check Armor Class*Charm*" },
  { "named-mode",
    NEW,
    { EFFECT ("attributes.ac.bonus", "'type': 'add'", "-2") },
    "armor-class=14" },
  { "upgraded-score",
    NEW,
    { EFFECT ("abilities.con.value", "'mode': 4", "19") },
    "constitution=19 hit-points=46" },
  { "upgrade-below",
    NEW,
    { EFFECT ("abilities.con.value", "'mode': 4", "11") },
    "constitution=14" },
  { "tough", NEW, { EFFECT ("attributes.hp.bonuses.level", "'mode': 2", "2") }, "hit-points=46" },
  { "overall-bonus",
    NEW,
    { "'overall': ''", "'overall': 'floor(@details.level / 2)'" },
    "hit-points=38" },
  { "stored-maximum", NEW, { "'max': null", "'max': 50" }, "hit-points=50 left=20" },
  { "missing-level", NEW, { "'3': 4, ", "" }, "hit-points=20", "*check Hit Points*no maximum*" },
  { "half-proficiency",
    NEW,
    { "'per': {'value': 0}", "'per': {'value': 0.5}" },
    "persuasion=0",
    "Orla: Persuasion is 0.5 in the file, and becomes 0." },
  { "bonus-to-saves",
    NEW,
    { "'save': ''", "'save': '+1'" },
    "strength-save=1",
    "*bonus to saving throws*+1*" },
  { "several-calculations", NEW, { CALCS (", 'mage'"), WITH_SHIELD }, "armor-class=18" },
  { "best-calculation", NEW, { CALCS (", 'unarmoredMonk', 'mage'"), UNARMORED }, "armor-class=16" },
  { "monk-with-shield",
    NEW,
    { CALCS (", 'unarmoredMonk'"), WITH_SHIELD, UNARMORED },
    "armor-class=15" },
  { "calculation-from-effect",
    NEW,
    { CALCS (""), UNARMORED, EFFECT ("attributes.ac.calcs", "'type': 'add'", "mage") },
    "armor-class=16" },
  { "one-unknown-calculation",
    NEW,
    { CALCS (", 'shell'") },
    "armor-class=16",
    "*check Armor Class*shell*" },
  { "several-formulas",
    NEW,
    { CALCS (""), "'formula': ''",
      "'formulas': [{'formula': '17', 'armored': null}, {'formula': '19', 'armored': false}]" },
    "armor-class=17" },
  { "override",
    NEW,
    { CALCS (""), "'formula': ''", "'override': 9", WITH_SHIELD },
    "armor-class=9" },
  { "levels-of-a-class",
    NEW,
    { "'overall': ''", "'overall': '@classes.rogue.levels'" },
    "hit-points=38" },
  { "written-fraction", OLD, { "'cr': 5", "'cr': '1/4'" }, "level=1" },
  { "wrapped-challenge", OLD, { "'cr': 5", "'cr': {'value': 9}" }, "proficiency=4" },
  { "every-save", NEW, { FLAG ("diamondSoul") }, "dexterity-save=1 charisma-save=1" },
  { "athlete", NEW, { FLAG ("remarkableAthlete") }, "acrobatics=0", "*bonus to skills*Athlete*" },
  { "bonus-to-checks",
    NEW,
    { EFFECT ("abilities.dex.bonuses.check", "'mode': 2", "1") },
    "dexterity=16",
    "*bonus to ability checks*Charm*" },
  { "newer-bonus",
    NEW,
    { "'ath': {", "'ath': {'roll': {'bonus': '2'}, " },
    "athletics=1",
    "*bonus to Athletics*" },
  { "potion",
    NEW,
    { "'items': [", "'items': [{'_id': 'p', 'type': 'consumable', 'system': {'equipped': false}},",
      EFFECT ("abilities.str.value", "'mode': 4", "21"), "'name': 'Charm'", "'origin': 'Item.p'" },
    "strength=21" },
  { "pasted-prose",
    NEW,
    { "'details': {", "'details': {'biography': 'a\\u0000b\\ud83d \\udc00\\ud83d', " },
    "level=5" },
  { "huge-score", NEW, { "'value': 15", "'value': 1e300" }, "strength=30", "*Strength is 1e+300*" },
};

static void
test_strangers_are_refused_by_name (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("destiny");
  g_autofree char *other = mt_test_edit_sample (NEW, (const char *[]){ "dnd5e", "pf2e", NULL });
  g_autofree char *shapeless = mt_test_edit_sample (
      OLD, (const char *[]){ "'value': 7, 'proficient': 0", "'value': 7", NULL });

  mt_test_refuse_import (workspace, other, -1, "“pf2e”");
  mt_test_refuse_import (workspace, shapeless, -1, "names no game");
  mt_test_refuse_import (
      workspace,
      "{\"name\":\"Axe\",\"type\":\"weapon\",\"system\":{},\"_stats\":{\"systemId\":\"dnd5e\"}}",
      -1, "“weapon”");
}

static void
test_sound_escapes_stay (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("destiny");
  g_autofree char *text =
      mt_test_edit_sample (NEW, (const char *[]){ "Orla", "\\ud83c\\udfb2\\\\u0000", NULL });

  mt_test_import (workspace, text, NULL);
  mt_test_assert_values (workspace, "🎲\\u0000", "level=5");
}

static void
test_another_game_takes_no_actor (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  g_autoptr (GString) text = mt_test_read_sample (NEW);

  mt_test_refuse_import (workspace, text->str, -1, "Destiny d20");
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  mt_test_add_import_cases ("/foundry", cases, G_N_ELEMENTS (cases));
  g_test_add_func ("/foundry/strangers-are-refused-by-name", test_strangers_are_refused_by_name);
  g_test_add_func ("/foundry/sound-escapes-stay", test_sound_escapes_stay);
  g_test_add_func ("/foundry/another-game-takes-no-actor", test_another_game_takes_no_actor);
  return g_test_run ();
}
