#include "workspace/mt-workspace-backups.h"

#include "workspace/mt-workspace-private.h"
#include "store/backup/mt-backups.h"

gboolean
mt_table_wants_daily_backup (MtTable *self)
{
  g_autoptr (GPtrArray) campaigns = mt_table_list_campaigns (self, NULL);

  return campaigns != NULL && campaigns->len > 0 && !mt_database_is_read_only (self->database)
         && !mt_backups_have_todays (mt_table_get_path (self));
}

void
mt_table_note_backup (MtTable *self, const MtChange *change)
{
  const MtUnit *session = change->campaign->game->session;

  if (session != NULL
      && mt_campaign_get_clock (change->campaign, session)
             != mt_campaign_get_clock (change->before, session))
    self->owes_session_backup = TRUE;
}

gboolean
mt_table_take_session_end (MtTable *self)
{
  const gboolean has_ended = self->owes_session_backup;

  self->owes_session_backup = FALSE;
  return has_ended;
}

gboolean
mt_table_is_damaged (MtTable *self)
{
  return mt_database_is_damaged (self->database);
}

void
mt_table_note_damage (MtTable *self)
{
  mt_database_note_damage (self->database);
}
