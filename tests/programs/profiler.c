/* Counts calls, as a profiling tool would. The library's own work must not show. */
#include <pshmem.h>
#include <stdio.h>

#define EXPORTED __attribute__((visibility("default")))

static int barriers, quiets, gets_, atomics;

EXPORTED void shmem_barrier_all(void) { barriers++, pshmem_barrier_all(); }
EXPORTED void shmem_quiet(void) { quiets++, pshmem_quiet(); }
EXPORTED int shmem_int_g(const int *source, int pe) { return gets_++, pshmem_int_g(source, pe); }
EXPORTED int shmem_int_atomic_fetch_inc(int *dest, int pe) { return atomics++, pshmem_int_atomic_fetch_inc(dest, pe); }

EXPORTED void shmem_finalize(void) {
    pshmem_finalize();
    printf("barriers %d, quiets %d, gets %d, atomics %d\n", barriers, quiets, gets_, atomics);
}
