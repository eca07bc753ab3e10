//! A worker's operations in flight. Every request that UCX returns is kept here, and freed here.
#![allow(unsafe_code)]

use crate::{
    inbox::Envelope,
    library::{Outcome, check, ucp},
};
use mca_abi::{Atomic, Dest, Pe};
use std::{collections::VecDeque, ffi::c_void, ptr::NonNull};
use ucx_sys::{UCS_ERR_LAST, UCS_INPROGRESS, ucs_status_ptr_t, ucs_status_t};

/// What UCX may read and write until an operation completes. The targets are little-endian, so a
/// 32-bit word is the start of each.
#[derive(Default)]
pub struct Operands {
    pub value: u64,
    pub reply: u64,
    pub envelope: Envelope,
    /// Of a source that could not be registered.
    pub copy: Vec<u8>,
    pub result: Option<(Atomic, Dest<'static>)>,
}

impl Operands {
    fn finish(&self) {
        if let Some((atomic, result)) = self.result {
            atomic.store_result(self.reply, result);
        }
    }
}

/// What a function that begins an operation has returned.
pub struct Begun {
    pub call: &'static str,
    pub pe: Pe,
    pub returned: ucs_status_ptr_t,
    pub operands: Option<Box<Operands>>,
}

struct Request {
    call: &'static str,
    pe: Pe,
    handle: NonNull<c_void>,
    operands: Option<Box<Operands>>,
}

/// An operation's place among all that have been in flight on its worker.
#[derive(Clone, Copy)]
pub struct Ticket(pub usize);

pub type PeerOutcome<T = ()> = Result<T, (Pe, crate::library::Failure)>;

#[derive(Default)]
pub struct Requests {
    /// `None` has completed ahead of its turn.
    queue: VecDeque<Option<Request>>,
    retired: usize,
}

impl Requests {
    pub fn len(&self) -> usize {
        self.queue.len()
    }

    /// `None` if the operation is complete already.
    #[inline]
    pub fn admit(&mut self, Begun { call, pe, returned, operands }: Begun) -> Outcome<Option<Ticket>> {
        let Some(handle) = NonNull::new(returned) else {
            operands.inspect(|operands| operands.finish());
            return Ok(None);
        };
        if returned.addr() >= UCS_ERR_LAST as usize {
            return check(call, returned.addr() as ucs_status_t).map(|()| None);
        }
        self.queue.push_back(Some(Request { call, pe, handle, operands }));
        Ok(self.newest())
    }

    pub fn newest(&self) -> Option<Ticket> {
        self.queue.len().checked_sub(1).map(|index| Ticket(self.retired + index))
    }

    pub fn is_complete(&mut self, ticket: Ticket) -> PeerOutcome<bool> {
        let is_complete = ticket.0.checked_sub(self.retired).map_or(Ok(true), |index| self.settle(index))?;
        self.retire().map(|()| is_complete)
    }

    pub fn is_complete_through(&mut self, ticket: Ticket) -> PeerOutcome<bool> {
        self.retire().map(|()| ticket.0 < self.retired)
    }

    pub fn is_complete_for(&mut self, pe: Pe, through: Ticket) -> PeerOutcome<bool> {
        for index in 0..(through.0 + 1).saturating_sub(self.retired) {
            if self.queue[index].as_ref().is_some_and(|request| request.pe == pe) && !self.settle(index)? {
                return Ok(false);
            }
        }
        self.retire().map(|()| true)
    }

    #[inline]
    pub fn retire(&mut self) -> PeerOutcome {
        while !self.queue.is_empty() && self.settle(0)? {
            self.queue.pop_front();
            self.retired += 1;
        }
        Ok(())
    }

    fn settle(&mut self, index: usize) -> PeerOutcome<bool> {
        let Some(Request { call, pe, handle, operands }) = &self.queue[index] else { return Ok(true) };
        // SAFETY: the request is live, and `&mut self` comes with its worker's lock.
        let status = unsafe { ucp().ucp_request_check_status(handle.as_ptr()) };
        if status == UCS_INPROGRESS {
            return Ok(false);
        }
        // SAFETY: as above, and it is forgotten below.
        unsafe { ucp().ucp_request_free(handle.as_ptr()) };
        let outcome = check(call, status).map_err(|failure| (*pe, failure));
        operands.as_deref().map(Operands::finish);
        self.queue[index] = None;
        outcome.map(|()| true)
    }
}
