#include "app/sheet/mt-detail-card.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "app/widgets/mt-wrap-box.h"
#include "base/mt-each.h"
#include "house-rules/mt-addition-commands.h"

#define DETAILS_IN_HEADER 2
#define COLUMNS 3
#define COLUMN_WIDTH 184

struct _MtDetailCard
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  GString *contents; /* the details that are showing */
  GtkWidget *columns;
};

G_DEFINE_FINAL_TYPE (MtDetailCard, mt_detail_card, GTK_TYPE_BOX)

gboolean
mt_detail_is_in_header (const MtDetail *detail, const MtGame *game)
{
  guint place = 0;

  return g_ptr_array_find (game->details, detail, &place) && place < DETAILS_IN_HEADER
         && !detail->earns_beat && !mt_addition_is_own (MT_ADDITION_DETAIL, game, detail);
}

static GtkWidget *
field_new (const MtDetail *detail, const char *text)
{
  GtkWidget *field = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button = NULL;

  gtk_box_append (GTK_BOX (field), mt_label_new (detail->label, "overline"));
  gtk_box_append (GTK_BOX (field), mt_wrapped_label_new (text, NULL));
  if (!detail->earns_beat)
    return field;

  button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Fulfil for a Beat"), "halign",
                         GTK_ALIGN_START, "margin-top", 4, "action-target",
                         g_variant_new_string (detail->id), "action-name", "win.fulfil", NULL);
  gtk_widget_add_css_class (button, "compact");
  mt_widget_describe (button, text);
  gtk_box_append (GTK_BOX (field), button);
  return field;
}

static void
refresh (MtDetailCard *self)
{
  const MtCharacter *character = mt_window_state_get_character (self->window_state);
  g_autoptr (GPtrArray) details = g_ptr_array_new ();
  g_autoptr (GString) contents = g_string_new (NULL);
  const MtGame *game = NULL;

  if (character == NULL)
    return;

  game = mt_window_state_get_campaign (self->window_state)->game;
  MT_EACH (MtDetail, detail, game->details)
    if (g_hash_table_contains (character->details, detail->id)
        && !mt_detail_is_in_header (detail, game))
      {
        g_ptr_array_add (details, detail);
        g_string_append_printf (contents, "%s\n%s\n%s\n", detail->id, detail->label,
                                mt_texts_get (character->details, detail->id));
      }
  gtk_widget_set_visible (GTK_WIDGET (self),
                          details->len > 0 && !mt_window_state_is_editing (self->window_state));
  if (g_string_equal (contents, self->contents))
    return;

  g_string_assign (self->contents, contents->str);
  mt_widget_remove_children (self->columns);
  MT_EACH (const MtDetail, detail, details)
    gtk_widget_set_parent (field_new (detail, mt_texts_get (character->details, detail->id)),
                           self->columns);
}

static void
mt_detail_card_finalize (GObject *object)
{
  g_string_free (MT_DETAIL_CARD (object)->contents, TRUE);
  G_OBJECT_CLASS (mt_detail_card_parent_class)->finalize (object);
}

static void
mt_detail_card_class_init (MtDetailCardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mt_detail_card_finalize;
}

static void
mt_detail_card_init (MtDetailCard *self)
{
  self->contents = g_string_new (NULL);
  self->columns = mt_wrap_box_new_columns (COLUMNS, COLUMN_WIDTH);
  gtk_widget_add_css_class (GTK_WIDGET (self), "panel");
  gtk_box_append (GTK_BOX (self), self->columns);
}

GtkWidget *
mt_detail_card_new (MtWindowState *window_state)
{
  MtDetailCard *self =
      g_object_new (MT_TYPE_DETAIL_CARD, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->window_state = window_state;
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}
