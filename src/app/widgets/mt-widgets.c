#include "app/widgets/mt-widgets.h"

#include "base/mt-bidi.h"
#include "base/mt-text.h"

#define MAX_MENU_LABEL 40
#define SCROLL_MARGIN 8

typedef struct
{
  GWeakRef widget;
  MtWidgetFunc func;
} Later;

/* Every update is sent over the accessibility bus, so updates that change nothing are skipped. */
static void
update_accessible (gpointer widget, GtkAccessibleProperty property, const char *key,
                   const char *text)
{
  if (g_strcmp0 (g_object_get_data (widget, key), text) == 0)
    return;
  g_object_set_data_full (widget, key, g_strdup (text), g_free);
  gtk_accessible_update_property (widget, property, text, -1);
}

void
mt_widget_name (gpointer widget, const char *name)
{
  update_accessible (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, "mt-name", name);
}

const char *
mt_widget_get_name (gpointer widget)
{
  return g_object_get_data (widget, "mt-name");
}

void
mt_widget_describe (gpointer widget, const char *description)
{
  update_accessible (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "mt-description", description);
}

void
mt_widget_set_class (gpointer widget, const char *css_class, gboolean on)
{
  if (on)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

static gboolean
fill_tooltip (GObject *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  g_autofree char *text = mt_bidi_isolate (g_object_get_data (widget, "mt-tooltip"));

  gtk_tooltip_set_text (tooltip, text);
  return !mt_text_is_empty (text);
}

void
mt_widget_set_tooltip (gpointer widget, const char *text)
{
  if (g_object_get_data (widget, "mt-tooltip") == NULL)
    {
      gtk_widget_set_has_tooltip (widget, TRUE);
      g_signal_connect (widget, "query-tooltip", G_CALLBACK (fill_tooltip), NULL);
    }
  g_object_set_data_full (widget, "mt-tooltip", g_strdup (text != NULL ? text : ""), g_free);
}

void
mt_widget_remove_children (gpointer widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_first_child (widget))
    gtk_widget_unparent (child);
}

gboolean
mt_widget_is_attached (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  return root != NULL && gtk_widget_get_realized (GTK_WIDGET (root));
}

static void
marshal_while_attached (GClosure *closure, GValue *result, guint count, const GValue *arguments,
                        gpointer hint, gpointer data)
{
  if (mt_widget_is_attached (closure->data))
    g_cclosure_marshal_generic (closure, result, count, arguments, hint, data);
}

void
mt_widget_connect (gpointer widget, gpointer emitter, const char *signal, GCallback callback)
{
  GClosure *closure = g_cclosure_new_object_swap (callback, widget);

  g_closure_set_marshal (closure, marshal_while_attached);
  g_signal_connect_closure (emitter, signal, closure, FALSE);
}

static void
run_later (gpointer data)
{
  g_autofree Later *later = data;
  g_autoptr (GtkWidget) widget = g_weak_ref_get (&later->widget);

  g_weak_ref_clear (&later->widget);
  if (widget != NULL && mt_widget_is_attached (widget))
    later->func (widget);
}

static Later *
later_new (gpointer widget, MtWidgetFunc func)
{
  Later *later = g_new (Later, 1);

  g_weak_ref_init (&later->widget, widget);
  later->func = func;
  return later;
}

static void
queue_later (gpointer later)
{
  g_idle_add_once (run_later, later);
}

void
mt_widget_when_idle (gpointer widget, MtWidgetFunc func)
{
  queue_later (later_new (widget, func));
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer later)
{
  return G_SOURCE_REMOVE;
}

void
mt_widget_after_paint (gpointer widget, MtWidgetFunc func)
{
  /* The tick opens a frame, which is painted before the main loop is idle again. */
  gtk_widget_add_tick_callback (widget, on_tick, later_new (widget, func), queue_later);
}

static void
scroll_into_view_now (gpointer widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  GtkAdjustment *adjustment = NULL;
  graphene_rect_t bounds;
  double top = 0;

  if (viewport == NULL || !gtk_widget_get_mapped (widget)
      || !gtk_widget_compute_bounds (widget, viewport, &bounds))
    return;
  adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  top = gtk_adjustment_get_value (adjustment) + bounds.origin.y;
  gtk_adjustment_clamp_page (adjustment, top, top + bounds.size.height + SCROLL_MARGIN);
}

void
mt_widget_scroll_into_view (GtkWidget *widget)
{
  mt_widget_after_paint (widget, scroll_into_view_now);
}

void
mt_widget_show_error (GtkLabel *label, gpointer field, const GError *error)
{
  mt_label_show (label, error != NULL ? error->message : NULL);
  if (field == NULL)
    return;
  mt_widget_set_class (field, "error", error != NULL);
  mt_widget_describe (field, error != NULL ? error->message : "");
}

GtkWidget *
mt_label_new (const char *text, const char *css_class)
{
  g_autofree char *shown = mt_bidi_isolate (text);
  GtkWidget *label = gtk_label_new (shown);

  gtk_label_set_xalign (GTK_LABEL (label), 0);
  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_END);
  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  return label;
}

void
mt_label_keep_left_to_right (GtkLabel *label)
{
  if (gtk_widget_get_direction (GTK_WIDGET (label)) != GTK_TEXT_DIR_RTL)
    return;
  gtk_widget_set_direction (GTK_WIDGET (label), GTK_TEXT_DIR_LTR);
  gtk_label_set_xalign (label, 1 - gtk_label_get_xalign (label));
}

