//! Heat spreads over a plate. Each PE has a band of its rows, and rayon's threads share those out.
//!
//!     cargo build --release --example stencil && oshrun -np 4 target/release/examples/stencil
#![forbid(unsafe_code)]

use bytemuck::{Pod, Zeroable};
use oshmem::{Array, Job, Record, Shared, op::Operator};
use rayon::prelude::*;
use std::mem;

const WIDTH: usize = 64;
const ROWS_PER_PE: usize = 16;
const STEPS: usize = 100;
const HEAT: f64 = 1000.0;

/// A PE's rows, between a copy of the row above them and one of the row below. The plate wraps around.
type Band<'job> = Array<'job, Shared<f64>>;

#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
struct Summary {
    heat: f64,
    peak: f64,
    peak_row: u64,
}

impl Record for Summary {}

struct Merge;

impl Operator<Summary> for Merge {
    fn combine(left: Summary, right: Summary) -> Summary {
        let hotter = if (right.peak, right.peak_row) > (left.peak, left.peak_row) { right } else { left };
        Summary { heat: left.heat + right.heat, ..hotter }
    }
}

fn row(band: &[Shared<f64>], index: usize) -> &[Shared<f64>] {
    &band[index * WIDTH..][..WIDTH]
}

fn exchange_edges(job: &Job, band: &Band) -> oshmem::Result<()> {
    let neighbour = |ahead| job.peer((job.my_pe() + ahead) % job.n_pes());
    neighbour(job.n_pes() - 1)?.put_from(row(band, ROWS_PER_PE + 1), row(band, 1))?;
    neighbour(1)?.put_from(row(band, 0), row(band, ROWS_PER_PE))?;
    job.barrier();
    Ok(())
}

fn spread(old: &mut Band, new: &mut Band) {
    let old = old.read_only();
    new.par_chunks(WIDTH).enumerate().skip(1).take(ROWS_PER_PE).for_each(|(y, cells)| {
        for (x, cell) in cells.iter().enumerate() {
            let around = [(x, y), (x + 1, y), (x + WIDTH - 1, y), (x, y - 1), (x, y + 1)];
            cell.set(around.iter().map(|(x, y)| old[y * WIDTH + x % WIDTH].get()).sum::<f64>() / 5.0);
        }
    });
}

fn summarise(band: &mut Band, first_row: usize) -> Summary {
    let own = &band.read_only()[WIDTH..][..ROWS_PER_PE * WIDTH];
    let cells = own.par_iter().enumerate().map(|(index, cell)| (first_row + index / WIDTH, cell.get()));
    let summaries = cells.map(|(row, heat)| Summary { heat, peak: heat, peak_row: row as u64 });
    summaries.reduce(Summary::default, Merge::combine)
}

fn main() {
    Job::run(|job| {
        let len = (ROWS_PER_PE + 2) * WIDTH;
        let (mut old, mut new) = (job.array(len)?, job.array(len)?);
        if job.my_pe() == 0 {
            row(&old, 1)[WIDTH / 2].set(HEAT);
        }
        for _ in 0..STEPS {
            exchange_edges(job, &old)?;
            spread(&mut old, &mut new);
            mem::swap(&mut old, &mut new);
        }
        let all = job.world().reduce_value(Merge, summarise(&mut old, job.my_pe() * ROWS_PER_PE))?;
        assert!((all.heat - HEAT).abs() < 1e-6 && all.peak_row == 0, "{all:?}");
        if job.my_pe() == 0 {
            println!("after {STEPS} steps the plate holds {:.3}, and its peak is {:.3}", all.heat, all.peak);
        }
        Ok(())
    });
}
