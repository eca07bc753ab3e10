/* Each way in which threads order their accesses. One gets into a buffer, and another loads it. */
#include "twins.h"
#include <omp.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>

#define FILL shmem_long_get(buffer, &data, 1, 1)
#define OMP(text) _Pragma(#text)
#define PARALLEL \
    long buffer[1] = {0}; \
    ON(0) OMP(omp parallel num_threads(2))
#define FIRST (omp_get_thread_num() == 0)

CASE(omp_barrier, accesses) {
    PARALLEL {
        OMP(omp master) FILL; /* wrong */
        MENDED { OMP(omp barrier) }
        USE(*buffer); /* wrong */
    }
}

CASE(omp_single, accesses) {
    PARALLEL {
        MENDED OMP(omp single) FILL;
        else OMP(omp single nowait) FILL;  /* wrong */
        OMP(omp single) USE(*buffer);      /* wrong */
    }
}

CASE(omp_copyprivate, accesses) {
    PARALLEL {
        int shared = 0;
        MENDED OMP(omp single copyprivate(shared)) FILL, shared = 1;
        else if (FIRST) FILL; /* wrong */
        USE(*buffer + shared); /* wrong */
    }
}

CASE(omp_loop, accesses) {
    PARALLEL {
        OMP(omp for schedule(static, 1) nowait) for (int i = 0; i < 2; i++) if (i) FILL; /* wrong */
        MENDED OMP(omp for schedule(dynamic)) for (int i = 0; i < 2; i++) USE(i);
        USE(*buffer); /* wrong */
    }
}

CASE(omp_sections, accesses) {
    PARALLEL {
        OMP(omp sections) {
            OMP(omp section) FILL;                    /* wrong */
            OMP(omp section) if (wrong) USE(*buffer); /* wrong */
        }
        USE(*buffer);
    }
}

CASE(omp_parallel_sections, accesses) {
    long buffer[1] = {0};
    ON(0) OMP(omp parallel sections num_threads(2)) {
        OMP(omp section) if (wrong) USE(*buffer); /* wrong */
        OMP(omp section) FILL;                    /* wrong */
    }
    USE(*buffer);
}

CASE(omp_ordered, accesses) {
    PARALLEL OMP(omp for ordered schedule(static, 1)) for (int i = 0; i < 2; i++) {
        if (i && wrong) USE(*buffer); /* wrong */
        OMP(omp ordered) if (i) USE(*buffer);
        else FILL; /* wrong */
    }
}

CASE(omp_doacross, accesses) {
    PARALLEL OMP(omp for ordered(1) schedule(static, 1)) for (int i = 0; i < 2; i++) {
        if (i && wrong) USE(*buffer); /* wrong */
        OMP(omp ordered depend(sink : i - 1))
        if (i) USE(*buffer);
        else FILL; /* wrong */
        OMP(omp ordered depend(source))
    }
}

CASE(omp_critical, accesses) {
    PARALLEL {
        if (FIRST) OMP(omp critical) FILL;                    /* wrong */
        else if (wrong) OMP(omp critical(other)) USE(*buffer); /* wrong */
        else OMP(omp critical) USE(*buffer);
    }
}

CASE(omp_lock, accesses) {
    omp_lock_t locks[2];
    omp_init_lock(locks), omp_init_lock(locks + 1);
    PARALLEL {
        if (FIRST) omp_set_lock(locks), FILL, omp_unset_lock(locks); /* wrong */
        else {
            while (!omp_test_lock(locks + wrong)) continue;
            USE(*buffer), omp_unset_lock(locks + wrong); /* wrong */
        }
    }
}

CASE(omp_taskwait, accesses) {
    PARALLEL OMP(omp single) {
        OMP(omp task) FILL; /* wrong */
        MENDED { OMP(omp taskwait) }
        USE(*buffer); /* wrong */
    }
}

CASE(omp_task_dependences, accesses) {
    PARALLEL OMP(omp single) {
        OMP(omp task depend(out : buffer[0])) FILL;               /* wrong */
        OMP(omp task depend(in : buffer[wrong])) USE(*buffer);    /* wrong */
        MENDED OMP(omp task depend(mutexinoutset : buffer[0])) FILL;
    }
}

CASE(omp_taskgroup, accesses) {
    PARALLEL OMP(omp single) {
        OMP(omp taskgroup) {
            OMP(omp task) { OMP(omp task) FILL; } /* wrong */
            OMP(omp taskwait)
            if (wrong) USE(*buffer); /* wrong */
        }
        USE(*buffer);
    }
}

CASE(omp_undeferred_task, accesses) {
    PARALLEL OMP(omp single) {
        OMP(omp task if (wrong)) FILL; /* wrong */
        USE(*buffer);                  /* wrong */
    }
}

CASE(omp_taskloop, accesses) {
    ON(0) OMP(omp parallel num_threads(2)) OMP(omp single) {
        OMP(omp taskloop grainsize(1)) for (int i = 0; i < 8; i++) shmem_long_get(words + (wrong ? 0 : i), &data, 1, 1); /* wrong */
        USE(words[7]);
    }
}

CASE(omp_tasks_with_their_own_memory, accesses) {
    ON(0) OMP(omp parallel num_threads(2)) OMP(omp single) for (int i = 0; i < 200; i++) OMP(omp task) {
        long on_stack[1], *on_heap = malloc(sizeof *on_heap);
        shmem_long_get(on_stack, &data, 1, 1), shmem_long_get(on_heap, &data, 1, 1);
        USE(*on_stack + *on_heap), free(on_heap);
        shmem_long_get(words + (wrong ? 0 : omp_get_thread_num()), &data, 1, 1); /* wrong */
    }
}

