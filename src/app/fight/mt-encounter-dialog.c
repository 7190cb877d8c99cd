#include "app/fight/mt-encounter-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-spin.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "base/mt-text.h"
#include "commands/time/mt-encounters.h"
#include "commands/time/mt-fight.h"

#define HEIGHT 560
#define MAX_LISTED 30
#define PATTERN_KEY "mt-pattern"

#define MT_TYPE_ENCOUNTER_PAGE (mt_encounter_page_get_type ())
G_DECLARE_FINAL_TYPE (MtEncounterPage, mt_encounter_page, MT, ENCOUNTER_PAGE, GtkBox)

struct _MtEncounterPage
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  GHashTable *counts; /* a pattern's id → how many copies */

  GtkBox *prepared_box;
  GtkEditable *search_entry;
  GtkBox *pattern_box;
  GtkLabel *summary_label;
  GtkEditable *name_entry;
  GtkCheckButton *players_check;
  GtkLabel *error_label;
};

G_DEFINE_FINAL_TYPE (MtEncounterPage, mt_encounter_page, GTK_TYPE_BOX)

static int
get_count (const MtEncounterPage *self, int id)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (self->counts, GINT_TO_POINTER (id)));
}

static GArray *
list_lines (const MtEncounterPage *self)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (MtEncounterLine));

  MT_EACH (const MtCharacter, character,
           mt_window_state_get_campaign (self->window_state)->characters)
    if (get_count (self, character->id) > 0)
      g_array_append_vals (
          lines, &(MtEncounterLine){ NULL, character->id, get_count (self, character->id) }, 1);
  return lines;
}

static void
show_summary (MtEncounterPage *self)
{
  g_autoptr (GArray) lines = list_lines (self);
  g_autofree char *summary =
      mt_encounter_describe (mt_window_state_get_campaign (self->window_state), lines);

  mt_label_set_text (self->summary_label,
                     lines->len > 0 ? summary : _ ("Say how many copies of each."));
}

static void
take_count (MtEncounterPage *self, GtkEditable *spin)
{
  int count = 0;

  mt_widget_set_class (spin, "error", !mt_spin_read (GTK_SPIN_BUTTON (spin), &count, NULL));
  g_hash_table_insert (self->counts, g_object_get_data (G_OBJECT (spin), PATTERN_KEY),
                       GINT_TO_POINTER (count));
  show_summary (self);
}

static GtkWidget *
pattern_line_new (MtEncounterPage *self, const MtCharacter *pattern)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *spin =
      mt_spin_new (pattern->name, 0, MT_MAX_COMBATANTS, get_count (self, pattern->id));

  mt_spin_keep_text (GTK_SPIN_BUTTON (spin));
  mt_spin_ignore_wheel (spin);
  g_object_set_data (G_OBJECT (spin), PATTERN_KEY, GINT_TO_POINTER (pattern->id));
  g_signal_connect_swapped (spin, "changed", G_CALLBACK (take_count), self);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (spin)), "activate",
                            G_CALLBACK (gtk_widget_activate_default), self);
  gtk_box_append (GTK_BOX (line), spin);
  gtk_box_append (GTK_BOX (line), mt_label_new (pattern->name, NULL));
  return line;
}

static void
show_patterns (MtEncounterPage *self)
{
  g_autoptr (GPtrArray) visible =
      mt_visibility_list_characters (mt_window_state_get_visibility (self->window_state),
                                     mt_window_state_get_campaign (self->window_state));
  g_autofree char *wanted = mt_text_fold (gtk_editable_get_text (self->search_entry));
  int listed = 0;

  mt_widget_remove_children (self->pattern_box);
  mt_characters_sort (visible);
  MT_EACH (const MtCharacter, character, visible)
    {
      g_autofree char *tags = mt_text_fold (mt_texts_get (character->details, MT_DETAIL_TAGS));

      if (character->npc && !character->throwaway && !character->archived && listed < MAX_LISTED
          && (strstr (character->folded_name, wanted) != NULL || strstr (tags, wanted) != NULL))
        {
          gtk_box_append (self->pattern_box, pattern_line_new (self, character));
          listed++;
        }
    }
  if (listed == 0)
    gtk_box_append (self->pattern_box, mt_label_new (_ ("No NPC to copy."), "dim-label"));
  show_summary (self);
}

