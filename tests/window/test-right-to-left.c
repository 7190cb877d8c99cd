/* Right-to-left names do not reorder what the window says. */

#include "driver/mt-ui.h"

#define AVI "אבי"
#define LAYLA "ليلى"

/* In the label that matches @pattern, @parts, with bars between them, stand from left to right. */
static void
expect_order (const char *pattern, const char *parts)
{
  PangoLayout *layout = gtk_label_get_layout (GTK_LABEL (mt_ui_find (NULL, MT_UI_TEXT, pattern)));
  const char *text = pango_layout_get_text (layout);
  g_auto (GStrv) list = g_strsplit (parts, "|", -1);
  int last = G_MININT;

  for (char **part = list; *part != NULL; part++)
    {
      PangoRectangle place;

      g_assert_nonnull (strstr (text, *part));
      pango_layout_index_to_pos (layout, (int) (strstr (text, *part) - text), &place);
      g_assert_cmpint (place.x + place.width / 2, >, last);
      last = place.x + place.width / 2;
    }
}

static void
start_with_avi (void)
{
  mt_ui_command ("new-campaign " LAYLA " --game wod");
  mt_ui_command ("add " AVI);
}

static void
test_the_history (void)
{
  start_with_avi ();
  mt_ui_command ("counter " AVI " " LAYLA " 3");
  mt_ui_command ("count " AVI " " LAYLA " 2");
  gtk_widget_activate_action (mt_ui_get_window (), "win.history", NULL);
  expect_order ("*3 → 2", AVI "|:|" LAYLA "|3|→|2");
  expect_order ("* joined the roster", AVI "|joined");
}

static void
test_the_recap (void)
{
  start_with_avi ();
  mt_ui_command ("roll " AVI " 5 --faces 8,8,8,8,8");
  gtk_widget_activate_action (mt_ui_get_window (), "win.recap", NULL);
  mt_ui_dialog ("Recap");
  expect_order (LAYLA " · *", LAYLA "|·|Game");
  expect_order (AVI " rolled *", AVI "|rolled");
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  mt_ui_add ("/right-to-left/the-history", test_the_history);
  mt_ui_add ("/right-to-left/the-recap", test_the_recap);
  return mt_ui_run ();
}
