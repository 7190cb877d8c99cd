/* Shows a desk's notices as toasts, one at a time. */

#pragma once

#include <adwaita.h>

#include "app/mt-desk.h"

/* It lasts as long as @overlay. */
void mt_toaster_attach (AdwToastOverlay *overlay, MtDesk *desk);
