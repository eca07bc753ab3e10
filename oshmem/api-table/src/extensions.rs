//! What `shmemx.h` declares.

use crate::{
    shape::{Shape, shape},
    table::{BUFFERS, MOVES, OPERATORS},
    types::{MEM, RMA},
};

/// The shapes, under their headings.
pub fn sections() -> Vec<(&'static str, Vec<Shape>)> {
    vec![
        (
            "shmem_init for a job that another runtime has started. `allgather` is used only during the call.\n \
             * Returns 0, or nonzero if an argument is out of range.",
            vec![shape(
                "int shmemx_init_allgather(int pe, int n_pes, shmemx_allgather_t allgather, void *argument)",
                "setup::init_allgather(call, pe, n_pes, allgather, argument)",
            )],
        ),
        ("Seconds since some moment, this host's name, and how many PEs it has", queries()),
        (
            "Nonzero if a quiet would have nothing to wait for, and counts of the operations that are not mapped",
            counters(),
        ),
        (
            "Non-blocking collectives. A test returns 1 while its request is pending, and all else returns 0.",
            nonblocking(),
        ),
    ]
}

pub fn all() -> Vec<Shape> {
    sections().into_iter().flat_map(|(_, shapes)| shapes).collect()
}

fn queries() -> Vec<Shape> {
    vec![
        shape("double shmemx_wtime(void)", "extensions::seconds()"),
        shape("char *shmemx_nodename(void)", "extensions::host_name()"),
        shape("int shmemx_local_npes(void)", "Team::NODE.n_pes(call).unwrap_or(-1)"),
    ]
}

fn counters() -> Vec<Shape> {
    let counts = "ordering::counts(Via(call, ctx))";
    let mut shapes = vec![
        shape("int shmemx_quiet_test(void)", "ordering::test_quiet(via).into()")
            .seen_ending("Op::TestQuiet(of.ctx.into())", "Outcome::Met(result != 0)")
            .with_contexts(),
        shape(
            "void shmemx_pcntr_get_all(shmem_ctx_t ctx, shmemx_pcntr_t *pcntr)",
            format!("give(call, pcntr, {counts})"),
        ),
        shape(
            "void shmemx_pcntr_get_completed_target(uint64_t *value)",
            "give(call, value, ordering::counts(via).served)",
        ),
    ];
    shapes.extend(["issued_write", "issued_read", "completed_write", "completed_read"].map(|name| {
        shape(
            format!("void shmemx_pcntr_get_{name}(shmem_ctx_t ctx, uint64_t *value)"),
            format!("give(call, value, {counts}.{name}s)"),
        )
    }));
    shapes
}

fn nonblocking() -> Vec<Shape> {
    let start = |name: &str, parameters: &str, method: &str, collective: &str| {
        shape(
            format!("int shmemx_{{T}}{name}{{N}}_nb(shmem_team_t team, {parameters}shmemx_req_h *request)"),
            format!("nonblocking::start(call, team, request, |start| nonblocking::{method})"),
        )
        .seen_ending(format!("{collective}.started()"), "seen::request(request)")
    };
    let on_buffers = |name: &str, parameters: &str, method: &str, pattern: &str, count: &str| {
        let collective = format!("of.collective(Pattern::{pattern}, team.into(), dest, source, {count})");
        start(name, &format!("{BUFFERS}, {parameters}, "), method, &collective).generic()
    };
    let finish = |name: &str, waits: bool| {
        shape(
            format!("int shmemx_req_{name}(shmemx_req_h *request)"),
            format!("nonblocking::finish(call, request, {waits})"),
        )
        .seen_ending(format!("seen::finish(request, {waits})"), "Outcome::Met(result == 0)")
    };
    let sync = start("sync", "", "sync(start)", "seen::meeting(Pattern::Sync, team.into())");
    let moves = MOVES
        .into_iter()
        .filter(|(name, ..)| ["broadcast", "fcollect", "alltoall"].contains(name))
        .map(|(name, parameters, _, pattern)| {
            let root = if name == "broadcast" { ", pe_root" } else { "" };
            on_buffers(
                name,
                parameters,
                &format!("{name}(start, dest, source, nelems{root})"),
                pattern,
                "nelems",
            )
            .over(&[RMA, MEM])
        });
    let reductions = OPERATORS.map(|(name, operator, types, _)| {
        let method = format!("reduce::<_, kernels::{operator}>(start, dest, source, nreduce)");
        on_buffers(&format!("{name}_reduce"), "size_t nreduce", &method, "Reduce", "nreduce").over(types)
    });
    [finish("test", false), finish("wait", true), sync].into_iter().chain(moves).chain(reductions).collect()
}
