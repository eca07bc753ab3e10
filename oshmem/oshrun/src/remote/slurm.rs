//! The command line of `srun`.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::{OsStrExt, OsStringExt};

use super::plan::{Invocation, Plan, Program};
use crate::environment::Variables;
use crate::error::Result;
use crate::policy::{Binding, Level};

pub fn translate(plan: &Plan, invocation: &mut Invocation) -> Result<()> {
    let options = plan.options;
    plan.refuse_open_mpi_extras()?;
    let level = if let Binding::To(level) = plan.binding() { Some(level) } else { None };
    plan.refuse(&[("a cache", [level, options.policy.map_by].into_iter().flatten().any(Level::is_cache))])?;
    let variable = |name: &str| invocation.variables.get(OsStr::new(name)).and_then(|value| value.to_str());
    let has_protocol = variable("SLURM_MPI_TYPE").is_some()
        || plan.launcher.flags.iter().any(|flag| flag.starts_with("--mpi"));
    let allocated = variable("SLURM_JOB_CPUS_PER_NODE").and_then(total_cpus);
    let nodes = variable("SLURM_JOB_NUM_NODES").and_then(|text| text.parse::<usize>().ok());
    // srun would take whatever it is not told from the allocation, and then find that it conflicts.
    let n_pes = plan.n_pes().or_else(|| options.per_host()?.checked_mul(nodes?));
    let needed = n_pes.map(|n_pes| n_pes.div_ceil(options.per_host().unwrap_or(1)));
    let fewer_nodes = needed.filter(|&needed| Some(needed) < nodes && plan.layout.is_none());
    invocation.switch("--mpi=pmi2", !has_protocol);
    let is_crowded = n_pes.zip(allocated).is_some_and(|(n_pes, cpus)| n_pes > cpus);
    invocation.switch("--overcommit", is_crowded && !options.policy.forbids_oversubscription);
    invocation.push("--kill-on-bad-exit=1");
    invocation.push("--export=ALL");
    invocation.option("--ntasks", n_pes.map(|count| count.to_string()));
    invocation.option("--nodes", fewer_nodes.map(|count| count.to_string()));
    place(plan, invocation);
    invocation.switch("--label", options.output.tag);
    invocation.option("--input", Some(options.stdin.map_or("none".into(), |pe| pe.to_string())));
    match &plan.programs[..] {
        [program] if program.variables.keys().all(|name| name.as_bytes().starts_with(b"OSHRUN_")) => {
            invocation.variables.extend(program.variables.clone());
            invocation.option("--chdir", program.directory.as_ref());
            invocation.words.extend(program.command.clone());
        }
        programs => invocation.words.extend(["/bin/sh".into(), "-c".into(), dispatcher(programs)]),
    }
    Ok(())
}

fn place(plan: &Plan, invocation: &mut Invocation) {
    let policy = &plan.options.policy;
    if let Some(layout) = &plan.layout {
        invocation.push("--distribution=arbitrary");
        invocation.option("--nodelist", Some(layout.host_of_each().join(",")));
    } else {
        let across = if policy.is_cyclic() { "cyclic" } else { "block" };
        let within = if policy.map_by.is_some_and(Level::is_domain) { "cyclic" } else { "block" };
        invocation
            .option("--distribution", policy.map_by.or(policy.rank_by).map(|_| format!("{across}:{within}")));
        invocation.option("--ntasks-per-node", plan.options.per_host().map(|count| count.to_string()));
    }
    invocation.option("--cpus-per-task", policy.width.map(|width| width.to_string()));
    let binding = match plan.binding() {
        Binding::Automatic => None,
        Binding::None => Some("none"),
        Binding::To(Level::Thread) => Some("threads"),
        Binding::To(Level::Core) => Some("cores"),
        Binding::To(Level::Numa) => Some("ldoms"),
        Binding::To(_) => Some("sockets"),
    };
    let words: Vec<_> = plan.reports_bindings().then_some("verbose").into_iter().chain(binding).collect();
    invocation.option("--cpu-bind", Some(words.join(",")).filter(|words| !words.is_empty()));
}

/// Adds up a list such as `72(x2),36`.
fn total_cpus(list: &str) -> Option<usize> {
    let product = |item: &str| {
        let (cpus, nodes) = item.trim_end_matches(')').split_once("(x").unwrap_or((item, "1"));
        Some(cpus.parse::<u32>().ok()? as usize * nodes.parse::<u32>().ok()? as usize)
    };
    list.split(',').map(product).sum()
}

/// A script that becomes the right program for its task. `--multi-prog` would need a file, and
/// `--export` cannot carry a comma.
fn dispatcher(programs: &[Program]) -> OsString {
    let quote = |word: &OsStr| shlex::bytes::try_quote(word.as_bytes()).unwrap_or_default().into_owned();
    let (mut script, mut end) = (Vec::new(), 0);
    for program in programs {
        end += program.count.unwrap_or(crate::options::MAX_PES);
        script.extend(format!("if [ \"$SLURM_PROCID\" -lt {end} ]; then ").bytes());
        if let Some(directory) = &program.directory {
            script.extend([b"cd ", &quote(directory.as_os_str())[..], b" || exit; "].concat());
        }
        let words: Vec<_> = program.under_env(&Variables::new()).iter().map(|word| quote(word)).collect();
        script.extend([b"exec ", &words.join(&b' ')[..], b"; fi\n"].concat());
    }
    OsString::from_vec(script)
}
