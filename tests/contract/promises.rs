//! The promises. Every PE runs each at once.
#![allow(unsafe_code)]

use crate::job::{LANES, Member, PES, SEGMENT};
use btl::{Btl, Flags, LocalKey, Posted, RemoteKey, Ticket, Transfer, lane_stream};
use mca_abi::{Atomic, AtomicOp, Dest, Patience, Pe, SegmentId, Source, Target};
use nix::poll::{PollFd, PollFlags, poll};
use std::{os::fd::BorrowedFd, time::Duration};

fn pattern(from: Pe, to: Pe, len: usize) -> Vec<u8> {
    (0..len).map(|at| (1 + (at + len + 7 * from.index() + 31 * to.index()) % 251) as u8).collect()
}

pub fn streams_keep_their_order_however_they_are_cut(pe: &Member) {
    const LEN: usize = 3 << 20;
    let streams: Vec<_> = pe.peers.iter().map(|&to| pattern(pe.me, to, LEN)).collect();
    let mut unsent: Vec<_> = streams.iter().map(Vec::as_slice).collect();
    let mut cuts = [1, 0, 33, 8176, 8177, 65536, 5, 300_000].into_iter().cycle();
    pe.drive_until(|| {
        for (&to, rest) in pe.peers.iter().zip(&mut unsent).filter(|(_, rest)| !rest.is_empty()) {
            let (first, more) = rest.split_at(rest.len().min(cuts.next().unwrap()));
            let parts = [first.into(), Source::EMPTY, more[..more.len().min(9)].into()];
            *rest = &rest[pe.btl.send(to, parts[..].into())..];
        }
        unsent.iter().all(|rest| rest.is_empty())
    });
    for &from in &pe.peers {
        pe.drive_until(|| pe.streams.lock().unwrap()[from.index()].len() >= LEN);
        assert!(pe.streams.lock().unwrap()[from.index()] == pattern(from, pe.me, LEN));
    }
}

/// After a long spell of polling on open connections, PE 0 polls only when its doorbell says so.
pub fn a_sleeper_is_woken_by_a_send(pe: &Member) {
    for &to in &pe.peers {
        pe.drive_until(|| pe.btl.send(to, [Source::from(&b"x"[..])][..].into()) == 1);
    }
    pe.drive_until(|| pe.peers.iter().all(|from| !pe.streams.lock().unwrap()[from.index()].is_empty()));
    pe.streams.lock().unwrap().iter_mut().for_each(Vec::clear);
    (0..3000).for_each(|_| _ = pe.progress());
    pe.barrier();
    let sender = if pe.peers == [pe.me] { Pe(0) } else { Pe(1) };
    if pe.me == sender {
        std::thread::sleep(Duration::from_millis(50));
        pe.drive_until(|| pe.btl.send(Pe(0), [Source::from(&b"x"[..])][..].into()) == 1);
    }
    while pe.me == Pe(0) && pe.streams.lock().unwrap()[sender.index()].is_empty() {
        let doorbell = pe.btl.arm();
        if doorbell.patience == Patience::Endless {
            // SAFETY: a doorbell stays open as long as its BTL.
            let fd = unsafe { BorrowedFd::borrow_raw(doorbell.fd) };
            assert_eq!(
                poll(&mut [PollFd::new(fd, PollFlags::POLLIN)], 60_000u16),
                Ok(1),
                "the doorbell never rang"
            );
        }
        pe.progress();
    }
}

fn send_all(pe: &Member, to: Pe, mut bytes: &[u8]) {
    pe.drive_until(|| {
        bytes = &bytes[pe.btl.send(to, [Source::from(bytes)][..].into())..];
        bytes.is_empty()
    });
}

fn expect(pe: &Member, from: Pe, bytes: &[u8]) {
    pe.drive_until(|| pe.streams.lock().unwrap()[from.index()].len() >= bytes.len());
    assert!(pe.streams.lock().unwrap()[from.index()] == bytes);
}

/// A thread for each lane asks every peer, whose main BTL answers on the lane's stream.
pub fn lanes_are_separate_streams_that_the_main_btl_serves(pe: &Member) {
    let request = |from, lane, to| pattern(lane_stream(from, lane, PES), to, 1 << 20);
    let reply = |from, lane, to| pattern(from, lane_stream(to, lane, PES), 1000);
    let lanes: Vec<_> = (1..=LANES).map(|lane| (lane, pe.open_lane(lane))).collect();
    std::thread::scope(|scope| {
        let ask = |(lane, own): &(u32, Member)| {
            own.peers.iter().for_each(|&to| send_all(own, to, &request(own.me, *lane, to)));
            own.peers.iter().for_each(|&from| expect(own, from, &reply(from, *lane, own.me)));
        };
        let threads: Vec<_> = lanes.iter().map(|lane| scope.spawn(move || ask(lane))).collect();
        for (lane, &from) in (1..=LANES).flat_map(|lane| pe.peers.iter().map(move |from| (lane, from))) {
            let stream = lane_stream(from, lane, PES);
            expect(pe, stream, &request(from, lane, pe.me));
            send_all(pe, stream, &reply(pe.me, lane, from));
        }
        pe.drive_until(|| threads.iter().all(|thread| thread.is_finished()));
    });
    pe.barrier();
    assert!(pe.streams.lock().unwrap()[..PES as usize].iter().all(Vec::is_empty));
}

