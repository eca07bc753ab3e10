/* The mapped path of the shortest routines, for <shmem.h>. `make generate` writes this file from the API table.
 *
 * These definitions serve only for inlining. The names still belong to the library, and a program may
 * define one itself. Whatever they cannot do, they pass to the function that has the name at run time. */
#pragma GCC system_header

#ifdef __cplusplus
extern "C" {
#endif

#define SHMEM_PES_ 65536u
#define SHMEM_LINE_LEN_ 64

/* The atomics that may be deferred, by their numbers in <oshmem/component.h>. */
enum { SHMEM_ADD_ = 3, SHMEM_AND_, SHMEM_OR_, SHMEM_XOR_ };

#pragma pack(push, 8)

/* Atomics that wait for their cache lines. The library applies them. */
struct shmem_line_ {
    char *shmem_words_[SHMEM_LINE_LEN_];
    uint64_t shmem_operands_[SHMEM_LINE_LEN_];
    /* The operation, and in the upper half its width. */
    uint64_t shmem_kinds_[SHMEM_LINE_LEN_];
    /* How many have ever been added, and at what count the library must begin the next batch. */
    size_t shmem_added_, shmem_batch_end_;
};

struct shmem_routes_ {
    /* For the heap and the statics, what a shifted address must be below. It leaves room for 16 bytes, and
     * admits none while calls must reach the library. The second pair is for the atomics that may be deferred. */
    intptr_t shmem_limits_[2][2];
    /* The thread that adds those to the line, or 0 while there is no stream. */
    uintptr_t shmem_adder_;
    /* The library asks to see the atomic at which this has come down to 1. */
    unsigned shmem_posts_left_;
    /* This PE's number and how many there are, each plus 1. */
    int shmem_job_[2];
    /* The rest of a cache line. */
    int shmem_unused_[3];
    /* For each segment, for puts, gets and atomics, and for each PE: the shift that takes the segment's start
     * to INTPTR_MIN, or 0 if there is no mapping, and the distance to that mapping. */
    uintptr_t shmem_shifts_[2][3][SHMEM_PES_ + 8], shmem_distances_[2][3][SHMEM_PES_ + 8];
    struct shmem_line_ shmem_line_;
};

/* It never changes, so it does no harm that a linker may copy it into the program. */
extern const struct shmem_inline_ {
    /* The library's own routines lie between these. */
    uintptr_t shmem_first_, shmem_end_;
    struct shmem_routes_ *shmem_table_;
    void (*shmem_begin_batch_)(void);
} shmem_inline_v2_ __attribute__((__visibility__("default")));

#pragma pack(pop)

#define SHMEM_STEP_ extern __inline__ __attribute__((__gnu_inline__, __always_inline__, __artificial__, __no_instrument_function__))
#define SHMEM_USUALLY_(condition) __builtin_expect(!!(condition), 1)
/* The compiler moves no load or store across a call, so it must not across this. */
#define SHMEM_AS_A_CALL_ __asm__ __volatile__("" ::: "memory")

#if defined(__clang__) && defined(__cplusplus)
/* Here no definition may be replaced. So these are overloads, which a call prefers and which have no address. */
#define SHMEM_ROUTINE_ extern "C++" __inline__ __attribute__((__artificial__, __no_instrument_function__))
#define SHMEM_FIRST_ const __attribute__((__pass_object_size__(0)))
#else
#define SHMEM_ROUTINE_ extern __inline__ __attribute__((__gnu_inline__, __artificial__, __no_instrument_function__))
#define SHMEM_FIRST_
#endif

/* The rows of the table, and its pairs of limits. */
enum { SHMEM_WRITES_, SHMEM_READS_, SHMEM_UPDATES_ };
enum { SHMEM_AT_ONCE_, SHMEM_DEFERRABLE_ };

/* How many PEs the table has for a routine: none if its address is not in the library, since a profiler, a wrapper
 * or the program itself has then taken the name. A compiler moves this out of a loop, as it would not a comparison. */
SHMEM_STEP_ size_t shmem_pes_for_(uintptr_t shmem_routine_) {
    uintptr_t shmem_signs_ = (shmem_inline_v2_.shmem_first_ - 1 - shmem_routine_) & (shmem_routine_ - shmem_inline_v2_.shmem_end_);
    size_t shmem_pes_ = (shmem_signs_ >> 63) * SHMEM_PES_;
    __asm__("" : "+r"(shmem_pes_));
    return shmem_pes_;
}

/* Sets shmem_place_ to an address plus its shift, and acquires the distance that goes with that. */
#ifdef __x86_64__
/* An add would set the flags, and AMD's cores run out of registers for those before their window is full. */
#define SHMEM_SHIFT_(segment, row, address) \
    __asm__ __volatile__("mov {%c4(%2,%3,8), %0|%0, [%2+%3*8+%c4]}\n\tlea {(%1,%0), %0|%0, [%1+%0]}" \
                         : "=&r"(shmem_place_) \
                         : "r"(address), "r"(shmem_table_), "r"(shmem_index_), \
                           "i"(__builtin_offsetof(struct shmem_routes_, shmem_shifts_[segment][row])) \
                         : "memory")
#else
#define SHMEM_SHIFT_(segment, row, address) shmem_place_ = \
    (intptr_t)((uintptr_t)address + __atomic_load_n(&shmem_table_->shmem_shifts_[segment][row][shmem_index_], __ATOMIC_ACQUIRE))
#endif

SHMEM_STEP_ int shmem_fits_(intptr_t shmem_place_, size_t shmem_len_, intptr_t shmem_limit_) {
    return SHMEM_USUALLY_(shmem_place_ < shmem_limit_) &&
           (shmem_len_ <= 16 || shmem_len_ - 16 <= (size_t)shmem_limit_ - (size_t)shmem_place_);
}

/* Without the last step, clang would merge the two segments' loads, and take two instructions for their address. */
#define SHMEM_FOUND_IN_(segment, row, limits, address, len) SHMEM_USUALLY_(__extension__({ \
    intptr_t shmem_place_; \
    int shmem_is_found_; \
    SHMEM_SHIFT_(segment, row, address); \
    shmem_is_found_ = shmem_fits_(shmem_place_, len, shmem_table_->shmem_limits_[limits][segment]); \
    if (SHMEM_USUALLY_(shmem_is_found_)) { \
        shmem_distance_ = shmem_table_->shmem_distances_[segment][row][shmem_index_]; \
        if (segment) __asm__("" : "+r"(shmem_distance_)); \
    } \
    shmem_is_found_; }))

/* A put or get is inlined if it has this count, which is a constant and takes only a few moves. */
SHMEM_STEP_ size_t shmem_short_count_(size_t shmem_count_, size_t shmem_size_) {
    if (__builtin_constant_p(shmem_count_) && shmem_count_ - 1 < 64 / shmem_size_) return shmem_count_;
    return shmem_size_ == 1 ? 8 : 1;
}

