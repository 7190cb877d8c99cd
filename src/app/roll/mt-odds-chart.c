#include "app/roll/mt-odds-chart.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "base/mt-text.h"

#define WIDTH 340
#define HEIGHT 130
#define AXIS_HEIGHT 18
#define MAX_BARS 30
#define UNDRAWN_TAIL 0.002

typedef enum
{
  WITHOUT,
  WITH,
  N_SERIES
} Series;

/* Wide distributions have several values to a bar. */
typedef struct
{
  int first;
  int step;
  int count;
  int series;
  MtGoal goal;
  double weights[N_SERIES][MAX_BARS];
} Chart;

static Chart *
chart_new (const MtForecast *const *forecasts, int series)
{
  Chart *chart = g_new0 (Chart, 1);
  int last = G_MININT;

  *chart = (Chart){ .first = G_MAXINT, .series = series, .goal = forecasts[WITHOUT]->goal };
  for (int i = 0; i < series; i++)
    {
      int from = 0;
      int to = 0;

      mt_distribution_get_likely_range (forecasts[i]->worth, UNDRAWN_TAIL, &from, &to);
      chart->first = MIN (chart->first, from);
      last = MAX (last, to);
    }
  chart->step = (int) (((gint64) last - chart->first) / MAX_BARS + 1);
  chart->count = (int) (((gint64) last - chart->first) / chart->step + 1);

  for (int i = 0; i < series; i++)
    for (int bar = 0; bar < chart->count; bar++)
      {
        const gint64 from = chart->first + (gint64) bar * chart->step;

        chart->weights[i][bar] =
            mt_distribution_weigh_from (forecasts[i]->worth, from)
            - mt_distribution_weigh_from (forecasts[i]->worth, from + chart->step);
      }
  return chart;
}

static int
get_value (const Chart *chart, int bar)
{
  return (int) (chart->first + (gint64) bar * chart->step);
}

static void
draw_axis (GtkWidget *area, cairo_t *cr, const Chart *chart, double pitch, double floor)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (area, NULL);
  double free_from = 0;
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (area), &ink);
  gdk_cairo_set_source_rgba (cr, &ink);
  for (int bar = 0; bar < chart->count; bar++)
    {
      g_autofree char *text = g_strdup_printf ("%d", get_value (chart, bar));
      int width = 0;
      double x = 0;

      pango_layout_set_text (layout, text, -1);
      pango_layout_get_pixel_size (layout, &width, NULL);
      x = (bar + 0.5) * pitch - width / 2.0;
      if (x < free_from || x + width > pitch * chart->count)
        continue;
      cairo_move_to (cr, x, floor + 2);
      pango_cairo_show_layout (cr, layout);
      free_from = x + width + 6;
    }

  /* Where success begins. */
  if (chart->goal.has_target && chart->goal.target > chart->first
      && chart->goal.target <= get_value (chart, chart->count - 1))
    {
      cairo_set_dash (cr, (const double[]){ 3 }, 1, 0);
      cairo_set_line_width (cr, 1);
      cairo_move_to (cr, (int) (pitch * (chart->goal.target - chart->first) / chart->step) + 0.5,
                     0);
      cairo_rel_line_to (cr, 0, floor);
      cairo_stroke (cr);
    }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  static const char *const colors[N_SERIES] = { "accent_color", "boost_fill_color" };
  const Chart *chart = data;
  const double pitch = (double) width / chart->count;
  const double thickness = pitch * 0.8 / chart->series;
  const double floor = height - AXIS_HEIGHT;
  double highest = G_MINDOUBLE;

  for (int i = 0; i < chart->series; i++)
    for (int bar = 0; bar < chart->count; bar++)
      highest = MAX (highest, chart->weights[i][bar]);

  for (int i = 0; i < MIN (chart->series, N_SERIES); i++)
    {
      GdkRGBA color = { 0 };

      gtk_style_context_lookup_color (gtk_widget_get_style_context (GTK_WIDGET (area)), colors[i],
                                      &color);
      gdk_cairo_set_source_rgba (cr, &color);
      for (int bar = 0; bar < chart->count; bar++)
        cairo_rectangle (cr, (bar + 0.1) * pitch + i * thickness, floor, thickness,
                         -floor * chart->weights[i][bar] / highest);
      cairo_fill (cr);
    }
  draw_axis (GTK_WIDGET (area), cr, chart, pitch, floor);
}

static void
attach_cell (GtkGrid *grid, int column, int row, const char *text)
{
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "hexpand", TRUE,
                                 "wrap", TRUE, "max-width-chars", 16, NULL),
                   column, row, 1, 1);
}

