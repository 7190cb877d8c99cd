#include "base/mt-error.h"

G_DEFINE_QUARK (MtError, mt_error)

const char *
mt_error_get_code_name (const GError *error)
{
  static const char *const names[] = {
    [MT_ERROR_INPUT] = "input",
    [MT_ERROR_STORAGE] = "storage",
    [MT_ERROR_DAMAGED] = "storage",
    [MT_ERROR_TIMING] = "timing",
    [MT_ERROR_NOT_APPLICABLE] = "not-applicable",
    [MT_ERROR_CONFLICT] = "conflict",
    [MT_ERROR_LIMIT] = "limit",
    [MT_ERROR_POINTS] = "points",
  };

  return names[error->domain == MT_ERROR ? error->code : MT_ERROR_INPUT];
}

gboolean
mt_error_can_be_overruled (const GError *error)
{
  return g_error_matches (error, MT_ERROR, MT_ERROR_CONFLICT)
         || g_error_matches (error, MT_ERROR, MT_ERROR_LIMIT);
}
