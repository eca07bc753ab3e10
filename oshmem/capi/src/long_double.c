/* What needs the type long double itself. long_double.rs exports these, and moves the bytes. */
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

_Static_assert(sizeof(long double) == 16, "Rust stores a long double in 16 bytes");

typedef struct shmem_ctx *ctx_t;

/* A null `ctx` stands for a routine that has none. */
extern void (*const oshmem_transfer)(const ctx_t *ctx, const long double *remote, long double *local, int pe, bool is_get,
                                     void *returns_to);

void oshmem_c_shmem_longdouble_p(long double *dest, long double value, int pe) {
    oshmem_transfer(NULL, dest, &value, pe, false, __builtin_return_address(0));
}

void oshmem_c_shmem_ctx_longdouble_p(ctx_t ctx, long double *dest, long double value, int pe) {
    oshmem_transfer(&ctx, dest, &value, pe, false, __builtin_return_address(0));
}

long double oshmem_c_shmem_longdouble_g(const long double *source, int pe) {
    long double value = 0;
    oshmem_transfer(NULL, source, &value, pe, true, __builtin_return_address(0));
    return value;
}

long double oshmem_c_shmem_ctx_longdouble_g(ctx_t ctx, const long double *source, int pe) {
    long double value = 0;
    oshmem_transfer(&ctx, source, &value, pe, true, __builtin_return_address(0));
    return value;
}

/* The arrays need not be aligned. x86-64 pads the type, and the padding is made the same on every PE. */
#define KERNEL(type, name, result)                                                        \
    void oshmem_c_##name(char *dest, const char *left, const char *right, size_t count) { \
        for (size_t at = 0; at < count * sizeof(type); at += sizeof(type)) {              \
            type a, b;                                                                    \
            volatile union { char bytes[16]; type value; } c = {{0}};                     \
            memcpy(&a, left + at, sizeof a);                                              \
            memcpy(&b, right + at, sizeof b);                                             \
            c.value = (result);                                                           \
            memcpy(dest + at, (const char *)c.bytes, sizeof c);                           \
        }                                                                                 \
    }

#define KERNELS(type, prefix)                          \
    KERNEL(type, prefix##sum, a + b)                   \
    KERNEL(type, prefix##prod, a * b)                  \
    KERNEL(type, prefix##max, a > b || b != b ? a : b) \
    KERNEL(type, prefix##min, a < b || b != b ? a : b)

KERNELS(long double, )

/* Fortran's REAL*16 is IEEE's quadruple precision. */
#ifdef __x86_64__
KERNELS(__float128, quad_)
#else
KERNELS(long double, quad_)
#endif
