/* MPI and OpenSHMEM in one program. The argument gives the order: M and S start each, m and s finish
 * them, and C starts OpenSHMEM over the communicator of the ranks with this one's parity.
 * A digit is a global exit with that status, by the last PE. */
#include <mpi.h>
#include <shmemx.h>
#include "check.h"

static void interleave(MPI_Comm comm) {
    static long arrived, sum;
    int rank, size;
    MPI_Comm_rank(comm, &rank), MPI_Comm_size(comm, &size);
    me = shmem_my_pe(), n_pes = shmem_n_pes(), left = (me + n_pes - 1) % n_pes, right = (me + 1) % n_pes;
    CHECK(rank == me && size == n_pes);
    for (long round = 1; round <= 3; round++) {
        MPI_Comm half;
        MPI_Request request;
        shmem_team_t team;
        long total;
        MPI_Comm_split(comm, rank % 2, rank, &half);
        MPI_Iallreduce(&round, &total, 1, MPI_LONG, MPI_SUM, half, &request);
        shmem_long_p(&arrived, round + me, right);
        shmem_barrier_all();
        CHECK(arrived == round + left);
        CHECK(shmem_team_split_strided(SHMEM_TEAM_WORLD, n_pes - 1, -1, n_pes, NULL, 0, &team) == 0);
        shmem_long_sum_reduce(team, &sum, &round, 1);
        shmem_team_destroy(team);
        MPI_Wait(&request, MPI_STATUS_IGNORE);
        CHECK(sum == round * n_pes && total == round * ((size + 1 - rank % 2) / 2));
        MPI_Comm_free(&half);
    }
    if (me == 0) printf("interleaved on %d PEs\n", n_pes);
    /* A global exit may follow, which flushes only what has been printed. */
    shmem_barrier_all();
}

int main(int argc, char **argv) {
    MPI_Comm comm = MPI_COMM_WORLD;
    CHECK(argc == 2);
    for (const char *step = argv[1]; *step; step++) {
        int rank;
        if (step - argv[1] == 2) interleave(comm);
        switch (*step) {
        case 'M': MPI_Init(NULL, NULL); break;
        case 'S': start(); break;
        case 'm': MPI_Finalize(); break;
        case 's': shmem_finalize(); break;
        case '0' ... '9': me == n_pes - 1 ? shmem_global_exit(*step - '0') : shmem_barrier_all(); break;
        default:
            MPI_Comm_rank(MPI_COMM_WORLD, &rank), MPI_Comm_split(MPI_COMM_WORLD, rank % 2, rank, &comm);
            CHECK(shmemx_init_comm(comm) == 0);
        }
    }
    return 0;
}
