#include "app/widgets/mt-excerpt.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-prose-view.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-wrap-mode.h"

#define MAX_LENGTH 2000
/* Without a minimum width, a label measures itself with each letter on a line of its own. */
#define MIN_WIDTH_CHARS 12
#define DIALOG_HEIGHT 480

struct _MtExcerpt
{
  GtkBox parent_instance;

  char *markup;
  GtkLabel *heading_label;
  GtkLabel *text_label;
  GtkWidget *all_button; /* made for the first text that is cut */
};

G_DEFINE_FINAL_TYPE (MtExcerpt, mt_excerpt, GTK_TYPE_BOX)

static void
show_all (MtExcerpt *self)
{
  const char *heading = gtk_label_get_text (self->heading_label);
  GtkWidget *page = mt_dialog_new_page ();
  GtkTextView *view = g_object_new (MT_TYPE_PROSE_VIEW, "editable", FALSE, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);
  g_autofree char *text = NULL;

  pango_parse_markup (self->markup, -1, 0, NULL, &text, NULL, NULL);
  gtk_text_buffer_set_text (buffer, text, -1);
  mt_widget_name (view, heading);
  gtk_box_append (GTK_BOX (page),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "min-content-height", DIALOG_HEIGHT,
                                "vexpand", TRUE, "child", view, NULL));
  gtk_window_present (mt_dialog_new (self, MT_SCOPE_CHARACTER, heading, page));
}

static void
offer_all (MtExcerpt *self, gboolean is_cut)
{
  if (is_cut && self->all_button == NULL)
    {
      self->all_button = mt_compact_button_new (_ ("Show All"), G_CALLBACK (show_all), self);
      gtk_widget_set_halign (self->all_button, GTK_ALIGN_START);
      gtk_box_append (GTK_BOX (self), self->all_button);
    }
  if (self->all_button != NULL)
    gtk_widget_set_visible (self->all_button, is_cut);
}

void
mt_excerpt_show (MtExcerpt *self, const char *heading, const char *markup)
{
  g_autoptr (PangoAttrList) attributes = NULL;
  g_autofree char *text = NULL;
  g_autoptr (GString) start = NULL;
  gboolean is_cut = FALSE;

  gtk_widget_set_visible (GTK_WIDGET (self), *markup != '\0');
  gtk_label_set_text (self->heading_label, heading != NULL ? heading : "");
  if (g_strcmp0 (markup, self->markup) == 0
      || !pango_parse_markup (markup, -1, 0, &attributes, &text, NULL, NULL))
    return;

  g_free (self->markup);
  self->markup = g_strdup (markup);
  start = g_string_new (text);
  is_cut = g_utf8_strlen (text, -1) > MAX_LENGTH;
  if (is_cut)
    g_string_append (g_string_truncate (start, g_utf8_offset_to_pointer (text, MAX_LENGTH) - text),
                     "…");
  gtk_label_set_wrap_mode (self->text_label, mt_wrap_mode_for_text (start->str));
  gtk_label_set_text (self->text_label, start->str);
  gtk_label_set_attributes (self->text_label, attributes);
  offer_all (self, is_cut);
}

static void
mt_excerpt_finalize (GObject *object)
{
  g_free (MT_EXCERPT (object)->markup);
  G_OBJECT_CLASS (mt_excerpt_parent_class)->finalize (object);
}

static void
mt_excerpt_class_init (MtExcerptClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mt_excerpt_finalize;
}

static void
mt_excerpt_init (MtExcerpt *self)
{
  self->heading_label = GTK_LABEL (mt_label_new (NULL, "overline"));
  self->text_label = GTK_LABEL (mt_wrapped_label_new (NULL, NULL));
  gtk_label_set_width_chars (self->text_label, MIN_WIDTH_CHARS);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->heading_label));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->text_label));
}

MtExcerpt *
mt_excerpt_new (void)
{
  return g_object_new (MT_TYPE_EXCERPT, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                       NULL);
}
