//! Whole jobs.

mod harness;

use harness::{PES, launch, passes};
use oshmem::{Condition::AtLeast, Error, Job, Shared, Signal, op::*};
use std::mem;

#[test]
fn a_profile_names_the_programs_lines() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("profile");
    let line = line!() + 3;
    let outcome = launch(&format!("--profile {}", folder.display()), |job| {
        let (counter, peer) = (job.atomics::<u64>(1)?, job.peer(0)?);
        (0..100_000).for_each(|_| peer.add(&counter[0], 1));
        Ok(())
    });
    outcome.has_status(0).says(&["300k", "Peer::add", &format!("jobs.rs:{line} in ")]);
    let profile = std::fs::read_to_string(folder.join("profile.json")).unwrap();
    assert!(!profile.contains("tools/profile") && !profile.contains(r#""function":"before""#), "{profile}");
}

#[test]
fn a_profile_counts_a_collective_and_its_agreement_as_one_call() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("agreement");
    let outcome = launch(&format!("--profile {}", folder.display()), |job| {
        for _ in 0..8 {
            if job.my_pe() == 2 {
                std::thread::sleep(std::time::Duration::from_millis(100));
            }
            job.world().reduce_value(Sum, 1u64)?;
        }
        Ok(())
    });
    outcome.has_status(0).says(&["PE 2 comes last in", "of 8 sampled calls of Team::reduce_value"]);
    let profile = std::fs::read_to_string(folder.join("profile.json")).unwrap();
    let site = r#""routine":"Team::reduce_value","kind":"collective","pes":3,"calls":24,"bytes":192,"#;
    assert!(profile.contains(site), "{profile}");
}

#[test]
fn data_signals_and_locks_reach_other_pes() {
    passes(|job| {
        let (me, right) = (job.my_pe(), job.peer((job.my_pe() + 1) % PES)?);
        let (data, arrived, lock) = (job.array::<usize>(10_000)?, job.atomics(1)?, job.new_lock()?);
        let (mine, mut back) = (vec![me + 1; data.len()], vec![0; data.len()]);
        oshmem::scope(|scope| scope.put_signal(right, &data, &mine, Signal::Add(&arrived[0], 1)))?;
        arrived[0].wait_until(AtLeast(1));
        assert_eq!(data.to_vec(), vec![(me + PES - 1) % PES + 1; data.len()]);
        oshmem::scope(|scope| {
            scope.get(right, &data, &mut back).map(|pending| _ = mem::ManuallyDrop::new(pending))
        })?;
        assert_eq!(back, mine);
        job.barrier();

        let home = job.peer(1)?;
        for _ in 0..10 {
            let _guard = lock.lock();
            home.store(&data[0], home.load(&data[0]) + 1);
        }
        job.barrier();
        assert_eq!(home.load(&data[0]), 1 + 10 * PES);
        assert_eq!(home.put(&data[..2], &[0; 3]), Err(Error::Length { found: 2, needed: 3 }));
        Ok(())
    });
}

#[test]
fn calls_that_differ_fail_on_every_pe() {
    passes(|job| {
        let (is_odd_one, world) = (job.my_pe() == 2, job.world());
        let differs = |error| assert!(matches!(error, Some(Error::Disagreement(..))), "{error:?}");
        differs(job.array::<u8>(8 + usize::from(is_odd_one)).err());
        differs(if is_odd_one { job.array::<f64>(1).err() } else { job.array::<u64>(1).err() });
        differs(world.split_2d(1 + usize::from(is_odd_one)).err());
        let (a, b) = (job.array::<u64>(4)?, job.array::<u64>(4)?);
        differs(world.reduce(Sum, if is_odd_one { &a } else { &b }).err());
        differs(world.broadcast(&a, job.my_pe()).err());
        assert_eq!(world.all_to_all(&a[..3], &a[1..]), Err(Error::Overlap));
        assert_eq!(world.collect(&a, &b).err(), Some(Error::NoRoom { len: 4 }));
        assert!(matches!(job.array::<u64>(usize::MAX), Err(Error::OutOfMemory(_))));
        assert_eq!(Job::init().err(), Some(Error::AlreadyRunning));
        if !is_odd_one {
            differs(job.new_lock().err());
        }
        Ok(())
    });
}

#[test]
fn memory_is_reused_only_when_every_pe_has_dropped_it() {
    passes(|job| {
        let most = job.array::<u8>(700_000)?;
        let kept = (job.my_pe() == 1).then_some(most);
        assert!(matches!(job.array::<u8>(700_000), Err(Error::OutOfMemory(_))));
        kept.inspect(|most| job.peers().for_each(|peer| peer.store(&most[5], 9)));
        assert_eq!(job.array::<u8>(700_000)?[5].get(), 0);
        Ok(())
    });
}

#[test]
fn a_forgotten_guard_holds_no_later_lock() {
    passes(|job| {
        for _ in 0..3 {
            let lock = job.new_lock()?;
            if job.my_pe() == 0 {
                mem::forget(lock.try_lock().expect("a new lock is free"));
            }
        }
        Ok(())
    });
}

#[test]
fn teams_may_be_dropped_in_any_order_or_forgotten() {
    passes(|job| {
        let me = job.my_pe();
        for round in 0..4 {
            let (row, column) = job.world().split_2d(2)?;
            assert_eq!(row.reduce_value(Sum, me)?, [1, 1, 2][me]);
            assert_eq!(column.reduce_value(Max, me)?, [2, 1, 2][me]);
            mem::forget(row.context());
            match (me + round) % 4 {
                0 => drop((row, column)),
                1 if round == 0 => mem::forget(row),
                _ => drop((column, row)),
            }
        }
        let reversed = job.world().split_strided(2, -1, 2)?;
        assert_eq!(reversed.map(|team| team.my_pe()), [None, Some(1), Some(0)][me]);
        Ok(())
    });
}

