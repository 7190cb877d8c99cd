#include "commands/sheet/mt-point-commands.h"

#include <glib/gi18n.h>

#include "campaign/values/mt-points.h"

gboolean
mt_command_correct_points (MtChange *change, int id, const MtPointPool *pool, int points)
{
  MtCharacter *character = mt_change_edit (change, id);
  MtPoints was;

  if (character == NULL)
    return FALSE;

  was = mt_points_get (change->campaign, character, pool);
  if (points < 0 || points > was.max - was.heavy_marks)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("%s must be from 0 to %d, not “%d”."),
                           was.label, was.max - was.heavy_marks, points);

  mt_points_set (change->campaign, character, pool, points);
  if (points != was.current)
    mt_points_record (change, MT_EVENT_POINTS_CORRECTED, character, pool, was.current);
  return TRUE;
}

gboolean
mt_command_correct_heavy_marks (MtChange *change, int id, const MtPointPool *pool, int count)
{
  MtCharacter *character = mt_change_edit (change, id);
  MtPoints was;

  if (character == NULL)
    return FALSE;

  was = mt_points_get (change->campaign, character, pool);
  if (count < 0 || count > was.max)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("%s must be from 0 to %d, not “%d”."),
                           pool->heavy_mark->label, was.max, count);

  mt_points_set_heavy_marks (change->campaign, character, pool, count);
  mt_points_record_heavy_marks (change, character, pool, was.heavy_marks);
  return TRUE;
}

gboolean
mt_command_dismiss_overflow (MtChange *change, int id)
{
  const MtCharacter *character = mt_change_edit (change, id);

  if (character == NULL)
    return FALSE;
  if (character->overflow->len == 0)
    return mt_change_fail (change, MT_ERROR_NOT_APPLICABLE, _ ("There is no overflow point."));
  mt_points_waste_overflow (change, id, G_MAXINT);
  return TRUE;
}
