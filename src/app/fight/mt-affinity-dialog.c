#include "app/fight/mt-affinity-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-form.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "campaign/values/mt-health.h"
#include "commands/sheet/mt-health-commands.h"

typedef struct
{
  MtWindowState *window_state;
  GtkWidget *lines[]; /* by the place of the type; each has a check for each flag */
} Fields;

static int
read_flags (GtkWidget *line)
{
  int flags = 0;
  int flag = 1;

  for (GtkWidget *check = gtk_widget_get_first_child (line); check != NULL;
       check = gtk_widget_get_next_sibling (check), flag *= 2)
    flags |= gtk_check_button_get_active (GTK_CHECK_BUTTON (check)) ? flag : 0;
  return flags;
}

static gboolean
store (gpointer data, GError **error)
{
  const Fields *fields = data;
  MtChange *change = mt_window_state_begin (fields->window_state);
  const GPtrArray *types = change->campaign->game->health.types;

  for (guint i = 0; change->error == NULL && i < types->len; i++)
    mt_command_set_affinities (change, mt_window_state_get_selected (fields->window_state),
                               ((const MtWound *) types->pdata[i])->id,
                               read_flags (fields->lines[i]));
  return mt_window_state_commit (fields->window_state, change, error);
}

static GtkWidget *
line_new (const MtWound *type, int flags)
{
  GtkWidget *line = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

  for (int flag = 1; flag <= MT_ALL_AFFINITIES; flag *= 2)
    {
      g_autofree char *spoken =
          g_strdup_printf ("%s: %s", type->label, mt_affinity_get_label (flag));
      GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", mt_affinity_get_label (flag),
                                       "active", (flags & flag) != 0, NULL);

      mt_widget_name (check, spoken);
      gtk_box_append (GTK_BOX (line), check);
    }
  return line;
}

void
mt_affinity_dialog_present (gpointer parent, MtWindowState *window_state)
{
  const MtCharacter *character = mt_window_state_get_character (window_state);
  const GPtrArray *types = mt_window_state_get_campaign (window_state)->game->health.types;
  Fields *fields = g_malloc0 (sizeof (Fields) + types->len * sizeof (gpointer));
  MtForm *form = mt_form_new (parent, _ ("Resistances"), _ ("Change"), store, fields);
  guint place = 0;

  fields->window_state = window_state;
  MT_EACH (const MtWound, type, types)
    fields->lines[place++] = mt_form_add (
        form, type->label, line_new (type, mt_int_map_get (character->affinities, type->id, 0)));
  mt_form_present (form);
}
