/* The component ABI of oshmem-rs. Generated from the Rust interfaces by `make generate`. */
#ifndef OSHMEM_COMPONENT_H
#define OSHMEM_COMPONENT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define OSHMEM_ABI_VERSION 1

/* For a component that declines a job on one host unless it is named or one of its own parameters is
   set. Other jobs there then do not load the file. Write it once, as in OSHMEM_ON_DEMAND(btl, mine); */
#define OSHMEM_ON_DEMAND(framework, name) \
    __asm__(".pushsection .note.oshmem.on_demand." #framework "_" #name ", \"a\", %note\n" \
            ".balign 4\n.long 7, 0, 0\n.asciz \"oshmem\"\n.balign 4\n.popsection")

/* UTF-8 with no terminator. */
typedef struct { const char *data; size_t len; } oshmem_text_t;
#define OSHMEM_TEXT(literal) { literal, sizeof(literal) - 1 }

/* One parameter. The lists are separated by commas, and may be empty. */
typedef struct {
    /* In full, as in btl_tcp_links. */
    oshmem_text_t name;
    /* 0 text, 1 boolean, 2 switch, 3 integer, 4 size, 5 choice, 6 flags, 7 level. */
    uint32_t kind;
    /* LOW..HIGH for a number; name=number,... for a choice, flags or a level. */
    oshmem_text_t allowed;
    oshmem_text_t default_value;
    oshmem_text_t help;
    oshmem_text_t synonyms;
    /* Environment variables, without their SHMEM_ or SMA_. */
    oshmem_text_t variables;
} oshmem_parameter_t;

typedef uint32_t oshmem_verdict_t;
enum {
    OSHMEM_VERDICT_READY = 0,
    /* It has nothing to offer this job or this machine. */
    OSHMEM_VERDICT_DECLINED = 1,
    /* It should have worked. */
    OSHMEM_VERDICT_FAILED = 2,
};

/* The result of opening a component. */
typedef struct {
    oshmem_verdict_t verdict;
    /* If ready: the object, and its table of the framework's functions. */
    void * object;
    const void * ops;
    /* Otherwise why not, with the remedy. It is never freed. */
    oshmem_text_t reason;
} oshmem_answer_t;

/* A PE's number in the whole job. */
typedef uint32_t oshmem_pe_t;

typedef struct { const uint8_t *data; size_t len; } oshmem_uint8_slice_t;

/* The job's shape. */
typedef struct {
    oshmem_pe_t pe;
    uint32_t n_pes;
    uint32_t n_hosts;
    /* Whether this host has more PEs than CPUs. */
    bool is_crowded;
    /* 32 bytes that only this job's PEs know. */
    oshmem_uint8_slice_t secret;
} oshmem_job_t;

/* A parameter's checked value. */
typedef struct {
    oshmem_text_t text;
    int64_t number;
    bool is_default;
    /* Whether it was set for this library alone, and not in a place that Open MPI reads too. */
    bool is_ours;
} oshmem_parameter_value_t;

/* The record that the same component on another PE published. */
typedef struct {
    /* False if that PE does not run the component. */
    bool is_published;
    /* Valid until the component is released. */
    oshmem_uint8_slice_t bytes;
} oshmem_card_t;

/* The state of one wait. It starts as all zeros, apart from `needs_transport`. */
typedef struct {
    /* Whether the awaited event comes through the SPML, and not by a peer's plain store. */
    bool needs_transport;
    /* Whether the wait must be ended with `resume`. */
    bool is_long;
    uint32_t pauses;
    uint64_t began_ns;
} oshmem_wait_t;

typedef uint32_t oshmem_advance_t;
enum {
    /* It could do nothing. */
    OSHMEM_ADVANCE_STALLED = 0,
    OSHMEM_ADVANCE_MOVED = 1,
    OSHMEM_ADVANCE_DONE = 2,
};

/* Work that a component has left with the runtime, such as the rest of a collective. Any
 * waiting thread advances it, and the helper thread does while the program computes. */
typedef struct {
    /* The size of this table. */
    size_t size;
    /* Frees the object. Optional. */
    void (*release)(void *self);
    /* Does what needs no waiting. One thread at a time calls it, until it is done. */
    oshmem_advance_t (*advance)(void *self);
} oshmem_task_ops_t;

typedef struct { void *self; const oshmem_task_ops_t *ops; } oshmem_task_t;

