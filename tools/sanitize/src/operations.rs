//! Puts, gets and atomics, as accesses to their target and to their local buffers.
#![allow(unsafe_code)]

use crate::{
    lock,
    model::{Access, Action, Context, Datatype, Effect, Extent, Kind, Pending, SiteId, Space, Word},
    outbox::About,
    program,
    thread::Actor,
};
use oshmem_tool::{
    Atomic, AtomicOp, Class, Completion, Ctx, Element, Fetch, Operation, Outcome, Signal, Strides, Transfer,
};

/// An operation that needs another look once it has run.
pub struct Issued {
    ctx: Ctx,
    context: Context,
    pe: u32,
    /// The word whose value it fetches.
    word: Option<Word>,
    /// Its local buffer, if that outlasts the call: the access, the address and the length.
    buffer: Option<(Access, usize, usize)>,
}

pub fn datatype(Element { size, class }: Element) -> Datatype {
    match class {
        Class::Signed => Datatype::Signed(size),
        Class::Float => Datatype::Float(size),
        Class::Unsigned | Class::Other => Datatype::Unsigned(size),
    }
}

impl Actor<'_> {
    /// The bytes of an argument, which are checked against their object. `None` if there are none, or if
    /// the library will refuse them. A stride counts bytes.
    #[inline]
    pub fn argument(
        &self,
        (site, kind, owner): (SiteId, Kind, u32),
        address: *const u8,
        (len, count, stride): (usize, usize, isize),
    ) -> Option<Extent> {
        let last = stride.checked_mul(count.checked_sub(1)?.try_into().ok()?)?;
        let start = self.sanitizer.memory.place(address.addr().checked_add_signed(last.min(0))?);
        let extent = Extent { start, len, count, stride: stride.unsigned_abs() };
        let is_reachable = start.space() != Space::Private || owner == self.sanitizer.pe;
        if len == 0 || address.is_null() || !is_reachable {
            return None;
        }
        self.sanitizer.check_bounds(site, kind, owner, extent);
        self.sanitizer.memory.has_room(start, extent.span()).then_some(extent)
    }

    /// Notes the use of a local buffer.
    #[inline]
    pub fn use_buffer(&mut self, action: Action, address: *const u8, shape: (usize, usize, isize)) {
        let pe = self.sanitizer.pe;
        if let Some(extent) = self.argument((action.site, action.kind, pe), address, shape) {
            self.touch(pe, action, extent);
        }
    }
}

#[inline]
pub fn issue(actor: &mut Actor<'_>, site: SiteId, operation: Operation) -> Option<Issued> {
    const ONE: Strides = Strides { count: 1, symmetric: 0, local: 0 };
    match operation {
        Operation::Put(transfer) => put(actor, site, transfer, ONE, None),
        Operation::PutStrided(transfer, strides) => put(actor, site, transfer, strides, None),
        Operation::PutSignal(transfer, signal) => put(actor, site, transfer, ONE, Some(signal)),
        Operation::Get(transfer) => get(actor, site, transfer, ONE),
        Operation::GetStrided(transfer, strides) => get(actor, site, transfer, strides),
        Operation::Atomic(operation) => atomic(actor, site, operation),
        _ => None,
    }
}

fn effect(op: AtomicOp, operand: u64) -> (Effect, Option<u64>) {
    match op {
        AtomicOp::Fetch => (Effect::Fetch, None),
        AtomicOp::Swap => (Effect::Set, Some(operand)),
        _ => (Effect::Update, None),
    }
}

/// Notes the local side of a transfer, which is pending if the transfer does not block.
#[inline]
fn local_side(actor: &mut Actor<'_>, action: Action, transfer: Transfer, strides: Strides) -> Option<Issued> {
    let Transfer { ctx, local, len, completion, .. } = transfer;
    let action = Action { pending: action.pending.filter(|_| completion == Completion::Deferred), ..action };
    actor.use_buffer(action, local, (len, strides.count, strides.local));
    let pe = action.pending.filter(|_| !program::is_instrumented())?.pe;
    let buffer = Some((Access::new(action, actor.timeline().view()), local.addr(), len));
    Some(Issued { ctx, context: action.context, pe, word: None, buffer })
}

