#include "app/mt-toaster.h"

#include "app/widgets/mt-widgets.h"

#define SECONDS 4
#define SECONDS_A_LINE 2
#define KEY "mt-toaster"

typedef struct
{
  AdwToast *waiting;
  AdwToast *showing;    /* weak */
  gboolean is_discreet; /* as the desk was when last seen */
} Toaster;

static Toaster *
get_toaster (gpointer overlay)
{
  return g_object_get_data (overlay, KEY);
}

static void
toaster_free (gpointer data)
{
  Toaster *toaster = data;

  g_clear_object (&toaster->waiting);
  g_clear_weak_pointer (&toaster->showing);
  g_free (toaster);
}

static void
forget (AdwToastOverlay *overlay, const AdwToast *toast)
{
  if (get_toaster (overlay)->showing == toast)
    g_clear_weak_pointer (&get_toaster (overlay)->showing);
}

static void
dismiss (AdwToastOverlay *overlay)
{
  Toaster *toaster = get_toaster (overlay);

  g_clear_object (&toaster->waiting);
  if (toaster->showing != NULL)
    adw_toast_dismiss (toaster->showing);
}

static void
present (gpointer overlay)
{
  Toaster *toaster = get_toaster (overlay);

  if (toaster->waiting == NULL)
    return;
  g_set_weak_pointer (&toaster->showing, toaster->waiting);
  g_signal_connect_object (toaster->waiting, "dismissed", G_CALLBACK (forget), overlay,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (overlay, g_steal_pointer (&toaster->waiting));
}

static void
take_notice (AdwToastOverlay *overlay, const char *text, const char *action, const char *label)
{
  /* A toast's own title is markup, and has a single line. */
  GtkWidget *title = mt_wrapped_label_new (text, "notice");
  AdwToast *toast = adw_toast_new ("");
  guint seconds = SECONDS;

  for (const char *at = strchr (text, '\n'); at != NULL; at = strchr (at + 1, '\n'))
    seconds += SECONDS_A_LINE;

  g_object_set (title, "width-chars", 24, "max-width-chars", 52, NULL);
  adw_toast_set_custom_title (toast, title);
  adw_toast_set_timeout (toast, action != NULL ? seconds : 2 * seconds);
  if (action != NULL)
    {
      adw_toast_set_button_label (toast, label);
      adw_toast_set_detailed_action_name (toast, action);
    }

  dismiss (overlay);
  get_toaster (overlay)->waiting = toast;
  /* It starts out of sight, so it need not hold up the frame that shows what it tells of. */
  mt_widget_after_paint (overlay, present);
}

/* What was told before the screen was turned to the players may be of an NPC. */
static void
follow_discretion (AdwToastOverlay *overlay, const MtChange *change, MtDesk *desk)
{
  if (mt_desk_is_discreet (desk) && !get_toaster (overlay)->is_discreet)
    dismiss (overlay);
  get_toaster (overlay)->is_discreet = mt_desk_is_discreet (desk);
}

void
mt_toaster_attach (AdwToastOverlay *overlay, MtDesk *desk)
{
  g_object_set_data_full (G_OBJECT (overlay), KEY, g_new0 (Toaster, 1), toaster_free);
  g_signal_connect_object (desk, "notice", G_CALLBACK (take_notice), overlay, G_CONNECT_SWAPPED);
  g_signal_connect_object (desk, "changed", G_CALLBACK (follow_discretion), overlay,
                           G_CONNECT_SWAPPED);
  /* A toast's Undo would take back the wrong thing once anything else has been stored. */
  g_signal_connect_object (mt_desk_get_table (desk), "changed", G_CALLBACK (dismiss), overlay,
                           G_CONNECT_SWAPPED);
}
