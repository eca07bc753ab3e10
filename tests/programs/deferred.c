/* Atomics that the library may apply late: whatever follows must find them applied. */
#include "check.h"
#include <pthread.h>

enum { WORDS = 4 << 20, UPDATES = 200000 };
static long *table, flag;
static unsigned long bits;

static long total_of(const long *words) {
    long total = 0;
    for (long i = 0; i < WORDS; i++) total += ((const volatile long *)words)[i];
    return total;
}

static void scatter(void) {
    static __thread uint64_t seed = 1;
    for (long i = 0; i < UPDATES; i++) shmem_long_atomic_add(&table[next_random(&seed) % WORDS], 1, right);
}

static void in_session(void) { shmem_ctx_session_start(SHMEM_CTX_DEFAULT, SHMEM_CTX_SESSION_BATCH, NULL, 0); }

/* Prints whether a plain load has ever found an add not yet applied. */
static void lateness(void) {
    int is_late = 0;
    in_session();
    for (long i = 1; i <= 1000; i++) {
        shmem_long_atomic_inc(table, me);
        is_late |= *(volatile long *)table < i;
    }
    shmem_ctx_session_stop(SHMEM_CTX_DEFAULT);
    CHECK(*(volatile long *)table == 1000);
    if (me == 0) puts(is_late ? "late" : "at once");
}

static void completion(void) {
    scatter();
    shmem_barrier_all();
    CHECK(total_of(table) == UPDATES);
    shmem_barrier_all();

    scatter();
    shmem_fence();
    shmem_long_p(&flag, 1, right);
    shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
    CHECK(total_of(table) == 2 * UPDATES);
    shmem_barrier_all();

    /* Nobody calls again until all have arrived. */
    scatter();
    while (total_of(table) != 3 * UPDATES) {}
    shmem_barrier_all();

    for (unsigned long i = 0; i < 100; i++) {
        shmem_ulong_atomic_or(&bits, 255, right);
        shmem_ulong_atomic_and(&bits, i, right);
        shmem_quiet();
        CHECK(shmem_ulong_g(&bits, right) == i);
    }
}

static void *scatter_and_quiet(void *unused) {
    for (int turn = 0; turn < 5; turn++) scatter(), shmem_quiet();
    return unused;
}

/* Threads call at once, though shmem_init has not promised that they may. */
static void threads(void) {
    pthread_t other;
    in_session();
    scatter();
    CHECK(pthread_create(&other, NULL, scatter_and_quiet, NULL) == 0);
    scatter_and_quiet(NULL);
    CHECK(pthread_join(other, NULL) == 0);
    shmem_barrier_all();
    CHECK(total_of(table) == 11 * UPDATES);
}

int main(int argc, char **argv) {
    CHECK(argc == 2);
    start();
    table = shmem_calloc(WORDS, sizeof *table);
    if (!strcmp(argv[1], "session")) in_session();
    if (!strcmp(argv[1], "lateness")) lateness();
    else if (!strcmp(argv[1], "threads")) threads();
    else completion();
    return finish();
}
