//! Results on their way into another member's `dest`.
//!
//! Short ones are messages. Long ones are put straight into place, which the receiver must first
//! invite if its `dest` may still be in use. For messages, invitations cost nothing.

use crate::member::Member;
use mca_abi::{Dest, Source};
use scoll::{Group, Place};
use std::ops::Range;

pub type Bytes = Range<usize>;

/// The `dest` of one call.
pub struct Landing<'a> {
    pub me: &'a Member,
    pub dest: Dest<'a>,
    /// `Some` if results go by put.
    place: Option<Place>,
    needs_invitations: bool,
}

impl<'a> Landing<'a> {
    /// `usual_len` is the length of a typical transfer, and the same on all members.
    pub fn new(me: &'a Member, dest: Dest<'a>, usual_len: usize) -> Self {
        let is_long = usual_len >= me.settings.put_crossover.0;
        let place = is_long.then(|| me.group.locate(dest.source())).filter(|place| place.is_symmetric);
        Self { me, dest, place, needs_invitations: place.is_some() }
    }

    /// For results that are made of what their receiver has sent, which shows that it has done with their place.
    pub fn without_invitations(self) -> Self {
        Self { needs_invitations: false, ..self }
    }

    pub fn is_by_put(&self) -> bool {
        self.place.is_some()
    }

    pub fn part(&self, bytes: &Bytes) -> Dest<'a> {
        self.dest.part(bytes.start, bytes.len())
    }

    pub fn invite(&self, from: usize) {
        if self.needs_invitations {
            self.me.signal(from);
        }
    }

    pub fn await_invitation(&self, to: usize) {
        if self.needs_invitations {
            self.me.await_signal(to);
        }
    }

    /// Sends `data` to `offset` in the `dest` of a member that is ready for it.
    pub fn deliver(&self, to: usize, offset: usize, data: Source<'_>) {
        match self.place {
            Some(place) => {
                self.put(to, place, offset, data);
                self.me.signal(to);
            }
            None => self.me.send(to, data),
        }
    }

    /// Delivers two parts of this member's `dest` to the same parts of another's, as one transfer.
    pub fn deliver_both(&self, to: usize, parts: &[Bytes; 2]) {
        if let Some(place) = self.place {
            parts.iter().for_each(|bytes| self.put(to, place, bytes.start, self.part(bytes).source()));
            self.me.signal(to);
        } else {
            let mut joined = Vec::new();
            parts.iter().for_each(|bytes| self.part(bytes).source().append_to(&mut joined));
            self.me.send(to, &joined[..]);
        }
    }

    /// Waits until a transfer has filled `parts`.
    pub fn accept(&self, from: usize, parts: &[Bytes]) {
        let message = self.me.receive(from);
        let mut rest = message.bytes();
        if self.place.is_none() {
            for bytes in parts {
                self.part(bytes).copy_from(rest.part(0, bytes.len()));
                rest = rest.skip(bytes.len());
            }
        }
    }

    /// The sender's half of a lone transfer.
    pub fn give(&self, to: usize, offset: usize, data: Source<'_>) {
        self.await_invitation(to);
        self.deliver(to, offset, data);
    }

    /// The receiver's half of a lone transfer.
    pub fn take(&self, from: usize, bytes: Bytes) {
        self.invite(from);
        self.accept(from, &[bytes]);
    }

    /// Gives a part of this member's `dest` to the same part of another's.
    pub fn share(&self, to: usize, bytes: Bytes) {
        self.give(to, bytes.start, self.part(&bytes).source());
    }

    fn put(&self, to: usize, place: Place, offset: usize, data: Source<'_>) {
        if !data.is_empty() {
            self.me.group.put(to as u32, &Place { offset: place.offset + offset, ..place }, data);
        }
    }
}
