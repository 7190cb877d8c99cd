/* The one error domain. Every message is a sentence for the user. */

#pragma once

#include <glib.h>

#define MT_ERROR (mt_error_quark ())

/* The codes from MT_ERROR_TIMING on are refusals by a rule. If several apply, the lowest is
 * reported. */
typedef enum
{
  MT_ERROR_INPUT,
  MT_ERROR_STORAGE,
  MT_ERROR_DAMAGED, /* the storage failure that only a backup mends */
  MT_ERROR_TIMING,
  MT_ERROR_NOT_APPLICABLE,
  MT_ERROR_CONFLICT,
  MT_ERROR_LIMIT,
  MT_ERROR_POINTS,
} MtError;

/* Sets the error and yields FALSE, for `return mt_fail (…)`. */
#define mt_fail(error, code, ...) (g_set_error ((error), MT_ERROR, (code), __VA_ARGS__), FALSE)

GQuark mt_error_quark (void);

/* The code as scripts see it, such as "not-applicable". */
const char *mt_error_get_code_name (const GError *error);

/* Whether the game master may overrule @error and allow the action anyway. */
gboolean mt_error_can_be_overruled (const GError *error);
