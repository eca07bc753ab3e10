/* A table of mistakes, each with its correct twin: `PROGRAM NAME` makes one, and `PROGRAM` runs all the twins.
 *
 * A case says whether a report needs only the library's `calls`, or the `accesses` of a rebuilt program.
 * The reports must name the lines that are marked "wrong", and no others. There are three PEs. */
#include <shmem.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int me, wrong;
static long data, flag, other, words[64];
static uint64_t signals[2];

#define MENDED if (!wrong)
#define ON(pe) if (me == (pe))
/* A load that the compiler must keep. */
#define USE(value) ({ __asm__ volatile("" : : "r"(value)); })

static struct twins {
    const char *title;
    void (*run)(void);
} table[128];
static int cases;

#define CASE(name, needs)                                     \
    static void name(void);                                   \
    __attribute__((constructor)) static void add_##name(void) { \
        table[cases].run = name, table[cases++].title = #name; \
    }                                                         \
    static void name(void)

int main(int argc, char **argv) {
    int provided, count = 0;
    shmem_init_thread(SHMEM_THREAD_MULTIPLE, &provided);
    me = shmem_my_pe(), wrong = argc > 1;
    for (int i = 0; i < cases; i++) {
        if (wrong && strcmp(argv[1], table[i].title)) continue;
        data = flag = other = 0;
        memset(words, 0, sizeof words), memset(signals, 0, sizeof signals);
        shmem_barrier_all();
        table[i].run(), count++;
        shmem_barrier_all();
    }
    ON(0) printf("ran %d on %d PEs\n", count, shmem_n_pes());
    shmem_finalize();
    return 0;
}
