/* Streams of words for PEs that are not mapped: none is lost, repeated, reordered or kept back. */
#include "check.h"
#include <pthread.h>
#include <shmemx.h>

enum { MOST_PES = 16, WORDS = 64, STREAM = 1001 };

/* A row for each sender. */
static uint64_t statics[MOST_PES][WORDS], (*heap)[WORDS];
static long count;

#define CASE(name) if (strcmp(argv[1], name) == 0)

/* Does one random operation, and does it to `copy` too. */
static void update(uint64_t *word, uint64_t *copy, int pe, uint64_t *seed) {
    uint64_t value = next_random(seed) << next_random(seed) % 32 >> next_random(seed) % 64;
    uint32_t half, addend = (uint32_t)value;
    size_t len = 1 + next_random(seed) % 8;
    switch (next_random(seed) % 8) {
    case 0: shmem_uint64_p(word, *copy = value, pe); break;
    case 1: shmem_uint8_p((uint8_t *)word + len - 1, ((uint8_t *)copy)[len - 1] = (uint8_t)value, pe); break;
    case 2: shmem_putmem(word, memcpy(copy, &value, len), len, pe); break;
    case 3: shmem_uint64_atomic_set(word, *copy = value, pe); break;
    case 4: shmem_uint64_atomic_add(word, value, pe), *copy += value; break;
    case 5: shmem_uint64_atomic_xor(word, value, pe), *copy ^= value; break;
    case 6: shmem_uint64_atomic_and(word, ~value, pe), *copy &= ~value; break;
    default:
        shmem_uint32_atomic_add((uint32_t *)word, addend, pe);
        memcpy(&half, copy, sizeof half), half += addend, memcpy(copy, &half, sizeof half);
    }
}

/* The standard asks for fences between these, but one connection keeps them in order, and programs count on it. */
static void mixed(void) {
    static uint64_t copies[2][MOST_PES][WORDS];
    uint64_t seed = 1 + (uint64_t)me, *rows[2] = {heap[me], statics[me]}, found[WORDS];
    int pe = right;
    for (long i = 0; i < 300000; i++) {
        uint64_t segment = next_random(&seed) % 2, at = next_random(&seed) % (WORDS - 1);
        if (next_random(&seed) % 4 == 0) pe = (int)(next_random(&seed) % (uint64_t)n_pes);
        uint64_t *word = rows[segment] + at, *copy = copies[segment][pe] + at;
        switch (next_random(&seed) % 4000) {
        case 0: CHECK(shmem_uint64_g(word, pe) == *copy); break;
        case 1 ... 9: copy[0]++, copy[1]--, shmem_uint64_put(word, copy, 2, pe); break;
        case 10 ... 19: shmem_fence(); break;
        default: update(word, copy, pe, &seed);
        }
    }
    for (int row = 0; row < 2 * n_pes; row++) {
        shmem_uint64_get(found, rows[row % 2], WORDS, row / 2);
        CHECK(memcmp(found, copies[row % 2][row / 2], sizeof found) == 0);
    }
}

static void stream(long words) {
    for (long i = 0; i < words; i++) shmem_long_atomic_inc(&count, right);
}

/* Nobody makes any other call. */
static void polled(void) {
    static const long LENGTHS[] = {5, 6, 127, 128, 129, 135, 256, 7700, 100000};
    long total = 0;
    for (size_t turn = 0; turn < 3 * LENGTH(LENGTHS); turn++) {
        stream(LENGTHS[turn % LENGTH(LENGTHS)]);
        total += LENGTHS[turn % LENGTH(LENGTHS)];
        while (*(volatile long *)&count < total) {}
    }
    shmem_barrier_all();
    CHECK(count == total);
}

static void *quiet_and_count(void *counts) {
    shmem_quiet();
    shmemx_pcntr_get_all(SHMEM_CTX_DEFAULT, counts);
    return NULL;
}

static void counted_by_another_thread(void) {
    shmemx_pcntr_t before, after;
    pthread_t other;
    quiet_and_count(&before);
    for (long turn = 1; turn <= 20; turn++) {
        stream(STREAM);
        CHECK(pthread_create(&other, NULL, quiet_and_count, &after) == 0 && pthread_join(other, NULL) == 0);
        CHECK(after.pending_put - before.pending_put == (uint64_t)turn * STREAM);
        CHECK(after.completed_put == after.pending_put);
        shmem_sync_all();
        CHECK(count >= turn * STREAM);
    }
}

int main(int argc, char **argv) {
    long on_stack = 0;
    int provided;
    CHECK(argc == 2 && shmem_init_thread(SHMEM_THREAD_SERIALIZED, &provided) == 0);
    learn_job();
    CHECK(n_pes <= MOST_PES);
    heap = shmem_calloc(MOST_PES, sizeof *heap);
    CASE("mixed") mixed();
    CASE("polled") polled();
    CASE("thread") counted_by_another_thread();
    CASE("pe") stream(STREAM), shmem_long_p(&count, 1, n_pes);
    CASE("address") stream(STREAM), shmem_long_p(&on_stack, 1, right);
    CASE("alignment") stream(STREAM), shmem_uint64_atomic_inc((uint64_t *)((char *)statics + 4), right);
    CASE("again") {
        stream(STREAM), shmem_finalize();
        CHECK(count == STREAM);
        shmem_init(), stream(STREAM), shmem_barrier_all();
        CHECK(count == 2 * STREAM);
    }
    return finish();
}
