//! The tool that watches the program's calls, if one is asked for.

mod host;

pub use oshmem_tool::{
    Atomic, Class, Collective, Element, Event, Fetch, LockAction, Number, Operation, Outcome, Pattern,
    Signal, Site, Strides, Transfer, Wanted, Watch, Which,
};

use crate::{Call, fatal, process::Process};
use oshmem_tool::{Library, Provides, Tool};
use std::{
    panic::Location,
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering},
    },
};

/// Set from a tool's `start` to its `finish`. No other call runs beside those, so relaxed loads are enough.
pub static IS_WATCHING: AtomicBool = AtomicBool::new(false);
static TOOL: OnceLock<&'static dyn Tool> = OnceLock::new();

/// The tool that the parameters ask for.
pub(crate) fn wanted(process: &Process) -> Option<&'static str> {
    (!process.settings().profile.is_empty() || process.settings().trace).then_some("profile")
}

/// Whether the process has a tool, so that no call may bypass the library. Init knows this from its start.
pub fn is_attached() -> bool {
    crate::process::try_current().and_then(wanted).is_some()
}

pub(crate) fn attach(call: Call, process: &'static Process) {
    let Some(name) = wanted(process) else { return };
    let open = || match Library::open(name, &process.configuration.component_path) {
        Ok(Provides::Tool(open)) => open(process),
        Ok(_) => fatal(call, format_args!("tool_{name}.so is not a tool; install the library again")),
        Err(error) => fatal(call, format_args!("oshmem_{name} is set, but {error}")),
    };
    let tool = *TOOL.get_or_init(open);
    tool.start();
    process.job.attach(tool);
    IS_WATCHING.store(true, Ordering::Relaxed);
}

pub(crate) fn detach() {
    if IS_WATCHING.swap(false, Ordering::Relaxed) {
        TOOL.wait().finish();
    }
}

/// Runs a call between the tool's two looks at it.
#[inline(always)]
pub fn around<R>(event: &Event, run: impl FnOnce() -> R, outcome: impl FnOnce(&R) -> Outcome) -> R {
    let Some((tool, ticket)) = TOOL.get().and_then(|tool| Some((tool, tool.before(event)?))) else {
        return run();
    };
    let result = run();
    tool.after(event, ticket, outcome(&result));
    result
}

/// [`around`] if a tool is attached, for a Rust method that tracks its caller.
#[inline(always)]
#[track_caller]
pub fn observe<R>(
    call: Call,
    operation: impl FnOnce() -> Operation,
    run: impl FnOnce() -> R,
    outcome: impl FnOnce(&R) -> Outcome,
) -> R {
    #[cold]
    #[inline(never)]
    fn apart<R>(work: impl FnOnce() -> R) -> R {
        work()
    }
    if !IS_WATCHING.load(Ordering::Relaxed) {
        return run();
    }
    let site = Site::Source(Location::caller());
    apart(move || around(&Event { call, site, operation: operation() }, run, outcome))
}

/// The outcome of most calls.
#[inline(always)]
pub fn done<R>(_: &R) -> Outcome {
    Outcome::Done
}
