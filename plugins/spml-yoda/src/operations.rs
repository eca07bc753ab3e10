//! Sends each operation down its path.

use crate::{
    batching::Urgency,
    connection::Endpoint,
    context::Context,
    emulate::{PACKED_BLOCK_LIMIT, Pack, Writer},
    frame::Frame,
    lane::{Destination, Lane},
    path::{Access, Operation, Path},
    rdma::{Local, Rdma},
};
use btl::RemoteKey;
use mca_abi::{Atomic, Dest, Request, Source, Target};
use spml::{Completion, Signal, Strides};

/// One context's operations on one PE. Each returns whether its request is complete.
#[derive(Clone, Copy)]
pub struct Operations<'a> {
    pub lane: &'a Lane,
    pub context: &'a Context,
    pub to: Destination<'a>,
}

fn mapped(endpoint: &Endpoint, target: &Target, len: usize) -> Dest<'static> {
    let RemoteKey::Mapped(segment) = endpoint.keys[target.segment as usize] else {
        unreachable!("a direct path is mapped")
    };
    segment.part(target.offset, len)
}

impl<'a> Operations<'a> {
    #[inline(always)]
    fn writer(&self) -> Writer<'a> {
        Writer { lane: self.lane, context: Some(self.context), channel: self.to.channel }
    }

    #[inline(always)]
    fn choose(
        &self,
        target: &Target,
        operation: Operation,
        local: Source<'_>,
        completion: Completion,
    ) -> (&'a Endpoint, Path) {
        let (shared, connection) = (&self.lane.shared, self.to.connection);
        let is_symmetric = !connection.is_all_sends && shared.segments.wait().locate(local).is_some();
        let access = Access {
            operation,
            len: local.len(),
            is_symmetric,
            is_blocking: completion == Completion::Blocking,
        };
        connection.choose(target.segment, access, shared.limits.bounce_size)
    }

    /// `None` while a fence holds the operation back.
    #[inline(always)]
    fn path(
        &self,
        request: &mut Request,
        target: &Target,
        (operation, local, completion): (Operation, Source<'_>, Completion),
    ) -> Option<(&'a Endpoint, Path)> {
        let chosen = self.choose(target, operation, local, completion);
        let is_under_way = request.is_begun || request.done > 0 || request.is_streaming;
        (self.to.connection.is_all_sends
            || is_under_way
            || self.lane.has_passed_fences(request, &self.to, chosen.1))
        .then_some(chosen)
    }

    fn rdma(&self, endpoint: &'a Endpoint, target: &Target, completion: Completion) -> Rdma<'a> {
        let must_drain = self.to.connection.is_mapped;
        Rdma {
            lane: self.lane,
            context: self.context.id(),
            endpoint,
            target: *target,
            must_drain,
            completion,
        }
    }

    #[inline(always)]
    pub fn put(
        &self,
        request: &mut Request,
        target: &Target,
        source: Source<'_>,
        completion: Completion,
        urgency: Urgency,
    ) -> bool {
        let Some((endpoint, path)) = self.path(request, target, (Operation::Put, source, completion)) else {
            return false;
        };
        match path {
            Path::Send => {
                return self.writer().put(request, self.to.place(target), source, completion, urgency);
            }
            Path::Rdma(staging) => {
                return self.rdma(endpoint, target, completion).run(
                    request,
                    staging,
                    Local::Read(source),
                    None,
                );
            }
            Path::Direct => mapped(endpoint, target, source.len()).copy_from(source),
        }
        true
    }

    pub fn get(
        &self,
        request: &mut Request,
        dest: Dest<'_>,
        target: &Target,
        completion: Completion,
    ) -> bool {
        let Some((endpoint, path)) = self.path(request, target, (Operation::Get, dest.source(), completion))
        else {
            return false;
        };
        let frame = Frame::Get(self.to.place(target), dest.len());
        match path {
            Path::Send => return self.writer().ask(request, frame, dest, None, completion),
            Path::Rdma(staging) => {
                return self.rdma(endpoint, target, completion).run(
                    request,
                    staging,
                    Local::Written(dest),
                    None,
                );
            }
            Path::Direct => dest.copy_from(mapped(endpoint, target, dest.len())),
        }
        true
    }

    #[inline(always)]
    pub fn post_atomic(&self, request: &mut Request, target: &Target, atomic: &Atomic) -> bool {
        let (word, completion) = (word_of(atomic), Completion::Deferred);
        let Some((endpoint, path)) = self.path(request, target, (Operation::Atomic, word, completion)) else {
            return false;
        };
        match path {
            Path::Send => return self.writer().post_atomic(request, self.to.place(target), atomic),
            Path::Rdma(staging) => {
                return self.rdma(endpoint, target, completion).run(
                    request,
                    staging,
                    Local::Dropped(word.len()),
                    Some(atomic),
                );
            }
            Path::Direct => drop(atomic.apply(mapped(endpoint, target, word.len()))),
        }
        true
    }

    pub fn fetch_atomic(
        &self,
        request: &mut Request,
        result: Dest<'_>,
        target: &Target,
        atomic: &Atomic,
        completion: Completion,
    ) -> bool {
        let Some((endpoint, path)) =
            self.path(request, target, (Operation::Atomic, result.source(), completion))
        else {
            return false;
        };
        let frame = Frame::FetchAtomic(self.to.place(target), *atomic);
        match path {
            Path::Send => return self.writer().ask(request, frame, result, None, completion),
            Path::Rdma(staging) => {
                return self.rdma(endpoint, target, completion).run(
                    request,
                    staging,
                    Local::Written(result),
                    Some(atomic),
                );
            }
            Path::Direct => atomic.store_result(atomic.apply(mapped(endpoint, target, result.len())), result),
        }
        true
    }

    /// The signal waits only for a put that it could overtake.
    pub fn put_signal(
        &self,
        request: &mut Request,
        target: &Target,
        source: Source<'_>,
        signal: &Signal,
        completion: Completion,
    ) -> bool {
        let (_, of_put) = self.choose(target, Operation::Put, source, completion);
        let (_, of_signal) =
            self.choose(&signal.target, Operation::Atomic, word_of(&signal.atomic), Completion::Deferred);
        request.steps(3, |step, request| match (step, of_put) {
            (0, _) => self.put(request, target, source, completion, Urgency::MoreFollows),
            (1, Path::Send) => {
                of_signal == Path::Send || self.lane.await_channel(request, self.context, self.to.channel)
            }
            (1, Path::Rdma(_)) => {
                self.to.follows_transfers(of_signal)
                    || self.lane.transfers.await_those_of(request, self.context.id(), Some(target.pe))
            }
            (1, Path::Direct) => true,
            _ => self.post_atomic(request, &signal.target, &signal.atomic),
        })
    }

    /// One frame beats many small RDMA operations too, so only a direct path does not pack.
    fn packs(&self, target: &Target, strides: &Strides, operation: Operation) -> bool {
        strides.block <= PACKED_BLOCK_LIMIT
            && self.to.connection.paths(target.segment)[operation as usize] != Path::Direct
    }

    fn may_send(&self, request: &mut Request) -> bool {
        request.is_begun || request.is_streaming || self.lane.has_passed_fences(request, &self.to, Path::Send)
    }

    pub fn put_strided(
        &self,
        request: &mut Request,
        target: &Target,
        source: Source<'_>,
        strides: &Strides,
    ) -> bool {
        if self.packs(target, strides, Operation::Put) {
            return request.steps(Pack::count(strides), |index, request| {
                self.may_send(request)
                    && self.writer().put_packed(request, Pack::new(&self.to, target, strides, index), source)
            });
        }
        request.steps(strides.count, |index, request| {
            let block = source.part(index * strides.local, strides.block);
            self.put(
                request,
                &target.skip(index * strides.remote),
                block,
                Completion::Blocking,
                Urgency::Ordinary,
            )
        })
    }

    pub fn get_strided(
        &self,
        request: &mut Request,
        dest: Dest<'_>,
        target: &Target,
        strides: &Strides,
    ) -> bool {
        if self.packs(target, strides, Operation::Get) {
            return request.steps(Pack::count(strides), |index, request| {
                self.may_send(request)
                    && self.writer().get_packed(request, Pack::new(&self.to, target, strides, index), dest)
            });
        }
        // The blocks are all in flight together.
        request.steps(strides.count + 2, |index, request| match index.checked_sub(strides.count) {
            None => {
                let block = dest.part(index * strides.local, strides.block);
                self.get(request, block, &target.skip(index * strides.remote), Completion::Deferred)
            }
            Some(0) => self.lane.await_channel(request, self.context, self.to.channel),
            Some(_) => self.lane.transfers.await_those_of(request, self.context.id(), Some(target.pe)),
        })
    }
}

/// Some bytes of the atomic's width.
#[inline(always)]
fn word_of(atomic: &Atomic) -> Source<'static> {
    static WORD: [u8; 8] = [0; 8];
    WORD[..atomic.width as usize].into()
}