#[inline]
fn put(
    actor: &mut Actor<'_>,
    site: SiteId,
    transfer: Transfer,
    strides: Strides,
    signal: Option<Signal>,
) -> Option<Issued> {
    let facts = actor.context(site, transfer.ctx)?;
    let pe = actor.sanitizer.host.world_pe(transfer.ctx, transfer.pe)?;
    let data = actor.argument(
        (site, Kind::Put, pe),
        transfer.symmetric,
        (transfer.len, strides.count, strides.symmetric),
    );
    let (effect, value) = signal.map_or((Effect::Update, None), |signal| effect(signal.op, signal.value));
    let update = Kind::Atomic(effect, Datatype::Unsigned(8), facts.domain);
    let signal =
        signal.and_then(|signal| actor.argument((site, update, pe), signal.address.cast(), (8, 1, 0)));
    let pending =
        Pending { pe, ends_on_delivery: true, signal: signal.map(|word| Word { place: word.start, len: 8 }) };
    let action = Action { site, kind: Kind::Put, context: facts.context, pending: Some(pending), value };
    let mut issued = None;
    actor.issue(site, |actor| {
        if let Some(data) = data {
            issued = local_side(actor, Action { kind: Kind::Read, ..action }, transfer, strides);
            actor.touch(pe, action, data);
        }
        if let Some(signal) = signal {
            actor.touch(
                pe,
                Action { kind: update, pending: Some(Pending { signal: None, ..pending }), ..action },
                signal,
            );
        }
    });
    issued
}

#[inline]
fn get(actor: &mut Actor<'_>, site: SiteId, transfer: Transfer, strides: Strides) -> Option<Issued> {
    let context = actor.context(site, transfer.ctx)?.context;
    let pe = actor.sanitizer.host.world_pe(transfer.ctx, transfer.pe)?;
    let data = actor.argument(
        (site, Kind::Read, pe),
        transfer.symmetric,
        (transfer.len, strides.count, strides.symmetric),
    )?;
    let pending = Pending { pe, ends_on_delivery: false, signal: None };
    let pending = (transfer.completion == Completion::Deferred).then_some(pending);
    let action = Action { site, kind: Kind::Read, context, pending, value: None };
    actor.touch(pe, action, data);
    local_side(actor, Action { kind: Kind::Write, ..action }, transfer, strides)
}

#[inline]
fn atomic(actor: &mut Actor<'_>, site: SiteId, atomic: Atomic) -> Option<Issued> {
    let Atomic { ctx, element, fetch, .. } = atomic;
    let (facts, len) = (actor.context(site, ctx)?, usize::from(element.size));
    let (context, pe) = (facts.context, actor.sanitizer.host.world_pe(ctx, atomic.pe)?);
    let (effect, value) = effect(atomic.op, atomic.operand);
    let kind = Kind::Atomic(effect, datatype(element), facts.domain);
    let target = actor.argument((site, kind, pe), atomic.symmetric, (len, 1, 0))?;
    let pending = Pending { pe, ends_on_delivery: true, signal: None };
    let action =
        Action { site, kind, context, pending: (fetch != Fetch::Returned).then_some(pending), value };
    match fetch {
        Fetch::Into(_) => actor.settle(),
        _ => actor.begin_atomic(site, target.start, fetch == Fetch::Returned),
    }
    let mut buffer = None;
    actor.issue(site, |actor| {
        actor.touch(pe, action, target);
        if let Fetch::Into(result) = fetch {
            let pending = Some(Pending { ends_on_delivery: false, ..pending });
            let action = Action { kind: Kind::Write, pending, value: None, ..action };
            actor.use_buffer(action, result, (len, 1, 0));
            buffer = Some((Access::new(action, actor.timeline().view()), result.addr(), len));
        }
    });
    let word = Some(Word { place: target.start, len });
    (fetch != Fetch::Nowhere).then_some(Issued { ctx, context, pe, word, buffer })
}

impl Issued {
    pub fn finish(self, actor: &mut Actor<'_>, outcome: Outcome) {
        let (Self { ctx, context, pe, word, buffer }, sanitizer) = (self, actor.sanitizer);
        if let Some((access, address, len)) = buffer {
            if access.action.kind.writes() {
                // The program cannot tell that the data has come early.
                sanitizer.host.quiet(ctx);
            }
            if !program::is_instrumented() {
                // SAFETY: the library has taken the buffer, and the program must keep it while it is pending.
                unsafe { actor.agency.buffers.add(access, address, len) };
            }
        }
        let Some(word) = word else { return };
        if let Outcome::Value(value) = outcome {
            actor.end_fetch((context, pe), word, value);
        } else {
            let learnt = sanitizer.ask(pe, About::Word(word, None)).clock;
            lock(&sanitizer.fetched).entry(context).or_default().join(&learnt);
        }
    }
}

pub fn quiet_pes(actor: &mut Actor<'_>, site: SiteId, ctx: Ctx, pes: *const [i32]) {
    // SAFETY: the program passes that many numbers. With none, the pointer may be anything.
    let pes = if pes.is_empty() { None } else { unsafe { pes.as_ref() } };
    let (Some(facts), Some(pes), host) = (actor.context(site, ctx), pes, actor.sanitizer.host) else {
        return;
    };
    let targets = pes.iter().filter_map(|&pe| host.world_pe(ctx, pe));
    actor.complete(site, facts.context, |timeline| {
        targets.for_each(|pe| timeline.quiet_pe(facts.context, pe))
    });
}
