//! The command line of MPICH's `mpiexec`, which passes on its whole environment by itself.

use super::plan::{Invocation, Plan};
use crate::error::Result;
use crate::layout::{Layout, Order};
use crate::policy::{Binding, Level};

pub fn translate(plan: &Plan, invocation: &mut Invocation) -> Result<()> {
    let options = plan.options;
    plan.refuse_open_mpi_extras()?;
    plan.refuse(&[("--stdin", options.stdin > Some(0))])?;
    let per_host = options.per_host().filter(|_| plan.layout.is_none());
    invocation.option("-hosts", plan.layout.as_ref().map(hosts));
    invocation.option("-ppn", per_host.map(|count| count.to_string()));
    invocation.option("-bind-to", binding(plan));
    invocation.option("-map-by", options.policy.map_by.filter(|level| level.is_domain()).map(Level::name));
    invocation.option("-prepend-pattern", options.output.tag.then_some("[1,%r]"));
    if plan.reports_bindings() {
        invocation.variables.insert("HYDRA_TOPO_DEBUG".into(), "1".into());
    }
    for (index, program) in plan.programs.iter().enumerate() {
        invocation.switch(":", index > 0);
        invocation.option("-n", program.count.map(|count| count.to_string()));
        invocation.option("-wdir", program.directory.as_ref());
        for (name, value) in &program.variables {
            invocation.push("-env");
            invocation.push(name);
            invocation.push(value);
        }
        invocation.words.extend(program.command.clone());
    }
    Ok(())
}

/// Hydra logs in once for each entry, and starts again at the first when it has used them all.
fn hosts(layout: &Layout) -> String {
    if layout.order == Order::HostByHost {
        return layout.counted_list();
    }
    let names = layout.host_of_each();
    let round = &names[..layout.shares.len()];
    let repeats = names.chunks(round.len()).all(|turn| round.starts_with(turn));
    if repeats { round } else { &names }.join(",")
}

fn binding(plan: &Plan) -> Option<String> {
    match (plan.binding(), plan.options.policy.width) {
        (Binding::None, _) => Some("none".into()),
        (Binding::Automatic, width) => width.map(|width| format!("core:{width}")),
        (Binding::To(level), Some(width)) if level <= Level::Core => {
            Some(format!("{}:{width}", level.name()))
        }
        (Binding::To(level), _) => Some(level.name().into()),
    }
}
