/* A little of each operation, from each kind of memory, on more contexts than any card has. */
#include "check.h"

enum { CONTEXTS = 300, LEN = 20000 };
static unsigned char in_statics[LEN], symmetric[LEN];
static uint32_t narrow;
static uint64_t wide;

static void transfer(shmem_ctx_t ctx, unsigned char *remote, unsigned char *local, size_t len, int value) {
    shmem_ctx_putmem(ctx, remote, memset(local, value, len), len, right);
    shmem_ctx_quiet(ctx);
    shmem_ctx_getmem(ctx, memset(local, 0, len), remote, len, right);
    for (size_t at = 0; at < len; at++) CHECK(local[at] == value);
}

int main(void) {
    static const size_t lengths[] = {1, 8, 200, 4001, LEN};
    shmem_ctx_t contexts[CONTEXTS];
    start();
    unsigned char *remotes[] = {shmem_malloc(LEN), in_statics}, *locals[] = {malloc(LEN), symmetric, shmem_malloc(LEN)};
    for (int i = 0; i < CONTEXTS; i++) CHECK(shmem_ctx_create(SHMEM_CTX_PRIVATE, &contexts[i]) == 0);
    for (int i = 0; i < 30; i++) {
        shmem_ctx_t ctx = contexts[i * CONTEXTS / 30];
        transfer(ctx, remotes[i % 2], locals[i % 3], lengths[i % 5], 1 + i + me);
        uint64_t count = i;
        CHECK(shmem_atomic_fetch_inc(ctx, &narrow, right) == count);
        CHECK(shmem_atomic_fetch_xor(ctx, &narrow, 0u, right) == count + 1);
        CHECK(shmem_atomic_compare_swap(ctx, &wide, count, count + 1, right) == count);
    }
    /* Each of these is registered for itself, and a byte has too few values to give each a new key. */
    for (int i = 0; i < CONTEXTS; i++) {
        shmem_ctx_getmem_nbi(contexts[i], locals[0] + i % 4 * 3000, in_statics, 3000, right);
        if (i % 50 == 49) for (int j = i - 49; j <= i; j++) shmem_ctx_quiet(contexts[j]);
    }
    for (int i = 0; i < CONTEXTS; i++) shmem_ctx_destroy(contexts[i]);
    return finish();
}
