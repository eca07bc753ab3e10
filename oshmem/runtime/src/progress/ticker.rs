//! A thread that does nothing but wake, so that Linux chooses again who runs.
//!
//! A busy helper thread soon has had its share of the CPU. A program that waits for it by plain loads then keeps
//! that CPU until the scheduler's next tick, milliseconds later, although the helper's turn has come long before.

use super::helper::ask_for_short_slices;
use std::{
    cell::OnceCell,
    sync::mpsc::{self, Sender, SyncSender},
    thread::JoinHandle,
    time::Duration,
};

/// Each tick takes about a fiftieth of this.
const PERIOD: Duration = Duration::from_micros(250);
const TICKS_PER_REQUEST: u32 = 16;

/// Its thread is started when first needed. Without it the program is only slower.
#[derive(Default)]
pub struct Ticker(OnceCell<Option<Running>>);

struct Running {
    requests: SyncSender<()>,
    /// Dropping it cuts the remaining ticks short.
    alive: Sender<()>,
    thread: JoinHandle<()>,
}

fn start() -> Option<Running> {
    let ((requests, requested), (alive, ended)) = (mpsc::sync_channel(1), mpsc::channel());
    let tick = move || {
        ask_for_short_slices();
        for () in requested {
            (0..TICKS_PER_REQUEST).for_each(|_| _ = ended.recv_timeout(PERIOD));
        }
    };
    let thread = mca_net::spawn_with_stack("oshmem-ticker", 256 << 10, tick).ok()?;
    Some(Running { requests, alive, thread })
}

impl Ticker {
    pub fn keep_ticking(&self) {
        // If the channel is full, it has been asked already.
        self.0.get_or_init(start).as_ref().map(|running| running.requests.try_send(()));
    }
}

impl Drop for Ticker {
    fn drop(&mut self) {
        if let Some(Running { requests, alive, thread }) = self.0.take().flatten() {
            drop((requests, alive));
            _ = thread.join();
        }
    }
}
