//! The PEs' own channel: cutting changes nothing, and frames and records survive being written again.
#![no_main]

use mca_net::Endpoint;
use oshmem_fuzz::Stream;
use oshmem_launch::protocol::{Directory, Placement, Table};
use oshmem_launch::wire::{Decoder, Whereabouts};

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
    if let Some(table) = Table::decode(body, 4) {
        assert_eq!(Table::new(&table.fields::<4>()), table);
    }
    if let Some(whereabouts) = Whereabouts::decode(body) {
        assert_eq!(Whereabouts::decode(&whereabouts.encode()), Some(whereabouts));
    }
    if let Some(placement) = Placement::decode(body, 20) {
        for pe in 0..20 {
            assert_eq!(placement.pe_on_host(placement.host_of(pe), placement.index_on_host(pe)), pe);
        }
    }
    if let Some(directory) = Directory::decode(body, 3, 20) {
        assert_eq!(directory.own_host, directory.placement.host_of(3));
    }
    if let Some(endpoint) = Endpoint::decode(body) {
        assert_eq!(Endpoint::decode(&endpoint.encode()), Some(endpoint));
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some(stream) = Stream::new(input) else { return };
    let (frames, is_sound) = copy(stream.pieces());
    assert!(stream.bytes.starts_with(&frames));
    assert_eq!(copy([stream.bytes]), (frames, is_sound));
    read_as_each_record(stream.bytes);
});
