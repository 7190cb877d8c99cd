#pragma once

#include <adwaita.h>

/* Lays dark.css and high-contrast.css over style.css whenever they apply. libadwaita would do that
 * for files of other names, but 1.9 warns about those, and 1.2 lacks the media queries that replace
 * them. */
void mt_style_follow (AdwStyleManager *manager);
