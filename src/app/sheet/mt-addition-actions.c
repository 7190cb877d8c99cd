#include "app/sheet/mt-addition-actions.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-form.h"
#include "campaign/values/mt-traits.h"
#include "commands/sheet/mt-extra-traits.h"
#include "commands/sheet/mt-sheet-commands.h"
#include "house-rules/mt-addition-commands.h"

typedef struct
{
  MtWindowState *window_state;
  MtAdditionKind kind; /* unless it is a trait */
  const char *id;      /* NULL for a new one */
  GtkEditable *name;
} Naming;

static MtGameCatalog *
get_catalog (MtWindowState *window_state)
{
  return mt_workspace_get_games (mt_window_state_get_workspace (window_state));
}

static gboolean
name_addition (gpointer data, GError **error)
{
  const Naming *naming = data;
  const char *name = gtk_editable_get_text (naming->name);
  MtChange *change = mt_window_state_begin (naming->window_state);

  if (naming->id == NULL)
    mt_command_make_addition (change, get_catalog (naming->window_state), naming->kind, name);
  else
    mt_command_rename_addition (change, get_catalog (naming->window_state), naming->kind,
                                naming->id, name);
  return mt_window_state_commit (naming->window_state, change, error);
}

static gboolean
name_trait (gpointer data, GError **error)
{
  const Naming *naming = data;
  MtChange *change = mt_window_state_begin (naming->window_state);

  mt_command_rename_trait (change, mt_window_state_get_selected (naming->window_state), naming->id,
                           gtk_editable_get_text (naming->name));
  return mt_window_state_commit (naming->window_state, change, error);
}

static void
ask_for_new_addition (gpointer window, MtAdditionKind kind, const char *title, const char *example)
{
  Naming *naming =
      g_memdup2 (&(Naming){ mt_window_get_window_state (window), kind }, sizeof (Naming));
  MtForm *form = mt_form_new (window, title, _ ("Add"), name_addition, naming);

  naming->name = mt_form_add_entry (form, _ ("Name"), NULL, example);
  mt_form_present (form);
}

static void
ask_for_new_name (gpointer window, MtAdditionKind kind, const MtNamed *named, MtFormFunc submit)
{
  Naming *naming = NULL;
  MtForm *form = NULL;

  if (named == NULL)
    return;
  naming = g_memdup2 (&(Naming){ mt_window_get_window_state (window), kind, named->id },
                      sizeof (Naming));
  form = mt_form_new (window, _ ("Rename"), _ ("Rename"), submit, naming);
  naming->name = mt_form_add_entry (form, _ ("Name"), named->label, NULL);
  mt_form_present (form);
}

static void
add_group (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ask_for_new_addition (window, MT_ADDITION_GROUP, _ ("New Group on Every Sheet"),
                        _ ("Such as Disciplines"));
}

static void
add_detail (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ask_for_new_addition (window, MT_ADDITION_DETAIL, _ ("New Detail on Every Sheet"),
                        _ ("Such as Clan"));
}

static MtAdditionKind
read_addition (GVariant *parameter, const char **id)
{
  int kind = 0;

  g_variant_get (parameter, "(i&s)", &kind, id);
  *id = g_intern_string (*id);
  return kind == MT_ADDITION_GROUP ? MT_ADDITION_GROUP : MT_ADDITION_DETAIL;
}

static void
rename_addition (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const MtGame *game = mt_window_state_get_campaign (mt_window_get_window_state (window))->game;
  const char *id = NULL;
  const MtAdditionKind kind = read_addition (parameter, &id);

  ask_for_new_name (window, kind,
                    mt_named_find (kind == MT_ADDITION_GROUP ? game->groups : game->details, id),
                    name_addition);
}

static void
remove_addition (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  MtWindowState *window_state = mt_window_get_window_state (window);
  const char *id = NULL;
  const MtAdditionKind kind = read_addition (parameter, &id);
  MtChange *change = mt_window_state_begin (window_state);

  mt_command_remove_addition (change, get_catalog (window_state), kind, id);
  mt_window_state_commit (window_state, change, NULL);
}

static const char *
read_id (GVariant *id)
{
  return g_intern_string (g_variant_get_string (id, NULL));
}

static void
rename_trait (GSimpleAction *action, GVariant *id, gpointer window)
{
  MtWindowState *window_state = mt_window_get_window_state (window);

  ask_for_new_name (window, MT_ADDITION_GROUP,
                    (const MtNamed *) mt_traits_find (mt_window_state_get_campaign (window_state),
                                                      mt_window_state_get_character (window_state),
                                                      read_id (id)),
                    name_trait);
}

static void
move_trait (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  MtWindowState *window_state = mt_window_get_window_state (window);
  MtChange *change = mt_window_state_begin (window_state);
  const char *id = NULL;
  gboolean up = FALSE;

  g_variant_get (parameter, "(&sb)", &id, &up);
  mt_command_move_trait (change, mt_window_state_get_selected (window_state), g_intern_string (id),
                         up);
  mt_window_state_commit (window_state, change, NULL);
}

static void
remove_trait (GSimpleAction *action, GVariant *id, gpointer window)
{
  MtWindowState *window_state = mt_window_get_window_state (window);
  MtChange *change = mt_window_state_begin (window_state);

  mt_command_remove_trait (change, mt_window_state_get_selected (window_state), read_id (id));
  mt_window_state_commit (window_state, change, NULL);
}

typedef struct
{
  MtWindowState *window_state;
  GtkEditable *trait;
  GtkEditable *name;
} Specialty;

static gboolean
store_specialty (gpointer data, GError **error)
{
  const Specialty *specialty = data;
  MtChange *change = mt_window_state_begin (specialty->window_state);

  mt_command_add_specialty (change, mt_window_state_get_selected (specialty->window_state),
                            gtk_editable_get_text (specialty->trait),
                            gtk_editable_get_text (specialty->name));
  return mt_window_state_commit (specialty->window_state, change, error);
}

static void
add_specialty (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  Specialty *specialty =
      g_memdup2 (&(Specialty){ mt_window_get_window_state (window) }, sizeof (Specialty));
  MtForm *form = mt_form_new (window, _ ("Add a Specialty"), _ ("Add"), store_specialty, specialty);

  specialty->trait =
      mt_form_add_entry (form, _ ("Trait"), NULL, _ ("Its name, or the first letters"));
  specialty->name = mt_form_add_entry (form, _ ("Specialty"), NULL, NULL);
  mt_form_present (form);
}

static const GActionEntry actions[] = {
  { "add-specialty", add_specialty },
  { "add-group", add_group },
  { "add-detail", add_detail },
  { "rename-addition", rename_addition, "(is)" },
  { "remove-addition", remove_addition, "(is)" },
  { "rename-trait", rename_trait, "s" },
  { "move-trait", move_trait, "(sb)" },
  { "remove-trait", remove_trait, "s" },
};

void
mt_addition_add_actions (MtWindow *window)
{
  mt_window_add_character_actions (window, actions, G_N_ELEMENTS (actions));
}
