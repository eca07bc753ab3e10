/* Two PEs wait for each other without the routines that are meant for it. */
#define _GNU_SOURCE
#include "check.h"
#include <sys/resource.h>
#include <unistd.h>

enum { EXCHANGES = 1000 };
static long ball, data;

static void loop_while_test_passes(long turn) {
    while (shmem_long_test(&ball, SHMEM_CMP_LT, turn)) {}
}

static void load_until(long turn) {
    while (__atomic_load_n(&ball, __ATOMIC_ACQUIRE) < turn) {}
}

static void take(void (*await)(long), long turn) {
    await(turn);
    CHECK(data == turn);
}

static void ping_pong(void (*await)(long), long exchanges) {
    for (long turn = 1; turn <= exchanges; turn++) {
        if (me == 1) take(await, turn);
        /* Some turns have enough puts to be batched. */
        for (long more = turn % 8; more >= 0; more--) shmem_long_p(&data, turn - more, right), shmem_fence();
        shmem_long_p(&ball, turn, right);
        if (me == 0) take(await, turn);
    }
}

/* Of the threads other than this one. */
static long sleeps(void) {
    struct rusage all, own;
    CHECK(getrusage(RUSAGE_SELF, &all) == 0 && getrusage(RUSAGE_THREAD, &own) == 0);
    return all.ru_nvcsw - own.ru_nvcsw;
}

static void plain_loads(void) {
    ping_pong(load_until, EXCHANGES / 5);
    /* PE 1 now never answers, so no put of its own carries the acks. */
    for (long turn = 1; me == 0 && turn <= EXCHANGES; turn++) shmem_long_p(&ball, turn + EXCHANGES, 1), shmem_quiet();
    if (me == 1) load_until(2 * EXCHANGES);
    /* The hurry ends, and then no thread wakes. */
    for (long before = -1; before != sleeps(); usleep(50000)) before = sleeps();
}

int main(int argc, char **argv) {
    start();
    CHECK(argc == 2 && n_pes == 2);
    if (strcmp(argv[1], "tests") == 0) ping_pong(loop_while_test_passes, EXCHANGES);
    else plain_loads();
    return finish();
}