/* The library's services, as one component sees them. */
typedef struct {
    /* The size of this table. */
    size_t size;
    /* Frees the object. Optional. */
    void (*release)(void *self);
    oshmem_job_t (*job)(void *self);
    /* The index of a PE's host. */
    uint32_t (*host_of)(void *self, oshmem_pe_t pe);
    /* Any declared parameter, by its full name. */
    oshmem_parameter_value_t (*parameter)(void *self, oshmem_text_t name);
    /* The value of this framework's `base_verbose`. */
    int32_t (*verbosity)(void *self);
    /* Prints one line, with the PE and the component before it. */
    void (*print)(void *self, oshmem_text_t line);
    /* Ends the job with a message. Does not return. */
    void (*abort)(void *self, oshmem_text_t message);
    /* Reports that a peer has gone. Returns only if the job is finalizing, when that is no error. */
    void (*lost)(void *self, oshmem_pe_t pe, oshmem_text_t cause);
    /* Offers this component's addresses and keys to its peers. Call it before `start` returns. */
    void (*publish)(void *self, oshmem_uint8_slice_t record);
    /* Fetches a peer's record, at any time after every PE has started. */
    oshmem_card_t (*lookup)(void *self, oshmem_pe_t pe);
    /* Passes a moment of a wait: drives the SPML, and spins, yields or sleeps. */
    void (*pause)(void *self, oshmem_wait_t * wait);
    /* Ends a wait that `pause` has marked as long. */
    void (*resume)(void *self);
    /* Whether `lookup` would return at once. If not, the record is now being fetched.
     * Optional. */
    bool (*request_record)(void *self, oshmem_pe_t pe);
    /* How many PEs a host has.
     * Optional. */
    uint32_t (*host_size)(void *self, uint32_t host);
    /* A host's PEs, in rising order, from index 0.
     * Optional. */
    oshmem_pe_t (*pe_on_host)(void *self, uint32_t host, uint32_t index);
    /* Warns that the kernel of a peer's host has answered nothing for so long.
     * Optional. */
    void (*report_silence)(void *self, oshmem_pe_t pe, uint32_t seconds);
    /* Leaves a task for the runtime to finish and release, at the latest in finalize.
     * Optional. */
    void (*defer)(void *self, oshmem_task_t task);
    /* Whether so many bytes are better written past the cache.
     * Optional. */
    bool (*outgrows_cache)(void *self, size_t len);
    /* A clock that never goes back.
     * Optional. */
    uint64_t (*now_ns)(void *self);
} oshmem_host_ops_t;

typedef struct { void *self; const oshmem_host_ops_t *ops; } oshmem_host_t;

/* mca_<framework>_<name>.so exports one function, which returns this:
 * const oshmem_descriptor_t *oshmem_mca_<framework>_<name>(void); */
typedef struct {
    /* OSHMEM_ABI_VERSION. */
    uint32_t abi_version;
    /* The size of this struct. */
    uint32_t size;
    oshmem_text_t framework;
    oshmem_text_t name;
    /* Another name, or empty. */
    oshmem_text_t synonym;
    oshmem_text_t version;
    /* One line for oshmem_info. */
    oshmem_text_t summary;
    /* The default priority; a BTL's exclusivity. The highest wins. */
    int32_t priority;
    uint32_t parameter_count;
    oshmem_parameter_t (*parameter)(uint32_t index);
    /* is_named: the user asked for it. */
    oshmem_answer_t (*open)(oshmem_host_t host, bool is_named);
} oshmem_descriptor_t;

/* A sum of send 1, put 2, get 4, atomics 0x8000 and fetching atomics 0x10000. */
typedef uint32_t oshmem_flags_t;

/* What a BTL can do. It is known once the BTL is open, and the same for all its peers. */
typedef struct {
    oshmem_flags_t flags;
    /* Whether its keys may be mapped. */
    bool maps;
    /* Whether registering memory makes it resident, so that the heap must be modest. */
    bool pins_memory;
    /* Whether the local memory of a put, a get or an atomic's result must be registered. */
    bool needs_local_key;
    /* The widths at which a network card does every atomic: a sum of 4 and 8. A card's
     * atomics do not exclude the CPU's, so a BTL that has any must reach every PE, this one too. */
    uint32_t card_atomic_widths;
    /* Shorter puts go by sends, which are batched. */
    size_t least_put;
    /* Larger puts go by sends. */
    size_t put_limit;
    /* Larger gets go by sends. */
    size_t get_limit;
    /* Longer puts and gets are cut to this length. */
    size_t longest_transfer;
} oshmem_capabilities_t;

typedef struct { void *address; size_t len; } oshmem_dest_t;

/* One of this PE's segments: whole pages, valid until the component is released. */
typedef struct {
    oshmem_dest_t memory;
    /* Whether `fd` is a file with the segment at offset 0, which a neighbour can map. */
    bool is_shareable;
    int32_t fd;
} oshmem_segment_t;

typedef struct {
    oshmem_segment_t heap;
    oshmem_segment_t statics;
} oshmem_segments_t;

typedef uint32_t oshmem_remote_key_state_t;
enum {
    OSHMEM_REMOTE_KEY_STATE_ABSENT = 0,
    OSHMEM_REMOTE_KEY_STATE_NOT_NEEDED = 1,
    OSHMEM_REMOTE_KEY_STATE_REGISTERED = 2,
    OSHMEM_REMOTE_KEY_STATE_MAPPED = 3,
};

/* How one segment of one peer can be reached. */
typedef struct {
    oshmem_remote_key_state_t state;
    union { oshmem_uint8_slice_t registered; oshmem_dest_t mapped; } as;
} oshmem_remote_key_t;

/* One of the two stretches of symmetric memory. */
typedef uint32_t oshmem_segment_id_t;
enum {
    OSHMEM_SEGMENT_ID_HEAP = 0,
    /* The executable's global and static variables. */
    OSHMEM_SEGMENT_ID_STATICS = 1,
};

