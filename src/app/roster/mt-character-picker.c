#include "app/roster/mt-character-picker.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-focus.h"
#include "app/widgets/mt-widgets.h"
#include "app/widgets/mt-wrap-box.h"
#include "base/mt-each.h"
#include "base/mt-text.h"

/* In a longer roster the rest are found by searching. */
#define MAX_LISTED 60
#define SEARCH_FROM 7
#define COLUMNS 3
#define COLUMN_WIDTH 150

struct _MtCharacterPicker
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  int except;
  gboolean offers_newcomers;
  GPtrArray *by_id;      /* of MtCharacter, as they were when a check last changed */
  GPtrArray *characters; /* the same, borrowed and in order */
  GHashTable *ticked;    /* ids */
  GtkWidget *search_entry;
  GtkWidget *checks;
};

G_DEFINE_FINAL_TYPE (MtCharacterPicker, mt_character_picker, GTK_TYPE_BOX)

static guint changed_signal;

static void
take_tick (MtCharacterPicker *self, GtkCheckButton *check)
{
  gpointer id = g_object_get_data (G_OBJECT (check), "mt-character");

  if (gtk_check_button_get_active (check))
    g_hash_table_add (self->ticked, id);
  else
    g_hash_table_remove (self->ticked, id);
  g_signal_emit (self, changed_signal, 0);
}

static void
show_checks (MtCharacterPicker *self)
{
  g_autofree char *wanted =
      mt_text_fold (gtk_editable_get_text (GTK_EDITABLE (self->search_entry)));
  int listed = 0;

  mt_widget_remove_children (self->checks);
  MT_EACH (const MtCharacter, character, self->characters)
    {
      const gboolean is_ticked =
          g_hash_table_contains (self->ticked, GINT_TO_POINTER (character->id));
      GtkWidget *check = NULL;

      if (strstr (character->folded_name, wanted) == NULL || (++listed > MAX_LISTED && !is_ticked))
        continue;
      check =
          g_object_new (GTK_TYPE_CHECK_BUTTON, "active", is_ticked, "child",
                        mt_label_new (character->name, character->npc ? NULL : "heading"), NULL);
      mt_widget_name (check, character->name);
      g_object_set_data (G_OBJECT (check), "mt-character", GINT_TO_POINTER (character->id));
      g_signal_connect_swapped (check, "toggled", G_CALLBACK (take_tick), self);
      gtk_widget_set_parent (check, self->checks);
    }
  g_signal_emit (self, changed_signal, 0);
}

static void
show_tick (MtCharacterPicker *self, int id, gboolean is_ticked)
{
  for (GtkWidget *check = gtk_widget_get_first_child (self->checks); check != NULL;
       check = gtk_widget_get_next_sibling (check))
    if (g_object_get_data (G_OBJECT (check), "mt-character") == GINT_TO_POINTER (id))
      gtk_check_button_set_active (GTK_CHECK_BUTTON (check), is_ticked);
}

void
mt_character_picker_tick (MtCharacterPicker *self, int id)
{
  g_hash_table_add (self->ticked, GINT_TO_POINTER (id));
  show_tick (self, id, TRUE);
}

void
mt_character_picker_untick (MtCharacterPicker *self, int id)
{
  g_hash_table_remove (self->ticked, GINT_TO_POINTER (id));
  show_tick (self, id, FALSE);
}

void
mt_character_picker_tick_players (MtCharacterPicker *self)
{
  MT_EACH (const MtCharacter, character, self->characters)
    if (!character->npc && g_hash_table_size (self->ticked) < MAX_LISTED)
      mt_character_picker_tick (self, character->id);
}

static void
tick_players_now (MtCharacterPicker *self)
{
  mt_character_picker_tick_players (self);
  show_checks (self);
}

static void
tick_nobody (MtCharacterPicker *self)
{
  g_hash_table_remove_all (self->ticked);
  show_checks (self);
}

static GPtrArray *
list_found (const MtCharacterPicker *self, const char *wanted, gboolean only_combatants)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  GPtrArray *found = g_ptr_array_new ();

  MT_EACH (MtCharacter, character, self->characters)
    if (strstr (character->folded_name, wanted) != NULL
        && (!only_combatants || mt_campaign_find_combatant (campaign, character->id, NULL)))
      g_ptr_array_add (found, character);
  return found;
}

