/* The two programs that broke Open MPI's yoda: a get into private memory, and fcollect with pSync on the heap. */
#include "check.h"

int main(void) {
    static int value;
    start();
    long *psync = shmem_malloc(SHMEM_COLLECT_SYNC_SIZE * sizeof(long));
    int *dest = shmem_malloc(n_pes * sizeof(int)), *private = malloc(sizeof(int));
    for (int at = 0; at < SHMEM_COLLECT_SYNC_SIZE; at++) psync[at] = SHMEM_SYNC_VALUE;
    value = 100 + me;
    shmem_barrier_all();
    shmem_int_get(private, &value, 1, left);
    CHECK(shmem_int_g(&value, right) == 100 + right && *private == 100 + left);
    shmem_fcollect32(dest, &value, 1, 0, 0, n_pes, psync);
    for (int pe = 0; pe < n_pes; pe++) CHECK(dest[pe] == 100 + pe);
    free(private);
    return finish();
}
