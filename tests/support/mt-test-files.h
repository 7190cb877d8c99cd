/* Files and folders that tests make. */

#pragma once

#include <glib.h>

/* Deletes all that @folder holds. */
void mt_test_empty_folder (const char *folder);

/* The file must exist. */
GBytes *mt_test_read_file (const char *path);
