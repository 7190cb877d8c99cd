#include "model/mt-table-private.h"
