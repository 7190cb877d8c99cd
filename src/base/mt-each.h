/* Loops over GLib's two kinds of array. The body must not add or remove elements. */

#pragma once

#include <glib.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and a name */

/* Binds `Type *item` to each pointer in a GPtrArray, which must hold no NULL. */
#define MT_EACH(Type, item, array)                                                                 \
  for (Type *item = NULL, **item##_at = (Type **) (array)->pdata;                                  \
       (array)->len > 0 && item##_at < (Type **) (array)->pdata + (array)->len                     \
       && (item = *item##_at);                                                                     \
       item##_at++)

/* Binds `Type *item` to the address of each struct in a GArray. */
#define MT_EACH_IN_ARRAY(Type, item, array)                                                        \
  for (Type *item = (Type *) (void *) (array)->data;                                               \
       (array)->len > 0 && item < (Type *) (void *) (array)->data + (array)->len; item++)

/* NOLINTEND(bugprone-macro-parentheses) */
