#include "app/items/mt-roll-fields.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-dice-pool.h"

#define OPTION_COLUMNS 2

static GtkEditable *
add_terms (MtForm *form, MtWindowState *window_state, const char *label, const char *stored,
           const char *placeholder)
{
  g_autofree char *text = mt_dice_pool_reformat (mt_window_state_get_campaign (window_state),
                                                 mt_window_state_get_character (window_state),
                                                 stored != NULL ? stored : "");

  return mt_form_add_entry (form, label, text, placeholder);
}

GtkEditable *
mt_form_add_pool (MtForm *form, MtWindowState *window_state, const char *pool)
{
  return add_terms (form, window_state, _ ("Dice pool"), pool,
                    _ ("Traits and numbers, joined by + and −"));
}

GtkEditable *
mt_form_add_damage (MtForm *form, MtWindowState *window_state, const char *damage)
{
  const MtGame *game = mt_window_state_get_campaign (window_state)->game;
  const char *example = !game->dice.pool_is_dice ? _ ("Such as 1d8 + 3") : _ ("A number");

  if (game->health.max == NULL)
    return NULL;
  return add_terms (form, window_state, _ ("Damage"), damage,
                    game->health.successes_hurt ? _ ("Anything on top of the successes") : example);
}

GtkDropDown *
mt_form_add_wound (MtForm *form, const MtGame *game, const char *wound)
{
  if (mt_game_get_damage_kinds (game)->len == 0)
    return NULL;
  if (game->health.wounds->len == 0)
    return mt_form_add_choice (form, _ ("Type of damage"), _ ("No Type"), game->health.types,
                               wound);
  return mt_form_add_choice (form, _ ("Wound"), _ ("As chosen after the hit"), game->health.wounds,
                             wound);
}

/* Each check button's widget name is its option's id. They are in a grid, because a dialog does not
 * resize for rows that wrap. */
GtkWidget *
mt_form_add_options (MtForm *form, const MtGame *game, const char *options)
{
  g_auto (GStrv) ids = g_strsplit (options != NULL ? options : "", ",", -1);
  GtkWidget *grid = NULL;
  int place = 0;

  if (game->dice.options->len == 0)
    return NULL;

  grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  MT_EACH (const MtRollOption, option, game->dice.options)
    {
      GtkWidget *check = g_object_new (
          GTK_TYPE_CHECK_BUTTON, "child", mt_label_new (option->label, NULL), "name", option->id,
          "active", g_strv_contains ((const char *const *) ids, option->id), NULL);

      mt_widget_name (check, option->label);
      gtk_grid_attach (GTK_GRID (grid), check, place % OPTION_COLUMNS, place / OPTION_COLUMNS, 1,
                       1);
      place++;
    }
  return mt_form_add (form, _ ("Options"), grid);
}

const char *
mt_options_field_read (GtkWidget *field)
{
  g_autoptr (GString) options = g_string_new (NULL);

  for (GtkWidget *check = field != NULL ? gtk_widget_get_first_child (field) : NULL; check != NULL;
       check = gtk_widget_get_next_sibling (check))
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (check)))
      mt_text_append_item (options, ",", gtk_widget_get_name (check));
  return g_intern_string (options->str);
}
