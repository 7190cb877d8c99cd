#include "app/entries/mt-entry-dialog.h"

#include <glib/gi18n.h>

#include "app/entries/mt-effect-row.h"
#include "app/items/mt-roll-fields.h"
#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-focus.h"
#include "app/widgets/mt-form.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "base/mt-error.h"
#include "base/mt-text.h"
#include "campaign/values/mt-library.h"
#include "commands/entries/mt-entry-commands.h"
#include "commands/entries/mt-library-commands.h"

#define TEXT_HEIGHT 52

typedef struct
{
  MtWindowState *window_state;
  gboolean on_sheet;
  int entry;            /* the id of the one on the sheet, or 0 */
  const char *id;       /* in the library, or NULL */
  int max_rating;       /* as it was */
  MtEntryLength length; /* the same */

  GtkEditable *name;
  GtkDropDown *kind;
  GtkEditable *rating; /* in the library, the highest */
  GtkTextBuffer *text;
  GtkBox *effects;
  GtkEditable *pool;
  GtkWidget *options; /* each from here on may be NULL */
  GtkEditable *damage;
  GtkDropDown *wound;
  MtGivingTerms *terms;
  GtkCheckButton *keeps;
} Fields;

static const MtGame *
get_game (const Fields *fields)
{
  return mt_window_state_get_campaign (fields->window_state)->game;
}

static MtEntryKind
get_kind (const Fields *fields)
{
  return MT_ENTRY_CONDITION + gtk_drop_down_get_selected (fields->kind);
}

/* Any entry can carry a roll, but only gear is likely to. */
static gboolean
has_roll_fields (const Fields *fields)
{
  return get_kind (fields) == MT_ENTRY_GEAR || *gtk_editable_get_text (fields->pool) != '\0';
}

static void
show_roll_fields (const Fields *fields)
{
  const gboolean has_pool = *gtk_editable_get_text (fields->pool) != '\0';

  mt_form_show_field (fields->pool, has_roll_fields (fields));
  mt_form_show_field (fields->options, has_pool);
  mt_form_show_field (fields->damage, has_pool);
  mt_form_show_field (fields->wound, has_pool);
}

static gboolean
read_effects (const Fields *fields, const char **effects, GError **error)
{
  GtkWidget *first_bad = NULL;

  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (fields->effects));
       MT_IS_EFFECT_ROW (row); row = gtk_widget_get_next_sibling (row))
    {
      MtEntryEffect effect;

      if (mt_effect_row_read (MT_EFFECT_ROW (row), &effect))
        *effects = mt_entry_effects_append (*effects, &effect);
      else if (first_bad == NULL)
        first_bad = row;
    }
  if (first_bad == NULL)
    return TRUE;
  mt_widget_scroll_into_view (first_bad);
  return mt_fail (error, MT_ERROR_INPUT, _ ("Correct or remove the marked effect."));
}

static gboolean
read_definition (const Fields *fields, MtEntryDefinition *definition, int *rating, GError **error)
{
  g_autofree char *text = NULL;

  g_object_get (fields->text, "text", &text, NULL);
  *definition = (MtEntryDefinition){
    .id = fields->id,
    .label = gtk_editable_get_text (fields->name),
    .kind = get_kind (fields),
    .text = g_intern_string (text),
    .pool = gtk_editable_get_text (fields->pool),
  };
  if (*definition->pool != '\0')
    {
      definition->options = mt_options_field_read (fields->options);
      definition->damage = fields->damage != NULL ? gtk_editable_get_text (fields->damage) : NULL;
      definition->wound =
          mt_choice_read (fields->wound, mt_game_get_damage_kinds (get_game (fields)));
    }

  *rating = 0;
  if (!mt_entry_read_number (fields->rating, 0, MT_MAX_RATING, rating, NULL, error))
    {
      g_prefix_error (error, "%s: ", mt_widget_get_name (fields->rating));
      return FALSE;
    }
  definition->max_rating = *rating;
  if (fields->on_sheet && *rating > 0)
    definition->max_rating = fields->max_rating > 0 ? fields->max_rating : MT_MAX_RATING;
  return read_effects (fields, &definition->effects, error);
}

