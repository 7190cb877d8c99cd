#include "app/sheet/mt-trait-cell.h"

#include <glib/gi18n.h>

#include "app/sheet/mt-boost-popover.h"
#include "app/widgets/mt-pips.h"
#include "app/widgets/mt-popover.h"
#include "app/widgets/mt-squeeze.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-text.h"
#include "campaign/values/mt-dice-pool.h"
#include "campaign/values/mt-traits.h"

#define DOT_SIZE 10

#define USUAL_DOTS 5

struct _MtTraitCell
{
  GtkWidget parent_instance;

  MtWindowState *window_state;
  const char *id; /* an id, as an extra trait's definition is freed with its snapshot */
  MtTraitStyle style;

  GtkWidget *button;
  GtkWidget *name_label; /* each of these four may be NULL */
  MtPips *pips;
  GtkLabel *value_label;
  GtkLabel *bonus_label;
  GtkWidget *boost_button; /* made on the first hover */
};

G_DEFINE_FINAL_TYPE (MtTraitCell, mt_trait_cell, GTK_TYPE_WIDGET)

static const MtTrait *
get_trait (MtTraitCell *self)
{
  return mt_traits_find (mt_window_state_get_campaign (self->window_state),
                         mt_window_state_get_character (self->window_state), self->id);
}

static void
pick (MtTraitCell *self)
{
  mt_roll_draft_pick_trait (mt_window_state_get_draft (self->window_state),
                            mt_window_state_get_campaign (self->window_state),
                            mt_window_state_get_character (self->window_state), get_trait (self));
  mt_window_state_touch_draft (self->window_state);
}

static void
offer_boost (MtTraitCell *self)
{
  g_autoptr (GPtrArray) traits = g_ptr_array_new ();

  g_ptr_array_add (traits, (gpointer) self->id);
  mt_popover_open (self, mt_boost_popover_new (self->window_state, traits));
}

static void
boost_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  offer_boost (MT_TRAIT_CELL (widget));
}

static void
add_boost_button (MtTraitCell *self)
{
  g_autofree char *name = NULL;

  if (self->boost_button != NULL)
    return;

  /* Translators: a button that raises a trait for a while. */
  name = g_strdup_printf (_ ("Boost %s"), get_trait (self)->label);
  self->boost_button = mt_icon_button_new ("mettle-boost-symbolic", name);
  g_object_set (self->boost_button, "halign", GTK_ALIGN_END, "focusable", FALSE, "action-name",
                "trait.boost", NULL);
  if (self->style == MT_STYLE_TILE)
    gtk_widget_set_valign (self->boost_button, GTK_ALIGN_START);
  gtk_widget_add_css_class (self->boost_button, "boost");
  gtk_widget_set_parent (self->boost_button, GTK_WIDGET (self));
}

static char *
describe_trait (const MtCampaign *campaign, const MtCharacter *character, const MtTrait *trait)
{
  char *working = mt_trait_format_working (campaign, character, trait, NULL, NULL);

  if (working != NULL)
    return working;
  return g_strdup (mt_texts_get (character->specialties, trait->id));
}

static void
show_number (GtkLabel *label, int number, gboolean is_bonus)
{
  g_autofree char *text = is_bonus ? mt_text_signed (number) : g_strdup_printf ("%d", number);

  if (label != NULL)
    mt_label_set_text (label, text);
}

void
mt_trait_cell_refresh (MtTraitCell *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const MtCharacter *character = mt_window_state_get_character (self->window_state);
  const MtTrait *trait = get_trait (self);
  const int base = mt_trait_get_base (campaign, character, trait);
  const int value = mt_trait_get_value (campaign, character, trait);
  /* Translators: a trait's value with its boosts, and without. */
  g_autofree char *spoken = value != base ? g_strdup_printf (_ ("%d, from %d"), value, base)
                                          : g_strdup_printf ("%d", value);
  g_autofree char *aside = describe_trait (campaign, character, trait);

  if (self->pips != NULL)
    mt_pips_show_rating (self->pips, base, value, MIN (trait->ceiling, USUAL_DOTS));
  show_number (self->value_label, value, trait->is_bonus);
  show_number (self->bonus_label, mt_trait_get_bonus (campaign, character, trait), TRUE);

  mt_widget_set_class (self, "raised-trait", value > base);
  mt_widget_set_class (self, "lowered-trait", value < base);
  if (self->name_label != NULL)
    mt_label_underline (self->name_label,
                        g_hash_table_contains (character->specialties, trait->id));
  mt_widget_describe (self->button, spoken);
  mt_widget_set_tooltip (self->button, aside);
}

