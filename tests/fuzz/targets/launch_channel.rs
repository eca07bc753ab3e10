//! The PEs' own channel: cutting changes nothing, and frames and records survive being written again.
#![no_main]

use oshmem_fuzz::Stream;
use oshmem_launch::wire::{Decoder, Door, Place, Whereabouts, pack, unpack};

/// The frames written again, and whether the stream was sound.
fn copy<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> (Vec<u8>, bool) {
    let (mut decoder, mut frames) = (Decoder::default(), Vec::new());
    for piece in pieces {
        decoder.feed(piece);
        loop {
            match decoder.take() {
                Ok(Some((kind, body))) => frames.extend(kind.frame(&body)),
                Ok(None) => break,
                Err(_) => return (frames, false),
            }
        }
    }
    (frames, true)
}

fn read_as_each_record(body: &[u8]) {
    if let Some(records) = unpack(body, 4) {
        let again: Vec<_> = (0..).zip(&records).flat_map(|(pe, record)| pack(pe, record)).collect();
        assert_eq!(unpack(&again, 4), Some(records));
    }
    if let Some(whereabouts) = Whereabouts::decode(body) {
        assert_eq!(Whereabouts::decode(&whereabouts.encode()), Some(whereabouts));
    }
    if let Some(place) = Place::decode(body).map(|place| place.encode()) {
        assert_eq!(Place::decode(&place).unwrap().encode(), place);
    }
    if let Some(door) = Door::decode(body, &[]) {
        assert_eq!(Door::decode(&door.encode(), &[]).unwrap().sockets(), door.sockets());
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some(stream) = Stream::new(input) else { return };
    let (frames, is_sound) = copy(stream.pieces());
    assert!(stream.bytes.starts_with(&frames));
    assert_eq!(copy([stream.bytes]), (frames, is_sound));
    read_as_each_record(stream.bytes);
});