GtkWidget *
mt_wrapped_label_new (const char *text, const char *css_class)
{
  GtkWidget *label = mt_label_new (text, css_class);

  g_object_set (label, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE, "wrap-mode",
                PANGO_WRAP_WORD_CHAR, NULL);
  return label;
}

GtkWidget *
mt_error_label_new (void)
{
  GtkWidget *label = mt_wrapped_label_new (NULL, "error");

  gtk_widget_set_visible (label, FALSE);
  return label;
}

GtkWidget *
mt_card_new (void)
{
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);

  gtk_widget_add_css_class (card, "panel");
  return card;
}

void
mt_label_set_text (GtkLabel *label, const char *text)
{
  g_autofree char *shown = mt_bidi_isolate (text);

  gtk_label_set_text (label, shown);
}

void
mt_label_set_markup (GtkLabel *label, const char *markup)
{
  g_autofree char *shown = mt_bidi_isolate_markup (markup);

  gtk_label_set_markup (label, shown);
}

void
mt_label_show (GtkLabel *label, const char *text)
{
  mt_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), !mt_text_is_empty (text));
}

/* Takes @line. */
static void
set_line (GtkLabel *label, PangoAttribute *line, gboolean on)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, line);
  if (on != (gtk_label_get_attributes (label) != NULL))
    gtk_label_set_attributes (label, on ? attributes : NULL);
}

void
mt_label_underline (gpointer label, gboolean on)
{
  set_line (label, pango_attr_underline_new (PANGO_UNDERLINE_SINGLE), on);
}

void
mt_label_strike (gpointer label, gboolean on)
{
  set_line (label, pango_attr_strikethrough_new (TRUE), on);
}

GtkWidget *
mt_icon_button_new (const char *icon, const char *name)
{
  g_autofree char *tooltip = mt_bidi_isolate (name);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", tooltip,
                                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  mt_widget_name (button, name);
  return button;
}

GtkWidget *
mt_compact_button_new (const char *label, GCallback clicked, gpointer data)
{
  g_autofree char *shown = mt_bidi_isolate (label);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", shown, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (button, "compact");
  g_signal_connect_swapped (button, "clicked", clicked, data);
  return button;
}

void
mt_widget_pass_on_undo (gpointer widget)
{
  static const char *const shortcuts[][2] = { { "<Control>z", "win.undo" },
                                              { "<Control><Shift>z|<Control>y", "win.redo" } };
  GtkEventController *keys = gtk_shortcut_controller_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (keys),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcuts[i][0]),
                          gtk_named_action_new (shortcuts[i][1])));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (widget, keys);
}

void
mt_entry_pass_on_undo (gpointer entry)
{
  gtk_editable_set_enable_undo (entry, FALSE);
  mt_widget_pass_on_undo (entry);
}

GtkWidget *
mt_action_row_new (const char *title, const char *subtitle)
{
  g_autofree char *shown_title = mt_bidi_isolate (title);
  g_autofree char *shown_subtitle = mt_bidi_isolate (subtitle);
  g_autofree char *title_markup = g_markup_escape_text (shown_title, -1);
  g_autofree char *subtitle_markup = g_markup_escape_text (shown_subtitle, -1);

  return g_object_new (ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle", subtitle_markup,
                       NULL);
}

void
mt_menu_append (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GString) escaped = g_string_new (label);
  g_autofree char *shown = NULL;
  g_autoptr (GMenuItem) item = NULL;

  if (g_utf8_strlen (label, -1) > MAX_MENU_LABEL)
    g_string_append (
        g_string_truncate (escaped, g_utf8_offset_to_pointer (label, MAX_MENU_LABEL) - label), "…");
  g_string_replace (escaped, "_", "__", 0);
  shown = mt_bidi_isolate (escaped->str);
  item = g_menu_item_new (shown, NULL);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

static void
make_menu (GtkMenuButton *button, gpointer model)
{
  if (gtk_menu_button_get_menu_model (button) != model)
    gtk_menu_button_set_menu_model (button, model);
}

void
mt_menu_button_set_lazy_model (GtkMenuButton *button, GMenuModel *model)
{
  gtk_menu_button_set_create_popup_func (button, make_menu, g_object_ref (model), g_object_unref);
}

const char *
mt_get_boost_attributes (void)
{
  /* Markup cannot name a colour of the style sheet; these are its boost_color. */
  return adw_style_manager_get_dark (adw_style_manager_get_default ())
             ? "weight='bold' color='#f6d32d'"
             : "weight='bold' color='#946200'";
}

GtkWidget *
mt_add_button_new (const char *label, const char *action)
{
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "halign", GTK_ALIGN_START,
                                    "action-name", action, "child", words, NULL);

  gtk_box_append (GTK_BOX (words),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", "list-add-symbolic", "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (words), mt_label_new (label, NULL));
  gtk_widget_add_css_class (button, "compact");
  mt_widget_name (button, label);
  return button;
}

void
mt_box_append_choice (GtkBox *box, const char *label, const char *action, const char *id)
{
  gtk_box_append (box, g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "hexpand", TRUE,
                                     "action-target", g_variant_new_string (id), "action-name",
                                     action, NULL));
}
