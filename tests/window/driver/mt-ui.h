/* Uses the real window as a person would, by what it shows.
 *
 * Names and texts are patterns for g_pattern_match_simple(), and match the whole of an accessible
 * name or a label. A @within of NULL is whatever takes input: the open popover, or else the topmost
 * dialog, or else the window. Whatever looks for something waits for it, and if it does not come,
 * ends the program with a list of what is showing. */

#pragma once

#include "workspace/window/mt-window-state.h"

#include <adwaita.h>

/* mt-ui-app.c: the application, and a window on an empty database for each test. */

void mt_ui_init (int *argc, char ***argv);
void mt_ui_add (const char *path, GTestFunc test);
void mt_ui_add_with_data (const char *path, GTestDataFunc test, gconstpointer data);
int mt_ui_run (void);

/* Closes the window, which must take all its widgets, its state and its workspace along, and opens
 * another on the same file. Each test also ends by closing. */
void mt_ui_restart (void);

/* The same with @meanwhile called in between. What opens may then be the window of a failure. */
void mt_ui_restart_after (GTestFunc meanwhile);

/* Waits for the main window to take that one's place. */
void mt_ui_expect_main_window (void);

GtkWidget *mt_ui_get_window (void);
MtWindowState *mt_ui_get_window_state (void);

/* A path in a folder that goes when the test ends; for the caller. */
char *mt_ui_get_path (const char *name);

/* What a second reader finds in the database; for the caller. */
MtWorkspace *mt_ui_read_database (void);