typedef struct { const void *address; size_t len; } oshmem_source_t;

typedef struct { const oshmem_source_t *data; size_t len; } oshmem_source_slice_t;

/* What became of a transfer. Complete means that the data is in its destination's memory. */
typedef uint32_t oshmem_posted_t;
enum {
    OSHMEM_POSTED_COMPLETE = 0,
    /* `progress` reports its ticket when it is complete. */
    OSHMEM_POSTED_PENDING = 1,
    /* Nothing was done. Try again after `progress`. */
    OSHMEM_POSTED_BUSY = 2,
};

/* A place in some PE's symmetric memory. */
typedef struct {
    oshmem_pe_t pe;
    oshmem_segment_id_t segment;
    size_t offset;
} oshmem_target_t;

typedef uint32_t oshmem_local_key_state_t;
enum {
    OSHMEM_LOCAL_KEY_STATE_NOT_NEEDED = 0,
    OSHMEM_LOCAL_KEY_STATE_REGISTERED = 1,
};

/* A BTL's name for local memory that it has registered. */
typedef uint64_t oshmem_local_handle_t;

/* What goes with the local memory of a transfer. */
typedef struct {
    oshmem_local_key_state_t state;
    oshmem_local_handle_t registered;
} oshmem_local_key_t;

/* The SPML's name for an operation in flight. */
typedef uint64_t oshmem_ticket_t;

/* A put, a get or an atomic that the BTL does by itself. */
typedef struct {
    oshmem_target_t target;
    /* Registered or not needed, as `remote_key` gave it. */
    oshmem_remote_key_t remote_key;
    /* A put's source, a get's destination, or an atomic's result. Valid until completion. */
    oshmem_dest_t local;
    oshmem_local_key_t local_key;
    oshmem_ticket_t ticket;
} oshmem_transfer_t;

typedef uint32_t oshmem_atomic_op_t;
enum {
    /* Changes nothing. */
    OSHMEM_ATOMIC_OP_FETCH = 0,
    OSHMEM_ATOMIC_OP_SWAP = 1,
    OSHMEM_ATOMIC_OP_COMPARE_SWAP = 2,
    OSHMEM_ATOMIC_OP_ADD = 3,
    OSHMEM_ATOMIC_OP_AND = 4,
    OSHMEM_ATOMIC_OP_OR = 5,
    OSHMEM_ATOMIC_OP_XOR = 6,
};

/* An operation on an aligned unsigned word. Signed and floating types travel as their bits. */
typedef struct {
    oshmem_atomic_op_t op;
    /* 4 or 8 bytes. */
    uint32_t width;
    uint64_t operand;
    /* What a compare-and-swap expects to find. */
    uint64_t compare;
} oshmem_atomic_t;

/* Where `progress` reports. These never call back into the BTL. */
typedef struct {
    /* The size of this table. */
    size_t size;
    /* Frees the object. Optional. */
    void (*release)(void *self);
    /* The next bytes of a peer's stream, cut anywhere. */
    void (*received)(void *self, oshmem_pe_t from, oshmem_source_t bytes);
    /* The final place of the stream's next bytes, when they are the rest of a long payload;
     * otherwise empty. A BTL may read straight into its start, then pass that part to `received`. */
    oshmem_dest_t (*landing)(void *self, oshmem_pe_t from);
    void (*completed)(void *self, oshmem_ticket_t ticket);
} oshmem_events_ops_t;

typedef struct { void *self; const oshmem_events_ops_t *ops; } oshmem_events_t;

/* How long a thread may sleep before a transport needs it again. */
typedef uint32_t oshmem_patience_t;
enum {
    /* There is work now. */
    OSHMEM_PATIENCE_NONE = 0,
    /* Work may come with no sign on a descriptor. */
    OSHMEM_PATIENCE_BRIEF = 1,
    /* Until a descriptor is readable. */
    OSHMEM_PATIENCE_ENDLESS = 2,
};

/* How to sleep until a BTL has work. */
typedef struct {
    oshmem_patience_t patience;
    /* Becomes readable when there is work. Negative if there is no such descriptor. */
    int32_t fd;
} oshmem_doorbell_t;

/* Which of a lane's operations on one peer cannot overtake each other. A transfer here is a put or an atomic. */
typedef struct {
    /* A transfer or a get follows earlier transfers. */
    bool transfer_after_transfer;
    /* Bytes of the stream are received after earlier transfers have taken effect. */
    bool send_after_transfer;
} oshmem_order_t;

/* A BTL that the caller now owns: its object and its table. The table is null if there is none. */
typedef struct {
    void * object;
    const void * ops;
} oshmem_lane_t;

