#include "app/sheet/mt-trait-board.h"

#include <glib/gi18n.h>

#include "app/sheet/mt-add-trait-popover.h"
#include "app/sheet/mt-addition-menus.h"
#include "app/sheet/mt-trait-cell.h"
#include "app/sheet/mt-trait-editor.h"
#include "app/widgets/mt-popover.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "app/widgets/mt-wrap-box.h"
#include "base/mt-each.h"
#include "campaign/values/mt-traits.h"

#define COLUMNS 3
#define COLUMN_WIDTH 184

/* The groups of one section, as they were last built. */
typedef struct
{
  const char *id;
  GtkWidget *box;
  GString *contents; /* the ids of its traits */
  GPtrArray *cells;  /* of MtTraitCell */
} Section;

struct _MtTraitBoard
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  const MtGame *game;
  gboolean editing;
  GArray *sections; /* of Section; the one with an id of NULL holds health and the tiles */

  GtkPopover *add_popover;       /* weak */
  const MtTraitGroup *add_group; /* the group that it is for */
  GtkWidget *add_button;         /* weak: that group's Add Trait, which each new trait replaces */
};

G_DEFINE_FINAL_TYPE (MtTraitBoard, mt_trait_board, GTK_TYPE_BOX)

static void
section_clear (gpointer data)
{
  Section *section = data;

  g_string_free (section->contents, TRUE);
  g_ptr_array_unref (section->cells);
}

static const char *
section_of_group (const MtTraitGroup *group)
{
  return group->style != MT_STYLE_TILE ? group->section : NULL;
}

static gboolean
is_in_section (const MtTraitBoard *self, const MtTrait *trait, const Section *section)
{
  return trait->group != NULL ? section_of_group (trait->group) == section->id
                              : section->id == NULL && trait == self->game->health.max;
}

static GtkWidget *
add_trait (MtTraitBoard *self, Section *section, const MtTrait *trait)
{
  GtkWidget *cell = self->editing ? mt_trait_editor_new (self->window_state, trait)
                                  : mt_trait_cell_new (self->window_state, trait);

  if (!self->editing)
    g_ptr_array_add (section->cells, cell);
  return cell;
}

static void
point_at_add_button (gpointer data)
{
  const MtTraitBoard *self = data;
  graphene_rect_t bounds;

  if (self->add_popover != NULL && self->add_button != NULL
      && mt_widget_is_within_window (self->add_button)
      && gtk_widget_compute_bounds (self->add_button, data, &bounds))
    gtk_popover_set_pointing_to (
        self->add_popover, &(GdkRectangle){ (int) bounds.origin.x, (int) bounds.origin.y,
                                            (int) bounds.size.width, (int) bounds.size.height });
}

static void
focus_add_button (const MtTraitBoard *self)
{
  if (self->add_button != NULL)
    gtk_widget_grab_focus (self->add_button);
}

/* The popover's parent is the board and not the button, since a new trait rebuilds the button's
 * section. */
static void
ask_for_trait (MtTraitBoard *self, GtkWidget *button)
{
  self->add_group = mt_named_find (self->game->groups, gtk_widget_get_name (button));
  g_set_weak_pointer (&self->add_button, button);
  g_set_weak_pointer (&self->add_popover,
                      mt_add_trait_popover_new (self->window_state, self->add_group));
  g_signal_connect_swapped (self->add_popover, "closed", G_CALLBACK (focus_add_button), self);
  point_at_add_button (self);
  mt_popover_open (self, self->add_popover);
}

static GtkWidget *
add_button_new (MtTraitBoard *self, const MtTraitGroup *group)
{
  g_autofree char *description = g_strdup_printf (_ ("Add a trait to %s"), group->label);
  GtkWidget *button = mt_add_button_new (_ ("Add Trait"), NULL);

  gtk_widget_set_name (button, group->id);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (ask_for_trait), self);
  mt_widget_describe (button, description);
  mt_widget_set_tooltip (button, description);
  if (group == self->add_group)
    {
      g_set_weak_pointer (&self->add_button, button);
      mt_widget_after_paint (self, point_at_add_button);
    }
  return button;
}

static GtkWidget *
heading_new (const MtTraitBoard *self, const MtTraitGroup *group)
{
  GtkWidget *label = mt_label_new (group->heading, "overline");
  GtkWidget *line = NULL;

  if (!self->editing || !mt_trait_group_is_own (group, self->game))
    return label;
  line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  gtk_box_append (GTK_BOX (line), label);
  gtk_box_append (GTK_BOX (line),
                  mt_addition_menu_button_new (MT_ADDITION_GROUP, (const MtNamed *) group));
  return line;
}

