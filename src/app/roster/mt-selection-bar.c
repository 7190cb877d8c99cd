#include "app/roster/mt-selection-bar.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "app/widgets/mt-wrap-box.h"
#include "base/mt-each.h"
#include "base/mt-text.h"

#define MAX_NAMED 8

struct _MtSelectionBar
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  GtkLabel *label; /* made with the buttons, for the first such selection */
};

G_DEFINE_FINAL_TYPE (MtSelectionBar, mt_selection_bar, GTK_TYPE_BOX)

char *
mt_selection_describe (MtWindowState *window_state)
{
  g_autoptr (GArray) ids = mt_window_state_list_selection (window_state);
  GString *names = NULL;

  if (ids->len > MAX_NAMED)
    return g_strdup_printf (ngettext ("%u character", "%u characters", ids->len), ids->len);
  names = g_string_new (NULL);
  MT_EACH_IN_ARRAY (const int, id, ids)
    mt_text_append_item (
        names, ", ",
        mt_campaign_get_character (mt_window_state_get_campaign (window_state), *id)->name);
  return g_string_free (names, FALSE);
}

static void
select_one (MtSelectionBar *self)
{
  mt_window_state_select_also (self->window_state, NULL, 0);
}

static void
fill (MtSelectionBar *self)
{
  const char *const actions[][2] = { { _ ("Roll for All…"), "win.group-roll" },
                                     { _ ("Damage All…"), "win.damage" },
                                     { _ ("Give to All…"), "win.give" },
                                     { _ ("Gain for All…"), "win.gain" } };
  GtkWidget *buttons = mt_wrap_box_new ();

  self->label = GTK_LABEL (mt_label_new (NULL, "heading"));
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_set_parent (g_object_new (GTK_TYPE_BUTTON, "label", actions[i][0], "action-name",
                                         actions[i][1], "css-classes",
                                         (const char *[]){ "compact", NULL }, NULL),
                           buttons);
  gtk_widget_set_parent (mt_compact_button_new (_ ("Deselect"), G_CALLBACK (select_one), self),
                         buttons);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->label));
  gtk_box_append (GTK_BOX (self), buttons);
}

static void
refresh (MtSelectionBar *self)
{
  g_autoptr (GArray) ids = mt_window_state_list_selection (self->window_state);
  g_autofree char *names = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), ids->len > 1);
  if (ids->len <= 1)
    return;
  if (self->label == NULL)
    fill (self);
  names = mt_selection_describe (self->window_state);
  mt_label_set_text (self->label, names);
}

static void
mt_selection_bar_class_init (MtSelectionBarClass *klass)
{
}

static void
mt_selection_bar_init (MtSelectionBar *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "selection-bar");
}

GtkWidget *
mt_selection_bar_new (MtWindowState *window_state)
{
  MtSelectionBar *self = g_object_new (MT_TYPE_SELECTION_BAR, "orientation",
                                       GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);

  self->window_state = window_state;
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}
