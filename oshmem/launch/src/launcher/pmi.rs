//! A client of PMI-1 on the socket `PMI_FD`, as oshrun, Hydra and `srun --mpi=pmi2` offer it.
#![allow(unsafe_code)]

use super::relay::{self, REMEDY};
use super::{Greeted, Session, Store};
use crate::channel::send_all;
use crate::{Error, lock, process};
use mca_net::{PollSet, Socket};
use oshmem_pmi::{CLAIM, Message, OSHRUN_STORE};
use std::io::{self, Read};
use std::mem::ManuallyDrop;
use std::os::fd::{AsRawFd, FromRawFd, RawFd};
use std::os::unix::fs::{FileTypeExt, MetadataExt};
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{env, fmt, fs};

/// How long the launcher has to act on our last words.
const PARTING_PATIENCE: Duration = Duration::from_secs(5);
/// How long Slurm has to answer a greeting, which it does on this host and without waiting for others.
const GREETING_PATIENCE: Duration = Duration::from_secs(20);

pub struct Pmi {
    fd: RawFd,
    /// Never closed by us, since MPICH may be using it.
    socket: ManuallyDrop<Socket>,
    /// Tells the socket from whatever gets its number after MPICH has closed it.
    inode: u64,
    is_slurm: bool,
    store: String,
    /// Held from a request to its reply, so that no other thread takes that.
    conversation: Mutex<()>,
    is_finalized: Mutex<bool>,
}

fn socket_inode(fd: RawFd) -> Option<u64> {
    let metadata = fs::metadata(format!("/proc/self/fd/{fd}")).ok()?;
    metadata.file_type().is_socket().then(|| metadata.ino())
}

/// Hydra and oshrun may run inside a step, and pass on its variables. Both set `MPI_LOCALNRANKS`.
fn is_slurm() -> bool {
    let is_set = |name| env::var_os(name).is_some();
    is_set("SLURM_STEP_ID") && is_set("PMI_JOBID") && !is_set("MPI_LOCALNRANKS")
}

/// Hydra kills the job the moment this socket closes, so a program that closed it would never be told
/// why. A thread that is inside `poll` keeps the socket open, and sleeps until Hydra hangs up.
fn hold_open(fd: RawFd) {
    let hold = move || {
        // SAFETY: the pointer is to one live entry.
        unsafe { libc::poll(&mut libc::pollfd { fd, events: 0, revents: 0 }, 1, -1) };
    };
    // Without the thread, only that message is lost.
    let _ = mca_net::spawn_quiet("oshmem-pmi", hold);
}

fn init() -> Message {
    Message::new("init").with("pmi_version", 1).with("pmi_subversion", 1)
}

fn failed(request: &Message, cause: impl fmt::Display) -> Error {
    Error::Launcher(format!("the launcher failed the PMI request \"{}\": {cause}", request.cmd()))
}

fn number(variable: &str) -> Result<u32, Error> {
    let value = env::var(variable).unwrap_or_default();
    value.parse().map_err(|_| Error::UnknownLauncher(format!("PMI_FD is set, but {variable} is {value:?}")))
}

impl Pmi {
    pub fn open(variable: &str) -> Result<Self, Error> {
        let closed = || {
            Error::Launcher(format!(
                "PMI_FD is {variable:?}, which is not an open socket, so this process cannot find the rest of its \
                 job; call shmem_init before MPI_Finalize, and let no wrapper script close descriptors"
            ))
        };
        let fd = variable.parse().map_err(|_| closed())?;
        let inode = socket_inode(fd).ok_or_else(closed)?;
        // SAFETY: `fd` is an open socket. It is never closed here, and later uses check `is_open` first.
        let socket = ManuallyDrop::new(unsafe { Socket::from_raw_fd(fd) });
        Ok(Self {
            fd,
            socket,
            inode,
            is_slurm: is_slurm(),
            store: String::new(),
            conversation: Mutex::new(()),
            is_finalized: Mutex::new(false),
        })
    }

    pub fn greet(mut self) -> Result<Greeted, Error> {
        let (pe, n_pes) = (number("PMI_RANK")?, number("PMI_SIZE")?);
        self.socket.set_cloexec(true).map_err(Error::trying("use PMI_FD"))?;
        if self.is_slurm {
            self.greet_slurm()?;
        } else {
            self.call(init(), "response_to_init")?;
        }
        let named = self.call(Message::new("get_my_kvsname"), "my_kvsname")?;
        self.store = named.get("kvsname").unwrap_or_default().to_owned();
        if n_pes > 1 && !self.is_slurm && !self.store.starts_with(OSHRUN_STORE) {
            hold_open(self.fd);
        }
        let pmi = Box::leak(Box::new(self));
        Ok(Greeted { pe, n_pes, store: pmi, session: pmi })
    }

