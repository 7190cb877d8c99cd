/* Short ways to import a text, and to check what came of it. */

#pragma once

#include "support/mt-test-workspace.h"
#include "workspace/mt-workspace-import.h"

/* A file in tests/import/files; for the caller. */
GString *mt_test_read_sample (const char *name);

/* The same with each text, which must be there, replaced once by the one after it. In both, an
 * apostrophe stands for a double quote. */
char *mt_test_edit_sample (const char *name, const char *const *edits);

/* Returns NULL on an error. @request may be NULL. */
MtImportReport *mt_test_try_import (MtWorkspace *workspace, const char *content, gssize length,
                                    const MtImportRequest *request, GError **error);

/* It must succeed, with one warning that matches the pattern @warning, or with NULL none. */
void mt_test_import (MtWorkspace *workspace, const char *content, const char *warning);

/* It must be refused with @part in its message, and change nothing. */
void mt_test_refuse_import (MtWorkspace *workspace, const char *content, gssize length,
                            const char *part);

/* @values is such as "strength=3 wits=2"; "left" and "temporary" are health. */
void mt_test_assert_values (MtWorkspace *workspace, const char *name, const char *values);
const char *mt_test_get_detail (MtWorkspace *workspace, const char *name, const char *detail);

/* A sample with some edits, and what its one character must come to. */
typedef struct
{
  const char *name;
  const char *sample;
  const char *edits[9];
  const char *values;
  const char *warning;
} MtImportCase;

/* Adds a test for each. */
void mt_test_add_import_cases (const char *suite, const MtImportCase *cases, gsize count);
