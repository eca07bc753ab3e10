/* OpenSHMEM 1.6, as oshmem-rs provides it. `make generate` writes this file from the API table. */
#ifndef SHMEM_H
#define SHMEM_H

#include <stddef.h>
#include <stdint.h>

#define SHMEM_MAJOR_VERSION 1
#define SHMEM_MINOR_VERSION 6
#define SHMEM_MAX_NAME_LEN 256
#define SHMEM_VENDOR_STRING "oshmem-rs @VERSION@"

#define SHMEM_THREAD_SINGLE 0
#define SHMEM_THREAD_FUNNELED 1
#define SHMEM_THREAD_SERIALIZED 2
#define SHMEM_THREAD_MULTIPLE 3

#define SHMEM_CMP_EQ 0
#define SHMEM_CMP_NE 1
#define SHMEM_CMP_GT 2
#define SHMEM_CMP_LE 3
#define SHMEM_CMP_LT 4
#define SHMEM_CMP_GE 5

#define SHMEM_SIGNAL_SET 0
#define SHMEM_SIGNAL_ADD 1

#define SHMEM_MALLOC_ATOMICS_REMOTE 1L
#define SHMEM_MALLOC_SIGNAL_REMOTE 2L

#ifdef __cplusplus
#define SHMEM_HANDLE_(type, number) (reinterpret_cast<type>(number))
#else
#define SHMEM_HANDLE_(type, number) ((type)number)
#endif

typedef struct shmem_team *shmem_team_t;
#define SHMEM_TEAM_INVALID SHMEM_HANDLE_(shmem_team_t, 0)
#define SHMEM_TEAM_WORLD SHMEM_HANDLE_(shmem_team_t, 1)
#define SHMEM_TEAM_SHARED SHMEM_HANDLE_(shmem_team_t, 2)

typedef struct {
    int num_contexts;
} shmem_team_config_t;
#define SHMEM_TEAM_NUM_CONTEXTS 1L

typedef struct shmem_ctx *shmem_ctx_t;
#define SHMEM_CTX_INVALID SHMEM_HANDLE_(shmem_ctx_t, 0)
#define SHMEM_CTX_DEFAULT SHMEM_HANDLE_(shmem_ctx_t, 1)
#define SHMEM_CTX_SERIALIZED 1L
#define SHMEM_CTX_PRIVATE 2L
#define SHMEM_CTX_NOSTORE 4L

typedef struct {
    size_t total_ops;
} shmem_ctx_session_config_t;
#define SHMEM_CTX_SESSION_TOTAL_OPS 1L
#define SHMEM_CTX_SESSION_BATCH 1L

#define SHMEM_SYNC_VALUE 0L
#define SHMEM_SYNC_SIZE 128
#define SHMEM_BARRIER_SYNC_SIZE SHMEM_SYNC_SIZE
#define SHMEM_BCAST_SYNC_SIZE SHMEM_SYNC_SIZE
#define SHMEM_COLLECT_SYNC_SIZE SHMEM_SYNC_SIZE
#define SHMEM_REDUCE_SYNC_SIZE SHMEM_SYNC_SIZE
#define SHMEM_ALLTOALL_SYNC_SIZE SHMEM_SYNC_SIZE
#define SHMEM_ALLTOALLS_SYNC_SIZE SHMEM_SYNC_SIZE
#define SHMEM_REDUCE_MIN_WRKDATA_SIZE 16

/* Deprecated spellings. */
#define _SHMEM_MAJOR_VERSION SHMEM_MAJOR_VERSION
#define _SHMEM_MINOR_VERSION SHMEM_MINOR_VERSION
#define _SHMEM_MAX_NAME_LEN SHMEM_MAX_NAME_LEN
#define _SHMEM_VENDOR_STRING SHMEM_VENDOR_STRING
#define _SHMEM_CMP_EQ SHMEM_CMP_EQ
#define _SHMEM_CMP_NE SHMEM_CMP_NE
#define _SHMEM_CMP_GT SHMEM_CMP_GT
#define _SHMEM_CMP_LE SHMEM_CMP_LE
#define _SHMEM_CMP_LT SHMEM_CMP_LT
#define _SHMEM_CMP_GE SHMEM_CMP_GE
#define _SHMEM_SYNC_VALUE SHMEM_SYNC_VALUE
#define _SHMEM_BARRIER_SYNC_SIZE SHMEM_BARRIER_SYNC_SIZE
#define _SHMEM_BCAST_SYNC_SIZE SHMEM_BCAST_SYNC_SIZE
#define _SHMEM_COLLECT_SYNC_SIZE SHMEM_COLLECT_SYNC_SIZE
#define _SHMEM_REDUCE_SYNC_SIZE SHMEM_REDUCE_SYNC_SIZE
#define _SHMEM_REDUCE_MIN_WRKDATA_SIZE SHMEM_REDUCE_MIN_WRKDATA_SIZE