/* Lays a group's traits out down @columns columns of @row. */
static void
add_group (MtTraitBoard *self, Section *section, GtkWidget *row, const MtTraitGroup *group,
           const GPtrArray *traits, guint columns)
{
  const guint length = MAX ((traits->len + columns - 1) / columns, 1);
  GtkWidget *column = NULL;

  for (guint i = 0; i < MAX (traits->len, 1); i++)
    {
      if (i % length == 0)
        {
          column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
          gtk_widget_set_parent (column, row);
          gtk_box_append (GTK_BOX (column),
                          i == 0 ? heading_new (self, group) : mt_label_new ("", "overline"));
        }
      if (i < traits->len)
        gtk_box_append (GTK_BOX (column), add_trait (self, section, g_ptr_array_index (traits, i)));
    }
  if (self->editing && group->open)
    gtk_box_append (GTK_BOX (column), add_button_new (self, group));
}

static void
build_columns (MtTraitBoard *self, Section *section, const GPtrArray *traits)
{
  GtkWidget *row = mt_wrap_box_new_columns (COLUMNS, COLUMN_WIDTH);
  guint groups = 0;

  MT_EACH (const MtTraitGroup, group, self->game->groups)
    groups += section_of_group (group) == section->id;

  MT_EACH (const MtTraitGroup, group, self->game->groups)
    {
      g_autoptr (GPtrArray) own = g_ptr_array_new ();

      MT_EACH (MtTrait, trait, traits)
        if (trait->group == group)
          g_ptr_array_add (own, trait);
      if (section_of_group (group) == section->id
          && (own->len > 0 || (self->editing && group->open)))
        add_group (self, section, row, group, own, groups == 1 ? COLUMNS : 1);
    }
  gtk_box_append (GTK_BOX (section->box), row);
}

static void
build_tiles (MtTraitBoard *self, Section *section, const GPtrArray *traits)
{
  GtkWidget *row =
      self->editing ? mt_wrap_box_new_columns (COLUMNS, COLUMN_WIDTH) : mt_wrap_box_new ();

  MT_EACH (const MtTrait, trait, traits)
    gtk_widget_insert_before (add_trait (self, section, trait), row,
                              trait == self->game->health.max ? gtk_widget_get_first_child (row)
                                                              : NULL);
  gtk_box_append (GTK_BOX (section->box), row);
}

static gboolean
takes_traits (const MtTraitBoard *self, const Section *section)
{
  MT_EACH (const MtTraitGroup, group, self->game->groups)
    if (self->editing && group->open && section_of_group (group) == section->id)
      return TRUE;
  return FALSE;
}

static gboolean
is_put_away (const MtTraitBoard *self, const MtTrait *trait)
{
  return trait->is_rare && !self->editing
         && mt_trait_get_value (mt_window_state_get_campaign (self->window_state),
                                mt_window_state_get_character (self->window_state), trait)
                == trait->fallback;
}

static void
update_section (MtTraitBoard *self, Section *section, const GPtrArray *all)
{
  g_autoptr (GPtrArray) traits = g_ptr_array_new ();
  g_autoptr (GString) contents = g_string_new ("\n");

  MT_EACH (MtTrait, trait, all)
    if (is_in_section (self, trait, section) && !is_put_away (self, trait))
      {
        g_ptr_array_add (traits, trait);
        g_string_append_printf (contents, "%s %s %s\n", trait->id,
                                trait->group != NULL ? trait->group->id : "", trait->label);
      }

  if (!g_string_equal (contents, section->contents))
    {
      g_string_assign (section->contents, contents->str);
      g_ptr_array_set_size (section->cells, 0);
      mt_widget_remove_children (section->box);
      gtk_widget_set_visible (section->box, traits->len > 0 || takes_traits (self, section));
      (section->id != NULL ? build_columns : build_tiles) (self, section, traits);
    }
  MT_EACH (MtTraitCell, cell, section->cells)
    mt_trait_cell_refresh (cell);
}

static void
add_section (MtTraitBoard *self, const char *id, GtkWidget *box, GtkWidget *parent)
{
  gtk_box_append (GTK_BOX (parent), box);
  g_array_append_vals (self->sections,
                       &(Section){ id, box, g_string_new (NULL), g_ptr_array_new () }, 1);
}

static gboolean
has_section (const MtTraitBoard *self, const char *id)
{
  MT_EACH_IN_ARRAY (const Section, section, self->sections)
    if (section->id == id)
      return TRUE;
  return FALSE;
}

