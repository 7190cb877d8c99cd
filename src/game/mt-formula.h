/* Whole-number arithmetic over names: + - * / (which rounds down), brackets, min() and max().
 * Comparisons, `and` and `or` give 1 if they hold and 0 if not.
 * A hyphen inside a name belongs to the name, so a minus after a name needs a space before it. */

#pragma once

#include <glib.h>

#define MT_MAX_FORMULA_LENGTH 500

typedef struct _MtFormula MtFormula;

/* Names are passed interned. */
typedef int (*MtFormulaValueFunc) (const char *name, gconstpointer data);
typedef char *(*MtFormulaFormatFunc) (const char *name, gconstpointer data);

MtFormula *mt_formula_parse (const char *text, GError **error);
void mt_formula_free (MtFormula *formula);

/* Never fails: a division by zero gives 0, and each step is held within ±1,000,000. */
int mt_formula_evaluate (const MtFormula *formula, MtFormulaValueFunc value, gconstpointer data);

/* Whether it divides by zero with these values. */
gboolean mt_formula_divides_by_zero (const MtFormula *formula, MtFormulaValueFunc value,
                                     gconstpointer data);

/* The names it uses, interned; the array is the caller's. */
GPtrArray *mt_formula_list_names (const MtFormula *formula);

/* Adds to @added and @subtracted the interned names that are whole terms of the formula's sum: of
 * "a - b + c / 2" those are a and b. */
void mt_formula_list_terms (const MtFormula *formula, GPtrArray *added, GPtrArray *subtracted);

/* Whether it uses @name. */
gboolean mt_formula_has_name (const MtFormula *formula, const char *name);

/* The working, with each name as @format gives it. Taking away a name that is 0 is left out. */
char *mt_formula_format (const MtFormula *formula, MtFormulaValueFunc value,
                         MtFormulaFormatFunc format, gconstpointer data);

/* Returns the text that takes the place of a name as it was typed, or NULL with an error. */
typedef const char *(*MtFormulaNameFunc) (const char *typed, gconstpointer data, GError **error);

/* The formula @text with each name replaced; for the caller. Here a name may be several words. NULL
 * if @replace fails, or the result is no formula. */
char *mt_formula_resolve_names (const char *text, MtFormulaNameFunc replace, gconstpointer data,
                                GError **error);

/* The same for showing: @replace must not fail, and the result is not checked. */
char *mt_formula_replace_names (const char *text, MtFormulaNameFunc replace, gconstpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtFormula, mt_formula_free)
