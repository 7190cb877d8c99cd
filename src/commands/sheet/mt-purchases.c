#include "commands/sheet/mt-purchases.h"

#include <glib/gi18n.h>

#include "base/mt-text.h"
#include "campaign/values/mt-library.h"
#include "campaign/values/mt-traits.h"
#include "commands/entries/mt-entry-commands.h"
#include "commands/sheet/mt-awards.h"
#include "commands/sheet/mt-sheet-commands.h"

/* What is bought: a trait, or else a merit. */
typedef struct
{
  MtQuote quote;
  const MtTrait *trait;
  MtEntryDefinition merit;
  int held; /* the merit's id on the sheet, or 0 */
} Goods;

static int
get_value (const char *name, gconstpointer value)
{
  return *(const int *) value;
}

static int
get_price (const MtFormula *formula, int value)
{
  const int price = formula != NULL ? mt_formula_evaluate (formula, get_value, &value) : 0;

  return formula != NULL ? CLAMP (price, 0, MT_MAX_AWARD) : MT_NO_PRICE;
}

static gboolean
refuse_at_highest (const char *label, GError **error)
{
  return mt_fail (error, MT_ERROR_NOT_APPLICABLE, _ ("%s cannot be raised any further."), label);
}

/* A value that only repeats another, as a pool's maximum may, is bought as that one. */
static const MtTrait *
find_buyable (const MtCampaign *campaign, const MtTrait *trait)
{
  g_autoptr (GPtrArray) names =
      trait->formula != NULL ? mt_formula_list_names (trait->formula) : NULL;

  if (names == NULL)
    return trait;
  return names->len == 1 && mt_formula_evaluate (trait->formula, get_value, &(int){ 1 }) == 1
             ? find_buyable (campaign, mt_traits_find (campaign, NULL, names->pdata[0]))
             : NULL;
}

static gboolean
quote_trait (const MtCampaign *campaign, const MtCharacter *character, const MtTrait *named,
             Goods *goods, GError **error)
{
  const MtTrait *trait = find_buyable (campaign, named);
  const MtFormula *formula = NULL;
  int base = 0;

  if (trait == NULL)
    return mt_fail (error, MT_ERROR_NOT_APPLICABLE, _ ("%s follows from other traits: buy those."),
                    named->label);
  base = mt_trait_get_base (campaign, character, trait);
  if (base >= trait->ceiling)
    return refuse_at_highest (trait->label, error);
  formula = trait->price == NULL && trait->group != NULL ? trait->group->price : trait->price;
  goods->trait = trait;
  goods->quote = (MtQuote){ trait->label, base + 1, get_price (formula, base) };
  return TRUE;
}

/* The game's prices are by the dot, so a merit without a rating has none. */
static gboolean
quote_merit (const MtGame *game, const MtEntry *held, Goods *goods, GError **error)
{
  const int rating = held != NULL ? held->rating : 0;
  const gboolean is_rated = goods->merit.max_rating > 0;

  if (held != NULL && rating >= goods->merit.max_rating)
    return refuse_at_highest (goods->merit.label, error);
  goods->held = held != NULL ? held->id : 0;
  goods->quote = (MtQuote){ g_intern_string (goods->merit.label), is_rated ? rating + 1 : 0,
                            is_rated ? get_price (game->experience.merit, rating) : MT_NO_PRICE };
  return TRUE;
}

static gboolean
find_goods (const MtCampaign *campaign, const MtCharacter *character, const MtPurchase *purchase,
            Goods *goods, GError **error)
{
  const MtGame *game = campaign->game;
  g_autofree char *typed = mt_text_clean_name (purchase->subject, error);
  g_autofree char *id = NULL;
  const MtEntry *held = NULL;
  const MtEntryDefinition *listed = NULL;

  *goods = (Goods){ 0 };
  if (typed == NULL)
    return FALSE;
  id = mt_text_to_id (typed);
  held = mt_entries_find_named (character->entries, typed, game);
  listed = mt_library_find (campaign, typed);
  if (held != NULL)
    goods->merit = mt_entry_get_definition (campaign, character, held);
  else if (listed != NULL)
    goods->merit = *listed;
  if (goods->merit.kind == MT_ENTRY_MERIT && purchase->specialty == NULL
      && mt_traits_find (campaign, character, id) == NULL)
    return quote_merit (game, held, goods, error);

  goods->trait = mt_traits_look_up (campaign, character, typed, error);
  if (goods->trait == NULL)
    return FALSE;
  if (purchase->specialty == NULL)
    return quote_trait (campaign, character, goods->trait, goods, error);
  goods->quote = (MtQuote){ goods->trait->label, 0, get_price (game->experience.specialty, 0) };
  return (goods->trait->group != NULL && goods->trait->group->specialties)
         || mt_fail (error, MT_ERROR_INPUT, _ ("“%s” takes no specialties."), goods->trait->label);
}

