/* A character's experience, as a list of what was awarded and bought. */

#pragma once

#include "campaign/stored/mt-record.h"

#define MT_MAX_LEDGER_LINES 10000
#define MT_MAX_EXPERIENCE 1000000 /* on one line */

typedef enum
{
  MT_LEDGER_AWARD,
  MT_LEDGER_CONVERSION, /* of Beats into experience */
  MT_LEDGER_PURCHASE,
  MT_LEDGER_SPECIALTY, /* a purchase, whose note is the specialty */
} MtLedgerKind;

typedef struct
{
  MtLedgerKind kind;
  int session;    /* 0 in a game without game sessions */
  int experience; /* negative where it is spent or taken back */
  int beats;
  const char *subject; /* the id of what was bought or earned the award; or NULL */
  char *label;         /* its name, as its definition has it; may be empty */
  int rating;          /* that was bought */
  char *note;
} MtLedgerLine;

typedef struct
{
  gint64 unspent;
  gint64 total;
  gint64 beats;
} MtExperience;

extern const MtRecordType mt_ledger_line_record_type;

MtExperience mt_ledger_add_up (const GArray *ledger);

/* Such as "3 of 12 Experience unspent · 2 Beats". */
char *mt_experience_describe (MtExperience experience, const MtGame *game);

/* What the line is for, such as "Resolve 3" or "Saved the mayor". */
char *mt_ledger_line_describe (const MtLedgerLine *line, const MtGame *game);

/* Its amounts, such as "−15 Experience" or "+1 Beat". */
char *mt_ledger_line_describe_amount (const MtLedgerLine *line);

/* All of it, such as "Game Session 2 · −15 Experience · Resolve 3". */
char *mt_ledger_line_describe_whole (const MtLedgerLine *line, const MtGame *game);