/* Through registers, since the ends may overlap. */
SHMEM_STEP_ void shmem_move_(void *shmem_to_, const void *shmem_from_, size_t shmem_len_) {
    char shmem_bytes_[64];
    /* The compiler must not judge the length by the types that it sees. */
    __asm__("" : "+r"(shmem_to_));
    __asm__("" : "+r"(shmem_from_));
    __builtin_memcpy(shmem_bytes_, shmem_from_, shmem_len_);
    __builtin_memcpy(shmem_to_, shmem_bytes_, shmem_len_);
}

SHMEM_STEP_ int shmem_count_post_(struct shmem_routes_ *shmem_table_) {
    unsigned shmem_left_ = shmem_table_->shmem_posts_left_;
    if (SHMEM_USUALLY_(shmem_left_ > 1)) shmem_table_->shmem_posts_left_ = shmem_left_ - 1;
    return shmem_left_ != 1;
}

/* Volatile, since a coroutine may go on in another thread. */
SHMEM_STEP_ uintptr_t shmem_this_thread_(void) {
    uintptr_t shmem_pointer_;
#ifdef __x86_64__
    __asm__ __volatile__("mov {%%fs:0, %0|%0, fs:0}" : "=r"(shmem_pointer_));
#else
    __asm__ __volatile__("mrs %0, tpidr_el0" : "=r"(shmem_pointer_));
#endif
    return shmem_pointer_;
}

SHMEM_STEP_ void shmem_defer_(struct shmem_line_ *shmem_line_, char *shmem_word_, uint64_t shmem_operand_, uint64_t shmem_kind_) {
    size_t shmem_index_ = shmem_line_->shmem_added_;
#ifdef __x86_64__
    /* Without -mprfchw, the builtin would fetch the line only to read it. */
    __asm__ __volatile__("prefetchw {(%0)|[%0]}" :: "r"(shmem_word_));
#else
    __builtin_prefetch(shmem_word_, 1);
#endif
    shmem_line_->shmem_words_[shmem_index_ % SHMEM_LINE_LEN_] = shmem_word_;
    shmem_line_->shmem_operands_[shmem_index_ % SHMEM_LINE_LEN_] = shmem_operand_;
    shmem_line_->shmem_kinds_[shmem_index_ % SHMEM_LINE_LEN_] = shmem_kind_;
    __atomic_store_n(&shmem_line_->shmem_added_, shmem_index_ + 1, __ATOMIC_RELEASE);
    SHMEM_AS_A_CALL_;
    if (!SHMEM_USUALLY_(shmem_index_ + 1 < shmem_line_->shmem_batch_end_)) shmem_inline_v2_.shmem_begin_batch_();
}

/* Declares shmem_call_, which the compiler cannot see through, and what SHMEM_FOUND_ needs. */
#define SHMEM_BEGIN_(result, name, parameters) \
    result (*shmem_call_) parameters = name; \
    struct shmem_routes_ *shmem_table_ = shmem_inline_v2_.shmem_table_; \
    char *shmem_at_; \
    uintptr_t shmem_distance_; \
    size_t shmem_pes_, shmem_index_ = (unsigned)shmem_pe_; \
    __asm__("" : "+r"(shmem_call_)); \
    shmem_pes_ = shmem_pes_for_((uintptr_t)shmem_call_); \
    SHMEM_AS_A_CALL_
/* If so, the bytes are mapped at shmem_at_. */
#define SHMEM_FOUND_(row, limits, address, len) \
    SHMEM_USUALLY_(SHMEM_USUALLY_(shmem_index_ < shmem_pes_) && \
                   (SHMEM_FOUND_IN_(0, row, limits, address, len) || SHMEM_FOUND_IN_(1, row, limits, address, len)) && \
                   (shmem_at_ = (char *)((uintptr_t)address + shmem_distance_), 1))
#define SHMEM_FOUND_WORD_(limits, type) \
    (SHMEM_USUALLY_((uintptr_t)shmem_dest_ % sizeof(type) == 0) && SHMEM_FOUND_(SHMEM_UPDATES_, limits, shmem_dest_, sizeof(type)))

#if defined(__clang__) && defined(__cplusplus)
/* With no parameter, there can be no overload. */
#define SHMEM_QUERY_(name, index)
#else
/* The test is a plain one, so that a compiler merges those of `i % shmem_n_pes()` and `i / shmem_n_pes()`. */
#define SHMEM_QUERY_(name, index) \
    SHMEM_ROUTINE_ int name(void) { \
        int (*shmem_call_)(void) = name; \
        uintptr_t shmem_first_ = shmem_inline_v2_.shmem_first_; \
        if (SHMEM_USUALLY_((uintptr_t)shmem_call_ - shmem_first_ < shmem_inline_v2_.shmem_end_ - shmem_first_)) \
            return shmem_inline_v2_.shmem_table_->shmem_job_[index] - 1; \
        __asm__("" : "+r"(shmem_call_)); \
        return shmem_call_(); \
    }
#endif

#define SHMEM_P_(name, type) \
    SHMEM_ROUTINE_ void name(type *SHMEM_FIRST_ shmem_dest_, type shmem_value_, int shmem_pe_) { \
        SHMEM_BEGIN_(void, name, (type *, type, int)); \
        if (!SHMEM_FOUND_(SHMEM_WRITES_, SHMEM_AT_ONCE_, shmem_dest_, sizeof(type))) { shmem_call_(shmem_dest_, shmem_value_, shmem_pe_); return; } \
        __builtin_memcpy(shmem_at_, &shmem_value_, sizeof(type)); \
        SHMEM_AS_A_CALL_; \
    }

#define SHMEM_G_(name, type) \
    SHMEM_ROUTINE_ type name(const type *SHMEM_FIRST_ shmem_source_, int shmem_pe_) { \
        type shmem_value_; \
        SHMEM_BEGIN_(type, name, (const type *, int)); \
        if (!SHMEM_FOUND_(SHMEM_READS_, SHMEM_AT_ONCE_, shmem_source_, sizeof(type))) return shmem_call_(shmem_source_, shmem_pe_); \
        __builtin_memcpy(&shmem_value_, shmem_at_, sizeof(type)); \
        __atomic_thread_fence(__ATOMIC_ACQUIRE); \
        return shmem_value_; \
    }

#define SHMEM_COPY_(name, type, size, row, symmetric, local, move) \
    SHMEM_ROUTINE_ void name(type *SHMEM_FIRST_ shmem_dest_, const type *shmem_source_, size_t shmem_count_, int shmem_pe_) { \
        size_t shmem_short_ = shmem_short_count_(shmem_count_, size), shmem_len_ = shmem_short_ * size; \
        SHMEM_BEGIN_(void, name, (type *, const type *, size_t, int)); \
        if (SHMEM_USUALLY_(shmem_count_ == shmem_short_) && SHMEM_USUALLY_(local) && SHMEM_FOUND_(row, SHMEM_AT_ONCE_, symmetric, shmem_len_)) { move; } \
        else shmem_call_(shmem_dest_, shmem_source_, shmem_count_, shmem_pe_); \
    }
