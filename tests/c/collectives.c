/* Every collective, back to back with no barrier, on teams and on active sets. */
#include "check.h"
#include <complex.h>

enum { MOST = 9001 };
static long psync[SHMEM_SYNC_SIZE], pwrk[MOST / 2 + 1];
static long *heap_source, *heap_dest, *private_source, static_source[MOST], static_dest[MOST];

static long value(int rank, size_t at) { return (rank + 1) * 100003L + (long)at; }

static void fill(long *source, int rank, size_t count) {
    for (size_t at = 0; at < count; at++) source[at] = value(rank, at);
}

static void moves(shmem_team_t team, long *source, long *dest, size_t count) {
    int rank = shmem_team_my_pe(team), size = shmem_team_n_pes(team), root = (int)(count % size);
    fill(source, rank, count * size);
    CHECK(shmem_broadcast(team, dest, source, count, root) == 0);
    for (size_t at = 0; at < count; at++) CHECK(dest[at] == value(root, at));
    CHECK(shmem_fcollect(team, dest, source, count) == 0);
    for (size_t at = 0; at < count * size; at++) CHECK(dest[at] == value(at / count, at % count));
    CHECK(shmem_alltoall(team, dest, source, count) == 0);
    for (size_t at = 0; at < count * size; at++) CHECK(dest[at] == value(at / count, rank * count + at % count));
    CHECK(shmem_collect(team, dest, source, count * (rank % 3) / 2) == 0);
    for (int from = 0; from < size; from++)
        for (size_t at = 0; at < count * (from % 3) / 2; at++) CHECK(*dest++ == value(from, at));
}

static void strided_exchange(shmem_team_t team, size_t count) {
    int rank = shmem_team_my_pe(team), size = shmem_team_n_pes(team);
    fill(heap_source, rank, 3 * count * size);
    memset(heap_dest, 0, 2 * count * size * sizeof(long));
    CHECK(shmem_alltoalls(team, heap_dest, heap_source, 2, 3, count) == 0);
    for (size_t at = 0; at < count * size; at++)
        CHECK(heap_dest[2 * at] == value(at / count, 3 * (rank * count + at % count)) && heap_dest[2 * at + 1] == 0);
}

static long sum_below(int rank, size_t at) { return 100003L * rank * (rank + 1) / 2 + rank * (long)at; }

static void reductions(shmem_team_t team, long *source, long *dest, size_t count) {
    int rank = shmem_team_my_pe(team), size = shmem_team_n_pes(team);
    fill(source, rank, count), shmem_sum_reduce(team, dest, source, count);
    for (size_t at = 0; at < count; at++) CHECK(dest[at] == sum_below(size, at));
    fill(source, rank, count), shmem_sum_inscan(team, dest, source, count);
    for (size_t at = 0; at < count; at++) CHECK(dest[at] == sum_below(rank + 1, at));
    fill(source, rank, count), shmem_sum_exscan(team, dest, source, count);
    for (size_t at = 0; at < count; at++) CHECK(dest[at] == sum_below(rank, at));
}

static void on_team(shmem_team_t team) {
    const size_t counts[] = {1, 6, 7, 130, 2050, MOST};
    for (size_t i = 0; i < LENGTH(counts) && team != SHMEM_TEAM_INVALID; i++) {
        moves(team, i % 2 ? private_source : heap_source, heap_dest, counts[i]);
        reductions(team, heap_source, static_dest, counts[i]);
        reductions(team, i % 2 ? static_source : heap_dest, i % 2 ? static_source : heap_dest, counts[i]);
        if (i % 2 == 0) strided_exchange(team, counts[i]);
    }
}