/* Ticks the character whose name equals the search text, or else all matches. */
static void
tick_found (MtCharacterPicker *self)
{
  g_autofree char *wanted =
      mt_text_fold (gtk_editable_get_text (GTK_EDITABLE (self->search_entry)));
  g_autoptr (GPtrArray) combatants = list_found (self, wanted, TRUE);
  g_autoptr (GPtrArray) all = list_found (self, wanted, FALSE);
  const GPtrArray *found = combatants->len > 0 && !self->offers_newcomers ? combatants : all;
  gboolean is_a_name = FALSE;

  if (*wanted == '\0')
    {
      gtk_widget_activate_default (GTK_WIDGET (self));
      return;
    }
  MT_EACH (const MtCharacter, character, found)
    is_a_name |= g_str_equal (character->folded_name, wanted);
  MT_EACH (const MtCharacter, character, found)
    if (is_a_name ? g_str_equal (character->folded_name, wanted)
                  : g_hash_table_size (self->ticked) < MAX_LISTED)
      mt_character_picker_tick (self, character->id);
  gtk_editable_set_text (GTK_EDITABLE (self->search_entry), "");
}

/* The search entry swallows Escape, so close the dialog or popover around it from here. */
static void
stop_search (GtkWidget *entry)
{
  GtkNative *around = gtk_widget_get_native (entry);

  if (*gtk_editable_get_text (GTK_EDITABLE (entry)) != '\0')
    gtk_editable_set_text (GTK_EDITABLE (entry), "");
  else if (GTK_IS_POPOVER (around))
    gtk_popover_popdown (GTK_POPOVER (around));
  else
    gtk_window_close (GTK_WINDOW (around));
}

static gboolean
start_search (GtkWidget *entry, GVariant *arguments, gpointer data)
{
  return gtk_widget_grab_focus (entry);
}

GArray *
mt_character_picker_list (MtCharacterPicker *self)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (int));

  MT_EACH (const MtCharacter, character, self->characters)
    if (g_hash_table_contains (self->ticked, GINT_TO_POINTER (character->id)))
      g_array_append_val (ids, character->id);
  return ids;
}

static void
mt_character_picker_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mt_character_picker_parent_class)->root (widget);
  show_checks (MT_CHARACTER_PICKER (widget));
}

static void
mt_character_picker_finalize (GObject *object)
{
  MtCharacterPicker *self = MT_CHARACTER_PICKER (object);

  g_ptr_array_unref (self->characters);
  g_ptr_array_unref (self->by_id);
  g_hash_table_unref (self->ticked);
  G_OBJECT_CLASS (mt_character_picker_parent_class)->finalize (object);
}

static void
mt_character_picker_class_init (MtCharacterPickerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mt_character_picker_finalize;
  GTK_WIDGET_CLASS (klass)->root = mt_character_picker_root;
  changed_signal = g_signal_new ("changed", MT_TYPE_CHARACTER_PICKER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
mt_character_picker_init (MtCharacterPicker *self)
{
  GtkWidget *tools = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  self->ticked = g_hash_table_new (NULL, NULL);
  self->checks = mt_wrap_box_new_columns (COLUMNS, COLUMN_WIDTH);
  self->search_entry =
      g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _ ("Search (Ctrl+F)"), "hexpand",
                    TRUE, "width-chars", 6, "max-width-chars", 6, NULL);
  mt_widget_name (self->search_entry, _ ("Search"));
  mt_widget_set_tooltip (self->search_entry, _ ("Enter ticks those who are found"));
  g_signal_connect_swapped (self->search_entry, "changed", G_CALLBACK (show_checks), self);
  g_signal_connect_swapped (self->search_entry, "activate", G_CALLBACK (tick_found), self);
  g_signal_connect (self->search_entry, "stop-search", G_CALLBACK (stop_search), NULL);
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_f, GDK_CONTROL_MASK),
                        gtk_callback_action_new (start_search, NULL, NULL)));
  gtk_widget_add_controller (self->search_entry, keys);

  gtk_box_append (GTK_BOX (tools),
                  mt_compact_button_new (_ ("All Players"), G_CALLBACK (tick_players_now), self));
  gtk_box_append (GTK_BOX (tools),
                  mt_compact_button_new (_ ("Nobody"), G_CALLBACK (tick_nobody), self));
  gtk_box_append (GTK_BOX (tools), self->search_entry);
  gtk_box_append (GTK_BOX (self), tools);
}

