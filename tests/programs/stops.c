/* Hangs, crashes or makes a mistake as its argument says. A comment names each line that a message must. */
#include "check.h"
#include <pthread.h>
#include <signal.h>
#include <unistd.h>

static long flag = -3, lock;
static int flags[4];
static int *volatile nowhere;

#define CASE(name) if (strcmp(argv[1], name) == 0)

__attribute__((noinline)) static void *scribble(void *argument) {
    *nowhere = 1; /* store */
    return argument;
}

__attribute__((noinline)) static int descend(int depth) {
    volatile char room[1024] = {0};
    return nowhere ? 0 : descend(depth + 1) + room[depth % 1024];
}

static void own_handler(int signal) {
    _exit(signal == SIGSEGV ? 42 : 1);
}

int main(int argc, char **argv) {
    long on_stack = 0;
    pthread_t thread;
    CHECK(argc == 2);
    CASE("early") shmem_barrier_all(); /* early */
    CASE("handler_before") signal(SIGSEGV, own_handler);
    start();
    CASE("handler_after") signal(SIGSEGV, own_handler);
    shmem_barrier_all();
    CASE("mistake") shmem_long_p(&on_stack, 1, right); /* mistake */
    CASE("mismatch") if (me == 2) shmem_sync_all(); /* sync */
    CASE("waits") if (me == 1) shmem_long_wait_until(&flag, SHMEM_CMP_GE, 7); /* wait */
    CASE("waits") if (me == 2) flags[0] = 1, shmem_int_wait_until_all(flags, 4, NULL, SHMEM_CMP_EQ, 1); /* all */
    CASE("waits") if (me == 3) shmem_finalize(); /* finalize */
    CASE("locks") {
        if (me == 1) shmem_set_lock(&lock);
        shmem_barrier_all();
        if (me != 1) shmem_set_lock(&lock); /* lock */
    }
    if (strstr(argv[1], "handler") || strcmp(argv[1], "crashes") == 0) scribble(NULL); /* call */
    CASE("thread") if (me == 1) pthread_create(&thread, NULL, scribble, NULL), pause();
    CASE("overflows") if (me == 1) return descend(0);
    CASE("aborts") if (me == 1) abort(); /* abort */
    CASE("jumps") if (me == 1) ((void (*)(void))(size_t)nowhere)();
    shmem_barrier_all(); /* barrier */
    shmem_finalize();
    return 0;
}
