#include "app/sheet/mt-working-markup.h"

#include "campaign/values/mt-traits.h"

static char *
mark_up_part (const char *text, gboolean is_boost, gconstpointer data)
{
  const char *boost_attributes = data;
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  return is_boost ? g_strdup_printf ("<span %s>%s</span>", boost_attributes, escaped)
                  : g_steal_pointer (&escaped);
}

char *
mt_working_markup_format (const MtCampaign *campaign, const MtCharacter *character,
                          const MtTrait *trait, const char *boost_attributes)
{
  return mt_trait_format_working (campaign, character, trait, mark_up_part, boost_attributes);
}
