/* Programs for the wording of reports, for suppressions and for the usual checkers: `reports CASE`, on two PEs. */
#include <pthread.h>
#include <shmem.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

static int me;
static long data, flag, lock, source;

__attribute__((noinline)) static void put_to(long *dest) { shmem_long_p(dest, 1, 1); /* put */ }

static void callers(void) {
    long *block = shmem_malloc(32); /* allocation */
    if (me == 0) put_to(block);
    if (me == 0) put_to(block + 1);                 /* second caller */
    if (me == 1) shmem_long_g(block + 1, 1); /* get */
}

static void changed(void) {
    shmem_long_put_nbi(&data, &source, 1, me); /* pending */
    *(volatile long *)&source = 1;
}

static void poll_flag(int has_fence) {
    if (me == 0) put_to(&data);
    if (has_fence) shmem_fence();
    if (me == 0) shmem_long_p(&flag, 1, 1);
    while (me == 1 && !*(volatile long *)&flag) continue;
    if (me == 1) printf("%ld\n", data);
}

static void all_to_all(void) {
    int n = shmem_n_pes();
    long *slots = shmem_calloc(n, sizeof *slots);
    for (int pe = 0; pe < n; pe++) shmem_long_p(slots + me, me, pe);
    shmem_barrier_all();
    if (shmem_long_g(slots + me, (me + 1) % n) != me) shmem_global_exit(3);
    shmem_long_atomic_fetch_inc(&flag, 0);
    shmem_long_p(&data, me, 0); /* all write */
}

static void rounds(int count) {
    for (int round = 0; round < count; round++) {
        long *block = shmem_malloc(8);
        shmem_long_put_nbi(block, &source, 1, !me);
        shmem_long_p(&data, round, !me), shmem_long_atomic_fetch_inc(&flag, !me);
        shmem_barrier_all();
        source = data + *block;
        shmem_free(block);
    }
}

static void steady(void) {
    struct rusage before, after;
    /* The freed blocks that are kept have filled their room by then. */
    rounds(5000), getrusage(RUSAGE_SELF, &before);
    rounds(10000), getrusage(RUSAGE_SELF, &after);
    if (me == 0) printf("%ld\n", after.ru_maxrss - before.ru_maxrss);
}

static void *count(void *total) {
    shmem_ctx_t ctx;
    shmem_ctx_create(0, &ctx);
    for (int round = 0; round < 50; round++) {
        shmem_set_lock(&lock);
        ++*(long *)total;
        shmem_clear_lock(&lock);
        shmem_ctx_long_atomic_fetch_inc(ctx, &flag, !me);
    }
    shmem_ctx_destroy(ctx);
    return NULL;
}

static void threads(void) {
    pthread_t other;
    long total = 0;
    pthread_create(&other, NULL, count, &total), count(&total), pthread_join(other, NULL);
    rounds(3);
    if (total != 100) shmem_global_exit(3);
}

static void *put_source(void *unused) { return shmem_long_p(&source, 1, me), unused; }

/* The race is found just before a first use of a peer, for which the transport's threads free memory. */
static void connects(void) {
    pthread_t other;
    pthread_create(&other, NULL, put_source, NULL), pthread_join(other, NULL);
    *(volatile long *)&source = 2; /* before connecting */
    for (int pe = 0; pe < shmem_n_pes(); pe++) shmem_long_atomic_inc(&flag, pe);
}

int main(int argc, char **argv) {
    int provided;
    shmem_init_thread(SHMEM_THREAD_MULTIPLE, &provided);
    me = shmem_my_pe();
    volatile char *block = shmem_realloc(shmem_calloc(1, 5), 20);
    block[19] = block[0];
#define IS(name) (argc == 2 && !strcmp(argv[1], name))
    if (IS("callers") || IS("exits")) callers();
    if (IS("changed")) changed();
    if (IS("polls") || IS("polls_unfenced")) poll_flag(IS("polls"));
    if (IS("all_to_all")) all_to_all();
    if (IS("connects")) connects();
    if (IS("steady")) steady();
    if (IS("threads")) threads();
    if (IS("overrun") && me == 0) block[20] = 1; /* overrun */
    shmem_free((void *)block);
    if (IS("freed") && me == 0) block[0] = 1; /* freed */
    if (IS("exits") && me == 1) shmem_global_exit(0);
    shmem_finalize();
    if (me == 0) puts("done");
    return 0;
}
