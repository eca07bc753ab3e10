// Has a namespace and a folder that are called like the library's, and makes a mistake in them.
#include <shmem.h>

#line 10 "hello-oshmem/src/solver.cpp"
namespace core {
__attribute__((noinline)) long step() {
    long on_stack = 0;
    return shmem_long_g(&on_stack, 0) + on_stack;
}
}

int main() {
    shmem_init();
    return core::step() + 1;
}
