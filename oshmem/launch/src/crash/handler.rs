//! The handler of fatal signals. It allocates nothing, and in the end lets the signal take its course.
#![allow(unsafe_code)]

use mca_net::Waker;
use nix::errno::Errno;
use nix::sys::signal::{Signal, raise};
use nix::unistd::{gettid, write};
use oshmem_tool::stack::{self, DEPTH};
use std::ffi::{c_int, c_void};
use std::io::{self, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicI32, AtomicUsize, Ordering::SeqCst};
use std::time::{Duration, Instant};
use std::{fmt, mem, ptr, thread};

const FATAL: [Signal; 5] = [Signal::SIGSEGV, Signal::SIGBUS, Signal::SIGFPE, Signal::SIGILL, Signal::SIGABRT];
/// How long the crashed thread waits for the report: for PE 0's answer, and then for the symbols.
const PATIENCE: Duration = super::PATIENCE.saturating_add(Duration::from_secs(10));
/// On this the handler runs when the program's stack has overflowed.
const SPARE_STACK: usize = 128 << 10;

struct Setup {
    pe: u32,
    /// Tells a forked child from the PE.
    process: u32,
    reporter: &'static Waker,
}

static SETUP: OnceLock<Setup> = OnceLock::new();
/// The kernel's ID of the first thread to crash.
static VICTIM: AtomicI32 = AtomicI32::new(0);
static CRASH: OnceLock<Crash> = OnceLock::new();
static IS_NEWS: AtomicBool = AtomicBool::new(false);

pub struct Crash {
    pe: u32,
    pub signal: Signal,
    /// `None` if the signal was sent.
    fault: Option<usize>,
    stack: [AtomicUsize; DEPTH],
    depth: AtomicUsize,
    is_quiet: AtomicBool,
    is_released: AtomicBool,
}

/// Whether the reporter has been woken for a crash. True once.
pub fn take_news() -> bool {
    IS_NEWS.swap(false, SeqCst)
}

pub fn install(pe: u32, reporter: &'static Waker) -> io::Result<()> {
    SETUP.get_or_init(|| Setup { pe, process: std::process::id(), reporter });
    // SAFETY: zeros are valid for both types. The spare stack is never unmapped, and the handler is
    // fit to interrupt anything.
    unsafe {
        let mut spare: libc::stack_t = mem::zeroed();
        Errno::result(libc::sigaltstack(ptr::null(), &mut spare))?;
        if spare.ss_flags & libc::SS_DISABLE != 0 {
            let (protection, flags) =
                (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS);
            let ss_sp = Errno::result(libc::mmap(ptr::null_mut(), SPARE_STACK, protection, flags, -1, 0))?;
            let spare = libc::stack_t { ss_sp, ss_flags: 0, ss_size: SPARE_STACK };
            Errno::result(libc::sigaltstack(&spare, ptr::null_mut()))?;
        }
        for signal in FATAL {
            let mut action: libc::sigaction = mem::zeroed();
            Errno::result(libc::sigaction(signal as c_int, ptr::null(), &mut action))?;
            if action.sa_sigaction == libc::SIG_DFL {
                action.sa_sigaction = on_signal as *const () as libc::sighandler_t;
                action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK | libc::SA_NODEFER;
                Errno::result(libc::sigaction(signal as c_int, &action, ptr::null_mut()))?;
            }
        }
    }
    Ok(())
}

