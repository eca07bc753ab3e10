//! The first PE of each host, as a coroutine and as a member of the group that scoll hier makes of them.

use crate::{pe::Process, wires::PER_HOST};
use mca_abi::{Dest, Owned, Pe, Request, Slice, Source, Text};
use scoll::{CollectivesOps, Group, Place, Shape};
use scoll_sim::Clock;
use spml::{Driver, Spml, SpmlHandle};

pub struct Leader {
    pub process: &'static Process,
    pub clock: &'static Clock,
    pub shape: Shape,
}

// SAFETY: all PEs run on one thread.
unsafe impl Send for Leader {}
// SAFETY: as for `Send`.
unsafe impl Sync for Leader {}

impl Leader {
    pub fn pause(&self, driver: Driver) {
        let rank = self.shape.rank as usize;
        if self.process.call(|yoda| yoda.progress_for(driver)) {
            self.clock.dawdle(rank)
        } else {
            self.clock.idle(rank)
        }
    }

    /// As the runtime's engine does.
    pub fn complete(&self, attempt: impl Fn(SpmlHandle<'_>, &mut Request) -> bool) {
        let mut request = Request::default();
        while !self.process.call(|yoda| attempt(yoda, &mut request)) {
            self.pause(if request.is_streaming { Driver::Sender } else { Driver::Waiter });
        }
    }
}

impl Group for Leader {
    fn shape(&self) -> Shape {
        self.shape
    }

    fn pe_of(&self, rank: u32) -> Pe {
        Pe(rank * PER_HOST)
    }

    fn send(&self, to: u32, bytes: Source<'_>) {
        self.complete(|yoda, request| yoda.try_send(request, self.pe_of(to), 0, bytes, false));
    }

    fn receive(&self, from: u32) -> Source<'static> {
        let mail = &self.process.services.mail;
        while mail.lock().unwrap().entry(self.pe_of(from)).or_default().pop_front().is_none() {
            self.pause(Driver::Waiter);
        }
        Source::EMPTY
    }

    fn report(&self, _algorithm: Text<'_>) {}

    fn put(&self, _to: u32, _place: &Place, _source: Source<'_>) {
        unreachable!("a barrier only sends");
    }

    fn add(&self, _to: u32, _place: &Place, _value: u64) {
        unreachable!("a barrier only sends");
    }

    fn locate(&self, _memory: Source<'_>) -> Place {
        unreachable!("a barrier only sends");
    }

    fn mapped(&self, _rank: u32, _place: &Place, _len: usize) -> Dest<'static> {
        unreachable!("a barrier only sends");
    }

    fn reserve(&self, _len: usize) -> Dest<'static> {
        unreachable!("a barrier only sends");
    }

    fn subgroup(&self, _ranks: Slice<'_, u32>, _label: u32) -> Owned<CollectivesOps> {
        unreachable!("a barrier only sends");
    }
}
