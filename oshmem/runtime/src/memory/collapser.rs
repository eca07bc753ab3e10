//! Gives large blocks huge pages, which the kernel seldom gives a memfd by itself.
//!
//! `MADV_COLLAPSE` works whatever the site's setting is, but it fills holes. So a thread waits until
//! the program has touched all of a huge page's worth.
#![allow(unsafe_code)]

use mca_abi::{Dest, HUGE_PAGE};
use nix::{
    errno::Errno,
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
        let mut pause = PAUSES.start;
        loop {
            let has_work = tries.values().any(|&left| left > 0);
            match blocks.recv_timeout(if has_work { pause } else { Duration::MAX }) {
                Ok(block) => {
                    for index in block.start / HUGE_PAGE..block.end.div_ceil(HUGE_PAGE) {
                        tries.entry(index).or_insert(TRIES);
                    }
                    pause = PAUSES.start;
                }
                Err(RecvTimeoutError::Timeout) => {
                    let began = Instant::now();
                    pause = match self.collapse_what_is_full(&mut tries) {
                        Ok(true) => PAUSES.start,
                        Ok(false) => (2 * pause).min(PAUSES.end).max(began.elapsed() * PAUSE_PER_LOOK),
                        Err(_) => return,
                    };
                }
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    /// Returns whether anything was.
    fn collapse_what_is_full(&self, tries: &mut BTreeMap<usize, u8>) -> nix::Result<bool> {
        let mut collapsed = 0;
        // Each search for a hole passes over all the data before it, so its answer is kept.
        let mut hole = 0;
        for (index, left) in tries.iter_mut().filter(|(_, left)| **left > 0) {
            let start = index * HUGE_PAGE;
            if hole <= start {
                hole = lseek(&*self.file, start as i64, Whence::SeekHole)? as usize;
            }
            if hole >= start + HUGE_PAGE {
                let page = self.memory.part(start, HUGE_PAGE);
                // SAFETY: the range is mapped, and keeps its contents.
                match Errno::result(unsafe { libc::madvise(page.as_ptr().cast(), HUGE_PAGE, MADV_COLLAPSE) })
                {
                    Ok(_) => (*left, collapsed) = (0, collapsed + 1),
                    Err(Errno::EINVAL) => return Err(Errno::EINVAL),
                    Err(_) => *left -= 1,
                }
            }
            if collapsed == PAGES_PER_LOOK {
                break;
            }
        }
        Ok(collapsed > 0)
    }
}
