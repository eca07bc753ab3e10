//! The C API. The bodies call the modules of the library's crate.

use crate::{
    extensions,
    inline::Inline,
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

pub fn all() -> impl Iterator<Item = Shape> {
    sections().into_iter().flat_map(|(_, shapes)| shapes).chain(extensions::all())
}

const ADDRESS: &str = "Outcome::Address(result)";
const FOUND: &str = "Outcome::Value(result.bits())";
const MET: &str = "Outcome::Met(true)";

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
        shape("void shmem_finalize(void)", "runtime::finalize(call)").seen("Op::Finalize"),
        shape("void shmem_global_exit(int status)", "runtime::global_exit(status)").seen("Op::Exit(status)"),
        shape("int shmem_my_pe(void)", "runtime::my_pe()").inlined(Inline::Query(0)),
        shape("int shmem_n_pes(void)", "runtime::n_pes()").inlined(Inline::Query(1)),
        shape("int shmem_pe_accessible(int pe)", "routes::is_accessible(call, None, pe).into()"),
        shape(
            "int shmem_addr_accessible(const void *addr, int pe)",
            "routes::is_accessible(call, Some(addr), pe).into()",
        ),
        shape("void *shmem_ptr(const void *dest, int pe)", "routes::pointer(call, Team::WORLD, dest, pe)")
            .seen_ending("Op::Pointer { team: Team::WORLD.into(), address: dest, pe }", ADDRESS),
        shape("void shmem_info_get_version(int *major, int *minor)", "setup::version(call, major, minor)"),
        shape("void shmem_info_get_name(char *name)", "setup::name(call, name)"),
        shape("void shmem_pcontrol(int level, ...)", "").seen("Op::Control(level)"),
    ]
}

fn memory() -> Vec<Shape> {
    let spellings = [
        ["shmem_malloc", "shmem_align", "shmem_realloc", "shmem_free"],
        ["shmalloc", "shmemalign", "shrealloc", "shfree"],
    ];
    let plain = "memory::allocate(call, size, memory::ALIGNMENT, false)";
    let mut shapes = vec![
        shape(
            "void *shmem_malloc_with_hints(size_t size, long hints)",
            "extensions::allocate_with_hints(call, size, hints)",
        )
        .seen_ending("seen::allocation(size, false)", ADDRESS),
        shape(
            "void *shmem_calloc(size_t count, size_t size)",
            "memory::allocate(call, count.saturating_mul(size), memory::ALIGNMENT, true)",
        )
        .seen_ending("seen::allocation(count.saturating_mul(size), true)", ADDRESS),
    ];
    for [malloc, align, realloc, free] in spellings {
        shapes.extend([
            shape(format!("void *{malloc}(size_t size)"), plain)
                .seen_ending("seen::allocation(size, false)", ADDRESS),
            shape(
                format!("void *{align}(size_t alignment, size_t size)"),
                "memory::allocate(call, size, alignment, false)",
            )
            .seen_ending("Op::Allocate { len: size, alignment, is_zeroed: false }", ADDRESS),
            shape(format!("void *{realloc}(void *ptr, size_t size)"), "memory::reallocate(call, ptr, size)")
                .seen_ending("Op::Reallocate { block: ptr, len: size }", ADDRESS),
            shape(format!("void {free}(void *ptr)"), "memory::free(call, ptr)").seen("Op::Free(ptr)"),
        ]);
    }
    shapes
}

