/* Keeps so many teams of all PEs at once, and sums over each. */
#include "check.h"

int main(int argc, char **argv) {
    static long one = 1, sum;
    CHECK(argc == 2);
    start();
    for (int count = atoi(argv[1]); count > 0; count--) {
        shmem_team_t team;
        CHECK(shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, n_pes, NULL, 0, &team) == 0);
        shmem_long_sum_reduce(team, &sum, &one, 1);
        CHECK(sum == n_pes);
    }
    return finish();
}