/* A transport. A fault that it cannot mend goes to the host's `abort` or `lost`. */
typedef struct {
    /* The size of this table. */
    size_t size;
    /* Frees the object. Optional. */
    void (*release)(void *self);
    oshmem_capabilities_t (*capabilities)(void *self);
    /* Registers the segments, and publishes what peers need. `flags` is what the user has
     * left of the BTL's own. */
    void (*start)(void *self, const oshmem_segments_t * segments, oshmem_flags_t flags);
    /* Whether a peer is in range, judged by its host alone. */
    bool (*reaches)(void *self, oshmem_pe_t pe);
    /* Fetches the peer's card and gets ready to address it; called before the first key or send.
     * False lets the next BTL try. A peer's bytes may arrive before this is called. A BTL that
     * reaches this PE is connected to it during init, on every PE, before any of them sends. */
    bool (*connect)(void *self, oshmem_pe_t pe);
    /* Valid until the BTL is released.
     * Optional. */
    oshmem_remote_key_t (*remote_key)(void *self, oshmem_pe_t pe, oshmem_segment_id_t segment);
    /* Appends a prefix of `parts` to the stream, and returns its length: 0 if there is no room
     * or no connection yet. The bytes taken leave with no further call but `progress`. */
    size_t (*send)(void *self, oshmem_pe_t pe, oshmem_source_slice_t parts);
    /* Needed with the put flag and a key that is not mapped.
     * Optional. */
    oshmem_posted_t (*put)(void *self, const oshmem_transfer_t * transfer);
    /* Needed with the get flag and a key that is not mapped.
     * Optional. */
    oshmem_posted_t (*get)(void *self, const oshmem_transfer_t * transfer);
    /* Needed with `card_atomic_widths`. It always writes the old value to the local word.
     * Optional. */
    oshmem_posted_t (*atomic)(void *self, const oshmem_transfer_t * transfer, const oshmem_atomic_t * atomic);
    /* Needed with `needs_local_key`: registers private memory, which may be read-only unless
     * `is_written`.
     * Optional. */
    oshmem_local_handle_t (*register_local)(void *self, oshmem_source_t memory, bool is_written);
    /* Optional. */
    void (*deregister_local)(void *self, oshmem_local_handle_t handle);
    /* Needed with `needs_local_key`: the handle that `start` made for a segment.
     * Optional. */
    oshmem_local_handle_t (*segment_handle)(void *self, oshmem_segment_id_t segment);
    /* Reports what has arrived or completed, and returns whether anything had. Waits call this
     * in a loop, so it must be cheap when idle. */
    bool (*progress)(void *self, oshmem_events_t events);
    /* Called before each sleep, perhaps while another thread is in `progress`. The doorbell need
     * not outlast hundreds of calls of that, since a thread that goes on polling wakes the sleeper. */
    oshmem_doorbell_t (*arm)(void *self);
    /* As `register_local`, but false if this memory cannot be registered. The SPML then copies it.
     * Optional. */
    bool (*try_register_local)(void *self, oshmem_source_t memory, bool is_written, oshmem_local_handle_t * handle);
    /* What takes effect at a peer in the order of posting. A fence waits for the rest.
     * Optional. */
    oshmem_order_t (*order)(void *self);
    /* Opens a BTL with this one's capabilities, and connections and locks of its own, for one
     * thread's traffic. It needs no `start`, and is released before this one. Its peers serve
     * it with their main BTL, where its stream has the name that `lane_stream` gives.
     * `lane` is from 1 to `MAX_LANES`, and each is opened once.
     * Optional. */
    oshmem_lane_t (*open_lane)(void *self, uint32_t lane);
    /* A `send` of one long part of the heap, which will not change until the peer has received it.
     * So the BTL need not copy it.
     * Optional. */
    size_t (*lend)(void *self, oshmem_pe_t pe, oshmem_source_t bytes);
} oshmem_btl_ops_t;

/* What the runtime must know before it makes the segments. */
typedef struct {
    /* Whether registering memory makes it resident, so that the heap must be modest. */
    bool pins_memory;
    /* Choices that must be the same on every PE, in words. Valid until the SPML is released. */
    oshmem_text_t agreement;
} oshmem_needs_t;

typedef struct { void *self; const oshmem_btl_ops_t *ops; } oshmem_btl_t;

/* An open BTL, not yet started. Valid until the SPML is released. */
typedef struct {
    oshmem_text_t name;
    oshmem_btl_t btl;
    /* What `btl_<name>_flags` leaves of the BTL's own. */
    oshmem_flags_t flags;
} oshmem_transport_t;

typedef struct { const oshmem_transport_t *data; size_t len; } oshmem_transport_slice_t;

/* What the runtime does for its SPML alone. */
typedef struct {
    /* The size of this table. */
    size_t size;
    /* Frees the object. Optional. */
    void (*release)(void *self);
    /* Opens the selected BTLs as far as the one of this rank, the most exclusive first.
     * Returns a slice of that one, or an empty slice past the last. */
    oshmem_transport_slice_t (*transport)(void *self, size_t rank);
    /* Hands over the next piece of a message of `total` bytes. An empty message is one empty piece. */
    void (*deliver)(void *self, oshmem_pe_t from, uint64_t tag, size_t total, oshmem_source_t piece);
} oshmem_runtime_ops_t;

typedef struct { void *self; const oshmem_runtime_ops_t *ops; } oshmem_runtime_t;

/* What the runtime may do by itself to one segment of one peer. */
typedef struct {
    /* The rest counts only if this is mapped. */
    oshmem_remote_key_t key;
    /* The operations that may use the mapping. */
    oshmem_flags_t flags;
} oshmem_route_t;