#define SHMEM_PUT_(name, type, size) SHMEM_COPY_(name, type, size, SHMEM_WRITES_, shmem_dest_, shmem_source_, \
    shmem_move_(shmem_at_, shmem_source_, shmem_len_); SHMEM_AS_A_CALL_)
#define SHMEM_GET_(name, type, size) SHMEM_COPY_(name, type, size, SHMEM_READS_, shmem_source_, shmem_dest_, \
    shmem_move_(shmem_dest_, shmem_at_, shmem_len_); __atomic_thread_fence(__ATOMIC_ACQUIRE))

/* What follows an atomic's address: as parameters, and as arguments. */
#define SHMEM_TAKES_NO_VALUE_(type) int shmem_pe_
#define SHMEM_TAKES_VALUE_(type) type shmem_value_, int shmem_pe_
#define SHMEM_TAKES_CONDITION_(type) type shmem_cond_, type shmem_value_, int shmem_pe_
#define SHMEM_PASSES_NO_VALUE_ shmem_pe_
#define SHMEM_PASSES_VALUE_ shmem_value_, shmem_pe_
#define SHMEM_PASSES_CONDITION_ shmem_cond_, shmem_value_, shmem_pe_

/* This is nearly as long as clang inlines. To force it would be an error in a caller that has a narrower target. */
#define SHMEM_POST_(name, type, operands, op, op_number, operand) \
    SHMEM_ROUTINE_ void name(type *SHMEM_FIRST_ shmem_dest_, SHMEM_TAKES_##operands(type)) { \
        SHMEM_BEGIN_(void, name, (type *, SHMEM_TAKES_##operands(type))); \
        if (SHMEM_FOUND_WORD_(SHMEM_DEFERRABLE_, type)) { \
            type *shmem_word_ = (type *)(void *)shmem_at_; \
            if (!SHMEM_USUALLY_(shmem_table_->shmem_adder_ != shmem_this_thread_())) { \
                shmem_defer_(&shmem_table_->shmem_line_, shmem_at_, (uint64_t)operand, op_number | sizeof(type) << 32); \
                return; \
            } \
            if (SHMEM_USUALLY_(shmem_count_post_(shmem_table_))) { SHMEM_APPLY_(op, operand); return; } \
        } \
        shmem_call_(shmem_dest_, SHMEM_PASSES_##operands); \
    }

#define SHMEM_SET_(name, type) \
    SHMEM_ROUTINE_ void name(type *SHMEM_FIRST_ shmem_dest_, type shmem_value_, int shmem_pe_) { \
        SHMEM_BEGIN_(void, name, (type *, type, int)); \
        if (!SHMEM_FOUND_WORD_(SHMEM_AT_ONCE_, type)) { shmem_call_(shmem_dest_, shmem_value_, shmem_pe_); return; } \
        __atomic_store((type *)(void *)shmem_at_, &shmem_value_, __ATOMIC_RELEASE); \
        SHMEM_AS_A_CALL_; \
    }

#define SHMEM_FETCH_(name, type, qualifier, operands, apply) \
    SHMEM_ROUTINE_ type name(qualifier type *SHMEM_FIRST_ shmem_dest_, SHMEM_TAKES_##operands(type)) { \
        type shmem_old_, *shmem_word_; \
        SHMEM_BEGIN_(type, name, (qualifier type *, SHMEM_TAKES_##operands(type))); \
        if (!SHMEM_FOUND_WORD_(SHMEM_AT_ONCE_, type)) return shmem_call_(shmem_dest_, SHMEM_PASSES_##operands); \
        shmem_word_ = (type *)(void *)shmem_at_; \
        apply; \
        return shmem_old_; \
    }

#define SHMEM_APPLY_(op, operand) op(shmem_word_, operand, __ATOMIC_ACQ_REL)
#define SHMEM_POST_ONE_(name, type, op, op_number) SHMEM_POST_(name, type, NO_VALUE_, op, op_number, 1)
#define SHMEM_POST_VALUE_(name, type, op, op_number) SHMEM_POST_(name, type, VALUE_, op, op_number, shmem_value_)
#define SHMEM_FETCH_ONE_(name, type, op) SHMEM_FETCH_(name, type, , NO_VALUE_, shmem_old_ = SHMEM_APPLY_(op, 1))
#define SHMEM_FETCH_VALUE_(name, type, op) SHMEM_FETCH_(name, type, , VALUE_, shmem_old_ = SHMEM_APPLY_(op, shmem_value_))
#define SHMEM_LOAD_(name, type) \
    SHMEM_FETCH_(name, type, const, NO_VALUE_, __atomic_load(shmem_word_, &shmem_old_, __ATOMIC_ACQUIRE))
#define SHMEM_SWAP_(name, type) \
    SHMEM_FETCH_(name, type, , VALUE_, __atomic_exchange(shmem_word_, &shmem_value_, &shmem_old_, __ATOMIC_ACQ_REL))
#define SHMEM_COMPARE_SWAP_(name, type) SHMEM_FETCH_(name, type, , CONDITION_, shmem_old_ = shmem_cond_; \
    __atomic_compare_exchange_n(shmem_word_, &shmem_old_, shmem_value_, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE))

SHMEM_QUERY_(shmem_my_pe, 0)
SHMEM_QUERY_(shmem_n_pes, 1)
SHMEM_P_(shmem_float_p, float)
SHMEM_P_(shmem_double_p, double)
SHMEM_P_(shmem_char_p, char)
SHMEM_P_(shmem_schar_p, signed char)
SHMEM_P_(shmem_short_p, short)
SHMEM_P_(shmem_int_p, int)
SHMEM_P_(shmem_long_p, long)
SHMEM_P_(shmem_longlong_p, long long)
SHMEM_P_(shmem_uchar_p, unsigned char)
SHMEM_P_(shmem_ushort_p, unsigned short)
SHMEM_P_(shmem_uint_p, unsigned int)
SHMEM_P_(shmem_ulong_p, unsigned long)
SHMEM_P_(shmem_ulonglong_p, unsigned long long)
SHMEM_P_(shmem_int8_p, int8_t)
SHMEM_P_(shmem_int16_p, int16_t)
SHMEM_P_(shmem_int32_p, int32_t)
SHMEM_P_(shmem_int64_p, int64_t)
SHMEM_P_(shmem_uint8_p, uint8_t)
SHMEM_P_(shmem_uint16_p, uint16_t)
SHMEM_P_(shmem_uint32_p, uint32_t)
SHMEM_P_(shmem_uint64_p, uint64_t)
SHMEM_P_(shmem_size_p, size_t)
SHMEM_P_(shmem_ptrdiff_p, ptrdiff_t)
SHMEM_G_(shmem_float_g, float)
SHMEM_G_(shmem_double_g, double)
SHMEM_G_(shmem_char_g, char)
SHMEM_G_(shmem_schar_g, signed char)
SHMEM_G_(shmem_short_g, short)
SHMEM_G_(shmem_int_g, int)
SHMEM_G_(shmem_long_g, long)
SHMEM_G_(shmem_longlong_g, long long)
SHMEM_G_(shmem_uchar_g, unsigned char)
SHMEM_G_(shmem_ushort_g, unsigned short)
SHMEM_G_(shmem_uint_g, unsigned int)
SHMEM_G_(shmem_ulong_g, unsigned long)
SHMEM_G_(shmem_ulonglong_g, unsigned long long)
SHMEM_G_(shmem_int8_g, int8_t)
SHMEM_G_(shmem_int16_g, int16_t)
SHMEM_G_(shmem_int32_g, int32_t)
SHMEM_G_(shmem_int64_g, int64_t)
SHMEM_G_(shmem_uint8_g, uint8_t)
SHMEM_G_(shmem_uint16_g, uint16_t)
SHMEM_G_(shmem_uint32_g, uint32_t)
SHMEM_G_(shmem_uint64_g, uint64_t)
SHMEM_G_(shmem_size_g, size_t)
SHMEM_G_(shmem_ptrdiff_g, ptrdiff_t)
SHMEM_PUT_(shmem_float_put, float, sizeof(float))
SHMEM_PUT_(shmem_double_put, double, sizeof(double))
SHMEM_PUT_(shmem_char_put, char, sizeof(char))
SHMEM_PUT_(shmem_schar_put, signed char, sizeof(signed char))
SHMEM_PUT_(shmem_short_put, short, sizeof(short))
SHMEM_PUT_(shmem_int_put, int, sizeof(int))
SHMEM_PUT_(shmem_long_put, long, sizeof(long))
SHMEM_PUT_(shmem_longlong_put, long long, sizeof(long long))
SHMEM_PUT_(shmem_uchar_put, unsigned char, sizeof(unsigned char))
SHMEM_PUT_(shmem_ushort_put, unsigned short, sizeof(unsigned short))
SHMEM_PUT_(shmem_uint_put, unsigned int, sizeof(unsigned int))
SHMEM_PUT_(shmem_ulong_put, unsigned long, sizeof(unsigned long))
SHMEM_PUT_(shmem_ulonglong_put, unsigned long long, sizeof(unsigned long long))
SHMEM_PUT_(shmem_int8_put, int8_t, sizeof(int8_t))
SHMEM_PUT_(shmem_int16_put, int16_t, sizeof(int16_t))
SHMEM_PUT_(shmem_int32_put, int32_t, sizeof(int32_t))
SHMEM_PUT_(shmem_int64_put, int64_t, sizeof(int64_t))
SHMEM_PUT_(shmem_uint8_put, uint8_t, sizeof(uint8_t))
SHMEM_PUT_(shmem_uint16_put, uint16_t, sizeof(uint16_t))
SHMEM_PUT_(shmem_uint32_put, uint32_t, sizeof(uint32_t))
SHMEM_PUT_(shmem_uint64_put, uint64_t, sizeof(uint64_t))
SHMEM_PUT_(shmem_size_put, size_t, sizeof(size_t))
SHMEM_PUT_(shmem_ptrdiff_put, ptrdiff_t, sizeof(ptrdiff_t))
SHMEM_PUT_(shmem_put8, void, 1)
SHMEM_PUT_(shmem_put16, void, 2)
SHMEM_PUT_(shmem_put32, void, 4)
SHMEM_PUT_(shmem_put64, void, 8)
SHMEM_PUT_(shmem_put128, void, 16)
SHMEM_PUT_(shmem_putmem, void, 1)
SHMEM_PUT_(shmem_float_put_nbi, float, sizeof(float))
SHMEM_PUT_(shmem_double_put_nbi, double, sizeof(double))
SHMEM_PUT_(shmem_char_put_nbi, char, sizeof(char))
SHMEM_PUT_(shmem_schar_put_nbi, signed char, sizeof(signed char))
SHMEM_PUT_(shmem_short_put_nbi, short, sizeof(short))
SHMEM_PUT_(shmem_int_put_nbi, int, sizeof(int))
SHMEM_PUT_(shmem_long_put_nbi, long, sizeof(long))
SHMEM_PUT_(shmem_longlong_put_nbi, long long, sizeof(long long))
SHMEM_PUT_(shmem_uchar_put_nbi, unsigned char, sizeof(unsigned char))
SHMEM_PUT_(shmem_ushort_put_nbi, unsigned short, sizeof(unsigned short))
SHMEM_PUT_(shmem_uint_put_nbi, unsigned int, sizeof(unsigned int))
SHMEM_PUT_(shmem_ulong_put_nbi, unsigned long, sizeof(unsigned long))
SHMEM_PUT_(shmem_ulonglong_put_nbi, unsigned long long, sizeof(unsigned long long))
SHMEM_PUT_(shmem_int8_put_nbi, int8_t, sizeof(int8_t))
SHMEM_PUT_(shmem_int16_put_nbi, int16_t, sizeof(int16_t))
SHMEM_PUT_(shmem_int32_put_nbi, int32_t, sizeof(int32_t))
SHMEM_PUT_(shmem_int64_put_nbi, int64_t, sizeof(int64_t))
SHMEM_PUT_(shmem_uint8_put_nbi, uint8_t, sizeof(uint8_t))
SHMEM_PUT_(shmem_uint16_put_nbi, uint16_t, sizeof(uint16_t))
SHMEM_PUT_(shmem_uint32_put_nbi, uint32_t, sizeof(uint32_t))
SHMEM_PUT_(shmem_uint64_put_nbi, uint64_t, sizeof(uint64_t))
SHMEM_PUT_(shmem_size_put_nbi, size_t, sizeof(size_t))
SHMEM_PUT_(shmem_ptrdiff_put_nbi, ptrdiff_t, sizeof(ptrdiff_t))
SHMEM_PUT_(shmem_put8_nbi, void, 1)
SHMEM_PUT_(shmem_put16_nbi, void, 2)
SHMEM_PUT_(shmem_put32_nbi, void, 4)
SHMEM_PUT_(shmem_put64_nbi, void, 8)
SHMEM_PUT_(shmem_put128_nbi, void, 16)
SHMEM_PUT_(shmem_putmem_nbi, void, 1)
SHMEM_GET_(shmem_float_get, float, sizeof(float))
SHMEM_GET_(shmem_double_get, double, sizeof(double))
SHMEM_GET_(shmem_char_get, char, sizeof(char))
SHMEM_GET_(shmem_schar_get, signed char, sizeof(signed char))
SHMEM_GET_(shmem_short_get, short, sizeof(short))
SHMEM_GET_(shmem_int_get, int, sizeof(int))
SHMEM_GET_(shmem_long_get, long, sizeof(long))
SHMEM_GET_(shmem_longlong_get, long long, sizeof(long long))
SHMEM_GET_(shmem_uchar_get, unsigned char, sizeof(unsigned char))
SHMEM_GET_(shmem_ushort_get, unsigned short, sizeof(unsigned short))
SHMEM_GET_(shmem_uint_get, unsigned int, sizeof(unsigned int))
SHMEM_GET_(shmem_ulong_get, unsigned long, sizeof(unsigned long))
SHMEM_GET_(shmem_ulonglong_get, unsigned long long, sizeof(unsigned long long))
SHMEM_GET_(shmem_int8_get, int8_t, sizeof(int8_t))
SHMEM_GET_(shmem_int16_get, int16_t, sizeof(int16_t))
SHMEM_GET_(shmem_int32_get, int32_t, sizeof(int32_t))
SHMEM_GET_(shmem_int64_get, int64_t, sizeof(int64_t))
SHMEM_GET_(shmem_uint8_get, uint8_t, sizeof(uint8_t))
SHMEM_GET_(shmem_uint16_get, uint16_t, sizeof(uint16_t))
SHMEM_GET_(shmem_uint32_get, uint32_t, sizeof(uint32_t))
SHMEM_GET_(shmem_uint64_get, uint64_t, sizeof(uint64_t))
SHMEM_GET_(shmem_size_get, size_t, sizeof(size_t))
SHMEM_GET_(shmem_ptrdiff_get, ptrdiff_t, sizeof(ptrdiff_t))
SHMEM_GET_(shmem_get8, void, 1)
SHMEM_GET_(shmem_get16, void, 2)
SHMEM_GET_(shmem_get32, void, 4)
SHMEM_GET_(shmem_get64, void, 8)
SHMEM_GET_(shmem_get128, void, 16)
SHMEM_GET_(shmem_getmem, void, 1)
SHMEM_GET_(shmem_float_get_nbi, float, sizeof(float))
SHMEM_GET_(shmem_double_get_nbi, double, sizeof(double))
SHMEM_GET_(shmem_char_get_nbi, char, sizeof(char))
SHMEM_GET_(shmem_schar_get_nbi, signed char, sizeof(signed char))
SHMEM_GET_(shmem_short_get_nbi, short, sizeof(short))
SHMEM_GET_(shmem_int_get_nbi, int, sizeof(int))
SHMEM_GET_(shmem_long_get_nbi, long, sizeof(long))
SHMEM_GET_(shmem_longlong_get_nbi, long long, sizeof(long long))
SHMEM_GET_(shmem_uchar_get_nbi, unsigned char, sizeof(unsigned char))
SHMEM_GET_(shmem_ushort_get_nbi, unsigned short, sizeof(unsigned short))
SHMEM_GET_(shmem_uint_get_nbi, unsigned int, sizeof(unsigned int))
SHMEM_GET_(shmem_ulong_get_nbi, unsigned long, sizeof(unsigned long))
SHMEM_GET_(shmem_ulonglong_get_nbi, unsigned long long, sizeof(unsigned long long))
SHMEM_GET_(shmem_int8_get_nbi, int8_t, sizeof(int8_t))
SHMEM_GET_(shmem_int16_get_nbi, int16_t, sizeof(int16_t))
SHMEM_GET_(shmem_int32_get_nbi, int32_t, sizeof(int32_t))
SHMEM_GET_(shmem_int64_get_nbi, int64_t, sizeof(int64_t))
SHMEM_GET_(shmem_uint8_get_nbi, uint8_t, sizeof(uint8_t))
SHMEM_GET_(shmem_uint16_get_nbi, uint16_t, sizeof(uint16_t))
SHMEM_GET_(shmem_uint32_get_nbi, uint32_t, sizeof(uint32_t))
SHMEM_GET_(shmem_uint64_get_nbi, uint64_t, sizeof(uint64_t))
SHMEM_GET_(shmem_size_get_nbi, size_t, sizeof(size_t))
SHMEM_GET_(shmem_ptrdiff_get_nbi, ptrdiff_t, sizeof(ptrdiff_t))
SHMEM_GET_(shmem_get8_nbi, void, 1)
SHMEM_GET_(shmem_get16_nbi, void, 2)
SHMEM_GET_(shmem_get32_nbi, void, 4)
SHMEM_GET_(shmem_get64_nbi, void, 8)
SHMEM_GET_(shmem_get128_nbi, void, 16)
SHMEM_GET_(shmem_getmem_nbi, void, 1)
SHMEM_LOAD_(shmem_int_atomic_fetch, int)
SHMEM_LOAD_(shmem_long_atomic_fetch, long)
SHMEM_LOAD_(shmem_longlong_atomic_fetch, long long)
SHMEM_LOAD_(shmem_uint_atomic_fetch, unsigned int)
SHMEM_LOAD_(shmem_ulong_atomic_fetch, unsigned long)
SHMEM_LOAD_(shmem_ulonglong_atomic_fetch, unsigned long long)
SHMEM_LOAD_(shmem_int32_atomic_fetch, int32_t)
SHMEM_LOAD_(shmem_int64_atomic_fetch, int64_t)
SHMEM_LOAD_(shmem_uint32_atomic_fetch, uint32_t)
SHMEM_LOAD_(shmem_uint64_atomic_fetch, uint64_t)
SHMEM_LOAD_(shmem_size_atomic_fetch, size_t)
SHMEM_LOAD_(shmem_ptrdiff_atomic_fetch, ptrdiff_t)
SHMEM_LOAD_(shmem_float_atomic_fetch, float)
SHMEM_LOAD_(shmem_double_atomic_fetch, double)
SHMEM_SET_(shmem_int_atomic_set, int)
SHMEM_SET_(shmem_long_atomic_set, long)
SHMEM_SET_(shmem_longlong_atomic_set, long long)
SHMEM_SET_(shmem_uint_atomic_set, unsigned int)
SHMEM_SET_(shmem_ulong_atomic_set, unsigned long)
SHMEM_SET_(shmem_ulonglong_atomic_set, unsigned long long)
SHMEM_SET_(shmem_int32_atomic_set, int32_t)
SHMEM_SET_(shmem_int64_atomic_set, int64_t)
SHMEM_SET_(shmem_uint32_atomic_set, uint32_t)
SHMEM_SET_(shmem_uint64_atomic_set, uint64_t)
SHMEM_SET_(shmem_size_atomic_set, size_t)
SHMEM_SET_(shmem_ptrdiff_atomic_set, ptrdiff_t)
SHMEM_SET_(shmem_float_atomic_set, float)
SHMEM_SET_(shmem_double_atomic_set, double)
SHMEM_SWAP_(shmem_int_atomic_swap, int)
SHMEM_SWAP_(shmem_long_atomic_swap, long)
SHMEM_SWAP_(shmem_longlong_atomic_swap, long long)
SHMEM_SWAP_(shmem_uint_atomic_swap, unsigned int)
SHMEM_SWAP_(shmem_ulong_atomic_swap, unsigned long)
SHMEM_SWAP_(shmem_ulonglong_atomic_swap, unsigned long long)
SHMEM_SWAP_(shmem_int32_atomic_swap, int32_t)
SHMEM_SWAP_(shmem_int64_atomic_swap, int64_t)
SHMEM_SWAP_(shmem_uint32_atomic_swap, uint32_t)
SHMEM_SWAP_(shmem_uint64_atomic_swap, uint64_t)
SHMEM_SWAP_(shmem_size_atomic_swap, size_t)
SHMEM_SWAP_(shmem_ptrdiff_atomic_swap, ptrdiff_t)
SHMEM_SWAP_(shmem_float_atomic_swap, float)
SHMEM_SWAP_(shmem_double_atomic_swap, double)
SHMEM_COMPARE_SWAP_(shmem_int_atomic_compare_swap, int)
SHMEM_COMPARE_SWAP_(shmem_long_atomic_compare_swap, long)
SHMEM_COMPARE_SWAP_(shmem_longlong_atomic_compare_swap, long long)
SHMEM_COMPARE_SWAP_(shmem_uint_atomic_compare_swap, unsigned int)
SHMEM_COMPARE_SWAP_(shmem_ulong_atomic_compare_swap, unsigned long)
SHMEM_COMPARE_SWAP_(shmem_ulonglong_atomic_compare_swap, unsigned long long)
SHMEM_COMPARE_SWAP_(shmem_int32_atomic_compare_swap, int32_t)
SHMEM_COMPARE_SWAP_(shmem_int64_atomic_compare_swap, int64_t)
SHMEM_COMPARE_SWAP_(shmem_uint32_atomic_compare_swap, uint32_t)
SHMEM_COMPARE_SWAP_(shmem_uint64_atomic_compare_swap, uint64_t)
SHMEM_COMPARE_SWAP_(shmem_size_atomic_compare_swap, size_t)
SHMEM_COMPARE_SWAP_(shmem_ptrdiff_atomic_compare_swap, ptrdiff_t)
SHMEM_POST_ONE_(shmem_int_atomic_inc, int, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_ONE_(shmem_long_atomic_inc, long, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_ONE_(shmem_longlong_atomic_inc, long long, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_ONE_(shmem_uint_atomic_inc, unsigned int, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_ONE_(shmem_ulong_atomic_inc, unsigned long, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_ONE_(shmem_ulonglong_atomic_inc, unsigned long long, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_ONE_(shmem_int32_atomic_inc, int32_t, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_ONE_(shmem_int64_atomic_inc, int64_t, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_ONE_(shmem_uint32_atomic_inc, uint32_t, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_ONE_(shmem_uint64_atomic_inc, uint64_t, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_ONE_(shmem_size_atomic_inc, size_t, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_ONE_(shmem_ptrdiff_atomic_inc, ptrdiff_t, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_FETCH_ONE_(shmem_int_atomic_fetch_inc, int, __atomic_fetch_add)
SHMEM_FETCH_ONE_(shmem_long_atomic_fetch_inc, long, __atomic_fetch_add)
SHMEM_FETCH_ONE_(shmem_longlong_atomic_fetch_inc, long long, __atomic_fetch_add)
SHMEM_FETCH_ONE_(shmem_uint_atomic_fetch_inc, unsigned int, __atomic_fetch_add)
SHMEM_FETCH_ONE_(shmem_ulong_atomic_fetch_inc, unsigned long, __atomic_fetch_add)
SHMEM_FETCH_ONE_(shmem_ulonglong_atomic_fetch_inc, unsigned long long, __atomic_fetch_add)
SHMEM_FETCH_ONE_(shmem_int32_atomic_fetch_inc, int32_t, __atomic_fetch_add)
SHMEM_FETCH_ONE_(shmem_int64_atomic_fetch_inc, int64_t, __atomic_fetch_add)
SHMEM_FETCH_ONE_(shmem_uint32_atomic_fetch_inc, uint32_t, __atomic_fetch_add)
SHMEM_FETCH_ONE_(shmem_uint64_atomic_fetch_inc, uint64_t, __atomic_fetch_add)
SHMEM_FETCH_ONE_(shmem_size_atomic_fetch_inc, size_t, __atomic_fetch_add)
SHMEM_FETCH_ONE_(shmem_ptrdiff_atomic_fetch_inc, ptrdiff_t, __atomic_fetch_add)
SHMEM_POST_VALUE_(shmem_int_atomic_add, int, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_VALUE_(shmem_long_atomic_add, long, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_VALUE_(shmem_longlong_atomic_add, long long, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_VALUE_(shmem_uint_atomic_add, unsigned int, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_VALUE_(shmem_ulong_atomic_add, unsigned long, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_VALUE_(shmem_ulonglong_atomic_add, unsigned long long, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_VALUE_(shmem_int32_atomic_add, int32_t, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_VALUE_(shmem_int64_atomic_add, int64_t, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_VALUE_(shmem_uint32_atomic_add, uint32_t, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_VALUE_(shmem_uint64_atomic_add, uint64_t, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_VALUE_(shmem_size_atomic_add, size_t, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_VALUE_(shmem_ptrdiff_atomic_add, ptrdiff_t, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_FETCH_VALUE_(shmem_int_atomic_fetch_add, int, __atomic_fetch_add)
SHMEM_FETCH_VALUE_(shmem_long_atomic_fetch_add, long, __atomic_fetch_add)
SHMEM_FETCH_VALUE_(shmem_longlong_atomic_fetch_add, long long, __atomic_fetch_add)
SHMEM_FETCH_VALUE_(shmem_uint_atomic_fetch_add, unsigned int, __atomic_fetch_add)
SHMEM_FETCH_VALUE_(shmem_ulong_atomic_fetch_add, unsigned long, __atomic_fetch_add)
SHMEM_FETCH_VALUE_(shmem_ulonglong_atomic_fetch_add, unsigned long long, __atomic_fetch_add)
SHMEM_FETCH_VALUE_(shmem_int32_atomic_fetch_add, int32_t, __atomic_fetch_add)
SHMEM_FETCH_VALUE_(shmem_int64_atomic_fetch_add, int64_t, __atomic_fetch_add)
SHMEM_FETCH_VALUE_(shmem_uint32_atomic_fetch_add, uint32_t, __atomic_fetch_add)
SHMEM_FETCH_VALUE_(shmem_uint64_atomic_fetch_add, uint64_t, __atomic_fetch_add)
SHMEM_FETCH_VALUE_(shmem_size_atomic_fetch_add, size_t, __atomic_fetch_add)
SHMEM_FETCH_VALUE_(shmem_ptrdiff_atomic_fetch_add, ptrdiff_t, __atomic_fetch_add)
SHMEM_POST_VALUE_(shmem_uint_atomic_and, unsigned int, __atomic_fetch_and, SHMEM_AND_)
SHMEM_POST_VALUE_(shmem_ulong_atomic_and, unsigned long, __atomic_fetch_and, SHMEM_AND_)
SHMEM_POST_VALUE_(shmem_ulonglong_atomic_and, unsigned long long, __atomic_fetch_and, SHMEM_AND_)
SHMEM_POST_VALUE_(shmem_int32_atomic_and, int32_t, __atomic_fetch_and, SHMEM_AND_)
SHMEM_POST_VALUE_(shmem_int64_atomic_and, int64_t, __atomic_fetch_and, SHMEM_AND_)
SHMEM_POST_VALUE_(shmem_uint32_atomic_and, uint32_t, __atomic_fetch_and, SHMEM_AND_)
SHMEM_POST_VALUE_(shmem_uint64_atomic_and, uint64_t, __atomic_fetch_and, SHMEM_AND_)
SHMEM_FETCH_VALUE_(shmem_uint_atomic_fetch_and, unsigned int, __atomic_fetch_and)
SHMEM_FETCH_VALUE_(shmem_ulong_atomic_fetch_and, unsigned long, __atomic_fetch_and)
SHMEM_FETCH_VALUE_(shmem_ulonglong_atomic_fetch_and, unsigned long long, __atomic_fetch_and)
SHMEM_FETCH_VALUE_(shmem_int32_atomic_fetch_and, int32_t, __atomic_fetch_and)
SHMEM_FETCH_VALUE_(shmem_int64_atomic_fetch_and, int64_t, __atomic_fetch_and)
SHMEM_FETCH_VALUE_(shmem_uint32_atomic_fetch_and, uint32_t, __atomic_fetch_and)
SHMEM_FETCH_VALUE_(shmem_uint64_atomic_fetch_and, uint64_t, __atomic_fetch_and)
SHMEM_POST_VALUE_(shmem_uint_atomic_or, unsigned int, __atomic_fetch_or, SHMEM_OR_)
SHMEM_POST_VALUE_(shmem_ulong_atomic_or, unsigned long, __atomic_fetch_or, SHMEM_OR_)
SHMEM_POST_VALUE_(shmem_ulonglong_atomic_or, unsigned long long, __atomic_fetch_or, SHMEM_OR_)
SHMEM_POST_VALUE_(shmem_int32_atomic_or, int32_t, __atomic_fetch_or, SHMEM_OR_)
SHMEM_POST_VALUE_(shmem_int64_atomic_or, int64_t, __atomic_fetch_or, SHMEM_OR_)
SHMEM_POST_VALUE_(shmem_uint32_atomic_or, uint32_t, __atomic_fetch_or, SHMEM_OR_)
SHMEM_POST_VALUE_(shmem_uint64_atomic_or, uint64_t, __atomic_fetch_or, SHMEM_OR_)
SHMEM_FETCH_VALUE_(shmem_uint_atomic_fetch_or, unsigned int, __atomic_fetch_or)
SHMEM_FETCH_VALUE_(shmem_ulong_atomic_fetch_or, unsigned long, __atomic_fetch_or)
SHMEM_FETCH_VALUE_(shmem_ulonglong_atomic_fetch_or, unsigned long long, __atomic_fetch_or)
SHMEM_FETCH_VALUE_(shmem_int32_atomic_fetch_or, int32_t, __atomic_fetch_or)
SHMEM_FETCH_VALUE_(shmem_int64_atomic_fetch_or, int64_t, __atomic_fetch_or)
SHMEM_FETCH_VALUE_(shmem_uint32_atomic_fetch_or, uint32_t, __atomic_fetch_or)
SHMEM_FETCH_VALUE_(shmem_uint64_atomic_fetch_or, uint64_t, __atomic_fetch_or)
SHMEM_POST_VALUE_(shmem_uint_atomic_xor, unsigned int, __atomic_fetch_xor, SHMEM_XOR_)
SHMEM_POST_VALUE_(shmem_ulong_atomic_xor, unsigned long, __atomic_fetch_xor, SHMEM_XOR_)
SHMEM_POST_VALUE_(shmem_ulonglong_atomic_xor, unsigned long long, __atomic_fetch_xor, SHMEM_XOR_)
SHMEM_POST_VALUE_(shmem_int32_atomic_xor, int32_t, __atomic_fetch_xor, SHMEM_XOR_)
SHMEM_POST_VALUE_(shmem_int64_atomic_xor, int64_t, __atomic_fetch_xor, SHMEM_XOR_)
SHMEM_POST_VALUE_(shmem_uint32_atomic_xor, uint32_t, __atomic_fetch_xor, SHMEM_XOR_)
SHMEM_POST_VALUE_(shmem_uint64_atomic_xor, uint64_t, __atomic_fetch_xor, SHMEM_XOR_)
SHMEM_FETCH_VALUE_(shmem_uint_atomic_fetch_xor, unsigned int, __atomic_fetch_xor)
SHMEM_FETCH_VALUE_(shmem_ulong_atomic_fetch_xor, unsigned long, __atomic_fetch_xor)
SHMEM_FETCH_VALUE_(shmem_ulonglong_atomic_fetch_xor, unsigned long long, __atomic_fetch_xor)
SHMEM_FETCH_VALUE_(shmem_int32_atomic_fetch_xor, int32_t, __atomic_fetch_xor)
SHMEM_FETCH_VALUE_(shmem_int64_atomic_fetch_xor, int64_t, __atomic_fetch_xor)
SHMEM_FETCH_VALUE_(shmem_uint32_atomic_fetch_xor, uint32_t, __atomic_fetch_xor)
SHMEM_FETCH_VALUE_(shmem_uint64_atomic_fetch_xor, uint64_t, __atomic_fetch_xor)
SHMEM_LOAD_(shmem_int_fetch, int)
SHMEM_LOAD_(shmem_long_fetch, long)
SHMEM_LOAD_(shmem_longlong_fetch, long long)
SHMEM_LOAD_(shmem_uint_fetch, unsigned int)
SHMEM_LOAD_(shmem_ulong_fetch, unsigned long)
SHMEM_LOAD_(shmem_ulonglong_fetch, unsigned long long)
SHMEM_LOAD_(shmem_int32_fetch, int32_t)
SHMEM_LOAD_(shmem_int64_fetch, int64_t)
SHMEM_LOAD_(shmem_uint32_fetch, uint32_t)
SHMEM_LOAD_(shmem_uint64_fetch, uint64_t)
SHMEM_LOAD_(shmem_size_fetch, size_t)
SHMEM_LOAD_(shmem_ptrdiff_fetch, ptrdiff_t)
SHMEM_LOAD_(shmem_float_fetch, float)
SHMEM_LOAD_(shmem_double_fetch, double)
SHMEM_SET_(shmem_int_set, int)
SHMEM_SET_(shmem_long_set, long)
SHMEM_SET_(shmem_longlong_set, long long)
SHMEM_SET_(shmem_uint_set, unsigned int)
SHMEM_SET_(shmem_ulong_set, unsigned long)
SHMEM_SET_(shmem_ulonglong_set, unsigned long long)
SHMEM_SET_(shmem_int32_set, int32_t)
SHMEM_SET_(shmem_int64_set, int64_t)
SHMEM_SET_(shmem_uint32_set, uint32_t)
SHMEM_SET_(shmem_uint64_set, uint64_t)
SHMEM_SET_(shmem_size_set, size_t)
SHMEM_SET_(shmem_ptrdiff_set, ptrdiff_t)
SHMEM_SET_(shmem_float_set, float)
SHMEM_SET_(shmem_double_set, double)
SHMEM_SWAP_(shmem_int_swap, int)
SHMEM_SWAP_(shmem_long_swap, long)
SHMEM_SWAP_(shmem_longlong_swap, long long)
SHMEM_SWAP_(shmem_uint_swap, unsigned int)
SHMEM_SWAP_(shmem_ulong_swap, unsigned long)
SHMEM_SWAP_(shmem_ulonglong_swap, unsigned long long)
SHMEM_SWAP_(shmem_int32_swap, int32_t)
SHMEM_SWAP_(shmem_int64_swap, int64_t)
SHMEM_SWAP_(shmem_uint32_swap, uint32_t)
SHMEM_SWAP_(shmem_uint64_swap, uint64_t)
SHMEM_SWAP_(shmem_size_swap, size_t)
SHMEM_SWAP_(shmem_ptrdiff_swap, ptrdiff_t)
SHMEM_SWAP_(shmem_float_swap, float)
SHMEM_SWAP_(shmem_double_swap, double)
SHMEM_COMPARE_SWAP_(shmem_int_cswap, int)
SHMEM_COMPARE_SWAP_(shmem_long_cswap, long)
SHMEM_COMPARE_SWAP_(shmem_longlong_cswap, long long)
SHMEM_COMPARE_SWAP_(shmem_uint_cswap, unsigned int)
SHMEM_COMPARE_SWAP_(shmem_ulong_cswap, unsigned long)
SHMEM_COMPARE_SWAP_(shmem_ulonglong_cswap, unsigned long long)
SHMEM_COMPARE_SWAP_(shmem_int32_cswap, int32_t)
SHMEM_COMPARE_SWAP_(shmem_int64_cswap, int64_t)
SHMEM_COMPARE_SWAP_(shmem_uint32_cswap, uint32_t)
SHMEM_COMPARE_SWAP_(shmem_uint64_cswap, uint64_t)
SHMEM_COMPARE_SWAP_(shmem_size_cswap, size_t)
SHMEM_COMPARE_SWAP_(shmem_ptrdiff_cswap, ptrdiff_t)
SHMEM_FETCH_ONE_(shmem_int_finc, int, __atomic_fetch_add)
SHMEM_FETCH_ONE_(shmem_long_finc, long, __atomic_fetch_add)
SHMEM_FETCH_ONE_(shmem_longlong_finc, long long, __atomic_fetch_add)
SHMEM_FETCH_ONE_(shmem_uint_finc, unsigned int, __atomic_fetch_add)
SHMEM_FETCH_ONE_(shmem_ulong_finc, unsigned long, __atomic_fetch_add)
SHMEM_FETCH_ONE_(shmem_ulonglong_finc, unsigned long long, __atomic_fetch_add)
SHMEM_FETCH_ONE_(shmem_int32_finc, int32_t, __atomic_fetch_add)
SHMEM_FETCH_ONE_(shmem_int64_finc, int64_t, __atomic_fetch_add)
SHMEM_FETCH_ONE_(shmem_uint32_finc, uint32_t, __atomic_fetch_add)
SHMEM_FETCH_ONE_(shmem_uint64_finc, uint64_t, __atomic_fetch_add)
SHMEM_FETCH_ONE_(shmem_size_finc, size_t, __atomic_fetch_add)
SHMEM_FETCH_ONE_(shmem_ptrdiff_finc, ptrdiff_t, __atomic_fetch_add)
SHMEM_POST_ONE_(shmem_int_inc, int, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_ONE_(shmem_long_inc, long, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_ONE_(shmem_longlong_inc, long long, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_ONE_(shmem_uint_inc, unsigned int, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_ONE_(shmem_ulong_inc, unsigned long, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_ONE_(shmem_ulonglong_inc, unsigned long long, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_ONE_(shmem_int32_inc, int32_t, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_ONE_(shmem_int64_inc, int64_t, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_ONE_(shmem_uint32_inc, uint32_t, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_ONE_(shmem_uint64_inc, uint64_t, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_ONE_(shmem_size_inc, size_t, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_ONE_(shmem_ptrdiff_inc, ptrdiff_t, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_FETCH_VALUE_(shmem_int_fadd, int, __atomic_fetch_add)
SHMEM_FETCH_VALUE_(shmem_long_fadd, long, __atomic_fetch_add)
SHMEM_FETCH_VALUE_(shmem_longlong_fadd, long long, __atomic_fetch_add)
SHMEM_FETCH_VALUE_(shmem_uint_fadd, unsigned int, __atomic_fetch_add)
SHMEM_FETCH_VALUE_(shmem_ulong_fadd, unsigned long, __atomic_fetch_add)
SHMEM_FETCH_VALUE_(shmem_ulonglong_fadd, unsigned long long, __atomic_fetch_add)
SHMEM_FETCH_VALUE_(shmem_int32_fadd, int32_t, __atomic_fetch_add)
SHMEM_FETCH_VALUE_(shmem_int64_fadd, int64_t, __atomic_fetch_add)
SHMEM_FETCH_VALUE_(shmem_uint32_fadd, uint32_t, __atomic_fetch_add)
SHMEM_FETCH_VALUE_(shmem_uint64_fadd, uint64_t, __atomic_fetch_add)
SHMEM_FETCH_VALUE_(shmem_size_fadd, size_t, __atomic_fetch_add)
SHMEM_FETCH_VALUE_(shmem_ptrdiff_fadd, ptrdiff_t, __atomic_fetch_add)
SHMEM_POST_VALUE_(shmem_int_add, int, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_VALUE_(shmem_long_add, long, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_VALUE_(shmem_longlong_add, long long, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_VALUE_(shmem_uint_add, unsigned int, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_VALUE_(shmem_ulong_add, unsigned long, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_VALUE_(shmem_ulonglong_add, unsigned long long, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_VALUE_(shmem_int32_add, int32_t, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_VALUE_(shmem_int64_add, int64_t, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_VALUE_(shmem_uint32_add, uint32_t, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_VALUE_(shmem_uint64_add, uint64_t, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_VALUE_(shmem_size_add, size_t, __atomic_fetch_add, SHMEM_ADD_)
SHMEM_POST_VALUE_(shmem_ptrdiff_add, ptrdiff_t, __atomic_fetch_add, SHMEM_ADD_)

#ifdef __cplusplus
}
#endif
