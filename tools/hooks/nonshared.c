/* The hooks for loads and stores. Each program links a copy, since an empty hook in a shared library would cost
 * more than all of this. An access that continues its instruction's run only moves that on; see runs.rs. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { RUNS = 512 };

struct run {
    uintptr_t key, next, stride, patience;
};

struct caller {
    uintptr_t return_address, stack_pointer;
};

/* Returns the thread's table, or null. */
struct run *shmem_sanitize_start_run(uintptr_t address, size_t len, bool writes, size_t index, struct caller);

static struct run no_runs[RUNS];
static __thread __attribute__((tls_model("initial-exec"))) struct run *runs = no_runs;

static inline size_t index_of(struct caller caller) { return caller.return_address / 4 % RUNS; }

__attribute__((noinline)) static void start_run(uintptr_t address, struct caller caller, size_t len, bool writes) {
    struct run *own = shmem_sanitize_start_run(address, len, writes, index_of(caller), caller);
    runs = own ? own : no_runs;
}

#define EXPORT __attribute__((weak, visibility("hidden")))

#define HOOK(name, len, writes)                                                                          \
    void shmem_sanitize_##name(uintptr_t address, struct caller);                                        \
    EXPORT __attribute__((aligned(64))) void __tsan_##name(uintptr_t address) {                          \
        struct caller caller = {(uintptr_t)__builtin_return_address(0), (uintptr_t)__builtin_dwarf_cfa()}; \
        struct run *run = &runs[index_of(caller)];                                                       \
        uintptr_t key = caller.return_address * 8 + caller.stack_pointer;                                \
        if (__builtin_expect(run->next == address && run->key == key, 1))                                \
            run->next = address + run->stride;                                                           \
        else if (run->patience > 0)                                                                      \
            run->patience--, shmem_sanitize_##name(address, caller);                                     \
        else                                                                                             \
            start_run(address, caller, len, writes);                                                     \
    }                                                                                                    \
    EXPORT __attribute__((alias("__tsan_" #name))) void __tsan_unaligned_##name(uintptr_t),              \
        __tsan_volatile_##name(uintptr_t), __tsan_unaligned_volatile_##name(uintptr_t);

#define HOOKS(len) HOOK(read##len, len, false) HOOK(write##len, len, true)

HOOKS(1) HOOKS(2) HOOKS(4) HOOKS(8) HOOKS(16)
