#include "import/dnd5e/mt-dnd5e-attack.h"

#include <glib/gi18n.h>

#include "base/mt-text.h"

static void
append_term (GString *pool, const char *term)
{
  term += strspn (term, "+ ");
  if (*term != '\0')
    mt_text_append_item (pool, *term == '-' ? " " : " + ", term);
}

static void
append_number (MtDnd5e *dnd5e, const MtDnd5eAttack *attack, GString *pool, double amount)
{
  g_autofree char *name = mt_import_quote (attack->name);
  g_autofree char *term = NULL;

  if (!(fabs (amount) <= MT_MAX_TRAIT_VALUE))
    mt_dnd5e_warn (dnd5e, _ ("{who}: check {trait}. One of its bonuses cannot be worked out."),
                   name, "");
  else if ((int) amount != 0)
    append_term (pool, term = g_strdup_printf ("%d", (int) amount));
}

void
mt_dnd5e_attack_add_damage (MtDnd5e *dnd5e, MtDnd5eAttack *attack, const char *dice,
                            const char *type)
{
  const char *id = mt_dnd5e_find_damage_type (dnd5e, type);
  g_autofree char *name = mt_import_quote (attack->name);
  g_autofree char *part = g_strjoin (" ", dice, type, NULL);

  if (*dice == '\0')
    return;
  if (attack->damage->len == 0)
    attack->type = id;
  if (id == attack->type || *type == '\0')
    append_term (attack->damage, dice);
  else
    mt_dnd5e_warn (dnd5e,
                   _ ("{who}: {trait} leaves out “{cause}”, as a roll has one type of damage."),
                   name, part);
}

void
mt_dnd5e_attack_add_to_damage (MtDnd5e *dnd5e, MtDnd5eAttack *attack, double amount)
{
  append_number (dnd5e, attack, attack->damage, amount);
}

void
mt_dnd5e_add_attack (MtDnd5e *dnd5e, const MtDnd5eAttack *attack)
{
  const gboolean is_save = attack->forcing != MT_FORCES_NO_SAVE;
  const gboolean has_ability = attack->ability != MT_NO_ABILITY;
  g_autoptr (GString) pool = g_string_new (has_ability ? mt_abilities[attack->ability].id : "");
  const double save_dc = mt_int_map_get (dnd5e->imported->traits, MT_DND5E_SAVE_DC, 0);

  /* An attack that names an ability gets the proficiency bonus by itself. */
  if (!is_save)
    append_number (
        dnd5e, attack, pool,
        attack->bonus
            - (has_ability && !attack->is_proficient ? mt_dnd5e_get_proficiency (dnd5e) : 0));
  mt_imported_character_add_item (
      dnd5e->all_imported, dnd5e->imported,
      (MtImportedItem){
          .definition = { .label = attack->name,
                          .kind = MT_ENTRY_GEAR,
                          .pool = pool->len > 0 ? pool->str : "0",
                          .options = is_save ? "" : "attack",
                          .damage = attack->damage->str,
                          .wound = attack->type },
          .is_roll_alone = attack->is_natural,
          .target = attack->save_dc > 0 && attack->save_dc != save_dc
                        ? (int) fmin (attack->save_dc, MT_MAX_TRAIT_VALUE)
                        : 0,
          .forcing = attack->forcing,
      });
}
