//! btl `vader`: between the PEs of one host.
//!
//! It maps a neighbour's segments where it may. Otherwise it copies with cross-memory attach (CMA),
//! and what neither can do goes through the neighbour's [`queue`].

mod cma;
mod doorbell;
mod queue;
mod ring;
mod shared;

use btl::{Btl, Capabilities, Doorbell, Events, EventsHandle, Flags, Posted, RemoteKey, Transfer};
use cma::Process;
use doorbell::Bell;
use mca_abi::{Host, HostHandle, Level, Patience, Pe, SegmentId, Segments, Slice, Source};
use mca_params::{Param, Size, choices, parameters};
use mca_registry::{Component, Refusal, component};
use queue::Queue;
use shared::{Mapping, SharedFile};
use std::{
    io,
    sync::{Mutex, OnceLock},
};
use zerocopy::{FromBytes, Immutable, IntoBytes};

const SHORTAGE_REMEDY: &str = "raise ulimit -v or -n";

choices! {
    /// Open MPI's numbers. What it does with XPMEM or KNEM, mapping does here.
    enum Mechanism {
        Auto = 0: "auto" | "xpmem",
        Cma = 1: "cma",
        Knem = 2: "knem",
        None = 3: "none",
        Emulated = 4: "emulated",
    }
}

parameters! {
    struct Settings, prefix "btl_vader_" {
        /// `auto` maps neighbours' segments, and uses CMA for one that cannot be mapped. `cma` maps
        /// none, and demands CMA. `none` and `emulated` never use CMA. `knem` is taken as `auto`.
        single_copy_mechanism: Mechanism = "auto", synonyms "btl_sm_single_copy_mechanism";
        /// The largest put that uses CMA; larger ones are sent. No limit unless set.
        cma_put_max: Option<Size> = "0", synonyms "btl_sm_cma_put_max", variables "CMA_PUT_MAX";
        /// The largest get that uses CMA; larger ones are sent. No limit unless set.
        cma_get_max: Option<Size> = "0", synonyms "btl_sm_cma_get_max", variables "CMA_GET_MAX";
    }
}

/// What a neighbour needs to reach this PE.
#[derive(FromBytes, IntoBytes, Immutable)]
#[repr(C)]
struct Record {
    pid: i32,
    queue_fd: i32,
    bell: u64,
    segments: [SegmentRecord; 2],
}

#[derive(FromBytes, IntoBytes, Immutable)]
#[repr(C)]
struct SegmentRecord {
    address: usize,
    len: usize,
    is_shareable: u32,
    fd: i32,
}

struct Neighbour {
    record: Record,
    /// Mapped on the first send, which most jobs never make.
    queue: OnceLock<Queue>,
    segments: [OnceLock<Access>; 2],
}

enum Access {
    Mapped(Mapping),
    Cma,
    Sends,
}

struct Vader {
    host: HostHandle<'static>,
    settings: Settings,
    flags: OnceLock<Flags>,
    queue_file: SharedFile,
    queue: Queue,
    bell: Bell,
    /// By PE; `None` for one that does not run vader.
    neighbours: Box<[OnceLock<Option<Box<Neighbour>>>]>,
    /// Whether CMA works, found out from the first neighbour that needs it.
    cma: Mutex<Option<bool>>,
}

component!(btl vader, Vader);

impl Component for Vader {
    const SUMMARY: &'static str = "shared memory between the PEs of a host";
    const PRIORITY: i32 = 65536;
    const SYNONYM: &'static str = "sm";
    const PARAMS: &'static [Param] = Settings::PARAMS;

