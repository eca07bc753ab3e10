//! One worker's connection to one peer, and the operations on it.
//!
//! Local memory must stay valid until the operation that is begun has completed.
#![allow(unsafe_code)]

use crate::{
    inbox::Envelope,
    lanes::Lanes,
    library::{Outcome, call, printed, ucp},
    record::{Record, SegmentRecord},
    requests::{Begun, Operands},
};
use mca_abi::{Atomic, AtomicOp, Dest, Pe, SegmentId, Source, Target};
use std::{ops::Range, ptr};
use ucx_sys::*;

/// The id of the only active message.
pub const MESSAGE: u32 = 0;

pub struct Endpoint {
    pe: Pe,
    is_to_itself: bool,
    handle: ucp_ep_h,
    record: Record<'static>,
    /// By segment. A key is unpacked on first use, since that may map the segment.
    keys: [Option<ucp_rkey_h>; 2],
    pub lanes: Lanes,
    /// By segment, where the last put since the last flush began.
    last_puts: [Option<usize>; 2],
    messages_sent: u32,
    /// The latest source that UCX could not register, so that it does not complain again.
    unregistrable: Range<usize>,
    /// Whether a put or an atomic has begun since the last flush did.
    pub is_dirty: bool,
}

macro_rules! begin {
    ($endpoint:ident.$function:ident($($argument:expr),*)) => {{
        // SAFETY: the endpoint and its keys are live, `&mut` comes with their worker's lock, and
        // the callers keep local memory valid until the request completes.
        let returned = unsafe { ucp().$function($endpoint.handle, $($argument),*) };
        Begun { call: stringify!($function), pe: $endpoint.pe, returned, operands: None }
    }};
}

impl Endpoint {
    /// # Safety
    /// `worker` is locked during this and every later call, and outlives the endpoint.
    pub unsafe fn connect(
        worker: ucp_worker_h,
        pe: Pe,
        is_to_itself: bool,
        record: Record<'static>,
    ) -> Outcome<Self> {
        let parameters = ucp_ep_params_t {
            field_mask: UCP_EP_PARAM_FIELD_REMOTE_ADDRESS.into(),
            address: record.worker.as_ptr().cast(),
            ..Default::default()
        };
        let mut handle = ptr::null_mut();
        // SAFETY: the address is one that UCX made on the peer.
        unsafe { call!(ucp_ep_create(worker, &parameters, &mut handle)) }?;
        // SAFETY: the endpoint has been made.
        let lanes = Lanes::parse(&printed(|to| unsafe { ucp().ucp_ep_print_info(handle, to) }));
        Ok(Self {
            pe,
            is_to_itself,
            handle,
            record,
            keys: [None; 2],
            lanes,
            last_puts: [None; 2],
            messages_sent: 0,
            unregistrable: 0..0,
            is_dirty: false,
        })
    }

    #[inline]
    fn locate(&mut self, segment: SegmentId, offset: usize) -> Outcome<(u64, ucp_rkey_h)> {
        let record = self.record.segment(segment);
        let key = match &mut self.keys[segment as usize] {
            Some(key) => *key,
            vacant => {
                let mut key = ptr::null_mut();
                // SAFETY: the packed key is one that UCX made on this endpoint's peer.
                unsafe {
                    call!(ucp_ep_rkey_unpack(self.handle, record.packed_key.as_ptr().cast(), &mut key))
                }?;
                *vacant.insert(key)
            }
        };
        Ok((record.base + offset as u64, key))
    }

