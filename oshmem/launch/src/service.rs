//! The thread that reads the tree's links and answers other PEs. It never waits for any one of them.

use crate::channel::{Channel, send_all};
use crate::directory::local_address;
use crate::ending::FAILURE;
use crate::frame::Kind;
use crate::process::aside;
use crate::{Error, Job, lock};
use mca_net::{Acceptor, Credentials, PollSet, Socket, Waker, spawn_quiet};
use std::io;
use std::sync::{Arc, mpsc};

/// The name of the threads that do what this one must not wait for.
const ENDING: &str = "oshmem-ending";
/// How often in a row a caller may find no descriptor for it. The acceptor tries 20 times a second.
const MAX_SHORTAGES: u32 = 40;

enum Order {
    AddListener(Socket),
    ReadLink(u32, Arc<Socket>),
}

/// A handle on the thread, which runs until the process exits.
pub struct Service {
    orders: mpsc::Sender<Order>,
    waker: Arc<Waker>,
}

struct Peer {
    pe: u32,
    channel: Channel,
    /// The connection is a link of the tree, and its other end has not said goodbye.
    is_neighbour: bool,
}

impl Service {
    pub fn start(job: &'static Job, credentials: Credentials) -> Result<Self, Error> {
        let start = || -> io::Result<Self> {
            let mut acceptor = Acceptor::new(credentials);
            acceptor.add_listener(mca_net::listen_unix(&local_address(&credentials, job.pe()))?);
            let ((orders, inbox), waker) = (mpsc::channel(), Arc::new(Waker::new()?));
            let service = Self { orders, waker: waker.clone() };
            spawn_quiet("oshmem-service", move || serve(job, acceptor, &inbox, &waker))?;
            Ok(service)
        };
        start().map_err(Error::trying("start the service thread"))
    }

    pub fn add_listener(&self, listener: Socket) {
        self.order(Order::AddListener(listener));
    }

    pub fn read_link(&self, neighbour: u32, socket: Arc<Socket>) {
        self.order(Order::ReadLink(neighbour, socket));
    }

    fn order(&self, order: Order) {
        // The thread never drops its end.
        let _ = self.orders.send(order);
        self.waker.wake();
    }
}

fn serve(job: &'static Job, mut acceptor: Acceptor, orders: &mpsc::Receiver<Order>, waker: &Waker) -> ! {
    let (mut peers, mut poll) = (Vec::<Peer>::new(), PollSet::default());
    let mut shortages = 0;
    loop {
        poll.readable(waker);
        acceptor.watch(&mut poll);
        peers.iter().for_each(|peer| peer.channel.watch(&mut poll));
        poll.wait();

        if poll.has_news(waker) && waker.reset() {
            for order in orders.try_iter() {
                match order {
                    Order::AddListener(listener) => acceptor.add_listener(listener),
                    Order::ReadLink(pe, socket) => {
                        peers.push(Peer { pe, channel: Channel::new(socket), is_neighbour: true })
                    }
                }
            }
        }
        let accepted = acceptor.advance(&poll, |pe, socket| {
            shortages = 0;
            peers.push(Peer { pe, channel: Channel::new(Arc::new(socket)), is_neighbour: false });
        });
        if let Err(cause) = accepted {
            shortages += 1;
            if shortages == MAX_SHORTAGES {
                let error = Error::System("take a call from another PE", cause);
                aside(ENDING, move || job.abort(&format!("PE {}: {error}", job.pe()), FAILURE));
            }
        }
        peers.retain_mut(|peer| !poll.has_news(&*peer.channel.socket) || peer.attend(job));
    }
}

impl Peer {
    /// Handles all that has arrived, and says whether the connection is still open.
    fn attend(&mut self, job: &'static Job) -> bool {
        loop {
            match self.channel.advance() {
                Ok(Some((kind, body))) => self.handle(job, kind, body),
                Ok(None) => return true,
                Err(_) if !self.is_neighbour => return false,
                Err(error) => {
                    let pe = self.pe;
                    aside(ENDING, move || job.neighbour_vanished(pe, &error.to_string()));
                    return false;
                }
            }
        }
    }

    fn handle(&mut self, job: &'static Job, kind: Kind, body: Vec<u8>) {
        let socket = self.channel.socket.clone();
        match kind {
            Kind::Records => {
                if !std::mem::replace(&mut self.is_neighbour, true) {
                    job.tree.attach(self.pe, socket);
                }
                job.tree.deliver(self.pe, body);
            }
            Kind::Goodbye => {
                self.is_neighbour = false;
                job.tree.mark_left(self.pe);
            }
            Kind::Card => self.channel.post(Kind::Answer, &lock(&job.card)),
            Kind::Whereabouts => self.channel.post(Kind::Answer, &job.waits.whereabouts().encode()),
            Kind::Claim => self.channel.post(Kind::Answer, &[job.ending.grant().into()]),
            Kind::Flush | Kind::Exit => {
                job.ending.begin();
                let order = body.to_vec();
                aside(ENDING, move || job.obey(&order, || drop(send_all(&socket, &Kind::Answer.frame(&[])))));
            }
            Kind::Answer => {}
        }
    }
}