    fn open(host: HostHandle<'static>, _is_named: bool) -> Result<Self, Refusal> {
        let failed = |what: &'static str| {
            move |error: io::Error| {
                Refusal::Failed(format!("cannot make its {what}: {error}; {SHORTAGE_REMEDY}"))
            }
        };
        let queue_file = SharedFile::create(Queue::BYTES).map_err(failed("queue"))?;
        Ok(Self {
            host,
            settings: Settings::read(|name| host.value(name)),
            flags: OnceLock::new(),
            queue: Queue::new(queue_file.map(Queue::BYTES).map_err(failed("queue"))?),
            queue_file,
            bell: Bell::new().map_err(failed("doorbell"))?,
            neighbours: host.job().pes().map(|_| OnceLock::new()).collect(),
            cma: Mutex::default(),
        })
    }
}

impl Vader {
    fn neighbour(&self, pe: Pe) -> &Neighbour {
        self.neighbours[pe.index()].get().and_then(Option::as_deref).expect("connect comes first")
    }

    fn meet(&self, pe: Pe) -> Option<Box<Neighbour>> {
        let record = Record::read_from_bytes(self.host.record_of(pe)?).ok()?;
        if let Err(error) = SharedFile::of_process(record.pid, record.queue_fd) {
            if error.raw_os_error() == Some(nix::libc::EMFILE) {
                self.host.fail(format_args!("cannot connect to {pe}: {error}; raise ulimit -n"));
            }
            self.host.log(Level::Info, format_args!("cannot open the memory of {pe} in /proc: {error}"));
            return None;
        }
        Some(Box::new(Neighbour { record, queue: OnceLock::new(), segments: Default::default() }))
    }

    fn map(&self, pe: Pe, fd: i32, len: usize) -> Result<Mapping, String> {
        let file = SharedFile::of_process(self.neighbour(pe).record.pid, fd);
        file.and_then(|file| file.map(len)).map_err(|error| {
            if error.kind() == io::ErrorKind::NotFound {
                self.host.lost(pe, "its process has ended".into());
            }
            format!("cannot map {len} bytes of {pe}: {error}")
        })
    }

    fn access(&self, pe: Pe, segment: &SegmentRecord) -> Access {
        let (flags, mechanism) = (*self.flags.wait(), self.settings.single_copy_mechanism);
        let copies = flags.contains(Flags::PUT) || flags.contains(Flags::GET);
        if segment.is_shareable != 0
            && mechanism != Mechanism::Cma
            && (copies || flags.contains(Flags::ATOMICS))
        {
            // Sends are no way out: the other PEs count on every neighbour's being mapped.
            let remedy = "raise ulimit -v, or lower SHMEM_SYMMETRIC_SIZE";
            let mapping = self.map(pe, segment.fd, segment.len);
            return Access::Mapped(
                mapping.unwrap_or_else(|why| self.host.fail(format_args!("{why}; {remedy}"))),
            );
        }
        if copies && self.may_use_cma() && self.cma_works(pe, segment) { Access::Cma } else { Access::Sends }
    }

    fn may_use_cma(&self) -> bool {
        !matches!(self.settings.single_copy_mechanism, Mechanism::None | Mechanism::Emulated)
    }

    fn cma_works(&self, pe: Pe, segment: &SegmentRecord) -> bool {
        *self.cma.lock().unwrap().get_or_insert_with(|| {
            let Err(error) = Process(self.neighbour(pe).record.pid).probe(segment.address) else {
                return true;
            };
            if self.settings.single_copy_mechanism == Mechanism::Cma {
                self.host.fail(format_args!(
                    "btl_vader_single_copy_mechanism is cma, but reading {pe} is forbidden ({error}); \
                     set it to none, or allow ptrace (kernel.yama.ptrace_scope=0, or --cap-add SYS_PTRACE)"
                ));
            }
            self.host.log(Level::Info, format_args!("CMA is forbidden ({error}), so sends take its place"));
            false
        })
    }

