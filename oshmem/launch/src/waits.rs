//! What this PE is waiting for, kept for whoever asks.

use crate::lock;
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// How far a PE is from its end. Later states hide earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum State {
    Working,
    /// In a routine that waits for other PEs.
    Waiting,
    /// In one of the job's own collectives, as when finalizing.
    Gathering,
    /// Exiting without having finalized, and waiting for the others to do the same.
    Exiting,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Whereabouts {
    pub state: State,
    /// Differs for each wait of a PE.
    pub serial: u64,
    pub waited: Duration,
    pub routine: String,
}

impl Whereabouts {
    pub fn encode(&self) -> Vec<u8> {
        let waited = (self.waited.as_millis() as u64).to_le_bytes();
        [&[self.state as u8][..], &self.serial.to_le_bytes(), &waited, self.routine.as_bytes()].concat()
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let (&state, rest) = bytes.split_first()?;
        let (serial, rest) = rest.split_first_chunk()?;
        let (waited, routine) = rest.split_first_chunk()?;
        Some(Self {
            state: *[State::Working, State::Waiting, State::Gathering, State::Exiting]
                .get(usize::from(state))?,
            serial: u64::from_le_bytes(*serial),
            waited: Duration::from_millis(u64::from_le_bytes(*waited)),
            routine: String::from_utf8_lossy(routine).into_owned(),
        })
    }
}

struct Wait {
    state: State,
    serial: u64,
    since: Instant,
    routine: &'static str,
}

#[derive(Default)]
struct OpenWaits {
    begun: u64,
    /// Oldest first. Several threads may wait, and one wait may contain another.
    open: Vec<Wait>,
}

#[derive(Default)]
pub struct Waits(Mutex<OpenWaits>);

/// A wait that others can see, until this is dropped.
#[must_use]
pub struct WaitGuard<'a> {
    waits: &'a Waits,
    serial: u64,
}

impl Waits {
    pub fn begin(&self, state: State, routine: &'static str) -> WaitGuard<'_> {
        let mut waits = lock(&self.0);
        waits.begun += 1;
        let serial = waits.begun;
        waits.open.push(Wait { state, serial, since: Instant::now(), routine });
        WaitGuard { waits: self, serial }
    }

    /// Names the oldest wait. The serial is the newest's, so it changes while any thread gets on.
    pub fn whereabouts(&self) -> Whereabouts {
        let waits = lock(&self.0);
        let oldest = waits.open.first();
        Whereabouts {
            state: waits.open.iter().map(|wait| wait.state).max().unwrap_or(State::Working),
            serial: waits.begun,
            waited: oldest.map_or(Duration::ZERO, |wait| wait.since.elapsed()),
            routine: oldest.map_or("", |wait| wait.routine).to_owned(),
        }
    }
}

impl Drop for WaitGuard<'_> {
    fn drop(&mut self) {
        lock(&self.waits.0).open.retain(|wait| wait.serial != self.serial);
    }
}
