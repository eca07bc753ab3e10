//! How the job ends when something is wrong.

use crate::{process, settings::Backtrace};
use oshmem_tool::{
    LazySymbols,
    stack::{self, Address, Frame, Symbols},
};
use std::{
    cell::Cell,
    fmt::{self, Display},
    io::Write,
    path::Path,
};

/// The name of the routine that the program called. The second reference keeps it to one register.
pub type Call = &'static &'static str;

const FAILURE: i32 = 255;

thread_local! {
    static LATEST_CALL: Cell<Call> = const { Cell::new(&"the library") };
}

/// Notes what this thread is in, for hang reports. The mapped path never does.
#[inline]
pub(crate) fn enter(call: Call) {
    LATEST_CALL.set(call);
}

pub(crate) fn latest_call() -> Call {
    LATEST_CALL.get()
}

/// One write, so that the lines of different PEs do not mix.
pub(crate) fn print_line(line: impl Display) {
    let _ = std::io::stderr().write_all(format!("{line}\n").as_bytes());
}

/// Ends the job with status 255 and one line, however many PEs come here.
#[cold]
#[inline(never)]
pub fn fatal(who: &str, what: impl Display) -> ! {
    // What fails in start-up is the machine's fault or the settings', whichever line has called it.
    end_job(who, &what, crate::is_initialized())
}

#[cold]
pub(crate) fn uninitialized(call: Call) -> ! {
    end_job(call, &"the library is not initialised; call shmem_init first, and shmem_finalize last", true)
}

fn end_job(who: &str, what: &dyn Display, names_caller: bool) -> ! {
    let Some(process) = process::try_current() else {
        let library = Address::of(end_job as *const () as usize).module;
        let symbols = LazySymbols::new(vec![Path::new(&library).with_file_name("oshmem")]);
        let origin = Origin { symbols: &symbols, names_caller, lists_stack: false };
        print_line(format_args!("{who}: {what}{origin}"));
        std::process::exit(FAILURE)
    };
    let (job, settings) = (process.job, process.settings());
    let origin =
        Origin { symbols: job.symbols(), names_caller, lists_stack: settings.backtrace == Backtrace::Always };
    if settings.trap_on_abort {
        print_line(format_args!("PE {}: {who}: {what}{origin}", job.pe()));
        let _ = nix::sys::signal::raise(nix::sys::signal::Signal::SIGTRAP);
    }
    job.abort(&format_args!("PE {}: {who}: {what}{origin}", job.pe()), FAILURE)
}

/// ` at file.c:12` or ` in function`: where this thread has called the library.
#[cold]
pub(crate) fn call_site() -> String {
    let caller =
        process::try_current().and_then(|process| process.job.symbols().caller(&stack::capture_to_caller()));
    caller.map(|frame| format!(" {}", frame.phrase())).unwrap_or_default()
}

/// The end of a message, which reads symbols only if it is printed.
struct Origin<'a> {
    symbols: &'a dyn Symbols,
    names_caller: bool,
    lists_stack: bool,
}

impl Display for Origin<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if oshmem_launch::limits::check_memory().is_err() {
            return Ok(());
        }
        match self.names_caller.then(|| self.symbols.caller(&stack::capture_to_caller())).flatten() {
            Some(caller @ Frame { source: Some(_), .. }) => write!(out, " ({})", caller.phrase())?,
            Some(caller) => write!(out, " ({}; -g gives the line)", caller.phrase())?,
            None => {}
        }
        let frames = self.lists_stack.then(|| self.symbols.program_frames(&stack::capture()));
        frames.iter().flatten().enumerate().try_for_each(|(depth, frame)| write!(out, "\n  #{depth} {frame}"))
    }
}

/// A count or a size from the program, times an element's size.
#[inline]
pub(crate) fn bytes(call: Call, count: usize, size: usize) -> usize {
    match count.checked_mul(size).filter(|&bytes| bytes <= isize::MAX as usize) {
        Some(bytes) => bytes,
        None => too_many(call, count, size),
    }
}

#[cold]
fn too_many(call: Call, count: usize, size: usize) -> ! {
    fatal(call, format_args!("{} elements of {size} bytes cannot be; is the count negative?", count as isize))
}