/* The text alternative. It is also put into @spoken. */
static GtkWidget *
table_new (const Chart *chart, const MtForecast *const *forecasts, const char *const *names,
           GString *spoken)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "margin-end", 14, NULL);

  attach_cell (grid, 0, 0, _ ("At least"));
  for (int i = 0; i < MIN (chart->series, N_SERIES); i++)
    {
      attach_cell (grid, i + 1, 0, names[i]);
      g_string_append_printf (spoken, "%s. ", names[i]);

      for (int bar = 0; bar < chart->count; bar++)
        {
          g_autofree char *value = g_strdup_printf ("%d", get_value (chart, bar));
          g_autofree char *percent = mt_chance_format (
              mt_distribution_get_at_least (forecasts[i]->worth, get_value (chart, bar)));

          if (i == WITHOUT)
            attach_cell (grid, 0, bar + 1, value);
          attach_cell (grid, i + 1, bar + 1, percent);
          g_string_append_printf (spoken, _ ("At least %s: %s. "), value, percent);
        }
    }
  gtk_widget_add_css_class (GTK_WIDGET (grid), "numeric");
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", grid, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "overlay-scrolling", FALSE, "height-request", HEIGHT,
                       NULL);
}

static GtkWidget *
legend_new (Series series, const char *name, const MtForecast *forecast)
{
  g_autofree char *percent = mt_chance_format (forecast->success);
  g_autofree char *outcome_chances = mt_forecast_describe_outcome_chances (forecast);
  g_autoptr (GString) text = g_string_new (NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *swatch =
      g_object_new (ADW_TYPE_BIN, "valign", GTK_ALIGN_START, "css-classes",
                    (const char *[]){ "swatch", series == WITH ? "with" : NULL, NULL }, NULL);
  GtkWidget *label = NULL;

  if (forecast->goal.has_target)
    g_string_printf (text, _ ("%s: %s to succeed, %.1f on average"), name, percent,
                     mt_distribution_get_mean (forecast->worth));
  else
    g_string_printf (text, _ ("%s: %.1f on average"), name,
                     mt_distribution_get_mean (forecast->worth));
  if (*outcome_chances != '\0')
    mt_text_append_item (text, "\n", outcome_chances);

  label = mt_wrapped_label_new (text->str, NULL);
  g_object_set (label, "max-width-chars", 10, "hexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (box), swatch);
  gtk_box_append (GTK_BOX (box), label);
  return box;
}

static void
add_page (GtkStack *stack, const MtForecast *without, const MtSpendOption *option,
          GtkWidget *as_text)
{
  const MtForecast *forecasts[N_SERIES] = { without, option != NULL ? option->with : NULL };
  g_autofree char *with = option != NULL ? g_strdup_printf (_ ("With %s"), option->label) : NULL;
  const char *names[N_SERIES] = { option != NULL ? _ ("Without") : _ ("This roll"), with };
  g_autoptr (GString) spoken = g_string_new (NULL);
  Chart *chart = chart_new (forecasts, option != NULL ? N_SERIES : 1);
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", WIDTH, "content-height",
                                  HEIGHT, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  GtkWidget *table = table_new (chart, forecasts, names, spoken);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, chart, g_free);
  mt_widget_name (area, _ ("Distribution"));
  mt_widget_describe (area, spoken->str);
  g_object_bind_property (as_text, "active", table, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (as_text, "active", area, "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);

  gtk_box_append (GTK_BOX (page), area);
  gtk_box_append (GTK_BOX (page), table);
  for (int i = 0; i < N_SERIES && forecasts[i] != NULL; i++)
    gtk_box_append (GTK_BOX (page), legend_new (i, names[i], forecasts[i]));
  gtk_stack_add_titled (stack, page, NULL, option != NULL ? option->label : "");
  if (option != NULL && option->is_on)
    gtk_stack_set_visible_child (stack, page);
}

GtkWidget *
mt_odds_popover_new (const MtRollPreview *preview, const MtGame *game)
{
  const gboolean sums = preview->is_notation || !game->dice.counts_successes;
  GtkStack *stack = GTK_STACK (gtk_stack_new ());
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 8, "width-request", WIDTH, "css-classes",
                                 (const char *[]){ "popover-form", "chart", NULL }, NULL);
  GtkWidget *top = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *title = mt_label_new (
      sums ? _ ("Chance of each total") : _ ("Chance of each number of successes"), "heading");
  GtkWidget *as_text = gtk_toggle_button_new_with_label (_ ("As Text"));
  g_autoptr (GPtrArray) options = g_ptr_array_new ();
  int pages = 0;

  g_ptr_array_extend (options, preview->options, NULL, NULL);
  g_ptr_array_extend (options, preview->others_options, NULL, NULL);
  MT_EACH (const MtSpendOption, option, options)
    if (option->with != NULL)
      {
        add_page (stack, option->without, option, as_text);
        pages++;
      }
  if (pages == 0)
    add_page (stack, preview->forecast, NULL, as_text);

  gtk_widget_set_hexpand (title, TRUE);
  gtk_widget_add_css_class (as_text, "compact");
  gtk_box_append (GTK_BOX (top), title);
  gtk_box_append (GTK_BOX (top), as_text);
  gtk_box_append (GTK_BOX (box), top);
  if (pages > 1)
    gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", stack, NULL));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (stack));
  return g_object_new (GTK_TYPE_POPOVER, "child", box, NULL);
}
