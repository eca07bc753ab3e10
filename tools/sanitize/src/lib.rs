//! The sanitizer: finds the races and overruns in a program. `docs/architecture.md` has its design.

mod buffers;
mod calls;
mod desk;
mod handles;
mod inbox;
mod meetings;
mod memory;
mod model;
mod operations;
mod outbox;
pub mod program;
mod recent;
mod report;
mod requests;
mod runs;
mod sites;
mod strand;
pub mod suppressions;
mod sweep;
mod thread;
mod waits;

use desk::Desk;
use handles::Handles;
use inbox::Inbox;
use memory::Memory;
use model::{Clock, Context};
use oshmem_tool::{Event, Host, Outcome, Provides, Ticket, Tool};
use report::Reports;
use requests::Request;
use rustc_hash::FxHashMap;
use std::{
    ptr,
    sync::{
        Mutex, MutexGuard, Once, PoisonError,
        atomic::{AtomicPtr, Ordering},
    },
    thread::JoinHandle,
};
use strand::Strand;

oshmem_tool::library!("sanitize", Provides::Tool(|host| Box::leak(Box::new(Attached::new(host)))));

/// The status of a job that has had a report, as with ThreadSanitizer.
const FOUND: i32 = 66;

/// All that lasts from an init to its finalize.
struct Sanitizer {
    host: &'static dyn Host,
    pe: u32,
    memory: Memory,
    handles: Mutex<Handles>,
    inbox: Inbox,
    desk: Desk,
    reports: &'static Reports,
    /// What non-blocking atomics have fetched, for whoever quiets their context.
    fetched: Mutex<FxHashMap<Context, Clock>>,
    requests: Mutex<FxHashMap<u64, Request>>,
    /// Stands for all threads where their synchronisation cannot be seen.
    whole_pe: Strand,
}

static CURRENT: AtomicPtr<Sanitizer> = AtomicPtr::new(ptr::null_mut());

#[inline]
#[allow(unsafe_code)]
fn current() -> Option<&'static Sanitizer> {
    // SAFETY: it is never freed, since a thread of the program may be in a hook at any time.
    unsafe { CURRENT.load(Ordering::Acquire).as_ref() }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Attached {
    host: &'static dyn Host,
    reports: &'static Reports,
    server: Mutex<Option<JoinHandle<()>>>,
}

impl Attached {
    fn new(host: &'static dyn Host) -> Self {
        Self { host, reports: Box::leak(Box::new(Reports::new(host))), server: Mutex::default() }
    }
}

/// A forked child is no PE, and must keep out of the inboxes that it shares with its parent.
extern "C" fn detach() {
    CURRENT.store(ptr::null_mut(), Ordering::Release);
}

impl Tool for Attached {
    fn start(&self) {
        let (host, pe) = (self.host, self.host.pe());
        let sanitizer: &Sanitizer = Box::leak(Box::new(Sanitizer {
            host,
            pe,
            memory: Memory::new(host),
            handles: Handles::new(host).into(),
            inbox: Inbox::new(host),
            desk: Desk::new(pe),
            reports: self.reports,
            fetched: Mutex::default(),
            requests: Mutex::default(),
            whole_pe: Strand::new(Clock::new()),
        }));
        let serve = move || {
            thread::disown();
            sanitizer.serve();
        };
        *lock(&self.server) =
            Some(mca_net::spawn_with_stack("oshmem-sanitize", 1 << 20, serve).unwrap_or_else(|error| {
                host.fatal(&format!("cannot start the sanitizer's thread: {error}; raise ulimit -u or -v"))
            }));
        static AT_FORK: Once = Once::new();
        #[allow(unsafe_code)]
        // SAFETY: this library is never unloaded.
        AT_FORK.call_once(|| _ = unsafe { libc::pthread_atfork(None, None, Some(detach)) });
        program::begin(sanitizer);
        CURRENT.store(ptr::from_ref(sanitizer).cast_mut(), Ordering::Release);
    }

    fn before(&self, event: &Event) -> Option<Ticket> {
        let sanitizer = current()?;
        thread::enter_call(|thread| calls::before(sanitizer, thread, event)).map(|()| 0)
    }

    fn after(&self, event: &Event, _: Ticket, outcome: Outcome) {
        thread::leave_call(|thread| {
            current().map_or((), |sanitizer| calls::after(sanitizer, thread, event, outcome))
        });
    }

    fn finish(&self) {
        let Some(sanitizer) = current() else { return };
        let meet = || drop(self.host.all_reduce(&[], &|_, _| Vec::new()));
        strand::finish_all(sanitizer);
        detach();
        // First every access reaches its owner, then every finding reaches PE 0.
        for _ in 0..2 {
            meet();
            sanitizer.catch_up();
        }
        sanitizer.inbox.stop_serving();
        lock(&self.server).take().map(JoinHandle::join);
        sanitizer.desk.clear();
        if self.reports.sum_up() {
            self.host.set_status(FOUND);
        }
    }
}
