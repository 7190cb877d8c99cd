#include "app/sheet/mt-identity-editor.h"

#include <glib/gi18n.h>

#include "app/sheet/mt-addition-menus.h"
#include "app/sheet/mt-portrait.h"
#include "app/widgets/mt-focus.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "app/widgets/mt-wrap-box.h"
#include "base/mt-each.h"
#include "commands/sheet/mt-roster-commands.h"
#include "commands/sheet/mt-sheet-commands.h"

#define FIELD_WIDTH 240

struct _MtIdentityEditor
{
  AdwBin parent_instance;

  MtWindowState *window_state;
  int edited;         /* the character whose fields are showing, or MT_NOBODY */
  const MtGame *game; /* that they were made for */
  guint details;      /* how many that game has */
  GtkWidget *last_field;
  GtkCheckButton *npc_check;
  GtkWidget *clear_portrait_button;
};

G_DEFINE_FINAL_TYPE (MtIdentityEditor, mt_identity_editor, ADW_TYPE_BIN)

static const char *
get_name (const MtCampaign *campaign, const MtTextPlace *place)
{
  const MtCharacter *character = mt_campaign_get_character (campaign, place->character);

  return character != NULL ? character->name : NULL;
}

static void
set_name (MtChange *change, const MtTextPlace *place, const char *text)
{
  mt_command_rename (change, place->character, text);
}

static const char *
get_detail (const MtCampaign *campaign, const MtTextPlace *place)
{
  const MtCharacter *character = mt_campaign_get_character (campaign, place->character);

  return character != NULL ? mt_texts_get (character->details, place->key) : NULL;
}

static void
set_detail (MtChange *change, const MtTextPlace *place, const char *text)
{
  mt_command_set_detail (change, place->character, place->key, text);
}

static const MtTextAccess name_access = { get_name, set_name, .is_name = TRUE };
const MtTextAccess mt_detail_access = { get_detail, set_detail };

static void
toggle_npc (MtIdentityEditor *self)
{
  const gboolean npc = gtk_check_button_get_active (self->npc_check);
  MtChange *change = NULL;

  if (npc == mt_window_state_get_character (self->window_state)->npc)
    return;

  change = mt_window_state_begin (self->window_state);
  mt_command_set_npc (change, self->edited, npc);
  if (!mt_window_state_commit (self->window_state, change, NULL))
    gtk_check_button_set_active (self->npc_check, !npc);
}

static void
choose_portrait (MtIdentityEditor *self, GtkWidget *button)
{
  /* The button is rebuilt for each character, which closes the file chooser. */
  mt_portrait_choose (button, self->window_state);
}

static void
clear_portrait (MtIdentityEditor *self)
{
  mt_portrait_set (self->window_state, self->edited, NULL);
}

static void
use_suggestion (GSimpleAction *action, GVariant *text, gpointer entry)
{
  gtk_editable_set_text (entry, g_variant_get_string (text, NULL));
}

static GtkWidget *
suggestions_new (const MtDetail *detail, GtkWidget *entry)
{
  static const GActionEntry entries[] = { { "suggest", use_suggestion, "s" } };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autofree char *name = g_strdup_printf (_ ("Suggestions for %s"), detail->label);
  GtkWidget *button = NULL;

  for (const char *const *text = detail->suggestions; *text != NULL; text++)
    mt_menu_append (menu, *text, "detail.suggest", g_variant_new_string (*text));
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), entry);
  button = g_object_new (GTK_TYPE_MENU_BUTTON, "menu-model", menu, NULL);
  gtk_widget_insert_action_group (button, "detail", G_ACTION_GROUP (actions));
  mt_widget_name (button, name);
  return button;
}

/* Returns the box that holds the entry. */
static GtkBox *
add_field (MtIdentityEditor *self, GtkWidget *fields, const MtDetail *detail,
           const MtTextAccess *access)
{
  GtkWidget *field = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars", 6, NULL);
  GtkWidget *error_label = mt_error_label_new ();

  mt_widget_name (entry, detail->label);
  mt_live_text_tie (entry, GTK_LABEL (error_label), self->window_state, access,
                    (MtTextPlace){ self->edited, 0, detail->id });
  gtk_widget_add_css_class (line, "linked");
  gtk_box_append (GTK_BOX (line), entry);
  if (detail->suggestions != NULL)
    gtk_box_append (GTK_BOX (line), suggestions_new (detail, entry));

  gtk_box_append (GTK_BOX (field), mt_label_new (detail->label, "overline"));
  gtk_box_append (GTK_BOX (field), line);
  gtk_box_append (GTK_BOX (field), error_label);
  gtk_widget_set_parent (field, fields);
  return GTK_BOX (line);
}

