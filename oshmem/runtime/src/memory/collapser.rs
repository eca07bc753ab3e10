//! Gives large blocks huge pages, which the kernel seldom gives a memfd by itself.
//!
//! `MADV_COLLAPSE` works whatever the site's setting is, but it fills holes. So a thread waits until
//! the program has touched all of a huge page's worth.
#![allow(unsafe_code)]

use mca_abi::{Dest, HUGE_PAGE};
use nix::{
    errno::Errno,
    time::{ClockId, clock_gettime},
    unistd::{Whence, lseek},
};
use std::{
    collections::BTreeMap,
    fs::File,
    ops::Range,
    sync::{
        Arc, OnceLock,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::JoinHandle,
    time::{Duration, Instant},
};

/// Linux 6.1 has it, and older ones refuse it.
const MADV_COLLAPSE: i32 = 25;
/// The TLB covers a smaller block as it is.
const LARGE_BLOCK: usize = 2 * HUGE_PAGE;
/// The pause doubles after each look that finds nothing to do.
const PAUSES: Range<Duration> = Duration::from_millis(4)..Duration::from_secs(4);
/// It is also at least this many times as long as that look.
const PAUSE_PER_LOOK: u32 = 100;
/// Finalize waits for a look to end.
const PAGES_PER_LOOK: usize = 128;
/// A merge takes about half of this, unless a hypervisor must first supply the huge page.
const QUICK_MERGE: Duration = Duration::from_millis(2);
/// The thread shares the PE's CPU, so it rests this many times as long as a merge has taken beyond that.
const REST_PER_EXCESS: u32 = 40;
/// A page that is busy, or for which memory is short, is tried so often.
const TRIES: u8 = 4;

pub struct Collapser {
    heap: Pages,
    /// Started for the first large block. Without it the program is only slower.
    thread: OnceLock<Option<Thread>>,
}

type Thread = (Sender<Range<usize>>, JoinHandle<()>);

#[derive(Clone)]
struct Pages {
    file: Arc<File>,
    memory: Dest<'static>,
}

#[derive(Default)]
struct Look {
    collapsed: usize,
    /// By how much its last merge was not quick.
    excess: Duration,
}

impl Collapser {
    pub fn new(file: Arc<File>, memory: Dest<'static>) -> Self {
        Self { heap: Pages { file, memory }, thread: OnceLock::new() }
    }

    #[inline]
    pub fn watch(&self, block: Range<usize>) {
        let start = || {
            let ((sender, blocks), heap) = (mpsc::channel(), self.heap.clone());
            Some((
                sender,
                mca_net::spawn_with_stack("oshmem-pages", 256 << 10, move || heap.serve(&blocks)).ok()?,
            ))
        };
        if block.len() >= LARGE_BLOCK
            && let Some((sender, _)) = self.thread.get_or_init(start)
        {
            // The thread has ended if this kernel cannot collapse.
            _ = sender.send(block);
        }
    }
}

impl Drop for Collapser {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.thread.take().flatten() {
            drop(sender);
            _ = thread.join();
        }
    }
}

impl Pages {
    fn serve(&self, blocks: &Receiver<Range<usize>>) {
        // By the index of a huge page, the tries that are left. Those that are done have none.
        let mut tries = BTreeMap::<usize, u8>::new();
        let mut full = 0..0;
        let mut pause = PAUSES.start;
        let (mut next_look, mut rests_until) = (Instant::now(), Instant::now());
        loop {
            let has_work = tries.values().any(|&left| left > 0);
            let wait = next_look.max(rests_until).saturating_duration_since(Instant::now());
            match blocks.recv_timeout(if has_work { wait } else { Duration::MAX }) {
                Ok(block) => {
                    for index in block.start / HUGE_PAGE..block.end.div_ceil(HUGE_PAGE) {
                        tries.entry(index).or_insert(TRIES);
                    }
                    pause = PAUSES.start;
                    next_look = Instant::now() + pause;
                }
                Err(RecvTimeoutError::Timeout) => {
                    let began = Instant::now();
                    let Ok(look) = self.collapse_what_is_full(&mut tries, &mut full) else { return };
                    pause = match look.collapsed {
                        0 => (2 * pause).min(PAUSES.end).max(began.elapsed() * PAUSE_PER_LOOK),
                        _ => PAUSES.start,
                    };
                    next_look = Instant::now() + pause;
                    rests_until = Instant::now() + look.excess * REST_PER_EXCESS;
                }
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    /// Each search for a hole passes over all the data before it, so its answer is kept in `full`.
    fn collapse_what_is_full(
        &self,
        tries: &mut BTreeMap<usize, u8>,
        full: &mut Range<usize>,
    ) -> nix::Result<Look> {
        let mut look = Look::default();
        for (index, left) in tries.iter_mut().filter(|(_, left)| **left > 0) {
            let (start, end) = (index * HUGE_PAGE, (index + 1) * HUGE_PAGE);
            let is_in = |range: &Range<usize>| range.start <= start && end <= range.end;
            if !is_in(full) {
                let data = start..lseek(&*self.file, start as i64, Whence::SeekHole)? as usize;
                if is_in(&data) {
                    *full = data;
                }
            }
            if is_in(full) {
                let page = self.memory.part(start, HUGE_PAGE);
                let began = cpu_time()?;
                // SAFETY: the range is mapped, and keeps its contents.
                match Errno::result(unsafe { libc::madvise(page.as_ptr().cast(), HUGE_PAGE, MADV_COLLAPSE) })
                {
                    Ok(_) => (*left, look.collapsed) = (0, look.collapsed + 1),
                    Err(Errno::EINVAL) => return Err(Errno::EINVAL),
                    Err(_) => *left -= 1,
                }
                look.excess = (cpu_time()? - began).saturating_sub(QUICK_MERGE);
            }
            if look.collapsed == PAGES_PER_LOOK || !look.excess.is_zero() {
                break;
            }
        }
        Ok(look)
    }
}

fn cpu_time() -> nix::Result<Duration> {
    clock_gettime(ClockId::CLOCK_THREAD_CPUTIME_ID).map(Into::into)
}
