#include "app/mt-shortcuts.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-widgets.h"
#include "app/widgets/mt-wrap-box.h"

#define DIALOG_HEIGHT 560
#define DIALOG_WIDTH 1040
#define COLUMNS 3
#define COLUMN_WIDTH 300

typedef struct
{
  const char *label;
  const char *keys;   /* separated by spaces; the dialog shows the first */
  const char *action; /* with a range such as "1...9", its parameter is the key's index */
  const char *accel;  /* works in fields too; shown if keys is empty */
} Shortcut;

typedef struct
{
  const char *title;
  Shortcut shortcuts[24];
} Group;

static const Group groups[] = {
  { N_ ("Rolling"),
    {
        { N_ ("Type a pool"), "l", "win.type-pool", "<Control>l" },
        { N_ ("Leave a field"), "Escape", "win.leave-field" },
        { N_ ("One more"), "plus equal KP_Add", "win.step(1)" },
        { N_ ("One less"), "minus KP_Subtract", "win.step(-1)" },
        { N_ ("Choose the opponent"), "t", "win.choose-opponent" },
        { N_ ("The game’s first spend"), "s", "win.spend(0)" },
        { N_ ("Any spend, by its place"), "<Control>1...9", "win.spend" },
        { N_ ("The opponent’s spend"), "<Shift>s", "win.spend-for-other(0)" },
        { N_ ("Roll"), "r", "win.roll", "<Control>r" },
        { N_ ("Roll in secret, or in the open again"), "<Shift>h", "win.secret" },
        { N_ ("Roll for several"), "<Shift>r", "win.group-roll" },
        { N_ ("Make a saved roll"), "1...9", "win.roll-saved" },
        { N_ ("Choose one of the game’s own rolls"), "k", "win.choose-standard-roll" },
        { N_ ("Pick dice to reroll"), "w", "win.pick-dice" },
        { N_ ("Deal the damage, or accept"), "a", "win.accept" },
        { N_ ("Roll all steps of a hit, and deal it"), "<Shift>a", "win.finish-blow" },
        { N_ ("Save the roll"), "", "win.save-roll", "<Control>s" },
        { N_ ("Begin an extended action"), "x", "win.begin-extended" },
    } },
  { N_ ("Play"),
    {
        { N_ ("Next turn or combatant"), "n", "win.next", "<Control>t" },
        { N_ ("End the scene"), "e", "win.end-scene" },
        { N_ ("Choose the combatants"), "f", "win.fight" },
        { N_ ("Copies of NPCs, and encounters"), "y", "win.encounters" },
        { N_ ("Roll or type initiative"), "i", "win.initiative" },
        { N_ ("Move up in the order"), "<Alt>Up", "win.move-combatant(-1)" },
        { N_ ("Move down in the order"), "<Alt>Down", "win.move-combatant(1)" },
        { N_ ("End the fight"), "<Shift>f", "win.end-fight" },
        { N_ ("Gain points"), "g", "win.gain" },
        { N_ ("Boost"), "b", "win.boost" },
        { N_ ("Give a condition, merit or gear"), "q", "win.give", "<Control>g" },
        { N_ ("Experience"), "u", "win.experience", "<Control>u" },
        { N_ ("Damage or heal"), "d", "win.damage" },
        { N_ ("Dodge, or the game’s first stance"), "o", "win.stance" },
        { N_ ("Duplicate"), "c", "win.duplicate", "<Control>d" },
        { N_ ("Undo"), "<Control>z", "win.undo" },
        { N_ ("Redo"), "<Control><Shift>z <Control>y", "win.redo" },
    } },
  { N_ ("Campaign"),
    {
        { N_ ("Search the roster"), "slash", "win.search", "<Control>f" },
        { N_ ("Also select the next"), "<Shift>Down", "win.extend-selection(1)" },
        { N_ ("Also select the one before"), "<Shift>Up", "win.extend-selection(-1)" },
        { N_ ("Add a character"), "", "win.add-character", "<Control>n" },
        { N_ ("Edit the sheet"), "", "win.edit", "<Control>e" },
        { N_ ("Add a specialty"), "", "win.add-specialty", "<Control>j" },
        { N_ ("Party view"), "p", "win.party" },
        { N_ ("Hide NPCs and notes"), "v", "win.players-view" },
        { N_ ("The players’ screen"), "<Shift>v", "win.players-screen" },
        { N_ ("History"), "h", "win.history", "<Control>h" },
        { N_ ("Campaign notes"), "m", "win.notes" },
        { N_ ("Show the folded roster"), "", "win.show-roster", "F9" },
        { N_ ("New campaign"), "", "win.new-campaign", "<Control><Shift>n" },
        { N_ ("Import"), "", "win.import", "<Control>o" },
        { N_ ("Export"), "", "win.export", "<Control><Shift>e" },
        { N_ ("Print the sheet"), "", "win.print", "<Control>p" },
        { N_ ("Preferences"), "", "app.preferences", "<Control>comma" },
        { N_ ("Keyboard shortcuts"), "question", "win.shortcuts", "<Control>question" },
        { N_ ("Close the window"), "", "window.close", "<Control>w" },
        { N_ ("Quit"), "", "app.quit", "<Control>q" },
    } },
};

