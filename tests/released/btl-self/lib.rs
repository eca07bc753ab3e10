//! btl `self`: from a PE to itself.

use btl::{Btl, Capabilities, Doorbell, Events, EventsHandle, Flags, RemoteKey};
use mca_abi::{Host, HostHandle, Patience, Pe, SegmentId, Segments, Slice, Source};
use mca_registry::{Component, Refusal, component};
use std::sync::{
    Mutex, OnceLock,
    atomic::{AtomicBool, Ordering},
};

/// The most that waits between a send and the next `progress`.
const QUEUE_LIMIT: usize = 256 << 10;

struct Loopback {
    me: Pe,
    segments: OnceLock<Segments>,
    /// Used only when the flags forbid the mapped route.
    queue: Mutex<Vec<u8>>,
    /// Spares an idle `progress` the lock, which orders the bytes themselves.
    has_mail: AtomicBool,
}

component!(btl self, Loopback);

impl Component for Loopback {
    const SUMMARY: &'static str = "from a PE to itself";
    const PRIORITY: i32 = 65536;

    fn open(host: HostHandle<'static>, _is_named: bool) -> Result<Self, Refusal> {
        Ok(Self {
            me: host.job().pe,
            segments: OnceLock::new(),
            queue: Mutex::default(),
            has_mail: false.into(),
        })
    }
}

impl Btl for Loopback {
    fn capabilities(&self) -> Capabilities {
        Capabilities { flags: Flags::ALL, maps: true, ..Capabilities::SEND_ONLY }
    }

    fn start(&self, segments: &Segments, _flags: Flags) {
        self.segments.get_or_init(|| *segments);
    }

    fn reaches(&self, pe: Pe) -> bool {
        pe == self.me
    }

    fn connect(&self, _pe: Pe) -> bool {
        true
    }

    fn remote_key(&self, _pe: Pe, segment: SegmentId) -> RemoteKey {
        RemoteKey::Mapped(self.segments.wait()[segment].memory)
    }

    fn send(&self, _pe: Pe, parts: Slice<'_, Source<'_>>) -> usize {
        let mut queue = self.queue.lock().unwrap();
        let before = queue.len();
        for part in parts.iter() {
            part.part(0, part.len().min(QUEUE_LIMIT - queue.len())).append_to(&mut queue);
        }
        self.has_mail.store(true, Ordering::SeqCst);
        queue.len() - before
    }

    fn progress(&self, events: EventsHandle<'_>) -> bool {
        if !self.has_mail.load(Ordering::Relaxed) {
            return false;
        }
        self.has_mail.store(false, Ordering::SeqCst);
        let bytes = std::mem::take(&mut *self.queue.lock().unwrap());
        if !bytes.is_empty() {
            events.received(self.me, bytes.as_slice().into());
        }
        true
    }

    fn arm(&self) -> Doorbell {
        let patience = if self.has_mail.load(Ordering::SeqCst) { Patience::None } else { Patience::Endless };
        Doorbell { patience, fd: -1 }
    }
}
