#include "app/sheet/mt-story-editor.h"

#include <glib/gi18n.h>

#include "app/sheet/mt-feature-editor.h"
#include "app/sheet/mt-identity-editor.h"
#include "app/widgets/mt-focus.h"
#include "app/widgets/mt-prose-view.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "campaign/values/mt-traits.h"
#include "commands/sheet/mt-sheet-commands.h"

#define NOTES_HEIGHT 96

struct _MtStoryEditor
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  GString *contents;     /* what the fields were built for */
  GtkGrid *specialties;  /* a row for each trait that has some, or was asked to */
  GPtrArray *rows;       /* the ids of their traits */
  GtkLabel *error_label; /* under them */
};

G_DEFINE_FINAL_TYPE (MtStoryEditor, mt_story_editor, GTK_TYPE_BOX)

static const char *
get_specialties (const MtCampaign *campaign, const MtTextPlace *place)
{
  const MtCharacter *character = mt_campaign_get_character (campaign, place->character);

  return character != NULL ? mt_texts_get (character->specialties, place->key) : NULL;
}

static void
set_specialties (MtChange *change, const MtTextPlace *place, const char *text)
{
  mt_command_set_specialties (change, place->character, place->key, text);
}

/* The field for the trait's specialties, which is made if it is not there yet. */
static GtkWidget *
get_specialty_field (MtStoryEditor *self, const MtTrait *trait)
{
  static const MtTextAccess access = { get_specialties, set_specialties };
  g_autofree char *name = g_strdup_printf (_ ("Specialties in %s"), trait->label);
  GtkWidget *entry = NULL;
  guint row = self->rows->len;

  if (g_ptr_array_find (self->rows, trait->id, &row))
    return gtk_grid_get_child_at (self->specialties, 1, (int) row);

  entry = g_object_new (GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars", 6, NULL);
  mt_widget_name (entry, name);
  mt_live_text_tie (
      entry, self->error_label, self->window_state, &access,
      (MtTextPlace){ mt_window_state_get_selected (self->window_state), 0, trait->id });
  gtk_grid_attach (self->specialties, mt_label_new (trait->label, NULL), 0, (int) row, 1, 1);
  gtk_grid_attach (self->specialties, entry, 1, (int) row, 1, 1);
  g_ptr_array_add (self->rows, (gpointer) trait->id);
  return entry;
}

static void
add_specialty (GtkWidget *widget, const char *action, GVariant *id)
{
  MtStoryEditor *self = MT_STORY_EDITOR (widget);

  gtk_widget_grab_focus (
      get_specialty_field (self, mt_traits_find (mt_window_state_get_campaign (self->window_state),
                                                 mt_window_state_get_character (self->window_state),
                                                 g_variant_get_string (id, NULL))));
}

static void
add_feature (MtStoryEditor *self)
{
  MtChange *change = mt_window_state_begin (self->window_state);

  mt_command_put_feature (
      change, mt_window_state_get_selected (self->window_state),
      &(MtFeature){ .origin = (char *) change->campaign->game->features.label, .cost = 1 });
  if (mt_window_state_commit (self->window_state, change, NULL))
    {
      GtkWidget *button =
          gtk_widget_get_last_child (gtk_widget_get_first_child (GTK_WIDGET (self)));

      mt_focus_within (gtk_widget_get_prev_sibling (button));
    }
}

static GtkWidget *
append_card (MtStoryEditor *self, const char *heading)
{
  GtkWidget *card = mt_card_new ();

  gtk_box_append (GTK_BOX (card), mt_label_new (heading, "overline"));
  gtk_box_append (GTK_BOX (self), card);
  return card;
}

static void
build_features (MtStoryEditor *self, const MtFeatureWords *words, const MtCharacter *character)
{
  GtkWidget *card = append_card (self, words->plural);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", words->add, "halign", GTK_ALIGN_START, NULL);

  MT_EACH_IN_ARRAY (const MtFeature, feature, character->features)
    gtk_box_append (GTK_BOX (card), mt_feature_editor_new (self->window_state, feature->id));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (add_feature), self);
  gtk_box_append (GTK_BOX (card), button);
}

