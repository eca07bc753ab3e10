/* Extensions of oshmem-rs. `make generate` writes this file from the API table. */
#ifndef SHMEMX_H
#define SHMEMX_H

#include "shmem.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Joins every PE's `size` bytes at `mine` into `all`, in PE order, and returns 0 on success. */
typedef int (*shmemx_allgather_t)(const void * /*mine*/, void * /*all*/, size_t /*size*/, void * /*argument*/);

/* The PEs of this host. */
#define SHMEMX_TEAM_NODE SHMEM_HANDLE_(shmem_team_t, 3)

/* A hint that leaves out the allocation's barrier. The PEs must meet before any uses another's block. */
#define SHMEMX_MALLOC_NO_BARRIER 4L

typedef struct shmemx_req *shmemx_req_h;
#define SHMEMX_REQ_INVALID SHMEM_HANDLE_(shmemx_req_h, 0)

/* The first two count all that have been issued. */
typedef struct {
    uint64_t pending_put, pending_get, completed_put, completed_get, target;
} shmemx_pcntr_t;

/* shmem_init for a job that another runtime has started. `allgather` is used only during the call.
 * Returns 0, or nonzero if an argument is out of range. */
SHMEM_API_ int shmemx_init_allgather(int /*pe*/, int /*n_pes*/, shmemx_allgather_t /*allgather*/, void * /*argument*/);

/* Seconds since some moment, this host's name, and how many PEs it has */
SHMEM_API_ double shmemx_wtime(void);
SHMEM_API_ char *shmemx_nodename(void);
SHMEM_API_ int shmemx_local_npes(void);

/* Nonzero if a quiet would have nothing to wait for, and counts of the operations that are not mapped */
SHMEM_API_ int shmemx_quiet_test(void);
SHMEM_API_ int shmemx_ctx_quiet_test(shmem_ctx_t /*ctx*/);
SHMEM_API_ void shmemx_pcntr_get_all(shmem_ctx_t /*ctx*/, shmemx_pcntr_t * /*pcntr*/);
SHMEM_API_ void shmemx_pcntr_get_completed_target(uint64_t * /*value*/);
SHMEM_API_ void shmemx_pcntr_get_issued_write(shmem_ctx_t /*ctx*/, uint64_t * /*value*/);
SHMEM_API_ void shmemx_pcntr_get_issued_read(shmem_ctx_t /*ctx*/, uint64_t * /*value*/);
SHMEM_API_ void shmemx_pcntr_get_completed_write(shmem_ctx_t /*ctx*/, uint64_t * /*value*/);
SHMEM_API_ void shmemx_pcntr_get_completed_read(shmem_ctx_t /*ctx*/, uint64_t * /*value*/);