fn teams() -> Vec<Shape> {
    let config =
        |axis| format!("const shmem_team_config_t *{axis}config, long {axis}mask, shmem_team_t *{axis}team");
    let child = |axis| format!("Child {{ config: {axis}config, mask: {axis}mask, handle: {axis}team }}");
    vec![
        shape("int shmem_team_my_pe(shmem_team_t team)", "team.my_pe(call).unwrap_or(-1)")
            .seen("seen::question(team)"),
        shape("int shmem_team_n_pes(shmem_team_t team)", "team.n_pes(call).unwrap_or(-1)")
            .seen("seen::question(team)"),
        shape(
            "int shmem_team_get_config(shmem_team_t team, long mask, shmem_team_config_t *config)",
            "teams::get_config(call, team, mask, config)",
        )
        .seen("seen::question(team)"),
        shape(
            "int shmem_team_translate_pe(shmem_team_t src_team, int src_pe, shmem_team_t dest_team)",
            "src_team.translate(call, src_pe, dest_team).unwrap_or(-1)",
        )
        .seen("Op::AskTeams([src_team.into(), dest_team.into()])"),
        shape(
            format!(
                "int shmem_team_split_strided(shmem_team_t parent, int start, int stride, int size, {})",
                config("new_")
            ),
            format!("teams::split_strided(call, parent, (start, stride, size), {})", child("new_")),
        )
        .seen_ending("Op::Split(parent.into())", "seen::teams(new_team, ptr::null())"),
        shape(
            format!(
                "int shmem_team_split_2d(shmem_team_t parent, int xrange, {}, {})",
                config("x_"),
                config("y_")
            ),
            format!("teams::split_2d(call, parent, xrange, [{}, {}])", child("x_"), child("y_")),
        )
        .seen_ending("Op::Split(parent.into())", "seen::teams(x_team, y_team)"),
        shape("void shmem_team_destroy(shmem_team_t team)", "team.destroy(call)")
            .seen("Op::DestroyTeam(team.into())"),
        shape(
            "void *shmem_team_ptr(shmem_team_t team, const void *dest, int pe)",
            "routes::pointer(call, team, dest, pe)",
        )
        .seen_ending("Op::Pointer { team: team.into(), address: dest, pe }", ADDRESS),
    ]
}

fn contexts() -> Vec<Shape> {
    vec![
        shape(
            "int shmem_ctx_create(long options, shmem_ctx_t *ctx)",
            "teams::create_context(call, Team::WORLD, options, ctx)",
        ).seen_ending("seen::new_context(Team::WORLD, options)", "seen::context(ctx)"),
        shape(
            "int shmem_team_create_ctx(shmem_team_t team, long options, shmem_ctx_t *ctx)",
            "teams::create_context(call, team, options, ctx)",
        ).seen_ending("seen::new_context(team, options)", "seen::context(ctx)"),
        shape("void shmem_ctx_destroy(shmem_ctx_t ctx)", "ctx.destroy(call)").seen("Op::DestroyCtx(ctx.into())"),
        shape(
            "int shmem_ctx_get_team(shmem_ctx_t ctx, shmem_team_t *team)",
            "teams::team_of(call, ctx, team)",
        ).seen("Op::AskCtx(ctx.into())"),
        // Streams to other hosts are batched with no session.
        shape(
            "void shmem_ctx_session_start(shmem_ctx_t ctx, long options, const shmem_ctx_session_config_t *config, long mask)",
            "deferral::set_batching(call, ctx, options & 1 != 0)",
        ).seen("Op::AskCtx(ctx.into())"),
        shape("void shmem_ctx_session_stop(shmem_ctx_t ctx)", "deferral::set_batching(call, ctx, false)").seen("Op::AskCtx(ctx.into())"),
        shape("void shmem_fence(void)", "ordering::fence(via)").seen("Op::Fence(of.ctx.into())").with_contexts(),
        shape("void shmem_quiet(void)", "ordering::quiet(via)").seen("Op::Quiet(of.ctx.into())").with_contexts(),
        shape(
            "void shmem_pe_quiet(const int *target_pes, size_t npes)",
            "access::quiet_pes(via, target_pes, npes)",
        ).seen("Op::QuietPes(of.ctx.into(), ptr::slice_from_raw_parts(target_pes.cast(), npes))")
        .with_contexts(),
    ]
}

pub(crate) const BUFFERS: &str = "TYPE *dest, const TYPE *source";
const COMPLETIONS: [(&str, &str); 2] = [("", "Blocking"), ("_nbi", "Deferred")];

