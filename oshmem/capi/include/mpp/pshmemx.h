/* The older name of <pshmemx.h>. */
#include "../pshmemx.h"