static void
build_specialties (MtStoryEditor *self, const MtGame *game, const GPtrArray *traits)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  GtkWidget *card = NULL;

  MT_EACH (const MtTraitGroup, group, game->groups)
    {
      g_autoptr (GMenu) submenu = g_menu_new ();

      MT_EACH (const MtTrait, trait, traits)
        if (trait->group == group)
          mt_menu_append (submenu, trait->label, "story.add-specialty",
                          g_variant_new_string (trait->id));
      if (group->specialties)
        g_menu_append_submenu (menu, group->label, G_MENU_MODEL (submenu));
    }
  if (g_menu_model_get_n_items (G_MENU_MODEL (menu)) == 0)
    return;

  card = append_card (self, _ ("Specialties"));
  self->specialties = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
  self->error_label = GTK_LABEL (mt_error_label_new ());
  gtk_box_append (GTK_BOX (card), GTK_WIDGET (self->specialties));
  gtk_box_append (GTK_BOX (card), GTK_WIDGET (self->error_label));
  gtk_box_append (GTK_BOX (card),
                  g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Add a Specialty"), "menu-model",
                                menu, "halign", GTK_ALIGN_START, NULL));
  mt_widget_name (gtk_widget_get_last_child (card), _ ("Add a Specialty"));
}

static void
build_notes (MtStoryEditor *self, const MtCharacter *character)
{
  GtkWidget *card = append_card (self, _ ("Notes"));
  GtkWidget *view =
      g_object_new (MT_TYPE_PROSE_VIEW, "accepts-tab", FALSE, "height-request", NOTES_HEIGHT, NULL);
  GtkWidget *error_label = mt_error_label_new ();

  mt_widget_name (view, _ ("Notes"));
  mt_live_text_tie (view, GTK_LABEL (error_label), self->window_state, &mt_detail_access,
                    (MtTextPlace){ character->id, 0, MT_DETAIL_NOTES });
  gtk_box_append (GTK_BOX (card), view);
  gtk_box_append (GTK_BOX (card), error_label);
}

static void
refresh (MtStoryEditor *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const MtCharacter *character = mt_window_state_is_editing (self->window_state)
                                     ? mt_window_state_get_character (self->window_state)
                                     : NULL;
  g_autoptr (GPtrArray) traits = character != NULL ? mt_traits_list (campaign, character) : NULL;
  g_autoptr (GString) contents = g_string_new (NULL);

  if (character != NULL)
    {
      g_string_printf (contents, "%d %p", character->id, (void *) campaign->game);
      MT_EACH (const MtTrait, trait, traits)
        g_string_append_printf (contents, " %s %s", trait->id, trait->label);
      MT_EACH_IN_ARRAY (const MtFeature, feature, character->features)
        g_string_append_printf (contents, " %d", feature->id);
    }
  gtk_widget_set_visible (GTK_WIDGET (self), character != NULL);

  if (!g_string_equal (contents, self->contents))
    {
      g_string_assign (self->contents, contents->str);
      g_ptr_array_set_size (self->rows, 0);
      self->specialties = NULL;
      mt_widget_remove_children (self);
      if (character == NULL)
        return;

      if (campaign->game->features.label != NULL)
        build_features (self, &campaign->game->features, character);
      build_specialties (self, campaign->game, traits);
      if (mt_visibility_shows_notes (mt_window_state_get_visibility (self->window_state)))
        build_notes (self, character);
    }

  if (character != NULL && self->specialties != NULL)
    MT_EACH (const MtTrait, trait, traits)
      if (g_hash_table_contains (character->specialties, trait->id))
        get_specialty_field (self, trait);
}

static void
mt_story_editor_finalize (GObject *object)
{
  MtStoryEditor *self = MT_STORY_EDITOR (object);

  g_string_free (self->contents, TRUE);
  g_ptr_array_unref (self->rows);
  G_OBJECT_CLASS (mt_story_editor_parent_class)->finalize (object);
}

static void
mt_story_editor_class_init (MtStoryEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mt_story_editor_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "story.add-specialty", "s",
                                   add_specialty);
}

static void
mt_story_editor_init (MtStoryEditor *self)
{
  self->contents = g_string_new (NULL);
  self->rows = g_ptr_array_new ();
}

GtkWidget *
mt_story_editor_new (MtWindowState *window_state)
{
  MtStoryEditor *self = g_object_new (MT_TYPE_STORY_EDITOR, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "spacing", 10, NULL);

  self->window_state = window_state;
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}
