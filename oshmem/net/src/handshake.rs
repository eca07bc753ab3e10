//! The three messages by which two PEs prove to each other that they know the job's secret.
//!
//! | Message | Sent by | Holds |
//! |---|---|---|
//! | hello | the caller | protocol, both PEs, a nonce, a signature of those |
//! | welcome | the callee | a nonce, a signature of it and the hello |
//! | confirmation | the caller | a signature of the welcome |
//!
//! The nonces make a recorded handshake useless. The hello's own signature lets the callee tell
//! peers from strangers at once. A caller that tries several addresses confirms on only one.

use hmac_sha256::HMAC;
use socket2::Socket;
use std::io;

const NONCE: usize = 16;
const SIGNATURE: usize = 32;
const ADDRESSING: usize = 16;
pub const HELLO: usize = ADDRESSING + NONCE + SIGNATURE;
pub const WELCOME: usize = NONCE + SIGNATURE;
pub const CONFIRMATION: usize = SIGNATURE;

/// As the callee: whichever PE of the job listens there.
pub const ANY_PE: u32 = u32::MAX;

/// The answer to a hello meant for someone else, so that its caller does not try this address again.
pub const REFUSAL: [u8; WELCOME] = [0; WELCOME];

/// Random bytes from the kernel.
pub fn random<const N: usize>() -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes)?;
    Ok(bytes)
}

/// Who one end of a connection is.
#[derive(Clone, Copy)]
pub struct Credentials {
    /// Names what the connection is for, and its version. Both ends must agree.
    pub protocol: [u8; 8],
    pub secret: [u8; 32],
    pub pe: u32,
}

impl Credentials {
    /// A value that only holders of the secret can work out from `parts`.
    pub fn sign(&self, parts: &[&[u8]]) -> [u8; SIGNATURE] {
        self.signer(parts).finalize()
    }

    fn signer(&self, parts: &[&[u8]]) -> HMAC {
        let mut signer = HMAC::new(self.secret);
        parts.iter().for_each(|part| signer.update(part));
        signer
    }

    fn verify(&self, parts: &[&[u8]], signature: &[u8]) -> bool {
        signature.try_into().is_ok_and(|signature| self.signer(parts).finalize_verify(signature))
    }

    pub(crate) fn hello(&self, callee: u32) -> io::Result<Vec<u8>> {
        let body =
            [&self.protocol[..], &self.pe.to_le_bytes(), &callee.to_le_bytes(), &random::<NONCE>()?].concat();
        Ok([&body[..], &self.sign(&[b"hello", &body])].concat())
    }

    /// The PE that sent `hello`, if it is genuine and meant for us.
    pub(crate) fn caller(&self, hello: &[u8]) -> Option<u32> {
        let (body, signature) = hello.split_at(HELLO - SIGNATURE);
        let (caller, rest) = body.strip_prefix(&self.protocol)?.split_first_chunk()?;
        let is_for_us = [self.pe, ANY_PE].iter().any(|pe| rest.starts_with(&pe.to_le_bytes()));
        let genuine = is_for_us && self.verify(&[b"hello", body], signature);
        genuine.then_some(u32::from_le_bytes(*caller))
    }

    pub(crate) fn welcome(&self, hello: &[u8]) -> io::Result<Vec<u8>> {
        let nonce = random::<NONCE>()?;
        Ok([&nonce[..], &self.sign(&[b"welcome", hello, &nonce])].concat())
    }

    /// The answer to `welcome`, if that is a genuine answer to `hello`.
    pub(crate) fn confirmation(&self, hello: &[u8], welcome: &[u8]) -> Option<[u8; CONFIRMATION]> {
        let (nonce, signature) = welcome.split_at(NONCE);
        self.verify(&[b"welcome", hello, nonce], signature).then(|| self.sign(&[b"confirm", welcome]))
    }

    pub(crate) fn is_confirmed(&self, welcome: &[u8], confirmation: &[u8]) -> bool {
        self.verify(&[b"confirm", welcome], confirmation)
    }
}

/// A message of known length, as far as it has arrived. Nothing beyond it is ever read.
pub struct Expected {
    bytes: [u8; HELLO],
    length: usize,
    filled: usize,
}

impl Expected {
    pub fn new(length: usize) -> Self {
        Self { bytes: [0; HELLO], length, filled: 0 }
    }

    pub fn receive(&mut self, socket: &Socket) -> io::Result<Option<&[u8]>> {
        self.filled += crate::receive_some(socket, &mut self.bytes[self.filled..self.length])?;
        Ok((self.filled == self.length).then_some(&self.bytes[..self.length]))
    }
}

/// Sends a message of the handshake, for which a new socket always has room.
pub fn send(socket: &Socket, message: &[u8]) -> io::Result<()> {
    if crate::send_some(socket, message)? == message.len() {
        Ok(())
    } else {
        Err(io::ErrorKind::WriteZero.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pe(pe: u32) -> Credentials {
        Credentials { protocol: *b"testing1", secret: [7; 32], pe }
    }

    #[test]
    fn every_byte_of_every_message_is_checked() {
        let (caller, callee) = (pe(1), pe(2));
        let hello = caller.hello(2).unwrap();
        let welcome = callee.welcome(&hello).unwrap();
        let confirmation = caller.confirmation(&hello, &welcome).unwrap();
        assert_eq!(callee.caller(&hello), Some(1));
        assert!(callee.is_confirmed(&welcome, &confirmation));

        let damaged = |message: &[u8], at: usize| {
            let mut copy = message.to_vec();
            copy[at] ^= 1;
            copy
        };
        assert!((0..HELLO).all(|at| callee.caller(&damaged(&hello, at)).is_none()));
        assert!((0..WELCOME).all(|at| caller.confirmation(&hello, &damaged(&welcome, at)).is_none()));
        assert!((0..CONFIRMATION).all(|at| !callee.is_confirmed(&welcome, &damaged(&confirmation, at))));
    }

    #[test]
    fn a_recorded_handshake_fails_the_second_time() {
        let hello = pe(1).hello(2).unwrap();
        let welcome = pe(2).welcome(&hello).unwrap();
        let confirmation = pe(1).confirmation(&hello, &welcome).unwrap();
        assert!(!pe(2).is_confirmed(&pe(2).welcome(&hello).unwrap(), &confirmation));
        assert_eq!(pe(1).confirmation(&pe(1).hello(2).unwrap(), &welcome), None);
    }

    #[test]
    fn a_hello_is_for_one_pe_job_and_protocol() {
        let hello = pe(1).hello(2).unwrap();
        assert_eq!(pe(3).caller(&hello), None);
        assert_eq!(Credentials { secret: [8; 32], ..pe(2) }.caller(&hello), None);
        assert_eq!(Credentials { protocol: *b"testing2", ..pe(2) }.caller(&hello), None);
    }
}
