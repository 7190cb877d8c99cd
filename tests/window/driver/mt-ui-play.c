/* Steps of several clicks, kept here so that a change to the window is followed in one place. */

#include "mt-ui.h"

void
mt_ui_create_campaign (const char *game, const char *name)
{
  mt_ui_press (game);
  mt_ui_type ("Campaign name", name);
  mt_ui_press ("Create Campaign");
  mt_ui_expect_in (mt_ui_control ("Campaigns"), name);
}

void
mt_ui_open_example (const char *game)
{
  mt_ui_click (mt_ui_find (mt_ui_get_row (mt_ui_control (game)), MT_UI_CONTROL, "Open Example"));
  mt_ui_area ("Roster");
}

void
mt_ui_add_character (const char *name)
{
  mt_ui_press ("Add Character");
  mt_ui_enter ("Name", name);
  mt_ui_press ("Done");
  mt_ui_expect_in (mt_ui_area ("Sheet"), name);
}

GtkWidget *
mt_ui_roster_row (const char *name)
{
  return mt_ui_get_row (mt_ui_find (mt_ui_area ("Roster"), MT_UI_TEXT, name));
}

void
mt_ui_select (const char *name)
{
  g_assert_true (gtk_widget_activate_action (mt_ui_roster_row (name), "listitem.select", "(bb)",
                                             FALSE, FALSE));
  mt_ui_settle ();
  mt_ui_expect_in (mt_ui_area ("Sheet"), name);
}

void
mt_ui_correct_points (const char *points)
{
  mt_ui_press ("Correct Points");
  mt_ui_enter ("Correct by hand", points);
  mt_ui_dismiss ();
}

void
mt_ui_roll (const char *pool)
{
  mt_ui_type ("Dice pool", pool);
  mt_ui_press ("Roll");
}

void
mt_ui_open_boost (const char *trait)
{
  g_autofree char *button = g_strconcat ("Boost ", trait, NULL);

  mt_ui_hover (trait);
  mt_ui_press (button);
}

typedef struct
{
  GtkWidget *list;
  const char *const *names;
} Rows;

static gboolean
has_rows (gpointer data)
{
  const Rows *rows = data;
  const char *const *name = rows->names;

  for (GtkWidget *row = gtk_widget_get_first_child (rows->list); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if (gtk_widget_get_mapped (row) && (*name == NULL || !mt_ui_has (row, MT_UI_TEXT, *name++)))
      return FALSE;
  return *name == NULL;
}

static void
expect_rows (const char *list, const char *const *names)
{
  g_autofree char *wanted = g_strjoinv (", ", (char **) names);

  mt_ui_wait (has_rows, &(Rows){ mt_ui_area (list), names }, "“%s” to hold %s", list, wanted);
}

void
mt_ui_expect_roster_of (const char *const *names)
{
  expect_rows ("Roster", names);
}

void
mt_ui_expect_order_of (const char *const *names)
{
  expect_rows ("Order", names);
}

void
mt_ui_expect_points (const char *name, const char *points)
{
  mt_ui_find (mt_ui_area ("Sheet"), MT_UI_AREA, points);
  mt_ui_find (mt_ui_roster_row (name), MT_UI_AREA, points);
}
