/* Finds widgets by what a user sees or hears of them. */

#include "mt-ui.h"

/* The most that may lie between a thing and what is beside it, in lines of text. */
#define MAX_GAP_LINES 4

typedef struct
{
  GtkWidget *start;
  MtUiKind kind;
  const char *name;
  GtkWidget *found;
} Search;

char *
mt_ui_read_property (GtkWidget *widget, GtkAccessibleProperty property)
{
  char *text = NULL;

  /* GTK has no getter, but tells the value when it is not the expected one. */
  if (gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), property))
    text = gtk_test_accessible_check_property (GTK_ACCESSIBLE (widget), property, "\x01");
  return text != NULL ? text : g_strdup ("");
}

/* The width and kind of a space are matters of layout, and so are marks of direction. */
static char *
read_label (GtkLabel *label)
{
  static const char *const marks[] = { "\xe2\x80\x8e", "\xe2\x81\xa7", "\xe2\x81\xa9" };
  GString *text = g_string_new (gtk_label_get_text (label));

  g_string_replace (text, "\u00a0", " ", 0);
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    g_string_replace (text, marks[i], "", 0);
  while (strstr (text->str, "  ") != NULL)
    g_string_replace (text, "  ", " ", 0);
  return g_string_free (text, FALSE);
}

static MtUiKind
get_kind (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    return MT_UI_TEXT;
  if (GTK_IS_EDITABLE (widget) || GTK_IS_TEXT_VIEW (widget))
    return MT_UI_FIELD;
  /* The type of menu items is private. */
  if (GTK_IS_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget)
      || GTK_IS_SWITCH (widget) || g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton"))
    return MT_UI_CONTROL;
  return MT_UI_AREA;
}

char *
mt_ui_read_name (GtkWidget *widget)
{
  g_autofree char *name = NULL;
  g_autoptr (GPtrArray) labels = NULL;

  if (GTK_IS_LABEL (widget))
    return read_label (GTK_LABEL (widget));
  name = mt_ui_read_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL);
  if (*name != '\0' || get_kind (widget) != MT_UI_CONTROL)
    return g_steal_pointer (&name);
  labels = mt_ui_list (widget, MT_UI_TEXT, "?*");
  return labels->len > 0 ? mt_ui_read_name (labels->pdata[0]) : g_strdup ("");
}

char *
mt_ui_read_description (GtkWidget *widget)
{
  return mt_ui_read_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

char *
mt_ui_read_field (GtkWidget *field)
{
  char *text = NULL;

  g_object_get (GTK_IS_TEXT_VIEW (field)
                    ? G_OBJECT (gtk_text_view_get_buffer (GTK_TEXT_VIEW (field)))
                    : G_OBJECT (field),
                "text", &text, NULL);
  return text;
}

static gboolean
is_showing (GtkWidget *widget)
{
  return gtk_widget_get_mapped (widget) && gtk_widget_get_opacity (widget) > 0;
}

static void
collect (GtkWidget *parent, MtUiKind kind, const char *pattern, GPtrArray *found)
{
  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      g_autofree char *name = NULL;

      if (!is_showing (child))
        continue;
      name = get_kind (child) == kind ? mt_ui_read_name (child) : NULL;
      if (name != NULL && g_pattern_match_simple (pattern, name))
        g_ptr_array_add (found, child);
      else
        collect (child, kind, pattern, found);
    }
}

static GtkWidget *
find_popover (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkWidget *popover = gtk_widget_get_mapped (child) ? find_popover (child) : NULL;

      if (popover != NULL)
        return popover;
    }
  return GTK_IS_POPOVER (widget) ? widget : NULL;
}

static GtkWidget *
find_topmost (GtkWidget *window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *each = windows; each != NULL; each = each->next)
    if (gtk_window_get_transient_for (each->data) == GTK_WINDOW (window)
        && gtk_widget_get_visible (each->data))
      return find_topmost (each->data);
  return window;
}

GtkWidget *
mt_ui_get_front (void)
{
  GtkWidget *window = find_topmost (mt_ui_get_window ());
  GtkWidget *popover = find_popover (window);

  return popover != NULL ? popover : window;
}

static gboolean
is_window_in_front (gpointer unused)
{
  return mt_ui_get_front () == mt_ui_get_window ();
}

