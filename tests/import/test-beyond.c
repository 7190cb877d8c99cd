/* D&D Beyond's characters. Each case changes the sample in one respect. */

#include "mt-test-import.h"
#include "workspace/mt-workspace.h"

#define SAMPLE "beyond.json"
#define WEARING(id) "false, 'definition': {'id': " #id, "true, 'definition': {'id': " #id
#define FEAT(members) "'feat': []", "'feat': [{" members "}]"
#define RACIAL(members) "'race': [", "'race': [" members ","
#define EDIT(type, id, value)                                                                      \
  "'characterValues': []",                                                                         \
      "'characterValues': [{'typeId': " #type ", 'valueId': '" #id "', 'value': " #value "}]"

#define RING(members)                                                                               \
  "'inventory': [",                                                                                 \
      "'inventory': [{'id': 5, 'equipped': true, 'definition': {'id': 73, 'name': 'Ring', " members \
      "}},"
#define PLUS_ONE "{'type': 'bonus', 'subType': 'armor-class', 'value': 1, 'componentId': 73}"
#define DUAL_WIELDER FEAT ("'type': 'bonus', 'subType': 'dual-wield-armor-class', 'value': 1")

static const MtImportCase cases[] = {
  /* Hit points: 30, Constitution 2 at six levels, and 1 for each level of the second class. */
  { "wrapped",
    SAMPLE,
    { NULL },
    "npc=0 level=6 strength=10 dexterity=16 constitution=14 intelligence=14 dexterity-save=1 "
    "wisdom-save=0 charisma-save=0 stealth=1 insight=2 armor-class=15 hit-points=44 left=39 "
    "temporary=2" },
  { "bare", SAMPLE, { "'data': {", "", "  }\n}", "}" }, "armor-class=15" },
  { "overridden-score",
    SAMPLE,
    { "{'id': 6, 'value': null}", "{'id': 2, 'value': 8}" },
    "dexterity=8 armor-class=11" },
  { "attuned", SAMPLE, { "'isAttuned': false", "'isAttuned': true" }, "strength=21" },
  { "keywords-as-typed",
    SAMPLE,
    { FEAT ("'type': 'BONUS', 'subType': ' Armor Class', 'value': 2") },
    "armor-class=17" },
  { "past-the-maximum",
    SAMPLE,
    { FEAT ("'type': 'bonus', 'subType': 'dexterity-score', 'value': 6") },
    "dexterity=20" },
  { "background-replaces-species",
    SAMPLE,
    { "'race': [", "'race': [{'type': 'bonus', 'subType': 'dexterity-score', 'value': 2},",
      "'inventory': [",
      "'feats': [{'definition': {'name': 'Sage Ability Score Improvements'}}], 'inventory': [" },
    "dexterity=15" },
  { "armor", SAMPLE, { WEARING (70) }, "armor-class=17" },
  { "spare-armor",
    SAMPLE,
    { WEARING (70), "'item': [",
      "'item': [{'type': 'bonus', 'subType': 'armor-class', 'value': 1, 'componentId': 70}," },
    "armor-class=17" },
  { "option-with-a-features-id",
    SAMPLE,
    { "'componentId': 3", "'componentId': 3, 'componentTypeId': 8", "'requiredLevel': 14",
      "'requiredLevel': 14, 'entityTypeId': 9" },
    "wisdom-save=1" },
  { "heavy-armor",
    SAMPLE,
    { WEARING (70), "'armorTypeId': 2", "'armorTypeId': 3" },
    "armor-class=15" },
  { "light-armor",
    SAMPLE,
    { WEARING (70), "'armorTypeId': 2", "'armorTypeId': 1" },
    "armor-class=18" },
  { "higher-cap",
    SAMPLE,
    { WEARING (70), FEAT ("'type': 'set', 'subType': 'ac-max-dex-armored-modifier', 'value': 3") },
    "armor-class=18" },
  { "monk-with-shield",
    SAMPLE,
    { WEARING (71), "{'id': 5, 'value': 14}", "{'id': 5, 'value': 18}" },
    "armor-class=15" },
  { "barbarian-with-shield",
    SAMPLE,
    { WEARING (71), "'statId': 5", "'statId': 3" },
    "armor-class=17" },
  { "style-needs-armor",
    SAMPLE,
    { FEAT ("'type': 'bonus', 'subType': 'armored-armor-class', 'value': 1") },
    "armor-class=15" },
  { "shell",
    SAMPLE,
    { RACIAL ("{'type': 'set', 'subType': 'unarmored-armor-class', 'value': 7, 'componentId': 9},"
              "{'type': 'ignore', 'subType': 'unarmored-dex-ac-bonus', 'componentId': 9}") },
    "armor-class=17" },
  { "curse",
    SAMPLE,
    { FEAT ("'type': 'bonus', 'subType': 'armor-class', 'value': -2") },
    "armor-class=13" },
  { "null-bonus",
    SAMPLE,
    { FEAT ("'type': 'bonus', 'subType': 'armor-class', 'value': null") },
    "armor-class=15",
    "*check Armor Class*" },
  { "only-at-times",
    SAMPLE,
    { FEAT ("'type': 'bonus', 'subType': 'armor-class', 'value': 2, 'restriction': 'in fog'") },
    "armor-class=15",
    "*check Armor Class*in fog*" },
  { "unknown-modifier",
    SAMPLE,
    { FEAT ("'type': 'halve', 'subType': 'armor-class'") },
    "armor-class=15",
    "*check Armor Class*" },
  { "fixed-armor-class", SAMPLE, { EDIT (1, 0, 21) }, "armor-class=21" },
  { "edited-armor-class", SAMPLE, { EDIT (3, 0, 2) }, "armor-class=17" },
  { "edited-skill", SAMPLE, { EDIT (26, 10, 4) }, "religion=2" },
  { "skill-taken-away", SAMPLE, { EDIT (26, 5, 1) }, "stealth=0" },
  { "edited-save", SAMPLE, { EDIT (41, 3, 3) }, "constitution-save=1" },
  { "edited-bonus", SAMPLE, { EDIT (24, 5, 2) }, "stealth=1", "*check Stealth*" },
  { "every-save",
    SAMPLE,
    { FEAT ("'type': 'proficiency', 'subType': 'saving-throws'") },
    "wisdom-save=1 strength-save=1" },
  { "half-proficiency",
    SAMPLE,
    { FEAT ("'type': 'half-proficiency', 'subType': 'ability-checks'") },
    "arcana=0",
    "*bonus to skills*" },
  { "modifier-on-the-item",
    SAMPLE,
    { RING ("'grantedModifiers': [" PLUS_ONE "]") },
    "armor-class=16" },
  { "modifier-in-both-places",
    SAMPLE,
    { RING ("'grantedModifiers': [" PLUS_ONE "]"), "'item': [", "'item': [" PLUS_ONE "," },
    "armor-class=16" },
  { "armor-kind-by-name",
    SAMPLE,
    { WEARING (70), "'armorTypeId': 2", "'type': 'Medium Armor'" },
    "armor-class=17" },
  { "armor-of-no-kind",
    SAMPLE,
    { RING ("'armorClass': 18") },
    "armor-class=15",
    "*check Armor Class*Ring*" },
  { "second-weapon",
    SAMPLE,
    { DUAL_WIELDER, RING ("'type': 'Club'"), EDIT (18, 5, true) },
    "armor-class=16" },
  { "second-weapon-put-away",
    SAMPLE,
    { DUAL_WIELDER, EDIT (18, 5, true) },
    "armor-class=15",
    "*check Armor Class*" },
  { "feature-of-a-subclass",
    SAMPLE,
    { "'id': 5, 'name'", "'id': 6, 'name'", "'level': 2,",
      "'level': 2, 'subclassDefinition': {'classFeatures': [{'id': 5}]}," },
    "hit-points=44" },
  { "tough",
    SAMPLE,
    { FEAT ("'type': 'bonus', 'subType': 'hit-points-per-level', 'value': 2") },
    "hit-points=56" },
  { "bonus-hit-points",
    SAMPLE,
    { "'bonusHitPoints': null", "'bonusHitPoints': -3" },
    "hit-points=41" },
  { "fixed-hit-points",
    SAMPLE,
    { "'overrideHitPoints': null", "'overrideHitPoints': 70" },
    "hit-points=70 left=65" },
  { "no-hit-points",
    SAMPLE,
    { "'baseHitPoints': 30", "'baseHitPoints': null" },
    "hit-points=10",
    "Sefa: Hit Points cannot be worked out*" },
};

static void
test_a_private_character_is_explained (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("destiny");

  mt_test_refuse_import (workspace, "{\"success\": false, \"message\": \"No\", \"data\": {}}", -1,
                         "public");
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  mt_test_add_import_cases ("/beyond", cases, G_N_ELEMENTS (cases));
  g_test_add_func ("/beyond/a-private-character-is-explained",
                   test_a_private_character_is_explained);
  return g_test_run ();
}