extern "C" fn on_signal(number: c_int, info: *mut libc::siginfo_t, context: *mut c_void) {
    let Ok(mut signal) = Signal::try_from(number) else { return };
    // SAFETY: the kernel passes both, and so does a handler of the program's that calls the one before it.
    let (mut fault, context) = unsafe {
        let fault = info.as_ref().filter(|info| info.si_code > 0).map(|info| info.si_addr().addr());
        (fault, context.cast::<libc::ucontext_t>().as_ref())
    };
    if let Some(setup) = SETUP.get().filter(|setup| setup.process == std::process::id()) {
        let me = gettid().as_raw();
        match (VICTIM.compare_exchange(0, me, SeqCst, SeqCst), CRASH.get()) {
            (Ok(_), _) => {
                let crash = CRASH.get_or_init(|| Crash::new(setup.pe, signal, fault));
                crash.take_stack(context.map(instruction_of));
                crash.await_report(setup.reporter);
            }
            // The unwinder has crashed on a broken stack. The frames so far are kept.
            (Err(victim), Some(crash)) if victim == me => {
                (signal, fault) = (crash.signal, None);
                crash.await_report(setup.reporter);
            }
            _ => thread::sleep(2 * PATIENCE),
        }
    }
    // SAFETY: the default action is no handler.
    unsafe { libc::signal(signal as c_int, libc::SIG_DFL) };
    // A fault comes again on return, so that a core dump shows it as it was.
    if fault.is_none() {
        let _ = raise(signal);
    }
}

fn instruction_of(context: &libc::ucontext_t) -> usize {
    #[cfg(target_arch = "x86_64")]
    return context.uc_mcontext.gregs[libc::REG_RIP as usize] as usize;
    #[cfg(target_arch = "aarch64")]
    return context.uc_mcontext.pc as usize;
}

impl Crash {
    fn new(pe: u32, signal: Signal, fault: Option<usize>) -> Self {
        let (depth, is_quiet, is_released) = Default::default();
        Self {
            pe,
            signal,
            fault,
            stack: [const { AtomicUsize::new(0) }; DEPTH],
            depth,
            is_quiet,
            is_released,
        }
    }

    /// For the reporter, once there is news.
    pub fn get() -> &'static Self {
        CRASH.wait()
    }

    /// Leaves out the frames above `first`, which are the handler's.
    fn take_stack(&self, mut first: Option<usize>) {
        stack::walk(&mut |address| {
            first.take_if(|first| *first == address);
            if first.is_none() {
                self.stack[self.depth.fetch_add(1, SeqCst)].store(address, SeqCst);
            }
            self.depth.load(SeqCst) < DEPTH
        });
    }

    pub fn stack(&self) -> impl Iterator<Item = usize> {
        self.stack[..self.depth.load(SeqCst)].iter().map(|address| address.load(SeqCst))
    }

    /// The backtrace is somebody else's to print.
    pub fn keep_quiet(&self) {
        self.is_quiet.store(true, SeqCst);
    }

    /// Lets the process die.
    pub fn release(&self) {
        self.is_released.store(true, SeqCst);
    }

    fn await_report(&self, reporter: &Waker) {
        IS_NEWS.store(true, SeqCst);
        reporter.wake();
        let began = Instant::now();
        while !self.is_released.load(SeqCst) && began.elapsed() < PATIENCE {
            thread::sleep(Duration::from_millis(5));
        }
        if !self.is_quiet.load(SeqCst) {
            self.print_without_names();
        }
    }

    /// For when the crash has stopped the reporter too.
    fn print_without_names(&self) {
        let print = |line: fmt::Arguments<'_>| {
            let mut text = io::Cursor::new([0; 256]);
            let _ = writeln!(text, "{line}");
            let _ = write(io::stderr(), &text.get_ref()[..text.position() as usize]);
        };
        print(format_args!("{self}"));
        for (depth, address) in self.stack().enumerate() {
            let (module, offset) = stack::locate(address).unwrap_or((c"no file", address as u64));
            let name = module.to_str().ok().filter(|name| !name.is_empty()).unwrap_or("the program");
            print(format_args!("  #{depth} {offset:#x} in {}", stack::file_name(name)));
        }
    }
}

impl fmt::Display for Crash {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "PE {}: crashed with {}", self.pe, self.signal)?;
        match (self.signal, self.fault) {
            (Signal::SIGSEGV | Signal::SIGBUS, Some(address)) => write!(out, " at address {address:#x}"),
            _ => Ok(()),
        }
    }
}
