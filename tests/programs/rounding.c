/* PE 0 leaves its part of a sum to the helper thread, and must still round as the program has asked. */
#include "check.h"
#include <fenv.h>
#include <shmemx.h>
#include <unistd.h>

int main(void) {
    static volatile double sum;
    static double operand;
    static int has_started;
    shmemx_req_h request;
    start();
    fesetround(FE_UPWARD);
    operand = me == 0 ? 1 : 0x1p-60;
    if (me != 0) shmem_int_wait_until(&has_started, SHMEM_CMP_EQ, 1);
    shmemx_double_sum_reduce_nb(SHMEM_TEAM_WORLD, (double *)&sum, &operand, 1, &request);
    if (me == 0) shmem_int_atomic_set(&has_started, 1, 1);
    while (me == 0 && sum == 0) usleep(1000);
    shmemx_req_wait(&request);
    CHECK(sum == 1 + 0x1p-52);
    return finish();
}
