/* MtEncodingChoice names the encoding in which a file was read, and offers others. It emits
 * "chosen" with the name of one. */

#pragma once

#include <gtk/gtk.h>

#define MT_TYPE_ENCODING_CHOICE (mt_encoding_choice_get_type ())
G_DECLARE_FINAL_TYPE (MtEncodingChoice, mt_encoding_choice, MT, ENCODING_CHOICE, GtkBox)

/* Without an @encoding it is hidden, unless the file @is_unread, which another might mend. */
void mt_encoding_choice_show (MtEncodingChoice *self, const char *encoding, gboolean is_unread);