/// Does one transfer as the SPML would, and waits for it.
fn transfer(pe: &Member, target: Target, local: &mut [u8], start: impl Fn(&Transfer) -> Posted) {
    // SAFETY: the transfer is complete before the borrow ends.
    let local = unsafe { Dest::from(local).detach() };
    let handle = pe.btl.capabilities().needs_local_key.then(|| pe.btl.register_local(local.source(), true));
    let (local_key, ticket) = (handle.map_or(LocalKey::NotNeeded, LocalKey::Registered), Ticket(1 << 40));
    let transfer = Transfer {
        target,
        remote_key: pe.btl.remote_key(target.pe, target.segment),
        local,
        local_key,
        ticket,
    };
    let mut posted = Posted::Busy;
    pe.drive_until(|| {
        posted = start(&transfer);
        posted != Posted::Busy
    });
    pe.drive_until(|| posted == Posted::Complete || pe.completed.lock().unwrap().remove(&ticket));
    handle.into_iter().for_each(|handle| pe.btl.deregister_local(handle));
}

pub fn transfers_of_any_length_and_alignment_arrive(pe: &Member) {
    let (capabilities, share) = (pe.btl.capabilities(), SEGMENT / PES as usize);
    let longest = capabilities.longest_transfer.min(share - 16);
    let cases = [(1, 1), (8, 8), (3, 63), (1, 4096), (5, longest - 1), (2, longest)];
    for (&to, &segment) in
        pe.peers.iter().flat_map(|to| SegmentId::ALL.iter().map(move |segment| (to, segment)))
    {
        for (misalignment, len) in cases {
            let target = Target { pe: to, segment, offset: pe.me.index() * share + misalignment };
            let around = pe.segments_of(to)[segment].memory.part(target.offset - 1, len + 2);
            let (mut sent, mut fetched, mut found) = (pattern(pe.me, to, len), vec![0; len], Vec::new());
            around.zero();
            match pe.btl.remote_key(to, segment) {
                RemoteKey::Absent => panic!("the BTL has no way to {target:?} but sends"),
                RemoteKey::Mapped(memory) => {
                    memory.part(target.offset, len).copy_from(sent.as_slice());
                    Dest::from(fetched.as_mut_slice()).copy_from(memory.part(target.offset, len));
                }
                RemoteKey::NotNeeded | RemoteKey::Registered(_) => {
                    assert!(capabilities.flags.contains(Flags::PUT | Flags::GET));
                    transfer(pe, target, &mut sent, |transfer| pe.btl.put(transfer));
                    assert_eq!(
                        around.source().skip(len).read(),
                        [sent[len - 1]],
                        "a complete put is in place"
                    );
                    transfer(pe, target, &mut fetched, |transfer| pe.btl.get(transfer));
                }
            }
            around.source().append_to(&mut found);
            assert!(
                fetched == sent && found == [&[0], &sent[..], &[0]].concat(),
                "{len} bytes to {target:?}"
            );
        }
    }
}

pub fn contended_atomics_lose_nothing(pe: &Member) {
    const ROUNDS: u64 = 200;
    let (home, contenders) = if pe.peers == [pe.me] { (pe.me, 1) } else { (Pe(0), u64::from(PES)) };
    for width in [4, 8] {
        let target = Target { pe: home, segment: SegmentId::Heap, offset: 2 * width as usize };
        let add = Atomic { op: AtomicOp::Add, width, operand: 1, compare: 0 };
        let at_home = pe.segments_of(home).heap.memory.part(target.offset, width as usize);
        let by_card = pe.btl.capabilities().card_atomic_widths & width != 0;
        let mut total = 0;
        for _ in 0..ROUNDS {
            let key = if pe.peers.contains(&home) {
                pe.btl.remote_key(home, target.segment)
            } else {
                RemoteKey::Absent
            };
            let mut old = [0; 8];
            match key {
                _ if by_card => {
                    transfer(pe, target, &mut old[..width as usize], |transfer| pe.btl.atomic(transfer, &add))
                }
                RemoteKey::Mapped(heap) => {
                    old = add.apply(heap.part(target.offset, at_home.len())).to_ne_bytes()
                }
                _ if pe.me == home => old = add.apply(at_home).to_ne_bytes(),
                _ => panic!("the BTL neither maps the heap nor has atomics of {width} bytes"),
            }
            assert!(u64::from_ne_bytes(old) >= total, "the count went back");
            total = u64::from_ne_bytes(old) + 1;
        }
        pe.barrier();
        assert_eq!(Atomic { op: AtomicOp::Fetch, ..add }.apply(at_home), ROUNDS * contenders);
    }
}
