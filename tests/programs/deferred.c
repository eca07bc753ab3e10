/* Atomics that the library may apply late: whatever follows must find them applied. */
#define _GNU_SOURCE 1
#include "check.h"
#include <pthread.h>
#include <unistd.h>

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

/* A lone add joins a stream while the helper thread sleeps. */
static void pauses(void) {
    in_session();
    for (long i = 1; i <= 40; i++) {
        shmem_long_atomic_inc(table, me);
        while (*(volatile long *)table < i) {}
        usleep(10000);
    }
}

struct words {
    unsigned narrow[16];
    unsigned long wide[16];
};

#define UPDATE(name, word, expected, value, choice)                          \
    switch (choice) {                                                        \
    case 0: shmem_##name##_atomic_inc(word, right), expected++; break;       \
    case 1: shmem_##name##_atomic_add(word, value, right), expected += value; break; \
    case 2: shmem_##name##_atomic_and(word, value, right), expected &= value; break; \
    case 3: shmem_##name##_atomic_or(word, value, right), expected |= value; break;  \
    default: shmem_##name##_atomic_xor(word, value, right), expected ^= value;       \
    }

/* One stream has every operation and width, in both segments. Every PE does the same. */
static void kinds(void) {
    static struct words in_statics __attribute__((aligned(8))), expected[2];
    struct words *words[2] = {&in_statics, (struct words *)table};
    uint64_t seed = 1;
    in_session();
    for (int round = 0; round < 200; round++) {
        for (int i = 0; i < round; i++) {
            unsigned long value = next_random(&seed) * next_random(&seed);
            int segment = next_random(&seed) % 2, at = next_random(&seed) % 16, choice = next_random(&seed) % 10;
            if (choice < 5) UPDATE(uint, &words[segment]->narrow[at], expected[segment].narrow[at], value, choice)
            else UPDATE(ulong, &words[segment]->wide[at], expected[segment].wide[at], value, choice - 5)
        }
        shmem_barrier_all();
        for (int segment = 0; segment < 2; segment++) CHECK(!memcmp(words[segment], &expected[segment], sizeof in_statics));
        shmem_barrier_all();
    }
}

static void *scatter_and_quiet(void *unused) {
    for (int turn = 0; turn < 5; turn++) scatter(), shmem_quiet();
    return unused;
}

/* Threads call at once, though shmem_init has not promised that they may. */
static void threads(void) {
    pthread_t other;
    scatter();
    CHECK(pthread_create(&other, NULL, scatter_and_quiet, NULL) == 0);
    scatter_and_quiet(NULL);
    CHECK(pthread_join(other, NULL) == 0);
    shmem_barrier_all();
    CHECK(total_of(table) == 11 * UPDATES);
}

int main(int argc, char **argv) {
    CHECK(argc >= 2);
    start();
    table = (long *)shmem_calloc(WORDS, sizeof *table);
    if (!strcmp(argv[argc - 1], "session")) in_session();
    if (!strcmp(argv[1], "lateness")) lateness();
    else if (!strcmp(argv[1], "threads")) threads();
    else if (!strcmp(argv[1], "pauses")) pauses();
    else if (!strcmp(argv[1], "kinds")) kinds();
    else completion();
    return finish();
}
