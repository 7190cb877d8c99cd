/* Buying a dot or a specialty with experience. */

#pragma once

#include "campaign/mt-change.h"

/* In place of a price: the game's own, or none where the table names it. */
#define MT_NO_PRICE (-1)

typedef struct
{
  /* As typed: a trait, or else a merit that the character or the library has. */
  const char *subject;
  const char *specialty; /* to buy in that trait instead of a dot; or NULL */
  int price;             /* or MT_NO_PRICE for the game's */
} MtPurchase;

/* What a purchase would bring, and what it costs. */
typedef struct
{
  const char *label; /* of the trait or merit; interned */
  int rating;        /* that it would have; 0 for a specialty, or a merit without a rating */
  int price;         /* by the game's rules, or MT_NO_PRICE */
} MtQuote;

/* FALSE if it cannot be bought at any price. */
gboolean mt_purchase_quote (const MtCampaign *campaign, const MtCharacter *character,
                            const MtPurchase *purchase, MtQuote *quote, GError **error);

gboolean mt_command_buy (MtChange *change, int id, const MtPurchase *purchase);
