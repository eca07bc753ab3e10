//! One call of the program, whatever its language. The arguments are as given, and may be wrong.

use crate::{AtomicOp, Completion, ContextOptions};
use std::{panic::Location, ptr};

pub struct Event {
    /// The routine's name, as in `shmem_long_p`. A `pshmem` twin has the same.
    pub call: &'static &'static str,
    pub site: Site,
    pub operation: Operation,
}

/// Where the call was made, in this process.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Site {
    /// The address to which a C or Fortran routine returns.
    Return(usize),
    /// The caller of a Rust method, which may have been inlined.
    Source(&'static Location<'static>),
}

impl Site {
    #[inline(always)]
    pub fn address(self) -> usize {
        match self {
            Self::Return(address) => address,
            Self::Source(location) => ptr::from_ref(location).addr(),
        }
    }
}

/// A `shmem_ctx_t`. The value of one that has been destroyed may be given out again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ctx(pub usize);

impl Ctx {
    pub const INVALID: Self = Self(0);
    pub const DEFAULT: Self = Self(1);
}

/// A `shmem_team_t`, likewise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Team(pub usize);

impl Team {
    pub const INVALID: Self = Self(0);
    pub const WORLD: Self = Self(1);
    pub const SHARED: Self = Self(2);
}

#[derive(Clone, Copy, Debug)]
pub enum Operation {
    Put(Transfer),
    Get(Transfer),
    PutStrided(Transfer, Strides),
    GetStrided(Transfer, Strides),
    PutSignal(Transfer, Signal),
    /// Ends with [`Outcome::Value`] if it returns what it has found.
    Atomic(Atomic),
    Fence(Ctx),
    Quiet(Ctx),
    QuietPes(Ctx, *const [i32]),
    Watch(Watch),
    /// `shmem_signal_fetch`, which ends with [`Outcome::Value`].
    ReadSignal(*const u64),
    /// The lock's bytes. A test ends with [`Outcome::Met`].
    Lock(LockAction, *const [u8]),
    Collective(Collective),
    /// Begins a non-blocking collective, and ends with its request's number as an [`Outcome::Value`].
    Start(Collective),
    /// Ends with [`Outcome::Met`] if the collective is complete. Request 0 always is.
    Finish {
        request: u64,
        blocks: bool,
    },
    /// Ends with [`Outcome::Met`], and has then been a quiet.
    TestQuiet(Ctx),
    /// Ends with [`Outcome::Address`]. It includes a barrier unless `len` is 0.
    Allocate {
        len: usize,
        alignment: usize,
        is_zeroed: bool,
    },
    /// Ends with [`Outcome::Address`].
    Reallocate {
        block: *const u8,
        len: usize,
    },
    Free(*const u8),
    /// Ends with [`Outcome::Teams`].
    Split(Team),
    /// Its shared contexts go with it.
    DestroyTeam(Team),
    /// Ends with [`Outcome::Ctx`].
    CreateCtx(Team, ContextOptions),
    DestroyCtx(Ctx),
    /// A question about one team or two.
    AskTeams([Team; 2]),
    /// A question about a context, or a hint for it.
    AskCtx(Ctx),
    /// `shmem_ptr`, which ends with [`Outcome::Address`].
    Pointer {
        team: Team,
        address: *const u8,
        pe: i32,
    },
    /// The last one has [`Tool::finish`](crate::Tool::finish) inside it. The others are barriers.
    Finalize,
    /// `shmem_global_exit`, which has no `after`.
    Exit(i32),
    /// `shmem_pcontrol`.
    Control(i32),
}

#[derive(Clone, Copy, Debug)]
pub struct Transfer {
    pub ctx: Ctx,
    /// As the context's team counts.
    pub pe: i32,
    /// This PE's address of the peer's bytes.
    pub symmetric: *const u8,
    /// Null for an element that is passed or returned by value.
    pub local: *const u8,
    /// In bytes; of one block, if there are strides.
    pub len: usize,
    pub completion: Completion,
}

/// How many blocks there are, and the bytes from the start of each to the next.
#[derive(Clone, Copy, Debug)]
pub struct Strides {
    pub count: usize,
    pub symmetric: isize,
    pub local: isize,
}

