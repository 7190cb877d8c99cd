#include "app/rules/mt-face-grid.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/rules/mt-rule-setting-field.h"
#include "app/tray/mt-marks.h"
#include "app/tray/mt-palette.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"

#define FACES_IN_A_ROW 10
#define MOST_BY_CLICKING 2
#define MARK_SIZE 18
#define BLANK_OPACITY 0.14

struct _MtFaceGrid
{
  GtkGrid parent_instance;

  MtWindowState *window_state;
  const char *kind;
  GtkLabel *error_label;
  int sides; /* that the buttons were made for */
  GtkWidget *buttons[MT_MAX_SYMBOL_SIDES * MT_N_SYMBOLS];
  int counts[MT_MAX_SYMBOL_SIDES * MT_N_SYMBOLS];
};

G_DEFINE_FINAL_TYPE (MtFaceGrid, mt_face_grid, GTK_TYPE_GRID)

static MtRuleSetting
get_setting (const MtFaceGrid *self, int place)
{
  return (MtRuleSetting){ MT_SUBJECT_DIE, self->kind, MT_RULE_SETTING_SYMBOL, place };
}

static int
find_place (const MtFaceGrid *self, const GtkWidget *button)
{
  int place = 0;

  while (self->buttons[place] != button)
    place++;
  return place;
}

static void
paint_symbol (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  static const MtMark marks[MT_N_SYMBOLS] = { MT_MARK_SUCCESS, MT_MARK_BOON, MT_MARK_BANE };
  const MtFaceGrid *self = data;
  const int place = find_place (self, gtk_widget_get_parent (GTK_WIDGET (area)));
  const int count = self->counts[place];
  const MtScheme scheme = { .dark = adw_style_manager_get_dark (adw_style_manager_get_default ()) };
  const GdkRGBA colors[MT_N_SYMBOLS] = { mt_palette_get_foreground (scheme),
                                         mt_palette_get_boon_color (scheme),
                                         mt_palette_get_bane_color (scheme) };
  const double radius = 0.47 * MIN (width, height);

  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, radius, radius);
  mt_palette_use (cr, colors[count > 0 ? place % MT_N_SYMBOLS : 0], count > 0 ? 1 : BLANK_OPACITY);
  for (int i = 0; i < MAX (count, 1); i++)
    mt_mark_paint_among (cr, marks[place % MT_N_SYMBOLS], i, MAX (count, 1));
}

static void
cycle_symbol (MtFaceGrid *self, GtkWidget *button)
{
  const MtRuleSetting setting = get_setting (self, find_place (self, button));
  const int count = self->counts[setting.place];

  mt_rule_setting_change (self->window_state, &setting, count < MOST_BY_CLICKING ? count + 1 : 0,
                          NULL, self->error_label);
}

static void
add_face (MtFaceGrid *self, const MtGame *game, int face)
{
  const int column = 1 + face % FACES_IN_A_ROW;
  const int top = face / FACES_IN_A_ROW * (1 + MT_N_SYMBOLS);
  g_autofree char *number = g_strdup_printf ("%d", face + 1);

  gtk_grid_attach (GTK_GRID (self),
                   g_object_new (GTK_TYPE_LABEL, "label", number, "css-classes",
                                 (const char *[]){ "caption", NULL }, NULL),
                   column, top, 1, 1);
  for (int symbol = 0; symbol < MT_N_SYMBOLS; symbol++)
    {
      GtkWidget *area =
          g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", MARK_SIZE, "content-height",
                        MARK_SIZE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", area, NULL);

      self->buttons[face * MT_N_SYMBOLS + symbol] = button;
      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), paint_symbol, self, NULL);
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (cycle_symbol), self);
      gtk_grid_attach (GTK_GRID (self), button, column, top + 1 + symbol, 1, 1);
      if (column == 1)
        gtk_grid_attach (GTK_GRID (self),
                         mt_label_new (mt_game_get_symbol (game, symbol)->label, "caption"), 0,
                         top + 1 + symbol, 1, 1);
    }
}

static void
show_symbol (MtFaceGrid *self, const MtCampaign *campaign, int place)
{
  const MtRuleSetting setting = get_setting (self, place);
  const MtRuleSettingState state = mt_rule_setting_read (campaign, &setting);
  GtkWidget *button = self->buttons[place];
  g_autofree char *name = mt_rule_setting_get_name (campaign, &setting);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%d time", "%d times", state.value), state.value);

  self->counts[place] = state.value;
  mt_widget_name (button, name);
  mt_widget_describe (button, count);
  mt_widget_set_class (button, "shown", state.value > 0);
  mt_widget_set_class (button, "changed", state.changed);
  gtk_widget_queue_draw (gtk_button_get_child (GTK_BUTTON (button)));
}

static void
refresh (MtFaceGrid *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const MtDieKind *kind =
      campaign != NULL ? mt_named_find (campaign->game->dice.kinds, self->kind) : NULL;

  if (kind == NULL)
    return;
  if (kind->sides != self->sides)
    {
      self->sides = kind->sides;
      mt_widget_remove_children (self);
      for (int face = 0; face < kind->sides; face++)
        add_face (self, campaign->game, face);
    }
  for (int place = 0; place < self->sides * MT_N_SYMBOLS; place++)
    show_symbol (self, campaign, place);
}

static void
mt_face_grid_class_init (MtFaceGridClass *klass)
{
}

static void
mt_face_grid_init (MtFaceGrid *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "faces");
}

GtkWidget *
mt_face_grid_new (MtWindowState *window_state, const char *kind, GtkLabel *error_label)
{
  MtFaceGrid *self = g_object_new (MT_TYPE_FACE_GRID, "row-spacing", 2, "column-spacing", 2, NULL);

  self->window_state = window_state;
  self->kind = kind;
  self->error_label = error_label;
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}
