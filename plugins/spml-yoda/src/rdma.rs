//! Operations that a BTL does by itself: their pieces, and their local keys.
#![allow(unsafe_code)]

use crate::{
    bounce::BouncePool, connection::Endpoint, context::ContextId, lane::Lane, path::Staging,
    transfers::InFlight,
};
use btl::{Btl, LocalHandle, LocalKey, Posted, Ticket, Transfer};
use mca_abi::{Atomic, Dest, Request, Source, Target};
use spml::Completion;

/// The local end of an operation.
#[derive(Clone, Copy)]
pub enum Local<'a> {
    Read(Source<'a>),
    Written(Dest<'a>),
    /// The result of an atomic that nobody wants, of this width.
    Dropped(usize),
}

impl Local<'_> {
    fn memory(self) -> Dest<'static> {
        let (address, len) = match self {
            Self::Read(source) => (source.as_ptr().cast_mut(), source.len()),
            Self::Written(dest) => (dest.as_ptr(), dest.len()),
            Self::Dropped(width) => (std::ptr::null_mut(), width),
        };
        // SAFETY: the request waits for completion, or else a quiet does. A BTL only reads a put's
        // memory, and a dropped result is bounced and never copied back.
        unsafe { Dest::new(address, len) }
    }
}

pub struct Rdma<'a> {
    pub lane: &'a Lane,
    pub context: ContextId,
    pub endpoint: &'a Endpoint,
    pub target: Target,
    pub must_drain: bool,
    pub completion: Completion,
}

impl Rdma<'_> {
    /// The request's marks are the first ticket, the latest, and whether the memory has refused to be
    /// registered. It is begun while the BTL has yet to take the latest.
    pub fn run(
        &self,
        request: &mut Request,
        staging: Staging,
        local: Local<'_>,
        atomic: Option<&Atomic>,
    ) -> bool {
        let (transfers, btl) = (&self.lane.transfers, self.endpoint.module.btl);
        request.is_streaming = true;
        while request.done < local.memory().len() {
            let transfer = match request.is_begun {
                true => transfers.get(Ticket(request.second_mark)),
                false => {
                    match transfers.has_room().then(|| self.stage(request, staging, local, atomic)).flatten()
                    {
                        Some(operation) => transfers.add(operation),
                        None => return false,
                    }
                }
            };
            request.second_mark = transfer.ticket.0;
            if request.done == 0 {
                request.first_mark = transfer.ticket.0;
            }
            let posted = match (atomic, local) {
                (Some(atomic), _) => btl.atomic(&transfer, atomic),
                (None, Local::Read(_)) => btl.put(&transfer),
                (None, _) => btl.get(&transfer),
            };
            request.is_begun = posted == Posted::Busy;
            match posted {
                Posted::Busy => return false,
                Posted::Pending => {}
                Posted::Complete => {
                    transfers.note_complete(transfer.ticket);
                    transfers.reap();
                }
            }
            request.done += transfer.local.len();
        }
        request.is_streaming = false;
        let is_copied = staging == Staging::Bounce && matches!(local, Local::Read(_));
        let ours = Ticket(request.first_mark)..=Ticket(request.second_mark);
        let is_ours =
            |each: &InFlight| each.context == self.context && each.transfer.target.pe == self.target.pe;
        is_copied || self.completion == Completion::Deferred || !transfers.has_any(ours, is_ours)
    }

    /// Gets the next piece ready. `None` while no bounce buffer is free.
    fn stage(
        &self,
        request: &mut Request,
        staging: Staging,
        local: Local<'_>,
        atomic: Option<&Atomic>,
    ) -> Option<InFlight> {
        let (shared, module) = (&self.lane.shared, &self.endpoint.module);
        let (rest, is_written) = (local.memory().skip(request.done), matches!(local, Local::Written(_)));
        let staging = if request.third_mark == 0 { staging } else { Staging::Bounce };
        let slot_len =
            if staging == Staging::Bounce { BouncePool::slot_len(&shared.limits) } else { usize::MAX };
        let longest =
            if atomic.is_some() { rest.len() } else { module.capabilities.longest_transfer.min(slot_len) };
        let piece = rest.part(0, rest.len().min(longest));
        let (memory, local_key) = match staging {
            Staging::Bare => (piece, LocalKey::NotNeeded),
            Staging::Segment => {
                let (segment, _) =
                    shared.segments.wait().locate(piece.source()).expect("the buffer is symmetric");
                (piece, LocalKey::Registered(module.btl.segment_handle(segment)))
            }
            Staging::Register => {
                let mut handle = LocalHandle(0);
                if !module.btl.try_register_local(piece.source(), is_written, &mut handle) {
                    request.third_mark = 1;
                    return self.stage(request, Staging::Bounce, local, atomic);
                }
                (piece, LocalKey::Registered(handle))
            }
            Staging::Bounce => {
                let pool = self.lane.transfers.pools[module.rank]
                    .get_or_init(|| BouncePool::new(module, &shared.limits));
                let slot = pool.take(piece.len())?;
                if let Local::Read(_) = local {
                    slot.copy_from(piece);
                }
                (slot, pool.key)
            }
        };
        let (target, remote_key) =
            (self.target.skip(request.done), self.endpoint.keys[self.target.segment as usize]);
        Some(InFlight {
            transfer: Transfer { target, remote_key, local: memory, local_key, ticket: Ticket(0) },
            btl: module.btl,
            rank: module.rank,
            staging,
            copy_to: (is_written && staging == Staging::Bounce).then_some(piece),
            context: self.context,
            is_update: atomic.is_some() || !is_written,
            must_drain: self.must_drain,
        })
    }
}
