//! How the job ends when something is wrong.

use crate::process;
use std::{cell::Cell, fmt::Display, io::Write};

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
    let Some(process) = process::try_current() else {
        print_line(format_args!("{who}: {what}"));
        std::process::exit(FAILURE)
    };
    let line = format!("PE {}: {who}: {what}", process.job.pe());
    if process.settings().trap_on_abort {
        print_line(&line);
        let _ = nix::sys::signal::raise(nix::sys::signal::Signal::SIGTRAP);
    }
    process.job.abort(&line, FAILURE)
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
