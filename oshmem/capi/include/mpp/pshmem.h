/* The older name of <pshmem.h>. */
#include "../pshmem.h"
