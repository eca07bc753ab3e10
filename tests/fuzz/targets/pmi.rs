//! Cutting changes nothing, little is ever kept, and a message survives being written again.
#![no_main]

use oshmem_fuzz::Stream;
use oshmem_pmi::{Error, MAX_LINE, Message};

fn read<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> (Vec<Message>, Result<(), Error>) {
    let (mut received, mut messages) = (Vec::new(), Vec::new());
    let ending = pieces.into_iter().try_for_each(|piece| {
        received.extend_from_slice(piece);
        while let Some(message) = Message::take(&mut received)? {
            messages.push(message);
        }
        assert!(received.len() < MAX_LINE);
        Ok(())
    });
    (messages, ending)
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some(stream) = Stream::new(input) else { return };
    let whole = read([stream.bytes]);
    assert_eq!(read(stream.pieces()), whole);
    for message in whole.0 {
        assert_eq!(message.to_line().parse(), Ok(message));
    }
});
