/* Some PEs are stopped, as by a debugger, and the rest must go on. Hosts share their process ids. */
#include "check.h"
#include <pthread.h>
#include <signal.h>
#include <unistd.h>

enum { LONG_PUT = 6 << 20 };
static long pid, counter, data, flag, is_over;
static int pids[64];

static void stop(int pe) {
    char path[32], status[256] = "";
    CHECK(kill(pids[pe], SIGSTOP) == 0);
    snprintf(path, sizeof path, "/proc/%d/stat", pids[pe]);
    while (!strstr(status, ") T ")) {
        FILE *file = fopen(path, "r");
        CHECK(fgets(status, sizeof status, file));
        fclose(file);
    }
    /* Its other threads stop in their own time. */
    usleep(100000);
}

static void resume(int pe) { CHECK(kill(pids[pe], SIGCONT) == 0); }

/* Every kind of operation, in order, with a counter that shows a batch that is served twice. */
static void work_on(shmem_ctx_t ctx, int pe, char *remote) {
    char *local = malloc(LONG_PUT);
    long before = shmem_ctx_long_atomic_fetch(ctx, &counter, pe);
    memset(local, (char)before, LONG_PUT);
    shmem_ctx_putmem(ctx, remote, local, LONG_PUT, pe);
    shmem_ctx_fence(ctx);
    memset(local, ~before, LONG_PUT);
    for (long i = 0; i < 10001; i++) shmem_ctx_long_atomic_inc(ctx, &counter, pe);
    shmem_ctx_fence(ctx);
    CHECK(shmem_ctx_long_atomic_fetch(ctx, &counter, pe) == before + 10001);
    shmem_ctx_getmem(ctx, local, remote, LONG_PUT, pe);
    for (long i = 0; i < LONG_PUT; i++) CHECK(local[i] == (char)before);
    free(local);
    /* A partner cannot be replaced in a batch, and a reply may arrive before it has left that. An ack does not. */
    shmem_ctx_long_atomic_add(ctx, &counter, 0, pe);
    shmem_ctx_quiet(ctx);
}

/* PE 0 is alone on its host. Its partner is PE 1, which has PEs 2 and 3 beside it. */
static void partner(char *remote) {
    shmem_ctx_t own;
    CHECK(shmem_ctx_create(SHMEM_CTX_PRIVATE, &own) == 0);
    work_on(SHMEM_CTX_DEFAULT, 3, remote);
    work_on(own, 3, remote);
    stop(1);
    /* These are under way when the silence is noticed, and their source is gone when PE 1 runs again. */
    char *source = calloc(1, LONG_PUT);
    shmem_long_atomic_add(&counter, 1000000, 3);
    shmem_putmem(remote, source, LONG_PUT, 3);
    free(source);
    shmem_quiet();
    work_on(SHMEM_CTX_DEFAULT, 3, remote);
    work_on(own, 3, remote);
    stop(3);
    work_on(SHMEM_CTX_DEFAULT, 3, remote);
    resume(1), resume(3);
    work_on(SHMEM_CTX_DEFAULT, 3, remote);
    shmem_ctx_destroy(own);
}

/* The partner is stopped again and again in a flood, mostly for long enough to be replaced. */
static void *interrupt(void *unused) {
    for (int turn = 0; !__atomic_load_n(&is_over, __ATOMIC_RELAXED); turn++) {
        CHECK(kill(pids[1 + turn % 3], SIGSTOP) == 0);
        usleep(turn % 7 * 8000);
        resume(1 + turn % 3);
    }
    return unused;
}

static void flood(void) {
    enum { FETCHES = 50 };
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, interrupt, NULL) == 0);
    for (long round = 0, fetched[FETCHES]; round < 3000; round++) {
        for (int i = 0; i < FETCHES; i++) shmem_long_atomic_fetch_inc_nbi(&fetched[i], &counter, 3);
        shmem_long_p(&data, round, 2), shmem_fence(), shmem_long_p(&flag, round, 2);
        shmem_quiet();
        for (int i = 0; i < FETCHES; i++) CHECK(fetched[i] == round * FETCHES + i);
    }
    __atomic_store_n(&is_over, 1, __ATOMIC_RELAXED), pthread_join(thread, NULL);
}

/* What is pending for a stopped PE holds up no other context, and no quiet of another PE. */
static void contexts(void) {
    shmem_ctx_t other;
    CHECK(shmem_ctx_create(0, &other) == 0);
    shmem_ctx_long_p(other, &data, 1, 1), shmem_ctx_long_p(other, &data, 1, 2);
    shmem_ctx_quiet(other);
    CHECK(shmem_ctx_long_g(other, &data, 1) == 1);
    stop(1);
    shmem_long_p(&data, 2, 1), shmem_long_p(&data, 2, 2);
    shmem_ctx_fence(other), shmem_ctx_quiet(other);
    shmem_pe_quiet((int[]){2, 3}, 2);
    CHECK(shmem_ctx_long_g(other, &data, 2) == 2);
    resume(1);
    shmem_ctx_destroy(other);
}

int main(int argc, char **argv) {
    int level;
    CHECK(argc == 2 && shmem_init_thread(SHMEM_THREAD_MULTIPLE, &level) == 0);
    learn_job();
    char *remote = shmem_malloc(LONG_PUT);
    pid = getpid();
    shmem_barrier_all();
    if (me == 0) {
        for (int pe = 1; pe < n_pes; pe++) pids[pe] = shmem_long_g(&pid, pe);
        if (strcmp(argv[1], "partner") == 0) partner(remote);
        else if (strcmp(argv[1], "flood") == 0) flood();
        else contexts();
        for (int pe = 1; pe < n_pes; pe++) shmem_long_p(&is_over, 1, pe);
    }
    /* The others never call the library meanwhile, so their helper threads serve. */
    while (me != 0 && !__atomic_load_n(&is_over, __ATOMIC_RELAXED)) {
        long seen = __atomic_load_n(&flag, __ATOMIC_ACQUIRE);
        CHECK(__atomic_load_n(&data, __ATOMIC_RELAXED) >= seen);
        usleep(200);
    }
    shmem_barrier_all();
    if (me == 3 && strcmp(argv[1], "partner") == 0) CHECK(counter == 1000000 + 6 * 10001);
    return finish();
}
