#include "commands/sheet/mt-trait-list.h"

#include "base/mt-text.h"
#include "campaign/values/mt-library.h"
#include "campaign/values/mt-traits.h"
#include "commands/entries/mt-entry-commands.h"
#include "commands/sheet/mt-extra-traits.h"
#include "commands/sheet/mt-sheet-commands.h"

#define UNRATED (-1)

static gboolean
add_item (MtChange *change, int id, const char *item, const char *group_id, gboolean for_all)
{
  const MtCampaign *campaign = change->campaign;
  int rating = UNRATED;
  g_autofree char *name = mt_text_split_rating (item, &rating);
  g_autofree char *trait_id = mt_text_to_id (name);
  const MtEntryDefinition *listed = mt_library_find (campaign, name);
  const MtTrait *present = mt_traits_find (
      campaign, for_all ? NULL : mt_campaign_get_character (campaign, id), trait_id);
  const gboolean only_rates = present != NULL && rating != UNRATED && present->group != NULL
                              && g_str_equal (present->group->id, group_id);

  if (present == NULL && listed != NULL && listed->kind == MT_ENTRY_MERIT)
    return mt_command_give_entry (change, id, listed, MAX (rating, 0), (MtEntryLength){ NULL })
           != 0;
  if (!only_rates && !mt_command_add_trait (change, for_all ? MT_NOBODY : id, name, group_id))
    return FALSE;
  return rating == UNRATED
         || mt_command_set_traits (change, id, &(MtAssignment){ trait_id, rating }, 1);
}

gboolean
mt_command_add_trait_list (MtChange *change, int id, const char *typed, const char *group_id,
                           gboolean for_all)
{
  /* A comma within brackets belongs to the name: "Contacts (police, press) 2". */
  g_auto (GStrv) items = g_regex_split_simple ("[,;](?![^(]*\\))", typed, 0, 0);
  gboolean has_any = FALSE;

  for (char **item = items; *item != NULL; item++)
    {
      if (*g_strstrip (*item) == '\0')
        continue;
      has_any = TRUE;
      if (!add_item (change, id, *item, group_id, for_all))
        return FALSE;
    }
  /* The command words the refusal of an empty name. */
  return has_any || mt_command_add_trait (change, id, "", group_id);
}
