/* A seeded mix of every kind of operation, from several threads, checked against a model.
 * SOAK_SECONDS makes it run that long, and check that memory and descriptors do not grow. */
#include "check.h"
#include <dirent.h>
#include <pthread.h>
#include <time.h>

enum { THREADS = 2, WORDS = 6000, STEPS = 150, MOST_PES = 16 };

/* Each thread of each PE owns one area of each segment on every PE, so its own model is exact. */
static long static_areas[MOST_PES * THREADS * WORDS], *heap_areas, *heap_results;
static uint64_t signals[THREADS];
static long epochs, arrivals[THREADS], locks[THREADS], locked_counts[THREADS];

struct worker {
    int index;
    uint64_t random, shared;
    shmem_team_t team;
    long *model, buffer[WORDS];
    long signals_sent, locked_increments;
};

static void step(struct worker *w, shmem_ctx_t ctx) {
    int pe = next_random(&w->random) % n_pes, on_heap = next_random(&w->random) % 2;
    size_t count = 1 + next_random(&w->random) % (next_random(&w->random) % 4 ? 40 : WORDS / 2);
    size_t at = next_random(&w->random) % (WORDS - 2 * count + 1), bytes = count * sizeof(long);
    long *remote = (on_heap ? heap_areas : static_areas) + (me * THREADS + w->index) * WORDS + at;
    long *model = w->model + (pe * 2 + on_heap) * WORDS + at, *buffer = w->buffer, value = next_random(&w->random), old;
    int kind = next_random(&w->random) % 12;
    for (size_t i = 0; i < count; i++) buffer[i] = value + i;
    if (kind >= 6) shmem_ctx_quiet(ctx);
    switch (kind) {
    case 0: shmem_put(ctx, remote, buffer, count, pe), memcpy(model, buffer, bytes); break;
    case 1: shmem_put_nbi(ctx, remote, buffer, count, pe), shmem_ctx_quiet(ctx), memcpy(model, buffer, bytes); break;
    case 2: for (size_t i = 0; i < count % 64; i++) shmem_p(ctx, remote + i, model[i] = buffer[i], pe); break;
    case 3: shmem_iput(ctx, remote, buffer, 2, 1, count, pe); for (size_t i = 0; i < count; i++) model[2 * i] = buffer[i]; break;
    case 4: shmem_atomic_add(ctx, remote, value, pe), *model += value; break;
    case 5:
        shmem_put_signal(ctx, remote, buffer, count, &signals[w->index], 1, SHMEM_SIGNAL_ADD, pe);
        memcpy(model, buffer, bytes), w->signals_sent++;
        break;
    case 6: shmem_get(ctx, buffer, remote, count, pe); CHECK(memcmp(buffer, model, bytes) == 0); break;
    case 7: shmem_get_nbi(ctx, buffer, remote, count, pe), shmem_ctx_quiet(ctx); CHECK(memcmp(buffer, model, bytes) == 0); break;
    case 8: shmem_iget(ctx, buffer, remote, 1, 2, count, pe); for (size_t i = 0; i < count; i++) CHECK(buffer[i] == model[2 * i]); break;
    case 9: CHECK(shmem_atomic_compare_swap(ctx, remote, *model, value, pe) == *model); *model = value; break;
    case 10: shmem_atomic_swap_nbi(ctx, &old, remote, value, pe), shmem_ctx_quiet(ctx); CHECK(old == *model); *model = value; break;
    default:
        shmem_set_lock(&locks[w->index]);
        shmem_p(&locked_counts[w->index], shmem_g(&locked_counts[w->index], 0) + 1, 0), w->locked_increments++;
        shmem_clear_lock(&locks[w->index]);
    }
    shmem_ctx_fence(ctx);
}

/* One collective of a random kind and length; `shared` is a generator that every PE steps alike. */
static void collective(struct worker *w, shmem_team_t team) {
    long *dest = heap_results + w->index * (n_pes + 1) * 2 * WORDS, *source = dest + n_pes * WORDS;
    size_t count = 1 + next_random(&w->shared) % (next_random(&w->shared) % 2 ? 20 : WORDS - n_pes), last = count - 1;
    long base = next_random(&w->shared), root = base % n_pes;
    for (size_t i = 0; i < count * n_pes + n_pes; i++) source[i] = base + me + i;
    shmem_sync(team);
    switch (next_random(&w->shared) % 6) {
    case 0: shmem_broadcast(team, dest, source, count, root); CHECK(dest[last] == source[last] - me + root); break;
    case 1: shmem_fcollect(team, dest, source, count); CHECK(dest[root * count + last] == source[last] - me + root); break;
    case 2: shmem_collect(team, dest, source, count + me); CHECK(dest[root * count + root * (root - 1) / 2] == base + root); break;
    case 3: shmem_alltoall(team, dest, source, count); CHECK(dest[root * count + last] == source[me * count + last] - me + root); break;
    case 4: shmem_max_reduce(team, dest, source, count); CHECK(dest[last] == source[last] - me + n_pes - 1); break;
    default: shmem_sum_inscan(team, dest, source, count); CHECK(dest[0] == base * (me + 1) + me * (me + 1) / 2);
    }
}

