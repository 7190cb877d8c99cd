#include "app/sheet/mt-portrait.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-file-chooser.h"
#include "commands/sheet/mt-sheet-commands.h"

#define SIDE 256
#define MAX_MEGAPIXELS 100

static GdkPixbuf *
load (const char *path, const char *name, GError **error)
{
  int width = 0;
  int height = 0;
  double scale = 0;
  GdkPixbuf *picture = NULL;

  if (path != NULL && g_file_test (path, G_FILE_TEST_IS_REGULAR)
      && gdk_pixbuf_get_file_info (path, &width, &height) != NULL && width > 0 && height > 0)
    {
      if ((gint64) width * height > (gint64) MAX_MEGAPIXELS * 1000000)
        {
          g_set_error (error, MT_ERROR, MT_ERROR_INPUT,
                       _ ("“%s” is too large: a picture may have %d megapixels."), name,
                       MAX_MEGAPIXELS);
          return NULL;
        }
      scale = MIN (1.0, (double) SIDE / MIN (width, height));
      picture =
          gdk_pixbuf_new_from_file_at_scale (path, MAX (1, (int) (width * scale + 0.5)),
                                             MAX (1, (int) (height * scale + 0.5)), FALSE, NULL);
    }

  if (picture == NULL)
    g_set_error (error, MT_ERROR, MT_ERROR_INPUT, _ ("“%s” is not a picture that Mettle can read."),
                 name);
  return picture;
}

static GBytes *
read_portrait (GFile *file, GError **error)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base);
  g_autoptr (GdkPixbuf) loaded = load (g_file_peek_path (file), name, error);
  g_autoptr (GdkPixbuf) upright =
      loaded != NULL ? gdk_pixbuf_apply_embedded_orientation (loaded) : NULL;
  g_autoptr (GdkPixbuf) square = NULL;
  g_autoptr (GdkTexture) texture = NULL;
  int side = 0;

  if (upright == NULL)
    return NULL;

  /* A face is more often in the upper part of a tall picture. */
  side = MIN (gdk_pixbuf_get_width (upright), gdk_pixbuf_get_height (upright));
  square = gdk_pixbuf_new_subpixbuf (upright, (gdk_pixbuf_get_width (upright) - side) / 2,
                                     (gdk_pixbuf_get_height (upright) - side) / 4, side, side);
  texture = gdk_texture_new_for_pixbuf (square);
  return gdk_texture_save_to_png_bytes (texture);
}

void
mt_portrait_set (MtWindowState *window_state, int character, GFile *file)
{
  GError *error = NULL;
  g_autoptr (GBytes) png = file != NULL ? read_portrait (file, &error) : NULL;
  MtChange *change = NULL;

  mt_window_state_tell_error (window_state, &error);
  if (file != NULL && png == NULL)
    return;

  change = mt_window_state_begin (window_state);
  mt_command_set_portrait (change, character, png);
  mt_window_state_commit (window_state, change, NULL);
}

static void
take_file (GFile *file, gpointer window_state)
{
  mt_portrait_set (window_state, mt_window_state_get_selected (window_state), file);
}

void
mt_portrait_choose (gpointer parent, MtWindowState *window_state)
{
  GtkFileFilter *pictures = gtk_file_filter_new ();

  gtk_file_filter_set_name (pictures, _ ("Pictures"));
  gtk_file_filter_add_pixbuf_formats (pictures);
  mt_file_chooser_open (parent, _ ("Choose Portrait"), pictures, take_file, window_state);
}

static void
forget_textures (GHashTable *textures, MtScope scope)
{
  if (scope >= MT_SCOPE_CAMPAIGN)
    g_hash_table_remove_all (textures);
}

/* Maps each portrait's hash to its GdkTexture. */
static GHashTable *
get_textures (MtWindowState *window_state)
{
  GHashTable *textures = g_object_get_data (G_OBJECT (window_state), "mt-portraits");

  if (textures != NULL)
    return textures;
  textures = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  g_object_set_data_full (G_OBJECT (window_state), "mt-portraits", textures,
                          (GDestroyNotify) g_hash_table_unref);
  g_signal_connect_swapped (window_state, "scope-ending", G_CALLBACK (forget_textures), textures);
  return textures;
}

GdkPaintable *
mt_portrait_get (MtWindowState *window_state, const MtCharacter *character)
{
  GHashTable *textures = get_textures (window_state);
  GdkTexture *texture =
      character->portrait != NULL ? g_hash_table_lookup (textures, character->portrait) : NULL;

  if (texture == NULL && character->portrait != NULL)
    {
      g_autoptr (GBytes) png = mt_workspace_read_portrait (
          mt_window_state_get_workspace (window_state), character->portrait);

      texture = png != NULL ? gdk_texture_new_from_bytes (png, NULL) : NULL;
      if (texture != NULL)
        g_hash_table_insert (textures, g_strdup (character->portrait), texture);
    }
  return GDK_PAINTABLE (texture);
}
