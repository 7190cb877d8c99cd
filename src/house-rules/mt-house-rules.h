/* A campaign's house rules: the least JSON Merge Patch that turns its game's file into the game as
 * it is played. A path is keys joined by dots, such as "spends.resist.cost". */

#pragma once

#include "campaign/mt-change.h"
#include "game/mt-game-catalog.h"

/* The rules while they are being edited. Only the end result has to be a sound game. */
typedef struct _MtRulePatch MtRulePatch;

MtRulePatch *mt_rule_patch_new (const MtGame *game);
void mt_rule_patch_free (MtRulePatch *patch);

/* Sets the key at the path to @json. `null` removes the key, and anything that is not JSON counts
 * as a text. NULL resets the key to what the game's file has. */
void mt_rule_patch_put (MtRulePatch *patch, const char *path, const char *json);
void mt_rule_patch_put_text (MtRulePatch *patch, const char *path, const char *text);

/* Before a user's values are put, for each of them: see mt_game_tree_make_way(). */
void mt_rule_patch_make_way (MtRulePatch *patch, const char *path, const char *json);

/* Makes the campaign play by the patch. The caller records what changed. */
gboolean mt_command_adopt_rules (MtChange *change, MtGameCatalog *catalog,
                                 const MtRulePatch *patch);

/* Sets or resets a value as mt_rule_patch_put() does, and records it. */
void mt_rule_patch_put_and_record (MtRulePatch *patch, MtChange *change, const char *path,
                                   const char *json);

/* Drops all but the campaign's additions; see mt-additions.h. */
gboolean mt_command_clear_house_rules (MtChange *change, MtGameCatalog *catalog);
gboolean mt_house_rules_can_be_cleared (const MtGame *game);

/* @book with as much of @house_rules, which may be NULL, as still fits it. The rest is recorded. */
MtGame *mt_house_rules_carry_over (MtChange *change, MtGameCatalog *catalog, MtGame *book,
                                   const char *house_rules);

/* @game with the additions of the @earlier one. Any that does not fit is recorded. */
MtGame *mt_house_rules_bring_additions (MtChange *change, MtGameCatalog *catalog, MtGame *game,
                                        const MtGame *earlier);

/* Each house rule of @game as a path and then its JSON; for the caller. */
GStrv mt_house_rules_list (const MtGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtRulePatch, mt_rule_patch_free)
