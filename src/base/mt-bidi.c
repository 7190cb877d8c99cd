#include "base/mt-bidi.h"

#include <glib/gi18n.h>

#define LEFT_TO_RIGHT_MARK 0x200e
#define RIGHT_TO_LEFT_MARK 0x200f
#define RIGHT_TO_LEFT_ISOLATE 0x2067
#define POP_ISOLATE 0x2069

/* What a character, tag or entity is to a sentence. They are bits, so that a text has a set. */
typedef enum
{
  RIGHT_TO_LEFT = 1 << 0,
  LEFT_TO_RIGHT = 1 << 1,
  OPERATOR = 1 << 2,  /* Mettle's, between the parts of a phrase */
  SEPARATOR = 1 << 3, /* Mettle's, between phrases */
  BRACKET = 1 << 4,
  SPACE = 1 << 5,
  JOINER = 1 << 6, /* may stand inside a name */
  OTHER = 1 << 7,
} Role;

typedef struct
{
  const char *start;
  const char *end;
  gboolean is_markup;
} Span;

/* Unicode reserves these blocks for right-to-left scripts. */
static gboolean
is_right_to_left (gunichar letter)
{
  return (letter >= 0x590 && letter <= 0x8ff) || (letter >= 0xfb1d && letter <= 0xfdff)
         || (letter >= 0xfe70 && letter <= 0xfefc) || (letter >= 0x10800 && letter <= 0x10fff)
         || (letter >= 0x1e800 && letter <= 0x1efff);
}

static gboolean
has_right_to_left (const char *text)
{
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    if (is_right_to_left (g_utf8_get_char (at)))
      return TRUE;
  return FALSE;
}

static Role
get_role (gunichar letter)
{
  if (is_right_to_left (letter))
    return RIGHT_TO_LEFT;
  if (g_unichar_isalpha (letter))
    return LEFT_TO_RIGHT;
  if (g_utf8_strchr (":+−=/×→›", -1, letter) != NULL)
    return OPERATOR;
  if (g_utf8_strchr ("·\t", -1, letter) != NULL)
    return SEPARATOR;
  if (g_utf8_strchr ("()“”„«»", -1, letter) != NULL)
    return BRACKET;
  if (g_unichar_isspace (letter))
    return SPACE;
  if (g_unichar_iszerowidth (letter) || g_utf8_strchr ("-'’\"._&", -1, letter) != NULL)
    return JOINER;
  return OTHER;
}

/* Takes one character, tag or entity off the start of @span. */
static Role
take (Span *span)
{
  const char *at = span->start;
  const char *close = span->is_markup && (*at == '<' || *at == '&')
                          ? memchr (at, *at == '<' ? '>' : ';', span->end - at)
                          : NULL;

  span->start = close != NULL ? close + 1 : g_utf8_next_char (at);
  if (close != NULL)
    return *at == '<' ? SEPARATOR : JOINER;
  return get_role (g_utf8_get_char (at));
}

static guint
list_roles (Span span)
{
  guint roles = 0;

  while (span.start < span.end)
    roles |= take (&span);
  return roles;
}

/* The start of @span, up to the last of the roles in @last before any of those in @stops. */
static Span
find_stretch (Span span, guint last, guint stops)
{
  Span stretch = { span.start, span.start, span.is_markup };

  while (span.start < span.end)
    {
      const Role role = take (&span);

      if ((role & stops) != 0)
        break;
      if ((role & last) != 0)
        stretch.end = span.start;
    }
  return stretch;
}

static gboolean
is_users_text (guint roles)
{
  return (roles & (RIGHT_TO_LEFT | LEFT_TO_RIGHT | OPERATOR | SEPARATOR)) == RIGHT_TO_LEFT;
}

/* Isolates each stretch of @phrase that begins with a right-to-left letter. */
static void
append_stretches (GString *shown, Span phrase, guint last, guint stops)
{
  while (phrase.start < phrase.end)
    {
      const Span rest = phrase;
      const gboolean begins = take (&phrase) == RIGHT_TO_LEFT;

      if (begins)
        {
          phrase.start = find_stretch (rest, last, stops).end;
          g_string_append_unichar (shown, RIGHT_TO_LEFT_ISOLATE);
        }
      g_string_append_len (shown, rest.start, phrase.start - rest.start);
      if (begins)
        g_string_append_unichar (shown, POP_ISOLATE);
    }
}

static void
append_sentence (GString *shown, Span line)
{
  while (line.start < line.end)
    {
      const Span phrase = find_stretch (line, G_MAXUINT, SEPARATOR | BRACKET);

      if (is_users_text (list_roles (phrase)))
        append_stretches (shown, phrase, RIGHT_TO_LEFT | JOINER | OTHER, 0);
      else
        append_stretches (shown, phrase, RIGHT_TO_LEFT, LEFT_TO_RIGHT | OPERATOR | OTHER);
      line.start = phrase.end;
      if (line.start < line.end)
        take (&line);
      g_string_append_len (shown, phrase.end, line.start - phrase.end);
    }
}

static void
append_line (GString *shown, Span line, MtBidiFlags flags)
{
  const guint roles = list_roles (line);
  const gboolean is_mixed = (roles & RIGHT_TO_LEFT) != 0 && !is_users_text (roles);
  const gboolean runs_leftward = (flags & MT_BIDI_RIGHT_TO_LEFT) != 0;

  /* Pango takes a paragraph's direction from its first letter, even from an isolated one. */
  if (is_mixed)
    g_string_append_unichar (shown, runs_leftward ? RIGHT_TO_LEFT_MARK : LEFT_TO_RIGHT_MARK);
  if (is_mixed && !runs_leftward)
    append_sentence (shown, line);
  else
    g_string_append_len (shown, line.start, line.end - line.start);
}

char *
mt_bidi_isolate_full (const char *text, MtBidiFlags flags)
{
  GString *shown = NULL;

  if (text == NULL || !g_utf8_validate (text, -1, NULL) || !has_right_to_left (text))
    return g_strdup (text != NULL ? text : "");

  shown = g_string_new (NULL);
  for (const char *at = text; *at != '\0';)
    {
      const char *end = at + strcspn (at, "\n");

      append_line (shown, (Span){ at, end, (flags & MT_BIDI_MARKUP) != 0 }, flags);
      at = end + strspn (end, "\n");
      g_string_append_len (shown, end, at - end);
    }
  return g_string_free (shown, FALSE);
}

/* GTK's direction will not do: it is mirrored also for a language that Mettle lacks. */
static MtBidiFlags
get_interface_direction (void)
{
  /* Translators: “rtl” if your language is written from right to left, and else “ltr”. */
  return g_str_equal (C_ ("text direction", "ltr"), "rtl") ? MT_BIDI_RIGHT_TO_LEFT : MT_BIDI_PLAIN;
}

char *
mt_bidi_isolate (const char *text)
{
  return mt_bidi_isolate_full (text, get_interface_direction ());
}

char *
mt_bidi_isolate_markup (const char *markup)
{
  return mt_bidi_isolate_full (markup, get_interface_direction () | MT_BIDI_MARKUP);
}
