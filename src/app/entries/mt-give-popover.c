#include "app/entries/mt-give-popover.h"

#include <glib/gi18n.h>

#include "app/entries/mt-entry-dialog.h"
#include "app/entries/mt-giving-terms.h"
#include "app/roster/mt-character-choice.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-entry-text.h"
#include "campaign/values/mt-library.h"
#include "commands/entries/mt-concentration.h"
#include "commands/entries/mt-entry-commands.h"

#define LABEL_KEY "mt-label"
#define MAX_MATCHES 60

struct _MtGivePopover
{
  GtkPopover parent_instance;

  MtWindowState *window_state;
  MtGivingTerms *terms;
  MtCharacterChoice *holder; /* NULL in a game without concentration */

  GtkBox *form_box;
  GtkLabel *title_label;
  GtkEditable *name_entry;
  GtkLabel *error_label;
  GtkListBox *match_list;
};

G_DEFINE_FINAL_TYPE (MtGivePopover, mt_give_popover, GTK_TYPE_POPOVER)

/* The typed name without its rating. A name such as "AK 47" keeps its number if the library has it.
 */
static char *
read_name (MtGivePopover *self, int *rating)
{
  g_autofree char *typed = g_strstrip (g_strdup (gtk_editable_get_text (self->name_entry)));
  g_autoptr (GPtrArray) matches =
      mt_library_search (mt_window_state_get_campaign (self->window_state), typed);

  *rating = 0;
  return matches->len > 0 ? g_steal_pointer (&typed) : mt_text_split_rating (typed, rating);
}

/* @label is that of an entry in the library, or NULL for the row that makes a new one. */
static void
append_row (MtGivePopover *self, const char *label, const char *title, const char *details)
{
  GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", lines, NULL);
  GtkWidget *labels[] = { mt_label_new (title, NULL), mt_label_new (details, "trait-caption") };

  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    {
      gtk_label_set_max_width_chars (GTK_LABEL (labels[i]), 1);
      gtk_box_append (GTK_BOX (lines), labels[i]);
    }
  g_object_set_data (G_OBJECT (row), LABEL_KEY, (gpointer) g_intern_string (label));
  mt_widget_name (row, title);
  mt_widget_describe (row, details);
  gtk_list_box_append (self->match_list, row);
}

static void
select_row (MtGivePopover *self, int place)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->match_list, MAX (place, 0));

  if (row == NULL)
    return;
  gtk_list_box_select_row (self->match_list, row);
  mt_widget_scroll_into_view (GTK_WIDGET (row));
  mt_widget_describe (self->name_entry, mt_widget_get_name (row));
}

/* Conditions come first in play, and last in Edit. */
static int
compare_kinds (gconstpointer a, gconstpointer b, gpointer window_state)
{
  const int kinds = MT_ENTRY_GEAR + 1;
  const int first = mt_window_state_is_editing (window_state) ? MT_ENTRY_MERIT : MT_ENTRY_CONDITION;

  return ((int) (*(const MtEntryDefinition *const *) a)->kind + kinds - first) % kinds
         - ((int) (*(const MtEntryDefinition *const *) b)->kind + kinds - first) % kinds;
}

static void
list_matches (MtGivePopover *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  int rating = 0;
  g_autofree char *name = read_name (self, &rating);
  g_autoptr (GPtrArray) matches =
      *name != '\0' ? mt_library_search (campaign, name) : mt_library_list (campaign);
  g_autofree char *new_title =
      *name != '\0' ? g_strdup_printf (_ ("New: “%s”…"), name) : g_strdup (_ ("New…"));
  GtkListBoxRow *row = NULL;

  mt_widget_show_error (self->error_label, self->name_entry, NULL);
  while ((row = gtk_list_box_get_row_at_index (self->match_list, 0)) != NULL)
    gtk_list_box_remove (self->match_list, GTK_WIDGET (row));

  if (*name == '\0')
    g_ptr_array_sort_with_data (matches, compare_kinds, self->window_state);
  g_ptr_array_set_size (matches, (int) MIN (matches->len, MAX_MATCHES));
  MT_EACH (const MtEntryDefinition, definition, matches)
    {
      g_autofree char *details = mt_entry_definition_summarize (campaign, definition);

      append_row (self, definition->label, definition->label, details);
    }
  if (mt_library_find (campaign, name) == NULL)
    append_row (self, NULL, new_title, _ ("A condition, merit or gear of your own"));

  /* With nothing typed, a stray Enter must give nothing. */
  if (*name != '\0')
    select_row (self, 0);
}

