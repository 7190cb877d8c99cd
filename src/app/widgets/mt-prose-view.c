#include "app/widgets/mt-prose-view.h"

#include "base/mt-wrap-mode.h"

#define FIRST_WIDTH 500

struct _MtProseView
{
  GtkTextView parent_instance;
};

G_DEFINE_FINAL_TYPE (MtProseView, mt_prose_view, GTK_TYPE_TEXT_VIEW)

static void
choose_wrap_mode (GtkTextView *view, GtkTextBuffer *buffer)
{
  g_autofree char *text = NULL;

  g_object_get (buffer, "text", &text, NULL);
  gtk_text_view_set_wrap_mode (
      view, mt_wrap_mode_for_text (text) == PANGO_WRAP_CHAR ? GTK_WRAP_CHAR : GTK_WRAP_WORD_CHAR);
}

/* GTK lays the text out as the view is realized, and with no width yet would give each letter a
 * line of its own. */
static void
mt_prose_view_realize (GtkWidget *widget)
{
  GtkRequisition least;

  gtk_widget_get_preferred_size (widget, &least, NULL);
  gtk_widget_allocate (widget, MAX (least.width, FIRST_WIDTH), least.height, -1, NULL);
  GTK_WIDGET_CLASS (mt_prose_view_parent_class)->realize (widget);
  gtk_widget_queue_resize (widget);
}

static void
mt_prose_view_class_init (MtProseViewClass *klass)
{
  GTK_WIDGET_CLASS (klass)->realize = mt_prose_view_realize;
}

static void
mt_prose_view_init (MtProseView *self)
{
  GtkTextView *view = GTK_TEXT_VIEW (self);

  gtk_widget_add_css_class (GTK_WIDGET (self), "prose");
  gtk_text_view_set_wrap_mode (view, GTK_WRAP_WORD_CHAR);
  g_signal_connect_object (gtk_text_view_get_buffer (view), "changed",
                           G_CALLBACK (choose_wrap_mode), self, G_CONNECT_SWAPPED);
}
