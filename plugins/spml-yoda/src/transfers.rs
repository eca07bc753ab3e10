//! The operations that a lane's BTLs have in flight.

use crate::{bounce::BouncePool, context::ContextId, path::Staging};
use btl::{Btl, BtlHandle, LocalKey, Ticket, Transfer};
use mca_abi::{Dest, Pe, Request};
use std::{
    collections::BTreeMap,
    ops::RangeInclusive,
    sync::{
        Mutex, OnceLock,
        atomic::{AtomicU64, AtomicUsize, Ordering},
    },
};

/// Past this many, the next one waits.
const IN_FLIGHT_LIMIT: usize = 1024;

pub struct InFlight {
    pub transfer: Transfer,
    pub btl: BtlHandle<'static>,
    /// That of the BTL.
    pub rank: usize,
    pub staging: Staging,
    /// Where a bounced get or atomic belongs.
    pub copy_to: Option<Dest<'static>>,
    pub context: ContextId,
    /// A fence does not order gets.
    pub is_update: bool,
    /// Whether a fence must wait for it.
    pub must_drain: bool,
}

#[derive(Default)]
struct Tickets {
    last: u64,
    in_flight: BTreeMap<Ticket, InFlight>,
    /// Reported by a BTL, which may not be called back from there.
    complete: Vec<Ticket>,
}

pub struct Transfers {
    tickets: Mutex<Tickets>,
    /// The length of `in_flight`, which spares idle calls the lock. The Release that lowers it pairs
    /// with the Acquire of a quiet.
    count: AtomicUsize,
    /// One for each BTL, made on first use.
    pub pools: Vec<OnceLock<BouncePool>>,
}

impl Transfers {
    pub fn new(btls: usize) -> Self {
        Self {
            tickets: Mutex::default(),
            count: 0.into(),
            pools: (0..btls).map(|_| OnceLock::new()).collect(),
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.count.load(Ordering::Acquire) == 0
    }

    pub fn has_room(&self) -> bool {
        self.count.load(Ordering::Relaxed) < IN_FLIGHT_LIMIT
    }

    /// Gives the transfer its ticket.
    pub fn add(&self, mut operation: InFlight) -> Transfer {
        let tickets = &mut *self.tickets.lock().unwrap();
        tickets.last += 1;
        operation.transfer.ticket = Ticket(tickets.last);
        let transfer = operation.transfer;
        tickets.in_flight.insert(transfer.ticket, operation);
        self.count.store(tickets.in_flight.len(), Ordering::Release);
        transfer
    }

    pub fn get(&self, ticket: Ticket) -> Transfer {
        self.tickets.lock().unwrap().in_flight[&ticket].transfer
    }

    pub fn note_complete(&self, ticket: Ticket) {
        self.tickets.lock().unwrap().complete.push(ticket);
    }

    /// Finishes the operations that are complete, and returns whether there were any.
    #[inline]
    pub fn reap(&self) -> bool {
        !self.is_empty() && self.finish_complete()
    }

    fn finish_complete(&self) -> bool {
        let Tickets { in_flight, complete, .. } = &mut *self.tickets.lock().unwrap();
        let has_any = !complete.is_empty();
        for ticket in complete.drain(..) {
            let done = in_flight.remove(&ticket).expect("a BTL completes each ticket once");
            done.copy_to.inspect(|dest| dest.copy_from(done.transfer.local));
            match (done.staging, done.transfer.local_key) {
                (Staging::Bounce, _) => self.pools[done.rank].wait().give_back(done.transfer.local),
                (Staging::Register, LocalKey::Registered(handle)) => done.btl.deregister_local(handle),
                _ => {}
            }
        }
        self.count.store(in_flight.len(), Ordering::Release);
        has_any
    }

    pub fn has_any(&self, among: RangeInclusive<Ticket>, is_sought: impl Fn(&InFlight) -> bool) -> bool {
        !self.is_empty()
            && self.tickets.lock().unwrap().in_flight.range(among).any(|(_, each)| is_sought(each))
    }

    /// Whether a put or an atomic on `pe` is in flight, up to `ticket`.
    pub fn has_updates(&self, pe: Pe, ticket: Ticket) -> bool {
        self.has_any(Ticket(0)..=ticket, |each| each.is_update && each.transfer.target.pe == pe)
    }

    /// The last ticket as of the request's first attempt.
    fn last_ticket(&self, request: &mut Request) -> Ticket {
        if !std::mem::replace(&mut request.is_begun, true) {
            request.first_mark = self.tickets.lock().unwrap().last;
        }
        Ticket(request.first_mark)
    }

    /// Completes a context's transfers, to one PE or to all.
    #[inline]
    pub fn await_those_of(&self, request: &mut Request, context: ContextId, pe: Option<Pe>) -> bool {
        let is_sought =
            |each: &InFlight| each.context == context && pe.is_none_or(|pe| each.transfer.target.pe == pe);
        self.is_empty() || !self.has_any(Ticket(0)..=self.last_ticket(request), is_sought)
    }

    /// Waits for a context's updates that must drain, and has `mark` note the others.
    pub fn fence(
        &self,
        request: &mut Request,
        context: ContextId,
        fenced_through: &AtomicU64,
        mark: impl Fn(Pe, Ticket),
    ) -> bool {
        if self.is_empty() {
            return true;
        }
        // The Acquire pairs with the Release below, so that another thread's marks are seen.
        let (last, fenced) = (self.last_ticket(request), Ticket(fenced_through.load(Ordering::Acquire)));
        let must_wait = |each: &InFlight| {
            let is_ordered = each.context == context && each.is_update;
            if is_ordered {
                mark(each.transfer.target.pe, each.transfer.ticket);
            }
            is_ordered && each.must_drain
        };
        let is_done = fenced >= last || !self.has_any(Ticket(fenced.0 + 1)..=last, must_wait);
        if is_done {
            fenced_through.fetch_max(last.0, Ordering::Release);
        }
        is_done
    }
}
