/* The profiling interface. `make generate` writes this file from the API table. */
#ifndef PSHMEM_H
#define PSHMEM_H

#include "shmem.h"

#ifdef __cplusplus
extern "C" {
#endif

@PROTOTYPES@
#ifdef __cplusplus
}
#endif
#endif
