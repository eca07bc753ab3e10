/* Threads make the first collectives of several teams at once, and each team must keep its own data. */
#include <mpi.h>
#include <pthread.h>
#include "check.h"

enum { THREADS = 4, ROUNDS = 3 };

static shmem_team_t teams[THREADS];
static long sums[THREADS];

static void *add_up(void *argument) {
    long *sum = argument, thread = sum - sums;
    *sum = thread;
    shmem_sum_reduce(teams[thread], sum, sum, 1);
    CHECK(*sum == thread * n_pes);
    return NULL;
}

int main(void) {
    int level;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &level);
    CHECK(level == MPI_THREAD_MULTIPLE && shmem_init_thread(SHMEM_THREAD_MULTIPLE, &level) == 0);
    learn_job();
    /* The program's own messages are in flight meanwhile. */
    int arrived[THREADS * ROUNDS];
    MPI_Request requests[LENGTH(arrived)];
    for (int tag = 0; tag < (int)LENGTH(arrived); tag++)
        MPI_Irecv(&arrived[tag], 1, MPI_INT, left, tag, MPI_COMM_WORLD, &requests[tag]);
    for (int round = 0; round < ROUNDS; round++) {
        pthread_t threads[THREADS];
        for (int i = 0; i < THREADS; i++) shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, n_pes, NULL, 0, &teams[i]);
        /* Each PE starts them in another order. */
        for (int i = 0; i < THREADS; i++) pthread_create(&threads[i], NULL, add_up, &sums[(i + me) % THREADS]);
        for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
        for (int i = 0; i < THREADS; i++) shmem_team_destroy(teams[i]);
    }
    for (int tag = 0; tag < (int)LENGTH(arrived); tag++) {
        MPI_Send(&me, 1, MPI_INT, right, tag, MPI_COMM_WORLD);
        MPI_Wait(&requests[tag], MPI_STATUS_IGNORE);
        CHECK(arrived[tag] == left);
    }
    shmem_finalize();
    MPI_Finalize();
    return 0;
}
