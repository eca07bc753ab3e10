//! The C API. The bodies call the modules of the library's crate.

use crate::{
    shape::{Shape, shape},
    types::*,
};

/// The shapes, under the headings that they have in `shmem.h`.
pub fn sections() -> Vec<(&'static str, Vec<Shape>)> {
    vec![
        ("Setup and queries", setup()),
        ("Memory", memory()),
        ("Teams", teams()),
        ("Contexts and ordering", contexts()),
        ("Remote memory access", rma()),
        ("Atomics", atomics()),
        ("Signals", signals()),
        ("Waits and tests", waits()),
        ("Locks", locks()),
        ("Collectives on teams", team_collectives()),
        ("Collectives on active sets (deprecated)", active_set_collectives()),
        ("Older names (deprecated)", older_names()),
    ]
}

/// What `shmemx.h` declares.
pub fn extensions() -> Vec<Shape> {
    vec![shape(
        "int shmemx_init_allgather(int pe, int n_pes, shmemx_allgather_t allgather, void *argument)",
        "setup::init_allgather(call, pe, n_pes, allgather, argument)",
    )]
}

pub fn all() -> impl Iterator<Item = Shape> {
    sections().into_iter().flat_map(|(_, shapes)| shapes).chain(extensions())
}

fn setup() -> Vec<Shape> {
    vec![
        shape("void shmem_init(void)", "setup::init(call)"),
        shape(
            "int shmem_init_thread(int requested, int *provided)",
            "setup::init_thread(call, requested, provided)",
        ),
        shape("void shmem_query_thread(int *provided)", "setup::query_thread(call, provided)"),
        shape(
            "void shmem_query_initialized(int *initialized)",
            "give(call, initialized, runtime::is_initialized().into())",
        ),
        shape("void shmem_finalize(void)", "runtime::finalize(call)"),
        shape("void shmem_global_exit(int status)", "runtime::global_exit(status)"),
        shape("int shmem_my_pe(void)", "runtime::my_pe()"),
        shape("int shmem_n_pes(void)", "runtime::n_pes()"),
        shape("int shmem_pe_accessible(int pe)", "routes::is_accessible(call, None, pe).into()"),
        shape(
            "int shmem_addr_accessible(const void *addr, int pe)",
            "routes::is_accessible(call, Some(addr), pe).into()",
        ),
        shape("void *shmem_ptr(const void *dest, int pe)", "routes::pointer(call, Team::WORLD, dest, pe)"),
        shape("void shmem_info_get_version(int *major, int *minor)", "setup::version(call, major, minor)"),
        shape("void shmem_info_get_name(char *name)", "setup::name(call, name)"),
        shape("void shmem_pcontrol(int level, ...)", ""),
    ]
}

fn memory() -> Vec<Shape> {
    let spellings = [
        ["shmem_malloc", "shmem_align", "shmem_realloc", "shmem_free"],
        ["shmalloc", "shmemalign", "shrealloc", "shfree"],
    ];
    let plain = "memory::allocate(call, size, memory::ALIGNMENT, false)";
    let mut shapes = vec![
        shape("void *shmem_malloc_with_hints(size_t size, long hints)", plain),
        shape(
            "void *shmem_calloc(size_t count, size_t size)",
            "memory::allocate(call, count.saturating_mul(size), memory::ALIGNMENT, true)",
        ),
    ];
    for [malloc, align, realloc, free] in spellings {
        shapes.extend([
            shape(format!("void *{malloc}(size_t size)"), plain),
            shape(
                format!("void *{align}(size_t alignment, size_t size)"),
                "memory::allocate(call, size, alignment, false)",
            ),
            shape(format!("void *{realloc}(void *ptr, size_t size)"), "memory::reallocate(call, ptr, size)"),
            shape(format!("void {free}(void *ptr)"), "memory::free(call, ptr)"),
        ]);
    }
    shapes
}

