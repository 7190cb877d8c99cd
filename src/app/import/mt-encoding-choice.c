#include "app/import/mt-encoding-choice.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-widgets.h"

struct _MtEncodingChoice
{
  GtkBox parent_instance;

  GtkMenuButton *button;
};

G_DEFINE_FINAL_TYPE (MtEncodingChoice, mt_encoding_choice, GTK_TYPE_BOX)

static guint chosen_signal;

/* Each with a sample of its letters, which says more than the name of a script would. */
static const char *const encodings[][2] = {
  { "UTF-8", "Unicode" },          { "Windows-1252", "é ñ ü" },    { "Windows-1250", "č ł ő" },
  { "Windows-1251", "Кириллица" }, { "Windows-1253", "Ελληνικά" }, { "Windows-1254", "Türkçe" },
  { "Windows-1255", "עברית" },     { "Windows-1256", "العربية" },  { "Windows-1257", "ā ė š" },
  { "Macintosh", "é ñ ü" },        { "CP932", "日本語" },          { "GB18030", "简体中文" },
  { "Big5", "繁體中文" },          { "CP949", "한국어" },
};

static void
choose (GtkWidget *self, const char *action, GVariant *encoding)
{
  g_signal_emit (self, chosen_signal, 0, g_variant_get_string (encoding, NULL));
}

static void
fill_menu (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GMenu) menu = NULL;

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;
  menu = g_menu_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      g_autofree char *label = g_strconcat (encodings[i][0], " · ", encodings[i][1], NULL);

      mt_menu_append (menu, label, "encoding.choose", g_variant_new_string (encodings[i][0]));
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

void
mt_encoding_choice_show (MtEncodingChoice *self, const char *encoding, gboolean is_unread)
{
  g_autofree char *label =
      encoding != NULL ? g_strdup_printf (_ ("Encoding: %s"), encoding) : g_strdup (_ ("Encoding"));

  gtk_menu_button_set_label (self->button, label);
  mt_widget_name (self->button, label);
  gtk_widget_set_visible (GTK_WIDGET (self), encoding != NULL || is_unread);
}

static void
mt_encoding_choice_class_init (MtEncodingChoiceClass *klass)
{
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "encoding.choose", "s", choose);
  chosen_signal = g_signal_new ("chosen", MT_TYPE_ENCODING_CHOICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mt_encoding_choice_init (MtEncodingChoice *self)
{
  self->button = GTK_MENU_BUTTON (gtk_menu_button_new ());
  gtk_menu_button_set_create_popup_func (self->button, fill_menu, NULL, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->button));
}