/* The SPML's name for a stream of operations that are ordered and completed together. */
typedef uint64_t oshmem_context_t;

/* What a program has promised about a context. */
typedef struct {
    /* No two threads use it at once. */
    bool is_serialized;
    /* Only the thread that made it uses it. */
    bool is_private;
} oshmem_context_options_t;

/* When the local memory of an operation goes back to the program. */
typedef uint32_t oshmem_completion_t;
enum {
    /* When the call returns. */
    OSHMEM_COMPLETION_BLOCKING = 0,
    /* At the next quiet; it stays valid until then. */
    OSHMEM_COMPLETION_DEFERRED = 1,
};

/* Equal blocks at equal distances, all in bytes. */
typedef struct {
    size_t block;
    size_t count;
    size_t local;
    size_t remote;
} oshmem_strides_t;

/* The update that follows a put. */
typedef struct {
    oshmem_target_t target;
    oshmem_atomic_t atomic;
} oshmem_signal_t;

typedef oshmem_doorbell_t oshmem_doorbell_array_t[8];

/* Up to eight doorbells; see the BTL's `arm`. */
typedef struct {
    size_t len;
    oshmem_doorbell_array_t each;
} oshmem_doorbells_t;

/* How far an operation has come. It starts as zeros, and the runtime repeats the call, with the
 * same arguments, until that returns true. But for the last two, the fields are the component's own. */
typedef struct {
    /* How many steps of a compound operation are complete. The other fields are about the next. */
    size_t step;
    /* Bytes or peers that have been dealt with. */
    size_t done;
    uint64_t first_mark;
    uint64_t second_mark;
    uint64_t third_mark;
    /* Whether something has been begun, which must not be begun again. */
    bool is_begun;
    /* Tells the runtime that only room is awaited, so that batches for other peers need not leave.
     * On a complete request, it marks an operation that has sent or batched something, as a fence has not. */
    bool is_streaming;
    /* Tells the runtime that this operation has left no batch to grow, which would need a timer.
     * Without `is_streaming`, it has left no work at all. */
    bool is_unbuffered;
} oshmem_request_t;

/* Why a thread drives the SPML, which says how much of what is buffered must leave. */
typedef uint32_t oshmem_driver_t;
enum {
    /* It waits for a peer: all that this thread may have buffered. */
    OSHMEM_DRIVER_WAITER = 0,
    /* It has more to send: nothing that may still gather. */
    OSHMEM_DRIVER_SENDER = 1,
    /* An interval has passed, and the program is still at work: what has gathered longest. */
    OSHMEM_DRIVER_TIMER = 2,
};

/* A put of 1 to 8 bytes, or an atomic that fetches nothing. */
typedef struct {
    /* An atomic's operand, or a put's bytes from the lowest up. */
    uint64_t value;
    /* A put's is a swap. */
    oshmem_atomic_op_t op;
    uint8_t len;
    bool is_atomic;
} oshmem_update_t;

/* An update and its place. */
typedef struct {
    oshmem_target_t target;
    oshmem_update_t update;
} oshmem_word_t;

typedef struct { const oshmem_word_t *data; size_t len; } oshmem_word_slice_t;

