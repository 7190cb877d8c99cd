/* Helpers that many widgets share. */

#pragma once

#include <adwaita.h>

typedef void (*MtWidgetFunc) (gpointer widget);

/* Sets the accessible name, or the description. */
void mt_widget_name (gpointer widget, const char *name);
void mt_widget_describe (gpointer widget, const char *description);
/* What mt_widget_name() last set, or NULL. */
const char *mt_widget_get_name (gpointer widget);

void mt_widget_set_class (gpointer widget, const char *css_class, gboolean on);

/* Sets a tooltip, which may be NULL. Use this for a tooltip that changes often: GTK's own setter
 * asks the display where the pointer is, and overwrites the accessible description. */
void mt_widget_set_tooltip (gpointer widget, const char *text);

void mt_widget_remove_children (gpointer widget);

/* Whether @widget is in a window that has been shown and not yet closed. */
gboolean mt_widget_is_attached (GtkWidget *widget);

/* Connects @callback to @signal of @emitter, with @widget as its first argument. It is called only
 * while @widget is attached: GTK can keep a widget alive long after it has been removed. */
void mt_widget_connect (gpointer widget, gpointer emitter, const char *signal, GCallback callback);

/* Each calls @func later, if @widget is attached by then: when the main loop is idle, or once the
 * realized widget has next been painted. */
void mt_widget_when_idle (gpointer widget, MtWidgetFunc func);
void mt_widget_after_paint (gpointer widget, MtWidgetFunc func);

/* Scrolls up or down just far enough to show @widget, once it has been laid out. */
void mt_widget_scroll_into_view (GtkWidget *widget);

/* Shows @error in @label, and marks @field, which may be NULL. Without an error it hides both. */
void mt_widget_show_error (GtkLabel *label, gpointer field, const GError *error);

/* Labels that start at the left. @css_class may be NULL. */
GtkWidget *mt_label_new (const char *text, const char *css_class);
GtkWidget *mt_wrapped_label_new (const char *text, const char *css_class);

/* For "+2" and "88% → 96%", which have no letters to keep them from being mirrored with the window.
 */
void mt_label_keep_left_to_right (GtkLabel *label);

/* A label that is hidden until mt_widget_show_error() shows an error in it. */
GtkWidget *mt_error_label_new (void);

/* A vertical box with a card's background and padding. */
GtkWidget *mt_card_new (void);

/* As GTK's, but a right-to-left name cannot reorder the sentence; see base/mt-bidi.h. The other
 * functions here that show a text see to that too. */
void mt_label_set_text (GtkLabel *label, const char *text);
void mt_label_set_markup (GtkLabel *label, const char *markup);

/* Shows @text, or hides the label if that is NULL or empty. */
void mt_label_show (GtkLabel *label, const char *text);

/* Each draws a line or takes it away, on a label that has no other attributes. A style class will
 * not do, since GTK 4.22 misses a change of text-decoration until the text changes too. */
void mt_label_underline (gpointer label, gboolean on);
void mt_label_strike (gpointer label, gboolean on);

/* A flat button whose name is also its tooltip. */
GtkWidget *mt_icon_button_new (const char *icon, const char *name);

/* A low button that calls @clicked with @data first. */
GtkWidget *mt_compact_button_new (const char *label, GCallback clicked, gpointer data);
/* A flat, low button with a plus before its @label. @action may be NULL. */
GtkWidget *mt_add_button_new (const char *label, const char *action);

/* Makes the undo and redo keys in @entry act on the campaign, and not on the text. */
void mt_entry_pass_on_undo (gpointer entry);

/* The same for whatever has the focus within @widget. */
void mt_widget_pass_on_undo (gpointer widget);

/* Appends a toggle button that sets the state of @action to @id. */
void mt_box_append_choice (GtkBox *box, const char *label, const char *action, const char *id);

/* A list row whose title and subtitle are text rather than markup. */
GtkWidget *mt_action_row_new (const char *title, const char *subtitle);

/* Appends an item whose label is a user's text, in which an underscore is no mnemonic. A long one
 * is cut short. */
void mt_menu_append (GMenu *menu, const char *label, const char *action, GVariant *target);

/* Gives @button a menu whose widgets are not made until it opens, which shortens start-up. */
void mt_menu_button_set_lazy_model (GtkMenuButton *button, GMenuModel *model);

/* Attributes for a Pango span in the colour of boosts. */
const char *mt_get_boost_attributes (void);
