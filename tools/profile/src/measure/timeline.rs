//! The calls for the trace. When there is no more room the shortest go, so the whole run stays in view.

use crate::{lock, record::Span};
use std::{
    cmp::Reverse,
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

pub struct Timeline {
    room: usize,
    /// Zero until the room has first run out.
    least_time: AtomicU64,
    spans: Mutex<Vec<Span>>,
}

impl Timeline {
    pub fn new(room: usize) -> Self {
        Self { room, least_time: 0.into(), spans: Mutex::default() }
    }

    /// Returns whether there is still room for every call.
    pub fn add(&self, span: Span) -> bool {
        let least_time = self.least_time.load(Relaxed);
        if span.time >= least_time {
            let mut spans = lock(&self.spans);
            spans.push(span);
            if spans.len() > self.room {
                let kept = self.room * 3 / 4;
                let (_, longest_dropped, _) =
                    spans.select_nth_unstable_by_key(kept, |span| Reverse(span.time));
                self.least_time.store(longest_dropped.time + 1, Relaxed);
                spans.truncate(kept);
            }
        }
        least_time == 0
    }

    pub fn spans(&self) -> Vec<Span> {
        lock(&self.spans).clone()
    }
}
