#include "app/fight/mt-wound-buttons.h"

#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"

static void
add_button (GtkBox *box, const char *label, const char *action, const char *id, gboolean is_usual)
{
  GtkWidget *button = g_object_new (
      GTK_TYPE_BUTTON, "child",
      g_object_new (GTK_TYPE_LABEL, "label", label, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
      "action-target", g_variant_new_string (id), "action-name", action, NULL);

  mt_widget_name (button, label);
  mt_widget_set_class (button, "destructive-action", is_usual);
  gtk_box_append (box, button);
}

const char *
mt_wound_buttons_fill (GtkBox *box, const MtGame *game, const char *action, const char *usual,
                       const char *points_label)
{
  const GPtrArray *wounds = game->health.wounds;
  const MtWound *chosen = mt_named_find (wounds, usual);

  mt_widget_remove_children (box);
  if (wounds->len == 0)
    {
      add_button (box, points_label, action, "", TRUE);
      return "";
    }

  if (chosen == NULL)
    chosen = g_ptr_array_index (wounds, 0);
  MT_EACH (const MtWound, wound, wounds)
    add_button (box, wound->label, action, wound->id, wound == chosen);
  return chosen->id;
}

static char *
make_key (int attacker)
{
  return attacker != MT_NOBODY ? g_strdup_printf ("wound-%d", attacker) : g_strdup ("wound");
}

char *
mt_wound_buttons_recall (MtWindowState *window_state, int attacker)
{
  g_autofree char *key = make_key (attacker);

  return mt_window_state_recall (window_state, key);
}

void
mt_wound_buttons_remember (MtWindowState *window_state, int attacker, const char *wound)
{
  g_autofree char *key = make_key (attacker);
  const GPtrArray *wounds = mt_window_state_get_campaign (window_state)->game->health.wounds;

  if (wounds->len > 0 && mt_named_find (wounds, wound) != wounds->pdata[wounds->len - 1])
    mt_window_state_remember (window_state, key, wound);
}
