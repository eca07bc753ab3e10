//! A job that oshrun hands on to another launcher.

mod hydra;
mod launcher;
mod open_mpi;
mod plan;
mod slurm;

use std::fs::File;
use std::io::{IsTerminal, stdin};
use std::os::fd::AsRawFd;
use std::time::Duration;

use nix::sys::signal::Signal;
use oshmem_launch::TIMED_OUT;

use crate::environment::Environment;
use crate::error::{Error, Result};
use crate::guard;
use crate::layout::Layout;
use crate::options::Options;
use crate::process::{Image, Setup};
use crate::watch::{Ending, Event, Watch, status_of};
use launcher::Kind;
pub use launcher::Launcher;
use plan::{Invocation, Plan};

/// How long a launcher has, after SIGTERM, to end its processes on other hosts.
const GRACE: Duration = Duration::from_secs(5);
/// PE 0 counts the time limit from `shmem_init`, and is given this much longer to report first.
const HEAD_START: Duration = Duration::from_secs(3);

pub fn run(
    launcher: &Launcher,
    options: &Options,
    mut environment: Environment,
    layout: Option<Layout>,
) -> Result<u8> {
    environment.set_parameter("oshmem_report_signal", (launcher.report_signal() as i32).to_string());
    if let Some(limit) = options.timeout {
        environment.set_parameter("oshmem_timeout", limit.as_secs_f64().ceil().to_string());
    }
    let plan = Plan::new(launcher, options, &environment, layout)?;
    let mut invocation = Invocation::new(launcher, &environment);
    match launcher.kind {
        Kind::Orte | Kind::Prte => open_mpi::translate(&plan, &mut invocation),
        Kind::Hydra => hydra::translate(&plan, &mut invocation)?,
        Kind::Slurm => slurm::translate(&plan, &mut invocation)?,
        Kind::Other => plan.translate_plainly(&mut invocation)?,
    }
    let image = Image::new(launcher.path.as_os_str(), &invocation.words, &invocation.variables);
    let null = File::open("/dev/null").map_err(|cause| Error::system("open /dev/null", cause))?;
    let no_input = options.stdin.is_none().then_some((null.as_raw_fd(), 0));
    let descriptors: Vec<_> = no_input.into_iter().chain(options.output.merge.then_some((1, 2))).collect();
    guard::keep(|mut watch| {
        // A launcher that is signalled twice, with its group and by us, quits without cleaning up.
        // So it shares the user's group only if it must in order to read the terminal.
        let is_interactive = options.stdin.is_some() && stdin().is_terminal();
        let group = watch.users_group.filter(|_| is_interactive);
        let pid = image.spawn(&Setup { descriptors: &descriptors, group, ..Setup::default() });
        watch.add(pid.map_err(|error| Error::system(format_args!("run {launcher}"), error.cause()))?, 0);
        watch.limit_time(options.timeout.map(|limit| limit + HEAD_START));
        follow(watch, launcher, options.timeout.unwrap_or_default(), is_interactive)
    })
}

fn follow(mut watch: Watch, launcher: &Launcher, time_limit: Duration, is_interactive: bool) -> Result<u8> {
    let mut first_ending = None;
    while !watch.is_done() {
        for event in watch.wait(Vec::new())?.0 {
            let had_ctrl_c = is_interactive && matches!(event, Event::Interrupted(Signal::SIGINT));
            let ending = match event {
                Event::ReportWanted => {
                    watch.signal(launcher.report_signal());
                    continue;
                }
                Event::Exited { status, .. } => match status.code() {
                    Some(code) => Ending::silent(code as u8),
                    None => Ending::of(&launcher.to_string(), status),
                },
                Event::Interrupted(signal) => Ending::silent(status_of(signal)),
                Event::Orphaned => Ending::silent(status_of(Signal::SIGKILL)),
                Event::TimedOut => {
                    Ending::new(TIMED_OUT, format!("timed out after {} s", time_limit.as_secs_f64()))
                }
            };
            first_ending.get_or_insert(ending);
            watch.end(if had_ctrl_c { GRACE / 2 } else { Duration::ZERO }, GRACE);
        }
    }
    first_ending.unwrap_or_default().into_result()
}