#[test]
fn collectives_move_every_members_data() {
    passes(|job| {
        let (me, world) = (job.my_pe(), job.world());
        let (dest, source) = (job.array::<usize>(PES)?, job.array(PES)?);
        source.iter().enumerate().for_each(|(index, cell)| cell.set(10 * me + index));
        world.all_to_all(&dest, &source)?;
        assert_eq!(dest.to_vec(), [me, 10 + me, 20 + me]);
        world.collect(&dest, &source[..me])?;
        assert_eq!(dest.to_vec(), [10, 20, 21]);
        let filled = world.collect(&dest, [&source[2..], &[], &source[..1]][me])?;
        assert_eq!(filled.iter().map(Shared::get).collect::<Vec<_>>(), [2, 20]);
        world.all_gather::<usize>(&[], &[])?;
        world.all_gather(&dest, &source[2..])?;
        assert_eq!(dest.to_vec(), [2, 12, 22]);
        world.broadcast(&source[..1], 2)?;
        world.inclusive_sum(&source[1..2])?;
        world.exclusive_sum(&source[2..])?;
        assert_eq!(source.to_vec(), [20, [1, 12, 33][me], [0, 2, 14][me]]);
        Ok(())
    });
}

#[test]
fn oshrun_shows_the_way_to_its_other_components() {
    let outcome = launch("-mca spml ucx", |job| {
        assert_eq!(job.world().reduce_value(Sum, 1)?, PES);
        Ok(())
    });
    outcome.is_clean();
}

#[test]
fn a_panic_on_one_pe_ends_the_job() {
    let outcome = launch("", |job| {
        assert!(job.my_pe() != 1, "on purpose");
        job.barrier();
        Ok(())
    });
    outcome.has_status(255).says(&["on purpose", "PE 1: panic"]);
}

#[test]
fn an_error_on_one_pe_ends_the_job() {
    let outcome = launch("", |job| {
        job.peer(job.my_pe() + 1)?;
        job.barrier();
        Ok(())
    });
    outcome.has_status(255).says_once(&["PE 2: Job::run: PE 3 is out of range"]);
}

#[test]
fn the_programs_data_stays_where_the_loader_put_it() {
    passes(|_| {
        static VARIABLE: std::sync::Mutex<u8> = std::sync::Mutex::new(1);
        let (address, maps) = ((&raw const VARIABLE).addr(), std::fs::read_to_string("/proc/self/maps")?);
        let holds_it = |line: &&str| {
            let mut bounds = line.split(['-', ' ']).map(|bound| usize::from_str_radix(bound, 16).unwrap());
            (bounds.next().unwrap()..bounds.next().unwrap()).contains(&address)
        };
        let mapping = maps.lines().find(holds_it).unwrap();
        assert!(mapping.contains(" rw-p "), "{mapping}");
        Ok(())
    });
}

#[test]
fn overlapped_collectives_complete_in_any_order_and_even_if_forgotten() {
    passes(|job| {
        let (me, [sum, news, all, swapped]) =
            (job.my_pe(), [1, 1, PES, PES].map(|len| job.array::<usize>(len).unwrap()));
        let mine = job.array::<usize>(PES)?;
        [&sum, &news, &mine].into_iter().flat_map(|array| array.iter()).for_each(|cell| cell.set(me + 1));
        job.world().overlap(|collectives| {
            let (first, second) = (collectives.reduce(Sum, &sum), collectives.broadcast(&news, 1));
            mem::forget(collectives.all_gather(&all, &mine[..1]));
            let last = collectives.all_to_all(&swapped, &mine);
            job.barrier();
            while !last.is_complete() {}
            last.wait().and(second.wait()).and(first.wait()).and(collectives.sync().wait())
        })?;
        assert_eq!((sum[0].get(), news[0].get()), (PES * (PES + 1) / 2, 2));
        assert!(all.to_vec().into_iter().eq(1..=PES) && swapped.to_vec() == all.to_vec());
        Ok(())
    });
}

#[test]
fn an_overlapped_collective_that_members_disagree_on_changes_nothing() {
    passes(|job| {
        let (me, data) = (job.my_pe(), job.array::<usize>(2)?);
        data.iter().for_each(|cell| cell.set(me));
        job.world().overlap(|collectives| {
            let odd = collectives.reduce(Sum, &data[..1 + me % 2]);
            let unfit = collectives.broadcast(&data, PES);
            assert!(matches!(odd.wait(), Err(Error::Disagreement(..))));
            assert!(unfit.wait().is_err() && collectives.sync().wait().is_ok());
        });
        assert_eq!(data.to_vec(), [me; 2]);
        Ok(())
    });
}

#[test]
#[allow(unsafe_code)]
fn a_struct_may_vouch_for_itself_whether_or_not_it_is_pod() {
    #[derive(Clone, Copy)]
    struct Plain(u32);
    #[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
    #[repr(C)]
    struct Checked(u32);
    // SAFETY: it is one number.
    unsafe impl oshmem::Element for Plain {}
    // SAFETY: likewise.
    unsafe impl oshmem::Element for Checked {}
    passes(|job| {
        assert_eq!(job.array::<[Plain; 2]>(1)?[0].get()[1].0 + job.array::<Checked>(1)?[0].get().0, 0);
        Ok(())
    });
}
