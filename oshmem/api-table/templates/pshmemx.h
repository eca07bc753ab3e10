/* The profiling twins of the extensions. `make generate` writes this file from the API table. */
#ifndef PSHMEMX_H
#define PSHMEMX_H

#include "pshmem.h"
#include "shmemx.h"

#ifdef __cplusplus
extern "C" {
#endif
@PROTOTYPES@#ifdef __cplusplus
}
#endif
#endif