static void
start_over (MtTraitBoard *self)
{
  GtkWidget *card = NULL;

  if (self->add_popover != NULL)
    gtk_popover_popdown (self->add_popover);
  g_array_set_size (self->sections, 0);
  mt_widget_remove_children (self);
  if (self->game == NULL)
    return;

  card = mt_card_new ();
  gtk_widget_add_css_class (card, "traits");
  gtk_box_append (GTK_BOX (self), card);
  MT_EACH (const MtTraitGroup, group, self->game->groups)
    if (section_of_group (group) != NULL && !has_section (self, group->section))
      add_section (self, group->section, gtk_box_new (GTK_ORIENTATION_VERTICAL, 0), card);

  if (self->editing)
    gtk_box_append (GTK_BOX (card), mt_add_button_new (_ ("Add Group"), "win.add-group"));
  gtk_widget_set_visible (card, self->sections->len > 0 || self->editing);

  card = mt_card_new ();
  gtk_widget_add_css_class (card, "traits");
  add_section (self, NULL, card, GTK_WIDGET (self));
  /* Tiles stand below the other traits, unless the game lists them first. */
  if (self->game->groups->len > 0 && section_of_group (self->game->groups->pdata[0]) == NULL)
    gtk_box_reorder_child_after (GTK_BOX (self), card, NULL);
}

static void
refresh (MtTraitBoard *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const MtCharacter *character = mt_window_state_get_character (self->window_state);
  const MtGame *game = character != NULL ? campaign->game : NULL;
  g_autoptr (GPtrArray) traits = character != NULL ? mt_traits_list (campaign, character) : NULL;

  if (game != self->game || mt_window_state_is_editing (self->window_state) != self->editing)
    {
      self->game = game;
      self->editing = mt_window_state_is_editing (self->window_state);
      start_over (self);
    }
  if (traits != NULL)
    MT_EACH_IN_ARRAY (Section, section, self->sections)
      update_section (self, section, traits);
}

static void
mark_picked (MtTraitBoard *self)
{
  g_autoptr (GArray) terms = NULL;

  if (self->game == NULL)
    return;

  terms = mt_roll_draft_parse (mt_window_state_get_draft (self->window_state),
                               mt_window_state_get_campaign (self->window_state),
                               mt_window_state_get_character (self->window_state));
  MT_EACH_IN_ARRAY (const Section, section, self->sections)
    MT_EACH (MtTraitCell, cell, section->cells)
      mt_trait_cell_mark_picked (cell, terms);
}

/* Tab also stops at the buttons between the traits. A digit that is typed there is meant for the
 * next trait, and without this every later rating would land a row off. */
static gboolean
pass_digit_on (MtTraitBoard *self, guint keyval, guint keycode, GdkModifierType state)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  const gunichar digit = gdk_keyval_to_unicode (keyval);

  if (!self->editing || digit < '0' || digit > '9'
      || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0
      || !GTK_IS_BUTTON (gtk_root_get_focus (root))
      || gtk_widget_get_native (gtk_root_get_focus (root)) != GTK_NATIVE (root))
    return FALSE;
  while (GTK_IS_BUTTON (gtk_root_get_focus (root)))
    if (!gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD))
      return TRUE;
  gtk_editable_set_text (GTK_EDITABLE (gtk_root_get_focus (root)),
                         (const char[]){ (char) digit, '\0' });
  gtk_editable_set_position (GTK_EDITABLE (gtk_root_get_focus (root)), -1);
  return TRUE;
}

static void
mt_trait_board_finalize (GObject *object)
{
  MtTraitBoard *self = MT_TRAIT_BOARD (object);

  g_clear_weak_pointer (&self->add_popover);
  g_clear_weak_pointer (&self->add_button);
  g_array_unref (self->sections);
  G_OBJECT_CLASS (mt_trait_board_parent_class)->finalize (object);
}

static void
mt_trait_board_class_init (MtTraitBoardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mt_trait_board_finalize;
}

static void
mt_trait_board_init (MtTraitBoard *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (pass_digit_on), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  self->sections = g_array_new (FALSE, FALSE, sizeof (Section));
  g_array_set_clear_func (self->sections, section_clear);
}

GtkWidget *
mt_trait_board_new (MtWindowState *window_state)
{
  MtTraitBoard *self = g_object_new (MT_TYPE_TRAIT_BOARD, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", 8, NULL);

  self->window_state = window_state;
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  mt_window_state_watch_draft (window_state, self, G_CALLBACK (mark_picked));
  return GTK_WIDGET (self);
}
