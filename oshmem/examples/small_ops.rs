//! Times small operations from PE 0 to PE 1, checks each result, and prints "row<TAB>nanoseconds".
//!
//!     cargo build --release --example small_ops && oshrun -np 2 target/release/examples/small_ops

use oshmem::{Atomic, Job, Peer, Result, Shared};
use std::{hint::black_box, time::Instant};

const TABLE: usize = 1 << 16;
const BATCHES: usize = 5;
const BATCH_NS: f64 = 2e7;

fn put_and_quiet(peer: Peer<'_>, remote: &[Shared<usize>], n: usize) -> Result<()> {
    for i in 1..=n {
        peer.put(&remote[..1], &[i])?;
        peer.quiet();
    }
    assert_eq!(peer.load(&remote[0]), n);
    Ok(())
}

fn get(peer: Peer<'_>, remote: &[Shared<usize>], n: usize) -> Result<()> {
    peer.store(&remote[0], n);
    peer.quiet();
    let mut local = [0];
    for _ in 0..n {
        peer.get(&remote[..1], black_box(&mut local))?;
    }
    assert_eq!(local, [n]);
    Ok(())
}

fn put_stream(peer: Peer<'_>, remote: &[Shared<usize>], n: usize) -> Result<()> {
    for i in 1..=n {
        peer.store(&remote[i % TABLE], n);
    }
    peer.quiet();
    assert_eq!(peer.load(&remote[n % TABLE]), n);
    Ok(())
}

fn fetch_add(peer: Peer<'_>, counter: &Atomic<usize>, n: usize) -> Result<()> {
    peer.swap(counter, 0);
    (0..n).for_each(|i| assert_eq!(peer.fetch_add(counter, 1), i));
    Ok(())
}

/// Prints the median of several batches, each long enough to time.
fn row(name: &str, run: &dyn Fn(usize) -> Result<()>) -> Result<()> {
    let batch_ns = |n| {
        let start = Instant::now();
        run(n).map(|()| start.elapsed().as_nanos() as f64)
    };
    let mut n = 1;
    batch_ns(n)?;
    while batch_ns(n)? < BATCH_NS {
        n *= 2;
    }
    let mut times = (0..BATCHES).map(|_| batch_ns(n)).collect::<Result<Vec<_>>>()?;
    times.sort_by(f64::total_cmp);
    println!("{name}\t{:.2}", times[BATCHES / 2] / n as f64);
    Ok(())
}

fn main() {
    Job::run(|job| {
        let (peer, remote, counter) = (job.peer(1)?, job.array(TABLE)?, job.atomics(1)?);
        if job.my_pe() == 0 {
            row("heap.put_8B", &|n| put_and_quiet(peer, &remote, n))?;
            row("heap.get_8B", &|n| get(peer, &remote, n))?;
            row("heap.put_stream", &|n| put_stream(peer, &remote, n))?;
            row("heap.fetch_add", &|n| fetch_add(peer, &counter[0], n))?;
        }
        job.barrier();
        Ok(())
    });
}