fn teams() -> Vec<Shape> {
    let config =
        |axis| format!("const shmem_team_config_t *{axis}config, long {axis}mask, shmem_team_t *{axis}team");
    let child = |axis| format!("Child {{ config: {axis}config, mask: {axis}mask, handle: {axis}team }}");
    vec![
        shape("int shmem_team_my_pe(shmem_team_t team)", "team.my_pe(call).unwrap_or(-1)"),
        shape("int shmem_team_n_pes(shmem_team_t team)", "team.n_pes(call).unwrap_or(-1)"),
        shape(
            "int shmem_team_get_config(shmem_team_t team, long mask, shmem_team_config_t *config)",
            "teams::get_config(call, team, mask, config)",
        ),
        shape(
            "int shmem_team_translate_pe(shmem_team_t src_team, int src_pe, shmem_team_t dest_team)",
            "src_team.translate(call, src_pe, dest_team).unwrap_or(-1)",
        ),
        shape(
            format!(
                "int shmem_team_split_strided(shmem_team_t parent, int start, int stride, int size, {})",
                config("new_")
            ),
            format!("teams::split_strided(call, parent, (start, stride, size), {})", child("new_")),
        ),
        shape(
            format!(
                "int shmem_team_split_2d(shmem_team_t parent, int xrange, {}, {})",
                config("x_"),
                config("y_")
            ),
            format!("teams::split_2d(call, parent, xrange, [{}, {}])", child("x_"), child("y_")),
        ),
        shape("void shmem_team_destroy(shmem_team_t team)", "team.destroy(call)"),
        shape(
            "void *shmem_team_ptr(shmem_team_t team, const void *dest, int pe)",
            "routes::pointer(call, team, dest, pe)",
        ),
    ]
}

fn contexts() -> Vec<Shape> {
    vec![
        shape(
            "int shmem_ctx_create(long options, shmem_ctx_t *ctx)",
            "teams::create_context(call, Team::WORLD, options, ctx)",
        ),
        shape(
            "int shmem_team_create_ctx(shmem_team_t team, long options, shmem_ctx_t *ctx)",
            "teams::create_context(call, team, options, ctx)",
        ),
        shape("void shmem_ctx_destroy(shmem_ctx_t ctx)", "ctx.destroy(call)"),
        shape(
            "int shmem_ctx_get_team(shmem_ctx_t ctx, shmem_team_t *team)",
            "teams::team_of(call, ctx, team)",
        ),
        // Sessions are hints to batch, and every stream of operations is batched already.
        shape(
            "void shmem_ctx_session_start(shmem_ctx_t ctx, long options, const shmem_ctx_session_config_t *config, long mask)",
            "",
        ),
        shape("void shmem_ctx_session_stop(shmem_ctx_t ctx)", ""),
        shape("void shmem_fence(void)", "ordering::fence(via)").with_contexts(),
        shape("void shmem_quiet(void)", "ordering::quiet(via)").with_contexts(),
        shape(
            "void shmem_pe_quiet(const int *target_pes, size_t npes)",
            "access::quiet_pes(via, target_pes, npes)",
        )
        .with_contexts(),
    ]
}

const BUFFERS: &str = "TYPE *dest, const TYPE *source";
const COMPLETIONS: [(&str, &str); 2] = [("", "Blocking"), ("_nbi", "Deferred")];

fn rma() -> Vec<Shape> {
    let mut shapes = vec![
        shape("void shmem_{T}p(TYPE *dest, TYPE value, int pe)", "rma::put_one(via, dest, value, pe)")
            .over(&[RMA]),
        shape("TYPE shmem_{T}g(const TYPE *source, int pe)", "rma::get_one(via, source, pe)").over(&[RMA]),
    ];
    for op in ["put", "get"] {
        shapes.extend(COMPLETIONS.map(|(nbi, completion)| {
            let prototype = format!("void shmem_{{T}}{op}{{N}}{nbi}({BUFFERS}, size_t nelems, int pe)");
            shape(prototype, format!("access::{op}(via, dest, source, nelems, pe, {completion})"))
                .over(&[RMA, SIZES, MEM])
        }));
        let strided =
            [("i", "size_t nelems", "1, nelems"), ("ib", "size_t bsize, size_t nblocks", "bsize, nblocks")];
        shapes.extend(strided.map(|(kind, counts, blocks)| {
            let prototype = format!(
                "void shmem_{{T}}{kind}{op}{{N}}({BUFFERS}, ptrdiff_t dst, ptrdiff_t sst, {counts}, int pe)"
            );
            shape(prototype, format!("access::{op}_strided(via, dest, source, [dst, sst], [{blocks}], pe)"))
                .over(&[RMA, SIZES])
        }));
    }
    shapes.into_iter().map(|shape| shape.with_contexts().generic()).collect()
}

