/* Loads a library that uses OpenSHMEM, as an interpreter would, leaves its folder, and runs its main. */
#include <dlfcn.h>
#include <stdio.h>
#include <unistd.h>

int main(int argc, char **argv) {
    void *library = argc == 2 ? dlopen(argv[1], RTLD_NOW | RTLD_LOCAL) : NULL;
    if (!library) return fprintf(stderr, "%s\n", dlerror()), 1;
    if (chdir("/")) return 1;
    int (*run)(void) = (int (*)(void))dlsym(library, "main");
    int status = run();
    dlclose(library);
    return status;
}
