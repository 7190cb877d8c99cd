#pragma once

#include <glib.h>

/* A square PNG of noise, the same for the same @seed; for the caller. */
GBytes *mt_test_paint_portrait (int side, guint32 seed);