/// What an atomic takes after its address, and the same as an operand and a comparand.
type Operands = (&'static str, &'static str);
const NO_VALUE: Operands = ("", "0 as _, 0 as _");
const ONE: Operands = ("", "1, 0");
const VALUE: Operands = ("TYPE value, ", "value, 0 as _");
const CONDITION: Operands = ("TYPE cond, TYPE value, ", "value, cond");

fn address_of(op: &str) -> (&'static str, &'static str) {
    if op == "Fetch" { ("const TYPE *source", "source") } else { ("TYPE *dest", "dest") }
}

fn posted(name: &str, op: &str, (parameters, operands): Operands) -> Shape {
    shape(
        format!("void shmem_{{T}}{name}(TYPE *dest, {parameters}int pe)"),
        format!("access::post(via, dest, {op}, {operands}, pe)"),
    )
}

fn fetching(name: &str, op: &str, (parameters, operands): Operands) -> Shape {
    let (address, at) = address_of(op);
    shape(
        format!("TYPE shmem_{{T}}{name}({address}, {parameters}int pe)"),
        format!("access::fetch(via, {at}, {op}, {operands}, pe)"),
    )
}

fn fetching_later(name: &str, op: &str, (parameters, operands): Operands) -> Shape {
    let (address, at) = address_of(op);
    let prototype = format!("void shmem_{{T}}{name}_nbi(TYPE *fetch, {address}, {parameters}int pe)");
    shape(prototype, format!("access::fetch_into(via, fetch, {at}, {op}, {operands}, pe)"))
}

fn atomics() -> Vec<Shape> {
    // The name without a result, the name with one, the operation, its operands and its types.
    let operations: [(_, _, _, _, &[&str]); 8] = [
        (None, "fetch", "Fetch", NO_VALUE, &[AMO, REAL]),
        (Some("set"), "swap", "Swap", VALUE, &[AMO, REAL]),
        (None, "compare_swap", "CompareSwap", CONDITION, &[AMO]),
        (Some("inc"), "fetch_inc", "Add", ONE, &[AMO]),
        (Some("add"), "fetch_add", "Add", VALUE, &[AMO]),
        (Some("and"), "fetch_and", "And", VALUE, &[BITWISE_AMO]),
        (Some("or"), "fetch_or", "Or", VALUE, &[BITWISE_AMO]),
        (Some("xor"), "fetch_xor", "Xor", VALUE, &[BITWISE_AMO]),
    ];
    let forms = operations.into_iter().flat_map(|(without, with, op, operands, families)| {
        let with = format!("atomic_{with}");
        let without = without.map(|name| posted(&format!("atomic_{name}"), op, operands));
        let forms =
            without.into_iter().chain([fetching(&with, op, operands), fetching_later(&with, op, operands)]);
        forms.map(|shape| shape.over(families).with_contexts().generic())
    });
    forms.collect()
}

fn signals() -> Vec<Shape> {
    let puts = COMPLETIONS.map(|(nbi, completion)| {
        let signal = "uint64_t *sig_addr, uint64_t signal, int sig_op";
        shape(
            format!("void shmem_{{T}}put{{N}}_signal{nbi}({BUFFERS}, size_t nelems, {signal}, int pe)"),
            format!(
                "access::put_signal(via, dest, source, nelems, (sig_addr, signal, sig_op), pe, {completion})"
            ),
        )
        .over(&[RMA, SIZES, MEM])
        .generic()
    });
    let updates = [("add", "Add"), ("set", "Swap")].map(|(name, op)| {
        shape(
            format!("void shmem_signal_{name}(uint64_t *sig_addr, uint64_t signal, int pe)"),
            format!("access::post(via, sig_addr, {op}, signal, 0, pe)"),
        )
    });
    let reads = [
        shape("uint64_t shmem_signal_fetch(const uint64_t *sig_addr)", "watch::read(call, sig_addr)"),
        shape(
            "uint64_t shmem_signal_wait_until(uint64_t *sig_addr, int cmp, uint64_t cmp_value)",
            "waits::value(call, sig_addr, cmp, cmp_value)",
        ),
    ];
    puts.into_iter().chain(updates).map(Shape::with_contexts).chain(reads).collect()
}