CASE(quiet_follows_the_other_thread, accesses) {
    PARALLEL {
        if (!FIRST) shmem_long_get_nbi(buffer, &data, 1, 1); /* wrong */
        MENDED { OMP(omp barrier) }
        if (FIRST) shmem_quiet();
        OMP(omp barrier)
        USE(*buffer); /* wrong */
        OMP(omp barrier)
        shmem_quiet();
    }
}

CASE(a_barrier_of_one_thread, accesses) {
    ON(0) shmem_long_p(&data, 1, 1); /* wrong */
    OMP(omp parallel num_threads(2)) {
        OMP(omp master) shmem_barrier_all();
        MENDED { OMP(omp barrier) }
        USE(data); /* wrong */
    }
}

CASE(before_a_barrier_of_one_thread, accesses) {
    OMP(omp parallel num_threads(2)) {
        ON(1) if (!FIRST) data = 1; /* wrong */
        MENDED { OMP(omp barrier) }
        OMP(omp master) shmem_barrier_all();
    }
    ON(0) USE(shmem_long_g(&data, 1)); /* wrong */
}

static long *buffer;
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t condition = PTHREAD_COND_INITIALIZER;
static pthread_rwlock_t shared = PTHREAD_RWLOCK_INITIALIZER;
static pthread_barrier_t barrier;
static sem_t semaphore;
static atomic_int is_filled;

static void *start(void *side) {
    (*(void (**)(int))side)(1);
    pthread_exit(NULL);
}

/* Runs both sides at once, with a buffer from the heap. */
static void both(void (*side)(int fills)) {
    pthread_t thread;
    if (me != 0) return;
    buffer = calloc(1, sizeof *buffer), is_filled = 0;
    sem_init(&semaphore, 0, 0), pthread_barrier_init(&barrier, NULL, 2);
    pthread_create(&thread, NULL, start, &side);
    side(0);
    pthread_join(thread, NULL);
    USE(*buffer), free(buffer);
}

#define THREADS(name, needs)              \
    static void name##_side(int fills);   \
    CASE(name, needs) { both(name##_side); } \
    static void name##_side(int fills)

THREADS(join, accesses) {
    if (fills) FILL;              /* wrong */
    else if (wrong) USE(*buffer); /* wrong */
}

THREADS(a_mutex, accesses) {
    if (fills || !wrong) pthread_mutex_lock(&mutex);
    if (fills) FILL;   /* wrong */
    else USE(*buffer); /* wrong */
    if (fills || !wrong) pthread_mutex_unlock(&mutex);
}

THREADS(a_condition, accesses) {
    if (fills) MENDED FILL;
    pthread_mutex_lock(&mutex);
    if (fills) other = 1, pthread_cond_signal(&condition);
    while (!other) pthread_cond_wait(&condition, &mutex);
    pthread_mutex_unlock(&mutex);
    if (fills && wrong) FILL; /* wrong */
    if (!fills) USE(*buffer); /* wrong */
}

THREADS(a_shared_lock, accesses) {
    fills && !wrong ? pthread_rwlock_wrlock(&shared) : pthread_rwlock_rdlock(&shared);
    if (fills) FILL;   /* wrong */
    else USE(*buffer); /* wrong */
    pthread_rwlock_unlock(&shared);
}

THREADS(a_barrier, accesses) {
    pthread_barrier_wait(&barrier);
    if (fills) FILL; /* wrong */
    MENDED pthread_barrier_wait(&barrier);
    USE(*buffer); /* wrong */
    pthread_barrier_wait(&barrier);
}

THREADS(a_semaphore, accesses) {
    if (fills) FILL, sem_post(&semaphore); /* wrong */
    else MENDED sem_wait(&semaphore);
    USE(*buffer); /* wrong */
}

THREADS(c_atomics, accesses) {
    if (fills) FILL, atomic_store_explicit(&is_filled, 1, wrong ? memory_order_relaxed : memory_order_release); /* wrong */
    while (!atomic_load_explicit(&is_filled, memory_order_acquire)) continue;
    USE(*buffer); /* wrong */
}

THREADS(c_fences, accesses) {
    if (fills) FILL, atomic_thread_fence(memory_order_release); /* wrong */
    if (fills) atomic_store_explicit(&is_filled, 1, memory_order_relaxed);
    while (!atomic_load_explicit(&is_filled, memory_order_relaxed)) continue;
    MENDED atomic_thread_fence(memory_order_acquire);
    USE(*buffer); /* wrong */
}

static void fill_at_exit(void *buffer);

THREADS(a_destructor_of_a_key, accesses) {
    pthread_key_t key;
    if (fills) pthread_key_create(&key, fill_at_exit), pthread_setspecific(key, buffer);
    else MENDED sem_wait(&semaphore);
    if (!fills) USE(*buffer); /* wrong */
}

static void fill_at_exit(void *buffer) { FILL, sem_post(&semaphore); } /* wrong */

static void load_and_unlock(void *mutex) { USE(*buffer), pthread_mutex_unlock(mutex); }

static void *wait_for_ever(void *unused) {
    pthread_mutex_lock(&mutex);
    sem_post(&semaphore);
    pthread_cleanup_push(load_and_unlock, &mutex);
    for (;;) pthread_cond_wait(&condition, &mutex);
    pthread_cleanup_pop(0);
    return unused;
}

THREADS(a_cancelled_wait_has_its_mutex, accesses) {
    pthread_t waiter;
    if (!fills) {
        if (wrong) USE(*buffer); /* wrong */
        return;
    }
    pthread_create(&waiter, NULL, wait_for_ever, NULL), sem_wait(&semaphore);
    pthread_mutex_lock(&mutex), FILL, pthread_mutex_unlock(&mutex); /* wrong */
    pthread_cancel(waiter), pthread_join(waiter, NULL);
}