gboolean
mt_purchase_quote (const MtCampaign *campaign, const MtCharacter *character,
                   const MtPurchase *purchase, MtQuote *quote, GError **error)
{
  Goods goods;

  if (!find_goods (campaign, character, purchase, &goods, error))
    return FALSE;
  *quote = goods.quote;
  return TRUE;
}

static gboolean
deliver (MtChange *change, const MtCharacter *character, const Goods *goods, const char *specialty)
{
  const int id = character->id;

  if (goods->held != 0)
    return mt_command_rate_entry (change, id, goods->held, goods->quote.rating);
  if (goods->trait == NULL)
    return mt_command_give_entry (change, id, &goods->merit, 0, (MtEntryLength){ NULL }) != 0;
  if (specialty == NULL)
    return mt_command_set_traits (change, id,
                                  &(MtAssignment){ goods->trait->id, goods->quote.rating }, 1);
  return mt_command_add_specialty (change, id, goods->trait->id, specialty);
}

static MtLedgerLine
make_line (const MtCharacter *character, const Goods *goods)
{
  const MtEntry *held = mt_items_find (character->entries, goods->held);
  const MtNamed *named =
      goods->trait != NULL ? (const MtNamed *) goods->trait : (const MtNamed *) &goods->merit;
  const char *label = named->file_label != NULL ? named->file_label : named->label;

  return (MtLedgerLine){ MT_LEDGER_PURCHASE, .subject = named->id,
                         .label = (char *) g_intern_string (held != NULL ? held->label : label),
                         .rating = goods->quote.rating };
}

gboolean
mt_command_buy (MtChange *change, int id, const MtPurchase *purchase)
{
  MtCharacter *character = mt_change_edit (change, id);
  g_autofree char *specialty =
      purchase->specialty != NULL ? mt_change_clean_name (change, purchase->specialty) : NULL;
  GError *error = NULL;
  MtLedgerLine line;
  Goods goods;
  gint64 unspent = 0;
  int price = 0;

  if (character == NULL || (purchase->specialty != NULL && specialty == NULL))
    return FALSE;
  if (!find_goods (change->campaign, character, purchase, &goods, &error))
    return mt_change_take_error (change, &error);
  price = purchase->price != MT_NO_PRICE ? purchase->price : goods.quote.price;
  unspent = mt_ledger_add_up (character->ledger).unspent;
  if (price == MT_NO_PRICE)
    return mt_change_fail (change, MT_ERROR_INPUT,
                           _ ("This game sets no price for “%s”: give one."), goods.quote.label);
  if (price < 0 || price > MT_MAX_AWARD)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("A cost must be from 0 to %d, not “%d”."),
                           MT_MAX_AWARD, price);
  if (price > unspent)
    return mt_change_fail (change, MT_ERROR_POINTS, _ ("Needs %d Experience; has %d."), price,
                           (int) MAX (unspent, 0));

  line = make_line (character, &goods);
  line.kind = specialty != NULL ? MT_LEDGER_SPECIALTY : MT_LEDGER_PURCHASE;
  line.experience = -price;
  line.note = specialty;
  mt_change_record (change, MT_EVENT_BOUGHT, character, MT_TEXT ("subject", line.subject),
                    MT_TEXT ("label", line.label), MT_NUMBER ("rating", line.rating),
                    MT_TEXT ("note", specialty), MT_NUMBER ("n", price));
  return mt_ledger_append (change, character, line)
         && deliver (change, character, &goods, specialty);
}
