#include "app/group/mt-group-dialog.h"

#include <glib/gi18n.h>

#include "app/group/mt-group-member.h"
#include "app/roster/mt-character-choice.h"
#include "app/roster/mt-character-picker.h"
#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-form.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "base/mt-error.h"
#include "campaign/stored/mt-stored-roll.h"
#include "commands/rolling/mt-group-rolls.h"
#include "roll/mt-forecast.h"
#include "roll/mt-teamwork.h"

#define PICKER_HEIGHT 130
#define POOL_KEY "group-pool"

#define MT_TYPE_GROUP_FORM (mt_group_form_get_type ())
G_DECLARE_FINAL_TYPE (MtGroupForm, mt_group_form, MT, GROUP_FORM, GtkBox)

/* The lines of those who roll, and what the dialog around them holds. */
struct _MtGroupForm
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  MtCharacter *caster;      /* as it was when the dialog opened; NULL unless saves are forced */
  const MtSavedRoll *saved; /* of the caster */
  GStrv options;

  GtkEditable *pool_entry; /* each of these three may be NULL */
  GtkEditable *target_entry;
  MtCharacterChoice *leader;
  GtkLabel *teamwork_label;
  MtCharacterPicker *picker;
};

G_DEFINE_FINAL_TYPE (MtGroupForm, mt_group_form, GTK_TYPE_BOX)

/* What all rolls have in common. */
static gboolean
read_shared (MtGroupForm *self, MtRollRequest *request, GError **error)
{
  *request = (MtRollRequest){
    .pool = self->pool_entry != NULL ? gtk_editable_get_text (self->pool_entry) : NULL,
    .options = (const char *const *) self->options,
    .leader = self->leader != NULL ? mt_character_choice_get (self->leader) : MT_NOBODY,
  };
  if (self->caster != NULL)
    mt_forced_save_prepare (request, self->caster->id, self->saved);
  return self->target_entry == NULL
         || mt_entry_read_number (self->target_entry, 0, MT_MAX_TARGET, &request->target,
                                  &request->has_target, error);
}

static GArray *
list_requests (MtGroupForm *self, const MtRollRequest *shared)
{
  GArray *requests = g_array_new (FALSE, FALSE, sizeof (MtRollRequest));

  for (GtkWidget *member = gtk_widget_get_first_child (GTK_WIDGET (self)); member != NULL;
       member = gtk_widget_get_next_sibling (member))
    {
      const MtRollRequest request = mt_group_member_make_request (MT_GROUP_MEMBER (member), shared);

      g_array_append_val (requests, request);
    }
  return requests;
}

static char *
describe_teamwork (MtGroupForm *self, const MtRollRequest *shared)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const MtCharacter *leader = mt_campaign_get_character (campaign, shared->leader);
  const MtRollRequest own = { shared->leader, shared->pool, shared->options };
  g_autoptr (GArray) helpers = list_requests (self, shared);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  MtChance alone;
  MtChance helped;

  if (leader == NULL || !mt_teamwork_forecast (campaign, &own, NULL, 0, &alone, NULL)
      || !mt_teamwork_forecast (campaign, &own, (const MtRollRequest *) (void *) helpers->data,
                                helpers->len, &helped, NULL))
    return NULL;
  before = mt_chance_format (alone);
  after = mt_chance_format (helped);
  /* Translators: a character, and two chances of success. */
  return g_strdup_printf (_ ("%s with this pool: %s alone, %s with their help"), leader->name,
                          before, after);
}

static void
show_chances (MtGroupForm *self)
{
  g_autofree char *teamwork = NULL;
  MtRollRequest shared;

  read_shared (self, &shared, NULL);
  for (GtkWidget *member = gtk_widget_get_first_child (GTK_WIDGET (self)); member != NULL;
       member = gtk_widget_get_next_sibling (member))
    mt_group_member_show (MT_GROUP_MEMBER (member), &shared);
  teamwork = describe_teamwork (self, &shared);
  mt_label_show (self->teamwork_label, teamwork);
  mt_dialog_refit (self);
}