static void *epoch(void *argument) {
    static long totals[THREADS][2];
    struct worker *w = argument;
    shmem_team_t team;
    shmem_ctx_t ctx = SHMEM_CTX_DEFAULT;
    CHECK(shmem_team_split_strided(w->team, 0, 1, n_pes, NULL, 0, &team) == 0);
    if (w->index > 0) CHECK(shmem_team_create_ctx(team, 0, &ctx) == 0);
    for (int i = 1; i <= STEPS; i++) {
        step(w, ctx);
        if (i % 50 == 0) collective(w, team);
    }
    shmem_atomic_inc(ctx, &arrivals[w->index], right);
    shmem_wait_until(&arrivals[w->index], SHMEM_CMP_GT, epochs);
    shmem_ctx_quiet(ctx), shmem_sync(team);
    long *total = totals[w->index];
    total[0] = w->signals_sent - (long)shmem_signal_fetch(&signals[w->index]);
    total[1] = w->locked_increments - locked_counts[w->index];
    shmem_sum_reduce(team, total, total, 2);
    CHECK(total[0] == 0 && total[1] == 0);
    shmem_team_destroy(team);
    return NULL;
}

static long descriptors(void) {
    long count = 0;
    DIR *folder = opendir("/proc/self/fd");
    while (readdir(folder)) count++;
    closedir(folder);
    return count;
}

static long resident_kib(void) {
    long size, resident;
    FILE *file = fopen("/proc/self/statm", "r");
    CHECK(fscanf(file, "%ld %ld", &size, &resident) == 2);
    fclose(file);
    return resident * 4;
}

int main(void) {
    static struct worker workers[THREADS];
    static int goes_on;
    int provided;
    shmem_init_thread(SHMEM_THREAD_MULTIPLE, &provided);
    learn_job();
    CHECK(n_pes <= MOST_PES);
    heap_areas = shmem_calloc(n_pes * THREADS * WORDS, sizeof(long));
    heap_results = shmem_calloc(THREADS * (n_pes + 1) * 2 * WORDS, sizeof(long));
    uint64_t seed = getenv("SOAK_SEED") ? atol(getenv("SOAK_SEED")) : 1;
    for (int i = 0; i < THREADS; i++) {
        workers[i].index = i, workers[i].random = seed * 1000 + me * THREADS + i, workers[i].shared = seed + i;
        workers[i].model = calloc(n_pes * 2 * WORDS, sizeof(long));
        shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, n_pes, NULL, 0, &workers[i].team);
    }
    long seconds = getenv("SOAK_SECONDS") ? atol(getenv("SOAK_SECONDS")) : 0, warm_kib = 0, warm_descriptors = 0;
    time_t began = time(NULL);
    do {
        pthread_t threads[THREADS];
        for (int i = 0; i < THREADS; i++) CHECK(pthread_create(&threads[i], NULL, epoch, &workers[i]) == 0);
        for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
        epochs++;
        shmem_free(shmem_realloc(shmem_malloc(1 + epochs % 5000), 1 + epochs % 7000));
        if (time(NULL) - began <= seconds / 4) warm_kib = resident_kib(), warm_descriptors = descriptors();
        goes_on = epochs < 2 || time(NULL) - began < seconds;
        shmem_broadcast(SHMEM_TEAM_WORLD, &goes_on, &goes_on, 1, 0);
    } while (goes_on);
    if (seconds > 0) {
        printf("PE %d: %ld operations; %ld to %ld KiB; %ld to %ld descriptors\n", me, epochs * THREADS * STEPS, warm_kib,
               resident_kib(), warm_descriptors, descriptors());
        CHECK(resident_kib() <= warm_kib + 4096 && descriptors() <= warm_descriptors + n_pes);
    }
    return finish();
}