/* shmem4py defines its own version of whatever it is not told of. No other program sees these names. */
#if defined(_CFFI_) && defined(__has_include)
#if __has_include(<libshmem/fallback.h>)
#define PySHMEM_HAVE_SHMEM_CTX_INVALID 1
#define PySHMEM_HAVE_shmem_alltoall 1
#define PySHMEM_HAVE_shmem_alltoallmem 1
#define PySHMEM_HAVE_shmem_alltoalls 1
#define PySHMEM_HAVE_shmem_alltoallsmem 1
#define PySHMEM_HAVE_shmem_amo_nbi 1
#define PySHMEM_HAVE_shmem_broadcast 1
#define PySHMEM_HAVE_shmem_broadcastmem 1
#define PySHMEM_HAVE_shmem_collect 1
#define PySHMEM_HAVE_shmem_collectmem 1
#define PySHMEM_HAVE_shmem_fcollect 1
#define PySHMEM_HAVE_shmem_fcollectmem 1
#define PySHMEM_HAVE_shmem_malloc_with_hints 1
#define PySHMEM_HAVE_shmem_pcontrol 1
#define PySHMEM_HAVE_shmem_put_signal 1
#define PySHMEM_HAVE_shmem_reduce 1
#define PySHMEM_HAVE_shmem_signal_fetch 1
#define PySHMEM_HAVE_shmem_signal_wait_until 1
#define PySHMEM_HAVE_shmem_team_t 1
#define PySHMEM_HAVE_shmem_wait_test_many 1
#endif
#endif

#ifdef __clang__
/* Clang ignores the attributes of a definition that replaces an inline one, and a profiler's must be exported. */
#define SHMEM_API_ __attribute__((__visibility__("default")))
#elif defined(__has_attribute)
#if __has_attribute(__noplt__)
/* A put takes so little time that the jump through the PLT would show. */
#define SHMEM_API_ __attribute__((__noplt__))
#endif
#endif
#ifndef SHMEM_API_
#define SHMEM_API_
#endif

#ifdef __GNUC__
#define SHMEM_NORETURN_ __attribute__((__noreturn__))
#else
#define SHMEM_NORETURN_
#endif

#ifdef __cplusplus
extern "C" {
#endif
@PROTOTYPES@
#ifdef __cplusplus
}
#endif

/* A sanitizer would take the inlined accesses for the program's own, and a compiler for a GPU would refuse them. */
#ifdef __has_feature
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer) || __has_feature(memory_sanitizer)
#define SHMEM_CALLS_ONLY_
#endif
#endif
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || defined(__CUDACC__) || defined(__HIP__) || \
    defined(__NVCOMPILER) || defined(__INTEL_COMPILER) || defined(SHMEMX_NO_INLINE)
#define SHMEM_CALLS_ONLY_
#endif
#if defined(__OPTIMIZE__) && (defined(__clang__) || __GNUC__ >= 5) && !defined(SHMEM_CALLS_ONLY_)
#include "shmem_inline.h"
#endif

#ifdef __cplusplus

/* The generic names, as overloads. */
extern "C++" {
inline int shmem_sync(shmem_team_t shmem_team_) { return shmem_team_sync(shmem_team_); }
inline void shmem_signal_add(shmem_ctx_t shmem_ctx_, uint64_t *shmem_word_, uint64_t shmem_signal_, int shmem_pe_) {
    shmem_ctx_signal_add(shmem_ctx_, shmem_word_, shmem_signal_, shmem_pe_);
}
inline void shmem_signal_set(shmem_ctx_t shmem_ctx_, uint64_t *shmem_word_, uint64_t shmem_signal_, int shmem_pe_) {
    shmem_ctx_signal_set(shmem_ctx_, shmem_word_, shmem_signal_, shmem_pe_);
}
@OVERLOADS@}

#elif defined(__STDC_VERSION__) && __STDC_VERSION__ >= 201112L

/* The generic names. Each chooses by its first pointer, which follows the context or team if there is one. */
#define SHMEM_ARGUMENT_0_(first, ...) (first)
#define SHMEM_ARGUMENT_1_(first, second, ...) (second)

/* Nothing defines this. A generic with a context calls it, and fails to compile, for an unknown type. */
void shmem_has_no_routine_for_this_type(void);

#define shmem_sync(...) \
    _Generic(SHMEM_ARGUMENT_0_(__VA_ARGS__, 0), shmem_team_t: shmem_team_sync, default: shmem_sync)(__VA_ARGS__)
#define shmem_signal_add(...) \
    _Generic(SHMEM_ARGUMENT_0_(__VA_ARGS__, 0), shmem_ctx_t: shmem_ctx_signal_add, default: shmem_signal_add)(__VA_ARGS__)
#define shmem_signal_set(...) \
    _Generic(SHMEM_ARGUMENT_0_(__VA_ARGS__, 0), shmem_ctx_t: shmem_ctx_signal_set, default: shmem_signal_set)(__VA_ARGS__)
@GENERICS@
#endif
#endif
