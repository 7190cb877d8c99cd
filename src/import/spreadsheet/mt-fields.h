/* What a spreadsheet's column can hold in a campaign, and the headings that say so. */

#pragma once

#include "campaign/mt-campaign.h"

typedef enum
{
  MT_FIELD_NAME,
  MT_FIELD_NOTES,
  MT_FIELD_IGNORED,
  MT_FIELD_NPC,
  MT_FIELD_ARCHIVED,
  MT_FIELD_DETAIL,
  MT_FIELD_TRAIT,
  MT_FIELD_NEW_TRAIT,
  MT_FIELD_POINTS,
  MT_FIELD_HEALTH_LEFT,
  MT_FIELD_DAMAGE,
  MT_FIELD_TEMPORARY_HEALTH,
  MT_FIELD_CHALLENGE,
  MT_FIELD_TOTALS, /* of saves or skills, as a stat block lists them */
  MT_FIELD_RESISTANCES,
  MT_FIELD_IMMUNITIES,
  MT_FIELD_VULNERABILITIES,
} MtFieldKind;

/* Its strings are interned. */
typedef struct
{
  const char *id;
  const char *label;
  const char *file_label; /* that before it was translated */
  MtFieldKind kind;
  const char *subject; /* the id of its detail, trait, group or pool */
} MtField;

typedef struct
{
  GPtrArray *list; /* of MtField, in the order of a menu */
  GHashTable *by_heading;
} MtFields;

MtFields *mt_fields_new (const MtCampaign *campaign);
void mt_fields_free (MtFields *fields);

/* By id, label or short form, whatever the letter case, spaces and punctuation; or NULL. */
const MtField *mt_fields_find (const MtFields *fields, const char *heading);

/* The one trait that @heading shortens or spells out at more length, or NULL. */
const MtField *mt_fields_guess (const MtFields *fields, const char *heading);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtFields, mt_fields_free)
