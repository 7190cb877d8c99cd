#include "app/sheet/mt-sheet-header.h"

#include <glib/gi18n.h>

#include "app/sheet/mt-detail-card.h"
#include "app/sheet/mt-portrait.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "base/mt-text.h"

struct _MtSheetHeader
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  gboolean editing;

  AdwAvatar *avatar;
  GtkLabel *name_label;
  GtkLabel *about_label;
  GtkButton *edit_button;
  GtkMenuButton *menu_button;
  GMenuModel *character_menu;
};

G_DEFINE_FINAL_TYPE (MtSheetHeader, mt_sheet_header, GTK_TYPE_BOX)

static gboolean
drop_portrait (MtSheetHeader *self, const GValue *file)
{
  mt_portrait_set (self->window_state, mt_window_state_get_selected (self->window_state),
                   g_value_get_object (file));
  return TRUE;
}

static char *
describe (const MtGame *game, const MtCharacter *character)
{
  GString *about = g_string_new (mt_texts_get (character->details, MT_DETAIL_CONCEPT));
  g_autoptr (GString) details = g_string_new (NULL);

  MT_EACH (const MtDetail, detail, game->details)
    if (g_hash_table_contains (character->details, detail->id)
        && mt_detail_is_in_header (detail, game))
      mt_text_append_item (details, " / ", mt_texts_get (character->details, detail->id));
  if (details->len > 0)
    mt_text_append_item (about, " · ", details->str);
  if (character->npc)
    mt_text_append_item (about, " · ", _ ("NPC"));
  if (character->archived)
    mt_text_append_item (about, " · ", _ ("Archived"));
  return g_string_free (about, FALSE);
}

static void
refresh (MtSheetHeader *self)
{
  const MtCharacter *character = mt_window_state_get_character (self->window_state);
  g_autofree char *about = NULL;

  if (mt_window_state_is_editing (self->window_state) != self->editing)
    {
      self->editing = !self->editing;
      gtk_button_set_label (self->edit_button, self->editing ? _ ("Done") : _ ("Edit"));
      mt_widget_set_class (self->edit_button, "suggested-action", self->editing);
    }
  if (character == NULL)
    return;

  about = describe (mt_window_state_get_campaign (self->window_state)->game, character);
  adw_avatar_set_text (self->avatar, character->name);
  adw_avatar_set_custom_image (self->avatar, mt_portrait_get (self->window_state, character));
  mt_label_set_text (self->name_label, character->name);
  mt_label_show (self->about_label, about);
}

static void
mt_sheet_header_class_init (MtSheetHeaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/sheet/mt-sheet-header.ui");
  gtk_widget_class_bind_template_child (widget_class, MtSheetHeader, avatar);
  gtk_widget_class_bind_template_child (widget_class, MtSheetHeader, name_label);
  gtk_widget_class_bind_template_child (widget_class, MtSheetHeader, about_label);
  gtk_widget_class_bind_template_child (widget_class, MtSheetHeader, edit_button);
  gtk_widget_class_bind_template_child (widget_class, MtSheetHeader, menu_button);
  gtk_widget_class_bind_template_child (widget_class, MtSheetHeader, character_menu);
}

static void
mt_sheet_header_init (MtSheetHeader *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  mt_menu_button_set_lazy_model (self->menu_button, self->character_menu);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_portrait), self);
  gtk_widget_add_controller (GTK_WIDGET (self->avatar), GTK_EVENT_CONTROLLER (target));
}

void
mt_sheet_header_set_narrow (MtSheetHeader *self, gboolean narrow)
{
  gtk_widget_set_visible (GTK_WIDGET (self->avatar), !narrow);
}

GtkWidget *
mt_sheet_header_new (MtWindowState *window_state)
{
  MtSheetHeader *self = g_object_new (MT_TYPE_SHEET_HEADER, NULL);

  self->window_state = window_state;
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}
