// C++'s threads and statics order a get before a load, unless there is an argument.
#include <atomic>
#include <climits>
#include <future>
#include <pthread.h>
#include <shmem.h>
#include <vector>

static long data;

static long first() {
    static std::vector<long> once = [] { return std::vector<long>(1, shmem_g(&data, 0)); }();
    return once[0];
}

// Only the guard of the static orders the two attempts.
static void construct_or_throw() {
    static int attempts;
    try {
        [[maybe_unused]] static int never = (attempts++, throw attempts, 0);
    } catch (int) {
    }
}

int main(int argc, char **) {
    int provided;
    shmem_init_thread(SHMEM_THREAD_MULTIPLE, &provided);
    // Hooks and reports must not need much of a thread's stack.
    pthread_attr_t small;
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, std::max<long>(32 << 10, PTHREAD_STACK_MIN)), pthread_setattr_default_np(&small);
    std::vector<long> buffer(4);
    std::promise<void> filled;
    std::atomic<bool> is_loaded{false};
    auto getter = std::async(std::launch::async, [&] {
        // With an argument, this thread comes second, and so finds the race.
        while (argc > 1 && !is_loaded.load(std::memory_order_relaxed)) std::this_thread::yield();
        shmem_get(buffer.data(), &data, 1, first()); // wrong
        filled.set_value();
        construct_or_throw();
    });
    if (argc == 1) filled.get_future().wait();
    long sum = first();
    sum += *static_cast<volatile long *>(buffer.data()); // wrong
    shmem_fence();
    is_loaded.store(true, std::memory_order_relaxed);
    if (argc == 1) construct_or_throw();
    getter.get();
    shmem_finalize();
    return sum;
}
