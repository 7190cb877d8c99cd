/* MtReply collects a command's output: one JSON object for scripts, and lines of text for
 * people. */

#pragma once

#include <glib.h>

typedef struct
{
  GString *json;    /* the members so far, without the outer braces */
  GString *closers; /* of the objects and lists that are open */
  GString *text;
} MtReply;

MtReply *mt_reply_new (void);
void mt_reply_free (MtReply *reply);

/* @key is NULL inside a list. */
void mt_reply_open_object (MtReply *reply, const char *key);
void mt_reply_open_list (MtReply *reply, const char *key);
void mt_reply_close (MtReply *reply);

/* A @text of NULL is null. */
void mt_reply_add_text (MtReply *reply, const char *key, const char *text);
void mt_reply_add_number (MtReply *reply, const char *key, gint64 number);
void mt_reply_add_fraction (MtReply *reply, const char *key, double number);
void mt_reply_add_flag (MtReply *reply, const char *key, gboolean flag);

/* A line for people. */
void mt_reply_say (MtReply *reply, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The reply as it is printed, or @error if there is one. The caller owns the string. */
char *mt_reply_format (const MtReply *reply, const GError *error, gboolean as_json);

/* The exit status for @error, which may be NULL. */
int mt_reply_get_status (const GError *error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtReply, mt_reply_free)
