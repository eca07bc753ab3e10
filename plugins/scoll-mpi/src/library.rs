//! The program's MPI, called with no header: Open MPI's handles are the addresses of its objects,
//! and MPICH's, which Intel's and Cray's share, are fixed integers. Either travels in a `usize`.
#![allow(unsafe_code)]

use mca_abi::{Dest, HostHandle, Source};
use scoll::Reduction;
use std::{
    cell::Cell,
    ffi::{CStr, c_void},
    sync::OnceLock,
};

type Handle = usize;
type UserFunction = unsafe extern "C" fn(*const u8, *mut u8, &i32, *const c_void);

const MPICH_COMM_WORLD: Handle = 0x4400_0000;
const MPICH_BYTE: Handle = 0x4c00_010d;
/// The keys of the attribute `MPI_TAG_UB`.
const MPICH_TAG_UB: i32 = 0x6440_0001;
const OPEN_MPI_TAG_UB: i32 = 0;
/// The standard allows no lower value of that attribute.
const LEAST_TAG_UB: u32 = 32767;

fn symbol(name: &CStr) -> Option<*mut c_void> {
    // SAFETY: the name is a C string.
    Some(unsafe { libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr()) }).filter(|address| !address.is_null())
}

/// Declares the functions that we call, and for each a method that ends the job if it fails.
macro_rules! functions {
    ($($method:ident = $name:literal($($argument:ident: $type:ty),*);)*) => {
        struct Functions {$($method: unsafe extern "C" fn($($type),*) -> i32,)*}

        impl Functions {
            fn find() -> Option<Self> {
                // SAFETY: the MPI standard gives each name this signature.
                Some(unsafe { Self {$($method: std::mem::transmute::<*mut c_void, unsafe extern "C" fn($($type),*) -> i32>(symbol($name)?),)*} })
            }
        }

        #[allow(clippy::too_many_arguments)]
        impl Library {$(
            unsafe fn $method(&self, $($argument: $type),*) {
                // SAFETY: the caller's promise.
                let code = unsafe { (self.functions.$method)($($argument),*) };
                if code != 0 {
                    self.host.fail(format_args!("{} failed with MPI error {code}", $name.to_string_lossy()));
                }
            }
        )*}
    };
}

