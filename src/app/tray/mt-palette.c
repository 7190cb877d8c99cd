#include "app/tray/mt-palette.h"

#include <gtk/gtk.h>
#include <math.h>

#include "app/tray/mt-die-words.h"

#define CHANNEL(hex, shift) (((hex) >> (shift)) % 256 / 255.0f)
#define RGB(hex)                                                                                   \
  {                                                                                                \
    CHANNEL (hex, 16), CHANNEL (hex, 8), CHANNEL (hex, 0), 1                                       \
  }

/* How much of its own colour a dimmed die loses. It keeps enough to tell its kind. */
#define DIMMING 0.8
#define KIND_DIMMING 0.6

#define UPGRADE_FLASH 0.15

typedef struct
{
  GdkRGBA foreground;
  GdkRGBA background;
  GdkRGBA dim_body;
  GdkRGBA dim_ink;
  GdkRGBA boon;
  GdkRGBA bane;
} Palette;

static const Palette light = {
  .foreground = RGB (0x241f31),
  .background = RGB (0xffffff),
  .dim_body = RGB (0xe4e3e6),
  .dim_ink = RGB (0x55535c),
  .boon = RGB (0xc66a00),
  .bane = RGB (0xa51d2d),
};

static const Palette dark = {
  .foreground = RGB (0xffffff),
  .background = RGB (0x1b1a20),
  .dim_body = RGB (0x3a3940),
  .dim_ink = RGB (0xbdbcc4),
  .boon = RGB (0xf9e45b),
  .bane = RGB (0xff8578),
};

static const GdkRGBA white = RGB (0xffffff);
static const GdkRGBA black = RGB (0x000000);
static const GdkRGBA blue = RGB (0x2b7de6);
static const GdkRGBA gold = RGB (0xf5b816);

static const Palette *
get_palette (MtScheme scheme)
{
  return scheme.dark ? &dark : &light;
}

static GdkRGBA
mix (GdkRGBA from, GdkRGBA to, double share)
{
  return (GdkRGBA){
    .red = (float) (from.red + (to.red - from.red) * share),
    .green = (float) (from.green + (to.green - from.green) * share),
    .blue = (float) (from.blue + (to.blue - from.blue) * share),
    .alpha = 1,
  };
}

/* Goes the short way round the colour wheel, as the straight way would lead through grey. */
static GdkRGBA
mix_hues (GdkRGBA from, GdkRGBA to, double share)
{
  graphene_point3d_t start; /* hue, saturation and value */
  graphene_point3d_t end;
  graphene_point3d_t hsv;
  GdkRGBA mixed = black;

  gtk_rgb_to_hsv (from.red, from.green, from.blue, &start.x, &start.y, &start.z);
  gtk_rgb_to_hsv (to.red, to.green, to.blue, &end.x, &end.y, &end.z);
  end.x -= roundf (end.x - start.x);
  graphene_point3d_interpolate (&start, &end, share, &hsv);
  gtk_hsv_to_rgb (hsv.x - floorf (hsv.x), hsv.y, hsv.z, &mixed.red, &mixed.green, &mixed.blue);
  return mixed;
}

static gboolean
needs_dark_ink (GdkRGBA body, MtScheme scheme)
{
  const double luma = 0.299 * body.red + 0.587 * body.green + 0.114 * body.blue;

  return luma > (scheme.high_contrast ? 0.5 : 0.62);
}

MtDieColors
mt_palette_get_die_colors (MtScheme scheme, const MtDie *die, const MtPose *pose,
                           const GdkRGBA *color, const GdkRGBA *former_color)
{
  const Palette *palette = get_palette (scheme);
  const GdkRGBA thrown = die->bought ? gold : blue;
  const GdkRGBA plain =
      mt_die_count_cancels (die) > 0 ? mix (thrown, light.bane, pose->settled) : thrown;
  GdkRGBA own = color != NULL ? *color : plain;
  MtDieColors colors = { 0 };

  if (former_color != NULL)
    own = mt_palette_shade (mix_hues (*former_color, own, pose->upgraded),
                            1 + UPGRADE_FLASH * sin (G_PI * pose->upgraded));

  colors.ring = mt_palette_shade (own, scheme.dark ? 1.35 : 0.85);
  colors.ink = needs_dark_ink (own, scheme) ? mt_palette_shade (own, 0.2) : white;
  if (scheme.high_contrast)
    {
      colors.ring = palette->foreground;
      own = mt_palette_shade (own, needs_dark_ink (own, scheme) ? 1.1 : 0.75);
    }

  colors.ink =
      mix (colors.ink, scheme.high_contrast ? palette->foreground : palette->dim_ink, pose->dimmed);
  colors.body = mix (own, palette->dim_body, DIMMING * pose->dimmed);
  colors.edge = mt_palette_shade (colors.body, 1.34 - (scheme.dark ? 0.2 * pose->dimmed : 0));

  /* A numbered die of a kind of its own keeps a rim of its colour, however dim it is. */
  if (color != NULL && die->reading != MT_READING_SYMBOLS && !die->bought)
    {
      colors.body = mix (own, palette->dim_body, KIND_DIMMING * pose->dimmed);
      colors.edge = mt_palette_shade (own, scheme.dark ? 1.2 : 0.6);
      colors.ink = mix (colors.ink, palette->foreground, pose->dimmed);
      colors.rim = 1;
      return colors;
    }

  colors.rim = die->bought && color != NULL ? pose->upgraded : 0;
  colors.edge = mix (colors.edge, mix (gold, palette->dim_body, 0.45 * pose->dimmed), colors.rim);
  return colors;
}

GdkRGBA
mt_palette_get_plain_color (void)
{
  return blue;
}

GdkRGBA
mt_palette_get_foreground (MtScheme scheme)
{
  return get_palette (scheme)->foreground;
}

GdkRGBA
mt_palette_get_background (MtScheme scheme)
{
  return get_palette (scheme)->background;
}

GdkRGBA
mt_palette_get_boon_color (MtScheme scheme)
{
  return get_palette (scheme)->boon;
}

GdkRGBA
mt_palette_get_bane_color (MtScheme scheme)
{
  return get_palette (scheme)->bane;
}

GdkRGBA
mt_palette_shade (GdkRGBA color, double brightness)
{
  return brightness < 1 ? mix (black, color, brightness) : mix (color, white, brightness - 1);
}

void
mt_palette_use (cairo_t *cr, GdkRGBA color, double opacity)
{
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, opacity);
}
