/* Two PEs wait for each other without the routines that are meant for it. */
#define _GNU_SOURCE
#include "check.h"
#include <sys/resource.h>
#include <unistd.h>

enum { EXCHANGES = 1000 };
static long ball, data, constant = 7;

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

/* The hurry ends, and then no thread wakes. */
static void await_rest(void) {
    for (long before = -1; before != sleeps(); usleep(50000)) before = sleeps();
}

static void plain_loads(void) {
    ping_pong(load_until, EXCHANGES / 5);
    /* PE 1 now never answers, so no put of its own carries the acks. */
    for (long turn = 1; me == 0 && turn <= EXCHANGES; turn++) shmem_long_p(&ball, turn + EXCHANGES, 1), shmem_quiet();
    if (me == 1) load_until(2 * EXCHANGES);
    await_rest();
}

/* PE 0's waits end with a request, and its next put soon comes to carry the reply. The last time there is none. */
static void reply_that_stays(void) {
    for (long turn = 1; turn <= EXCHANGES; turn++) {
        if (me == 0) {
            shmem_long_wait_until(&ball, SHMEM_CMP_GE, turn);
            if (turn < EXCHANGES) shmem_long_p(&ball, turn, 1);
        } else {
            /* After the lone puts, the ball gathers and leaves with the request. */
            for (int lone = 0; lone < 3; lone++) shmem_long_p(&data, turn, 0);
            shmem_fence(), shmem_long_p(&ball, turn, 0);
            CHECK(shmem_long_g(&constant, 0) == 7);
            if (turn < EXCHANGES) shmem_long_wait_until(&ball, SHMEM_CMP_GE, turn);
        }
    }
    if (me == 0) load_until(EXCHANGES + 1);
    else shmem_long_p(&ball, EXCHANGES + 1, 0);
}

/* Both PEs work on while a few buffers are on their way, so that their own puts come upon messages. */
static void pipeline(void) {
    enum { DEPTH = 2, WORDS = 1024, BUFFERS = 2 * EXCHANGES };
    static long buffers[DEPTH][WORDS], outgoing[WORDS], arrived, emptied;
    for (long sent = 0, taken = 0; sent < BUFFERS || taken < BUFFERS;) {
        if (sent < BUFFERS && sent < __atomic_load_n(&emptied, __ATOMIC_ACQUIRE) + DEPTH) {
            for (long at = 0; at < WORDS; at++) outgoing[at] = sent + at;
            shmem_long_put(buffers[sent % DEPTH], outgoing, WORDS, right), shmem_fence();
            shmem_long_p(&arrived, ++sent, right);
            if (sent % 100 == 0) CHECK(shmem_long_g(&constant, right) == 7);
        }
        if (taken < __atomic_load_n(&arrived, __ATOMIC_ACQUIRE)) {
            for (long at = 0; at < WORDS; at++) CHECK(buffers[taken % DEPTH][at] == taken + at);
            shmem_long_p(&emptied, ++taken, right);
        }
    }
    await_rest();
}

static shmem_ctx_t unused;
static void quiet_in_every_way(void) { shmem_quiet(), shmem_pe_quiet(&right, 1), shmem_ctx_quiet(unused); }

/* PE 1 only orders its operations, of which it has none, while PE 0 asks again and again. */
static void ordering(void (*order)(void)) {
    CHECK(shmem_long_g(&constant, right) == 7 && shmem_ctx_create(SHMEM_CTX_PRIVATE, &unused) == 0);
    shmem_barrier_all();
    for (long turn = 0; me == 0 && turn < EXCHANGES; turn++) CHECK(shmem_long_atomic_fetch_inc(&ball, 1) == turn);
    while (me == 1 && __atomic_load_n(&ball, __ATOMIC_ACQUIRE) < EXCHANGES) order();
    shmem_ctx_destroy(unused);
}

int main(int argc, char **argv) {
    start();
    CHECK(argc == 2 && n_pes == 2);
    if (strcmp(argv[1], "tests") == 0) ping_pong(loop_while_test_passes, EXCHANGES);
    else if (strcmp(argv[1], "reply") == 0) reply_that_stays();
    else if (strcmp(argv[1], "pipeline") == 0) pipeline();
    else if (strcmp(argv[1], "fences") == 0) ordering(shmem_fence);
    else if (strcmp(argv[1], "quiets") == 0) ordering(quiet_in_every_way);
    else plain_loads();
    return finish();
}
