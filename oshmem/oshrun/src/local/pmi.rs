//! The PMI-1 server: a key-value store and a barrier, with a socket to each PE.

use std::collections::BTreeMap;
use std::mem::replace;
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::net::UnixStream;

use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags};
use nix::sys::socket::{MsgFlags, recv, send};
use oshmem_pmi::{CLAIM, MAX_KEY, MAX_KVSNAME, MAX_LINE, MAX_VALUE, Message, OSHRUN_STORE};

use crate::watch::Ending;

/// A PE with this many bytes of replies unread is not listened to until it reads them.
const MAX_UNSENT: usize = 16 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Started,
    Initialized,
    Finalized,
}

struct Client {
    socket: Option<UnixStream>,
    appnum: usize,
    stage: Stage,
    is_in_barrier: bool,
    received: Vec<u8>,
    unsent: Vec<u8>,
}

impl Client {
    fn reply(&mut self, message: &Message) {
        self.unsent.extend(message.to_line().bytes());
        self.flush();
    }

    fn flush(&mut self) {
        let Some(socket) = self.socket.as_ref().filter(|_| !self.unsent.is_empty()) else { return };
        match send(socket.as_raw_fd(), &self.unsent, MsgFlags::MSG_DONTWAIT | MsgFlags::MSG_NOSIGNAL) {
            Ok(sent) => drop(self.unsent.drain(..sent)),
            Err(Errno::EAGAIN) => {}
            // The PE has gone, but what it sent before that still counts.
            Err(_) => self.unsent.clear(),
        }
    }

    /// Says whether anything arrived.
    fn receive(&mut self) -> bool {
        let Some(socket) = self.socket.as_ref().filter(|_| self.unsent.len() < MAX_UNSENT) else {
            return false;
        };
        let mut buffer = [0; MAX_LINE];
        match recv(socket.as_raw_fd(), &mut buffer, MsgFlags::MSG_DONTWAIT) {
            Ok(length @ 1..) => {
                self.received.extend_from_slice(&buffer[..length]);
                return true;
            }
            Err(Errno::EAGAIN) => {}
            Ok(0) | Err(_) => self.socket = None,
        }
        false
    }

    fn interest(&self) -> Option<PollFd<'_>> {
        let mut flags = PollFlags::empty();
        flags.set(PollFlags::POLLIN, self.unsent.len() < MAX_UNSENT);
        flags.set(PollFlags::POLLOUT, !self.unsent.is_empty());
        Some(PollFd::new(self.socket.as_ref()?.as_fd(), flags))
    }
}

pub struct Server {
    clients: Vec<Client>,
    store: BTreeMap<String, String>,
    in_barrier: usize,
    /// A PE has been given the right to end the job.
    is_claimed: bool,
}

impl Server {
    pub fn new(n_pes: usize) -> Self {
        // One host, numbered 0, has all the PEs.
        let mapping = ("PMI_process_mapping".into(), format!("(vector,(0,1,{n_pes}))"));
        Self { clients: Vec::with_capacity(n_pes), store: [mapping].into(), in_barrier: 0, is_claimed: false }
    }

    /// Connects the next PE, which runs the program numbered `appnum`.
    pub fn add(&mut self, socket: UnixStream, appnum: usize) {
        let (socket, stage) = (Some(socket), Stage::Started);
        self.clients.push(Client {
            socket,
            appnum,
            stage,
            is_in_barrier: false,
            received: vec![],
            unsent: vec![],
        });
    }

    pub fn n_pes(&self) -> usize {
        self.clients.len()
    }

    pub fn stage(&self, pe: usize) -> Stage {
        self.clients[pe].stage
    }

    /// Whether other PEs are in a barrier that `pe` has not entered.
    pub fn is_awaited(&self, pe: usize) -> bool {
        self.in_barrier > 0 && !self.clients[pe].is_in_barrier
    }

    pub fn lookup(&self, key: &str) -> Option<String> {
        self.store.get(key).cloned()
    }

    /// The PEs that are still connected, and what to wait for from each.
    pub fn interests(&self) -> (Vec<usize>, Vec<PollFd<'_>>) {
        self.clients.iter().enumerate().filter_map(|(pe, client)| Some((pe, client.interest()?))).unzip()
    }

    /// Answers some of what `pe` has sent, and says whether there was any. The error is how the job must end.
    pub fn serve(&mut self, pe: usize) -> Result<bool, Ending> {
        self.clients[pe].flush();
        let has_sent = self.clients[pe].receive();
        loop {
            match Message::take(&mut self.clients[pe].received) {
                Ok(Some(request)) => self.answer(pe, &request)?,
                Ok(None) => return Ok(has_sent),
                Err(error) => {
                    self.clients[pe].socket = None;
                    return Err(Ending::new(1, format!("PE {pe} wrote to PMI_FD, and {error}")));
                }
            }
        }
    }

    fn answer(&mut self, pe: usize, request: &Message) -> Result<(), Ending> {
        let field = |name| request.get(name).unwrap_or_default();
        let reply = match request.cmd() {
            "init" => {
                self.clients[pe].stage = Stage::Initialized;
                let reply = Message::new("response_to_init").with("pmi_version", 1).with("pmi_subversion", 1);
                reply.with("rc", if field("pmi_version") == "1" { 0 } else { -1 })
            }
            "get_maxes" => {
                let reply = Message::new("maxes").with("kvsname_max", MAX_KVSNAME);
                reply.with("keylen_max", MAX_KEY).with("vallen_max", MAX_VALUE)
            }
            "get_appnum" => Message::new("appnum").with("appnum", self.clients[pe].appnum),
            "get_universe_size" => Message::new("universe_size").with("size", self.n_pes()),
            "get_my_kvsname" => {
                Message::new("my_kvsname").with("kvsname", format!("{OSHRUN_STORE}{}", std::process::id()))
            }
            "put" => {
                self.store.insert(field("key").into(), field("value").into());
                Message::new("put_result").with("rc", 0).with("msg", "success")
            }
            "get" => match self.store.get(field("key")) {
                Some(value) => {
                    Message::new("get_result").with("rc", 0).with("msg", "success").with("value", value)
                }
                None => Message::new("get_result").with("rc", -1).with("msg", "key_not_found"),
            },
            "barrier_in" => {
                self.enter_barrier(pe);
                return Ok(());
            }
            "finalize" => {
                self.clients[pe].stage = Stage::Finalized;
                Message::new("finalize_ack")
            }
            CLAIM => Message::new("claim_result").with("rc", -i32::from(replace(&mut self.is_claimed, true))),
            "abort" => {
                return Err(Ending::silent(field("exitcode").parse().map_or(1, |code: i64| code as u8)));
            }
            other => return Err(unserved(pe, other)),
        };
        self.clients[pe].reply(&reply);
        Ok(())
    }

    fn enter_barrier(&mut self, pe: usize) {
        self.in_barrier += usize::from(!replace(&mut self.clients[pe].is_in_barrier, true));
        if self.in_barrier == self.n_pes() {
            self.in_barrier = 0;
            for client in &mut self.clients {
                client.is_in_barrier = false;
                client.reply(&Message::new("barrier_out"));
            }
        }
    }
}

fn unserved(pe: usize, command: &str) -> Ending {
    let remedy = "set OSHRUN_LAUNCHER to a launcher that does";
    Ending::new(1, format!("PE {pe} sent PMI's {command}, which oshrun does not serve; {remedy}"))
}