fn waits() -> Vec<Shape> {
    let one = "(TYPE *ivar, int cmp, TYPE cmp_value)";
    let mut shapes = vec![
        shape(format!("void shmem_{{T}}wait_until{one}"), "waits::value(call, ivar, cmp, cmp_value);")
            .over(&[AMO, SHORT]),
        shape(format!("int shmem_{{T}}test{one}"), "waits::test(call, ivar, cmp, cmp_value)")
            .over(&[AMO, SHORT]),
    ];
    let comparands = [
        ("", "TYPE cmp_value", "Same(cmp_value)"),
        ("_vector", "const TYPE *cmp_values", "Each(cmp_values)"),
    ];
    for (verb, mode, result_of_all, end_of_all) in
        [("wait_until", "Wait", "void", ";"), ("test", "Test", "int", ".into()")]
    {
        for (vector, comparand, wanted) in comparands {
            let set = format!("waits::set(call, ivars, nelems, status, cmp, {wanted})");
            let prototype = |result, which, indices| {
                format!(
                    "{result} shmem_{{T}}{verb}_{which}{vector}(TYPE *ivars, size_t nelems, {indices}const int *status, int cmp, {comparand})"
                )
            };
            let forms = [
                shape(prototype(result_of_all, "all", ""), format!("{set}.all(call, {mode}){end_of_all}")),
                shape(
                    prototype("size_t", "any", ""),
                    format!("{set}.any(call, {mode}).unwrap_or(usize::MAX)"),
                ),
                shape(
                    prototype("size_t", "some", "size_t *indices, "),
                    format!("{set}.some(call, {mode}, indices)"),
                ),
            ];
            shapes.extend(forms.map(|shape| shape.over(&[AMO, SHORT])));
        }
    }
    shapes.into_iter().map(Shape::generic).collect()
}

fn locks() -> Vec<Shape> {
    vec![
        shape("void shmem_set_lock(long *lock)", "lock::set(call, lock)"),
        shape("int shmem_test_lock(long *lock)", "(!lock::try_set(call, lock)).into()"),
        shape("void shmem_clear_lock(long *lock)", "lock::clear(call, lock)"),
    ]
}

/// The collectives that only move data: a name, its parameters after the buffers, and its call.
const MOVES: [(&str, &str, &str); 5] = [
    ("broadcast", "size_t nelems, int pe_root", "broadcast(call, SCOPE, dest, source, nelems, pe_root)"),
    ("collect", "size_t nelems", "collect(call, SCOPE, dest, source, nelems)"),
    ("fcollect", "size_t nelems", "fcollect(call, SCOPE, dest, source, nelems)"),
    ("alltoall", "size_t nelems", "alltoall(call, SCOPE, dest, source, nelems, [1, 1])"),
    (
        "alltoalls",
        "ptrdiff_t dst, ptrdiff_t sst, size_t nelems",
        "alltoall(call, SCOPE, dest, source, nelems, [dst, sst])",
    ),
];

/// A reduction's name and operator, and its types on teams and on active sets.
type Operator = (&'static str, &'static str, &'static [&'static str], &'static [&'static str]);
const OPERATORS: [Operator; 7] = [
    ("and", "And", &[BITWISE_REDUCTION], &[OLD_INTEGER]),
    ("or", "Or", &[BITWISE_REDUCTION], &[OLD_INTEGER]),
    ("xor", "Xor", &[BITWISE_REDUCTION], &[OLD_INTEGER]),
    ("max", "Max", &[RMA], &[OLD_INTEGER, OLD_REAL]),
    ("min", "Min", &[RMA], &[OLD_INTEGER, OLD_REAL]),
    ("sum", "Sum", &[RMA, COMPLEX], &[OLD_INTEGER, OLD_REAL, COMPLEX]),
    ("prod", "Prod", &[RMA, COMPLEX], &[OLD_INTEGER, OLD_REAL, COMPLEX]),
];

