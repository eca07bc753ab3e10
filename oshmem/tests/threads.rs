//! Threads, and the types and transfers that threaded programs use.
#![forbid(unsafe_code)]

mod harness;

use bytemuck::{Pod, Zeroable};
use harness::{PES, launch, passes};
use oshmem::{Condition::AtLeast, Error, Job, Record, Signal, op::*};
use rayon::prelude::*;
use std::{sync::Barrier, thread};

const THREADS: usize = 4;

fn neighbours(job: &Job) -> (usize, usize) {
    ((job.my_pe() + PES - 1) % PES, (job.my_pe() + 1) % PES)
}

#[test]
fn threads_move_their_own_parts_through_their_own_contexts() {
    passes(|job| {
        let (world, (left, right)) = (job.world().members(), neighbours(job));
        let mut array = job.array::<usize>(THREADS * 5000)?;
        thread::scope(|threads| {
            for (index, part) in array.part().into_chunks(5000).enumerate() {
                threads.spawn(move || {
                    let context = world.private_context();
                    let peer = context.peer(right).unwrap();
                    let (sent, mut back) = (vec![10 * world.my_pe() + index; 5000], vec![0; 5000]);
                    oshmem::scope(|scope| scope.put(peer, &part, &sent)).unwrap();
                    peer.get(&part, &mut back).unwrap();
                    assert_eq!((peer.load(&part[4999]), &back), (sent[0], &sent));
                });
            }
        });
        job.barrier();
        assert!(array.par_iter().enumerate().all(|(at, cell)| cell.get() == 10 * left + at / 5000));
        let (cells, peer, me) = (array.read_only(), job.peer(right)?, job.my_pe());
        (0..THREADS).into_par_iter().for_each(|_| {
            let mut pair = [0; 2];
            peer.get_read_only(&cells[4999..5001], &mut pair).unwrap();
            assert_eq!((peer.load_read_only(&cells[0]), pair), (10 * me, [10 * me, 10 * me + 1]));
        });
        Ok(())
    });
}

#[test]
fn memory_is_not_reused_while_a_private_context_may_be_putting_into_it() {
    passes(|job| {
        let (most, world, turn) = (job.array::<u8>(700_000)?, job.world().members(), &Barrier::new(2));
        thread::scope(|threads| {
            threads.spawn(move || {
                let context = (world.my_pe() == 1).then(|| world.private_context());
                context.iter().for_each(|context| context.peer(0).unwrap().store(&most[5], 9));
                drop(most);
                turn.wait();
                turn.wait();
            });
            turn.wait();
            assert!(matches!(job.array::<u8>(700_000), Err(Error::OutOfMemory(_))));
            turn.wait();
        });
        assert_eq!(job.array::<u8>(700_000)?[5].get(), 0);
        Ok(())
    });
}

#[test]
fn floats_are_added_atomically() {
    passes(|job| {
        let (wide, narrow, home) = (job.atomics::<f64>(2)?, job.atomics::<f32>(1)?, job.peer(1)?);
        (0..200).into_par_iter().for_each(|_| {
            home.add(&wide[0], 0.5);
            assert!(home.fetch_add(&narrow[0], -0.25) <= 0.0);
        });
        home.add(&wide[1], f64::NAN);
        job.barrier();
        assert_eq!((home.fetch(&wide[0]), home.fetch(&narrow[0])), (300.0, -150.0));
        assert!(home.fetch_add(&wide[1], 1.0).is_nan());
        Ok(())
    });
}

#[test]
fn both_ends_of_a_transfer_may_be_symmetric() {
    passes(|job| {
        let (me, (left, right)) = (job.my_pe(), neighbours(job));
        let (row, arrived) = (job.array::<usize>(5)?, job.atomics(1)?);
        row[0].set(me + 1);
        job.peer(right)?.put_from(&row[1..2], &row[..1])?;
        oshmem::scope(|scope| scope.put_from(job.peer(left)?, &row[2..3], &row[..1]))?;
        job.peer(right)?.put_signal_from(&row[3..4], &row[..1], Signal::Set(&arrived[0], 1))?;
        arrived[0].wait_until(AtLeast(1));
        job.peer(left)?.get_into(&row[..1], &row[4..])?;
        job.barrier();
        assert_eq!(row.to_vec(), [me, left, right, left, left].map(|pe| pe + 1));

        let long = job.array::<usize>(50_000)?;
        long.iter().enumerate().for_each(|(index, cell)| cell.set(index));
        job.peer(me)?.put_from(&long[1..], &long[..49_999])?;
        job.quiet();
        assert!(long[1..].iter().map(|cell| cell.get()).eq(0..49_999));
        Ok(())
    });
}