fn rma() -> Vec<Shape> {
    let mut shapes = vec![
        shape("void shmem_{T}p(TYPE *dest, TYPE value, int pe)", "rma::put_one(via, dest, value, pe)")
            .seen("Op::Put(of.one(dest, pe))")
            .inlined(Inline::PutOne)
            .over(&[RMA]),
        shape("TYPE shmem_{T}g(const TYPE *source, int pe)", "rma::get_one(via, source, pe)")
            .seen("Op::Get(of.one(source, pe))")
            .inlined(Inline::GetOne)
            .over(&[RMA]),
    ];
    // The symmetric side comes first.
    for (op, variant, sides, strides) in
        [("put", "Put", "dest, source", "dst, sst"), ("get", "Get", "source, dest", "sst, dst")]
    {
        shapes.extend(COMPLETIONS.map(|(nbi, completion)| {
            let prototype = format!("void shmem_{{T}}{op}{{N}}{nbi}({BUFFERS}, size_t nelems, int pe)");
            shape(prototype, format!("access::{op}(via, dest, source, nelems, pe, {completion})"))
                .seen(format!("Op::{variant}(of.transfer({sides}, nelems, pe, {completion}))"))
                .inlined(if op == "put" { Inline::Put } else { Inline::Get })
                .over(&[RMA, SIZES, MEM])
        }));
        let strided = [
            ("i", "size_t nelems", "1", "nelems"),
            ("ib", "size_t bsize, size_t nblocks", "bsize", "nblocks"),
        ];
        shapes.extend(strided.map(|(kind, counts, block, count)| {
            let prototype = format!(
                "void shmem_{{T}}{kind}{op}{{N}}({BUFFERS}, ptrdiff_t dst, ptrdiff_t sst, {counts}, int pe)"
            );
            shape(prototype, format!("access::{op}_strided(via, dest, source, [dst, sst], [{block}, {count}], pe)")).seen(format!("Op::{variant}Strided(of.transfer({sides}, {block}, pe, Blocking), of.strides({count}, {strides}))"))
                .over(&[RMA, SIZES])
        }));
    }
    shapes.into_iter().map(|shape| shape.with_contexts().generic()).collect()
}