static int
compare_sides (gconstpointer a, gconstpointer b)
{
  return (*(const MtCharacter *const *) a)->npc - (*(const MtCharacter *const *) b)->npc;
}

static GPtrArray *
list_characters (const MtCharacterPicker *self)
{
  GPtrArray *characters = g_ptr_array_new_with_free_func ((GDestroyNotify) mt_character_unref);
  g_autoptr (GPtrArray) visible =
      mt_visibility_list_characters (mt_window_state_get_visibility (self->window_state),
                                     mt_window_state_get_campaign (self->window_state));

  MT_EACH (const MtCharacter, character, visible)
    if (!character->archived && character->id != self->except)
      g_ptr_array_add (characters, mt_character_ref (character));
  return characters;
}

static gboolean
have_same_checks (const GPtrArray *characters, const GPtrArray *others)
{
  if (characters->len != others->len)
    return FALSE;
  for (guint i = 0; i < characters->len; i++)
    {
      const MtCharacter *character = characters->pdata[i];
      const MtCharacter *other = others->pdata[i];

      if (character->id != other->id || character->npc != other->npc
          || !g_str_equal (character->name, other->name))
        return FALSE;
    }
  return TRUE;
}

/* Takes @by_id. */
static void
set_characters (MtCharacterPicker *self, GPtrArray *by_id)
{
  g_clear_pointer (&self->by_id, g_ptr_array_unref);
  self->by_id = by_id;
  g_ptr_array_set_size (self->characters, 0);
  g_ptr_array_extend (self->characters, by_id, NULL, NULL);
  mt_characters_sort (self->characters);
  g_ptr_array_sort (self->characters, compare_sides);
}

static void
follow_roster (MtCharacterPicker *self)
{
  g_autoptr (GPtrArray) listed = NULL;

  if (mt_window_state_get_campaign (self->window_state) == NULL)
    return;
  listed = list_characters (self);
  if (have_same_checks (listed, self->by_id))
    return;
  set_characters (self, g_steal_pointer (&listed));

  /* GTK would move the focus from a removed check to a button. */
  if (gtk_widget_get_focus_child (self->checks) != NULL)
    mt_focus_park (GTK_WIDGET (self));
  show_checks (self);
  if (self->characters->len >= SEARCH_FROM)
    gtk_widget_set_visible (self->search_entry, TRUE);
}

void
mt_character_picker_offer_newcomers (MtCharacterPicker *self)
{
  self->offers_newcomers = TRUE;
}

void
mt_character_picker_start_search (MtCharacterPicker *self)
{
  gtk_widget_set_visible (self->search_entry, TRUE);
  gtk_widget_grab_focus (self->search_entry);
}

MtCharacterPicker *
mt_character_picker_new (MtWindowState *window_state, int except, int max_height)
{
  MtCharacterPicker *self = g_object_new (MT_TYPE_CHARACTER_PICKER, "orientation",
                                          GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  GtkWidget *scroller = mt_dialog_scroll (self->checks);

  self->window_state = window_state;
  self->except = except;
  self->characters = g_ptr_array_new ();
  set_characters (self, list_characters (self));
  mt_widget_connect (self, window_state, "changed", G_CALLBACK (follow_roster));

  /* The columns' height depends on a width that the scroller does not know when it is measured. */
  g_object_set (scroller, "max-content-height", max_height, "min-content-height",
                CLAMP ((int) self->characters->len * 18, 36, max_height), NULL);
  gtk_widget_set_visible (self->search_entry, self->characters->len >= SEARCH_FROM);
  gtk_box_append (GTK_BOX (self), scroller);
  return self;
}