static GtkWidget *
find_member (MtGroupForm *self, int id)
{
  for (GtkWidget *member = gtk_widget_get_first_child (GTK_WIDGET (self)); member != NULL;
       member = gtk_widget_get_next_sibling (member))
    if (mt_group_member_get_character (MT_GROUP_MEMBER (member)) == id)
      return member;
  return NULL;
}

/* A line that stays keeps its spends and its result. */
static void
follow_ticks (MtGroupForm *self)
{
  g_autoptr (GArray) ids = mt_character_picker_list (self->picker);
  const int leader = self->leader != NULL ? mt_character_choice_get (self->leader) : MT_NOBODY;
  GtkWidget *last = NULL;

  g_array_set_size (ids, MIN (ids->len, MT_MAX_GROUP_SIZE + 1));
  MT_EACH_IN_ARRAY (const int, id, ids)
    {
      GtkWidget *member = find_member (self, *id);

      if (*id == leader)
        continue;
      if (member == NULL)
        {
          member = GTK_WIDGET (mt_group_member_new (self->window_state, *id));
          g_signal_connect_swapped (member, "changed", G_CALLBACK (show_chances), self);
          gtk_box_append (GTK_BOX (self), member);
        }
      gtk_box_reorder_child_after (GTK_BOX (self), member, last);
      last = member;
    }
  while (gtk_widget_get_last_child (GTK_WIDGET (self)) != last)
    gtk_box_remove (GTK_BOX (self), gtk_widget_get_last_child (GTK_WIDGET (self)));
  show_chances (self);
}

/* The leader rolls next, with the pool that the helpers had. */
static void
turn_to_leader (MtWindowState *window_state, int leader, const char *pool)
{
  mt_window_state_select (window_state, leader);
  mt_roll_draft_set_pool (mt_window_state_get_draft (window_state), pool);
  mt_window_state_touch_draft (window_state);
}

static gboolean
roll (gpointer data, GError **error)
{
  MtGroupForm *self = *(MtGroupForm **) data;
  g_autoptr (GArray) requests = NULL;
  g_autofree char *pool = NULL;
  MtChange *change = NULL;
  MtRollRequest shared;

  /* Enter leads through the results that are still to be typed. */
  for (GtkWidget *member = gtk_widget_get_first_child (GTK_WIDGET (self)); member != NULL;
       member = gtk_widget_get_next_sibling (member))
    if (mt_group_member_ask_for_result (MT_GROUP_MEMBER (member)))
      return FALSE;
  if (!read_shared (self, &shared, error))
    return FALSE;
  requests = list_requests (self, &shared);
  if (requests->len == 0)
    return mt_fail (error, MT_ERROR_INPUT, _ ("Tick those who roll."));

  change = mt_window_state_begin (self->window_state);
  if (self->caster != NULL)
    mt_command_force_saves (change, self->caster->id, self->saved, requests, NULL);
  else if (mt_command_roll_group (change, requests, NULL))
    mt_window_state_remember (self->window_state, POOL_KEY, shared.pool);
  pool = g_strdup (shared.pool);
  if (!mt_window_state_commit (self->window_state, change, error))
    return FALSE;
  if (shared.leader != MT_NOBODY)
    turn_to_leader (self->window_state, shared.leader, pool);
  return TRUE;
}

static void
mt_group_form_finalize (GObject *object)
{
  g_clear_pointer (&MT_GROUP_FORM (object)->caster, mt_character_unref);
  g_strfreev (MT_GROUP_FORM (object)->options);
  G_OBJECT_CLASS (mt_group_form_parent_class)->finalize (object);
}

static void
mt_group_form_class_init (MtGroupFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mt_group_form_finalize;
}

static void
mt_group_form_init (MtGroupForm *self)
{
  self->teamwork_label = GTK_LABEL (mt_wrapped_label_new (NULL, "heading"));
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing (GTK_BOX (self), 4);
}

static MtForm *
form_new (MtGroupForm *self, gpointer parent, MtWindowState *window_state, const char *title)
{
  self->window_state = window_state;
  return mt_form_new (parent, title, _ ("Roll"), roll,
                      g_memdup2 ((gconstpointer) &self, sizeof (gpointer)));
}

static void
follow (MtGroupForm *self, gpointer emitter, GCallback callback)
{
  if (emitter != NULL)
    mt_widget_connect (self, emitter, "changed", callback);
}