functions! {
    initialized = c"MPI_Initialized"(flag: &mut i32);
    finalized = c"MPI_Finalized"(flag: &mut i32);
    comm_rank = c"MPI_Comm_rank"(comm: Handle, rank: &mut u32);
    comm_size = c"MPI_Comm_size"(comm: Handle, size: &mut u32);
    comm_get_attr = c"MPI_Comm_get_attr"(comm: Handle, key: i32, value: &mut Option<&'static u32>, is_set: &mut i32);
    comm_group = c"MPI_Comm_group"(comm: Handle, group: &mut Handle);
    group_incl = c"MPI_Group_incl"(group: Handle, count: i32, ranks: *const i32, part: &mut Handle);
    group_free = c"MPI_Group_free"(group: &mut Handle);
    comm_create_group = c"MPI_Comm_create_group"(comm: Handle, group: Handle, tag: u32, new: &mut Handle);
    comm_free = c"MPI_Comm_free"(comm: &mut Handle);
    type_contiguous = c"MPI_Type_contiguous"(count: i32, old: Handle, new: &mut Handle);
    type_commit = c"MPI_Type_commit"(datatype: &mut Handle);
    type_free = c"MPI_Type_free"(datatype: &mut Handle);
    op_create = c"MPI_Op_create"(function: UserFunction, commutes: i32, op: &mut Handle);
    barrier = c"MPI_Barrier"(comm: Handle);
    bcast = c"MPI_Bcast"(buffer: *const u8, count: i32, datatype: Handle, root: u32, comm: Handle);
    allgather = c"MPI_Allgather"(from: *const u8, sent: i32, byte: Handle, to: *mut u8, each: i32, also_byte: Handle, comm: Handle);
    allgatherv = c"MPI_Allgatherv"(
        from: *const u8, sent: i32, byte: Handle, to: *mut u8, counts: *const i32, starts: *const i32, also_byte: Handle, comm: Handle);
    alltoall = c"MPI_Alltoall"(from: *const u8, sent: i32, byte: Handle, to: *mut u8, each: i32, also_byte: Handle, comm: Handle);
    reduce = c"MPI_Reduce"(from: *const u8, to: *mut u8, count: i32, datatype: Handle, op: Handle, root: i32, comm: Handle);
    scan = c"MPI_Scan"(from: *const u8, to: *mut u8, count: i32, datatype: Handle, op: Handle, comm: Handle);
    exscan = c"MPI_Exscan"(from: *const u8, to: *mut u8, count: i32, datatype: Handle, op: Handle, comm: Handle);
}

pub struct Library {
    host: HostHandle<'static>,
    functions: Functions,
    world: Handle,
    byte: Handle,
    tag_ub_key: i32,
    /// The one operator, which applies this thread's `REDUCTION`.
    operator: OnceLock<Handle>,
}

thread_local! {
    static REDUCTION: Cell<Option<Reduction>> = const { Cell::new(None) };
}

unsafe extern "C" fn combine(left: *const u8, right: *mut u8, count: &i32, _datatype: *const c_void) {
    let reduction = REDUCTION.get().expect("MPI applies an operator on the thread that called it");
    let len = *count as usize * reduction.element_size();
    // SAFETY: MPI passes two arrays of `count` elements, and wants the result in the second.
    let (left, right) = unsafe { (Source::new(left, len), Dest::new(right, len)) };
    reduction.combine(right, left, right.source());
}

impl Library {
    pub fn find(host: HostHandle<'static>) -> Option<Self> {
        let open_mpi = symbol(c"ompi_mpi_comm_world").zip(symbol(c"ompi_mpi_byte"));
        let (world, byte, tag_ub_key) = match open_mpi {
            Some((world, byte)) => (world.expose_provenance(), byte.expose_provenance(), OPEN_MPI_TAG_UB),
            None => (MPICH_COMM_WORLD, MPICH_BYTE, MPICH_TAG_UB),
        };
        Some(Self { host, functions: Functions::find()?, world, byte, tag_ub_key, operator: OnceLock::new() })
    }

    pub fn is_running(&self) -> bool {
        let (mut has_started, mut has_finished) = (0, 0);
        // SAFETY: both may be called at any time.
        unsafe {
            self.initialized(&mut has_started);
            self.finalized(&mut has_finished);
        }
        has_started != 0 && has_finished == 0
    }

    pub fn is_world(&self, pe: u32, n_pes: u32) -> bool {
        let (mut rank, mut size) = (0, 0);
        // SAFETY: MPI is running.
        unsafe {
            self.comm_rank(self.world, &mut rank);
            self.comm_size(self.world, &mut size);
        }
        if size == n_pes && rank != pe {
            self.host
                .fail(format_args!("this PE is rank {rank} of MPI_COMM_WORLD; take mpi out of -mca scoll"));
        }
        size == n_pes
    }

    pub fn greatest_tag(&self) -> u32 {
        let (mut value, mut is_set) = (None, 0);
        // SAFETY: MPI is running, and this attribute's value is the address of a positive `int`.
        unsafe { self.comm_get_attr(self.world, self.tag_ub_key, &mut value, &mut is_set) };
        value.copied().unwrap_or(LEAST_TAG_UB)
    }

    /// Only those ranks call this. Calls that threads make at the same time need different tags.
    pub fn communicator(&'static self, ranks: &[i32], tag: u32) -> Communicator {
        let (mut all, mut some, mut handle) = (0, 0, 0);
        // SAFETY: MPI is running, and each handle is one that it has just made.
        unsafe {
            self.comm_group(self.world, &mut all);
            self.group_incl(all, ranks.len() as i32, ranks.as_ptr(), &mut some);
            self.comm_create_group(self.world, some, tag, &mut handle);
            self.group_free(&mut some);
            self.group_free(&mut all);
        }
        Communicator { mpi: self, handle, size: ranks.len() }
    }
}

/// Its callers have checked that MPI is running, that lengths fit an `int`, and that buffers are apart.
pub struct Communicator {
    mpi: &'static Library,
    handle: Handle,
    size: usize,
}

impl Communicator {
    pub fn barrier(&self) {
        // SAFETY: the communicator is live.
        unsafe { self.mpi.barrier(self.handle) }
    }

    /// Only the root has a `source`, and MPI only reads it.
    pub fn broadcast(&self, dest: Dest<'_>, source: Source<'_>, root: u32) {
        let buffer = if source.is_empty() { dest.source() } else { source };
        // SAFETY: the buffer is that long, and is `dest` wherever MPI writes it.
        unsafe { self.mpi.bcast(buffer.as_ptr(), buffer.len() as i32, self.mpi.byte, root, self.handle) }
    }

    pub fn all_gather(&self, dest: Dest<'_>, source: Source<'_>) {
        let (len, byte) = (source.len() as i32, self.mpi.byte);
        // SAFETY: `dest` holds every member's source.
        unsafe { self.mpi.allgather(source.as_ptr(), len, byte, dest.as_ptr(), len, byte, self.handle) }
    }

    pub fn all_gather_varied(&self, dest: Dest<'_>, source: Source<'_>, lengths: &[usize]) {
        let counts: Vec<_> = lengths.iter().map(|&len| len as i32).collect();
        let starts: Vec<_> =
            counts.iter().scan(0, |next, count| Some(std::mem::replace(next, *next + count))).collect();
        let (len, byte) = (source.len() as i32, self.mpi.byte);
        // SAFETY: `dest` holds every member's source, and both lists have an entry for each.
        unsafe {
            self.mpi.allgatherv(
                source.as_ptr(),
                len,
                byte,
                dest.as_ptr(),
                counts.as_ptr(),
                starts.as_ptr(),
                byte,
                self.handle,
            )
        }
    }

    pub fn all_to_all(&self, dest: Dest<'_>, source: Source<'_>) {
        let (each, byte) = ((dest.len() / self.size) as i32, self.mpi.byte);
        // SAFETY: both buffers hold a block for each member.
        unsafe { self.mpi.alltoall(source.as_ptr(), each, byte, dest.as_ptr(), each, byte, self.handle) }
    }

    pub fn reduce_to_first(&self, dest: Dest<'_>, source: Source<'_>, reduction: &Reduction) {
        // SAFETY: both buffers hold `count` elements.
        self.reducing(dest, reduction, |count, datatype, op| unsafe {
            self.mpi.reduce(source.as_ptr(), dest.as_ptr(), count, datatype, op, 0, self.handle);
        });
    }

    pub fn scan(&self, dest: Dest<'_>, source: Source<'_>, reduction: &Reduction, is_inclusive: bool) {
        let scan = if is_inclusive { Library::scan } else { Library::exscan };
        // SAFETY: both buffers hold `count` elements.
        self.reducing(dest, reduction, |count, datatype, op| unsafe {
            scan(self.mpi, source.as_ptr(), dest.as_ptr(), count, datatype, op, self.handle);
        });
    }

    /// Calls `reduce` with the count of elements, their MPI type and the MPI operator.
    fn reducing(&self, dest: Dest<'_>, reduction: &Reduction, reduce: impl FnOnce(i32, Handle, Handle)) {
        let (mpi, mut datatype) = (self.mpi, 0);
        REDUCTION.set(Some(*reduction));
        // SAFETY: the type is made before its use and freed after it.
        unsafe {
            let operator = *mpi.operator.get_or_init(|| {
                let mut operator = 0;
                mpi.op_create(combine, 1, &mut operator);
                operator
            });
            mpi.type_contiguous(reduction.element_size() as i32, mpi.byte, &mut datatype);
            mpi.type_commit(&mut datatype);
            reduce((dest.len() / reduction.element_size()) as i32, datatype, operator);
            mpi.type_free(&mut datatype);
        }
    }

    pub fn free(&self) {
        // SAFETY: the group is being destroyed, so this is the communicator's last use.
        unsafe { self.mpi.comm_free(&mut self.handle.clone()) }
    }
}