    /// Where UCX has mapped the peer's segment, until `close`.
    pub fn mapping(&mut self, segment: SegmentId) -> Outcome<Option<Dest<'static>>> {
        let ((base, key), mut local) = (self.locate(segment, 0)?, ptr::null_mut());
        // SAFETY: the key covers the whole segment, so its mapping does.
        Ok(unsafe {
            (ucp().ucp_rkey_ptr(key, base, &mut local) == UCS_OK)
                .then(|| Dest::new(local.cast(), self.record.segment(segment).len))
        })
    }

    #[inline]
    pub fn put(&mut self, target: &Target, source: Source<'_>) -> Outcome<Begun> {
        let (address, key) = self.locate(target.segment, target.offset)?;
        self.is_dirty = true;
        self.last_puts[target.segment as usize] = Some(target.offset);
        Ok(self.reading(source, |endpoint, bytes| {
            begin!(endpoint.ucp_put_nbx(
                bytes.as_ptr().cast(),
                bytes.len(),
                address,
                key,
                &Default::default()
            ))
        }))
    }

    /// Begins an operation that reads `source`. UCX 1.13 registers even that for writing, and fails at
    /// once if it is read-only. A copy then goes in its place.
    #[inline]
    fn reading(&mut self, source: Source<'_>, begin: impl Fn(&Self, Source<'_>) -> Begun) -> Begun {
        let address = source.as_ptr().addr();
        if !self.unregistrable.contains(&address) {
            let begun = begin(self, source);
            if begun.returned.addr() != UCS_ERR_IO_ERROR as usize {
                return begun;
            }
            self.unregistrable = address..address + source.len();
        }
        let mut operands = Box::<Operands>::default();
        source.append_to(&mut operands.copy);
        let begun = begin(self, operands.copy[..].into());
        Begun { operands: Some(operands), ..begun }
    }

    #[inline]
    pub fn get(&mut self, dest: Dest<'_>, target: &Target) -> Outcome<Begun> {
        let (address, key) = self.locate(target.segment, target.offset)?;
        Ok(begin!(self.ucp_get_nbx(dest.as_ptr().cast(), dest.len(), address, key, &Default::default())))
    }

    /// Does the atomic here if UCX would, too. Its own code for that cannot be trusted: as Debian 12
    /// builds it, a fetching and, or or xor ignores its operand.
    pub fn atomic(&mut self, result: Option<Dest<'_>>, target: &Target, atomic: &Atomic) -> Outcome<Begun> {
        let memory = if self.lanes.have_direct_atomics { self.within_reach(target.segment)? } else { None };
        let Some(memory) = memory else { return self.begin_atomic(result, target, atomic) };
        let old = atomic.apply(memory.part(target.offset, atomic.width as usize));
        result.inspect(|&result| atomic.store_result(old, result));
        Ok(Begun { call: "an atomic", pe: self.pe, returned: ptr::null_mut(), operands: None })
    }

    fn within_reach(&mut self, segment: SegmentId) -> Outcome<Option<Dest<'static>>> {
        let SegmentRecord { base, len, .. } = self.record.segment(segment);
        if !self.is_to_itself {
            return self.mapping(segment);
        }
        // SAFETY: the record is this PE's, so the segment is its own.
        Ok(Some(unsafe { Dest::new(ptr::with_exposed_provenance_mut(base as usize), len) }))
    }

    fn begin_atomic(&mut self, result: Option<Dest<'_>>, target: &Target, atomic: &Atomic) -> Outcome<Begun> {
        let (address, key) = self.locate(target.segment, target.offset)?;
        let (opcode, value) = match atomic.op {
            AtomicOp::Fetch => (UCP_ATOMIC_OP_ADD, 0),
            AtomicOp::Swap => (UCP_ATOMIC_OP_SWAP, atomic.operand),
            // UCX takes the new value from the reply buffer.
            AtomicOp::CompareSwap => (UCP_ATOMIC_OP_CSWAP, atomic.compare),
            AtomicOp::Add => (UCP_ATOMIC_OP_ADD, atomic.operand),
            AtomicOp::And => (UCP_ATOMIC_OP_AND, atomic.operand),
            AtomicOp::Or => (UCP_ATOMIC_OP_OR, atomic.operand),
            AtomicOp::Xor => (UCP_ATOMIC_OP_XOR, atomic.operand),
        };
        // UCX has no swap without a reply. A reply shows that the target is done, so it needs no flush.
        let has_reply = result.is_some() || matches!(opcode, UCP_ATOMIC_OP_SWAP | UCP_ATOMIC_OP_CSWAP);
        self.is_dirty |= !has_reply;
        // SAFETY: the result is written on completion, and is valid until then.
        let result = result.map(|result| (*atomic, unsafe { result.detach() }));
        let mut operands = Box::new(Operands { value, reply: atomic.operand, result, ..Operands::default() });
        let parameters = ucp_request_param_t {
            op_attr_mask: UCP_OP_ATTR_FIELD_DATATYPE
                | if has_reply { UCP_OP_ATTR_FIELD_REPLY_BUFFER } else { 0 },
            datatype: (atomic.width << UCP_DATATYPE_SHIFT | UCP_DATATYPE_CONTIG).into(),
            reply_buffer: (&raw mut operands.reply).cast(),
            ..Default::default()
        };
        let value = (&raw const operands.value).cast();
        let begun = begin!(self.ucp_atomic_op_nbx(opcode, value, 1, address, key, &parameters));
        Ok(Begun { operands: Some(operands), ..begun })
    }

    pub fn send(&mut self, from: Pe, tag: u64, bytes: Source<'_>) -> Begun {
        let envelope = Envelope { tag, from: from.0, number: self.messages_sent };
        let mut operands = Box::new(Operands { envelope, ..Operands::default() });
        self.messages_sent = self.messages_sent.wrapping_add(1);
        let parameters = ucp_request_param_t {
            op_attr_mask: UCP_OP_ATTR_FIELD_FLAGS,
            flags: UCP_AM_SEND_FLAG_EAGER,
            ..Default::default()
        };
        let header = (&raw const operands.envelope).cast();
        let begun = self.reading(bytes, |endpoint, bytes| {
            let (data, len) = (bytes.as_ptr().cast(), bytes.len());
            begin!(endpoint.ucp_am_send_nbx(MESSAGE, header, size_of::<Envelope>(), data, len, &parameters))
        });
        operands.copy = begun.operands.map(|copied| copied.copy).unwrap_or_default();
        Begun { operands: Some(operands), ..begun }
    }

    /// Reads a byte of the last put to a segment, if a card may have carried it. A card acknowledges a
    /// write before memory has it, which is enough for `flush`, but answers a read only afterwards.
    pub fn read_back(&mut self, segment: SegmentId) -> Outcome<Option<Begun>> {
        let Some(offset) = self.last_puts[segment as usize].take().filter(|_| self.lanes.rdma > 0) else {
            return Ok(None);
        };
        let (address, key) = self.locate(segment, offset)?;
        let mut operands = Box::<Operands>::default();
        let byte = (&raw mut operands.reply).cast();
        let begun = begin!(self.ucp_get_nbx(byte, 1, address, key, &Default::default()));
        Ok(Some(Begun { operands: Some(operands), ..begun }))
    }

    /// Completes when the peer, or its card, has acknowledged all earlier operations.
    pub fn flush(&mut self) -> Begun {
        self.is_dirty = false;
        begin!(self.ucp_ep_flush_nbx(&Default::default()))
    }

    /// No operation that uses a key may be in flight.
    pub fn close(self) -> Begun {
        for key in self.keys.into_iter().flatten() {
            // SAFETY: nothing uses the key, and its endpoint is still open, as UCX demands.
            unsafe { ucp().ucp_rkey_destroy(key) };
        }
        begin!(self.ucp_ep_close_nbx(&Default::default()))
    }
}
