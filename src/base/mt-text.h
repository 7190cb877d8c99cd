/* Checking, comparing and joining the text that users type. Returned strings are the caller's. */

#pragma once

#include <glib.h>

#define MT_MAX_NAME_LENGTH 100
#define MT_MAX_LINE_LENGTH 500
#define MT_MAX_PROSE_LENGTH 100000

/* Sets the locale and the message catalogue; a program calls it first. */
void mt_text_init_locale (void);

gboolean mt_text_is_empty (const char *text);

/* A form in which two names are equal whatever their letter case or Unicode composition. */
char *mt_text_fold (const char *text);

/* "Animal Ken" becomes "animal-ken". */
char *mt_text_to_id (const char *text);

/* The same for comparing names that may have no letters, such as "🔥": those are only folded. */
char *mt_text_to_key (const char *text);

/* @text on one line, trimmed, with each run of white space as one space. It may come out empty. */
char *mt_text_clean_line (const char *text, int max_length, GError **error);

/* Like mt_text_clean_line(), but an empty result is an error. */
char *mt_text_clean_name (const char *text, GError **error);

/* @name, cut so that a space and a number of six digits still fit after it. */
char *mt_text_make_stem (const char *name);

/* Whether @text can be stored as notes. */
gboolean mt_text_check_prose (const char *text, GError **error);

/* A whole number from @min to @max. A pasted "−" is a minus. */
gboolean mt_text_parse_int (const char *text, int min, int max, int *number, GError **error);

/* The name in "Status 2", whose number goes to @rating. Without a number, @rating is unchanged. */
char *mt_text_split_rating (const char *text, int *rating);

/* "+2" or "−1". */
char *mt_text_signed (int number);

/* Returns a newly allocated value for a placeholder, or NULL to leave the placeholder in the
 * text. */
typedef char *(*MtPlaceholderFunc) (const char *name, gconstpointer data);

/* Fills each {name} in @pattern. What is filled in is not searched again. */
char *mt_text_expand (const char *pattern, MtPlaceholderFunc fill, gconstpointer data);

/* The same, from pairs of a name and its text. */
char *mt_text_fill (const char *pattern, ...) G_GNUC_NULL_TERMINATED;

/* Appends @item to @list, after @separator unless it is the first. */
void mt_text_append_item (GString *list, const char *separator, const char *item);

/* Whether @list, which may be NULL, holds @item. */
gboolean mt_text_list_has (const char *const *list, const char *item);