/* One-sided operations. A fault goes to the host's `abort` or `lost`. */
typedef struct {
    /* The size of this table. */
    size_t size;
    /* Frees the object. Optional. */
    void (*release)(void *self);
    /* The first call. `runtime` is valid until the SPML is released. */
    oshmem_needs_t (*prepare)(void *self, oshmem_runtime_t runtime);
    /* Zeroed memory for the heap, aligned to 32 MiB, if the SPML must allocate it; otherwise empty.
     * Optional. */
    oshmem_dest_t (*allocate_heap)(void *self, size_t len);
    /* Registers the segments, and publishes their keys. Other PEs may not have started yet. */
    void (*start)(void *self, const oshmem_segments_t * segments);
    /* Connects to a peer if this is its first use, and says what is mapped.
     * Optional. */
    oshmem_route_t (*route)(void *self, oshmem_pe_t pe, oshmem_segment_id_t segment);
    /* The first context made is the default one. */
    oshmem_context_t (*create_context)(void *self, oshmem_context_options_t options);
    /* The context has been quieted. */
    void (*destroy_context)(void *self, oshmem_context_t context);
    /* Optional. */
    void (*put)(void *self, oshmem_context_t context, const oshmem_target_t * target, oshmem_source_t source, oshmem_completion_t completion);
    /* Optional. */
    void (*get)(void *self, oshmem_context_t context, oshmem_dest_t dest, const oshmem_target_t * target, oshmem_completion_t completion);
    /* Blocking. `source` spans all the blocks.
     * Optional. */
    void (*put_strided)(void *self, oshmem_context_t context, const oshmem_target_t * target, oshmem_source_t source, const oshmem_strides_t * strides);
    /* Blocking. `dest` spans all the blocks.
     * Optional. */
    void (*get_strided)(void *self, oshmem_context_t context, oshmem_dest_t dest, const oshmem_target_t * target, const oshmem_strides_t * strides);
    /* A put, then an atomic on the same PE that is not seen before the put's data.
     * Optional. */
    void (*put_signal)(void *self, oshmem_context_t context, const oshmem_target_t * target, oshmem_source_t source, const oshmem_signal_t * signal, oshmem_completion_t completion);
    /* An atomic whose result nobody wants. It is complete at the next quiet.
     * Optional. */
    void (*post_atomic)(void *self, oshmem_context_t context, const oshmem_target_t * target, const oshmem_atomic_t * atomic);
    /* An atomic that writes the old value to `result`.
     * Optional. */
    void (*fetch_atomic)(void *self, oshmem_context_t context, oshmem_dest_t result, const oshmem_target_t * target, const oshmem_atomic_t * atomic, oshmem_completion_t completion);
    /* Orders the context's puts and atomics to each PE before its later ones to that PE,
     * those that the runtime does through a mapped route included.
     * Optional. */
    void (*fence)(void *self, oshmem_context_t context);
    /* Completes the context's operations, at their targets too.
     * Optional. */
    void (*quiet)(void *self, oshmem_context_t context);
    /* Sends a message to another PE's `deliver`, at once, and returns when `bytes` may be
     * reused. Messages to one PE arrive in order and do not interleave. With `after_puts` it
     * arrives after this PE's earlier puts to `pe` on the default context.
     * Optional. */
    void (*send)(void *self, oshmem_pe_t pe, uint64_t tag, oshmem_source_t bytes, bool after_puts);
    /* Serves peers, sends what is buffered, and returns whether anything happened. */
    bool (*progress)(void *self);
    /* Called before a thread sleeps. */
    void (*arm)(void *self, oshmem_doorbells_t * doorbells);
    /* Every PE has quieted and passed a barrier; close connections. The runtime keeps calling
     * `progress` until all PEs have returned from here, then releases the SPML.
     * Optional. */
    void (*disconnect)(void *self);
    /* Optional. */
    bool (*try_route)(void *self, oshmem_pe_t pe, oshmem_segment_id_t segment, oshmem_route_t * route);
    /* Optional. */
    bool (*try_put)(void *self, oshmem_request_t * request, oshmem_context_t context, const oshmem_target_t * target, oshmem_source_t source, oshmem_completion_t completion);
    /* Optional. */
    bool (*try_get)(void *self, oshmem_request_t * request, oshmem_context_t context, oshmem_dest_t dest, const oshmem_target_t * target, oshmem_completion_t completion);
    /* Optional. */
    bool (*try_put_strided)(void *self, oshmem_request_t * request, oshmem_context_t context, const oshmem_target_t * target, oshmem_source_t source, const oshmem_strides_t * strides);
    /* Optional. */
    bool (*try_get_strided)(void *self, oshmem_request_t * request, oshmem_context_t context, oshmem_dest_t dest, const oshmem_target_t * target, const oshmem_strides_t * strides);
    /* Optional. */
    bool (*try_put_signal)(void *self, oshmem_request_t * request, oshmem_context_t context, const oshmem_target_t * target, oshmem_source_t source, const oshmem_signal_t * signal, oshmem_completion_t completion);
    /* Optional. */
    bool (*try_post_atomic)(void *self, oshmem_request_t * request, oshmem_context_t context, const oshmem_target_t * target, const oshmem_atomic_t * atomic);
    /* Optional. */
    bool (*try_fetch_atomic)(void *self, oshmem_request_t * request, oshmem_context_t context, oshmem_dest_t result, const oshmem_target_t * target, const oshmem_atomic_t * atomic, oshmem_completion_t completion);
    /* Optional. */
    bool (*try_fence)(void *self, oshmem_request_t * request, oshmem_context_t context);
    /* Optional. */
    bool (*try_quiet)(void *self, oshmem_request_t * request, oshmem_context_t context);
    /* A quiet that need not wait for operations on other PEs.
     * Optional. */
    bool (*try_quiet_pe)(void *self, oshmem_request_t * request, oshmem_context_t context, oshmem_pe_t pe);
    /* Optional. */
    bool (*try_send)(void *self, oshmem_request_t * request, oshmem_pe_t pe, uint64_t tag, oshmem_source_t bytes, bool after_puts);
    /* Optional. */
    bool (*try_disconnect)(void *self, oshmem_request_t * request);
    /* A `progress` that may leave some batches to grow.
     * Optional. */
    bool (*progress_for)(void *self, oshmem_driver_t driver);
    /* How many zeroed bytes at the end of the heap's segment the SPML keeps for itself. Asked after `prepare`.
     * Optional. */
    size_t (*heap_tail)(void *self);
    /* Called during init, on all PEs or on none: each has mapped routes, for every operation,
     * to every PE of its own host.
     * Optional. */
    void (*note_hosts_are_mapped)(void *self);
    /* For profiles: the name of what reaches a peer that has been used. Empty means the SPML's own.
     * Optional. */
    oshmem_text_t (*transport_to)(void *self, oshmem_pe_t pe);
    /* How many of its peers' puts and atomics this PE has applied, or 0 if the SPML cannot tell.
     * Optional. */
    uint64_t (*served)(void *self);
    /* An `arm` for a short sleep, which may leave acks for the program's next operation to carry.
     * Optional. */
    void (*arm_holding_acks)(void *self, oshmem_doorbells_t * doorbells);
    /* Issues the first so many of `words`, as far as each can join a batch that is not yet to leave, and
     * returns how many. It never waits. Once one has joined, the runtime gathers those that follow.
     * Those that do not join go to `try_put` or `try_post_atomic`, which must not wait either, from any thread.
     * Optional. */
    size_t (*join_batches)(void *self, oshmem_context_t context, oshmem_word_slice_t words);
} oshmem_spml_ops_t;