    fn copy(&self, transfer: &Transfer, copy: fn(Process, &Transfer, usize) -> nix::Result<()>) -> Posted {
        let (pe, record) = (transfer.target.pe, &self.neighbour(transfer.target.pe).record);
        let address = record.segments[transfer.target.segment as usize].address + transfer.target.offset;
        match copy(Process(record.pid), transfer, address) {
            Ok(()) => {}
            Err(nix::Error::ESRCH) => self.host.lost(pe, "its process has ended".into()),
            Err(error) => self.host.fail(format_args!(
                "cannot copy {} bytes between {:p} and {pe}: {error}; is the local buffer that long?",
                transfer.local.len(),
                transfer.local.as_ptr(),
            )),
        }
        Posted::Complete
    }
}

impl Btl for Vader {
    fn capabilities(&self) -> Capabilities {
        let limit = |max: Option<Size>| max.map_or(usize::MAX, |size| size.0);
        Capabilities {
            flags: Flags::ALL,
            maps: true,
            put_limit: limit(self.settings.cma_put_max),
            get_limit: limit(self.settings.cma_get_max),
            ..Capabilities::SEND_ONLY
        }
    }

    fn start(&self, segments: &Segments, flags: Flags) {
        self.flags.get_or_init(|| flags);
        let segments = [segments.heap, segments.statics].map(|segment| SegmentRecord {
            address: segment.memory.as_ptr().addr(),
            len: segment.memory.len(),
            is_shareable: segment.is_shareable.into(),
            fd: segment.fd,
        });
        let is_all_shareable = segments.iter().all(|segment| segment.is_shareable != 0);
        if self.settings.single_copy_mechanism == Mechanism::Cma || self.may_use_cma() && !is_all_shareable {
            cma::admit_siblings();
        }
        let record = Record {
            pid: std::process::id() as i32,
            queue_fd: self.queue_file.fd(),
            bell: self.bell.name(),
            segments,
        };
        self.host.publish(record.as_bytes().into());
    }

    fn reaches(&self, pe: Pe) -> bool {
        pe != self.host.job().pe && self.host.is_neighbour(pe)
    }

    fn connect(&self, pe: Pe) -> bool {
        self.neighbours[pe.index()].get_or_init(|| self.meet(pe)).is_some()
    }

    fn remote_key(&self, pe: Pe, segment: SegmentId) -> RemoteKey {
        let neighbour = self.neighbour(pe);
        let access = || self.access(pe, &neighbour.record.segments[segment as usize]);
        match neighbour.segments[segment as usize].get_or_init(access) {
            Access::Mapped(mapping) => RemoteKey::Mapped(mapping.memory()),
            Access::Cma => RemoteKey::NotNeeded,
            Access::Sends => RemoteKey::Absent,
        }
    }

    fn send(&self, pe: Pe, parts: Slice<'_, Source<'_>>) -> usize {
        let Neighbour { record, queue, .. } = self.neighbour(pe);
        let map = || {
            let mapping = self.map(pe, record.queue_fd, Queue::BYTES);
            Queue::new(mapping.unwrap_or_else(|why| self.host.fail(format_args!("{why}; {SHORTAGE_REMEDY}"))))
        };
        let queue = queue.get_or_init(map);
        let taken = queue.push(self.host.job().pe, &parts);
        if taken > 0 && queue.take_sleeper() {
            self.bell.ring(record.bell);
        }
        taken
    }

    fn put(&self, transfer: &Transfer) -> Posted {
        self.copy(transfer, |process, transfer, address| process.write(address, transfer.local.source()))
    }

    fn get(&self, transfer: &Transfer) -> Posted {
        self.copy(transfer, |process, transfer, address| process.read(transfer.local, address))
    }

    fn progress(&self, events: EventsHandle<'_>) -> bool {
        self.queue.pop_each(|from, bytes| events.received(from, bytes))
    }

    fn arm(&self) -> Doorbell {
        // A ring that another sleeping thread was due is not lost: this one answers for it.
        self.bell.silence();
        let patience = if self.queue.announce_sleep() { Patience::Endless } else { Patience::None };
        Doorbell { patience, fd: self.bell.fd() }
    }
}
