/* What the importers of fifth-edition characters share. Values are worked out as doubles, in which
 * no sum from a file overflows and NAN stands for one that is not known. */

#pragma once

#include "import/mt-imported-characters.h"
#include "import/mt-node.h"

#define MT_DND5E_LEVEL "level"
#define MT_DND5E_ARMOR_CLASS "armor-class"
#define MT_DND5E_HIT_POINTS "hit-points"
#define MT_DND5E_SAVE_DC "save-dc"
#define MT_DND5E_INITIATIVE "initiative-bonus"
#define MT_DND5E_HIT_DIE "hit-die"

typedef enum
{
  MT_STRENGTH,
  MT_DEXTERITY,
  MT_CONSTITUTION,
  MT_INTELLIGENCE,
  MT_WISDOM,
  MT_CHARISMA,
  MT_N_ABILITIES,
} MtAbility;

#define MT_N_SKILLS 18

typedef struct
{
  const char *id;
  const char *foundry;
  int beyond;
  const char *save; /* of an ability */
} MtDnd5eTrait;

extern const MtDnd5eTrait mt_abilities[MT_N_ABILITIES];
extern const MtDnd5eTrait mt_skills[MT_N_SKILLS];

/* One character being read. */
typedef struct
{
  const MtGame *game;
  MtImportedCharacters *all_imported;
  MtImportedCharacter *imported;
  double scores[MT_N_ABILITIES];
  double level;
} MtDnd5e;

/* Whether @game has every trait that these importers need. */
gboolean mt_dnd5e_fits (const MtGame *game);

/* Starts an imported character. @id is the character's id in @program, and may be empty. */
gboolean mt_dnd5e_start (MtDnd5e *dnd5e, const char *name, const char *program, const char *id,
                         GError **error);

double mt_dnd5e_get_modifier (const MtDnd5e *dnd5e, MtAbility ability);
double mt_dnd5e_get_proficiency (const MtDnd5e *dnd5e);

/* The ability with this id or short form, or else @fallback. */
MtAbility mt_dnd5e_find_ability (const char *name, MtAbility fallback);

/* The better of Strength and Dexterity. */
MtAbility mt_dnd5e_choose_finesse (const MtDnd5e *dnd5e);

/* The id of the game's type of damage that @name is, or NULL. */
const char *mt_dnd5e_find_damage_type (const MtDnd5e *dnd5e, const char *name);

/* Sets what the words of @text, such as "fire, cold", name. One that holds only at times is a
 * warning. */
void mt_dnd5e_add_affinities (MtDnd5e *dnd5e, const char *text, MtAffinity affinity);

/* Each warns of a value that is unknown, or that the trait cannot hold. */
void mt_dnd5e_set (MtDnd5e *dnd5e, const char *trait, double value);
void mt_dnd5e_set_health (MtDnd5e *dnd5e, double most, double left, double temporary);

/* Sets the concept from a list of words, such as the people and the classes. */
void mt_dnd5e_sum_up (MtDnd5e *dnd5e, const GPtrArray *words);

/* Warns that @trait lacks what @cause, a name from the file, does to it. */
void mt_dnd5e_leave_out (MtDnd5e *dnd5e, const char *trait, const char *cause);

/* Warns that @what, such as "saving throws", lack the bonus that @cause gives. */
void mt_dnd5e_lose_bonus (MtDnd5e *dnd5e, const char *what, const char *cause);

/* Warns in the words of @sentence, which may hold {who}, {trait} and {cause}. */
void mt_dnd5e_warn (MtDnd5e *dnd5e, const char *sentence, const char *trait, const char *cause);

/* The label of the trait with this id. */
const char *mt_dnd5e_get_label (const MtDnd5e *dnd5e, const char *trait);
