//! Jobs made from an all-gather callback, with threads as the host runtime's processes.

use oshmem_launch::{Job, Options};
use std::sync::{Barrier, Mutex};
use std::thread;

const N_PES: u32 = 19;

#[test]
fn a_callback_is_enough_to_make_a_job() {
    let (blocks, all_here) = (Mutex::new(vec![Vec::new(); N_PES as usize]), Barrier::new(N_PES as usize));
    let member = |pe: u32| {
        let mut all_gather = |mine: &[u8], all: &mut [u8]| {
            blocks.lock().unwrap()[pe as usize] = mine.to_vec();
            all_here.wait();
            all.copy_from_slice(&blocks.lock().unwrap().concat());
            all_here.wait();
            true
        };
        let job = Job::join_with(&Options::default(), pe, N_PES, &mut all_gather).unwrap();
        job.share_record(vec![pe as u8]).unwrap();
        assert_eq!((job.pe(), job.n_pes(), job.n_hosts()), (pe, N_PES, 1));
        assert_eq!(*job.record_of(N_PES - 1 - pe).unwrap(), [(N_PES - 1 - pe) as u8]);
        assert_eq!(job.record_of(N_PES).unwrap_err().to_string(), "there is no PE 19 in a job of 19");
        job.barrier().unwrap();
        job
    };
    let jobs: Vec<_> = thread::scope(|scope| {
        let members: Vec<_> = (0..N_PES).map(|pe| scope.spawn(move || member(pe))).collect();
        members.into_iter().map(|member| member.join().unwrap()).collect()
    });
    jobs[0].leave();
    assert_eq!(jobs[5].barrier().unwrap_err().to_string(), "PE 0 has already exited");
}

#[test]
fn a_failing_callback_is_an_error() {
    let error = Job::join_with(&Options::default(), 0, 2, &mut |_, _| false).err().unwrap();
    assert_eq!(error.to_string(), "the host runtime's allgather failed");
}
