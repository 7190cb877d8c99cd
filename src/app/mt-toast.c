#include "app/mt-toast.h"

#include "app/widgets/mt-widgets.h"
#include "app/widgets/mt-wrap-box.h"

#define SECONDS 4
#define SECONDS_A_LINE 2

struct _MtToast
{
  AdwBin parent_instance;

  char *text;   /* of the current notice, or NULL if there is none */
  char *action; /* detailed; NULL if the notice has no button */
  char *label;
  guint timeout;           /* 0 until the current notice is on screen */
  MtVisibility visibility; /* the window's, as of its last change */

  GtkRevealer *revealer;
  GtkLabel *text_label;
  GtkButton *action_button;
};

G_DEFINE_FINAL_TYPE (MtToast, mt_toast, ADW_TYPE_BIN)

static void
clear_notice (MtToast *self)
{
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->action, g_free);
  g_clear_pointer (&self->label, g_free);
  g_clear_handle_id (&self->timeout, g_source_remove);
}

static gboolean
dismiss_unless_in_use (gpointer self)
{
  if ((gtk_widget_get_state_flags (self) & (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUS_WITHIN))
      != 0)
    return G_SOURCE_CONTINUE;
  mt_toast_dismiss (self);
  return G_SOURCE_REMOVE;
}

static guint
count_seconds (const MtToast *self)
{
  guint seconds = SECONDS;

  for (const char *at = strchr (self->text, '\n'); at != NULL; at = strchr (at + 1, '\n'))
    seconds += SECONDS_A_LINE;
  return self->action != NULL ? seconds : 2 * seconds;
}

static void
show_notice (gpointer data)
{
  MtToast *self = data;

  if (self->timeout != 0)
    return;

  /* A second Enter would otherwise press the button of the next notice. */
  if (gtk_widget_get_focus_child (data) != NULL)
    gtk_widget_activate_action (data, "win.leave-field", NULL);
  gtk_widget_set_can_target (data, self->text != NULL);
  gtk_revealer_set_reveal_child (self->revealer, self->text != NULL);
  if (self->text == NULL)
    return;

  mt_label_set_text (self->text_label, self->text);
  gtk_widget_set_visible (GTK_WIDGET (self->action_button), self->action != NULL);
  if (self->action != NULL)
    gtk_button_set_label (self->action_button, self->label);
  self->timeout = g_timeout_add_seconds (count_seconds (self), dismiss_unless_in_use, self);
}

static void
take_notice (MtToast *self, const char *text, const char *action, const char *label)
{
  clear_notice (self);
  self->text = g_strdup (text);
  self->action = g_strdup (action);
  self->label = g_strdup (label);
  /* Reveal the toast after the next paint, so that it does not delay the frame with the change
   * itself. */
  mt_widget_after_paint (self, show_notice);
}

void
mt_toast_dismiss (MtToast *self)
{
  if (self->text != NULL)
    take_notice (self, NULL, NULL, NULL);
}

static void
activate_notice (MtToast *self)
{
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  if (self->timeout == 0 || self->action == NULL
      || !g_action_parse_detailed_name (self->action, &name, &target, NULL))
    return;
  mt_toast_dismiss (self);
  gtk_widget_activate_action_variant (GTK_WIDGET (self), name, target);
}

/* The second click of a double click on Undo would land on the Redo that has taken its place. */
static void
ignore_double_click (GtkGesture *click, int presses)
{
  if (presses > 1)
    gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
}

/* Once anything else has been stored, the toast's Undo would undo the wrong step. A refusal stays
 * visible through another process's change, which may be its cause. */
static void
follow_workspace (MtToast *self, const MtChange *change)
{
  if (self->action != NULL || change != NULL)
    mt_toast_dismiss (self);
}

/* The current notice may name an NPC who has just been hidden. */
static void
follow_visibility (MtToast *self, const MtChange *change, MtWindowState *window_state)
{
  const MtVisibility *visibility = mt_window_state_get_visibility (window_state);

  if (mt_visibility_hides_more (visibility, &self->visibility))
    {
      mt_label_set_text (self->text_label, "");
      mt_toast_dismiss (self);
    }
  self->visibility = *visibility;
}

static void
mt_toast_finalize (GObject *object)
{
  clear_notice (MT_TOAST (object));
  G_OBJECT_CLASS (mt_toast_parent_class)->finalize (object);
}

static void
mt_toast_class_init (MtToastClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mt_toast_finalize;
  g_type_ensure (MT_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/mettle/Mettle/mt-toast.ui");
  gtk_widget_class_bind_template_child (widget_class, MtToast, revealer);
  gtk_widget_class_bind_template_child (widget_class, MtToast, text_label);
  gtk_widget_class_bind_template_child (widget_class, MtToast, action_button);
  gtk_widget_class_bind_template_callback (widget_class, activate_notice);
  gtk_widget_class_bind_template_callback (widget_class, ignore_double_click);
  gtk_widget_class_bind_template_callback (widget_class, mt_toast_dismiss);
}

static void
mt_toast_init (MtToast *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MtToast *
mt_toast_new (MtWindowState *window_state)
{
  MtToast *self = g_object_new (MT_TYPE_TOAST, NULL);

  g_signal_connect_object (window_state, "notice", G_CALLBACK (take_notice), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window_state, "changed", G_CALLBACK (follow_visibility), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (mt_window_state_get_workspace (window_state), "changed",
                           G_CALLBACK (follow_workspace), self, G_CONNECT_SWAPPED);
  return self;
}