static void
give_new (MtChange *change, const Fields *fields, MtEntryDefinition *definition, int rating,
          MtEntryLength length)
{
  g_autoptr (GArray) recipients = mt_giving_terms_list_recipients (fields->terms);
  const gboolean keeps = gtk_check_button_get_active (fields->keeps);

  if (!mt_entry_definition_clean (change, mt_window_state_get_character (fields->window_state),
                                  definition))
    return;
  if (keeps && mt_library_find (change->campaign, definition->label) != NULL)
    mt_change_fail (change, MT_ERROR_INPUT, _ ("The library already has “%s”."), definition->label);
  else if (keeps && mt_command_define_entry (change, definition))
    definition->id = mt_library_find (change->campaign, definition->label)->id;
  MT_EACH_IN_ARRAY (const int, id, recipients)
    mt_command_give_entry (change, *id, definition, rating, length);
}

static void
change_copy (MtChange *change, const Fields *fields, const MtEntryDefinition *definition,
             int rating, MtEntryLength length)
{
  const int id = mt_window_state_get_selected (fields->window_state);
  const gboolean is_same_length =
      length.unit == fields->length.unit && length.count == fields->length.count;

  if (mt_command_edit_entry (change, id, fields->entry, definition, is_same_length ? NULL : &length)
      && rating > 0)
    mt_command_rate_entry (change, id, fields->entry, rating);
}

/* The command would replace a namesake without a word. */
static void
define (MtChange *change, const MtEntryDefinition *definition)
{
  const MtEntryDefinition *namesake = mt_library_find (change->campaign, definition->label);

  if (namesake != NULL && namesake->id != definition->id)
    mt_change_fail (change, MT_ERROR_INPUT, _ ("The library already has “%s”."), namesake->label);
  else
    mt_command_define_entry (change, definition);
}

static gboolean
store (gpointer data, GError **error)
{
  const Fields *fields = data;
  MtEntryDefinition definition;
  MtEntryLength length = { NULL, 1 };
  MtChange *change = NULL;
  int rating = 0;

  if (!read_definition (fields, &definition, &rating, error)
      || (fields->terms != NULL && !mt_giving_terms_read_length (fields->terms, &length, error)))
    return FALSE;

  change = mt_window_state_begin (fields->window_state);
  if (!fields->on_sheet)
    define (change, &definition);
  else if (fields->entry == 0)
    give_new (change, fields, &definition, rating, length);
  else
    change_copy (change, fields, &definition, rating, length);
  return mt_window_state_commit (fields->window_state, change, error);
}

/* The rows stand before the button that adds one. */
static GtkWidget *
insert_effect (const Fields *fields, const MtEntryEffect *effect)
{
  GtkWidget *row = mt_effect_row_new (fields->window_state, fields->on_sheet, effect);

  gtk_box_insert_child_after (
      fields->effects, row,
      gtk_widget_get_prev_sibling (gtk_widget_get_last_child (GTK_WIDGET (fields->effects))));
  return row;
}

static void
add_effect (const Fields *fields)
{
  GtkWidget *row = insert_effect (fields, NULL);

  mt_dialog_refit (row);
  mt_focus_within (row);
  mt_widget_scroll_into_view (row);
}

static void
add_effects (MtForm *form, Fields *fields, const char *effects)
{
  GtkWidget *button = mt_add_button_new (_ ("Add Effect"), NULL);

  fields->effects = GTK_BOX (mt_form_add_wide (form, gtk_box_new (GTK_ORIENTATION_VERTICAL, 6)));
  gtk_box_append (fields->effects, button);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (add_effect), fields);
  MT_EACH_IN_ARRAY (const MtEntryEffect, effect,
                    mt_entry_effects_get (g_intern_string (effects != NULL ? effects : "")))
    insert_effect (fields, effect);
}

static void
add_text (MtForm *form, Fields *fields, const char *text)
{
  GtkWidget *view =
      g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                    "top-margin", 6, "bottom-margin", 6, "left-margin", 8, "right-margin", 8, NULL);

  fields->text = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  gtk_text_buffer_set_text (fields->text, text != NULL ? text : "", -1);
  mt_form_add (form, _ ("Description"),
               g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "has-frame", TRUE,
                             "min-content-height", TEXT_HEIGHT, NULL));
  mt_widget_name (view, _ ("Description"));
}

