/* Right-to-left names in sentences, by where Pango puts them. */

#include <pango/pangocairo.h>

#include "base/mt-bidi.h"

#define AVI "אבי"
#define DANA "דנה"
#define LAYLA "ليلى"

static int
find_x (PangoLayout *layout, const char *part)
{
  const char *text = pango_layout_get_text (layout);
  const char *at = strstr (text, part);
  PangoRectangle place;

  g_assert_nonnull (at);
  pango_layout_index_to_pos (layout, (int) (at - text), &place);
  return place.x + place.width / 2;
}

/* Whether @parts, with bars between them, stand from left to right. */
static gboolean
stand_in_order (const char *markup, const char *parts)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  g_auto (GStrv) list = g_strsplit (parts, "|", -1);

  g_object_unref (context);
  pango_layout_set_markup (layout, markup, -1);
  for (char **part = list; part[1] != NULL; part++)
    if (find_x (layout, part[0]) >= find_x (layout, part[1]))
      return FALSE;
  return TRUE;
}

static void
test_a_sentence_keeps_its_order (void)
{
  static const char *const cases[][2] = {
    { AVI " 3 → 2", AVI "|3|→|2" },
    { AVI " · " DANA, AVI "|·|" DANA },
    { AVI " joined the roster", AVI "|joined|roster" },
    { LAYLA ": Willpower 3 → 2", LAYLA "|:|Willpower|3|2" },
    { AVI ": " DANA " 3 → 2", AVI "|:|" DANA "|3|→|2" },
    { "Ann beats " LAYLA ", 4 to 1", "Ann|" LAYLA "|,|4|1" },
    { "Damage " AVI ", " DANA, "Damage|" AVI "|,|" DANA },
    { "“" AVI "” is switched off.", "“|" AVI "|”|off|." },
    { "Renamed: " AVI " → " DANA, AVI "|→|" DANA },
    { "<b>" AVI "</b> " DANA " 7", AVI "|" DANA },
    { "Fine\n" AVI "’s Axe hits", AVI "|’|Axe" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *shown = mt_bidi_isolate_markup (cases[i][0]);

      g_test_message ("%s", cases[i][0]);
      g_assert_false (stand_in_order (cases[i][0], cases[i][1]));
      g_assert_true (stand_in_order (shown, cases[i][1]));
    }
}

static void
test_a_name_keeps_its_own_order (void)
{
  static const char *const cases[][2] = {
    { AVI " " DANA " is up", DANA "|" AVI "|is" },
    { AVI "&apos;" DANA " is up", DANA "|'|" AVI "|is" },
    { "Ann used Power (" AVI ", 2 " DANA ")", "Power|(|" DANA "|2|" AVI "|)" },
    { AVI " 2 · Scene", "2|" AVI "|·|Scene" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *shown = mt_bidi_isolate_markup (cases[i][0]);

      g_test_message ("%s", cases[i][0]);
      g_assert_true (stand_in_order (shown, cases[i][1]));
    }
}

static void
test_a_sentence_can_run_leftward (void)
{
  g_autofree char *shown = mt_bidi_isolate_full ("Ann " AVI " " DANA, MT_BIDI_RIGHT_TO_LEFT);

  g_assert_true (stand_in_order (shown, DANA "|" AVI "|Ann"));
}

static void
test_other_texts_stay_as_they_are (void)
{
  static const char *const texts[] = {
    "", "Zoë 3 → 2\n\n<b>李</b> · “Иван” &amp; <", "cut \xd7", AVI, (AVI ", " DANA " (2)!"),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *plain = mt_bidi_isolate (texts[i]);
      g_autofree char *markup = mt_bidi_isolate_markup (texts[i]);

      g_assert_cmpstr (plain, ==, texts[i]);
      g_assert_cmpstr (markup, ==, texts[i]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bidi/a-sentence-keeps-its-order", test_a_sentence_keeps_its_order);
  g_test_add_func ("/bidi/a-name-keeps-its-own-order", test_a_name_keeps_its_own_order);
  g_test_add_func ("/bidi/a-sentence-can-run-leftward", test_a_sentence_can_run_leftward);
  g_test_add_func ("/bidi/other-texts-stay-as-they-are", test_other_texts_stay_as_they_are);
  return g_test_run ();
}