/* 37 elements cover a kernel's vector loop and its tail. Only rank 0 and the last differ from 1. */
#define REDUCES(T, op, first, last, expected)                                   \
    do {                                                                        \
        static T data[37];                                                      \
        for (int at = 0; at < 37; at++) data[at] = me == 0 ? (first) : me == n_pes - 1 ? (last) : 1; \
        CHECK(shmem_##op##_reduce(SHMEM_TEAM_WORLD, data, data, 37) == 0);      \
        for (int at = 0; at < 37; at++) CHECK(data[at] == (T)(n_pes == 1 ? (first) : (expected))); \
    } while (0);
#define ARITHMETIC(name, T) \
    REDUCES(T, max, 3, 5, 5) REDUCES(T, min, 3, 0, 0) REDUCES(T, sum, 3, 5, 6 + n_pes) REDUCES(T, prod, 3, 5, 15)
#define BITS(T) REDUCES(T, and, 3, 5, 1) REDUCES(T, or, 3, 5, 7) REDUCES(T, xor, 3, 5, 6 ^ (n_pes & 1))
#define COMPLEX(T) REDUCES(T, sum, 1 + 2 * I, 3 - I, 2 + n_pes + I) REDUCES(T, prod, 1 + 2 * I, 3 - I, 5 + 5 * I)

static void every_operator(void) {
    RMA_TYPES(ARITHMETIC)
    BITS(unsigned char) BITS(int16_t) BITS(unsigned) BITS(int64_t) COMPLEX(float complex) COMPLEX(double complex)
    REDUCES(signed char, min, 3, -5, -5) REDUCES(unsigned long, max, 3ul, -5ul, -5ul)
}

/* The order of a sum of such different sizes shows in its last bits. */
static void same_bits_everywhere(size_t count) {
    double *data = (double *)heap_source, *sums = (double *)heap_dest, *firsts = (double *)private_source;
    uint64_t state = me;
    for (size_t at = 0; at < count; at++) data[at] = 1.0 / (1 + next_random(&state) % 1000) * (1 << me % 5 * 6);
    for (int repeat = 0; repeat < 2; repeat++) {
        shmem_sum_reduce(SHMEM_TEAM_WORLD, sums, data, count);
        shmem_barrier_all();
        if (repeat == 0) shmem_get(firsts, sums, count, 0);
        CHECK(memcmp(firsts, sums, count * sizeof(double)) == 0);
        shmem_barrier_all();
    }
}

static void on_active_set(int first, int log_stride, int size) {
    int rank = (me - first) >> log_stride;
    if (me < first || (me - first) % (1 << log_stride) || rank >= size) return;
    fill(heap_source, rank, 8 * size);
    heap_dest[0] = -1;
    shmem_barrier(first, log_stride, size, psync), shmem_sync(first, log_stride, size, psync);
    shmem_broadcast64(heap_dest, heap_source, 4, size - 1, first, log_stride, size, psync);
    CHECK(heap_dest[0] == (rank == size - 1 ? -1 : value(size - 1, 0)));
    shmem_fcollect32(heap_dest, heap_source, 2, first, log_stride, size, psync);
    for (int from = 0; from < size; from++) CHECK(heap_dest[from] == value(from, 0));
    shmem_collect64(heap_dest, heap_source, rank % 2, first, log_stride, size, psync);
    for (int from = 1; from < size; from += 2) CHECK(heap_dest[from / 2] == value(from, 0));
    shmem_alltoall64(heap_dest, heap_source, 1, first, log_stride, size, psync);
    for (int from = 0; from < size; from++) CHECK(heap_dest[from] == value(from, rank));
    shmem_long_sum_to_all(heap_dest, heap_source, 8, first, log_stride, size, pwrk, psync);
    CHECK(heap_dest[7] == sum_below(size, 7));
    for (int at = 0; at < SHMEM_SYNC_SIZE; at++) CHECK(psync[at] == SHMEM_SYNC_VALUE);
}

static void nothing_to_move(void) {
    shmem_team_t world = SHMEM_TEAM_WORLD;
    CHECK(shmem_broadcastmem(world, NULL, NULL, 0, 0) == 0 && shmem_collectmem(world, NULL, NULL, 0) == 0);
    CHECK(shmem_fcollectmem(world, NULL, NULL, 0) == 0 && shmem_alltoallmem(world, NULL, NULL, 0) == 0);
    CHECK(shmem_alltoallsmem(world, NULL, NULL, 1, 1, 0) == 0 && shmem_int_sum_reduce(world, NULL, NULL, 0) == 0);
    CHECK(shmem_int_sum_exscan(world, NULL, NULL, 0) == 0);
    shmem_int_max_to_all(NULL, NULL, 0, 0, 0, n_pes, NULL, psync);
}

static void barrier_completes_puts(void) {
    static int arrived[2];
    for (int round = 1; round <= 20; round++) {
        shmem_int_p(&arrived[round % 2], round, right);
        shmem_barrier_all();
        CHECK(arrived[round % 2] == round);
    }
}

int main(void) {
    start();
    size_t bytes = 3 * MOST * n_pes * sizeof(long);
    heap_source = shmem_malloc(bytes), heap_dest = shmem_malloc(bytes), private_source = malloc(bytes);
    shmem_team_t odd_reversed;
    int last_odd = n_pes - 1 - n_pes % 2;
    CHECK(shmem_team_split_strided(SHMEM_TEAM_WORLD, last_odd, -2, n_pes / 2, NULL, 0, &odd_reversed) == (n_pes == 1));
    barrier_completes_puts();
    on_team(odd_reversed), on_team(SHMEM_TEAM_WORLD);
    on_active_set(0, 0, n_pes), on_active_set(0, 1, (n_pes + 1) / 2), on_active_set(1, 0, n_pes - 1);
    every_operator();
    same_bits_everywhere(3), same_bits_everywhere(MOST);
    nothing_to_move();
    free(private_source);
    return finish();
}