void
mt_trait_cell_mark_picked (MtTraitCell *self, const GArray *terms)
{
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->button),
                                mt_dice_pool_has_trait (terms, self->id));
}

static GtkLabel *
append_number (GtkWidget *box, const char *css_class, float xalign)
{
  GtkWidget *label = gtk_label_new (NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_label_set_xalign (GTK_LABEL (label), xalign);
  mt_label_keep_left_to_right (GTK_LABEL (label));
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

static MtPips *
append_pips (GtkWidget *box, int size)
{
  GtkWidget *pips = mt_pips_new_decorative (size);

  gtk_box_append (GTK_BOX (box), pips);
  return MT_PIPS (pips);
}

static GtkWidget *
build_tile (MtTraitCell *self, const MtTrait *trait)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *name = gtk_label_new (trait->label);

  self->value_label = append_number (box, "trait-value", 0.5F);
  gtk_widget_add_css_class (name, "trait-caption");
  gtk_box_append (GTK_BOX (box), name);
  gtk_widget_add_css_class (GTK_WIDGET (self), "tile");
  return box;
}

static GtkWidget *
build_row (MtTraitCell *self, const MtTrait *trait)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 3);

  self->name_label = mt_label_new (trait->label, "trait-name");
  gtk_widget_set_hexpand (self->name_label, TRUE);
  gtk_box_append (GTK_BOX (box), mt_squeeze_new (self->name_label));
  if (self->style == MT_STYLE_DOTS || self->style == MT_STYLE_RANK)
    self->pips = append_pips (box, DOT_SIZE);
  else
    self->value_label = append_number (box, "trait-value", 0.5F);
  if (self->style == MT_STYLE_SCORE || self->style == MT_STYLE_RANK)
    self->bonus_label = append_number (box, "trait-bonus", 1);
  return box;
}

static void
mt_trait_cell_dispose (GObject *object)
{
  mt_widget_remove_children (object);
  G_OBJECT_CLASS (mt_trait_cell_parent_class)->dispose (object);
}

static void
mt_trait_cell_class_init (MtTraitCellClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mt_trait_cell_dispose;
  gtk_widget_class_set_css_name (widget_class, "trait");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_install_action (widget_class, "trait.boost", NULL, boost_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Menu, 0, "trait.boost", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, "trait.boost",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_b, 0, "trait.boost", NULL);
}

static void
mt_trait_cell_init (MtTraitCell *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  self->button = gtk_toggle_button_new ();
  gtk_widget_set_parent (self->button, GTK_WIDGET (self));
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped (self->button, "clicked", G_CALLBACK (pick), self);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (add_boost_button), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (offer_boost), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (self->button, GTK_EVENT_CONTROLLER (click));
}

GtkWidget *
mt_trait_cell_new (MtWindowState *window_state, const MtTrait *trait)
{
  MtTraitCell *self = g_object_new (MT_TYPE_TRAIT_CELL, NULL);

  self->window_state = window_state;
  self->id = trait->id;
  self->style = trait->group != NULL ? trait->group->style : MT_STYLE_TILE;

  gtk_button_set_child (GTK_BUTTON (self->button), self->style == MT_STYLE_TILE
                                                       ? build_tile (self, trait)
                                                       : build_row (self, trait));
  gtk_widget_add_css_class (self->button, "flat");
  mt_widget_name (self->button, trait->label);
  return GTK_WIDGET (self);
}
