#include "config.h"

#include "base/mt-folders.h"

static gboolean
holds (const char *folder, const char *path)
{
  g_autofree char *whole = g_canonicalize_filename (path, folder);

  return g_file_test (whole, G_FILE_TEST_EXISTS);
}

/* The nearest folder above @program that holds @landmark, or NULL. */
static char *
find_above (const char *program, const char *landmark)
{
  g_autofree char *folder = g_path_get_dirname (program);

  if (holds (folder, landmark))
    return g_steal_pointer (&folder);
  return g_str_equal (folder, program) ? NULL : find_above (folder, landmark);
}

static char *
find_build_folder (const char *program)
{
  /* Meson keeps a program's objects beside it. */
  g_autofree char *objects = g_strconcat (program, ".p", NULL);

  return g_file_test (objects, G_FILE_TEST_IS_DIR) ? find_above (program, "meson-info") : NULL;
}

/* NULL for a program that was copied out of its installation. */
static char *
find_prefix (const char *program)
{
  g_autofree char *folder = g_path_get_dirname (program);

  if (!g_str_has_suffix (folder, "/" MT_BIN_DIR))
    return NULL;
  folder[strlen (folder) - strlen (MT_BIN_DIR)] = '\0';
  return holds (folder, MT_DATA_DIR "/applications/" MT_APP_ID ".desktop")
             ? g_steal_pointer (&folder)
             : NULL;
}

static char *
find_folder (const char *in_build, const char *in_prefix)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *build = program != NULL ? find_build_folder (program) : NULL;
  g_autofree char *prefix = NULL;

  if (build != NULL)
    return g_build_filename (build, in_build, NULL);
  prefix = program != NULL ? find_prefix (program) : NULL;
  return g_canonicalize_filename (in_prefix, prefix != NULL ? prefix : MT_PREFIX);
}

char *
mt_find_locale_folder (void)
{
  return find_folder ("po", MT_LOCALE_DIR);
}

char *
mt_find_schema_folder (void)
{
  return find_folder ("data", MT_DATA_DIR "/glib-2.0/schemas");
}
