/* A text view for notes. It wraps, and stays quick with one very long word. */

#pragma once

#include <gtk/gtk.h>

#define MT_TYPE_PROSE_VIEW (mt_prose_view_get_type ())
G_DECLARE_FINAL_TYPE (MtProseView, mt_prose_view, MT, PROSE_VIEW, GtkTextView)