typedef struct { const size_t *data; size_t len; } oshmem_size_slice_t;

/* The layout of an all-to-all: each member gets `count` elements from each. */
typedef struct {
    size_t element_size;
    size_t count;
    /* In elements; 1 is contiguous. */
    size_t dest_stride;
    size_t source_stride;
} oshmem_exchange_t;

/* desti = lefti op righti; dest may be either operand. */
typedef void (*oshmem_combine_t)(void *dest, const void *left, const void *right, size_t count);

/* A commutative operator on elements of one type. Floating-point ones are not associative. */
typedef struct {
    size_t element_size;
    oshmem_combine_t combine;
} oshmem_reduction_t;

typedef uint32_t oshmem_operator_t;
enum {
    OSHMEM_OPERATOR_OTHER = 0,
    OSHMEM_OPERATOR_SUM = 1,
    OSHMEM_OPERATOR_PROD = 2,
    OSHMEM_OPERATOR_MAX = 3,
    OSHMEM_OPERATOR_MIN = 4,
    OSHMEM_OPERATOR_AND = 5,
    OSHMEM_OPERATOR_OR = 6,
    OSHMEM_OPERATOR_XOR = 7,
};

typedef uint32_t oshmem_number_kind_t;
enum {
    OSHMEM_NUMBER_KIND_OTHER = 0,
    OSHMEM_NUMBER_KIND_SIGNED = 1,
    OSHMEM_NUMBER_KIND_UNSIGNED = 2,
    /* IEEE 754's, of 4 or 8 bytes. */
    OSHMEM_NUMBER_KIND_FLOAT = 3,
};

/* What a `Reduction` computes. Integers wrap, and the maximum or minimum of floats passes over a NaN. */
typedef struct {
    oshmem_operator_t op;
    oshmem_number_kind_t kind;
} oshmem_arithmetic_t;

/* One component's collectives on one group. Each returns false to leave the call to the next
 * component. Sources may be private memory, on some members or all. A `dest` is symmetric, at
 * the same place on all, and must not be written before its PE has entered the call. On return
 * `dest` is complete, and no other member is still using it or `source`.
 *
 * Members release it in their own time, and that must not wait for the others to do so. */
typedef struct {
    /* The size of this table. */
    size_t size;
    /* Frees the object. Optional. */
    void (*release)(void *self);
    /* Returns once every member has entered. Stores before it are visible after it.
     * Optional. */
    bool (*barrier)(void *self);
    /* Copies the root's `source` to every other member's `dest`. The root's `dest` is left
     * alone, and the others' `source` is empty.
     * Optional. */
    bool (*broadcast)(void *self, oshmem_dest_t dest, oshmem_source_t source, uint32_t root);
    /* Joins sources of equal length in rank order. A source may be its own part of `dest`, and
     * here alone `dest` may be private on every member.
     * Optional. */
    bool (*fcollect)(void *self, oshmem_dest_t dest, oshmem_source_t source);
    /* As `fcollect`, for sources of the given lengths, some perhaps 0.
     * Optional. */
    bool (*collect)(void *self, oshmem_dest_t dest, oshmem_source_t source, oshmem_size_slice_t lengths);
    /* Optional. */
    bool (*alltoall)(void *self, oshmem_dest_t dest, oshmem_source_t source, const oshmem_exchange_t * exchange);
    /* Gives every member the same bits, and the same on every run. `dest` may be `source`.
     * Optional. */
    bool (*reduce)(void *self, oshmem_dest_t dest, oshmem_source_t source, const oshmem_reduction_t * reduction);
    /* Gives each member the reduction over lower ranks, and itself if `is_inclusive`. Rank 0 of
     * an exclusive scan gets zeros. `dest` may be `source`.
     * Optional. */
    bool (*scan)(void *self, oshmem_dest_t dest, oshmem_source_t source, const oshmem_reduction_t * reduction, bool is_inclusive);
    /* Every member is destroying the group and calls this; it may wait for them. When it
     * returns, no other member is using memory that this PE reserved.
     * Optional. */
    void (*unbind)(void *self);
    /* `reduce`, with what a network card would need to know to do it. The runtime calls only this.
     * Optional. */
    bool (*reduce_numbers)(void *self, oshmem_dest_t dest, oshmem_source_t source, const oshmem_reduction_t * reduction, oshmem_arithmetic_t arithmetic);
} oshmem_collectives_ops_t;

typedef struct { void *self; const oshmem_collectives_ops_t *ops; } oshmem_collectives_t;

/* What is the same on every member of a group, apart from `rank`. */
typedef struct {
    uint32_t rank;
    uint32_t size;
    /* Whether members that share a host can map each other's heaps. */
    bool neighbours_map_heap;
    /* Whether they can map each other's statics. */
    bool neighbours_map_statics;
} oshmem_shape_t;

