//! A thread that does nothing but wake, so that Linux chooses again who runs.
//!
//! A busy helper thread soon has had its share of the CPU. A program that waits for it by plain loads then keeps
//! that CPU until the scheduler's next tick, milliseconds later, although the helper's turn has come long before.

use super::helper::ask_for_short_slices;
use std::{
    sync::mpsc::{self, SyncSender},
    thread::{self, JoinHandle},
    time::Duration,
};

/// Each tick takes about a fiftieth of this.
const PERIOD: Duration = Duration::from_micros(250);
const TICKS_PER_REQUEST: u32 = 16;

/// Its thread is started when first needed. Without it the program is only slower.
#[derive(Default)]
pub struct Ticker(Option<(SyncSender<()>, JoinHandle<()>)>);

impl Ticker {
    pub fn keep_ticking(&mut self) {
        if self.0.is_none() {
            let (sender, requests) = mpsc::sync_channel(1);
            let tick = move || {
                ask_for_short_slices();
                requests.iter().for_each(|()| (0..TICKS_PER_REQUEST).for_each(|_| thread::sleep(PERIOD)));
            };
            self.0 = mca_net::spawn_with_stack("oshmem-ticker", 256 << 10, tick)
                .ok()
                .map(|thread| (sender, thread));
        }
        // If the channel is full, it has been asked already.
        self.0.as_ref().map(|(sender, _)| sender.try_send(()));
    }
}

impl Drop for Ticker {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            _ = thread.join();
        }
    }
}
