/* Uses MPI with no MPI_Init. With an argument, it calls MPI_Finalize in place of shmem_finalize. */
#include <mpi.h>
#include "check.h"

int main(int argc, char **argv) {
    (void)argv;
    int is_running, sum;
    start();
    MPI_Initialized(&is_running);
    CHECK(is_running);
    shmem_finalize();
    start();
    MPI_Allreduce(&me, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    CHECK(sum == n_pes * (n_pes - 1) / 2);
    return argc > 1 ? MPI_Finalize() : finish();
}
