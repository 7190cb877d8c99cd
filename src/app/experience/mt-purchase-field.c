#include "app/experience/mt-purchase-field.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-form.h"
#include "app/widgets/mt-popover.h"
#include "app/widgets/mt-trait-menu.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "base/mt-error.h"
#include "campaign/values/mt-library.h"
#include "commands/sheet/mt-purchases.h"

struct _MtPurchaseField
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  GtkEditable *subject_entry;
  GtkEditable *specialty_entry;
  GtkEditable *price_entry;
  GtkLabel *quote_label;
  GtkLabel *error_label;
};

G_DEFINE_FINAL_TYPE (MtPurchaseField, mt_purchase_field, GTK_TYPE_BOX)

static MtPurchase
read_purchase (const MtPurchaseField *self)
{
  const char *specialty = gtk_editable_get_text (self->specialty_entry);

  return (MtPurchase){ gtk_editable_get_text (self->subject_entry),
                       *specialty != '\0' ? specialty : NULL, MT_NO_PRICE };
}

static gboolean
get_quote (const MtPurchaseField *self, const MtPurchase *purchase, MtQuote *quote, GError **error)
{
  return mt_purchase_quote (mt_window_state_get_campaign (self->window_state),
                            mt_window_state_get_character (self->window_state), purchase, quote,
                            error);
}

static char *
describe_quote (const MtQuote *quote, const char *specialty)
{
  g_autofree char *what = NULL;

  if (specialty != NULL)
    what = g_strdup_printf ("%s: %s", quote->label, specialty);
  else
    what = quote->rating > 0 ? g_strdup_printf ("%s %d", quote->label, quote->rating)
                             : g_strdup (quote->label);
  if (quote->price == MT_NO_PRICE)
    return g_strdup_printf (_ ("%s: type the price that your table sets."), what);
  return g_strdup_printf (
      ngettext ("%s costs %d Experience.", "%s costs %d Experience.", quote->price), what,
      quote->price);
}

static void
show_quote (MtPurchaseField *self)
{
  const MtPurchase purchase = read_purchase (self);
  MtQuote quote = { .price = MT_NO_PRICE };
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  g_autofree char *price = NULL;

  if (*purchase.subject == '\0')
    text = g_strdup (_ ("Choose what to raise by one, and see its price."));
  else if (get_quote (self, &purchase, &quote, &error))
    text = describe_quote (&quote, purchase.specialty);
  else
    text = g_strdup (error->message);
  price = error == NULL && quote.price != MT_NO_PRICE ? g_strdup_printf ("%d", quote.price)
                                                      : g_strdup ("");
  mt_label_set_text (self->quote_label, text);
  gtk_editable_set_text (self->price_entry, price);
  mt_widget_show_error (self->error_label, self->price_entry, NULL);
}

static gboolean
try_to_buy (MtPurchaseField *self, GError **error)
{
  MtPurchase purchase = read_purchase (self);
  MtChange *change = NULL;

  if (*purchase.subject == '\0')
    return mt_fail (error, MT_ERROR_INPUT, _ ("Choose a trait."));
  if (!mt_entry_read_number (self->price_entry, 0, MT_MAX_EXPERIENCE, &purchase.price, NULL, error))
    return FALSE;
  change = mt_window_state_begin (self->window_state);
  mt_command_buy (change, mt_window_state_get_selected (self->window_state), &purchase);
  return mt_window_state_commit (self->window_state, change, error);
}

/* The fields are emptied, so that a second Enter buys nothing. */
static void
buy (MtPurchaseField *self)
{
  g_autoptr (GError) error = NULL;

  if (try_to_buy (self, &error))
    {
      gtk_editable_set_text (self->subject_entry, "");
      gtk_editable_set_text (self->specialty_entry, "");
      gtk_widget_grab_focus (GTK_WIDGET (self->subject_entry));
    }
  mt_widget_show_error (self->error_label, NULL, error);
}

static void
choose (GtkWidget *widget, const char *action, GVariant *label)
{
  gtk_editable_set_text (MT_PURCHASE_FIELD (widget)->subject_entry,
                         g_variant_get_string (label, NULL));
}

static void
append_subject (GMenu *menu, const MtPurchaseField *self, const char *label)
{
  MtQuote quote;

  if (get_quote (self, &(MtPurchase){ label, NULL, MT_NO_PRICE }, &quote, NULL))
    mt_menu_append (menu, label, "purchase.choose", g_variant_new_string (label));
}