fn team_collectives() -> Vec<Shape> {
    let on_team = |name: &str, parameters: &str, call: &str| {
        let body = format!("collectives::{}; 0", call.replace("SCOPE", "team.into()"));
        shape(format!("int shmem_{{T}}{name}{{N}}(shmem_team_t team, {BUFFERS}, {parameters})"), body)
            .generic()
    };
    let reduction = |name: &str, operator: &str, over: &str| {
        on_team(
            name,
            "size_t nreduce",
            &format!("reduce::<_, kernels::{operator}>(call, SCOPE, dest, source, nreduce, Over::{over})"),
        )
    };
    let mut shapes = vec![
        shape("void shmem_barrier_all(void)", "collective::barrier_all(call)"),
        shape("void shmem_sync_all(void)", "collective::sync(call, Team::WORLD.into())"),
        shape("int shmem_team_sync(shmem_team_t team)", "collective::sync(call, team.into()); 0"),
    ];
    shapes.extend(MOVES.map(|(name, parameters, call)| on_team(name, parameters, call).over(&[RMA, MEM])));
    shapes.extend(
        OPERATORS.map(|(name, operator, types, _)| {
            reduction(&format!("{name}_reduce"), operator, "All").over(types)
        }),
    );
    shapes.extend(
        [("sum_inscan", "UpToOwn"), ("sum_exscan", "BelowOwn")]
            .map(|(name, over)| reduction(name, "Sum", over).over(&[RMA, COMPLEX])),
    );
    shapes
}

fn active_set_collectives() -> Vec<Shape> {
    let set = "int pe_start, int log_pe_stride, int pe_size";
    let scope = "collectives::active_set(pe_start, log_pe_stride, pe_size, psync)";
    let barriers = ["barrier", "sync"].map(|name| {
        shape(format!("void shmem_{name}({set}, long *psync)"), format!("collective::{name}(call, {scope})"))
    });
    let moves = MOVES.map(|(name, parameters, call)| {
        let prototype = format!("void shmem_{name}{{N}}({BUFFERS}, {parameters}, {set}, long *psync)");
        shape(prototype, format!("collectives::{}", call.replace("SCOPE", scope))).over(&[OLD_SIZES])
    });
    let reductions = OPERATORS.map(|(name, operator, _, types)| {
        let prototype = format!("void shmem_{{T}}{name}_to_all({BUFFERS}, int nreduce, {set}, TYPE *pwrk, long *psync)");
        shape(prototype, format!("collectives::reduce::<_, kernels::{operator}>(call, {scope}, dest, source, nreduce as usize, Over::All)")).over(types)
    });
    barriers.into_iter().chain(moves).chain(reductions).collect()
}

fn older_names() -> Vec<Shape> {
    // The standard had these for int, long and long long, and Sandia's users have them for every type.
    let atomics = [
        fetching("fetch", "Fetch", NO_VALUE).over(&[AMO, REAL]),
        posted("set", "Swap", VALUE).over(&[AMO, REAL]),
        fetching("swap", "Swap", VALUE).over(&[AMO, REAL]),
        fetching("cswap", "CompareSwap", CONDITION).over(&[AMO]),
        fetching("finc", "Add", ONE).over(&[AMO]),
        posted("inc", "Add", ONE).over(&[AMO]),
        fetching("fadd", "Add", VALUE).over(&[AMO]),
        posted("add", "Add", VALUE).over(&[AMO]),
    ];
    let until_changed = "waits::until_changed(call, ivar, cmp_value)";
    let mut shapes = vec![
        shape("void start_pes(int npes)", "setup::start_pes(call)"),
        shape("int _my_pe(void)", "runtime::my_pe()"),
        shape("int _num_pes(void)", "runtime::n_pes()"),
        shape(
            "long shmem_swap(long *dest, long value, int pe)",
            "access::fetch(via, dest, Swap, value, 0, pe)",
        ),
        shape("void shmem_wait(long *ivar, long cmp_value)", until_changed),
        shape("void shmem_{T}wait(TYPE *ivar, TYPE cmp_value)", until_changed).over(&[OLD_INTEGER]),
        shape(
            "void shmem_wait_until(long *ivar, int cmp, long cmp_value)",
            "waits::value(call, ivar, cmp, cmp_value);",
        ),
    ];
    shapes.extend(atomics.map(Shape::generic));
    // Caches are coherent on every machine that this library runs on.
    shapes.extend(
        ["clear_cache_inv", "set_cache_inv", "udcflush"]
            .map(|name| shape(format!("void shmem_{name}(void)"), "")),
    );
    shapes.extend(
        ["clear_cache_line_inv", "set_cache_line_inv", "udcflush_line"]
            .map(|name| shape(format!("void shmem_{name}(void *dest)"), "")),
    );
    shapes
}
