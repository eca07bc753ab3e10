//! The tool that watches the program's calls, if one is asked for.

mod host;
mod link;
mod tsan;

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
        atomic::{AtomicBool, AtomicI32, Ordering},
    },
};

/// Set from a tool's `start` to its `finish`. No other call runs beside those, so relaxed loads are enough.
pub static IS_WATCHING: AtomicBool = AtomicBool::new(false);
static TOOL: OnceLock<&'static dyn Tool> = OnceLock::new();

/// What the tool wants the process to exit with, in place of 0.
pub(crate) static STATUS: AtomicI32 = AtomicI32::new(0);

/// Whether the parameters ask for the sanitizer, or the program has been built for it.
pub(crate) fn is_sanitizing(process: &Process) -> bool {
    static IS_BUILT_IN: OnceLock<bool> = OnceLock::new();
    process.settings().sanitize
        || *IS_BUILT_IN.get_or_init(|| Library::brought_by_program("sanitize").is_some())
}

fn is_profiling(process: &Process) -> bool {
    !process.settings().profile.is_empty() || process.settings().trace
}

/// The tool that is asked for.
pub(crate) fn wanted(process: &Process) -> Option<&'static str> {
    if is_sanitizing(process) { Some("sanitize") } else { is_profiling(process).then_some("profile") }
}

/// Whether the process has a tool, so that no call may bypass the library. Init knows this from its start.
pub fn is_attached() -> bool {
    crate::process::try_current().and_then(wanted).is_some()
}

pub(crate) fn attach(call: Call, process: &'static Process) {
    let Some(name) = wanted(process) else {
        if let Some(watcher) = mca_net::ThreadSanitizer::find() {
            TOOL.get_or_init(|| Box::leak(Box::new(tsan::Screen(watcher))));
            IS_WATCHING.store(true, Ordering::Relaxed);
        }
        return;
    };
    if is_sanitizing(process) && is_profiling(process) {
        fatal(call, "a job cannot be profiled and sanitized at once; drop one, also from oshcc's flags");
    }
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
