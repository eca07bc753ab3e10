/* The older name of <shmemx.h>. */
#include "../shmemx.h"
