//! The command line of Open MPI's `mpirun`, whose words changed with version 5.

use std::ffi::{OsStr, OsString};

use super::launcher::Kind;
use super::plan::{Invocation, Plan};
use crate::environment::{assignment, begins_with_any};
use crate::layout::Layout;
use crate::policy::{Binding, Level};

/// mpirun itself carries only `OMPI_*` and `PMIX_*` to other hosts.
const FORWARDED: [&str; 3] = ["SHMEM_", "SMA_", "OSHMEM_MCA_"];

pub fn translate(plan: &Plan, invocation: &mut Invocation) {
    invocation.push("--allow-run-as-root");
    let is_split = plan.programs[0].host.is_some();
    invocation.option("--host", plan.layout.as_ref().filter(|_| !is_split).map(Layout::counted_list));
    // Version 5 refuses the first, and has a qualifier for the second.
    if plan.launcher.kind == Kind::Orte {
        invocation.switch("--quiet", plan.options.is_quiet);
        invocation.switch("--use-hwthread-cpus", plan.options.policy.counts_threads);
    }
    invocation.option("--map-by", Some(mapping(plan)));
    invocation.option("--rank-by", ranking(plan));
    invocation.option("--bind-to", binding(plan));
    invocation.option("--stdin", plan.options.stdin.filter(|&pe| pe > 0).map(|pe| pe.to_string()));
    translate_output(plan, invocation);
    let mut inherited = invocation.variables.clone();
    inherited.retain(|name, _| begins_with_any(name, &FORWARDED));
    for (index, program) in plan.programs.iter().enumerate() {
        invocation.switch(":", index > 0);
        invocation.option("-n", program.count.map(|count| count.to_string()));
        let host = program.host.as_ref().zip(program.count);
        invocation.option("--host", host.map(|(name, count)| format!("{name}:{count}")));
        invocation.option("--wdir", program.directory.as_ref());
        // Version 4 refuses `-x` wherever a site or a user has set mca_base_env_list.
        invocation.words.extend(program.under_env(&inherited));
    }
}

fn translate_output(plan: &Plan, invocation: &mut Invocation) {
    let (output, report_bindings) = (&plan.options.output, plan.reports_bindings());
    if plan.launcher.kind == Kind::Orte {
        invocation.switch("--report-bindings", report_bindings);
        invocation.switch("--tag-output", output.tag);
        invocation.switch("--timestamp-output", output.timestamp);
        invocation.option("--output-filename", output.files.as_ref());
    } else {
        invocation.option("--display", report_bindings.then_some("bindings"));
        let directives = [
            output.tag.then(|| "tag".into()),
            output.timestamp.then(|| "timestamp".into()),
            output.files.as_ref().map(|root| assignment("dir".as_ref(), root.as_ref())),
        ];
        let directives = directives.into_iter().flatten().collect::<Vec<OsString>>().join(OsStr::new(","));
        invocation.option("--output", Some(directives).filter(|directives| !directives.is_empty()));
    }
}

fn name(plan: &Plan, level: Level) -> &'static str {
    if level == Level::Socket && plan.launcher.kind == Kind::Prte { "package" } else { level.name() }
}

fn mapping(plan: &Plan) -> String {
    let (policy, is_prte) = (&plan.options.policy, plan.launcher.kind == Kind::Prte);
    // Version 5 can rank only across what it maps by.
    let map_by = policy.map_by.or(policy.rank_by.filter(|level| is_prte && level.is_domain()));
    let by = match (plan.options.per_host(), policy.per_part, map_by) {
        (Some(count), ..) if plan.layout.is_none() => format!("ppr:{count}:node"),
        // The layout has settled what each host gets.
        (.., Some(Level::Node)) if plan.layout.is_some() => "slot".into(),
        (_, Some(count), Some(level)) => format!("ppr:{count}:{}", name(plan, level)),
        (_, None, Some(level)) if level != Level::Core => name(plan, level).into(),
        _ => "slot".into(),
    };
    let qualifiers = [
        policy.width.map(|width| format!("PE={width}")),
        (is_prte && (policy.counts_threads || policy.binding == Binding::To(Level::Thread)))
            .then(|| "HWTCPUS".into()),
        Some(if policy.forbids_oversubscription { "NOOVERSUBSCRIBE" } else { "OVERSUBSCRIBE" }.into()),
    ];
    format!(
        "{by}:{}",
        qualifiers.into_iter().flatten().collect::<Vec<_>>().join(if is_prte { ":" } else { "," })
    )
}

fn ranking(plan: &Plan) -> Option<&'static str> {
    let policy = &plan.options.policy;
    match policy.rank_by {
        _ if policy.is_cyclic() => Some("node"),
        Some(level) if level.is_domain() && plan.launcher.kind == Kind::Prte => Some("span"),
        Some(level) if level.is_domain() => Some(level.name()),
        level => level.map(|_| "slot"),
    }
}

fn binding(plan: &Plan) -> Option<String> {
    match plan.binding() {
        // Left to itself, Open MPI may give all the threads of a PE one core.
        Binding::Automatic if plan.leaves_binding_open() => Some("none".into()),
        Binding::Automatic => None,
        Binding::None => Some("none".into()),
        Binding::To(level) => Some(format!("{}:overload-allowed", name(plan, level))),
    }
}
