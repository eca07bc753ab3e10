/* The headers leave these names to the program, whether it defines them before or after. */
#define dest 1
#define source 1
#define pe 1
#define value 1
#define team 1
#define ctx 1
#define size 1
#include <mpp/shmem.h>
#include <mpp/shmemx.h>
#include <mpp/pshmem.h>

extern int I, complex, FILE, stdin, my_pe, num_pes, assert;
static shmem_ctx_t context = SHMEM_CTX_DEFAULT;
static long sync_array[_SHMEM_BARRIER_SYNC_SIZE + SHMEM_SYNC_SIZE];

int main(void) { return context == SHMEM_CTX_INVALID || sync_array[0] != _SHMEM_SYNC_VALUE; }
