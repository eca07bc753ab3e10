/* Starts, does an atomic on itself, passes a barrier and stops. */
#include "check.h"

int main(void) {
    static int word;
    start();
    CHECK(shmem_int_atomic_fetch_inc(&word, me) == 0);
    shmem_barrier_all();
    if (me == 0) printf("%d PEs, %d of them sharing memory with PE 0\n", n_pes, shmem_team_n_pes(SHMEM_TEAM_SHARED));
    return finish();
}