/* Where some memory is, in terms that mean the same on every PE. */
typedef struct {
    /* If false, the memory is private and the rest means nothing. */
    bool is_symmetric;
    oshmem_segment_id_t segment;
    size_t offset;
} oshmem_place_t;

typedef struct { const uint32_t *data; size_t len; } oshmem_uint32_slice_t;

/* What holds a message's bytes. Release it when they have been read. */
typedef struct {
    /* The size of this table. */
    size_t size;
    /* Frees the object. Optional. */
    void (*release)(void *self);
} oshmem_buffer_ops_t;

typedef struct { void *self; const oshmem_buffer_ops_t *ops; } oshmem_buffer_t;

typedef struct {
    oshmem_source_t bytes;
    oshmem_buffer_t buffer;
} oshmem_message_t;

/* The members of a group, and the means to reach them. All are named by rank. */
typedef struct {
    /* The size of this table. */
    size_t size;
    /* Frees the object. Optional. */
    void (*release)(void *self);
    oshmem_shape_t (*shape)(void *self);
    /* A member's number in the job; the host's `host_of` takes it. */
    oshmem_pe_t (*pe_of)(void *self, uint32_t rank);
    /* Sends a message, which may be empty, to another member, and returns when `bytes` may be
     * reused. The receiver buffers it. This waits only if that member has yet to receive more
     * than 256 KiB of earlier messages of this group from this PE. */
    void (*send)(void *self, uint32_t to, oshmem_source_t bytes);
    /* As `take`, at the price of a copy. The group's next `receive` may overwrite the bytes. */
    oshmem_source_t (*receive)(void *self, uint32_t from);
    /* Copies `source` to a member's symmetric memory, and returns when it may be reused. The
     * data is there before the next message to that member is. */
    void (*put)(void *self, uint32_t to, const oshmem_place_t * place, oshmem_source_t source);
    /* Adds to an aligned 64-bit word of a member's symmetric memory, atomically. */
    void (*add)(void *self, uint32_t to, const oshmem_place_t * place, uint64_t value);
    oshmem_place_t (*locate)(void *self, oshmem_source_t memory);
    /* A member's symmetric memory as it is mapped here, or empty. This PE's own always is. */
    oshmem_dest_t (*mapped)(void *self, uint32_t rank, const oshmem_place_t * place, size_t len);
    /* Zeroed memory of this PE alone, aligned to 128 bytes, in the heap's segment, so that
     * others can reach it once they know its place. Empty if too little is left of the PE's
     * `oshmem_workspace_size`. It is freed with the group, after its collectives are released. */
    oshmem_dest_t (*reserve)(void *self, size_t len);
    /* Binds the other components to some of the members, in the order given, this PE among
     * them. They all call this with the same `label`, below 8, which no other part of this
     * group that has any of them may use. Release the result before the group's collectives are. */
    oshmem_collectives_t (*subgroup)(void *self, oshmem_uint32_slice_t ranks, uint32_t label);
    /* Names the algorithm that the running collective uses, for `scoll_base_verbose`. */
    void (*report)(void *self, oshmem_text_t algorithm);
    /* Waits for the next message from a member.
     * Optional. */
    oshmem_message_t (*take)(void *self, uint32_t from);
    /* A `send` that never waits, for a task. `channel` is below `CHANNELS`, and carries one
     * message at a time to each member. The message is not ordered with puts.
     * Optional. */
    bool (*try_send)(void *self, oshmem_request_t * request, uint32_t to, uint32_t channel, oshmem_source_t bytes);
    /* If a channel has a message from a member, releases `message` and puts that there. In C,
     * `message` may start as zeros.
     * Optional. */
    bool (*try_take)(void *self, uint32_t from, uint32_t channel, oshmem_message_t * message);
    /* Whether this group runs non-blocking collectives. Its calls then suspend where they would wait.
     * Optional. */
    bool (*is_in_background)(void *self);
    /* Passes a moment of a wait, in place of the host's `pause`, for a group that is in the
     * background. It may return on another thread.
     * Optional. */
    void (*suspend)(void *self);
    /* The value that a tuning rule gives, for the running call, to the component's parameter
     * `<operation>_alg`, or else -1.
     * Optional. */
    int64_t (*ruled_algorithm)(void *self);
} oshmem_group_ops_t;

typedef struct { void *self; const oshmem_group_ops_t *ops; } oshmem_group_t;

/* A collectives component. */
typedef struct {
    /* The size of this table. */
    size_t size;
    /* Frees the object. Optional. */
    void (*release)(void *self);
    /* Every member calls this at once, so it may communicate. `group` outlives the result. */
    oshmem_collectives_t (*bind)(void *self, oshmem_group_t group);
    /* Whether it may be bound to a group that is in the background. It then waits only in the
     * group's calls, and keeps nothing there that belongs to a thread, such as a pthread mutex.
     * Optional. */
    bool (*can_suspend)(void *self);
    /* Called on every PE during init, once the records that were published in `open` can be fetched.
     * Optional. */
    void (*start)(void *self);
} oshmem_scoll_ops_t;

#endif