static gboolean
move_selection (MtGivePopover *self, guint keyval)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->match_list);

  if (keyval != GDK_KEY_Up && keyval != GDK_KEY_Down)
    return FALSE;
  select_row (self,
              row != NULL ? gtk_list_box_row_get_index (row) + (keyval == GDK_KEY_Up ? -1 : 1) : 0);
  return TRUE;
}

static gboolean
give_from_library (MtGivePopover *self, const char *label, int rating, GError **error)
{
  g_autoptr (GArray) recipients = mt_giving_terms_list_recipients (self->terms);
  const MtEntryDefinition *definition = NULL;
  const int holder = self->holder != NULL ? mt_character_choice_get (self->holder) : MT_NOBODY;
  GError *unknown = NULL;
  MtChange *change = NULL;
  MtEntryLength length;

  if (!mt_giving_terms_read_length (self->terms, &length, error))
    return FALSE;
  change = mt_window_state_begin (self->window_state);
  definition = mt_library_look_up (change->campaign, label, &unknown);
  if (definition == NULL)
    mt_change_take_error (change, &unknown);
  else
    MT_EACH_IN_ARRAY (const int, id, recipients)
      {
        const int given = mt_command_give_entry (change, *id, definition, rating, length);

        if (given != 0 && holder != MT_NOBODY)
          mt_command_hold_entry (change, *id, given, holder);
      }
  return mt_window_state_commit (self->window_state, change, error);
}

static void
give (MtGivePopover *self, GtkListBoxRow *row)
{
  const char *label = g_object_get_data (G_OBJECT (row), LABEL_KEY);
  int rating = 0;
  g_autofree char *name = read_name (self, &rating);
  g_autoptr (GError) error = NULL;

  if (label == NULL)
    {
      gtk_popover_popdown (GTK_POPOVER (self));
      mt_entry_dialog_present_for_giving (self, self->window_state, name, rating, self->terms);
    }
  else if (!give_from_library (self, label, rating, &error))
    mt_widget_show_error (self->error_label, self->name_entry, error);
  else if (mt_window_state_is_editing (self->window_state))
    gtk_editable_set_text (self->name_entry, "");
  else
    gtk_popover_popdown (GTK_POPOVER (self));
}

static void
give_selected (MtGivePopover *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->match_list);

  if (row != NULL)
    give (self, row);
}

static void
mt_give_popover_class_init (MtGivePopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/entries/mt-give-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, MtGivePopover, form_box);
  gtk_widget_class_bind_template_child (widget_class, MtGivePopover, title_label);
  gtk_widget_class_bind_template_child (widget_class, MtGivePopover, name_entry);
  gtk_widget_class_bind_template_child (widget_class, MtGivePopover, error_label);
  gtk_widget_class_bind_template_child (widget_class, MtGivePopover, match_list);
  gtk_widget_class_bind_template_callback (widget_class, list_matches);
  gtk_widget_class_bind_template_callback (widget_class, move_selection);
  gtk_widget_class_bind_template_callback (widget_class, give);
  gtk_widget_class_bind_template_callback (widget_class, give_selected);
}

static void
mt_give_popover_init (MtGivePopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mt_give_popover_new (MtWindowState *window_state)
{
  MtGivePopover *self = g_object_new (MT_TYPE_GIVE_POPOVER, NULL);
  g_autofree char *title = mt_text_fill (_ ("Give to {name}"), "name",
                                         mt_window_state_get_character (window_state)->name, NULL);

  self->window_state = window_state;
  self->terms = mt_giving_terms_new (window_state, (MtEntryLength){ NULL, 1 });
  if (mt_window_state_get_campaign (window_state)->game->combat.concentration.save != NULL)
    {
      self->holder = mt_character_choice_new (window_state, _ ("Concentration of"));
      gtk_box_append (self->form_box, GTK_WIDGET (self->holder));
    }
  gtk_box_append (self->form_box, GTK_WIDGET (self->terms));
  mt_label_set_text (self->title_label, title);
  list_matches (self);
  return GTK_WIDGET (self);
}
