//! The backtrace of a PE that crashes, printed once for all that crash alike.
//!
//! The crashed thread may hold any lock, so it only takes its stack. Another thread finds the names.

mod handler;

use crate::call::Question;
use crate::frame::Kind;
use crate::{Error, Job, lock, output};
use handler::Crash;
use mca_net::{PollSet, Waker};
use oshmem_tool::stack::Address;
use std::collections::BTreeSet;
use std::fmt::Write;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

pub use handler::take_news;

/// How long PE 0 has to answer. On a loaded host it may lose its CPU for seconds.
const PATIENCE: Duration = Duration::from_secs(5);
/// How long the launcher has to end the job if PE 0 has crashed.
const LAUNCHER_PATIENCE: Duration = Duration::from_secs(1);

impl Job {
    /// Reports fatal signals from now on, except those that already have a handler.
    pub fn catch_crashes(&'static self) -> Result<(), Error> {
        let waker = match self.service.get() {
            Some(service) => &service.waker,
            None => self.start_lookout().map_err(Error::trying("start the thread that reports a crash"))?,
        };
        handler::install(self.pe(), waker).map_err(Error::trying("catch fatal signals"))
    }

    /// Stands in for the service thread, which a PE with no launcher lacks.
    fn start_lookout(&'static self) -> std::io::Result<&'static Waker> {
        let waker: &Waker = Box::leak(Box::new(Waker::new()?));
        mca_net::spawn_quiet("oshmem-crash", move || {
            let is_woken = || {
                let mut poll = PollSet::default();
                poll.readable(waker);
                poll.wait().has_news(waker)
            };
            while !is_woken() {}
            if take_news() {
                report(self);
            }
        })?;
        Ok(waker)
    }

    /// The first death ends the job, so a PE that is not the first must outlive the one that is.
    fn is_first_to_crash_so(&self, hash: &[u8]) -> bool {
        let question = Question { kind: Kind::Crash, body: hash, patience: Some(PATIENCE) };
        match self.asker().filter(|_| self.pe() != 0).map(|asker| asker.ask(0, &question)) {
            None => is_new(hash),
            Some(Ok(answer)) => answer == [1],
            Some(Err(_)) => {
                thread::sleep(LAUNCHER_PATIENCE);
                true
            }
        }
    }
}

/// PE 0 judges this.
pub fn is_new(hash: &[u8]) -> bool {
    static SEEN: Mutex<BTreeSet<Vec<u8>>> = Mutex::new(BTreeSet::new());
    lock(&SEEN).insert(hash.into())
}

pub fn report(job: &Job) {
    let crash = Crash::get();
    let stack: Vec<_> = crash.stack().map(Address::of).collect();
    // What is in no file is at another address in each PE.
    let in_files: Vec<_> = stack.iter().filter(|address| !address.module.is_empty()).collect();
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one((crash.signal as i32, in_files));
    if !job.is_first_to_crash_so(&hash.to_le_bytes()) {
        return crash.keep_quiet();
    }
    let (mut text, frames) = (crash.to_string(), job.symbols().frames_to_main(&stack));
    for (depth, frame) in frames.iter().enumerate() {
        let _ = write!(text, "\n  #{depth} {frame}");
    }
    if frames.last().is_some_and(|main| main.source.is_none() && main.function.as_deref() == Some("main")) {
        text += "\n  Compile with -g to see files and lines.";
    }
    crash.keep_quiet();
    output::say(&text);
    output::drain();
    crash.release();
}
