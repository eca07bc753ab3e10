/* MPI and OpenSHMEM take turns on the same memory. With an argument, OpenSHMEM starts first and ends last. */
#include "check.h"
#include <mpi.h>

enum { WORDS = 1 << 16 };

static long counter;

int main(int argc, char **argv) {
    int is_shmem_outside = argc > 1;
    if (is_shmem_outside) start();
    MPI_Init(&argc, &argv);
    if (!is_shmem_outside) start();

    long *sent = shmem_malloc(WORDS * sizeof(long)), *received = shmem_malloc(WORDS * sizeof(long));
    for (long round = 1; round <= 10; round++) {
        for (int at = 0; at < WORDS; at++) received[at] = round * me + at;
        shmem_long_put(sent, received, WORDS, right);
        shmem_long_atomic_inc(&counter, right);
        shmem_barrier_all();
        MPI_Sendrecv(sent, WORDS, MPI_LONG, left, 0, received, WORDS, MPI_LONG, right, 0, MPI_COMM_WORLD,
                     MPI_STATUS_IGNORE);
        for (int at = 0; at < WORDS; at++) CHECK(received[at] == round * me + at);
        /* The target may be inside MPI by now. */
        CHECK(shmem_long_atomic_fetch(&counter, right) == round);
        MPI_Barrier(MPI_COMM_WORLD);
    }

    if (!is_shmem_outside) finish();
    MPI_Finalize();
    return is_shmem_outside ? finish() : 0;
}
