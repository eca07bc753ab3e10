/* Ends the job in the way that its arguments name. */
#include "check.h"
#include <signal.h>
#include <unistd.h>

static long words[1 << 16];

#define CASE(name) if (strcmp(argv[1], name) == 0)

int main(int argc, char **argv) {
    static char buffer[BUFSIZ];
    CHECK(argc >= 2);
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    CASE("start_pes") {
        start_pes(0), start_pes(0), learn_job();
        if (me == 0) usleep(100000);
        shmem_long_p(words, 1, right);
        return 0;
    }
    start();
    printf("unflushed %d\n", me);
    CASE("no_descriptors") if (me == 0) {
        while (dup(0) >= 0) {}
        shmem_long_p(words, 1, 5);
    }
    shmem_barrier_all();
    CASE("global_exit") me == n_pes - 1 ? shmem_global_exit(atoi(argv[2])) : shmem_barrier_all();
    CASE("leaves") {
        if (me == 1) return atoi(argv[2]);
        shmem_barrier_all();
    }
    CASE("skips") me == 1 ? shmem_barrier_all() : (void)shmem_long_fcollect(SHMEM_TEAM_WORLD, words + 1, words, 1);
    CASE("hangs") me == 1 ? (void)pause() : shmem_barrier_all();
    CASE("hangs_aloud") me == 1 ? (void)(fputs("hanging\n", stderr), pause()) : shmem_barrier_all();
    CASE("dies_under_gets") for (int round = 0;; round++) {
        static long local[LENGTH(words)];
        if (me == 1 && round == 20) raise(SIGKILL);
        shmem_long_get(local, words, LENGTH(words), right);
    }
    CASE("finalizes_under_gets") for (int round = 0; round < 200 && me == 0; round++) shmem_long_get_nbi(words, words, 4096, 1);
    shmem_finalize();
    CASE("fails_after") return me == 1;
    return 0;
}
