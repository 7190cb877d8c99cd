#include "config.h"

#include "app/preferences/mt-preferences.h"

#include <glib/gi18n.h>

#include "base/mt-folders.h"

#define DATA_KEY "mt-preferences"

/* Both are in the order of the schema's enums. */
static const AdwColorScheme color_schemes[] = {
  ADW_COLOR_SCHEME_DEFAULT,
  ADW_COLOR_SCHEME_FORCE_LIGHT,
  ADW_COLOR_SCHEME_FORCE_DARK,
};
static const double duration_factors[] = { 2, 1, 0.5, 0 };

/* g_settings_new() knows only the system's folders, and aborts if the schema is not there. */
static GSettingsSchema *
find_schema (const char *folder)
{
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  GSettingsSchemaSource *own =
      g_settings_schema_source_new_from_directory (folder, system, TRUE, NULL);
  GSettingsSchemaSource *source = own != NULL ? own : system;
  GSettingsSchema *schema =
      source != NULL ? g_settings_schema_source_lookup (source, MT_APP_ID, TRUE) : NULL;

  g_clear_pointer (&own, g_settings_schema_source_unref);
  return schema;
}

static void
apply_color_scheme (GSettings *settings)
{
  adw_style_manager_set_color_scheme (
      adw_style_manager_get_default (),
      color_schemes[g_settings_get_enum (settings, MT_KEY_COLOR_SCHEME)]);
}

void
mt_preferences_load (AdwApplication *application)
{
  g_autofree char *folder = mt_find_schema_folder ();
  g_autoptr (GSettingsSchema) schema = find_schema (folder);
  GSettings *settings = NULL;

  if (schema == NULL)
    {
      g_message (_ ("There are no preferences until glib-compile-schemas is run on “%s”."), folder);
      return;
    }

  settings = g_settings_new_full (schema, NULL, NULL);
  g_object_set_data_full (G_OBJECT (application), DATA_KEY, settings, g_object_unref);
  g_signal_connect (settings, "changed::" MT_KEY_COLOR_SCHEME, G_CALLBACK (apply_color_scheme),
                    NULL);
  apply_color_scheme (settings);
}

GSettings *
mt_preferences_get (void)
{
  GApplication *application = g_application_get_default ();

  return application != NULL ? g_object_get_data (G_OBJECT (application), DATA_KEY) : NULL;
}

void
mt_preferences_play (AdwAnimation *animation, guint milliseconds)
{
  GSettings *settings = mt_preferences_get ();
  const double factor =
      settings != NULL ? duration_factors[g_settings_get_enum (settings, MT_KEY_ANIMATION_SPEED)]
                       : 1;

  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (animation),
                                    (guint) (milliseconds * factor));
  adw_animation_play (animation);
  if (factor == 0)
    adw_animation_skip (animation);
}
