#include "app/sheet/mt-story-card.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-excerpt.h"
#include "app/widgets/mt-watch.h"
#include "base/mt-bidi.h"
#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-traits.h"

typedef enum
{
  FEATURES,
  SPECIALTIES,
  ENTRIES,
  NOTES,
  N_PARTS
} Part;

struct _MtStoryCard
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  MtExcerpt *parts[N_PARTS];
};

G_DEFINE_FINAL_TYPE (MtStoryCard, mt_story_card, GTK_TYPE_BOX)

static void
append_line (GString *markup, const char *separator, char *line)
{
  mt_text_append_item (markup, separator, line);
  g_free (line);
}

static char *
describe_features (const MtGame *game, const MtCharacter *character)
{
  GString *markup = g_string_new (NULL);

  MT_EACH_IN_ARRAY (const MtFeature, feature, character->features)
    {
      g_autofree char *cost = mt_feature_describe_cost (feature);

      append_line (markup, "\n\n", g_markup_printf_escaped ("<b>%s</b>", feature->origin));
      if (*feature->source != '\0')
        append_line (markup, "\n",
                     g_markup_printf_escaped ("%s: %s", game->features.source, feature->source));
      append_line (markup, "\n",
                   g_markup_printf_escaped ("<i>%s</i> (%s) %s", mt_feature_get_label (feature),
                                            cost, feature->text));
    }
  return g_string_free (markup, FALSE);
}

static char *
describe_specialties (const MtCampaign *campaign, const MtCharacter *character)
{
  g_autoptr (GPtrArray) traits = mt_traits_list (campaign, character);
  g_autoptr (GString) markup = g_string_new (NULL);

  MT_EACH (const MtTrait, trait, traits)
    if (g_hash_table_contains (character->specialties, trait->id))
      append_line (markup, " · ",
                   g_markup_printf_escaped ("%s: %s", trait->label,
                                            mt_texts_get (character->specialties, trait->id)));
  return mt_bidi_isolate_markup (markup->str);
}

static char *
describe_entries (const MtCampaign *campaign, const MtCharacter *character)
{
  GString *markup = g_string_new (NULL);

  MT_EACH_IN_ARRAY (const MtEntry, entry, character->entries)
    if (*entry->text != '\0')
      append_line (markup, "\n",
                   g_markup_printf_escaped (
                       "<b>%s</b> %s", mt_entry_get_label (entry, campaign->game), entry->text));
  return g_string_free (markup, FALSE);
}

/* Takes ownership of @markup. Returns whether the part has any text. */
static gboolean
show_part (MtStoryCard *self, Part part, const char *heading, char *markup)
{
  const gboolean has_text = *markup != '\0';

  mt_excerpt_show (self->parts[part], heading, markup);
  g_free (markup);
  return has_text;
}

static void
refresh (MtStoryCard *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const MtCharacter *character = mt_window_state_get_character (self->window_state);
  gboolean has_text = FALSE;

  if (character != NULL && !mt_window_state_is_editing (self->window_state))
    {
      const char *notes =
          mt_visibility_shows_notes (mt_window_state_get_visibility (self->window_state))
              ? mt_texts_get (character->details, MT_DETAIL_NOTES)
              : "";

      has_text |= show_part (self, FEATURES, campaign->game->features.plural,
                             describe_features (campaign->game, character));
      has_text |= show_part (self, SPECIALTIES, _ ("Specialties"),
                             describe_specialties (campaign, character));
      has_text |=
          show_part (self, ENTRIES, _ ("Descriptions"), describe_entries (campaign, character));
      has_text |= show_part (self, NOTES, _ ("Notes"), g_markup_escape_text (notes, -1));
    }
  gtk_widget_set_visible (GTK_WIDGET (self), has_text);
}

static void
mt_story_card_class_init (MtStoryCardClass *klass)
{
}

static void
mt_story_card_init (MtStoryCard *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "panel");
  for (Part part = 0; part < N_PARTS; part++)
    {
      self->parts[part] = mt_excerpt_new ();
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->parts[part]));
    }
}

GtkWidget *
mt_story_card_new (MtWindowState *window_state)
{
  MtStoryCard *self = g_object_new (MT_TYPE_STORY_CARD, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 8, NULL);

  self->window_state = window_state;
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}
