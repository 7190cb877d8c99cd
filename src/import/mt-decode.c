#include "import/mt-decode.h"

#include <glib/gi18n.h>

#include "base/mt-error.h"

#define SAMPLE_BYTES 1024

typedef struct
{
  const char *start;
  const char *meaning;
} Signature;

#define SAVE_AS_CSV                                                                                \
  N_ ("This is an old or locked workbook, or a packed file. Save it as .xlsx, .ods or CSV first.")
#define PICTURE N_ ("This is a picture. To make it a portrait, edit a character.")

static const Signature strangers[] = {
  { "\xd0\xcf\x11\xe0", SAVE_AS_CSV },
  { "\x1f\x8b", SAVE_AS_CSV },
  { "\x89PNG", PICTURE },
  { "\xff\xd8\xff", PICTURE },
  { "GIF8", PICTURE },
  { "%PDF-", N_ ("This is a PDF. Mettle reads spreadsheets and JSON.") },
  { "SQLite format 3", N_ ("This is a database. A backup is restored, not imported.") },
};

static const Signature marks[] = {
  { "\xef\xbb\xbf", "UTF-8" },
  { "\xff\xfe", "UTF-16LE" },
  { "\xfe\xff", "UTF-16BE" },
};

static const Signature *
find_signature (const Signature *list, gsize count, const char *data, gsize size)
{
  for (gsize i = 0; i < count; i++)
    if (size >= strlen (list[i].start) && memcmp (data, list[i].start, strlen (list[i].start)) == 0)
      return &list[i];
  return NULL;
}

/* In UTF-16, a line end leaves a zero in any script, and so do delimiters and digits. */
static const char *
guess_encoding (const char *data, gsize size)
{
  gsize zeros[2] = { 0, 0 };

  for (gsize i = 0; i + 1 < MIN (size, SAMPLE_BYTES); i += 2)
    {
      if (memcmp (data + i, "\n\0", 2) == 0 || memcmp (data + i, "\r\0", 2) == 0)
        return "UTF-16LE";
      if (memcmp (data + i, "\0\n", 2) == 0 || memcmp (data + i, "\0\r", 2) == 0)
        return "UTF-16BE";
      zeros[0] += data[i] == '\0';
      zeros[1] += data[i + 1] == '\0';
    }
  if (zeros[0] + zeros[1] > MIN (size, SAMPLE_BYTES) / 8)
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
  return g_utf8_validate_len (data, size, NULL) ? "UTF-8" : "Windows-1252";
}

GString *
mt_decode (GBytes *bytes, const char *chosen, const char **encoding, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  const Signature *stranger = find_signature (strangers, G_N_ELEMENTS (strangers), data, size);
  const Signature *mark = find_signature (marks, G_N_ELEMENTS (marks), data, size);
  const gsize skipped = mark != NULL ? strlen (mark->start) : 0;
  g_autofree char *text = NULL;
  g_autoptr (GError) cause = NULL;
  gsize length = 0;

  if (stranger != NULL || size == skipped)
    {
      g_set_error_literal (error, MT_ERROR, MT_ERROR_INPUT,
                           stranger != NULL ? _ (stranger->meaning) : _ ("The file is empty."));
      return NULL;
    }

  *encoding = mark != NULL     ? mark->meaning
              : chosen != NULL ? g_intern_string (chosen)
                               : guess_encoding (data, size);
  text = g_convert (data + skipped, (gssize) (size - skipped), "UTF-8", *encoding, NULL, &length,
                    &cause);
  if (text != NULL && g_utf8_validate_len (text, length, NULL))
    return g_string_new_len (text, (gssize) length);

  if (g_error_matches (cause, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION))
    g_set_error (error, MT_ERROR, MT_ERROR_INPUT, _ ("There is no encoding called “%s”."),
                 *encoding);
  else
    g_set_error (error, MT_ERROR, MT_ERROR_INPUT,
                 _ ("The file is damaged, or is not text in %s. Choose its encoding."), *encoding);
  return NULL;
}
