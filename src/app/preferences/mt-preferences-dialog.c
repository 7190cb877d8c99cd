#include "app/preferences/mt-preferences-dialog.h"

#include <glib/gi18n.h>

#include "app/preferences/mt-preferences.h"
#include "app/widgets/mt-dialog.h"

/* The nicks of the enum @key, in the schema's order. */
static GStrv
list_nicks (GSettings *settings, const char *key)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettingsSchemaKey) schema_key = NULL;
  g_autoptr (GVariant) range = NULL;
  g_autoptr (GVariant) nicks = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  schema_key = g_settings_schema_get_key (schema, key);
  range = g_settings_schema_key_get_range (schema_key);
  g_variant_get (range, "(sv)", NULL, &nicks);
  return g_variant_dup_strv (nicks, NULL);
}

static gboolean
nick_to_position (GValue *position, GVariant *nick, gpointer data)
{
  const char *const *nicks = data;

  for (guint i = 0; nicks[i] != NULL; i++)
    if (g_str_equal (nicks[i], g_variant_get_string (nick, NULL)))
      g_value_set_uint (position, i);
  return TRUE;
}

static GVariant *
position_to_nick (const GValue *position, const GVariantType *type, gpointer data)
{
  GStrv nicks = data;
  const guint index = g_value_get_uint (position);

  return index < g_strv_length (nicks) ? g_variant_new_string (nicks[index]) : NULL;
}

static GtkWidget *
choice_row_new (GSettings *settings, const char *key, const char *title, const char *subtitle,
                const char *const *labels)
{
  g_autoptr (GtkStringList) choices = gtk_string_list_new (labels);
  GtkWidget *row = g_object_new (ADW_TYPE_COMBO_ROW, "title", title, "subtitle", subtitle, "model",
                                 choices, NULL);

  g_settings_bind_with_mapping (settings, key, row, "selected", G_SETTINGS_BIND_DEFAULT,
                                nick_to_position, position_to_nick, list_nicks (settings, key),
                                (GDestroyNotify) g_strfreev);
  return row;
}

static const char *
describe_speed (GtkWidget *parent)
{
  return adw_get_enable_animations (parent)
             ? _ ("How fast dice tumble and points drain")
             : _ ("Nothing moves while animations are off in the system’s settings");
}

void
mt_preferences_dialog_present (gpointer parent, GSettings *settings)
{
  const char *schemes[] = { C_ ("colour scheme", "System"), C_ ("colour scheme", "Light"),
                            C_ ("colour scheme", "Dark"), NULL };
  const char *speeds[] = { C_ ("animation speed", "Slow"), C_ ("animation speed", "Normal"),
                           C_ ("animation speed", "Fast"), C_ ("animation speed", "Off"), NULL };
  GtkWidget *page = mt_dialog_new_page ();
  GtkListBox *list = GTK_LIST_BOX (mt_dialog_new_list ());

  gtk_list_box_append (
      list, choice_row_new (settings, MT_KEY_COLOR_SCHEME, _ ("Colour Scheme"), "", schemes));
  gtk_list_box_append (list,
                       choice_row_new (settings, MT_KEY_ANIMATION_SPEED, _ ("Animation Speed"),
                                       describe_speed (parent), speeds));
  gtk_box_append (GTK_BOX (page), GTK_WIDGET (list));
  gtk_window_present (mt_dialog_new (parent, MT_SCOPE_WINDOW, _ ("Preferences"), page));
}
