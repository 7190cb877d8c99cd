/* MtExcerpt shows a heading and the start of a text, because a label is slow with a long text. Show
 * All opens the whole text. */

#pragma once

#include <gtk/gtk.h>

#define MT_TYPE_EXCERPT (mt_excerpt_get_type ())
G_DECLARE_FINAL_TYPE (MtExcerpt, mt_excerpt, MT, EXCERPT, GtkBox)

MtExcerpt *mt_excerpt_new (void);

/* The excerpt hides itself if @markup is empty. */
void mt_excerpt_show (MtExcerpt *self, const char *heading, const char *markup);
