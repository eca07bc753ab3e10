/* Neither a child nor its fork handlers may change the parent's statics. With HANDLERS_ONLY it is a
 * library that registers them as it loads. Given the path of libshmem, it loads that late. */
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

struct fork_state { long is_locked, is_child; };

#define HANDLERS(marks)                                                    \
    volatile struct fork_state marks;                                           \
    static void lock(void) { marks.is_locked = 1; }                        \
    static void unlock(void) { marks.is_locked = 0; }                      \
    static void in_child(void) { marks.is_child = marks.is_locked; }       \
    __attribute__((constructor)) static void register_handlers(void) { pthread_atfork(lock, unlock, in_child); }

#ifdef HANDLERS_ONLY
HANDLERS(of_library)
#else
HANDLERS(of_program)
/* A copy relocation puts it among the program's statics. */
extern volatile struct fork_state of_library;
static volatile long stored;

static int forks_apart(void) {
    int status;
    if (fork() == 0) stored = 1, _exit(of_program.is_child && of_library.is_child ? 0 : 1);
    int is_right = wait(&status) > 0 && status == 0 && !stored && !of_program.is_child && !of_library.is_child;
    if (!is_right) fprintf(stderr, "status %d; %ld %ld %ld\n", status, stored, of_program.is_child, of_library.is_child);
    return is_right;
}

int main(int argc, char **argv) {
    void *library = dlopen(argc == 2 ? argv[1] : NULL, RTLD_NOW);
    ((void (*)(void))dlsym(library, "shmem_init"))();
    if (!forks_apart() || !forks_apart()) return 1;
    ((void (*)(void))dlsym(library, "shmem_finalize"))();
    return 0;
}
#endif
