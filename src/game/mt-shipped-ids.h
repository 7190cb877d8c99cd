/* Which ids were Mettle's from the start. Any other may have been a user's before Mettle shipped
 * it, and so gives way to the user's. */

#pragma once

#include <glib.h>

/* Definitions other than traits that released games gained later. */
typedef struct
{
  const char *section; /* NULL ends the array */
  const char *id;      /* NULL for all of the section */
  const char *game;    /* NULL for any */
  gboolean names_others;
} MtLaterPart;

extern const MtLaterPart mt_later_parts[];

/* The games that Mettle was made for, which a list for choosing leads with. Ends in NULL. */
extern const char *const mt_first_games[];

/* Whether no game of a user's can have this id. */
gboolean mt_game_id_is_reserved (const char *id);

/* Whether it is known which traits the game had when it was first shipped. */
gboolean mt_game_has_first_traits (const char *game_id);

/* Whether the game's first traits are known, and this trait was not among them. */
gboolean mt_game_first_lacked_trait (const char *game_id, const char *trait_id);