/* Ticks the @ids from @first on. */
static void
present (MtGroupForm *self, MtForm *form, const GArray *ids, guint first)
{
  for (guint i = first; i < ids->len; i++)
    mt_character_picker_tick (self->picker, g_array_index (ids, int, i));
  mt_form_add_wide (form, GTK_WIDGET (self->picker));
  mt_form_add_wide (form, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  mt_form_add_wide (form, GTK_WIDGET (self));
  mt_form_add_wide (form, GTK_WIDGET (self->teamwork_label));
  follow (self, self->picker, G_CALLBACK (follow_ticks));
  follow (self, self->leader, G_CALLBACK (follow_ticks));
  follow (self, self->pool_entry, G_CALLBACK (show_chances));
  follow (self, self->target_entry, G_CALLBACK (show_chances));
  follow_ticks (self);
  mt_form_present (form);
}

/* The last group's pool, or else the game's first roll that is a plain pool, or its Perception. */
static char *
get_usual_pool (MtWindowState *window_state)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (window_state);
  const MtTrait *perception =
      mt_named_find (campaign->game->traits, g_intern_static_string ("perception"));
  char *last = mt_window_state_recall (window_state, POOL_KEY);

  if (last != NULL)
    return last;
  MT_EACH (const MtStandardRoll, standard, campaign->game->standard_rolls)
    if (standard->traits != NULL)
      return g_strdup (standard->label);
  return g_strdup (perception != NULL ? perception->label : "");
}

void
mt_group_dialog_present (gpointer parent, MtWindowState *window_state)
{
  MtGroupForm *self = g_object_new (MT_TYPE_GROUP_FORM, NULL);
  MtForm *form = form_new (self, parent, window_state, _ ("Roll for Several"));
  const MtGame *game = mt_window_state_get_campaign (window_state)->game;
  const MtRollDraft *draft = mt_window_state_get_draft (window_state);
  const gboolean takes_draft = *draft->pool != '\0' && !draft->rolled && draft->saved_roll == 0
                               && draft->opponent == MT_NOBODY;
  g_autofree char *pool = takes_draft ? g_strdup (draft->pool) : get_usual_pool (window_state);
  g_autoptr (GArray) selection = mt_window_state_list_selection (window_state);

  self->options = takes_draft ? g_strdupv ((char **) draft->options->pdata) : NULL;
  self->pool_entry =
      mt_form_add_entry (form, _ ("Dice pool"), pool, _ ("Traits and numbers, joined by + and −"));
  if (mt_game_takes_target (game))
    self->target_entry = mt_form_add_number (
        form, game->dice.difficulties.from > 0 ? _ ("Difficulty") : _ ("Target"),
        takes_draft && draft->has_target, draft->target, _ ("Optional"));
  if (game->combat.teamwork.exists)
    {
      self->leader = mt_character_choice_new (window_state, _ ("As helpers of"));
      mt_form_add_wide (form, GTK_WIDGET (self->leader));
    }
  self->picker = mt_character_picker_new (window_state, MT_NOBODY, PICKER_HEIGHT);
  if (selection->len <= 1)
    mt_character_picker_tick_players (self->picker);
  present (self, form, selection, selection->len > 1 ? 0 : 1);
}

void
mt_group_dialog_present_for_saves (gpointer parent, MtWindowState *window_state,
                                   const MtSavedRoll *saved)
{
  MtGroupForm *self = g_object_new (MT_TYPE_GROUP_FORM, NULL);
  g_autofree char *title = g_strdup_printf (_ ("Targets of %s"), saved->roll_template.name);
  MtForm *form = form_new (self, parent, window_state, title);
  g_autoptr (GArray) selection = mt_window_state_list_selection (window_state);

  self->caster = mt_character_ref (mt_window_state_get_character (window_state));
  self->saved = saved;
  self->options =
      mt_forced_save_list_options (mt_window_state_get_campaign (window_state)->game, saved);
  self->picker = mt_character_picker_new (window_state, self->caster->id, PICKER_HEIGHT);
  present (self, form, selection, 1);
  mt_character_picker_start_search (self->picker);
}