static void
append_trait (GMenu *menu, const MtTrait *trait, gpointer self)
{
  append_subject (menu, self, trait->label);
}

static void
offer_subjects (MtPurchaseField *self, GtkWidget *button)
{
  const MtSheetOwner sheet = { mt_window_state_get_campaign (self->window_state),
                               mt_window_state_get_character (self->window_state) };
  g_autoptr (GPtrArray) library = mt_library_list (sheet.campaign);
  g_autoptr (GMenu) menu = mt_trait_menu_new (&sheet, append_trait, self);
  g_autoptr (GMenu) merits = g_menu_new ();

  MT_EACH_IN_ARRAY (const MtEntry, entry, sheet.character->entries)
    if (entry->kind == MT_ENTRY_MERIT && mt_library_find (sheet.campaign, entry->label) == NULL)
      append_subject (merits, self, entry->label);
  MT_EACH (const MtEntryDefinition, definition, library)
    if (definition->kind == MT_ENTRY_MERIT)
      append_subject (merits, self, definition->label);
  if (g_menu_model_get_n_items (G_MENU_MODEL (merits)) > 0)
    g_menu_append_submenu (menu, _ ("Merits with Effects"), G_MENU_MODEL (merits));
  mt_popover_open (button, gtk_popover_menu_new_from_model (G_MENU_MODEL (menu)));
}

static GtkEditable *
append_entry (MtPurchaseField *self, GtkWidget *box, const char *name, gboolean expands)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", name, "hexpand", expands,
                                   "width-chars", 6, "max-width-chars", 6, NULL);

  mt_widget_name (entry, name);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (buy), self);
  gtk_box_append (GTK_BOX (box), entry);
  return GTK_EDITABLE (entry);
}

static void
mt_purchase_field_class_init (MtPurchaseFieldClass *klass)
{
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "purchase.choose", "s", choose);
}

static void
mt_purchase_field_init (MtPurchaseField *self)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *subject = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *menu_button = mt_icon_button_new ("pan-down-symbolic", _ ("Choose a Trait"));
  GtkWidget *buy_button = gtk_button_new_with_label (_ ("Buy"));

  gtk_widget_add_css_class (subject, "linked");
  gtk_button_set_has_frame (GTK_BUTTON (menu_button), TRUE);
  gtk_box_append (GTK_BOX (line), subject);
  self->subject_entry = append_entry (self, subject, _ ("Trait or merit"), TRUE);
  gtk_box_append (GTK_BOX (subject), menu_button);
  self->specialty_entry = append_entry (self, line, _ ("Specialty (optional)"), TRUE);
  self->price_entry = append_entry (self, line, _ ("Price"), FALSE);
  gtk_box_append (GTK_BOX (line), buy_button);
  self->quote_label = GTK_LABEL (mt_wrapped_label_new (NULL, "dim-label"));
  self->error_label = GTK_LABEL (mt_error_label_new ());

  gtk_box_append (GTK_BOX (self), mt_label_new (_ ("Spend"), "heading"));
  gtk_box_append (GTK_BOX (self), line);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->quote_label));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->error_label));
  g_signal_connect_swapped (menu_button, "clicked", G_CALLBACK (offer_subjects), self);
  g_signal_connect_swapped (buy_button, "clicked", G_CALLBACK (buy), self);
  g_signal_connect_swapped (self->subject_entry, "changed", G_CALLBACK (show_quote), self);
  g_signal_connect_swapped (self->specialty_entry, "changed", G_CALLBACK (show_quote), self);
}

GtkWidget *
mt_purchase_field_new (MtWindowState *window_state)
{
  MtPurchaseField *self = g_object_new (MT_TYPE_PURCHASE_FIELD, "orientation",
                                        GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  gboolean has_specialties = FALSE;

  self->window_state = window_state;
  MT_EACH (const MtTraitGroup, group, mt_window_state_get_campaign (window_state)->game->groups)
    has_specialties |= group->specialties;
  gtk_widget_set_visible (GTK_WIDGET (self->specialty_entry), has_specialties);
  mt_window_state_watch (window_state, self, G_CALLBACK (show_quote));
  return GTK_WIDGET (self);
}