void
mt_ui_expect_nothing_in_front (void)
{
  mt_ui_wait (is_window_in_front, NULL, "the dialog or popover to close");
  mt_ui_settle ();
}

GPtrArray *
mt_ui_list (GtkWidget *within, MtUiKind kind, const char *name)
{
  GPtrArray *found = g_ptr_array_new ();

  collect (within != NULL ? within : mt_ui_get_front (), kind, name, found);
  return found;
}

static GtkWidget *
get_first (GtkWidget *within, MtUiKind kind, const char *name)
{
  g_autoptr (GPtrArray) found = mt_ui_list (within, kind, name);

  return found->len > 0 ? found->pdata[0] : NULL;
}

gboolean
mt_ui_has (GtkWidget *within, MtUiKind kind, const char *name)
{
  return get_first (within, kind, name) != NULL;
}

static gboolean
look_within (gpointer data)
{
  Search *search = data;

  search->found = get_first (search->start, search->kind, search->name);
  return search->found != NULL;
}

GtkWidget *
mt_ui_find (GtkWidget *within, MtUiKind kind, const char *name)
{
  Search search = { within, kind, name };

  mt_ui_wait (look_within, &search, "“%s”", name);
  return search.found;
}

GtkWidget *
mt_ui_control (const char *name)
{
  return mt_ui_find (NULL, MT_UI_CONTROL, name);
}

GtkWidget *
mt_ui_field (const char *name)
{
  return mt_ui_find (NULL, MT_UI_FIELD, name);
}

GtkWidget *
mt_ui_area (const char *name)
{
  return mt_ui_find (NULL, MT_UI_AREA, name);
}

static gboolean
look_for_dialog (gpointer data)
{
  Search *search = data;

  search->found = find_topmost (mt_ui_get_window ());
  return gtk_widget_get_mapped (search->found)
         && g_strcmp0 (gtk_window_get_title (GTK_WINDOW (search->found)), search->name) == 0;
}

GtkWidget *
mt_ui_dialog (const char *title)
{
  Search search = { .name = title };

  mt_ui_wait (look_for_dialog, &search, "a dialog called “%s”", title);
  return search.found;
}

/* How far @widget lies above or below @anchor; less than 0 if they overlap. */
static float
measure_gap (GtkWidget *widget, GtkWidget *anchor)
{
  graphene_rect_t bounds;

  if (gtk_widget_get_height (widget) == 0 || !gtk_widget_compute_bounds (widget, anchor, &bounds))
    return G_MAXFLOAT;
  return MAX (-(bounds.origin.y + bounds.size.height),
              bounds.origin.y - (float) gtk_widget_get_height (anchor));
}

static gboolean
look_beside (gpointer data)
{
  Search *search = data;
  g_autoptr (PangoLayout) line = gtk_widget_create_pango_layout (mt_ui_get_window (), "X");
  g_autoptr (GPtrArray) matches = g_ptr_array_new ();
  int line_height = 0;

  for (GtkWidget *around = search->start; around != NULL && matches->len == 0;
       around = gtk_widget_get_parent (around))
    collect (around, search->kind, search->name, matches);

  search->found = NULL;
  for (guint i = 0; i < matches->len; i++)
    if (search->found == NULL
        || measure_gap (matches->pdata[i], search->start)
               < measure_gap (search->found, search->start))
      search->found = matches->pdata[i];
  pango_layout_get_pixel_size (line, NULL, &line_height);
  return search->found != NULL
         && measure_gap (search->found, search->start) < (float) (MAX_GAP_LINES * line_height);
}

GtkWidget *
mt_ui_find_beside (GtkWidget *anchor, MtUiKind kind, const char *name)
{
  g_autofree char *anchor_name = mt_ui_read_name (anchor);
  Search search = { anchor, kind, name };

  mt_ui_wait (look_beside, &search, "“%s” beside “%s”", name, anchor_name);
  return search.found;
}

GtkWidget *
mt_ui_get_row (GtkWidget *widget)
{
  while (widget != NULL
         && gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget))
                != GTK_ACCESSIBLE_ROLE_LIST_ITEM)
    widget = gtk_widget_get_parent (widget);
  g_assert_nonnull (widget);
  return widget;
}
