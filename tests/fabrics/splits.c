/* Teams come and go while puts are in flight. */
#include "check.h"

int main(void) {
    static long mine, sum, gift;
    start();
    for (long round = 0; round < 20; round++) {
        shmem_team_t reversed;
        CHECK(shmem_team_split_strided(SHMEM_TEAM_WORLD, n_pes - 1, -1, n_pes, NULL, 0, &reversed) == 0);
        mine = round + me;
        shmem_long_put_nbi(&gift, &mine, 1, right);
        CHECK(shmem_long_sum_reduce(reversed, &sum, &mine, 1) == 0);
        CHECK(sum == round * n_pes + n_pes * (n_pes - 1) / 2);
        shmem_team_destroy(reversed);
        shmem_barrier_all();
        CHECK(gift == round + left);
    }
    return finish();
}
