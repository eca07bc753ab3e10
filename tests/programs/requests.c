/* Mistakes with requests, and a hang. */
#include "check.h"
#include <shmemx.h>

int main(int argc, char **argv) {
    static long one = 1, sum;
    shmemx_req_h request, copy;
    shmem_team_t team;
    CHECK(argc == 2);
    start();
    shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, n_pes, NULL, 0, &team);
    if (!strcmp(argv[1], "hang") && me == 1) shmem_long_wait_until(&sum, SHMEM_CMP_LT, 0);
    if (!strcmp(argv[1], "mismatch") && me == 1) shmemx_long_max_reduce_nb(team, &sum, &one, 1, &request);
    else shmemx_long_sum_reduce_nb(team, &sum, &one, 1, !strcmp(argv[1], "null") ? NULL : &request);
    copy = request;
    if (!strcmp(argv[1], "destroy")) shmem_team_destroy(team);
    if (!strcmp(argv[1], "finalize")) shmem_finalize();
    if (!strcmp(argv[1], "return")) return 0;
    shmemx_req_wait(&request);
    if (!strcmp(argv[1], "copy")) shmemx_req_wait(&copy);
    CHECK(sum == n_pes);
    return finish();
}