#[derive(Clone, Copy, Debug)]
pub struct Signal {
    pub address: *const u64,
    /// `Swap` or `Add`.
    pub op: AtomicOp,
    pub value: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct Atomic {
    pub ctx: Ctx,
    pub pe: i32,
    pub symmetric: *const u8,
    pub element: Element,
    pub op: AtomicOp,
    /// Values are bits, with zeros above them.
    pub operand: u64,
    pub compare: u64,
    pub fetch: Fetch,
}

/// Where the old value goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fetch {
    Nowhere,
    Returned,
    /// By the next quiet.
    Into(*const u8),
}

/// A wait or a test.
#[derive(Clone, Copy, Debug)]
pub struct Watch {
    pub blocks: bool,
    pub which: Which,
    pub ivars: *const u8,
    pub element: Element,
    pub count: usize,
    /// Null, or an array in which nonzero leaves a variable out.
    pub status: *const i32,
    /// A `SHMEM_CMP_` constant.
    pub comparison: i32,
    pub wanted: Wanted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    /// Also of a single variable. Ends with [`Outcome::Met`].
    All,
    /// Ends with [`Outcome::Index`].
    Any,
    /// Ends with [`Outcome::Indices`].
    Some,
}

#[derive(Clone, Copy, Debug)]
pub enum Wanted {
    Same(u64),
    Each(*const u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LockAction {
    Set,
    Test,
    Clear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Team(Team),
    ActiveSet { start: i32, log_stride: i32, size: i32, psync: *const u8 },
}

#[derive(Clone, Copy, Debug)]
pub struct Collective {
    pub pattern: Pattern,
    pub scope: Scope,
    pub dest: *const u8,
    pub source: *const u8,
    /// The bytes of an element.
    pub size: usize,
    /// The elements that this member gives; in an all-to-all, to each member.
    pub count: usize,
    /// The sync in which a Rust method's callers compare their arguments. If they agree, its own event follows.
    pub is_prelude: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Barrier,
    Sync,
    /// A team's root gets the data too, and an active set's does not.
    Broadcast {
        root: i32,
    },
    Collect,
    Fcollect,
    /// The strides count elements.
    Alltoall {
        dest_stride: isize,
        source_stride: isize,
    },
    Reduce,
    InclusiveScan,
    ExclusiveScan,
}

impl Operation {
    /// A barrier or a sync.
    #[inline]
    pub fn meeting(pattern: Pattern, scope: Scope) -> Self {
        Self::Collective(Collective::meeting(pattern, scope))
    }

    /// See [`Collective::is_prelude`].
    pub fn prelude(scope: Scope) -> Self {
        Self::Collective(Collective { is_prelude: true, ..Collective::meeting(Pattern::Sync, scope) })
    }

    /// The non-blocking form of a collective.
    pub fn started(self) -> Self {
        let Self::Collective(collective) = self else { unreachable!("only collectives are started") };
        Self::Start(collective)
    }
}

impl Collective {
    #[inline]
    fn meeting(pattern: Pattern, scope: Scope) -> Self {
        Self { pattern, scope, dest: ptr::null(), source: ptr::null(), size: 0, count: 0, is_prelude: false }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Outcome {
    Done,
    Value(u64),
    /// Null for a failure.
    Address(*const u8),
    /// Whether the condition held, or the lock was taken.
    Met(bool),
    Index(Option<usize>),
    Indices(*const [usize]),
    /// Invalid where none was made for this PE.
    Teams([Team; 2]),
    Ctx(Ctx),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Element {
    pub size: u8,
    pub class: Class,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Class {
    Signed,
    Unsigned,
    Float,
    /// One that no atomic or wait takes.
    Other,
}

/// A type that atomics or waits take.
pub trait Number: Copy {
    const ELEMENT: Element;

    fn bits(self) -> u64;
}

macro_rules! numbers {
    ($($class:ident: $($type:ty as $bits:ty),*;)*) => {$($(
        impl Number for $type {
            const ELEMENT: Element = Element { size: size_of::<Self>() as u8, class: Class::$class };

            #[inline(always)]
            fn bits(self) -> u64 {
                <$bits>::from_ne_bytes(self.to_ne_bytes()).into()
            }
        }
    )*)*};
}

numbers! {
    Signed: i16 as u16, i32 as u32, i64 as u64, isize as u64;
    Unsigned: u16 as u16, u32 as u32, u64 as u64, usize as u64;
    Float: f32 as u32, f64 as u64;
}
