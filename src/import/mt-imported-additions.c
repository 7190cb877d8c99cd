#include "import/mt-imported-additions.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-library.h"
#include "campaign/values/mt-traits.h"
#include "commands/entries/mt-entry-commands.h"
#include "commands/entries/mt-library-commands.h"
#include "commands/sheet/mt-extra-traits.h"
#include "commands/sheet/mt-roll-templates.h"
#include "commands/sheet/mt-sheet-commands.h"

typedef struct
{
  const MtImportedCharacter *imported;
  MtChange *change;
  MtImportedCharacters *all_imported;
  GHashTable *labels; /* of the items so far, folded */
} Filling;

typedef void (*Fill) (const Filling *filling, MtCharacter *character, gconstpointer part);

/* A refused command may have done half its work, so the sheet is put back as it was. */
static void
attempt (const Filling *filling, Fill fill, gconstpointer part, const char *label)
{
  MtChange *change = filling->change;
  MtCharacter *character = mt_change_edit (change, filling->imported->character);
  g_autoptr (MtCharacter) earlier = mt_character_copy (character);
  g_autofree char *quoted = mt_import_quote (label);

  fill (filling, character, part);
  if (change->error == NULL)
    return;
  mt_imported_characters_warn (filling->all_imported, _ ("%s: “%s” is left out. %s"), earlier->name,
                               quoted, change->error->message);
  g_clear_error (&change->error);
  mt_campaign_put_character (change->campaign, g_steal_pointer (&earlier));
}

static void
fill_rating (const Filling *filling, MtCharacter *character, gconstpointer part)
{
  const MtImportedRating *rating = part;
  MtChange *change = filling->change;
  g_autofree char *id = mt_text_to_id (rating->label);

  if (mt_traits_find (change->campaign, character, id) != NULL
      || (rating->value > 0
          && mt_command_add_trait (change, character->id, rating->label, rating->group)))
    mt_command_set_traits (change, character->id, &(MtAssignment){ id, rating->value }, 1);
}

static void
fill_specialty (const Filling *filling, MtCharacter *character, gconstpointer trait)
{
  mt_command_set_specialties (filling->change, character->id, trait,
                              mt_texts_get (filling->imported->specialties, trait));
}

/* What the user added to a roll, such as its cost, stays. */
static void
fill_roll (MtChange *change, MtCharacter *character, const MtImportedItem *item, const char *label)
{
  const MtEntryDefinition *definition = &item->definition;
  const MtSavedRoll *earlier = mt_items_find_named (character->saved_rolls, label);
  MtSavedRoll roll = earlier != NULL ? *earlier : (MtSavedRoll){ 0 };

  roll.roll_template =
      (MtRollTemplate){ roll.roll_template.id, (char *) label,   (char *) definition->pool,
                        definition->options,   item->target > 0, item->target };
  roll.damage = (char *) definition->damage;
  roll.wound = definition->wound;
  roll.forcing = item->forcing;
  mt_command_save_roll (change, character->id, &roll);
}

/* The text, the switch and any effects that the file says nothing of are the user's, and stay. */
static void
fill_entry (MtChange *change, MtCharacter *character, const MtImportedItem *item, const char *label)
{
  const MtEntry *held = mt_entries_find_named (character->entries, label, change->campaign->game);
  MtEntryDefinition definition = item->definition;
  int id = held != NULL ? held->id : 0;

  definition.label = label;
  definition.max_rating = item->rating > 0 ? MT_MAX_RATING : 0;
  if (held != NULL)
    {
      definition.text = held->text;
      definition.effects = definition.effects != NULL ? definition.effects : held->effects;
      if (mt_command_edit_entry (change, character->id, id, &definition, NULL) && item->rating > 0)
        mt_command_rate_entry (change, character->id, id, item->rating);
      return;
    }
  if (mt_entry_definition_clean (change, character, &definition))
    id = mt_command_give_entry (change, character->id, &definition, item->rating,
                                (MtEntryLength){ NULL });
  if (id != 0 && item->is_off)
    mt_command_switch_entry (change, character->id, id, FALSE);
}

/* A second, different "Dagger" is numbered by the file alone, so that the next import finds it. */
static char *
claim_label (const Filling *filling, const char *typed)
{
  g_autofree char *clean = mt_change_clean_name (filling->change, typed);
  char *label = g_strdup (clean);

  for (int number = 2; label != NULL && !g_hash_table_add (filling->labels, mt_text_to_key (label));
       number++)
    {
      g_free (label);
      label = g_strdup_printf ("%s (%d)", clean, number);
    }
  return label;
}

static void
fill_item (const Filling *filling, MtCharacter *character, gconstpointer part)
{
  const MtImportedItem *item = part;
  MtChange *change = filling->change;
  g_autofree char *label = claim_label (filling, item->definition.label);
  const MtSavedRoll *namesake =
      label != NULL ? mt_items_find_named (character->saved_rolls, label) : NULL;

  /* A weapon that the user has already typed in as a saved roll stays one. */
  if (label != NULL && !item->is_roll_alone
      && (namesake == NULL || namesake->gear != 0 || item->definition.pool == NULL))
    fill_entry (change, character, item, label);
  if (label != NULL && change->error == NULL && item->definition.pool != NULL)
    fill_roll (change, character, item, label);
}

void
mt_imported_character_fill_additions (const MtImportedCharacter *imported, MtChange *change,
                                      MtImportedCharacters *all_imported)
{
  g_autoptr (GHashTable) labels = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GList) traits =
      g_list_sort (g_hash_table_get_keys (imported->specialties), (GCompareFunc) strcmp);
  const Filling filling = { imported, change, all_imported, labels };

  if (change->error != NULL)
    return;
  MT_EACH_IN_ARRAY (const MtImportedRating, rating, imported->ratings)
    attempt (&filling, fill_rating, rating, rating->label);
  for (const GList *trait = traits; trait != NULL; trait = trait->next)
    attempt (&filling, fill_specialty, trait->data,
             mt_texts_get (imported->specialties, trait->data));
  MT_EACH_IN_ARRAY (const MtImportedItem, item, imported->items)
    attempt (&filling, fill_item, item, item->definition.label);
}
