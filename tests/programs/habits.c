/* Has the habit that its argument names. A comment names each line that the profile must. */
#define _GNU_SOURCE
#include "check.h"
#include <pthread.h>
#include <shmemx.h>
#include <unistd.h>

static long counter, lock, words[1024], sum;
static pthread_barrier_t together;

#define CASE(name) if (strcmp(argv[1], name) == 0)
#define REPEAT(times) for (int round = 0; round < (times); round++)

static void *work(void *argument) {
    REPEAT(50000) shmem_long_p(&words[round % 1024], round, right); /* threaded */
    pthread_barrier_wait(&together);
    return argument;
}

static void known_calls(void) {
    static char block[1 << 16];
    shmem_ctx_t reversed;
    shmem_team_t team;
    CHECK(shmem_team_split_strided(SHMEM_TEAM_WORLD, n_pes - 1, -1, n_pes, NULL, 0, &team) == 0);
    CHECK(shmem_team_create_ctx(team, 0, &reversed) == 0);
    REPEAT(100000) shmem_long_p(&words[round % 1024], round, right); /* put */
    REPEAT(3) shmem_ctx_getmem(reversed, block, block, sizeof block, 0); /* get */
    shmem_pcontrol(0);
    REPEAT(7) shmem_long_atomic_inc(&counter, 0);
    shmem_pcontrol(1);
    REPEAT(5) shmem_long_sum_reduce(SHMEM_TEAM_WORLD, &sum, &counter, 1); /* reduce */
}

int main(int argc, char **argv) {
    int provided;
    pthread_t threads[3];
    CHECK(argc == 2 && shmem_init_thread(SHMEM_THREAD_MULTIPLE, &provided) == 0);
    learn_job();
    CHECK(chdir("/") == 0);
    CASE("known") known_calls();
    CASE("gets") REPEAT(1000) sum += shmem_long_g(&words[round], right); /* small */
    CASE("quiets") REPEAT(1000) shmem_long_p(words, round, right), shmem_quiet(); /* quiet */
    CASE("word") REPEAT(1000) shmem_long_atomic_compare_swap(&counter, round, round + 1, 1); /* word */
    CASE("target") REPEAT(1000) sum += shmem_long_g(&words[round], 2); /* target */
    CASE("lock") REPEAT(10) shmem_set_lock(&lock), usleep(5000), shmem_clear_lock(&lock); /* lock */
    CASE("late") REPEAT(8) {
        if (me == 2) usleep(100000);
        shmem_long_sum_reduce(SHMEM_TEAM_WORLD, &sum, &counter, 1); /* late */
    }
    CASE("requests") REPEAT(8) {
        shmemx_req_h request;
        if (me == 2) usleep(100000);
        shmemx_long_sum_reduce_nb(SHMEM_TEAM_WORLD, &sum, &counter, 1, &request);
        shmemx_req_wait(&request); /* request */
    }
    CASE("polls") REPEAT(8) {
        shmemx_req_h request;
        shmemx_long_sum_reduce_nb(SHMEM_TEAM_WORLD, &sum, &counter, 1, &request);
        while (shmemx_req_test(&request)) continue; /* poll */
    }
    CASE("pauses") {
        if (me == 0) shmem_pcontrol(0);
        REPEAT(20) shmem_barrier_all();
        shmem_pcontrol(1);
        if (me == 1) REPEAT(40) shmem_free(shmem_malloc(0));
        REPEAT(8) {
            if (me == 2) usleep(100000);
            shmem_long_sum_reduce(SHMEM_TEAM_WORLD, &sum, &counter, 1); /* resumed */
        }
    }
    CASE("threads") REPEAT(2) {
        pthread_barrier_init(&together, NULL, 3);
        for (int i = 0; i < 3; i++) pthread_create(&threads[i], NULL, work, NULL);
        for (int i = 0; i < 3; i++) pthread_join(threads[i], NULL);
        pthread_barrier_destroy(&together);
    }
    CASE("barriers") REPEAT(20) shmem_barrier_all();
    if (strcmp(argv[1], "hangs") == 0 || strcmp(argv[1], "exits") == 0) {
        known_calls();
        shmem_barrier_all();
        CASE("exits") if (me == 2) shmem_global_exit(7);
        shmem_long_wait_until(&lock, SHMEM_CMP_EQ, 1); /* hang */
    }
    printf("done %d\n", me);
    CASE("returns") return 0;
    shmem_finalize();
    return 0;
}
