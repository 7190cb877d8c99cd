#include "app/sheet/mt-chips.h"

#include <glib/gi18n.h>

#include "app/entries/mt-entry-menu.h"
#include "app/widgets/mt-popover.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "app/widgets/mt-wrap-box.h"
#include "base/mt-each.h"
#include "campaign/values/mt-entry-text.h"
#include "commands/entries/mt-concentration.h"
#include "commands/entries/mt-entry-commands.h"
#include "commands/rolling/mt-spends.h"
#include "commands/sheet/mt-point-commands.h"

typedef enum
{
  ENTRY,
  READIED,
  CONCENTRATING,
  OVERFLOWING
} Kind;

typedef struct
{
  Kind kind;
  int which; /* an entry's id, or the place of a readied spend */
  char *text;
} Chip;

struct _MtChips
{
  AdwBin parent_instance;

  MtWindowState *window_state;
  GArray *chips; /* of Chip, as they are showing */
};

G_DEFINE_FINAL_TYPE (MtChips, mt_chips, ADW_TYPE_BIN)

static void
chip_clear (gpointer chip)
{
  g_free (((Chip *) chip)->text);
}

static char *
describe_paid_spend (const MtGame *game, const MtPaidSpend *paid_spend)
{
  const char *spend = mt_named_get_label (game->spends, paid_spend->spend);

  if (paid_spend->trait != NULL)
    /* Translators: a spend and a trait, as in “Resist on Defense”. */
    return g_strdup_printf (_ ("%s on %s · for the next roll against it"), spend,
                            mt_named_get_label (game->traits, paid_spend->trait));
  if (paid_spend->points > 1)
    return g_strdup_printf (ngettext ("%s · %d point paid for this roll",
                                      "%s · %d points paid for this roll", paid_spend->points),
                            spend, paid_spend->points);
  return g_strdup_printf (_ ("%s · paid for this roll"), spend);
}

static GArray *
list_chips (const MtCampaign *campaign, const MtCharacter *character)
{
  GArray *chips = g_array_new (FALSE, FALSE, sizeof (Chip));
  const char *held = NULL;

  g_array_set_clear_func (chips, chip_clear);
  if (character == NULL)
    return chips;

  if (character->overflow->len > 0)
    g_array_append_vals (
        chips, &(Chip){ OVERFLOWING, 0, g_strdup (_ ("Overflow point · spend it now")) }, 1);
  held = mt_concentration_get_label (campaign, character->id);
  if (held != NULL)
    g_array_append_vals (
        chips, &(Chip){ CONCENTRATING, 0, g_strdup_printf (_ ("Concentrating on %s"), held) }, 1);
  for (guint i = 0; i < character->paid_spends->len; i++)
    g_array_append_vals (
        chips,
        &(Chip){ READIED, (int) i,
                 describe_paid_spend (campaign->game,
                                      &g_array_index (character->paid_spends, MtPaidSpend, i)) },
        1);
  MT_EACH_IN_ARRAY (const MtEntry, entry, character->entries)
    if (mt_entry_kind_is_temporary (entry->kind))
      g_array_append_vals (
          chips, &(Chip){ ENTRY, entry->id, mt_entry_describe (campaign, character, entry) }, 1);
  return chips;
}

static void
dismiss (GtkWidget *widget, const char *action, GVariant *place)
{
  MtChips *self = MT_CHIPS (widget);
  const Chip chip = g_array_index (self->chips, Chip, g_variant_get_uint32 (place));
  const int id = mt_window_state_get_selected (self->window_state);
  MtChange *change = mt_window_state_begin (self->window_state);

  if (chip.kind == ENTRY)
    mt_command_remove_entry (change, id, chip.which);
  else if (chip.kind == CONCENTRATING)
    mt_concentration_end (change, id);
  else if (chip.kind == READIED)
    mt_command_drop_paid_spend (change, id, chip.which);
  else
    mt_command_dismiss_overflow (change, id);
  mt_window_state_commit (self->window_state, change, NULL);
}

static void
offer_menu (GtkWidget *button, gpointer place)
{
  MtChips *self = MT_CHIPS (gtk_widget_get_ancestor (button, MT_TYPE_CHIPS));
  const MtEntry *entry =
      mt_items_find (mt_window_state_get_character (self->window_state)->entries,
                     g_array_index (self->chips, Chip, GPOINTER_TO_UINT (place)).which);
  g_autoptr (GMenu) menu = mt_entry_menu_new (self->window_state, entry);

  mt_popover_open (button, gtk_popover_menu_new_from_model (G_MENU_MODEL (menu)));
}

static GtkWidget *
words_new (const Chip *chip, guint place)
{
  GtkWidget *label = mt_wrapped_label_new (chip->text, NULL);
  GtkWidget *button = NULL;

  if (chip->kind != ENTRY)
    return label;
  button = g_object_new (GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE, NULL);
  gtk_widget_add_css_class (button, "words");
  mt_widget_name (button, chip->text);
  g_signal_connect (button, "clicked", G_CALLBACK (offer_menu), GUINT_TO_POINTER (place));
  return button;
}

static GtkWidget *
chip_new (const Chip *chip, guint place)
{
  g_autofree char *name = g_strdup_printf (_ ("Remove %s"), chip->text);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
  GtkWidget *words = words_new (chip, place);
  GtkWidget *button = mt_icon_button_new ("window-close-symbolic", name);

  g_object_set (button, "action-target", g_variant_new_uint32 (place), "action-name",
                "chips.dismiss", NULL);
  gtk_widget_add_css_class (box, "chip");
  mt_widget_set_class (box, "readied", chip->kind == READIED);
  gtk_widget_set_hexpand (words, TRUE);
  gtk_box_append (GTK_BOX (box), words);
  gtk_box_append (GTK_BOX (box), button);
  return box;
}

static gboolean
look_alike (const GArray *chips, const GArray *others)
{
  for (guint i = 0; chips->len == others->len && i < chips->len; i++)
    if (!g_str_equal (g_array_index (chips, Chip, i).text, g_array_index (others, Chip, i).text))
      return FALSE;
  return chips->len == others->len;
}

static void
refresh (MtChips *self)
{
  g_autoptr (GArray) earlier = self->chips;
  GtkWidget *box = adw_bin_get_child (ADW_BIN (self));

  self->chips = list_chips (mt_window_state_get_campaign (self->window_state),
                            mt_window_state_get_character (self->window_state));
  gtk_widget_set_visible (GTK_WIDGET (self), self->chips->len > 0);
  if (look_alike (self->chips, earlier))
    return;

  mt_widget_remove_children (box);
  for (guint i = 0; i < self->chips->len; i++)
    gtk_widget_set_parent (chip_new (&g_array_index (self->chips, Chip, i), i), box);
}

static void
mt_chips_finalize (GObject *object)
{
  g_array_unref (MT_CHIPS (object)->chips);
  G_OBJECT_CLASS (mt_chips_parent_class)->finalize (object);
}

static void
mt_chips_class_init (MtChipsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mt_chips_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "chips.dismiss", "u", dismiss);
}

static void
mt_chips_init (MtChips *self)
{
  self->chips = list_chips (NULL, NULL);
  adw_bin_set_child (ADW_BIN (self), mt_wrap_box_new ());
}

GtkWidget *
mt_chips_new (MtWindowState *window_state)
{
  MtChips *self = g_object_new (MT_TYPE_CHIPS, NULL);

  self->window_state = window_state;
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}