static void
focus_first_pattern (MtEncounterPage *self)
{
  gtk_widget_child_focus (GTK_WIDGET (self->pattern_box), GTK_DIR_TAB_FORWARD);
}

static gboolean
commit (MtEncounterPage *self, MtChange *change)
{
  g_autoptr (GError) error = NULL;

  mt_window_state_commit (self->window_state, change, &error);
  mt_widget_show_error (self->error_label, NULL, error);
  return error == NULL;
}

static void
join_players (MtChange *change)
{
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (int));

  MT_EACH (const MtCharacter, character, change->campaign->characters)
    if (!character->npc && !character->archived)
      g_array_append_val (ids, character->id);
  mt_command_join_fight (change, (const int *) (void *) ids->data, ids->len);
}

/* Starts the prepared encounter @name, or with NULL the one that is being put together. */
static void
start (MtEncounterPage *self, const char *name)
{
  g_autoptr (GArray) lines = list_lines (self);
  GtkWindow *dialog = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  MtChange *change = mt_window_state_begin (self->window_state);

  if (!mt_campaign_is_fighting (change->campaign)
      && gtk_check_button_get_active (self->players_check))
    join_players (change);
  if (name != NULL)
    mt_command_start_encounter (change, name);
  else
    mt_command_add_copies (change, lines);
  if (commit (self, change))
    gtk_window_destroy (dialog);
}

static void
start_chosen (MtEncounterPage *self)
{
  start (self, NULL);
}

static const char *
read_name (GVariant *name)
{
  return g_intern_string (g_variant_get_string (name, NULL));
}

static void
start_prepared (GtkWidget *widget, const char *action, GVariant *name)
{
  start (MT_ENCOUNTER_PAGE (widget), read_name (name));
}

static void
edit_prepared (GtkWidget *widget, const char *action, GVariant *name)
{
  MtEncounterPage *self = MT_ENCOUNTER_PAGE (widget);
  g_autoptr (GArray) lines =
      mt_encounter_list_lines (mt_window_state_get_campaign (self->window_state), read_name (name));

  g_hash_table_remove_all (self->counts);
  MT_EACH_IN_ARRAY (const MtEncounterLine, line, lines)
    g_hash_table_insert (self->counts, GINT_TO_POINTER (line->pattern),
                         GINT_TO_POINTER (get_count (self, line->pattern) + line->count));
  gtk_editable_set_text (self->name_entry, read_name (name));
  show_patterns (self);
}

static void
remove_prepared (GtkWidget *widget, const char *action, GVariant *name)
{
  MtEncounterPage *self = MT_ENCOUNTER_PAGE (widget);
  MtChange *change = mt_window_state_begin (self->window_state);

  mt_command_remove_encounter (change, read_name (name));
  commit (self, change);
}

static void
prepare (MtEncounterPage *self)
{
  g_autoptr (GArray) lines = list_lines (self);
  MtChange *change = mt_window_state_begin (self->window_state);

  mt_command_prepare_encounter (change, gtk_editable_get_text (self->name_entry), lines);
  if (!commit (self, change))
    return;
  g_hash_table_remove_all (self->counts);
  gtk_editable_set_text (self->name_entry, "");
  show_patterns (self);
}

/* Takes ownership of @spoken. */
static void
append_action (GtkWidget *line, const char *icon, char *spoken, const char *action,
               const char *name)
{
  GtkWidget *button = mt_icon_button_new (icon, spoken);

  g_free (spoken);
  g_object_set (button, "action-target", g_variant_new_string (name), "action-name", action, NULL);
  gtk_box_append (GTK_BOX (line), button);
}

