//! How a stream is cut changes nothing, and every frame that is read survives being written again.
#![no_main]

use mca_spml_yoda::decoder::{Decoder, Fault};
use mca_spml_yoda::frame::{Frame, PACKED_LIMIT};
use oshmem_fuzz::Stream;

/// Each frame, with as much of its payload as came.
type Frames = Vec<(Frame, Vec<u8>)>;

fn decode<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> (Frames, Result<(), Fault>) {
    let (mut decoder, mut frames) = (Decoder::default(), Frames::new());
    let ending = pieces.into_iter().try_for_each(|piece| {
        decoder.feed(
            piece.into(),
            |_| {},
            |frame, at, bytes| {
                if at == 0 && !bytes.is_empty() || frame.payload_len() == 0 {
                    frames.push((*frame, Vec::new()));
                }
                if !bytes.is_empty() {
                    let (_, payload) = frames.last_mut().unwrap();
                    assert_eq!(at, payload.len());
                    bytes.append_to(payload);
                    assert!(payload.len() <= frame.payload_len());
                }
                assert!(frame.payload_len() > PACKED_LIMIT || bytes.len() == frame.payload_len());
                Ok(())
            },
        )
    });
    (frames, ending)
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some(stream) = Stream::new(input) else { return };
    let (mut frames, ending) = decode(stream.pieces());
    assert_eq!(decode([stream.bytes]), (frames.clone(), ending));
    // Other widths are refused when they are served, and are never written.
    frames.retain(
        |(frame, _)| !matches!(frame, Frame::PostAtomic(_, atomic) if ![4, 8].contains(&atomic.width)),
    );
    let mut again = Vec::new();
    for (frame, payload) in &frames {
        frame.encode(&mut again);
        again.extend(payload);
    }
    assert_eq!(decode([&again[..]]), (frames, Ok(())));
});
