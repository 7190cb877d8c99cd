#include "app/sheet/mt-sheet.h"

#include "app/entries/mt-entry-card.h"
#include "app/experience/mt-experience-card.h"
#include "app/items/mt-item-card.h"
#include "app/roster/mt-selection-bar.h"
#include "app/sheet/mt-detail-card.h"
#include "app/sheet/mt-health-card.h"
#include "app/sheet/mt-identity-editor.h"
#include "app/sheet/mt-pool-card.h"
#include "app/sheet/mt-sheet-header.h"
#include "app/sheet/mt-story-card.h"
#include "app/sheet/mt-story-editor.h"
#include "app/sheet/mt-trait-board.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"

#define NARROW_BELOW 360

struct _MtSheet
{
  GtkWidget parent_instance;

  MtWindowState *window_state;
  const MtGame *game; /* that the pool cards were made for */
  gboolean editing;
  gboolean is_narrow;

  GtkWidget *stack_box;
  AdwClamp *header_slot;
  GtkWidget *empty_page;
  GtkWidget *scroller;
  GtkBox *page;
  GtkBox *pool_box;
  GtkWidget *identity_editor;
  GtkWidget *item_card;
  GtkBox *trait_box; /* traits, merits, gear and experience */
};

G_DEFINE_FINAL_TYPE (MtSheet, mt_sheet, GTK_TYPE_WIDGET)

/* In Edit the traits come straight after the name, so that Tab leads through them. */
static void
change_mode (MtSheet *self, gboolean editing)
{
  self->editing = editing;
  gtk_box_reorder_child_after (self->page, GTK_WIDGET (self->trait_box),
                               editing ? self->identity_editor : self->item_card);
  gtk_adjustment_set_value (
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller)), 0);
}

static void
refresh (MtSheet *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const gboolean has_character = mt_window_state_get_character (self->window_state) != NULL;

  gtk_widget_set_visible (self->empty_page, !has_character);
  gtk_widget_set_visible (GTK_WIDGET (self->header_slot), has_character);
  gtk_widget_set_visible (self->scroller, has_character);
  if (mt_window_state_is_editing (self->window_state) != self->editing)
    change_mode (self, !self->editing);
  if (campaign == NULL || campaign->game == self->game)
    return;

  self->game = campaign->game;
  mt_widget_remove_children (self->pool_box);
  MT_EACH (const MtPointPool, pool, self->game->pools)
    gtk_box_append (self->pool_box, mt_pool_card_new (self->window_state, pool));
  if (self->game->health.max != NULL || self->game->dice.stances->len > 0)
    gtk_box_append (self->pool_box, mt_health_card_new (self->window_state));
}

static void
mt_sheet_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (MT_SHEET (widget)->stack_box, orientation,
                      orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, minimum, natural,
                      NULL, NULL);
}

static void
fit_header (gpointer data)
{
  const MtSheet *self = data;

  if (self->header_slot != NULL)
    mt_sheet_header_set_narrow (MT_SHEET_HEADER (adw_clamp_get_child (self->header_slot)),
                                self->is_narrow);
}

static void
mt_sheet_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MtSheet *self = MT_SHEET (widget);

  gtk_widget_allocate (self->stack_box, width, height, baseline, NULL);
  if (self->is_narrow != (width < NARROW_BELOW))
    {
      self->is_narrow = !self->is_narrow;
      mt_widget_when_idle (self, fit_header);
    }
}

static GtkSizeRequestMode
mt_sheet_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mt_sheet_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), MT_TYPE_SHEET);
  G_OBJECT_CLASS (mt_sheet_parent_class)->dispose (object);
}

static void
mt_sheet_class_init (MtSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mt_sheet_dispose;
  widget_class->get_request_mode = mt_sheet_get_request_mode;
  widget_class->measure = mt_sheet_measure;
  widget_class->size_allocate = mt_sheet_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/sheet/mt-sheet.ui");
  gtk_widget_class_bind_template_child (widget_class, MtSheet, stack_box);
  gtk_widget_class_bind_template_child (widget_class, MtSheet, header_slot);
  gtk_widget_class_bind_template_child (widget_class, MtSheet, empty_page);
  gtk_widget_class_bind_template_child (widget_class, MtSheet, scroller);
  gtk_widget_class_bind_template_child (widget_class, MtSheet, page);
  gtk_widget_class_bind_template_child (widget_class, MtSheet, pool_box);
}

static void
mt_sheet_init (MtSheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* A clamp gives its child this class in the first layout, unless the window is very wide. That
 * would have everything inside styled a second time. */
static void
prepare_for_clamp (GtkWidget *child)
{
  gtk_widget_add_css_class (child, "small");
}

GtkWidget *
mt_sheet_new (MtWindowState *window_state)
{
  MtSheet *self = g_object_new (MT_TYPE_SHEET, NULL);

  self->window_state = window_state;
  /* Watch before the cards do, so that a pool's card is removed before it refreshes for another
   * game. */
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  gtk_box_prepend (GTK_BOX (self->stack_box), mt_selection_bar_new (window_state));
  adw_clamp_set_child (self->header_slot, mt_sheet_header_new (window_state));
  prepare_for_clamp (adw_clamp_get_child (self->header_slot));
  prepare_for_clamp (GTK_WIDGET (self->page));
  self->identity_editor = mt_identity_editor_new (window_state);
  self->item_card = mt_item_card_new (window_state);
  self->trait_box =
      GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, gtk_box_get_spacing (self->page)));
  gtk_box_append (self->trait_box, mt_trait_board_new (window_state));
  gtk_box_append (self->trait_box, mt_entry_card_new (window_state));
  gtk_box_append (self->trait_box, mt_experience_card_new (window_state));
  gtk_box_prepend (self->page, self->identity_editor);
  gtk_box_append (self->page, self->item_card);
  gtk_box_append (self->page, GTK_WIDGET (self->trait_box));
  gtk_box_append (self->page, mt_detail_card_new (window_state));
  gtk_box_append (self->page, mt_story_card_new (window_state));
  gtk_box_append (self->page, mt_story_editor_new (window_state));
  return GTK_WIDGET (self);
}
