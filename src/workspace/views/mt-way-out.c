#include "workspace/views/mt-way-out.h"

#include "base/mt-error.h"

const MtUnit *
mt_way_out_find (const GError *refusal, const MtLimit *limit)
{
  return limit != NULL && g_error_matches (refusal, MT_ERROR, MT_ERROR_LIMIT) ? limit->per : NULL;
}
