#include "app/sheet/mt-feature-editor.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-live-text.h"
#include "app/widgets/mt-prose-view.h"
#include "app/widgets/mt-spin.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "app/widgets/mt-wrap-box.h"
#include "commands/sheet/mt-sheet-commands.h"

struct _MtFeatureEditor
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  MtTextPlace place;
  gboolean is_following;

  GtkEntry *origin_entry;
  GtkWidget *remove_button;
  GtkLabel *source_label;
  GtkEntry *source_entry;
  GtkEntry *name_entry;
  GtkSpinButton *cost_spin;
  GtkCheckButton *action_check;
  GtkTextView *text_view;
  GtkLabel *error_label;
};

G_DEFINE_FINAL_TYPE (MtFeatureEditor, mt_feature_editor, GTK_TYPE_BOX)

static const MtFeature *
find_feature (const MtCampaign *campaign, const MtTextPlace *place)
{
  const MtCharacter *character =
      campaign != NULL ? mt_campaign_get_character (campaign, place->character) : NULL;

  return character != NULL ? mt_character_find_feature (character, place->feature) : NULL;
}

/* A copy of the stored feature. A deleted feature keeps its id, so that the command can report
 * it. */
static MtFeature
copy_out (const MtCampaign *campaign, const MtTextPlace *place)
{
  const MtFeature *feature = find_feature (campaign, place);

  return feature != NULL ? *feature
                         : (MtFeature){ .id = place->feature,
                                        .origin = (char *) campaign->game->features.label };
}

static char **
get_field (MtFeature *feature, const char *key)
{
  if (g_str_equal (key, "origin"))
    return &feature->origin;
  if (g_str_equal (key, "source"))
    return &feature->source;
  return g_str_equal (key, "name") ? &feature->name : &feature->text;
}

static const char *
get_text (const MtCampaign *campaign, const MtTextPlace *place)
{
  const MtFeature *feature = find_feature (campaign, place);

  return feature != NULL ? *get_field ((MtFeature *) feature, place->key) : NULL;
}

static void
set_text (MtChange *change, const MtTextPlace *place, const char *text)
{
  MtFeature feature = copy_out (change->campaign, place);

  *get_field (&feature, place->key) = (char *) text;
  mt_command_put_feature (change, place->character, &feature);
}

static void
refresh (MtFeatureEditor *self)
{
  const MtFeature *feature =
      find_feature (mt_window_state_get_campaign (self->window_state), &self->place);

  if (feature == NULL)
    return;
  self->is_following = TRUE;
  gtk_spin_button_set_value (self->cost_spin, feature->cost);
  gtk_check_button_set_active (self->action_check, feature->takes_action);
  self->is_following = FALSE;
}

static void
store_cost (MtFeatureEditor *self)
{
  const int cost = gtk_spin_button_get_value_as_int (self->cost_spin);
  const gboolean takes_action = gtk_check_button_get_active (self->action_check);
  MtChange *change = NULL;
  MtFeature feature;

  if (self->is_following)
    return;

  change = mt_window_state_begin (self->window_state);
  feature = copy_out (change->campaign, &self->place);
  feature.cost = cost;
  feature.takes_action = takes_action;
  mt_command_put_feature (change, self->place.character, &feature);
  if (!mt_window_state_commit (self->window_state, change, NULL))
    refresh (self);
}

static void
remove_feature (MtFeatureEditor *self)
{
  MtWindowState *window_state = self->window_state;
  MtChange *change = mt_window_state_begin (window_state);

  mt_command_remove_feature (change, self->place.character, self->place.feature);
  mt_window_state_commit (window_state, change, NULL);
}

static void
tie_field (MtFeatureEditor *self, gpointer field, const char *key, const char *label)
{
  static const MtTextAccess access = { get_text, set_text };

  mt_widget_name (field, label);

  mt_live_text_tie (field, self->error_label, self->window_state, &access,
                    (MtTextPlace){ self->place.character, self->place.feature, key });
}

static void
mt_feature_editor_class_init (MtFeatureEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MT_TYPE_PROSE_VIEW);
  g_type_ensure (MT_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/sheet/mt-feature-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MtFeatureEditor, origin_entry);
  gtk_widget_class_bind_template_child (widget_class, MtFeatureEditor, remove_button);
  gtk_widget_class_bind_template_child (widget_class, MtFeatureEditor, source_label);
  gtk_widget_class_bind_template_child (widget_class, MtFeatureEditor, source_entry);
  gtk_widget_class_bind_template_child (widget_class, MtFeatureEditor, name_entry);
  gtk_widget_class_bind_template_child (widget_class, MtFeatureEditor, cost_spin);
  gtk_widget_class_bind_template_child (widget_class, MtFeatureEditor, action_check);
  gtk_widget_class_bind_template_child (widget_class, MtFeatureEditor, text_view);
  gtk_widget_class_bind_template_child (widget_class, MtFeatureEditor, error_label);
  gtk_widget_class_bind_template_callback (widget_class, store_cost);
  gtk_widget_class_bind_template_callback (widget_class, remove_feature);
}

static void
mt_feature_editor_init (MtFeatureEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mt_widget_name (self->cost_spin, _ ("Cost"));
  mt_entry_pass_on_undo (self->cost_spin);
}

GtkWidget *
mt_feature_editor_new (MtWindowState *window_state, int feature)
{
  MtFeatureEditor *self = g_object_new (MT_TYPE_FEATURE_EDITOR, NULL);
  const MtFeatureWords *words = &mt_window_state_get_campaign (window_state)->game->features;
  g_autofree char *remove = g_strdup_printf (_ ("Remove %s"), words->label);

  self->window_state = window_state;
  self->place = (MtTextPlace){ mt_window_state_get_selected (window_state), feature };
  tie_field (self, self->origin_entry, "origin", words->label);
  tie_field (self, self->source_entry, "source", words->source);
  tie_field (self, self->name_entry, "name", _ ("Name of its feature"));
  tie_field (self, self->text_view, "text", _ ("What the feature does"));
  gtk_entry_set_placeholder_text (self->origin_entry, words->label);
  mt_label_set_text (self->source_label, words->source);
  mt_widget_name (self->remove_button, remove);
  mt_widget_set_tooltip (self->remove_button, remove);
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  mt_spin_tie (self->cost_spin, window_state);
  return GTK_WIDGET (self);
}
