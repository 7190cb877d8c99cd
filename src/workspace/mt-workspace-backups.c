#include "workspace/mt-workspace-backups.h"

#include "store/backup/mt-backups.h"
#include "workspace/mt-workspace-private.h"

gboolean
mt_workspace_wants_daily_backup (MtWorkspace *self)
{
  g_autoptr (GPtrArray) campaigns = mt_workspace_list_campaigns (self, NULL);

  return campaigns != NULL && campaigns->len > 0 && !mt_database_is_read_only (self->database)
         && !mt_backups_have_todays (mt_workspace_get_path (self));
}

void
mt_workspace_note_backup (MtWorkspace *self, const MtChange *change)
{
  const MtUnit *session = change->campaign->game->session;

  if (session != NULL
      && mt_campaign_get_clock (change->campaign, session)
             != mt_campaign_get_clock (change->before, session))
    self->owes_session_backup = TRUE;
}

gboolean
mt_workspace_take_session_end (MtWorkspace *self)
{
  const gboolean has_ended = self->owes_session_backup;

  self->owes_session_backup = FALSE;
  return has_ended;
}

gboolean
mt_workspace_is_damaged (MtWorkspace *self)
{
  return mt_database_is_damaged (self->database);
}

void
mt_workspace_note_damage (MtWorkspace *self)
{
  mt_database_note_damage (self->database);
}
