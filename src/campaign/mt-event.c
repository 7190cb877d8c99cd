#include "campaign/mt-event.h"

#include "base/mt-each.h"

static void
arg_clear (gpointer arg)
{
  g_free ((char *) ((MtEventArg *) arg)->text);
}

MtEvent *
mt_event_new (MtEventKind kind, int character)
{
  MtEvent *event = g_new0 (MtEvent, 1);

  event->kind = kind;
  event->character = character;
  event->args = g_array_new (FALSE, FALSE, sizeof (MtEventArg));
  g_array_set_clear_func (event->args, arg_clear);
  return event;
}

void
mt_event_free (MtEvent *event)
{
  g_array_unref (event->args);
  g_free (event);
}

void
mt_event_add (MtEvent *event, MtEventArg arg)
{
  if (!arg.is_number && arg.text == NULL)
    return;
  arg.key = g_intern_string (arg.key);
  arg.text = g_strdup (arg.text);
  g_array_append_val (event->args, arg);
}

const MtEventArg *
mt_event_find (const MtEvent *event, const char *key)
{
  MT_EACH_IN_ARRAY (const MtEventArg, arg, event->args)
    if (g_str_equal (arg->key, key))
      return arg;
  return NULL;
}

const char *
mt_event_get_text (const MtEvent *event, const char *key)
{
  const MtEventArg *arg = mt_event_find (event, key);

  return arg != NULL && arg->text != NULL ? arg->text : "";
}

int
mt_event_get_number (const MtEvent *event, const char *key)
{
  const MtEventArg *arg = mt_event_find (event, key);

  return arg != NULL ? arg->number : 0;
}
