//! The protocol's network, made of sockets. Nobody listens on TCP before knowing of another host.

use crate::call::{Call, Callee, Question};
use crate::frame::Kind;
use crate::host::{self, HostKey};
use crate::protocol::{Messenger, Network, Secret};
use crate::service::Service;
use crate::{Error, Job, Options, channel};
use mca_net::{ANY_PE, Credentials, Dial, Endpoint, Filter, Ports, Socket};
use std::io::ErrorKind;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

pub struct Sockets<'a> {
    pub job: &'static Job,
    pub options: &'a Options,
    pub host: HostKey,
}

impl Sockets<'_> {
    fn attach(&self, neighbour: u32, socket: Arc<Socket>) {
        self.job.neighbours.attach(neighbour, socket.clone());
        self.job.service().read_neighbour(neighbour, socket);
    }

    /// `None` if nobody listens there yet.
    fn call_leader(&self, credentials: Credentials, introduction: &[u8]) -> Result<Option<u32>, Error> {
        let callee = Callee { pe: ANY_PE, addresses: vec![host::leaders_address(&credentials, &self.host)] };
        let question = Question { kind: Kind::Join, body: introduction, patience: None };
        match Call::new(credentials, self.job.tcp_options(), vec![callee], &question).finish() {
            Ok(answer) => {
                let leader =
                    answer.body.try_into().map(u32::from_le_bytes).map_err(|_| Error::Malformed(0))?;
                self.attach(leader, answer.socket);
                Ok(Some(leader))
            }
            Err(Error::Unreachable(error)) if error.refused => Ok(None),
            Err(Error::Unreachable(error)) => Err(Error::NoLeader(error.causes.join("; "))),
            Err(Error::Silent(_, error)) => Err(Error::NoLeader(error.to_string())),
            Err(error) => Err(error),
        }
    }
}

impl Messenger for Sockets<'_> {
    fn send(&mut self, to: &[u32], message: &[u8]) -> Result<(), Error> {
        self.job.neighbours.send(to, message)
    }

    fn receive(&mut self, from: Option<u32>) -> Result<(u32, Vec<u8>), Error> {
        self.job.neighbours.receive(from, &mut || ())
    }
}

impl Network for Sockets<'_> {
    fn meet_host(&mut self, secret: Secret, introduction: &[u8]) -> Result<u32, Error> {
        let job = self.job;
        let credentials = *job.credentials.get_or_init(|| channel::credentials(secret, job.pe()));
        Service::start(job, credentials)?;
        loop {
            match mca_net::listen_unix(&host::leaders_address(&credentials, &self.host)) {
                Ok(listener) => {
                    job.service().add_listener(listener);
                    return Ok(job.pe());
                }
                Err(error) if error.kind() == ErrorKind::AddrInUse => {}
                Err(error) => return Err(Error::System("listen for this host's PEs", error)),
            }
            match self.call_leader(credentials, introduction)? {
                Some(leader) => return Ok(leader),
                // The leader is between its `bind` and its `listen`.
                None => thread::sleep(Duration::from_millis(1)),
            }
        }
    }

    fn callers(&self) -> Vec<u32> {
        self.job.neighbours.pes()
    }

    fn listen(&mut self) -> Result<Endpoint, Error> {
        let Options { if_include, if_exclude, port_min, port_range, .. } = self.options;
        let interfaces = mca_net::interfaces().map_err(Error::trying("list the network interfaces"))?;
        let interfaces = self.job.interfaces.get_or_init(|| interfaces);
        let addresses = Filter::new(if_include, if_exclude)?.select(interfaces)?;
        let ports = Ports { min: *port_min, count: *port_range };
        let listener = mca_net::listen_tcp(mca_net::binding_for(&addresses), ports, self.job.tcp_options());
        let listener = listener.map_err(Error::trying("listen for other hosts"))?;
        let port = mca_net::port_of(&listener).map_err(Error::trying("listen for other hosts"))?;
        self.job.service().add_listener(listener);
        Ok(Endpoint { port, addresses })
    }

    fn connect(&mut self, pe: u32, endpoint: Endpoint) -> Result<(), Error> {
        let addresses = endpoint.seen_from(self.job.interfaces());
        let socket = Dial::new(*self.job.credentials(), pe, addresses, self.job.tcp_options()).finish()?;
        self.attach(pe, Arc::new(socket));
        Ok(())
    }
}