/// What an atomic takes after its address, the same as an operand and a comparand, and their bits.
type Operands = (&'static str, &'static str, &'static str);
const NO_VALUE: Operands = ("", "0 as _, 0 as _", "0, 0");
const ONE: Operands = ("", "1, 0", "1, 0");
const VALUE: Operands = ("TYPE value, ", "value, 0 as _", "value.bits(), 0");
const CONDITION: Operands = ("TYPE cond, TYPE value, ", "value, cond", "value.bits(), cond.bits()");

fn address_of(op: &str) -> (&'static str, &'static str) {
    if op == "Fetch" { ("const TYPE *source", "source") } else { ("TYPE *dest", "dest") }
}

fn posted(name: &str, op: &'static str, (parameters, operands, bits): Operands) -> Shape {
    shape(
        format!("void shmem_{{T}}{name}(TYPE *dest, {parameters}int pe)"),
        format!("access::post(via, dest, {op}, {operands}, pe)"),
    )
    .seen(format!("of.atomic(dest, {op}, [{bits}], To::Nowhere, pe)"))
    .inlined(Inline::Atomic { op, fetches: false })
}

fn fetching(name: &str, op: &'static str, (parameters, operands, bits): Operands) -> Shape {
    let (address, at) = address_of(op);
    shape(
        format!("TYPE shmem_{{T}}{name}({address}, {parameters}int pe)"),
        format!("access::fetch(via, {at}, {op}, {operands}, pe)"),
    )
    .seen_ending(format!("of.atomic({at}, {op}, [{bits}], To::Returned, pe)"), FOUND)
    .inlined(Inline::Atomic { op, fetches: true })
}

fn fetching_later(name: &str, op: &str, (parameters, operands, bits): Operands) -> Shape {
    let (address, at) = address_of(op);
    let prototype = format!("void shmem_{{T}}{name}_nbi(TYPE *fetch, {address}, {parameters}int pe)");
    shape(prototype, format!("access::fetch_into(via, fetch, {at}, {op}, {operands}, pe)"))
        .seen(format!("of.atomic({at}, {op}, [{bits}], To::Into(fetch), pe)"))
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
        ).seen(format!("Op::PutSignal(of.transfer(dest, source, nelems, pe, {completion}), seen::signal(sig_addr, signal, sig_op))"))
        .over(&[RMA, SIZES, MEM])
        .generic()
    });
    let updates = [("add", "Add"), ("set", "Swap")].map(|(name, op)| {
        shape(
            format!("void shmem_signal_{name}(uint64_t *sig_addr, uint64_t signal, int pe)"),
            format!("access::post(via, sig_addr, {op}, signal, 0, pe)"),
        )
        .seen(format!("of.atomic(sig_addr, {op}, [signal, 0], To::Nowhere, pe)"))
    });
    let reads = [
        shape("uint64_t shmem_signal_fetch(const uint64_t *sig_addr)", "watch::read(call, sig_addr)")
            .seen_ending("Op::ReadSignal(sig_addr.cast())", FOUND),
        shape(
            "uint64_t shmem_signal_wait_until(uint64_t *sig_addr, int cmp, uint64_t cmp_value)",
            "waits::value(call, sig_addr, cmp, cmp_value)",
        )
        .seen_ending("of.watch_one(true, sig_addr, cmp, cmp_value)", MET),
    ];
    puts.into_iter().chain(updates).map(Shape::with_contexts).chain(reads).collect()
}

const WAIT_UNTIL: &str = "of.watch_one(true, ivar, cmp, cmp_value.bits())";

fn waits() -> Vec<Shape> {
    let one = "(TYPE *ivar, int cmp, TYPE cmp_value)";
    let mut shapes = vec![
        shape(format!("void shmem_{{T}}wait_until{one}"), "waits::value(call, ivar, cmp, cmp_value);")
            .seen_ending(WAIT_UNTIL, MET)
            .over(&[AMO, SHORT]),
        shape(format!("int shmem_{{T}}test{one}"), "waits::test(call, ivar, cmp, cmp_value)")
            .seen_ending("of.watch_one(false, ivar, cmp, cmp_value.bits())", "Outcome::Met(result != 0)")
            .over(&[AMO, SHORT]),
    ];
    let comparands = [
        ("", "TYPE cmp_value", "Same(cmp_value)", "Same(cmp_value.bits())"),
        ("_vector", "const TYPE *cmp_values", "Each(cmp_values)", "Each(cmp_values)"),
    ];
    for (verb, mode, result_of_all, end_of_all) in
        [("wait_until", "Wait", "void", ";"), ("test", "Test", "int", ".into()")]
    {
        for (vector, comparand, wanted, seen) in comparands {
            let set = format!("waits::set(call, ivars, nelems, status, cmp, {wanted})");
            let watch = |which| {
                let how = format!("({}, Which::{which})", mode == "Wait");
                format!("of.watch({how}, (ivars, nelems, status.cast()), cmp, tool::Wanted::{seen})")
            };
            let prototype = |result, which, indices| {
                format!(
                    "{result} shmem_{{T}}{verb}_{which}{vector}(TYPE *ivars, size_t nelems, {indices}const int *status, int cmp, {comparand})"
                )
            };
            let forms = [
                shape(prototype(result_of_all, "all", ""), format!("{set}.all(call, {mode}){end_of_all}"))
                    .seen_ending(
                        watch("All"),
                        if mode == "Wait" { MET } else { "Outcome::Met(result != 0)" },
                    ),
                shape(
                    prototype("size_t", "any", ""),
                    format!("{set}.any(call, {mode}).unwrap_or(usize::MAX)"),
                )
                .seen_ending(watch("Any"), "seen::index(result)"),
                shape(
                    prototype("size_t", "some", "size_t *indices, "),
                    format!("{set}.some(call, {mode}, indices)"),
                )
                .seen_ending(
                    watch("Some"),
                    "Outcome::Indices(ptr::slice_from_raw_parts(indices.cast(), result))",
                ),
            ];
            shapes.extend(forms.map(|shape| shape.over(&[AMO, SHORT])));
        }
    }
    shapes.into_iter().map(Shape::generic).collect()
}

