#include "app/roll/mt-dice-picker.h"

#include <glib/gi18n.h>

#include "app/tray/mt-die-words.h"
#include "app/tray/mt-tray-layout.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "workspace/window/mt-dice-choice.h"

struct _MtDicePicker
{
  GtkWidget parent_instance;

  MtWindowState *window_state;
  MtDiceChoice *choice; /* or NULL */
  GPtrArray *buttons;   /* by their cells in the tray; they are kept and hidden */
  GArray *places;       /* of guint: that of the die in each cell */
  guint n_cells;        /* of the tray */
};

G_DEFINE_FINAL_TYPE (MtDicePicker, mt_dice_picker, GTK_TYPE_WIDGET)

static guint
get_place (MtDicePicker *self, guint cell)
{
  return cell < self->places->len ? g_array_index (self->places, guint, cell) : G_MAXUINT;
}

static void
toggle_die (MtDicePicker *self, guint cell)
{
  MtWindowState *window_state = self->window_state;

  if (self->choice == NULL || cell >= self->places->len)
    return;
  mt_dice_choice_toggle (self->choice, mt_window_state_get_draft (window_state),
                         mt_window_state_get_campaign (window_state)->roll, get_place (self, cell));
  mt_window_state_touch_draft (window_state);
}

static void
on_button_clicked (MtDicePicker *self, GtkWidget *button)
{
  guint cell = 0;

  if (g_ptr_array_find (self->buttons, button, &cell))
    toggle_die (self, cell);
}

/* Moves the focus to the next die that can be picked, @step cells at a time and round the end. */
static gboolean
move_focus (MtDicePicker *self, int step)
{
  const guint count = self->buttons->len;
  guint cell = count - 1;

  g_ptr_array_find (self->buttons, gtk_widget_get_focus_child (GTK_WIDGET (self)), &cell);
  for (guint i = 0; i < count; i++)
    {
      cell = (cell + count + step) % count;
      if (gtk_widget_get_visible (self->buttons->pdata[cell]))
        return gtk_widget_grab_focus (self->buttons->pdata[cell]);
    }
  return FALSE;
}

static gboolean
on_key_pressed (MtDicePicker *self, guint keyval, guint keycode, GdkModifierType state)
{
  const int digit = g_unichar_digit_value (gdk_keyval_to_unicode (keyval));

  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;
  /* The arrows stay among the dice, or the next Space could accept the roll. */
  if (keyval == GDK_KEY_Right || keyval == GDK_KEY_Down)
    return move_focus (self, 1);
  if (keyval == GDK_KEY_Left || keyval == GDK_KEY_Up)
    return move_focus (self, -1);
  if (digit < 0)
    return GDK_EVENT_PROPAGATE;
  toggle_die (self, digit > 0 ? digit - 1 : 9);
  return GDK_EVENT_STOP;
}

static void
add_button (MtDicePicker *self)
{
  GtkWidget *icon = g_object_new (GTK_TYPE_IMAGE, "icon-name", "view-refresh-symbolic", "halign",
                                  GTK_ALIGN_START, "valign", GTK_ALIGN_START, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", icon, NULL);

  gtk_widget_set_cursor_from_name (button, "pointer");
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_button_clicked), self);
  gtk_widget_set_parent (button, GTK_WIDGET (self));
  g_ptr_array_add (self->buttons, button);
}

static void
show_picks (MtDicePicker *self)
{
  const GArray *picked = mt_window_state_get_draft (self->window_state)->picked_dice;

  for (guint cell = 0; self->choice != NULL && cell < self->buttons->len; cell++)
    gtk_toggle_button_set_active (self->buttons->pdata[cell],
                                  mt_places_have (picked, get_place (self, cell)));
}

static void
show_die (MtDicePicker *self, const MtCampaign *campaign, guint cell)
{
  GtkWidget *button = self->buttons->pdata[cell];
  const gboolean is_advised = mt_places_have (self->choice->advised, get_place (self, cell));
  g_autofree char *face =
      mt_die_describe (&g_array_index (campaign->roll->throw->dice, MtDie, get_place (self, cell)),
                       campaign->game->dice.all_kinds);
  /* Translators: the place of a die, and what it shows, as in “Die 2: 7 (success)”. */
  g_autofree char *name = g_strdup_printf (_ ("Die %u: %s"), cell + 1, face);

  mt_widget_set_class (button, "advised", is_advised);
  mt_widget_name (button, name);
  mt_widget_describe (button, is_advised ? _ ("Advised for the reroll") : "");
}

