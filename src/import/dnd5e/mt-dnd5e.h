/* What the importers of fifth-edition characters share. Values are worked out as doubles, in which
 * no sum from a file overflows and NAN stands for one that is not known. */

#pragma once

#include "import/mt-imported-characters.h"
#include "import/dnd5e/mt-node.h"

/* The shipped game that takes these characters. */
#define MT_FIFTH_GAME "destiny"

#define MT_FIFTH_LEVEL "level"
#define MT_FIFTH_ARMOR_CLASS "armor-class"
#define MT_FIFTH_HIT_POINTS "hit-points"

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
} MtFifthTrait;

extern const MtFifthTrait mt_abilities[MT_N_ABILITIES];
extern const MtFifthTrait mt_skills[MT_N_SKILLS];

/* One character being read. */
typedef struct
{
  const MtGame *game;
  MtDrafts *drafts;
  MtDraft *draft;
  double scores[MT_N_ABILITIES];
  double level;
} MtFifth;

/* Whether @game has every trait that these importers fill. */
gboolean mt_fifth_fits (const MtGame *game);

/* Starts the draft. @id is the character's in @program, and may be empty. */
gboolean mt_fifth_start (MtFifth *fifth, const char *name, const char *program, const char *id,
                         GError **error);

double mt_fifth_get_modifier (const MtFifth *fifth, MtAbility ability);

/* Each warns of a value that is unknown, or that the trait cannot hold. */
void mt_fifth_set (MtFifth *fifth, const char *trait, double value);
void mt_fifth_set_health (MtFifth *fifth, double most, double left, double temporary);

/* Sets the concept from a list of words, such as the people and the classes. */
void mt_fifth_sum_up (MtFifth *fifth, const GPtrArray *words);

/* Warns that @trait lacks what @cause, a name from the file, does to it. */
void mt_fifth_leave_out (MtFifth *fifth, const char *trait, const char *cause);

/* Warns that @what, such as "saving throws", lack the bonus that @cause gives. */
void mt_fifth_lose_bonus (MtFifth *fifth, const char *what, const char *cause);

/* Warns in the words of @sentence, which may hold {who}, {trait} and {cause}. */
void mt_fifth_warn (MtFifth *fifth, const char *sentence, const char *trait, const char *cause);

/* The label of the trait with this id. */
const char *mt_fifth_get_label (const MtFifth *fifth, const char *trait);