/* Runs a command line of mettle-cli on the window's database, and has the window follow. */
void mt_ui_command (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* The same, but the command may fail, and the window sees it only when it next looks. */
void mt_ui_command_unseen (const char *command);
/* Each test starts without animations. */
void mt_ui_animate (void);
/* The test's window need not be finalized once it is closed. */
void mt_ui_allow_leaks (void);
/* The window must be able to take just this width. */
void mt_ui_resize (int width);
void mt_ui_resize_to (int width, int height);

/* mt-ui-wait.c */

typedef gboolean (*MtUiCondition) (gpointer data);

void mt_ui_wait (MtUiCondition condition, gpointer data, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Waits for a frame and for what is due after it, as nobody does two things within one. */
void mt_ui_settle (void);

/* Lets the window run for a while. No check may depend on how long. */
void mt_ui_pause (guint milliseconds);

/* mt-ui-find.c: only mapped widgets are found. */

typedef enum
{
  MT_UI_CONTROL, /* a button, check, switch or menu item */
  MT_UI_FIELD,   /* an entry, spin button or text view */
  MT_UI_TEXT,    /* a label */
  MT_UI_AREA,    /* anything else with an accessible name */
} MtUiKind;

GtkWidget *mt_ui_get_front (void);
/* Waits until no dialog or popover is left. */
void mt_ui_expect_nothing_in_front (void);

/* Neither waits. The list does not own its widgets, and is for the caller. */
GPtrArray *mt_ui_list (GtkWidget *within, MtUiKind kind, const char *name);
gboolean mt_ui_has (GtkWidget *within, MtUiKind kind, const char *name);

GtkWidget *mt_ui_find (GtkWidget *within, MtUiKind kind, const char *name);
GtkWidget *mt_ui_control (const char *name);
GtkWidget *mt_ui_field (const char *name);
GtkWidget *mt_ui_area (const char *name);
GtkWidget *mt_ui_dialog (const char *title);

/* Of the closest relatives of @anchor that match, the nearest; it must be within a few lines. */
GtkWidget *mt_ui_find_beside (GtkWidget *anchor, MtUiKind kind, const char *name);

/* The ancestor of @widget that is a row of a list. */
GtkWidget *mt_ui_get_row (GtkWidget *widget);

/* Each is for the caller, and empty if there is none. */
char *mt_ui_read_property (GtkWidget *widget, GtkAccessibleProperty property);
char *mt_ui_read_name (GtkWidget *widget);
char *mt_ui_read_description (GtkWidget *widget);
char *mt_ui_read_field (GtkWidget *field);

/* mt-ui-act.c: what is pressed or typed into must be sensitive. */

void mt_ui_click (GtkWidget *control);
void mt_ui_press (const char *name);
void mt_ui_press_beside (const char *anchor, const char *name);
void mt_ui_choose (const char *menu, const char *item);
void mt_ui_hover (const char *name);

/* Typing replaces the field's text; entering also presses Enter. */
void mt_ui_type (const char *field, const char *text);
void mt_ui_type_on (const char *field, const char *text);
void mt_ui_enter (const char *field, const char *text);

/* Closes the popover or dialog in front. */
void mt_ui_dismiss (void);

/* mt-ui-input.c: real events, which go to the focus of whatever is in front. */

/* Keys by xdotool's names, parted by spaces: "l Return ctrl+z". */
void mt_ui_keys (const char *keys);
void mt_ui_write (const char *text);
/* Sends @key @count times, @interval milliseconds apart, and lets go of it each time. */
void mt_ui_repeat_key (const char *key, int count, int interval);
/* Holds @key down until it has repeated a few times. */
void mt_ui_hold_key (const char *key);
/* Clicks the middle of @widget @count times in a row. */
void mt_ui_click_with_pointer (GtkWidget *widget, int count);
/* Clicks @x pixels from its left edge. */
void mt_ui_click_at (GtkWidget *widget, int x, int button);
/* Both are in the main window. */
void mt_ui_drag (GtkWidget *from, GtkWidget *to);

/* mt-ui-expect.c */

void mt_ui_expect (const char *text);
void mt_ui_expect_in (GtkWidget *within, const char *text);
void mt_ui_expect_beside (const char *control, const char *text);
void mt_ui_expect_no (GtkWidget *within, MtUiKind kind, const char *name);
void mt_ui_expect_field (const char *field, const char *text);
void mt_ui_expect_description (GtkWidget *widget, const char *description);
void mt_ui_expect_sensitive (const char *control, gboolean sensitive);
void mt_ui_expect_on (const char *toggle, gboolean on);

/* The control is grey, and @reason is both beside it and its accessible description. */
void mt_ui_expect_refusal (const char *control, const char *reason);

/* @message is both beside the field and its accessible description. */
void mt_ui_expect_fault (const char *field, const char *message);

/* A toast, which may have several lines. */
void mt_ui_expect_toast (const char *text);
void mt_ui_expect_focus (const char *field);
/* @text is scrolled into view in @list. */
void mt_ui_expect_in_view (GtkWidget *list, const char *text);

/* mt-ui-play.c: the steps that most tests take. */

#define MT_UI_WOD "World of Darkness (2004)"
#define MT_UI_FOCUS "Will & Focus"
#define MT_UI_DESTINY "Destiny d20"

#define MT_UI_COFD "Chronicles of Darkness"
#define MT_UI_CLASSIC "Classic World of Darkness"
#define MT_UI_VAMPIRE "Vampire, 5th Edition"
/* The tray is named for what lies in it: "2 dice: 8 (success), 3". */
#define MT_UI_TRAY "* di*e: *"

/* Would break any label or title that took it for markup. */
#define MT_UI_AWKWARD_NAME "Smith & <Sons>"

void mt_ui_create_campaign (const char *game, const char *name);
void mt_ui_open_example (const char *game);
void mt_ui_add_character (const char *name);
void mt_ui_select (const char *name);
/* Everyone named is in the order, which is just so. */
void mt_ui_expect_order_of (const char *const *names);
#define mt_ui_expect_order(...) mt_ui_expect_order_of ((const char *[]){ __VA_ARGS__, NULL })
void mt_ui_correct_points (const char *points);
void mt_ui_roll (const char *pool);
void mt_ui_open_boost (const char *trait);

GtkWidget *mt_ui_roster_row (const char *name);

/* The roster holds just these, in this order. */
void mt_ui_expect_roster_of (const char *const *names);
#define mt_ui_expect_roster(...) mt_ui_expect_roster_of ((const char *[]){ __VA_ARGS__, NULL })

/* The sheet and @name's row of the roster both read so, such as "Willpower 3 of 5". */
void mt_ui_expect_points (const char *name, const char *points);
