/* What every test program begins and ends with. */
#ifndef CHECK_H
#define CHECK_H

#include <shmem.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int me, n_pes, left, right;

#define CHECK(condition)                                                                        \
    do {                                                                                        \
        if (!(condition)) {                                                                     \
            fprintf(stderr, "PE %d: %s:%d: failed: %s\n", me, __FILE__, __LINE__, #condition);  \
            shmem_global_exit(1);                                                               \
        }                                                                                       \
    } while (0)

#define LENGTH(array) (sizeof(array) / sizeof *(array))

/* A broken launch would otherwise pass as several jobs of one PE. */
static inline void learn_job(void) {
    me = shmem_my_pe(), n_pes = shmem_n_pes();
    left = (me + n_pes - 1) % n_pes, right = (me + 1) % n_pes;
    const char *expected = getenv("EXPECTED_PES") ? getenv("EXPECTED_PES") : getenv("OMPI_COMM_WORLD_SIZE");
    CHECK(n_pes == (expected ? atoi(expected) : 1));
}

static inline void start(void) {
    shmem_init();
    learn_job();
}

static inline int finish(void) {
    shmem_finalize();
    return 0;
}

static inline uint64_t next_random(uint64_t *state) {
    *state = *state * 6364136223846793005u + 1442695040888963407u;
    return *state >> 24;
}

/* The distinct C types of each family, as X(name, type). */
#define AMO_TYPES(X) \
    X(int, int) X(long, long) X(longlong, long long) X(uint, unsigned) X(ulong, unsigned long) X(ulonglong, unsigned long long)
#define INTEGER_TYPES(X) \
    AMO_TYPES(X) X(char, char) X(schar, signed char) X(short, short) X(uchar, unsigned char) X(ushort, unsigned short)
#define RMA_TYPES(X) INTEGER_TYPES(X) X(float, float) X(double, double) X(longdouble, long double)

#endif
