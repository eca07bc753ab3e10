//! The command line of Open MPI's `mpirun`, in words that versions 4 and 5 and `prterun` all take.

use super::plan::{Invocation, Plan};
use crate::environment::{assignment, begins_with_any};
use crate::hosts::Layout;
use crate::policy::{Binding, Level, show_cpus};

/// mpirun itself carries only `OMPI_*` and `PMIX_*` to other hosts.
const FORWARDED: [&str; 3] = ["SHMEM_", "SMA_", "OSHMEM_MCA_"];

pub fn translate(plan: &Plan, invocation: &mut Invocation) {
    let (options, policy) = (plan.options, &plan.options.policy);
    invocation.push("--allow-run-as-root");
    invocation.option("--host", plan.layout.as_ref().map(Layout::counted_list));
    invocation.option("--map-by", Some(mapping(plan)));
    invocation
        .option("--rank-by", if policy.is_cyclic() { Some("node") } else { policy.rank_by.map(ranking) });
    invocation.option("--bind-to", binding(policy.binding));
    invocation.option("--cpu-set", policy.cpus.as_ref().map(show_cpus));
    invocation.switch("--report-bindings", options.report_bindings);
    invocation.switch("--tag-output", options.output.tag);
    invocation.switch("--timestamp-output", options.output.timestamp);
    invocation.option("--output-filename", options.output.files.as_ref());
    invocation.option("--stdin", options.stdin.filter(|&pe| pe > 0).map(|pe| pe.to_string()));
    let inherited = invocation.variables.keys().filter(|name| begins_with_any(name, &FORWARDED));
    let inherited: Vec<_> = inherited.cloned().collect();
    for (index, program) in plan.programs.iter().enumerate() {
        invocation.switch(":", index > 0);
        invocation.option("-n", program.count.map(|count| count.to_string()));
        invocation.option("--wdir", program.directory.as_ref());
        for name in inherited.iter().filter(|&name| !program.variables.contains_key(name)) {
            invocation.option("-x", Some(name));
        }
        for (name, value) in &program.variables {
            invocation.option("-x", Some(assignment(name, value)));
        }
        invocation.words.extend(program.command.clone());
    }
}

fn mapping(plan: &Plan) -> String {
    let policy = &plan.options.policy;
    let by = match (plan.options.per_host(), policy.per_part, policy.map_by) {
        (Some(count), ..) if plan.layout.is_none() => format!("ppr:{count}:node"),
        (_, Some(count), Some(level)) if level != Level::Node => format!("ppr:{count}:{}", level.name()),
        (_, None, Some(level)) if level != Level::Core => level.name().into(),
        _ => "slot".into(),
    };
    let width = policy.width.map(|width| format!("PE={width},")).unwrap_or_default();
    format!("{by}:{width}OVERSUBSCRIBE")
}

fn ranking(level: Level) -> &'static str {
    if level.is_domain() { level.name() } else { "slot" }
}

fn binding(binding: Binding) -> Option<String> {
    match binding {
        Binding::Automatic => None,
        Binding::None => Some("none".into()),
        Binding::To(level) => Some(format!("{}:overload-allowed", level.name())),
    }
}
