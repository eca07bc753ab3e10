//! Neither end of a connection accepts one who lacks the secret, whatever is sent and however it is cut.
#![no_main]

use mca_net::{Acceptor, Credentials, Dial, Ready, SockAddr, Socket, TcpOptions, listen_unix, send_some};
use oshmem_fuzz::Stream;
use std::os::{fd::OwnedFd, linux::net::SocketAddrExt, unix::net};

const CALLEE: Credentials = Credentials { protocol: *b"fuzzing1", secret: [7; 32], pe: 0 };

fn name() -> String {
    format!("oshmem-fuzz-{}", std::process::id())
}

fn address() -> SockAddr {
    SockAddr::unix(format!("\0{}", name())).unwrap()
}

/// With `replays`, the stream follows a genuine hello, as from one who has recorded that.
fn call(stream: &Stream, replays: bool) {
    let mut acceptor = Acceptor::new(CALLEE);
    acceptor.add_listener(listen_unix(&address()).unwrap());
    let caller = net::UnixStream::connect_addr(&net::SocketAddr::from_abstract_name(name()).unwrap());
    let caller = Socket::from(OwnedFd::from(caller.unwrap()));
    let body = [&CALLEE.protocol[..], &1u32.to_le_bytes(), &CALLEE.pe.to_le_bytes(), &[0; 16]].concat();
    let hello = [&body[..], &CALLEE.sign(&[b"hello", &body])].concat();
    for piece in replays.then_some(&hello[..]).into_iter().chain(stream.pieces()) {
        if send_some(&caller, piece).is_err() {
            return;
        }
        acceptor.advance(&Ready::default(), |pe, _| panic!("admitted as PE {pe}")).unwrap();
    }
    assert!(stream.bytes.len() <= 1024, "a stranger is still being listened to");
}

fn answer(stream: &Stream) {
    let listener = listen_unix(&address()).unwrap();
    let mut dial = Dial::new(Credentials { pe: 1, ..CALLEE }, 0, vec![address()], TcpOptions::default());
    let (callee, _) = loop {
        assert!(dial.advance(&Ready::default()).unwrap().is_none());
        if let Ok(accepted) = listener.accept() {
            break accepted;
        }
    };
    for piece in stream.pieces() {
        send_some(&callee, piece).unwrap();
        match dial.advance(&Ready::default()) {
            Ok(connected) => assert!(connected.is_none()),
            Err(error) => return assert!(error.to_string().contains("someone else answers there")),
        }
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some(stream) = Stream::new(input) else { return };
    call(&stream, false);
    call(&stream, true);
    answer(&stream);
});
