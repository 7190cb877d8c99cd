/* What the parser makes of a notation. */

#pragma once

#include "dice/notation/mt-notation.h"

typedef enum
{
  MT_NODE_NUMBER,
  MT_NODE_DICE,
  MT_NODE_SUM,
  MT_NODE_PRODUCT,  /* also a negation, as the product with −1 */
  MT_NODE_QUOTIENT, /* of the left and the number, rounded down */
} MtNodeKind;

typedef struct _MtNode MtNode;

struct _MtNode
{
  MtNodeKind kind;
  int number; /* the number itself, or the place of the dice in the plan */
  const MtNode *left;
  const MtNode *right;
  double reach; /* no value that it can take in practice is further from zero */
};

struct _MtNotation
{
  /* A group is marked as subtracted only so that its dice show it; the nodes do the subtracting. */
  MtDicePlan *plan;
  GPtrArray *nodes; /* owns them */
  const MtNode *root;
  GString *spelling;
};
