#include "cli/mt-reply.h"

#include <stdio.h>

#include "base/mt-error.h"
#include "json/mt-json.h"

enum
{
  EXIT_OK,
  EXIT_REFUSED,
  EXIT_INPUT,
  EXIT_STORAGE
};

MtReply *
mt_reply_new (void)
{
  MtReply *reply = g_new (MtReply, 1);

  *reply = (MtReply){ g_string_new (NULL), g_string_new (NULL), g_string_new (NULL) };
  return reply;
}

void
mt_reply_free (MtReply *reply)
{
  g_string_free (reply->json, TRUE);
  g_string_free (reply->closers, TRUE);
  g_string_free (reply->text, TRUE);
  g_free (reply);
}

static GString *
start_member (MtReply *reply, const char *key)
{
  GString *json = reply->json;

  if (json->len == 0 || strchr ("{[", json->str[json->len - 1]) == NULL)
    g_string_append (json, ", ");
  if (key != NULL)
    {
      mt_json_append_text (json, key);
      g_string_append (json, ": ");
    }
  return json;
}

void
mt_reply_open_object (MtReply *reply, const char *key)
{
  g_string_append_c (start_member (reply, key), '{');
  g_string_append_c (reply->closers, '}');
}

void
mt_reply_open_list (MtReply *reply, const char *key)
{
  g_string_append_c (start_member (reply, key), '[');
  g_string_append_c (reply->closers, ']');
}

void
mt_reply_close (MtReply *reply)
{
  g_string_append_c (reply->json, reply->closers->str[reply->closers->len - 1]);
  g_string_truncate (reply->closers, reply->closers->len - 1);
}

void
mt_reply_add_text (MtReply *reply, const char *key, const char *text)
{
  if (text != NULL)
    mt_json_append_text (start_member (reply, key), text);
  else
    g_string_append (start_member (reply, key), "null");
}

void
mt_reply_add_number (MtReply *reply, const char *key, gint64 number)
{
  g_string_append_printf (start_member (reply, key), "%" G_GINT64_FORMAT, number);
}

void
mt_reply_add_fraction (MtReply *reply, const char *key, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (start_member (reply, key), g_ascii_dtostr (digits, sizeof digits, number));
}

void
mt_reply_add_flag (MtReply *reply, const char *key, gboolean flag)
{
  g_string_append (start_member (reply, key), flag ? "true" : "false");
}

void
mt_reply_say (MtReply *reply, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_string_append_vprintf (reply->text, format, arguments);
  va_end (arguments);
  g_string_append_c (reply->text, '\n');
}

int
mt_reply_get_status (const GError *error)
{
  if (error == NULL)
    return EXIT_OK;
  if (error->domain != MT_ERROR || error->code == MT_ERROR_INPUT)
    return EXIT_INPUT;
  return error->code < MT_ERROR_TIMING ? EXIT_STORAGE : EXIT_REFUSED;
}

char *
mt_reply_format (const MtReply *reply, const GError *error, gboolean as_json)
{
  g_autoptr (MtReply) failure = mt_reply_new ();

  if (error != NULL)
    {
      mt_reply_add_text (failure, "code", mt_error_get_code_name (error));
      mt_reply_add_text (failure, "message", error->message);
      mt_reply_say (failure, "%s", error->message);
      reply = failure;
    }

  if (!as_json)
    return g_utf8_make_valid (reply->text->str, -1);
  return g_strdup_printf ("{\"ok\": %s%s}\n", error == NULL ? "true" : "false", reply->json->str);
}
