/* Puts and gets of every type, length and alignment, between every kind of memory. */
#include "check.h"

enum { BIG = (9 << 20) + 5 };
static unsigned char static_bytes[BIG + 64];

#define TYPED(name, T)                                                          \
    static void typed_##name(shmem_ctx_t ctx) {                                 \
        static T remote[6];                                                     \
        T mine[4] = {(T)me, 2, 3, 4}, back[4] = {0};                            \
        shmem_p(&remote[0], (T)(me + 1), right);                                \
        shmem_p(ctx, &remote[1], (T)(me + 2), right);                           \
        shmem_put(&remote[2], mine, 2, right);                                  \
        shmem_put_nbi(ctx, &remote[4], mine + 2, 2, right);                     \
        shmem_ctx_quiet(ctx);                                                   \
        shmem_barrier_all();                                                    \
        CHECK(remote[0] == (T)(left + 1) && remote[1] == (T)(left + 2));        \
        CHECK(shmem_g(&remote[0], right) == (T)(me + 1));                       \
        CHECK(shmem_g(ctx, (const T *)&remote[1], right) == (T)(me + 2));       \
        shmem_get(ctx, back, &remote[2], 2, right);                             \
        shmem_get_nbi(back + 2, &remote[4], 2, right);                          \
        shmem_quiet();                                                          \
        for (int i = 0; i < 4; i++) CHECK(back[i] == mine[i]);                  \
    }
RMA_TYPES(TYPED)

static unsigned char pattern(int pe, size_t at, size_t len) { return (unsigned char)(1 + (pe + at + len) % 250); }

static void round_trip(unsigned char *remote, unsigned char *local, size_t len, int is_deferred) {
    for (size_t at = 0; at < len; at++) local[at] = pattern(me, at, len);
    remote[-1] = remote[len] = 0;
    shmem_barrier_all();
    (is_deferred ? shmem_putmem_nbi : shmem_putmem)(remote, local, len, right);
    if (is_deferred) shmem_quiet();
    memset(local, 0, len + 1);
    shmem_barrier_all();
    for (size_t at = 0; at < len; at++) CHECK(remote[at] == pattern(left, at, len));
    CHECK(remote[-1] == 0 && remote[len] == 0);
    (is_deferred ? shmem_getmem_nbi : shmem_getmem)(local, remote, len, right);
    if (is_deferred) shmem_quiet();
    for (size_t at = 0; at < len; at++) CHECK(local[at] == pattern(me, at, len));
    CHECK(local[len] == 0);
    shmem_barrier_all();
}

/* Block `b`, element `e` of what PE `pe` sends. */
static int element(int pe, size_t b, size_t e) { return 1 + pe + 16 * (int)(b * 1000 + e); }

static void strided(int *remote, size_t bsize, size_t nblocks) {
    size_t far = bsize + 3, near = bsize + 1;
    int *local = calloc(near * nblocks, sizeof(int)), *back = calloc(near * nblocks, sizeof(int));
    for (size_t b = 0; b < nblocks; b++)
        for (size_t e = 0; e < bsize; e++) local[b * near + e] = element(me, b, e);
    memset(remote, 0, far * nblocks * sizeof(int));
    shmem_barrier_all();
    if (bsize == 1) shmem_iput(remote, local, far, near, nblocks, right);
    else shmem_ibput(remote, local, far, near, bsize, nblocks, right);
    shmem_barrier_all();
    for (size_t at = 0; at < far * nblocks; at++) CHECK(remote[at] == (at % far < bsize ? element(left, at / far, at % far) : 0));
    if (bsize == 1) shmem_iget32(back, remote, near, far, nblocks, right);
    else shmem_ibget32(back, remote, near, far, bsize, nblocks, right);
    CHECK(memcmp(back, local, near * nblocks * sizeof(int)) == 0);
    shmem_barrier_all();
    free(local), free(back);
}

int main(void) {
    start();
    shmem_ctx_t ctx;
    CHECK(shmem_ctx_create(0, &ctx) == 0);
#define CALL(name, T) typed_##name(ctx);
    RMA_TYPES(CALL)

    unsigned char *heap = shmem_malloc(BIG + 64), *symmetric_local = shmem_malloc(100000), *private = malloc(BIG + 64), stack[5000];
    const size_t lengths[] = {1, 3, 4, 8, 16, 17, 64, 65, 2047, 2048, 2049, 4096, 8177, 16384, 16385, 70001};
    for (size_t i = 0; i < LENGTH(lengths); i++) {
        round_trip(heap + 8 + i % 3, lengths[i] < 4999 ? stack : private + 1, lengths[i], 0);
        round_trip(static_bytes + 8, i % 2 ? symmetric_local : private, lengths[i], i % 3 == 0);
    }
    /* Sixteen bytes further into its page, which is copied in pieces. */
    round_trip(heap + 8, private + (((uintptr_t)heap + 24 - (uintptr_t)private) & 4095), 70001, 0);
    if (n_pes <= 3) round_trip(heap + 3, private, BIG, 0);
    round_trip(static_bytes + 1, private + 2, 1500000, 1);

    const size_t shapes[][2] = {{1, 1}, {1, 7}, {1, 20000}, {2, 5}, {3, 3000}, {512, 9}, {513, 3}};
    for (size_t i = 0; i < LENGTH(shapes); i++) strided((int *)heap, shapes[i][0], shapes[i][1]);

    shmem_putmem(NULL, NULL, 0, right), shmem_getmem_nbi(NULL, NULL, 0, right);
    shmem_iput64(NULL, NULL, 1, 1, 0, right), shmem_ibget8(NULL, NULL, 1, 1, 0, 5, right);
    shmem_pe_quiet(NULL, 0), shmem_pe_quiet(&right, 1);
    return finish();
}