/* The form frees @fields. */
static MtForm *
form_new (gpointer parent, Fields *fields, const char *confirm, const MtEntryDefinition *definition,
          int rating)
{
  const char *const kinds[] = { mt_entry_kind_get_label (MT_ENTRY_CONDITION),
                                mt_entry_kind_get_label (MT_ENTRY_MERIT),
                                mt_entry_kind_get_label (MT_ENTRY_GEAR), NULL };
  MtForm *form = mt_form_new (parent, _ ("Condition, Merit or Gear"), confirm, store, fields);

  fields->id = definition->id;
  fields->max_rating = definition->max_rating;
  fields->name = mt_form_add_entry (form, _ ("Name"), definition->label, NULL);
  fields->kind =
      GTK_DROP_DOWN (mt_form_add (form, _ ("Kind"), gtk_drop_down_new_from_strings (kinds)));
  gtk_drop_down_set_selected (fields->kind, definition->kind - MT_ENTRY_CONDITION);
  fields->rating = mt_form_add_number (form, fields->on_sheet ? _ ("Rating") : _ ("Highest rating"),
                                       rating > 0, rating, _ ("Optional"));
  add_text (form, fields, definition->text);
  add_effects (form, fields, definition->effects);

  fields->pool = mt_form_add_pool (form, fields->window_state, definition->pool);
  fields->options = mt_form_add_options (form, get_game (fields),
                                         mt_text_is_empty (definition->pool)
                                             ? mt_game_get_attack_option (get_game (fields))
                                             : definition->options);
  fields->damage = mt_form_add_damage (form, fields->window_state, definition->damage);
  fields->wound = mt_form_add_wound (form, get_game (fields), definition->wound);
  gtk_entry_set_placeholder_text (GTK_ENTRY (fields->pool),
                                  _ ("For a weapon: the pool that it rolls"));
  g_signal_connect_swapped (fields->kind, "notify::selected", G_CALLBACK (show_roll_fields),
                            fields);
  g_signal_connect_swapped (fields->pool, "changed", G_CALLBACK (show_roll_fields), fields);
  show_roll_fields (fields);

  if (fields->on_sheet)
    {
      fields->terms = mt_giving_terms_new (fields->window_state, fields->length);
      mt_form_add (form, _ ("Lasts"), GTK_WIDGET (fields->terms));
    }
  return form;
}

void
mt_entry_dialog_present_for_giving (gpointer parent, MtWindowState *window_state, const char *name,
                                    int rating, MtGivingTerms *terms)
{
  Fields *fields = g_memdup2 (&(Fields){ window_state, TRUE }, sizeof (Fields));
  const MtEntryDefinition definition = {
    .label = name,
    .kind = mt_window_state_is_editing (window_state) ? MT_ENTRY_MERIT : MT_ENTRY_CONDITION,
  };
  MtForm *form = form_new (parent, fields, _ ("Give"), &definition, rating);

  mt_giving_terms_copy (fields->terms, terms);
  fields->keeps = mt_form_add_check (form, _ ("Keep in the library"), TRUE);
  mt_form_present (form);
}

void
mt_entry_dialog_present_for_sheet (gpointer parent, MtWindowState *window_state,
                                   const MtEntry *entry)
{
  Fields *fields = g_memdup2 (
      &(Fields){ window_state, TRUE, entry->id, .length = { entry->unit, MAX (entry->left, 1) } },
      sizeof (Fields));
  const MtEntryDefinition definition =
      mt_entry_get_definition (mt_window_state_get_campaign (window_state),
                               mt_window_state_get_character (window_state), entry);
  MtForm *form = form_new (parent, fields, _ ("Change"), &definition, entry->rating);

  mt_giving_terms_hide_others (fields->terms);
  mt_form_present (form);
}

void
mt_entry_dialog_present_for_library (gpointer parent, MtWindowState *window_state,
                                     const MtEntryDefinition *definition)
{
  MtForm *form = form_new (parent, g_memdup2 (&(Fields){ window_state }, sizeof (Fields)),
                           definition->id == NULL ? _ ("Add") : _ ("Change"), definition,
                           definition->max_rating);

  mt_form_set_scope (form, MT_SCOPE_GAME);
  mt_form_present (form);
}