static GtkWidget *
fields_new (MtIdentityEditor *self, const MtGame *game)
{
  GtkWidget *card = mt_card_new ();
  GtkWidget *fields = mt_wrap_box_new_columns (2, FIELD_WIDTH);
  GtkWidget *controls = mt_wrap_box_new ();
  GtkWidget *portrait_button = gtk_button_new_with_label (_ ("Choose Portrait…"));

  add_field (self, fields, &(MtDetail){ NULL, _ ("Name") }, &name_access);
  add_field (self, fields, &(MtDetail){ MT_DETAIL_CONCEPT, _ ("Concept") }, &mt_detail_access);
  MT_EACH (const MtDetail, detail, game->details)
    {
      GtkBox *line = add_field (self, fields, detail, &mt_detail_access);

      self->last_field = gtk_widget_get_first_child (GTK_WIDGET (line));
      if (mt_addition_is_own (MT_ADDITION_DETAIL, game, detail))
        gtk_box_append (line,
                        mt_addition_menu_button_new (MT_ADDITION_DETAIL, (const MtNamed *) detail));
    }
  if (mt_named_find (game->details, g_intern_static_string (MT_DETAIL_TAGS)) == NULL)
    add_field (self, fields, &(MtDetail){ MT_DETAIL_TAGS, _ ("Tags") }, &mt_detail_access);

  self->npc_check = GTK_CHECK_BUTTON (gtk_check_button_new_with_label (_ ("NPC")));
  self->clear_portrait_button = gtk_button_new_with_label (_ ("Remove Portrait"));
  g_signal_connect_swapped (self->npc_check, "toggled", G_CALLBACK (toggle_npc), self);
  g_signal_connect_swapped (portrait_button, "clicked", G_CALLBACK (choose_portrait), self);
  g_signal_connect_swapped (self->clear_portrait_button, "clicked", G_CALLBACK (clear_portrait),
                            self);
  gtk_widget_set_parent (portrait_button, controls);
  gtk_widget_set_parent (self->clear_portrait_button, controls);
  gtk_widget_set_parent (GTK_WIDGET (self->npc_check), controls);
  gtk_widget_set_parent (mt_add_button_new (_ ("Add Detail"), "win.add-detail"), controls);

  gtk_box_append (GTK_BOX (card), fields);
  gtk_box_append (GTK_BOX (card), controls);
  return card;
}

static void
refresh (MtIdentityEditor *self)
{
  const MtCharacter *character = mt_window_state_is_editing (self->window_state)
                                     ? mt_window_state_get_character (self->window_state)
                                     : NULL;
  const int edited = character != NULL ? character->id : MT_NOBODY;
  const MtGame *game =
      character != NULL ? mt_window_state_get_campaign (self->window_state)->game : NULL;
  const gboolean begins = self->edited == MT_NOBODY && edited != MT_NOBODY;
  const gboolean gains_detail =
      edited == self->edited && game != NULL && game->details->len == self->details + 1;

  gtk_widget_set_visible (GTK_WIDGET (self), character != NULL);
  if (edited != self->edited || game != self->game)
    {
      self->edited = edited;
      self->game = game;
      adw_bin_set_child (ADW_BIN (self), game != NULL ? fields_new (self, game) : NULL);
    }
  if (game == NULL)
    return;

  self->details = game->details->len;
  if (begins)
    mt_focus_within (GTK_WIDGET (self));
  else if (gains_detail)
    gtk_widget_grab_focus (self->last_field);
  gtk_check_button_set_active (self->npc_check, character->npc);
  gtk_widget_set_visible (self->clear_portrait_button, character->portrait != NULL);
}

static void
mt_identity_editor_class_init (MtIdentityEditorClass *klass)
{
}

static void
mt_identity_editor_init (MtIdentityEditor *self)
{
}

GtkWidget *
mt_identity_editor_new (MtWindowState *window_state)
{
  MtIdentityEditor *self = g_object_new (MT_TYPE_IDENTITY_EDITOR, NULL);

  self->window_state = window_state;
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}