#[test]
fn a_buffer_comes_back_within_the_scope() {
    passes(|job| {
        let (slots, arrived) = (job.array::<u64>(4 * 20_000)?, job.atomics(1)?);
        let (peer, mut buffer) = (job.peer(neighbours(job).1)?, vec![0; 20_000]);
        oshmem::scope(|scope| {
            (1..).zip(slots.chunks(20_000)).try_fold(&mut buffer[..], |buffer, (round, slot)| {
                buffer.fill(round);
                Ok::<_, Error>(scope.put_signal_mut(peer, slot, buffer, Signal::Add(&arrived[0], 1))?.wait())
            })
        })?;
        arrived[0].wait_until(AtLeast(4));
        assert!((0..).zip(slots.to_vec()).all(|(at, value)| value == 1 + at / 20_000));
        Ok(())
    });
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
struct Body {
    position: [f32; 3],
    mass: u32,
    id: u32,
}

impl Record for Body {}

struct Merge;

impl Operator<Body> for Merge {
    fn combine(left: Body, right: Body) -> Body {
        Body { mass: left.mass + right.mass, ..if left.id > right.id { left } else { right } }
    }
}

impl<const N: usize> Operator<[u32; N]> for Merge {
    fn combine(left: [u32; N], right: [u32; N]) -> [u32; N] {
        std::array::from_fn(|at| left[at] + right[at])
    }
}

#[test]
fn each_pe_stores_its_own_field() {
    passes(|job| {
        let (bodies, home) = (job.array::<Body>(2)?, job.peer(0)?);
        home.store(bodies[1].field(|body| &body.position[job.my_pe()]), job.my_pe() as f32 + 1.0);
        home.store(bodies[1].field(|body| &body.id), 7);
        job.barrier();
        assert_eq!(home.load(&bodies[1]), Body { position: [1.0, 2.0, 3.0], mass: 0, id: 7 });
        Ok(())
    });
}

#[test]
fn a_field_must_be_inside_its_cell() {
    let outcome = launch("", |job| {
        job.array::<Body>(1)?[0].field(|_| &7u32);
        Ok(())
    });
    outcome.has_status(255).says(&["must return a field of its argument"]);
}

#[test]
fn records_and_private_memory_are_reduced() {
    fn work(job: &Job) -> Result<(), Box<dyn std::error::Error>> {
        let (me, world) = (job.my_pe() as u32, job.world());
        let body = |id, mass| Body { position: [id as f32; 3], mass, id };
        assert_eq!(world.reduce_value(Merge, body(me, 5))?, body(2, 15));
        for len in [0, 1, 17, 20_000] {
            let mut private: Vec<_> = (0..len).map(|mass| body(me, mass)).collect();
            let symmetric = job.array(private.len())?;
            job.peer(job.my_pe())?.put(&symmetric, &private)?;
            world.reduce_slice(Merge, &mut private)?;
            world.reduce(Merge, &symmetric)?;
            assert!(private.iter().copied().eq((0..len).map(|mass| body(2, 3 * mass))));
            assert_eq!(symmetric.to_vec(), private);
        }
        let large = job.array::<[u32; 2501]>(2)?;
        large[1].set([me; 2501]);
        world.reduce(Merge, &large)?;
        assert_eq!(large[1].get(), [3; 2501]);
        let unequal = world.reduce_slice(Sum, &mut vec![0u8; job.my_pe()]);
        assert!(matches!(unequal, Err(Error::Disagreement(..))));
        Ok(())
    }
    passes(work);
    launch("-mca scoll basic", work).is_clean();
}