static void
add_key (GtkEventController *controller, const char *key, const char *detailed_action)
{
  g_autoptr (GVariant) target = NULL;
  g_autofree char *action = NULL;
  GtkShortcut *shortcut = NULL;

  g_action_parse_detailed_name (detailed_action, &action, &target, NULL);
  shortcut =
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (key), gtk_named_action_new (action));
  gtk_shortcut_set_arguments (shortcut, target);
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
}

static void
add_range (GtkEventController *controller, const Shortcut *shortcut)
{
  g_autofree char *modifiers = g_strndup (shortcut->keys, strcspn (shortcut->keys, "1"));

  for (int digit = 1; digit <= 9; digit++)
    {
      g_autofree char *key = g_strdup_printf ("%s%d", modifiers, digit);
      g_autofree char *action = g_strdup_printf ("%s(%d)", shortcut->action, digit - 1);

      add_key (controller, key, action);
    }
}

void
mt_shortcuts_set_accels (GtkApplication *application)
{
  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++)
    for (const Shortcut *shortcut = groups[i].shortcuts; shortcut->label != NULL; shortcut++)
      if (shortcut->accel != NULL)
        gtk_application_set_accels_for_action (application, shortcut->action,
                                               (const char *[]){ shortcut->accel, NULL });
}

void
mt_shortcuts_install (GtkApplicationWindow *window)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++)
    for (const Shortcut *shortcut = groups[i].shortcuts; shortcut->label != NULL; shortcut++)
      {
        g_auto (GStrv) keys = g_strsplit (shortcut->keys, " ", -1);

        if (strstr (shortcut->keys, "...") != NULL)
          add_range (controller, shortcut);
        else
          for (char **key = keys; *key != NULL; key++)
            add_key (controller, *key, shortcut->action);
      }
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}

static GtkWidget *
row_new (const Shortcut *shortcut)
{
  g_autofree char *first = g_strndup (shortcut->keys, strcspn (shortcut->keys, " "));
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *label = mt_wrapped_label_new (_ (shortcut->label), NULL);

  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (row), label);
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator",
                                               *first != '\0' ? first : shortcut->accel, "valign",
                                               GTK_ALIGN_CENTER, NULL));
  return row;
}

void
mt_shortcuts_present (GtkWindow *parent)
{
  GtkWidget *columns = mt_wrap_box_new_columns (COLUMNS, COLUMN_WIDTH);
  GtkWindow *dialog = NULL;

  gtk_widget_add_css_class (columns, "dialog-page");
  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++)
    {
      GtkWidget *card = mt_card_new ();

      gtk_box_append (GTK_BOX (card), mt_label_new (_ (groups[i].title), "heading"));
      for (const Shortcut *shortcut = groups[i].shortcuts; shortcut->label != NULL; shortcut++)
        gtk_box_append (GTK_BOX (card), row_new (shortcut));
      gtk_widget_set_parent (card, columns);
    }

  dialog = mt_dialog_new (parent, MT_SCOPE_WINDOW, _ ("Keyboard Shortcuts"),
                          g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                        GTK_POLICY_NEVER, "child", columns, NULL));
  gtk_window_set_default_size (
      dialog, MIN (DIALOG_WIDTH, gtk_widget_get_width (GTK_WIDGET (parent))), DIALOG_HEIGHT + 60);
  gtk_window_present (dialog);
}
