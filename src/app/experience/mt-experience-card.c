#include "app/experience/mt-experience-card.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "app/widgets/mt-wrap-box.h"

struct _MtExperienceCard
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  GtkLabel *total_label;
  GtkWidget *beat_button;
};

G_DEFINE_FINAL_TYPE (MtExperienceCard, mt_experience_card, GTK_TYPE_BOX)

static void
refresh (MtExperienceCard *self)
{
  const MtCharacter *character = mt_window_state_get_character (self->window_state);
  const MtGame *game = NULL;
  g_autofree char *total = NULL;

  if (character == NULL)
    return;

  game = mt_window_state_get_campaign (self->window_state)->game;
  total = mt_experience_describe (mt_ledger_add_up (character->ledger), game);
  mt_label_set_text (self->total_label, total);
  gtk_widget_set_visible (self->beat_button, game->experience.beats > 0);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          character->ledger->len > 0
                              || mt_window_state_is_editing (self->window_state));
}

static void
mt_experience_card_class_init (MtExperienceCardClass *klass)
{
}

static void
mt_experience_card_init (MtExperienceCard *self)
{
  GtkWidget *line = mt_wrap_box_new ();
  GtkWidget *buttons = g_object_new (GTK_TYPE_BOX, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
  GtkWidget *open_button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Experience…"), "action-name",
                                         "win.experience", "has-frame", FALSE, NULL);

  self->total_label = GTK_LABEL (mt_wrapped_label_new (NULL, NULL));
  self->beat_button = mt_add_button_new (_ ("Beat"), "win.give-beat");
  gtk_widget_add_css_class (open_button, "compact");
  gtk_box_append (GTK_BOX (buttons), self->beat_button);
  gtk_box_append (GTK_BOX (buttons), open_button);
  gtk_widget_set_parent (GTK_WIDGET (self->total_label), line);
  gtk_widget_set_parent (buttons, line);
  gtk_widget_add_css_class (GTK_WIDGET (self), "panel");
  gtk_box_append (GTK_BOX (self), line);
}

GtkWidget *
mt_experience_card_new (MtWindowState *window_state)
{
  MtExperienceCard *self =
      g_object_new (MT_TYPE_EXPERIENCE_CARD, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->window_state = window_state;
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}
