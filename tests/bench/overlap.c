/* How much of a sum hides behind a computation that only sleeps, when the last PE is late.
 * With -DMPI it times MPI_Iallreduce. Prints "row<TAB>nanoseconds", as PE 0 has them:
 *
 *   start    the call that begins the sum
 *   blocking from the start to the end of the wait, with nothing between
 *   exposed  the start and the wait, with a computation between that outlasts `blocking` */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifdef MPI
#include <mpi.h>
static MPI_Request request;
static void init(int *me, int *n_pes) { MPI_Init(NULL, NULL), MPI_Comm_rank(MPI_COMM_WORLD, me), MPI_Comm_size(MPI_COMM_WORLD, n_pes); }
static long *allocate(long words) { return calloc(words, sizeof(long)); }
static void begin(long *dest, long *source, long words) { MPI_Iallreduce(source, dest, words, MPI_LONG, MPI_SUM, MPI_COMM_WORLD, &request); }
static void end(void) { MPI_Wait(&request, MPI_STATUS_IGNORE); }
static void meet(void) { MPI_Barrier(MPI_COMM_WORLD); }
static void finalize(void) { MPI_Finalize(); }
#else
#include <shmemx.h>
static shmemx_req_h request;
static void init(int *me, int *n_pes) { shmem_init(), *me = shmem_my_pe(), *n_pes = shmem_n_pes(); }
static long *allocate(long words) { return shmem_calloc(words, sizeof(long)); }
static void begin(long *dest, long *source, long words) { shmemx_long_sum_reduce_nb(SHMEM_TEAM_WORLD, dest, source, words, &request); }
static void end(void) { shmemx_req_wait(&request); }
static void meet(void) { shmem_barrier_all(); }
static void finalize(void) { shmem_finalize(); }
#endif

enum { TURNS = 41, MIB = 1 << 17, LATE_NS = 2000000, COMPUTATION_NS = 6000000 };
static int me, n_pes;

static double now_ns(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec * 1e9 + t.tv_nsec;
}

static void sleep_ns(long ns) { nanosleep(&(struct timespec){0, ns}, NULL); }

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_median(const char *row, const char *size, double *ns) {
    qsort(ns, TURNS, sizeof *ns, ascending);
    if (me == 0) printf("overlap.%s_%s\t%.0f\n", row, size, ns[TURNS / 2]);
}

static void measure(const char *size, long *dest, long *source, long words) {
    double start[TURNS], total[2][TURNS];
    for (int computes = 0; computes < 2; computes++)
        for (int turn = 0; turn < TURNS; turn++) {
            int is_late = me == n_pes - 1;
            source[words - 1] = turn;
            meet();
            if (is_late) sleep_ns(LATE_NS);
            double before = now_ns();
            begin(dest, source, words);
            double begun = now_ns();
            if (computes) sleep_ns(COMPUTATION_NS - is_late * LATE_NS);
            double computed = now_ns();
            end();
            total[computes][turn] = now_ns() - computed + begun - before;
            if (!computes) start[turn] = begun - before;
            if (dest[words - 1] != (long)turn * n_pes) abort();
        }
    print_median("start", size, start), print_median("blocking", size, total[0]), print_median("exposed", size, total[1]);
}

int main(void) {
    init(&me, &n_pes);
    long *dest = allocate(MIB), *source = allocate(MIB);
    measure("8B", dest, source, 1), measure("1MiB", dest, source, MIB);
    finalize();
    return 0;
}