static void
show_prepared (MtEncounterPage *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  g_autoptr (GPtrArray) names = mt_encounters_list (campaign);

  mt_widget_remove_children (self->prepared_box);
  MT_EACH (const char, name, names)
    {
      g_autoptr (GArray) lines = mt_encounter_list_lines (campaign, name);
      g_autofree char *summary = mt_encounter_describe (campaign, lines);
      GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
      GtkWidget *summary_label = mt_label_new (summary, "dim-label");

      gtk_widget_set_hexpand (summary_label, TRUE);
      append_action (line, "media-playback-start-symbolic", g_strdup_printf (_ ("Start %s"), name),
                     "encounter.start", name);
      gtk_box_append (GTK_BOX (line), mt_label_new (name, "heading"));
      gtk_box_append (GTK_BOX (line), summary_label);
      append_action (line, "document-edit-symbolic", g_strdup_printf (_ ("Edit %s"), name),
                     "encounter.edit", name);
      append_action (line, "user-trash-symbolic", g_strdup_printf (_ ("Remove %s"), name),
                     "encounter.remove", name);
      gtk_box_append (self->prepared_box, line);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->prepared_box), names->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->players_check), !mt_campaign_is_fighting (campaign));
}

static void
mt_encounter_page_finalize (GObject *object)
{
  g_hash_table_unref (MT_ENCOUNTER_PAGE (object)->counts);
  G_OBJECT_CLASS (mt_encounter_page_parent_class)->finalize (object);
}

static void
mt_encounter_page_class_init (MtEncounterPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mt_encounter_page_finalize;
  gtk_widget_class_install_action (widget_class, "encounter.start", "s", start_prepared);
  gtk_widget_class_install_action (widget_class, "encounter.edit", "s", edit_prepared);
  gtk_widget_class_install_action (widget_class, "encounter.remove", "s", remove_prepared);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/fight/mt-encounter-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MtEncounterPage, prepared_box);
  gtk_widget_class_bind_template_child (widget_class, MtEncounterPage, search_entry);
  gtk_widget_class_bind_template_child (widget_class, MtEncounterPage, pattern_box);
  gtk_widget_class_bind_template_child (widget_class, MtEncounterPage, summary_label);
  gtk_widget_class_bind_template_child (widget_class, MtEncounterPage, name_entry);
  gtk_widget_class_bind_template_child (widget_class, MtEncounterPage, players_check);
  gtk_widget_class_bind_template_child (widget_class, MtEncounterPage, error_label);
  gtk_widget_class_bind_template_callback (widget_class, show_patterns);
  gtk_widget_class_bind_template_callback (widget_class, focus_first_pattern);
  gtk_widget_class_bind_template_callback (widget_class, prepare);
}

static void
mt_encounter_page_init (MtEncounterPage *self)
{
  self->counts = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mt_encounter_dialog_present (gpointer parent, MtWindowState *window_state)
{
  MtEncounterPage *self = g_object_new (MT_TYPE_ENCOUNTER_PAGE, NULL);
  GtkWindow *dialog = mt_dialog_new (parent, MT_SCOPE_GAME, _ ("Encounters"), GTK_WIDGET (self));
  const gboolean is_fighting =
      mt_campaign_is_fighting (mt_window_state_get_campaign (window_state));

  self->window_state = window_state;
  mt_window_state_watch (window_state, self, G_CALLBACK (show_prepared));
  show_patterns (self);
  g_signal_connect_swapped (
      mt_dialog_add_confirm (dialog, is_fighting ? _ ("Add to the Fight") : _ ("Start Fight")),
      "clicked", G_CALLBACK (start_chosen), self);
  g_object_set (dialog, "default-height", HEIGHT, "focus-widget", self->search_entry, NULL);
  gtk_window_present (dialog);
}
