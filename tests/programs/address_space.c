/* What the library does to the process: pointers to neighbours, untouched memory, forks. */
#define _GNU_SOURCE
#include "check.h"
#include <dirent.h>
#include <pthread.h>
#include <sched.h>
#include <sys/wait.h>
#include <unistd.h>

static char untouched[512 << 20];
static long initialised = 41, zeroed;

static long resident_kib(void) {
    long size, resident;
    FILE *file = fopen("/proc/self/statm", "r");
    CHECK(fscanf(file, "%ld %ld", &size, &resident) == 2);
    fclose(file);
    return resident * (sysconf(_SC_PAGESIZE) / 1024);
}

static int threads_bound_to(int cpu) {
    int count = 0;
    DIR *tasks = opendir("/proc/self/task");
    for (struct dirent *task; (task = readdir(tasks));) {
        cpu_set_t cpus;
        int id = atoi(task->d_name);
        count += id > 0 && sched_getaffinity(id, sizeof cpus, &cpus) == 0 && CPU_COUNT(&cpus) == 1 && CPU_ISSET(cpu, &cpus);
    }
    closedir(tasks);
    return count;
}

static void pointers(int are_expected) {
    long *block = shmem_calloc(1, sizeof(long)), *theirs = shmem_ptr(block, right), *static_theirs = shmem_ptr(&zeroed, right);
    CHECK(!!theirs == are_expected && !!static_theirs == are_expected);
    CHECK(shmem_team_n_pes(SHMEM_TEAM_SHARED) == (are_expected ? n_pes : 1));
    if (!are_expected) return;
    *theirs = *static_theirs = me + 1;
    shmem_barrier_all();
    CHECK(*block == left + 1 && zeroed == left + 1 && *(long *)shmem_ptr(&initialised, right) == 42);
}

static void forks(void) {
    int status, go[2];
    CHECK(pipe(go) == 0);
    pid_t child = fork();
    if (child == 0) {
        char byte;
        int is_right = read(go[0], &byte, 1) == 1 && initialised == 42 && untouched[300 << 20] == 5;
        initialised = -1;
        exit(is_right ? 0 : 9);
    }
    initialised = 43;
    CHECK(write(go[1], "x", 1) == 1 && waitpid(child, &status, 0) == child && status == 0 && initialised == 43);
    CHECK(WEXITSTATUS(system("exit 3")) == 3);
    shmem_barrier_all();
    CHECK(shmem_g(&initialised, right) == 43 && shmem_g(&untouched[300 << 20], right) == 5);
}

/* Counts in a static and on its stack while init moves the statics. */
static void *count(void *stop) {
    static volatile long in_static;
    long on_stack = 0;
    while (!__atomic_load_n((int *)stop, __ATOMIC_RELAXED)) in_static++, on_stack++;
    return (void *)(in_static - on_stack);
}

static void flood_a_sleeper(void) {
    static long slots[1024];
    long before = resident_kib();
    if (me == 0) sleep(1);
    else for (long i = 0; i < 1500000; i++) shmem_long_atomic_add(&slots[i % 1024], 1, 0);
    CHECK(resident_kib() < before + (32 << 10));
    shmem_barrier_all();
    long total = 0;
    for (int i = 0; i < 1024; i++) total += slots[i];
    CHECK(total == (me == 0 ? 1500000L * (n_pes - 1) : 0));
}

static void large_and_many(void) {
    enum { BLOCKS = 1000000 };
    char *large = shmem_malloc(4096000000), **blocks = malloc(BLOCKS * sizeof *blocks);
    CHECK(large != NULL);
    shmem_p(large + 4095999999, 'x', right);
    shmem_barrier_all();
    CHECK(large[4095999999] == 'x');
    shmem_free(large);
    for (int i = 0; i < BLOCKS && n_pes == 1; i++) CHECK((blocks[i] = shmem_malloc(1 + i % 100)));
    for (int i = 0; i < BLOCKS && n_pes == 1; i++) shmem_free(blocks[i * 7L % BLOCKS]);
    free(blocks);
}

#define CASE(name) if (strcmp(argv[1], name) == 0)

int main(int argc, char **argv) {
    int stop = 0;
    pthread_t counter = pthread_self();
    void *lost;
    CHECK(argc >= 2);
    initialised++, untouched[300 << 20] = 5;
    CASE("thread") CHECK(pthread_create(&counter, NULL, count, &stop) == 0 && usleep(2000) == 0);
    start();
    shmem_barrier_all();
    CASE("thread") {
        __atomic_store_n(&stop, 1, __ATOMIC_RELAXED), pthread_join(counter, &lost);
        CHECK(lost == NULL);
        pointers(1);
    }
    CASE("idle") CHECK(resident_kib() <= 8 << 10);
    /* The helper thread binds itself, in its own time. */
    CASE("helper_on") while (threads_bound_to(atoi(argv[2])) == 0) usleep(1000);
    CASE("pointers") pointers(1);
    CASE("no_pointers") pointers(0);
    CASE("forks") forks();
    CASE("flood") flood_a_sleeper();
    CASE("large_and_many") large_and_many();
    CASE("fills") CHECK(shmem_malloc(atol(argv[2])) != NULL);
    CASE("exhausts") CHECK(!shmem_malloc(1 << 30) && !shmem_calloc(SIZE_MAX / 2, 4) && shmem_malloc(1000));
    return finish();
}