/* Non-blocking collectives. A test returns 1 while its request is pending, and all else returns 0. */
SHMEM_API_ int shmemx_req_test(shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_req_wait(shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_sync_nb(shmem_team_t /*team*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_float_broadcast_nb(shmem_team_t /*team*/, float * /*dest*/, const float * /*source*/, size_t /*nelems*/, int /*pe_root*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_double_broadcast_nb(shmem_team_t /*team*/, double * /*dest*/, const double * /*source*/, size_t /*nelems*/, int /*pe_root*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_longdouble_broadcast_nb(shmem_team_t /*team*/, long double * /*dest*/, const long double * /*source*/, size_t /*nelems*/, int /*pe_root*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_char_broadcast_nb(shmem_team_t /*team*/, char * /*dest*/, const char * /*source*/, size_t /*nelems*/, int /*pe_root*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_schar_broadcast_nb(shmem_team_t /*team*/, signed char * /*dest*/, const signed char * /*source*/, size_t /*nelems*/, int /*pe_root*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_short_broadcast_nb(shmem_team_t /*team*/, short * /*dest*/, const short * /*source*/, size_t /*nelems*/, int /*pe_root*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int_broadcast_nb(shmem_team_t /*team*/, int * /*dest*/, const int * /*source*/, size_t /*nelems*/, int /*pe_root*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_long_broadcast_nb(shmem_team_t /*team*/, long * /*dest*/, const long * /*source*/, size_t /*nelems*/, int /*pe_root*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_longlong_broadcast_nb(shmem_team_t /*team*/, long long * /*dest*/, const long long * /*source*/, size_t /*nelems*/, int /*pe_root*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uchar_broadcast_nb(shmem_team_t /*team*/, unsigned char * /*dest*/, const unsigned char * /*source*/, size_t /*nelems*/, int /*pe_root*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ushort_broadcast_nb(shmem_team_t /*team*/, unsigned short * /*dest*/, const unsigned short * /*source*/, size_t /*nelems*/, int /*pe_root*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint_broadcast_nb(shmem_team_t /*team*/, unsigned int * /*dest*/, const unsigned int * /*source*/, size_t /*nelems*/, int /*pe_root*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ulong_broadcast_nb(shmem_team_t /*team*/, unsigned long * /*dest*/, const unsigned long * /*source*/, size_t /*nelems*/, int /*pe_root*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ulonglong_broadcast_nb(shmem_team_t /*team*/, unsigned long long * /*dest*/, const unsigned long long * /*source*/, size_t /*nelems*/, int /*pe_root*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int8_broadcast_nb(shmem_team_t /*team*/, int8_t * /*dest*/, const int8_t * /*source*/, size_t /*nelems*/, int /*pe_root*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int16_broadcast_nb(shmem_team_t /*team*/, int16_t * /*dest*/, const int16_t * /*source*/, size_t /*nelems*/, int /*pe_root*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int32_broadcast_nb(shmem_team_t /*team*/, int32_t * /*dest*/, const int32_t * /*source*/, size_t /*nelems*/, int /*pe_root*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int64_broadcast_nb(shmem_team_t /*team*/, int64_t * /*dest*/, const int64_t * /*source*/, size_t /*nelems*/, int /*pe_root*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint8_broadcast_nb(shmem_team_t /*team*/, uint8_t * /*dest*/, const uint8_t * /*source*/, size_t /*nelems*/, int /*pe_root*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint16_broadcast_nb(shmem_team_t /*team*/, uint16_t * /*dest*/, const uint16_t * /*source*/, size_t /*nelems*/, int /*pe_root*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint32_broadcast_nb(shmem_team_t /*team*/, uint32_t * /*dest*/, const uint32_t * /*source*/, size_t /*nelems*/, int /*pe_root*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint64_broadcast_nb(shmem_team_t /*team*/, uint64_t * /*dest*/, const uint64_t * /*source*/, size_t /*nelems*/, int /*pe_root*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_size_broadcast_nb(shmem_team_t /*team*/, size_t * /*dest*/, const size_t * /*source*/, size_t /*nelems*/, int /*pe_root*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ptrdiff_broadcast_nb(shmem_team_t /*team*/, ptrdiff_t * /*dest*/, const ptrdiff_t * /*source*/, size_t /*nelems*/, int /*pe_root*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_broadcastmem_nb(shmem_team_t /*team*/, void * /*dest*/, const void * /*source*/, size_t /*nelems*/, int /*pe_root*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_float_fcollect_nb(shmem_team_t /*team*/, float * /*dest*/, const float * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_double_fcollect_nb(shmem_team_t /*team*/, double * /*dest*/, const double * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_longdouble_fcollect_nb(shmem_team_t /*team*/, long double * /*dest*/, const long double * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_char_fcollect_nb(shmem_team_t /*team*/, char * /*dest*/, const char * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_schar_fcollect_nb(shmem_team_t /*team*/, signed char * /*dest*/, const signed char * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_short_fcollect_nb(shmem_team_t /*team*/, short * /*dest*/, const short * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int_fcollect_nb(shmem_team_t /*team*/, int * /*dest*/, const int * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_long_fcollect_nb(shmem_team_t /*team*/, long * /*dest*/, const long * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_longlong_fcollect_nb(shmem_team_t /*team*/, long long * /*dest*/, const long long * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uchar_fcollect_nb(shmem_team_t /*team*/, unsigned char * /*dest*/, const unsigned char * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ushort_fcollect_nb(shmem_team_t /*team*/, unsigned short * /*dest*/, const unsigned short * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint_fcollect_nb(shmem_team_t /*team*/, unsigned int * /*dest*/, const unsigned int * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ulong_fcollect_nb(shmem_team_t /*team*/, unsigned long * /*dest*/, const unsigned long * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ulonglong_fcollect_nb(shmem_team_t /*team*/, unsigned long long * /*dest*/, const unsigned long long * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int8_fcollect_nb(shmem_team_t /*team*/, int8_t * /*dest*/, const int8_t * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int16_fcollect_nb(shmem_team_t /*team*/, int16_t * /*dest*/, const int16_t * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int32_fcollect_nb(shmem_team_t /*team*/, int32_t * /*dest*/, const int32_t * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int64_fcollect_nb(shmem_team_t /*team*/, int64_t * /*dest*/, const int64_t * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint8_fcollect_nb(shmem_team_t /*team*/, uint8_t * /*dest*/, const uint8_t * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint16_fcollect_nb(shmem_team_t /*team*/, uint16_t * /*dest*/, const uint16_t * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint32_fcollect_nb(shmem_team_t /*team*/, uint32_t * /*dest*/, const uint32_t * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint64_fcollect_nb(shmem_team_t /*team*/, uint64_t * /*dest*/, const uint64_t * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_size_fcollect_nb(shmem_team_t /*team*/, size_t * /*dest*/, const size_t * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ptrdiff_fcollect_nb(shmem_team_t /*team*/, ptrdiff_t * /*dest*/, const ptrdiff_t * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_fcollectmem_nb(shmem_team_t /*team*/, void * /*dest*/, const void * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_float_alltoall_nb(shmem_team_t /*team*/, float * /*dest*/, const float * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_double_alltoall_nb(shmem_team_t /*team*/, double * /*dest*/, const double * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_longdouble_alltoall_nb(shmem_team_t /*team*/, long double * /*dest*/, const long double * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_char_alltoall_nb(shmem_team_t /*team*/, char * /*dest*/, const char * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_schar_alltoall_nb(shmem_team_t /*team*/, signed char * /*dest*/, const signed char * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_short_alltoall_nb(shmem_team_t /*team*/, short * /*dest*/, const short * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int_alltoall_nb(shmem_team_t /*team*/, int * /*dest*/, const int * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_long_alltoall_nb(shmem_team_t /*team*/, long * /*dest*/, const long * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_longlong_alltoall_nb(shmem_team_t /*team*/, long long * /*dest*/, const long long * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uchar_alltoall_nb(shmem_team_t /*team*/, unsigned char * /*dest*/, const unsigned char * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ushort_alltoall_nb(shmem_team_t /*team*/, unsigned short * /*dest*/, const unsigned short * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint_alltoall_nb(shmem_team_t /*team*/, unsigned int * /*dest*/, const unsigned int * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ulong_alltoall_nb(shmem_team_t /*team*/, unsigned long * /*dest*/, const unsigned long * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ulonglong_alltoall_nb(shmem_team_t /*team*/, unsigned long long * /*dest*/, const unsigned long long * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int8_alltoall_nb(shmem_team_t /*team*/, int8_t * /*dest*/, const int8_t * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int16_alltoall_nb(shmem_team_t /*team*/, int16_t * /*dest*/, const int16_t * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int32_alltoall_nb(shmem_team_t /*team*/, int32_t * /*dest*/, const int32_t * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int64_alltoall_nb(shmem_team_t /*team*/, int64_t * /*dest*/, const int64_t * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint8_alltoall_nb(shmem_team_t /*team*/, uint8_t * /*dest*/, const uint8_t * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint16_alltoall_nb(shmem_team_t /*team*/, uint16_t * /*dest*/, const uint16_t * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint32_alltoall_nb(shmem_team_t /*team*/, uint32_t * /*dest*/, const uint32_t * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint64_alltoall_nb(shmem_team_t /*team*/, uint64_t * /*dest*/, const uint64_t * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_size_alltoall_nb(shmem_team_t /*team*/, size_t * /*dest*/, const size_t * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ptrdiff_alltoall_nb(shmem_team_t /*team*/, ptrdiff_t * /*dest*/, const ptrdiff_t * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_alltoallmem_nb(shmem_team_t /*team*/, void * /*dest*/, const void * /*source*/, size_t /*nelems*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uchar_and_reduce_nb(shmem_team_t /*team*/, unsigned char * /*dest*/, const unsigned char * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ushort_and_reduce_nb(shmem_team_t /*team*/, unsigned short * /*dest*/, const unsigned short * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint_and_reduce_nb(shmem_team_t /*team*/, unsigned int * /*dest*/, const unsigned int * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ulong_and_reduce_nb(shmem_team_t /*team*/, unsigned long * /*dest*/, const unsigned long * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ulonglong_and_reduce_nb(shmem_team_t /*team*/, unsigned long long * /*dest*/, const unsigned long long * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int8_and_reduce_nb(shmem_team_t /*team*/, int8_t * /*dest*/, const int8_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int16_and_reduce_nb(shmem_team_t /*team*/, int16_t * /*dest*/, const int16_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int32_and_reduce_nb(shmem_team_t /*team*/, int32_t * /*dest*/, const int32_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int64_and_reduce_nb(shmem_team_t /*team*/, int64_t * /*dest*/, const int64_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint8_and_reduce_nb(shmem_team_t /*team*/, uint8_t * /*dest*/, const uint8_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint16_and_reduce_nb(shmem_team_t /*team*/, uint16_t * /*dest*/, const uint16_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint32_and_reduce_nb(shmem_team_t /*team*/, uint32_t * /*dest*/, const uint32_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint64_and_reduce_nb(shmem_team_t /*team*/, uint64_t * /*dest*/, const uint64_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_size_and_reduce_nb(shmem_team_t /*team*/, size_t * /*dest*/, const size_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uchar_or_reduce_nb(shmem_team_t /*team*/, unsigned char * /*dest*/, const unsigned char * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ushort_or_reduce_nb(shmem_team_t /*team*/, unsigned short * /*dest*/, const unsigned short * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint_or_reduce_nb(shmem_team_t /*team*/, unsigned int * /*dest*/, const unsigned int * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ulong_or_reduce_nb(shmem_team_t /*team*/, unsigned long * /*dest*/, const unsigned long * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ulonglong_or_reduce_nb(shmem_team_t /*team*/, unsigned long long * /*dest*/, const unsigned long long * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int8_or_reduce_nb(shmem_team_t /*team*/, int8_t * /*dest*/, const int8_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int16_or_reduce_nb(shmem_team_t /*team*/, int16_t * /*dest*/, const int16_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int32_or_reduce_nb(shmem_team_t /*team*/, int32_t * /*dest*/, const int32_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int64_or_reduce_nb(shmem_team_t /*team*/, int64_t * /*dest*/, const int64_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint8_or_reduce_nb(shmem_team_t /*team*/, uint8_t * /*dest*/, const uint8_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint16_or_reduce_nb(shmem_team_t /*team*/, uint16_t * /*dest*/, const uint16_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint32_or_reduce_nb(shmem_team_t /*team*/, uint32_t * /*dest*/, const uint32_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint64_or_reduce_nb(shmem_team_t /*team*/, uint64_t * /*dest*/, const uint64_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_size_or_reduce_nb(shmem_team_t /*team*/, size_t * /*dest*/, const size_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uchar_xor_reduce_nb(shmem_team_t /*team*/, unsigned char * /*dest*/, const unsigned char * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ushort_xor_reduce_nb(shmem_team_t /*team*/, unsigned short * /*dest*/, const unsigned short * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint_xor_reduce_nb(shmem_team_t /*team*/, unsigned int * /*dest*/, const unsigned int * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ulong_xor_reduce_nb(shmem_team_t /*team*/, unsigned long * /*dest*/, const unsigned long * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ulonglong_xor_reduce_nb(shmem_team_t /*team*/, unsigned long long * /*dest*/, const unsigned long long * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int8_xor_reduce_nb(shmem_team_t /*team*/, int8_t * /*dest*/, const int8_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int16_xor_reduce_nb(shmem_team_t /*team*/, int16_t * /*dest*/, const int16_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int32_xor_reduce_nb(shmem_team_t /*team*/, int32_t * /*dest*/, const int32_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int64_xor_reduce_nb(shmem_team_t /*team*/, int64_t * /*dest*/, const int64_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint8_xor_reduce_nb(shmem_team_t /*team*/, uint8_t * /*dest*/, const uint8_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint16_xor_reduce_nb(shmem_team_t /*team*/, uint16_t * /*dest*/, const uint16_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint32_xor_reduce_nb(shmem_team_t /*team*/, uint32_t * /*dest*/, const uint32_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint64_xor_reduce_nb(shmem_team_t /*team*/, uint64_t * /*dest*/, const uint64_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_size_xor_reduce_nb(shmem_team_t /*team*/, size_t * /*dest*/, const size_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_float_max_reduce_nb(shmem_team_t /*team*/, float * /*dest*/, const float * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_double_max_reduce_nb(shmem_team_t /*team*/, double * /*dest*/, const double * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_longdouble_max_reduce_nb(shmem_team_t /*team*/, long double * /*dest*/, const long double * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_char_max_reduce_nb(shmem_team_t /*team*/, char * /*dest*/, const char * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_schar_max_reduce_nb(shmem_team_t /*team*/, signed char * /*dest*/, const signed char * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_short_max_reduce_nb(shmem_team_t /*team*/, short * /*dest*/, const short * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int_max_reduce_nb(shmem_team_t /*team*/, int * /*dest*/, const int * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_long_max_reduce_nb(shmem_team_t /*team*/, long * /*dest*/, const long * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_longlong_max_reduce_nb(shmem_team_t /*team*/, long long * /*dest*/, const long long * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uchar_max_reduce_nb(shmem_team_t /*team*/, unsigned char * /*dest*/, const unsigned char * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ushort_max_reduce_nb(shmem_team_t /*team*/, unsigned short * /*dest*/, const unsigned short * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint_max_reduce_nb(shmem_team_t /*team*/, unsigned int * /*dest*/, const unsigned int * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ulong_max_reduce_nb(shmem_team_t /*team*/, unsigned long * /*dest*/, const unsigned long * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ulonglong_max_reduce_nb(shmem_team_t /*team*/, unsigned long long * /*dest*/, const unsigned long long * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int8_max_reduce_nb(shmem_team_t /*team*/, int8_t * /*dest*/, const int8_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int16_max_reduce_nb(shmem_team_t /*team*/, int16_t * /*dest*/, const int16_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int32_max_reduce_nb(shmem_team_t /*team*/, int32_t * /*dest*/, const int32_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int64_max_reduce_nb(shmem_team_t /*team*/, int64_t * /*dest*/, const int64_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint8_max_reduce_nb(shmem_team_t /*team*/, uint8_t * /*dest*/, const uint8_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint16_max_reduce_nb(shmem_team_t /*team*/, uint16_t * /*dest*/, const uint16_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint32_max_reduce_nb(shmem_team_t /*team*/, uint32_t * /*dest*/, const uint32_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint64_max_reduce_nb(shmem_team_t /*team*/, uint64_t * /*dest*/, const uint64_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_size_max_reduce_nb(shmem_team_t /*team*/, size_t * /*dest*/, const size_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ptrdiff_max_reduce_nb(shmem_team_t /*team*/, ptrdiff_t * /*dest*/, const ptrdiff_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_float_min_reduce_nb(shmem_team_t /*team*/, float * /*dest*/, const float * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_double_min_reduce_nb(shmem_team_t /*team*/, double * /*dest*/, const double * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_longdouble_min_reduce_nb(shmem_team_t /*team*/, long double * /*dest*/, const long double * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_char_min_reduce_nb(shmem_team_t /*team*/, char * /*dest*/, const char * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_schar_min_reduce_nb(shmem_team_t /*team*/, signed char * /*dest*/, const signed char * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_short_min_reduce_nb(shmem_team_t /*team*/, short * /*dest*/, const short * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int_min_reduce_nb(shmem_team_t /*team*/, int * /*dest*/, const int * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_long_min_reduce_nb(shmem_team_t /*team*/, long * /*dest*/, const long * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_longlong_min_reduce_nb(shmem_team_t /*team*/, long long * /*dest*/, const long long * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uchar_min_reduce_nb(shmem_team_t /*team*/, unsigned char * /*dest*/, const unsigned char * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ushort_min_reduce_nb(shmem_team_t /*team*/, unsigned short * /*dest*/, const unsigned short * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint_min_reduce_nb(shmem_team_t /*team*/, unsigned int * /*dest*/, const unsigned int * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ulong_min_reduce_nb(shmem_team_t /*team*/, unsigned long * /*dest*/, const unsigned long * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ulonglong_min_reduce_nb(shmem_team_t /*team*/, unsigned long long * /*dest*/, const unsigned long long * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int8_min_reduce_nb(shmem_team_t /*team*/, int8_t * /*dest*/, const int8_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int16_min_reduce_nb(shmem_team_t /*team*/, int16_t * /*dest*/, const int16_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int32_min_reduce_nb(shmem_team_t /*team*/, int32_t * /*dest*/, const int32_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int64_min_reduce_nb(shmem_team_t /*team*/, int64_t * /*dest*/, const int64_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint8_min_reduce_nb(shmem_team_t /*team*/, uint8_t * /*dest*/, const uint8_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint16_min_reduce_nb(shmem_team_t /*team*/, uint16_t * /*dest*/, const uint16_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint32_min_reduce_nb(shmem_team_t /*team*/, uint32_t * /*dest*/, const uint32_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint64_min_reduce_nb(shmem_team_t /*team*/, uint64_t * /*dest*/, const uint64_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_size_min_reduce_nb(shmem_team_t /*team*/, size_t * /*dest*/, const size_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ptrdiff_min_reduce_nb(shmem_team_t /*team*/, ptrdiff_t * /*dest*/, const ptrdiff_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_float_sum_reduce_nb(shmem_team_t /*team*/, float * /*dest*/, const float * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_double_sum_reduce_nb(shmem_team_t /*team*/, double * /*dest*/, const double * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_longdouble_sum_reduce_nb(shmem_team_t /*team*/, long double * /*dest*/, const long double * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_char_sum_reduce_nb(shmem_team_t /*team*/, char * /*dest*/, const char * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_schar_sum_reduce_nb(shmem_team_t /*team*/, signed char * /*dest*/, const signed char * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_short_sum_reduce_nb(shmem_team_t /*team*/, short * /*dest*/, const short * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int_sum_reduce_nb(shmem_team_t /*team*/, int * /*dest*/, const int * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_long_sum_reduce_nb(shmem_team_t /*team*/, long * /*dest*/, const long * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_longlong_sum_reduce_nb(shmem_team_t /*team*/, long long * /*dest*/, const long long * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uchar_sum_reduce_nb(shmem_team_t /*team*/, unsigned char * /*dest*/, const unsigned char * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ushort_sum_reduce_nb(shmem_team_t /*team*/, unsigned short * /*dest*/, const unsigned short * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint_sum_reduce_nb(shmem_team_t /*team*/, unsigned int * /*dest*/, const unsigned int * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ulong_sum_reduce_nb(shmem_team_t /*team*/, unsigned long * /*dest*/, const unsigned long * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ulonglong_sum_reduce_nb(shmem_team_t /*team*/, unsigned long long * /*dest*/, const unsigned long long * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int8_sum_reduce_nb(shmem_team_t /*team*/, int8_t * /*dest*/, const int8_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int16_sum_reduce_nb(shmem_team_t /*team*/, int16_t * /*dest*/, const int16_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int32_sum_reduce_nb(shmem_team_t /*team*/, int32_t * /*dest*/, const int32_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int64_sum_reduce_nb(shmem_team_t /*team*/, int64_t * /*dest*/, const int64_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint8_sum_reduce_nb(shmem_team_t /*team*/, uint8_t * /*dest*/, const uint8_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint16_sum_reduce_nb(shmem_team_t /*team*/, uint16_t * /*dest*/, const uint16_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint32_sum_reduce_nb(shmem_team_t /*team*/, uint32_t * /*dest*/, const uint32_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint64_sum_reduce_nb(shmem_team_t /*team*/, uint64_t * /*dest*/, const uint64_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_size_sum_reduce_nb(shmem_team_t /*team*/, size_t * /*dest*/, const size_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ptrdiff_sum_reduce_nb(shmem_team_t /*team*/, ptrdiff_t * /*dest*/, const ptrdiff_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_complexf_sum_reduce_nb(shmem_team_t /*team*/, float _Complex * /*dest*/, const float _Complex * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_complexd_sum_reduce_nb(shmem_team_t /*team*/, double _Complex * /*dest*/, const double _Complex * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_float_prod_reduce_nb(shmem_team_t /*team*/, float * /*dest*/, const float * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_double_prod_reduce_nb(shmem_team_t /*team*/, double * /*dest*/, const double * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_longdouble_prod_reduce_nb(shmem_team_t /*team*/, long double * /*dest*/, const long double * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_char_prod_reduce_nb(shmem_team_t /*team*/, char * /*dest*/, const char * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_schar_prod_reduce_nb(shmem_team_t /*team*/, signed char * /*dest*/, const signed char * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_short_prod_reduce_nb(shmem_team_t /*team*/, short * /*dest*/, const short * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int_prod_reduce_nb(shmem_team_t /*team*/, int * /*dest*/, const int * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_long_prod_reduce_nb(shmem_team_t /*team*/, long * /*dest*/, const long * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_longlong_prod_reduce_nb(shmem_team_t /*team*/, long long * /*dest*/, const long long * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uchar_prod_reduce_nb(shmem_team_t /*team*/, unsigned char * /*dest*/, const unsigned char * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ushort_prod_reduce_nb(shmem_team_t /*team*/, unsigned short * /*dest*/, const unsigned short * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint_prod_reduce_nb(shmem_team_t /*team*/, unsigned int * /*dest*/, const unsigned int * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ulong_prod_reduce_nb(shmem_team_t /*team*/, unsigned long * /*dest*/, const unsigned long * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ulonglong_prod_reduce_nb(shmem_team_t /*team*/, unsigned long long * /*dest*/, const unsigned long long * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int8_prod_reduce_nb(shmem_team_t /*team*/, int8_t * /*dest*/, const int8_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int16_prod_reduce_nb(shmem_team_t /*team*/, int16_t * /*dest*/, const int16_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int32_prod_reduce_nb(shmem_team_t /*team*/, int32_t * /*dest*/, const int32_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_int64_prod_reduce_nb(shmem_team_t /*team*/, int64_t * /*dest*/, const int64_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint8_prod_reduce_nb(shmem_team_t /*team*/, uint8_t * /*dest*/, const uint8_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint16_prod_reduce_nb(shmem_team_t /*team*/, uint16_t * /*dest*/, const uint16_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint32_prod_reduce_nb(shmem_team_t /*team*/, uint32_t * /*dest*/, const uint32_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_uint64_prod_reduce_nb(shmem_team_t /*team*/, uint64_t * /*dest*/, const uint64_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_size_prod_reduce_nb(shmem_team_t /*team*/, size_t * /*dest*/, const size_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_ptrdiff_prod_reduce_nb(shmem_team_t /*team*/, ptrdiff_t * /*dest*/, const ptrdiff_t * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_complexf_prod_reduce_nb(shmem_team_t /*team*/, float _Complex * /*dest*/, const float _Complex * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);
SHMEM_API_ int shmemx_complexd_prod_reduce_nb(shmem_team_t /*team*/, double _Complex * /*dest*/, const double _Complex * /*source*/, size_t /*nreduce*/, shmemx_req_h * /*request*/);

#ifdef __cplusplus
}

extern "C++" {
inline int shmemx_broadcast_nb(shmem_team_t shmem_team_, float *shmem_dest_, const float *shmem_source_, size_t shmem_nelems_, int shmem_pe_root_, shmemx_req_h *shmem_request_) { return shmemx_float_broadcast_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_pe_root_, shmem_request_); }
inline int shmemx_broadcast_nb(shmem_team_t shmem_team_, double *shmem_dest_, const double *shmem_source_, size_t shmem_nelems_, int shmem_pe_root_, shmemx_req_h *shmem_request_) { return shmemx_double_broadcast_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_pe_root_, shmem_request_); }
inline int shmemx_broadcast_nb(shmem_team_t shmem_team_, long double *shmem_dest_, const long double *shmem_source_, size_t shmem_nelems_, int shmem_pe_root_, shmemx_req_h *shmem_request_) { return shmemx_longdouble_broadcast_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_pe_root_, shmem_request_); }
inline int shmemx_broadcast_nb(shmem_team_t shmem_team_, char *shmem_dest_, const char *shmem_source_, size_t shmem_nelems_, int shmem_pe_root_, shmemx_req_h *shmem_request_) { return shmemx_char_broadcast_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_pe_root_, shmem_request_); }
inline int shmemx_broadcast_nb(shmem_team_t shmem_team_, signed char *shmem_dest_, const signed char *shmem_source_, size_t shmem_nelems_, int shmem_pe_root_, shmemx_req_h *shmem_request_) { return shmemx_schar_broadcast_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_pe_root_, shmem_request_); }
inline int shmemx_broadcast_nb(shmem_team_t shmem_team_, short *shmem_dest_, const short *shmem_source_, size_t shmem_nelems_, int shmem_pe_root_, shmemx_req_h *shmem_request_) { return shmemx_short_broadcast_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_pe_root_, shmem_request_); }
inline int shmemx_broadcast_nb(shmem_team_t shmem_team_, int *shmem_dest_, const int *shmem_source_, size_t shmem_nelems_, int shmem_pe_root_, shmemx_req_h *shmem_request_) { return shmemx_int_broadcast_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_pe_root_, shmem_request_); }
inline int shmemx_broadcast_nb(shmem_team_t shmem_team_, long *shmem_dest_, const long *shmem_source_, size_t shmem_nelems_, int shmem_pe_root_, shmemx_req_h *shmem_request_) { return shmemx_long_broadcast_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_pe_root_, shmem_request_); }
inline int shmemx_broadcast_nb(shmem_team_t shmem_team_, long long *shmem_dest_, const long long *shmem_source_, size_t shmem_nelems_, int shmem_pe_root_, shmemx_req_h *shmem_request_) { return shmemx_longlong_broadcast_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_pe_root_, shmem_request_); }
inline int shmemx_broadcast_nb(shmem_team_t shmem_team_, unsigned char *shmem_dest_, const unsigned char *shmem_source_, size_t shmem_nelems_, int shmem_pe_root_, shmemx_req_h *shmem_request_) { return shmemx_uchar_broadcast_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_pe_root_, shmem_request_); }
inline int shmemx_broadcast_nb(shmem_team_t shmem_team_, unsigned short *shmem_dest_, const unsigned short *shmem_source_, size_t shmem_nelems_, int shmem_pe_root_, shmemx_req_h *shmem_request_) { return shmemx_ushort_broadcast_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_pe_root_, shmem_request_); }
inline int shmemx_broadcast_nb(shmem_team_t shmem_team_, unsigned int *shmem_dest_, const unsigned int *shmem_source_, size_t shmem_nelems_, int shmem_pe_root_, shmemx_req_h *shmem_request_) { return shmemx_uint_broadcast_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_pe_root_, shmem_request_); }
inline int shmemx_broadcast_nb(shmem_team_t shmem_team_, unsigned long *shmem_dest_, const unsigned long *shmem_source_, size_t shmem_nelems_, int shmem_pe_root_, shmemx_req_h *shmem_request_) { return shmemx_ulong_broadcast_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_pe_root_, shmem_request_); }
inline int shmemx_broadcast_nb(shmem_team_t shmem_team_, unsigned long long *shmem_dest_, const unsigned long long *shmem_source_, size_t shmem_nelems_, int shmem_pe_root_, shmemx_req_h *shmem_request_) { return shmemx_ulonglong_broadcast_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_pe_root_, shmem_request_); }
inline int shmemx_fcollect_nb(shmem_team_t shmem_team_, float *shmem_dest_, const float *shmem_source_, size_t shmem_nelems_, shmemx_req_h *shmem_request_) { return shmemx_float_fcollect_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_request_); }
inline int shmemx_fcollect_nb(shmem_team_t shmem_team_, double *shmem_dest_, const double *shmem_source_, size_t shmem_nelems_, shmemx_req_h *shmem_request_) { return shmemx_double_fcollect_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_request_); }
inline int shmemx_fcollect_nb(shmem_team_t shmem_team_, long double *shmem_dest_, const long double *shmem_source_, size_t shmem_nelems_, shmemx_req_h *shmem_request_) { return shmemx_longdouble_fcollect_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_request_); }
inline int shmemx_fcollect_nb(shmem_team_t shmem_team_, char *shmem_dest_, const char *shmem_source_, size_t shmem_nelems_, shmemx_req_h *shmem_request_) { return shmemx_char_fcollect_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_request_); }
inline int shmemx_fcollect_nb(shmem_team_t shmem_team_, signed char *shmem_dest_, const signed char *shmem_source_, size_t shmem_nelems_, shmemx_req_h *shmem_request_) { return shmemx_schar_fcollect_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_request_); }
inline int shmemx_fcollect_nb(shmem_team_t shmem_team_, short *shmem_dest_, const short *shmem_source_, size_t shmem_nelems_, shmemx_req_h *shmem_request_) { return shmemx_short_fcollect_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_request_); }
inline int shmemx_fcollect_nb(shmem_team_t shmem_team_, int *shmem_dest_, const int *shmem_source_, size_t shmem_nelems_, shmemx_req_h *shmem_request_) { return shmemx_int_fcollect_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_request_); }
inline int shmemx_fcollect_nb(shmem_team_t shmem_team_, long *shmem_dest_, const long *shmem_source_, size_t shmem_nelems_, shmemx_req_h *shmem_request_) { return shmemx_long_fcollect_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_request_); }
inline int shmemx_fcollect_nb(shmem_team_t shmem_team_, long long *shmem_dest_, const long long *shmem_source_, size_t shmem_nelems_, shmemx_req_h *shmem_request_) { return shmemx_longlong_fcollect_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_request_); }
inline int shmemx_fcollect_nb(shmem_team_t shmem_team_, unsigned char *shmem_dest_, const unsigned char *shmem_source_, size_t shmem_nelems_, shmemx_req_h *shmem_request_) { return shmemx_uchar_fcollect_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_request_); }
inline int shmemx_fcollect_nb(shmem_team_t shmem_team_, unsigned short *shmem_dest_, const unsigned short *shmem_source_, size_t shmem_nelems_, shmemx_req_h *shmem_request_) { return shmemx_ushort_fcollect_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_request_); }
inline int shmemx_fcollect_nb(shmem_team_t shmem_team_, unsigned int *shmem_dest_, const unsigned int *shmem_source_, size_t shmem_nelems_, shmemx_req_h *shmem_request_) { return shmemx_uint_fcollect_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_request_); }
inline int shmemx_fcollect_nb(shmem_team_t shmem_team_, unsigned long *shmem_dest_, const unsigned long *shmem_source_, size_t shmem_nelems_, shmemx_req_h *shmem_request_) { return shmemx_ulong_fcollect_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_request_); }
inline int shmemx_fcollect_nb(shmem_team_t shmem_team_, unsigned long long *shmem_dest_, const unsigned long long *shmem_source_, size_t shmem_nelems_, shmemx_req_h *shmem_request_) { return shmemx_ulonglong_fcollect_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_request_); }
inline int shmemx_alltoall_nb(shmem_team_t shmem_team_, float *shmem_dest_, const float *shmem_source_, size_t shmem_nelems_, shmemx_req_h *shmem_request_) { return shmemx_float_alltoall_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_request_); }
inline int shmemx_alltoall_nb(shmem_team_t shmem_team_, double *shmem_dest_, const double *shmem_source_, size_t shmem_nelems_, shmemx_req_h *shmem_request_) { return shmemx_double_alltoall_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_request_); }
inline int shmemx_alltoall_nb(shmem_team_t shmem_team_, long double *shmem_dest_, const long double *shmem_source_, size_t shmem_nelems_, shmemx_req_h *shmem_request_) { return shmemx_longdouble_alltoall_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_request_); }
inline int shmemx_alltoall_nb(shmem_team_t shmem_team_, char *shmem_dest_, const char *shmem_source_, size_t shmem_nelems_, shmemx_req_h *shmem_request_) { return shmemx_char_alltoall_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_request_); }
inline int shmemx_alltoall_nb(shmem_team_t shmem_team_, signed char *shmem_dest_, const signed char *shmem_source_, size_t shmem_nelems_, shmemx_req_h *shmem_request_) { return shmemx_schar_alltoall_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_request_); }
inline int shmemx_alltoall_nb(shmem_team_t shmem_team_, short *shmem_dest_, const short *shmem_source_, size_t shmem_nelems_, shmemx_req_h *shmem_request_) { return shmemx_short_alltoall_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_request_); }
inline int shmemx_alltoall_nb(shmem_team_t shmem_team_, int *shmem_dest_, const int *shmem_source_, size_t shmem_nelems_, shmemx_req_h *shmem_request_) { return shmemx_int_alltoall_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_request_); }
inline int shmemx_alltoall_nb(shmem_team_t shmem_team_, long *shmem_dest_, const long *shmem_source_, size_t shmem_nelems_, shmemx_req_h *shmem_request_) { return shmemx_long_alltoall_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_request_); }
inline int shmemx_alltoall_nb(shmem_team_t shmem_team_, long long *shmem_dest_, const long long *shmem_source_, size_t shmem_nelems_, shmemx_req_h *shmem_request_) { return shmemx_longlong_alltoall_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_request_); }
inline int shmemx_alltoall_nb(shmem_team_t shmem_team_, unsigned char *shmem_dest_, const unsigned char *shmem_source_, size_t shmem_nelems_, shmemx_req_h *shmem_request_) { return shmemx_uchar_alltoall_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_request_); }
inline int shmemx_alltoall_nb(shmem_team_t shmem_team_, unsigned short *shmem_dest_, const unsigned short *shmem_source_, size_t shmem_nelems_, shmemx_req_h *shmem_request_) { return shmemx_ushort_alltoall_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_request_); }
inline int shmemx_alltoall_nb(shmem_team_t shmem_team_, unsigned int *shmem_dest_, const unsigned int *shmem_source_, size_t shmem_nelems_, shmemx_req_h *shmem_request_) { return shmemx_uint_alltoall_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_request_); }
inline int shmemx_alltoall_nb(shmem_team_t shmem_team_, unsigned long *shmem_dest_, const unsigned long *shmem_source_, size_t shmem_nelems_, shmemx_req_h *shmem_request_) { return shmemx_ulong_alltoall_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_request_); }
inline int shmemx_alltoall_nb(shmem_team_t shmem_team_, unsigned long long *shmem_dest_, const unsigned long long *shmem_source_, size_t shmem_nelems_, shmemx_req_h *shmem_request_) { return shmemx_ulonglong_alltoall_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nelems_, shmem_request_); }
inline int shmemx_and_reduce_nb(shmem_team_t shmem_team_, unsigned char *shmem_dest_, const unsigned char *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_uchar_and_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_and_reduce_nb(shmem_team_t shmem_team_, unsigned short *shmem_dest_, const unsigned short *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_ushort_and_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_and_reduce_nb(shmem_team_t shmem_team_, unsigned int *shmem_dest_, const unsigned int *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_uint_and_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_and_reduce_nb(shmem_team_t shmem_team_, unsigned long *shmem_dest_, const unsigned long *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_ulong_and_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_and_reduce_nb(shmem_team_t shmem_team_, unsigned long long *shmem_dest_, const unsigned long long *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_ulonglong_and_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_and_reduce_nb(shmem_team_t shmem_team_, int8_t *shmem_dest_, const int8_t *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_int8_and_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_and_reduce_nb(shmem_team_t shmem_team_, int16_t *shmem_dest_, const int16_t *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_int16_and_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_and_reduce_nb(shmem_team_t shmem_team_, int32_t *shmem_dest_, const int32_t *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_int32_and_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_and_reduce_nb(shmem_team_t shmem_team_, int64_t *shmem_dest_, const int64_t *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_int64_and_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_or_reduce_nb(shmem_team_t shmem_team_, unsigned char *shmem_dest_, const unsigned char *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_uchar_or_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_or_reduce_nb(shmem_team_t shmem_team_, unsigned short *shmem_dest_, const unsigned short *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_ushort_or_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_or_reduce_nb(shmem_team_t shmem_team_, unsigned int *shmem_dest_, const unsigned int *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_uint_or_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_or_reduce_nb(shmem_team_t shmem_team_, unsigned long *shmem_dest_, const unsigned long *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_ulong_or_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_or_reduce_nb(shmem_team_t shmem_team_, unsigned long long *shmem_dest_, const unsigned long long *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_ulonglong_or_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_or_reduce_nb(shmem_team_t shmem_team_, int8_t *shmem_dest_, const int8_t *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_int8_or_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_or_reduce_nb(shmem_team_t shmem_team_, int16_t *shmem_dest_, const int16_t *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_int16_or_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_or_reduce_nb(shmem_team_t shmem_team_, int32_t *shmem_dest_, const int32_t *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_int32_or_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_or_reduce_nb(shmem_team_t shmem_team_, int64_t *shmem_dest_, const int64_t *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_int64_or_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_xor_reduce_nb(shmem_team_t shmem_team_, unsigned char *shmem_dest_, const unsigned char *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_uchar_xor_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_xor_reduce_nb(shmem_team_t shmem_team_, unsigned short *shmem_dest_, const unsigned short *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_ushort_xor_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_xor_reduce_nb(shmem_team_t shmem_team_, unsigned int *shmem_dest_, const unsigned int *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_uint_xor_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_xor_reduce_nb(shmem_team_t shmem_team_, unsigned long *shmem_dest_, const unsigned long *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_ulong_xor_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_xor_reduce_nb(shmem_team_t shmem_team_, unsigned long long *shmem_dest_, const unsigned long long *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_ulonglong_xor_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_xor_reduce_nb(shmem_team_t shmem_team_, int8_t *shmem_dest_, const int8_t *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_int8_xor_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_xor_reduce_nb(shmem_team_t shmem_team_, int16_t *shmem_dest_, const int16_t *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_int16_xor_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_xor_reduce_nb(shmem_team_t shmem_team_, int32_t *shmem_dest_, const int32_t *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_int32_xor_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_xor_reduce_nb(shmem_team_t shmem_team_, int64_t *shmem_dest_, const int64_t *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_int64_xor_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_max_reduce_nb(shmem_team_t shmem_team_, float *shmem_dest_, const float *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_float_max_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_max_reduce_nb(shmem_team_t shmem_team_, double *shmem_dest_, const double *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_double_max_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_max_reduce_nb(shmem_team_t shmem_team_, long double *shmem_dest_, const long double *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_longdouble_max_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_max_reduce_nb(shmem_team_t shmem_team_, char *shmem_dest_, const char *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_char_max_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_max_reduce_nb(shmem_team_t shmem_team_, signed char *shmem_dest_, const signed char *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_schar_max_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_max_reduce_nb(shmem_team_t shmem_team_, short *shmem_dest_, const short *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_short_max_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_max_reduce_nb(shmem_team_t shmem_team_, int *shmem_dest_, const int *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_int_max_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_max_reduce_nb(shmem_team_t shmem_team_, long *shmem_dest_, const long *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_long_max_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_max_reduce_nb(shmem_team_t shmem_team_, long long *shmem_dest_, const long long *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_longlong_max_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_max_reduce_nb(shmem_team_t shmem_team_, unsigned char *shmem_dest_, const unsigned char *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_uchar_max_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_max_reduce_nb(shmem_team_t shmem_team_, unsigned short *shmem_dest_, const unsigned short *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_ushort_max_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_max_reduce_nb(shmem_team_t shmem_team_, unsigned int *shmem_dest_, const unsigned int *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_uint_max_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_max_reduce_nb(shmem_team_t shmem_team_, unsigned long *shmem_dest_, const unsigned long *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_ulong_max_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_max_reduce_nb(shmem_team_t shmem_team_, unsigned long long *shmem_dest_, const unsigned long long *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_ulonglong_max_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_min_reduce_nb(shmem_team_t shmem_team_, float *shmem_dest_, const float *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_float_min_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_min_reduce_nb(shmem_team_t shmem_team_, double *shmem_dest_, const double *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_double_min_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_min_reduce_nb(shmem_team_t shmem_team_, long double *shmem_dest_, const long double *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_longdouble_min_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_min_reduce_nb(shmem_team_t shmem_team_, char *shmem_dest_, const char *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_char_min_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_min_reduce_nb(shmem_team_t shmem_team_, signed char *shmem_dest_, const signed char *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_schar_min_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_min_reduce_nb(shmem_team_t shmem_team_, short *shmem_dest_, const short *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_short_min_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_min_reduce_nb(shmem_team_t shmem_team_, int *shmem_dest_, const int *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_int_min_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_min_reduce_nb(shmem_team_t shmem_team_, long *shmem_dest_, const long *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_long_min_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_min_reduce_nb(shmem_team_t shmem_team_, long long *shmem_dest_, const long long *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_longlong_min_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_min_reduce_nb(shmem_team_t shmem_team_, unsigned char *shmem_dest_, const unsigned char *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_uchar_min_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_min_reduce_nb(shmem_team_t shmem_team_, unsigned short *shmem_dest_, const unsigned short *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_ushort_min_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_min_reduce_nb(shmem_team_t shmem_team_, unsigned int *shmem_dest_, const unsigned int *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_uint_min_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_min_reduce_nb(shmem_team_t shmem_team_, unsigned long *shmem_dest_, const unsigned long *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_ulong_min_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_min_reduce_nb(shmem_team_t shmem_team_, unsigned long long *shmem_dest_, const unsigned long long *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_ulonglong_min_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_sum_reduce_nb(shmem_team_t shmem_team_, float *shmem_dest_, const float *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_float_sum_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_sum_reduce_nb(shmem_team_t shmem_team_, double *shmem_dest_, const double *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_double_sum_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_sum_reduce_nb(shmem_team_t shmem_team_, long double *shmem_dest_, const long double *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_longdouble_sum_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_sum_reduce_nb(shmem_team_t shmem_team_, char *shmem_dest_, const char *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_char_sum_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_sum_reduce_nb(shmem_team_t shmem_team_, signed char *shmem_dest_, const signed char *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_schar_sum_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_sum_reduce_nb(shmem_team_t shmem_team_, short *shmem_dest_, const short *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_short_sum_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_sum_reduce_nb(shmem_team_t shmem_team_, int *shmem_dest_, const int *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_int_sum_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_sum_reduce_nb(shmem_team_t shmem_team_, long *shmem_dest_, const long *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_long_sum_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_sum_reduce_nb(shmem_team_t shmem_team_, long long *shmem_dest_, const long long *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_longlong_sum_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_sum_reduce_nb(shmem_team_t shmem_team_, unsigned char *shmem_dest_, const unsigned char *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_uchar_sum_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_sum_reduce_nb(shmem_team_t shmem_team_, unsigned short *shmem_dest_, const unsigned short *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_ushort_sum_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_sum_reduce_nb(shmem_team_t shmem_team_, unsigned int *shmem_dest_, const unsigned int *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_uint_sum_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_sum_reduce_nb(shmem_team_t shmem_team_, unsigned long *shmem_dest_, const unsigned long *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_ulong_sum_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_sum_reduce_nb(shmem_team_t shmem_team_, unsigned long long *shmem_dest_, const unsigned long long *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_ulonglong_sum_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_sum_reduce_nb(shmem_team_t shmem_team_, float _Complex *shmem_dest_, const float _Complex *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_complexf_sum_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_sum_reduce_nb(shmem_team_t shmem_team_, double _Complex *shmem_dest_, const double _Complex *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_complexd_sum_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_prod_reduce_nb(shmem_team_t shmem_team_, float *shmem_dest_, const float *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_float_prod_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_prod_reduce_nb(shmem_team_t shmem_team_, double *shmem_dest_, const double *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_double_prod_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_prod_reduce_nb(shmem_team_t shmem_team_, long double *shmem_dest_, const long double *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_longdouble_prod_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_prod_reduce_nb(shmem_team_t shmem_team_, char *shmem_dest_, const char *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_char_prod_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_prod_reduce_nb(shmem_team_t shmem_team_, signed char *shmem_dest_, const signed char *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_schar_prod_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_prod_reduce_nb(shmem_team_t shmem_team_, short *shmem_dest_, const short *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_short_prod_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_prod_reduce_nb(shmem_team_t shmem_team_, int *shmem_dest_, const int *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_int_prod_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_prod_reduce_nb(shmem_team_t shmem_team_, long *shmem_dest_, const long *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_long_prod_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_prod_reduce_nb(shmem_team_t shmem_team_, long long *shmem_dest_, const long long *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_longlong_prod_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_prod_reduce_nb(shmem_team_t shmem_team_, unsigned char *shmem_dest_, const unsigned char *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_uchar_prod_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_prod_reduce_nb(shmem_team_t shmem_team_, unsigned short *shmem_dest_, const unsigned short *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_ushort_prod_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_prod_reduce_nb(shmem_team_t shmem_team_, unsigned int *shmem_dest_, const unsigned int *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_uint_prod_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_prod_reduce_nb(shmem_team_t shmem_team_, unsigned long *shmem_dest_, const unsigned long *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_ulong_prod_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_prod_reduce_nb(shmem_team_t shmem_team_, unsigned long long *shmem_dest_, const unsigned long long *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_ulonglong_prod_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_prod_reduce_nb(shmem_team_t shmem_team_, float _Complex *shmem_dest_, const float _Complex *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_complexf_prod_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
inline int shmemx_prod_reduce_nb(shmem_team_t shmem_team_, double _Complex *shmem_dest_, const double _Complex *shmem_source_, size_t shmem_nreduce_, shmemx_req_h *shmem_request_) { return shmemx_complexd_prod_reduce_nb(shmem_team_, shmem_dest_, shmem_source_, shmem_nreduce_, shmem_request_); }
}

#elif defined(__STDC_VERSION__) && __STDC_VERSION__ >= 201112L

#define shmemx_broadcast_nb(...) _Generic(SHMEM_ARGUMENT_1_(__VA_ARGS__, 0), \
    float *: shmemx_float_broadcast_nb, \
    double *: shmemx_double_broadcast_nb, \
    long double *: shmemx_longdouble_broadcast_nb, \
    char *: shmemx_char_broadcast_nb, \
    signed char *: shmemx_schar_broadcast_nb, \
    short *: shmemx_short_broadcast_nb, \
    int *: shmemx_int_broadcast_nb, \
    long *: shmemx_long_broadcast_nb, \
    long long *: shmemx_longlong_broadcast_nb, \
    unsigned char *: shmemx_uchar_broadcast_nb, \
    unsigned short *: shmemx_ushort_broadcast_nb, \
    unsigned int *: shmemx_uint_broadcast_nb, \
    unsigned long *: shmemx_ulong_broadcast_nb, \
    unsigned long long *: shmemx_ulonglong_broadcast_nb)(__VA_ARGS__)
#define shmemx_fcollect_nb(...) _Generic(SHMEM_ARGUMENT_1_(__VA_ARGS__, 0), \
    float *: shmemx_float_fcollect_nb, \
    double *: shmemx_double_fcollect_nb, \
    long double *: shmemx_longdouble_fcollect_nb, \
    char *: shmemx_char_fcollect_nb, \
    signed char *: shmemx_schar_fcollect_nb, \
    short *: shmemx_short_fcollect_nb, \
    int *: shmemx_int_fcollect_nb, \
    long *: shmemx_long_fcollect_nb, \
    long long *: shmemx_longlong_fcollect_nb, \
    unsigned char *: shmemx_uchar_fcollect_nb, \
    unsigned short *: shmemx_ushort_fcollect_nb, \
    unsigned int *: shmemx_uint_fcollect_nb, \
    unsigned long *: shmemx_ulong_fcollect_nb, \
    unsigned long long *: shmemx_ulonglong_fcollect_nb)(__VA_ARGS__)
#define shmemx_alltoall_nb(...) _Generic(SHMEM_ARGUMENT_1_(__VA_ARGS__, 0), \
    float *: shmemx_float_alltoall_nb, \
    double *: shmemx_double_alltoall_nb, \
    long double *: shmemx_longdouble_alltoall_nb, \
    char *: shmemx_char_alltoall_nb, \
    signed char *: shmemx_schar_alltoall_nb, \
    short *: shmemx_short_alltoall_nb, \
    int *: shmemx_int_alltoall_nb, \
    long *: shmemx_long_alltoall_nb, \
    long long *: shmemx_longlong_alltoall_nb, \
    unsigned char *: shmemx_uchar_alltoall_nb, \
    unsigned short *: shmemx_ushort_alltoall_nb, \
    unsigned int *: shmemx_uint_alltoall_nb, \
    unsigned long *: shmemx_ulong_alltoall_nb, \
    unsigned long long *: shmemx_ulonglong_alltoall_nb)(__VA_ARGS__)
#define shmemx_and_reduce_nb(...) _Generic(SHMEM_ARGUMENT_1_(__VA_ARGS__, 0), \
    unsigned char *: shmemx_uchar_and_reduce_nb, \
    unsigned short *: shmemx_ushort_and_reduce_nb, \
    unsigned int *: shmemx_uint_and_reduce_nb, \
    unsigned long *: shmemx_ulong_and_reduce_nb, \
    unsigned long long *: shmemx_ulonglong_and_reduce_nb, \
    int8_t *: shmemx_int8_and_reduce_nb, \
    int16_t *: shmemx_int16_and_reduce_nb, \
    int32_t *: shmemx_int32_and_reduce_nb, \
    int64_t *: shmemx_int64_and_reduce_nb)(__VA_ARGS__)
#define shmemx_or_reduce_nb(...) _Generic(SHMEM_ARGUMENT_1_(__VA_ARGS__, 0), \
    unsigned char *: shmemx_uchar_or_reduce_nb, \
    unsigned short *: shmemx_ushort_or_reduce_nb, \
    unsigned int *: shmemx_uint_or_reduce_nb, \
    unsigned long *: shmemx_ulong_or_reduce_nb, \
    unsigned long long *: shmemx_ulonglong_or_reduce_nb, \
    int8_t *: shmemx_int8_or_reduce_nb, \
    int16_t *: shmemx_int16_or_reduce_nb, \
    int32_t *: shmemx_int32_or_reduce_nb, \
    int64_t *: shmemx_int64_or_reduce_nb)(__VA_ARGS__)
#define shmemx_xor_reduce_nb(...) _Generic(SHMEM_ARGUMENT_1_(__VA_ARGS__, 0), \
    unsigned char *: shmemx_uchar_xor_reduce_nb, \
    unsigned short *: shmemx_ushort_xor_reduce_nb, \
    unsigned int *: shmemx_uint_xor_reduce_nb, \
    unsigned long *: shmemx_ulong_xor_reduce_nb, \
    unsigned long long *: shmemx_ulonglong_xor_reduce_nb, \
    int8_t *: shmemx_int8_xor_reduce_nb, \
    int16_t *: shmemx_int16_xor_reduce_nb, \
    int32_t *: shmemx_int32_xor_reduce_nb, \
    int64_t *: shmemx_int64_xor_reduce_nb)(__VA_ARGS__)
#define shmemx_max_reduce_nb(...) _Generic(SHMEM_ARGUMENT_1_(__VA_ARGS__, 0), \
    float *: shmemx_float_max_reduce_nb, \
    double *: shmemx_double_max_reduce_nb, \
    long double *: shmemx_longdouble_max_reduce_nb, \
    char *: shmemx_char_max_reduce_nb, \
    signed char *: shmemx_schar_max_reduce_nb, \
    short *: shmemx_short_max_reduce_nb, \
    int *: shmemx_int_max_reduce_nb, \
    long *: shmemx_long_max_reduce_nb, \
    long long *: shmemx_longlong_max_reduce_nb, \
    unsigned char *: shmemx_uchar_max_reduce_nb, \
    unsigned short *: shmemx_ushort_max_reduce_nb, \
    unsigned int *: shmemx_uint_max_reduce_nb, \
    unsigned long *: shmemx_ulong_max_reduce_nb, \
    unsigned long long *: shmemx_ulonglong_max_reduce_nb)(__VA_ARGS__)
#define shmemx_min_reduce_nb(...) _Generic(SHMEM_ARGUMENT_1_(__VA_ARGS__, 0), \
    float *: shmemx_float_min_reduce_nb, \
    double *: shmemx_double_min_reduce_nb, \
    long double *: shmemx_longdouble_min_reduce_nb, \
    char *: shmemx_char_min_reduce_nb, \
    signed char *: shmemx_schar_min_reduce_nb, \
    short *: shmemx_short_min_reduce_nb, \
    int *: shmemx_int_min_reduce_nb, \
    long *: shmemx_long_min_reduce_nb, \
    long long *: shmemx_longlong_min_reduce_nb, \
    unsigned char *: shmemx_uchar_min_reduce_nb, \
    unsigned short *: shmemx_ushort_min_reduce_nb, \
    unsigned int *: shmemx_uint_min_reduce_nb, \
    unsigned long *: shmemx_ulong_min_reduce_nb, \
    unsigned long long *: shmemx_ulonglong_min_reduce_nb)(__VA_ARGS__)
#define shmemx_sum_reduce_nb(...) _Generic(SHMEM_ARGUMENT_1_(__VA_ARGS__, 0), \
    float *: shmemx_float_sum_reduce_nb, \
    double *: shmemx_double_sum_reduce_nb, \
    long double *: shmemx_longdouble_sum_reduce_nb, \
    char *: shmemx_char_sum_reduce_nb, \
    signed char *: shmemx_schar_sum_reduce_nb, \
    short *: shmemx_short_sum_reduce_nb, \
    int *: shmemx_int_sum_reduce_nb, \
    long *: shmemx_long_sum_reduce_nb, \
    long long *: shmemx_longlong_sum_reduce_nb, \
    unsigned char *: shmemx_uchar_sum_reduce_nb, \
    unsigned short *: shmemx_ushort_sum_reduce_nb, \
    unsigned int *: shmemx_uint_sum_reduce_nb, \
    unsigned long *: shmemx_ulong_sum_reduce_nb, \
    unsigned long long *: shmemx_ulonglong_sum_reduce_nb, \
    float _Complex *: shmemx_complexf_sum_reduce_nb, \
    double _Complex *: shmemx_complexd_sum_reduce_nb)(__VA_ARGS__)
#define shmemx_prod_reduce_nb(...) _Generic(SHMEM_ARGUMENT_1_(__VA_ARGS__, 0), \
    float *: shmemx_float_prod_reduce_nb, \
    double *: shmemx_double_prod_reduce_nb, \
    long double *: shmemx_longdouble_prod_reduce_nb, \
    char *: shmemx_char_prod_reduce_nb, \
    signed char *: shmemx_schar_prod_reduce_nb, \
    short *: shmemx_short_prod_reduce_nb, \
    int *: shmemx_int_prod_reduce_nb, \
    long *: shmemx_long_prod_reduce_nb, \
    long long *: shmemx_longlong_prod_reduce_nb, \
    unsigned char *: shmemx_uchar_prod_reduce_nb, \
    unsigned short *: shmemx_ushort_prod_reduce_nb, \
    unsigned int *: shmemx_uint_prod_reduce_nb, \
    unsigned long *: shmemx_ulong_prod_reduce_nb, \
    unsigned long long *: shmemx_ulonglong_prod_reduce_nb, \
    float _Complex *: shmemx_complexf_prod_reduce_nb, \
    double _Complex *: shmemx_complexd_prod_reduce_nb)(__VA_ARGS__)

#endif
#endif

/* With <mpi.h> included first, OpenSHMEM can start over a communicator: each rank becomes that PE.
 * This is compiled into the program, so the library depends on no MPI. */
#if defined(MPI_VERSION) && !defined(SHMEMX_MPI_)
#define SHMEMX_MPI_

static inline int shmemx_allgather_mpi_(const void *shmem_mine_, void *shmem_all_, size_t shmem_size_, void *shmem_comm_) {
    int shmem_count_ = (int)shmem_size_;
    return MPI_Allgather(shmem_mine_, shmem_count_, MPI_BYTE, shmem_all_, shmem_count_, MPI_BYTE, *(MPI_Comm *)shmem_comm_);
}

static inline int shmemx_init_comm(MPI_Comm shmem_comm_) {
    int shmem_rank_, shmem_size_;
    if (MPI_Comm_rank(shmem_comm_, &shmem_rank_) || MPI_Comm_size(shmem_comm_, &shmem_size_)) return 1;
    return shmemx_init_allgather(shmem_rank_, shmem_size_, shmemx_allgather_mpi_, &shmem_comm_);
}
#endif