static void
find_places (MtDicePicker *self, const MtThrow *throw, const MtGame *game)
{
  g_autoptr (GArray) cells = mt_tray_layout_assign_cells (throw, game->dice.tallies);

  self->n_cells = cells->len + throw->granted;
  g_array_set_size (self->places, cells->len);
  for (guint place = 0; place < cells->len; place++)
    g_array_index (self->places, guint, g_array_index (cells, guint, place)) = place;
}

static void
show_choice (MtDicePicker *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const MtRoll *roll = mt_window_state_get_visible_roll (self->window_state);

  g_clear_pointer (&self->choice, mt_dice_choice_free);
  self->choice = roll != NULL ? mt_dice_choice_new (campaign) : NULL;
  /* Otherwise the focus would move on to a button, where the next Space does something. */
  if (gtk_widget_get_focus_child (widget) != NULL && self->choice == NULL)
    gtk_widget_activate_action (widget, "win.leave-field", NULL);
  gtk_widget_set_visible (widget, self->choice != NULL);
  if (self->choice == NULL)
    return;

  find_places (self, roll->throw, campaign->game);
  while (self->buttons->len < self->places->len)
    add_button (self);
  for (guint cell = 0; cell < self->buttons->len; cell++)
    {
      const gboolean is_allowed = mt_places_have (self->choice->allowed, get_place (self, cell));

      gtk_widget_set_visible (self->buttons->pdata[cell], is_allowed);
      if (is_allowed)
        show_die (self, campaign, cell);
    }
  gtk_widget_queue_allocate (widget);
}

gboolean
mt_dice_picker_start_picking (MtDicePicker *self)
{
  for (guint cell = 0; self->choice != NULL && cell < self->places->len; cell++)
    if (mt_places_have (self->choice->advised, get_place (self, cell)))
      return gtk_widget_grab_focus (self->buttons->pdata[cell]);
  return self->choice != NULL && move_focus (self, 1);
}

static void
mt_dice_picker_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MtDicePicker *self = MT_DICE_PICKER (widget);
  const MtTrayLayout layout = mt_tray_layout_fit (self->n_cells, width, height);

  for (guint cell = 0; cell < MIN (self->buttons->len, self->n_cells); cell++)
    {
      GtkWidget *button = self->buttons->pdata[cell];
      const graphene_point_t center = mt_tray_layout_get_center (&layout, cell);
      GtkRequisition least;
      int side = 0;

      if (!gtk_widget_get_visible (button))
        continue;
      gtk_widget_get_preferred_size (button, &least, NULL);
      side = MAX ((int) layout.cell, MAX (least.width, least.height));
      gtk_widget_size_allocate (
          button,
          &(GtkAllocation){ (int) center.x - side / 2, (int) center.y - side / 2, side, side }, -1);
    }
}

/* A click beside the buttons goes to the tray. */
static gboolean
mt_dice_picker_contains (GtkWidget *widget, double x, double y)
{
  return FALSE;
}

static void
mt_dice_picker_dispose (GObject *object)
{
  g_ptr_array_set_size (MT_DICE_PICKER (object)->buttons, 0);
  G_OBJECT_CLASS (mt_dice_picker_parent_class)->dispose (object);
}

static void
mt_dice_picker_finalize (GObject *object)
{
  MtDicePicker *self = MT_DICE_PICKER (object);

  g_clear_pointer (&self->choice, mt_dice_choice_free);
  g_ptr_array_unref (self->buttons);
  g_array_unref (self->places);
  G_OBJECT_CLASS (mt_dice_picker_parent_class)->finalize (object);
}

static void
mt_dice_picker_class_init (MtDicePickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mt_dice_picker_dispose;
  G_OBJECT_CLASS (klass)->finalize = mt_dice_picker_finalize;
  widget_class->size_allocate = mt_dice_picker_size_allocate;
  widget_class->contains = mt_dice_picker_contains;
  gtk_widget_class_set_css_name (widget_class, "dicepicker");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mt_dice_picker_init (MtDicePicker *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->buttons = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  self->places = g_array_new (FALSE, FALSE, sizeof (guint));
  /* The tray is not mirrored in a right-to-left language, so the arrow keys must not be either. */
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  mt_widget_name (self, _ ("Dice to reroll"));
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

MtDicePicker *
mt_dice_picker_new (MtWindowState *window_state)
{
  MtDicePicker *self = g_object_new (MT_TYPE_DICE_PICKER, NULL);

  self->window_state = window_state;
  mt_window_state_watch (window_state, self, G_CALLBACK (show_choice));
  mt_window_state_watch_draft (window_state, self, G_CALLBACK (show_picks));
  return self;
}
