/* Checks of what the window shows. */

#include "app/roll/mt-spend-row.h"

#include "mt-ui.h"

typedef struct
{
  GtkWidget *within;
  MtUiKind kind;
  const char *name;
} Sought;

void
mt_ui_expect (const char *text)
{
  mt_ui_expect_in (NULL, text);
}

void
mt_ui_expect_in (GtkWidget *within, const char *text)
{
  mt_ui_find (within, MT_UI_TEXT, text);
}

void
mt_ui_expect_beside (const char *control, const char *text)
{
  mt_ui_find_beside (mt_ui_control (control), MT_UI_TEXT, text);
}

static gboolean
is_absent (gpointer data)
{
  const Sought *sought = data;

  return !mt_ui_has (sought->within, sought->kind, sought->name);
}

void
mt_ui_expect_no (GtkWidget *within, MtUiKind kind, const char *name)
{
  mt_ui_wait (is_absent, &(Sought){ within, kind, name }, "“%s” to go", name);
}

void
mt_ui_expect_field (const char *field, const char *text)
{
  g_autofree char *actual = mt_ui_read_field (mt_ui_field (field));

  if (!g_pattern_match_simple (text, actual))
    g_error ("“%s” holds “%s”, not “%s”", field, actual, text);
}

void
mt_ui_expect_description (GtkWidget *widget, const char *description)
{
  g_autofree char *name = mt_ui_read_name (widget);
  g_autofree char *actual = mt_ui_read_description (widget);

  if (!g_pattern_match_simple (description, actual))
    g_error ("“%s” is described as “%s”, not “%s”", name, actual, description);
}

void
mt_ui_expect_sensitive (const char *control, gboolean sensitive)
{
  if (gtk_widget_is_sensitive (mt_ui_control (control)) != sensitive)
    g_error ("“%s” is %s", control, sensitive ? "grey" : "not grey");
}

void
mt_ui_expect_on (const char *toggle, gboolean on)
{
  gboolean active = FALSE;

  g_object_get (mt_ui_control (toggle), "active", &active, NULL);
  if (active != on)
    g_error ("“%s” is %s", toggle, active ? "on" : "off");
}

void
mt_ui_expect_refusal (const char *control, const char *reason)
{
  GtkWidget *spend_row = gtk_widget_get_ancestor (mt_ui_control (control), MT_TYPE_SPEND_ROW);

  /* Spends that share a reason give it once. */
  if (spend_row != NULL)
    mt_ui_expect_in (gtk_widget_get_parent (spend_row), reason);
  else
    mt_ui_expect_beside (control, reason);
  mt_ui_expect_description (mt_ui_control (control), reason);
  mt_ui_expect_sensitive (control, FALSE);
}

void
mt_ui_expect_fault (const char *field, const char *message)
{
  mt_ui_find_beside (mt_ui_field (field), MT_UI_TEXT, message);
  mt_ui_expect_description (mt_ui_field (field), message);
}

static gboolean
is_toasted (gpointer text)
{
  g_autoptr (GPtrArray) labels = mt_ui_list (mt_ui_get_window (), MT_UI_TEXT, text);

  for (guint i = 0; i < labels->len; i++)
    for (GtkWidget *widget = labels->pdata[i]; widget != NULL;
         widget = gtk_widget_get_parent (widget))
      if (g_str_equal (gtk_widget_get_css_name (widget), "toast"))
        return TRUE;
  return FALSE;
}

void
mt_ui_expect_toast (const char *text)
{
  mt_ui_wait (is_toasted, (gpointer) text, "a toast that says “%s”", text);
}

static gboolean
is_in_view (gpointer data)
{
  const Sought *wanted = data;
  GtkWidget *scroller = gtk_widget_get_ancestor (wanted->within, GTK_TYPE_SCROLLED_WINDOW);
  g_autoptr (GPtrArray) labels = mt_ui_list (wanted->within, wanted->kind, wanted->name);
  graphene_rect_t bounds;

  return labels->len > 0 && gtk_widget_compute_bounds (labels->pdata[0], scroller, &bounds)
         && bounds.size.height > 0 && bounds.origin.y >= 0
         && bounds.origin.y + bounds.size.height <= (float) gtk_widget_get_height (scroller);
}

void
mt_ui_expect_in_view (GtkWidget *list, const char *text)
{
  mt_ui_wait (is_in_view, &(Sought){ list, MT_UI_TEXT, text }, "“%s” to scroll into view", text);
}

static gboolean
has_focus (gpointer widget)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  return focus != NULL && (focus == widget || gtk_widget_is_ancestor (focus, widget));
}

void
mt_ui_expect_focus (const char *field)
{
  mt_ui_wait (has_focus, mt_ui_field (field), "“%s” to have the focus", field);
}