fn locks() -> Vec<Shape> {
    let lock = |action| format!("seen::lock(LockAction::{action}, lock, 8)");
    vec![
        shape("void shmem_set_lock(long *lock)", "lock::set(call, lock)").seen(lock("Set")),
        shape("int shmem_test_lock(long *lock)", "(!lock::try_set(call, lock)).into()")
            .seen_ending(lock("Test"), "Outcome::Met(result == 0)"),
        shape("void shmem_clear_lock(long *lock)", "lock::clear(call, lock)").seen(lock("Clear")),
    ]
}

/// The collectives that only move data: a name, its parameters after the buffers, its call and its pattern.
pub(crate) const MOVES: [(&str, &str, &str, &str); 5] = [
    (
        "broadcast",
        "size_t nelems, int pe_root",
        "broadcast(call, SCOPE, dest, source, nelems, pe_root)",
        "Broadcast { root: pe_root }",
    ),
    ("collect", "size_t nelems", "collect(call, SCOPE, dest, source, nelems)", "Collect"),
    ("fcollect", "size_t nelems", "fcollect(call, SCOPE, dest, source, nelems)", "Fcollect"),
    (
        "alltoall",
        "size_t nelems",
        "alltoall(call, SCOPE, dest, source, nelems, [1, 1])",
        "Alltoall { dest_stride: 1, source_stride: 1 }",
    ),
    (
        "alltoalls",
        "ptrdiff_t dst, ptrdiff_t sst, size_t nelems",
        "alltoall(call, SCOPE, dest, source, nelems, [dst, sst])",
        "Alltoall { dest_stride: dst, source_stride: sst }",
    ),
];

/// A reduction's name and operator, and its types on teams and on active sets.
pub(crate) type Operator = (&'static str, &'static str, &'static [&'static str], &'static [&'static str]);
pub(crate) const OPERATORS: [Operator; 7] = [
    ("and", "And", &[BITWISE_REDUCTION], &[OLD_INTEGER]),
    ("or", "Or", &[BITWISE_REDUCTION], &[OLD_INTEGER]),
    ("xor", "Xor", &[BITWISE_REDUCTION], &[OLD_INTEGER]),
    ("max", "Max", &[RMA], &[OLD_INTEGER, OLD_REAL]),
    ("min", "Min", &[RMA], &[OLD_INTEGER, OLD_REAL]),
    ("sum", "Sum", &[RMA, COMPLEX], &[OLD_INTEGER, OLD_REAL, COMPLEX]),
    ("prod", "Prod", &[RMA, COMPLEX], &[OLD_INTEGER, OLD_REAL, COMPLEX]),
];

