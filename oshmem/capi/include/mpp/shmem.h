/* The older name of <shmem.h>. */
#include "../shmem.h"
