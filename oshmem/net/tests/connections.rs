//! Dials and acceptors meeting over loopback.

use mca_net::{
    Acceptor, Credentials, Dial, PollSet, Ports, SockAddr, Socket, TcpOptions, listen_tcp, port_of,
};
use std::io::{Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

fn pe(pe: u32) -> Credentials {
    Credentials { protocol: *b"testing1", secret: [7; 32], pe }
}

fn listen(ports: Ports) -> std::io::Result<Socket> {
    listen_tcp(Some(Ipv4Addr::LOCALHOST.into()), ports, TcpOptions::default())
}

fn serve(credentials: Credentials) -> (SocketAddr, Receiver<(u32, Socket)>) {
    let listener = listen(Ports::default()).unwrap();
    let address = listener.local_addr().unwrap().as_socket().unwrap();
    let (admit, admitted) = channel();
    thread::spawn(move || {
        let (mut acceptor, mut ready) = (Acceptor::new(credentials), mca_net::Ready::default());
        acceptor.add_listener(listener);
        loop {
            acceptor.advance(&ready, |pe, socket| admit.send((pe, socket)).unwrap()).unwrap();
            let mut poll = PollSet::default();
            acceptor.watch(&mut poll);
            ready = poll.wait();
        }
    });
    (address, admitted)
}

fn dial(caller: Credentials, callee: u32, addresses: &[SocketAddr]) -> Dial {
    Dial::new(caller, callee, addresses.iter().copied().map(SockAddr::from).collect(), TcpOptions::default())
}

#[test]
fn the_working_address_is_found_behind_silent_and_wrong_ones() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let (other_pe, _unused) = serve(pe(5));
    let (right, admitted) = serve(pe(0));
    let mut socket = dial(pe(1), 0, &[silent.local_addr().unwrap(), other_pe, right]).finish().unwrap();
    socket.write_all(b"data").unwrap();

    let (caller, mut accepted) = admitted.recv().unwrap();
    assert!(accepted.tcp_nodelay().unwrap());
    accepted.set_nonblocking(false).unwrap();
    let mut data = [0; 4];
    accepted.read_exact(&mut data).unwrap();
    assert_eq!((caller, &data), (1, b"data"));
}

#[test]
fn another_job_is_turned_away() {
    let (address, admitted) = serve(pe(0));
    let error = dial(Credentials { secret: [8; 32], ..pe(1) }, 0, &[address]).finish().unwrap_err();
    assert_eq!(error.to_string(), format!("cannot connect to PE 0 ({address}: someone else answers there)"));
    assert!(admitted.try_recv().is_err());
}

#[test]
fn strangers_are_dropped_while_a_crowd_of_peers_gets_in() {
    let (address, admitted) = serve(pe(0));
    let mut garbage = TcpStream::connect(address).unwrap();
    garbage.write_all(&[0x5a; 64]).unwrap();
    let mut silent: Vec<_> = (0..100).map(|_| TcpStream::connect(address).unwrap()).collect();

    let peers: Vec<_> =
        (1..=200).map(|n| thread::spawn(move || dial(pe(n), 0, &[address]).finish())).collect();
    let mut callers: Vec<_> = admitted.iter().take(200).map(|(pe, _)| pe).collect();
    callers.sort_unstable();
    assert_eq!(callers, (1..=200).collect::<Vec<_>>());
    assert!(peers.into_iter().all(|peer| peer.join().unwrap().is_ok()));

    assert!(garbage.read_to_end(&mut Vec::new()).is_ok());
    assert!(silent[..68].iter_mut().all(|stranger| stranger.read(&mut [0]).unwrap() == 0));
}

#[test]
fn a_peer_that_was_hung_up_on_calls_again() {
    let listener = listen(Ports::default()).unwrap();
    let address = listener.local_addr().unwrap().as_socket().unwrap();
    let peer = thread::spawn(move || dial(pe(1), 0, &[address]).finish());
    listener.set_nonblocking(false).unwrap();
    (0..3).for_each(|_| drop(listener.accept().unwrap()));
    listener.set_nonblocking(true).unwrap();

    let (mut acceptor, mut caller) = (Acceptor::new(pe(0)), None);
    acceptor.add_listener(listener);
    while caller.is_none() {
        let mut poll = PollSet::default();
        acceptor.watch(&mut poll);
        let ready = poll.wait();
        acceptor.advance(&ready, |pe, _| caller = Some(pe)).unwrap();
    }
    assert_eq!(caller, Some(1));
    assert!(peer.join().unwrap().is_ok());
}

#[test]
fn a_full_port_range_is_reported() {
    let taken = listen(Ports::default()).unwrap();
    let min = port_of(&taken).unwrap();
    let error = listen(Ports { min, count: 1 }).unwrap_err();
    assert_eq!(error.to_string(), format!("every port from {min} to {min} is taken; allow a wider range"));
    assert!((min + 1..=min + 50).contains(&port_of(&listen(Ports { min, count: 51 }).unwrap()).unwrap()));
}

#[test]
fn a_stopped_peer_is_not_taken_for_one_that_has_exited() {
    let stopped = TcpListener::bind("127.0.0.1:0").unwrap();
    let not_listening = Socket::new(socket2::Domain::IPV4, socket2::Type::STREAM, None).unwrap();
    not_listening.bind(&SocketAddr::from((Ipv4Addr::LOCALHOST, 0)).into()).unwrap();
    let addresses = [not_listening.local_addr().unwrap(), stopped.local_addr().unwrap().into()];
    let refused = |addresses: &[SockAddr]| {
        Dial::new(pe(1), 0, addresses.to_vec(), TcpOptions::default())
            .until(Some(Instant::now() + Duration::from_secs(1)))
            .finish()
            .unwrap_err()
            .refused
    };
    assert!(refused(&addresses[..1]));
    assert!(!refused(&addresses));
}
