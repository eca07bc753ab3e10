//! Noticing that the host at the other end of a connection has fallen silent.

use crate::connections::Connections;
use mca_abi::{Host, HostHandle, Pe};
use mca_net::{LinkTimeout, PollSet, Silence, SilenceWatch};
use std::sync::{Arc, Weak};
use std::time::Instant;

struct Watched {
    owner: Weak<Connections>,
    stream: Pe,
    watch: SilenceWatch,
}

/// The connections to other hosts, of the main BTL and of every lane.
pub struct Watches {
    timeout: LinkTimeout,
    watched: Vec<Watched>,
    next_check: Instant,
}

impl Watches {
    pub fn new(timeout: LinkTimeout) -> Self {
        Self { timeout, watched: Vec::new(), next_check: Instant::now() }
    }

    pub fn add(&mut self, owner: &Arc<Connections>, stream: Pe) {
        self.watched.push(Watched {
            owner: Arc::downgrade(owner),
            stream,
            watch: SilenceWatch::new(self.timeout),
        });
    }

    pub fn watch<'a>(&'a self, poll: &mut PollSet<'a>) {
        if !self.watched.is_empty() {
            poll.until(self.next_check);
        }
    }

    pub fn advance(&mut self, host: HostHandle<'_>) {
        let now = Instant::now();
        if now >= self.next_check {
            self.next_check = now + self.timeout.check_interval();
            self.watched.retain_mut(|watched| watched.check(host));
        }
    }
}

impl Watched {
    /// False once the connection has gone.
    fn check(&mut self, host: HostHandle<'_>) -> bool {
        let Some(owner) = self.owner.upgrade() else { return false };
        let Some(connection) = owner.get(self.stream).filter(|open| !open.is_lost()) else { return false };
        let (pe, _) = owner.peer_of(self.stream);
        match self.watch.check(&connection.socket) {
            None => {}
            Some(Silence::Long { seconds }) => host.report_silence(pe, seconds),
            Some(Silence::TimedOut(cause)) => {
                host.lost(pe, cause.to_string().as_str().into());
                return false;
            }
        }
        true
    }
}
