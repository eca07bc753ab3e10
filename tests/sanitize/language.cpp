// C++'s threads and statics order a get before a load, unless there is an argument.
#include <future>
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
    std::vector<long> buffer(4);
    std::promise<void> filled;
    std::thread getter([&] {
        shmem_get(buffer.data(), &data, 1, first()); // wrong
        filled.set_value();
        construct_or_throw();
    });
    if (argc == 1) filled.get_future().wait();
    long sum = first();
    sum += *static_cast<volatile long *>(buffer.data()); // wrong
    construct_or_throw();
    getter.join();
    shmem_finalize();
    return sum;
}