fn team_collectives() -> Vec<Shape> {
    let on_team = |name: &str, parameters: &str, call: &str, (pattern, count): (&str, &str)| {
        let body = format!("collectives::{}; 0", call.replace("SCOPE", "team.into()"));
        shape(format!("int shmem_{{T}}{name}{{N}}(shmem_team_t team, {BUFFERS}, {parameters})"), body)
            .seen(format!("of.collective(Pattern::{pattern}, team.into(), dest, source, {count})"))
            .generic()
    };
    let reduction = |name: &str, operator: &str, over: &str, pattern: &str| {
        on_team(
            name,
            "size_t nreduce",
            &format!("reduce::<_, kernels::{operator}>(call, SCOPE, dest, source, nreduce, Over::{over})"),
            (pattern, "nreduce"),
        )
    };
    let mut shapes = vec![
        shape("void shmem_barrier_all(void)", "collective::barrier_all(call)")
            .seen("seen::meeting(Pattern::Barrier, Team::WORLD.into())"),
        shape("void shmem_sync_all(void)", "collective::sync(call, Team::WORLD.into())")
            .seen("seen::meeting(Pattern::Sync, Team::WORLD.into())"),
        shape("int shmem_team_sync(shmem_team_t team)", "collective::sync(call, team.into()); 0")
            .seen("seen::meeting(Pattern::Sync, team.into())"),
    ];
    shapes.extend(MOVES.map(|(name, parameters, call, pattern)| {
        on_team(name, parameters, call, (pattern, "nelems")).over(&[RMA, MEM])
    }));
    shapes.extend(OPERATORS.map(|(name, operator, types, _)| {
        reduction(&format!("{name}_reduce"), operator, "All", "Reduce").over(types)
    }));
    shapes.extend(
        [("sum_inscan", "UpToOwn", "InclusiveScan"), ("sum_exscan", "BelowOwn", "ExclusiveScan")]
            .map(|(name, over, pattern)| reduction(name, "Sum", over, pattern).over(&[RMA, COMPLEX])),
    );
    shapes
}

fn active_set_collectives() -> Vec<Shape> {
    let set = "int pe_start, int log_pe_stride, int pe_size";
    let scope = "collectives::active_set(pe_start, log_pe_stride, pe_size, psync.cast())";
    let barriers = [("barrier", "Barrier"), ("sync", "Sync")].map(|(name, pattern)| {
        shape(format!("void shmem_{name}({set}, long *psync)"), format!("collective::{name}(call, {scope})"))
            .seen(format!("seen::meeting(Pattern::{pattern}, {scope})"))
    });
    let moves = MOVES.map(|(name, parameters, call, pattern)| {
        let prototype = format!("void shmem_{name}{{N}}({BUFFERS}, {parameters}, {set}, long *psync)");
        shape(prototype, format!("collectives::{}", call.replace("SCOPE", scope)))
            .seen(format!("of.collective(Pattern::{pattern}, {scope}, dest, source, nelems)"))
            .over(&[OLD_SIZES])
    });
    let reductions = OPERATORS.map(|(name, operator, _, types)| {
        let prototype = format!("void shmem_{{T}}{name}_to_all({BUFFERS}, int nreduce, {set}, TYPE *pwrk, long *psync)");
        shape(prototype, format!("collectives::reduce::<_, kernels::{operator}>(call, {scope}, dest, source, nreduce as usize, Over::All)"))
            .seen(format!("of.collective(Pattern::Reduce, {scope}, dest, source, nreduce as usize)"))
            .over(types)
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
    let until_changed = |prototype| {
        shape(prototype, "waits::until_changed(call, ivar, cmp_value)").seen_ending(
            "of.watch_one(true, ivar, watch::Comparison::NotEqual as i32, cmp_value.bits())",
            MET,
        )
    };
    let mut shapes = vec![
        shape("void start_pes(int npes)", "setup::start_pes(call)"),
        shape("int _my_pe(void)", "runtime::my_pe()"),
        shape("int _num_pes(void)", "runtime::n_pes()"),
        shape(
            "long shmem_swap(long *dest, long value, int pe)",
            "access::fetch(via, dest, Swap, value, 0, pe)",
        )
        .seen_ending("of.atomic(dest, Swap, [value.bits(), 0], To::Returned, pe)", FOUND),
        until_changed("void shmem_wait(long *ivar, long cmp_value)"),
        until_changed("void shmem_{T}wait(TYPE *ivar, TYPE cmp_value)").over(&[OLD_INTEGER]),
        shape(
            "void shmem_wait_until(long *ivar, int cmp, long cmp_value)",
            "waits::value(call, ivar, cmp, cmp_value);",
        )
        .seen_ending(WAIT_UNTIL, MET),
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
