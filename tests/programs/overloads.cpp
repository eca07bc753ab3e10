// The generic names as C++ overloads.
#include "check.h"

template <typename T> static void exercise(shmem_ctx_t ctx) {
    static T word, total;
    shmem_p(&word, T(3), right), shmem_fence();
    shmem_atomic_add(&word, T(2), right);
    shmem_wait_until(&word, SHMEM_CMP_EQ, T(5));
    shmem_sync(SHMEM_TEAM_WORLD);
    CHECK(shmem_g(ctx, &word, right) == 5 && shmem_atomic_fetch(ctx, &word, left) == 5);
    shmem_sum_reduce(SHMEM_TEAM_WORLD, &total, &word, 1);
    CHECK(total == T(5 * n_pes));
}

int main() {
    static float _Complex z;
    start();
#define CALL(name, T) exercise<T>(SHMEM_CTX_DEFAULT);
    AMO_TYPES(CALL)
    __real__ z = 1, __imag__ z = 2;
    shmem_sum_reduce(SHMEM_TEAM_WORLD, &z, &z, 1);
    CHECK(__real__ z == n_pes && __imag__ z == 2 * n_pes);
    return finish();
}
