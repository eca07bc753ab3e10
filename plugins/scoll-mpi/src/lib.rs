//! scoll `mpi`: collectives through the MPI that the program has loaded. It is used only when asked for.

mod library;

use library::{Communicator, Library};
use mca_abi::{Dest, Host, HostHandle, Level, Owned, Slice, Source};
use mca_params::{Param, parameters};
use mca_registry::{Component, Refusal, component};
use scoll::{Collectives, CollectivesOps, Exchange, Group, GroupHandle, Nothing, Reduction, Scoll};
use std::sync::{
    OnceLock,
    atomic::{AtomicU64, Ordering},
};

parameters! {
    struct Settings, prefix "scoll_mpi_" {
        /// Use MPI's collectives although `-mca scoll` does not name them. Only `oshrun -mca` and
        /// OSHMEM_MCA_ count, since Open MPI has this parameter too.
        enable: bool = "false";
    }
}

struct Mpi {
    host: HostHandle<'static>,
    library: &'static Library,
    /// How many groups have had this PE as their rank 0.
    groups_led: AtomicU64,
}

component!(scoll mpi, Mpi, on_demand);

impl Component for Mpi {
    const SUMMARY: &'static str = "through the MPI that the program has loaded";
    const PRIORITY: i32 = 95;
    const PARAMS: &'static [Param] = Settings::PARAMS;

    fn open(host: HostHandle<'static>, is_named: bool) -> Result<Self, Refusal> {
        let is_enabled = Settings::read(|name| host.value(name)).enable
            && host.parameter("scoll_mpi_enable".into()).is_ours;
        if !is_named && !is_enabled {
            return Err(Refusal::Declined(
                "it is used only when asked for, as by -mca scoll mpi,basic".into(),
            ));
        }
        // Only success is kept, since an interpreter may load MPI between two inits.
        static LIBRARY: OnceLock<Library> = OnceLock::new();
        let library = Library::find(host).ok_or_else(|| {
            Refusal::Declined("the program has loaded no MPI; build it with OSHMEM_CC=mpicc".into())
        })?;
        Ok(Self { host, library: LIBRARY.get_or_init(|| library), groups_led: AtomicU64::new(0) })
    }
}

impl Mpi {
    /// A tag that no other group is being bound with. Each PE has its own residue, which it uses for
    /// the groups that it leads. They count down, since Open MPI confuses them with the program's tags.
    fn agree_on_tag(&self, group: GroupHandle<'_>) -> u32 {
        let (job, shape) = (self.host.job(), group.shape());
        if shape.rank != 0 {
            return u32::from_le_bytes(group.take(0).bytes().read());
        }
        let greatest = self.library.greatest_tag();
        let turns = (greatest / 2 / job.n_pes).max(1);
        let turn = (self.groups_led.fetch_add(1, Ordering::Relaxed) % u64::from(turns)) as u32;
        let tag = greatest - (turn * job.n_pes + job.pe.0) % greatest;
        (1..shape.size).for_each(|member| group.send(member, tag.to_le_bytes()[..].into()));
        tag
    }
}

impl Scoll for Mpi {
    fn bind(&self, group: GroupHandle<'static>) -> Owned<CollectivesOps> {
        let job = self.host.job();
        if !self.library.is_running() || !self.library.is_world(job.pe.0, job.n_pes) {
            self.host.log(
                Level::Info,
                "MPI is not running with one rank for each PE, so this group goes without it",
            );
            return Owned::new(Nothing);
        }
        let ranks: Vec<_> = (0..group.shape().size).map(|rank| group.pe_of(rank).0 as i32).collect();
        let communicator = self.library.communicator(&ranks, self.agree_on_tag(group));
        Owned::new(Bound { group, library: self.library, communicator })
    }
}

struct Bound {
    group: GroupHandle<'static>,
    library: &'static Library,
    communicator: Communicator,
}

impl Bound {
    /// Runs one of MPI's collectives, unless MPI has finished or cannot count that far.
    fn run(&self, name: &str, longest: usize, call: impl FnOnce(&Communicator)) -> bool {
        let is_possible = i32::try_from(longest).is_ok() && self.library.is_running();
        if is_possible {
            self.group.report(name.into());
            call(&self.communicator);
        }
        is_possible
    }
}

/// Calls `with` on `source`, or on a copy if it overlaps `dest`, which MPI does not allow.
fn apart(dest: Dest<'_>, source: Source<'_>, with: impl FnOnce(Source<'_>)) {
    if !scoll::overlap(dest, source) {
        return with(source);
    }
    let mut copy = Vec::new();
    source.append_to(&mut copy);
    with(copy.as_slice().into());
}

impl Collectives for Bound {
    fn barrier(&self) -> bool {
        self.run("MPI_Barrier", 0, Communicator::barrier)
    }

    fn broadcast(&self, dest: Dest<'_>, source: Source<'_>, root: u32) -> bool {
        self.run("MPI_Bcast", dest.len(), |mpi| mpi.broadcast(dest, source, root))
    }

    fn fcollect(&self, dest: Dest<'_>, source: Source<'_>) -> bool {
        self.run("MPI_Allgather", dest.len(), |mpi| {
            apart(dest, source, |source| mpi.all_gather(dest, source))
        })
    }

    fn collect(&self, dest: Dest<'_>, source: Source<'_>, lengths: Slice<'_, usize>) -> bool {
        self.run("MPI_Allgatherv", dest.len(), |mpi| {
            apart(dest, source, |source| mpi.all_gather_varied(dest, source, &lengths))
        })
    }

    fn alltoall(&self, dest: Dest<'_>, source: Source<'_>, exchange: &Exchange) -> bool {
        let total = exchange.block_len() * self.group.shape().size as usize;
        self.run("MPI_Alltoall", total, |mpi| {
            if (exchange.dest_stride, exchange.source_stride) == (1, 1) {
                return apart(dest, source, |source| mpi.all_to_all(dest, source));
            }
            let (mut outgoing, mut incoming) = (vec![0; total], vec![0; total]);
            exchange.pack(outgoing.as_mut_slice().into(), source);
            mpi.all_to_all(incoming.as_mut_slice().into(), outgoing.as_slice().into());
            exchange.unpack(dest, incoming.as_slice().into());
        })
    }

    /// MPI does not promise that `MPI_Allreduce` gives every rank the same bits.
    fn reduce(&self, dest: Dest<'_>, source: Source<'_>, reduction: &Reduction) -> bool {
        self.run("MPI_Reduce, then MPI_Bcast", dest.len(), |mpi| {
            apart(dest, source, |source| mpi.reduce_to_first(dest, source, reduction));
            mpi.broadcast(dest, dest.source(), 0);
        })
    }

    fn scan(&self, dest: Dest<'_>, source: Source<'_>, reduction: &Reduction, is_inclusive: bool) -> bool {
        self.run(if is_inclusive { "MPI_Scan" } else { "MPI_Exscan" }, dest.len(), |mpi| {
            apart(dest, source, |source| mpi.scan(dest, source, reduction, is_inclusive));
            if !is_inclusive && self.group.shape().rank == 0 {
                dest.zero();
            }
        })
    }

    fn unbind(&self) {
        if self.library.is_running() {
            self.communicator.free();
        }
    }
}
