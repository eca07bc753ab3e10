//! The system calls that make processes.
#![allow(unsafe_code)]

use std::ffi::{CStr, CString, OsStr, c_char};
use std::os::fd::RawFd;

use nix::errno::Errno;
use nix::sched::{self, CloneFlags};
use nix::sys::prctl;
use nix::sys::resource::{Resource, setrlimit};
use nix::sys::signal::{self, SigHandler, SigSet, Signal};
use nix::unistd::{self, ForkResult, Pid};

use crate::environment::{Variables, assignment};

/// Enough for the child's few system calls, and for `execvpe` to hand a script to the shell.
const CHILD_STACK: usize = 32 << 10;

/// Forks, which the program must do before it starts a thread. The parent gets the child's id.
pub fn fork() -> nix::Result<Option<Pid>> {
    // SAFETY: there is one thread, so the child inherits no lock that is held.
    match unsafe { unistd::fork() }? {
        ForkResult::Parent { child } => Ok(Some(child)),
        ForkResult::Child => Ok(None),
    }
}

/// Ignores `signal` or restores its default action, and says whether it was ignored before.
pub fn set_ignored(signal: Signal, ignored: bool) -> bool {
    let action = if ignored { SigHandler::SigIgn } else { SigHandler::SigDfl };
    // SAFETY: no handler is installed, and the old one is not called.
    matches!(unsafe { signal::signal(signal, action) }, Ok(SigHandler::SigIgn))
}

/// Words that came from the command line or the environment have no NUL; one from a file ends there.
pub fn c_string(word: impl AsRef<OsStr>) -> CString {
    let bytes = word.as_ref().as_encoded_bytes().split(|&byte| byte == 0).next().unwrap_or_default();
    CString::new(bytes).unwrap_or_default()
}

/// A program with its arguments and environment, ready to be started any number of times.
pub struct Image {
    path: CString,
    arguments: Vec<CString>,
    environment: Vec<CString>,
}

/// How one process differs from its parent.
#[derive(Default)]
pub struct Setup<'a> {
    pub variables: &'a [CString],
    /// Each first descriptor is copied to the second, in order.
    pub descriptors: &'a [(RawFd, RawFd)],
    pub directory: Option<&'a CStr>,
    pub group: Option<Pid>,
    /// A bit for each CPU.
    pub affinity: Option<&'a [u64]>,
    pub descriptor_limits: Option<(u64, u64)>,
}

#[derive(Debug)]
pub enum SpawnError {
    NoProcess(Errno),
    Directory(Errno),
    Setup(Errno),
    Exec(Errno),
}

impl SpawnError {
    pub fn cause(self) -> Errno {
        let (Self::NoProcess(cause) | Self::Directory(cause) | Self::Setup(cause) | Self::Exec(cause)) = self;
        cause
    }
}

impl Image {
    pub fn new(path: &OsStr, arguments: &[impl AsRef<OsStr>], variables: &Variables) -> Self {
        Self {
            path: c_string(path),
            arguments: arguments.iter().map(c_string).collect(),
            environment: variables.iter().map(|(name, value)| c_string(assignment(name, value))).collect(),
        }
    }

    /// Starts a process that dies with this one.
    ///
    /// The child borrows our memory until it calls exec. `Command` would need a full fork to run
    /// `enter`, and `posix_spawn` can set neither the affinity nor the parent-death signal.
    pub fn spawn(&self, setup: &Setup) -> Result<Pid, SpawnError> {
        let arguments = pointers(self.arguments.iter());
        let environment = pointers(self.environment.iter().chain(setup.variables));
        let mut stack = vec![0; CHILD_STACK + size_of_val(&arguments[..])];
        let parent = Pid::this();
        let mut failure = None;
        let child = Box::new(|| {
            failure = Some(enter(setup, parent).err().unwrap_or_else(|| {
                // SAFETY: both arrays end in null, and their strings outlive the call.
                unsafe { libc::execvpe(self.path.as_ptr(), arguments.as_ptr(), environment.as_ptr()) };
                SpawnError::Exec(Errno::last())
            }));
            1
        });
        let flags = CloneFlags::CLONE_VM | CloneFlags::CLONE_VFORK;
        // SAFETY: this thread sleeps until the child execs or exits. The child only makes system calls,
        // which fit its stack, and every signal that has a handler here is one that only a fault raises.
        let pid = unsafe { sched::clone(child, &mut stack, flags, Some(libc::SIGCHLD)) };
        failure.map_or(pid.map_err(SpawnError::NoProcess), Err)
    }
}

fn pointers<'a>(strings: impl Iterator<Item = &'a CString>) -> Vec<*const c_char> {
    strings.map(|string| string.as_ptr()).chain([std::ptr::null()]).collect()
}

/// Keeps this thread to the CPUs whose bits are set.
pub fn bind(mask: &[u64]) -> nix::Result<()> {
    // SAFETY: the kernel reads no more than the length given.
    Errno::result(unsafe { libc::sched_setaffinity(0, size_of_val(mask), mask.as_ptr().cast()) }).map(drop)
}

/// Runs in the child, and so must not allocate.
fn enter(setup: &Setup, parent: Pid) -> Result<(), SpawnError> {
    prctl::set_pdeathsig(Signal::SIGKILL).map_err(SpawnError::Setup)?;
    if Pid::parent() != parent {
        return Err(SpawnError::Setup(Errno::ESRCH));
    }
    if let Some(group) = setup.group {
        // This fails only if the whole group has died, and then the job is about to be ended.
        let _ = unistd::setpgid(Pid::from_raw(0), group);
    }
    for &(from, to) in setup.descriptors {
        // SAFETY: the child has its own table of descriptors, and none of their owners runs in it again.
        Errno::result(unsafe { libc::dup2(from, to) }).map_err(SpawnError::Setup)?;
    }
    if let Some(directory) = setup.directory {
        unistd::chdir(directory).map_err(SpawnError::Directory)?;
    }
    if let Some((soft, hard)) = setup.descriptor_limits {
        setrlimit(Resource::RLIMIT_NOFILE, soft, hard).map_err(SpawnError::Setup)?;
    }
    if let Some(mask) = setup.affinity {
        bind(mask).map_err(SpawnError::Setup)?;
    }
    set_ignored(Signal::SIGPIPE, false);
    // Ctrl-\ reaches the whole process group, but is only meant to ask oshrun for a report.
    set_ignored(Signal::SIGQUIT, true);
    SigSet::from(Signal::SIGQUIT).thread_set_mask().map_err(SpawnError::Setup)
}
