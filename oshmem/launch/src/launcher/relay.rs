//! Lets an MPI start after us under Slurm's pmi2 plugin, which answers one `init` for each task.
//!
//! `PMI_FD` becomes a socket of our own. A thread answers `init` there, and passes everything else on.

use crate::channel::send_all;
use crate::{ending::FAILURE, output, process};
use mca_net::{PollSet, Socket, receive_some};
use oshmem_pmi::{MAX_LINE, Message};
use std::io;
use std::os::unix::net::UnixStream;

/// The way out, for an MPI that cannot share the plugin with us.
pub const REMEDY: &str =
    "start the job with srun --mpi=pmix, or call MPI_Init and then shmemx_init_comm(MPI_COMM_WORLD)";

struct Relay {
    task: Socket,
    slurm: Socket,
}

/// Gives the socket that is to take the place of `slurm`, which has had its `init`.
pub fn start(slurm: &Socket) -> io::Result<Socket> {
    let (ours, theirs) = UnixStream::pair()?;
    let relay = Relay { task: ours.into(), slurm: slurm.try_clone()? };
    // However it ends, both sockets close, and each side learns that the other has gone.
    mca_net::spawn_quiet("oshmem-pmi", move || _ = relay.run())?;
    Ok(theirs.into())
}

impl Relay {
    /// Slurm takes each read for one request, so bytes go on in the pieces in which they came.
    fn run(&self) -> io::Result<()> {
        let mut buffer = [0; MAX_LINE];
        loop {
            let mut poll = PollSet::default();
            poll.readable(&self.task);
            poll.readable(&self.slurm);
            let ready = poll.wait();
            if ready.has_news(&self.slurm) {
                let count = receive_some(&self.slurm, &mut buffer)?;
                send_all(&self.task, &buffer[..count])?;
            }
            if ready.has_news(&self.task) {
                let count = receive_some(&self.task, &mut buffer)?;
                match &buffer[..count] {
                    init if init.starts_with(b"cmd=init ") => self.welcome(init)?,
                    request => send_all(&self.slurm, request)?,
                }
            }
        }
    }

    fn welcome(&self, init: &[u8]) -> io::Result<()> {
        let init: Message = String::from_utf8_lossy(init).parse().map_err(io::Error::other)?;
        if let Some(version) = init.get("pmi_version").filter(|&version| version != "1") {
            output::say(&format!(
                "this program's MPI speaks PMI-{version}, but shmem_init has set Slurm's pmi2 plugin to \
                 PMI-1; {REMEDY}"
            ));
            output::flush();
            process::exit_now(FAILURE);
        }
        let reply =
            Message::new("response_to_init").with("rc", 0).with("pmi_version", 1).with("pmi_subversion", 1);
        send_all(&self.task, reply.to_line().as_bytes())
    }
}