    /// Slurm answers only the first `init` of a task, and then only that version of the protocol.
    fn greet_slurm(&mut self) -> Result<(), Error> {
        let refuse = |why| Err(Error::Launcher(format!("{why}; {REMEDY}")));
        if process::pmi2_is_running() {
            return refuse(
                "this program's MPI has set Slurm's pmi2 plugin to PMI-2, and shmem_init speaks PMI-1",
            );
        }
        let is_greeted = process::mpi_is_running() && !process::mpi_ignores_pmi();
        let (request, expected) =
            if is_greeted { (Message::new("get_maxes"), "maxes") } else { (init(), "response_to_init") };
        self.send(&request)?;
        // An MPI session, or a PMI-2 client that is hidden inside an MPI, shows only as silence.
        if process::has_mpi() && !self.await_reply(GREETING_PATIENCE) {
            return refuse(
                "Slurm's pmi2 plugin does not answer, as when this program's MPI has it to itself",
            );
        }
        self.reply_to(&request, expected)?;
        if !is_greeted {
            self.start_relay().map_err(Error::trying("share PMI_FD with an MPI"))?;
        }
        Ok(())
    }

    /// It starts even with no MPI in sight, since the program may load one later.
    fn start_relay(&mut self) -> io::Result<()> {
        let relayed = relay::start(&self.socket)?;
        // SAFETY: both are open sockets, and `fd` stays one.
        nix::errno::Errno::result(unsafe { libc::dup3(relayed.as_raw_fd(), self.fd, libc::O_CLOEXEC) })?;
        self.inode = nix::sys::stat::fstat(&relayed)?.st_ino;
        Ok(())
    }

    fn call(&self, request: Message, expected: &str) -> Result<Message, Error> {
        let _conversation = lock(&self.conversation);
        self.send(&request)?;
        self.reply_to(&request, expected)
    }

    fn send(&self, request: &Message) -> Result<(), Error> {
        send_all(&self.socket, request.to_line().as_bytes()).map_err(|error| failed(request, error))
    }

    fn reply_to(&self, request: &Message, expected: &str) -> Result<Message, Error> {
        match self.receive().map_err(|error| failed(request, error))? {
            reply if reply.cmd() == expected && reply.is_ok() => Ok(reply),
            reply => Err(failed(request, format_args!("it answered \"{reply}\""))),
        }
    }

    /// A server sends one line for each request, so this reads nothing meant for MPICH.
    fn receive(&self) -> io::Result<Message> {
        let (mut received, mut buffer) = (Vec::new(), [0; 1024]);
        loop {
            if let Some(reply) = Message::take(&mut received).map_err(io::Error::other)? {
                return Ok(reply);
            }
            match (&*self.socket).read(&mut buffer) {
                Ok(0) => return Err(io::Error::other("it closed the connection")),
                Ok(count) => received.extend_from_slice(&buffer[..count]),
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                    self.await_reply(PARTING_PATIENCE);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
    }

    /// Whether the launcher spoke or hung up within `patience`.
    fn await_reply(&self, patience: Duration) -> bool {
        let deadline = Instant::now() + patience;
        while Instant::now() < deadline {
            let mut poll = PollSet::default();
            poll.readable(&*self.socket);
            poll.until(deadline);
            let ready = poll.wait();
            if ready.has_news(&*self.socket) {
                return true;
            }
        }
        false
    }

    /// Nothing more can be done if the launcher has gone, so failures are not reported.
    fn part(&self, request: Message) -> bool {
        self.send(&request).is_ok() && self.await_reply(PARTING_PATIENCE)
    }
}

impl Store for Pmi {
    fn put(&self, key: &str, value: &str) -> Result<(), Error> {
        let request = Message::new("put").with("kvsname", &self.store).with("key", key).with("value", value);
        self.call(request, "put_result").map(drop)
    }

    fn fence(&self) -> Result<(), Error> {
        self.call(Message::new("barrier_in"), "barrier_out").map(drop)
    }

    fn get(&self, _pe: u32, key: &str) -> Result<String, Error> {
        let reply =
            self.call(Message::new("get").with("kvsname", &self.store).with("key", key), "get_result")?;
        Ok(reply.get("value").unwrap_or_default().to_owned())
    }
}

impl Session for Pmi {
    fn is_open(&self) -> bool {
        !*lock(&self.is_finalized) && socket_inode(self.fd) == Some(self.inode)
    }

    /// Slurm's abort is a SIGKILL.
    fn keeps_status(&self, _status: i32) -> bool {
        !self.is_slurm
    }

    fn claim(&self) -> bool {
        // A thread that is in a barrier may never leave it.
        let Ok(_conversation) = self.conversation.try_lock() else { return true };
        let is_finalized = lock(&self.is_finalized);
        let is_answered =
            !*is_finalized && self.store.starts_with(OSHRUN_STORE) && self.part(Message::new(CLAIM));
        !is_answered || self.receive().ok().is_none_or(|reply| reply.is_ok())
    }

    fn finalize(&self) {
        let mut is_finalized = lock(&self.is_finalized);
        if !std::mem::replace(&mut *is_finalized, true) && self.part(Message::new("finalize")) {
            let _ = self.receive();
        }
    }

    /// Waits to be killed: an exit seen before the request would give the job another status.
    fn abort(&self, status: i32) {
        self.part(Message::new("abort").with("exitcode", status));
    }
}
