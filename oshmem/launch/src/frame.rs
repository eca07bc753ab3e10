//! What PEs send each other: a 4-byte length, a kind, and a body.

use std::io;

/// The largest body, and so the most that one collective can carry.
pub const MAX_BODY: usize = 1 << 30;
const HEADER: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// To a host's leader: the caller's first message. The answer is the leader's number.
    Join,
    /// A step of the protocol, on its way up or down the tree.
    Message,
    /// To a neighbour in the tree: this connection's closing will be no error.
    Goodbye,
    /// Asks for the ports of the host's PEs.
    Ports,
    /// Asks for their records, of the sharing whose number is in the body.
    Records,
    /// Hands over the warning that a PE's host has been silent for so many seconds.
    Silence,
    /// Asks where the PE is.
    Whereabouts,
    /// Asks for the right to end the job, which is granted once.
    Claim,
    /// The job is ending: flush, and take no further notice of vanishing peers.
    Flush,
    /// Flush again, and exit with the status in the body.
    Exit,
    Answer,
    /// Asks whether the crash whose hash is in the body is the first of its kind.
    Crash,
    /// Asks for what the PE's tool has recorded.
    ToolRecord,
    /// Tells PE 0's tool that what the body names is ending the job. The answer comes when it is done.
    CutShort,
}

impl Kind {
    fn from_byte(byte: u8) -> Option<Self> {
        use Kind::*;
        [
            Join,
            Message,
            Goodbye,
            Ports,
            Records,
            Silence,
            Whereabouts,
            Claim,
            Flush,
            Exit,
            Answer,
            Crash,
            ToolRecord,
            CutShort,
        ]
        .into_iter()
        .find(|&kind| kind as u8 == byte)
    }

    /// A frame of this kind.
    pub fn frame(self, body: &[u8]) -> Vec<u8> {
        [&(body.len() as u32).to_le_bytes()[..], &[self as u8], body].concat()
    }
}

/// Cuts a stream that arrives in arbitrary pieces into frames.
#[derive(Default)]
pub struct Decoder(Vec<u8>);

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    /// The next frame, if all of it has arrived. A bad header is refused at once.
    pub fn take(&mut self) -> io::Result<Option<(Kind, Vec<u8>)>> {
        let Some(&[a, b, c, d, kind]) = self.0.first_chunk() else { return Ok(None) };
        let length = u32::from_le_bytes([a, b, c, d]) as usize;
        let kind = Kind::from_byte(kind).filter(|_| length <= MAX_BODY).ok_or(io::ErrorKind::InvalidData)?;
        if self.0.len() < HEADER + length {
            return Ok(None);
        }
        let rest = self.0.split_off(HEADER + length);
        let mut body = std::mem::replace(&mut self.0, rest);
        body.drain(..HEADER);
        Ok(Some((kind, body)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_body_past_the_limit_is_refused_before_it_arrives() {
        for (length, is_allowed) in [(MAX_BODY, true), (MAX_BODY + 1, false)] {
            let mut decoder = Decoder::default();
            decoder.feed(&(length as u32).to_le_bytes());
            decoder.feed(&[Kind::Records as u8]);
            assert_eq!(decoder.take().is_ok(), is_allowed);
        }
    }
}
